package ui

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// A Section is a titled key map in the help.
type Section struct {
	Title string
	Keys  KeyMap
}

// Help opens a dialog that lists every key, with those that do not work just now last and dimmed.
// The footer offers some keys of its own.
func Help(title string, footer KeyMap, sections ...Section) tea.Cmd {
	return Page(Pager{
		Title: title, Width: 80, Toggle: "?", Keys: footer,
		Text: func(f Frame) string {
			var texts []string
			for _, section := range sections {
				texts = append(texts, section.view(f))
			}
			return strings.Join(texts, "\n\n")
		},
	})
}

func (s Section) view(f Frame) string {
	listed := map[string]bool{} // each key has one meaning at a time, which is its first
	isNew := func(name string) bool { return !listed[name] }
	bindings := func(enabled bool) (column []key.Binding) {
		for _, k := range s.Keys {
			if k.Enabled() != enabled || !slices.ContainsFunc(k.Keys(), isNew) {
				continue
			}
			for _, name := range k.Keys() {
				listed[name] = true
			}
			column = append(column, wrapped(f, k.full(f.Words)))
		}
		return column
	}
	working, idle := bindings(true), bindings(false)
	return Stack(
		f.Line(canvas.Styled(s.Title, theme.Warn|theme.Bold)),
		newHelp(f.Theme, theme.Accent|theme.Bold, theme.Text).FullHelpView([][]key.Binding{working}),
		newHelp(f.Theme, theme.Muted, theme.Muted).FullHelpView([][]key.Binding{idle}),
	)
}

// wrapped returns a binding whose help fits the frame, with as many rows of keys as of words.
func wrapped(f Frame, binding key.Binding) key.Binding {
	const keyColumn = 11
	rows := canvas.Wrap(f.Width-keyColumn-1, canvas.Plain(binding.Help().Desc))
	keys := canvas.Pad(binding.Help().Key, keyColumn) + strings.Repeat("\n", len(rows)-1)
	return key.NewBinding(key.WithKeys(binding.Keys()...), key.WithHelp(keys, f.Lines(rows...)))
}
