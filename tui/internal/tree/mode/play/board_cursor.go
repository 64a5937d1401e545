package play

import (
	"image"
	"maps"
	"math"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/players"
	"boyi/tui/internal/tree/view/board"
	"boyi/tui/internal/ui"
)

// A cellCursor picks a move by its cell on the board.
type cellCursor struct {
	*onBoard
	place   image.Point
	targets map[int]engine.Move // the legal moves, by cell
	premove *image.Point        // where the person asked to move while the computer was thinking
}

func (c *cellCursor) keys() ui.KeyMap {
	b := board.Of(c.position())
	enter := func() tea.Cmd { return c.playAt(c.place) }
	digits := func(count int, message string) ui.Key {
		return ui.Digits(count, message, func(cell int) tea.Cmd { return c.playAt(b.Place(cell)) })
	}
	across := ui.Pair("left", "right", "board.aim", ui.JustBy(func(dx int) { c.shift(image.Pt(dx, 0)) }))
	down := ui.Pair("up", "down", "board.aim_rows", ui.JustBy(func(dy int) { c.shift(image.Pt(0, dy)) })).Quiet()
	if len(c.Moves) > 0 { // the footer has more to offer by then
		across = across.Quiet()
	}
	switch {
	case c.At.MustPass():
		return ui.KeyMap{ui.On("enter", "board.pass", enter)}
	case c.kind().Look == games.Drops:
		return ui.KeyMap{across, ui.On("enter", "board.drop", enter).Or("down"), digits(min(b.Columns, 9), "board.drop_in").Quiet()}
	case c.kind().Look == games.Marks:
		return ui.KeyMap{digits(len(b.Cells), "game.cell"), across.Quiet(), down, ui.On("enter", "game.move", enter).Quiet()}
	}
	return ui.KeyMap{across, down, ui.On("enter", "game.move", enter)}
}

func (c *cellCursor) aimed() (move engine.Move, isLegal bool) {
	move, isLegal = c.targets[board.Of(c.position()).Index(c.place)]
	return move, isLegal
}

func (c *cellCursor) mark(b *board.Board) {
	if c.Seats != players.TwoComputers {
		b.Click = func(cell int) tea.Cmd { return c.playAt(b.Place(cell)) }
	}
	if c.fall.Running() || c.isAutomatic() || c.At.MustPass() {
		return
	}
	for cell := range c.targets {
		b.Mark(board.Legal, cell)
	}
	b.Aim(b.Index(c.place), board.PieceOf(c.At.Turn()))
}

func (c *cellCursor) resume(wanted bool) tea.Cmd {
	premove := c.premove
	c.premove = nil
	if premove == nil || !wanted {
		return nil
	}
	return c.playAt(*premove)
}

// roams reports whether the cursor goes to any cell. In a rack, among heaps or on text it keeps to the legal moves.
func (c *cellCursor) roams() bool {
	look := c.kind().Look
	return look != games.Drops && look != games.Heaps && look != games.Ledger
}

// nearest returns the legal cell that lies nearest to a place, of those that suit.
func (c *cellCursor) nearest(to image.Point, suits func(offset image.Point) bool) (place image.Point, found bool) {
	b, least := board.Of(c.position()), math.MaxInt
	for _, cell := range slices.Sorted(maps.Keys(c.targets)) {
		offset := b.Place(cell).Sub(to)
		switch {
		case b.Skin == board.Rack: // only the column counts
			offset.Y = 0
		case b.Wraps:
			offset = image.Pt(cell-b.Index(to), 0)
		case b.Skin == board.Heaps: // another heap is further than any stone of this one
			offset.Y *= b.Columns
		}
		if distance := offset.X*offset.X + offset.Y*offset.Y; distance < least && suits(offset) {
			place, least, found = b.Place(cell), distance, true
		}
	}
	return place, found
}

// settle moves the cursor to a legal move, unless that is the computer's to make.
func (c *cellCursor) settle() {
	c.targets = board.Targets(c.position())
	place, found := c.nearest(c.place, func(image.Point) bool { return true })
	if found && (!c.isAutomatic() || !c.roams() && c.kind().Look != games.Ledger) {
		c.place = place
	}
	b := board.Of(c.position()) // which in someone's own game may have shrunk
	c.place = image.Pt(min(c.place.X, b.Columns-1), min(c.place.Y, b.Rows-1))
}

func (c *cellCursor) shift(step image.Point) {
	if c.roams() {
		b := board.Of(c.position())
		c.place = c.place.Add(step).Mod(image.Rect(0, 0, b.Columns, b.Rows))
		return
	}
	place, found := c.nearest(c.place, func(offset image.Point) bool {
		return offset.X*step.X > 0 && offset.Y == 0 || offset.Y*step.Y > 0
	})
	if found {
		c.place = place
	}
}

func (c *cellCursor) aimAt(move engine.Move) {
	for cell, target := range c.targets {
		if target == move {
			c.place = board.Of(c.position()).Place(cell)
		}
	}
}

// playAt makes the person's move in a cell, or anywhere in a column of a rack.
// Asked for during the computer's turn, it waits for the answer.
func (c *cellCursor) playAt(place image.Point) tea.Cmd {
	if c.isAutomatic() {
		c.premove = &place
		return c.hurryBeat()
	}
	if c.At.MustPass() {
		return c.move(c.position().Moves()[0])
	}
	legal, found := c.nearest(place, func(offset image.Point) bool { return offset == image.Point{} })
	if !found {
		return ui.Refuse(c.whyNot(place))
	}
	c.place = legal
	return c.move(c.targets[board.Of(c.position()).Index(legal)])
}

func (c *cellCursor) whyNot(place image.Point) string {
	switch look := c.kind().Look; {
	case c.kind().IsOwn():
		return c.words.Text("board.no_move_there")
	case look == games.Drops:
		return c.words.Fill("board.column_full", say.Args{"column": say.Int(place.X + 1)})
	case look == games.Heaps:
		return c.words.Text("board.not_that_stone")
	case board.Of(c.position()).At(place).Piece != board.Empty:
		return c.words.Text("board.taken")
	}
	return c.words.Text("board.turns_none")
}

func middleOf(p games.Position) image.Point {
	b := board.Of(p)
	if b.Skin == board.Heaps { // the last stone of the last heap
		return image.Pt(b.Columns-1, b.Rows-1)
	}
	return image.Pt(b.Columns/2, b.Rows/2)
}
