package game

import (
	"cmp"
	"context"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/view/figure"
	"boyi/tui/internal/tree/view/treeview"
)

// Draw returns a picture of the position that some settings name: of its search, if
// they say anything of one, and else of its moves. A depth of 0 is as deep as can be read.
func Draw(ctx context.Context, words *say.Printer, choice settings.Choice, depth int, step *int) (figure.Picture, error) {
	from, err := choice.Start()
	if err != nil {
		return figure.Picture{}, err
	}
	if !choice.HasLimit() && !choice.NamesAlgorithm() && step == nil {
		return worksheet(words, from, depth)
	}
	seen, err := look(ctx, words, from, choice.FitGame(from))
	if err != nil {
		return figure.Picture{}, err
	}
	picture := seen.picture()
	picture.Solved, picture.Step, picture.Depth = true, step, cmp.Or(depth, readableDepth(picture.Tree))
	return picture, nil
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

// worksheet returns a picture of every line of play from a position, some moves deep, with no values.
func worksheet(words *say.Printer, from games.Position, depth int) (figure.Picture, error) {
	const mostLines = 5000
	if depth == 0 {
		for depth = 1; depth < 4 && countLines(from, depth+1, mostReadable) <= mostReadable; {
			depth++
		}
	}
	if countLines(from, depth, mostLines) > mostLines {
		return figure.Picture{}, say.Fail("board.too_deep", say.Args{"depth": say.Int(depth)})
	}
	e, err := excerpt(from, cutting{depth: depth, named: true, eval: from.Game().Evaluations[0].Name})
	if err != nil {
		return figure.Picture{}, err
	}
	return figure.Picture{Tree: e.Tree, Scene: new(e.scene(words))}, nil
}

// countLines returns how many lines of play there are up to some length, or a number past a limit.
func countLines(p games.Position, depth, limit int) (lines int) {
	if depth == 0 || isOver(p) {
		return 1
	}
	for _, move := range p.Moves() {
		lines += countLines(p.Play(move), depth-1, limit-lines)
		if lines > limit {
			break
		}
	}
	return lines
}

// picture is of the search's tree, which it can show solved or bare.
func (s *insight) picture() figure.Picture {
	p := figure.Picture{Search: s.search, Plan: s.plan, Title: s.words.Text(s.From.Game().Title)}
	scene := s.scene()
	if s.search != nil {
		scene.Look = func(engine.Node) treeview.Look { return treeview.Look{} }
	}
	p.Tree, p.Scene = scene.Tree, &scene
	return p
}

// Picture returns a picture of the search on screen, or else of the moves on the board.
func (m *Play) Picture() (figure.Picture, error) {
	if shown := m.shown(); shown != nil && shown.hasTree() {
		return shown.picture(), nil
	}
	return worksheet(m.words, m.unfinished(), 0)
}

// Picture returns a picture of the search.
func (w *Watch) Picture() (figure.Picture, error) { return w.insight.picture(), nil }
