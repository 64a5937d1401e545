package ui

import (
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// A Section is a titled list of keys in the help.
type Section struct {
	Title   string
	Actions []Action
}

// Help opens a dialog that lists every key, with those that do not work just now last and dimmed.
func (d *Desk) Help(sections ...Section) { d.Open(&helpDialog{desk: d, sections: sections}) }

type helpDialog struct {
	desk     *Desk
	sections []Section
	box      Scroller
}

func (h *helpDialog) Actions() []Action {
	return []Action{
		Pair("up", "down", "ui.scroll", h.box.Scroll).When(h.box.overflows),
		Pair("pgup", "pgdown", "ui.scroll", func(direction int) { h.box.Scroll(8 * direction) }).Quiet(),
		On("?", "ui.back", func() { h.desk.Close(h) }).Quiet(),
		// These two stand at the end of a long list, so the footer offers them as well.
		On("L", "app.language", func() { h.passOn("L", "?") }),
		On("q", "app.quit", func() { h.passOn("q") }),
	}
}

// passOn closes the help and presses keys on the screen behind it.
func (h *helpDialog) passOn(keys ...string) {
	h.desk.Close(h)
	for _, key := range keys {
		perform(h.desk.actions(), key)
	}
}

func (h *helpDialog) Draw(area canvas.Area) {
	width := min(area.Width(), 80)
	h.box.Draw(area, h.desk.Words.Text("ui.keys"), width, h.rows(width-4))
}

func workingFirst(actions []Action) []Action {
	var working, idle []Action
	for _, action := range actions {
		if action.disabled {
			idle = append(idle, action)
		} else {
			working = append(working, action)
		}
	}
	return append(working, idle...)
}

func (h *helpDialog) rows(width int) []canvas.Line {
	const keyColumn = 12
	var rows []canvas.Line
	seen := map[string]bool{}
	for i, section := range h.sections {
		if i > 0 {
			rows = append(rows, nil)
		}
		rows = append(rows, canvas.Styled(section.Title, theme.Warn|theme.Bold))
		for _, action := range workingFirst(section.Actions) {
			keys, description := action.Help(h.desk.Words)
			if seen[keys+description] {
				continue
			}
			seen[keys+description] = true
			column := max(keyColumn, canvas.Width(keys)+1)
			keyStyle, style := theme.Accent|theme.Bold, theme.Text
			if action.disabled {
				keyStyle, style = theme.Muted, theme.Muted
			}
			for _, row := range canvas.Wrap(width-column, canvas.Styled(description, style)) {
				rows = append(rows, append(canvas.Styled(canvas.Pad(keys, column), keyStyle), row...))
				keys = ""
			}
		}
	}
	return rows
}
