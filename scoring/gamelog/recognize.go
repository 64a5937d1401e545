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
	seats          []seatLine
	lines, indent  int      // how many, and the first one's indentation
	numbers, roles int      // words of each kind in a row, as the judge format begins
	labels         []string // the words of lines that could list a node's children
	kingdoms       int      // lines that would be 国战
	headed         bool
}

func (c *clues) read(l *line, text string) (isLog, sure bool) {
	indent := len(l.text) - len(strings.TrimLeft(l.text, " "))
	c.lines++
	if c.lines == 1 {
		c.indent = indent
	}
	setting, _ := parseSetting(text)
	switch {
	case setting == "format" && !strings.ContainsAny(text, "([,"), c.beginsJudge(text, indent):
		return true, true
	case nests(text):
		return c.rosterStandsAlone(), true
	case isClientLine(text):
		return true, true
	case indent == c.indent && isNationalWar(text):
		c.kingdoms++
	}
	c.headed = c.headed || setting != "" || isHeading(text)
	p := parser{cast: &c.cast}
	s, ok := p.parse(text)
	t := c.cast.lex(text)
	if t.has(name) && (ok && s.verb.class != is || t.tellsOfDeath()) || c.kingdoms > 0 && t.tellsOfDeath() {
		return !c.listed(), true
	}
	if row := parseRow(text); row.ok && !slices.ContainsFunc(row.seats, couldBeNode) {
		for _, seat := range row.seats {
			isNew := c.cast.seat(seat)
			if isNew {
				c.seats = append(c.seats, seatLine{seat, *l})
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
	return !c.headed && len(c.seats) > 0 && slices.Contains(c.labels, c.seats[0].name) &&
		strings.ContainsAny(c.seats[0].line.text, ":=")
}

// rosterStandsAlone reports whether there is a roster that is not the indented part of an outline.
func (c *clues) rosterStandsAlone() bool {
	level := 0
	for i, s := range c.seats {
		if i > 0 && s.line.number == c.seats[i-1].line.number {
			continue // they may be one node's children
		}
		if c.headed || len(s.line.text)-len(strings.TrimLeft(s.line.text, " ")) <= c.indent && !strings.HasPrefix(s.line.text, "- ") {
			level++
		}
	}
	return (level >= 2 || level == 1 && c.headed) && !c.listed()
}
