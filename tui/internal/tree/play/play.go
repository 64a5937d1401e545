// Package play is the mode in which a person plays the computer on a tree.
package play

import (
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/engine/source"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/board"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/ui"
)

// beat is how long the computer waits, so that the eye can follow.
const beat = 550 * time.Millisecond

// A move is one that was made. The game cannot say by whom, since the sides may have been swapped.
type move struct {
	to    engine.Node
	by    engine.Side
	asked bool // the person made it, or told the computer to
}

// A Mode is a run of games on one tree.
type Mode struct {
	*narrate.Narrator
	Verdicts bool // show every node's solution

	desk    *ui.Desk
	starter engine.Side
	first   engine.Side // whose side has the first move now; differs from starter after a swap
	game    *engine.Game
	moves   []move
	cursor  engine.Node // a legal move, or a node below one while looking ahead
	hinted  bool
	reply   ui.Timer
	tally   [engine.Computer + 1]int // of earlier games, by winner
}

// New starts a game.
func New(desk *ui.Desk, n *narrate.Narrator, starter engine.Side) *Mode {
	m := &Mode{Narrator: n, desk: desk, starter: starter}
	m.replay(starter)
	return m
}

// Done reports whether the game is over.
func (m *Mode) Done() bool { return m.game.Turn() == engine.Nobody }

// Erred reports whether the person has thrown away a win or a draw.
func (m *Mode) Erred() bool { return m.game.Mistake() > 0 }

// IsOpening reports whether neither side has moved yet.
func (m *Mode) IsOpening() bool {
	return !slices.ContainsFunc(m.moves, func(played move) bool { return played.by != engine.Dice })
}

// Pause lets the computer and the dice make the moves that are due.
func (m *Mode) Pause() {
	for m.reply.Running() {
		m.reply.Hurry()
	}
}

// Type takes no key, but ends the computer's beat, so that a key pressed during it acts on the answer.
func (m *Mode) Type(tea.KeyMsg) bool {
	m.Pause()
	return false
}

// Actions returns the keys.
func (m *Mode) Actions() []ui.Action {
	mine, over := m.game.Turn() == engine.Player, m.Done()
	opening := m.IsOpening()
	newGame := ui.On("n", "game.new", m.newGame)
	swap := ui.On("c", "game.swap", m.handOver).When(mine)
	actions := []ui.Action{
		newGame.When(over && len(m.moves) > 0),
		ui.Pair("left", "right", "game.choose", m.sidestep).When(mine),
		ui.On("enter", "game.move", func() { m.play(m.Tree.Toward(m.game.At(), m.cursor)) }).When(mine),
		ui.On("c", "game.let_start", m.handOver).When(mine && opening),
		ui.On("u", "game.undo", m.undo).When(!opening),
		ui.On("i", "game.hint", m.hint).When(mine),
		ui.On("v", "game.verdicts", func() { m.Verdicts = !m.Verdicts }),
		newGame.When(!over && !opening), newGame.Quiet(),
		ui.On("/", "game.type", m.askForLabel).When(mine),
		swap.When(!opening),
		ui.Pair("up", "down", "game.look", m.lookAhead).When(mine).Quiet(),
	}
	if _, ok := games.BoardAt(m.Tree, engine.Root); ok {
		digits := ui.Each(strings.Split("123456789", ""), "1-9", "game.cell", m.playCell).When(mine)
		actions = slices.Insert(actions, 1, digits)
	}
	return actions
}

// replay starts the engine's game afresh, with the moves so far.
func (m *Mode) replay(first engine.Side) {
	m.first, m.game = first, engine.NewGame(m.Solution, first)
	for _, played := range m.moves {
		m.game.Move(played.to)
	}
	m.settle()
}

// settle gets ready for whoever moves next.
func (m *Mode) settle() {
	m.cursor, m.hinted = m.game.At(), false
	switch m.reply.Stop(); m.game.Turn() {
	case engine.Player:
		m.cursor++ // the leftmost child
	case engine.Computer:
		m.reply.Start(m.desk, beat, func() { m.advance(m.Solution.Best(m.game.At()), false) })
	case engine.Dice:
		m.reply.Start(m.desk, beat, func() { m.advance(m.game.Roll(rand.Float64()), false) })
	case engine.Nobody:
	}
}

func (m *Mode) advance(to engine.Node, asked bool) {
	if by := m.game.Turn(); m.game.Move(to) {
		m.moves = append(m.moves, move{to, by, asked})
		m.settle()
	}
}

func (m *Mode) play(to engine.Node) {
	if m.game.Turn() == engine.Player {
		m.advance(to, true)
	}
}

func (m *Mode) swapSides() {
	m.replay(engine.Player + engine.Computer - m.first)
	if m.IsOpening() {
		m.starter = m.first
	}
}

// handOver gives this move to the computer, and the other side to the person.
func (m *Mode) handOver() {
	m.swapSides()
	m.advance(m.Solution.Best(m.game.At()), true)
}

// undo goes back to the person's last decision, or else to the start.
func (m *Mode) undo() {
	for asked := false; !asked && m.game.Undo(); {
		asked, m.moves = m.moves[m.game.Len()].asked, m.moves[:m.game.Len()]
	}
	if m.settle(); m.game.Turn() == engine.Computer {
		m.swapSides()
	}
}

func (m *Mode) newGame() {
	m.tally, m.moves = m.results(), nil
	m.replay(m.starter)
}

// results counts the games, with this one if it is over: an undo takes its result back.
func (m *Mode) results() [engine.Computer + 1]int {
	tally := m.tally
	if m.Done() && len(m.moves) > 0 {
		tally[m.game.Winner()]++
	}
	return tally
}

func (m *Mode) sidestep(direction int) {
	parent := m.Tree.Parent(m.cursor)
	count := m.Tree.Degree(parent)
	m.cursor = m.Tree.Child(parent, (m.Tree.Position(m.cursor)+direction+count)%count)
}

func (m *Mode) lookAhead(direction int) {
	if parent := m.Tree.Parent(m.cursor); direction < 0 && parent != m.game.At() {
		m.cursor = parent
	} else if direction > 0 && !m.Tree.IsLeaf(m.cursor) {
		m.cursor++
	}
}

func (m *Mode) hint() { m.cursor, m.hinted = m.Solution.Best(m.game.At()), true }

func (m *Mode) click(n engine.Node) bool {
	switch m.Pause(); {
	case m.game.Turn() != engine.Player || m.Tree.Toward(m.game.At(), n) == engine.None:
		return false
	case m.Tree.Parent(n) == m.game.At():
		m.play(n)
	default:
		m.cursor = n
	}
	return true
}

func (m *Mode) playCell(cell int) {
	if to := board.Cell(m.Tree, m.game.At(), cell); to != engine.None {
		m.play(to)
	} else {
		m.desk.Refuse(m.Words.Fill("game.cell_taken", say.Args{"cell": say.Int(cell + 1)}))
	}
}

func (m *Mode) askForLabel() {
	legal := say.Args{"node": m.Name(m.game.At()), "moves": m.Moves(m.game.At(), 0)}
	m.desk.Ask(ui.Prompt{Title: m.Words.Text("game.type_title"), Hint: m.Words.Fill("game.legal_moves", legal),
		Submit: func(label string) error {
			if to := m.find(label); to != engine.None {
				m.play(to)
			} else if label != "" {
				legal["label"] = say.Plain(label)
				m.desk.Refuse(m.Words.Sentences(m.Words.Fill("game.illegal", legal), m.Words.Fill("game.legal_moves", legal)))
			}
			return nil
		}})
}

// find returns the leftmost legal move with a name. A name that was made up, or
// typed in full width, counts only if no label matches.
func (m *Mode) find(name string) engine.Node {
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
