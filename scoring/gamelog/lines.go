package gamelog

import (
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"

	"boyi/engine/source"
)

// maxLine is the length in bytes past which a line is handed over in pieces,
// so that memory stays flat even if the input has no line breaks.
const maxLine = 4096

// A line is a line of input, or a piece of a very long one.
type line struct {
	number int    // from 1
	offset int    // in bytes, from the start of the input
	before int    // characters in the line's earlier pieces
	raw    string // as it was written, in Unicode's composed form
	text   string // folded to ASCII character for character, without its comment
}

// fault returns an error at a byte offset of the line's text.
func (l *line) fault(at int, code string, args source.Args) *source.Error {
	at = min(max(at, 0), len(l.text))
	return &source.Error{
		Line:   max(l.number, 1),
		Column: l.before + utf8.RuneCountInString(l.text[:at]) + 1,
		Text:   strings.Repeat(" ", l.before) + l.raw,
		Code:   code,
		Args:   args,
	}
}

// faultIn returns an error at a part of the line's text, which is what was found.
func (l *line) faultIn(part, code string, args source.Args) *source.Error {
	if args == nil {
		args = source.Args{}
	}
	args["found"] = brief(l.spelling(part))
	return l.fault(strings.Index(l.text, part), code, args)
}

// spelling returns a part of the line's text as it was written. Any other text comes back as it is.
func (l *line) spelling(part string) string {
	at, raw := strings.LastIndex(l.text, part), []rune(l.raw)
	start, length := utf8.RuneCountInString(l.text[:max(at, 0)]), utf8.RuneCountInString(part)
	if at < 0 || start+length > len(raw) {
		return part
	}
	return string(raw[start : start+length])
}

// faulty returns an error in the line as a whole.
func (l *line) faulty(code string, args source.Args) *source.Error {
	return l.faultIn(strings.TrimSpace(l.text), code, args)
}

// brief leaves room to quote a whole line of play.
func brief(text string) string { return source.Shorten(text, 40) }

// lines cuts input into lines, which may end in LF, CRLF or CR.
type lines struct {
	line             // the current one
	unfinished bool  // the current line has more pieces
	err        error // why no more can be read; io.EOF at the end

	from      io.Reader // of what follows rest
	chunk     []byte
	rest      string
	consumed  int
	afterCR   bool
	inComment bool
}

// next moves to the next line, and reports whether there is one.
func (l *lines) next() bool {
	end, plain := l.scan()
	for end == len(l.rest) && end < maxLine && l.fill() {
		end, plain = l.scan()
	}
	if end == len(l.rest) && end < maxLine && (end == 0 || !l.ended()) {
		return false
	}
	if l.unfinished {
		l.before += utf8.RuneCountInString(l.raw)
	} else {
		l.number, l.before, l.inComment = l.number+1, 0, false
	}
	l.unfinished = end == maxLine
	if l.unfinished {
		end = pieceEnd(l.rest[:end])
	}
	l.offset, l.raw = l.consumed, l.rest[:end]
	if !l.unfinished && end < len(l.rest) {
		l.afterCR = l.rest[end] == '\r'
		end++
	}
	l.skip(end)
	l.text = l.raw
	return plain && !l.inComment || l.clean()
}

// scan returns where the next line ends, and whether it needs no cleaning: it is
// ASCII and common Chinese characters, with no comment.
func (l *lines) scan() (end int, plain bool) {
	l.skipLineFeed()
	ahead := l.rest[:min(len(l.rest), maxLine)]
	plain = true
	for i := 0; i < len(ahead); i++ {
		switch c := ahead[i]; {
		case c-' ' <= '~'-' ' && c != '#':
		case c == '\n' || c == '\r':
			return i, plain
		case isCommonHan(ahead[i:]):
			i += 2
		default:
			plain = false
		}
	}
	return len(ahead), plain
}

// isCommonHan reports whether text begins with a character from U+4000 to U+9FFF, in UTF-8.
func isCommonHan(text string) bool {
	return len(text) >= 3 && 0xE4 <= text[0] && text[0] <= 0xE9 && !utf8.RuneStart(text[1]) && !utf8.RuneStart(text[2])
}

// skipLineFeed drops the second half of a CRLF, once it has arrived.
func (l *lines) skipLineFeed() {
	if !l.afterCR || l.rest == "" {
		return
	}
	l.afterCR = false
	if l.rest[0] == '\n' {
		l.skip(1)
	}
}

func (l *lines) skip(n int) { l.rest, l.consumed = l.rest[n:], l.consumed+n }

// pieceEnd cuts between words if it can, and else between characters.
func pieceEnd(piece string) int {
	if space := strings.LastIndexAny(piece, " \t"); space > 0 {
		return space
	}
	end := len(piece) - 1
	for end > len(piece)-utf8.UTFMax && !utf8.RuneStart(piece[end]) {
		end--
	}
	return end
}

// fill reads whatever has arrived, waiting only if nothing has.
func (l *lines) fill() bool {
	if l.err != nil {
		return false
	}
	var n int
	n, l.err = l.from.Read(l.chunk)
	l.rest += string(l.chunk[:n])
	if errors.Is(l.err, encoding.ErrInvalidUTF8) { // the line that has it will say so, with its place
		l.rest, l.err = l.rest+string(utf8.RuneError), io.EOF
	}
	return true
}

// clean makes the line's text, and reports whether the line is text at all.
func (l *lines) clean() bool {
	if at := strings.IndexByte(l.raw, 0); at >= 0 {
		return l.stop(l.fault(at, "input.binary", nil))
	}
	if at := strings.IndexRune(l.raw, utf8.RuneError); at >= 0 {
		return l.stop(l.fault(at, "input.encoding", nil))
	}
	l.raw = source.Normal(l.raw)
	if l.inComment {
		l.text = ""
	} else {
		l.text, _, l.inComment = strings.Cut(fold(l.raw), "#")
	}
	return true
}

func (l *lines) stop(err error) bool {
	l.rest, l.err = "", err
	return false
}

func (l *lines) ended() bool { return errors.Is(l.err, io.EOF) }

// failure returns why next gave no line, or nil if the input simply ended.
func (l *lines) failure() error {
	if l.ended() {
		return nil
	}
	return l.err
}

func fold(text string) string { return strings.Map(foldRune, text) }

func foldRune(r rune) rune {
	const endOfFile = 0x1A // left by Ctrl+Z on Windows
	if r == '\t' || r == '\v' || r == '\f' || r == endOfFile {
		return ' '
	}
	return source.Fold(r)
}

// pieces cuts a line at its Chinese full stops and semicolons, and gives 、 back its
// own shape. Spaces stand for what comes before each piece, so that it keeps its columns.
func (l line) pieces() (pieces []line) {
	raw, text, start := []rune(l.raw), []rune(l.text), 0
	for i := range len(text) + 1 {
		switch {
		case i < len(text) && raw[i] == '、':
			text[i] = '、'
		case i == len(text) || raw[i] == '；' || raw[i] == '。' && (i == 0 || !isDigit(text[i-1]) || i > start+2):
			if piece := string(text[start:i]); strings.TrimSpace(piece) != "" {
				l.text = strings.Repeat(" ", start) + piece
				pieces = append(pieces, l)
			}
			start = i + 1
		}
	}
	return pieces
}
