package kill

import (
	"fmt"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/scoring"
	"boyi/scoring/gamelog"
	"boyi/scoring/recorder"
	"boyi/tui/internal/kill/report"
	"boyi/tui/internal/kill/view/scene"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/theme"
)

// corrections are the dialogs that change the game on screen, or add a rare event to it.
// It is never reloaded behind one.
type corrections struct {
	words     *say.Printer
	replay    *replay
	recording *recording
}

func (c corrections) game() *gamelog.Account { return c.replay.game.Account }

func (c corrections) revise(g *gamelog.Account) tea.Cmd {
	return ui.Send(revision{game: g, notice: c.words.Text("record.corrected")})
}

// ask hands over to the recording.
func (c corrections) ask(state recorder.Prompt) tea.Cmd {
	c.replay.toEnd()
	c.recording.ask(state)
	return nil
}

func (c corrections) offer() tea.Cmd {
	g, w := c.game(), c.words
	c.replay.timeline.Pause()
	items := slices.Concat(
		[]ui.Item{{Label: w.Text("record.events")}}, c.eventItems(),
		[]ui.Item{{Label: w.Text("record.corrections")}}, c.killItems(recorder.Correct),
	)
	if len(recorder.Listed(g)) < len(g.Entries) {
		items = append(items, ui.Item{Key: "r", Label: w.Text("record.survivors"), Do: func() tea.Cmd { return c.revise(recorder.WithoutSurvivors(g)) }})
	}
	if len(g.Kills) > 0 {
		items = append(items, ui.Item{Key: "i", Label: w.Text("record.forgotten"), Do: c.offerInsertion})
	}
	items = append(items,
		ui.Item{Key: "z", Label: w.Text("record.lord"), Detail: g.Names[slices.Index(g.Roles, scoring.Lord)], Do: c.offerLords},
		ui.Item{Key: "p", Label: w.Text("record.a_name"), Do: c.offerRenaming},
		ui.Item{Key: "c", Label: w.Text("record.cards"), Detail: scene.Cards(w, g.Deal), Do: c.offerDeals},
	)
	return ui.Offer(ui.Menu{Title: w.Text("record.edit_title"), Items: items, Overflow: ui.Keyed(w.Text("record.edit_keys"), theme.Muted)})
}

func (c corrections) submenu(title string, items []ui.Item) tea.Cmd {
	return ui.Offer(ui.Menu{Title: c.words.Text(title), Items: items, Back: c.offer})
}

// digitKey returns the key of an item by its index, if there are digits enough.
func digitKey(index int) string {
	if index < len(seatKeys) {
		return seatKeys[index]
	}
	return ""
}

func (c corrections) killItems(question func(*gamelog.Account, int) recorder.Prompt) (items []ui.Item) {
	g, m := c.game(), c.replay.now()
	for i, kill := range g.Kills {
		item := ui.Item{Key: digitKey(i), Label: m.Say(kill), Do: func() tea.Cmd { return c.ask(question(g, i)) }}
		if role := g.Roles[kill.Victim]; role != scoring.Unknown {
			item.Detail = report.Role(c.words, role)
		}
		items = append(items, item)
	}
	return items
}

func seatItems(names []string, pick func(seat int) tea.Cmd) (items []ui.Item) {
	for seat, name := range names {
		items = append(items, ui.Item{Key: digitKey(seat), Label: name, Do: func() tea.Cmd { return pick(seat) }})
	}
	return items
}

func (c corrections) offerInsertion() tea.Cmd {
	return c.submenu("record.insert_title", c.killItems(recorder.Insert))
}

func (c corrections) offerLords() tea.Cmd {
	return c.submenu("record.true_lord", seatItems(c.game().Names, func(seat int) tea.Cmd { return c.revise(recorder.WithLord(c.game(), seat)) }))
}

func (c corrections) offerRenaming() tea.Cmd {
	return c.submenu("record.whose_name", seatItems(c.game().Names, c.askName))
}

func (c corrections) askName(seat int) tea.Cmd {
	return ui.Ask(ui.Prompt{
		Title: c.words.Fill("record.name_title", say.Args{"seat": say.Int(seat + 1)}), Hint: c.words.Text("record.name_hint"),
		Text: c.game().Names[seat], Back: c.offerRenaming,
		Submit: func(answer string) (tea.Cmd, error) {
			g := recorder.WithName(c.game(), seat, gamelog.Name(answer))
			return c.revise(g), checkName(g.Names, seat)
		},
	})
}

func (c corrections) offerDeals() tea.Cmd {
	var items []ui.Item
	for i, deal := range scoring.Deals(len(c.game().Names)) {
		items = append(items, ui.Item{Key: digitKey(i), Label: scene.Cards(c.words, deal), Do: func() tea.Cmd { return c.redeal(deal) }})
	}
	return c.submenu("record.cards_title", append(items, ui.Item{Key: "c", Label: c.words.Text("record.other_cards"), Do: c.askDeal}))
}

func (c corrections) askDeal() tea.Cmd {
	players := len(c.game().Names)
	args := say.Args{"count": say.Int(players - 1)}
	return ui.Ask(ui.Prompt{
		Title: c.words.Text("record.cards_title"), Hint: c.words.Fill("record.cards_hint", args), Back: c.offerDeals,
		Submit: func(answer string) (tea.Cmd, error) {
			deal, numbers := scoring.Counts{scoring.Lord: 1}, strings.NewReplacer("/", " ", ",", " ").Replace(gamelog.Name(answer))
			_, err := fmt.Sscanln(numbers, &deal[scoring.Loyalist], &deal[scoring.Rebel], &deal[scoring.Spy])
			if err != nil || deal.Total() != players || slices.Min(deal[:]) < 0 || deal[scoring.Rebel]+deal[scoring.Spy] == 0 {
				return nil, say.Fail("record.cards_hint", args)
			}
			return c.redeal(deal), nil
		},
	})
}

func (c corrections) redeal(deal scoring.Counts) tea.Cmd {
	g := *c.game()
	g.Deal = deal
	return c.revise(&g)
}
