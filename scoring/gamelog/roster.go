package gamelog

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"boyi/scoring"
)

// A name can be any text, so a stray word may take a seat and two names may share
// one. A seat is beyond doubt if a "roles" line counts it, if a line of play
// names it, or if it is plainly a name, plainly set, among the usual cards.

// readRow takes in a row of the roster, and reports whether it can be one.
func (d *draft) readRow(l *line, text string) bool {
	seats, ok := parseRow(text)
	cardsLeft := d.cast.deal.Total() - len(d.cast.players)
	switch {
	case !ok:
		return false
	case d.closed, cardsLeft == 0 && d.cast.deal.Total() > 0, cardsLeft <= 0 && len(seats) > 0 && d.isHidden(seats[0].name):
		return d.readShownRoles(l, seats)
	case d.tellsMore(text, seats):
		return false
	}
	for _, s := range seats {
		s.name = unmentioned(s.name)
		if isRemark(s.general) {
			s.general = ""
		}
		d.seat(l, s)
	}
	return true
}

// tellsMore reports whether a row has more than names, roles and generals: a death, or a player's words.
// One word alone before its role may be a nickname such as 笑死了.
func (d *draft) tellsMore(text string, seats []seating) bool {
	for _, s := range seats {
		_, tag, _ := cutTag(s.name)
		if !d.isGeneral(s.general) || !d.isGeneral(tag) || s.form == phrase && d.cast.lex(s.name).starts(name) && !d.isSeated(s.name) {
			return true
		}
	}
	t := d.cast.lex(text)
	isNickname := len(seats) == 1 && !t.has(name) && !strings.ContainsAny(text, "([") && len(wordsIn(text)) == 2 && seats[0].form != glued
	for i := 1; i < len(t) && !isNickname; i++ {
		if verb := t[i]; verb.class.isVerb() && (!verb.casual || t[i-1].class == name && t[i+1:].starts(name)) &&
			(verb.class != kills || t[i-1].class != seatNumber && !t[i+1:].starts(role)) { // not "Bill Kill rebel"
			return true
		}
	}
	return false
}

// unmentioned drops the @ that a Chinese chat puts before a name.
func unmentioned(name string) string {
	if bare := strings.TrimPrefix(name, "@"); startsHan(bare) {
		return bare
	}
	return name
}

func (d *draft) isSeated(name string) bool {
	_, ok := d.cast.find(name)
	return ok
}

func (d *draft) isHidden(name string) bool {
	seat, ok := d.cast.find(name)
	return ok && d.cast.players[seat].shown == scoring.Unknown && nameKey(d.cast.players[seat].name) == nameKey(name)
}

// isGeneral reports whether the words beside a player can be a general's name, and say nothing more.
func (d *draft) isGeneral(text string) bool {
	if text == "" {
		return true
	}
	isLetters := !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !isDigit(r) && !strings.ContainsRune(" ·./&'", r) })
	return isLetters && countHan(text) <= 6 && !strings.ContainsAny(text, "杀死被分") && !d.cast.lex(text).bearsOnScores()
}

func (d *draft) seat(l *line, s seating) {
	at := d.add(l, item{kind: seatItem, entry: Entry{Seat: len(d.cast.players)}})
	if len(d.cast.players) == scoring.MaxPlayers {
		d.broken = l.faultIn(s.name, "log.too_many", tooManyPlayers())
	} else if isNew := d.cast.seat(s, at); !isNew {
		d.parts[at].kind, d.parts[at].text = unreadItem, strings.TrimSpace(l.text)
		d.parts[at].fault = l.faultIn(s.name, "log.same_name", nil)
	}
}

// readShownRoles reports whether a row only gives the roles of players who are seated, and takes them in.
func (d *draft) readShownRoles(l *line, seats []seating) bool {
	var shown []Entry
	for _, s := range seats {
		seat, ok := d.cast.find(s.name)
		if !ok || s.role == scoring.Unknown || s.general != "" {
			return false
		}
		shown = append(shown, Entry{Seat: seat, Role: s.role})
	}
	for _, e := range shown {
		d.addEntry(l, part{item: item{entry: e}})
	}
	return true
}

// seatPlayers fills in the game's roster. 老王(曹操) is 老王 playing 曹操, unless
// that leaves two of a name, or the whole is known to be one.
func (d *draft) seatPlayers(g *Account) {
	players := d.cast.players
	g.Names, g.Roster, g.Deal = make([]string, len(players)), make([]scoring.Role, len(players)), d.cast.deal
	for seat, p := range players {
		g.Names[seat], g.Roster[seat] = p.name, p.role
		g.setGeneral(seat, p.general)
		person, general, tagged := cutTag(p.name)
		if !tagged || d.versioned || p.general != "" || person == "" || general == "" {
			continue
		}
		if only, ok := d.cast.find(person); ok && only == seat && !d.known.has(p.name) {
			g.Names[seat] = person
			if !isRemark(general) {
				g.setGeneral(seat, general)
				g.bracketed = append(g.bracketed, seat)
			}
		}
	}
}

// strays returns the seats that may not be one player's: by their look, and else because the cards are unusual with them.
func (d *draft) strays(g *Account) (odd, spare []int) {
	if g.Deal.Total() > 0 || !slices.ContainsFunc(d.cast.players, func(p player) bool { return !p.stored }) {
		return nil, nil
	}
	usual := len(usualDeals(g.Roles)) > 0
	for seat, p := range d.cast.players {
		if p.named || p.shown == scoring.Lord {
			continue
		}
		isSpare := len(usualDeals(slices.Delete(slices.Clone(g.Roles), seat, seat+1))) > 0
		if !d.isPlain(seat, g.Names[seat]) || (p.loose || !p.listed && d.standsOut(seat)) && (isSpare || !usual) {
			odd = append(odd, seat)
		} else if !usual && (isSpare || p.listed) {
			spare = slices.Insert(spare, 0, seat)
		}
	}
	return odd, spare
}

// isPlain reports whether a seat's name can only be that of one player. A short
// word is; a longer text only in a roster that has a line for each player.
func (d *draft) isPlain(seat int, called string) bool {
	p, words := d.cast.players[seat], strings.Fields(called)
	for i, other := range d.cast.players {
		if i != seat && (slices.Contains(words, other.name) || countHan(other.name) > 1 && strings.Contains(called, other.name)) {
			return false
		}
	}
	t := new(lexer).lex(called)
	_, unit, isCount := cutNumber(strings.Replace(called, "两", "二", 1))
	switch {
	case t.bearsOnScores(), len(t) > 2 && t[1:len(t)-1].has(kills), t.has(occasion), isRemark(called), isCount && isOneOf(unit, "人", "个", "个人", "名", "位", "players"):
		return false
	case joined.MatchString(called):
		return false
	case len(words) == 1 && countHan(called) <= 3 || strings.HasSuffix(called, ")"):
		return true
	}
	repeats := scoring.Counts{}
	for _, other := range d.cast.players {
		if !other.listed {
			repeats[other.role]++
		}
	}
	return !p.listed && p.form < leading && !d.standsOut(seat) && slices.Max(repeats[:]) > 1 ||
		p.listed && !p.loose && countHan(called) == 0 && !slices.ContainsFunc(words, isLowerCase)
}

// joined matches two names with a mark between them, or a count such as x2.
var joined = regexp.MustCompile(`\pL[/|&+:]+ ?\pL|(^| |\p{Han})[x×*]\d+$|\?`)

// standsOut reports whether a seat is written as no other line is, so that it may be a title or a line of play.
func (d *draft) standsOut(seat int) bool {
	p, others := d.cast.players[seat], 0
	for _, other := range d.cast.players {
		if d.parts[other.item].line == d.parts[p.item].line {
			continue
		} else if other.form == p.form {
			return false
		}
		others++
	}
	return others > 1
}

// usualDeals returns the sets of cards for this many players that fit the roles.
func usualDeals(roles []scoring.Role) []scoring.Counts {
	return slices.DeleteFunc(scoring.Deals(len(roles)), func(deal scoring.Counts) bool {
		_, fits := deal.Hidden(roles)
		return !fits
	})
}
