package play

import (
	"slices"

	"boyi/engine"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/view/board"
	"boyi/tui/internal/tree/view/page"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

func (m *Model) cards() []page.Card {
	var cards []page.Card
	if m.Done() {
		cards = append(cards, m.outcome())
	}
	latest := m.latestBy(engine.Computer)
	switch {
	case m.hinted:
		cards = append(cards, m.comparison(m.game.At(), "game.hint_title", "game.for_you", engine.Player))
	case latest != engine.None:
		cards = append(cards, m.comparison(m.Tree.Parent(latest), "game.why", "game.for_computer", engine.Computer))
	case !m.Done():
		cards = append(cards, m.rules())
	}
	if len(m.moves) == 0 {
		return cards
	}
	return append(cards, m.history())
}

func (m *Model) latestBy(side engine.Side) engine.Node {
	for _, played := range slices.Backward(m.moves) {
		if played.by == side {
			return played.to
		}
	}
	return engine.None
}

func (m *Model) rules() page.Card {
	card := page.NewCard(m.Words.Text("game.rules_title"), theme.Text)
	card.Filler = true
	rules, keys := "game.rules_last_move", "game.keys"
	switch {
	case m.skin() == board.Crosses:
		rules, keys = "game.crosses_rules", "game.crosses_keys"
	case m.skin() == board.Heaps:
		rules, keys = "game.heaps_rules", "game.heaps_keys"
	case m.Tree.HasPayoffs():
		rules = "game.rules_payoffs"
	case m.Tree.HasValues() && m.game.Role(engine.Player) == engine.Max:
		rules = "game.rules_max"
	case m.Tree.HasValues():
		rules = "game.rules_min"
	}
	card.Say(m.Words.Text(rules), theme.Text)
	card.Gap()
	card.Add(ui.Keyed(m.Words.Text(keys), theme.Text))
	card.Add(ui.Keyed(m.Words.Text("game.let_start_offer"), theme.Text))
	return card
}

// outcome says how the game ended and, unless the person won, where it went wrong.
func (m *Model) outcome() page.Card {
	panel, at := m.panel(), m.game.At()
	card := page.NewCard(m.Words.Text("game.result"), panel.Style)
	args := say.Args{"node": m.Name(at), "value": m.Value(at)}
	switch winner := m.game.Winner(); {
	case m.Tree.Len() == 1:
		card.Add(ui.Keyed(m.Words.Text("game.only_root"), theme.Text))
		return card
	case m.Tree.HasValues():
		card.Say(m.Words.Fill("game.ended_on_value", args), theme.Text)
	case winner == engine.Player:
		card.Say(m.Words.Fill("game.you_reached", args), theme.Text)
	default:
		card.Say(m.Words.Fill("game.computer_reached", args), theme.Text)
	}
	if lesson := m.postMortem(); lesson != "" {
		card.Say(lesson, theme.Bold)
	}
	startedAndStayed := m.starter == engine.Player && m.first == engine.Player
	if startedAndStayed && m.game.Favoured(engine.Root) == engine.Computer && !m.Tree.HasChance() {
		card.Add(ui.Keyed(m.Words.Text("game.other_side_offer"), theme.Text))
	}
	return card
}

func (m *Model) postMortem() string {
	number, winner := m.game.Mistake(), m.game.Winner()
	switch {
	case number > 0:
		played := m.moves[number-1].to
		args := say.Args{"number": say.Int(number), "played": m.Name(played), "better": m.Name(m.missed())}
		if m.Tree.HasChance() {
			return m.Words.Fill("game.threw_odds", args)
		}
		if m.game.Favoured(m.Tree.Parent(played)) == engine.Player {
			return m.Words.Fill("game.threw_win", args)
		}
		return m.Words.Fill("game.threw_draw", args)
	case winner == engine.Player, m.Tree.HasPayoffs():
		return m.shortfall()
	case m.Tree.HasChance():
		return m.Words.Text("game.dice_decided")
	case winner == engine.Nobody:
		return m.Words.Text("game.level")
	}
	return m.Words.Sentences(m.Words.Text("game.never_a_win"), m.shortfall())
}

// shortfall points to the person's first move that cost points without changing who wins.
func (m *Model) shortfall() string {
	for i, played := range m.moves {
		from := m.Tree.Parent(played.to)
		if best := m.Solution.Best(from); played.by == engine.Player && m.Tree.HasValues() &&
			m.Tree.Prefers(engine.Max, m.gain(from, best), m.gain(from, played.to)) {
			return m.Words.Fill("game.fell_short", say.Args{
				"number": say.Int(i + 1), "value": m.Value(played.to), "better": m.Name(best), "best": m.Value(best),
			})
		}
	}
	return ""
}

// history lists the latest moves.
func (m *Model) history() page.Card {
	const mostRows = 80 // more than any window shows
	card := page.NewCard(m.Words.Text("game.moves"), theme.Text)
	digits := len(say.Int(len(m.moves) + 1))
	add := func(number int, side engine.Side, what string, style theme.Style) {
		by := parties[side]
		line := canvas.Styled(canvas.Pad(say.Int(number), digits+2), theme.Muted).
			Add(canvas.Pad(m.Words.Text(by.name), canvas.Width(m.Words.Text("game.computer"))+2), by.style).Add(what, style)
		card.Rows = append(card.Rows, page.Row{Line: line, Lit: number == len(m.moves)})
	}
	for i := max(len(m.moves)-mostRows, 0); i < len(m.moves); i++ {
		played := m.moves[i]
		switch name := m.Name(played.to); {
		case played.by == engine.Dice:
			add(i+1, played.by, m.die(played.to)+" "+name+"  "+m.Words.Fill("game.odds", say.Args{"odds": m.Odds(played.to)}), theme.Text)
		case m.Done() && i+1 == m.game.Mistake():
			add(i+1, played.by, name+" ✗", theme.Bad|theme.Bold)
		default:
			add(i+1, played.by, name, theme.Text)
		}
	}
	if !m.Done() {
		add(len(m.moves)+1, m.game.Turn(), "…", theme.Muted)
	}
	return card
}

// die shows which of its outcomes a chance node gave, as the face of a die.
func (m *Model) die(to engine.Node) string {
	face := m.Tree.Position(to)
	if face >= 6 || m.Words.ASCII {
		return "[" + say.Int(face+1) + "]"
	}
	return string('⚀' + rune(face))
}
