package gamelog

import (
	"slices"
	"strconv"
	"strings"

	"boyi/engine/source"
	"boyi/scoring"
)

// hasDeal reports whether the log says which role cards are in play.
func (d *draft) hasDeal() bool { return d.dealLine.number > 0 || d.cast.deal.Total() > 0 }

// assignRoles gives each seat the role that the events reveal or the counts
// leave. It returns the events before the first that conflicts.
func (d *draft) assignRoles(g *Game, events []event) ([]event, *source.Error) {
	deal, dealt := d.cast.deal, d.hasDeal()
	if _, fits := deal.Hidden(g.Roles); dealt && !fits {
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
			} else if _, fits := deal.Hidden(g.Roles); dealt && !fits {
				code = "log.none_left"
			}
			if code != "" {
				g.Roles[shown.Seat] = before
				return events[:i], e.line.faulty(code, source.Args{"name": g.Names[shown.Seat], "deal": dealText(deal)})
			}
		}
	}
	fillUnknown(g.Roles, deal.Deduce(g.Roles))
	return events, nil
}

func fillUnknown(roles []scoring.Role, role scoring.Role) {
	for seat := range roles {
		if roles[seat] == scoring.Unknown {
			roles[seat] = role
		}
	}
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
	if deals := usualDeals(g.Roles); len(deals) == 1 && !d.hasDeal() {
		deal, roles := deals[0], slices.Clone(g.Roles)
		fillUnknown(roles, deal.Deduce(roles))
		var end scoring.Table
		err := end.Replay(roles, g.Kills)
		if err == nil && end.Winner() != scoring.NoSide {
			g.Roles, g.End, args["deal"] = roles, end, dealText(deal)
			g.warn(place.faulty("log.assumed", args))
			return
		}
	}
	living := g.End.Living()
	mayBeOver := !d.hasDeal() && len(g.Kills) > 0 && living[scoring.Rebel]+living[scoring.Spy] == 0
	if g.End.Over() || mayBeOver {
		g.warn(place.faulty("log.never_revealed", args))
	}
}

// usualDeals returns the sets of cards for this many players that fit the roles.
func usualDeals(roles []scoring.Role) []scoring.Counts {
	return slices.DeleteFunc(scoring.Deals(len(roles)), func(deal scoring.Counts) bool {
		_, fits := deal.Hidden(roles)
		return !fits
	})
}
