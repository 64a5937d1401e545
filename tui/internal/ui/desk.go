package ui

import (
	"time"

	"boyi/tui/internal/say"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// The smallest window that the screens are made for.
const (
	MinWidth  = 40
	MinHeight = 12
)

// A Desk shows a screen, and over it dialogs, messages and progress.
type Desk struct {
	Words  *say.Printer
	Screen Screen

	// Calls carries functions from other goroutines. Whoever runs the desk runs them.
	Calls chan func()

	// Tests replace these to control time.
	Schedule func(delay time.Duration, call func())
	Patience time.Duration // how long work may take before progress is shown

	canvas  canvas.Canvas
	dialogs []Screen
	notice  canvas.Line
	alert   error
	jobs    []*job // the first is running
	typed   []func()
}

// NewDesk returns a desk that has no screen yet.
func NewDesk(words *say.Printer) *Desk {
	d := &Desk{Words: words, Calls: make(chan func(), 64), Patience: 100 * time.Millisecond}
	d.Schedule = func(delay time.Duration, call func()) {
		time.AfterFunc(delay, func() { d.Calls <- call })
	}
	return d
}

// Open shows a dialog, which takes all input until it is closed. Esc closes it.
func (d *Desk) Open(dialog Screen) { d.dialogs = append(d.dialogs, dialog) }

// Close removes a dialog.
func (d *Desk) Close(dialog Screen) {
	for i, open := range d.dialogs {
		if open == dialog {
			d.dialogs = append(d.dialogs[:i], d.dialogs[i+1:]...)
			return
		}
	}
}

// back closes a dialog unanswered, and returns to the one that led to it.
func (d *Desk) back(dialog Screen) {
	d.Close(dialog)
	if menu, ok := dialog.(*menuDialog); ok && menu.Back != nil {
		menu.Back()
	} else if prompt, ok := dialog.(*promptDialog); ok && prompt.Back != nil {
		prompt.Back()
	}
}

// HasDialog reports whether a dialog is open.
func (d *Desk) HasDialog() bool { return len(d.dialogs) > 0 }

// Notify shows good news above the footer until the next key.
func (d *Desk) Notify(text string) { d.notice = canvas.Styled("✓ "+text, theme.Good) }

// Refuse shows why something was not done, until the next key.
func (d *Desk) Refuse(text string) { d.notice = canvas.Styled("! "+text, theme.Warn) }

// Alert shows an error, with its place, until esc or the next Alert; nil clears it.
// The screen stays usable meanwhile.
func (d *Desk) Alert(err error) { d.alert = err }

// front returns the screen that takes input.
func (d *Desk) front() Screen {
	if last := len(d.dialogs) - 1; last >= 0 {
		return d.dialogs[last]
	}
	return d.Screen
}

func (d *Desk) actions() []Action {
	front := d.front()
	switch {
	case len(d.jobs) > 0:
		return []Action{On("esc", "ui.cancel", d.cancelJob).When(d.canCancel())}
	case len(d.dialogs) > 0:
		return append(front.Actions(), On("esc", "ui.back", func() { d.back(front) }).Pinned())
	}
	dismiss := On("esc", "ui.dismiss", func() { d.alert = nil }).When(d.alert != nil)
	return append([]Action{dismiss}, front.Actions()...)
}

// Frame draws everything for a window of the given size.
func (d *Desk) Frame(width, height int) *canvas.Canvas {
	d.canvas.ASCII = d.Words.ASCII
	window := d.canvas.Reset(width, height)
	if width < MinWidth || height < MinHeight {
		window.Paragraphs(canvas.Plain(d.Words.Fill("ui.too_small", say.Args{
			"need": say.Int(MinWidth) + "x" + say.Int(MinHeight),
			"have": say.Int(width) + "x" + say.Int(height),
		})))
		return &d.canvas
	}
	body, footer := window.SplitRows(height - 1)
	d.Screen.Draw(d.drawAlert(body))
	if len(d.dialogs) > 0 {
		body.Recede()
		d.front().Draw(body)
	}
	if len(d.jobs) > 0 {
		body.Recede()
		d.jobs[0].draw(body)
	}
	d.drawNotice(body)
	drawFooter(footer.Inset(1, 0), d.Words, d.actions())
	return &d.canvas
}

// drawAlert takes the room it needs from the bottom of body and returns the rest.
func (d *Desk) drawAlert(body canvas.Area) canvas.Area {
	if d.alert == nil {
		return body
	}
	rows := ErrorRows(d.Words, d.alert, body.Width()-4)
	rest, panel := body.SplitRows(body.Height() - min(len(rows)+2, max(body.Height()/2, 7)))
	Panel{Title: "✗ " + d.Words.Text("ui.problem"), Style: theme.Bad}.Draw(panel).Paragraphs(rows...)
	return rest
}

// drawNotice covers the last rows rather than moving what is above them.
func (d *Desk) drawNotice(body canvas.Area) {
	if d.notice == nil {
		return
	}
	rows := canvas.Wrap(body.Width()-2, d.notice)
	_, strip := body.SplitRows(body.Height() - min(len(rows), 4))
	strip.Fill(" ", theme.Text)
	strip.Inset(1, 0).Paragraphs(rows...)
	strip.Emphasize(theme.Shade | theme.Bold)
}

// ErrorRows words an error for a panel of the given width, with its place shown under it.
func ErrorRows(words *say.Printer, err error, width int) []canvas.Line {
	rows := canvas.Wrap(width, canvas.Plain(words.Error(err)))
	if excerpt := say.Excerpt(err, width); excerpt != nil {
		rows = append(rows, canvas.Styled(excerpt[0], theme.Muted), canvas.Styled(excerpt[1], theme.Bad|theme.Bold))
	}
	return rows
}
