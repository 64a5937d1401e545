// Package kill is the 三国杀 tab: it replays a log with a live scoreboard,
// records games as they are played, and shows the standings.
package kill

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"boyi/engine/source"
	"boyi/scoring/gamelog"
	"boyi/tui/internal/disk"
	"boyi/tui/internal/kill/club"
	"boyi/tui/internal/kill/logbook"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui"
)

// Options are the command line's choices for the tab.
type Options struct {
	Rules       *club.Set // if not nil, overrides what a log names
	Folder      string    // for logs that nobody has named; by default the user's data folder
	OfferResume bool      // point to the log that was being recorded last time
}

// A Tab shows one game of one log at one step.
type Tab struct {
	desk    *ui.Desk
	words   *say.Printer
	options Options
	shelf   logbook.Shelf

	files   []*file // the user's, in the order opened
	file    *file   // one of them, or an example
	watcher ui.Watcher
	resume  string // the path of a log that is on offer

	index    int           // of the game in its file
	game     *gamelog.Game // nil if the file has none
	timeline *ui.Timeline
	chosen   *club.Set // if not nil, overrides what the log names
	hidden   bool      // show only the roles that the players had seen
	picked   int       // the seat that the user has selected, or nobody

	recorder  recorder
	standings standings
}

const nobody = -1

var digits = strings.Split("0123456789", "")

// New returns the tab, showing a built-in example.
func New(desk *ui.Desk, options Options) *Tab {
	t := &Tab{
		desk: desk, words: desk.Words, options: options, timeline: ui.NewTimeline(desk),
		shelf: logbook.Shelf(cmp.Or(options.Folder, disk.DataFolder())),
	}
	t.open(examples[0].file())
	if options.OfferResume {
		t.offerResume()
	}
	return t
}

// Title names the log, the game and the rules.
func (t *Tab) Title() string {
	parts := []string{t.file.title(t.words)}
	if games := t.file.log.Len(); games > 1 && !t.standings.shown {
		parts = append(parts, t.words.Fill("kill.game_of", say.Args{"number": say.Count(t.index + 1), "games": say.Count(games)}))
	}
	if t.game != nil {
		parts = append(parts, t.words.Fill("kill.rules_named", say.Args{"rules": t.rules().Name}))
	}
	return strings.Join(parts, " · ")
}

// Leave has nothing to ask: whatever is on screen is on disk.
func (t *Tab) Leave(then func()) { then() }

// Actions returns the keys of the standings, or of the game.
func (t *Tab) Actions() []ui.Action {
	newGame := ui.On("n", "record.new", t.setUp)
	resume := ui.On("enter", "record.resume", func() { t.openRecorded(t.resume) }).When(t.resume != "")
	rules := ui.On("r", "kill.rules", t.nextRules)
	switch {
	case t.game == nil:
		return []ui.Action{newGame, resume}
	case t.standings.shown:
		return append(t.standingsActions(), newGame, rules)
	}
	m := t.now()
	asking := t.question().kind != askNothing
	roles := ui.On("v", "kill.hide", func() { t.hidden = true })
	if t.hidden {
		roles = ui.On("v", "kill.reveal", func() { t.hidden = false })
	}
	several := t.file.log.Len() > 1 || len(t.files) > 1
	turn := ui.Pair("[", "]", "kill.game", t.turn).When(several)
	viewing := []ui.Action{
		ui.On("s", "kill.standings", t.showStandings),
		ui.Pair("up", "down", "kill.player", func(direction int) { t.moveSelection(m, direction) }),
		roles, rules,
		ui.On("#", "kill.go_to", t.askGameNumber).When(t.file.log.Len() > 1).Quiet(),
		ui.Each(digits, "0-9", "kill.seat", t.pointAt).When(!asking).Quiet(),
	}
	stepping, corrections := t.timeline.Actions(), t.correctingActions()
	switch {
	case asking:
		// The arrows choose an answer, so it is home that leads into the replay.
		stepping[0] = ui.On("home", "record.replay", func() { t.timeline.Seek(0) }).When(len(t.game.Kills) > 0)
		return slices.Concat(t.answeringActions(m), corrections, viewing, stepping, []ui.Action{turn, newGame})
	case t.latestIn(t.recorder.undo) >= 0 && !t.justRecorded(), t.readOnly() && t.timeline.AtEnd() && !m.decided():
		return slices.Concat(corrections, stepping, []ui.Action{turn, newGame}, viewing)
	case t.justRecorded():
		return slices.Concat([]ui.Action{newGame}, corrections[:1], viewing[:1], corrections[1:], stepping, viewing[1:], []ui.Action{turn})
	}
	return slices.Concat(stepping, []ui.Action{turn, newGame}, viewing, t.answeringActions(m), corrections, []ui.Action{resume.Quiet()})
}

// concealing reports whether roles are hidden and some of the game is still to come.
func (t *Tab) concealing() bool { return t.hidden && !t.timeline.AtEnd() }

// goTo shows the start of a game of the file.
func (t *Tab) goTo(index int) {
	t.index, t.game = max(min(index, t.file.log.Len()-1), 0), nil
	t.picked, t.recorder.draft = nobody, nil
	t.timeline.Reset(0)
	if t.file.log.Len() == 0 {
		t.standings.shown = false
		return
	}
	t.game = t.file.log.Game(t.index)
	t.timeline.Reset(len(t.game.Kills))
	if _, err := t.file.book.For(t.game.Rules); err != nil && t.chosen == nil {
		t.desk.Alert(err)
	}
}

func (t *Tab) goToEnd(index int) {
	if t.goTo(index); t.game != nil {
		t.timeline.Seek(len(t.game.Kills))
	}
}

// turn moves to the next or the previous game, which may be in another file.
func (t *Tab) turn(direction int) {
	index, at := t.index+direction, slices.Index(t.files, t.file)
	switch neighbour := at + direction; {
	case 0 <= index && index < t.file.log.Len():
		t.goTo(index)
	case at >= 0 && 0 <= neighbour && neighbour < len(t.files):
		t.front(t.files[neighbour])
		t.goTo(max(-direction*t.file.log.Len(), 0))
		t.reload()
	case direction < 0:
		t.desk.Refuse(t.words.Text("kill.first_game"))
	default:
		t.desk.Refuse(t.words.Text("kill.last_game"))
	}
	if t.writable() && t.inProgress() {
		t.timeline.Seek(len(t.game.Kills))
	}
}

func (t *Tab) askGameNumber() {
	args := say.Args{"games": say.Int(t.file.log.Len())}
	t.desk.Ask(ui.Prompt{
		Title: t.words.Text("kill.go_to_title"),
		Hint:  t.words.Fill("kill.go_to_hint", args),
		Submit: func(answer string) error {
			number, err := strconv.Atoi(strings.ReplaceAll(strings.Map(source.Fold, answer), ",", ""))
			if err != nil || number < 1 || number > t.file.log.Len() {
				return say.Fail("kill.go_to_hint", args)
			}
			t.goTo(number - 1)
			return nil
		},
	})
}

// selected returns the seat whose score is spelt out. Until the user picks one,
// it follows the play.
func (t *Tab) selected(m *moment) int {
	if t.picked != nobody {
		return t.picked
	}
	if q := t.question(); len(q.seats) > 0 {
		return q.seats[0]
	}
	return m.protagonist()
}

func (t *Tab) moveSelection(m *moment, direction int) {
	seats := m.order
	if q := t.question(); len(q.seats) > 0 {
		seats = q.seats
	}
	at := slices.Index(seats, t.selected(m)) + direction
	t.picked = seats[(max(at, -1)+len(seats))%len(seats)]
}

// pointAt is a click on a player, or a seat's digit.
func (t *Tab) pointAt(seat int) {
	switch {
	case len(t.question().seats) > 0:
		t.answerSeat(seat)
	case seat < len(t.game.Roles):
		t.picked = seat
	}
}

// rules returns the set that scores the game on screen.
func (t *Tab) rules() *club.Set { return cmp.Or(t.chosen, t.logRules()) }

func (t *Tab) logRules() *club.Set {
	set, _ := t.file.book.For(t.game.Rules) // goTo has shown the error
	return set
}

// ruleSets returns the built-in sets and whichever of the others are a club's.
func ruleSets(others ...*club.Set) []*club.Set {
	sets := club.BuiltIn()
	for _, set := range others {
		if set != nil && !slices.ContainsFunc(sets, set.Is) {
			sets = append(sets, set)
		}
	}
	return sets
}

func after(set *club.Set, sets []*club.Set) *club.Set {
	return sets[(slices.IndexFunc(sets, set.Is)+1)%len(sets)]
}

func (t *Tab) nextRules() {
	t.chosen = after(t.rules(), ruleSets(t.options.Rules, t.logRules()))
	t.desk.Notify(t.words.Fill("kill.rules_now", say.Args{"rules": t.chosen.Name}))
	if t.chosen.Is(t.logRules()) && t.options.Rules == nil {
		t.chosen = nil
	}
	t.recount()
}
