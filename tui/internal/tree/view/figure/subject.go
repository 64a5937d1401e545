package figure

import (
	"cmp"
	"context"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/model/subject"
	"boyi/tui/internal/tree/view/treeview"
)

// A game is what a picture knows of a game by rules.
type game struct {
	subject.Subject
	grown *treeview.Search // nil if nothing was searched
}

// Of returns a picture of a subject, which a format can draw solved or bare. One that is not written
// out is drawn as a search has grown it, or without one as its moves: so many deep, or with 0 as much as fits a slide.
func Of(s subject.Subject, plan settings.Plan, grown *treeview.Search, depth int) (Picture, error) {
	e, err := s.Excerpt(subject.Cutting{})
	switch {
	case err != nil:
		return Picture{}, err
	case e.IsWhole():
		return Picture{Tree: e.Tree, Plan: plan, Depth: depth}, nil
	}
	return Picture{game: &game{s, grown}, Plan: plan, Depth: depth}, nil
}

// Solved returns a picture of a subject's search.
func Solved(ctx context.Context, s subject.Subject, plan settings.Plan, depth int) (p Picture, err error) {
	var grown *treeview.Search
	if _, _, isSolved := s.Solved(); !isSolved { // or else it is searched once it is known to fit
		grown, err = treeview.Record(ctx, s, plan)
		if err != nil {
			return p, err
		}
	}
	p, err = Of(s, plan, grown, depth)
	p.Solved = true
	return p, err
}

// HasKey reports whether the picture can be drawn both blank and solved.
func (p Picture) HasKey() bool {
	return p.game == nil || p.game.grown != nil && p.game.grown.Trace != nil
}

// IsSampled reports whether the picture is of a Monte Carlo search.
func (p Picture) IsSampled() bool {
	return p.game != nil && p.game.grown != nil && p.game.grown.Sampling != nil
}

// A growth is the part of a game that there is to draw.
type growth struct {
	from   games.Position
	moves  func(engine.Node) []engine.Move // from there to a node
	visits func(engine.Node) int           // nil unless it was sampled
}

// prepareGame lays out a game's moves, or what a search made of them.
func (p Picture) prepareGame(words *say.Printer, d *drawing) error {
	switch s := p.game.grown; {
	case s == nil:
		e, err := p.game.worksheet(p.Depth)
		if err != nil {
			return err
		}
		from, _ := e.Line(engine.Root)
		d.Scene, d.growth = treeview.OfExcerpt(words, e), &growth{from: from, moves: func(n engine.Node) []engine.Move {
			_, moves := e.Line(n)
			return moves
		}}
	case s.Sampling != nil:
		end := s.Sampling.At(s.Sampling.Len())
		d.Scene, d.subtitle = s.Conclusion(), s.Plan.Limits(words)
		d.growth = &growth{s.Thought.From, s.Sampling.Moves, func(n engine.Node) int { return end.Score(n).Visits }}
	case p.Solved:
		if err := d.show(s, p.Step); err != nil {
			return err
		}
		d.growth = &growth{from: s.Thought.From, moves: d.state.Moves}
		if s.Plan.Static {
			d.subtitle = s.Plan.Limits(words)
		}
	default:
		d.Scene, d.growth = s.Conclusion(), &growth{from: s.Thought.From, moves: s.Trace.At(s.Trace.Len()).Moves}
		d.Look = func(engine.Node) treeview.Look { return treeview.Look{} }
	}
	d.title, d.mirrors = words.Text(d.growth.from.Game().Title), p.Symmetry
	if d.Boards != nil && !suitsACard(d.Boards(engine.Root)) {
		d.Boards = nil
	}
	return nil
}

// worksheet returns every line of play, some moves deep.
func (g *game) worksheet(depth int) (*subject.Excerpt, error) {
	const plenty, mostLines, deepest = 600, 5000, 8 // plenty is more than a slide has room for
	depth = cmp.Or(depth, depthWithin(g.Subject, plenty, deepest))
	if countLines(g.Subject, depth, mostLines) > mostLines {
		return nil, say.Fail("board.too_deep", say.Args{"depth": say.Int(depth)})
	}
	return g.Excerpt(subject.Cutting{Depth: depth, Named: true, Eval: settings.Choice{}.Fit(g.Subject).Eval})
}

// depthWithin returns the greatest depth, from 1 to the deepest, at which a game has no more than so many lines of play.
func depthWithin(s subject.Subject, lines, deepest int) int {
	depth := 1
	for depth < deepest && countLines(s, depth+1, lines) <= lines {
		depth++
	}
	return depth
}

// countLines returns how many lines of play there are up to some length, or a number past a limit.
func countLines(s subject.Subject, depth, limit int) (lines int) {
	if depth == 0 || subject.IsOver(s) {
		return 1
	}
	for _, move := range s.Moves() {
		lines += countLines(s.Play(move), depth-1, limit-lines)
		if lines > limit {
			break
		}
	}
	return lines
}
