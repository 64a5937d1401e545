package notation

import (
	"strings"

	"boyi/engine"
)

// readExercise reads the list exactly as the exercise gives it, which no other
// grammar could take for another game. Graders feed it trees of millions of
// nodes, so it is one plain loop. It leaves any other text, and every fault, to
// the list's full grammar.
//
//	node = "(" name {"," node} ")"
//	name = letter {letter | digit}
func readExercise(text string, o Options) (r reading, ok bool) {
	if o.From != "" && o.From != List || o.Game == Minimax || len(text) < len("(a)") || text[0] != '(' || !isLetter(text[1]) {
		return reading{}, false
	}
	nodes := strings.Count(text, "(")
	if nodes > engine.MaxNodes || nodes != strings.Count(text, ",")+1 {
		return reading{}, false
	}
	p := newParser(grammar{notation: List, parse: (*parser).list}, text, frame{shape: certain}, o)
	p.build.Grow(nodes, max(len(text)-len("(),")*nodes+1, 0))
	for pos, depth := 0, 0; p.pos == 0; pos++ { // each turn starts at a "(" and ends at a ","
		name := nameAt(text, pos+1)
		if name == "" || text[pos] != '(' {
			return reading{}, false
		}
		if err := p.admit(p.build.Len(), pos); err != nil {
			return reading{parser: p, fault: err}, true
		}
		p.build.Open(name)
		depth++
		for pos += 1 + len(name); depth > 0 && pos < len(text) && text[pos] == ')'; pos++ {
			p.build.Close()
			depth--
		}
		if depth == 0 {
			p.pos = pos
		} else if pos == len(text) || text[pos] != ',' {
			return reading{}, false
		}
	}
	p.next = engine.Node(nodes)
	if p.afterTree() != nil {
		return reading{}, false
	}
	tree, err := p.build.Tree()
	return reading{parser: p, tree: tree}, err == nil
}

// nameAt returns the name at an offset, or "" if there is none or it may mean more, as inf does.
func nameAt(text string, start int) string {
	stop := start
	for stop < len(text) && (isLetter(text[stop]) || stop > start && isDigit(text[stop])) {
		stop++
	}
	if stop == start {
		return ""
	}
	name := text[start:stop]
	if len(name) >= len("inf") && (isNumber(name) || isNull(name)) {
		return ""
	}
	return name
}

func isLetter(c byte) bool { return 'a' <= c|' ' && c|' ' <= 'z' }
func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
