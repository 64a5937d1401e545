package play

import (
	"slices"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/engine/source"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/players"
	"boyi/tui/internal/tree/model/subject"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/view/board"
	"boyi/tui/internal/tree/view/page"
	"boyi/tui/internal/ui"
)

// onTree is the surface of a written tree, down which a token moves.
type onTree struct {
	*narrate.Narrator
	game *Model

	verdicts  bool         // show every node's solution
	boards    board.Source // nil unless the tree is a real game's
	cursor    engine.Node  // a legal move, or a node below one while looking ahead
	isHinting bool
}

func newOnTree(m *Model, n *narrate.Narrator, verdicts bool) *onTree {
	return &onTree{Narrator: n, game: m, verdicts: verdicts, boards: board.InTree(n.Tree)}
}

func nodeOf(played players.Played) engine.Node { return engine.Node(played.Move) }

// at returns the node that holds the token.
func (t *onTree) at() engine.Node {
	moves := t.game.Moves
	if t.game.review.isBack() {
		moves = moves[:t.game.review.at]
	}
	if len(moves) > 0 {
		return nodeOf(moves[len(moves)-1])
	}
	return engine.Root
}

// role returns whether the person is MAX or MIN.
func (t *onTree) role() engine.Kind {
	return engine.Max + engine.Kind(t.game.Seats.Person()-games.First)
}

func (t *onTree) partyOf(side games.Side) players.Party {
	if side == games.Nobody {
		return players.NoOne
	}
	return t.game.Seats.Of(side)
}

func (t *onTree) winner() players.Party { return t.partyOf(subject.Winner(t.game.At)) }

// favoured returns who wins from n under best play, on average if there is chance.
func (t *onTree) favoured(n engine.Node) players.Party {
	value, _, _ := t.game.Start.Play(engine.Move(n)).Solved()
	return t.partyOf(games.Favoured(value))
}

func (t *onTree) focus() page.Focus { return page.Focus{Subject: t.game.Start, Choice: t.game.Choice} }

func (*onTree) title() string                   { return "" }
func (*onTree) pace() time.Duration             { return 550 * time.Millisecond }
func (*onTree) played(players.Decision) tea.Cmd { return nil }
func (*onTree) update(tea.Msg) tea.Cmd          { return nil }
func (*onTree) pause()                          {}

func (t *onTree) hinted(d players.Decision) { t.cursor, t.isHinting = engine.Node(d.Move), true }

func (t *onTree) settle() {
	t.cursor, t.isHinting = t.at(), false
	if t.game.ToMove() == players.Person {
		t.cursor++ // the leftmost child
	}
}

// blunder returns the number of the person's first in a finished game, from 1; or 0.
func (t *onTree) blunder() int {
	if !t.game.Done() {
		return 0
	} else if turn := t.game.turningPoint(); turn.found {
		return turn.move + 1
	}
	return 0
}

func (t *onTree) play(to engine.Node) tea.Cmd { return t.game.move(engine.Move(to)) }

func (t *onTree) keys() ui.KeyMap {
	going, opening := !t.game.Done(), t.game.IsOpening()
	newGame := ui.On("n", "game.new", t.game.newGame)
	enter := func() tea.Cmd { return t.play(t.Tree.Toward(t.at(), t.cursor)) }
	keys := ui.KeyMap{
		newGame.When(!going && len(t.game.Moves) > 0),
		t.onTurn(ui.Pair("left", "right", "game.choose", ui.JustBy(t.sidestep))),
		t.onTurn(ui.On("enter", "game.move", enter)),
		t.onTurn(ui.On("c", "game.let_start", t.game.handOver)).When(opening),
		ui.On("u", "game.undo", t.game.undo).Needs(t.game.HasDecision() || t.game.HasAbandoned(), "game.nothing_to_undo"),
		t.onTurn(ui.On("i", "game.hint", t.game.hint)),
		ui.On("v", "game.verdicts", ui.Just(func() { t.verdicts = !t.verdicts })),
		newGame.When(going && !opening), newGame.Quiet(),
		t.onTurn(ui.On("/", "game.type", t.askForLabel)),
		t.onTurn(ui.On("c", "game.swap", t.game.handOver)).When(!opening),
		t.onTurn(ui.Pair("up", "down", "game.look", ui.JustBy(t.lookAhead))).Quiet(),
	}
	if !going {
		return slices.Insert(keys, 1, t.game.reviewKeys(t.game.beginRetry)...)
	} else if t.skin() == board.Crosses {
		keys = slices.Insert(keys, 1, t.onTurn(ui.Digits(9, "game.cell", t.playCell)))
	}
	return keys
}

// onTurn makes a key wait for nothing: pressed during the computer's beat, it acts on the answer.
func (t *onTree) onTurn(key ui.Key) ui.Key {
	return key.Needs(!t.game.Done(), "game.is_over").Guard(func() bool {
		t.game.Pause()
		return !t.game.Done()
	})
}

func (t *onTree) sidestep(direction int) {
	parent := t.Tree.Parent(t.cursor)
	t.cursor = t.Tree.Child(parent, ui.Cycle(t.Tree.Position(t.cursor), direction, t.Tree.Degree(parent)))
}

func (t *onTree) lookAhead(direction int) {
	if parent := t.Tree.Parent(t.cursor); direction < 0 && parent != t.at() {
		t.cursor = parent
	} else if direction > 0 && !t.Tree.IsLeaf(t.cursor) {
		t.cursor++
	}
}

func (t *onTree) click(n engine.Node) (cmd tea.Cmd, acted bool) {
	t.game.Pause()
	switch {
	case t.game.Done() || t.Tree.Toward(t.at(), n) == engine.None:
		return nil, false
	case t.Tree.Parent(n) == t.at():
		return t.play(n), true
	}
	t.cursor = n
	return nil, true
}

func (t *onTree) askForLabel() tea.Cmd {
	legal := say.Args{"node": t.Name(t.at()), "moves": t.Moves(t.at())}
	hint := t.Words.Fill("game.legal_moves", legal)
	submit := func(label string) (tea.Cmd, error) {
		if to := t.find(label); to != engine.None {
			return t.play(to), nil
		}
		if label == "" {
			return nil, nil
		}
		legal["label"] = say.Plain(label)
		return ui.Refuse(t.Words.Sentences(t.Words.Fill("game.illegal", legal), hint)), nil
	}
	return ui.Ask(ui.Prompt{Title: t.Words.Text("game.type_title"), Hint: hint, Submit: submit})
}

// find returns the leftmost legal move with a name. A name that was made up, or
// typed in full width, counts only if no label matches.
func (t *onTree) find(name string) engine.Node {
	if to := t.Tree.Find(t.at(), name); to != engine.None && name != "" {
		return to
	}
	name = strings.Map(source.Fold, name)
	for child := range t.Tree.Children(t.at()) {
		if t.FullName(child) == name {
			return child
		}
	}
	return engine.None
}

func (*onTree) rethink() tea.Cmd { return nil }
