package tui

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"boyi/tui/internal/system/terminal"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/appearance"
)

// A program is the window as a real terminal needs it: it sorts the terminal's
// own messages from the user's keys, and tells the display where the caret is.
type program struct {
	window     *ui.Window
	appearance *appearance.Appearance
	display    *display
	console    *terminal.Input // nil but on Windows

	asked      bool // the terminal has been asked for its background
	background backgroundReply
	frame      string // the last one, while it still holds
}

func (p *program) Init() tea.Cmd {
	p.askBackground()
	return p.window.Init()
}

// askBackground asks once, when the answer first matters. The Windows console gives none.
func (p *program) askBackground() {
	if !p.asked && p.console == nil && p.appearance.NeedsBackground() {
		_, _ = p.display.WriteString(ansi.RequestBackgroundColor) // the answer, if any, comes among the keys
		p.asked = true
	}
}

func (p *program) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if p.console == nil {
		return p, p.update(msg)
	}
	msgs, wait := p.console.Update(msg)
	cmds := []tea.Cmd{wait}
	for _, msg := range msgs {
		cmds = append(cmds, p.update(msg))
	}
	return p, tea.Batch(cmds...)
}

func (p *program) update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		isReply := p.background.take(msg)
		switch {
		case isReply:
			if dark, known := p.background.isDark(); known {
				p.appearance.SetBackground(dark)
			}
			return nil
		case msg.Type == tea.KeyCtrlL:
			return tea.ClearScreen
		case msg.Type == tea.KeyCtrlZ && p.console == nil:
			// With no shell to return to the system ignores the stop, and Bubble Tea would wait for ever.
			return tea.Batch(tea.Suspend, tea.Tick(time.Second, wake))
		}
	case terminal.PasteMsg:
		return p.update(ui.Briefly(p.paste)())
	case tea.ResumeMsg:
		return tea.EnableMouseCellMotion // Bubble Tea restores all else
	case tea.WindowSizeMsg:
		if msg.Width == 0 || msg.Height == 0 { // as on a serial line
			return ui.Send(tea.WindowSizeMsg{Width: 80, Height: 24})
		}
	}
	_, cmd := p.window.Update(msg)
	p.askBackground()
	return cmd
}

func (p *program) paste() tea.Msg {
	pasted, err := p.console.Paste()
	if err != nil {
		return ui.Failure(err)
	}
	return pasted
}

// View draws only when something has changed: Bubble Tea calls it after every message.
func (p *program) View() string {
	if p.window.Stale() || p.window.Theme != p.appearance.Theme() {
		p.window.Theme = p.appearance.Theme()
		p.frame = p.window.View()
		p.display.caret.Store(p.window.Caret())
	}
	return p.frame
}
