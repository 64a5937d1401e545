package notation

import (
	"bytes"
	"errors"
	"io"
	"iter"
	"strconv"
	"strings"

	"boyi/engine/internal/gather"
	"boyi/engine/source"
)

// ReadOpening reads the tree that starts the exercise's input, and waits for no
// more lines than it must, so that a person can be answered at once. A tree in
// brackets ends where they close. Any other ends with the input, or before an
// unindented 0 or 1.
//
// It returns all the text that it took from r, and where in that the tree ends.
// An error is r's own, or a [*source.Error].
func ReadOpening(r io.Reader, o Options) (result Result, taken string, end int, err error) {
	opening, piece := newOpening(o), make([]byte, 64<<10)
	for done := false; !done; {
		n, err := r.Read(piece)
		if err != nil && !errors.Is(err, io.EOF) {
			return Result{}, "", 0, err
		}
		if opening.text.Len()+n > source.MaxBytes { // decoding may have made it longer
			return Result{}, "", 0, &source.Error{Code: "input.too_large", Args: source.Args{"limit": strconv.Itoa(source.MaxBytes >> 20)}}
		}
		done = opening.add(piece[:n]) || err != nil
	}
	result, err = opening.read()
	return result, opening.text.String(), result.end, err
}

// ReadFirst is [ReadOpening] for input that comes as lines. The rest is what
// follows the tree in the lines that it took.
func ReadFirst(lines iter.Seq[string], o Options) (r Result, rest string, err error) {
	opening := newOpening(o)
	for line := range lines {
		if opening.add([]byte(line)) {
			break
		}
	}
	r, err = opening.read()
	if err != nil {
		return r, "", err
	}
	return r, opening.text.String()[r.end:], nil
}

// An opening finds the end of the tree in input that is still arriving.
type opening struct {
	options Options
	text    gather.Text

	seen  int  // the lines up to here have been looked at
	depth int  // the brackets open there
	tries int  // how many more times closed brackets may turn out to be a title's
	found bool // the tree ends at seen

	result *Result // with fault, if the first line has been read already
	fault  error
}

func newOpening(o Options) *opening {
	return &opening{options: o, text: gather.Text{Modest: 1 << 20, Most: source.MaxBytes}, tries: 2}
}

// add takes more input, and reports whether the tree is now whole.
func (o *opening) add(piece []byte) bool {
	_, _ = o.text.Write(piece)
	text := o.text.String()
	if !bytes.Contains(piece, []byte("\n")) {
		return false
	}
	text = text[:strings.LastIndexByte(text, '\n')+1]
	if o.seen == 0 && o.isFirstLineWhole(text) {
		return true
	}
	for o.seen < len(text) && !o.found {
		o.passLines(text)
	}
	return o.found
}

// isFirstLineWhole spares most input the counting of brackets.
func (o *opening) isFirstLineWhole(text string) bool {
	line := text[:strings.IndexByte(text, '\n')+1]
	if source.Check(line) != nil || !isBracketed(line, o.options) {
		return false
	}
	r, err := Read(line, o.options)
	if err != nil && !isFinal(err) {
		return false
	}
	o.result, o.fault = &r, err
	return true
}

// passLines counts brackets, up to the end of a line that closes them all, the first answer, or the end of the text.
func (o *opening) passLines(text string) {
	closed := false
	for i := o.seen; i < len(text); i++ {
		if !countsInOpening[text[i]] {
			continue
		}
		switch c := text[i]; {
		case c == '\n' && closed && o.depth == 0:
			o.seen = i + 1
			o.tries--
			o.found = o.tries >= 0 && isBracketed(text[:o.seen], o.options)
			return
		case c == '\n':
		case o.depth == 0 && isFirstAnswer(text, i):
			o.seen, o.found = i, true
			return
		case c == '0' || c == '1':
		default:
			step, length := bracketAt(text, i)
			closed = closed || step < 0 && o.depth > 0 && o.tries > 0
			o.depth = max(o.depth+step, 0)
			i += length - 1
		}
	}
	o.seen = len(text)
}

// countsInOpening has the bytes that may start a bracket, an answer, or text in which brackets do not count.
var countsInOpening = func() (table [256]bool) {
	for _, c := range []byte("\n01()[]{}#/;\"'" + "（"[:1] + "【"[:1]) {
		table[c] = true
	}
	return table
}()

// bracketAt returns 1 if a bracket opens at an offset and -1 if one closes, and how much text to pass.
func bracketAt(text string, i int) (step, length int) {
	s := scanner{text: text, pos: i}
	r, size := s.runeAt(i)
	inWord := i > 0 && tokens[text[i-1]] == word
	switch {
	case r == '(' || r == '[' || r == '{':
		return 1, size
	case r == ')' || r == ']' || r == '}':
		return -1, size
	case (r == '"' || r == '\'') && !inWord:
		s.skipQuoted()
		return 0, s.pos - i
	case r == '#' && !inWord && text[i+1] != ',' && text[i+1] != ')', r == '/' && text[i+1] == '/', r == ';' && s.startsLine():
		return 0, strings.IndexByte(text[i:], '\n')
	}
	return 0, size
}

// isFirstAnswer reports whether a line that is only 0 or 1 starts at an offset, below other text.
func isFirstAnswer(text string, i int) bool {
	if i == 0 || text[i-1] != '\n' {
		return false
	}
	const longest = len("０ \r\n")
	line, _, _ := strings.Cut(text[i:min(len(text), i+longest)], "\n")
	answer := strings.TrimRight(line, " \r")
	return len(line) < longest && (answer == "0" || answer == "1" || answer == "０" || answer == "１")
}

// read returns the tree in the text that has been added.
func (o *opening) read() (Result, error) {
	if o.result != nil {
		return *o.result, o.fault
	}
	text := o.text.String()
	if o.found || o.depth == 0 && isFirstAnswer(text, o.seen) { // the last line may have no ending
		text = text[:o.seen]
	}
	if fault := source.Check(text); fault != nil {
		return Result{}, fault
	}
	return Read(text, o.options)
}

// isBracketed reports whether text begins a tree that will end with a bracket.
func isBracketed(text string, o Options) bool {
	text = unwrap(text)
	frames := framesOf(text, o)
	if len(frames) == 0 || strings.HasPrefix(text, `\`) || strings.HasPrefix(text, "%") { // LaTeX has brackets of its own
		return false
	}
	if strings.Contains(text[:min(len(text), longestTitle)], "-->") { // and so has Mermaid
		return false
	}
	f := frames[len(frames)-1]
	s := scanner{text: text, pos: f.body, byLine: true}
	if opens(s.peek()) {
		s.skip()
		return f.shape == certain || s.skipToDepth(1) && (!isText(s.peek()) || isNumber(s.word())) // not "(1) Homework"
	}
	var h head
	if s.head(&h) != nil {
		return false
	}
	if s.peek() == '(' {
		return f.shape == certain || s.hugs() // not "Homework (1)"
	}
	return s.peek() == '[' && s.hugs() && f.shape == certain
}
