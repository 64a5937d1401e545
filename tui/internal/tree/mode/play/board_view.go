package play

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/players"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/model/subject"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/view/board"
	"boyi/tui/internal/tree/view/page"
	"boyi/tui/internal/tree/view/treeview"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

func (b *onBoard) view() page.Content {
	content := page.Content{Board: b.board(), Cards: b.cards(), Prose: 230}
	switch {
	case b.Done() || b.noted != nil: // the cards have all the room
	case b.insight != nil && b.insight.HasTree():
		content.Scene, content.Panel, content.Legend = b.insight.Conclusion(), b.insight.panel(), b.insight.legend()
	default:
		content.Scene, content.Panel = b.options(), ui.Panel{Title: b.words.Text("board.options")}
	}
	content.Table = &page.Table{Panel: b.panel(), Gauge: b.drawGauge, Log: b.printed, Fills: len(content.Cards) > 1}
	if b.cursor == b.list && !b.Done() {
		content.Table.Choices = b.list.draw
	}
	if !b.Done() && (b.cursor == b.list || b.position().Offers().Chance) && len(b.Moves) > 0 { // the board may not show what has happened
		content.Table.Foot = b.latestMoves()
	} else if b.review.isBack() {
		content.Table.Foot = b.reviewLegend(content.Board)
	}
	return content
}

// options shows the legal moves, with the one under the cursor selected.
func (b *onBoard) options() treeview.Scene {
	if b.legal == nil {
		moves, err := b.At.Excerpt(subject.Cutting{Depth: 1, Named: true, Blank: true})
		if err != nil { // the rules have broken, which is on screen
			moves, _ = b.At.Excerpt(subject.Cutting{Blank: true})
		}
		b.legal = new(treeview.OfExcerpt(b.words, moves))
	}
	scene := *b.legal
	if b.ToMove() != players.Person {
		return scene
	}
	aimed, isLegal := b.cursor.aimed()
	if !isLegal {
		return scene
	}
	scene.Focus = engine.Node(1 + slices.Index(b.At.Moves(), aimed))
	scene.Look = func(n engine.Node) treeview.Look {
		if n != scene.Focus {
			return treeview.Look{}
		}
		return treeview.Look{Mark: treeview.Selected, Style: theme.Accent | theme.Solid, Edge: treeview.Heavy, EdgeStyle: theme.Accent}
	}
	return scene
}

func (b *onBoard) title() string {
	parts := []string{b.words.Text(b.kind().Title)}
	if b.position().IsMisere() {
		parts = append(parts, b.words.Text("board.misere"))
	}
	name := func(side games.Side) string { return cmp.Or(b.ownName(side), b.sideName(side)) }
	switch plan := b.Choice.Fit(b.Start); {
	case b.ownName(games.First)+b.ownName(games.Second) != "":
		parts = append(parts, b.words.Fill("review.versus", say.Args{"first": name(games.First), "second": name(games.Second)}))
	case b.Seats == players.TwoPeople:
	case plan.Strength > 0:
		name := settings.Strength.Option(settings.Strength.In(plan)).Text(b.words)
		parts = append(parts, b.words.Fill("board.strength", say.Args{"number": say.Int(plan.Strength), "name": name}))
	default:
		parts = append(parts, plan.Limits(b.words))
	}
	return strings.Join(parts, " · ")
}

func (b *onBoard) board() *board.Board {
	if b.review.isBack() {
		return b.reviewedBoard()
	}
	shown := board.Of(b.position())
	if !b.Done() {
		b.cursor.mark(shown)
	}
	if b.fall.Running() {
		shown.Lift(b.fallRow)
	} else if b.foresees {
		shown.Foresee(b.position(), b.expected(), 1)
	}
	return shown
}

// panel returns the box round the board, which says how the game stands.
func (b *onBoard) panel() ui.Panel {
	var p ui.Panel
	p.Title, p.Style = b.status()
	if moves := len(b.History()); b.review != nil {
		p.Corner = canvas.Styled(b.words.Fill("board.move_of", say.Args{"number": say.Int(min(b.review.at+1, moves)), "moves": say.Int(moves)}), theme.Muted)
	} else {
		p.Corner = canvas.Styled(b.words.Fill("board.move_number", say.Args{"number": say.Int(moves + 1)}), theme.Muted)
	}
	if tally := b.Tally(); tally != [3]int{} {
		p.Foot = canvas.Styled(b.words.Fill("board.tally", say.Args{
			"first": b.sideName(games.First), "wins": say.Int(tally[games.First]),
			"second": b.sideName(games.Second), "losses": say.Int(tally[games.Second]),
		}), theme.Muted)
		if draws := tally[games.Nobody]; draws > 0 {
			p.Foot = p.Foot.Add(" · "+b.words.Fill("game.tally_draws", say.Args{"draws": say.Int(draws)}), theme.Muted)
		}
	}
	return p
}

func (b *onBoard) status() (string, theme.Style) {
	words, mover, winner := b.words, subject.Mover(b.At), b.Winner()
	isGuest := func(side games.Side) bool {
		_, is := b.Guest(side)
		return is
	}
	switch {
	case b.review.isBack(), b.Done() && winner == games.Nobody && !subject.IsOver(b.At):
		return words.Text("review.title"), theme.Accent
	case b.Done() && winner == games.Nobody:
		return words.Text("game.drawn"), theme.Warn
	case b.Done() && (!b.Seats.IsDuel() || isGuest(winner)):
		return words.Fill("board.side_wins", say.Args{"side": b.sideName(winner)}), treeview.SideStyle(winner)
	case b.Done() && winner != b.Seats.Person():
		return words.Text("game.lost"), theme.Bad
	case b.Done():
		return words.Text("game.won"), theme.Good
	case b.held && b.isAutomatic():
		return words.Text("board.paused"), theme.Warn
	case mover == games.Nobody:
		return words.Text("game.rolling"), theme.Chance
	case !b.Seats.IsDuel() || isGuest(mover):
		return words.Fill("board.side_to_move", say.Args{"side": b.sideName(mover)}), treeview.SideStyle(mover)
	case b.isAutomatic():
		return words.Text("board.computers_move"), treeview.SideStyle(mover)
	}
	return words.Text("game.your_move"), treeview.SideStyle(mover)
}

// drawGauge shows each side's piece, and between them whom the last search favours.
func (b *onBoard) drawGauge(row canvas.Area) {
	pieces := board.Of(b.reviewed())
	label := func(side games.Side, player engine.Kind) canvas.Line {
		name := " " + b.sideName(side) + " "
		if b.kind().Look == games.Discs {
			name += say.Int(pieces.Count(board.PieceOf(player))) + " "
		}
		return pieces.Skin.Sample(board.PieceOf(player), row.TakesPaint()).Add(name, treeview.SideStyle(side))
	}
	left, right := label(games.First, engine.Max), append(canvas.Plain(" "), label(games.Second, engine.Min)...)
	row.Left(0, left)
	row.Right(0, right)

	bar := row.Sub(left.Width(), 0, row.Width()-left.Width()-right.Width(), 1)
	var lean float64
	if l := b.review; l != nil {
		lean = l.Verdict(min(l.at+1, len(l.Moves))).Lean
	} else if b.insight != nil {
		lean = b.insight.Thought.Lean()
	} else { // nobody has searched, so an even bar would be a guess
		bar.Fill("─", theme.Faint)
		return
	}
	first, second := bar.SplitColumns(int(math.Round(float64(bar.Width()) * (1 + lean) / 2)))
	first.Fill("━", theme.Max)
	second.Fill("━", theme.Min)
	if !row.TakesPaint() {
		second.Fill("─", theme.Min)
	}
}

func (b *onBoard) cards() []page.Card {
	switch {
	case b.Done():
		return []page.Card{b.verdictCard(), b.plotCard()}
	case b.retry != nil:
		return []page.Card{b.retryCard()}
	case b.noted != nil:
		return []page.Card{b.notesCard(*b.noted), b.rules()}
	case b.thinker.isBusy() || b.answer != nil:
		return []page.Card{b.thinking()}
	case b.At.MustPass() && !b.isAutomatic():
		card := page.NewCard(b.words.Text("board.no_move"), theme.Warn)
		card.Add(ui.Keyed(b.words.Text("board.must_pass"), theme.Text))
		return []page.Card{card}
	case b.insight != nil:
		return []page.Card{b.insight.card(b.nameOf)}
	}
	return []page.Card{b.rules()}
}

var instructions = map[games.Look]string{
	games.Marks: "game.crosses_keys", games.Drops: "board.keys_rack", games.Discs: "board.keys_grid",
	games.Stones: "board.keys_grid", games.Heaps: "board.keys_heaps", games.Tiles: "board.keys_grid", games.Ledger: "board.keys_grid",
}

func (b *onBoard) rules() page.Card {
	card := page.NewCard(b.words.Text("game.rules_title"), theme.Text)
	card.Filler = true
	rules := b.words.Text(b.kind().Rules)
	if _, amounts, limited := strings.Cut(positionOf(b.Start).String(), ":"); limited && b.kind().Look == games.Heaps {
		rules = b.words.Sentences(rules, b.words.Fill("board.amounts", say.Args{"amounts": b.words.List(strings.Split(amounts, ","))}))
	}
	if positionOf(b.Start).IsMisere() {
		rules = b.words.Sentences(rules, b.words.Text("board.misere_rule"))
	}
	if rules != "" {
		card.Say(rules, theme.Bold)
		card.Gap()
	}
	how := instructions[b.kind().Look]
	if b.cursor == b.list || how == "" {
		how = "board.keys_list"
	}
	card.Add(ui.Keyed(b.words.Sentences(b.words.Text(how), b.words.Text("board.keys_settings")), theme.Text))
	return card
}

// thinking says how far the search has got.
func (b *onBoard) thinking() page.Card {
	const spinner = `|/-\`
	card := page.NewCard(b.words.Text("board.thinking")+" "+string(spinner[b.thinker.turns%len(spinner)]), treeview.SideStyle(subject.Mover(b.At)))
	so := b.thinker.soFar()
	if b.answer != nil && b.answer.Search != nil {
		so = b.answer.Search.Thought
	}
	if so != nil && so.Best != search.NoMove {
		message := "board.so_far"
		if so.Lookahead == 0 {
			message = "board.so_far_unlimited"
		}
		card.Say(b.words.Fill(message, say.Args{
			"depth": say.Int(so.Lookahead), "move": narrate.MoveName(b.words, so.From, so.Best), "positions": say.Count(so.Visited),
		}), theme.Bold)
	}
	if b.isProgramsTurn() {
		card.Add(ui.Keyed(b.words.Text("program.stop_offer"), theme.Muted))
	} else if b.Seats != players.TwoComputers {
		card.Add(ui.Keyed(b.words.Text("board.hurry_offer"), theme.Muted))
	}
	return card
}
