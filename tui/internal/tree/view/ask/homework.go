package ask

import (
	"cmp"
	"errors"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine/notation"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// example is answered if nothing is typed.
const example = "[[3,12,8],[2,4,6],[14,5,2]]"

// A Homework keeps what was typed in it, for the next time that it opens.
type Homework struct {
	words  *say.Printer
	text   *ui.TextArea
	fault  error
	submit func(tree string) tea.Cmd
}

// NewHomework returns a dialog that calls submit with text that reads as a tree.
func NewHomework(words *say.Printer, submit func(tree string) tea.Cmd) *Homework {
	text, _ := ui.NewTextArea("") // which it can hold
	return &Homework{words: words, text: text, submit: submit}
}

// Open shows the dialog.
func (d *Homework) Open() tea.Cmd { return ui.Open(d) }

// Takes leaves enter to ask for the answer. A tree of several lines can be pasted.
func (*Homework) Takes(msg tea.KeyMsg) bool {
	return msg.Type != tea.KeyEnter && msg.Type != tea.KeyEsc
}

// Update edits the text.
func (d *Homework) Update(msg tea.Msg) (cmd tea.Cmd) {
	if _, isKey := msg.(tea.KeyMsg); isKey {
		cmd, d.fault = d.text.Update(msg)
	}
	return cmd
}

// Keys returns the keys.
func (d *Homework) Keys() ui.KeyMap { return ui.KeyMap{ui.On("enter", "lesson.solve", d.solve)} }

func (d *Homework) solve() tea.Cmd {
	text := cmp.Or(d.text.Text(), example)
	_, err := notation.Read(text, notation.Options{})
	if IsRow(err) {
		return Branching(d.words, text, notation.Options{}, func(_ int, nested string) tea.Cmd { return d.accept(nested) })
	}
	if _, isQuestion := errors.AsType[*notation.Ambiguity](err); err != nil && !isQuestion { // which is asked once it opens
		d.fault = err
		return nil
	}
	return d.accept(text)
}

func (d *Homework) accept(tree string) tea.Cmd { return ui.InOrder(ui.Close(), d.submit(tree)) }

// View shows the text over some examples, or over what is wrong with it.
func (d *Homework) View(f ui.Frame) string {
	const width, textRows = 72, 3
	f = f.Sized(min(width, f.Width), f.Height)
	inside := f.Inside()
	lines := []canvas.Line{canvas.Styled(d.words.Text("lesson.homework_hint"), theme.Muted)}
	for _, form := range [][2]string{
		{example, "lesson.form_nested"}, {"3 5 6 9 1 2 0 -1", "lesson.form_row"},
		{"A(B(3,5),C(2,9))", "lesson.form_named"}, {"A:min(B(3,5),C(2,9))", "lesson.form_min"},
	} {
		line := canvas.Styled(canvas.Pad(form[0], len(example)+3), theme.Accent).Add(d.words.Text(form[1]), theme.Muted)
		lines = append(lines, line.Truncate(inside.Width)) // wrapped, its end would look like another example
	}
	if d.fault != nil {
		lines = ui.ErrorRows(d.words, d.fault, inside.Width)
	}
	text := inside.Sized(inside.Width, min(textRows, max(inside.Height-len(lines), 1)))
	below := inside.Sized(inside.Width, inside.Height-text.Height).Paragraphs(lines...)
	panel := ui.Panel{Title: d.words.Text("lesson.homework_title"), Style: theme.Accent}
	if d.fault != nil {
		panel.Style = theme.Bad
	}
	return panel.Around(f, ui.Stack(d.text.View(text), below))
}
