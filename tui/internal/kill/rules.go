package kill

import (
	"cmp"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/scoring"
	"boyi/tui/internal/kill/model/club"
	"boyi/tui/internal/kill/report"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui"
)

// applyRules finds the set that scores the game on screen.
func (t *Tab) applyRules() tea.Cmd {
	game := &t.replay.game
	named, err := t.logs.file.book.For(game.Rules)
	game.Set, t.replay.sets = cmp.Or(t.chosen, named), ruleSets(t.options.Rules, named)
	if t.chosen != nil {
		err = nil
	}
	if err := cmp.Or(err, game.Set.Check(&game.End)); err != nil {
		return ui.Alert(err)
	}
	return nil
}

// ruleSets returns the built-in sets and whichever of the others are a club's.
func ruleSets(others ...*club.Set) []*club.Set {
	sets := club.BuiltIn()
	for _, set := range others {
		if set != nil && !slices.ContainsFunc(sets, set.Is) {
			sets = append(sets, set)
		}
	}
	return sets
}

func after(set *club.Set, sets []*club.Set) *club.Set {
	return sets[ui.Cycle(slices.IndexFunc(sets, set.Is), 1, len(sets))]
}

func (t *Tab) nextRules() tea.Cmd {
	named, _ := t.logs.file.book.For(t.replay.game.Rules) // applyRules shows the error
	t.chosen = after(t.replay.game.Set, t.replay.sets)
	notice := ui.Notify(t.words.Fill("kill.rules_now", say.Args{"rules": report.RulesNames(t.words, t.chosen.Name)}))
	if t.chosen.Is(named) && t.options.Rules == nil {
		t.chosen = nil
	}
	applied := t.applyRules()
	return ui.InOrder(applied, t.recount(), notice)
}

var builtInRules = map[string]string{scoring.HDOJ().Name: "record.rules_hdoj", scoring.Official().Name: "record.rules_official"}

// describeRules gives a set's name, and for a built-in one how it differs from the other.
func describeRules(words *say.Printer, set *club.Set) string {
	if about, ok := builtInRules[set.Source]; ok {
		return words.Text(about)
	}
	return set.Name
}
