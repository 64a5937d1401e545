package tui

import (
	"slices"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/tui/internal/tools/uitest"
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
		d := uitest.New(t)
		var b burst
		var got []string
		for key := range strings.FieldsSeq(keys) {
			if key == "wait" {
				d.Wait()
			} else {
				b.add(d.Desk, uitest.Key(key), func(msg tea.KeyMsg) { got = append(got, msg.String()) })
			}
		}
		if d.Wait(); !slices.Equal(got, strings.Split(want, " ")) {
			t.Errorf("%q became %q, want %q", keys, got, want)
		}
	}
}
