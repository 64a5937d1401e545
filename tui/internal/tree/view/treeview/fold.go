package treeview

import (
	"image"
	"slices"
	"sort"

	"boyi/engine"
)

// mostWhole is the size of the largest tree that is tried whole.
const mostWhole = 300

// folds are the user's own choices: true for a node folded, false for one unfolded.
type folds map[engine.Node]bool

// layWhole lays out the whole tree, but for the user's folds, at the largest
// size at which it fits in some room. It reports whether there is such a size.
func (l *layout) layWhole(focus engine.Node, user folds, room image.Point) bool {
	t := l.scene.Tree
	if t.Len() > mostWhole {
		return false
	}
	l.root, l.whole = l.item(engine.Root), true
	l.unfold(l.root, func(it *item) bool { return user[it.node] && t.Toward(it.node, focus) == engine.None })
	for size := l.largest(); size >= l.least(room); size-- {
		l.resize(size)
		l.measure()
		rows := room.Y
		if size == tallCard { // a luxury, for when there are rows to spare
			rows -= room.Y / 6
		}
		if l.height() > rows {
			continue
		}
		l.place(0)
		if l.width <= room.X-l.gutter(room.X) {
			return true
		}
	}
	l.place(0)
	return false
}

// layFolded lays out what fits around the focus. The way down to the focus
// comes first, then its siblings, its children, its ancestors' siblings, and
// with any room left whatever is nearest.
func (l *layout) layFolded(focus engine.Node, user folds, room image.Point) {
	for _, it := range l.items {
		it.setChildren(nil)
	}
	l.whole = false
	l.resize(l.foldedSize(room))
	t, width, height := l.scene.Tree, room.X-l.gutter(room.X), room.Y
	levels := l.levelsIn(height)
	below := min(l.scene.Solution.Height(focus)-1, (levels-1)/2)
	path := []*item{l.item(focus)} // from the focus up
	for n := t.Parent(focus); n != engine.None && len(path) < levels-below; n = t.Parent(n) {
		path = append(path, l.item(n))
	}
	l.root = path[len(path)-1]
	l.root.level = 0
	for i := len(path) - 1; i > 0; i-- {
		l.show(path[i], 1, t.Position(path[i-1].node))
	}

	f := folder{l, user, width, levels}
	if len(path) > 1 {
		f.showMost(path[1], t.Position(focus))
	}
	if folded, chosen := user[focus]; !chosen && f.mayOpen(path[0]) {
		f.showMost(path[0], -1)
	} else if !folded {
		f.openChosen(path[0])
	}
	for i := 2; i < len(path); i++ {
		f.showMost(path[i], t.Position(path[i-1].node))
	}
	for _, it := range path {
		f.openAround(it)
	}
}

// levelsIn returns how many levels of a folded tree fit in some rows.
func (l *layout) levelsIn(rows int) int {
	pitch := l.leastPitch(true)
	if l.size == pictured { // nothing hangs below the last level
		rows += pitch - l.rows()
	}
	return max(rows/pitch, 2)
}

// A folder decides what else to open in a layout.
type folder struct {
	*layout
	user         folds
	room, levels int
}

// tryToShow is show, and reports whether the drawing then fits.
func (f *folder) tryToShow(it *item, count, around int) (fits bool) {
	f.show(it, count, around)
	f.place(0)
	return f.width <= f.room
}

func (f *folder) mayOpen(it *item) bool {
	return !it.isStub && !f.scene.Tree.IsLeaf(it.node) && !f.user[it.node] && it.level < f.levels-1
}

// showMost draws as many of an item's children as fit, around the one at a
// position. With -1 none has to be shown, and a mere one or two of many are not.
func (f *folder) showMost(it *item, around int) {
	degree := f.scene.Tree.Degree(it.node)
	most := min(degree, f.room/3)
	fits := f.tryToShow(it, most, around)
	if fits {
		return
	}
	count := sort.Search(most-1, func(i int) bool { return !f.tryToShow(it, i+1, around) })
	if around < 0 && count < min(degree, 3) {
		it.setChildren(nil)
		return
	}
	f.show(it, max(count, 1), around)
}

// openChosen opens a node that the user unfolded, even if that means scrolling.
func (f *folder) openChosen(it *item) {
	if folded, chosen := f.user[it.node]; chosen && !folded && !it.isStub {
		f.show(it, min(f.scene.Tree.Degree(it.node), mostWhole), 0)
	}
}

// openAround opens the folds below an item, level by level, until one does not fit.
func (f *folder) openAround(top *item) {
	for queue := slices.Clone(top.children); len(queue) > 0; queue = queue[1:] {
		it := queue[0]
		if len(it.children) > 0 {
			continue // the way to the focus, which has had its turn
		}
		f.openChosen(it)
		if len(it.children) == 0 && f.mayOpen(it) {
			degree := f.scene.Tree.Degree(it.node)
			if degree > f.room/3 {
				continue
			}
			fits := f.tryToShow(it, degree, 0)
			if !fits {
				it.setChildren(nil)
				return
			}
		}
		queue = append(queue, it.children...)
	}
}
