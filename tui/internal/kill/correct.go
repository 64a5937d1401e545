package kill

import (
	"fmt"
	"slices"
	"strings"

	"boyi/scoring"
	"boyi/scoring/gamelog"
	"boyi/tui/internal/kill/report"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/theme"
)

func (t *Tab) offerCorrections() {
	g, w := t.game, t.words
	items := t.killItems(func(index int) { t.startOver(index, correcting) })
	if deaths := deathsOf(g); len(deaths) < len(g.Entries) {
		items = append(items, ui.Item{Key: "r", Label: w.Text("record.survivors"), Do: t.unlessChanged(func() {
			t.revise(withEntries(g, deaths), w.Text("record.corrected"))
		})})
	}
	if len(g.Kills) > 0 {
		items = append(items, ui.Item{}, ui.Item{Key: "i", Label: w.Text("record.forgotten"), Do: t.unlessChanged(t.offerInsertion)})
	}
	items = append(items,
		ui.Item{Key: "z", Label: w.Text("record.lord"), Detail: g.Names[slices.Index(g.Roles, scoring.Lord)], Do: t.unlessChanged(t.offerLords)},
		ui.Item{Key: "p", Label: w.Text("record.a_name"), Do: t.unlessChanged(t.offerRenaming)},
		ui.Item{Key: "c", Label: w.Text("record.cards"), Detail: t.cards(g.Deal), Do: t.unlessChanged(t.offerDeals)},
	)
	t.desk.Offer(ui.Menu{Title: w.Text("record.edit_title"), Items: items, Overflow: ui.Keyed(w.Text("record.edit_keys"), theme.Muted)})
}

// unlessChanged guards a dialog's answer against a game that was reloaded behind it.
func (t *Tab) unlessChanged(do func()) func() {
	seen := t.game
	return func() {
		if sameGame(seen, t.game) && t.writable() {
			do()
		} else {
			t.refuse(errChanged)
		}
	}
}

func (t *Tab) offerUnderCorrections(title string, items []ui.Item) {
	t.desk.Offer(ui.Menu{Title: title, Items: items, Back: t.unlessChanged(t.offerCorrections)})
}

// digitKey returns the key of a numbered item, if there are digits enough.
func digitKey(number int) string {
	if number < len(digits) {
		return digits[number]
	}
	return ""
}

func (t *Tab) killItems(pick func(index int)) (items []ui.Item) {
	m := t.now()
	for i, kill := range t.game.Kills {
		item := ui.Item{Key: digitKey(i + 1), Label: plainText(m.tell(kill)), Do: t.unlessChanged(func() { pick(i) })}
		if role := t.game.Roles[kill.Victim]; role != scoring.Unknown {
			item.Detail = report.Role(t.words, role)
		}
		items = append(items, item)
	}
	return items
}

func seatItems(names []string, pick func(seat int) func()) (items []ui.Item) {
	for seat, name := range names {
		items = append(items, ui.Item{Key: digitKey(seat), Label: name, Do: pick(seat)})
	}
	return items
}

func (t *Tab) offerInsertion() {
	t.offerUnderCorrections(t.words.Text("record.insert_title"), t.killItems(func(index int) { t.startOver(index, inserting) }))
}

// startOver goes back to just before a kill and asks who killed then. A
// correction has the old answers selected.
func (t *Tab) startOver(index int, purpose purpose) {
	t.timeline.Seek(index)
	t.recorder.draft = &draft{purpose: purpose, step: index, killer: scoring.NoKiller, victim: nobody}
	if t.picked = nobody; purpose == correcting {
		t.picked = t.game.Kills[index].Killer
	}
}

func (t *Tab) deleteKill() {
	kill := t.game.Kills[t.draft().step]
	at := entryOf(t.game.Entries, kill.Victim)
	notice := t.words.Fill("record.deleted", say.Args{"kill": plainText(t.now().tell(kill))})
	t.revise(withEntries(t.game, slices.Delete(slices.Clone(t.game.Entries), at, at+1)), notice)
}

// withoutContradictions forgets the roles that a corrected entry shows to be
// wrong. They are then worked out, or asked for again.
func withoutContradictions(g *gamelog.Game, entries []gamelog.Entry, corrected int) []gamelog.Entry {
	roles, truth := slices.Clone(g.Roster), entries[corrected]
	if truth.Role == scoring.Unknown {
		return entries
	}
	roles[truth.Seat] = truth.Role
	for i, e := range entries {
		if i == corrected || e.Role == scoring.Unknown {
			continue
		}
		before := roles[e.Seat]
		roles[e.Seat] = e.Role
		if _, fits := g.Deal.Hidden(roles); e.Seat == truth.Seat || !fits && g.Deal.Total() > 0 {
			roles[e.Seat], entries[i].Role = before, scoring.Unknown
		}
	}
	return slices.DeleteFunc(entries, saysNothing)
}

func saysNothing(e gamelog.Entry) bool { return !e.Dies && e.Role == scoring.Unknown }

func (t *Tab) offerLords() {
	t.offerUnderCorrections(t.words.Text("record.true_lord"), seatItems(t.game.Names, func(seat int) func() {
		return t.unlessChanged(func() { t.revise(withLord(t.game, seat), t.words.Text("record.corrected")) })
	}))
}

// withLord lets two players change roles in the roster, and forgets what either turned up.
func withLord(g *gamelog.Game, lord int) *gamelog.Game {
	former, entries := slices.Index(g.Roles, scoring.Lord), slices.Clone(g.Entries)
	for i, e := range entries {
		if e.Seat == lord || e.Seat == former {
			entries[i].Role = scoring.Unknown
		}
	}
	changed := withEntries(g, slices.DeleteFunc(entries, saysNothing))
	changed.Roster = slices.Clone(g.Roster)
	changed.Roster[former] = g.Roster[lord]
	changed.Roster[lord] = scoring.Lord
	return changed
}

func (t *Tab) offerRenaming() {
	t.offerUnderCorrections(t.words.Text("record.whose_name"), seatItems(t.game.Names, func(seat int) func() {
		return t.unlessChanged(func() { t.askName(seat) })
	}))
}

func (t *Tab) askName(seat int) {
	g := *t.game
	g.Names = slices.Clone(g.Names)
	rename := t.unlessChanged(func() { t.revise(&g, t.words.Text("record.corrected")) })
	t.desk.Ask(ui.Prompt{
		Title: t.words.Fill("record.name_title", say.Args{"seat": say.Int(seat)}), Hint: t.words.Text("record.name_hint"),
		Text: g.Names[seat], Back: t.unlessChanged(t.offerRenaming),
		Submit: func(answer string) error {
			g.Names[seat] = gamelog.Name(answer)
			err := checkName(g.Names, seat)
			if err == nil {
				rename()
			}
			return err
		},
	})
}

func (t *Tab) offerDeals() {
	var items []ui.Item
	for i, deal := range scoring.Deals(len(t.game.Names)) {
		items = append(items, ui.Item{Key: digits[i+1], Label: t.cards(deal), Do: t.unlessChanged(func() { t.redeal(deal) })})
	}
	items = append(items, ui.Item{Key: "c", Label: t.words.Text("record.other_cards"), Do: t.unlessChanged(t.askDeal)})
	t.offerUnderCorrections(t.words.Text("record.cards_title"), items)
}

func (t *Tab) askDeal() {
	deal, players := scoring.Counts{scoring.Lord: 1}, len(t.game.Names)
	args, redeal := say.Args{"count": say.Int(players - 1)}, t.unlessChanged(func() { t.redeal(deal) })
	t.desk.Ask(ui.Prompt{
		Title: t.words.Text("record.cards_title"), Hint: t.words.Fill("record.cards_hint", args), Back: t.unlessChanged(t.offerDeals),
		Submit: func(answer string) error {
			numbers := strings.NewReplacer("/", " ", ",", " ").Replace(gamelog.Name(answer))
			_, err := fmt.Sscanln(numbers, &deal[scoring.Loyalist], &deal[scoring.Rebel], &deal[scoring.Spy])
			if err != nil || deal.Total() != players || slices.Min(deal[:]) < 0 || deal[scoring.Rebel]+deal[scoring.Spy] == 0 {
				return say.Fail("record.cards_hint", args)
			}
			redeal()
			return nil
		},
	})
}

func (t *Tab) redeal(deal scoring.Counts) {
	g := *t.game
	g.Deal = deal
	t.revise(&g, t.words.Text("record.corrected"))
}

// conflict names the first kill that a change to the game leaves
// impossible: one of its players would be dead, or the game over after the
// given number of kills.
func (m *moment) conflict(changed *gamelog.Game, length int) error {
	dead := map[int]bool{}
	for i, e := range deathsOf(changed) {
		kill := scoring.Kill{Killer: e.Killer, Victim: e.Seat}
		at := slices.Index(m.game.Kills, kill)
		args := say.Args{"number": say.Int(at + 1), "kill": plainText(m.tell(kill))}
		switch {
		case i >= length && at < 0:
			return say.Fail("record.over", nil)
		case i >= length:
			return say.Fail("record.ends_early", args)
		case at >= 0 && (dead[e.Seat] || dead[e.Killer]):
			return say.Fail("record.dies_early", args)
		}
		dead[e.Seat] = true
	}
	return nil
}
