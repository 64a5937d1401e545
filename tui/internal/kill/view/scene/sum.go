package scene

import (
	"strings"

	"boyi/scoring"
	"boyi/tui/internal/kill/report"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// A Sum is one player's score, spelt out.
type Sum struct {
	lead  string
	score scoring.Score
}

// Explain returns a player's score, or what it would be if that player's side won now.
func (m *Moment) Explain(seat int) *Sum {
	message, score := "kill.would_score", scoring.Score{}
	stake, canWin := m.stake(seat)
	switch {
	case m.Table.Over() && m.score(seat).Terms() != nil:
		message, score = "kill.scores", m.score(seat)
	case m.hasResult():
		message = "kill.scores_nothing"
	case m.roles[seat] == scoring.Unknown:
		message = "kill.face_down"
	case m.outlook == nil:
		message = "kill.no_outlook"
	case !canWin:
		message = "kill.cannot_win"
	default:
		score = stake
	}
	return &Sum{m.words.Fill(message, say.Args{"name": m.Name(seat)}), score}
}

// head is the lead, and the total if there is a score.
func (s *Sum) head() canvas.Line {
	line := canvas.Plain(s.lead)
	if s.score.Terms() != nil {
		line = line.Add(say.Int(s.score.Total()), theme.Bold)
	}
	return line
}

// sentence is the sum where rows are few.
func (s *Sum) sentence(words *say.Printer) canvas.Line {
	line := s.head()
	if terms := report.Terms(words, s.score); terms != "" {
		line = line.Add(" = "+terms, theme.Muted)
	}
	return line
}

var termNames = [...]string{
	scoring.Victory: "kill.term_victory", scoring.LostDuel: "kill.term_lost_duel",
	scoring.Survived: "kill.term_survived", scoring.LastToFall: "kill.term_last_to_fall",
	scoring.LivingLoyalists: "score.term_living_loyalists", scoring.LivingRebels: "score.term_living_rebels",
	scoring.Players: "score.term_players", scoring.KillPoints: "kill.term_kills",
	scoring.Awarded: "kill.term_award", scoring.Adjusted: "kill.term_by_hand",
}

// bill is the sum with a row for each term.
func (s *Sum) bill(words *say.Printer, width int) []canvas.Line {
	const figures, widest = 5, 42
	width = min(width, widest) - figures
	rows := []canvas.Line{s.head()}
	for _, term := range s.score.Terms() {
		if term.Each == 0 && term.Reason <= scoring.LastToFall { // it only says why the others count
			continue
		}
		label := words.Fill(termNames[term.Reason], say.Args{"count": say.Int(term.Count), "name": term.Name})
		if scoring.LivingLoyalists <= term.Reason && term.Reason <= scoring.Players {
			label += " × " + say.Int(term.Each)
		}
		if term.Reason == scoring.Players && s.score.Terms()[0].Reason == scoring.LostDuel {
			label += words.Text("score.duel_note")
		}
		figure := canvas.Plain(Signed(term.Points()))
		rows = append(rows, append(muted("  "+strings.TrimSpace(label)).Pad(width), flushRight(figure, figures)...))
	}
	return rows
}
