package ui

import (
	"image"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"boyi/tui/internal/say"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// The smallest window that the screens are made for.
const (
	MinWidth  = 40
	MinHeight = 12
)

// View returns the frame.
func (w *Window) View() string {
	w.zones, w.stale = &zones{}, false
	f := Frame{Width: w.width, Height: w.height, Words: w.Words, Theme: w.Theme, zones: w.zones}
	var view string
	switch {
	case w.starting && w.queue.slow() == nil: // not even a footer is worth showing yet
	case f.Width < MinWidth || f.Height < MinHeight:
		view = f.Paragraphs(canvas.Plain(f.Words.Fill("ui.too_small", say.Args{
			"need": say.Int(MinWidth) + "x" + say.Int(MinHeight),
			"have": say.Int(f.Width) + "x" + say.Int(f.Height),
		})))
	default:
		body := f.Sized(f.Width, f.Height-1)
		view = w.zones.scan(Stack(w.withNotice(body, w.body(body)), footer(f, w.keys())))
	}
	if f.Words.ASCII {
		return canvas.ASCII(view)
	}
	return view
}

// Caret returns where text was being typed in the last frame, or nil.
func (w *Window) Caret() *image.Point { return w.zones.caret }

// body is the screen, or if something is in front of it that, over the screen faded and deaf.
func (w *Window) body(f Frame) string {
	var over string
	height := lipgloss.Center
	if j := w.queue.slow(); j != nil {
		over = j.view(f)
	} else if len(w.dialogs) > 0 {
		over = w.front().View(f)
		if _, ok := w.front().(*promptModel); ok { // what it asks about stays in view
			height = lipgloss.Bottom
		}
	} else {
		return w.withAlert(f)
	}
	f.Theme, f.zones = f.Theme.Faded(), &zones{}
	under := f.zones.scan(w.withAlert(f))
	spare := image.Pt(f.Width, f.Height).Sub(bounds(over).Max)
	return overlay(under, over, spare.X/2, int(float64(spare.Y)*float64(height)))
}

// withAlert is the screen, less the room that an error needs below it.
func (w *Window) withAlert(f Frame) string {
	if w.starting { // an example would flash by before the file that was asked for
		return f.Fit("")
	}
	if w.alert == nil {
		return strings.Join(f.rows(w.screen.View(f)), "\n")
	}
	box := alertView(f, w.alert)
	rest := f.Sized(f.Width, f.Height-lipgloss.Height(box))
	return Stack(rest.Fit(w.screen.View(rest)), box)
}

func alertView(f Frame, alert error) string {
	panel, rows := alertPanel(f, alert)
	f = f.Sized(f.Width, min(len(rows)+2, max(f.Height/2, 7)))
	return panel.View(f, f.Inside().Paragraphs(rows...))
}

// withNotice covers the screen's last rows rather than moving what is above them.
func (w *Window) withNotice(f Frame, body string) string {
	const mostRows = 4
	if w.notice == nil {
		return body
	}
	rows := canvas.Wrap(f.Width-2, w.notice)
	rows = rows[:min(len(rows), mostRows)]
	for i, row := range rows {
		rows[i] = append(canvas.Plain(" "), row...).Pad(f.Width).With(theme.Shade | theme.Bold)
	}
	bottom := f.Height
	if w.alert != nil && len(w.dialogs) == 0 {
		bottom -= lipgloss.Height(alertView(f, w.alert))
	}
	return overlay(body, f.Lines(rows...), 0, bottom-len(rows))
}
