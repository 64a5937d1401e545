package treeview

import (
	"image"

	"boyi/tui/internal/ui/canvas"
)

// A Size is how large nodes are drawn.
type Size uint8

// The sizes, from the least.
const (
	bare  Size = iota // names alone, for plain text
	tight             // filled no wider than its name
	chip
	Card
	wideCard
	tallCard
	pictured // a small board, between its name and its note
)

var shapes = [...]struct{ rows, padding int }{
	bare: {1, 1}, tight: {1, 0}, chip: {1, 1}, Card: {3, 1}, wideCard: {3, 2}, tallCard: {5, 4}, pictured: {2, 1},
}

func (l *layout) rows() int {
	if l.size == pictured {
		return shapes[l.size].rows + l.scene.BoardSize.Y
	}
	return shapes[l.size].rows
}

// largest returns the largest size that the scene has.
func (l *layout) largest() Size {
	if l.scene.BoardSize == (image.Point{}) {
		return tallCard
	}
	return pictured
}

// least returns the least size at which a whole tree is better than a folded one.
func (l *layout) least(room image.Point) Size {
	const fewNodes = 16
	switch {
	case l.foldedSize(room) == pictured && l.scene.Tree.Len() > fewNodes: // a few boards say more than all the names
		return pictured
	case l.scene.IsOfGame(): // whose names and notes would run together
		return chip
	}
	return tight
}

// foldedSize is for a tree that is never seen whole: boards, if one and three
// of its children fit, or else cards, if four levels of them do.
func (l *layout) foldedSize(room image.Point) Size {
	const stubs = 12 // columns
	board := l.scene.BoardSize
	switch {
	case l.largest() == pictured && room.X >= 3*(board.X+1)+stubs && room.Y >= 2*(board.Y+3):
		return pictured
	case room.X >= 70 && room.Y >= 22:
		return Card
	}
	return chip
}

// An extent is the width of a node's shape, and the columns that it keeps to each side of its centre.
type extent struct{ width, left, right int }

// centred returns the extent of a shape with a margin at its left.
func centred(width, margin int) extent { return extent{width, (width-1)/2 + margin, width / 2} }

// holding widens an extent to hold something centred above or below the shape.
func (e extent) holding(width int) extent {
	return extent{e.width, max(e.left, (width-1)/2), max(e.right, width/2)}
}

// start returns the first column of something of the given width that is centred on x.
func start(x, width int) int { return x - (width-1)/2 }

// noteGap is the space before a note. In ASCII it would run into the marks: C<<=2.
func (l *layout) noteGap() int {
	if l.size > tight || l.scene.Words.ASCII {
		return 1
	}
	return 0
}

func (l *layout) resize(size Size) {
	if size == l.size {
		return
	}
	l.size = size
	for _, it := range l.items {
		l.shape(it)
	}
}

// shape works out an item's extents, with room for any note that it may come to have.
func (l *layout) shape(it *item) {
	s, gap := l.scene, ""
	if l.size == wideCard || l.size == tallCard {
		gap = " "
	}
	it.name = s.name(it.node, it.look, gap, l.nameWidth)
	width := it.name.Width()
	if it.look.Name != "" { // or nodes would move as their names came out
		width = max(width, min(canvas.Width(s.FullName(it.node)), l.nameWidth))
	}
	width += 2 * shapes[l.size].padding
	note := max(canvas.Width(it.look.Note), s.NoteWidth)

	switch {
	case l.size == pictured:
		it.closed = centred(max(width, s.BoardSize.X), 1).holding(note + 1)
		it.open = it.closed
		if l.printed { // on screen one node of a level has α and β, but in print they all have
			it.open = it.open.holding(2*max(canvas.Width(it.look.Alpha), canvas.Width(it.look.Beta)) + 4)
		}
		it.setChildren(it.children)
		return
	case l.size == bare:
		it.closed = centred(width, 0).holding(len(it.odds) + 1)
		it.open = it.closed
		it.open.right += note + l.noteGap()
		it.open.left = max(it.open.left, canvas.Width(it.look.Alpha)+l.noteGap())
		it.open.right = max(it.open.right, canvas.Width(it.look.Beta)+l.noteGap())
	case note > 0:
		it.closed, it.open = centred(width, 1), centred(width+l.noteGap()+note, 1)
	default:
		it.closed, it.open = centred(width, 1), centred(width, 1)
	}
	if l.size == tight && !s.Tree.IsLeaf(it.node) { // its marks stand outside it
		it.closed.right++
		it.open.right++
	}
	if s.Tree.IsLeaf(it.node) && s.Tree.HasValues() {
		note = 0 // such a leaf's note never changes
	}
	for _, span := range it.under {
		note = max(note, canvas.Width(span.Text))
	}
	it.open = it.open.holding(len(it.odds) + 1)
	it.closed = it.closed.holding(max(len(it.odds), note) + 1)
	it.setChildren(it.children)
}
