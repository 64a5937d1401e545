package treeview

import (
	"slices"
	"strings"

	"boyi/engine"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// junctions is indexed by the lines that leave a cell upward, downward,
// leftward and rightward, as digits in base 3: none, light or heavy.
var junctions = strings.Split(""+
	" ╶╺╴─╼╸╾━"+"╷┌┍┐┬┮┑┭┯"+"╻┎┏┒┰┲┓┱┳"+
	"╵└┕┘┴┶┙┵┷"+"│├┝┤┼┾┥┽┿"+"╽┟┢┧╁╆┪╅╈"+
	"╹┖┗┚┸┺┛┹┻"+"╿┞┡┦╀╄┩╃╇"+"┃┠┣┨╂╊┫╉╋", "")

// A stroke is a line leaving a cell. The zero stroke is no line.
type stroke struct {
	weight Weight
	style  theme.Style
}

func (it *item) stroke() stroke { return stroke{it.look.Edge, it.look.EdgeStyle} }

func stronger(a, b stroke) stroke {
	if b.weight > a.weight {
		return b
	}
	return a
}

func putJunction(area canvas.Area, x, y int, up, down, left, right stroke) {
	index, strongest := 0, stroke{}
	for _, s := range [...]stroke{up, down, left, right} {
		index *= 3
		if s.weight == Heavy {
			index += 2
		} else if s.weight != 0 {
			index++
		}
		strongest = stronger(strongest, s)
	}
	area.Put(x, y, junctions[index], strongest.style)
}

// paint draws the layout with its corner at the corner of area.
func (l *layout) paint(area canvas.Area, click func(*item)) {
	l.root.each(func(it *item) { l.paintEdges(area, it) })
	l.root.each(func(it *item) {
		y, width := it.level*l.pitch, it.name.Width()
		x := it.X - centred(width)[0]
		end := area.PutLine(x, y, it.name)
		rows := 1
		if len(it.children) > 0 {
			area.Put(end+l.noteGap(), y, it.look.Note, it.look.NoteStyle)
			l.paintLimits(area, it)
		} else {
			for _, span := range it.under {
				putCentred(area, it.X, y+rows, span)
				rows++
			}
		}
		if click != nil {
			area.Sub(x, y, width, rows).OnClick(func() { click(it) })
		}
	})
}

func putCentred(area canvas.Area, x, y int, span canvas.Span) {
	area.Put(x-centred(canvas.Width(span.Text))[0], y, span.Text, span.Style)
}

func (l *layout) paintLimits(area canvas.Area, it *item) {
	y := it.level*l.pitch + 1
	area.Put(it.X-canvas.Width(it.look.Alpha)-l.noteGap(), y, it.look.Alpha, theme.Max|theme.Bold)
	area.Put(it.X+1+l.noteGap(), y, it.look.Beta, theme.Min|theme.Bold)
}

// paintEdges joins an item to its children: a stem, a bar, and a drop to each.
func (l *layout) paintEdges(area canvas.Area, it *item) {
	if len(it.children) == 0 {
		return
	}
	top := it.level * l.pitch
	bar, bottom := top+l.pitch/2, top+l.pitch
	if l.pitch == 3 && l.scene.Limits {
		bar++ // α and β need the stem; anything else looks better with drops
	}

	var fromLeft, fromRight, below stroke
	x := it.children[0].X
	for _, child := range it.children {
		if child.X == it.X {
			below = child.stroke()
		} else if child.X < it.X {
			paintBar(area, x+1, child.X, bar, fromLeft)
			putJunction(area, child.X, bar, stroke{}, child.stroke(), fromLeft, stronger(fromLeft, child.stroke()))
			x, fromLeft = child.X, stronger(fromLeft, child.stroke())
		}
	}
	paintBar(area, x+1, it.X, bar, fromLeft)
	x = it.children[len(it.children)-1].X
	for _, child := range slices.Backward(it.children) {
		if child.X > it.X {
			paintBar(area, child.X+1, x, bar, fromRight)
			putJunction(area, child.X, bar, stroke{}, child.stroke(), stronger(fromRight, child.stroke()), fromRight)
			x, fromRight = child.X, stronger(fromRight, child.stroke())
		}
	}
	paintBar(area, it.X+1, x, bar, fromRight)
	stem := stronger(below, stronger(fromLeft, fromRight))
	putJunction(area, it.X, bar, stem, below, fromLeft, fromRight)
	paintUpright(area, it.X, top+1, bar, stem)

	for _, child := range it.children {
		paintUpright(area, child.X, bar+1, bottom, child.stroke())
		if child.look.Cut {
			area.Put(child.X, bottom-1, "✗", theme.Bad|theme.Bold)
		}
		if child.odds != "" {
			style := theme.Chance
			if child.look.Edge == Faded {
				style = theme.Faint
			}
			putCentred(area, child.X, bottom-1, canvas.Span{Text: child.odds, Style: style})
		}
	}
}

func paintBar(area canvas.Area, from, to, y int, s stroke) {
	line := "─"
	if s.weight == Heavy {
		line = "━"
	}
	area.Sub(from, y, to-from, 1).Fill(line, s.style)
}

func paintUpright(area canvas.Area, x, from, to int, s stroke) {
	for y := from; y < to; y++ {
		putJunction(area, x, y, s, s, stroke{}, stroke{})
	}
}

// gutterWidth returns the room at the left for saying whose level each is.
func (s *Scene) gutterWidth() int {
	if s.ShowsPlayers() {
		return 5
	}
	return 0
}

// paintGutter names the player of each level that has only one.
func (l *layout) paintGutter(area canvas.Area) {
	if !l.scene.ShowsPlayers() {
		return
	}
	const mixed = engine.Chance + 1
	kinds := make([]engine.Kind, l.levels)
	l.root.each(func(it *item) {
		if it.isStub || l.scene.Tree.IsLeaf(it.node) {
			return
		}
		if kind := l.scene.Tree.Kind(it.node); kinds[it.level] == engine.Alternate {
			kinds[it.level] = kind
		} else if kinds[it.level] != kind {
			kinds[it.level] = mixed
		}
	})
	for level, kind := range kinds {
		if kind != engine.Alternate && kind != mixed {
			area.Put(0, level*l.pitch, l.scene.Player(kind), PlayerStyle(kind))
		}
	}
}
