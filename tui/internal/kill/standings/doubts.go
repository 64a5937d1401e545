package standings

import (
	"path/filepath"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/scoring/gamelog"
	"boyi/tui/internal/kill/season"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// A MergeMsg asks for an alias to be written into a log.
type MergeMsg gamelog.Alias

const nearName = "score.near_name"

// warnings words whatever makes the totals doubtful, the gravest first.
func (m *Model) warnings() (lines []canvas.Line) {
	add := func(text string) { lines = append(lines, canvas.Styled("! "+text, theme.Warn)) }
	for _, fault := range slices.Concat(m.source.Season.Faults(), m.tally.Faults()) {
		add(m.words.Error(fault))
	}
	for _, w := range slices.Concat(m.source.Season.Copies, m.doubts) {
		if w.Doubt.Code == nearName {
			add(m.words.Fill("kill.near_name", w.Doubt.Args))
		} else {
			add(m.words.Error(say.InFile(filepath.Base(w.File), w.Doubt)))
		}
	}
	return lines
}

func (m *Model) hasWarnings() bool {
	return len(m.doubts)+len(m.source.Season.Copies)+len(m.source.Season.Faults())+len(m.tally.Faults()) > 0
}

// viewWarnings shows the first few, a row each.
func (m *Model) viewWarnings(f ui.Frame) string {
	lines := m.warnings()
	if len(lines) == 0 || f.Height == 0 {
		return ""
	}
	more := ui.Keyed("  "+f.Words.Fill("kill.all_warnings", say.Args{"count": say.Int(len(lines))})+" ", theme.Muted)
	lines = lines[:min(len(lines), f.Height)]
	last := len(lines) - 1
	lines[last] = append(lines[last].Pad(f.Width-more.Width()-1), more...)
	for i, line := range lines {
		lines[i] = append(canvas.Plain(" "), line...)
	}
	return f.OnClick(f.Lines(lines...), m.showWarnings)
}

func (m *Model) showWarnings() tea.Cmd {
	const width = 80
	lines := m.warnings()
	return ui.Page(ui.Pager{Title: m.words.Text("kill.warnings_title"), Width: width, Toggle: "w", Text: func(f ui.Frame) string {
		return f.Lines(canvas.Wrap(f.Width, lines...)...)
	}})
}

// offerMerge asks whose other name the selected player is, with any near name first.
func (m *Model) offerMerge() tea.Cmd {
	name := m.table.Rows[m.selected].Name
	merge := func(into string) func() tea.Cmd {
		return func() tea.Cmd { return ui.Send(MergeMsg{Other: name, Name: into}) }
	}
	menu := ui.Menu{Title: m.words.Fill("kill.merge_title", say.Args{"name": name}), Text: m.words.Text("kill.merge_text")}
	doubt := slices.IndexFunc(m.doubts, func(w season.Warning) bool { return w.Doubt.Code == nearName && w.Doubt.Args["name"] == name })
	for _, row := range m.table.Rows {
		if row.Name == name {
			continue
		}
		if doubt >= 0 && row.Name == m.table.Find(m.doubts[doubt].Doubt.Args["known"]).Name {
			menu.Selected = len(menu.Items)
		}
		menu.Items = append(menu.Items, ui.Item{Label: row.Name, Do: merge(row.Name)})
	}
	if doubt >= 0 {
		menu.Items = append(menu.Items, ui.Item{Key: "n", Label: m.words.Text("kill.merge_nobody"), Do: merge(name)})
	}
	return ui.Offer(menu)
}
