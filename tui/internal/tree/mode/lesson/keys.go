package lesson

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/tui/internal/say"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
)

// A CourseMsg asks for the built-in course, in place of a teacher's file.
type CourseMsg struct{}

// Takes asks the page's mode.
func (m *Model) Takes(msg tea.KeyMsg) bool { return ui.Takes(m.activity(), msg) }

// Keys returns the keys of the page's mode, and those that turn pages.
func (m *Model) Keys() ui.KeyMap {
	a := m.activity()
	own := a.Keys().Then(m.save)
	_, steps := a.(sequence)
	_, isText := a.(reading)
	return slices.Concat(
		ui.KeyMap{
			ui.Pair("pgup", "pgdown", "lesson.clicker", m.click).ListedIf(m.file != nil),
			ui.Pair("left", "right", "ui.step", m.step).When(m.file != nil && steps).Quiet(),
			ui.On("enter", "lesson.next", func() tea.Cmd { return m.turn(1) }).When(!m.isLast()).Needs(isPassed(a), "lesson.not_done"),
			ui.Pair("[", "]", "lesson.page", m.turn).When(!own.Binds("[")),
			ui.Pair("left", "right", "lesson.page", m.turn).When(isText).Quiet(),
		},
		own,
		ui.KeyMap{ui.On("g", "lesson.contents", m.offerContents)},
	)
}

// ClickerKeys are for while the lesson is presented. Some clickers send arrows.
func (m *Model) ClickerKeys() ui.KeyMap {
	_, steps := m.activity().(sequence)
	return ui.KeyMap{ui.Pair("left", "right", "ui.step", m.click).When(steps)}
}

// click goes through the page's stops, and then to the next page, as a presenter's remote does.
func (m *Model) click(direction int) tea.Cmd {
	if s, ok := m.activity().(sequence); ok && s.Click(direction) {
		return m.save()
	}
	return m.turn(direction)
}

// step is click for every step, whatever the page's stops.
func (m *Model) step(direction int) tea.Cmd {
	s, _ := m.activity().(sequence)
	before := s.Step()
	if s.Seek(before + direction); s.Step() != before {
		return nil
	}
	return m.turn(direction)
}

func (m *Model) offerContents() tea.Cmd {
	menu := ui.Menu{Title: m.name()}
	chapter := ""
	for at, page := range m.pages() {
		if page.Chapter != chapter && page.Chapter != menu.Title {
			menu.Items = append(menu.Items, ui.Item{Label: m.Words.Symbols(page.Chapter)})
		}
		if at == m.at {
			menu.Selected = len(menu.Items)
		}
		chapter = page.Chapter
		label := m.mark(at) + " " + canvas.Pad(say.Int(at+1), 4) + m.titleOf(page)
		menu.Items = append(menu.Items, ui.Item{Label: label, Do: func() tea.Cmd { return m.turnTo(at) }})
	}
	if m.file != nil {
		menu.Items = append(menu.Items, ui.Item{}, ui.Item{Label: m.Words.Text("lesson.built_in"), Do: func() tea.Cmd { return ui.Send(CourseMsg{}) }})
	}
	return ui.Offer(menu)
}

// mark keeps the tick for getting something right. A page that asks nothing is only seen.
func (m *Model) mark(at int) string {
	switch {
	case !m.hasPassed(at):
		return " "
	case m.pages()[at].Asks():
		return "✓"
	}
	return "•"
}
