package killtab

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"boyi/scoring"
	"boyi/scoring/gamelog"
	"boyi/tui/internal/club"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui"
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
	if from == s.target && checkNames(s.names) == nil {
		s.askLord()
	} else {
		s.askNames()
	}
}

func (s *setup) aim(path string) {
	if s.target = s.file; path != s.file.path {
		s.target = newFile(filepath.Base(path), path, gamelog.Parse("", nil))
	}
}

func (s *setup) askNames() {
	s.desk.Ask(ui.Prompt{
		Title: s.words.Text("record.names_title"), Hint: s.words.Text("record.names_hint"),
		Text: strings.Join(s.names, ", "),
		Submit: func(answer string) error {
			names := splitNames(answer)
			if err := checkNames(names); err != nil {
				return err
			}
			s.names = names
			s.askLord()
			return nil
		},
	})
}

// splitNames cuts at commas, so that a name can have a space, or else at spaces.
func splitNames(typed string) []string {
	typed = strings.ReplaceAll(gamelog.Name(typed), ";", ",")
	if !strings.Contains(strings.Trim(typed, ","), ",") {
		return strings.Fields(strings.Trim(typed, ","))
	}
	var names []string
	for name := range strings.SplitSeq(typed, ",") {
		if name = strings.TrimSpace(name); name != "" {
			names = append(names, name)
		}
	}
	return names
}

// checkNames tries every line that could be written with the names, so that no
// entry is refused in the middle of a game.
func checkNames(names []string) error {
	if scoring.Deals(len(names)) == nil {
		return say.Fail("record.name_count", say.Args{"count": say.Int(len(names))})
	}
	for i, name := range names {
		if slices.ContainsFunc(names[:i], func(other string) bool { return strings.EqualFold(name, other) }) {
			return say.Fail("record.same_name", say.Args{"name": name})
		}
	}
	empty := gamelog.Parse("", nil)
	for victim := range names {
		g := gameOf(names, (victim+1)%len(names))
		for killer := scoring.NoKiller; killer < len(names); killer++ {
			g.Entries = []gamelog.Entry{{Seat: victim, Dies: true, Killer: killer, Role: scoring.Rebel}}
			for _, style := range []gamelog.Style{gamelog.English, gamelog.Chinese} {
				if _, err := empty.Add(g, style); err != nil {
					return say.Fail("log.unwritable", nil)
				}
			}
		}
	}
	return nil
}

func gameOf(names []string, lord int) *gamelog.Game {
	g := &gamelog.Game{Game: scoring.Game{Names: names}, Roster: make([]scoring.Role, len(names))}
	g.Roster[lord] = scoring.Lord
	return g
}

func (s *setup) askLord() {
	w, deals := s.words, scoring.Deals(len(s.names))
	if !slices.Contains(deals, s.deal) {
		s.deal = deals[0]
	}
	var items []ui.Item
	for seat, name := range s.names {
		items = append(items, ui.Item{Key: digits[seat], Label: name, Do: func() { s.begin(seat) }})
	}
	nextDeal := func() { s.deal = deals[(slices.Index(deals, s.deal)+1)%len(deals)]; s.askLord() }
	nextRules := func() { s.set = after(s.set, s.sets); s.askLord() }
	otherFile := func() {
		s.askPath(s.target.path, func(path string) error { s.aim(path); s.askLord(); return nil })
	}
	items = append(items,
		ui.Item{Label: w.Text("record.change_first")},
		ui.Item{Key: "p", Label: w.Text("record.players"), Detail: say.Int(len(s.names)), Do: s.askNames},
		ui.Item{Key: "c", Label: w.Text("record.cards"), Detail: s.cards(), Do: nextDeal},
		ui.Item{Key: "r", Label: w.Text("record.rules"), Detail: s.set.Name, Do: nextRules},
		ui.Item{Key: "f", Label: w.Text("record.file"), Detail: s.target.path, Do: otherFile},
	)
	menu := ui.Menu{Title: w.Text("record.lord_title"), Items: items}
	if s.writable() && s.inProgress() && len(s.game.Entries) > 0 {
		menu.Text = w.Text("record.leaves_unfinished")
	}
	s.desk.Offer(menu)
}

func (s *setup) cards() string {
	var parts []string
	for role, count := range s.deal {
		if count > 0 {
			parts = append(parts, s.words.Fill(countNames[role], say.Args{"count": say.Int(count)}))
		}
	}
	return strings.Join(parts, s.words.Text("common.comma"))
}

// begin adds the game. It takes the place of the one on screen if nothing has
// happened in that, which is how a wrong Lord or name is put right.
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
