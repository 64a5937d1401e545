package tree_test

import (
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/muesli/termenv"

	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/theme"
)

func TestTheTextPaneKeepsTextExactly(t *testing.T) {
	t.Parallel()
	for _, text := range []string{"(\"a\tb\",\t(c))", "a\n\tb\n\tc\n\n\n", "(a,\r\n (b))\r\n", "(e\u0301,(\"\u202e\"))  "} {
		u := start(t, editing)
		path := u.openFile("tree.txt", text)
		u.Press("e x backspace ctrl+s")
		u.Shows("Saved")
		u.fileHolds(path, text)
	}
}

func TestTheTextPaneRefusesWhatItCouldNotKeep(t *testing.T) {
	t.Parallel()
	for text, why := range map[string]string{
		"(a,(b))" + strings.Repeat("\n", 10_001):  "too much text",
		"(a" + strings.Repeat(",(b)", 4899) + ")": "too much text",
		"(a,\r\n(b),\n(c))":                       "could not be kept",
		"(a,(\"\x01\"))":                          "could not be kept",
		"(a,(\"⇥\"))":                             "could not be kept",
	} {
		u := start(t, editing)
		path := u.openFile("tree.txt", text)
		u.Press("e")
		u.Shows(why)
		u.Press("ctrl+s")
		u.fileHolds(path, text)
	}
}

func TestAPasteThatWouldOverfillThePaneChangesNothing(t *testing.T) {
	t.Parallel()
	u := start(t, editing)
	u.Press("e")
	u.Paste(strings.Repeat("\n", 10_000))
	u.Shows("too much text")
	u.Hides("unsaved")
}

func TestThePaneFollowsItsCaretAndTheMouse(t *testing.T) {
	t.Parallel()
	u := start(t, editing)
	text := "(a" + strings.Repeat(",\n(b)", 200) + ",\n(甲乙丙))"
	path := u.openFile("tree.txt", text)
	u.Press("e")
	u.Click("乙丙))")
	u.Press("x ctrl+s")
	u.fileHolds(path, strings.Replace(text, "丙", "x丙", 1))
}

func TestGoingBackAWordAtTheStartOfTheTextReturns(t *testing.T) {
	t.Parallel()
	u := start(t, editing)
	u.open(ui.File{Text: "  (a,(b))"})
	u.Press("e alt+b alt+b alt+left home space")
	u.Shows("   (a,(b))")
}

// BenchmarkTyping times a letter in the fullest text pane, until its 200x50 frame and with its draft written.
func BenchmarkTyping(b *testing.B) {
	for name, text := range map[string]string{
		"one line":   "(a" + strings.Repeat(",(b)", ui.MostText/4-2) + ")",
		"many lines": "(a" + strings.Repeat(",\n(bbbbbb)", 995) + ")",
		"Chinese":    "(a" + strings.Repeat(",(曹操孟德)", ui.MostText/15-2) + ")",
	} {
		b.Run(name, func(b *testing.B) {
			u := start(b, editing)
			u.Width, u.Height, u.Theme = 200, 50, theme.New(termenv.TrueColor, true)
			u.open(ui.File{Text: text})
			u.Press("e left left")
			u.Shows("Any notation")
			for i := 0; b.Loop(); i++ {
				u.Send([]tea.KeyMsg{ui.Press(string(rune('一' + i))), {Type: tea.KeyBackspace}}[i%2])
				u.View()
			}
		})
	}
}
