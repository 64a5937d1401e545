package play

import (
	"io"
	"slices"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/engine/source"
	"boyi/tui/internal/say"
	"boyi/tui/internal/system/disk"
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
	cursor cursor // one of these two
	cells  *cellCursor
	list   *listCursor

	insight     *insight          // the search on screen, if there has been one
	legal       *treeview.Scene   // until then, the moves that there are
	noted       *players.Decision // the last move, if a program made it
	showsSearch bool              // the panel has the search's own rows
	foresees    bool              // the line that the search expects is on the board
	rethought   subject.Subject   // the position of the last search, once the rules have changed under it
	printed     []string          // by the rules, up to the last move or search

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
	b.cells, b.list = &cellCursor{onBoard: b, place: middleOf(b.position())}, &listCursor{onBoard: b}
	b.cursor = b.cells
	return b
}

func positionOf(s subject.Subject) games.Position {
	ruled, _ := s.(subject.Ruled) // as all are on this surface
	return ruled.Position
}

func (b *onBoard) position() games.Position { return positionOf(b.At) }
func (b *onBoard) kind() *games.Game        { return b.position().Game() }
func (*onBoard) pace() time.Duration        { return 450 * time.Millisecond }

// unfinished returns the position that the move on screen was made from, or else the last in which the game was not over.
func (b *onBoard) unfinished() subject.Subject {
	if l := b.review; l.isBack() {
		return l.At(l.at)
	} else if l != nil && len(l.Moves) > 0 && subject.IsOver(b.At) {
		return l.At(len(l.Moves) - 1)
	}
	return b.At
}

func (b *onBoard) focus() page.Focus {
	f := page.Focus{Subject: b.unfinished(), Choice: b.Choice}
	if b.rethought != nil {
		f.Subject = b.rethought
	}
	if b.review.isBack() {
		if found := b.review.Verdict(b.review.at).Search; found != nil && found.Narrator != nil {
			f.Search = treeview.Show(found)
		}
	} else if b.insight != nil && b.insight.HasTree() {
		f.Search = b.insight.Search
	}
	return f
}

func (b *onBoard) settle() {
	b.fall.Stop()
	if b.insight != nil && b.insight.isHint {
		b.insight = nil
	}
	b.legal, b.noted, b.rethought = nil, nil, nil
	b.notePrinted()
	if b.ToMove() == players.NoOne {
		return
	}
	b.cells.settle()
	b.list.settle()
	if b.ToMove() == players.Person || len(b.Moves) == 0 { // it stays as it is while others move
		b.pickCursor()
	}
}

// pickCursor lists the moves, unless each has a cell of its own.
func (b *onBoard) pickCursor() {
	b.cursor = b.cells
	if b.kind().IsOwn() && len(b.cells.targets) < len(b.At.Moves()) && !b.At.MustPass() {
		b.cursor, b.cells.premove = b.list, nil
	}
}

func (b *onBoard) played(d players.Decision) tea.Cmd {
	if d.Search != nil {
		b.insight = &insight{Search: treeview.Show(d.Search), words: b.words, moves: len(b.Moves)}
	} else if guest, ok := b.Guest(subject.Mover(b.Moves[len(b.Moves)-1].From)); ok && guest.IsProgram() {
		b.insight, b.noted = nil, &d
	}
	return ui.InOrder(b.drop(0), b.cursor.resume(!b.Done()))
}

func (b *onBoard) hinted(d players.Decision) {
	b.notePrinted()
	if d.Search.Subject == b.rethought && b.rethought != b.At {
		b.insight = &insight{Search: treeview.Show(d.Search), words: b.words, isAfterthought: true, moves: -1}
		return
	}
	b.insight = &insight{Search: treeview.Show(d.Search), words: b.words, isHint: true, moves: len(b.Moves)}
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
	if b.kind().Look != games.Drops || b.At.Err() != nil || row >= b.position().Picture().Height-1 {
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
	onTurn := func(k ui.Key) ui.Key {
		return k.Needs(!b.Done(), "game.is_over").Needs(playing && !b.isAutomatic(), "game.not_your_turn")
	}
	watch := ui.On("w", "board.watch", func() tea.Cmd { return ui.Send(WatchMsg{}) }).Needs(b.IsSaved(), "board.not_on_a_page") // a lesson's page has no Watch
	newGame := ui.On("n", "game.new", b.afresh(b.newGame))
	keys := ui.KeyMap{
		ui.On(" ", "board.go_on", b.toggleHold).When(b.held && b.isAutomatic()),
		ui.On(" ", "ui.pause", b.toggleHold).When(b.Seats == players.TwoComputers && !b.Done() && !b.held),
		ui.On(" ", "program.stop", b.hurry).Or("esc").When(b.thinker.isBusy() && b.isProgramsTurn()),
		ui.On(" ", "board.hurry", b.hurry).Or("esc").When(b.thinker.isBusy()),
		ui.On(" ", "program.ask_again", func() tea.Cmd { return b.change(b.Reopen) }).When(b.Forfeit != games.Nobody && b.forfeit != nil),
	}
	save := ui.On("ctrl+s", "review.save", b.saveRecord).Needs(b.IsSaved(), "board.not_on_a_page").Needs(len(b.History()) > 0, "game.nothing_played")
	if b.Done() {
		keys = slices.Concat(keys, b.reviewKeys(b.afresh(b.beginRetry)), ui.KeyMap{b.followKey(), newGame, save})
	} else if playing {
		keys = append(keys, b.cursor.keys()...)
	}
	return append(keys,
		watch.When(b.insight != nil || b.review.isBack()),
		ui.On("v", "board.foresee", ui.Just(func() { b.foresees = !b.foresees })).Needs(b.expected() != nil, "board.no_line"),
		onTurn(ui.On("c", "game.let_start", b.handOver)).When(!moved),
		ui.On("u", "game.undo", b.afresh(b.undo)).Needs(b.HasDecision() || b.HasAbandoned(), "game.nothing_to_undo"),
		b.settingsKey(),
		onTurn(ui.On("i", "game.hint", b.hint)),
		onTurn(ui.On("/", "board.type", b.askForMove)),
		onTurn(ui.On("c", "game.swap", b.handOver)).When(moved),
		newGame.When(!b.Done()).Needs(moved, "game.nothing_played"), watch.Quiet(), save.Quiet(),
	)
}

// expected returns the line that the search on screen expects from here, if a board can show it.
func (b *onBoard) expected() []engine.Move {
	s := b.insight
	if s == nil || s.moves != len(b.Moves) || b.Done() || !board.Of(b.position()).TakesLabels() || len(s.line()) == 0 {
		return nil
	}
	return s.line()
}

func (b *onBoard) saveRecord() tea.Cmd {
	text := b.Record().String()
	return ui.Export{Title: b.words.Text("review.save_title"), Suggestion: disk.WithoutExtension(b.kind().Name) + ".pgn", Write: func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	}}.Ask(b.words)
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
