package ui_test

import (
	"testing"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/muesli/termenv"

	"boyi/tui/internal/say"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/theme"
)

func TestAClickCancelsSlowWorkAndNoneIsKeptForLater(t *testing.T) {
	t.Parallel()
	n := newNotepad(t)
	release := slowWork(n, "first")
	n.Click("<")
	release()
	n.Press("/")
	n.Await("<first;/;>")

	release = slowWork(n, "second")
	n.Click("esc cancel")
	n.Await("Cancelled")
	if release() {
		t.Error("the work was told to go on")
	}
}

func TestAQTypedIntoAFieldDoesNotCancelWork(t *testing.T) {
	t.Parallel()
	n := newNotepad(t)
	n.Do(ui.Ask(ui.Prompt{}))
	release := slowWork(n, "slow")
	n.Press("q")
	if !release() {
		t.Error("the work was told to stop")
	}
	n.Await("› q")
}

func TestKeysThatComeWithTheOneThatQuitsAreDropped(t *testing.T) {
	t.Parallel()
	n := newNotepad(t)
	n.Do(ui.Offer(ui.Menu{Items: []ui.Item{{Key: "d", Do: ui.Quit}}}))
	n.Press("da/")
	n.Finish()
	n.Shows("<>")
}

func TestAClickAfterCtrlCMakesTheNextOneAskAgain(t *testing.T) {
	t.Parallel()
	n := newNotepad(t)
	n.Press("ctrl+c")
	n.Click("<")
	n.Press("ctrl+c")
	if n.Done() {
		t.Error("it quit unasked")
	}
}

func TestOnlyAChangeCallsForAFrame(t *testing.T) {
	t.Parallel()
	n := newNotepad(t)
	n.Frame()
	n.Do(ui.InOrder(ui.Commit("quick", ui.Send(nil)), n.model.timer.Start(0)))
	n.Send(tea.MouseMsg{Action: tea.MouseActionRelease})
	if n.Stale() {
		t.Error("nothing has changed, but the frame is stale")
	}
	n.Wait()
	if !n.Stale() {
		t.Error("the timer has rung, but the frame is not stale")
	}
}

// A listener begins with a command, and passes on the notes that it is sent.
type listener struct {
	notes
	heard chan<- noteMsg
}

func (l *listener) Update(msg tea.Msg) tea.Cmd {
	if text, ok := msg.(noteMsg); ok {
		l.heard <- text
	}
	return nil
}

func TestOrdinaryCommandsBehaveAsBubbleTeaDocuments(t *testing.T) {
	t.Parallel()
	heard, release := make(chan noteMsg, 8), make(chan struct{})
	says := func(text noteMsg) tea.Cmd { return func() tea.Msg { return text } }
	blocked := func() tea.Msg {
		<-release
		return noteMsg("blocked")
	}
	start := tea.Batch(tea.Sequence(says("first"), blocked, says("last"), tea.Quit), func() tea.Msg { select {} })
	window := ui.NewWindow(&say.Printer{}, theme.New(termenv.Ascii, true), &listener{heard: heard}, start)
	program := tea.NewProgram(window, tea.WithInput(nil), tea.WithoutRenderer(), tea.WithoutSignalHandler())
	ended := make(chan error)
	go func() {
		_, err := program.Run()
		ended <- err
	}()
	hears := func(want noteMsg) {
		if got := <-heard; got != want {
			t.Fatalf("heard %q, want %q", got, want)
		}
	}
	hears("first")
	program.Send(ui.Press("a")) // which neither the sequence nor the batch may hold up
	hears("a")
	close(release)
	hears("blocked")
	if err := <-ended; err != nil {
		t.Fatal(err)
	}
	window.Finish()
	hears("last")
}
