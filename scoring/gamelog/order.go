package gamelog

import (
	"cmp"
	"slices"

	"boyi/engine/source"
	"boyi/scoring"
)

// inOrder returns the events oldest first. A log shows that it is newest first
// by a client's reveals, which follow their deaths in time; by numbers or times
// that count down; or, if no person typed it, by making sense only backwards.
func (d *draft) inOrder(g *Game, events []event) ([]event, *source.Error) {
	var forwards, backwards *event
	direction, stray := stampedOrder(events)
	if stray != nil {
		return nil, stray.line.faulty("log.out_of_order", nil)
	} else if d.rewound != nil && !d.chatter.heard {
		return nil, d.rewound
	}
	for i := 1; i < len(events); i++ {
		a, b := &events[i-1], &events[i]
		if a.Seat == b.Seat && a.Dies && !b.Dies && b.voice == client {
			forwards = b
		} else if a.Seat == b.Seat && !a.Dies && b.Dies && a.voice == client && b.voice == client {
			backwards = a
		}
	}
	switch {
	case forwards != nil && backwards != nil:
		return nil, backwards.line.faulty("log.mixed_order", nil)
	case backwards != nil, direction < 0, d.chatter.heard && forwards == nil && d.onlyBackwards(events):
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
	_, conflict := d.assignRoles(&g, events)
	if conflict != nil {
		return false
	}
	var kills []scoring.Kill
	for _, e := range events {
		if kill, ok := e.Kill(); ok {
			kills = append(kills, kill)
		}
	}
	if g.End.Replay(g.Roles, kills) == nil {
		return false
	}
	slices.Reverse(kills)
	return g.End.Replay(g.Roles, kills) == nil && (g.End.Over() || d.chatter.heard)
}
