package treeview

import (
	"boyi/engine"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/tidy"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// An item is a node in a drawing, or a stub that stands for a run of siblings.
type item struct {
	tidy.Box
	node     engine.Node // for a stub, the hidden sibling nearest to those shown
	isStub   bool
	level    int
	children []*item

	look  Look
	name  canvas.Line
	under []canvas.Span // what stands below the name when no children are drawn
	odds  string

	// How far it reaches to each side with its children drawn, and without.
	open, closed [2]int
}

// A layout is the part of a scene that will be drawn, placed on a grid of cells.
type layout struct {
	scene  *Scene
	root   *item
	items  map[engine.Node]*item // each node is measured once a frame
	placer *tidy.Placer

	nameWidth int
	width     int
	levels    int
	pitch     int // rows from one level to the next
	tail      int // rows below the last level
	whole     bool
}

func newLayout(scene *Scene, placer *tidy.Placer) *layout {
	return &layout{scene: scene, placer: placer, items: map[engine.Node]*item{}, nameWidth: longestName}
}

// noteGap is the space beside a note or a limit. In ASCII they would run into the marks: C<<=2.
func (l *layout) noteGap() int {
	if l.scene.Words.ASCII {
		return 1
	}
	return 0
}

// centred returns how far something of the given width reaches left and right of its centre.
func centred(width int) [2]int { return [2]int{(width - 1) / 2, width / 2} }

func (l *layout) item(n engine.Node) *item {
	if it, ok := l.items[n]; ok {
		return it
	}
	s := l.scene
	it := &item{node: n, look: s.LookAt(n), odds: s.OddsAt(n)}
	it.name = s.name(n, it.look, true, l.nameWidth)
	note := canvas.Span{Text: it.look.Note, Style: it.look.NoteStyle}
	room := max(canvas.Width(note.Text), s.NoteWidth)
	width := max(it.name.Width(), len(it.odds)+1)
	it.open = centred(width)
	it.open[1] += room + l.noteGap()

	if !s.Tree.IsLeaf(n) {
		note = s.foldNote(n, it.look)
		it.under = append(it.under, canvas.Span{Text: FoldSign + say.Rough(int(s.Tree.End(n)-n-1)), Style: theme.Faint})
	} else if s.Tree.HasValues() {
		room = 0 // such a leaf's note never changes
	}
	if note.Text != "" {
		it.under = append(it.under, note)
	}
	for _, span := range it.under {
		room = max(room, canvas.Width(span.Text))
	}
	it.closed = centred(max(width, room+1))
	it.setChildren(nil)
	l.items[n] = it
	return it
}

func (l *layout) stub(nearest engine.Node, text string) *item {
	it := &item{node: nearest, isStub: true, name: canvas.Styled(text, theme.Muted)}
	it.look = Look{Edge: Faded, EdgeStyle: theme.Faint}
	it.closed = centred(it.name.Width() + 1)
	it.setChildren(nil)
	return it
}

func (it *item) setChildren(children []*item) {
	it.children, it.Children = children, it.Children[:0]
	for _, child := range children {
		it.Children = append(it.Children, &child.Box)
	}
	reach := it.closed
	if len(children) > 0 {
		reach = it.open
	}
	it.Left, it.Right = reach[0], reach[1]
}

// show draws count of an item's children, around the one at a position, and stubs for the rest.
func (l *layout) show(it *item, count, around int) {
	t := l.scene.Tree
	degree := t.Degree(it.node)
	first := max(min(around-count/2, degree-count), 0)
	end := min(first+count, degree)
	children := make([]*item, 0, end-first+2)
	if first > 0 {
		children = append(children, l.stub(t.Child(it.node, first-1), "‹"+say.Rough(first)))
	}
	for i := first; i < end; i++ {
		children = append(children, l.item(t.Child(it.node, i)))
	}
	if end < degree {
		children = append(children, l.stub(t.Child(it.node, end), say.Rough(degree-end)+"›"))
	}
	for _, child := range children {
		child.level = it.level + 1
	}
	it.setChildren(children)
}

// unfold draws everything below an item, except below the nodes that closed names.
func (l *layout) unfold(it *item, closed func(*item) bool) {
	if l.scene.Tree.IsLeaf(it.node) || closed(it) {
		it.setChildren(nil)
		return
	}
	l.show(it, l.scene.Tree.Degree(it.node), 0)
	for _, child := range it.children {
		l.unfold(child, closed)
	}
}

func (l *layout) place(gap int) int {
	l.width = l.placer.Place(&l.root.Box, gap)
	return l.width
}

// each visits the items that are drawn, parents first.
func (it *item) each(visit func(*item)) {
	visit(it)
	for _, child := range it.children {
		child.each(visit)
	}
}

// leastPitch is a row of names and a row of lines, and another if more is written between levels.
func (l *layout) leastPitch(folds bool) int {
	if folds || l.scene.Limits || l.scene.Tree.HasChance() {
		return 3
	}
	return 2
}

// measure counts the levels, and packs them as tightly as they go.
func (l *layout) measure() {
	l.levels, l.tail = 0, 0
	folds := false
	l.root.each(func(it *item) {
		if it.level >= l.levels {
			l.levels, l.tail = it.level+1, 0
		}
		if len(it.children) == 0 && it.level == l.levels-1 {
			l.tail = max(l.tail, len(it.under))
		}
		folds = folds || len(it.children) == 0 && len(it.under) > 1
	})
	if l.scene.NoteWidth > 0 && !l.scene.Tree.HasValues() {
		l.tail = max(l.tail, 1)
	}
	l.pitch = l.leastPitch(folds)
}

func (l *layout) height() int { return (l.levels-1)*l.pitch + 1 + l.tail }

// spread uses spare room as air between nodes and between levels.
func (l *layout) spread(width, height int) {
	const mostPitch = 10
	l.measure()
	for l.pitch < mostPitch && l.height()+l.levels-1 <= height-height/6 && (l.pitch < 6 || l.height() < height/2) {
		l.pitch++
	}
	for _, gap := range []int{14, 10, 7, 5, 3, 2, 1} {
		if gap <= 2*l.pitch-1 && l.place(gap) <= width-gap {
			return
		}
	}
	l.place(0)
}
