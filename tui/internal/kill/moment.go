package kill

import (
	"cmp"
	"slices"

	"boyi/scoring"
	"boyi/scoring/gamelog"
	"boyi/tui/internal/kill/report"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// A moment is what may be shown of a game after some of its kills. The panels
// take roles from it alone, so a hidden one cannot leak through any of them.
type moment struct {
	words *say.Printer
	game  *gamelog.Game
	rules *scoring.Rules
	step  int

	table   scoring.Table
	roles   []scoring.Role // Unknown where a card is face down
	hidden  scoring.Counts // the cards that are face down, if the deal is known
	outlook *scoring.Table // for scores if a side won now; nil if they cannot be told
	gains   []int          // what each kill so far gave its killer
	order   []int          // the seats, best first once there is a winner
}

func (t *Tab) now() *moment {
	g := t.game
	m := &moment{words: t.words, game: g, rules: &t.rules().Rules, step: t.timeline.At(), roles: slices.Clone(g.Roles)}
	m.replay()
	for seat, role := range m.roles {
		m.order = append(m.order, seat)
		if t.hidden && role != scoring.Lord && m.table.Alive(seat) && !m.table.Over() {
			m.roles[seat] = scoring.Unknown
		}
	}
	m.lookAhead()
	if m.decided() {
		slices.SortStableFunc(m.order, func(a, b int) int { return cmp.Compare(m.score(b).Total(), m.score(a).Total()) })
	}
	return m
}

func (m *moment) replay() {
	_ = m.table.Start(m.game.Roles) // the reader has checked the roles and the kills
	for _, kill := range m.game.Kills[:m.step] {
		before := m.killPoints(kill.Killer)
		_ = m.table.Play(kill)
		m.gains = append(m.gains, m.killPoints(kill.Killer)-before)
	}
}

// lookAhead deals the face-down cards to the living in any order. Everyone at
// a table knows how many there are of each, and the score of a player whose
// role is shown does not depend on who holds which.
func (m *moment) lookAhead() {
	deal := m.game.Deal
	if deal.Total() == 0 {
		deal = scoring.Count(m.game.Roles)
	}
	hidden, known := deal.Hidden(m.roles)
	if !known || deal[scoring.Unknown] > 0 {
		return
	}
	m.hidden = hidden
	roles, next := slices.Clone(m.roles), scoring.Lord
	for seat, role := range roles {
		if role != scoring.Unknown {
			continue
		} else if !m.table.Alive(seat) || m.table.Over() {
			return
		}
		for hidden[next] == 0 {
			next++
		}
		roles[seat] = next
		hidden[next]--
	}
	if table := new(scoring.Table); table.Replay(roles, m.game.Kills[:m.step]) == nil {
		m.outlook = table
	}
}

func (m *moment) decided() bool                { return m.table.Winner() != scoring.NoSide }
func (m *moment) score(seat int) scoring.Score { return m.rules.Score(&m.table, seat) }

func (m *moment) killPoints(seat int) int {
	if seat == scoring.NoKiller {
		return 0
	}
	return m.rules.KillPoints(&m.table, seat)
}

// gain returns what a kill, counted from 0, is seen to have given its killer.
func (m *moment) gain(index int) int {
	if killer := m.game.Kills[index].Killer; killer == scoring.NoKiller || m.roles[killer] == scoring.Unknown {
		return 0
	}
	return m.gains[index]
}

// latest returns the kill that led to this moment. At the start it is nobody's.
func (m *moment) latest() scoring.Kill {
	if m.step == 0 {
		return scoring.Kill{Killer: scoring.NoKiller, Victim: nobody}
	}
	return m.game.Kills[m.step-1]
}

// protagonist returns the top scorer, the latest killer or victim, or the Lord.
func (m *moment) protagonist() int {
	switch kill := m.latest(); {
	case m.decided():
		return m.order[0]
	case kill.Killer != scoring.NoKiller:
		return kill.Killer
	case kill.Victim != nobody:
		return kill.Victim
	}
	return slices.Index(m.roles, scoring.Lord)
}

func (m *moment) name(seat int) string {
	if m.game.Names == nil {
		return m.words.Fill("kill.seat_number", say.Args{"seat": say.Int(seat)})
	}
	return m.game.Names[seat]
}

var roleStyles = [...]theme.Style{theme.Text, theme.Lord, theme.Loyalist, theme.Rebel, theme.Spy}

var sideStyles = [...]theme.Style{theme.Warn, theme.Lord, theme.Rebel, theme.Spy}

// player returns a name in its role's colour, or faded if the player is dead.
func (m *moment) player(seat int) canvas.Line {
	if !m.table.Alive(seat) {
		return canvas.Styled(m.name(seat), theme.Muted)
	}
	return canvas.Styled(m.name(seat), roleStyles[m.roles[seat]]|theme.Bold)
}

// numbered returns a player under the digit that picks the seat.
func (m *moment) numbered(seat int) canvas.Line {
	if m.game.Names == nil {
		return m.player(seat)
	}
	return append(canvas.Styled(say.Int(seat)+" ", theme.Muted), m.player(seat)...)
}

func (m *moment) role(seat int) canvas.Line {
	if m.roles[seat] == scoring.Unknown {
		return canvas.Styled("?", theme.Muted)
	}
	return canvas.Styled(report.Role(m.words, m.roles[seat]), roleStyles[m.roles[seat]])
}

func (m *moment) tell(kill scoring.Kill) canvas.Line {
	victim := canvas.Styled(m.name(kill.Victim), roleStyles[m.roles[kill.Victim]])
	switch kill.Killer {
	case scoring.NoKiller:
		return victim.Add(m.words.Text("kill.dies"), theme.Muted)
	case kill.Victim:
		return victim.Add(m.words.Text("kill.suicide"), theme.Muted)
	}
	return append(canvas.Styled(m.name(kill.Killer), roleStyles[m.roles[kill.Killer]]).Add(m.words.Text("kill.kills"), theme.Muted), victim...)
}

// tellPast words a kill that has happened, and the role that it turned up.
func (m *moment) tellPast(index int) canvas.Line {
	kill := m.game.Kills[index]
	line := m.tell(kill)
	if role := m.roles[kill.Victim]; role != scoring.Unknown {
		line = line.Add(m.words.Fill("kill.turned_up", say.Args{"role": report.Role(m.words, role)}), theme.Muted)
	}
	return line
}

func signed(points int) string {
	if points > 0 {
		return "+" + say.Int(points)
	}
	return say.Int(points)
}

func plainText(line canvas.Line) string {
	text := ""
	for _, span := range line {
		text += span.Text
	}
	return text
}
