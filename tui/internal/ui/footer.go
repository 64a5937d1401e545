package ui

import (
	"image"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/help"
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"boyi/tui/internal/say"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

const (
	footerGap = "   "
	mostKeys  = 7
	essential = 4 // this many of a screen's own keys outrank the pinned ones
)

func newHelp(t *theme.Theme, keys, words theme.Style) help.Model {
	return help.Model{Styles: help.Styles{
		ShortKey: t.Style(keys), ShortDesc: t.Style(words), FullKey: t.Style(keys), FullDesc: t.Style(words),
	}}
}

// footer shows the most important of the working keys, in their order.
func footer(f Frame, keys KeyMap) string {
	keys = slices.DeleteFunc(slices.Clone(keys), func(k Key) bool { return k.quiet }).working()
	helper := newHelp(f.Theme, theme.Accent|theme.Bold, theme.Muted)
	entries := make([]string, len(keys))
	room, places := f.Width-2+len(footerGap), mostKeys
	for _, i := range byImportance(keys) {
		entry := helper.ShortHelpView([]key.Binding{keys[i].short(f.Words)})
		if need := lipgloss.Width(entry) + len(footerGap); need <= room && places > 0 {
			entries[i] = f.OnPoint(entry, func(at image.Point) tea.Cmd { return keys[i].click(f.Words, at.X) })
			room, places = room-need, places-1
		}
	}
	return " " + strings.Join(slices.DeleteFunc(entries, func(entry string) bool { return entry == "" }), footerGap)
}

// byImportance puts first the last pinned key, which is the way to help or out.
// Of the other pinned keys esc leads, for a user who is looking for the way back.
func byImportance(keys KeyMap) []int {
	var own, pinned, escape []int
	for i, k := range slices.Backward(keys) {
		switch {
		case !k.pinned:
			own = slices.Insert(own, 0, i)
		case len(pinned) > 0 && k.Help().Key == "esc":
			escape = append(escape, i)
		default:
			pinned = append(pinned, i)
		}
	}
	p, o := min(1, len(pinned)), min(essential, len(own))
	return slices.Concat(pinned[:p], own[:o], escape, pinned[p:], own[o:])
}

// click acts on a click in a column of the key's entry. It never picks one of a row of keys for the user.
func (k Key) click(words *say.Printer, column int) tea.Cmd {
	shown := k.short(words).Help().Key
	back, _, _ := strings.Cut(shown, "/")
	switch {
	case !k.row, k.pair && column < canvas.Width(back):
		return k.do(0)
	case k.pair:
		return k.do(1)
	}
	return Refuse(words.Fill("ui.press_one", say.Args{"keys": shown}))
}
