package terminal

import (
	"slices"
	"strings"
	"time"
	"unicode/utf16"

	"boyi/engine/source"

	tea "github.com/charmbracelet/bubbletea"
)

// An Input turns the console's events into what a terminal would have sent.
//
// The console sends a character beyond U+FFFF, such as 𠮷 or an emoji, as two
// keys. It leaves ctrl+v and a right click to the program. And when it does paste,
// it only sends a rush of keys, so that a pasted tree's letters would act as commands.
type Input struct {
	Tick      func(time.Duration, func(time.Time) tea.Msg) tea.Cmd
	Clipboard func() (string, error)

	half rune         // the first of a UTF-16 pair, while the second is awaited
	rush []tea.KeyMsg // keys that may yet turn out to be a paste
	tag  int          // of the latest wait
}

// A pauseMsg comes a moment after a key.
type pauseMsg struct{ tag int }

const (
	rushGap       = 25 * time.Millisecond // quicker than fingers, and than a held key
	shortestPaste = 7                     // as in (a,(b))
)

// Update returns the messages that are now ready for the window, and a command for Bubble Tea.
func (in *Input) Update(msg tea.Msg) ([]tea.Msg, tea.Cmd) {
	switch msg := msg.(type) {
	case pauseMsg:
		if msg.tag != in.tag {
			return nil, nil
		}
		return in.release(), nil
	case tea.KeyMsg:
		return in.press(msg)
	case tea.MouseMsg:
		switch {
		case msg.Action != tea.MouseActionPress: // the console reports every move
			return nil, nil
		case msg.Button == tea.MouseButtonRight:
			return append(in.release(), PasteMsg{}), nil
		}
		return append(in.release(), msg), nil
	}
	return []tea.Msg{msg}, nil
}

func (in *Input) press(key tea.KeyMsg) ([]tea.Msg, tea.Cmd) {
	if key.Type == tea.KeyRunes {
		key.Alt = false // AltGr types brackets on many keyboards
		key.Runes = in.join(key.Runes)
	}
	switch {
	case key.Type == tea.KeyRunes && len(key.Runes) == 0:
		return nil, nil
	case key.Type == tea.KeyCtrlV:
		return append(in.release(), PasteMsg{}), nil
	case textOf(key) == "":
		return append(in.release(), key), nil
	case textOf(key) == " ":
		key.Type = tea.KeySpace
	}
	in.rush = append(in.rush, key)
	in.tag++
	pause := pauseMsg{in.tag}
	return nil, in.Tick(rushGap, func(time.Time) tea.Msg { return pause })
}

// join returns the characters that some UTF-16 units complete.
func (in *Input) join(units []rune) (whole []rune) {
	const firstHalves, secondHalves, afterHalves = 0xD800, 0xDC00, 0xE000
	for _, unit := range units {
		switch {
		case unit == 0: // ctrl, alt or caps lock by itself
		case firstHalves <= unit && unit < secondHalves:
			in.half = unit
		case secondHalves <= unit && unit < afterHalves:
			whole, in.half = append(whole, utf16.DecodeRune(in.half, unit)), 0
		default:
			whole, in.half = append(whole, unit), 0
		}
	}
	return whole
}

// release returns the rush of keys: as one paste, unless it is short or one key held down.
func (in *Input) release() (msgs []tea.Msg) {
	keys := in.rush
	in.rush = nil
	var text []byte
	for _, key := range keys {
		msgs, text = append(msgs, key), append(text, textOf(key)...)
	}
	varied := slices.ContainsFunc(keys, func(key tea.KeyMsg) bool { return textOf(key) != textOf(keys[0]) })
	if len(keys) >= shortestPaste && varied {
		return []tea.Msg{pasted(string(text))}
	}
	return msgs
}

// mostPasted is where the clipboard's library cuts a text off, in UTF-16 units.
const mostPasted = 1 << 20

// A PasteMsg says that the user has pasted. Later keys should wait for [Input.Paste].
type PasteMsg struct{}

// Paste reads the clipboard, and returns the message that a terminal would have sent, or nil.
func (in *Input) Paste() (tea.Msg, error) {
	text, _ := in.Clipboard() // it fails if there is no text, which is nothing to paste
	switch {
	case text == "":
		return nil, nil
	case len(utf16.Encode([]rune(text))) >= mostPasted:
		return nil, &source.Error{Code: "file.long_paste"}
	}
	return pasted(strings.ReplaceAll(text, "\r\n", "\r")), nil // a terminal ends each line so
}

func pasted(text string) tea.KeyMsg {
	return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(text), Paste: true}
}

// textOf returns what a key would be in pasted text, or "".
func textOf(key tea.KeyMsg) string {
	switch {
	case key.Paste:
		return ""
	case key.Type == tea.KeyRunes:
		return string(key.Runes)
	case key.Type == tea.KeySpace:
		return " "
	case key.Type == tea.KeyEnter, key.Type == tea.KeyCtrlJ, key.Type == tea.KeyTab:
		return string(rune(key.Type))
	}
	return ""
}
