// Package figure writes a tree as a picture: blank as a worksheet, or solved as its answer key.
package figure

import (
	"io"
	"math"

	"boyi/engine"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/treeview"
)

// Limits past which a picture could not be read, or LaTeX could not make it.
const (
	mostNodes   = 1000
	mostLevels  = 100
	mostColumns = 4000
)

// A Picture says what to draw.
type Picture struct {
	Tree      *engine.Tree
	Solved    bool // show what Algorithm finds: values, bounds, cut-offs and best play
	Algorithm search.Algorithm
	Depth     int // how many moves deep to go; 0 for all
}

// A drawing is a picture that has been checked and, if need be, solved.
type drawing struct {
	treeview.Scene
	depth int
}

func (p Picture) prepare(words *say.Printer) (drawing, error) {
	d := drawing{depth: p.Depth}
	if d.depth == 0 {
		d.depth = math.MaxInt
	}
	if fitting, whole := DeepestFit(p.Tree); !whole && fitting < d.depth {
		return d, errTooLarge(fitting)
	}
	d.Narrator = narrate.New(words, p.Tree)
	d.HideVerdict = func(engine.Node) bool { return true }
	if p.Solved {
		if err := p.Algorithm.Check(p.Tree); err != nil {
			return d, err
		}
		solved := treeview.NewSearch(d.Narrator, p.Algorithm)
		d.Scene = solved.Scene(solved.Trace.Len())
		d.Limits = false
	}
	return d, nil
}

// DeepestFit returns the greatest depth that a picture can have, and whether that is the whole tree.
func DeepestFit(t *engine.Tree) (depth int, whole bool) {
	level, nodes := []engine.Node{engine.Root}, 1
	for ; len(level) > 0; depth++ {
		var next []engine.Node
		for _, n := range level {
			for child := range t.Children(n) {
				if nodes++; nodes > mostNodes || depth == mostLevels {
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

// A part is one node of a drawing, with its text ready but not yet escaped.
type part struct {
	node     engine.Node
	children []*part

	name   string
	note   string // a value, a bound or a verdict
	hidden string // for a node at the depth limit, how much lies below it
	odds   string
	kind   engine.Kind // Alternate where no player is shown

	best, pruned, cut bool
}

// parts returns the drawing as a tree, which the limits keep small enough to recurse over.
func (d drawing) parts(n engine.Node, depth int) *part {
	look := d.LookAt(n)
	p := &part{
		node: n, name: say.Plain(d.FullName(n)), note: look.Note, odds: d.OddsAt(n),
		best: look.Edge == treeview.Heavy, pruned: look.Mark == treeview.Skipped, cut: look.Cut,
	}
	if d.Tree.IsLeaf(n) {
		return p
	}
	if d.ShowsPlayers() {
		p.kind = d.Tree.Kind(n)
	}
	if depth == d.depth {
		p.hidden = treeview.FoldSign + say.Count(int(d.Tree.End(n)-n-1))
		return p
	}
	for child := range d.Tree.Children(n) {
		p.children = append(p.children, d.parts(child, depth+1))
	}
	return p
}

// Text writes a picture as the screen would draw it.
func Text(w io.Writer, words *say.Printer, p Picture) error {
	d, err := p.prepare(words)
	if err != nil {
		return err
	}
	text, fits := treeview.Text(d.Scene, d.depth, mostColumns)
	if !fits {
		return say.Fail("figure.too_many_columns", say.Args{"limit": say.Int(mostColumns)})
	}
	_, err = io.WriteString(w, text)
	return err
}
