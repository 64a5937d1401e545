package ui

import (
	"slices"
	"strings"
	"unicode"

	"github.com/charmbracelet/bubbles/cursor"
	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/bubbles/textinput"
	tea "github.com/charmbracelet/bubbletea"

	"boyi/tui/internal/ui/theme"
)

// A Field is one line of text being typed.
type Field struct{ input textinput.Model }

// NewField returns a field that holds text, with the caret after it.
func NewField(text string) *Field {
	f := &Field{input: textinput.New()}
	f.input.Prompt = "› "
	f.input.Cursor.SetMode(cursor.CursorStatic) // blinking would draw a frame twice a second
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

// wholeFieldKeys act on a field rather than in it.
var wholeFieldKeys = []tea.KeyType{
	tea.KeyEnter, tea.KeyCtrlJ, tea.KeyEsc, tea.KeyTab, tea.KeyShiftTab,
	tea.KeyUp, tea.KeyDown, tea.KeyPgUp, tea.KeyPgDown, tea.KeyCtrlS,
}

// Takes reports whether a key is text or edits it. With alt none is anything
// else: taken for esc and a key, it would throw the text away. But alt+esc is esc twice.
func (*Field) Takes(msg tea.KeyMsg) bool {
	return msg.Alt && msg.Type != tea.KeyEsc || !slices.Contains(wholeFieldKeys, msg.Type)
}

// Update edits the text.
func (f *Field) Update(msg tea.Msg) (cmd tea.Cmd) {
	if press, ok := msg.(tea.KeyMsg); ok {
		msg = asText(press)
		atLast := f.input.Position() == len([]rune(f.input.Value()))-1
		if atLast && key.Matches(press, f.input.KeyMap.DeleteWordForward) { // there the component reads past its text
			msg = tea.KeyMsg{Type: tea.KeyDelete}
		}
	}
	f.input, cmd = f.input.Update(msg)
	return cmd
}

// asText readies a key for a text component, which would otherwise type the
// letter of an alt key that it does not know, and obey the word "end" typed fast.
func asText(msg tea.KeyMsg) tea.Msg {
	keys := textinput.DefaultKeyMap // a text area has the same keys for words
	if msg.Alt && !key.Matches(msg, keys.WordBackward, keys.WordForward, keys.DeleteWordBackward, keys.DeleteWordForward) {
		return nil
	}
	msg.Paste = msg.Paste || len(msg.Runes) > 1
	return msg
}

// View shows the field in one row, and a hint while it is empty.
func (f *Field) View(frame Frame, hint string) string {
	input := &f.input
	input.Placeholder = hint
	input.PromptStyle = frame.Theme.Style(theme.Accent | theme.Bold)
	input.TextStyle, input.PlaceholderStyle = frame.Theme.Style(theme.Bold), frame.Theme.Style(theme.Muted)
	input.Cursor.Style = frame.caretStyle()
	if width := max(frame.Width-4, 1); width != input.Width { // it scrolls only when its caret is set
		position := input.Position()
		input.Width = width
		input.CursorEnd()
		input.SetCursor(position)
	}
	return fit(withoutBidi(input.View()), frame.Width)
}

// withoutBidi drops the invisible characters that would reorder a row of the terminal.
func withoutBidi(view string) string {
	return strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII && unicode.Is(unicode.Bidi_Control, r) {
			return -1
		}
		return r
	}, view)
}
