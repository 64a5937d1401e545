package tui

import (
	"bytes"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/tui/internal/ui"
)

// A burst turns a rush of keys back into the paste that it was. The Windows
// console does not mark pastes, and a pasted tree's letters would act as commands.
type burst struct {
	keys []tea.KeyMsg
	tag  int // of the latest wait
}

// A pauseMsg comes a moment after a key.
type pauseMsg struct{ tag int }

const (
	burstGap      = 25 * time.Millisecond // quicker than fingers, and than a held key
	shortestPaste = 7                     // as in (a,(b))
)

// update returns the messages that are now known not to be part of a longer paste.
func (b *burst) update(msg tea.Msg, tick ui.TickFunc) ([]tea.Msg, tea.Cmd) {
	switch msg := msg.(type) {
	case pauseMsg:
		if msg.tag != b.tag {
			return nil, nil
		}
		return b.release(), nil
	case tea.KeyMsg:
		msg.Alt = msg.Alt && msg.Type != tea.KeyRunes // AltGr types brackets on many keyboards
		switch textOf(msg) {
		case "\x00": // ctrl, alt or caps lock by itself
			return nil, nil
		case "":
			return append(b.release(), msg), nil
		}
		b.keys = append(b.keys, msg)
		b.tag++
		pause := pauseMsg{b.tag}
		return nil, tick(burstGap, func(time.Time) tea.Msg { return pause })
	}
	return []tea.Msg{msg}, nil
}

func (b *burst) release() (msgs []tea.Msg) {
	var text []byte
	held := true
	for _, key := range b.keys {
		msgs, text = append(msgs, key), append(text, textOf(key)...)
		held = held && key.String() == b.keys[0].String()
	}
	b.keys = nil
	if len(msgs) >= shortestPaste && !held {
		return []tea.Msg{tea.KeyMsg{Type: tea.KeyRunes, Runes: bytes.Runes(text), Paste: true}}
	}
	return msgs
}

// textOf returns what a key would be in pasted text, or "".
func textOf(msg tea.KeyMsg) string {
	switch {
	case msg.Paste:
		return ""
	case msg.Type == tea.KeyRunes:
		return string(msg.Runes)
	case msg.Type == tea.KeySpace:
		return " "
	case msg.Type == tea.KeyEnter, msg.Type == tea.KeyCtrlJ, msg.Type == tea.KeyTab:
		return string(rune(msg.Type))
	}
	return ""
}
