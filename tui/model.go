package tui

import (
	tea "github.com/charmbracelet/bubbletea"
	"github.com/muesli/termenv"

	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/theme"
)

// A call is a function from another goroutine, to be run on Bubble Tea's.
type call func()

// model joins the desk to Bubble Tea, which reads the input, and to the terminal.
type model struct {
	desk     *ui.Desk
	root     *root
	terminal *terminal

	profile    termenv.Profile
	theme      *theme.Theme
	background backgroundReply
	burst      burst
	asking     bool // ctrl+c has just asked about unsaved work
}

func (m *model) Init() tea.Cmd {
	m.draw()
	return m.nextCall
}

func (m *model) nextCall() tea.Msg { return call(<-m.desk.Calls) }

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if m.root.done { // what was typed after q is not for us
		return m, nil
	}
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.terminal.forget()
	case tea.KeyMsg:
		if onWindows {
			m.burst.add(m.desk, msg, m.key)
			if m.burst.timer.Running() {
				return m, nil
			}
		} else {
			m.key(msg)
		}
	case tea.MouseMsg:
		m.desk.Mouse(msg)
	case call:
		msg()
		cmd = m.nextCall
	}
	if m.root.done {
		return m, tea.Quit
	}
	m.draw()
	return m, cmd
}

func (m *model) key(msg tea.KeyMsg) {
	if m.background.take(msg) {
		if dark, known := m.background.isDark(); known {
			m.theme = theme.New(m.profile, dark)
		}
		return
	}
	again := m.asking
	m.asking = msg.Type == tea.KeyCtrlC
	switch {
	case msg.Type == tea.KeyCtrlZ && !onWindows:
		m.root.done = m.terminal.suspend() != nil // it fails only if the terminal has gone
	case msg.Type == tea.KeyCtrlL:
		m.terminal.forget()
	case m.asking && again:
		m.root.done = true // unsaved work has a draft, which the next start offers
	case m.asking:
		m.desk.Interrupt(m.root.quit)
	case ui.KeyName(msg) == "q":
		m.desk.Interrupt(func() { m.desk.Key(msg) })
	default:
		m.desk.Key(msg)
	}
}

func (m *model) draw() {
	frame := m.desk.Frame(m.terminal.measure())
	m.terminal.paint(frame.Rows(m.theme), frame.Caret())
}

// View is empty because draw has already painted the frame; see terminal.
func (m *model) View() string { return "" }
