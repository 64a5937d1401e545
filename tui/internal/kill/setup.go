package kill

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"boyi/scoring"
	"boyi/scoring/gamelog"
	"boyi/tui/internal/kill/club"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/theme"
)

// A setup is a game about to begin. All but its Lord is carried over from the last.
type setup struct {
	*Tab
	names  []string
	deal   scoring.Counts
	set    *club.Set
	sets   []*club.Set
	target *file
}

func (t *Tab) setUp() {
	s := &setup{Tab: t, target: t.file, set: club.BuiltIn()[0]}
	from, last := t.file, (*gamelog.Game)(nil)
	if from.log.Len() > 0 && !from.example && !from.log.Judge() {
		last = from.log.Game(from.log.Len() - 1)
	} else {
		from, last, _ = t.lastRecorded()
	}
	if last != nil {
		s.names, s.deal = last.Names, last.Deal
		s.set, _ = from.book.For(last.Rules)
		if s.deal.Total() == 0 {
			s.deal = scoring.Count(last.Roles)
		}
	}
	s.sets = ruleSets(t.options.Rules, s.set)
	s.set = cmp.Or(t.chosen, s.set)
	if t.file.path == "" || t.file.log.Writable() != nil {
		s.aim(t.shelf.ForDay(time.Now()))
	}
	switch {
	case t.file.path != "" && t.file.fault() != nil && !t.file.log.Judge():
		s.offerAnotherFile()
	case from == s.target && checkNames(s.names) == nil:
		s.askLord("")
	default:
		s.askNames(nil)
	}
}

func (s *setup) aim(path string) {
	if s.target = s.file; path != s.file.path {
		s.target = newFile(filepath.Base(path), path, gamelog.Parse("", nil))
	}
}

// offerAnotherFile explains why a game cannot go into the open log.
func (s *setup) offerAnotherFile() {
	w := s.words
	elsewhere := func() {
		s.askPath(s.shelf.Unused(time.Now()), s.offerAnotherFile, func(path string) error { s.aim(path); s.askNames(nil); return nil })
	}
	s.desk.Offer(ui.Menu{
		Title: w.Text("record.faulty_title"), Text: w.Fill("record.faulty", say.Args{"name": s.file.name}),
		Items: []ui.Item{{Key: "w", Label: w.Text("record.mend_first"), Do: func() {}}, {Key: "f", Label: w.Text("record.start_elsewhere"), Do: elsewhere}},
	})
}

func (s *setup) askNames(back func()) {
	s.desk.Ask(ui.Prompt{
		Title: s.words.Text("record.names_title"), Hint: s.words.Text("record.names_hint"),
		Text: joinNames(s.names), Back: back,
		Submit: func(answer string) error {
			names := splitNames(answer, s.names)
			if err := checkNames(names); err != nil {
				return err
			}
			s.names = names
			s.askLord("")
			return nil
		},
	})
}

func gameOf(names []string, lord int) *gamelog.Game {
	g := &gamelog.Game{Game: scoring.Game{Names: names}, Roster: make([]scoring.Role, len(names))}
	g.Roster[lord] = scoring.Lord
	return g
}

// askLord selects the item with the given key, so that a changed setting stays in view.
func (s *setup) askLord(key string) {
	w, deals := s.words, scoring.Deals(len(s.names))
	if s.deal.Total() != len(s.names) || s.deal[scoring.Unknown] > 0 {
		s.deal = deals[0]
	}
	back := func() { s.askLord("") }
	nextDeal := func() { s.deal = deals[(slices.Index(deals, s.deal)+1)%len(deals)]; s.askLord("c") }
	nextRules := func() { s.set = after(s.set, s.sets); s.askLord("r") }
	otherFile := func() {
		s.askPath(s.target.path, back, func(path string) error { s.aim(path); back(); return nil })
	}
	items := append(seatItems(s.names, func(seat int) func() { return func() { s.begin(seat) } }),
		ui.Item{},
		ui.Item{Label: w.Text("record.change_first")},
		ui.Item{Key: "p", Label: w.Text("record.players"), Detail: say.Int(len(s.names)), Do: func() { s.askNames(back) }},
		ui.Item{Key: "c", Label: w.Text("record.cards"), Detail: s.cards(s.deal), Do: nextDeal},
		ui.Item{Key: "r", Label: w.Text("record.rules"), Detail: s.set.Name, Do: nextRules},
		ui.Item{Key: "f", Label: w.Text("record.file"), Detail: s.target.path, Do: otherFile},
	)
	menu := ui.Menu{Title: w.Text("record.lord_title"), Items: items, Overflow: ui.Keyed(w.Text("record.setup_keys"), theme.Muted)}
	if key != "" {
		menu.Selected = slices.IndexFunc(items, func(item ui.Item) bool { return item.Key == key })
	}
	if s.writable() && s.inProgress() && len(s.game.Entries) > 0 {
		menu.Text = w.Text("record.leaves_unfinished")
	} else if !s.file.example && s.target != s.file {
		menu.Text = w.Fill("record.goes_into", say.Args{"name": s.target.name, "open": s.file.name})
	}
	s.desk.Offer(menu)
}

func (t *Tab) cards(deal scoring.Counts) string {
	var parts []string
	for role, count := range deal {
		if count > 0 {
			parts = append(parts, t.words.Fill(countNames[role], say.Args{"count": say.Int(count)}))
		}
	}
	return strings.Join(parts, t.words.Text("common.comma"))
}

// begin adds the game. It takes the place of the one on screen if nothing has
// happened in that.
func (s *setup) begin(lord int) {
	g, style := gameOf(s.names, lord), s.style()
	g.Deal, g.Rules = s.deal, s.target.book.Mention(s.set)
	seen, index := s.game, s.index
	replaces := s.target.path == s.file.path && s.justRecorded() && len(seen.Entries) == 0
	s.save(s.target, func(log *gamelog.Log) (_ *gamelog.Log, err error) {
		if replaces && stillHas(log, index, seen) {
			if log, err = log.Remove(index); err != nil {
				return nil, err
			}
		}
		return log.Add(g, style)
	}, func() {
		if s.chosen != nil && !s.chosen.Is(s.set) {
			s.chosen = nil
		}
		s.recorder, s.standings.shown, s.standings.tally = recorder{}, false, nil
		s.goToEnd(s.file.log.Len())
	})
}
