// Package play is the mode in which people and the computer play a subject.
//
// The model keeps the games going: whose turn it is, the computer's thinking,
// the dice, undo and saving. A surface shows them, and takes the person's
// moves: on the tree if that is written out, and otherwise on the board.
package play

import (
	"errors"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/players"
	"boyi/tui/internal/tree/model/review"
	"boyi/tui/internal/tree/model/subject"
	"boyi/tui/internal/tree/view/page"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// A surface is where the games are seen.
type surface interface {
	keys() ui.KeyMap
	view() page.Content
	focus() page.Focus
	title() string
	// pace is the least time between two moves, so that the eye can follow.
	pace() time.Duration
	// settle gets ready for whoever moves next, after any change of position.
	settle()
	// played follows a move that has just been made, and hinted one that has been advised.
	played(players.Decision) tea.Cmd
	hinted(players.Decision)
	update(tea.Msg) tea.Cmd
	pause()
	// rethink begins any search that is wanted while a person is to move.
	rethink() tea.Cmd
}

// A Model is a run of games on one subject.
type Model struct {
	*players.Sitting
	IsFirst bool // it is what a start with no arguments opens

	words   *say.Printer
	surface surface

	thinker thinker
	beat    ui.Timer
	answer  *players.Decision // the computer's move, which waits for the beat
	held    bool              // the computer is not to move
	forfeit *players.Forfeit  // the last one
	review  *lookback         // once the game is over
	retry   *retry
	judges  review.Judges
}

// Options are how a run of games is shown.
type Options struct {
	Verdicts bool           // a tree shows every node's solution
	Games    games.Registry // for a change of position in the panel
	Judges   review.Judges
}

// New returns the mode. Its Init sets the computer going.
func New(words *say.Printer, sitting *players.Sitting, o Options) *Model {
	m := &Model{Sitting: sitting, words: words, held: sitting.Seats == players.TwoComputers, judges: o.Judges}
	if _, isInvited := sitting.Guest(games.First); isInvited {
		m.held = false
	}
	if start, ok := sitting.Start.(subject.Written); ok {
		m.surface = newOnTree(m, start.Narrator, o.Verdicts)
	} else {
		m.surface = newOnBoard(m, o.Games)
	}
	m.settle()
	return m
}

// Done reports whether the game has been played to its end. Rules that have just broken say so too, but have no review.
func (m *Model) Done() bool { return m.review != nil }

// Keys returns the keys.
func (m *Model) Keys() ui.KeyMap {
	if m.At.Err() != nil {
		return nil
	}
	return append(ui.KeyMap{m.backToReviewKey()}, m.surface.keys()...)
}

// View returns the page, or what is wrong with the rules.
func (m *Model) View() page.Content {
	if err := m.At.Err(); err != nil {
		card := page.NewCard("✗ "+m.words.Text("ui.problem"), theme.Bad)
		card.Say(m.words.Error(err), theme.Text)
		for _, line := range say.Excerpt(err, 60) {
			card.Add(canvas.Styled(line, theme.Muted))
		}
		return page.Content{Intro: &card}
	}
	return m.surface.view()
}

// Focus returns what Watch is to show: the search on screen, or else where to search.
func (m *Model) Focus() page.Focus { return m.surface.focus() }

// Title names a game by rules, and how the computer plays it. A tree's document has its title.
func (m *Model) Title() string { return m.surface.title() }

// Erred reports whether a person has gone wrong in a game against the computer that is now over.
func (m *Model) Erred() bool {
	return m.review != nil && m.Seats.IsDuel() && m.review.Erred(m.Seats.Person())
}

// IsWelcoming reports whether the person has yet to make their first move of all.
func (m *Model) IsWelcoming() bool {
	return m.IsFirst && !m.HasDecision() && !m.HasAbandoned() && m.Tally() == [3]int{}
}

func (m *Model) isAutomatic() bool {
	return m.ToMove() == players.Machine || m.ToMove() == players.Dice
}

// Init sets going whatever is to happen by itself: a move, the verdict on a new try, or the review of a finished game.
func (m *Model) Init() tea.Cmd { return ui.InOrder(m.judgeRetry(), m.goOn()) }

func (m *Model) goOn() tea.Cmd {
	switch {
	case m.Done():
		return m.review.resume()
	case !m.isAutomatic():
		return m.surface.rethink()
	case m.held || m.thinker.isBusy() || m.answer != nil:
		return nil
	}
	beat := m.beat.Start(m.surface.pace())
	if m.IsDue() {
		return beat
	}
	return ui.InOrder(m.thinker.start(m.Player(), m.At, forMove), beat)
}

// Pause drops any thinking, which Init begins again, and makes the moves that need none.
func (m *Model) Pause() {
	m.stop()
	m.surface.pause()
	if m.retry != nil { // its verdict would go to another mode
		m.retry.isAsked = false
	}
	for m.IsDue() && !m.held {
		m.Play(m.Due())
		m.settle()
	}
}

func (m *Model) stop() {
	m.thinker.abandon()
	m.beat.Stop()
	m.answer = nil
	m.review.pause()
}

// settle follows any change of position.
func (m *Model) settle() {
	m.stop()
	m.review = nil
	if m.Sitting.Done() && m.At.Err() == nil {
		m.review = newLookback(review.New(m.History(), m.At, m.Winner(), m.judges))
	}
	m.settleRetry()
	m.surface.settle()
}

// Update takes in what the computer has thought, and the ticks of the timers.
func (m *Model) Update(msg tea.Msg) tea.Cmd {
	if m.beat.Rings(msg) {
		return m.hurryBeat()
	}
	switch msg := msg.(type) {
	case reviewedMsg:
		return m.review.update(msg)
	case triedMsg:
		if m.retry != nil && m.retry.tried == msg.tried {
			m.retry.judged = &msg.Comparison
		}
	}
	found, cmd := m.thinker.update(msg)
	if found == nil {
		return ui.InOrder(cmd, m.surface.update(msg))
	}
	return m.takeIn(found)
}

func (m *Model) takeIn(found *finding) tea.Cmd {
	switch forfeit, isForfeit := errors.AsType[*players.Forfeit](found.err); {
	case isForfeit:
		m.forfeit = forfeit
		return m.change(m.Resign)
	case m.At.Err() != nil: // which is on screen
		return nil
	case found.err != nil:
		m.held = true
		return ui.Alert(found.err)
	case found.purpose == forHint:
		m.surface.hinted(found.Decision)
		return nil
	case found.Move == search.NoMove: // a program has been stopped
		m.held = true
		return nil
	}
	m.answer = &found.Decision
	if m.beat.Running() {
		return nil
	}
	return m.play(*m.answer)
}

// hurryBeat makes the automatic move as soon as there is one.
func (m *Model) hurryBeat() tea.Cmd {
	m.beat.Stop()
	switch {
	case m.answer != nil:
		return m.play(*m.answer)
	case m.IsDue() && !m.held:
		return m.move(m.Due())
	}
	return nil
}

// move makes a legal move for whoever is to move.
func (m *Model) move(move engine.Move) tea.Cmd { return m.play(players.Decision{Move: move}) }

func (m *Model) play(d players.Decision) tea.Cmd {
	m.noteRetry(d.Move)
	m.Play(d.Move)
	m.settle()
	return ui.InOrder(m.save(), m.Init(), m.surface.played(d))
}

// change does something other than a move to the games, and goes on from there.
func (m *Model) change(do func()) tea.Cmd {
	m.Pause()
	do()
	m.settle()
	return ui.InOrder(m.save(), m.Init())
}

func (m *Model) undo() tea.Cmd {
	isRestoring := m.HasAbandoned()
	m.held = m.Seats == players.TwoComputers
	if isRestoring { // that is another game than the one being tried again
		m.retry = nil
	}
	undone := m.change(m.Undo)
	if isRestoring {
		return ui.InOrder(undone, ui.Notify(m.words.Text("game.restored")))
	}
	return undone
}

func (m *Model) newGame() tea.Cmd {
	m.Pause()
	isAbandoning := m.IsWorthKeeping() && m.Seats != players.TwoComputers
	m.held, m.retry = false, nil
	begun := m.change(m.Again)
	if isAbandoning {
		return ui.InOrder(begun, ui.Notify(m.words.Text("game.abandoned")))
	}
	return begun
}

// handOver gives this move to the computer, and the other side to the person.
func (m *Model) handOver() tea.Cmd {
	m.stop()
	m.HandOver()
	m.held = false
	if m.IsDue() {
		return m.move(m.Due())
	}
	return m.Init()
}

// hint thinks for the person, and as well as it can, however weakly it plays against them.
func (m *Model) hint() tea.Cmd {
	if _, best, ok := m.At.Solved(); ok {
		m.surface.hinted(players.Decision{Move: best})
		return nil
	}
	return m.thinker.start(players.Computer(players.Within(600*time.Millisecond)), m.At, forHint)
}

func (m *Model) save() tea.Cmd {
	if !m.IsSaved() {
		return nil
	}
	save := m.Save()
	return ui.Commit(m.words.Text("file.saving"), func() tea.Msg {
		if err := save(); err != nil {
			return ui.Failure(err)
		}
		return nil
	})
}
