package game

import (
	"math"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/view/page"
	"boyi/tui/internal/tree/view/treeview"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// An insight is a finished search, ready to be shown beside the board.
type insight struct {
	finding
	words *say.Printer

	// At most one of these is set.
	search  *treeview.Search
	samples *samples

	grounds *grounds // worked out when first shown
}

func newInsight(words *say.Printer, found finding) *insight {
	s := &insight{finding: found, words: words}
	if found.Trace != nil {
		s.search = treeview.Explored(words, found.From, found.Trace, found.plan)
	} else if found.Sampling != nil {
		s.samples = newSamples(words, found.From, found.Sampling)
	}
	return s
}

func (s *insight) hasTree() bool { return s.search != nil || s.samples != nil }

// lean returns whom the search favours, from -1 for the second player to 1 for the first. Only a proof reaches an end.
func (s *insight) lean() float64 {
	const surest = 0.8
	winner, _, proven := s.Outcome()
	switch {
	case proven:
		return leansOfWinners[winner]
	case s.IsBlind():
		return 0
	case s.Algorithm == search.MonteCarlo:
		return surest * s.Value
	}
	return surest * math.Tanh(s.Value/s.From.Game().Scale)
}

// effort says how much was searched.
func (s *insight) effort() string {
	args := say.Args{"positions": say.Count(s.Visited), "depth": say.Int(s.Lookahead), "playouts": say.Count(s.Playouts)}
	switch {
	case s.samples != nil:
		return s.words.Fill("board.playouts", args)
	case s.Lookahead > 0:
		return s.words.Fill("board.positions_ahead", args)
	}
	return s.words.Fill("board.positions", args)
}

func (s *insight) panel() ui.Panel {
	p := ui.Panel{Title: s.words.Text("board.saw"), Foot: canvas.Styled(s.effort(), theme.Muted)}
	if _, _, proven := s.Outcome(); proven {
		p.Corner = canvas.Styled(s.words.Text("board.proven"), theme.Good|theme.Bold)
	}
	return p
}

// legend says whose wins and losses a proof shows.
func (s *insight) legend() []canvas.Line {
	if winner, _, _ := s.Outcome(); winner == games.Nobody {
		return nil
	}
	return []canvas.Line{page.Sample(s.words.Text("game.wins"), theme.Good|theme.Bold, s.words.Text("board.key_wins"))}
}

// scene returns the tree as the search left it, with the line that it expects picked out.
func (s *insight) scene() treeview.Scene {
	if s.samples != nil {
		return s.samples.scene(s.Sampling.At(s.Sampling.Len()), true)
	}
	end, scene := s.Trace.At(s.Trace.Len()), s.search.Scene(s.Trace.Len())
	plain := scene.Look
	scene.Limits, scene.NoteWidth = false, 0
	scene.Look = func(n engine.Node) treeview.Look {
		look := plain(n)
		look.CutName = ""
		if look.Mark == treeview.Recalled { // here that mark means the computer's move
			look.Mark = treeview.Mark{}
		}
		switch {
		case n == engine.Root:
			look.Style = theme.Text
		case n == scene.Focus:
			look.Mark, look.Style, look.EdgeStyle = treeview.Theirs, sideStyles[moverAt(s.From)]|theme.Solid, theme.Accent
		case look.Edge == treeview.Heavy:
			look.Style, look.EdgeStyle = theme.Accent, theme.Accent
		}
		if end.Status(n) == search.Done {
			s.noteResult(&look, end, n)
		}
		return look
	}
	return scene
}

// noteResult writes "wins" or "loses" in place of a value that settles it for whoever moved to n.
func (s *insight) noteResult(look *treeview.Look, end search.State, n engine.Node) {
	known := end.Estimate(n)
	_, decided := games.Score(known.Value)
	winner, sure := games.Favoured(known.Value), known.Bound == search.Exact
	sure = sure || known.Bound == search.AtLeast && winner == games.First || known.Bound == search.AtMost && winner == games.Second
	if !sure || winner == games.Nobody || !decided && end.Lookahead() > 0 {
		return
	}
	mover := end.Tree().Kind(max(end.Tree().Parent(n), engine.Root))
	look.Note, look.NoteStyle = s.words.Text("game.loses"), theme.Bad
	if (winner == games.First) == (mover == engine.Max) {
		look.Note, look.NoteStyle = s.words.Text("game.wins"), theme.Good|theme.Bold
	}
}
