package game

import (
	"image"
	"maps"
	"math"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/view/board"
	"boyi/tui/internal/ui"
)

// roams reports whether the cursor goes to any cell. In a rack or among heaps it keeps to the legal moves.
func (m *Play) roams() bool { return m.kind().Look != games.Drops && m.kind().Look != games.Heaps }

// nearest returns the legal cell that lies nearest to a place, of those that suit.
func (m *Play) nearest(to image.Point, suits func(offset image.Point) bool) (place image.Point, found bool) {
	b, least := board.Of(m.position), math.MaxInt
	for _, cell := range slices.Sorted(maps.Keys(m.targets)) {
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

// settleCursor moves the cursor to a legal move, unless that is the computer's to make.
func (m *Play) settleCursor() {
	place, found := m.nearest(m.cursor, func(image.Point) bool { return true })
	if found && (!m.roams() || !m.isComputersTurn()) {
		m.cursor = place
	}
}

func (m *Play) moveCursor(step image.Point) {
	if m.roams() {
		b := board.Of(m.position)
		m.cursor = m.cursor.Add(step).Mod(image.Rect(0, 0, b.Columns, b.Rows))
		return
	}
	place, found := m.nearest(m.cursor, func(offset image.Point) bool {
		return offset.X*step.X > 0 && offset.Y == 0 || offset.Y*step.Y > 0
	})
	if found {
		m.cursor = place
	}
}

func (m *Play) aimAt(move engine.Move) {
	for cell, target := range m.targets {
		if target == move {
			m.cursor = board.Of(m.position).Place(cell)
		}
	}
}

// playAt makes the person's move in a cell, or anywhere in a column of a rack.
// Asked for during the computer's turn, it waits for the answer.
func (m *Play) playAt(place image.Point) tea.Cmd {
	if m.isComputersTurn() {
		m.premove = &place
		m.beat.Stop()
		return m.reply()
	}
	if mustPass(m.position) {
		return m.play(m.position.Moves()[0])
	}
	legal, found := m.nearest(place, func(offset image.Point) bool { return offset == image.Point{} })
	if !found {
		return ui.Refuse(m.whyNot(place))
	}
	m.cursor = legal
	return m.play(m.targets[board.Of(m.position).Index(legal)])
}

func (m *Play) whyNot(place image.Point) string {
	switch look := m.kind().Look; {
	case look == games.Drops:
		return m.words.Fill("board.column_full", say.Args{"column": say.Int(place.X + 1)})
	case look == games.Heaps:
		return m.words.Text("board.not_that_stone")
	case board.Of(m.position).At(place).Piece != board.Empty:
		return m.words.Text("board.taken")
	}
	return m.words.Text("board.turns_none")
}

func middleOf(p games.Position) image.Point {
	b := board.Of(p)
	if b.Skin == board.Heaps { // the last stone of the last heap
		return image.Pt(b.Columns-1, b.Rows-1)
	}
	return image.Pt(b.Columns/2, b.Rows/2)
}
