package ui

import (
	"slices"

	"boyi/tui/internal/say"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

const (
	separator = " · "
	essential = 3 // this many of a screen's own keys outrank the pinned ones
)

// drawFooter shows as many working keys as fit, in their order. Each can be clicked.
func drawFooter(area canvas.Area, words *say.Printer, actions []Action) {
	actions = slices.DeleteFunc(actions, func(a Action) bool { return a.disabled || a.quiet })
	entries := make([]canvas.Line, len(actions))
	room := area.Width() + canvas.Width(separator)
	for _, i := range byImportance(actions) {
		entry := canvas.Styled(words.Symbols(actions[i].shown), theme.Accent|theme.Bold).
			Add(" "+words.Text(actions[i].message), theme.Muted)
		if need := entry.Width() + canvas.Width(separator); need <= room {
			entries[i], room = entry, room-need
		}
	}
	x := 0
	for i, entry := range entries {
		if entry == nil {
			continue
		}
		if x > 0 {
			x = area.Put(x, 0, separator, theme.Faint)
		}
		action := actions[i]
		area.Sub(x, 0, entry.Width(), 1).OnClick(func() { action.do(len(action.keys) - 1) })
		x = area.PutLine(x, 0, entry)
	}
}

// byImportance puts first the last pinned action, which is the way to help or out.
func byImportance(actions []Action) []int {
	var own, pinned []int
	for i, a := range actions {
		if a.pinned {
			pinned = slices.Insert(pinned, 0, i)
		} else {
			own = append(own, i)
		}
	}
	p, o := min(1, len(pinned)), min(essential, len(own))
	return slices.Concat(pinned[:p], own[:o], pinned[p:], own[o:])
}
