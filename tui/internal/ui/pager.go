package ui

import (
	"github.com/charmbracelet/bubbles/viewport"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// A Pager is a dialog of text that scrolls if it must.
type Pager struct {
	Title  string
	Width  int // at most, with the border
	Text   func(Frame) string
	Toggle string // the key that opened it, which also closes it
	Keys   KeyMap // any others
}

// Page opens a pager.
func Page(p Pager) tea.Cmd { return Open(&pagerModel{pager: p, viewport: viewport.New(0, 0)}) }

type pagerModel struct {
	pager    Pager
	viewport viewport.Model
}

func (*pagerModel) Update(tea.Msg) tea.Cmd { return nil }

func (m *pagerModel) scroll(rows int) { m.viewport.SetYOffset(m.viewport.YOffset + rows) }

func (m *pagerModel) Keys() KeyMap {
	overflows := m.viewport.TotalLineCount() > m.viewport.Height
	page := func(direction int) { m.scroll(direction * max(m.viewport.Height-1, 1)) }
	return append(KeyMap{
		Pair("up", "down", "ui.scroll", JustBy(m.scroll)).When(overflows),
		Pair("pgup", "pgdown", "ui.scroll", JustBy(page)).Quiet(),
		Pair("home", "end", "ui.ends", JustBy(func(direction int) { m.scroll(direction * m.viewport.TotalLineCount()) })).Quiet(),
		On(m.pager.Toggle, "ui.back", Close).Quiet(),
	}, m.pager.Keys...)
}

func (m *pagerModel) View(f Frame) string {
	inside := f.Sized(min(m.pager.Width, f.Width), f.Height).Inside()
	text := m.pager.Text(inside)
	m.viewport.Width, m.viewport.Height = inside.Width, min(inside.Height, lipgloss.Height(text))
	m.viewport.SetContent(text)
	m.scroll(0)
	panel := Panel{Title: m.pager.Title, Style: theme.Accent}
	if !m.viewport.AtBottom() {
		panel.Aside = canvas.Styled(f.Words.Text("ui.more_below"), theme.Muted)
	}
	view := panel.View(f.Sized(inside.Width+4, m.viewport.Height+2), m.viewport.View())
	return f.OnWheel(view, func(_, dy int) { m.scroll(dy) })
}
