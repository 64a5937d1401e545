package ui

import (
	"image"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/bubbles/cursor"
	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/bubbles/textarea"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"boyi/tui/internal/say"
	"boyi/tui/internal/ui/theme"
)

// The component wraps and styles all of its text after every key. Within these
// limits, in bytes and in lines, that is too quick to notice.
const (
	MostText  = 10_000
	mostLines = 1000
)

// Why a text cannot be held.
var (
	ErrLongText = say.Fail("ui.long_text", nil)
	errOddText  = say.Fail("ui.odd_text", nil)
)

// tabSign stands for a tab, which the component would turn into spaces.
const tabSign = "⇥"

// A TextArea is some lines being typed. It keeps text exactly, or refuses it.
type TextArea struct {
	area    textarea.Model
	newline string // as the text had it

	view     string // kept until the text, the caret or the frame changes
	viewedIn Frame
}

// NewTextArea returns an area that holds text, with the caret at the end of its last words.
func NewTextArea(text string) (*TextArea, error) {
	t := &TextArea{area: textarea.New(), newline: "\n"}
	if strings.Contains(text, "\r\n") {
		t.newline = "\r\n"
	}
	t.area.Prompt, t.area.ShowLineNumbers, t.area.MaxHeight = "", false, 0
	t.area.Cursor.SetMode(cursor.CursorStatic)
	t.area.KeyMap.Paste.SetEnabled(false) // it would put text in unchecked; the terminal's paste still works
	t.area.KeyMap.InsertNewline.SetEnabled(false)
	t.area.Focus()
	if err := t.insert(text); err != nil {
		return nil, err
	}
	if t.Text() != text { // it mixes kinds of line ending
		return nil, errOddText
	}
	if strings.HasSuffix(text, "\n") {
		t.area, _ = t.area.Update(tea.KeyMsg{Type: tea.KeyLeft})
	}
	return t, nil
}

// Text returns all of it.
func (t *TextArea) Text() string {
	return strings.NewReplacer(tabSign, "\t", "\n", t.newline).Replace(t.area.Value())
}

var toArea = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\t", tabSign)

func (t *TextArea) insert(text string) error {
	shown := toArea.Replace(text)
	dropped := func(r rune) bool { return r == utf8.RuneError || r != '\n' && unicode.IsControl(r) }
	switch {
	case len(t.area.Value())+len(shown) > MostText, t.area.LineCount()+strings.Count(shown, "\n") > mostLines:
		return ErrLongText
	case strings.Contains(text, tabSign), strings.ContainsFunc(shown, dropped):
		return errOddText
	}
	t.area.InsertString(shown)
	return nil
}

// Update edits the text, or says why it will not.
func (t *TextArea) Update(msg tea.Msg) (cmd tea.Cmd, err error) {
	press, ok := msg.(tea.KeyMsg)
	if !ok {
		return nil, nil
	}
	t.view = ""
	switch {
	case key.Matches(press, t.area.KeyMap.WordBackward) && strings.TrimSpace(t.beforeCaret()) == "": // it would look for a word for ever
		return nil, nil
	case press.Alt:
		msg = asText(press)
	case press.Type == tea.KeyRunes, press.Type == tea.KeySpace:
		return nil, t.insert(string(press.Runes))
	case press.Type == tea.KeyEnter, press.Type == tea.KeyCtrlJ:
		return nil, t.insert("\n")
	case press.Type == tea.KeyTab:
		return nil, t.insert("\t")
	}
	t.area, cmd = t.area.Update(msg)
	return cmd, nil
}

// line returns the caret's line.
func (t *TextArea) line() []rune { return []rune(strings.Split(t.area.Value(), "\n")[t.area.Line()]) }

func (t *TextArea) beforeCaret() string {
	lines, at := strings.Split(t.area.Value(), "\n"), t.area.LineInfo()
	return strings.Join(lines[:t.area.Line()], "") + string(t.line()[:at.StartColumn+at.ColumnOffset])
}

// View fills the frame. A click moves the caret.
func (t *TextArea) View(f Frame) string {
	if in := (Frame{Width: f.Width, Height: f.Height, Theme: f.Theme}); t.view == "" || in != t.viewedIn {
		t.view, t.viewedIn = f.Fit(withoutBidi(t.render(f))), in
	}
	above, _, _ := strings.Cut(t.view, caretMark)
	return f.OnPoint(t.view, func(at image.Point) tea.Cmd {
		t.moveCaret(at.Y-strings.Count(above, "\n"), at.X)
		return nil
	})
}

func (t *TextArea) render(f Frame) string {
	plain := f.Theme.Style(theme.Text)
	t.area.FocusedStyle = textarea.Style{Base: plain, CursorLine: plain, EndOfBuffer: plain, Prompt: plain, Text: plain}
	t.area.Cursor.Style = f.caretStyle()
	t.area.Focus() // which takes up the styles
	t.area.SetWidth(f.Width)
	t.area.SetHeight(f.Height)
	view := t.area.View()
	if !strings.Contains(view, caretMark) { // it scrolls only in Update, and only within its last view
		t.area, _ = t.area.Update(nil)
		view = t.area.View()
	}
	return view
}

func (t *TextArea) moveCaret(rows, column int) {
	t.view = ""
	for range rows {
		t.area.CursorDown()
	}
	for range -rows {
		t.area.CursorUp()
	}
	row := t.area.LineInfo()
	rest := t.line()[row.StartColumn:]
	before := ansi.Truncate(string(rest[:min(max(row.Width-1, 0), len(rest))]), column, "")
	t.area.SetCursor(row.StartColumn + utf8.RuneCountInString(before))
}
