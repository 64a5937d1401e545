package play

import (
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/engine/source"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/players"
	"boyi/tui/internal/tree/model/subject"
	"boyi/tui/internal/tree/view/board"
	"boyi/tui/internal/tree/view/page"
	"boyi/tui/internal/tree/view/treeview"
	"boyi/tui/internal/ui"
)

const rowLength = 30 * time.Millisecond // of a disc's fall

// onBoard is the surface of a game by rules: the board, and beside it the tree that the computer searched.
type onBoard struct {
	*Model
	games  games.Registry
	cursor cursor

	insight  *insight         // the search on screen, if there has been one
	legal    *treeview.Scene  // until then, the moves that there are
	shownAt  int              // in a finished game, how many of the moves are on the board
	recalled map[int]*insight // the review's searches, once they have been shown

	fall    ui.Timer
	fallRow int
}

// A cursor is how the person picks a move.
type cursor interface {
	keys() ui.KeyMap
	settle()
	aimAt(engine.Move)
	aimed() (move engine.Move, isLegal bool)
	// mark shows the cursor on the board, and lets that be clicked.
	mark(*board.Board)
	// resume makes the move that was asked for during the computer's turn, or with false forgets it.
	resume(wanted bool) tea.Cmd
}

func newOnBoard(m *Model, registry games.Registry) *onBoard {
	b := &onBoard{Model: m, games: registry}
	b.cursor = &cellCursor{onBoard: b, place: middleOf(b.position())}
	if b.kind().Look == games.Unseen {
		b.cursor = &listCursor{onBoard: b}
	}
	return b
}

func positionOf(s subject.Subject) games.Position {
	ruled, _ := s.(subject.Ruled) // as all are on this surface
	return ruled.Position
}

func (b *onBoard) position() games.Position { return positionOf(b.At) }
func (b *onBoard) kind() *games.Game        { return b.position().Game() }
func (*onBoard) pace() time.Duration        { return 450 * time.Millisecond }

// isLookingBack reports whether the board shows an earlier position of a finished game.
func (b *onBoard) isLookingBack() bool { return b.review != nil && b.shownAt < len(b.Moves) }

// unfinished returns the position on the board, or if the game is over there the last in which it was not.
func (b *onBoard) unfinished() subject.Subject {
	if b.review != nil && len(b.Moves) > 0 {
		return b.Moves[min(b.shownAt, len(b.Moves)-1)].From
	}
	return b.At
}

func (b *onBoard) focus() page.Focus {
	f := page.Focus{Subject: b.unfinished(), Choice: b.Choice}
	if shown := b.shown(); shown != nil && shown.HasTree() {
		f.Search = shown.Search
	}
	return f
}

func (b *onBoard) settle() {
	b.fall.Stop()
	if b.insight != nil && b.insight.isHint {
		b.insight = nil
	}
	b.legal, b.shownAt, b.recalled = nil, len(b.Moves), map[int]*insight{}
	if b.ToMove() != players.NoOne {
		b.cursor.settle()
	}
}

func (b *onBoard) played(d players.Decision) tea.Cmd {
	if d.Search != nil {
		b.insight = &insight{Search: treeview.Show(d.Search), words: b.words}
	}
	return ui.InOrder(b.drop(0), b.cursor.resume(!b.Done()))
}

func (b *onBoard) hinted(d players.Decision) {
	b.insight = &insight{Search: treeview.Show(d.Search), words: b.words, isHint: true}
	b.cursor.aimAt(d.Move)
}

func (b *onBoard) pause() {
	b.fall.Stop()
	b.cursor.resume(false)
}

func (b *onBoard) update(msg tea.Msg) tea.Cmd {
	if b.fall.Rings(msg) {
		return b.drop(b.fallRow + 1)
	}
	return nil
}

// drop shows the last disc in a row on its way down.
func (b *onBoard) drop(row int) tea.Cmd {
	if b.kind().Look != games.Drops || row >= b.position().Picture().Height-1 {
		b.fall.Stop()
		return nil
	}
	b.fallRow = row
	return b.fall.Start(rowLength)
}

// A WatchMsg asks for Watch, on the search that Play has on screen.
type WatchMsg struct{}

func (b *onBoard) keys() ui.KeyMap {
	moved, playing := len(b.Moves) > 0, !b.Done() && b.Seats != players.TwoComputers
	mine := playing && !b.isAutomatic()
	watch := ui.On("w", "board.watch", func() tea.Cmd { return ui.Send(WatchMsg{}) }).When(b.IsSaved()) // a lesson's page has no Watch
	newGame := ui.On("n", "game.new", b.afresh(b.newGame))
	keys := ui.KeyMap{
		ui.On(" ", "board.go_on", b.toggleHold).When(b.held && b.isAutomatic()),
		ui.On(" ", "ui.pause", b.toggleHold).When(b.Seats == players.TwoComputers && !b.Done() && !b.held),
		ui.On(" ", "board.hurry", b.hurry).Or("esc").When(b.thinker.isBusy() && !b.Done()),
		newGame.When(b.Done()),
	}
	if b.Done() {
		keys = append(keys, b.reviewKeys()...)
	} else if playing {
		keys = append(keys, b.cursor.keys()...)
	}
	return append(keys,
		watch.When(b.shown() != nil),
		ui.On("c", "game.let_start", b.handOver).When(mine && !moved),
		ui.On("u", "game.undo", b.afresh(b.undo)).When(b.HasDecision() || b.HasAbandoned()),
		b.settingsKey(),
		ui.On("i", "game.hint", b.hint).When(mine),
		ui.On("/", "board.type", b.askForMove).When(mine),
		ui.On("c", "game.swap", b.handOver).When(mine && moved),
		newGame.When(moved && !b.Done()), watch.Quiet(),
	)
}

// afresh is for a change after which the search on screen is of another position.
func (b *onBoard) afresh(change func() tea.Cmd) func() tea.Cmd {
	return func() tea.Cmd {
		b.insight = nil
		return change()
	}
}

func (b *onBoard) hurry() tea.Cmd {
	b.thinker.hurry()
	b.beat.Stop()
	return nil
}

func (b *onBoard) toggleHold() tea.Cmd {
	b.Pause()
	b.held = !b.held
	return b.Init()
}

func (b *onBoard) askForMove() tea.Cmd {
	const mostListed = 12
	var names []string
	for _, move := range b.At.Moves() {
		names = append(names, b.At.Name(move))
	}
	if len(names) > mostListed {
		names = append(names[:mostListed], b.words.Symbols("…"))
	}
	hint := b.words.Fill("board.legal_moves", say.Args{"moves": strings.Join(names, "  ")})
	return ui.Ask(ui.Prompt{Title: b.words.Text("game.type_title"), Hint: hint, Submit: func(name string) (tea.Cmd, error) {
		move, legal := subject.Find(b.At, strings.TrimSpace(strings.Map(source.Fold, name)))
		switch {
		case legal:
			return b.move(move), nil
		case name == "":
			return nil, nil
		}
		return nil, say.Fail("game.illegal", say.Args{"label": say.Plain(name)})
	}})
}
