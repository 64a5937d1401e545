package ui

import (
	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine/source"
)

// aliases are keys that mean another: vi's arrows, a line feed, and what a
// Chinese input method sends for / < and >.
var aliases = map[string]string{
	"h": "left", "j": "down", "k": "up", "l": "right", " ": "space", "ctrl+j": "enter",
	"、": "/", "《": "<", "》": ">",
}

// Key handles a key or a paste.
func (d *Desk) Key(msg tea.KeyMsg) {
	switch {
	case msg.Alt && !editsWords(msg): // esc, and a key hard on its heels
		d.Key(tea.KeyMsg{Type: tea.KeyEsc})
		msg.Alt = false
		d.Key(msg)
	case len(msg.Runes) > 1 && !msg.Paste: // keys typed fast arrive as one message
		for _, r := range msg.Runes {
			d.Key(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}})
		}
	case d.Busy() && (msg.Type != tea.KeyEsc || !d.canCancel()):
		d.typed = append(d.typed, func() { d.Key(msg) })
	default:
		d.notice = nil
		if typist, ok := d.front().(Typist); ok && len(d.jobs) == 0 && typist.Type(msg) {
			return
		}
		if !msg.Paste {
			perform(d.actions(), KeyName(msg))
		}
	}
}

// editsWords reports whether a text field has a use for the key with alt held.
func editsWords(msg tea.KeyMsg) bool {
	return msg.Type == tea.KeyBackspace || msg.Type == tea.KeyDelete || msg.Type == tea.KeyLeft || msg.Type == tea.KeyRight
}

// KeyName returns the name by which actions know a key.
func KeyName(msg tea.KeyMsg) string {
	name := msg.String()
	if _, ok := aliases[name]; !ok && len(msg.Runes) == 1 && !msg.Paste {
		name = string(source.Fold(msg.Runes[0]))
	}
	if alias, ok := aliases[name]; ok {
		return alias
	}
	return name
}

// Mouse handles a click or the wheel, on the last frame drawn.
func (d *Desk) Mouse(msg tea.MouseMsg) {
	if msg.Action != tea.MouseActionPress {
		return
	}
	var dx, dy int
	switch msg.Button {
	case tea.MouseButtonLeft:
		d.notice = nil
		d.canvas.Click(msg.X, msg.Y)
		return
	case tea.MouseButtonWheelUp:
		dy = -1
	case tea.MouseButtonWheelDown:
		dy = 1
	case tea.MouseButtonWheelLeft:
		dx = -1
	case tea.MouseButtonWheelRight:
		dx = 1
	default:
		return
	}
	if msg.Shift {
		dx, dy = dy, dx
	}
	d.canvas.Wheel(msg.X, msg.Y, dx, dy)
}
