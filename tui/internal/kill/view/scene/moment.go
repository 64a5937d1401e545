package scene

import (
	"cmp"
	"slices"

	"boyi/scoring"
	"boyi/scoring/gamelog"
	"boyi/scoring/recorder"
	"boyi/tui/internal/kill/model/club"
	"boyi/tui/internal/say"
)

// A Game is an account of one, and how it is to be seen.
type Game struct {
	*gamelog.Account
	Set    *club.Set // the rules that score it
	Hidden bool      // only the roles that the players had seen are shown
	Before *Evening  // nil if not counted
	ToCome float64   // the share of this game's points that has yet to reach the scoreboard
}

// A Moment is what may be shown of a game after some of its kills. The panels
// take roles from it alone, so a hidden one cannot leak through any of them.
type Moment struct {
	Step  int
	Table scoring.Table
	Order []int // the seats, as the scoreboard lists them

	words   *say.Printer
	game    Game
	view    view
	roles   []scoring.Role // Unknown where a card is face down
	deal    scoring.Counts
	outlook *scoring.Table // for scores if a side won now; nil if they cannot be told
	gains   []int          // what each kill so far gave its killer
	points  []points       // by seat
}

// A view is one of the scoreboard's three states.
type view uint8

const (
	bySide view = iota // in play, with the roles shown
	bySeat             // while any role may be face down
	byRank             // once the game has a result
)

// points are one player's figures for the evening.
type points struct {
	before int // from earlier games
	earned int // in this one, once it is at its last step
	toCome int // of those
}

func (p points) final() int { return p.before + p.earned }
func (p points) total() int { return p.final() - p.toCome }

// At returns the game after some of its kills.
func (g Game) At(words *say.Printer, step int) *Moment {
	m := &Moment{Step: step, words: words, game: g, roles: g.Roles, deal: g.Deal}
	m.replay()
	if g.Hidden && !m.Table.Over() {
		m.roles = recorder.Seen(g.Account, step)
	}
	if m.deal.Total() == 0 {
		m.deal = scoring.Count(g.Roles)
	}
	m.outlook = m.lookAhead()
	m.view = m.chooseView()
	m.count()
	m.sort()
	return m
}

func (m *Moment) replay() {
	_ = m.Table.Start(m.game.Roles) // the reader has checked the roles and the kills
	for _, kill := range m.game.Kills[:m.Step] {
		before := m.killPoints(kill.Killer)
		_ = m.Table.Play(kill)
		m.gains = append(m.gains, m.killPoints(kill.Killer)-before)
	}
	if m.isLast() {
		m.Table.Rule(m.game.End.Ruling())
	}
}

// lookAhead deals the face-down cards to the living in any order. Everyone at
// a table knows how many there are of each, and the score of a player whose
// role is shown does not depend on who holds which.
func (m *Moment) lookAhead() *scoring.Table {
	hidden, known := m.deal.Hidden(m.roles)
	if !known || m.deal[scoring.Unknown] > 0 || m.Table.Over() {
		return nil
	}
	roles, next := slices.Clone(m.roles), scoring.Lord
	for seat, role := range roles {
		if role != scoring.Unknown {
			continue
		}
		if !m.Table.Alive(seat) {
			return nil
		}
		for hidden[next] == 0 {
			next++
		}
		roles[seat] = next
		hidden[next]--
	}
	table := new(scoring.Table)
	err := table.Replay(roles, m.game.Kills[:m.Step])
	if err != nil {
		return nil
	}
	return table
}

func (m *Moment) chooseView() view {
	recording := m.game.Deal.Total() > 0 && !m.game.End.Over() // its rows stay put even if the last cards can be deduced
	switch {
	case m.hasResult():
		return byRank
	case m.game.Hidden || recording || slices.Contains(m.roles, scoring.Unknown):
		return bySeat
	}
	return bySide
}

func (m *Moment) count() {
	m.points = make([]points, len(m.roles))
	for seat := range m.points {
		p := &m.points[seat]
		p.earned = m.score(seat).Total()
		p.toCome = int(m.game.ToCome * float64(p.earned))
		if m.game.Before != nil {
			p.before = m.game.Before.Seats[seat]
		}
	}
}

func (m *Moment) sort() {
	for seat := range m.roles {
		m.Order = append(m.Order, seat)
	}
	switch m.view {
	case bySide: // the roles are numbered side by side, the Lord first
		slices.SortStableFunc(m.Order, func(a, b int) int { return cmp.Compare(m.roles[a], m.roles[b]) })
	case byRank:
		slices.SortStableFunc(m.Order, func(a, b int) int { return cmp.Compare(m.points[b].total(), m.points[a].total()) })
	}
}

func (m *Moment) isLast() bool { return m.Step == len(m.game.Kills) }

// Decided reports whether a side has won.
func (m *Moment) Decided() bool { return m.Table.Winner() != scoring.NoCamp }

func (m *Moment) hasResult() bool { return m.Decided() || m.Table.Ruling() != scoring.Valid }

func (m *Moment) score(seat int) scoring.Score {
	if !m.isLast() {
		return scoring.Score{}
	}
	return m.game.Set.Final(&m.game.Round, &m.Table, seat)
}

func (m *Moment) stake(seat int) (scoring.Score, bool) {
	if m.outlook == nil || m.roles[seat] == scoring.Unknown {
		return scoring.Score{}, false
	}
	return m.game.Set.Stake(m.outlook, seat)
}

func (m *Moment) killPoints(seat int) int {
	if seat == scoring.NoKiller {
		return 0
	}
	return m.game.Set.KillPoints(&m.Table, seat)
}

// gain returns what a kill, counted from 0, is seen to have given its killer.
func (m *Moment) gain(index int) int {
	if killer := m.game.Kills[index].Killer; killer == scoring.NoKiller || m.roles[killer] == scoring.Unknown {
		return 0
	}
	return m.gains[index]
}

// Latest returns the kill that led to this moment. At the start it is nobody's.
func (m *Moment) Latest() scoring.Kill {
	if m.Step == 0 {
		return scoring.Kill{Killer: scoring.NoKiller, Victim: recorder.Nobody}
	}
	return m.game.Kills[m.Step-1]
}

// Protagonist returns the game's top scorer, the latest killer or victim, or the Lord.
func (m *Moment) Protagonist() int {
	switch kill := m.Latest(); {
	case m.Decided():
		return slices.MaxFunc(m.Order, func(a, b int) int { return cmp.Compare(m.points[a].earned, m.points[b].earned) })
	case kill.Killer != scoring.NoKiller:
		return kill.Killer
	case kill.Victim != recorder.Nobody:
		return kill.Victim
	}
	return slices.Index(m.roles, scoring.Lord)
}
