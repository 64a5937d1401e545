package notation

import (
	"regexp"
	"strings"

	"boyi/engine"
)

// rescue looks again at a text that has no reading. Its tree may be in a fenced block of
// a longer page or in a line of a program, or hold payoffs that nobody has asked for.
func rescue(failure reading, text string, o Options) reading {
	const longest = 1 << 20 // each look takes as long as the first
	if len(text) > longest {
		return failure
	}
	if r, ok := readUpTo(fencedBlockEnd(text), text, o); ok {
		return r
	}
	if bare, callEnd, found := withoutCall(text); found {
		text, failure = bare, choose(bare, o)
		if failure.fault == nil {
			return failure
		}
		if r, ok := readUpTo(callEnd, text, o); ok {
			return r
		}
	}
	if !o.Payoffs && o.Game == "" && strings.Contains(text, "(") {
		o.Payoffs = true
		if r := choose(text, o); r.fault == nil && r.doubted == 0 && r.tree.HasPayoffs() {
			failure.fault = r.errorAt(r.place(firstLeaf(r.tree)), "notation.needs_maxn", nil)
		}
	}
	return failure
}

// readUpTo reads the tree before an offset, and doubts what follows it.
func readUpTo(stop int, text string, o Options) (r reading, ok bool) {
	rest := scanner{text: text, pos: stop}
	if rest.peek() == end {
		return reading{}, false
	}
	r = choose(text[:stop], o)
	if r.fault != nil {
		return reading{}, false
	}
	r.text = text
	r.doubtUnread(rest.pos, len(text))
	return r, true
}

// withoutCall blanks out the code that holds a tree as data: Lisp's
// (define tree '(...)), NumPy's array([...]) or Java's new int[][]{...}.
// It also returns where that code ends.
func withoutCall(text string) (bare string, callEnd int, found bool) {
	call := regexp.MustCompile(`(?m)^([ \t]*\([^\s()']+\s+(?:[^\s()']+\s+)?')\(|=\s*((?:\w+\.)?array\()\[|^(.*=\s*new \w+(?:\[\])+)\s*\{`)
	match := call.FindStringSubmatchIndex(text)
	if match == nil {
		return text, 0, false
	}
	start, stop := max(match[2], match[4], match[6]), max(match[3], match[5], match[7]) // of the one group that matched
	blanked := []byte(text)
	for i := start; i < stop; i++ {
		if !isSpace(rune(text[i])) {
			blanked[i] = ' '
		}
	}
	s := scanner{text: text, pos: stop, lisp: text[stop] == '('}
	s.skipItem()
	if s.peek() == ')' && text[s.pos] == ')' {
		blanked[s.pos] = ' '
	}
	return string(blanked), s.pos, true
}

func firstLeaf(t *engine.Tree) engine.Node {
	n := engine.Root
	for !t.IsLeaf(n) {
		n++
	}
	return n
}

// fencedBlockEnd returns where the first fenced block of Markdown ends, or else the end of the text.
func fencedBlockEnd(text string) int {
	fences, at := 0, 0
	for line := range strings.Lines(text) {
		if strings.HasPrefix(strings.TrimSpace(line), "```") {
			fences++
		}
		if fences == 2 {
			break
		}
		at += len(line)
	}
	return at
}
