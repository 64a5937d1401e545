package lesson

import (
	"context"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/tui/internal/system/disk"
	"boyi/tui/internal/tree/mode"
	"boyi/tui/internal/tree/model/course"
	"boyi/tui/internal/tree/view/page"
	"boyi/tui/internal/ui"
)

// An activity is what a page has beside its text.
type activity = mode.Mode

// A test is an activity that can be got wrong.
type test interface{ Erred() bool }

// A sequence is an activity that goes by steps.
type sequence interface {
	Step() int
	Seek(step int)
	Click(direction int) (moved bool)
}

func isPassed(a activity) bool {
	t, isTest := a.(test)
	return a.Done() && (!isTest || !t.Erred())
}

// reading is the activity of a page that has only text.
type reading struct{}

func (reading) Init() tea.Cmd          { return nil }
func (reading) Focus() page.Focus      { return page.Focus{} }
func (reading) Update(tea.Msg) tea.Cmd { return nil }
func (reading) View() page.Content     { return page.Content{} }
func (reading) Keys() ui.KeyMap        { return nil }
func (reading) Pause()                 {}
func (reading) Done() bool             { return true }

// newActivity brings a tree block to life. It may search, so call it in a command.
// After an error the page still opens, with as much as could be made.
func (m *Model) newActivity(ctx context.Context, p course.Page) (activity, error) {
	e := p.Exhibit
	if e == nil {
		return reading{}, nil
	}
	a, err := m.Open(ctx, mode.Request{Setup: e.Setup, Focus: page.Focus{Subject: e.Subject(m.Words), Choice: new(e.Choice)}, Page: m.keyOf(p)})
	if a == nil {
		a = reading{}
	}
	return a, e.Blame(err)
}

// keyOf names a page in a way that lasts from one run to the next.
func (m *Model) keyOf(p course.Page) string {
	if m.file == nil {
		return "course#" + p.ID
	}
	return disk.Absolute(m.file.path) + "#" + p.Title
}
