// Package game is Play and Watch for a game by rules, such as Connect Four.
//
// The computer thinks in the background and records its search. Play shows that
// recording beside the board, and Watch steps through it.
package game

import (
	"image"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/view/board"
	"boyi/tui/internal/tree/view/treeview"
	"boyi/tui/internal/ui"
)

const (
	beatLength = 450 * time.Millisecond // the least between two moves, so that the eye can follow
	rowLength  = 30 * time.Millisecond  // of a disc's fall
)

// A Play is a run of games from one position.
type Play struct {
	path   string // where it is saved; empty on a lesson's page, which does not offer Watch either
	onDisk bool   // there is a file at that path

	words    *say.Printer
	choice   *settings.Choice // which Watch shares
	seats    seating
	start    games.Position
	position games.Position
	tally    [3]int // of earlier games, by the winner's Side

	cursor  image.Point
	targets map[int]engine.Move // the legal moves, by cell
	premove *image.Point        // where the person asked to move while the computer was thinking

	thinker thinker
	beat    ui.Timer
	answer  *insight // the computer's move, which waits for the beat
	held    bool     // the computer is not to move

	insight *insight        // the search on screen, if there has been one
	legal   *treeview.Scene // until then, the moves that there are
	review  *review         // once the game is over

	fall    ui.Timer
	fallRow int
}

// NewPlay starts a game with the settings that name it.
func NewPlay(words *say.Printer, choice settings.Choice) (*Play, error) {
	start, err := choice.Start()
	if err != nil {
		return nil, err
	}
	m := &Play{words: words, choice: &choice, start: start}
	m.seat(engine.Player)
	m.cursor = middleOf(start)
	m.moveTo(start)
	return m, nil
}

// seat gives the next move to the person or to the computer, and the other side to the other.
func (m *Play) seat(starter engine.Side) {
	m.seats = personFirst
	if (starter == engine.Computer) == (m.start.Turn() == engine.Max) {
		m.seats = computerFirst
	}
}

// kind returns the game that is being played.
func (m *Play) kind() *games.Game { return m.start.Game() }

// Choice returns the settings, which name the game and say how the computer plays.
func (m *Play) Choice() settings.Choice { return *m.choice }

// HasBegun reports whether a move has been made.
func (m *Play) HasBegun() bool { return len(m.moves()) > 0 }

// Done reports whether the game is over.
func (m *Play) Done() bool { return isOver(m.position) }

// Erred reports whether the computer has beaten a person.
func (m *Play) Erred() bool {
	winner := winnerOf(m.position)
	return m.seats.isDuel() && winner != games.Nobody && !m.seats.isPerson(winner)
}

// moves returns those made since the start.
func (m *Play) moves() []engine.Move {
	_, earlier := m.start.History()
	_, all := m.position.History()
	return all[len(earlier):]
}

// unfinished returns the position on the board, or if the game is over there the last in which it was not.
func (m *Play) unfinished() games.Position {
	if m.review != nil {
		return m.review.positions[max(min(m.review.at, len(m.review.moves)-1), 0)]
	}
	return m.position
}

func (m *Play) isComputersTurn() bool { return !m.Done() && !m.seats.isPerson(moverAt(m.position)) }

// Init sets going whatever is to happen by itself: the computer's move, or the review of a finished game.
func (m *Play) Init() tea.Cmd {
	switch {
	case m.Done():
		return m.review.resume()
	case m.isComputersTurn() && !m.held && !m.thinker.isBusy() && m.answer == nil:
		return ui.InOrder(m.thinker.start(m.position, m.choice.FitGame(m.position), forMove), m.beat.Start(beatLength))
	}
	return nil
}

// Pause drops any thinking. Init begins it again.
func (m *Play) Pause() {
	m.thinker.abandon()
	m.beat.Stop()
	m.fall.Stop()
	m.answer, m.premove = nil, nil
	if m.review != nil {
		m.review.thinker.abandon()
	}
}

// Update takes in what the computer has thought, and the ticks of the timers.
func (m *Play) Update(msg tea.Msg) tea.Cmd {
	switch {
	case m.fall.Rings(msg):
		return m.drop(m.fallRow + 1)
	case m.beat.Rings(msg):
		m.beat.Stop()
		return m.reply()
	case m.review != nil:
		return m.review.update(msg)
	}
	found, cmd := m.thinker.update(msg)
	switch {
	case found == nil:
		return cmd
	case found.err != nil:
		m.held = true
		return ui.Alert(found.err)
	case found.purpose == forHint:
		m.insight = newInsight(m.words, *found)
		m.aimAt(found.Best)
		return nil
	}
	m.answer = newInsight(m.words, *found)
	return m.reply()
}

// reply makes the computer's move, once it has one and the beat has passed.
func (m *Play) reply() tea.Cmd {
	if m.answer == nil || m.beat.Running() {
		return nil
	}
	answer, premove := m.answer, m.premove
	moved := m.play(answer.Best)
	m.insight = answer
	if premove == nil || m.Done() {
		return moved
	}
	return ui.InOrder(moved, m.playAt(*premove))
}

// play makes a legal move for whoever is to move.
func (m *Play) play(move engine.Move) tea.Cmd {
	if m.insight != nil && m.insight.purpose == forHint {
		m.insight = nil
	}
	m.moveTo(m.position.Play(move))
	return ui.InOrder(m.drop(0), m.save(), m.Init())
}

// moveTo puts a position on the board.
func (m *Play) moveTo(p games.Position) {
	m.Pause()
	m.position, m.targets, m.legal, m.review = p, board.Targets(p), nil, nil
	if m.Done() {
		m.review = newReview(m.words, m.start, m.moves())
		return
	}
	m.settleCursor()
}

// drop shows the last disc in a row on its way down.
func (m *Play) drop(row int) tea.Cmd {
	if m.kind().Look != games.Drops || row >= m.position.Picture().Height-1 {
		m.fall.Stop()
		return nil
	}
	m.fallRow = row
	return m.fall.Start(rowLength)
}

// goBack returns to the position after so many of the moves.
func (m *Play) goBack(moves int) tea.Cmd {
	m.insight = nil
	m.moveTo(m.start.After(m.moves()[:moves]...))
	return ui.InOrder(m.save(), m.Init())
}

// lastDecision returns how many moves came before the last that a person chose, or -1.
func (m *Play) lastDecision() int {
	moves := len(m.moves()) - 1
	for p := m.position; moves >= 0; moves-- {
		p, _, _ = p.Last()
		if m.seats == twoComputers || m.seats.isPerson(moverAt(p)) && !mustPass(p) {
			break
		}
	}
	return moves
}

func (m *Play) undo() tea.Cmd {
	m.held = m.seats == twoComputers
	return m.goBack(m.lastDecision())
}

func (m *Play) newGame() tea.Cmd {
	m.tally, m.held = m.results(), false
	return m.goBack(0)
}

// results counts the games, with this one if it is over: an undo takes its result back.
func (m *Play) results() [3]int {
	tally := m.tally
	if m.Done() && len(m.moves()) > 0 {
		tally[winnerOf(m.position)]++
	}
	return tally
}

// handOver gives this move to the computer, and the other side to the person.
func (m *Play) handOver() tea.Cmd {
	m.Pause()
	m.seats, m.held = personFirst, false
	if moverAt(m.position) == games.First {
		m.seats = computerFirst
	}
	m.tally[games.First], m.tally[games.Second] = m.tally[games.Second], m.tally[games.First]
	return m.Init()
}
