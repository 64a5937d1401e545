package kill

import (
	"slices"

	"boyi/scoring"
	"boyi/scoring/gamelog"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui"
)

// A recorder is what has been entered but is not in the log.
type recorder struct {
	draft      *draft
	role       scoring.Role // the answer that enter would give
	undo, redo []version
	stopped    bool // by a fault in the file, until that is mended
}

// A draft is a kill whose killer, victim or role is still to be given.
type draft struct {
	purpose        purpose
	step           int // the number of kills before it; it lapses if the timeline moves
	hasKiller      bool
	killer, victim int
}

type purpose uint8

const (
	adding     purpose = iota // after the last kill
	correcting                // in place of the kill at its step
	inserting                 // before the kill at its step
)

// A version is what the game at an index once was.
type version struct {
	index int
	game  *gamelog.Game
}

func withEntries(g *gamelog.Game, entries []gamelog.Entry) *gamelog.Game {
	changed := *g
	changed.Entries = entries
	return &changed
}

func (t *Tab) writable() bool {
	return t.game != nil && t.file.path != "" && t.file.log.Writable() == nil && !t.game.Pasted
}

// inProgress reports whether the game was begun on screen and has no winner yet.
func (t *Tab) inProgress() bool {
	return t.game.Deal.Total() > 0 && t.game.End.Winner() == scoring.NoSide
}

// justRecorded reports whether the screen shows the end of the last game, and that was begun on screen.
func (t *Tab) justRecorded() bool {
	return t.writable() && t.game.Deal.Total() > 0 && t.index == t.file.log.Len()-1 && t.timeline.AtEnd()
}

func (t *Tab) draft() *draft {
	if d := t.recorder.draft; d != nil && d.step != t.timeline.At() {
		t.recorder.draft = nil
	}
	return t.recorder.draft
}

func (t *Tab) dropDraft() { t.goToEnd(t.index) }

func (t *Tab) answerSeat(seat int) {
	q, d := t.question(), t.draft()
	if seat != scoring.NoKiller && !slices.Contains(q.seats, seat) {
		t.refuseSeat(q, seat)
		return
	}
	t.picked = nobody
	switch q.kind {
	case askHolder:
		t.reveal(seat, q.role)
	case askKiller:
		if d == nil {
			d = &draft{step: t.timeline.At(), victim: nobody}
		} else if d.purpose == correcting {
			t.picked = t.game.Kills[d.step].Victim
		}
		d.hasKiller, d.killer, t.recorder.draft = true, seat, d
	case askVictim: // the role is asked even if it is certain, so that every kill takes three keys
		d.victim, t.picked, t.recorder.role = seat, seat, scoring.Unknown
		if d.purpose == correcting && seat == t.game.Kills[d.step].Victim {
			t.recorder.role = t.game.Roles[seat]
		}
	}
}

func (t *Tab) refuseSeat(q question, seat int) {
	switch {
	case seat >= len(t.game.Names):
		t.desk.Refuse(t.words.Fill("record.no_seat", say.Args{"seat": say.Int(seat)}))
	case q.kind == askHolder:
		t.desk.Refuse(t.words.Fill("record.role_known", say.Args{"name": t.game.Names[seat]}))
	default:
		t.desk.Refuse(t.words.Fill("record.is_dead", say.Args{"name": t.game.Names[seat]}))
	}
}

func (t *Tab) answerRole(role scoring.Role) {
	switch q, d := t.question(), t.draft(); {
	case !slices.Contains(q.roles, role):
		t.desk.Refuse(t.words.Text("record.none_left"))
	case d != nil:
		t.enter(d, role)
	default:
		t.reveal(q.seat, role)
	}
}

// enter completes a draft.
func (t *Tab) enter(d *draft, role scoring.Role) {
	if role == scoring.Lord || role == t.game.Roster[d.victim] {
		role = scoring.Unknown // the log has said it already
	}
	entry, entries := gamelog.Entry{Seat: d.victim, Dies: true, Killer: d.killer, Role: role}, slices.Clone(t.game.Entries)
	if d.purpose == adding {
		t.record(append(entries, entry))
		return
	}
	at := entryOf(entries, t.game.Kills[d.step].Victim)
	if d.purpose == inserting {
		entries = slices.Insert(entries, at, entry)
	}
	entries[at] = entry
	t.revise(withEntries(t.game, withoutContradictions(t.game, entries, at)), t.words.Text("record.corrected"))
}

// entryOf returns the index of a player's death among the entries, or -1.
func entryOf(entries []gamelog.Entry, victim int) int {
	return slices.IndexFunc(entries, func(e gamelog.Entry) bool { return e.Dies && e.Seat == victim })
}

func deathsOf(g *gamelog.Game) []gamelog.Entry {
	return slices.DeleteFunc(slices.Clone(g.Entries), func(e gamelog.Entry) bool { return !e.Dies })
}

func (t *Tab) reveal(seat int, role scoring.Role) {
	entries := slices.Clone(t.game.Entries)
	if at := entryOf(entries, seat); at >= 0 {
		entries[at].Role = role
	} else {
		entries = append(entries, gamelog.Entry{Seat: seat, Role: role})
	}
	t.record(entries)
}

func (t *Tab) record(entries []gamelog.Entry) { t.revise(withEntries(t.game, entries), "") }

// revise changes the game in a way that can be undone, and shows the notice if there is one.
// A half-entered kill outlasts a change of the cards, a name or the Lord.
func (t *Tab) revise(g *gamelog.Game, notice string) {
	before, d := version{t.index, t.game}, t.draft()
	t.amend(version{t.index, g}, func() {
		if d != nil && slices.Equal(before.game.Kills, t.game.Kills) && t.stillPossible(d, t.game) {
			t.recorder.draft, t.picked = d, d.victim
		}
		if t.recorder.undo, t.recorder.redo = append(t.recorder.undo, before), nil; notice != "" {
			t.desk.Notify(notice)
		}
	})
}

// correctingActions all lead to the game's end, so they wait while that is hidden.
func (t *Tab) correctingActions() []ui.Action {
	r, d := &t.recorder, t.draft()
	open := t.writable() && (!t.concealing() || d != nil)
	return []ui.Action{
		ui.On("u", "record.undo", t.undo).When(open && (t.latestIn(r.undo) >= 0 || t.justRecorded() || d != nil)),
		ui.On("U", "record.redo", t.redo).When(open && t.latestIn(r.redo) >= 0),
		ui.On("e", "record.edit", t.offerCorrections).When(open),
		ui.On("e", "record.edit", func() { t.desk.Refuse(t.words.Text("record.edit_hidden")) }).When(t.writable() && !open).Quiet(),
		ui.On("e", "record.copy", t.offerCopy).When(t.readOnly()).Quiet(),
		ui.On("ctrl+s", "record.copy", t.offerCopy).When(t.readOnly()),
	}
}

// latestIn returns the place of the last version of the game on screen, or -1.
func (t *Tab) latestIn(versions []version) int {
	for at, v := range slices.Backward(versions) {
		if v.index == t.index {
			return at
		}
	}
	return -1
}

// undo takes back the last change to this game, or else its last entry, which
// may be from before a restart.
func (t *Tab) undo() {
	r, now := &t.recorder, version{t.index, t.game}
	switch at := t.latestIn(r.undo); {
	case t.draft() != nil:
		t.dropDraft()
	case at >= 0:
		t.amend(r.undo[at], func() {
			r.undo, r.redo = slices.Delete(r.undo, at, min(at+1, len(r.undo))), append(r.redo, now)
			t.desk.Notify(t.words.Text("record.undone"))
		})
	case len(t.game.Entries) > 0:
		t.amend(version{t.index, withEntries(t.game, t.game.Entries[:len(t.game.Entries)-1])}, func() {
			r.redo = append(r.redo, now)
			t.desk.Notify(t.words.Text("record.undone"))
		})
	default:
		t.offerRemoval()
	}
}

func (t *Tab) redo() {
	r, now := &t.recorder, version{t.index, t.game}
	at := t.latestIn(r.redo)
	t.amend(r.redo[at], func() { r.redo, r.undo = slices.Delete(r.redo, at, min(at+1, len(r.redo))), append(r.undo, now) })
}

func (t *Tab) offerRemoval() {
	seen, index := t.game, t.index
	remove := func() {
		t.save(t.file, func(log *gamelog.Log) (*gamelog.Log, error) {
			if !stillHas(log, index, seen) {
				return nil, errChanged
			}
			return log.Remove(index)
		}, func() {
			t.recorder = recorder{}
			t.goToEnd(index - 1)
		})
	}
	t.desk.Offer(ui.Menu{
		Title: t.words.Text("record.remove_title"), Text: t.words.Text("record.remove_text"),
		Items: []ui.Item{{Key: "n", Label: t.words.Text("record.keep"), Do: func() {}}, {Key: "y", Label: t.words.Text("record.remove"), Do: remove}},
	})
}
