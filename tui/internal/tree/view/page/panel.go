package page

import (
	"cmp"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/ui"
)

// SettingsPanel are what the panel on the key a can set. A change takes effect at once, behind it.
type SettingsPanel struct {
	Words   *say.Printer
	Survey  func() (rows func() []settings.Row)   // rows may be slow, and runs in a command
	Try     func(*settings.Setting, string) error // gives a setting a word, if that suits
	Changed func() tea.Cmd

	// These may be left out.
	Name, Title string        // messages, for the key and for the panel
	Outcome     func() string // what the search now comes to
	Closed      func() tea.Cmd
	Keys        ui.KeyMap // besides the panel's own
}

// A panel is the dialog of some settings.
type panel struct {
	SettingsPanel
	rows     []settings.Row
	selected string // the name of a row
}

// A rowsMsg is what a panel has to offer after a change.
type rowsMsg []settings.Row

// Key returns the key that opens the panel.
func (s SettingsPanel) Key() ui.Key {
	return ui.On("a", cmp.Or(s.Name, "search.settings"), func() tea.Cmd {
		return s.survey(func(rows []settings.Row) tea.Msg { return ui.Open(&panel{SettingsPanel: s, rows: rows})() })
	})
}

func (s SettingsPanel) survey(result func([]settings.Row) tea.Msg) tea.Cmd {
	rows := s.Survey()
	return ui.Work(s.Words.Text("watch.searching"), func(*ui.Progress) tea.Msg { return result(rows()) })
}

func (p *panel) Update(msg tea.Msg) tea.Cmd {
	if rows, ok := msg.(rowsMsg); ok {
		p.rows = rows
	}
	return nil
}

func (p *panel) at() int {
	return max(slices.IndexFunc(p.rows, func(r settings.Row) bool { return r.Name == p.selected }), 0)
}

func (p *panel) Keys() ui.KeyMap {
	row := p.rows[p.at()]
	move := func(direction int) { p.selected = p.rows[ui.Cycle(p.at(), direction, len(p.rows))].Name }
	turn := func(direction int) tea.Cmd {
		return p.set(row, row.Offers[ui.Cycle(row.Current, direction, len(row.Offers))].Word)
	}
	keys := ui.KeyMap{
		ui.Pair("up", "down", "ui.choose", ui.JustBy(move)).When(len(p.rows) > 1),
		ui.Pair("left", "right", "search.change", turn),
		ui.On(" ", "search.change", func() tea.Cmd { return turn(1) }).Quiet(),
		ui.On("=", "search.type", func() tea.Cmd { return p.ask(row) }).When(row.Form != ""),
		ui.On("enter", "search.done", p.close).Or("a").Or("esc"),
	}
	return append(keys, p.SettingsPanel.Keys...)
}

func (p *panel) close() tea.Cmd {
	if p.Closed == nil {
		return ui.Close()
	}
	return ui.InOrder(ui.Close(), p.Closed())
}

func (p *panel) set(row settings.Row, word string) tea.Cmd {
	p.selected = row.Name
	if err := p.Try(row.Setting, word); err != nil {
		return ui.Refuse(p.Words.Cause(err))
	}
	return p.refresh()
}

func (p *panel) refresh() tea.Cmd {
	return ui.InOrder(p.Changed(), p.survey(func(rows []settings.Row) tea.Msg { return rowsMsg(rows) }))
}

// ask takes a value that is not among those on offer.
func (p *panel) ask(row settings.Row) tea.Cmd {
	p.selected = row.Name
	prompt := ui.Prompt{Title: p.Words.Text(row.Label), Hint: cmp.Or(row.Hint, row.Form+": "+p.Words.Text(row.Help)), Text: row.Prefill}
	prompt.Submit = func(word string) (tea.Cmd, error) {
		if err := p.Try(row.Setting, word); err != nil {
			return nil, err
		}
		return p.refresh(), nil
	}
	return ui.Ask(prompt)
}
