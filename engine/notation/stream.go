package notation

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"boyi/engine/internal/gather"
	"boyi/engine/source"
)

// ReadOpening reads the tree that starts the exercise's input, and waits for no
// more lines than it must, so that a person can be answered at once. A tree in
// brackets ends where they close. Any other ends with the input, or before an
// unindented 0 or 1.
//
// It returns the lines that it took, and where in them the tree ends. An error
// is that of in, or one that [Read] returns.
func ReadOpening(in *bufio.Reader, o Options) (r Reading, taken string, treeEnd int, err error) {
	text := gather.Text{Modest: 1 << 20, Most: source.MaxBytes}
	depth, tries := 0, 3 // closed brackets may turn out to be a title's
	for ended := false; !ended; {
		checked := text.Len()
		takeInertLines(in, &text, depth > 0)
		start := text.Len()
		err := readLine(in, &text)
		taken, ended = text.String(), errors.Is(err, io.EOF)
		if fault := source.Check(taken, checked, err); fault != nil && !errors.Is(fault, io.EOF) {
			return Reading{}, "", 0, fault
		}
		line := taken[start:]
		if answer := Narrow(strings.TrimRight(line[:min(len(line), 8)], " \r\n")); start > 0 && depth == 0 && len(line) < 8 && (answer == "0" || answer == "1") {
			r, err = Read(taken[:start], o)
			return r, taken, r.end, err
		}
		if start == 0 && isBracketed(line, o) { // most trees are one line, and need no counting
			r, err := Read(line, o)
			if fault, failed := errors.AsType[*source.Error](err); !failed || isFinal(fault.Code) {
				return r, taken, r.end, err
			}
		}
		var closed bool
		depth, closed = depthAfter(line, depth)
		if closed && depth == 0 && tries > 0 {
			ended, tries = ended || isBracketed(taken, o), tries-1
		}
	}
	r, err = Read(taken, o)
	return r, taken, r.end, err
}

// depthAfter returns how many brackets are open after a line, and whether it closes any.
func depthAfter(line string, depth int) (after int, closed bool) {
	for s := (scanner{text: line}); s.peek() != end; s.skip() {
		if opens(s.peek()) {
			depth++
		} else if closes(s.peek()) && depth > 0 {
			depth, closed = depth-1, true
		}
	}
	return depth, closed
}

// takeInertLines takes at once the lines that have already come, up to the first that could end the tree.
func takeInertLines(in *bufio.Reader, text io.Writer, inBrackets bool) {
	come, _ := in.Peek(in.Buffered())
	matters := func(c byte) bool {
		return c >= utf8.RuneSelf || opens(c) || closes(c) || !inBrackets && (c == '0' || c == '1')
	}
	if at := slices.IndexFunc(come, matters); at >= 0 {
		come = come[:at]
	}
	n, _ := text.Write(come[:bytes.LastIndexByte(come, '\n')+1])
	_, _ = in.Discard(n)
}

func readLine(in *bufio.Reader, text io.Writer) error {
	for {
		piece, err := in.ReadSlice('\n')
		_, _ = text.Write(piece) // it never fails
		if !errors.Is(err, bufio.ErrBufferFull) {
			return err
		}
	}
}

// isBracketed reports whether text begins a tree that will end with a bracket. LaTeX has brackets of its own.
func isBracketed(text string, o Options) bool {
	isTeX := strings.HasPrefix(text, `\`) || strings.HasPrefix(text, "%")
	return !isTeX && !o.From.isSigned() && o.From != Outline && newParser(unwrap(text), o).findStart() == brackets
}
