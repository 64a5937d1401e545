package notation

import (
	"iter"
	"strings"

	"boyi/engine"
)

// ReadFirst reads the tree that starts the exercise's input, and takes no more
// lines than it must, so that a person can be answered at once. A tree in
// brackets ends where they close. Any other ends with the lines, or before an
// unindented 0 or 1. The rest is what follows the tree on the last line taken.
func ReadFirst(lines iter.Seq[string], o Options) (r Result, rest string, err error) {
	var text strings.Builder
	count, depth, tries := 0, 0, 2 // a title may have brackets too
	for line := range lines {
		if depth == 0 && text.Len() > 0 && isFirstAnswer(line) {
			rest = line
			break
		}
		// Most input has the whole tree on its first line, which needs no counting or copying.
		if text.Len() == 0 && isBracketed(line, o) {
			if r, err = Read(line, o); !hasCode(err, "notation.unclosed") && !hasCode(err, "notation.ends_early") {
				return r, r.rest, err
			}
		}
		text.Grow(len(line)) // it doubles, which leaves less garbage than WriteString's small steps
		text.WriteString(line)
		if count++; count == engine.MaxNodes+2 { // so many lines are probably too many nodes
			if _, err := Read(text.String(), o); hasCode(err, "tree.too_large") {
				return Result{}, "", err
			}
		}
		var closed bool
		if depth, closed = depthAfter(line, depth); closed && tries > 0 {
			if tries--; isBracketed(text.String(), o) {
				break
			}
		}
	}
	r, err = Read(text.String(), o)
	return r, r.rest + rest, err
}

func isFirstAnswer(line string) bool {
	if len(line) > len("０ \r\n") {
		return false
	}
	answer := Narrow(strings.TrimRight(line, " \r\n"))
	return answer == "0" || answer == "1"
}

// isBracketed reports whether text begins a tree that will end with a bracket.
func isBracketed(text string, o Options) bool {
	r := readings(text, o)[0]
	s := scanner{text: text, pos: r.start, byLine: true}
	if opens(s.peek()) {
		branching := s.isBranching()
		s.skip()
		return branching || s.skipToDepth(1) && (!isText(s.peek()) || isNumber(s.word())) // not "(1) Homework"
	}
	s.skip()
	hugs := s.peek() == '(' && s.hugs() // not "Homework (1)"
	_, sure := scanner{text: text, pos: r.start, byLine: true}.shape(o)
	return r.notation == Textbook && (sure || hugs) || r.notation == Nested && sure
}

// depthAfter returns how many brackets are open after a line, and whether it closed the last.
func depthAfter(line string, depth int) (after int, closed bool) {
	for s := (scanner{text: line}); s.peek() != end; s.skip() {
		if t := s.peek(); opens(t) {
			depth++
		} else if closes(t) && depth > 0 {
			depth--
			closed = true
		}
	}
	return depth, closed && depth == 0
}
