package ui

import (
	"cmp"

	"github.com/charmbracelet/bubbles/list"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"boyi/tui/internal/say"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// A Menu is a dialog that offers a choice.
type Menu struct {
	Title string
	Text  string // above the items
	Items []Item

	Selected int            // at first, or NoChoice
	Overflow canvas.Line    // in the bottom border, while some items are out of view
	Back     func() tea.Cmd // if set, follows an esc

	// Search, if set, supplies the items for what is typed in a field above
	// them. It runs as [Work], since a folder may be slow to list.
	Search func(query string) []Item
	Hint   string // in that field while it is empty
}

// NoChoice is the Selected of a question, which enter must not answer by itself.
const NoChoice = -1

// Offer opens a menu.
func Offer(menu Menu) tea.Cmd {
	m := &menuModel{Menu: menu, list: NewList(itemDelegate{})}
	m.show(menu.Items, max(menu.Selected, 0))
	m.steadyRows = max(len(menu.Items), 14)
	m.undecided = menu.Selected == NoChoice
	if menu.Search != nil {
		m.field = NewField("")
	}
	return Open(m)
}

type menuModel struct {
	Menu
	list  list.Model
	field *Field // nil without Search

	steadyRows int  // of the list under a field
	undecided  bool // no item is selected yet
}

// A foundMsg is the result of a menu's search.
type foundMsg []Item

// show lists items, and selects the first from some place on that is not a heading.
func (m *menuModel) show(items []Item, from int) {
	m.Items = items
	rows := make([]list.Item, len(items))
	for i, item := range items {
		rows[i] = item
	}
	m.list.SetItems(rows)
	m.selectFrom(from, 1)
}

// selectFrom selects the nearest item in a direction that is not a heading, going round the ends.
func (m *menuModel) selectFrom(index, direction int) {
	m.undecided = false
	for range m.Items {
		index = (index + len(m.Items)) % len(m.Items)
		m.list.Select(index)
		if !m.Items[index].isHeading() {
			return
		}
		index += direction
	}
}

func (m *menuModel) move(direction int) {
	if m.undecided && direction > 0 {
		direction = 0
	}
	m.selectFrom(m.list.Index()+direction, cmp.Or(direction, 1))
}

// jump goes to the first item, or round the start to the last.
func (m *menuModel) jump(direction int) { m.selectFrom(min(-direction, 0), -direction) }

func (m *menuModel) turnPage(direction int) {
	index := m.list.Index() + direction*m.list.Paginator.PerPage
	m.selectFrom(max(min(index, len(m.Items)-1), 0), 1)
}

func (m *menuModel) Takes(msg tea.KeyMsg) bool { return m.field != nil && m.field.Takes(msg) }

func (m *menuModel) Update(msg tea.Msg) tea.Cmd {
	if items, ok := msg.(foundMsg); ok {
		m.show(items, 0)
	}
	if m.field == nil {
		return nil
	}
	before := m.field.Text()
	cmd := m.field.Update(msg)
	if m.field.Text() == before {
		return cmd
	}
	return InOrder(cmd, m.search())
}

func (m *menuModel) search() tea.Cmd {
	query := m.field.Text()
	return Work(m.Title, func(*Progress) tea.Msg { return foundMsg(m.Search(query)) })
}

func (m *menuModel) pick(item Item) tea.Cmd {
	if item.Do == nil {
		m.field.SetText(item.Query)
		return m.search()
	}
	return InOrder(Close(), item.Do())
}

func (m *menuModel) Keys() KeyMap {
	selected, _ := m.list.SelectedItem().(Item)
	keys := KeyMap{
		Pair("up", "down", "ui.choose", JustBy(m.move)).When(!selected.isHeading()),
		Pair("pgup", "pgdown", "ui.scroll", JustBy(m.turnPage)).Quiet(),
		Pair("home", "end", "ui.ends", JustBy(m.jump)).Quiet(),
		On("enter", "ui.confirm", func() tea.Cmd { return m.pick(selected) }).When(!selected.isHeading() && !m.undecided),
		back(m.Back).Quiet(),
	}
	for _, item := range m.Items {
		if item.Key != "" {
			keys = append(keys, On(item.Key, "ui.confirm", func() tea.Cmd { return m.pick(item) }).Quiet())
		}
	}
	return keys
}

func (m *menuModel) View(f Frame) string {
	f = f.Sized(min(dialogWidth+8, f.Width), f.Height)
	inside := f.Inside()
	var above string
	rows := min(len(m.Items), inside.Height)
	switch {
	case m.field != nil: // a steady size while the list changes
		above, rows = m.field.View(inside, m.Hint), min(inside.Height-1, m.steadyRows)
	case m.Text != "":
		above = inside.Sized(inside.Width, inside.Height-min(rows, 3)-1).Paragraphs(canvas.Plain(m.Text)) + "\n"
		rows = min(rows, inside.Height-lipgloss.Height(above))
	}
	items := m.viewItems(inside.Sized(inside.Width, rows))
	panel := Panel{Title: m.Title, Style: theme.Accent}
	if pages := m.list.Paginator; pages.TotalPages > 1 {
		panel.Foot = m.Overflow
		panel.Aside = canvas.Styled(say.Int(pages.Page+1)+"/"+say.Int(pages.TotalPages), theme.Muted)
	}
	return panel.Around(f, Stack(above, items))
}

func (m *menuModel) viewItems(f Frame) string {
	if len(m.Items) == 0 { // the list would say so in English
		return f.Fit("")
	}
	delegate := itemDelegate{frame: f, pick: m.pick, undecided: m.undecided}
	for _, item := range m.Items {
		if item.Detail != "" {
			delegate.column = min(max(delegate.column, canvas.Width(item.Label)), f.Width/2)
		}
	}
	m.list.SetDelegate(delegate)
	m.list.SetSize(f.Width, f.Height)
	return f.OnWheel(f.Fit(m.list.View()), func(_, dy int) {
		if dy != 0 {
			m.move(dy)
		}
	})
}
