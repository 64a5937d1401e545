package play

import (
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/engine/source"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/view/board"
	"boyi/tui/internal/ui"
)

// Keys returns the keys.
func (m *Model) Keys() ui.KeyMap {
	going, opening := !m.Done(), m.IsOpening()
	newGame := ui.On("n", "game.new", m.newGame)
	enter := func() tea.Cmd { return m.play(m.Tree.Toward(m.game.At(), m.cursor)) }
	keys := ui.KeyMap{
		newGame.When(!going && len(m.moves) > 0),
		m.onTurn(ui.Pair("left", "right", "game.choose", ui.JustBy(m.sidestep))),
		m.onTurn(ui.On("enter", "game.move", enter)),
		m.onTurn(ui.On("c", "game.let_start", m.handOver)).When(opening),
		ui.On("u", "game.undo", m.undo).When(!opening),
		m.onTurn(ui.On("i", "game.hint", ui.Just(m.hint))),
		ui.On("v", "game.verdicts", ui.Just(func() { m.Verdicts = !m.Verdicts })),
		newGame.When(going && !opening), newGame.Quiet(),
		m.onTurn(ui.On("/", "game.type", m.askForLabel)),
		m.onTurn(ui.On("c", "game.swap", m.handOver)).When(!opening),
		m.onTurn(ui.Pair("up", "down", "game.look", ui.JustBy(m.lookAhead))).Quiet(),
	}
	if m.skin() == board.Crosses {
		keys = slices.Insert(keys, 1, m.onTurn(ui.Digits(9, "game.cell", m.playCell)))
	}
	return keys
}

// onTurn makes a key wait for nothing: pressed during the computer's beat, it acts on the answer.
func (m *Model) onTurn(key ui.Key) ui.Key {
	return key.When(!m.Done()).Guard(func() bool {
		m.Pause()
		return !m.Done()
	})
}

func (m *Model) sidestep(direction int) {
	parent := m.Tree.Parent(m.cursor)
	m.cursor = m.Tree.Child(parent, ui.Cycle(m.Tree.Position(m.cursor), direction, m.Tree.Degree(parent)))
}

func (m *Model) lookAhead(direction int) {
	if parent := m.Tree.Parent(m.cursor); direction < 0 && parent != m.game.At() {
		m.cursor = parent
	} else if direction > 0 && !m.Tree.IsLeaf(m.cursor) {
		m.cursor++
	}
}

func (m *Model) hint() { m.cursor, m.hinted = m.Solution.Best(m.game.At()), true }

func (m *Model) click(n engine.Node) (cmd tea.Cmd, acted bool) {
	m.Pause()
	switch {
	case m.Done() || m.Tree.Toward(m.game.At(), n) == engine.None:
		return nil, false
	case m.Tree.Parent(n) == m.game.At():
		return m.play(n), true
	}
	m.cursor = n
	return nil, true
}

func (m *Model) askForLabel() tea.Cmd {
	legal := say.Args{"node": m.Name(m.game.At()), "moves": m.Moves(m.game.At())}
	hint := m.Words.Fill("game.legal_moves", legal)
	submit := func(label string) (tea.Cmd, error) {
		if to := m.find(label); to != engine.None {
			return m.play(to), nil
		}
		if label == "" {
			return nil, nil
		}
		legal["label"] = say.Plain(label)
		return ui.Refuse(m.Words.Sentences(m.Words.Fill("game.illegal", legal), hint)), nil
	}
	return ui.Ask(ui.Prompt{Title: m.Words.Text("game.type_title"), Hint: hint, Submit: submit})
}

// find returns the leftmost legal move with a name. A name that was made up, or
// typed in full width, counts only if no label matches.
func (m *Model) find(name string) engine.Node {
	if to := m.game.Find(name); to != engine.None && name != "" {
		return to
	}
	name = strings.Map(source.Fold, name)
	for child := range m.Tree.Children(m.game.At()) {
		if m.FullName(child) == name {
			return child
		}
	}
	return engine.None
}
