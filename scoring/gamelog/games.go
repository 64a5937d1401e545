package gamelog

import (
	"slices"
	"strconv"
	"strings"

	"boyi/engine/source"
	"boyi/scoring"
)

// This file finds where the games of a table log begin and end, and what carries over between them.

// maxGames bounds the memory that a table log takes.
const maxGames = 100_000

// readTableGame returns the next game as its own lines give it, or nil if there is none.
func (r *Reader) readTableGame() (*Account, error) {
	d := &r.draft
	d.cast.clear()
	*d = draft{cast: d.cast, parts: d.parts[:0], versioned: d.versioned, known: r.known, rules: r.rulesInForce(), namesRules: r.rules != "", dateline: r.dateline}
	r.linked = 0
	for d.broken == nil && r.peek(0) != nil {
		l := r.ahead[0]
		if taken := r.readLine(&l); !taken {
			break
		}
		r.ahead = slices.Delete(r.ahead, 0, 1)
	}
	if d.sameRoster != nil && len(d.cast.players) == 0 {
		r.inheritRoster("")
	}
	if r.sheet != nil {
		r.linkAliases()
		r.sheet.finish(d)
	}
	r.doubtLateRules()
	g := d.settle()
	switch {
	case d.broken != nil:
		return nil, d.broken
	case len(r.ahead) == 0 && r.in.failure() != nil:
		return nil, r.in.failure()
	case g == nil && len(r.ahead) == 0:
		return nil, r.in.err
	case g == nil:
		return r.readTableGame()
	case r.games == maxGames:
		return nil, d.parts[0].at.fault(0, "log.too_many_games", source.Args{"limit": strconv.Itoa(maxGames)})
	}
	r.games++
	r.doubtRepeat(g)
	r.previous, r.previousDeal = append(r.previous[:0], d.cast.players...), d.cast.deal
	if !d.namesRules {
		r.unnamed = append(r.unnamed, g.Rules)
	}
	for _, name := range g.Names {
		if !slices.ContainsFunc(g.Doubts, func(d Doubt) bool { return d.Name == name || d.About == AboutRoster }) {
			r.known.add(name)
		}
	}
	return g, nil
}

func (r *Reader) readLine(l *line) (taken bool) {
	text := strings.Trim(l.text, " ")
	switch {
	case r.sheet != nil:
		return r.sheet.read(&r.draft, l)
	case r.draft.versioned && r.readStored(l, text), r.readSetting(l, text), isRule(text):
		return true
	}
	return r.read(l, text)
}

// peek returns a piece of a line that has not been read yet, or nil past the end.
func (r *Reader) peek(n int) *line {
	for len(r.ahead) <= n && r.in.next() {
		r.queueLine()
	}
	if n >= len(r.ahead) {
		return nil
	}
	return &r.ahead[n]
}

// queueLine puts the current line among those ahead. A Chinese full stop or semicolon parts it as a line break would.
func (r *Reader) queueLine() {
	l := r.in.line
	switch {
	case r.in.unfinished && !r.in.inComment:
		r.in.stop(l.fault(0, "log.long_line", source.Args{"limit": strconv.Itoa(maxLine)}))
	case strings.Trim(l.text, " ") == "":
	case r.sheet != nil || !strings.ContainsAny(l.raw, "、。；") || isFileLine(l.text):
		r.ahead = append(r.ahead, l)
	default:
		r.ahead = append(r.ahead, l.pieces()...)
	}
}

func isFileLine(text string) bool {
	_, isKinship := parseKinship(strings.TrimSpace(text))
	return isKinship || isRulesFile(strings.TrimSpace(text))
}

// readSetting reports whether a line holds for the log from here on, and acts on it.
func (r *Reader) readSetting(l *line, text string) bool {
	d := &r.draft
	format, isFormat := parseFormat(text)
	rules, isRules := parseRules(text)
	kinship, isKinship := parseKinship(text)
	switch {
	case isFormat:
		d.broken, d.versioned = checkVersion(l, format), true
		if r.games == 0 && !d.begun() {
			r.formatLine = l.number
		}
	case isKinship:
		kinship.File = l.spelling(kinship.File)
		r.kinships = append(r.kinships, kinship)
	case !isRules:
		return false
	case isRulesFile(rules):
		r.rules = l.spelling(rules)
	case builtInRules(rules) != "":
		r.rules = rules
	default:
		d.broken = l.faultIn(rules, "log.not_rules", nil)
	}
	if isRules {
		d.add(l, item{kind: rulesItem, text: "rules " + r.rules})
	}
	if !d.closed {
		d.rules, d.namesRules = r.rulesInForce(), r.rules != ""
	}
	return true
}

// rulesInForce are hdoj where they were the default when boyi wrote the log.
func (r *Reader) rulesInForce() string {
	switch {
	case r.rules != "":
		return r.rules
	case r.judge || r.draft.versioned:
		return scoring.HDOJ().Name
	}
	return scoring.Official().Name
}

// doubtLateRules asks about rules under the last game, which are meant for no other.
func (r *Reader) doubtLateRules() {
	d := &r.draft
	if len(r.ahead) > 0 || d.versioned || d.rules == r.rulesInForce() {
		return
	}
	for i, p := range slices.Backward(d.parts) {
		if p.kind == rulesItem {
			d.parts[i].fault = p.at.faulty("log.late_rules", nil)
			return
		}
	}
}

// rosterAhead returns the seats in the rows that follow, from the line at an index among those ahead.
func (r *Reader) rosterAhead(from int) (seats []seating, lastLine int) {
	for n := from; r.peek(n) != nil && n < scoring.MaxPlayers; n++ {
		text := strings.Trim(r.ahead[n].text, " ")
		_, isDeal := parseDeal(text)
		text, _ = cutLabel(text)
		row, isRow := parseRow(text)
		if !isRow && !isDeal && !isRule(text) || isNote(text) || r.draft.cast.lex(text).tellsOfDeath() {
			break
		}
		seats, lastLine = append(seats, row...), r.ahead[n].number
	}
	return seats, lastLine
}

func isRoster(seats []seating) bool {
	return len(seats) > 1 && slices.ContainsFunc(seats, func(s seating) bool { return s.role == scoring.Lord })
}

func (r *Reader) rosterFollows() bool {
	seats, _ := r.rosterAhead(1)
	return isRoster(seats)
}

// beginsRoster reports whether a line under a game's play begins the roster of
// another. One that only fills in this game's hidden roles does not.
func (r *Reader) beginsRoster(l *line, text string) bool {
	d := &r.draft
	isUnderPlay := d.closed || len(d.cast.players) > 1 && d.parts[len(d.parts)-1].kind == unreadItem && slices.Contains(d.cast.roles(), scoring.Lord)
	if !isUnderPlay || l.number <= r.lookedUntil {
		return false
	}
	_, isDeal := parseDeal(text)
	if _, isRow := parseRow(text); !isRow && !isDeal {
		return false
	}
	seats, lastLine := r.rosterAhead(0)
	fillsIn := slices.Contains(d.cast.roles(), scoring.Unknown) && !slices.ContainsFunc(seats, func(s seating) bool {
		seat, ok := d.cast.find(s.name)
		return !ok || s.role == scoring.Unknown || !(person{role: s.role}).agrees(d.cast.players[seat].shown)
	})
	if isRoster(seats) && !fillsIn {
		return true
	}
	r.lookedUntil = lastLine
	return false
}

// inheritRoster seats the last game's players under "同上", unless the next line begins a roster after all.
func (r *Reader) inheritRoster(next string) {
	d := &r.draft
	var earlier cast
	for _, p := range r.previous {
		earlier.seat(p.seating, 0)
	}
	_, isDeal := parseDeal(next)
	_, isRow := parseRow(next)
	if clauses, _, _ := earlier.parse(next); isDeal || isRow && (clauses == nil || clauses[0].verb.class == is && clauses[0].subjects[0].role == scoring.Lord) {
		return
	}
	if d.cast.deal.Total() == 0 && r.previousDeal.Total() > 0 {
		d.cast.deal = r.previousDeal
		d.add(d.sameRoster, item{kind: dealItem})
	}
	for _, p := range r.previous {
		d.seat(d.sameRoster, p.seating)
	}
	d.closed, d.inherited = len(r.previous) > 0, true
}

// linkAliases lets the lines to come use the aliases of those who have taken seats since it was last called.
func (r *Reader) linkAliases() {
	if players := len(r.draft.cast.players); r.linked < players {
		r.linked = players
		for _, alias := range r.aliases {
			r.draft.cast.link(alias)
		}
	}
}
