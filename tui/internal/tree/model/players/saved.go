package players

import (
	"errors"
	"slices"

	"boyi/engine/games"
	"boyi/engine/source"
	"boyi/tui/internal/say"
	"boyi/tui/internal/system/disk"
	"boyi/tui/internal/system/store"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/model/subject"
)

const savedFormat = 2

// mostAbandoned is how many abandoned games a saved sitting keeps.
const mostAbandoned = 10

// A savedSitting is a sitting as it is kept in the data folder. Format 1 had no abandoned games.
type savedSitting struct {
	store.Stamp
	savedContest
	Abandoned  []savedContest `json:"abandoned,omitempty"` // the latest last
	HadProgram bool           `json:"had_program,omitempty"`
}

type savedContest struct {
	Settings []string `json:"settings"` // which name the game and where it began
	Seats    Seating  `json:"seats"`
	Moves    []string `json:"moves"`
}

// keeping is where a sitting's games are saved. The zero value saves nothing.
type keeping struct {
	room     Room
	slot     store.Slot[savedSitting]
	finished []string // the records that are on the shelf already
}

// A Room is where games by rules are begun, and taken up again.
type Room struct {
	Words *say.Printer
	Games games.Registry
	Home  *store.Home
}

func (r Room) shelf() store.Shelf[savedSitting] {
	return store.NewShelf[savedSitting](r.Home, "games", savedFormat)
}

// A Saved is a sitting in the data folder.
type Saved struct {
	store.Entry
	Game        string // its address
	Moves       int    // of its unfinished game, or else of the one that it last abandoned
	IsAbandoned bool   // it has only games that were abandoned
}

// Saved returns the sittings with an unfinished game, the latest first, and then the others.
func (r Room) Saved() []Saved {
	var unfinished, abandoned []Saved
	for _, entry := range r.shelf().List() {
		kept, _ := r.shelf().Read(entry) // a fault is reported when it is opened
		game := r.gameOf(entry, kept)
		if game == "" {
			continue
		}
		if last := len(kept.Abandoned) - 1; len(kept.Moves) == 0 && last >= 0 {
			abandoned = append(abandoned, Saved{entry, game, len(kept.Abandoned[last].Moves), true})
		} else {
			unfinished = append(unfinished, Saved{entry, game, len(kept.Moves), false})
		}
	}
	return append(unfinished, abandoned...)
}

// gameOf returns the address of a saved game, or "" if this release has no such game. A listed one is known even if its file is damaged.
func (r Room) gameOf(entry store.Entry, kept savedSitting) string {
	choice, _ := settings.Parse(kept.Settings...)
	if address := choice.Values().Game; games.IsFile(address) {
		return address
	} else if i := slices.IndexFunc(r.Games.Names(), entry.HasTag); i >= 0 {
		return r.Games.Listed[i].Name
	}
	return ""
}

// Open returns the game that some settings name, to be saved as it is played.
// That is the first saved one of its kind, unless the settings, the starter or a guest
// ask for another beginning. If that one is broken, a new game comes with the error.
func (r Room) Open(choice settings.Choice, computerStarts bool, guests ...Entrant) (*Sitting, error) {
	start, err := subject.Named(r.Words, r.Games, choice)
	if err != nil {
		return nil, err
	}
	choice = choice.And(settings.OfGame(start.Game()))
	fresh := Sit(start, &choice, computerStarts)
	fresh.keeping = keeping{room: r, slot: r.shelf().NewSlot(start.Game().Name)}
	fresh.Invite(guests)
	all := r.Saved()
	first := slices.IndexFunc(all, func(s Saved) bool { return s.Game == start.Game().Address() })
	if first < 0 || computerStarts || guests != nil || choice.IsGiven(settings.Position) {
		return fresh, nil
	}
	saved, err := r.take(all[first])
	if err != nil || start.IsMisere() && !saved.naming.Values().Misere {
		return fresh, err
	}
	if all[first].IsAbandoned { // what was asked for begins, and undo leads back
		fresh.abandoned, fresh.slot = saved.abandoned, saved.slot
		return fresh, nil
	}
	if choice != choice.Only(settings.Game) { // they say how it is to go on
		*saved.Choice = choice.And(saved.naming)
	}
	return saved, nil
}

// Resume goes on with a saved game, even one that was abandoned.
func (r Room) Resume(saved Saved) (*Sitting, error) {
	s, err := r.take(saved)
	if err == nil && len(s.Moves) == 0 && s.HasAbandoned() {
		s.Undo()
	}
	return s, err
}

func (r Room) take(saved Saved) (*Sitting, error) {
	game, err := r.Games.Named(saved.Game)
	if err == nil && game.Path != "" {
		err = r.faultInRules(saved)
	}
	if err != nil { // it is the game file's, and the saved game waits until that is mended
		return nil, err
	}
	var s *Sitting
	slot, err := r.shelf().Take(saved.Entry, game.Name, func(kept savedSitting) (err error) {
		if s, err = r.restore(kept.savedContest); err != nil {
			return err
		}
		s.LacksProgram = kept.HadProgram
		for _, abandoned := range kept.Abandoned {
			earlier, err := r.restore(abandoned)
			if err != nil {
				return err
			}
			s.abandoned = append(s.abandoned, earlier.Contest)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	s.keeping = keeping{room: r, slot: slot}
	return s, nil
}

// faultInRules returns the one that a game file meets in a saved game's moves, if any.
func (r Room) faultInRules(saved Saved) error {
	kept, _ := r.shelf().Read(saved.Entry) // Take reports a fault of its own
	for _, c := range append(kept.Abandoned, kept.savedContest) {
		_, err := r.restore(c)
		if fault, ok := errors.AsType[*source.Error](err); ok && fault.File != "" {
			return err
		}
	}
	return nil
}

func (r Room) restore(kept savedContest) (*Sitting, error) {
	choice, err := settings.Parse(kept.Settings...)
	if err != nil {
		return nil, err
	}
	start, err := subject.Named(r.Words, r.Games, choice)
	if err != nil {
		return nil, err
	} else if !slices.Contains(Seatings, kept.Seats) {
		return nil, store.ErrDamaged
	}
	s := Sit(start, &choice, false)
	s.Seat(kept.Seats)
	return s, s.Replay(kept.Moves)
}

// Replay makes some moves, by their names.
func (s *Sitting) Replay(names []string) error {
	for i, name := range names {
		move, legal := subject.Find(s.At, name)
		if err := s.At.Err(); err != nil {
			return err
		} else if !legal {
			return say.Fail("board.bad_saved_move", say.Args{"number": say.Int(i + 1), "move": say.Plain(name)})
		}
		s.Play(move)
	}
	return nil
}

// IsSaved reports whether the games are kept as they are played.
func (s *Sitting) IsSaved() bool { return !s.slot.IsZero() }

// Save returns a function that keeps the game, and those that were abandoned for it, until it is
// over. It then joins the finished games, and the rest are cleared away. That can run in the background.
func (s *Sitting) Save() func() error {
	if s.At.Err() != nil || s.uncut != nil { // the game is not over, whatever broken rules say
		return func() error { return nil }
	}
	if s.Done() {
		return s.finish()
	} else if len(s.Moves)+len(s.abandoned) == 0 {
		return s.slot.Clear
	}
	slot, kept := s.slot, savedSitting{savedContest: savedContest{s.Choice.Words(), s.Seats, s.Names()}}
	kept.HadProgram = slices.ContainsFunc(s.guests, Entrant.IsProgram)
	for _, c := range s.abandoned[max(len(s.abandoned)-mostAbandoned, 0):] {
		kept.Abandoned = append(kept.Abandoned, savedContest{c.naming.Words(), c.Seats, c.Names()})
	}
	return func() error { return slot.Write(kept) }
}

// HasRules is false if the game's file has gone.
func (s Saved) HasRules() bool { return !games.IsFile(s.Game) || disk.IsFile(s.Game) }
