package figure

import (
	"slices"
	"strings"

	"boyi/engine"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/view/treeview"
)

const (
	captionWidth = 72 // in columns; the least that a figure with a caption takes
	mostCuts     = 12
	mostCases    = 24
)

// surround gives a drawing its heading, and a caption that speaks only of the parts that are drawn.
func (d *drawing) surround(parts []*part) {
	d.heading, d.caption = withoutBlanks(say.Plain(d.title), d.subtitle), []string{d.sentence}
	if s := d.search; s != nil {
		if u := s.Unknown; u != nil && u.Cases != nil {
			d.diagram = u.Narrator.Cases(u.Cases[:min(len(u.Cases), mostCases)], s.Trace.HasWindows(), captionWidth)
		}
		d.caption = append([]string{d.Step(d.state)}, d.cutLines(parts)...)
		if s.Plan.Static && d.growth != nil {
			d.caption = append(d.caption, narrate.EstimateWorking(d.Words, d.growth.from, s.Plan.Eval)...)
		}
	}
	if d.Tree.IsMisere() {
		d.caption = append([]string{d.Words.Text("explain.start_misere")}, d.caption...)
	}
	d.caption = withoutBlanks(append(d.caption, d.legend(parts))...)
}

func (d *drawing) cutLines(parts []*part) (lines []string) {
	crossed, count := map[engine.Node]bool{}, 0
	for _, p := range parts {
		crossed[p.node] = slices.ContainsFunc(p.children, func(child *part) bool { return child.cut })
	}
	for cut := range d.state.Cuts() {
		if !crossed[cut.Node] {
			continue
		}
		count++
		if count <= d.cutsListed {
			lines = append(lines, d.CutLine(cut))
		}
	}
	if count > len(lines) {
		lines = append(lines, d.Words.Fill("solve.more_cuts", say.Args{"count": say.Count(count - len(lines))}))
	}
	return lines
}

// legend is the screen's, but that shapes have dashes and words where it has brackets.
func (d *drawing) legend(parts []*part) string {
	var entries []string
	if d.shaped && d.ShowsPlayers() && !d.Tree.HasPayoffs() {
		entries = append(entries, "△ "+d.Player(engine.Max), "▽ "+d.Player(engine.Min))
	}
	if d.shaped && d.Tree.HasChance() && !d.Tree.HasPayoffs() {
		entries = append(entries, "○ "+d.Player(engine.Chance))
	}
	var keys []treeview.Key
	if d.growth != nil {
		keys = d.keysOfGame(parts)
	} else {
		keys = d.Legend(d.depth)
	}
	for _, key := range keys {
		switch {
		case d.shaped && key.Sample == treeview.Recalled.Sample():
		case d.shaped && key.Sample == treeview.Skipped.Sample():
			entries = append(entries, "- - "+key.Meaning)
		default:
			entries = append(entries, key.Sample+" "+key.Meaning)
		}
	}
	return strings.Join(entries, "   ")
}

// keysOfGame explains the marks of the parts that are drawn, and the figure's own.
func (d *drawing) keysOfGame(parts []*part) []treeview.Key {
	var looks []treeview.Look
	for _, p := range parts {
		look := treeview.Look{Cut: p.cut}
		if !p.isStub() {
			look = d.LookAt(p.node)
		} else if p.pruned && d.shaped {
			look.Mark = treeview.Skipped
		}
		if look.Mark == treeview.Theirs && d.shaped { // a shape has no brackets
			look.Mark = treeview.Mark{}
		}
		looks = append(looks, look)
	}
	keys := d.LegendOf(looks)
	if d.growth.visits != nil {
		best := d.LookAt(d.Focus)
		keys = append(keys, treeview.Key{Sample: best.Note, Meaning: d.Words.Text("figure.key_playouts")})
	}
	if i := slices.IndexFunc(parts, func(p *part) bool { return p.twins > 0 }); i >= 0 {
		keys = append(keys, treeview.Key{Sample: parts[i].times(), Meaning: d.Words.Text("figure.key_mirrors")})
	}
	if slices.ContainsFunc(parts, func(p *part) bool { return p.isStub() || d.shaped && p.hidden != "" }) {
		keys = append(keys, treeview.Key{Sample: foldSign, Meaning: d.Words.Text("figure.key_folded")})
	}
	return keys
}
