package treeview

import (
	"math"
	"strings"

	"boyi/engine"
	"boyi/tui/internal/tree/view/tidy"
	"boyi/tui/internal/ui/canvas"
)

// Text draws a scene down to a depth as plain text. It reports false if that
// would be more than mostWide columns across.
func Text(scene Scene, depth, mostWide int) (string, bool) {
	l := newLayout(&scene, &tidy.Placer{})
	l.size, l.nameWidth, l.printed = bare, math.MaxInt, true
	if scene.Boards != nil {
		scene.BoardSize = scene.Boards(engine.Root).SmallSize(false)
	}
	if l.largest() == pictured {
		l.size = pictured
	}
	l.root = l.item(engine.Root)
	l.unfold(l.root, func(it *item) bool { return it.level >= depth })
	l.measure()
	l.place(1)
	if l.width > mostWide {
		return "", false
	}
	page := canvas.New(l.gutter(0)+l.width, l.height())
	page.Outlined = true
	gutter, drawing := page.Area().SplitColumns(l.gutter(0))
	l.paintGutter(gutter)
	l.paint(drawing, l.width, nil)
	var text strings.Builder
	for row := range strings.SplitSeq(page.Render(nil), "\n") {
		text.WriteString(strings.TrimRight(row, " ") + "\n")
	}
	if scene.Words.ASCII {
		return canvas.ASCII(text.String()), true
	}
	return text.String(), true
}
