package play

import (
	"slices"

	"boyi/engine"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/players"
	"boyi/tui/internal/tree/model/review"
	"boyi/tui/internal/tree/view/board"
	"boyi/tui/internal/tree/view/page"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

func (t *onTree) cards() []page.Card {
	var cards []page.Card
	switch {
	case t.game.review.isBack():
		return t.reviewCards()
	case t.game.Done():
		cards = append(cards, t.outcome())
	case t.game.retry != nil:
		cards = append(cards, t.game.retryCard())
	}
	latest := t.latestBy(players.Machine)
	switch {
	case t.isHinting:
		cards = append(cards, t.comparison(t.at(), "game.hint_title", "game.for_you", parties[players.Person]))
	case latest != engine.None && (!t.game.IsWelcoming() || t.verdicts): // the rules come before any reason
		cards = append(cards, t.comparison(t.Tree.Parent(latest), "game.why", "game.for_computer", parties[players.Machine]))
	case !t.game.Done():
		cards = append(cards, t.rules())
	}
	if len(t.game.Moves) == 0 || t.game.IsWelcoming() {
		return cards
	}
	return append(cards, t.history())
}

func (t *onTree) latestBy(side players.Party) engine.Node {
	for _, played := range slices.Backward(t.game.Moves) {
		if played.By == side {
			return nodeOf(played)
		}
	}
	return engine.None
}

func (t *onTree) rules() page.Card {
	card := page.NewCard(t.Words.Text("game.rules_title"), theme.Text)
	card.Filler = true
	rules, keys := "game.rules_last_move", "game.keys"
	switch {
	case t.skin() == board.Crosses:
		rules, keys = "game.crosses_rules", "game.crosses_keys"
	case t.skin() == board.Heaps:
		rules, keys = "game.heaps_rules", "game.heaps_keys"
	case t.Tree.IsMisere():
		rules = "game.rules_misere"
	case t.Tree.HasPayoffs():
		rules = "game.rules_payoffs"
	case t.Tree.HasValues() && t.role() == engine.Max:
		rules = "game.rules_max"
	case t.Tree.HasValues():
		rules = "game.rules_min"
	}
	card.Say(t.Words.Text(rules), theme.Text)
	card.Gap()
	if opening := t.latestBy(players.Machine); opening != engine.None {
		card.Say(t.Words.Fill("game.opened_with", say.Args{"move": t.Name(opening)}), theme.Bold)
	}
	card.Add(ui.Keyed(t.Words.Text(keys), theme.Text))
	return card
}

// outcome says how the game ended and, unless the person won, where it went wrong.
func (t *onTree) outcome() page.Card {
	panel, at := t.panel(), t.at()
	card := page.NewCard(t.Words.Text("game.result"), panel.Style)
	args := say.Args{"node": t.Name(at), "value": t.Value(at)}
	switch winner := t.winner(); {
	case t.Tree.Len() == 1:
		card.Add(ui.Keyed(t.Words.Text("game.only_root"), theme.Text))
		return card
	case t.Tree.HasValues():
		card.Say(t.Words.Fill("game.ended_on_value", args), theme.Text)
	case (winner == players.Person) != t.Tree.IsMisere():
		card.Say(t.Words.Fill("game.you_reached", args), theme.Text)
	default:
		card.Say(t.Words.Fill("game.computer_reached", args), theme.Text)
	}
	if lesson := t.postMortem(); lesson != "" {
		card.Say(lesson, theme.Bold)
	}
	if t.game.PersonStarts() && t.favoured(engine.Root) == players.Machine && !t.Tree.HasChance() {
		card.Add(ui.Keyed(t.Words.Text("game.other_side_offer"), theme.Text))
	}
	return card
}

func (t *onTree) postMortem() string {
	number, winner := t.blunder(), t.winner()
	switch {
	case number > 0:
		played := nodeOf(t.game.Moves[number-1])
		args := say.Args{"number": say.Int(number), "played": t.Name(played), "better": t.Name(t.missed())}
		if t.Tree.HasChance() {
			return t.Words.Fill("game.threw_odds", args)
		}
		if t.favoured(t.Tree.Parent(played)) == players.Person {
			return t.Words.Fill("game.threw_win", args)
		}
		return t.Words.Fill("game.threw_draw", args)
	case winner == players.Person && t.Solution.Wins(engine.Root) && !t.game.PersonStarts():
		return t.Words.Text("game.could_not_stop")
	case winner == players.Person, t.Tree.HasPayoffs():
		return t.shortfall()
	case t.Tree.HasChance():
		return t.Words.Text("game.dice_decided")
	case winner == players.NoOne:
		return t.Words.Text("game.level")
	}
	return t.Words.Sentences(t.Words.Text("game.never_a_win"), t.shortfall())
}

// shortfall points to the person's first move that cost points without changing who wins.
func (t *onTree) shortfall() string {
	for i, played := range t.game.Moves {
		from := t.Tree.Parent(nodeOf(played))
		if best := t.Solution.Best(from); played.By == players.Person && t.Tree.HasValues() &&
			t.Tree.Prefers(engine.Max, t.gain(from, best), t.gain(from, nodeOf(played))) {
			return t.Words.Fill("game.fell_short", say.Args{
				"number": say.Int(i + 1), "value": t.Value(nodeOf(played)), "better": t.Name(best), "best": t.Value(best),
			})
		}
	}
	return ""
}

// history lists the latest moves.
func (t *onTree) history() page.Card {
	const mostRows = 80 // more than any window shows
	card := page.NewCard(t.Words.Text("game.moves"), theme.Text)
	digits := len(say.Int(len(t.game.Moves) + 1))
	add := func(number int, side players.Party, what string, style theme.Style) {
		by := parties[side]
		line := canvas.Styled(canvas.Pad(say.Int(number), digits+2), theme.Muted).
			Add(canvas.Pad(t.Words.Text(by.name), canvas.Width(t.Words.Text("game.computer"))+2), by.style).Add(what, style)
		card.Rows = append(card.Rows, page.Row{Line: line, Lit: number == len(t.game.Moves)})
	}
	for i := max(len(t.game.Moves)-mostRows, 0); i < len(t.game.Moves); i++ {
		played := t.game.Moves[i]
		switch name := t.Name(nodeOf(played)); {
		case played.By == players.Dice:
			add(i+1, played.By, t.die(nodeOf(played))+" "+name+"  "+t.Words.Fill("game.odds", say.Args{"odds": t.Odds(nodeOf(played))}), theme.Text)
		case i+1 == t.blunder():
			add(i+1, played.By, name+" "+marks[review.Blunder], theme.Bad|theme.Bold)
		default:
			add(i+1, played.By, name, theme.Text)
		}
	}
	if !t.game.Done() {
		add(len(t.game.Moves)+1, t.game.ToMove(), "…", theme.Muted)
	}
	return card
}

// die shows which of its outcomes a chance node gave, as the face of a die.
func (t *onTree) die(to engine.Node) string {
	face := t.Tree.Position(to)
	if face >= 6 || t.Words.ASCII {
		return "[" + say.Int(face+1) + "]"
	}
	return string('⚀' + rune(face))
}
