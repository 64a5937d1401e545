package stage

import (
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

// Action returns the key that offers the algorithms. One that cannot search the
// tree is refused with the reason; otherwise changed is called.
func (p *Preference) Action(desk *ui.Desk, n *narrate.Narrator, changed func()) ui.Action {
	return ui.On("a", "search.algorithm", func() {
		menu := ui.Menu{Title: desk.Words.Text("search.algorithm_title")}
		for algorithm := range search.Expectimax + 1 {
			item := ui.Item{
				Key: say.Int(int(algorithm) + 1), Label: n.Algorithm(algorithm),
				Detail: desk.Words.Text("search.about_" + algorithm.String()),
				Do: func() {
					if p.Try(desk, n, algorithm) {
						changed()
					}
				},
			}
			if algorithm.Check(n.Tree) != nil {
				item.Detail = desk.Words.Text("search.not_here")
			} else if algorithm == p.For(n) {
				item.Label, menu.Selected = item.Label+" ✓", len(menu.Items)
			}
			menu.Items = append(menu.Items, item)
		}
		desk.Offer(menu)
	})
}

// Try prefers an algorithm if it can search a tree, and otherwise says why not.
func (p *Preference) Try(desk *ui.Desk, n *narrate.Narrator, algorithm search.Algorithm) bool {
	if err := algorithm.Check(n.Tree); err != nil {
		desk.Refuse(desk.Words.Cause(err))
		return false
	}
	*p = Preference{algorithm, true}
	return true
}
