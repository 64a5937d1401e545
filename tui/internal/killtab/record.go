package killtab

import (
	"slices"

	"boyi/scoring"
	"boyi/scoring/gamelog"
	"boyi/tui/internal/report"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui"
)

// A recorder is what has been entered but is not in the log.
type recorder struct {
	draft      *draft
	role       scoring.Role // the answer that enter would give
	undo, redo []version
}

// A draft is a kill whose killer, victim or role is still to be given.
type draft struct {
	step           int // it lapses if the timeline leaves this step
	corrects       int // the kill that it replaces, or nobody
	hasKiller      bool
	killer, victim int
}

// A version is the entries that a game once had.
type version struct {
	index   int
	entries []gamelog.Entry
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
			d = &draft{step: t.timeline.At(), corrects: nobody, victim: nobody}
		} else {
			t.picked = t.game.Kills[d.corrects].Victim
		}
		d.hasKiller, d.killer, t.recorder.draft = true, seat, d
	case askVictim:
		if len(t.possibleRoles(seat, d.corrects != nobody)) == 1 {
			t.enter(d, seat, scoring.Unknown)
		} else {
			d.victim, t.picked, t.recorder.role = seat, seat, t.game.Roles[seat]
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
		t.enter(d, d.victim, role)
	default:
		t.reveal(q.seat, role)
	}
}

// enter completes a draft.
func (t *Tab) enter(d *draft, victim int, role scoring.Role) {
	entry, entries := gamelog.Entry{Seat: victim, Dies: true, Killer: d.killer, Role: role}, slices.Clone(t.game.Entries)
	if d.corrects == nobody {
		t.record(append(entries, entry))
		return
	}
	at := entryOf(entries, t.game.Kills[d.corrects].Victim)
	entries[at] = entry
	t.record(withoutContradictions(t.game, entries, at))
}

// entryOf returns the index of a player's death among the entries, or -1.
func entryOf(entries []gamelog.Entry, victim int) int {
	return slices.IndexFunc(entries, func(e gamelog.Entry) bool { return e.Dies && e.Seat == victim })
}

func deathsOf(g *gamelog.Game) []gamelog.Entry {
	return slices.DeleteFunc(slices.Clone(g.Entries), func(e gamelog.Entry) bool { return !e.Dies })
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
	return slices.DeleteFunc(entries, func(e gamelog.Entry) bool { return !e.Dies && e.Role == scoring.Unknown })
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

// record gives the game other entries, as a change that can be undone.
func (t *Tab) record(entries []gamelog.Entry) {
	before := version{t.index, t.game.Entries}
	t.amend(version{t.index, entries}, func() { t.recorder.undo, t.recorder.redo = append(t.recorder.undo, before), nil })
}

func (t *Tab) correctingActions() []ui.Action {
	r := &t.recorder
	canUndo := t.writable() && (t.latestIn(r.undo) >= 0 || t.justRecorded() || t.draft() != nil)
	return []ui.Action{
		ui.On("u", "record.undo", t.undo).When(canUndo),
		ui.On("U", "record.redo", t.redo).When(t.writable() && t.latestIn(r.redo) >= 0),
		ui.On("e", "record.edit", t.offerCorrections).When(t.writable() && len(t.game.Entries) > 0 && t.draft() == nil),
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
	r, now := &t.recorder, version{t.index, t.game.Entries}
	switch at := t.latestIn(r.undo); {
	case t.draft() != nil:
		t.dropDraft()
	case at >= 0:
		t.amend(r.undo[at], func() {
			r.undo, r.redo = slices.Delete(r.undo, at, min(at+1, len(r.undo))), append(r.redo, now)
			t.desk.Notify(t.words.Text("record.undone"))
		})
	case len(now.entries) > 0:
		t.amend(version{t.index, now.entries[:len(now.entries)-1]}, func() {
			r.redo = append(r.redo, now)
			t.desk.Notify(t.words.Text("record.undone"))
		})
	default:
		t.offerRemoval()
	}
}

func (t *Tab) redo() {
	r, now := &t.recorder, version{t.index, t.game.Entries}
	at := t.latestIn(r.redo)
	t.amend(r.redo[at], func() { r.redo, r.undo = slices.Delete(r.redo, at, min(at+1, len(r.redo))), append(r.undo, now) })
}

func (t *Tab) offerCorrections() {
	g, m := t.game, t.now()
	unlessChanged := func(do func()) func() {
		return func() {
			if sameGame(g, t.game) && t.writable() {
				do()
			}
		}
	}
	var items []ui.Item
	for i, kill := range g.Kills {
		item := ui.Item{Label: plainText(m.tell(kill)), Do: unlessChanged(func() { t.correct(i) })}
		if role := g.Roles[kill.Victim]; role != scoring.Unknown {
			item.Detail = report.Role(t.words, role)
		}
		if i+1 < len(digits) {
			item.Key = digits[i+1]
		}
		items = append(items, item)
	}
	if deaths := deathsOf(g); len(deaths) < len(g.Entries) {
		items = append(items, ui.Item{Key: "r", Label: t.words.Text("record.survivors"), Do: unlessChanged(func() { t.record(deaths) })})
	}
	t.desk.Offer(ui.Menu{Title: t.words.Text("record.edit_title"), Items: items})
}

// correct goes back to just before a kill and asks about it again, with the old answers selected.
func (t *Tab) correct(index int) {
	t.timeline.Seek(index)
	t.recorder.draft = &draft{step: index, corrects: index, killer: scoring.NoKiller, victim: nobody}
	t.picked = t.game.Kills[index].Killer
}

func (t *Tab) deleteKill() {
	at := entryOf(t.game.Entries, t.game.Kills[t.draft().corrects].Victim)
	t.record(slices.Delete(slices.Clone(t.game.Entries), at, at+1))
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
