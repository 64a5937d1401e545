package ui

import (
	"io"

	"github.com/charmbracelet/bubbles/list"
	tea "github.com/charmbracelet/bubbletea"

	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// An Item is a row of a menu. With neither Do nor Query it is a heading.
type Item struct {
	Label  string
	Detail string
	Key    string         // picks the item at once, in a menu without a search field
	Do     func() tea.Cmd // its command runs once the menu has closed
	Group  []Item         // instead of Do: those that it stands for, in the open dialog
	Query  string         // instead of Do: goes into the search field
}

// Stay is the Do of an item that only closes its menu.
func Stay() tea.Cmd { return nil }

// FilterValue makes an Item a list.Item.
func (i Item) FilterValue() string { return i.Label + " " + i.Detail }

func (i Item) isHeading() bool { return i.Do == nil && i.Query == "" }

// An itemDelegate draws the rows of a menu's list.
type itemDelegate struct {
	frame  Frame
	column int // where details begin
	pick   func(Item) tea.Cmd

	undecided bool
}

func (itemDelegate) Height() int                         { return 1 }
func (itemDelegate) Spacing() int                        { return 0 }
func (itemDelegate) Update(tea.Msg, *list.Model) tea.Cmd { return nil }

func (d itemDelegate) Render(w io.Writer, m list.Model, index int, row list.Item) {
	item, _ := row.(Item)
	_, _ = io.WriteString(w, d.view(item, index == m.Index() && !d.undecided)) // the list writes to memory
}

func (d itemDelegate) view(item Item, selected bool) string {
	f, label := d.frame, d.frame.Words.Symbols(item.Label)
	if item.isHeading() {
		return f.Line(canvas.Styled(label, theme.Warn|theme.Bold))
	}
	line := Pointer(selected).Add(" ", theme.Text)
	if item.Key != "" {
		line = line.Add(item.Key+"  ", theme.Accent|theme.Bold)
	}
	line = line.Add(canvas.Pad(label, max(d.column, canvas.Width(label))), theme.Text).Add("  "+item.Detail, theme.Muted).Pad(f.Width)
	if selected {
		line = line.With(theme.Shade | theme.Bold)
	}
	return f.OnClick(f.Line(line), func() tea.Cmd { return d.pick(item) })
}
