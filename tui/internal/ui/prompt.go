package ui

import (
	tea "github.com/charmbracelet/bubbletea"

	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

const dialogWidth = 64

// A Prompt is a dialog that asks for one line of text.
type Prompt struct {
	Title string
	Hint  string
	Text  string // offered as the answer; typing replaces it, and editing keys keep it
	Fault error  // what was wrong with that answer, if it has been tried

	// Submit acts on the answer. If it returns an error, the prompt stays and shows it.
	Submit func(answer string) error
	Back   func() // if set, runs once esc has closed the prompt
}

// Ask opens a prompt.
func (d *Desk) Ask(p Prompt) {
	d.Open(&promptDialog{Prompt: p, desk: d, field: NewField(p.Text), untouched: true})
}

type promptDialog struct {
	Prompt
	desk      *Desk
	field     *Field
	untouched bool
}

func (p *promptDialog) Type(msg tea.KeyMsg) bool {
	if p.untouched && msg.Type == tea.KeyRunes {
		p.field.SetText("")
	}
	p.untouched = false
	return p.field.Type(msg)
}

func (p *promptDialog) Actions() []Action {
	return []Action{On("enter", "ui.confirm", func() {
		p.Fault, p.untouched = p.Submit(p.field.Text()), true
		if p.Fault == nil {
			p.desk.Close(p)
		}
	})}
}

// Draw keeps to the bottom, so that what the question is about stays in view.
func (p *promptDialog) Draw(area canvas.Area) {
	width := min(dialogWidth, area.Width())
	var rows []canvas.Line
	if p.Fault != nil {
		rows = canvas.Wrap(width-4, canvas.Styled("✗ "+p.desk.Words.Error(p.Fault), theme.Bad))
	} else if p.Hint != "" {
		rows = canvas.Wrap(width-4, canvas.Styled(p.Hint, theme.Muted))
	}
	_, bottom := area.SplitRows(area.Height() - len(rows) - 3)
	inside := Panel{Title: p.Title, Style: theme.Accent}.Draw(bottom.Centered(width, bottom.Height()))
	field, below := inside.SplitRows(1)
	p.field.Draw(field)
	below.Paragraphs(rows...)
}
