package ui

import tea "github.com/charmbracelet/bubbletea"

// keys returns those that work just now.
func (w *Window) keys() KeyMap {
	if j := w.queue.slow(); j != nil {
		return KeyMap{On("esc", "ui.cancel", Just(w.cancel)).When(j.cancellable)}
	}
	if len(w.dialogs) > 0 {
		return append(w.front().Keys(), back(nil))
	}
	dismiss := On("esc", "ui.dismiss", Just(func() { w.alert = nil })).When(w.alert != nil)
	return append(KeyMap{dismiss}, w.screen.Keys()...)
}

// back returns the key that closes a dialog unanswered, and then calls then if it is set.
func back(then func() tea.Cmd) Key {
	return On("esc", "ui.back", func() tea.Cmd {
		if then == nil {
			return Close()
		}
		return InOrder(Close(), then())
	}).Pinned()
}

func (w *Window) cancel() {
	w.queue.cancel()
	w.queue.next(Refuse(w.Words.Text("ui.cancelled")))
}

// interrupts reports whether a key means stop, while there is slow work to cancel.
func (w *Window) interrupts(msg tea.KeyMsg) bool {
	if j := w.queue.slow(); j == nil || !j.cancellable {
		return false
	}
	quits := msg.Type == tea.KeyCtrlC || meaning(msg).String() == "q" && !w.queue.holdsInput() && !Takes(w.front(), msg)
	return quits || msg.Type == tea.KeyEsc
}

func (w *Window) press(msg tea.KeyMsg) tea.Cmd {
	again := w.leaving
	w.leaving, w.notice = msg.Type == tea.KeyCtrlC, nil
	switch front := w.front(); {
	case w.leaving && again:
		return Quit() // unsaved work has a draft, which the next start offers
	case w.leaving:
		return Send(LeaveMsg{})
	case Takes(front, msg):
		return front.Update(msg)
	case msg.Paste:
	case msg.Alt: // esc, and a key hard on its heels
		msg.Alt = false
		w.queue.nextJobs(delivery(tea.KeyMsg{Type: tea.KeyEsc}), delivery(msg))
	case len(msg.Runes) > 1: // keys typed fast arrive as one message
		w.queue.nextJobs(delivery(Press(string(msg.Runes[:1]))), delivery(Press(string(msg.Runes[1:]))))
	default:
		return w.keys().Press(w.Words, msg)
	}
	return nil
}
