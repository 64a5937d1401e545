package ui

import (
	"strings"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// Tabs is a row of names, one of which is in front. The zero value has none.
type Tabs struct {
	Names   []string
	Current int
	Pick    func(index int) tea.Cmd
}

// View shows all the names if they fit, and else the current one, on which a click picks the next.
func (t Tabs) View(f Frame, style theme.Style) string {
	var row strings.Builder
	current := ""
	for i, name := range t.Names {
		entry := f.Line(canvas.Styled(" "+name+" ", theme.Muted))
		if i == t.Current {
			current = f.Line(canvas.Styled("["+name+"]", style|theme.Bold))
			entry = current
		}
		row.WriteString(f.OnClick(entry, func() tea.Cmd { return t.Pick(i) }))
	}
	if lipgloss.Width(row.String()) <= f.Width {
		return row.String()
	}
	return f.OnClick(current, func() tea.Cmd { return t.Pick(Cycle(t.Current, 1, len(t.Names))) })
}
