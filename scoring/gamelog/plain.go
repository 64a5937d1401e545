package gamelog

import (
	"slices"
	"strings"

	"boyi/scoring"
)

// readPlain reports whether a line is one of the three that boyi writes most,
// "Ann lord", "Ann kills Bo" and "Bo is rebel", and takes it in. The grammar reads
// them alike; this halves the time that a long log takes to open.
func (r *Reader) readPlain(l *line, text string) bool {
	d := &r.draft
	first, rest, _ := strings.Cut(text, " ")
	verb, last, _ := strings.Cut(rest, " ")
	subject := d.cast.exactly(first)
	switch {
	case subject < 0:
		role, isRole := rolesByWord[rest]
		if d.closed || !isRole || !d.cast.isOnlyAName(first) {
			return false
		}
		r.seat(l, seating{name: first, role: role})
	case verb == phrasings[English].kills || verb == phrasings[Chinese].kills:
		victim := d.cast.exactly(last)
		if victim < 0 {
			return false
		}
		d.addEvent(event{Entry: Entry{Seat: victim, Dies: true, Killer: subject}, line: *l})
	case verb == phrasings[English].is || verb == phrasings[Chinese].is:
		role := rolesByWord[last]
		if role == scoring.Unknown {
			return false
		}
		d.addEvent(event{Entry: Entry{Seat: subject, Role: role}, voice: casual, line: *l})
	default:
		return false
	}
	return true
}

// exactly returns the seat of the player whose name is spelt just so, or -1.
func (c *cast) exactly(word string) int {
	return slices.IndexFunc(c.players, func(p player) bool { return p.name == word })
}

// isOnlyAName reports whether a word is all letters, and holds no number, player or word of a sentence.
func (c *cast) isOnlyAName(word string) bool {
	if strings.ContainsFunc(word, func(r rune) bool { return !isLatin(r) && !isHan(r) || r == '第' || r == '号' }) {
		return false
	}
	t := c.lex(word)
	return len(t) == 1 && t[0].class == other && !c.beginsWithName(word)
}
