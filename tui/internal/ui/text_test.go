package ui_test

import (
	"os"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
	"pgregory.net/rapid"

	"boyi/tui/internal/say"
	"boyi/tui/internal/testkit/uitest"
	"boyi/tui/internal/ui"
)

var editingKeys = strings.Fields(`left right up down home end pgup pgdown backspace delete space tab a 博 👍
	ctrl+a ctrl+b ctrl+d ctrl+e ctrl+f ctrl+h ctrl+k ctrl+n ctrl+p ctrl+t ctrl+u ctrl+w ctrl+left ctrl+right ctrl+home ctrl+end
	alt+b alt+f alt+d alt+u alt+c alt+left alt+right alt+backspace alt+delete`)

// A sheet is a model that is nothing but a text area.
type sheet struct{ *ui.TextArea }

func (sheet) Keys() ui.KeyMap       { return nil }
func (sheet) Takes(tea.KeyMsg) bool { return true }

func (s sheet) Update(msg tea.Msg) tea.Cmd {
	cmd, _ := s.TextArea.Update(msg)
	return cmd
}

func TestAnyEditingLeavesTheCaretInView(t *testing.T) {
	t.Parallel()
	pieces := rapid.SampledFrom([]string{"a", " ", "\n", "\t", "博", "e\u0301", "👨\u200d👩", strings.Repeat("x", 37), strings.Repeat("弈", 19), "\n\n\n\n\n"})
	rapid.Check(t, func(r *rapid.T) {
		text := strings.Join(rapid.SliceOfN(pieces, 0, 12).Draw(r, "text"), "")
		area, err := ui.NewTextArea(text)
		if err != nil {
			r.Fatal(err)
		}
		d := uitest.New(t, &say.Printer{}, sheet{area}, nil)
		d.Width, d.Height = 40, 12
		inPrompt := rapid.Bool().Draw(r, "in a prompt")
		if inPrompt {
			d.Do(ui.Ask(ui.Prompt{Text: text}))
		}
		for _, key := range rapid.SliceOfN(rapid.SampledFrom(editingKeys), 1, 15).Draw(r, "keys") {
			d.Press(key)
			screen := d.Text()
			if d.Caret() == nil {
				r.Fatalf("no caret after %s:\n%s", key, screen)
			}
			d.Send(tea.MouseMsg{X: rapid.IntRange(0, 60).Draw(r, "x"), Y: rapid.IntRange(0, 30).Draw(r, "y") - 20, Button: tea.MouseButtonLeft})
		}
	})
}

func TestAPathThatCannotBeAFileIsRefusedInThePrompt(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.Mkdir("notes", 0o755); err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{
		"notes": "✗ found a folder", "none/a.txt": "✗ none: no such file or folder", "notes/a.txt": "<notes/a.txt;>",
	} {
		n := newNotepad(t)
		n.Do(ui.PathPrompt{Title: "Save", Suggestion: ""}.Ask(n.Words, func(path string) tea.Cmd { return note(path)() }))
		n.Press(path + " enter")
		n.Shows(want, path)
	}
}
