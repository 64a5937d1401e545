package kill

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/scoring"
	"boyi/scoring/gamelog"
	"boyi/scoring/recorder"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui"
)

// recording is the mode that puts the recorder's questions, about the replay's game.
type recording struct {
	replay *replay
	state  recorder.Prompt

	// The answers that enter would give, if they are possible.
	seat int
	role scoring.Role
}

// hasQuestion is false while the game is being replayed, unless a kill is half entered.
func (r *recording) hasQuestion() bool {
	return r.state.Entering() || r.state.Phase != recorder.Done && r.replay.timeline.AtEnd()
}

// ask moves to a state. A correction has the old answers selected.
func (r *recording) ask(state recorder.Prompt) {
	r.state, r.seat, r.role = state, recorder.Nobody, scoring.Unknown
	if state.Purpose != recorder.Correcting {
		return
	}
	g := r.replay.game
	switch old := g.Kills[state.Step]; {
	case state.Phase == recorder.AskKiller:
		r.seat = old.Killer
	case state.Phase == recorder.AskVictim:
		r.seat = old.Victim
	case state.Seat == old.Victim:
		r.role = g.Roles[old.Victim]
	}
}

// restart drops any half-entered kill.
func (r *recording) restart() {
	if r.replay.access != writable {
		r.ask(recorder.Prompt{})
		return
	}
	r.ask(recorder.Start(r.replay.game.Account))
}

// resume goes on with a kill that was half entered in an earlier reading of the game, and reports whether it can.
func (r *recording) resume(was recording) bool {
	if r.replay.access != writable {
		return false
	}
	state, possible := was.state.Resume(r.replay.game.Account)
	if possible {
		r.state, r.seat, r.role = state, was.seat, was.role
	}
	return possible
}

func (r *recording) roles() []scoring.Role { return r.state.Roles(r.replay.game.Hidden) }

// current returns the wanted answer if it is among the possible ones, and else the first.
func current[T comparable](answers []T, wanted T) T {
	if len(answers) == 0 || slices.Contains(answers, wanted) {
		return wanted
	}
	return answers[0]
}

// undecided reports whether a doubt is being asked, to which no answer is chosen beforehand.
func (r *recording) undecided() bool {
	return r.state.Purpose == recorder.Answering && !r.state.Entering() && r.seat == recorder.Nobody
}

func (r *recording) choose(direction int) {
	if seats := r.state.Seats(); len(seats) > 0 && r.undecided() {
		r.seat = seats[0]
	} else if len(seats) > 0 {
		r.seat = neighbour(seats, current(seats, r.seat), direction)
	} else if roles := r.roles(); len(roles) > 0 {
		r.role = neighbour(roles, current(roles, r.role), direction)
	}
}

func (r *recording) answerSeat(seat int) tea.Cmd {
	if r.state.Phase == recorder.AskPayee && seat < len(r.replay.game.Names) {
		return answerWith(gamelog.Meant(r.replay.game.Names[seat]))()
	}
	next, g, err := r.state.PickSeat(seat)
	if g != nil || err != nil {
		return r.submit(g, err)
	}
	r.ask(next)
	return nil
}

func (r *recording) answerRole(role scoring.Role) tea.Cmd {
	g, err := r.state.PickRole(role, r.replay.game.Hidden)
	if err == nil && r.state.Purpose == recorder.Answering {
		return answerWith(r.state.Told(role))()
	}
	return r.submit(g, err)
}

func (r *recording) submit(g *gamelog.Account, err error) tea.Cmd {
	if err != nil {
		return ui.Refuse(r.replay.words.Cause(err))
	}
	entry := revision{game: g, answers: true}
	if r.state.Purpose != recorder.Adding {
		entry.notice = r.replay.words.Text("record.corrected")
	}
	return ui.Send(entry)
}

func (r *recording) deleteKill() tea.Cmd {
	g, index := r.replay.game, r.state.Step
	notice := r.replay.words.Fill("record.deleted", say.Args{"kill": r.replay.now().Say(g.Kills[index])})
	return ui.Send(revision{game: recorder.WithoutKill(g.Account, index), answers: true, notice: notice})
}

// leave drops any half-entered kill, and replays from a step.
func (r *recording) leave(step int) {
	r.restart()
	r.replay.timeline.Seek(step)
}

// Keys are all disabled while there is no question, so that the help can still list them.
func (r *recording) Keys() ui.KeyMap {
	var seats []int
	var roles []scoring.Role
	asking, entering := r.hasQuestion(), r.state.Entering()
	if asking {
		seats, roles = r.state.Seats(), r.roles()
	}
	lord := slices.Contains(roles, scoring.Lord) // who has no key of his own, so any digit will do
	confirm := func() tea.Cmd { return r.answerRole(current(roles, r.role)) }
	players := min(len(r.replay.game.Roles), len(seatKeys))
	digits := "1-" + seatKeys[players-1]
	if players == len(seatKeys) {
		digits = "1-9,0"
	}
	keys := ui.KeyMap{
		ui.Each(seatKeys, digits, "record.seat", r.answerSeat).When(seats != nil),
		ui.On("enter", "record.confirm", confirm).When(lord),
		ui.Each(seatKeys, digits, "record.confirm", func(int) tea.Cmd { return confirm() }).When(lord).Quiet(),
		ui.Each(seatKeys[:3], "1-3", "record.role", func(i int) tea.Cmd { return r.answerRole(recorder.SecretRoles[i]) }).When(roles != nil && !lord),
		ui.On("x", "record.no_killer", func() tea.Cmd { return r.answerSeat(scoring.NoKiller) }).Needs(asking && r.state.Phase == recorder.AskKiller, "record.no_killer_needs"),
		ui.On("d", "record.delete", r.deleteKill).Needs(r.state.Purpose == recorder.Correcting, "record.delete_needs"),
		ui.On("esc", "record.cancel", ui.Just(r.restart)).When(entering),
		ui.On("backspace", "record.cancel", ui.Just(r.restart)).When(entering).Quiet(),
		ui.On("enter", "record.pick", func() tea.Cmd { return r.answerSeat(current(seats, r.seat)) }).When(seats != nil && !r.undecided()).Quiet(),
		ui.On("enter", "record.pick", confirm).When(roles != nil).Quiet(),
		ui.Pair("left", "right", "record.choose", ui.JustBy(r.choose)).When(asking).Quiet(),
		ui.Pair("up", "down", "record.choose", ui.JustBy(r.choose)).When(asking).Quiet(),
		ui.On("home", "record.replay", ui.Just(func() { r.leave(0) })).When(asking && len(r.replay.game.Kills) > 0).Quiet(),
	}
	if asking && !entering {
		keys = append(keys, r.replay.doubtKeys()...)
		for _, key := range r.replay.timeline.Keys()[1:] { // the arrows choose an answer
			keys = append(keys, key.Quiet())
		}
	}
	return keys
}
