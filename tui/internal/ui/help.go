package ui

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"boyi/tui/internal/say"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// Help opens a dialog that lists the keys that work just now: the screen's own in full, and then the general ones in a word each.
// The footer offers some keys of its own.
func Help(words *say.Printer, keys, footer KeyMap) tea.Cmd {
	listed := slices.DeleteFunc(keys.working(), func(k Key) bool { return k.unlisted })
	return Page(Pager{Title: words.Text("ui.keys"), Width: 80, Toggle: "?", Keys: footer, Text: func(f Frame) string {
		var own, general []key.Binding
		for _, k := range listed {
			if k.general {
				general = append(general, k.short(words))
			} else {
				own = append(own, wrapped(f, k.full(words)))
			}
		}
		helper := newHelp(f.Theme, theme.Accent|theme.Bold, theme.Text)
		sections := []string{helper.FullHelpView([][]key.Binding{own}), inColumns(f, general), f.Paragraphs(canvas.Styled(words.Text("ui.mouse_too"), theme.Muted))}
		return strings.Join(slices.DeleteFunc(sections, func(s string) bool { return s == "" }), "\n\n")
	}})
}

// inColumns sets keys side by side.
func inColumns(f Frame, keys []key.Binding) string {
	const columnWidth = 19
	var rows []canvas.Line
	for some := range slices.Chunk(keys, max(f.Width/columnWidth, 1)) {
		var row canvas.Line
		for i, k := range some {
			row = row.Pad(i*columnWidth).Add(k.Help().Key, theme.Accent|theme.Bold).Add(" "+k.Help().Desc+" ", theme.Text)
		}
		rows = append(rows, row)
	}
	return f.Lines(rows...)
}

// wrapped returns a binding whose help fits the frame, with as many rows of keys as of words.
func wrapped(f Frame, binding key.Binding) key.Binding {
	const keyColumn = 11
	rows := canvas.Wrap(f.Width-keyColumn-1, canvas.Plain(binding.Help().Desc))
	keys := canvas.Pad(binding.Help().Key, keyColumn) + strings.Repeat("\n", len(rows)-1)
	return key.NewBinding(key.WithKeys(binding.Keys()...), key.WithHelp(keys, f.Lines(rows...)))
}
