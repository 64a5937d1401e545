package watch

import (
	"cmp"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/narrate"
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
	words, path := s.Words, m.pathOf(now)
	progress := words.Fill("board.playout_of", say.Args{"number": say.Count(now.Playout), "playouts": say.Count(s.Sampling.Result().Playouts)})
	return page.Content{
		Panel: ui.Panel{Title: s.Plan.Limits(words), Foot: phases(words, now.Phase)}, Scene: treeview.Scene{Narrator: s.Narrator},
		Drawing: func(area canvas.Area) { m.drawChoices(area, now, path) }, Board: m.sampledBoard(now, path),
		Cards: []page.Card{m.phaseCard(now)}, Prose: 220, Still: true,
		Strip: func(f ui.Frame) string { return m.timeline.View(f, progress) },
	}
}

// pathOf returns the nodes from the root to the one in hand, or at the end to the move that is chosen.
func (m *Model) pathOf(now search.Moment) (path []engine.Node) {
	end := now.Node
	if m.Done() {
		end = max(now.Best(), engine.Root)
	}
	for n := end; n != engine.None; n = m.search.Tree.Parent(n) {
		path = append(path, n)
	}
	slices.Reverse(path)
	return path
}

func (m *Model) positionAt(n engine.Node) games.Position {
	return m.search.Thought.From.After(m.search.Sampling.Moves(n)...)
}

// sampledBoard numbers the path on the root's board. A random game is shown as it ended.
func (m *Model) sampledBoard(now search.Moment, path []engine.Node) *board.Board {
	from, end := m.search.Thought.From, path[len(path)-1]
	rollout, _ := now.Rollout()
	if rollout != nil && !m.Done() || !board.Of(from).TakesLabels() {
		return board.Of(m.positionAt(end).After(rollout...))
	}
	b := board.Of(from)
	b.Foresee(from, m.search.Sampling.Moves(end), 1)
	return b
}

// moveTo names the move that leads to a node.
func (m *Model) moveTo(n engine.Node) string {
	moves := m.search.Sampling.Moves(n)
	return narrate.MoveName(m.words, m.positionAt(m.search.Tree.Parent(n)), moves[len(moves)-1])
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
	words := m.words
	card := page.NewCard(words.Text(phaseNames[now.Phase]), theme.Accent)
	switch {
	case m.Done():
		card.Title, card.Style = words.Text("watch.done"), theme.Good
		message := "board.sampled"
		if now.Winner(now.Best()) != 0 {
			message = "board.sampled_sure"
		} else if slices.ContainsFunc(now.Choices(engine.Root), func(c search.UCB1) bool { return c.Visits > now.Score(now.Best()).Visits }) {
			message = "board.sampled_safe"
		}
		card.Say(words.Fill(message, say.Args{"result": m.winFor(float64(now.Winner(now.Best()))), "move": m.moveTo(now.Best()), "visits": say.Count(now.Score(now.Best()).Visits)}), theme.Text)
	case now.Phase == search.Ready:
		card.Say(words.Text("board.sampling"), theme.Text)
	case now.Phase <= search.Expand && m.search.Tree.Kind(m.search.Tree.Parent(now.Node)) == engine.Chance:
		card.Say(words.Fill("board.dice_give", say.Args{"move": m.moveTo(now.Node)}), theme.Text)
	case now.Phase == search.Select && now.Winner(now.Node) != 0:
		card.Say(words.Fill("board.selects_sure", say.Args{"move": m.moveTo(now.Node), "result": m.winFor(float64(now.Winner(now.Node)))}), theme.Text)
	case now.Phase == search.Select:
		card.Say(m.selection(now), theme.Text)
		card.Say(m.working(now), theme.Bold)
	case now.Phase == search.Expand:
		message := "board.expands"
		if m.search.Thought.From.Offers().Guesses {
			message = "board.expands_likeliest"
		}
		card.Say(words.Fill(message, say.Args{"move": m.moveTo(now.Node)}), theme.Text)
	case now.Winner(now.Node) != 0:
		card.Say(m.proof(now), theme.Text)
	default:
		card.Say(m.playout(now), theme.Text)
	}
	return card
}

// selection says whether the move is taken for its wins, or for its bonus.
func (m *Model) selection(now search.Moment) string {
	choices := now.Choices(m.search.Tree.Parent(now.Node))
	chosen := choices[slices.IndexFunc(choices, func(c search.UCB1) bool { return c.Node == now.Node })]
	open := slices.DeleteFunc(slices.Clone(choices), func(c search.UCB1) bool { return c.Standing < 0 })
	leader := slices.MaxFunc(open, func(a, b search.UCB1) int { return cmp.Compare(a.Mean, b.Mean) })
	args := say.Args{"move": m.moveTo(now.Node), "leader": m.moveTo(leader.Node)}
	message, aside := "board.selects", ""
	if leader.Mean > chosen.Mean {
		message = "board.selects_untried"
	}
	if len(open) < len(choices) {
		aside = m.words.Text("board.passes_over")
	}
	return m.words.Sentences(aside, m.words.Fill(message, args))
}

// proof says why a proven node needs no random game, or how far up its proof reaches.
func (m *Model) proof(now search.Moment) string {
	tree, top := m.search.Tree, now.Node
	args := say.Args{"result": m.winFor(float64(now.Winner(now.Node)))}
	if now.Phase == search.PlayOut {
		if p := m.positionAt(now.Node); p.Wins() != nil {
			args["move"] = narrate.MoveName(m.words, p, p.Wins()[0])
			return m.words.Fill("board.wins_at_once", args)
		}
		return m.words.Fill("board.needs_no_game", args)
	}
	for tree.Parent(top) != engine.Root && now.Winner(tree.Parent(top)) != 0 {
		top = tree.Parent(top)
	}
	args["move"] = m.moveTo(top)
	return m.words.Fill("board.backs_up_proof", args)
}

// winFor words a payoff as a result.
func (m *Model) winFor(payoff float64) string {
	if winner := games.Favoured(payoff); winner != games.Nobody {
		return m.words.Fill("board.a_win", say.Args{"side": narrate.SideName(m.words, m.search.Thought.From.Game(), winner)})
	}
	return m.words.Text("board.a_draw")
}

// working writes out UCB1 for the move that is chosen.
func (m *Model) working(now search.Moment) string {
	parent := m.search.Tree.Parent(now.Node)
	choices := now.Choices(parent)
	c := choices[slices.IndexFunc(choices, func(c search.UCB1) bool { return c.Node == now.Node })]
	return narrate.Sum(m.words, c, now.Score(parent).Visits, m.search.Plan.Exploration)
}

// playout says how the random game went, or what that adds to the nodes above it.
func (m *Model) playout(now search.Moment) string {
	words, args := m.words, say.Args{}
	moves, payoff := now.Rollout()
	args["moves"], args["result"] = say.Int(len(moves)), m.winFor(payoff)
	switch {
	case now.Phase == search.PlayOut:
		return words.Fill("board.plays_out", args)
	case payoff == 0:
		return words.Text("board.backs_up_draw")
	}
	return words.Fill("board.backs_up", args)
}
