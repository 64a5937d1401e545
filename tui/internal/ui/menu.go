package ui

import (
	tea "github.com/charmbracelet/bubbletea"

	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// An Item is a row of a menu. With neither Do nor Query it is a heading.
type Item struct {
	Label  string
	Detail string
	Key    string // picks the item at once, in a menu without a search field
	Do     func() // runs once the menu has closed
	Query  string // instead of Do: goes into the search field
}

func (i Item) isHeading() bool { return i.Do == nil && i.Query == "" }

// A Menu is a dialog that offers a choice.
type Menu struct {
	Title string
	Text  string // above the items
	Items []Item

	Selected int         // at first
	Overflow canvas.Line // in the bottom border, while some items are out of view
	Back     func()      // if set, runs once esc has closed the menu

	// Search, if set, supplies the items for what is typed in a field above them.
	Search      func(query string) []Item
	Placeholder string
}

// Offer opens a menu.
func (d *Desk) Offer(m Menu) {
	dialog := &menuDialog{Menu: m, desk: d}
	if m.Search != nil {
		dialog.field = NewField("")
		dialog.field.Placeholder = m.Placeholder
	}
	if dialog.refresh(); m.Selected > 0 {
		dialog.selected = m.Selected
	}
	d.Open(dialog)
}

type menuDialog struct {
	Menu
	desk     *Desk
	field    *Field // nil without Search
	selected int
}

func (m *menuDialog) refresh() {
	if m.field != nil {
		m.Items = m.Search(m.field.Text())
	}
	m.selected = -1
	m.move(1)
}

// move selects the next item that is not a heading, going round the ends.
func (m *menuDialog) move(direction int) {
	for range m.Items {
		m.selected = (m.selected + direction + len(m.Items)) % len(m.Items)
		if !m.Items[m.selected].isHeading() {
			return
		}
	}
	m.selected = -1
}

func (m *menuDialog) pick(item Item) {
	if item.Do == nil {
		m.field.SetText(item.Query)
		m.refresh()
		return
	}
	m.desk.Close(m)
	item.Do()
}

func (m *menuDialog) Type(msg tea.KeyMsg) bool {
	if m.field == nil || !m.field.Type(msg) {
		return false
	}
	m.refresh()
	return true
}

func (m *menuDialog) Actions() []Action {
	actions := []Action{
		Pair("up", "down", "ui.choose", m.move).When(m.selected >= 0),
		On("enter", "ui.confirm", func() { m.pick(m.Items[m.selected]) }).When(m.selected >= 0),
	}
	for _, item := range m.Items {
		if item.Key != "" {
			actions = append(actions, On(item.Key, "ui.confirm", func() { m.pick(item) }).Quiet())
		}
	}
	return actions
}

func (m *menuDialog) Draw(area canvas.Area) {
	width := min(dialogWidth+8, area.Width())
	var intro []canvas.Line
	if m.Text != "" {
		intro = append(canvas.Wrap(width-4, canvas.Plain(m.Text)), nil)
	}
	above, height := len(intro), len(intro)+len(m.Items)+2
	if m.field != nil { // a steady size while the list changes
		above, height = above+1, max(min(area.Height()-2, 34), MinHeight)
	}
	box := area.Centered(width, height)
	panel := Panel{Title: m.Title, Style: theme.Accent}
	if box.Height() < height {
		panel.Foot = m.Overflow
	}
	inside := panel.Draw(box)
	top, list := inside.SplitRows(min(above, inside.Height()-min(len(m.Items), 3)))
	top.Paragraphs(intro...)
	if m.field != nil {
		m.field.Draw(top.Row(top.Height() - 1))
	}
	m.drawItems(box, list)
}

func (m *menuDialog) drawItems(box, list canvas.Area) {
	first := FirstShown(m.selected, len(m.Items), list.Height())
	shown := m.Items[first:min(first+list.Height(), len(m.Items))]
	column := 0
	for _, item := range m.Items {
		if item.Detail != "" {
			column = min(max(column, canvas.Width(item.Label)), list.Width()/2)
		}
	}
	for y, item := range shown {
		row := list.Row(y)
		item.Label = m.desk.Words.Symbols(item.Label)
		if item.isHeading() {
			row.Left(0, canvas.Styled(item.Label, theme.Warn|theme.Bold))
			continue
		}
		line := canvas.Plain("  ")
		if item.Key != "" {
			line = line.Add(item.Key+"  ", theme.Accent|theme.Bold)
		}
		padded := canvas.Pad(item.Label, max(column, canvas.Width(item.Label)))
		row.Left(0, line.Add(padded, theme.Text).Add("  "+item.Detail, theme.Muted))
		if first+y == m.selected {
			row.Put(0, 0, "▶", theme.Accent)
			row.Emphasize(theme.Shade | theme.Bold)
		}
		row.OnClick(func() { m.pick(item) })
	}
	list.OnWheel(func(_, dy int) { m.move(dy) })
	Scrollbar(box, first, len(shown), len(m.Items))
}
