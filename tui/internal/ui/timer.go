package ui

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

// A Timer rings once after a delay. The zero value is stopped.
type Timer struct {
	tag     int // tells the latest start from earlier ones
	running bool
}

type (
	tickMsg struct {
		timer *Timer
		tag   int
	}
	afterMsg struct {
		delay time.Duration
		tick  tickMsg
	}
)

// Start sets the timer, in place of any earlier time.
func (t *Timer) Start(delay time.Duration) tea.Cmd {
	t.tag++
	t.running = true
	return Send(afterMsg{delay, tickMsg{t, t.tag}})
}

// Stop keeps the timer from ringing.
func (t *Timer) Stop() { t.running = false }

// Running reports whether the timer has been started, and not stopped since.
func (t *Timer) Running() bool { return t.running }

// Rings reports whether msg says that the time is up. Start it again, or stop it.
func (t *Timer) Rings(msg tea.Msg) bool {
	tick, ok := msg.(tickMsg)
	return ok && t.running && tick == tickMsg{t, t.tag}
}
