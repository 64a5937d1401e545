package figure

import (
	"cmp"
	"context"

	"boyi/engine"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/model/subject"
	"boyi/tui/internal/tree/view/treeview"
)

// Of returns a picture of a subject, which a format can draw solved or bare. One that is not written
// out is drawn as a search has grown it, or without one as its moves: so many deep, or with 0 as deep as can be read.
func Of(words *say.Printer, s subject.Subject, plan settings.Plan, grown *treeview.Search, depth int) (Picture, error) {
	e, err := s.Excerpt(subject.Cutting{})
	switch {
	case err != nil:
		return Picture{}, err
	case e.IsWhole():
		return Picture{Tree: e.Tree, Plan: plan, Depth: depth}, nil
	case grown == nil:
		return worksheet(words, s, depth)
	}
	scene := grown.Conclusion()
	p := Picture{Tree: scene.Tree, Scene: &scene, Plan: plan, Depth: depth, Title: words.Text(grown.Thought.From.Game().Title)}
	if grown.Trace != nil {
		p.Search, scene.Look = grown, func(engine.Node) treeview.Look { return treeview.Look{} }
	}
	return p, nil
}

// Solved returns a picture of a subject's search.
func Solved(ctx context.Context, words *say.Printer, s subject.Subject, plan settings.Plan, depth int) (p Picture, err error) {
	var grown *treeview.Search
	if _, _, isSolved := s.Solved(); !isSolved { // or else it is searched once it is known to fit
		grown, err = treeview.Record(ctx, s, plan)
		if err != nil {
			return p, err
		}
		depth = cmp.Or(depth, readableDepth(grown.Tree))
	}
	p, err = Of(words, s, plan, grown, depth)
	p.Solved = true
	return p, err
}

// mostReadable is how many boards can stand side by side in a picture.
const mostReadable = 90

func readableDepth(t *engine.Tree) int {
	widths := map[int]int{}
	for n := range engine.Node(t.Len()) {
		widths[t.Depth(n)]++
	}
	depth := 1
	for widths[depth+1] > 0 && widths[depth+1] <= mostReadable {
		depth++
	}
	return depth
}

// worksheet returns a picture of every line of play, some moves deep, with no values.
func worksheet(words *say.Printer, from subject.Subject, depth int) (Picture, error) {
	const mostLines = 5000
	if depth == 0 {
		for depth = 1; depth < 4 && countLines(from, depth+1, mostReadable) <= mostReadable; {
			depth++
		}
	}
	if countLines(from, depth, mostLines) > mostLines {
		return Picture{}, say.Fail("board.too_deep", say.Args{"depth": say.Int(depth)})
	}
	e, err := from.Excerpt(subject.Cutting{Depth: depth, Named: true, Eval: settings.Choice{}.Fit(from).Eval})
	if err != nil {
		return Picture{}, err
	}
	return Picture{Tree: e.Tree, Scene: new(treeview.OfExcerpt(words, e))}, nil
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
