package gamelog

import (
	"slices"
	"strings"

	"boyi/scoring"
)

// Recognize reports whether text is meant as a log, even a faulty one, rather
// than as something else such as a tree. It reads only the beginning.
func Recognize(text string) bool {
	const enough = 64 << 10
	var c clues
	for in := textReader(text).in; in.consumed < enough && in.next(); {
		if text := strings.TrimSpace(in.text); text != "" {
			isLog, sure := c.read(&in.line, text)
			if sure {
				return isLog
			}
		}
	}
	return c.rosterStandsAlone()
}

// clues are what the lines so far suggest.
type clues struct {
	cast           cast
	rows           []line   // of each seat
	lines, indent  int      // how many, and the first one's indentation
	numbers, roles int      // words of each kind in a row, as the judge format begins
	labels         []string // the words of lines that could list a node's children
	speaksOfRoles  bool     // in prose, or of kingdoms
	headed         bool
}

func (c *clues) read(l *line, text string) (isLog, sure bool) {
	indent := skipSpaces(l.text, 0)
	c.lines++
	if c.lines == 1 {
		c.indent = indent
	}
	_, isFormat := parseFormat(text)
	switch {
	case isFormat, c.beginsJudge(text, indent), c.lines < 5 && parseHeader(l) != nil:
		return true, true
	case nests(text):
		return c.rosterStandsAlone(), true
	case containsAny(text, "伤害来源", "凶手是", "the killer was", "died without a killer", "的身份是"):
		return true, true
	}
	_, _, isHeading := cutHeading(text)
	_, isRules := parseRules(text)
	_, isDeal := parseDeal(text)
	_, isAlias := parseAlias(text)
	c.headed = c.headed || isHeading || isRules || isDeal || isAlias
	clauses, _, _ := c.cast.parse(text)
	t := c.cast.lex(text)
	isProse := indent == c.indent && (isHeading || !strings.ContainsAny(text, ":>[="))
	c.speaksOfRoles = c.speaksOfRoles || isProse && (t.hasRole() && len(t) > 1 || slices.ContainsFunc(strings.Fields(text), isKingdom))
	if len(c.rows) > 1 && clauses != nil && clauses[0].verb.class == kills || t.has(name) && (clauses != nil && clauses[0].verb.class != is || t.tellsOfDeath()) || c.speaksOfRoles && isProse && t.tellsOfDeath() && len(t) > 2 {
		return !c.listed(), true
	}
	text, _ = cutLabel(text)
	if seats, ok := parseRow(text); ok && !slices.ContainsFunc(seats, couldBeNode) {
		for _, seat := range seats {
			if isNew := len(c.rows) < scoring.MaxPlayers && c.cast.seat(seat, 0); isNew {
				c.rows = append(c.rows, *l)
			}
		}
	} else if strings.ContainsAny(text, ":>") {
		c.labels = append(c.labels, strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" ,:[]>", r) })...)
	}
	return false, false
}

func couldBeNode(s seating) bool { return isRoleWord(s.name) || strings.ContainsAny(s.name, ":>") }

// nests reports whether a line opens a bracket inside another or leaves one open, as trees do.
func nests(text string) bool {
	depth := 0
	for _, r := range text {
		switch r {
		case '(', '[':
			depth++
			if depth > 1 {
				return true
			}
		case ')', ']':
			depth = max(depth-1, 0)
		}
	}
	return depth > 0 && !strings.HasSuffix(text, ":(")
}

// beginsJudge reports whether two or three numbers have been followed by two roles.
func (c *clues) beginsJudge(text string, indent int) bool {
	words := strings.FieldsFunc(text, isSeparator)
	if len(words) == 1 && indent > c.indent || len(words) > 1 && strings.HasPrefix(text[len(words[0]):], ":") && c.numbers == 0 {
		c.numbers, c.roles = 0, 0 // a line of an outline, or of an adjacency list
		return false
	}
	for _, word := range words {
		if _, isNumber := parseNumber(word); isNumber && c.roles == 0 {
			c.numbers++
		} else if role, _ := parseRole(word); role != scoring.Unknown && c.numbers >= 2 {
			c.roles++
		} else if c.numbers < 2 || strings.ContainsAny(word, "([=") {
			c.numbers, c.roles = 0, 0
		}
		if c.roles == 2 || c.roles == 1 && strings.EqualFold(word, "ZG") {
			return true
		}
	}
	return false
}

// listed reports whether the first player is some node's child in an adjacency list.
func (c *clues) listed() bool {
	return !c.headed && len(c.rows) > 0 && slices.Contains(c.labels, c.cast.players[0].name) && strings.ContainsAny(c.rows[0].text, ":=")
}

// rosterStandsAlone reports whether there is a roster that is not the indented part of an outline.
func (c *clues) rosterStandsAlone() bool {
	level := 0
	for i, row := range c.rows {
		if i > 0 && row.number == c.rows[i-1].number {
			continue // they may be one node's children
		}
		if c.headed || skipSpaces(row.text, 0) <= c.indent && !strings.HasPrefix(row.text, "- ") {
			level++
		}
	}
	return (level >= 2 || level == 1 && c.headed) && !c.listed()
}
