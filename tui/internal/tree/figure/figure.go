// Package figure writes a tree as a picture: blank as a worksheet, or solved as its answer key.
package figure

import (
	"cmp"
	"context"
	"io"
	"math"
	"slices"
	"strings"

	"boyi/engine"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/setting"
	"boyi/tui/internal/tree/treeview"
	"boyi/tui/internal/ui/canvas"
)

// Limits past which a picture could not be read, or LaTeX could not make it.
const (
	mostNodes   = 1000
	mostLevels  = 100
	mostColumns = 4000
)

// captionWidth is in columns, and is the least that a figure with a caption takes.
const captionWidth = 72

// A Picture says what to draw.
type Picture struct {
	Tree  *engine.Tree
	Depth int // how many moves deep to go; 0 for all

	Solved bool // show what a search finds: values, bounds, α and β, cut-offs and best play
	Plan   setting.Plan
	Step   *int   // show the search after this step, and not at its end
	Title  string // over a solved picture

	Bare  bool // leave out the title, the legend and all else round the tree
	Blank bool // leave out the values of leaves that have names, for a student to work out
}

// A drawing is a picture that has been checked and, if need be, solved.
type drawing struct {
	treeview.Scene
	depth int

	// These are plain text, not yet wrapped or escaped.
	heading []string
	diagram []string // for a font of even width
	caption []string
}

func (p Picture) prepare(words *say.Printer) (drawing, error) {
	d := drawing{depth: cmp.Or(p.Depth, math.MaxInt)}
	if fitting, whole := DeepestFit(p.Tree); !whole && fitting < d.depth {
		return d, errTooLarge(fitting)
	}
	n := narrate.New(words, p.Tree)
	d.Scene = treeview.Scene{Narrator: n, HideVerdict: func(engine.Node) bool { return true }}
	if p.Blank {
		d.Look = func(node engine.Node) treeview.Look { return treeview.Look{Note: n.Guess(node)} }
	}
	if !p.Solved {
		return d, nil
	}
	s, err := treeview.Record(context.Background(), n, p.Plan)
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
	if !p.Bare {
		d.surround(p, s, s.Trace.At(step))
	}
	return d, nil
}

// surround gives a solved drawing its heading and its caption.
func (d *drawing) surround(p Picture, s *treeview.Search, state search.State) {
	const mostCuts, mostCases = 12, 24
	subtitle := s.Plan.Title(s.Words)
	if p.Step != nil {
		subtitle = s.Words.Fill("figure.at_step", say.Args{"search": subtitle, "step": say.Count(state.Step), "steps": say.Count(s.Trace.Len())})
	}
	d.heading = slices.DeleteFunc([]string{say.Plain(p.Title), subtitle}, func(line string) bool { return line == "" })
	if u := s.Unknown; u != nil && u.Cases != nil {
		d.diagram = u.Narrator.Cases(u.Cases[:min(len(u.Cases), mostCases)], s.Trace.HasWindows(), captionWidth)
	}
	d.caption = []string{s.Step(state)}
	for cut := range state.Cuts() {
		if len(d.caption) > mostCuts {
			d.caption = append(d.caption, s.Words.Fill("solve.more_cuts", say.Args{"count": say.Count(state.Count(search.Cut) - mostCuts)}))
			break
		}
		d.caption = append(d.caption, s.CutLine(cut))
	}
	var keys []string
	for _, key := range s.Legend() {
		keys = append(keys, key.Sample+" "+key.Meaning)
	}
	d.caption = append(d.caption, strings.Join(keys, "   "))
}

// wrap breaks paragraphs into rows.
func wrap(paragraphs []string, width int) (rows []string) {
	for _, paragraph := range paragraphs {
		for _, line := range canvas.Wrap(width, canvas.Plain(paragraph)) {
			var row strings.Builder
			for _, span := range line {
				row.WriteString(span.Text)
			}
			rows = append(rows, row.String())
		}
	}
	return rows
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
	sections := [][]string{d.heading, {strings.TrimRight(text, "\n")}, d.diagram, wrap(d.caption, captionWidth)}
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
