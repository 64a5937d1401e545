package standings

import (
	"path/filepath"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/scoring/gamelog"
	"boyi/scoring/season"
	"boyi/tui/internal/kill/report"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

type (
	// A MergeMsg asks for an alias to be written into a log.
	MergeMsg gamelog.Alias

	// A KinshipMsg asks for a log to say whether it is a copy of another.
	KinshipMsg struct {
		In season.File
		gamelog.Kinship
	}

	// A DoubtMsg asks for a game that is in doubt to be shown.
	DoubtMsg season.Place
)

// causes words why games are left out, and then which files are.
func (m *Model) causes() (lines []canvas.Line) {
	for i, r := range slices.Concat(m.tally.Faults(), m.source.Season.Notes) {
		style := theme.Muted
		if i < len(m.tally.Faults()) {
			style = theme.Warn
		}
		lines = append(lines, canvas.Styled("! "+m.words.Error(say.InFile(filepath.Base(r.File), r.Err)), style))
	}
	for _, pair := range m.table.Gaps.Pairs {
		lines = append(lines, canvas.Styled("! "+m.words.Error(say.InFile(filepath.Base(pair.File), pair.Err())), theme.Warn))
	}
	return lines
}

// viewGaps says in one row what the totals lack, and which keys lead on.
func (m *Model) viewGaps(f ui.Frame) string {
	var hints []string
	line, causes, ask := canvas.Styled(" ! "+strings.Join(report.Gaps(m.words, m.table.Gaps), " · "), theme.Warn|theme.Bold), m.causes(), m.question()
	if report.Gaps(m.words, m.table.Gaps) == nil {
		if causes == nil {
			return ""
		}
		line = append(canvas.Plain(" "), causes[0]...)
	}
	if ask != nil {
		hints = append(hints, f.Words.Text("kill.answer_hint"))
	} else {
		ask = m.showCauses
	}
	if causes != nil {
		hints = append(hints, f.Words.Text("kill.causes_hint"))
	}
	keys := ui.Keyed("  "+strings.Join(hints, " · ")+" ", theme.Muted)
	return f.OnClick(f.Line(append(line.Pad(f.Width-keys.Width()), keys...)), ask)
}

func (m *Model) showCauses() tea.Cmd {
	const width = 80
	lines := m.causes()
	if lines == nil {
		return nil
	}
	return ui.Page(ui.Pager{Title: m.words.Text("kill.warnings_title"), Width: width, Toggle: "w", Text: func(f ui.Frame) string {
		return f.Lines(canvas.Wrap(f.Width, lines...)...)
	}})
}

// question returns what asks the first that the season has, or nil.
func (m *Model) question() func() tea.Cmd {
	s := m.source.Season
	pair := slices.IndexFunc(m.table.Gaps.Pairs, func(p season.Pair) bool { return !p.Aliased })
	switch {
	case m.source.Until.Path != "":
	case s.Rivals != nil:
		return func() tea.Cmd { return m.askWhichLog(s.Rivals[0]) }
	case s.Doubted != nil:
		return func() tea.Cmd { return ui.Send(DoubtMsg(s.Doubted[0])) }
	case pair >= 0:
		return func() tea.Cmd { return m.askIfSame(m.table.Gaps.Pairs[pair]) }
	}
	return nil
}

func (m *Model) askWhichLog(pair [2]season.File) tea.Cmd {
	menu := ui.Menu{Title: m.words.Text("kill.rivals_title"), Text: m.words.Text("kill.rivals_text"), Selected: ui.NoChoice}
	saying := func(in, other season.File, isCopy bool) func() tea.Cmd {
		return func() tea.Cmd {
			return ui.Send(KinshipMsg{in, gamelog.Kinship{File: filepath.Base(other.Path), IsCopy: isCopy}})
		}
	}
	for i, f := range pair {
		detail := m.words.Fill("kill.games_in", say.Args{"games": say.Count(f.Log.Len())})
		menu.Items = append(menu.Items, ui.Item{Key: say.Int(i + 1), Label: filepath.Base(f.Path), Detail: detail, Do: saying(pair[1-i], f, true)})
	}
	if pair[0].Log.Writable() != nil {
		pair[0], pair[1] = pair[1], pair[0]
	}
	menu.Items = append(menu.Items, ui.Item{Key: "b", Label: m.words.Text("kill.rivals_both"), Do: saying(pair[0], pair[1], false)})
	return ui.Offer(menu)
}

func merging(name, into string) func() tea.Cmd {
	return func() tea.Cmd { return ui.Send(MergeMsg{Other: name, Name: into}) }
}

func (m *Model) askIfSame(pair season.Pair) tea.Cmd {
	args := say.Args{"name": pair.Name, "known": pair.Known}
	return ui.Offer(ui.Menu{Title: m.words.Fill("kill.same_title", args), Selected: ui.NoChoice, Items: []ui.Item{
		{Key: "y", Label: m.words.Fill("kill.same_yes", args), Do: merging(pair.Name, pair.Known)},
		{Key: "n", Label: m.words.Text("kill.same_no"), Do: merging(pair.Name, pair.Name)},
	}})
}

// offerMerge asks whose other name the selected player is.
func (m *Model) offerMerge() tea.Cmd {
	name := m.table.Rows[m.selected].Name
	menu := ui.Menu{Title: m.words.Fill("kill.merge_title", say.Args{"name": name}), Text: m.words.Text("kill.merge_text")}
	for _, row := range m.table.Rows {
		if row.Name != name {
			menu.Items = append(menu.Items, ui.Item{Label: row.Name, Do: merging(name, row.Name)})
		}
	}
	return ui.Offer(menu)
}
