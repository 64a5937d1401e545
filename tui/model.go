package tui

import (
	"runtime"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/muesli/termenv"

	"boyi/tui/internal/theme"
	"boyi/tui/internal/ui"
)

// A call is a function from another goroutine, to be run on Bubble Tea's.
type call func()

// model joins the desk to Bubble Tea and the terminal.
type model struct {
	desk          *ui.Desk
	root          *root
	width, height int

	profile    termenv.Profile
	theme      *theme.Theme
	background backgroundReply
	output     *caretWriter
	asking     bool // ctrl+c has just asked about unsaved work
}

func (m *model) Init() tea.Cmd { return m.nextCall }

func (m *model) nextCall() tea.Msg { return call(<-m.desk.Calls) }

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.width, m.height = msg.Width, msg.Height
	case tea.KeyMsg:
		cmd = m.key(msg)
	case tea.MouseMsg:
		m.desk.Mouse(msg)
	case tea.ResumeMsg: // Bubble Tea restores all but the mouse
		cmd = tea.EnableMouseCellMotion
	case call:
		msg()
		cmd = m.nextCall
	}
	if m.root.done {
		return m, tea.Quit
	}
	return m, cmd
}

func (m *model) key(msg tea.KeyMsg) tea.Cmd {
	if m.background.take(msg) {
		if dark, known := m.background.isDark(); known {
			m.theme = theme.New(m.profile, dark)
		}
		return nil
	}
	again := m.asking
	m.asking = msg.Type == tea.KeyCtrlC
	switch {
	case msg.Type == tea.KeyCtrlZ && runtime.GOOS != "windows":
		return tea.Suspend
	case m.desk.Busy() && (m.asking || ui.KeyName(msg) == "q"), m.asking && again:
		m.root.done = true // unsaved work has a draft, which the next start offers
	case m.asking:
		m.root.quit()
	default:
		m.desk.Key(msg)
	}
	return nil
}

func (m *model) View() string {
	frame := m.desk.Frame(m.width, m.height)
	m.output.caret.Store(frame.Caret())
	return frame.Render(m.theme)
}
