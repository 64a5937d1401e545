package kill

import (
	"slices"

	"boyi/scoring"
	"boyi/scoring/gamelog"
	"boyi/tui/internal/kill/report"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

type questionKind uint8

const (
	askNothing questionKind = iota
	askKiller
	askVictim
	askRole   // of a seat
	askHolder // of a role, once the game is over
)

// A question is what the recorder needs to know next, and the possible answers.
type question struct {
	kind  questionKind
	seat  int
	role  scoring.Role
	seats []int
	roles []scoring.Role
}

// secretRoles are the roles that get turned up, in the order of their keys 1, 2 and 3.
var secretRoles = []scoring.Role{scoring.Loyalist, scoring.Rebel, scoring.Spy}

// question follows from the game and the draft, so it is right after an undo,
// a correction, a restart or an edit by hand.
func (t *Tab) question() question {
	d, g := t.draft(), t.game
	switch {
	case !t.writable():
		return question{}
	case d != nil && !d.hasKiller:
		return question{kind: askKiller, seats: t.living()}
	case d != nil && d.victim == nobody:
		return question{kind: askVictim, seats: t.living()}
	case d != nil:
		return question{kind: askRole, seat: d.victim, roles: t.possibleRoles(d.victim, d.purpose != adding)}
	case !t.timeline.AtEnd() || g.End.Winner() != scoring.NoSide:
		return question{}
	}
	var unknown []int
	for seat, role := range g.Roles {
		if role != scoring.Unknown {
			continue
		}
		if !g.End.Alive(seat) || g.End.Over() && g.Deal.Total() == 0 {
			return question{kind: askRole, seat: seat, roles: t.possibleRoles(seat, false)}
		}
		unknown = append(unknown, seat)
	}
	if !g.End.Over() {
		return question{kind: askKiller, seats: t.living()}
	}
	// Asking for the rarest card first leaves the commonest to be worked out.
	hidden, _ := g.Deal.Hidden(g.Roles)
	rarest := scoring.Unknown
	for _, role := range slices.Backward(secretRoles) {
		if hidden[role] > 0 && (rarest == scoring.Unknown || hidden[role] < hidden[rarest]) {
			rarest = role
		}
	}
	return question{kind: askHolder, role: rarest, seats: unknown}
}

func (t *Tab) living() []int {
	var seats []int
	for seat := range t.game.Roles {
		if !slices.ContainsFunc(t.game.Kills[:t.timeline.At()], func(k scoring.Kill) bool { return k.Victim == seat }) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// possibleRoles returns the cards that a player can turn up, going by the roles
// on screen. A change to the past may name any that was dealt, since the slip
// may have used up the right one.
func (t *Tab) possibleRoles(seat int, past bool) []scoring.Role {
	g, known := t.game, t.game.Roles
	switch {
	case known[seat] == scoring.Lord:
	case past && t.hidden:
		known = gameOf(g.Names, slices.Index(known, scoring.Lord)).Roster
	case past:
		known = g.Roster
	case t.hidden && g.End.Alive(seat):
		known = t.now().roles
	}
	if known[seat] != scoring.Unknown {
		return []scoring.Role{known[seat]}
	}
	left, _ := g.Deal.Hidden(known)
	return slices.DeleteFunc(slices.Clone(secretRoles), func(role scoring.Role) bool { return left[role] == 0 && g.Deal.Total() > 0 })
}

func (t *Tab) answeringActions(m *moment) []ui.Action {
	q, d := t.question(), t.draft()
	seats, roles := len(q.seats) > 0, q.kind == askRole
	lord := slices.Contains(q.roles, scoring.Lord) // who has no key of his own, so any digit will do
	choose := func(direction int) {
		if seats {
			t.moveSelection(m, direction)
		} else {
			t.recorder.role = q.roles[(slices.Index(q.roles, t.currentRole(q))+direction+len(q.roles))%len(q.roles)]
		}
	}
	confirm := func() { t.answerRole(t.currentRole(q)) }
	return []ui.Action{
		ui.Each(digits, "0-9", "record.seat", t.answerSeat).When(seats),
		ui.On("enter", "record.confirm", confirm).When(lord),
		ui.Each(digits, "0-9", "record.confirm", func(int) { confirm() }).When(lord).Quiet(),
		ui.Each(digits[1:4], "1-3", "record.role", func(i int) { t.answerRole(secretRoles[i]) }).When(roles && !lord),
		ui.On("x", "record.no_killer", func() { t.answerSeat(scoring.NoKiller) }).When(q.kind == askKiller),
		ui.On("d", "record.delete", t.deleteKill).When(d != nil && d.purpose == correcting),
		ui.On("esc", "record.cancel", t.dropDraft).When(d != nil),
		ui.On("backspace", "record.cancel", t.dropDraft).When(d != nil).Quiet(),
		ui.On("enter", "record.pick", func() { t.answerSeat(t.selected(m)) }).When(seats).Quiet(),
		ui.On("enter", "record.pick", confirm).When(roles).Quiet(),
		ui.Pair("left", "right", "record.choose", choose).When(seats || roles).Quiet(),
		ui.Pair("up", "down", "record.choose", choose).When(roles).Quiet(),
	}
}

func (t *Tab) currentRole(q question) scoring.Role {
	if slices.Contains(q.roles, t.recorder.role) {
		return t.recorder.role
	}
	return q.roles[0]
}

// ask puts a question in the story's place.
func (t *Tab) ask(m *moment, q question) *story {
	s, d, w := &story{names: m.game.Names}, t.draft(), t.words
	s.Title, s.Style = t.wording(m, q), theme.Accent
	s.Foot = canvas.Styled("✓ "+w.Fill("record.saved", say.Args{"name": t.file.name}), theme.Good)
	key := func(digit int) canvas.Line { return canvas.Styled(say.Int(digit)+" ", theme.Accent|theme.Bold) }
	selected := t.selected(m)
	for _, seat := range q.seats {
		s.options = append(s.options, option{append(key(seat), m.player(seat)...), seat == selected, func() { t.answerSeat(seat) }})
	}
	for _, role := range q.roles {
		label := key(slices.Index(secretRoles, role)+1).Add(report.Role(w, role), roleStyles[role]|theme.Bold)
		if role == scoring.Lord {
			label = canvas.Styled("enter ", theme.Accent|theme.Bold).Add(w.Text("record.confirm"), theme.Text)
		}
		s.options = append(s.options, option{label, role == t.currentRole(q), func() { t.answerRole(role) }})
	}
	switch {
	case d != nil && d.purpose == correcting:
		s.Foot = ui.Keyed(w.Text("record.correcting_hint"), theme.Muted)
		s.add(canvas.Styled(w.Fill("record.correcting", say.Args{"number": say.Int(d.step + 1)}), theme.Warn).
			Add(plainText(m.tell(m.game.Kills[d.step])), theme.Text))
	case d != nil && d.purpose == inserting:
		s.Foot = ui.Keyed(w.Text("record.draft_hint"), theme.Muted)
		s.add(canvas.Styled(w.Fill("record.inserting", say.Args{"number": say.Int(d.step + 1)}), theme.Warn).
			Add(plainText(m.tell(m.game.Kills[d.step])), theme.Text))
	case q.kind == askKiller:
		s.Corner = heading(report.Result(w, &m.table))
		if m.step > 0 {
			s.add(append(heading(w.Text("record.latest")), m.latestKill()...))
		} else {
			s.add(ui.Keyed(w.Text("record.first_hint"), theme.Muted))
		}
	case q.kind == askHolder:
		s.add(heading(w.Text("record.holder_hint")))
	case d != nil:
		s.Foot = ui.Keyed(w.Text("record.draft_hint"), theme.Muted)
		if d.victim != nobody {
			s.add(m.tell(scoring.Kill{Killer: d.killer, Victim: d.victim}))
		}
	}
	return s
}

func (t *Tab) wording(m *moment, q question) string {
	switch d := t.draft(); {
	case q.kind == askKiller:
		return t.words.Text("record.who_killed")
	case q.kind == askVictim && d.killer == scoring.NoKiller:
		return t.words.Text("record.who_died")
	case q.kind == askVictim:
		return t.words.Fill("record.whom", say.Args{"name": m.name(d.killer)})
	case slices.Contains(q.roles, scoring.Lord):
		return t.words.Fill("record.lord_dead", say.Args{"name": m.name(q.seat)})
	case q.kind == askRole:
		return t.words.Fill("record.which_role", say.Args{"name": m.name(q.seat)})
	case slices.ContainsFunc(m.game.Entries, func(e gamelog.Entry) bool { return !e.Dies && e.Role == q.role }):
		return t.words.Fill("record.who_else_holds", say.Args{"role": report.Role(t.words, q.role)})
	}
	return t.words.Fill("record.who_holds", say.Args{"role": report.Role(t.words, q.role)})
}
