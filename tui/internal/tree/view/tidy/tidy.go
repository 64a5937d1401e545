// Package tidy places the nodes of a drawing: each parent centred over its
// children, and subtrees as close as their outlines allow.
package tidy

// A Box is a node to be placed, in any unit of length.
type Box struct {
	Left, Right int // how far it reaches to each side of its centre
	Children    []*Box

	X int // of its centre; set by Place
}

// A span is what a subtree takes up on one level, relative to its root.
type span struct{ from, to int }

// A Placer keeps scratch memory between drawings. The zero value is ready to use.
type Placer struct {
	Overhang bool // the line that joins a box's children may pass under its neighbours

	gap   int
	spans []span
}

// Place sets X throughout a drawing, with at least gap between neighbours and
// the leftmost edge at 0, and returns its width. It recurses: drawings are small.
func (p *Placer) Place(root *Box, gap int) (width int) {
	p.gap, p.spans = gap, p.spans[:0]
	var all span
	for _, level := range p.outline(root) {
		all = span{min(all.from, level.from), max(all.to, level.to)}
	}
	root.X = 0
	shift(root, -all.from)
	return all.to - all.from + 1
}

// shift turns offsets from parents into positions.
func shift(b *Box, origin int) {
	b.X += origin
	for _, child := range b.Children {
		shift(child, b.X)
	}
}

func (p *Placer) scratch(levels int) []span {
	if len(p.spans)+levels > cap(p.spans) {
		p.spans = make([]span, 0, 2*cap(p.spans)+levels+256)
	}
	start := len(p.spans)
	p.spans = p.spans[:start+levels]
	return p.spans[start : start : start+levels]
}

// outline sets the offset from b of each child, and returns b's span on each level.
func (p *Placer) outline(b *Box) []span {
	own := span{-b.Left, b.Right}
	if len(b.Children) == 0 {
		return append(p.scratch(1), own)
	}
	outlines, levels := make([][]span, 0, 16), 0
	for _, child := range b.Children {
		outlines = append(outlines, p.outline(child))
		levels = max(levels, len(outlines[len(outlines)-1]))
	}

	// Packed to the left, a small subtree between large ones would hug one
	// side. The mean of packing both ways puts it in the middle.
	last := len(b.Children) - 1
	packed := p.scratch(levels)
	for i, child := range b.Children {
		child.X = 0
		for level, s := range outlines[i][:min(len(packed), len(outlines[i]))] {
			child.X = max(child.X, packed[level].to+1+p.gap-s.from)
		}
		packed = merge(packed, outlines[i], child.X)
	}
	width := b.Children[last].X
	packed = packed[:0]
	for i := last; i >= 0; i-- {
		x := width
		for level, s := range outlines[i][:min(len(packed), len(outlines[i]))] {
			x = min(x, packed[level].from-1-p.gap-s.to)
		}
		packed = merge(packed, outlines[i], x)
		b.Children[i].X = (b.Children[i].X+x)/2 - width/2
	}

	// Rounding can leave a middle child one unit off its parent, which would show as a kink.
	if off := b.Children[last/2].X; last%2 == 0 && -1 <= off && off <= 1 {
		for _, child := range b.Children {
			child.X -= off
		}
	}

	if !p.Overhang { // the line that joins the children runs on the parent's level
		own = span{min(own.from, b.Children[0].X), max(own.to, b.Children[last].X)}
	}
	packed = packed[:0]
	for i, child := range b.Children {
		packed = merge(packed, outlines[i], child.X)
	}
	return append(append(p.scratch(levels+1), own), packed...)
}

// merge adds to an outline another that stands at x.
func merge(into, other []span, x int) []span {
	for level, s := range other {
		s = span{s.from + x, s.to + x}
		if level == len(into) {
			into = append(into, s)
		}
		into[level] = span{min(into[level].from, s.from), max(into[level].to, s.to)}
	}
	return into
}
