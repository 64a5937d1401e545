package ui_test

import (
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/muesli/termenv"

	"boyi/tui/internal/say"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/theme"
)

func TestASlowStartShowsOnlyItsProgress(t *testing.T) {
	t.Parallel()
	opening := ui.Work("Opening", func(*ui.Progress) tea.Msg { return nil })
	w := ui.NewWindow(&say.Printer{}, theme.New(termenv.Ascii, true), &notes{text: "example"}, opening)
	var outOfPatience tea.Msg
	w.Tick = func(_ time.Duration, tick func(time.Time) tea.Msg) tea.Cmd {
		outOfPatience = tick(time.Time{})
		return nil
	}
	w.Update(w.Init()())
	w.Update(tea.WindowSizeMsg{Width: 80, Height: 24})
	w.Update(outOfPatience)
	if view := w.View(); !strings.Contains(view, "Opening") || strings.Contains(view, "example") {
		t.Errorf("while the file is read:\n%s", view)
	}
	_, cmd := w.Update(tea.KeyMsg{Type: tea.KeyEsc})
	for cmd != nil {
		_, cmd = w.Update(cmd())
	}
	if view := w.View(); !strings.Contains(view, "example") {
		t.Errorf("after a cancel:\n%s", view)
	}
}
