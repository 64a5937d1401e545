package notation

import (
	"slices"
	"strings"
)

// This file reads a text in brackets: it parses the literal, finds the
// notations that it could be in, and hands it to the function for that one.

// A part is a literal with the name that it was given, as in "values = {...}".
type part struct {
	name string
	item item
}

// bracketed reads a tree in brackets, which dictionaries of its values or kinds may follow.
//
//	text = [head] brackets {leadIn dictionary} [answers]
func (p *parser) bracketed(lead leadIn) {
	p.byLine = false
	if !p.startsBrackets() {
		panic(p.unexpected("notation.expected_list"))
	}
	p.lisp = p.peek() == '('
	l := p.newLiteral(p.count(",", "，", " ") + 2*p.count("(", "[", "{", "（", ":"))
	parts := []part{{lead.name, l.parse()}}
	if lead.inCall && p.peek() == ')' {
		p.skipMark()
	}
	for p.skipSeparators(); ; p.skipSeparators() {
		body := p.scanner
		next := body.leadIn()
		if next.sign != '=' || body.peek() != '{' {
			break
		}
		p.pos = body.pos
		parts = append(parts, part{next.name, l.parse()})
	}
	answers := p.afterTree()
	l.interpret(l.unwrapped(parts))
	if answers && p.game() == Minimax && !endsLikeAnswers(p.text) {
		p.expectEnd()
	}
}

// afterTree passes the punctuation that may follow the last bracket, and reports whether the exercise's moves come next.
func (p *parser) afterTree() (answers bool) {
	for {
		t, ahead := p.peek(), p.lookahead()
		ahead.skip()
		text := Narrow(p.text[p.pos:ahead.pos])
		switch {
		case t == end:
			return false
		case (text == "0" || text == "1") && (isText(ahead.peek()) || ahead.peek() == end):
			return true
		case t == ',' || t == ';' || text == "." || text == "。":
			p.skip()
		case closes(t):
			panic(p.unexpected("notation.unopened"))
		case opens(t):
			fail(p.pos, "tree.second_root", "")
		default:
			p.expectEnd()
		}
	}
}

// endsLikeAnswers reports whether the last word of a text answers "Continue(y/n)?".
func endsLikeAnswers(text string) bool {
	text = strings.TrimRightFunc(text, func(r rune) bool { return isSpace(r) || r == '"' || r == '\u3000' })
	last := text[strings.LastIndexAny(text, " \t\r\n")+1:]
	return slices.Contains([]string{"n", "no", "y", "yes"}, strings.ToLower(Narrow(last)))
}

func (l *literal) interpret(parts []part) {
	root := parts[0].item
	seen := l.survey(root)
	ways := l.notations(root, seen, len(parts) > 1)
	switch l.options.From {
	case "":
		l.forkIfSeveral(ways, seen)
		l.notation = ways[0]
	case SExpr: // one without labels is nested lists
		if seen.headless {
			l.notation = Nested
		}
	}
	if l.gap > 0 && l.notation != Textbook { // which so marks a binary tree's missing child
		fail(l.gap, "notation.expected_label", ",")
	}
	if seen.uncommaed != noItem && l.commas {
		l.refuseJoined(seen.uncommaed)
	}
	switch l.notation {
	case Adjacency, Records, Edges:
		l.graphOf(parts)
		return
	case List, SExpr:
		l.walk(root, parts, (*walker).listNode)
	case Textbook:
		l.walk(l.unparenthesised(root), parts, (*walker).textbookNode)
	case Tuples:
		l.walk(root, parts, (*walker).tupleNode)
	default:
		l.nested(root, parts)
	}
	if l.options.From == SExpr || l.options.From == "" && l.lisp && l.notation != Textbook && !seen.foreign && seen.spaced {
		l.notation = SExpr
	}
}

func (l *literal) forkIfSeveral(ways []Notation, seen features) {
	var changes []func(*Options)
	for _, n := range ways {
		changes = append(changes, from(n))
	}
	if seen.tuples && !l.payoffs && l.options.Game != LastMove {
		changes = append(changes, withPayoffs)
	}
	if len(changes) > 1 {
		l.fork(changes...)
	}
}

// notations returns those that a literal could be in, the likeliest first.
func (l *literal) notations(root item, seen features, hasTables bool) []Notation {
	switch {
	case l.isAtom(root) && l.shape(root+1) == round, l.shape(root) == round && seen.calls && (l.commas || l.length(root) == 2 && !seen.spaced):
		return []Notation{Textbook}
	case l.isAtom(root):
		return []Notation{Nested}
	case l.shape(root) == dictionary:
		return l.dictionaryNotations(root, hasTables)
	case l.isListOfRecords(root):
		return []Notation{Records}
	case l.shape(root) == round && !seen.foreign && !seen.headless && !seen.nulls:
		return slices.Concat(when(!seen.spaced || l.commas, List), when(seen.spaced && !l.commas, SExpr), when(seen.valueHeads && seen.bare && l.options.Game != LastMove, Nested), when(seen.slots, Tuples))
	case seen.nulls && l.isAtom(root+1) && (l.shape(root) == round || l.shape(root+1) == quotedAtom):
		return []Notation{Tuples}
	}
	pairs := l.pairsIn(root)
	if pairs.named || pairs.count > 0 && hasTables {
		return []Notation{Edges}
	}
	return slices.Concat([]Notation{Nested}, when(seen.childLists, Tuples), when(pairs.couldBeEdges && !l.payoffs, Edges),
		when(seen.valueHeads && !seen.bare && !seen.headless && !seen.words, List))
}

func when(condition bool, n Notation) []Notation {
	if condition {
		return []Notation{n}
	}
	return nil
}

// features are what tells the notations apart.
type features struct {
	calls    bool // a label has its children after it: A(B,C)
	spaced   bool // only a space is between two items
	foreign  bool // some brackets are not round
	headless bool // a list does not begin with an atom
	nulls    bool // None stands beside other items
	words    bool
	bare     bool // a leaf has no brackets of its own

	valueHeads bool // a list begins with what may be a leaf as well as a label: (3,5), (p=4,q=9)
	childLists bool // a label is followed by one list, which may be of its children: ('A', [...])
	slots      bool // every label is in quotes and has a number after it: ('A', 0, ('B', 3))
	tuples     bool // some numbers are written like payoffs

	uncommaed item // the first that no comma or call accounts for
}

func (l *literal) survey(root item) features {
	seen := features{uncommaed: noItem, slots: l.shape(root) == round && !l.isEmpty(root) && isPlain(l.headOf(root+1).label)}
	last := l.ends[root]
	if l.isAtom(root) {
		last = l.ends[root+1]
	}
	for i := root; i < last; i++ {
		seen.foreign = seen.foreign || !l.isAtom(i) && l.shape(i) != round
		if l.shape(i) == dictionary {
			for _, value := range l.entries(i) {
				seen.tuples = seen.tuples || l.isTuple(value)
			}
		} else if !l.isAtom(i) {
			l.surveyList(i, &seen, l.shape(i) != round || l.isJoined(i) && l.isAtom(i-1) && l.commas)
		}
	}
	return seen
}

// surveyList notes a list's features. Numbers in parentheses may be payoffs only where parentheses are not for lists.
func (l *literal) surveyList(list item, seen *features, mayHoldTuples bool) {
	first, last, count, lists := list+1, l.ends[list], 0, 0
	for i, before := first, list; i < last; i, before = l.ends[i], i {
		count++
		switch s := l.shape(i); {
		case s >= round:
			lists++
			seen.tuples = seen.tuples || mayHoldTuples && l.isTuple(i)
		case s == nullAtom:
			seen.nulls = seen.nulls || i > first || i+1 < last && l.shape(i+1) == square
			fallthrough
		default:
			seen.bare, seen.words = seen.bare || i > first && s != oddsAtom, seen.words || s != numberAtom
		}
		if l.isJoined(i) {
			l.surveyJoint(i, !l.isAtom(i) && l.isAtom(before), seen)
		}
	}
	if count == 0 || !l.isAtom(first) || l.shape(first) == oddsAtom {
		seen.headless, seen.slots = true, false
		return
	}
	seen.valueHeads = seen.valueHeads || count > 1 && (l.shape(first) == numberAtom || l.shape(first) == valuedAtom)
	seen.slots = seen.slots && l.shape(first) == quotedAtom && count == lists+2 && l.shape(first+1) == numberAtom
	if children := first + item(count-1); lists == 1 && (count == 2 || count == 3 && l.shape(first+1) == numberAtom) && l.isList(children) {
		isNamed := l.shape(first) == quotedAtom || l.shape(first) == wordAtom
		isUnnamed := l.isEmpty(children) || l.shape(children+1) == numberAtom || !l.isAtom(children+1)
		seen.childLists = seen.childLists || !l.isJoined(children) && (l.shape(children) == square && l.shape(list) == round || isNamed && isUnnamed && count == 2)
	}
}

func (l *literal) surveyJoint(i item, isCall bool, seen *features) {
	switch {
	case isCall && l.shape(i-1) == oddsAtom:
	case isCall && (l.shape(i) == round || l.hugsBefore(i) && l.shape(i-1) != numberAtom):
		seen.calls, seen.spaced = true, seen.spaced || !l.hugsBefore(i)
	default:
		seen.spaced = true
		if seen.uncommaed == noItem {
			seen.uncommaed = i
		}
	}
}

func (l *literal) hugsBefore(i item) bool { return (&scanner{text: l.text, pos: l.at(i)}).hugs() }

// refuseJoined stops at an item that should have had a comma before it.
func (l *literal) refuseJoined(i item) {
	open := i - 1
	for l.isAtom(open) || l.ends[open] <= i {
		open--
	}
	s := scanner{text: l.text, pos: l.at(i)}
	panic(s.unexpected("notation.expected_separator").with("close", string(l.closer(open))))
}

// isTuple reports whether an item is several numbers in parentheses.
func (l *literal) isTuple(i item) bool { return l.shape(i) == round && l.isNumbers(i) }

// isNumbers reports whether an item is a list of several numbers and nothing else.
func (l *literal) isNumbers(i item) bool {
	return l.isList(i) && l.ends[i] > i+2 && l.shape(i+1) != wordAtom && l.isAtom(i+1) && (&scanner{text: l.text, pos: l.at(i), lisp: l.lisp}).tuple(&head{})
}

func (l *literal) headOf(i item) (h head) {
	if l.isAtom(i) {
		l.atom(i, &h)
	}
	return h
}
