package stage

import (
	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/ui"
)

// A Preference is the algorithm that the user last asked for, which Watch and
// Quiz share. The zero value is none.
type Preference struct {
	Algorithm search.Algorithm
	Given     bool
}

// For returns the preferred algorithm if it can search a tree, and else the plain one.
func (p *Preference) For(n *narrate.Narrator) search.Algorithm {
	if p.Given && p.Algorithm.Check(n.Tree) == nil {
		return p.Algorithm
	}
	return search.Plain(n.Tree)
}

// Key returns the key that offers the algorithms. One that cannot search the
// tree is refused with the reason; otherwise changed is called.
func (p *Preference) Key(n *narrate.Narrator, changed func() tea.Cmd) ui.Key {
	return ui.On("a", "search.algorithm", func() tea.Cmd {
		menu := ui.Menu{Title: n.Words.Text("search.algorithm_title")}
		for algorithm := range search.Expectimax + 1 {
			item := ui.Item{
				Key: say.Int(int(algorithm) + 1), Label: n.Algorithm(algorithm),
				Detail: n.Words.Text("search.about_" + algorithm.String()),
				Do:     func() tea.Cmd { return p.Try(n, algorithm, changed) },
			}
			if algorithm.Check(n.Tree) != nil {
				item.Detail = n.Words.Text("search.not_here")
			} else if algorithm == p.For(n) {
				item.Label, menu.Selected = item.Label+" ✓", len(menu.Items)
			}
			menu.Items = append(menu.Items, item)
		}
		return ui.Offer(menu)
	})
}

// Try prefers an algorithm and calls then, if it can search a tree, and otherwise says why not.
func (p *Preference) Try(n *narrate.Narrator, algorithm search.Algorithm, then func() tea.Cmd) tea.Cmd {
	if err := algorithm.Check(n.Tree); err != nil {
		return ui.Refuse(n.Words.Cause(err))
	}
	*p = Preference{algorithm, true}
	return then()
}
