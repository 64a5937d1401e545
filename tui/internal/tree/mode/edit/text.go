package edit

import (
	"errors"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine/notation"
	"boyi/tui/internal/tree/model/document"
	"boyi/tui/internal/tree/view/ask"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// openText shows the tree as text, unless that could not be kept exactly or edited quickly.
func (m *Model) openText() tea.Cmd {
	if m.Tree.Len() > ui.MostText { // checked first, since writing a huge tree out is slow
		return m.refuseText(ui.ErrLongText)
	}
	area, err := ui.NewTextArea(m.Current().Source())
	if err != nil {
		return m.refuseText(err)
	}
	m.text = area
	return nil
}

// closeText asks which tree the text means, if it may mean several.
func (m *Model) closeText() tea.Cmd {
	m.text = nil
	fault := m.Current().Fault
	offered := ask.Readings(m.Words, fault)
	if offered == nil {
		return nil
	}
	return ask.WhichReading(fault, offered, func(flags string) tea.Cmd {
		return m.change(m.selected, func() (document.Change, error) { return m.Answered(flags), nil })
	}, m.openText)
}

func (m *Model) canOpenText() bool {
	_, err := ui.NewTextArea(m.Current().Source())
	return err == nil
}

func (m *Model) refuseText(err error) tea.Cmd {
	return ui.Refuse(m.Words.Sentences(m.Words.Cause(err), m.Words.Text("edit.use_an_editor")))
}

// Takes gives the open text every key but those that leave it or save it.
func (m *Model) Takes(msg tea.KeyMsg) bool {
	return m.text != nil && msg.Type != tea.KeyEsc && msg.Type != tea.KeyCtrlS
}

func (m *Model) updateText(msg tea.KeyMsg) tea.Cmd {
	before := m.text.Text()
	if msg.Type == tea.KeyEnter && ask.IsRow(m.Current().Fault) {
		return ask.Branching(m.Words, before, notation.Options{}, func(_ int, nested string) tea.Cmd { return m.replaceText(nested) })
	}
	cmd, err := m.text.Update(msg)
	if err != nil {
		return m.refuseText(err)
	}
	text := m.text.Text()
	if text == before {
		return cmd
	}
	return m.readText(text)
}

func (m *Model) replaceText(text string) tea.Cmd {
	area, err := ui.NewTextArea(text)
	if err != nil {
		return m.refuseText(err)
	}
	m.text = area
	return m.readText(text)
}

// readText makes what has been typed the document's next version.
func (m *Model) readText(text string) tea.Cmd {
	return m.change(m.selected, func() (document.Change, error) { return m.Typed(text), nil })
}

func (m *Model) viewText(f ui.Frame) string {
	panel, inside := ui.Panel{Title: m.Words.Text("edit.text_title"), Style: theme.Accent}, f.Inside()
	panel.Foot = canvas.Styled(m.Words.Text("edit.text_hint"), theme.Muted)
	var fault []canvas.Line
	if err := m.Current().Fault; ask.IsRow(err) {
		fault = canvas.Wrap(inside.Width, ui.Keyed(m.Words.Text("lesson.row_typed"), theme.Warn))
	} else if _, isQuestion := errors.AsType[*notation.Ambiguity](err); isQuestion {
		panel.Style, fault = theme.Warn, canvas.Wrap(inside.Width, ui.Keyed(m.Words.Text("edit.question_typed"), theme.Warn))
	} else if err != nil {
		panel.Style, fault = theme.Bad, ui.ErrorRows(m.Words, err, inside.Width)
	}
	below := inside.Sized(inside.Width, min(len(fault), inside.Height*2/3))
	text := m.text.View(inside.Sized(inside.Width, inside.Height-below.Height))
	return panel.View(f, ui.Stack(text, below.Paragraphs(fault...)))
}
