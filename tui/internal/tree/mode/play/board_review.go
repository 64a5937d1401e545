package play

import (
	"image"
	"math"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine/games"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/subject"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/view/board"
	"boyi/tui/internal/tree/view/page"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// reviewKeys returns those that go through a finished game.
func (b *onBoard) reviewKeys() ui.KeyMap {
	turn, found := b.review.TurningPoint()
	playOn := func() tea.Cmd { return b.change(func() { b.GoBack(b.shownAt) }) }
	return ui.KeyMap{
		ui.On("enter", "board.to_mistake", ui.Just(func() { b.seek(turn) })).When(found && !b.isLookingBack()),
		ui.On("enter", "board.play_from", b.afresh(playOn)).When(b.isLookingBack()),
		ui.Pair("left", "right", "board.review", ui.JustBy(func(direction int) { b.seek(b.shownAt + direction) })),
	}
}

func (b *onBoard) seek(moves int) { b.shownAt = min(max(moves, 0), len(b.Moves)) }

// earlierBoard returns the position on screen, with the move that was made there.
func (b *onBoard) earlierBoard() *board.Board {
	played := b.Moves[b.shownAt]
	p := positionOf(played.From)
	shown := board.Of(p)
	for cell, move := range board.Targets(p) {
		if move == played.Move {
			shown.Mark(board.Legal, cell)
			shown.Aim(cell, board.PieceOf(p.Turn()))
		}
	}
	return shown
}

func (b *onBoard) reviewCard() page.Card {
	const plotRows = 5
	card := page.NewCard(b.words.Text("board.plot"), theme.Accent)
	turn, found := b.review.TurningPoint()
	switch {
	case b.isLookingBack() && (!found || b.shownAt != turn):
		card.Say(b.comment(b.shownAt, "board.played"), theme.Text)
	case b.review.Pending > 0:
		card.Say(b.words.Text("board.reviewing"), theme.Muted)
	case found && b.review.Winner() == games.Nobody:
		card.Say(b.comment(turn, "board.threw_win"), theme.Bold)
	case found:
		card.Say(b.comment(turn, "board.lost_it"), theme.Bold)
	case b.review.Winner() == games.Nobody:
		card.Say(b.words.Text("board.fair_draw"), theme.Text)
	default:
		card.Say(b.words.Fill("board.never_a_chance", say.Args{"side": b.nameOf(b.review.Winner().Other())}), theme.Text)
	}
	card.Rows = append(card.Rows, page.Row{Height: plotRows, Component: func(f ui.Frame) string { return f.Draw(b.drawPlot) }})
	card.Foot = canvas.Styled("▲ "+b.nameOf(games.First), theme.Max).Add("  ▼ "+b.nameOf(games.Second), theme.Min)
	return card
}

// comment says what was played in a position, and what the search makes of it.
func (b *onBoard) comment(i int, message string) string {
	played, seen := b.Moves[i], b.review.Decisions[i]
	p, mover := positionOf(played.From), subject.Mover(played.From)
	args := say.Args{"number": say.Int(i + 1), "side": b.nameOf(mover), "move": narrate.MoveName(b.words, p, played.Move)}
	text := b.words.Fill(message, args)
	if seen.Search == nil || mover == games.Nobody {
		return text
	}
	args["better"] = narrate.MoveName(b.words, p, seen.Move)
	verdict := "board.prefers"
	switch winner, _, proven := seen.Search.Thought.Outcome(); {
	case seen.Move == played.Move:
		verdict = "board.agrees"
	case proven && winner == mover:
		verdict = "board.would_win"
	case proven && winner == games.Nobody:
		verdict = "board.would_draw"
	}
	return b.words.Sentences(text, b.words.Fill(verdict, args))
}

// drawPlot draws a bar for each position: up for the first player, and down for
// the second. The axis marks the position on the board and the move that lost.
func (b *onBoard) drawPlot(area canvas.Area) {
	count, axis := len(b.review.Leans), area.Height()/2
	span := min(area.Width(), 4*count)
	left := func(i int) int { return i * span / count }
	area.Sub(0, axis, span, 1).Fill("─", theme.Faint)
	for i := b.review.Pending; i < count; i++ {
		width := max(left(i+1)-left(i), 1)
		drawBar(area.Sub(left(i), 0, max(width-1, min(width, 2)), area.Height()), b.review.Leans[i])
	}
	if b.isLookingBack() {
		area.Put(left(b.shownAt+1), axis, "●", theme.Accent|theme.Bold)
	}
	if turn, found := b.review.TurningPoint(); found {
		area.Put(left(turn+1), axis, "✗", theme.Bad|theme.Bold)
	}
	area.Sub(0, 0, span, area.Height()).OnPoint(func(at image.Point) tea.Cmd {
		b.seek(((at.X+1)*count-1)/span - 1)
		return nil
	})
}

// drawBar fills a column from its middle row, in half rows.
func drawBar(column canvas.Area, lean float64) {
	axis := column.Height() / 2
	room, step, half, style := axis, -1, "▄", theme.Max
	if lean < 0 {
		room, step, half, style = column.Height()-axis-1, 1, "▀", theme.Min
	}
	halves := int(math.Round(math.Abs(lean) * float64(2*room)))
	for y := axis + step; halves > 0; y, halves = y+step, halves-2 {
		block := "█"
		if halves == 1 {
			block = half
		}
		column.Row(y).Fill(block, style)
	}
}
