package tui

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/tui/internal/tools/uitest"
	"boyi/tui/internal/ui"
)

func TestBurst(t *testing.T) {
	for keys, want := range map[string]string{
		"q":                         "q",
		"c enter":                   "c enter",
		"u u u u u u u u":           "u u u u u u u u",
		"( q , ( b ) ) enter":       "[(q,(b))\r]",
		"a enter tab b enter tab 博": "[a\r\tb\r\t博]",
		"a b c d wait e f g h":      "a b c d e f g h",
		"a b left c":                "a b left c",
		"( a , \x00 ( b ) ) esc q":  "[(a,(b))] esc q",
	} {
		var b burst
		var got []string
		var pause tea.Msg
		tick := func(_ time.Duration, ring func(time.Time) tea.Msg) tea.Cmd {
			return ui.Send(ring(time.Time{}))
		}
		for key := range strings.FieldsSeq(keys + " wait") {
			var msg tea.Msg = uitest.Key(key)
			if key == "wait" {
				msg = pause
			}
			msgs, wait := b.update(msg, tick)
			if wait != nil {
				pause = wait()
			}
			for _, msg := range msgs {
				got = append(got, fmt.Sprint(msg))
			}
		}
		if !slices.Equal(got, strings.Split(want, " ")) {
			t.Errorf("%q became %q, want %q", keys, got, want)
		}
	}
}
