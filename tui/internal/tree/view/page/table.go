package page

import (
	"image"

	"github.com/charmbracelet/lipgloss"

	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// A Table is what goes round a board that is the main thing on its page.
type Table struct {
	ui.Panel
	Gauge   func(canvas.Area) // a row under the board, if there is one to spare
	Choices func(canvas.Area) // the moves, under the board, if they cannot be picked on it
	Log     []string          // what the rules have printed, at the foot of the board's column, if there is room
	Fills   bool              // there is no tree: the second card stands at the foot, and the first has the rest
}

const (
	leastAside    = 24 // columns of text beside the board, with the border
	leastTreeRoom = 7  // rows, with the border
)

// viewTable shows the board at the left, as large as half the window allows, and beside it the tree over the cards.
func (s *Layout) viewTable(f ui.Frame, content *Content) string {
	s.plan = plan{}
	if content.Intro != nil {
		content.Cards = append([]Card{*content.Intro}, content.Cards...)
	}
	if f.Height < leastBoxed+2 || f.Width < 2*leastAside+4 {
		return s.viewBareTable(f, content)
	}
	t, logRows := content.Table, 0
	if len(t.Log) > 0 && f.Height >= 2*leastTreeRoom {
		logRows = f.Height / 3
	}
	inside := f.Sized(f.Width, f.Height-logRows).Inside()
	choices := t.choiceRows(inside.Height)
	size := content.Board.Size(image.Pt(max(f.Width/2, min(inside.Width-leastCard, 36))-4, inside.Height-choices), f.TakesPaint())
	left := f.Sized(min(max(size.X+4, leastCard), f.Width-leastAside), f.Height-logRows)
	table := t.View(left, left.Inside().Draw(func(area canvas.Area) {
		if spare := area.Height() - size.Y - choices; spare > 0 && t.Gauge != nil {
			area = area.Centered(area.Width(), size.Y+choices+min(spare, 2))
			t.Gauge(area.Row(area.Height() - 1))
			area, _ = area.SplitRows(size.Y + choices)
		}
		content.Board.Draw(t.drawChoices(area, choices))
	}))
	if logRows > 0 {
		table = ui.Stack(table, t.viewLog(left.Sized(left.Width, logRows)))
	}
	return lipgloss.JoinHorizontal(lipgloss.Top, table, s.viewAside(f.Sized(f.Width-left.Width, f.Height), content))
}

// choiceRows returns how many of a board's rows go to the list of moves, with a gap above it.
func (t *Table) choiceRows(rows int) int {
	if t.Choices == nil {
		return 0
	}
	return min(max(rows/4, 1), 5)
}

// drawChoices returns what they leave of an area.
func (t *Table) drawChoices(area canvas.Area, rows int) (rest canvas.Area) {
	rest, list := area.SplitRows(area.Height() - rows)
	if rows > 1 {
		_, list = list.SplitRows(1)
	}
	if rows > 0 {
		t.Choices(list)
	}
	return rest
}

// viewLog shows the last lines that fit.
func (t *Table) viewLog(f ui.Frame) string {
	lines := t.Log[max(len(t.Log)-f.Inside().Height, 0):]
	return ui.Panel{Title: f.Words.Text("board.printed")}.View(f, f.Inside().Draw(func(area canvas.Area) {
		for y, line := range lines {
			area.Left(y, canvas.Plain(line))
		}
	}))
}

// viewAside gives the first card the rows that it needs, and the tree the rest.
func (s *Layout) viewAside(f ui.Frame, content *Content) string {
	if content.Table.Fills {
		return s.viewFilled(f, content.Cards)
	}
	width := f.Inside().Width
	first := content.Cards[0]
	wanted := first.height(width)
	if content.Intro == nil { // so that the tree stays put from move to move
		wanted = max(wanted, min(content.Prose/width+1, f.Height/4))
	}
	rows := max(first.tight().height(width), min(wanted, f.Height/3)) + 2
	if content.Intro != nil && len(content.Cards) > 1 && !content.Cards[1].Filler {
		rows += content.Cards[1].tight().height(width) + 2
	}
	if content.Scene.Narrator == nil || f.Height-rows < leastTreeRoom {
		s.tree.Forget()
		return s.viewCards(f, content)
	}
	content.Scene.Compact = true
	tree, cards := s.viewTree(f.Sized(f.Width, f.Height-rows), content), f.Sized(f.Width, rows)
	if content.Intro != nil {
		return ui.Stack(cards.Fit(s.viewCards(cards, content)), tree)
	}
	return ui.Stack(tree, s.viewCard(cards, content.Cards[0], 0))
}

// viewFilled fills a column with cards, in boxes that do not follow their text. A lesson's own comes before the two.
func (s *Layout) viewFilled(f ui.Frame, cards []Card) string {
	const leastMain = 16
	s.tree.Forget()
	width := f.Inside().Width
	var intro string
	if len(cards) > 2 {
		box := f.Sized(f.Width, min(cards[0].tight().height(width)+2, f.Height/3))
		intro, cards, f.Height = s.viewCard(box, cards[0], 0), cards[1:], f.Height-box.Height
	}
	foot := f.Sized(f.Width, min(cards[1].height(width)+2, f.Height-leastMain))
	if foot.Height < cards[1].tight().height(width)+2 {
		return ui.Stack(intro, s.viewCard(f, cards[0], 0))
	}
	return ui.Stack(intro, s.viewCard(f.Sized(f.Width, f.Height-foot.Height), cards[0], 0), s.viewCard(foot, cards[1], 1))
}

// viewBareTable is for a window with no room for borders: the board, and beside it the first card's text.
func (s *Layout) viewBareTable(f ui.Frame, content *Content) string {
	const leastText = 14
	s.tree.Forget()
	choices := content.Table.choiceRows(f.Height)
	size := content.Board.Size(image.Pt(f.Width-leastText-2, f.Height-choices), f.TakesPaint())
	if choices > 0 {
		size.X = max(size.X, (f.Width-2)/2)
	}
	left, right := f.Sized(size.X+2, f.Height), f.Sized(f.Width-size.X-2, f.Height)
	drawing := left.Draw(func(area canvas.Area) { content.Board.Draw(content.Table.drawChoices(area.Inset(1, 0), choices)) })
	card := content.Cards[0].tight()
	card.Headed = false
	heading := right.Paragraphs(canvas.Styled(content.Table.Title, content.Table.Style|theme.Bold), canvas.Styled(card.Title, card.Style))
	text, clipped := card.view(right.Sized(right.Width, f.Height-lipgloss.Height(heading)))
	s.clipped = clipped
	return lipgloss.JoinHorizontal(lipgloss.Top, left.Fit(drawing), right.Fit(ui.Stack(heading, text)))
}
