package notation

import (
	"slices"
	"strings"
	"unicode/utf8"

	"boyi/engine"
)

// A frame is a line on which the tree may start, and what stands above it.
type frame struct {
	line int // where its first token is
	body int // the same, or past a lead-in such as "tree ="

	above    []title
	comments []string    // the titles and the comments before the tree
	rootKind engine.Kind // from a keyword such as MIN before the tree

	shape  shape
	bullet bool
}

// A shape says how much a line looks like the start of a tree.
type shape uint8

const (
	prose    shape = iota
	doubtful       // as do "Name: Li" and "Homework (1)"
	certain        // too much so to be a title
)

// What may stand above a tree, comments aside.
const (
	mostTitles   = 20       // lines
	longestTitle = 16 << 10 // bytes
)

// framesOf returns a frame for each line, down to the first that cannot be a title.
func framesOf(text string, o Options) []frame {
	var (
		frames []frame
		next   frame
		margin int
	)
	s := scanner{text: text, byLine: true}
	for len(frames) <= mostTitles {
		indent, bullet := s.nextLine()
		if s.peek() == end {
			break
		}
		f := s.near().frameHere(next, o)
		f.bullet = bullet
		if len(frames) == 0 {
			margin = indent
		} else if last := &frames[len(frames)-1]; bullet && !last.bullet { // what stands above bullets is first of all their title
			last.shape = prose
		}
		if indent > margin { // the line above has a child, or else is the title of an indented tree
			if f.shape == certain && o.From != Outline && !s.isHeadLine() {
				return append(frames, f)
			}
			last := &frames[len(frames)-1]
			last.shape = max(last.shape, doubtful)
			return frames
		}
		line := firstLine(text[s.pos:min(len(text), s.pos+longestTitle)])
		if isOneLetter(line) && s.nextLineOpens() || beginsEdges(s, Options{}) {
			f.shape = max(f.shape, doubtful)
		}
		frames = append(frames, f)
		if f.shape == certain || len(line) == longestTitle {
			break
		}
		next = frame{above: append(slices.Clip(f.above), s.titleHere(line, bullet)), rootKind: loneKind(line)}
		s.keep(line, len(line))
	}
	return frames
}

// likeliestFirst puts frames in the order in which they are tried. Plain prose
// is more likely a title than part of the tree, so the first to try is the
// first line that is more, and then the line above it, which may be its root.
func likeliestFirst(frames []frame) []frame {
	first := slices.IndexFunc(frames, func(f frame) bool { return f.shape != prose })
	if first <= 0 {
		return frames
	}
	return slices.Concat(frames[first:first+1], frames[first-1:first], frames[first+1:], frames[:first-1])
}

// frameHere completes f as the frame of the line that starts here.
func (s scanner) frameHere(f frame, o Options) frame {
	f.line, f.comments = s.pos, slices.Clip(s.comments)
	s.skipLispQuote()
	f.body, f.shape = s.pos, s.shape()
	if body, kind, ok := s.leadIn(o); ok {
		f.body, f.shape = body, certain
		if kind != engine.Alternate {
			f.rootKind = kind
		}
	}
	return f
}

// loneKind returns the kind whose keyword is all of a line.
func loneKind(line string) engine.Kind { return kindNamed(strings.TrimRight(line, " \t:：,;")) }

// shape says how much the line that starts here looks like a tree.
func (s scanner) shape() shape {
	if opens(s.peek()) {
		return certainIf(s.isBranching())
	}
	if s.isMostlyNumbers() {
		return certain
	}
	var h head
	marked := s
	if marked.head(&h) == nil && !h.isBlank() {
		if t := marked.peek(); t == '(' || t == '[' && marked.hugs() {
			return certainIf(marked.isBranching())
		}
	}
	h = head{}
	if s.oddsAndLabel(&h) != nil || !h.hasLabel {
		return prose
	}
	sign := s.link(&h)
	if sign != unsure {
		if !h.isMarked() && s.endsLine() {
			return prose // "Tree:"
		}
		return certainIf(sign == arrow || opens(s.peek()) && (s.peek() != '(' || s.isBranching()))
	}
	if h.isNumber() && s.endsLine() {
		return doubtful
	}
	return prose
}

func certainIf(sure bool) shape {
	if sure {
		return certain
	}
	return doubtful
}

// isBranching reports whether the brackets that open here hold a comma or more
// brackets, or go on past the line. Those of a title such as "(1) Homework" do not.
func (s scanner) isBranching() bool {
	s = s.near()
	for s.skip(); !closes(s.peek()); s.skip() {
		if t := s.peek(); t == ',' || opens(t) || t == newline || t == end {
			return true
		}
	}
	return false
}

// isMostlyNumbers reports whether the line that starts here is a row of numbers, perhaps with a slip in it.
func (s scanner) isMostlyNumbers() bool {
	const enough = 100
	numbers, words := 0, 0
	for s.skipSeparators(); words < enough && isText(s.peek()); s.skipSeparators() {
		var h head
		if s.oddsAndLabel(&h) != nil {
			break
		}
		words++
		if isNumber(h.label) {
			numbers++
		}
	}
	return numbers > 1 && 2*numbers > words
}

// isHeadLine reports whether the line that starts here is one node and nothing else.
func (s scanner) isHeadLine() bool {
	var h head
	return s.head(&h) == nil && !h.isBlank() && s.endsLine()
}

// isOneLetter reports whether a line is a single character, which is no title.
func isOneLetter(line string) bool { return utf8.RuneCountInString(strings.TrimSpace(line)) == 1 }

// nextLineOpens reports whether a parenthesis follows the word that comes next.
func (s scanner) nextLineOpens() bool {
	s.byLine = false
	s.skip()
	return s.peek() == '('
}
