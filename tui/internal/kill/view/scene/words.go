package scene

import (
	"strings"

	"boyi/scoring"
	"boyi/scoring/recorder"
	"boyi/tui/internal/kill/model/club"
	"boyi/tui/internal/kill/report"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// The colour of each role, and of each side.
var (
	RoleStyles = [...]theme.Style{theme.Text, theme.Lord, theme.Loyalist, theme.Rebel, theme.Spy}
	SideStyles = [...]theme.Style{theme.Warn, theme.Lord, theme.Rebel, theme.Spy}
)

var cardCounts = [...]string{
	scoring.Lord: "kill.lords", scoring.Loyalist: "kill.loyalists", scoring.Rebel: "kill.rebels", scoring.Spy: "kill.spies",
}

// Cards words a deal, as in "1 Lord, 2 Rebels".
func Cards(words *say.Printer, deal scoring.Counts) string {
	var parts []string
	for _, role := range report.Roles {
		if deal[role] > 0 {
			parts = append(parts, words.Fill(cardCounts[role], say.Args{"count": say.Int(deal[role])}))
		}
	}
	return strings.Join(parts, words.Text("common.comma"))
}

// Name returns what a player is called. The judge format has only its own seat numbers.
func (m *Moment) Name(seat int) string {
	if m.game.Names == nil {
		return m.words.Fill("kill.seat_number", say.Args{"seat": say.Int(seat)})
	}
	return m.game.Names[seat]
}

// Player returns a name in its role's colour, or faded if the player is dead.
func (m *Moment) Player(seat int) canvas.Line {
	if !m.Table.Alive(seat) && !m.Table.Won(seat) {
		return muted(m.Name(seat))
	}
	return canvas.Styled(m.Name(seat), RoleStyles[m.roles[seat]]|theme.Bold)
}

// Tell words a kill, which may be only half entered.
func (m *Moment) Tell(kill scoring.Kill) canvas.Line {
	named := func(seat int) canvas.Line {
		if seat == recorder.Nobody {
			return muted("…")
		}
		return canvas.Styled(m.Name(seat), RoleStyles[m.roles[seat]])
	}
	var verb string
	switch {
	case kill.Kind == scoring.Surrender:
		verb = "kill.surrenders"
	case kill.Kind == scoring.Revival:
		verb = "kill.revives"
	case kill.Killer == scoring.NoKiller:
		verb = "kill.dies"
	case kill.Killer == kill.Victim:
		verb = "kill.suicide"
	default:
		return append(named(kill.Killer).Add(m.words.Text("kill.kills"), theme.Text), named(kill.Victim)...)
	}
	return named(kill.Victim).Add(m.words.Text(verb), theme.Text)
}

// Say is Tell without the colours.
func (m *Moment) Say(kill scoring.Kill) string { return m.Tell(kill).Text() }

// tellPast words a kill that has happened, and the role that it turned up.
func (m *Moment) tellPast(index int) canvas.Line {
	kill := m.game.Kills[index]
	line := m.Tell(kill)
	if role := m.roles[kill.Victim]; role != scoring.Unknown && kill.Kind != scoring.Revival {
		line = line.Add(m.words.Fill("kill.turned_up", say.Args{"role": report.Role(m.words, role)}), theme.Muted)
	}
	return line
}

// TellLatest words the latest kill, and what it earned.
func (m *Moment) TellLatest() canvas.Line {
	return append(m.tellPast(m.Step-1).Add("  ", theme.Text), m.latestGain()...)
}

func (m *Moment) latestGain() canvas.Line {
	gain := m.gain(m.Step - 1)
	if gain == 0 {
		return nil
	}
	return canvas.Styled(m.words.Fill("kill.gain", say.Args{"points": Signed(gain), "count": say.Int(gain)}), theme.Good)
}

// OtherRules names the first score that another rule set would change, or returns nil.
func (m *Moment) OtherRules(sets []*club.Set) canvas.Line {
	for _, other := range sets {
		for _, seat := range m.Order {
			if here, there := m.points[seat].earned, other.Final(&m.game.Account.Round, &m.Table, seat).Total(); here != there {
				args := say.Args{"rules": report.RulesNames(m.words, other.Name), "name": m.Name(seat), "there": say.Int(there), "here": say.Int(here)}
				return canvas.Styled("! "+m.words.Fill("kill.other_rules", args), theme.Warn)
			}
		}
	}
	return nil
}

func muted(text string) canvas.Line { return canvas.Styled(text, theme.Muted) }

// Signed words points that are gained or lost.
func Signed(points int) string {
	if points >= 0 {
		return "+" + say.Int(points)
	}
	return say.Int(points)
}
