package players

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"boyi/engine/games"
	"boyi/tui/internal/say"
	"boyi/tui/internal/system/store"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/model/subject"
)

const finishedFormat = 1

// A finishedGame is one as it is kept in the data folder.
type finishedGame struct {
	store.Stamp
	Record string  `json:"record"`
	Seats  Seating `json:"seats"`
	Folder string  `json:"folder,omitempty"` // of the game file that the record needs
}

func (r Room) finishedShelf() store.Shelf[finishedGame] {
	return store.NewShelf[finishedGame](r.Home, "finished", finishedFormat)
}

// A Finished is a game that was played to its end.
type Finished struct {
	store.Entry
	games.Record
	Seats Seating
	Err   error // why it cannot be read
}

// HasFinished reports whether any game has been kept.
func (r Room) HasFinished() bool { return len(r.finishedShelf().List()) > 0 }

// Finished returns all the games that have been kept, the latest first.
func (r Room) Finished() (all []Finished) {
	for _, entry := range r.finishedShelf().List() {
		var records []games.Record
		kept, err := r.finishedShelf().Read(entry)
		if err == nil && (!games.IsRecord(kept.Record) || !slices.Contains(Seatings, kept.Seats)) {
			err = store.ErrDamaged
		} else if err == nil {
			records, err = r.Games.Beside(kept.Folder).ReadRecords(kept.Record)
		}
		if err != nil {
			all = append(all, Finished{Entry: entry, Err: say.InFile(entry.Path, err)})
		} else {
			all = append(all, Finished{Entry: entry, Record: records[0], Seats: kept.Seats})
		}
	}
	return all
}

// Review returns a sitting at the end of a record. Unless one person played it, the sides go by the record's names.
func (r Room) Review(record games.Record, seats Seating) *Sitting {
	origin, moves := record.End.History()
	choice := settings.OfStart(origin)
	s := Sit(subject.OfPosition(r.Words, origin), &choice, false)
	if s.Seats = TwoPeople; seats.IsDuel() {
		s.Seat(seats)
	}
	for _, move := range moves {
		s.Play(move)
	}
	s.Forfeit, s.isClosed, s.recorded = record.Forfeit, true, record.Players
	for i, name := range record.Players {
		if !seats.IsDuel() {
			s.Called[i] = cmp.Or(name, r.Words.Text(origin.Game().Sides[i]))
		}
	}
	s.keeping = keeping{room: r, slot: r.shelf().NewSlot(origin.Game().Name)}
	s.finished = []string{s.Record().String()}
	return s
}

// Record returns a game by rules as it stands.
func (s *Sitting) Record() games.Record {
	record := games.Record{End: s.At.(subject.Ruled).Position, Players: s.recorded, Forfeit: s.Forfeit}
	if !s.Done() {
		record.Players = s.playerNames()
	}
	return record
}

// playerNames has none for a person, so that a reader of the record gets the side's name in their own language.
func (s *Sitting) playerNames() [2]string {
	names := s.Called
	for i, side := range []games.Side{games.First, games.Second} {
		if guest, ok := s.Guest(side); ok {
			names[i] = guest.Short
		} else if s.Seats.Of(side) == Machine {
			names[i] = strings.Join(append([]string{"boyi"}, s.Choice.Without(settings.Naming...).Words()...), " ")
		}
	}
	return names
}

// finish returns the function that moves the game from among the unfinished to the finished.
func (s *Sitting) finish() func() error {
	if !s.IsSaved() {
		return s.slot.Clear
	}
	record := s.Record()
	kept := finishedGame{Record: record.String(), Seats: s.Seats}
	if path := record.End.Game().Path; path != "" {
		kept.Folder = filepath.Dir(path)
	}
	if len(s.Moves) == 0 || slices.Contains(s.finished, kept.Record) {
		return s.slot.Clear
	}
	s.finished = append(s.finished, kept.Record)
	unfinished, finished := s.slot, s.room.finishedShelf().NewSlot(record.End.Game().Name)
	return func() error {
		if err := finished.Write(kept); err != nil {
			return err
		}
		return unfinished.Clear()
	}
}
