package game

import (
	"math"
	"strings"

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

// View returns the page.
func (m *Play) View() page.Content {
	content := page.Content{Board: m.board(), Table: &page.Table{Panel: m.panel(), Gauge: m.drawGauge}, Cards: m.cards(), Prose: 230}
	shown := m.shown()
	switch {
	case shown != nil && shown.hasTree():
		content.Scene, content.Panel, content.Legend = shown.scene(), shown.panel(), shown.legend()
	case !m.Done():
		content.Scene, content.Panel = m.options(), ui.Panel{Title: m.words.Text("board.options")}
	}
	return content
}

// shown returns the search that is on screen, or nil.
func (m *Play) shown() *insight {
	if m.review != nil && !m.review.atEnd() {
		return m.review.insights[m.review.at]
	}
	return m.insight
}

// Title names the game, and how the computer plays it.
func (m *Play) Title() string {
	parts := []string{m.words.Text(m.kind().Title)}
	if m.start.IsMisere() {
		parts = append(parts, m.words.Text("board.misere"))
	}
	if m.seats != twoPeople {
		parts = append(parts, describe(m.words, m.choice.FitGame(m.start)))
	}
	return strings.Join(parts, " · ")
}

func (m *Play) board() *board.Board {
	if m.review != nil && !m.review.atEnd() {
		return m.review.board()
	}
	b := board.Of(m.position)
	if !m.Done() && m.seats != twoComputers {
		b.Click = func(cell int) tea.Cmd { return m.playAt(b.Place(cell)) }
	}
	switch {
	case m.fall.Running():
		b.Lift(m.fallRow)
	case !m.Done() && !m.isComputersTurn() && !mustPass(m.position):
		for cell := range m.targets {
			b.Mark(board.Legal, cell)
		}
		b.Aim(b.Index(m.cursor), board.PieceOf(m.position.Turn()))
	}
	return b
}

// sideName returns what to call a side in a label.
func (m *Play) sideName(side games.Side) string {
	if m.seats.isDuel() && !m.seats.isPerson(side) {
		return m.words.Text("game.computer")
	}
	return m.seats.name(m.words, m.kind(), side)
}

// panel returns the box round the board, which says how the game stands.
func (m *Play) panel() ui.Panel {
	var p ui.Panel
	p.Title, p.Style = m.status()
	if moves := len(m.moves()); m.review != nil {
		p.Corner = canvas.Styled(m.words.Fill("board.move_of", say.Args{"number": say.Int(min(m.review.at+1, moves)), "moves": say.Int(moves)}), theme.Muted)
	} else {
		p.Corner = canvas.Styled(m.words.Fill("board.move_number", say.Args{"number": say.Int(moves + 1)}), theme.Muted)
	}
	if tally := m.results(); tally != [3]int{} {
		p.Foot = canvas.Styled(m.words.Fill("board.tally", say.Args{
			"first": m.sideName(games.First), "wins": say.Int(tally[games.First]),
			"second": m.sideName(games.Second), "losses": say.Int(tally[games.Second]),
		}), theme.Muted)
		if draws := tally[games.Nobody]; draws > 0 {
			p.Foot = p.Foot.Add(" · "+m.words.Fill("game.tally_draws", say.Args{"draws": say.Int(draws)}), theme.Muted)
		}
	}
	return p
}

func (m *Play) status() (string, theme.Style) {
	words, mover, winner := m.words, moverAt(m.position), winnerOf(m.position)
	switch {
	case m.Done() && !m.review.atEnd():
		return words.Text("board.looking_back"), theme.Accent
	case m.Done() && winner == games.Nobody:
		return words.Text("game.drawn"), theme.Warn
	case m.Done() && !m.seats.isDuel():
		return words.Fill("board.side_wins", say.Args{"side": m.sideName(winner)}), sideStyles[winner]
	case m.Erred():
		return words.Text("game.lost"), theme.Bad
	case m.Done():
		return words.Text("game.won"), theme.Good
	case m.held && m.isComputersTurn():
		return words.Text("board.paused"), theme.Warn
	case !m.seats.isDuel():
		return words.Fill("board.side_to_move", say.Args{"side": m.sideName(mover)}), sideStyles[mover]
	case m.isComputersTurn():
		return words.Text("board.computers_move"), sideStyles[mover]
	}
	return words.Text("game.your_move"), sideStyles[mover]
}

// drawGauge shows each side's piece, and between them whom the last search favours.
func (m *Play) drawGauge(row canvas.Area) {
	b := board.Of(m.position)
	label := func(side games.Side, player engine.Kind) canvas.Line {
		name := " " + m.sideName(side) + " "
		if m.kind().Look == games.Discs {
			name += say.Int(b.Count(board.PieceOf(player))) + " "
		}
		return b.Skin.Sample(board.PieceOf(player), row.TakesPaint()).Add(name, sideStyles[side])
	}
	left, right := label(games.First, engine.Max), append(canvas.Plain(" "), label(games.Second, engine.Min)...)
	row.Left(0, left)
	row.Right(0, right)

	lean := 0.0
	if shown := m.shown(); m.Done() && m.review.atEnd() {
		lean = leanOfEnd(m.position)
	} else if shown != nil {
		lean = shown.lean()
	}
	bar := row.Sub(left.Width(), 0, row.Width()-left.Width()-right.Width(), 1)
	first, second := bar.SplitColumns(int(math.Round(float64(bar.Width()) * (1 + lean) / 2)))
	first.Fill("━", theme.Max)
	second.Fill("━", theme.Min)
	if !row.TakesPaint() {
		second.Fill("─", theme.Min)
	}
}

func (m *Play) cards() []page.Card {
	switch {
	case m.Done():
		return []page.Card{m.review.card(m.seats)}
	case m.thinker.isBusy() || m.answer != nil:
		return []page.Card{m.thinking()}
	case mustPass(m.position) && !m.isComputersTurn():
		card := page.NewCard(m.words.Text("board.no_move"), theme.Warn)
		card.Add(ui.Keyed(m.words.Text("board.must_pass"), theme.Text))
		return []page.Card{card}
	case m.insight != nil:
		return []page.Card{m.insight.card(m.seats)}
	}
	return []page.Card{m.rules()}
}

var instructions = map[games.Look]string{
	games.Marks: "game.crosses_keys", games.Drops: "board.keys_rack", games.Discs: "board.keys_grid",
	games.Stones: "board.keys_grid", games.Heaps: "board.keys_heaps",
}

func (m *Play) rules() page.Card {
	card := page.NewCard(m.words.Text("game.rules_title"), theme.Text)
	card.Filler = true
	rules := m.words.Text(m.kind().Rules)
	if _, amounts, limited := strings.Cut(m.start.String(), ":"); limited {
		rules = m.words.Sentences(rules, m.words.Fill("board.amounts", say.Args{"amounts": m.words.List(strings.Split(amounts, ","))}))
	}
	if m.start.IsMisere() {
		rules = m.words.Sentences(rules, m.words.Text("board.misere_rule"))
	}
	card.Say(rules, theme.Bold)
	card.Gap()
	card.Add(ui.Keyed(m.words.Sentences(m.words.Text(instructions[m.kind().Look]), m.words.Text("board.keys_settings")), theme.Text))
	return card
}

// thinking says how far the search has got.
func (m *Play) thinking() page.Card {
	const spinner = `|/-\`
	card := page.NewCard(m.words.Text("board.thinking")+" "+string(spinner[m.thinker.turns%len(spinner)]), sideStyles[moverAt(m.position)])
	so := m.thinker.soFar()
	if m.answer != nil {
		so = &m.answer.Thought
	}
	if so != nil {
		message := "board.so_far"
		if so.Lookahead == 0 {
			message = "board.so_far_unlimited"
		}
		card.Say(m.words.Fill(message, say.Args{
			"depth": say.Int(so.Lookahead), "move": moveName(m.words, m.position, so.Best), "positions": say.Count(so.Visited),
		}), theme.Bold)
	}
	if m.seats != twoComputers {
		card.Add(ui.Keyed(m.words.Text("board.hurry_offer"), theme.Muted))
	}
	return card
}
