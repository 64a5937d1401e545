package game

import (
	"strconv"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/view/board"
	"boyi/tui/internal/tree/view/treeview"
	"boyi/tui/internal/ui/theme"
)

// samples are a Monte Carlo search, ready to be shown at any moment.
type samples struct {
	*narrate.Narrator
	*search.Sampling
	from games.Position
}

func newSamples(words *say.Printer, from games.Position, sampling *search.Sampling) *samples {
	return &samples{narrate.OfGame(words, sampling.Tree()), sampling, from}
}

// scene returns the tree at a moment. At the end, the move that is chosen stands out in place of the playout.
func (s *samples) scene(m search.Moment, atEnd bool) treeview.Scene {
	tree, focus := s.Narrator.Tree, m.Node
	if atEnd {
		focus = max(m.Best(), engine.Root)
	}
	return treeview.Scene{
		Narrator: s.Narrator, Focus: focus, Boards: board.InSearch(s.from, s.Sampling.Moves), NoteWidth: len("10/10"),
		Growing: !atEnd, HideVerdict: treeview.Everywhere,
		Look: func(n engine.Node) treeview.Look {
			if !m.Has(n) {
				return treeview.Look{Note: " "}.Fade() // with no note, a fold would say how much is still to grow
			}
			look := treeview.Look{Note: fraction(m.Score(n)), NoteStyle: theme.Text}
			if m.Phase == search.Ready || !tree.Contains(n, focus) {
				return look
			}
			look.Style, look.Edge, look.EdgeStyle = theme.Accent, treeview.Heavy, theme.Accent
			if m.Phase == search.BackUp {
				look.NoteStyle = theme.Good | theme.Bold
			}
			if n == focus && atEnd {
				look.Mark, look.Style = treeview.Theirs, sideStyles[moverAt(s.from)]|theme.Solid
			} else if n == focus {
				look.Mark, look.Style = treeview.Selected, theme.Accent|theme.Solid
			}
			return look
		},
	}
}

// fraction writes wins out of visits, in a few characters.
func fraction(score search.Score) string {
	if score.Visits >= 100 {
		return say.Rough(int(score.Wins)) + "/" + say.Rough(score.Visits)
	}
	return strconv.FormatFloat(score.Wins, 'f', -1, 64) + "/" + say.Int(score.Visits)
}
