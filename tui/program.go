package tui

import (
	"runtime"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/muesli/termenv"

	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/theme"
)

const onWindows = runtime.GOOS == "windows"

// A program is the window as a real terminal needs it: it sorts the terminal's
// own messages from the user's keys, and tells the display where the caret is.
type program struct {
	window  *ui.Window
	display *display

	profile    termenv.Profile
	asking     bool // the terminal is to be asked for its background
	background backgroundReply
	burst      burst
}

func (p *program) Init() tea.Cmd {
	if p.asking {
		p.display.askBackground()
	}
	return p.window.Init()
}

func (p *program) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if !onWindows {
		return p, p.update(msg)
	}
	msgs, wait := p.burst.update(msg, tea.Tick)
	cmds := []tea.Cmd{wait}
	for _, msg := range msgs {
		cmds = append(cmds, p.update(msg))
	}
	return p, tea.Batch(cmds...)
}

func (p *program) update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		switch {
		case p.background.take(msg):
			if dark, known := p.background.isDark(); known {
				p.window.Theme = theme.New(p.profile, dark)
			}
			return nil
		case msg.Type == tea.KeyCtrlL:
			return tea.ClearScreen
		case msg.Type == tea.KeyCtrlZ && !onWindows:
			// With no shell to return to the system ignores the stop, and Bubble Tea would wait for ever.
			return tea.Batch(tea.Suspend, tea.Tick(time.Second, wake))
		}
	case tea.ResumeMsg:
		return tea.EnableMouseCellMotion // Bubble Tea restores all else
	case tea.WindowSizeMsg:
		if msg.Width == 0 || msg.Height == 0 { // as on a serial line
			return ui.Send(tea.WindowSizeMsg{Width: 80, Height: 24})
		}
	}
	_, cmd := p.window.Update(msg)
	return cmd
}

func (p *program) View() string {
	view := p.window.View()
	p.display.caret.Store(p.window.Caret())
	return view
}
