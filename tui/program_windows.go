package tui

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

// wake is never called: Windows has no job control.
func wake(time.Time) tea.Msg { return nil }
