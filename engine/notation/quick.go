package notation

import (
	"strings"

	"boyi/engine"
)

// quickList reads the list exactly as the exercise gives it, or as boyi writes it
// with whole values, and reports whether the text was that. It could be no other
// game. Graders feed it trees of millions of nodes, so it is one plain loop, which
// leaves any other text and every fault to the full grammar.
//
//	node = "(" name {"," node} ")" | number
func (p *parser) quickList() bool {
	text, o := p.text, p.options
	nodes := strings.Count(text, ",") + 1
	if o.From != "" && o.From != List || p.wanted != engine.None || !strings.HasPrefix(text, "(") || nodes > engine.MaxNodes {
		return false
	}
	build, values, names := new(engine.Builder), 0, 0 // of the leaves
	build.Grow(nodes, max(len(text)-2*nodes, 0))
	for pos, depth := 0, 0; pos < len(text); pos++ { // each turn starts at a node and ends at a ","
		p.admit(build.Len(), pos)
		if name, length := nameAt(text, pos+1); length > 0 && text[pos] == '(' {
			build.Open(name)
			pos, depth = pos+1+length, depth+1
			if strings.HasPrefix(text[pos:], ")") {
				names++
			}
		} else if v, length := valueAt(text, pos); length > 0 && depth > 0 {
			build.SetValue(build.Open(""), v)
			build.Close()
			pos, values = pos+length, values+1
		} else {
			return false
		}
		for ; depth > 0 && pos < len(text) && text[pos] == ')'; pos++ {
			build.Close()
			depth--
		}
		if depth == 0 {
			return p.acceptQuick(build, pos, values, names)
		} else if pos == len(text) || text[pos] != ',' {
			return false
		}
	}
	return false
}

// acceptQuick takes the nodes if they make the game that is wanted, and at most the exercise's moves follow.
func (p *parser) acceptQuick(build *engine.Builder, pos, values, names int) bool {
	rest, game := strings.TrimSpace(p.text[pos:]), Minimax
	if values == 0 {
		game = LastMove
	}
	isAlone := values == 0 && !strings.ContainsAny(rest, "[{(:") || names == 0 && rest == "" // "(a)" may number a question
	if !isAlone || p.options.Game != "" && p.options.Game != game || values > 0 && p.options.Root != engine.Alternate {
		return false
	}
	p.pos, p.notation, p.build, p.seen.marked = pos, List, build, values
	p.afterTree()
	return true
}

// nameAt returns the name at an offset, and its length with any quotes. That is 0 if there is none or it may mean more, as inf does.
func nameAt(text string, start int) (name string, length int) {
	stop := start
	for stop < len(text) && (isLetter(text[stop]) || stop > start && isDigit(text[stop])) {
		stop++
	}
	if name := text[start:stop]; stop > start && (len(name) < len("inf") || !meansMore(name) && (start > 1 || kindCalled(name) == engine.Alternate)) {
		return name, len(name)
	}
	name, _, closed := strings.Cut(text[min(start+1, len(text)):min(start+len(`"chance"`), len(text))], `"`)
	if closed && text[start] == '"' && !strings.ContainsFunc(name, func(r rune) bool { return r > 'z' || !isLetter(byte(r)) }) { // as boyi writes those
		return name, len(name) + len(`""`)
	}
	return "", 0
}

// valueAt returns the whole number at an offset, and its length, which is 0 if there is none.
func valueAt(text string, start int) (v float64, length int) {
	stop := start + 1
	for stop < len(text) && isDigit(text[stop]) {
		stop++
	}
	if v, ok := wholeNumber(text[start:stop]); ok {
		return v, stop - start
	}
	return 0, 0
}

func meansMore(word string) bool {
	return isNumber(word) || isNull(word) || kindNamed(word) != engine.Alternate
}
