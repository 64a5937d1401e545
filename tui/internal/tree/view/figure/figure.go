// Package figure writes a tree as a picture: blank as a worksheet, or solved as its answer key.
package figure

import (
	"cmp"
	"context"
	"io"
	"math"
	"strings"

	"boyi/engine"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/model/subject"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/view/board"
	"boyi/tui/internal/tree/view/treeview"
	"boyi/tui/internal/ui/canvas"
)

// Limits past which a picture could not be read, or LaTeX could not make it.
const (
	mostNodes   = 1000
	mostLevels  = 100
	mostColumns = 4000
)

// A Picture says what to draw.
type Picture struct {
	Tree  *engine.Tree
	Depth int // how many moves deep to go; 0 for all

	Solved bool // show what a search finds: values, bounds, α and β, cut-offs and best play
	Plan   settings.Plan
	Step   *int   // show the search after this step, and not at its end
	Title  string // over a solved picture

	// For a game by rules, which a tree does not say enough about, one of these is given too.
	Search *treeview.Search // for a solved picture
	Scene  *treeview.Scene  // for any other

	Bare  bool // leave out the title, the legend and all else round the tree
	Blank bool // leave out the values of leaves that have names, for a student to work out
}

// A drawing is a picture that has been checked and, if need be, solved.
type drawing struct {
	treeview.Scene
	depth  int
	shaped bool // it is drawn with shapes and lines, and not with characters

	// These are plain text, not yet wrapped or escaped.
	heading []string
	diagram []string // for a font of even width
	caption []string
}

func (p Picture) prepare(words *say.Printer, shaped bool) (drawing, error) {
	d := drawing{shaped: shaped, depth: cmp.Or(p.Depth, math.MaxInt)}
	if fitting, whole := DeepestFit(p.Tree); !whole && fitting < d.depth {
		return d, errTooLarge(fitting)
	}
	if p.Scene != nil && (!p.Solved || p.Search == nil) {
		d.Scene = *p.Scene
		return d, nil
	}
	n := narrate.New(words, p.Tree)
	d.Scene = treeview.Scene{Narrator: n, Boards: board.InTree(p.Tree), HideVerdict: treeview.Everywhere}
	if p.Blank {
		d.Look = func(node engine.Node) treeview.Look { return treeview.Look{Note: n.Guess(node)} }
	}
	if !p.Solved {
		return d, nil
	}
	s, err := p.search(n)
	if err != nil {
		return d, err
	}
	step := s.Trace.Len()
	if p.Step != nil {
		step = *p.Step
	}
	if step > s.Trace.Len() {
		return d, say.Fail("figure.no_such_step", say.Args{"step": say.Int(step), "steps": say.Int(s.Trace.Len())})
	}
	d.Scene = s.Figure(step)
	if d.Boards == nil {
		d.Boards = board.InTree(p.Tree)
	}
	if !p.Bare {
		d.surround(p, s, s.Trace.At(step))
	}
	return d, nil
}

func (p Picture) search(n *narrate.Narrator) (*treeview.Search, error) {
	if p.Search != nil {
		return p.Search, nil
	}
	return treeview.Record(context.Background(), subject.OfTree(n), p.Plan)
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

func errTooLarge(fitting int) error {
	args := say.Args{"nodes": say.Int(mostNodes), "levels": say.Int(mostLevels), "depth": say.Int(fitting)}
	if fitting == 0 {
		return say.Fail("figure.too_wide", args)
	}
	return say.Fail("figure.too_large", args)
}

// Text writes a picture as the screen would draw it.
func Text(w io.Writer, words *say.Printer, p Picture) error {
	d, err := p.prepare(words, false)
	if err != nil {
		return err
	}
	text, fits := treeview.Text(d.Scene, d.depth, mostColumns)
	if !fits {
		return say.Fail("figure.too_many_columns", say.Args{"limit": say.Int(mostColumns)})
	}
	sections := [][]string{d.heading, {strings.TrimRight(text, "\n")}, d.diagram, canvas.WrapText(captionWidth, d.caption...)}
	var blocks []string
	for _, section := range sections {
		if len(section) > 0 {
			blocks = append(blocks, strings.Join(section, "\n")+"\n")
		}
	}
	text = strings.Join(blocks, "\n")
	if words.ASCII {
		text = canvas.ASCII(text)
	}
	_, err = io.WriteString(w, text)
	return err
}
