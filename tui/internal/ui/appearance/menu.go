package appearance

import (
	"cmp"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/tui/internal/say"
	"boyi/tui/internal/ui"
)

// A setting is a field of Settings, and the values that it may have. The first is the usual one.
type setting struct {
	title   string
	in      func(*Settings) *string
	options []option
}

// An option is a value, with the messages that name it and say when to pick it.
type option struct{ value, name, about string }

var language = setting{"appearance.language", func(s *Settings) *string { return &s.Language }, []option{
	{string(say.English), "appearance.english", ""},
	{string(say.Chinese), "appearance.chinese", ""},
}}

var settings = []setting{
	language,
	{"appearance.theme", func(s *Settings) *string { return &s.Theme }, []option{
		{Dark, "appearance.dark", "appearance.dark_about"},
		{Light, "appearance.light", "appearance.light_about"},
	}},
	{"appearance.lines", func(s *Settings) *string { return &s.Lines }, []option{
		{Unicode, "appearance.unicode", ""},
		{ASCII, "appearance.ascii", "appearance.ascii_about"},
	}},
}

// index returns the place of a value among the options, or -1.
func (s setting) index(value string) int {
	return slices.IndexFunc(s.options, func(o option) bool { return o.value == value })
}

// Offer opens the menu.
func (a *Appearance) Offer() tea.Cmd { return a.offer(0) }

// offer opens the menu at a row. A choice shows at once, and the menu comes back where it was.
func (a *Appearance) offer(selected int) tea.Cmd {
	var items []ui.Item
	for _, s := range settings {
		items = append(items, ui.Item{Label: a.words.Text(s.title)})
		found := cmp.Or(*s.in(&a.found), s.options[0].value)
		automatic := option{"", "appearance.automatic", s.options[s.index(found)].name}
		for _, o := range append([]option{automatic}, s.options...) {
			items = append(items, a.item(s, o, len(items)))
		}
	}
	return ui.Offer(ui.Menu{Title: a.words.Text("appearance.title"), Items: items, Selected: selected})
}

func (a *Appearance) item(s setting, o option, row int) ui.Item {
	mark := "○ "
	if *s.in(&a.chosen) == o.value {
		mark = "● "
	}
	return ui.Item{Label: mark + a.words.Text(o.name), Detail: a.words.Text(o.about), Do: func() tea.Cmd {
		remember := a.choose(s, o.value)
		return ui.InOrder(a.offer(row), remember)
	}}
}
