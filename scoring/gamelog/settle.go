package gamelog

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"boyi/engine/source"
	"boyi/scoring"
)

// settle fills g from the draft, which it leaves as it is. After a fault, g has
// what came before it.
func (d *draft) settle(g *Game) *source.Error {
	fault := d.broken
	if !d.fromClient && d.nonsense != nil {
		fault = d.nonsense
	}
	d.seatPlayers(g)
	if code, seat := g.start(); code != "" {
		if fault != nil || len(d.seats) == 0 {
			return firstOf(fault, d.nonsense, d.heading.faulty("log.no_roster", nil))
		}
		if code != "log.no_lord" || !slices.Contains(g.Roles, scoring.Unknown) { // else a reveal may name him
			return d.seats[seat].line.faulty(code, nil)
		}
	}
	events, disorder := d.inOrder(g, d.sift(g, fault))
	events, conflict := d.assignRoles(g, events)
	if code, seat := g.start(); code != "" {
		return firstOf(conflict, d.seats[seat].line.faulty(code, nil))
	}
	if err := firstOf(disorder, d.playAll(g, events), conflict, fault); err != nil {
		return err
	}
	d.assumeUsualDeal(g)
	d.doubtSeats(g)
	d.checkResult(g)
	return nil
}

func firstOf(faults ...*source.Error) *source.Error {
	for _, fault := range faults {
		if fault != nil {
			return fault
		}
	}
	return nil
}

func (d *draft) seatPlayers(g *Game) {
	g.Deal, g.Pasted, g.bottom = d.deal, d.fromClient, d.bottom
	g.Roster, g.Entries, g.spans = g.Roster[:0], g.Entries[:0], g.spans[:0]
	g.lines = append(g.lines[:0], d.heading.number, d.dealLine.number)
	for _, s := range d.seats {
		g.Names, g.Roles, g.Roster = append(g.Names, s.name), append(g.Roles, s.role), append(g.Roster, s.role)
		g.lines = append(g.lines, s.line.number)
	}
	g.lines = append(g.lines, d.asides...)
}

// sift returns the events that count: those before the fault, without a client's chatter.
func (d *draft) sift(g *Game, fault *source.Error) []event {
	events := d.events
	for fault != nil && len(events) > 0 && events[len(events)-1].line.number > fault.Line {
		events = events[:len(events)-1]
	}
	if !d.fromClient {
		return events
	}
	kept, skipped, first := []event(nil), d.skipped, d.nonsense
	for _, e := range events {
		if e.verb.voice != casual || !e.Dies {
			kept = append(kept, e)
		} else if skipped++; first == nil || e.line.number < first.Line {
			first = e.line.faulty("", nil)
		}
	}
	if skipped > 0 {
		g.warn(&source.Error{
			Line: first.Line, Column: 1, Text: first.Text,
			Code: "log.skipped", Args: source.Args{"count": strconv.Itoa(skipped)},
		})
	}
	return kept
}

// inOrder returns the events oldest first. A log shows that it is newest first
// by a client's reveals, which follow their deaths in time; by numbers or times
// that count down; or, if no person typed it, by making sense only backwards.
func (d *draft) inOrder(g *Game, events []event) ([]event, *source.Error) {
	var forwards, backwards *event
	direction, stray := stampedOrder(events)
	if stray != nil {
		return nil, stray.line.faulty("log.out_of_order", nil)
	} else if d.rewound != nil && !d.fromClient {
		return nil, d.rewound
	}
	for i := 1; i < len(events); i++ {
		a, b := &events[i-1], &events[i]
		if a.Seat == b.Seat && a.Dies && !b.Dies && b.verb.voice == client {
			forwards = b
		} else if a.Seat == b.Seat && !a.Dies && b.Dies && a.verb.voice == client && b.verb.voice == client {
			backwards = a
		}
	}
	switch {
	case forwards != nil && backwards != nil:
		return nil, backwards.line.faulty("log.mixed_order", nil)
	case backwards != nil, direction < 0, d.fromClient && forwards == nil && d.onlyBackwards(events):
		g.warn(events[0].line.faulty("log.reversed", nil))
		g.Pasted = true
		return reversed(events), nil
	}
	return events, nil
}

// stampedOrder returns the sign of the steps between the deaths' numbers or
// times, or the first death that has no clear place among them.
func stampedOrder(events []event) (direction int, stray *event) {
	var latest [timed + 1]*event // of each kind
	for i := range events {
		e := &events[i]
		if !e.Dies {
			continue
		}
		if last := latest[e.stamp.kind]; last != nil {
			step := last.stamp.compare(e.stamp)
			if step*direction < 0 {
				return 0, e
			}
			direction = cmp.Or(direction, step)
		}
		latest[e.stamp.kind] = e
	}
	if direction < 0 {
		return direction, latest[unstamped] // it may have been added at either end
	}
	return direction, nil
}

func reversed(events []event) []event {
	events = slices.Clone(events)
	slices.Reverse(events)
	return events
}

// onlyBackwards reports whether the deaths are against the rules as they stand,
// and make a whole game when read from the bottom up.
func (d *draft) onlyBackwards(events []event) bool {
	var g Game
	d.seatPlayers(&g)
	if _, conflict := d.assignRoles(&g, events); conflict != nil {
		return false
	}
	var kills []scoring.Kill
	for _, e := range events {
		if e.Dies {
			kills = append(kills, scoring.Kill{Killer: e.Killer, Victim: e.Seat})
		}
	}
	if g.End.Replay(g.Roles, kills) == nil {
		return false
	}
	slices.Reverse(kills)
	return g.End.Replay(g.Roles, kills) == nil && (g.End.Over() || d.fromClient)
}

// assignRoles gives each seat the role that the events reveal or the counts
// leave. It returns the events before the first that conflicts.
func (d *draft) assignRoles(g *Game, events []event) ([]event, *source.Error) {
	dealt := d.dealLine.number > 0
	if _, fits := d.deal.Hidden(g.Roles); dealt && !fits {
		return nil, d.dealLine.faulty("log.bad_deal", source.Args{"players": strconv.Itoa(len(g.Roles))})
	}
	for i, e := range events {
		for _, shown := range [...]Entry{e.Entry, {Seat: e.Killer, Role: e.killerRole}} {
			if shown.Role == scoring.Unknown || g.Roles[shown.Seat] == shown.Role {
				continue
			}
			code, before := "", g.Roles[shown.Seat]
			hasLord := slices.Contains(g.Roles, scoring.Lord)
			g.Roles[shown.Seat] = shown.Role
			if before != scoring.Unknown {
				code = "log.two_roles"
			} else if shown.Role == scoring.Lord && hasLord {
				code = "log.two_lords"
			} else if _, fits := d.deal.Hidden(g.Roles); dealt && !fits {
				code = "log.none_left"
			}
			if code != "" {
				g.Roles[shown.Seat] = before
				return events[:i], e.line.faulty(code, source.Args{"name": g.Names[shown.Seat], "deal": dealText(d.deal)})
			}
		}
	}
	fillUnknown(g.Roles, d.deal.Deduce(g.Roles))
	return events, nil
}

func fillUnknown(roles []scoring.Role, role scoring.Role) {
	for seat := range roles {
		if roles[seat] == scoring.Unknown {
			roles[seat] = role
		}
	}
}

func dealText(deal scoring.Counts) string {
	return fmt.Sprintf("%d/%d/%d/%d", deal[scoring.Lord], deal[scoring.Loyalist], deal[scoring.Rebel], deal[scoring.Spy])
}

// playAll plays the deaths and lists the entries.
func (d *draft) playAll(g *Game, events []event) *source.Error {
	var late []*event
	for i := range events {
		e := &events[i]
		if e.Dies && g.End.Over() {
			late = append(late, e)
		} else if e.Dies {
			if code, seat := g.play(scoring.Kill{Killer: e.Killer, Victim: e.Seat}); code != "" {
				if code == "log.dead_killer" && d.onlyBackwards(events) {
					code = "log.dead_killer_reversed"
				}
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
	if last := len(g.Entries) - 1; last >= 0 && !e.Dies {
		if death := &g.Entries[last]; death.Dies && death.Seat == e.Seat && death.Role == scoring.Unknown {
			death.Role, g.spans[last] = e.Role, append(g.spans[last], e.line.number)
			return
		}
	}
	g.Entries, g.spans = append(g.Entries, e.Entry), append(g.spans, []int{e.line.number})
}

// assumeUsualDeal deals with roles that were never turned up, as no client's log
// gives the survivors'. If every usual deal that fits leaves them one role, and
// the game then has a winner, they get it; either way a warning says so.
func (d *draft) assumeUsualDeal(g *Game) {
	first := slices.Index(g.Roles, scoring.Unknown)
	if first < 0 {
		return
	}
	var names []string
	for seat, role := range g.Roles {
		if role == scoring.Unknown {
			names = append(names, g.Names[seat])
		}
	}
	args, place := source.Args{"names": brief(strings.Join(names, ", ")), "name": names[0]}, &d.seats[first].line
	if deal, ok := usualDeal(g.Roles); ok && d.dealLine.number == 0 {
		roles := slices.Clone(g.Roles)
		fillUnknown(roles, deal.Deduce(roles))
		var end scoring.Table
		if end.Replay(roles, g.Kills) == nil && end.Winner() != scoring.NoSide {
			g.Roles, g.End, args["deal"] = roles, end, dealText(deal)
			g.warn(place.faulty("log.assumed", args))
			return
		}
	}
	living := g.End.Living()
	mayBeOver := d.dealLine.number == 0 && len(g.Kills) > 0 && living[scoring.Rebel]+living[scoring.Spy] == 0
	if g.End.Over() || mayBeOver {
		g.warn(place.faulty("log.never_revealed", args))
	}
}

// usualDeal returns the deal for this many players, if only one fits the roles.
func usualDeal(roles []scoring.Role) (deal scoring.Counts, ok bool) {
	deals := slices.DeleteFunc(scoring.Deals(len(roles)), func(deal scoring.Counts) bool {
		_, fits := deal.Hidden(roles)
		return !fits
	})
	if len(deals) != 1 {
		return deal, false
	}
	return deals[0], true
}
