package game

import (
	"image"
	"math"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/view/board"
	"boyi/tui/internal/tree/view/page"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// A review is a finished game searched again, move by move from its end, to find where it was lost.
type review struct {
	words     *say.Printer
	moves     []engine.Move
	positions []games.Position // before each move, and at the end
	insights  []*insight       // into each of those but the last; nil until it is searched
	leans     []float64        // of each position, from -1 to 1

	thinker thinker
	pending int // how many positions are still to be searched
	at      int // the position on the board
}

func newReview(words *say.Printer, start games.Position, moves []engine.Move) *review {
	r := &review{
		words: words, moves: moves, positions: []games.Position{start}, pending: len(moves), at: len(moves),
		insights: make([]*insight, len(moves)), leans: make([]float64, len(moves)+1),
	}
	for i, move := range moves {
		r.positions = append(r.positions, r.positions[i].Play(move))
	}
	r.leans[len(moves)] = leanOfEnd(r.positions[len(moves)])
	return r
}

// resume searches the latest position that has not been searched.
func (r *review) resume() tea.Cmd {
	if r.pending == 0 {
		return nil
	}
	p := r.positions[r.pending-1]
	return r.thinker.start(p, strongest(p, "100ms"), forReview)
}

func (r *review) update(msg tea.Msg) tea.Cmd {
	found, cmd := r.thinker.update(msg)
	if found == nil {
		return cmd
	}
	r.pending--
	i := r.pending
	r.insights[i] = newInsight(r.words, *found)
	r.leans[i] = r.insights[i].lean()
	// Hindsight sees further than a search: a move that leads to a proven win proves one before it.
	if later := r.leans[i+1]; math.Abs(later) == 1 && (games.Favoured(later) == moverAt(r.positions[i]) || found.Best == r.moves[i]) {
		r.leans[i] = later
	}
	return r.resume()
}

func (r *review) atEnd() bool { return r.at == len(r.moves) }

func (r *review) seek(at int) { r.at = min(max(at, 0), len(r.moves)) }

func (r *review) winner() games.Side { return winnerOf(r.positions[len(r.moves)]) }

// turningPoint returns the move that lost the game: the loser's last from a
// position not yet proven lost, if that lost it, and else the one that cost most.
// In a draw it is a move that threw a proven win away.
func (r *review) turningPoint() (move int, found bool) {
	if r.pending > 0 {
		return 0, false
	}
	most := 0.0
	for i, played := range slices.Backward(r.moves) {
		mover := moverAt(r.positions[i])
		before, after := leanFor(mover, r.leans[i]), leanFor(mover, r.leans[i+1])
		switch {
		case mover == r.winner() || played == r.insights[i].Best || r.winner() == games.Nobody && before < 1:
		case before > -1 && after == -1 && before > -hopeless:
			return i, true
		case before-after > most:
			move, most, found = i, before-after, true
		}
	}
	return move, found
}

// hopeless is the lean against a side from which a game is as good as lost.
const hopeless = 0.6

// board returns the position on screen, with the move that was made there.
func (r *review) board() *board.Board {
	p := r.positions[r.at]
	b := board.Of(p)
	for cell, move := range board.Targets(p) {
		if move == r.moves[r.at] {
			b.Mark(board.Legal, cell)
			b.Aim(cell, board.PieceOf(p.Turn()))
		}
	}
	return b
}

func (r *review) card(seats seating) page.Card {
	const plotRows = 5
	card := page.NewCard(r.words.Text("board.plot"), theme.Accent)
	turn, found := r.turningPoint()
	switch {
	case !r.atEnd() && (!found || r.at != turn):
		card.Say(r.comment(r.at, "board.played", seats), theme.Text)
	case r.pending > 0:
		card.Say(r.words.Text("board.reviewing"), theme.Muted)
	case found && r.winner() == games.Nobody:
		card.Say(r.comment(turn, "board.threw_win", seats), theme.Bold)
	case found:
		card.Say(r.comment(turn, "board.lost_it", seats), theme.Bold)
	case r.winner() == games.Nobody:
		card.Say(r.words.Text("board.fair_draw"), theme.Text)
	default:
		card.Say(r.words.Fill("board.never_a_chance", say.Args{"side": seats.name(r.words, r.positions[0].Game(), opponent(r.winner()))}), theme.Text)
	}
	card.Rows = append(card.Rows, page.Row{Height: plotRows, Component: func(f ui.Frame) string { return f.Draw(r.drawPlot) }})
	g := r.positions[0].Game()
	card.Foot = canvas.Styled("▲ "+seats.name(r.words, g, games.First), theme.Max).Add("  ▼ "+seats.name(r.words, g, games.Second), theme.Min)
	return card
}

// comment says what was played in a position, and what the search makes of it.
func (r *review) comment(i int, message string, seats seating) string {
	p, seen := r.positions[i], r.insights[i]
	args := say.Args{"number": say.Int(i + 1), "side": seats.name(r.words, p.Game(), moverAt(p)), "move": moveName(r.words, p, r.moves[i])}
	text := r.words.Fill(message, args)
	if seen == nil {
		return text
	}
	args["better"] = moveName(r.words, p, seen.Best)
	verdict := "board.prefers"
	switch winner, _, proven := seen.Outcome(); {
	case seen.Best == r.moves[i]:
		verdict = "board.agrees"
	case proven && winner == moverAt(p):
		verdict = "board.would_win"
	case proven && winner == games.Nobody:
		verdict = "board.would_draw"
	}
	return r.words.Sentences(text, r.words.Fill(verdict, args))
}

// drawPlot draws a bar for each position: up for the first player, and down for
// the second. The axis marks the position on the board and the move that lost.
func (r *review) drawPlot(area canvas.Area) {
	count, axis := len(r.leans), area.Height()/2
	span := min(area.Width(), 4*count)
	left := func(i int) int { return i * span / count }
	area.Sub(0, axis, span, 1).Fill("─", theme.Faint)
	for i := r.pending; i < count; i++ {
		width := max(left(i+1)-left(i), 1)
		drawBar(area.Sub(left(i), 0, max(width-1, min(width, 2)), area.Height()), r.leans[i])
	}
	if !r.atEnd() {
		area.Put(left(r.at+1), axis, "●", theme.Accent|theme.Bold)
	}
	if turn, found := r.turningPoint(); found {
		area.Put(left(turn+1), axis, "✗", theme.Bad|theme.Bold)
	}
	area.Sub(0, 0, span, area.Height()).OnPoint(func(at image.Point) tea.Cmd {
		r.seek(((at.X+1)*count-1)/span - 1)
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

// leanFor turns a lean to one side's point of view.
func leanFor(side games.Side, lean float64) float64 {
	if side == games.Second {
		return -lean
	}
	return lean
}

var leansOfWinners = [...]float64{games.First: 1, games.Second: -1}

func leanOfEnd(p games.Position) float64 { return leansOfWinners[winnerOf(p)] }
