package gamelog

import (
	"cmp"
	"slices"
	"strconv"

	"boyi/engine/source"
	"boyi/scoring"
)

// settle fills g from the draft, which it leaves as it is. After a fault, g has
// what came before it.
func (d *draft) settle(g *Game) *source.Error {
	fault := d.broken
	if !d.chatter.heard {
		fault = cmp.Or(d.nonsense, fault)
	}
	d.seatPlayers(g)
	code, seat := g.start()
	switch {
	case code == "":
	case fault != nil || len(d.seats) == 0:
		return cmp.Or(fault, d.nonsense, d.heading.line.faulty("log.no_roster", nil))
	case code != "log.no_lord" || !slices.Contains(g.Roles, scoring.Unknown): // else a reveal may name him
		return d.seats[seat].line.faulty(code, nil)
	}
	g.Warnings = append(g.Warnings, d.doubts...)
	events, disorder := d.inOrder(g, d.chatter.sift(g, eventsBefore(fault, d.events), d.nonsense))
	events, conflict := d.assignRoles(g, events)
	code, seat = g.start()
	if code != "" {
		return cmp.Or(conflict, d.seats[seat].line.faulty(code, nil))
	}
	if err := cmp.Or(disorder, d.playAll(g, events), conflict, fault); err != nil {
		return err
	}
	d.applyNotes(g)
	if g.Ruling == scoring.Valid {
		d.assumeUsualDeal(g)
		d.doubtRoster(g)
		d.notes.checkResult(g)
	}
	return nil
}

func eventsBefore(fault *source.Error, events []event) []event {
	for fault != nil && len(events) > 0 && events[len(events)-1].line.number > fault.Line {
		events = events[:len(events)-1]
	}
	return events
}

func (d *draft) seatPlayers(g *Game) {
	g.Deal, g.Pasted = d.cast.deal, d.chatter.heard
	g.Roster, g.Entries, g.Generals = g.Roster[:0], g.Entries[:0], nil
	g.layout = layout{
		heading: d.heading.line.number, deal: d.dealLine.number, inherited: d.heading.inherited,
		seats: g.layout.seats[:0], entries: g.layout.entries[:0], asides: d.notes.asides, bottom: d.bottom,
	}
	for seat, s := range d.seats {
		g.Names, g.Roles, g.Roster = append(g.Names, s.name), append(g.Roles, s.role), append(g.Roster, s.role)
		g.layout.seats = append(g.layout.seats, s.line.number)
		if s.general != "" {
			if g.Generals == nil {
				g.Generals = make([]string, len(d.seats))
			}
			g.Generals[seat] = s.general
		}
	}
}

// applyNotes gives the game its ruling and its points by hand.
func (d *draft) applyNotes(g *Game) {
	for _, r := range d.notes.rulings {
		g.Ruling, g.layout.rulings = r.ruling, append(g.layout.rulings, r.number)
	}
	g.End.Rule(g.Ruling)
	for _, a := range d.notes.adjustments {
		if seat, seated := d.cast.find(a.Name); seated {
			a.Name = g.Names[seat]
		}
		g.Adjustments, g.layout.adjustments = append(g.Adjustments, a.Adjustment), append(g.layout.adjustments, a.line.number)
	}
}

// playAll plays the deaths and lists the entries.
func (d *draft) playAll(g *Game, events []event) *source.Error {
	var late []*event
	for i := range events {
		e := &events[i]
		kill, isKill := e.Kill()
		switch {
		case !isKill:
		case g.End.Over():
			late = append(late, e)
		case kill.Kind == scoring.Revival && g.End.Alive(kill.Victim) && d.chatter.heard: // a client's word for a rescue
			g.warn(e.line.faulty("log.unread", nil))
			continue
		default:
			code, seat := g.play(kill)
			if code == "log.dead_killer" && d.onlyBackwards(events) {
				code = "log.dead_killer_reversed"
			}
			if code != "" {
				return e.line.faultIn(g.Names[seat], code, nil)
			}
		}
		g.addEntry(e)
	}
	if len(late) > 0 {
		code := "log.after_end"
		if d.onlyBackwards(events) {
			code = "log.after_end_reversed"
		}
		g.warn(late[0].line.faulty(code, source.Args{"count": strconv.Itoa(len(late))}))
	}
	return nil
}

// addEntry joins a reveal to the death of the same player just before it.
func (g *Game) addEntry(e *event) {
	_, isKill := e.Kill()
	if last := len(g.Entries) - 1; last >= 0 && !isKill && !e.loose {
		if death := &g.Entries[last]; death.Dies && death.Seat == e.Seat && death.Role == scoring.Unknown && g.layout.entries[last].reveal == 0 {
			death.Role, g.layout.entries[last].reveal = e.Role, e.line.number
			return
		}
	}
	g.Entries = append(g.Entries, e.Entry)
	g.layout.entries = append(g.layout.entries, span{line: e.line.number, loose: e.loose, remark: e.remark})
}
