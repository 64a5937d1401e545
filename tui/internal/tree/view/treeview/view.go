package treeview

import (
	"image"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/view/tidy"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// A View is a window on a tree: what is folded, and where it has scrolled to.
// The zero value is ready to use.
type View struct {
	placer  tidy.Placer
	outline bool
	query   string // the label last searched for

	subject   *narrate.Narrator
	modeFocus engine.Node
	focus     engine.Node // the mode's, unless the user is looking elsewhere
	move      func(engine.Node)
	user      folds
	bookmark  bookmark
	isPartial bool // the last frame did not show the whole tree
	focusOpen bool // the focus had its children drawn in the last frame

	scroll   image.Point
	window   image.Point // the size that scroll was chosen for
	followed bool        // scroll has been moved to the focus
}

// sync catches up with a new tree, or with a focus that the mode has moved.
func (v *View) sync(scene *Scene) {
	if v.subject != scene.Narrator {
		v.subject, v.user, v.modeFocus, v.scroll = scene.Narrator, folds{}, engine.None, image.Point{}
		v.bookmark = bookmark{runs: map[int]run{}}
	}
	v.move = scene.Move
	if v.modeFocus != scene.Focus {
		v.modeFocus, v.focus, v.followed = scene.Focus, scene.Focus, false
	}
}

func (v *View) lookAt(n engine.Node) {
	v.focus, v.followed = n, false
	if v.move != nil {
		v.modeFocus = n
		v.move(n)
	}
}

// Forget drops the hold on a tree that is no longer shown, so that no key acts on it.
func (v *View) Forget() {
	v.subject, v.move, v.focus, v.modeFocus, v.isPartial = nil, nil, engine.None, engine.None, false
}

// Keys returns the keys for finding one's way.
func (v *View) Keys() ui.KeyMap {
	const stride = 4
	arrows := []string{"shift+left", "shift+right", "shift+up", "shift+down"}
	pans := []image.Point{{-2 * stride, 0}, {2 * stride, 0}, {0, -stride}, {0, stride}}
	ready := v.subject != nil
	return ui.KeyMap{
		ui.On("esc", "view.return", ui.Just(func() { v.lookAt(v.modeFocus) })).When(v.focus != v.modeFocus),
		ui.On("z", "view.fold", ui.Just(func() { v.user[v.focus] = v.focusOpen })).Needs(ready, "view.no_tree").Needs(ready && !v.subject.Tree.IsLeaf(v.focus), "view.leaf_has_no_fold").ListedIf(v.isPartial).General(),
		ui.On("f", "view.find", v.askToFind).Needs(ready, "view.no_tree").ListedIf(v.isPartial).General(),
		ui.On("t", "view.outline", ui.Just(func() { v.outline, v.followed = !v.outline, false })).ListedIf(v.isPartial).General(),
		ui.Each(arrows, "shift+←/→", "view.scroll", ui.JustBy(func(i int) { v.scroll = v.scroll.Add(pans[i]) })).ListedIf(v.isPartial).General(),
	}
}

// Fit returns the largest size at which all of a scene fits in some room, and
// the rows that it then needs. If it fits at none, both are 0.
func (v *View) Fit(scene Scene, room image.Point) (size Size, rows int) {
	l := newLayout(&scene, &v.placer)
	fits := l.layWhole(scene.Focus, nil, room)
	if !fits {
		return 0, 0
	}
	return l.size, l.height()
}

// Draw shows a scene.
func (v *View) Draw(area canvas.Area, scene Scene) {
	v.sync(&scene)
	if size := image.Pt(area.Width(), area.Height()); size != v.window {
		v.window, v.followed = size, false
	}
	area.OnWheel(func(dx, dy int) { v.scroll = v.scroll.Add(image.Pt(6*dx, 2*dy)) })
	if v.focus != scene.Focus {
		v.markFocus(&scene)
	}
	v.isPartial = true
	if v.outline {
		bar, rest := splitBar(area)
		from, to := v.drawOutline(rest, &scene)
		v.drawBar(bar, &scene, from, to)
		return
	}

	l, bar, area := v.lay(area, &scene)
	from, to := v.drawLayout(area, l)
	v.drawBar(bar, &scene, from, to)
}

// lay lays out a scene, and shares an area between the breadcrumb and the drawing.
func (v *View) lay(area canvas.Area, scene *Scene) (l *layout, bar, rest canvas.Area) {
	l = newLayout(scene, &v.placer)
	fits := l.layWhole(v.focus, v.user, v.window)
	v.isPartial = !fits || len(v.user) > 0
	bar, rest = area.SplitRows(0)
	if !fits && !scene.Compact {
		bar, rest = splitBar(area)
	}
	// All of a written tree says more than a part, so a little scrolling sideways beats folding.
	if fits || l.whole && l.size == tight && 2*l.width <= 3*rest.Width() && l.height() <= rest.Height() {
		l.spread(rest.Width()-l.gutter(rest.Width()), rest.Height())
		return l, bar, rest
	}
	elides := func(area canvas.Area) bool {
		trial := layout{scene: scene}
		trial.fitFrame(v.focus, image.Pt(area.Width(), area.Height()))
		return trial.elides
	}
	if elides(rest) && !elides(area) { // the path itself says more than its breadcrumb
		bar, rest = area.SplitRows(0)
	}
	l = newLayout(scene, &v.placer)
	l.bookmark = v.bookmark
	l.layFolded(v.focus, v.user, image.Pt(rest.Width(), rest.Height()))
	v.bookmark = l.bookmark
	return l, bar, rest
}

// splitBar takes a row for the breadcrumb, unless the drawing needs it more.
func splitBar(area canvas.Area) (bar, rest canvas.Area) {
	if area.Height() < 8 {
		return area.SplitRows(0)
	}
	return area.SplitRows(1)
}

// markFocus shows where the user is looking.
func (v *View) markFocus(scene *Scene) {
	plain := *scene
	scene.Look = func(n engine.Node) Look {
		look := plain.LookAt(n)
		if n == v.focus {
			look.Mark, look.Style = lookedAt, theme.Warn|theme.Solid
		}
		return look
	}
}

func (v *View) click(scene *Scene, n engine.Node) tea.Cmd {
	if scene.Click != nil {
		cmd, acted := scene.Click(n)
		if acted {
			return cmd
		}
	}
	v.lookAt(n)
	return nil
}

// drawLayout scrolls and paints, and returns the range of nodes that lies under the window.
func (v *View) drawLayout(area canvas.Area, l *layout) (from, to engine.Node) {
	scene, focus := l.scene, l.items[v.focus]
	gutter, window := area.SplitColumns(l.gutter(area.Width()))
	size := image.Pt(window.Width(), window.Height())
	v.focusOpen = len(focus.children) > 0
	if !v.followed {
		y := l.top(focus.level)
		v.scroll.X = follow(v.scroll.X, focus.X, size.X, size.X/4, size.X/4)
		v.scroll.Y = follow(v.scroll.Y, y, size.Y, min(l.pitch, size.Y-l.rows()-l.pitch), min(l.pitch+l.rows(), size.Y)-1)
		v.followed = true
	}
	corner := image.Pt(settle(&v.scroll.X, l.width, size.X), settle(&v.scroll.Y, l.height(), size.Y))
	if l.height() <= size.Y && l.width > size.X { // a plain wheel goes the only way there is
		area.OnWheel(func(dx, dy int) { v.scroll.X += 6 * (dx + dy) })
	} else if l.height() <= size.Y && !l.whole {
		area.OnWheel(func(dx, dy int) { v.lookAt(Beside(scene.Tree, v.focus, dx+dy)) })
	}
	const air = 4 // between the players' names and a drawing that does not fill the window
	if gutter.Width() > 0 {
		l.paintGutter(area.Shift(image.Pt(max(corner.X-air, 0), corner.Y)))
	}
	l.paint(window.Shift(corner), size.X-corner.X, func(it *item) tea.Cmd {
		if it.isStub {
			v.lookAt(it.node)
			return nil
		}
		return v.click(scene, it.node)
	})
	drawOverflow(window, image.Rect(0, 0, l.width, l.height()).Add(corner))

	from, to = v.focus, v.focus+1
	l.root.each(func(it *item) {
		if x := it.X + corner.X; len(it.children) == 0 && !it.isStub && 0 <= x && x < size.X {
			from, to = min(from, it.node), max(to, scene.Tree.End(it.node))
		}
	})
	return from, to
}

// Beside returns the nearest node to one side of n, at its depth if the branch there reaches it.
func Beside(t *engine.Tree, n engine.Node, direction int) engine.Node {
	for above := n; above != engine.Root; above = t.Parent(above) {
		next := t.Child(t.Parent(above), t.Position(above)+direction)
		if next == engine.None {
			continue
		}
		for t.Depth(next) < t.Depth(n) && !t.IsLeaf(next) {
			next = t.Child(next, (t.Degree(next)-1)*(1-direction)/2)
		}
		return next
	}
	return n
}

// follow scrolls as little as brings a place into a window, with margins before and after it.
func follow(scroll, place, window, before, after int) int {
	return min(max(scroll, place+after+1-window), place-max(before, 0))
}

// settle keeps a scroll within its content, and returns where the content starts in the window.
func settle(scroll *int, content, window int) int {
	*scroll = max(min(*scroll, content-window), 0)
	if content < window {
		return (window - content) / 2
	}
	return -*scroll
}

// drawOverflow puts an arrow on each side where the drawing goes on.
func drawOverflow(window canvas.Area, drawing image.Rectangle) {
	w, h := window.Width(), window.Height()
	if drawing.Min.X < 0 {
		window.Put(0, 0, "←", theme.Accent)
	}
	if drawing.Max.X > w {
		window.Put(w-1, 0, "→", theme.Accent)
	}
	if drawing.Min.Y < 0 {
		window.Put(1, 0, "↑", theme.Accent)
	}
	if drawing.Max.Y > h {
		window.Put(w-1, h-1, "↓", theme.Accent)
	}
}
