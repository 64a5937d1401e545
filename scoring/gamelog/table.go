package gamelog

import (
	"slices"
	"strconv"
	"strings"

	"boyi/engine/source"
	"boyi/scoring"
)

// maxParts bounds what one game may say, and so its memory.
const maxParts = 30 * scoring.MaxPlayers

// A draft collects a game of a table log. What its lines mean is settled only
// at the end, since a later one may show that they come from a game client.
type draft struct {
	cast  cast
	known Players
	rules string
	parts []part

	versioned   bool // the log has a "format" line
	namesRules  bool // they are not the default
	number      int  // that the heading gives
	headed      bool // by any heading
	byRounds    bool // which is "Round 2"
	round       int
	dateline    string // the last above the roster
	sameRoster  *line  // that asks for the last game's
	closed      bool   // the roster is complete
	inherited   bool
	client      bool
	isSheet     bool
	ruling      scoring.Ruling
	adjustments []scoring.Adjustment
	broken      *source.Error // a fault that ends the reading
}

// A part is an item, and what settling it needs.
type part struct {
	item
	at       line
	fault    *source.Error // why it is in doubt
	stamp    stamp
	casual   bool // its verb may be a card's name
	byClient bool
	isTitle  bool // it stands above the first game, and so may be one
}

// add notes an item, and returns its index.
func (d *draft) add(l *line, it item) int {
	if len(d.parts) == maxParts {
		d.broken = l.fault(0, "log.too_many_lines", source.Args{"limit": strconv.Itoa(maxParts)})
	}
	it.line = l.number
	d.parts = append(d.parts, part{item: it, at: *l})
	return len(d.parts) - 1
}

// addUnread notes some text that has no reading. The fault may be nil, to be found if it is needed.
func (d *draft) addUnread(l *line, text string, fault *source.Error) *part {
	p := &d.parts[d.add(l, item{kind: unreadItem, text: text})]
	p.fault = fault
	return p
}

// addEntry notes p's entry, and follows the game so that later lines can speak of "the Rebel".
func (d *draft) addEntry(l *line, p part) {
	for _, e := range p.entry.parts() {
		added := &d.parts[d.add(l, item{kind: entryItem, entry: e})]
		added.stamp, added.casual, added.byClient = p.stamp, p.casual, p.byClient
		who := &d.cast.players[e.Seat]
		if who.shown == scoring.Unknown {
			who.shown = e.Role
		}
		if _, isKill := e.Kill(); isKill {
			who.dead = e.Dies
		}
	}
	d.closed = true
}

// begun reports whether a heading would now begin another game.
func (d *draft) begun() bool {
	return len(d.cast.players) > 0 || d.sameRoster != nil ||
		slices.ContainsFunc(d.parts, func(p part) bool { return p.kind == unreadItem && !p.isTitle })
}

// read takes in a piece of a line. It reports false, and takes nothing, if that begins the next game.
//
// A name can be almost any text, so the readings are tried from the least free
// to the most.
func (r *Reader) read(l *line, text string) (taken bool) {
	d := &r.draft
	if d.sameRoster != nil && len(d.cast.players) == 0 {
		r.inheritRoster(text)
	}
	r.linkAliases()
	if len(d.cast.players) > 0 && d.readClientLine(l, text) {
		return true
	}
	clauses, at, isPlay := d.cast.parse(text)
	if isPlay && len(clauses) > 0 && !d.mayBeSeat(clauses[0]) {
		d.addClauses(l, clauses, at)
		return true
	}
	if number, rest, ok := cutHeading(text); ok {
		return r.readHeading(l, number, strings.TrimSuffix(text, rest), rest)
	}
	if round, ok := parseRound(text); ok {
		return d.readRound(l, round, text)
	}
	if r.readDirective(l, text) {
		return true
	}
	unlabelled, isLabelled := cutLabel(text)
	switch {
	case isPlay && len(clauses) == 0, isDetail(text) && !d.cast.lex(text).bearsOnScores():
		r.noteDate(text)
	case isLabelled:
		return unlabelled == "" || r.read(l, unlabelled)
	case r.beginsRoster(l, text):
		return false
	case isPlay && (d.closed || clauses[0].verb.class == is && clauses[0].subjects[0].class == name):
		d.addClauses(l, clauses, at)
	case d.readDeal(l, text), d.readRow(l, text):
	case isPlay:
		d.addClauses(l, clauses, at)
	default:
		d.addUnread(l, text, nil).isTitle = r.games == 0 && !d.headed && len(d.cast.players) == 0
	}
	return true
}

// mayBeSeat reports whether a clause tells nothing new of a player, and so may be a line of this roster or the next.
func (d *draft) mayBeSeat(c clause) bool {
	if c.verb.class == kills {
		return !d.closed && c.verb.casual && c.subjects[0].seat == byRole && c.killer.class == name && strings.ContainsAny(c.text, " >→") // "Ann -> lord"
	}
	return c.verb.class == is && (c.subjects[0].seat < 0 || d.cast.players[c.subjects[0].seat].shown != scoring.Unknown)
}

func (d *draft) addClauses(l *line, clauses []clause, at stamp) {
	for _, c := range clauses {
		switch c.verb.class {
		case sameRoster:
			if d.closed {
				d.addUnread(l, c.text, nil)
			}
			d.sameRoster = new(*l)
		case wins:
			d.add(l, item{kind: resultItem, text: c.text, entry: Entry{Role: scoring.Role(c.verb.value)}})
		case ruling:
			d.ruling = scoring.Ruling(c.verb.value)
			d.add(l, item{kind: rulingItem})
		default:
			d.addSentence(l, c, at)
		}
		d.closed = d.closed || len(d.cast.players) > 0
	}
}

// addSentence adds an entry for each of its subjects.
func (d *draft) addSentence(l *line, c clause, at stamp) {
	var everyone [][]int
	for _, who := range append([]person{c.killer}, c.subjects...) {
		seats := d.cast.seatsOf(who, c.verb.class == surrenders)
		if seats == nil {
			d.addUnread(l, c.text, l.faultIn(who.word, "log.which_player", nil))
			return
		}
		everyone = append(everyone, seats)
	}
	killer := everyone[0][0]
	if c.killer.role != scoring.Unknown && c.killer.seat != byRole && c.killer.role != d.cast.players[killer].shown {
		d.addEntry(l, part{item: item{entry: Entry{Seat: killer, Role: c.killer.role}}})
	}
	for i, who := range c.subjects {
		if who.seat == byRole && c.verb.class != is {
			who.role = scoring.Unknown
		}
		for _, seat := range everyone[i+1] {
			e := EntryOf(scoring.Kill{Killer: killer, Victim: seat, Kind: kindsOf[c.verb.class]}, who.role)
			if c.verb.class == is {
				e = Entry{Seat: seat, Role: who.role}
			}
			d.addEntry(l, part{item: item{entry: e}, stamp: at, casual: c.verb.casual})
		}
	}
}

var kindsOf = map[class]scoring.Fate{surrenders: scoring.Surrender, revives: scoring.Revival}

// readHeading takes in a heading and what follows it, unless it ends the game in hand.
func (r *Reader) readHeading(l *line, number int, heading, rest string) (taken bool) {
	d := &r.draft
	if r.games == 0 && !d.headed && !d.closed && len(d.cast.players) == 1 { // "Night of the Spy" took a seat
		title := &d.parts[d.cast.players[0].item]
		title.kind, title.text, title.isTitle = unreadItem, strings.TrimSpace(title.at.text), true
		d.cast.clear()
	}
	clauses, _, _ := d.cast.parse(rest)
	isVerdict := number > 0 && len(clauses) == 1 && (clauses[0].verb.class == ruling || clauses[0].verb.class == wins)
	switch current := max(d.number, 1); {
	case !d.begun():
		d.parts = slices.DeleteFunc(d.parts, func(p part) bool { return d.headed && (p.kind == rulingItem || p.kind == resultItem) })
		if d.headed { // the last heading had no game
			d.ruling = scoring.Valid
		}
		d.number, d.headed = number, true
		d.add(l, item{kind: headingItem, text: strings.Trim(heading, ornaments)})
	case isVerdict && number == current && !r.rosterFollows(): // "game 3 void", written under game 3
	case isVerdict && number < current && !r.rosterFollows():
		d.addUnread(l, heading+rest, l.faulty("log.distant_ruling", nil))
		return true
	default:
		return false
	}
	return strings.Trim(rest, ornaments) == "" || r.readSetting(l, rest) || r.read(l, rest)
}

// readRound takes "Round 2" for a heading if one began this game too, or if no game is under way.
func (d *draft) readRound(l *line, round int, text string) (taken bool) {
	switch {
	case !d.begun():
		d.headed, d.byRounds = true, true
		d.add(l, item{kind: headingItem, text: text})
	case d.client:
	case d.byRounds || d.isOver():
		return false
	case round < d.round:
		d.addUnread(l, text, l.faulty("log.out_of_order", nil))
	}
	d.round = round
	return true
}

// isOver reports whether the Lord is dead, or all who could be his enemies are.
func (d *draft) isOver() bool {
	var living scoring.Counts
	roles := d.cast.roles()
	deduce(roles, d.cast.deal)
	for seat, p := range d.cast.players {
		if !p.dead {
			living[roles[seat]]++
		}
	}
	return d.closed && (living[scoring.Lord] == 0 || living.Total() == 1+living[scoring.Loyalist])
}

func (d *draft) readDeal(l *line, text string) bool {
	deal, ok := parseDeal(text)
	if ok && d.cast.deal.Total() == 0 {
		d.cast.deal = deal
		d.add(l, item{kind: dealItem})
		return true
	}
	return false
}

// readDirective reports whether a line is an alias or an adjustment, and takes it in.
func (r *Reader) readDirective(l *line, text string) bool {
	d := &r.draft
	if alias, ok := parseAlias(text); ok {
		if !r.aliased[alias] {
			r.aliased[alias], r.aliases = true, append(r.aliases, alias)
		}
		r.known.add(alias.Other)
		r.known.add(alias.Name)
		d.cast.link(alias)
		d.add(l, item{kind: aliasItem, text: text})
		return true
	}
	a, ok := parseAdjustment(text)
	switch {
	case !ok:
	case !d.versioned && d.cast.lex(a.Reason).has(name) && !d.cast.lex(a.Reason).tellsOfDeath(): // it may fine another too
		d.addUnread(l, text, nil)
	case max(a.Points, -a.Points) > maxPoints:
		d.addUnread(l, text, l.faulty("log.adjust_range", source.Args{"limit": strconv.Itoa(maxPoints)}))
	default:
		d.add(l, item{kind: adjustmentItem, entry: Entry{Seat: len(d.adjustments)}})
		d.adjustments = append(d.adjustments, a)
	}
	return ok
}
