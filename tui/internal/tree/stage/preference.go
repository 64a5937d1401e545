package stage

import (
	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine/search"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/setting"
	"boyi/tui/internal/ui"
)

// A Preference is the settings that the user last asked for, which Watch and
// Quiz share. Each tree gets those that suit it. The zero value is none.
type Preference struct{ setting.Choice }

// For returns the preferred algorithm if it can search a tree with no other settings, and else the plain one.
func (p *Preference) For(n *narrate.Narrator) search.Algorithm {
	if algorithm, given := p.Algorithm(); given && algorithm != search.MaxN && algorithm.Check(n.Tree) == nil {
		return algorithm
	}
	return search.Plain(n.Tree)
}

// Key returns the key that opens the panel for a mode that takes only an algorithm, as For gives it.
func (p *Preference) Key(n *narrate.Narrator, changed func() tea.Cmd) ui.Key {
	return (&panel{Narrator: n, preference: p, changed: changed, bare: true}).key()
}

// FullKey returns the key that opens the panel with every setting that applies.
// Each change calls changed, and outcome says what the search then comes to.
func (p *Preference) FullKey(n *narrate.Narrator, changed func() tea.Cmd, outcome func() string) ui.Key {
	return (&panel{Narrator: n, preference: p, changed: changed, outcome: outcome}).key()
}

// Try gives a setting a word and calls then, if that suits a tree, and otherwise says why not.
func (p *Preference) Try(n *narrate.Narrator, name, word string, then func() tea.Cmd) tea.Cmd {
	tried, err := p.Choice.Try(n.Tree, name, word)
	if err != nil {
		return ui.Refuse(n.Blame(err))
	}
	p.Choice = tried
	return then()
}

// Shortfall says why alpha-beta, if it was wanted, cannot be had on a tree. It is nil if it can.
func (p *Preference) Shortfall(n *narrate.Narrator) tea.Cmd {
	wanted, given := p.Algorithm()
	if !given || !wanted.Prunes() || p.Fit(n.Tree).Algorithm.Prunes() {
		return nil
	}
	return ui.Refuse(n.Blame(wanted.Check(n.Tree)))
}
