package treeview

import (
	"image"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// paint draws the layout with its corner at the corner of area, which is free up to a column.
func (l *layout) paint(area canvas.Area, edge int, click func(*item) tea.Cmd) {
	l.findElbows(edge)
	l.root.each(func(it *item) { l.paintEdges(area, it) })
	l.root.each(func(it *item) {
		switch {
		case l.size == bare:
			l.paintName(area, it)
		case l.size == pictured && !it.isStub:
			l.paintBoard(area, it).OnClick(func() tea.Cmd { return click(it) })
		default:
			l.paintShape(area, it).OnClick(func() tea.Cmd { return click(it) })
		}
	})
	l.root.each(func(it *item) { l.paintBeside(area, it) })
}

// findElbows measures the room to the right of each item.
func (l *layout) findElbows(edge int) {
	last := make([]*item, l.levels) // on each level
	l.root.each(func(it *item) {
		if before := last[it.level]; before != nil {
			before.elbow -= edge - (it.X - it.Left)
		}
		last[it.level], it.elbow = it, edge-it.after()
	})
}

// after returns the first column past an item's shape.
func (it *item) after() int { return start(it.X, it.extent().width) + it.extent().width }

// isHollow reports whether an item is drawn without a shape.
func (it *item) isHollow() bool { return it.isStub || it.look.Mark == Skipped }

// paintName draws a node as plain text.
func (l *layout) paintName(area canvas.Area, it *item) {
	y := it.level * l.pitch
	end := area.PutLine(start(it.X, it.extent().width), y, it.look.Mark.Around(it.name, it.look.Style))
	if len(it.children) > 0 {
		area.Put(end+l.noteGap(), y, it.look.Note, it.look.NoteStyle)
	}
	l.paintUnder(area, it)
}

// paintShape draws a node as a filled shape, and returns the cells that it covers.
func (l *layout) paintShape(area canvas.Area, it *item) canvas.Area {
	width, fill := it.extent().width, l.fill(it)
	shape := area.Sub(start(it.X, width), it.level*l.pitch, width, l.rows())
	if !it.isHollow() {
		shape.Card(fill)
	}
	text := it.name
	if len(it.children) > 0 && it.look.Note != "" {
		text = text.Add(strings.Repeat(" ", l.noteGap())+it.look.Note, it.look.NoteStyle)
	}
	x, y := (width-text.Width())/2, l.rows()/2
	end := shape.PutLine(x, y, onFill(text, fill, it.isHollow()))

	mark, row := it.look.Mark, area.Shift(image.Pt(start(it.X, width), it.level*l.pitch+y))
	style := it.look.Style.Colour() | theme.Bold
	switch {
	case l.size == tight && l.scene.Tree.IsLeaf(it.node):
		it.under = append(it.under, canvas.Span{Text: mark.under, Style: style})
	case mark == Selected:
		row.Put(-1, 0, mark.Open, theme.Accent|theme.Bold)
	case l.size == tight, it.isHollow():
		row.Put(x-1, 0, mark.Open, it.look.Style.Colour())
		row.Put(end, 0, mark.Close, it.look.Style.Colour())
	default:
		row.Put(x-1, 0, strings.TrimSpace(mark.Open), fill)
		row.Put(end, 0, mark.Close, fill)
	}
	l.paintUnder(area, it)
	return shape
}

// paintBoard draws a node as its board, under a bar with its name, and returns the cells that it covers.
func (l *layout) paintBoard(area canvas.Area, it *item) canvas.Area {
	look, width := it.look, it.extent().width
	shape := area.Sub(start(it.X, width), it.level*l.pitch, width, l.rows())
	mark, fill := look.Mark, l.fill(it)
	if mark == Selected {
		area.Put(start(it.X, width)-1, it.level*l.pitch, mark.Open, theme.Accent|theme.Bold)
		mark = Mark{}
	}
	if !it.isHollow() {
		shape.Row(0).Card(fill)
	}
	shape.Center(0, onFill(mark.Around(it.name, look.Style), fill, it.isHollow()))
	if board := l.scene.Boards(it.node); board != nil {
		faded := look.Style == theme.Faint || look.Style == theme.Muted && look.Note == ""
		board.DrawSmall(shape.Sub(0, 1, width, l.scene.BoardSize.Y), faded)
	}
	note := canvas.Span{Text: look.Note, Style: look.NoteStyle}
	if len(it.under) > 0 && (len(it.children) == 0 || note.Text != "") {
		note = it.under[len(it.under)-1]
	}
	putCentred(area, it.X, it.level*l.pitch+l.rows()-1, note)
	return shape
}

// fill returns the style of a node's shape. With no colour of its own it takes its player's.
func (l *layout) fill(it *item) theme.Style {
	style := it.look.Style
	if style.Colour() == theme.Text && l.scene.ShowsPlayers() && !l.scene.Tree.IsLeaf(it.node) {
		style |= l.scene.mover(it.node).style
	}
	if style&theme.Solid == 0 {
		style |= theme.Tint
	}
	return style | theme.Bold
}

// onFill restyles text to stand on a shape.
func onFill(text canvas.Line, fill theme.Style, hollow bool) canvas.Line {
	if hollow {
		return text
	}
	var line canvas.Line
	for _, span := range text {
		style := fill
		if colour := span.Style.Colour(); fill.Colour() == theme.Muted && colour != theme.Text {
			style = colour | theme.Shade // on grey, a sign keeps its player's colour
		}
		line = append(line, canvas.Span{Text: span.Text, Style: style})
	}
	return line
}

func (l *layout) paintUnder(area canvas.Area, it *item) {
	if len(it.children) > 0 {
		return
	}
	for i, span := range it.under {
		putCentred(area, it.X, it.level*l.pitch+l.rows()+i, span)
	}
}

func putCentred(area canvas.Area, x, y int, span canvas.Span) {
	area.Put(start(x, canvas.Width(span.Text)), y, span.Text, span.Style)
}

// paintBeside draws a node's token, or its α and β.
func (l *layout) paintBeside(area canvas.Area, it *item) {
	look, y := it.look, it.level*l.pitch+l.rows()/2
	if look.Token != "" {
		style, x := look.Style.Colour()|theme.Bold, it.after()+it.Right-it.extent().width/2
		if words := " " + Token + " " + look.Token; canvas.Width(words) < it.elbow {
			area.Put(x, y, words, style)
		} else {
			area.Put(x, y, Token, style)
		}
	}
	if len(it.children) == 0 || look.Alpha+look.Beta == "" {
		return
	}
	alpha, beta := canvas.Styled(look.Alpha, theme.Max|theme.Bold), canvas.Styled(look.Beta, theme.Min|theme.Bold)
	if l.size >= Card && alpha.Width()+beta.Width()+3 < it.elbow {
		area.PutLine(area.PutLine(it.after()+1, y, alpha)+1, y, beta)
		return
	}
	y = it.level*l.pitch + l.rows()
	area.PutLine(it.X-alpha.Width()-l.noteGap(), y, alpha)
	area.PutLine(it.X+1+l.noteGap(), y, beta)
}

// gutter returns the room at the left for saying whose level each is. The tightest drawing goes without if it must.
func (l *layout) gutter(room int) int {
	const width = 5
	if !l.scene.ShowsPlayers() || l.size == tight && l.width > room-width {
		return 0
	}
	return width
}

// paintGutter names the player of each level that has only one.
func (l *layout) paintGutter(area canvas.Area) {
	movers, mixed := make([]mover, l.levels), make([]bool, l.levels)
	l.root.each(func(it *item) {
		if it.isStub || l.scene.Tree.IsLeaf(it.node) {
			return
		}
		who := l.scene.mover(it.node)
		mixed[it.level] = mixed[it.level] || movers[it.level] != mover{} && movers[it.level] != who
		movers[it.level] = who
	})
	for level, who := range movers {
		if !mixed[level] {
			area.Put(0, level*l.pitch+l.rows()/2, who.name, who.style|theme.Bold)
		}
	}
}
