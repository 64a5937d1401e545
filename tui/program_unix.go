//go:build !windows

package tui

import (
	"syscall"
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

// wake continues the program, as a shell's fg would.
func wake(time.Time) tea.Msg {
	_ = syscall.Kill(syscall.Getpid(), syscall.SIGCONT) // a process may always signal itself
	return nil
}
