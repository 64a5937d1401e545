package kill

import (
	"slices"

	"boyi/scoring"
	"boyi/scoring/gamelog"
	"boyi/tui/internal/disk"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui"
)

// reload shows what someone else has written to the file, keeping the place.
func (t *Tab) reload() {
	old := t.file
	if old.path == "" {
		return
	}
	t.desk.Work(t.words.Fill("app.opening", say.Args{"name": old.name}), func(progress *ui.Progress) func() {
		text, err := disk.Read(old.path)
		if err != nil || text == old.log.Text() {
			return func() {} // the next entry writes a missing file again
		}
		f := newFile(old.name, old.path, parse(text, progress))
		return func() {
			if t.file == old {
				t.replace(f)
			}
		}
	})
}

func (t *Tab) replace(f *file) {
	before, step, atEnd := t.game, t.timeline.At(), t.timeline.AtEnd()
	picked, d, was := t.picked, t.draft(), t.recorder
	recording := t.question().kind != askNothing || was.stopped
	var seen *moment
	if d != nil {
		seen = t.now()
	}
	if t.front(f); was.stopped { // the fault may have hidden the game that was being recorded
		t.index, atEnd = f.log.Len(), true
	}
	if t.goToEnd(t.index); !atEnd && d == nil {
		t.timeline.Seek(step)
	}
	t.recorder = recorder{stopped: recording && f.fault() != nil} // an undo must not take back what someone else wrote
	switch {
	case d == nil && sameGame(before, t.game):
		t.picked = picked
	case d == nil:
	case t.writable() && sameGame(before, t.game):
		t.timeline.Seek(step)
		t.picked, t.recorder.draft, t.recorder.role = picked, d, was.role
	case t.stillPossible(d, before):
		d.step = t.timeline.At()
		t.picked, t.recorder.draft = d.victim, d
		t.desk.Notify(t.words.Text("record.draft_kept"))
	default:
		t.interrupt(seen, d)
	}
}

// stillPossible reports whether a half-entered kill can follow the game as it now is.
func (t *Tab) stillPossible(d *draft, before *gamelog.Game) bool {
	g := t.game
	if d.purpose != adding || !t.writable() || !slices.Equal(g.Names, before.Names) || g.End.Over() {
		return false
	}
	if d.victim != nobody && !g.End.Alive(d.victim) || d.killer != scoring.NoKiller && !g.End.Alive(d.killer) {
		return false
	}
	// A new kill by the same killer may be the very one that is being entered.
	return d.victim != nobody || !slices.ContainsFunc(g.Kills, func(k scoring.Kill) bool {
		return k.Killer == d.killer && !slices.Contains(before.Kills, k)
	})
}

// interrupt says that a draft is lost. Only esc closes it, so that the keys
// meant for the rest of that kill cannot begin another.
func (t *Tab) interrupt(m *moment, d *draft) {
	entry := "…"
	if d.victim != nobody {
		entry = plainText(m.tell(scoring.Kill{Killer: d.killer, Victim: d.victim}))
	} else if d.killer != scoring.NoKiller {
		entry = m.name(d.killer) + t.words.Text("kill.kills") + entry
	}
	t.desk.Offer(ui.Menu{Title: "! " + t.words.Text("record.lost_title"), Text: t.words.Fill("record.lost", say.Args{"entry": entry})})
}

// stopped reports whether the screen shows the place where a fault in the file holds up the recording.
func (t *Tab) stopped() bool {
	return t.file.path != "" && t.file.fault() != nil && t.index == t.file.log.Len()-1 && t.timeline.AtEnd() &&
		(t.recorder.stopped || t.inProgress())
}

func sameGame(a, b *gamelog.Game) bool {
	return a != nil && b != nil && slices.Equal(a.Names, b.Names) && slices.Equal(a.Roles, b.Roles) && a.Deal == b.Deal &&
		slices.Equal(a.Entries, b.Entries) && slices.Equal(a.Kills, b.Kills)
}
