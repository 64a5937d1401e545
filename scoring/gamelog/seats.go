package gamelog

import (
	"strings"

	"boyi/scoring"
)

// readSeats reports whether a line is a row of the roster, or one that turns up a
// role after it, and takes it in. The sentence is its loose reading, or zero.
func (r *Reader) readSeats(l *line, text string, s sentence) bool {
	d, row := &r.draft, parseRow(text)
	switch {
	case !row.ok:
		return false
	case d.closed:
		return d.readShownRole(l, row)
	case row.hasGeneral() && !d.cast.lex(text).has(role): // it is a part of a name, as in "Dark Lord draws"
		return false
	case len(d.seats) >= d.cast.deal.Total() && d.tellsOfPlay(text, row, s): // and no counts say that a player is still to come
		return false
	case len(row.seats) == 0: // "Spy: none"
		d.bottom = l.number
		d.notes.setAside(l)
	}
	for _, seat := range row.seats {
		if d.broken == nil {
			r.seat(l, seat)
		}
	}
	return true
}

// readShownRole reports whether a row gives the role of a player who had none, and takes it in.
func (d *draft) readShownRole(l *line, row rosterRow) bool {
	if len(row.seats) != 1 || row.seats[0].role == scoring.Unknown || row.seats[0].form == withGeneral {
		return false
	}
	seat, known := d.cast.find(row.seats[0].name)
	if !known || d.seats[seat].role != scoring.Unknown {
		return false
	}
	d.add(l, sentence{verb: meaning{class: is, voice: casual}, subjects: []person{{seat: seat, role: row.seats[0].role}}})
	return true
}

// tellsOfPlay reports whether a row is rather a line of play, if a faulty one. A
// row that is only odd takes its seat, and is left to doubtRoster.
func (d *draft) tellsOfPlay(text string, row rosterRow, s sentence) bool {
	if len(d.seats) == 0 || len(row.seats) == 0 {
		return false
	}
	seat := row.seats[len(row.seats)-1]
	unusual := seat.form != d.seats[0].form
	if s.verb.class != other { // it is a loose sentence too
		return s.verb.class != is || unusual // among its like, "2号是内奸" seats 2号
	}
	if seat.form == phrase {
		return unusual // "Bp was a rebel"
	}
	_, t := d.words(text)
	return d.isAboutSeated(t) || len(row.seats) == 1 && seat.role > scoring.Lord && t.linksTwoPlayers() ||
		t.tellsOfDeath() && d.isFaultyDeath(t, row, unusual)
}

// isAboutSeated reports whether a row begins with a player who has a seat, and
// goes on as no longer name would: "Bo is not rebel", "张角死？". Once the counts
// have no card left, any way of going on will do.
func (d *draft) isAboutSeated(t tokens) bool {
	if !t.starts(name) {
		return false
	}
	rest := t[1:].skip(hedge, leadIn)
	return d.hasDeal() || rest.starts(is) || rest.starts(dies) && rest[1:].starts(role) || t.tellsOfDeath()
}

// isFaultyDeath tells a row with a verb of death in it from a nickname such as 笑死了.
func (d *draft) isFaultyDeath(t tokens, row rosterRow, unusual bool) bool {
	last := row.seats[len(row.seats)-1].name
	switch {
	case t.starts(kills): // "Kill Bill" has no killer
		return false
	case d.parser.unclear != "": // "Rebel dies"
		return true
	case t.has(name) && unusual: // "然后关雨杀死张角（反贼）"
		return true
	case len(row.seats) > 1 && lexicon.lookUp(last).class.isVerb(): // "反贼 张脚 阵亡"
		return true
	}
	t = d.cast.lex(last)
	stranger, _ := d.findStranger(last, t)
	return stranger != "" && (t.has(name) || unusual || strings.Contains(last, " ")) // "关雨 杀死 张脚 反贼"
}

// linksTwoPlayers reports whether two names have words between them, which may be a verb
// that is not known: "Cy kils Bo (rebel)".
func (t tokens) linksTwoPlayers() bool {
	for i, word := range t {
		if word.class == name && !t[i+1:].starts(name) && t[i+1:].skip(other, card, leadIn, done).starts(name) {
			return true
		}
	}
	return false
}

func (r *Reader) seat(l *line, s seating) {
	d := &r.draft
	d.bottom = l.number
	if s.form == phrase { // 甲的身份是主公
		d.chatter.listen(l.text)
	}
	_, tag, _ := cutTag(s.name)
	switch {
	case len(d.seats) == scoring.MaxPlayers:
		d.broken = l.faultIn(s.name, "log.too_many", tooManyPlayers())
		return
	case isFate(tag) || isFate(s.general):
		d.broken = l.faulty("log.fate_in_roster", nil)
		return
	}
	isNew := d.cast.seat(s)
	if !isNew {
		d.broken = l.faultIn(s.name, "log.same_name", nil)
		return
	}
	d.seats = append(d.seats, seatLine{s, *l})
}

// linkAliases lets the lines to come use the aliases of those who have taken seats since it was last called.
func (r *Reader) linkAliases() {
	d := &r.draft
	if d.linked == len(d.seats) {
		return
	}
	d.linked = len(d.seats)
	for _, alias := range r.aliases {
		d.cast.link(alias)
	}
}

// link lets either name of an alias stand for the player who has the other.
func (c *cast) link(a Alias) {
	if seat, ok := c.find(a.Name); ok {
		c.alsoCall(seat, a.Other)
	} else if seat, ok := c.find(a.Other); ok {
		c.alsoCall(seat, a.Name)
	}
}

// A roster is the seats of a game and its counts, for a later game that has the same.
type roster struct {
	seats []seatLine
	deal  scoring.Counts
}

// rememberRoster keeps the roster of the game that has just been read, if it has its own.
func (r *Reader) rememberRoster() {
	if d := &r.draft; len(d.seats) > 0 && !d.heading.inherited {
		r.previous, d.seats = roster{d.seats, d.cast.deal}, r.previous.seats
		r.recall = nil
	}
}

// continuesPrevious reports whether a line under a heading that says "同上" is about
// the last game's players, and does not begin a roster after all.
func (r *Reader) continuesPrevious(text string) bool {
	if r.recall != nil {
		r.previous, r.recall = r.recall(), nil
	}
	var earlier cast
	for _, s := range r.previous.seats {
		earlier.seat(s.seating)
	}
	for _, alias := range r.aliases {
		earlier.link(alias)
	}
	p := parser{cast: &earlier, enumerates: true}
	s, isSentence := p.parse(text)
	if parseRow(text).ok {
		return isSentence && (s.verb.class != is || s.subjects[0].role != scoring.Lord)
	}
	_, isAlias := parseAlias(text)
	return isSentence || !isAlias && earlier.lex(text).has(name) && !isHeading(text)
}

func (r *Reader) inheritRoster() {
	d := &r.draft
	for _, s := range r.previous.seats {
		r.seat(&d.heading.line, s.seating)
	}
	if d.dealLine.number == 0 {
		d.cast.deal = r.previous.deal
	}
	d.heading.inherited, d.closed = true, true
}
