package notation

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"boyi/engine"
)

// A line is what a line of text looks like.
type line struct {
	reading       // of a tree that starts here; no notation if it looks like prose
	at      int   // where its first token is
	opening token // that token
	head    head  // the head that it starts with
	indent  int
	bullet  bool
	lone    bool // it holds that head and nothing else
	sure    bool // it is too much like a tree to be a title or a label
}

// readings returns the ways to take a text, the likeliest first. There is at
// least one. They differ in how much stands above the tree.
func readings(text string, o Options) []reading {
	s := scanner{text: text, byLine: true}
	first := s.line(o)
	if first.sure {
		return []reading{first.as(o.From)}
	}
	switch below, lines, prose := s.belowPreamble(first, o); {
	case !below.sure || lines < 2:
	case prose:
		return []reading{below.as(o.From)}
	case below.notation == List || below.notation == Nested || below.notation == SExpr:
		return append(s.withOrWithoutTitle(first, o), below.as(o.From))
	}
	return s.withOrWithoutTitle(first, o)
}

// withOrWithoutTitle returns the readings that start at the first line or the second.
func (s scanner) withOrWithoutTitle(first line, o Options) []reading {
	numeric := s.isMostlyNumbers()
	s.keepTitle()
	second := s.line(o)
	if numeric && second.notation == Row && second.sure { // a row with a slip in its first line
		return []reading{first.as(cmp.Or(o.From, Row))}
	}
	s.pos += len(firstLine(s.text[s.pos:]))
	first.noteChild(second, o)
	if !second.sure {
		second.noteChild(s.line(o), o)
	}
	plain, titled := first.as(o.From), second.as(o.From)
	if first.lone && titled.rootKind == engine.Alternate {
		titled.rootKind = kindNamed(first.head.label)
	}

	switch {
	case second.opening == end, first.notation == Outline:
		return []reading{plain}
	case first.lone && second.opening == '(' && cmp.Or(o.From, Textbook) == Textbook:
		// A textbook list may break its line after the root, and a letter is no title.
		plain.notation = Textbook
		if utf8.RuneCountInString(first.head.label) == 1 || first.head.isMarked() {
			return []reading{plain, titled}
		}
		return []reading{titled, plain}
	case first.notation == second.notation && (first.notation == Row && !opens(first.opening) || first.notation == Adjacency && (first.lone || !second.sure)):
		return []reading{plain}
	case second.sure && second.notation != Adjacency:
		return []reading{titled}
	case first.notation != "":
		return []reading{plain, titled}
	case second.bullet && plain.notation == titled.notation: // the first line may be the root of the bullets
		if first.bullet {
			return []reading{plain}
		}
		return []reading{titled, plain}
	}
	return []reading{titled}
}

func (s scanner) isMostlyNumbers() bool {
	numbers, words := 0, 0
	for t := s.peek(); t != newline && t != end && words < 100; t = s.peek() {
		if t != word {
			s.skip()
		} else if words++; isNumber(s.word()) {
			numbers++
		}
	}
	return numbers > 1 && 2*numbers > words
}

func (s *scanner) keepTitle() {
	title := firstLine(s.text[s.pos:])
	s.keep(title, len(title))
}

// belowPreamble passes lines of text such as a homework's question, and returns
// the line below them, their number, and whether none could be part of a tree.
func (s scanner) belowPreamble(first line, o Options) (l line, lines int, prose bool) {
	const longest = 20
	s.comments = slices.Clip(s.comments)
	for l, prose = first, true; !l.sure && isText(l.opening) && l.indent == first.indent && lines < longest; lines++ {
		prose = prose && l.notation == "" && !l.bullet
		s.keepTitle()
		l = s.line(o)
	}
	return l, lines, prose
}

// noteChild makes l the root of an outline if the next line looks like its child.
func (l *line) noteChild(next line, o Options) {
	leaves := next.notation == Row && l.lone && o.Branch == 0 && o.From != Row
	switch {
	case next.indent <= l.indent, next.sure && !leaves, opens(l.opening), opens(next.opening):
	case l.notation == Row && (o.Branch > 0 || o.From == Row):
	case l.notation == Adjacency && next.notation == Adjacency:
	default:
		l.notation = Outline
	}
}

// as returns the reading that starts at l, in the given notation if there is one.
func (l line) as(from Notation) reading {
	r := l.reading
	if r.notation = cmp.Or(from, r.notation, Outline); r.notation == Outline {
		r.start = l.at
	}
	return r
}

// line moves to the next line that has a token, and describes it.
func (s *scanner) line(o Options) line {
	var l line
	l.indent, l.bullet = s.nextLine()
	l.opening, l.at = s.peek(), s.pos

	ahead := *s
	if ahead.oddsAndLabel(&l.head) == nil && l.head.hasLabel {
		l.lone = ahead.endsLine() || ahead.marks(&l.head) == nil && ahead.endsLine()
	}
	ahead = *s
	assigned := ahead.skipAssignment(o)
	if assigned && o.From == Adjacency && ahead.peek() != '{' {
		ahead, assigned = *s, false
	}
	l.start, l.above = ahead.pos, slices.Clip(ahead.comments)
	if name := *s; assigned && name.accept(word) && !isText(name.peek()) {
		l.rootKind = kindNamed(l.head.label) // as in min: [[3,12],[2,4]]
	}
	l.notation, l.sure = ahead.shape(o)
	l.sure = (l.sure || assigned) && o.From != Outline
	if l.notation == Adjacency && l.lone && !l.head.hasValue {
		l.notation = "" // "Tree:", or an outline's "A:min"
	}
	return l
}

// skipAssignment passes a start such as "tree =", "int t[2][2] =" or "Tree:",
// if a whole tree follows, and reports whether it did.
func (s *scanner) skipAssignment(o Options) bool {
	ahead := *s
	for words := 0; ahead.peek() != '=' && ahead.peek() != ':'; words++ {
		if t := ahead.peek(); words > 12 || t != word && (words == 0 || t != '[' && t != ']') {
			return false
		}
		ahead.skip()
	}
	if ahead.accept(':') && ahead.text[ahead.pos-1] == ':' {
		if after, next := ahead.pos, ahead; next.peek() == word && next.pos == after && !isNumber(next.word()) {
			return false // a kind, perhaps misspelt
		}
	}
	equals := ahead.accept('=')
	if ahead.byLine = !equals; !equals && ahead.kind() != engine.Alternate || !ahead.startsWholeTree(equals, o) {
		return false
	}
	ahead.peek()
	*s = ahead
	s.byLine = true
	return true
}

// startsWholeTree tells what follows "tree =" from what follows "a =" in an adjacency list.
func (s scanner) startsWholeTree(equals bool, o Options) bool {
	t := s.peek()
	if !opens(t) {
		var h head
		if s.byLine = true; s.head(&h) != nil || h.isBlank() {
			return false
		}
		if s.peek() == '(' {
			return !h.isNumber() && (equals || s.isBranching())
		}
		s.accept(',')
		return (equals || o.Branch > 0) && h.isNumber() && s.peek() == word && isNumber(s.word()) // leaves = 3 5 6 9
	}
	if s.byLine = false; t == '{' && (equals || s.startsObject()) {
		return true
	}
	for s.skip(); !closes(s.peek()); s.skip() {
		if s.peek() == end {
			return equals || t == '('
		} else if opens(s.peek()) {
			return equals || t == '(' || !s.afterLink()
		}
	}
	// One flat list is a tree unless more entries follow.
	s.skip()
	s.skipSeparators()
	var h head
	s.skipBullet()
	return (equals || t == '(') && (s.oddsAndLabel(&h) != nil || s.link(&h) == unsure)
}

// afterLink reports whether a colon comes just before this place, as it does
// when an entry's list was left open and the next entry has begun.
func (s *scanner) afterLink() bool {
	before := strings.TrimSpace(s.text[:s.pos])
	return strings.HasSuffix(before, ":") || strings.HasSuffix(before, "：")
}

func (s *scanner) skipToDictionary() bool {
	ahead := *s
	if !ahead.skipAssignment(Options{}) || ahead.peek() != '{' {
		return false
	}
	*s = ahead
	return true
}

// shape returns the notation of a tree that starts here, if one could, and
// whether the line is sure to be a tree's.
func (s scanner) shape(o Options) (n Notation, sure bool) {
	if opens(s.peek()) {
		return s.bracketShape(o), s.isBranching()
	}
	var h head
	start := s
	if s.oddsAndLabel(&h) != nil || !h.hasLabel {
		return "", false
	}
	if ahead := start; ahead.head(&head{}) == nil {
		if t := ahead.peek(); t == '(' {
			return Textbook, ahead.isBranching()
		} else if t == '[' && ahead.hugs() && ahead.isBranching() {
			return Nested, true
		}
	}
	sign := s.link(&h)
	switch t := s.peek(); {
	case sign != unsure && t == '(' && h.kind != engine.Alternate:
		return Textbook, true
	case sign != unsure:
		if ahead := s; sign == ':' && ahead.accept(word) && ahead.peek() == '(' {
			return Textbook, ahead.isBranching() // with a misspelt kind, or else a title
		}
		return Adjacency, sign == arrow || opens(t)
	case h.isNumber() && s.endsLine():
		return Row, false
	case isNumber(h.label):
		_ = s.accept(',') || s.accept(';')
		if _, err := s.number(); err == nil {
			return Row, true
		}
	}
	return "", false
}

// isBranching reports whether the brackets that open here hold a comma or more
// brackets, or go on past the line. Those of a title such as "(1) Homework" do not.
func (s scanner) isBranching() bool {
	for s.skip(); !closes(s.peek()); s.skip() {
		if t := s.peek(); t == ',' || opens(t) || t == newline || t == end {
			return true
		}
	}
	return false
}

func (s scanner) bracketShape(o Options) Notation {
	s.byLine = false
	start, t := s, s.peek()
	if t == '{' {
		if key, ok := s.firstKey(); ok && fieldNamed(key) == "" && !start.startsKeyed() {
			return Adjacency
		}
		s = start
	}
	if o.Branch > 0 && s.isFlatRow() {
		return Row
	}
	if t != '(' {
		return Nested
	}
	s.skip()
	s.lisp = true
	var h head
	_ = s.head(&h) // a fault is met again by the parser
	switch next := s.peek(); {
	case next == ',' || next == ')':
		return List
	case !start.hasCommas():
		return SExpr
	case next == '(' && !h.isBlank():
		return Textbook
	}
	return List
}

// isFlatRow reports whether one pair of brackets holds a list that begins with a number.
func (s scanner) isFlatRow() bool {
	if s.skip(); s.peek() != word || !isNumber(s.signedWord()) {
		return false
	}
	for ; !closes(s.peek()) && s.peek() != end; s.skip() {
		if opens(s.peek()) {
			return false
		}
	}
	return true
}
