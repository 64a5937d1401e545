package treeview

import (
	"cmp"
	"image"
	"strings"

	"boyi/engine"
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
	folded := layout{scene: l.scene}
	folded.fitFrame(engine.Root, room)
	switch {
	case folded.size == pictured && l.scene.Tree.Len() > fewNodes: // a few boards say more than all the names
		return pictured
	case l.scene.IsOfGame(): // whose names and notes would run together
		return chip
	}
	return tight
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
	if l.size > tight || l.scene.Words.ASCII || l.scene.BareNotes {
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
	it.name = s.name(it.node, it.look, l.nameWidth)
	if l.signed {
		it.name = append(s.sign(it.node, it.look, gap), it.name...)
	}
	width := it.name.Width()
	if it.look.Name != "" { // or nodes would move as their names came out
		width = max(width, min(canvas.Width(s.MoveLabel(it.node)), l.nameWidth))
	}
	width += 2 * shapes[l.size].padding
	note := max(canvas.Width(l.noteBeside(it)), s.NoteWidth)

	switch {
	case l.size == pictured:
		it.closed = centred(max(width, s.BoardSize.X), 1).holding(note + 1)
		it.open = it.closed
		if l.printed { // on screen one node of a level has α and β, but in print they all have
			it.open = it.open.holding(2*max(canvas.Width(it.look.Alpha), canvas.Width(it.look.Beta)) + 4)
		}
		it.setChildren(it.children)
		return
	case l.isStacked(it):
		it.closed = centred(width, 1).holding(max(len(it.odds), l.roomUnder(it, note)) + 1)
		it.open = it.closed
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
	if s.Tree.IsLeaf(it.node) && !s.leavesChange() {
		note = 0
	}
	for _, span := range it.under {
		note = max(note, canvas.Width(span.Text))
	}
	if it.node == engine.Root && s.rootNoteWidth > note && l.size != bare {
		it.open = it.open.holding(width + l.noteGap() + s.rootNoteWidth + len(" · "))
	}
	it.open = it.open.holding(len(it.odds) + 1)
	it.closed = it.closed.holding(max(len(it.odds), note) + 1)
	it.setChildren(it.children)
}

// noteBeside returns the note that follows an item's name. The root has its level to itself, and so room for words.
func (l *layout) noteBeside(it *item) string {
	if it.node != engine.Root || l.size == pictured {
		return it.look.Note
	}
	note := cmp.Or(it.look.fullNote, it.look.Note)
	if strings.Contains(note, " ") { // or the name would read as its first word
		return "· " + note
	}
	return note
}

// isStacked reports whether an item has its note in one row under it, with its children drawn or not.
func (l *layout) isStacked(it *item) bool {
	return l.size == pictured || l.folded && it.node != engine.Root
}

// roomUnder returns the width of that row, for a note of some width and all else that may come to stand there.
func (l *layout) roomUnder(it *item, note int) int {
	switch s := l.scene; {
	case s.Tree.IsLeaf(it.node) && !s.leavesChange():
		return canvas.Width(PlainLook(s.Narrator, it.node).Note)
	case s.IsOfGame() && s.Tree.IsLeaf(it.node):
		return note
	case s.IsOfGame():
		return max(note, canvas.Width(it.under[0].Text))
	case s.Tree.IsLeaf(it.node):
		return max(note, canvas.Width(s.Verdict(it.node)))
	default:
		return canvas.Width(it.under[0].Text) + 1 + max(note, canvas.Width(s.Verdict(it.node)))
	}
}
