// Package play is the mode in which a person plays the computer on a tree.
package play

import (
	"math/rand/v2"
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/view/board"
	"boyi/tui/internal/ui"
)

// beatLength is how long the computer waits, so that the eye can follow.
const beatLength = 550 * time.Millisecond

// A move is one that was made. The game cannot say by whom, since the sides may have been swapped.
type move struct {
	to    engine.Node
	by    engine.Side
	asked bool // the person made it, or told the computer to
}

// A Model is a run of games on one tree.
type Model struct {
	*narrate.Narrator
	Verdicts bool // show every node's solution

	boards  board.Source // nil unless the tree is a real game's
	starter engine.Side
	first   engine.Side // whose side has the first move now; differs from starter after a swap
	game    *engine.Game
	moves   []move
	cursor  engine.Node // a legal move, or a node below one while looking ahead
	hinted  bool
	beat    ui.Timer
	tally   [engine.Computer + 1]int // of earlier games, by winner
}

// New starts a game.
func New(n *narrate.Narrator, starter engine.Side) *Model {
	m := &Model{Narrator: n, boards: board.InTree(n.Tree), starter: starter}
	m.replay(starter)
	return m
}

// Done reports whether the game is over.
func (m *Model) Done() bool { return m.game.Turn() == engine.Nobody }

// Erred reports whether the person has thrown away a win or a draw.
func (m *Model) Erred() bool { return m.game.Mistake() > 0 }

// IsOpening reports whether neither side has moved yet.
func (m *Model) IsOpening() bool {
	return !slices.ContainsFunc(m.moves, func(played move) bool { return played.by != engine.Dice })
}

// Init sets the computer or the dice going, if the move is theirs.
func (m *Model) Init() tea.Cmd {
	if !m.isAutomatic() {
		m.beat.Stop()
		return nil
	}
	return m.beat.Start(beatLength)
}

// Update makes their move once the beat has passed.
func (m *Model) Update(msg tea.Msg) tea.Cmd {
	if !m.beat.Rings(msg) {
		return nil
	}
	m.reply()
	return m.Init()
}

// Pause lets the computer and the dice make the moves that are due.
func (m *Model) Pause() {
	m.beat.Stop()
	for m.isAutomatic() {
		m.reply()
	}
}

func (m *Model) isAutomatic() bool {
	return m.game.Turn() == engine.Computer || m.game.Turn() == engine.Dice
}

func (m *Model) reply() {
	if m.game.Turn() == engine.Dice {
		m.advance(m.game.Roll(rand.Float64()), false)
	} else {
		m.advance(m.Solution.Best(m.game.At()), false)
	}
}

// replay starts the engine's game afresh, with the moves so far.
func (m *Model) replay(first engine.Side) {
	m.first, m.game = first, engine.NewGame(m.Solution, first)
	for _, played := range m.moves {
		m.game.Move(played.to)
	}
	m.settle()
}

// settle gets ready for whoever moves next.
func (m *Model) settle() {
	m.cursor, m.hinted = m.game.At(), false
	if m.game.Turn() == engine.Player {
		m.cursor++ // the leftmost child
	}
}

func (m *Model) advance(to engine.Node, asked bool) {
	m.moves = append(m.moves, move{to, m.game.Turn(), asked})
	m.game.Move(to)
	m.settle()
}

// play makes a legal move for the person.
func (m *Model) play(to engine.Node) tea.Cmd {
	m.advance(to, true)
	return m.Init()
}

func (m *Model) swapSides() {
	m.replay(engine.Player + engine.Computer - m.first)
	if m.IsOpening() {
		m.starter = m.first
	}
}

// handOver gives this move to the computer, and the other side to the person.
func (m *Model) handOver() tea.Cmd {
	m.swapSides()
	return m.play(m.Solution.Best(m.game.At()))
}

// undo goes back to the person's last decision, or else to the start.
func (m *Model) undo() tea.Cmd {
	m.Pause()
	for asked := false; !asked && m.game.Len() > 0; {
		m.game.Undo()
		asked, m.moves = m.moves[m.game.Len()].asked, m.moves[:m.game.Len()]
	}
	m.settle()
	if m.game.Turn() == engine.Computer {
		m.swapSides()
	}
	return m.Init()
}

func (m *Model) newGame() tea.Cmd {
	m.Pause()
	m.tally, m.moves = m.results(), nil
	m.replay(m.starter)
	return m.Init()
}

// results counts the games, with this one if it is over: an undo takes its result back.
func (m *Model) results() [engine.Computer + 1]int {
	tally := m.tally
	if m.Done() && len(m.moves) > 0 {
		tally[m.game.Winner()]++
	}
	return tally
}
