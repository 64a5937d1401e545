package edit

import (
	"errors"
	"strings"

	"github.com/charmbracelet/bubbles/cursor"
	"github.com/charmbracelet/bubbles/textarea"
	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine/source"
	"boyi/tui/internal/tree/document"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// A pane is the tree's text being typed. The text area only holds the text and
// the caret: the pane wraps and draws them itself, on the canvas.
type pane struct {
	text  textarea.Model
	width int // of the last frame
	first int // the row at the top
}

func (m *Mode) openText() {
	const mostNodes = 5000 // checked first, since writing a huge tree out is slow
	if m.Tree.Len() > mostNodes || len(m.Current().Source()) > document.MostText {
		m.desk.Refuse(m.Words.Text("edit.too_long"))
		return
	}
	text := textarea.New()
	text.Cursor.SetMode(cursor.CursorStatic)
	text.MaxHeight, text.MaxWidth, text.CharLimit = 0, 0, 0
	text.SetWidth(2 * document.MostText)
	text.Focus()
	text.SetValue(strings.TrimRight(unixLines.Replace(m.Current().Source()), "\n"))
	m.pane = &pane{text: text}
}

var unixLines = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Type gives the open text every key but those that leave it or save it.
func (m *Mode) Type(msg tea.KeyMsg) bool {
	if m.pane == nil || msg.Type == tea.KeyEsc || msg.Type == tea.KeyCtrlS {
		return false
	}
	before := m.pane.text.Value()
	if len(before)+len(string(msg.Runes)) > document.MostText && len(msg.Runes) > 0 {
		m.desk.Refuse(m.Words.Text("edit.too_long"))
		return true
	}
	m.pane.press(msg)
	if text := m.pane.text.Value(); text != before {
		m.change(m.selected, func() (document.Change, error) { return m.Typed(text + "\n"), nil })
	}
	return true
}

func (p *pane) press(msg tea.KeyMsg) {
	switch msg.Type {
	case tea.KeyUp:
		p.moveByRow(-1)
	case tea.KeyDown:
		p.moveByRow(1)
	case tea.KeyTab:
		p.text.InsertString("  ")
	case tea.KeyCtrlJ:
		p.text.InsertString("\n")
	case tea.KeyRunes:
		p.text.InsertString(unixLines.Replace(string(msg.Runes)))
	default:
		p.text, _ = p.text.Update(msg)
	}
}

// A row is a piece of a line that fits the pane.
type row struct {
	line, start int // start counts characters
	text        []rune
}

func (p *pane) rows() []row {
	var rows []row
	for number, line := range strings.Split(p.text.Value(), "\n") {
		runes, start, used := []rune(line), 0, 0
		for i, r := range runes {
			if used += canvas.Width(string(r)); used >= p.width && i > start { // the last column is for the caret
				rows = append(rows, row{number, start, runes[start:i]})
				start, used = i, canvas.Width(string(r))
			}
		}
		rows = append(rows, row{number, start, runes[start:]})
	}
	return rows
}

// locate returns the row and the column of a place in the text.
func locate(rows []row, line, character int) (y, x int) {
	for i, r := range rows {
		if r.line == line && r.start <= character {
			y, x = i, canvas.Width(string(r.text[:min(character-r.start, len(r.text))]))
		}
	}
	return y, x
}

func (p *pane) caret(rows []row) (y, x int) {
	info := p.text.LineInfo()
	return locate(rows, p.text.Line(), info.StartColumn+info.ColumnOffset)
}

func (p *pane) moveByRow(direction int) {
	rows := p.rows()
	if y, x := p.caret(rows); 0 <= y+direction && y+direction < len(rows) {
		p.moveTo(rows[y+direction], x)
	}
}

func (p *pane) moveTo(r row, x int) {
	for range r.line - p.text.Line() {
		p.text.CursorDown()
	}
	for range p.text.Line() - r.line {
		p.text.CursorUp()
	}
	characters := 0
	for characters < len(r.text) && canvas.Width(string(r.text[:characters+1])) <= x {
		characters++
	}
	p.text.SetCursor(r.start + characters)
}

func (m *Mode) drawText(area canvas.Area) {
	p, fault := m.pane, m.Current().Fault
	panel := ui.Panel{Title: m.Words.Text("edit.text_title"), Style: theme.Accent}
	status := canvas.Wrap(area.Width()-4, canvas.Styled(m.Words.Text("edit.text_hint"), theme.Muted))
	if fault != nil {
		panel.Style, status = theme.Bad, canvas.Wrap(area.Width()-4, canvas.Styled("✗ "+m.Words.Error(fault), theme.Bad))
	}
	inside := panel.Draw(area)
	page, foot := inside.SplitRows(inside.Height() - min(len(status), inside.Height()/2))
	foot.Paragraphs(status...)

	p.width = page.Width()
	rows := p.rows()
	y, x := p.caret(rows)
	p.first = max(min(p.first, y, len(rows)-page.Height()), y-page.Height()+1, 0)
	for i, r := range rows[min(p.first, len(rows)):min(p.first+page.Height(), len(rows))] {
		page.Put(0, i, string(r.text), theme.Text)
		for column := range page.Width() {
			page.Sub(column, i, 1, 1).OnClick(func() { p.moveTo(r, column) })
		}
	}
	if place, ok := errors.AsType[*source.Error](fault); ok && place.Line > 0 {
		y, x := locate(rows, place.Line-1, place.Column-1)
		page.Sub(x, y-p.first, 1, 1).Emphasize(theme.Bad | theme.Bold | theme.Underline)
	}
	page.SetCaret(x, y-p.first)
}
