package tui

import (
	"bytes"
	"os"
	"regexp"
	"slices"
	"time"
	"unicode/utf8"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/tui/internal/ui"
)

// A keyboard is the terminal's input, never cut in the middle of a key. Bubble
// Tea reads 256 bytes at a time, and would take the halves of a mouse report
// for typed letters when a spun wheel sends more than that.
type keyboard struct{ *os.File }

const longestKey = 32 // in bytes

var unfinishedSequence = regexp.MustCompile(`\x1b(\[[0-?]*|O)?$`)

func (k keyboard) Read(p []byte) (int, error) {
	if len(p) <= longestKey {
		return k.File.Read(p)
	}
	room := len(p) - longestKey
	n, err := k.File.Read(p[:room])
	for err == nil && room <= n && n < len(p) && endsMidKey(p[:n]) {
		var more int
		more, err = k.File.Read(p[n : n+1])
		n += more
	}
	return n, err
}

func endsMidKey(input []byte) bool {
	start := len(input) - 1
	for start > 0 && !utf8.RuneStart(input[start]) {
		start--
	}
	return !utf8.FullRune(input[start:]) || unfinishedSequence.Match(input)
}

// A burst turns a rush of keys back into the paste that it was. The Windows
// console does not mark pastes, and a pasted tree's letters would act as commands.
type burst struct {
	keys  []tea.KeyMsg
	timer ui.Timer
}

const (
	burstGap      = 25 * time.Millisecond // quicker than fingers, and than a held key
	shortestPaste = 7                     // as in (a,(b))
)

// add passes a key on to press, once it is known not to be part of a paste.
func (b *burst) add(d *ui.Desk, msg tea.KeyMsg, press func(tea.KeyMsg)) {
	msg.Alt = msg.Alt && msg.Type != tea.KeyRunes // AltGr types brackets on many keyboards
	switch textOf(msg) {
	case "\x00": // ctrl, alt or caps lock by itself
	case "":
		b.timer.Hurry()
		press(msg)
	default:
		b.keys = append(b.keys, msg)
		b.timer.Start(d, burstGap, func() { b.release(press) })
	}
}

func (b *burst) release(press func(tea.KeyMsg)) {
	keys := b.keys
	b.keys = nil
	var text []byte
	for _, key := range keys {
		text = append(text, textOf(key)...)
	}
	held := !slices.ContainsFunc(keys, func(key tea.KeyMsg) bool { return key.String() != keys[0].String() })
	if len(keys) >= shortestPaste && !held {
		keys = []tea.KeyMsg{{Type: tea.KeyRunes, Runes: bytes.Runes(text), Paste: true}}
	}
	for _, key := range keys {
		press(key)
	}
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
