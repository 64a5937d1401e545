package gamelog

import (
	"slices"
	"strconv"
	"strings"

	"boyi/engine/source"
	"boyi/scoring"
)

// maxDoubts is more about one game than anyone would read before answering the first.
const maxDoubts = 10

// A settling makes a game of a draft, which it leaves as it is.
type settling struct {
	*draft
	parts []part // in the order of play
	g     *Account
}

// settle returns the game, or nil if the lines so far hold none.
func (d *draft) settle() *Account {
	s := settling{draft: d, parts: d.parts, g: &Account{Rules: d.rules, Pasted: d.isSheet, inherited: d.inherited}}
	g := s.g
	g.Ruling = d.ruling
	d.seatPlayers(g)
	g.Roles = slices.Clone(g.Roster)
	s.excuseUnread()
	s.putInOrder()
	s.assignRoles()
	s.assignPoints()
	if hasTable := s.start(); hasTable {
		s.play()
	}
	switch {
	case g.End.Players() == 0 && g.Doubts == nil:
		return nil
	case g.Doubts != nil:
		s.doubtSeatsFirst()
	case g.Ruling == scoring.Valid:
		odd, spare := s.strays(g)
		if odd == nil {
			odd = spare
		}
		s.doubtSeats(odd)
		s.assumeUsualDeal()
		s.checkResult()
	}
	s.doubtFines()
	g.items = make([]item, len(s.parts))
	for i, p := range s.parts {
		g.items[i] = p.item
	}
	g.rule()
	return g
}

func (s *settling) doubt(at int, about Matter, fault *source.Error) *Doubt {
	s.g.Doubts = append(s.g.Doubts, Doubt{Error: fault, About: about, item: at})
	return &s.g.Doubts[len(s.g.Doubts)-1]
}

// doubtRoster blames the whole line of a part for a roster that makes no game.
func (s *settling) doubtRoster(at int, code string, args source.Args) {
	s.doubt(at, AboutRoster, s.parts[at].at.faulty(code, args))
}

// change returns a part that may be changed, without changing the draft's.
func (s *settling) change(at int) *part {
	if &s.parts[0] == &s.draft.parts[0] {
		s.parts = slices.Clone(s.parts)
	}
	return &s.parts[at]
}

func (s *settling) first(kinds ...itemKind) int {
	return slices.IndexFunc(s.parts, func(p part) bool { return slices.Contains(kinds, p.kind) })
}

func (p *part) isInDoubt() bool { return p.kind == unreadItem || p.fault != nil }

// assignRoles gives each seat the role that the entries reveal or the cards leave.
func (s *settling) assignRoles() {
	g := s.g
	for i, p := range s.parts {
		e := p.entry
		if p.kind != entryItem || e.Role == scoring.Unknown || g.Roles[e.Seat] == e.Role {
			continue
		}
		before, hasLord := g.Roles[e.Seat], slices.Contains(g.Roles, scoring.Lord)
		g.Roles[e.Seat] = e.Role
		_, fits := g.Deal.Hidden(g.Roles)
		code := "log.none_left"
		switch {
		case before != scoring.Unknown:
			code = "log.two_roles"
		case e.Role == scoring.Lord && hasLord:
			code = "log.two_lords"
		case fits || g.Deal.Total() == 0:
			continue
		}
		g.Roles[e.Seat] = before
		s.change(i).fault = p.at.faulty(code, source.Args{"name": g.Names[e.Seat], "deal": dealText(g.Deal)})
	}
	deduce(g.Roles, g.Deal)
}

// start seats the players, and reports whether the roster makes a game. If not,
// a line that was not read is the likelier cause, and is named first.
func (s *settling) start() bool {
	g := s.g
	code, seat := g.start()
	_, fits := g.Deal.Hidden(g.Roster)
	if code == "" && (fits || g.Deal.Total() == 0) {
		return true
	}
	_ = g.End.Start(nil) // fails, and so leaves no players
	unread, play := s.first(unreadItem), s.first(entryItem)
	switch {
	case unread >= 0 && (play < 0 || unread < play):
		s.doubt(unread, AboutRoster, s.explain(unread).Error)
	case len(g.Names) == 0 && len(s.adjustments) > 0:
		s.doubtRoster(s.first(adjustmentItem), "log.adjust_alone", nil)
	case len(g.Names) == 0 && s.first(resultItem) >= 0 && g.Ruling == scoring.Valid:
		s.doubtRoster(s.first(resultItem), "log.roster_first", nil)
	case len(g.Names) == 0:
	case code == "":
		s.doubtRoster(s.first(dealItem), "log.bad_deal", source.Args{"players": strconv.Itoa(len(g.Names))})
	default:
		if code == "log.two_lords" {
			code = "log.second_lord"
		}
		s.doubtRoster(s.cast.players[seat].item, code, source.Args{"name": g.Names[seat], "first": g.Names[max(slices.Index(g.Roles, scoring.Lord), 0)]})
	}
	return false
}

// play follows the entries up to the first doubt. After that it lists only
// what is in doubt by itself, since the rest may follow from the first.
func (s *settling) play() {
	g, ending := s.g, -1
	for i := range s.parts {
		p := &s.parts[i]
		switch {
		case p.isInDoubt() && len(g.Doubts) < maxDoubts && (g.Doubts == nil || g.Doubts[0].About == AboutPlay):
			g.Doubts = append(g.Doubts, s.explain(i))
		case g.Doubts != nil:
		case p.kind == entryItem:
			wasOver := g.End.Over()
			if fault := g.enter(p); fault != nil {
				s.doubt(i, AboutPlay, fault)
			} else if g.End.Over() && !wasOver {
				ending = i
			}
			fallthrough
		case p.kind == seatItem:
			g.next = i + 1
		}
	}
	if g.Doubts != nil && g.Doubts[0].About == AboutPlay {
		g.next = g.Doubts[0].item
	}
	if ending >= 0 {
		g.next = ending
	}
}

// enter plays an entry, and joins a role to the death just before it.
func (g *Account) enter(p *part) *source.Error {
	e, last := p.entry, len(g.Entries)-1
	kill, isKill := e.Kill()
	switch {
	case isKill && g.End.Over():
		return p.at.faulty("log.late_kill", nil)
	case isKill:
		if code, seat := g.play(kill); code != "" {
			return p.at.faultIn(g.Names[seat], code, nil)
		}
	case last >= 0 && g.Entries[last].Dies && g.Entries[last].Seat == e.Seat && g.Entries[last].Role == scoring.Unknown:
		g.Entries[last].Role = e.Role
		return nil
	}
	g.Entries = append(g.Entries, e)
	return nil
}

// doubtSeatsFirst puts any odd seat before the doubts about the play, which a misread roster may be the cause of.
func (s *settling) doubtSeatsFirst() {
	g, later := s.g, s.g.Doubts
	if g.End.Players() == 0 || g.Ruling != scoring.Valid || later[0].About == AboutRoster {
		return
	}
	odd, _ := s.strays(g)
	g.Doubts = nil
	s.doubtSeats(slices.DeleteFunc(odd, func(seat int) bool {
		return slices.ContainsFunc(later, func(d Doubt) bool { return slices.Contains(d.Named, seat) })
	}))
	g.Doubts = append(g.Doubts, later...)
}

func (s *settling) doubtSeats(seats []int) {
	for _, seat := range seats {
		p := s.cast.players[seat]
		s.doubt(p.item, AboutSeat, s.parts[p.item].at.faultIn(s.g.Names[seat], "log.stray", nil)).Name = s.g.Names[seat]
	}
}

// assumeUsualDeal gives the roles that were never turned up, as no client's log
// gives the survivors', if only one usual set of cards fits and ends the game.
func (s *settling) assumeUsualDeal() {
	g := s.g
	var names []string
	for seat, role := range g.Roles {
		if role == scoring.Unknown {
			names = append(names, g.Names[seat])
		}
	}
	if names == nil || g.Deal.Total() > 0 { // with its cards given, it is being recorded
		return
	}
	if deals := usualDeals(g.Roles); len(deals) == 1 {
		roles := slices.Clone(g.Roles)
		deduce(roles, deals[0])
		var end scoring.Table
		if err := end.Replay(roles, g.Kills); err == nil && end.Winner() != scoring.NoCamp {
			g.Roles, g.End = roles, end
			return
		}
	}
	if living := g.End.Living(); g.End.Over() || len(g.Kills) > 0 && living[scoring.Rebel]+living[scoring.Spy] == 0 {
		at := s.cast.players[slices.Index(g.Roles, scoring.Unknown)].item
		s.doubt(at, AboutRoles, s.parts[at].at.faulty("log.never_revealed", source.Args{"names": brief(strings.Join(names, ", ")), "name": names[0]}))
	}
}

// checkResult doubts a game whose log names a winner that its deaths do not give.
func (s *settling) checkResult() {
	g := s.g
	if g.End.Over() && g.End.Winner() == scoring.NoCamp { // it lacks roles
		return
	}
	for i, p := range s.parts {
		if p.kind == resultItem && p.entry.Role.Camp() != g.End.Winner() {
			code := "log.other_result"
			if !g.End.Over() {
				code = "log.early_result"
			}
			s.doubt(i, AboutResult, p.at.faultIn(p.text, code, nil))
			return
		}
	}
}

// assignPoints calls those who have points by hand as the roster does.
func (s *settling) assignPoints() {
	for _, a := range s.adjustments {
		if seat, seated := s.cast.find(unmentioned(a.Name)); seated && !slices.Contains(s.g.Names, a.Name) {
			a.Name = s.g.Names[seat]
		}
		s.g.Adjustments = append(s.g.Adjustments, a)
	}
}

// doubtFines asks after those who have points by hand and no seat. In a log that
// boyi has written a name stands as it is, unless it is nearly a player's.
func (s *settling) doubtFines() {
	for i, p := range s.parts {
		if p.kind != adjustmentItem || s.g.End.Players() == 0 {
			continue
		}
		name := s.g.Adjustments[p.entry.Seat].Name
		if !slices.Contains(s.g.Names, name) && (!s.versioned || nearest(name, s.g.Names) != "") {
			s.doubt(i, AboutFine, p.at.faultIn(name, "log.unknown_fined", nil)).Name = name
		}
	}
}
