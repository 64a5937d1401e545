package ui

import (
	"time"

	"github.com/charmbracelet/bubbles/spinner"
	tea "github.com/charmbracelet/bubbletea"

	"boyi/tui/internal/say"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// A TickFunc is tea.Tick, or a stand-in for it in a test.
type TickFunc func(time.Duration, func(time.Time) tea.Msg) tea.Cmd

// A Window is the tea.Model that shows a [Model], and round it dialogs, notices,
// progress and the footer.
type Window struct {
	Words *say.Printer
	Theme *theme.Theme
	Tick  TickFunc

	screen        Model
	width, height int
	zones         *zones // of the last frame

	queue     queue
	dialogs   []Model
	postponed []tea.Msg // changes to files, until the dialogs have closed
	notice    canvas.Line
	alert     error

	starting bool // the first commands are still at work
	leaving  bool // the last input was ctrl+c
	stale    bool // the last frame may no longer hold
	done     bool
}

// NewWindow returns a window that will begin with the command init.
func NewWindow(words *say.Printer, t *theme.Theme, screen Model, init tea.Cmd) *Window {
	w := &Window{Words: words, Theme: t, Tick: tea.Tick, screen: screen, zones: &zones{}, starting: init != nil}
	w.queue.next(init)
	return w
}

type (
	openMsg   struct{ dialog Model }
	closeMsg  struct{}
	noticeMsg canvas.Line
	alertMsg  struct{ err error }
)

// Open shows a dialog, which takes all input until it is closed. Esc closes it.
func Open(dialog Model) tea.Cmd { return Send(openMsg{dialog}) }

// Close removes the dialog in front.
func Close() tea.Cmd { return Send(closeMsg{}) }

// Notify shows good news above the footer until the next key.
func Notify(text string) tea.Cmd { return Send(noticeMsg(canvas.Styled("✓ "+text, theme.Good))) }

// Refuse shows why something was not done, until the next key.
func Refuse(text string) tea.Cmd { return Send(Refusal(text)) }

// Refusal is the result of Refuse, for another command to end with.
func Refusal(text string) tea.Msg { return noticeMsg(canvas.Styled("! "+text, theme.Warn)) }

// Alert shows an error, with its place, until esc or the next Alert; nil clears it.
// The screen stays usable meanwhile.
func Alert(err error) tea.Cmd { return Send(Failure(err)) }

// Failure is the result of Alert, for another command to end with.
func Failure(err error) tea.Msg { return alertMsg{err} }

// Init starts the first command.
func (w *Window) Init() tea.Cmd { return w.queue.start(w.Tick) }

// Busy reports whether some command has yet to finish.
func (w *Window) Busy() bool { return !w.done && w.queue.busy() }

// Done reports whether the window has asked Bubble Tea to quit.
func (w *Window) Done() bool { return w.done }

// Stale reports whether View may have something new to show. Most of the messages
// that a key leads to only move the queue along.
func (w *Window) Stale() bool { return w.stale }

// Update handles a message now, or holds it until the commands before it are done.
func (w *Window) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var cmd tea.Cmd
	wasWaiting := w.starting || w.queue.slow() != nil
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		w.width, w.height, w.stale = msg.Width, msg.Height, true
	case spinner.TickMsg:
		cmd = w.queue.spin(msg)
	case doneMsg:
		if msg.job == w.queue.running { // or else it was cancelled
			w.queue.running = nil
			cmd = w.handle(msg.result)
		}
	default:
		cmd = w.receive(msg)
	}
	if w.done { // what was typed after q is not for us
		return w, tea.Quit
	}
	w.stale = w.stale || wasWaiting || w.queue.slow() != nil
	w.starting = w.starting && w.queue.busy()
	return w, tea.Batch(cmd, w.queue.start(w.Tick))
}

func (w *Window) receive(msg tea.Msg) tea.Cmd {
	mouse, isMouse := msg.(tea.MouseMsg)
	if w.done || isMouse && mouse.Action != tea.MouseActionPress {
		return nil
	}
	if key, ok := msg.(tea.KeyMsg); ok && w.interrupts(key) {
		w.cancel()
		if key.Type == tea.KeyEsc { // which means no more than that
			return nil
		}
	}
	onProgress := isMouse && w.queue.slow() != nil // it was not aimed at the screen that is to come
	if w.queue.busy() && !onProgress {
		w.queue.hold(msg)
		return nil
	}
	return w.handle(msg)
}

// handle takes a message whose turn has come. The command that it returns is
// one that runs by itself; those that input must wait for go in the queue.
func (w *Window) handle(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case nil:
	case inOrderMsg:
		w.queue.next(msg...)
	case workMsg:
		w.queue.nextJobs(newJob(msg))
	case afterMsg:
		return w.Tick(msg.delay, func(time.Time) tea.Msg { return msg.tick })
	case ordinaryMsg:
		return msg.cmd
	case panicMsg:
		panic(msg.report)
	case tea.QuitMsg:
		w.done = true
	default:
		w.change(msg)
	}
	return nil
}

// change acts on a message that bears on what is shown.
func (w *Window) change(msg tea.Msg) {
	w.stale = true
	switch msg := msg.(type) {
	case tea.KeyMsg:
		w.queue.next(w.press(msg))
	case tea.MouseMsg:
		w.leaving, w.notice = false, nil
		w.queue.next(w.zones.update(msg))
	case openMsg:
		w.dialogs = append(w.dialogs, msg.dialog)
	case closeMsg:
		w.closeDialog()
	case noticeMsg:
		w.notice = canvas.Line(msg)
	case alertMsg:
		w.alert = msg.err
	default:
		w.deliver(msg)
	}
}

func (w *Window) deliver(msg tea.Msg) {
	if len(w.dialogs) == 0 {
		w.queue.next(w.screen.Update(msg))
	} else if _, changed := msg.(changedMsg); changed { // a dialog may be about the file as it was
		w.postponed = append(w.postponed, msg)
	} else {
		w.queue.next(w.front().Update(msg), w.screen.Update(msg))
	}
}

func (w *Window) closeDialog() {
	w.dialogs = w.dialogs[:max(len(w.dialogs)-1, 0)]
	for _, msg := range w.postponed {
		w.queue.hold(msg)
	}
	w.postponed = nil
}

// front returns the model that takes input.
func (w *Window) front() Model {
	if last := len(w.dialogs) - 1; last >= 0 {
		return w.dialogs[last]
	}
	return w.screen
}

// Finish completes, once Bubble Tea has stopped, all that was under way and
// cannot be cancelled. So a signal never cuts a write short.
func (w *Window) Finish() {
	for q := &w.queue; q.busy(); q.running = nil {
		q.start(w.Tick)
		switch j := q.running; {
		case j.cancellable:
			q.cancel()
		case !j.input || !w.done:
			j.run()
			if _, isClick := j.result.(tea.MouseMsg); isClick {
				w.View() // what was under it in the last frame may be gone
			}
			w.handle(j.result)
		}
	}
}
