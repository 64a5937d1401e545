package notation

import (
	"slices"
	"strings"

	"boyi/engine"
	"boyi/engine/source"
)

// A title is a line above the tree.
type title struct {
	at        int
	bullet    bool
	holdsData bool     // it has a value, an arrow or a list
	couldBe   Notation // the notation of which it could be a line, if any
}

// titleHere describes the line that starts here, should it be left above the tree.
func (s scanner) titleHere(line string, bullet bool) title {
	line = strings.TrimSpace(strings.Map(source.Fold, line))
	t := title{at: s.pos, bullet: bullet, holdsData: holdsData(line)}
	switch {
	case beginsAdjacency(s, Options{}) && !strings.HasSuffix(line, ":"):
		t.couldBe = Adjacency
	case len(line) == 1:
		t.couldBe = Outline
	case s.isPairLine():
		t.couldBe = Edges
	}
	return t
}

// holdsData reports whether a line has what no title would: an arrow, a value, a list, or only names.
func holdsData(line string) bool {
	if strings.HasPrefix(line, "%") { // a comment of LaTeX or Mermaid
		return false
	}
	_, assigned, _ := strings.Cut(line, "=")
	isTruth := slices.Contains([]string{"true", "false"}, strings.ToLower(strings.Trim(assigned, " ;")))
	if hasArrow(line) || strings.ContainsAny(assigned, "0123456789") || isTruth || isNamesAlone(line) {
		return true
	}
	open := strings.IndexAny(line, "([{")
	if open < 0 {
		return isNumber(strings.TrimRight(line, ",;")) && !isSymbol(line)
	}
	aside := line[open:]
	isProse := aside[0] == '(' && strings.Count(aside, "(") == 1 && !holdsValue(aside) // as in "(left, top)"
	return holdsList(aside) && !isProse || scanner{text: aside[1:]}.isMostlyNumbers()
}

// isNamesAlone reports whether a line has several words, and each is a number or as short as a node's name.
func isNamesAlone(line string) bool {
	words := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" \t,:()", r) })
	isWord := func(word string) bool {
		return len(word) > longestName && !isNumber(word) && kindNamed(word) == engine.Alternate
	}
	return len(words) > 1 && !slices.ContainsFunc(words, isWord)
}

// longestName tells the name of a node, such as n1, from a word.
const longestName = 2

// checkAbove doubts the lines above the tree that may be more than its title.
func (p *parser) checkAbove() {
	for _, l := range p.frame.above {
		text := strings.TrimSpace(firstLine(p.text[l.at:]))
		if l.holdsData || l.couldBe == p.notation || l.bullet && p.frame.bullet {
			p.doubtUnread(l.at, l.at+len(text))
		}
	}
}
