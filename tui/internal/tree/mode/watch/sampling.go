package watch

import (
	"cmp"
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/view/board"
	"boyi/tui/internal/tree/view/page"
	"boyi/tui/internal/tree/view/treeview"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// This file steps through a Monte Carlo search.

func (m *Model) samplingKeys() ui.KeyMap {
	jump := func(playouts int) func(int) tea.Cmd {
		return ui.JustBy(func(direction int) { m.Seek(m.search.Sampling.Jump(m.Step(), direction*playouts)) })
	}
	return ui.KeyMap{
		ui.Pair("up", "down", "board.one_playout", jump(1)),
		ui.Pair(",", ".", "board.hundred_playouts", jump(100)),
	}
}

func (m *Model) viewSampling() page.Content {
	s, now := m.search, m.search.Sampling.At(m.Step())
	words := s.Words
	progress := words.Fill("board.playout_of", say.Args{"number": say.Count(now.Playout), "playouts": say.Count(s.Sampling.Result().Playouts)})
	content := page.Content{
		Panel: ui.Panel{Title: s.Plan.Limits(words), Foot: phases(words, now.Phase)}, Scene: s.Sampled(now, m.Done()),
		Legend: []canvas.Line{page.Sample("3/4", theme.Bold, words.Text("board.fraction"))},
		Cards:  []page.Card{m.phaseCard(now)}, Prose: 220,
		Strip: func(f ui.Frame) string { return m.timeline.View(f, progress) },
	}
	rollout, _ := now.Rollout()
	if m.Done() {
		rollout = nil
	}
	content.Board = board.Of(s.Thought.From.After(s.Sampling.Moves(content.Scene.Focus)...).After(rollout...))

	chooser, chosen := engine.Root, engine.None
	if now.Phase == search.Select {
		chooser, chosen = s.Tree.Parent(now.Node), now.Node
	}
	content.Cards = append(content.Cards, m.comparison(chooser, now.Choices(chooser), chosen))
	return content
}

var phaseNames = [...]string{
	search.Ready: "watch.start", search.Select: "board.select", search.Expand: "board.expand",
	search.PlayOut: "board.play_out", search.BackUp: "board.back_up", search.Rest: "watch.done",
}

// phases lists the four of a playout, with the one in hand picked out.
func phases(words *say.Printer, now search.Phase) (line canvas.Line) {
	for phase := search.Select; phase <= search.BackUp; phase++ {
		if phase == now {
			line = line.Add("["+words.Text(phaseNames[phase])+"]", theme.Accent|theme.Bold)
		} else {
			line = line.Add(" "+words.Text(phaseNames[phase])+" ", theme.Muted)
		}
	}
	return line
}

// phaseCard says what happens in a step.
func (m *Model) phaseCard(now search.Moment) page.Card {
	s, words := m.search, m.search.Words
	card := page.NewCard(words.Text(phaseNames[now.Phase]), theme.Accent)
	args := say.Args{"node": s.Name(now.Node), "parent": s.Name(max(s.Tree.Parent(now.Node), engine.Root))}
	switch {
	case m.Done():
		card.Title, card.Style = words.Text("watch.done"), theme.Good
		args["node"], args["score"] = s.Name(now.Best()), treeview.Fraction(now.Score(now.Best()))
		card.Say(words.Fill("board.sampled", args), theme.Text)
	case now.Phase == search.Ready:
		card.Say(words.Text("board.sampling"), theme.Text)
	case now.Phase == search.Select:
		card.Say(words.Fill("board.selects", args), theme.Text)
		card.Say(m.working(now), theme.Bold)
	case now.Phase == search.Expand:
		card.Say(words.Fill("board.expands", args), theme.Text)
	default:
		card.Say(m.playout(now, args), theme.Text)
	}
	return card
}

// working writes out UCB1 for the move that is chosen.
func (m *Model) working(now search.Moment) string {
	parent := m.search.Tree.Parent(now.Node)
	choices := now.Choices(parent)
	c := choices[slices.IndexFunc(choices, func(c search.UCB1) bool { return c.Node == now.Node })]
	root := "√"
	if m.search.Words.ASCII {
		root = "sqrt"
	}
	return fmt.Sprintf("%g/%d + %.3g × %s(ln %d / %d) = %.2f", c.Wins, c.Visits, m.search.Plan.Exploration, root, now.Score(parent).Visits, c.Visits, c.Mean+c.Bonus)
}

// playout says how the random game went, or what that adds to the nodes above it.
func (m *Model) playout(now search.Moment, args say.Args) string {
	words := m.search.Words
	moves, payoff := now.Rollout()
	args["moves"], args["result"] = say.Int(len(moves)), words.Text("board.a_draw")
	if winner := games.Favoured(payoff); winner != games.Nobody {
		args["result"] = words.Fill("board.a_win", say.Args{"side": []string{games.First: "MAX", games.Second: "MIN"}[winner]})
	}
	switch {
	case now.Phase == search.PlayOut:
		return words.Fill("board.plays_out", args)
	case payoff == 0:
		return words.Text("board.backs_up_draw")
	}
	return words.Fill("board.backs_up", args)
}

// comparison works out UCB1 for each move from a node, the largest first.
func (m *Model) comparison(from engine.Node, choices []search.UCB1, chosen engine.Node) page.Card {
	const mostRows = 9
	s := m.search
	card := page.NewCard(s.Words.Fill("board.ucb_at", say.Args{"node": s.Name(from)}), theme.Text)
	slices.SortStableFunc(choices, func(a, b search.UCB1) int { return cmp.Compare(b.Mean+b.Bonus, a.Mean+a.Bonus) })
	choices = choices[:min(len(choices), mostRows)]
	column := 2
	for _, c := range choices {
		column = max(column, canvas.Width(s.Label(c.Node)))
	}
	card.Vital, card.Corner = true, canvas.Styled(s.Words.Text("board.ucb_terms"), theme.Muted)
	if len(choices) == 0 {
		card.Say(s.Words.Text("board.ucb_none"), theme.Muted)
	}
	for _, c := range choices {
		line := canvas.Styled(canvas.Pad(s.Label(c.Node), column+1), theme.Bold).Add(canvas.Pad(treeview.Fraction(c.Outcomes), 8), theme.Text).
			Add(fmt.Sprintf("%.2f + %.2f = ", c.Mean, c.Bonus), theme.Muted).Add(fmt.Sprintf("%.2f", c.Mean+c.Bonus), theme.Bold)
		card.Point(c.Node == chosen, line)
	}
	return card
}
