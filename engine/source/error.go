// Package source turns the bytes that people save into text, and points at
// places in that text.
package source

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Args holds the particulars of an [Error] by name, such as "found" or "limit".
type Args = map[string]string

// An Error is a fault in some input: a place and a cause. It holds facts
// rather than a sentence, so that a caller can word it in any language.
type Error struct {
	File   string // set if the fault lies in another file, which the input has named
	Line   int    // from 1; 0 if the fault lies in the input as a whole
	Column int    // from 1, in characters
	Text   string // the line, without its ending

	Code   string // the cause, such as "input.too_large"
	Args   Args
	During *Error // what was being done, if that is worth saying; it has only a code and arguments
}

// InInput returns err if it is a fault of the input in hand, and so may be given another place there.
func InInput(err error) (*Error, bool) {
	e, ok := errors.AsType[*Error](err)
	return e, ok && e.File == ""
}

// ErrorAt returns the error with the given cause at a byte offset of text.
func ErrorAt(text string, offset int, code string, args Args) *Error {
	offset = min(max(offset, 0), len(text))
	before := text[:offset]
	start := strings.LastIndexByte(before, '\n') + 1
	start += strings.LastIndexByte(before[start:], '\r') + 1
	line, _, _ := strings.Cut(text[start:], "\n")
	line, _, _ = strings.Cut(line, "\r")
	breaks := strings.Count(before, "\n") + strings.Count(before, "\r") - strings.Count(before, "\r\n")
	return &Error{
		Line:   breaks + 1,
		Column: utf8.RuneCountInString(before[start:]) + 1,
		Text:   line,
		Code:   code,
		Args:   args,
	}
}

// Error returns the facts in a form meant for logs: 3:7: code name="value".
func (e *Error) Error() string {
	var b strings.Builder
	if e.Line > 0 {
		b.WriteString(strconv.Itoa(e.Line) + ":" + strconv.Itoa(e.Column) + ": ")
	}
	b.WriteString(e.Code)
	for _, name := range slices.Sorted(maps.Keys(e.Args)) {
		b.WriteString(" " + name + "=" + strconv.Quote(e.Args[name]))
	}
	return b.String()
}

// Shorten returns text as an error may quote it: its first line, with "..." in
// place of whatever follows the first so many characters.
func Shorten(text string, most int) string {
	count := 0
	for i, r := range text {
		count++
		if r == '\n' || r == '\r' {
			return text[:i]
		} else if count > most {
			return text[:i] + "..."
		}
	}
	return text
}
