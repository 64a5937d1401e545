package dialogue

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"
	"unicode"

	"boyi/engine"
	"boyi/engine/notation"
	"boyi/engine/source"
)

// An Input is the person's side of the dialogue: perhaps the tree, and then
// answers. As for C's scanf, any white space separates answers.
type Input struct {
	// Retry, if not nil, says that a person is typing. It is called with an
	// answer that makes no sense, and then another is read.
	Retry func(error)

	// Encoding is the one that the user has named, if any.
	Encoding source.Encoding

	raw    io.Reader
	lines  *bufio.Reader // of the decoded text; nil until the first is read
	line   string        // the latest, with its ending
	number int           // of that line
	pos    int           // how much of it has been used
	err    error         // what has ended the input
}

// NewInput reads from r.
func NewInput(r io.Reader) *Input { return &Input{raw: r} }

// text returns the input as text. Three bytes must come before a byte order mark can be
// ruled out, and "0" with its line break is two. So a first answer is passed on unseen.
func (in *Input) text() io.Reader {
	raw := bufio.NewReader(in.raw)
	start, _ := raw.Peek(1) // a failure comes again
	if len(start) == 0 || start[0] != '0' && start[0] != '1' && start[0] != '\n' || in.Encoding != "" {
		return source.NewReader(raw, in.Encoding)
	}
	return source.NewReader(io.MultiReader(strings.NewReader("\uFEFF"), raw), "")
}

// Tree reads the tree that comes before the answers. A person can end one that
// has no brackets with an empty line.
func (in *Input) Tree(o notation.Options) (*engine.Tree, error) {
	in.lines = newLines(in.text())
	opening := in.lines
	if in.Retry != nil {
		opening = newLines(&untilEmptyLine{r: in.lines})
	}
	read, taken, end, err := notation.ReadOpening(opening, o)
	if err != nil {
		return nil, err
	}
	// Go on from the line on which the tree ends, which is the last unless an answer has come after it.
	start := strings.LastIndexByte(strings.TrimSuffix(taken, "\n"), '\n') + 1
	in.line, in.pos, in.number = taken[start:], max(end-start, 0), strings.Count(taken[:start], "\n")+1
	return read.Tree, nil
}

func newLines(r io.Reader) *bufio.Reader { return bufio.NewReaderSize(r, 64<<10) }

// untilEmptyLine reads what a person types, up to the first empty line after some text.
type untilEmptyLine struct {
	r     io.Reader
	begun bool // there has been text
	busy  bool // there has been some on this line
}

func (u *untilEmptyLine) Read(p []byte) (int, error) {
	n, err := u.r.Read(p[:1]) // no further, for the next line is an answer
	switch {
	case n == 0:
	case p[0] == '\n' && u.begun && !u.busy:
		return n, io.EOF
	case p[0] == '\n':
		u.busy = false
	case p[0] > ' ':
		u.begun, u.busy = true, true
	}
	return n, err
}

// longestLine is where a line of answers is broken, so that an endless one takes no more memory.
const longestLine = 16 << 20

func (in *Input) nextLine() bool {
	if in.err != nil {
		return false
	}
	if in.lines == nil {
		in.lines = newLines(in.text())
	}
	in.skipBlankLines()
	var line []byte
	err := bufio.ErrBufferFull
	for errors.Is(err, bufio.ErrBufferFull) && len(line) < longestLine {
		var piece []byte
		piece, err = in.lines.ReadSlice('\n')
		line = append(line, piece...)
	}
	if !errors.Is(err, bufio.ErrBufferFull) {
		in.err = err
	}
	if fault := source.Check(string(line), 0, in.err); source.IsEncodingError(fault) {
		in.number++
		placed, _ := errors.AsType[*source.Error](fault)
		in.err = in.onThisLine(placed)
	}
	if len(line) == 0 || in.err != nil && !errors.Is(in.err, io.EOF) {
		return false
	}
	in.line, in.number, in.pos = string(line), in.number+1, 0
	return true
}

// skipBlankLines passes at once all those that have arrived.
func (in *Input) skipBlankLines() {
	arrived, _ := in.lines.Peek(in.lines.Buffered()) // cannot fail: the bytes are there
	blanks := arrived[:len(arrived)-len(bytes.TrimLeft(arrived, " \t\r\n"))]
	in.number += bytes.Count(blanks, []byte("\n"))
	_, _ = in.lines.Discard(bytes.LastIndexByte(blanks, '\n') + 1)
}

func (in *Input) onThisLine(err *source.Error) error {
	err.Line += in.number - 1
	return err
}

// skipSpace moves to the next answer, and reports whether there is one.
func (in *Input) skipSpace() bool {
	for {
		if rest := strings.TrimLeftFunc(in.line[in.pos:], unicode.IsSpace); rest != "" {
			in.pos = len(in.line) - len(rest)
			return true
		}
		more := in.nextLine()
		if !more {
			return false
		}
	}
}

// word returns the answer that skipSpace has found.
func (in *Input) word() string {
	word := in.line[in.pos:]
	if end := strings.IndexFunc(word, unicode.IsSpace); end >= 0 {
		word = word[:end]
	}
	in.pos += len(word)
	return word
}

// ErrLeft says that a person has ended the input rather than answer.
var ErrLeft = errors.New("left")

// ended returns the error, with the given cause, for input that has no more answers.
func (in *Input) ended(code string) error {
	switch {
	case !errors.Is(in.err, io.EOF):
		return in.err
	case in.Retry != nil:
		return ErrLeft
	}
	return &source.Error{Line: in.number + 1, Column: 1, Code: code}
}

// choose reads until it has one of the words, and returns its place among them,
// or -1 at the end of the input.
func (in *Input) choose(code string, words ...string) (int, error) {
	for in.skipSpace() {
		at := in.pos
		answer := in.word()
		for i, word := range words {
			// The echo command of Windows leaves its closing quote on the last answer.
			if strings.EqualFold(notation.Narrow(strings.TrimRight(answer, `"'`)), word) {
				return i, nil
			}
		}
		answer = source.Shorten(answer, 24)
		if in.Retry == nil {
			return -1, in.onThisLine(source.ErrorAt(in.line, at, code, source.Args{"found": answer}))
		}
		in.Retry(&source.Error{Code: code, Args: source.Args{"found": answer}})
		in.pos = len(in.line)
	}
	return -1, nil
}

func (in *Input) computerStarts() (bool, error) {
	i, err := in.choose("play.expected_first", "0", "1")
	if err == nil && i < 0 {
		err = in.ended("play.ends_before_first")
	}
	return i == 0, err
}

// again takes the end of the input for no.
func (in *Input) again() (bool, error) {
	i, err := in.choose("play.expected_again", "y", "yes", "n", "no")
	if i < 0 && err == nil && !errors.Is(in.err, io.EOF) {
		err = in.err
	}
	return i == 0 || i == 1, err
}

// move returns the node that find gives for the next answer. A label may have
// spaces in it, so a line is tried whole before it is taken word by word.
func (in *Input) move(find func(name string) engine.Node) (engine.Node, error) {
	before := in.number
	more := in.skipSpace()
	if !more {
		return engine.None, in.ended("play.ends_before_move")
	}
	if whole := strings.TrimSpace(in.line); in.number > before {
		if move := find(whole); move != engine.None || in.Retry != nil || !strings.ContainsFunc(whole, unicode.IsSpace) {
			in.pos = len(in.line)
			return move, nil
		}
	}
	return find(in.word()), nil
}
