package terminal

import (
	"cmp"
	"fmt"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/tui/internal/testkit/uitest"
)

var mouse = map[string]tea.MouseMsg{
	"click":       {Button: tea.MouseButtonLeft},
	"right-click": {Button: tea.MouseButtonRight},
	"right-up":    {Button: tea.MouseButtonRight, Action: tea.MouseActionRelease},
	"move":        {Action: tea.MouseActionMotion},
}

// events returns what the console sends for a word: a mouse event, a named key, or a key for each UTF-16 unit.
func events(word string) (msgs []tea.Msg) {
	if event, ok := mouse[word]; ok {
		return []tea.Msg{event}
	}
	key := uitest.Key(word)
	if key.Type != tea.KeyRunes {
		return []tea.Msg{key}
	}
	for _, unit := range utf16.Encode(key.Runes) {
		msgs = append(msgs, tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{rune(unit)}})
	}
	return msgs
}

// translate returns what reaches the window, with a paste in brackets. The word "wait" is a pause.
func translate(words, clipboard string) string {
	in := Input{
		Tick: func(_ time.Duration, ring func(time.Time) tea.Msg) tea.Cmd {
			return func() tea.Msg { return ring(time.Time{}) }
		},
		Clipboard: func() (string, error) { return clipboard, nil },
	}
	var got []string
	pause := tea.Msg(pauseMsg{})
	for word := range strings.FieldsSeq(words + " wait") {
		sent := events(word)
		if word == "wait" {
			sent = []tea.Msg{pause}
		}
		for _, event := range sent {
			msgs, wait := in.Update(event)
			if wait != nil {
				pause = wait()
			}
			for _, msg := range msgs {
				if _, ok := msg.(PasteMsg); ok {
					text, err := in.Paste()
					msg = cmp.Or[tea.Msg](err, text)
				}
				got = append(got, fmt.Sprint(msg))
			}
		}
	}
	return strings.Join(got, " ")
}

func TestInput(t *testing.T) {
	t.Parallel()
	for words, want := range map[string]string{
		"q":                         "q",
		"c enter":                   "c enter",
		"uuuuuuuu":                  "u u u u u u u u",
		"(q,(b)) enter":             "[(q,(b))\r]",
		"a enter tab b enter tab 博": "[a\r\tb\r\t博]",
		"abcd wait efgh":            "a b c d e f g h",
		"ab left c click":           "a b left c left press",
		"(a,\x00(b)) esc q":         "[(a,(b))] esc q",

		"𠮷田😀":     "𠮷 田 😀",
		"(𠮷,(😀))": "[(𠮷,(😀))]",

		"a ctrl+v b":                  "a [𠮷\r田] b",
		"a move right-click right-up": "a [𠮷\r田]",
	} {
		if got := translate(words, "𠮷\r\n田"); got != want {
			t.Errorf("%q became %q, want %q", words, got, want)
		}
	}
}

func TestAPasteIsWholeOrRefused(t *testing.T) {
	t.Parallel()
	if got := translate("ctrl+v", strings.Repeat("😀", mostPasted/2)); got != "file.long_paste" {
		t.Errorf("got %d bytes of a text that was cut off", len(got))
	}
	if got := translate("ctrl+v", ""); got != "<nil>" {
		t.Errorf("an empty clipboard gave %q", got)
	}
}

func TestOneWideMarkCallsForASCII(t *testing.T) {
	t.Parallel()
	for wide, want := range map[string]bool{"博": false, "博─▶●“α": true, "博“": true} {
		got := anyWide(func(mark rune) int { return 1 + strings.Count(wide, string(mark)) })
		if got != want {
			t.Errorf("a font in which %s are wide: got %t", wide, got)
		}
	}
}
