package stage

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/setting"
	"boyi/tui/internal/ui"
)

// A panel is the dialog of a search's settings, with a row for each that
// applies. A change takes effect at once, behind it.
type panel struct {
	*narrate.Narrator
	preference *Preference
	changed    func() tea.Cmd
	outcome    func() string // may be nil
	bare       bool          // it offers only what makes an algorithm with no other settings

	rows     []panelRow
	selected string // the name of a row
}

type panelRow struct {
	setting.Setting
	words   []string
	current int
}

// A rowsMsg is what a panel has to offer after a change.
type rowsMsg []panelRow

func (p *panel) key() ui.Key {
	return ui.On("a", "search.settings", func() tea.Cmd {
		p.selected = setting.Table[0].Name
		return p.survey(func(rows []panelRow) tea.Msg {
			p.rows = rows // nobody else has the panel yet
			return ui.Open(p)()
		})
	})
}

// survey works out what applies, which may take a pass over the tree for each word.
func (p *panel) survey(result func([]panelRow) tea.Msg) tea.Cmd {
	choice := p.preference.Choice
	if p.bare {
		choice = setting.Of(p.preference.For(p.Narrator))
	}
	return ui.Work(p.Words.Text("watch.searching"), func(*ui.Progress) tea.Msg {
		var rows []panelRow
		plan := choice.Fit(p.Tree)
		for _, s := range setting.Table {
			words := choice.Offers(p.Tree, s)
			if p.bare {
				words = slices.DeleteFunc(words, func(word string) bool { return !p.isBare(choice, s.Name, word) })
			}
			if len(words) == 0 && s.Name == setting.Table[0].Name { // the panel at least says what it is
				words = []string{s.In(plan)}
			}
			if len(words) > 1 || len(words) == 1 && (len(rows) == 0 || s.Form != "" && !p.bare) {
				rows = append(rows, panelRow{s, words, slices.Index(words, s.In(plan))})
			}
		}
		return result(rows)
	})
}

// isBare reports whether a word leaves a choice with an algorithm that a quiz can ask about, and nothing more.
func (p *panel) isBare(choice setting.Choice, name, word string) bool {
	tried, _ := choice.Try(p.Tree, name, word)
	plain := Preference{tried}
	return tried.Fit(p.Tree) == setting.Plan{Settings: search.Settings{Algorithm: plain.For(p.Narrator)}}
}

func (p *panel) Update(msg tea.Msg) tea.Cmd {
	if rows, ok := msg.(rowsMsg); ok {
		p.rows = rows
	}
	return nil
}

func (p *panel) at() int {
	return max(slices.IndexFunc(p.rows, func(r panelRow) bool { return r.Name == p.selected }), 0)
}

func (p *panel) Keys() ui.KeyMap {
	row := p.rows[p.at()]
	move := func(direction int) { p.selected = p.rows[(p.at()+direction+len(p.rows))%len(p.rows)].Name }
	turn := func(direction int) tea.Cmd {
		return p.set(row, row.words[(row.current+direction+len(row.words))%len(row.words)])
	}
	algorithms := slices.Collect(search.Algorithms())
	var digits []string
	for i := range algorithms {
		digits = append(digits, say.Int(i+1))
	}
	done := func() tea.Cmd { return ui.Close }
	return ui.KeyMap{
		ui.Pair("up", "down", "ui.choose", ui.JustBy(move)).When(len(p.rows) > 1),
		ui.Pair("left", "right", "search.change", turn),
		ui.On(" ", "search.change", func() tea.Cmd { return turn(1) }).Quiet(),
		ui.On("=", "search.type", func() tea.Cmd { return p.ask(row) }).When(row.Form != ""),
		ui.On("enter", "search.done", done).Or("a"),
		ui.Each(digits, "1-"+say.Int(len(digits)), "search.pick", func(i int) tea.Cmd { return p.pick(algorithms[i]) }).Quiet(),
	}
}

func (p *panel) set(row panelRow, word string) tea.Cmd {
	p.selected = row.Name
	return p.preference.Try(p.Narrator, row.Name, word, p.refresh)
}

func (p *panel) refresh() tea.Cmd {
	return tea.Batch(p.changed(), p.survey(func(rows []panelRow) tea.Msg { return rowsMsg(rows) }))
}

// pick takes an algorithm by its number, and closes the panel.
func (p *panel) pick(algorithm search.Algorithm) tea.Cmd {
	if err := algorithm.Check(p.Tree); err != nil && p.bare {
		return tea.Batch(ui.Close, ui.Refuse(p.Blame(err)))
	}
	wanted := setting.Of(algorithm)
	return tea.Batch(ui.Close, p.preference.Try(p.Narrator, "algo", wanted.Word("algo"), func() tea.Cmd {
		cut, _ := setting.Named("cut")
		p.preference.Choice, _ = p.preference.With(cut.Name, cut.In(wanted.Fit(p.Tree))) // the word is the setting's own
		return p.changed()
	}))
}

// ask takes a value that is not among those on offer.
func (p *panel) ask(row panelRow) tea.Cmd {
	prompt := ui.Prompt{Title: p.Words.Text(row.Label), Hint: row.Form + ": " + p.Words.Text(row.Help)}
	prompt.Submit = func(word string) (tea.Cmd, error) {
		_, err := p.preference.Choice.Try(p.Tree, row.Name, word)
		if err != nil {
			return nil, err
		}
		return p.set(row, word), nil
	}
	return ui.Ask(prompt)
}
