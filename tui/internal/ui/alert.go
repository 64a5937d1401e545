package ui

import (
	"errors"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine/source"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// warnings is an alert about a file that has been opened nevertheless.
type warnings []error

func (w warnings) Error() string { return errors.Join(w...).Error() }

// Warn shows what is in doubt about a file, as [Alert] shows an error. It
// leaves out those that are nil, and does nothing if none is left.
func Warn(file string, doubts ...*source.Error) tea.Cmd {
	var all warnings
	for _, doubt := range doubts {
		if doubt != nil {
			all = append(all, say.InFile(file, doubt))
		}
	}
	if all == nil {
		return nil
	}
	return Alert(all)
}

// alertPanel returns the box for an alert, and the rows in it.
func alertPanel(f Frame, alert error) (Panel, []canvas.Line) {
	all, isWarning := errors.AsType[warnings](alert)
	if !isWarning {
		return Panel{Title: "✗ " + f.Words.Text("ui.problem"), Style: theme.Bad}, ErrorRows(f.Words, alert, f.Inside().Width)
	}
	var rows []canvas.Line
	for _, warning := range all {
		rows = append(rows, canvas.Plain(f.Words.Error(warning)))
	}
	return Panel{Title: "! " + f.Words.Text("input.warning_title"), Style: theme.Warn}, canvas.Wrap(f.Inside().Width, rows...)
}

// ErrorRows words an error for a panel of the given width, with its place shown under it.
func ErrorRows(words *say.Printer, err error, width int) []canvas.Line {
	return append(canvas.Wrap(width, canvas.Plain(words.Error(err))), placeRows(err, width)...)
}

// placeRows shows the text that an error is in, and a caret under its place. It is nil if there is none.
func placeRows(err error, width int) []canvas.Line {
	excerpt := say.Excerpt(err, width)
	if excerpt == nil {
		return nil
	}
	return []canvas.Line{canvas.Styled(excerpt[0], theme.Muted), canvas.Styled(excerpt[1], theme.Bad|theme.Bold)}
}
