package board

import (
	"image"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

type ticTacToe struct{ tree *engine.Tree }

func (ticTacToe) Name() string { return "games.tictactoe" }

// A grid is the size of a cell, and the thickness of the lines between cells.
type grid struct{ width, height, line int }

var grids = []grid{{7, 3, 1}, {3, 1, 1}, {3, 1, 0}}

func (g grid) size() image.Point { return image.Pt(3*g.width+2*g.line, 3*g.height+2*g.line) }

func gridFor(width, height int) grid {
	for _, g := range grids {
		if size := g.size(); size.X <= width && size.Y <= height {
			return g
		}
	}
	return grids[len(grids)-1]
}

func (ticTacToe) Size(width, height int) image.Point { return gridFor(width, height).size() }

// Cell returns the move from n onto a cell of tic-tac-toe, counted from 0, or None.
func Cell(t *engine.Tree, n engine.Node, cell int) engine.Node {
	for child := range t.Children(n) {
		if label := t.Label(child); len(label) == 2 && label[1] == byte('1'+cell) {
			return child
		}
	}
	return engine.None
}

func (g ticTacToe) Draw(area canvas.Area, p Position) {
	before, _ := games.BoardAt(g.tree, p.Before)
	after, ok := games.BoardAt(g.tree, p.After)
	if !ok { // an edit has left the game behind
		area.Center(area.Height()/2, canvas.Styled("?", theme.Muted))
		return
	}
	grid := gridFor(area.Width(), area.Height())
	area = area.Centered(grid.size().X, grid.size().Y)
	grid.draw(area)
	for i, mark := range after {
		cell := area.Sub(i%3*(grid.width+grid.line), i/3*(grid.height+grid.line), grid.width, grid.height)
		text, style := string(rune(mark)), map[byte]theme.Style{'X': theme.Max, 'O': theme.Min}[mark]|theme.Bold
		switch {
		case mark == '.':
			text, style = say.Int(i+1), theme.Faint
		case mark != before[i] && p.Play != nil:
			text, style = "▶"+text+"◀", theme.Accent|theme.Bold
		case slices.Contains(after.Line(), i):
			text, style = "*"+text+"*", style|theme.Solid
		case mark != before[i]:
			text = "«" + text + "»"
		}
		cell.Center(grid.height/2, canvas.Styled(text, style))
		if move := Cell(g.tree, p.Before, i); p.Play != nil && move != engine.None {
			cell.OnClick(func() tea.Cmd { return p.Play(move) })
		}
	}
}

func (g grid) draw(area canvas.Area) {
	for i := 1; i <= 2*g.line; i++ {
		area.Sub(i*(g.width+1)-1, 0, 1, area.Height()).Fill("│", theme.Muted)
	}
	for i := 1; i <= 2*g.line; i++ {
		row := area.Row(i*(g.height+1) - 1)
		row.Fill("─", theme.Muted)
		row.Put(g.width, 0, "┼", theme.Muted)
		row.Put(2*g.width+1, 0, "┼", theme.Muted)
	}
}
