package play

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/tui/internal/tree/model/players"
	"boyi/tui/internal/tree/model/subject"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/view/board"
	"boyi/tui/internal/tree/view/treeview"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// A listCursor picks among moves that a board has no place for.
type listCursor struct {
	*onBoard
	selected int
}

func (c *listCursor) keys() ui.KeyMap {
	choose := func(direction int) { c.selected = ui.Cycle(c.selected, direction, len(c.At.Moves())) }
	enter := func() tea.Cmd { return c.move(c.At.Moves()[c.selected]) }
	return ui.KeyMap{
		ui.Pair("left", "right", "game.choose", ui.JustBy(choose)).When(!c.isAutomatic()),
		ui.On("enter", "game.move", enter).When(!c.isAutomatic()),
	}
}

func (c *listCursor) settle()                    { c.selected = 0 }
func (c *listCursor) aimAt(move engine.Move)     { c.selected = slices.Index(c.At.Moves(), move) }
func (c *listCursor) aimed() (engine.Move, bool) { return c.At.Moves()[c.selected], true }
func (*listCursor) resume(bool) tea.Cmd          { return nil }

// mark shows those of the moves that do have a cell, and lets them be clicked.
func (c *listCursor) mark(b *board.Board) {
	if c.isAutomatic() || len(c.cells.targets) == 0 {
		return
	}
	b.Click = func(cell int) tea.Cmd { return c.cells.playAt(b.Place(cell)) }
	for cell, move := range c.cells.targets {
		b.Mark(board.Legal, cell)
		if aimed, _ := c.aimed(); move == aimed {
			b.Aim(cell, board.PieceOf(c.At.Turn()))
		}
	}
}

// draw writes the moves as buttons, in rows. If there are too many, it shows the rows round the selected one.
func (c *listCursor) draw(area canvas.Area) {
	if c.ToMove() != players.Person {
		return
	}
	var rows [][]int
	moves, used, selectedRow := c.At.Moves(), area.Width(), 0
	buttons := make([]canvas.Line, len(moves))
	for i, move := range moves {
		buttons[i] = button(c.At.Name(move), i == c.selected)
		if used += 1 + buttons[i].Width(); used > area.Width() {
			rows, used = append(rows, nil), buttons[i].Width()
		}
		rows[len(rows)-1] = append(rows[len(rows)-1], i)
		if i == c.selected {
			selectedRow = len(rows) - 1
		}
	}
	first := selectedRow - selectedRow%max(area.Height(), 1)
	for y, row := range rows[first:min(first+area.Height(), len(rows))] {
		width := -1
		for _, i := range row {
			width += 1 + buttons[i].Width()
		}
		x := max(area.Width()-width, 0) / 2
		for _, i := range row {
			place := area.Sub(x, y, buttons[i].Width(), 1)
			place.Left(0, buttons[i])
			place.OnClick(func() tea.Cmd { return c.move(moves[i]) })
			x += place.Width() + 1
		}
	}
}

func button(name string, isSelected bool) canvas.Line {
	if isSelected {
		return canvas.Styled("["+name+"]", theme.Accent|theme.Bold|theme.Solid)
	}
	return canvas.Styled(" "+name+" ", theme.Text|theme.Shade)
}

// latestMoves names the last few, each in its mover's colour.
func (b *onBoard) latestMoves() (line canvas.Line) {
	const room = 28
	for _, played := range slices.Backward(b.Moves) {
		mover := subject.Mover(played.From)
		move := canvas.Styled(narrate.MoveLabel(b.words, positionOf(played.From), played.Move), treeview.SideStyle(mover))
		if mover == games.Nobody {
			move = canvas.Styled(move.Text(), theme.Chance|theme.Bold)
		}
		if line != nil {
			move = move.Add(" › ", theme.Faint)
		}
		if line != nil && move.Width()+line.Width() > room {
			break
		}
		line = append(move, line...)
	}
	return line
}
