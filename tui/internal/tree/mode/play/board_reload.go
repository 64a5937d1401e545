package play

import (
	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine/games"
	"boyi/tui/internal/tree/model/players"
)

// This file serves someone who is writing a game as they play it.

// Reload is [players.Sitting.Rebase] for a game on screen. Init then searches
// again the position that was searched last, to show what difference the change makes.
func (m *Model) Reload(g *games.Game) (save tea.Cmd, illegal string, err error) {
	b := m.surface.(*onBoard) // as for every game by rules
	searched, before := -1, b.rethought
	if b.insight != nil {
		before = b.insight.Subject
	}
	if before != nil {
		_, moves := positionOf(before).History()
		searched = len(moves)
	}
	if illegal, err = m.Rebase(g); err != nil {
		return nil, "", err
	}
	m.retry, b.insight = nil, nil
	m.held = m.held && m.Seats == players.TwoComputers
	m.settle()
	if history := m.History(); illegal == "" && m.ToMove() == players.Person && searched >= 0 {
		b.rethought = m.At
		if searched < len(history) {
			b.rethought = history[searched].From
		}
	}
	return m.save(), illegal, nil
}

// rethink begins that search, unless it has been made.
func (b *onBoard) rethink() tea.Cmd {
	if b.rethought == nil || b.insight != nil || b.thinker.isBusy() {
		return nil
	}
	return b.thinker.start(players.Computer(*b.Choice), b.rethought, forHint)
}

// notePrinted keeps the panel still between moves, though drawing a tree asks the rules again.
func (b *onBoard) notePrinted() {
	if printed := b.kind().Printed; printed != nil {
		b.printed = printed()
	}
}
