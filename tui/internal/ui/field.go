package ui

import (
	"strings"

	"github.com/charmbracelet/bubbles/cursor"
	"github.com/charmbracelet/bubbles/textinput"
	tea "github.com/charmbracelet/bubbletea"

	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// A Field is one line of text being typed.
type Field struct {
	Placeholder string
	input       textinput.Model
}

// NewField returns a field that holds text, with the caret after it.
func NewField(text string) *Field {
	f := &Field{input: textinput.New()}
	f.input.Cursor.SetMode(cursor.CursorStatic) // blinking would keep the program awake
	f.input.CharLimit = 4096
	f.input.Focus()
	f.SetText(text)
	return f
}

// Text returns what has been typed, without spaces around it.
func (f *Field) Text() string { return strings.TrimSpace(f.input.Value()) }

// SetText replaces what has been typed.
func (f *Field) SetText(text string) {
	f.input.SetValue(text)
	f.input.CursorEnd()
}

// Type takes text and editing keys, and leaves the keys that act on a whole field.
func (f *Field) Type(msg tea.KeyMsg) bool {
	switch msg.Type {
	case tea.KeyEnter, tea.KeyCtrlJ, tea.KeyEsc, tea.KeyTab, tea.KeyShiftTab,
		tea.KeyUp, tea.KeyDown, tea.KeyPgUp, tea.KeyPgDown, tea.KeyCtrlS:
		return false
	}
	f.input, _ = f.input.Update(msg)
	return true
}

// Draw shows the field in the first row of area, scrolled to the caret.
func (f *Field) Draw(area canvas.Area) {
	x := area.Put(0, 0, "› ", theme.Accent|theme.Bold)
	_, box := area.Row(0).SplitColumns(x)
	text := f.input.Value()
	caret := canvas.Width(string([]rune(text)[:f.input.Position()]))
	scroll := max(caret-box.Width()+1, 0)
	if text == "" {
		box.Left(0, canvas.Styled(" "+f.Placeholder, theme.Muted))
	}
	box.Put(-scroll, 0, text, theme.Bold)
	box.Emphasize(theme.Shade)
	box.SetCaret(caret-scroll, 0)
}
