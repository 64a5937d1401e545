package notation

import (
	"cmp"
	"regexp"
	"strings"
	"sync"

	"boyi/engine"
)

// A leadIn is what stands before a tree on its line, such as "tree =", "int t[2][2] =" or "题目(1)：".
type leadIn struct {
	name    string // all of it but the sign
	sign    token
	isEntry bool // it is one word before one list, as a line of an adjacency list is
	inCall  bool // a ")" will follow the tree
}

// leadIn passes one if it comes next, and any code that holds the tree as data.
//
//	leadIn = [word {word | brackets | ":"} (":" | "=")] [call]
func (s *scanner) leadIn() leadIn {
	lead, found := s.skipToSign('=')
	if !found {
		lead, _ = s.skipToSign(':')
	}
	if t := s.peek(); t != '(' && t != word && t != quote {
		return lead
	}
	if call := dataCall().FindStringSubmatch(s.upcoming(longestOpening)); call != nil {
		s.pos += len(call[1])
		lead.isEntry, lead.inCall = false, strings.Contains(call[1], "(")
	}
	return lead
}

// dataCall matches Lisp's (define tree '(...)) and '(...), NumPy's array([...]) and Java's new int[][]{...}.
var dataCall = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(\(\w+\s+(?:[^\s(),'"]+\s+)?'|['’]|(?:\w+\.)?array\(|new \w+(?:\[\])+\s*)(?:\([^']*$|\([^']*\n|[\[{][^']*$)`)
})

// skipToSign moves past the first such sign on the line, if a tree or a row follows it.
func (s *scanner) skipToSign(sign token) (lead leadIn, found bool) {
	const longest = 16 // tokens
	ahead, words := *s, 0
	ahead.byLine = true
	for ; words < longest && ahead.peek() != sign; words++ {
		if t := ahead.peek(); t != word && t != ':' && (!opens(t) || !ahead.isAside()) {
			return leadIn{}, false
		}
		ahead.skipItem()
	}
	lead = leadIn{name: strings.TrimSpace(s.text[s.pos:ahead.pos]), sign: sign}
	_, afterColon, _ := strings.Cut(lead.name, ":")
	if words == 0 || kindNamed(afterColon) != engine.Alternate || !ahead.accept(sign) || sign == ':' && ahead.startsKind() {
		return leadIn{}, false
	}
	ahead.byLine = sign == ':'
	t := ahead.peek()
	ahead.byLine = true
	isCall := t != newline && dataCall().MatchString(ahead.upcoming(longestOpening))
	if !isCall && !ahead.isMostlyNumbers() && (!ahead.startsBrackets() || ahead.startsValue() && t == word) {
		return leadIn{}, false
	}
	lead.isEntry = words == 1 && (t == '[' || t == '(') && ahead.isFlat() || words == 1 && sign == ':' && t == word && ahead.isMostlyNumbers()
	s.pos = ahead.pos
	return lead, true
}

// isAside reports whether the brackets that open here are a size, a type or a number, and no list.
func (s scanner) isAside() bool {
	start := s.pos
	s.text = s.text[:min(len(s.text), start+100)]
	return s.skipItem() && !strings.ContainsAny(s.text[start:s.pos], ",，=")
}

// startsKind reports whether the colon just passed is that of a kind, perhaps a misspelt one.
func (s scanner) startsKind() bool {
	hugged := s.text[s.pos-1] == ':' && s.peek() == word && s.hugs()
	return s.kind() != engine.Alternate || hugged && !isNumber(s.word())
}

// startsBrackets reports whether a bracket comes next, perhaps after a head.
func (s scanner) startsBrackets() bool {
	if opens(s.peek()) {
		return true
	}
	var h head
	fault := s.head(&h)
	if fault != nil && h.hasLabel { // the grammar will say what is wrong with it
		s.skip()
	}
	s.byLine = s.byLine && len(h.label) > 1 // a letter alone on a line is no title
	return !h.isBlank() && (s.peek() == '(' || s.peek() == '[' && s.hugs())
}

// isFlat reports whether the brackets that open here hold no others, unless
// those are the next entry's, after a list that was left open.
func (s scanner) isFlat() bool {
	s.byLine = false
	before := s.peek()
	for s.skip(); !closes(s.peek()) && s.peek() != end; s.skip() {
		if opens(s.peek()) {
			return before == ':'
		}
		before = s.peek()
	}
	return true
}

// skipBrackets passes the head and the brackets that startsBrackets has found, and reports whether those are closed.
func (s *scanner) skipBrackets() bool {
	_ = s.head(&head{}) // after a fault no bracket comes next
	return opens(s.peek()) && s.skipItem()
}

func (s scanner) isAllOfLine() bool { return s.skipBrackets() && s.endsLine() }

// isOneList reports whether the brackets that startsBrackets has found could be all of a line of an outline.
func (s scanner) isOneList() bool {
	_ = s.head(&head{}) // after a fault no bracket comes next
	return s.isFlat()
}

// isWholeTree reports whether the rest of the text is a tree in brackets, and more than a node of an outline.
func (s scanner) isWholeTree() bool {
	if !s.startsBrackets() || !opens(s.peek()) && s.isOneList() || strings.HasPrefix(s.text[s.pos:], noLabel) {
		return false
	}
	s.byLine = false
	closed := s.skipBrackets()
	s.skipSeparators()
	return !closed || s.peek() == end
}

// passLeadIn moves to the tree after one. "min:" gives the root its kind, and longer words are a remark.
func (p *parser) passLeadIn(body scanner, lead leadIn) {
	p.remarks.keyword = cmp.Or(kindNamed(lead.name), p.remarks.keyword)
	if lead.sign == ':' {
		p.remark(lead.name)
	}
	p.pos, p.start = body.pos, body.pos
}
