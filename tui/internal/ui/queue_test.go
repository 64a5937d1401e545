package ui_test

import (
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/tui/internal/ui"
)

func TestAClickCancelsSlowWorkAndNoneIsKeptForLater(t *testing.T) {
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
	n := newNotepad(t)
	n.Do(ui.Offer(ui.Menu{Items: []ui.Item{{Key: "d", Do: func() tea.Cmd { return tea.Quit }}}}))
	n.Press("da/")
	n.Finish()
	n.Shows("<>")
}

func TestAClickAfterCtrlCMakesTheNextOneAskAgain(t *testing.T) {
	n := newNotepad(t)
	n.Press("ctrl+c")
	n.Click("<")
	n.Press("ctrl+c")
	if n.Done() {
		t.Error("it quit unasked")
	}
}

func TestOnlyAChangeCallsForAFrame(t *testing.T) {
	n := newNotepad(t)
	n.Frame()
	n.Do(tea.Batch(ui.Commit("quick", ui.Send(nil)), n.model.timer.Start(0)))
	n.Send(tea.MouseMsg{Action: tea.MouseActionRelease})
	if n.Stale() {
		t.Error("nothing has changed, but the frame is stale")
	}
	n.Wait()
	if !n.Stale() {
		t.Error("the timer has rung, but the frame is not stale")
	}
}
