package players

import (
	"slices"

	"boyi/engine/games"
	"boyi/tui/internal/say"
	"boyi/tui/internal/system/store"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/model/subject"
)

const savedFormat = 1

// A record is an unfinished game as it is kept in the data folder.
type record struct {
	store.Stamp
	Settings []string `json:"settings"` // which name the game and where it began
	Seats    Seating  `json:"seats"`
	Moves    []string `json:"moves"`
}

// A Room is where games by rules are begun, and taken up again.
type Room struct {
	Words *say.Printer
	Games games.Registry
	Home  *store.Home
}

func (r Room) shelf() store.Shelf[record] {
	return store.NewShelf[record](r.Home, "games", savedFormat)
}

// Unfinished returns the games that have one saved, the latest first.
func (r Room) Unfinished() (unfinished []*games.Game) {
	for _, entry := range r.shelf().List() {
		i := slices.IndexFunc(r.Games, func(g *games.Game) bool { return entry.HasTag(g.Name) })
		if i >= 0 && !slices.Contains(unfinished, r.Games[i]) {
			unfinished = append(unfinished, r.Games[i])
		}
	}
	return unfinished
}

// Open returns the game that some settings name, to be saved as it is played.
// That is the latest unfinished one of its kind, unless the settings or the starter ask
// for another beginning. If that one is broken, a new game comes with the error.
func (r Room) Open(choice settings.Choice, computerStarts bool) (*Sitting, error) {
	start, err := subject.Named(r.Words, r.Games, choice)
	if err != nil {
		return nil, err
	}
	name := start.Game().Name
	fresh := Sit(start, &choice, computerStarts)
	fresh.slot = r.shelf().NewSlot(name)
	entries := r.shelf().List()
	latest := slices.IndexFunc(entries, func(e store.Entry) bool { return e.HasTag(name) })
	if latest < 0 || computerStarts || choice.IsGiven(settings.Position) {
		return fresh, nil
	}
	var saved *Sitting
	slot, err := r.shelf().Take(entries[latest], name, func(kept record) (err error) {
		saved, err = r.restore(kept)
		return err
	})
	if err != nil || start.IsMisere() && !saved.naming.Values().Misere {
		return fresh, err
	}
	saved.slot = slot
	if choice != choice.Only(settings.Game) { // they say how it is to go on
		*saved.Choice = choice.And(saved.naming)
	}
	return saved, nil
}

func (r Room) restore(kept record) (*Sitting, error) {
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

// Names returns the moves so far, as Replay takes them.
func (c *Contest) Names() (names []string) {
	for _, played := range c.Moves {
		names = append(names, played.From.Name(played.Move))
	}
	return names
}

// Replay makes some moves, by their names.
func (s *Sitting) Replay(names []string) error {
	for i, name := range names {
		move, legal := subject.Find(s.At, name)
		if !legal {
			return say.Fail("board.bad_saved_move", say.Args{"number": say.Int(i + 1), "move": say.Plain(name)})
		}
		s.Play(move)
	}
	return nil
}

// IsSaved reports whether the games are kept as they are played.
func (s *Sitting) IsSaved() bool { return !s.slot.IsZero() }

// Save returns a function that keeps the game if there is anything in it to come
// back to, and otherwise clears it away. That can run in the background.
func (s *Sitting) Save() func() error {
	if s.At.Err() != nil { // the game is not over, whatever broken rules say
		return func() error { return nil }
	}
	if s.Done() || len(s.Moves) == 0 {
		return s.slot.Clear
	}
	slot, kept := s.slot, record{Settings: s.Choice.Words(), Seats: s.Seats, Moves: s.Names()}
	return func() error { return slot.Write(kept) }
}
