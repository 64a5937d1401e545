// Package figure writes a tree as a picture: blank as a worksheet, or solved as its answer key.
package figure

import (
	"cmp"
	"context"
	"math"

	"boyi/engine"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/model/subject"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/view/board"
	"boyi/tui/internal/tree/view/treeview"
)

// Limits past which a picture could not be read, or LaTeX could not make it.
const (
	mostNodes   = 1000
	mostLevels  = 100
	mostColumns = 4000
)

// A Picture says what to draw.
type Picture struct {
	Tree  *engine.Tree // nil for a game by rules, whose picture comes from [Of]
	Depth int          // how many moves deep to go; 0 for all of a tree, or as much of a game as fits a slide

	Solved bool // show what a search finds: values, bounds, α and β, cut-offs and best play
	Plan   settings.Plan
	Step   *int   // show the search after this step, and not at its end
	Title  string // over a solved picture

	Comment string // for a notation to carry

	game     *game
	Symmetry bool // draw a game's mirror images once

	Bare  bool // leave out the title, the legend and all else round the tree
	Blank bool // leave out the values of leaves that have names, for a student to work out
}

// A drawing is a picture that has been checked and, if need be, solved.
type drawing struct {
	treeview.Scene
	depth  int
	shaped bool // it is drawn with shapes and lines, and not with characters

	search *treeview.Search // nil unless it shows the steps of one
	state  search.State

	growth  *growth              // nil for a written tree
	shown   map[engine.Node]bool // nil for all, down to the depth
	mirrors bool                 // are drawn once
	isSlide bool

	bare            bool
	title, subtitle string
	sentence        string // under a drawing that has no trace
	cutsListed      int

	// These are plain text, not yet wrapped or escaped.
	heading []string
	diagram []string // for a font of even width
	caption []string
}

func (p Picture) prepare(words *say.Printer, shaped bool) (drawing, error) {
	d := drawing{shaped: shaped, depth: cmp.Or(p.Depth, math.MaxInt), cutsListed: mostCuts, bare: p.Bare}
	if p.game == nil {
		err := p.prepareTree(words, &d)
		return d, err
	}
	if err := p.prepareGame(words, &d); err != nil {
		return d, err
	}
	if p.Depth > 0 {
		return d, d.checkSize(d.Tree)
	}
	d.isSlide = true
	d.abridge()
	return d, nil
}

func (p Picture) prepareTree(words *say.Printer, d *drawing) error {
	if err := d.checkSize(p.Tree); err != nil {
		return err
	}
	n := narrate.New(words, p.Tree)
	d.Scene = treeview.Scene{Narrator: n, HideVerdict: treeview.Everywhere}
	d.title, d.bare = p.Title, d.bare || !p.Solved
	if p.Blank {
		d.Look = func(node engine.Node) treeview.Look { return treeview.Look{Note: n.Guess(node)} }
	}
	if p.Solved {
		s, err := treeview.Record(context.Background(), subject.OfTree(n), p.Plan)
		if err != nil {
			return err
		}
		if err := d.show(s, p.Step); err != nil {
			return err
		}
	}
	d.Boards = board.InTree(p.Tree)
	return nil
}

// show makes the drawing one of a search: after a step, or with nil at its end.
func (d *drawing) show(s *treeview.Search, at *int) error {
	step, steps := s.Steps(), s.Steps()
	d.subtitle = s.Plan.Title(s.Words)
	if at != nil {
		step = *at
		d.subtitle = s.Words.Fill("figure.at_step", say.Args{"search": d.subtitle, "step": say.Count(step), "steps": say.Count(steps)})
	}
	if step > steps {
		return say.Fail("figure.no_such_step", say.Args{"step": say.Int(step), "steps": say.Int(steps)})
	}
	if s.Selection != nil {
		d.Scene, d.sentence = s.SelectionScene(step), s.Selecting(s.Selection, step, s.Plan.Exploration)
		return nil
	}
	d.Scene, d.search, d.state = s.Figure(step), s, s.Trace.At(step)
	return nil
}

// compose returns the parts of the drawing, and writes what goes round them.
func (d *drawing) compose() (root *part) {
	root = d.parts(engine.Root, 0)
	if !d.bare {
		d.surround(root.all())
	}
	return root
}

// DeepestFit returns the greatest depth that a picture can have, and whether that is the whole tree.
func DeepestFit(t *engine.Tree) (depth int, whole bool) {
	level, nodes := []engine.Node{engine.Root}, 1
	for ; len(level) > 0; depth++ {
		var next []engine.Node
		for _, n := range level {
			for child := range t.Children(n) {
				nodes++
				if nodes > mostNodes || depth == mostLevels {
					return depth, false
				}
				next = append(next, child)
			}
		}
		level = next
	}
	return depth - 1, true
}

func (d *drawing) checkSize(t *engine.Tree) error {
	fitting, whole := DeepestFit(t)
	args := say.Args{"nodes": say.Int(mostNodes), "levels": say.Int(mostLevels), "depth": say.Int(fitting)}
	switch {
	case whole || d.depth <= fitting:
		return nil
	case fitting == 0:
		return say.Fail("figure.too_wide", args)
	}
	return say.Fail("figure.too_large", args)
}
