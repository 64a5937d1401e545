package kill

import (
	"math"
	"slices"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/scoring"
	"boyi/scoring/gamelog"
	"boyi/scoring/recorder"
	"boyi/tui/internal/kill/model/club"
	"boyi/tui/internal/kill/report"
	"boyi/tui/internal/kill/view/scene"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// seatKeys pick the seats as players count them, so the tenth is 0. The judge format counts from 0.
var seatKeys, judgeSeatKeys = strings.Split("1234567890", ""), strings.Split("0123456789", "")

// An access is what may be done to a game.
type access uint8

const (
	watchOnly access = iota // an example, or a log with a bad line
	copyOnly                // it can be changed once it is saved as a table log
	writable
	halted // it was being recorded, and waits for a bad line to be mended
)

// A place says where the game on screen comes from.
type place struct {
	file   *file
	index  int
	access access

	doubtsElsewhere int // the other games of its season that are in doubt
}

// replay is the mode that steps through a game.
type replay struct {
	words *say.Printer
	place
	game     scene.Game  // its Game is nil if the file has none
	sets     []*club.Set // that the game's scores are compared with
	timeline *ui.Timeline
	picked   int // the seat that the user has selected, or nobody
	outcomes bool
	arrival  ui.Timer // brings the points of a game that has just ended
}

func newReplay(words *say.Printer) *replay {
	r := &replay{words: words, timeline: ui.NewTimeline(), picked: recorder.Nobody}
	r.timeline.OnEnd = r.celebrate
	return r
}

// A game's points reach the scoreboard in so many beats.
const beats, beat = 16, 50 * time.Millisecond

// celebrate lets the points arrive, if the game has a winner.
func (r *replay) celebrate() tea.Cmd {
	if r.game.End.Winner() == scoring.NoCamp {
		return nil
	}
	r.game.ToCome = 1
	return r.arrival.Start(beat)
}

func (r *replay) Update(msg tea.Msg) tea.Cmd {
	if !r.arrival.Rings(msg) {
		return r.timeline.Update(msg)
	}
	r.game.ToCome = max(r.game.ToCome-1.0/beats, 0)
	if r.game.ToCome == 0 {
		r.arrival.Stop()
		return nil
	}
	return r.arrival.Start(beat)
}

func (r *replay) now() *scene.Moment { return r.game.At(r.words, r.timeline.At()) }

// concealing reports whether roles are hidden and some of the game is still to come.
func (r *replay) concealing() bool { return r.game.Hidden && !r.timeline.AtEnd() }

func (r *replay) toEnd() { r.timeline.Seek(math.MaxInt) }

// inProgress reports whether a game was begun on screen and has no result yet.
func inProgress(g *gamelog.Account) bool {
	return g != nil && g.Deal.Total() > 0 && recorder.Undecided(g)
}

// atLastEntry reports whether the screen shows the end of a log that can be written in.
func (r *replay) atLastEntry() bool {
	return r.access == writable && r.index == r.file.Log.Len()-1 && r.timeline.AtEnd()
}

// justRecorded reports whether the screen shows the end of the last game, and that was begun on screen.
func (r *replay) justRecorded() bool { return r.atLastEntry() && r.game.Deal.Total() > 0 }

// lacksRoles reports whether the screen shows the end of a game that needs a copy before it can be scored.
func (r *replay) lacksRoles() bool {
	return r.access == copyOnly && r.timeline.AtEnd() && (slices.Contains(r.game.Roles, scoring.Unknown) || r.doubt() != nil)
}

// viewingKeys change how the game is shown, while it is recorded too.
func (r *replay) viewingKeys() ui.KeyMap {
	hide, switchBoard := ui.Just(func() { r.game.Hidden = !r.game.Hidden }), ui.Just(func() { r.outcomes = !r.outcomes })
	seats := ui.Each(seatKeys, "1-9,0", "kill.seat", r.pick)
	if r.game.Names == nil {
		seats = ui.Each(judgeSeatKeys, "0-9", "kill.seat", r.pick)
	}
	open := !r.timeline.AtEnd() || !r.game.End.Over() // a game that is over has one outcome
	return ui.KeyMap{
		ui.Pair("up", "down", "kill.player", ui.JustBy(r.move)),
		ui.On("w", "kill.outcomes", switchBoard).Needs(open, "kill.one_outcome").When(!r.outcomes || !open),
		ui.On("w", "kill.scoreboard", switchBoard).When(open && r.outcomes),
		ui.On("v", "kill.hide", hide).When(!r.game.Hidden),
		ui.On("v", "kill.reveal", hide).When(r.game.Hidden),
		seats.Quiet(),
	}
}

// selected returns the seat whose score is spelt out. Until the user picks one, it follows the play.
func (r *replay) selected(m *scene.Moment) int {
	if r.picked != recorder.Nobody {
		return r.picked
	}
	return m.Protagonist()
}

func (r *replay) pick(seat int) tea.Cmd {
	if seat < len(r.game.Roles) {
		r.picked = seat
	}
	return nil
}

func (r *replay) move(direction int) {
	m := r.now()
	r.picked = neighbour(m.Order, r.selected(m), direction)
}

// neighbour returns the item after or before one, going round the ends.
func neighbour[T comparable](items []T, of T, direction int) T {
	return items[(max(slices.Index(items, of)+direction, -1)+len(items))%len(items)]
}

func (r *replay) View(f ui.Frame) string {
	const roomForTitle = 72
	m := r.now()
	label := r.words.Fill("kill.step", say.Args{"step": say.Int(m.Step), "steps": say.Int(len(r.game.Kills))})
	if f.Width < roomForTitle && r.file.Log.Len() > 1 {
		label = r.title() + " · " + label
	}
	s := scene.Scene{
		Moment: m, Story: r.story(m), Selected: r.selected(m), Arrow: m.Latest(), Outcomes: r.outcomes,
		Pick: r.pick, Move: r.move, Seek: r.timeline.Seek,
	}
	return ui.Stack(s.View(f.Sized(f.Width, f.Height-1)), r.timeline.View(f, label))
}

func (r *replay) title() string {
	return r.words.Fill("kill.game_number", say.Args{"number": say.Count(r.index + 1)})
}

func (r *replay) story(m *scene.Moment) scene.Story {
	w, atEnd := r.words, r.timeline.AtEnd()
	s := scene.Story{Sum: m.Explain(r.selected(m)), SumFirst: r.picked != recorder.Nobody}
	s.Title, s.Style = report.Result(w, &m.Table), scene.SideStyles[m.Table.Winner()]
	s.Corner, s.Foot = ui.Keyed(w.Text("kill.other_player"), theme.Muted), r.suggestion()
	switch {
	case atEnd && r.access == halted:
		return scene.Story{
			Panel: ui.Panel{Title: "! " + w.Text("record.stopped_title"), Style: theme.Bad},
			Lead:  []canvas.Line{canvas.Plain(w.Fill("record.stopped", say.Args{"name": r.file.name()}))},
		}
	case atEnd && r.doubt() != nil:
		return r.doubtStory()
	case r.lacksRoles():
		s.Lead, s.Sum, s.SumFirst = []canvas.Line{ui.Keyed(w.Text("record.copy_hint"), theme.Text)}, nil, false
	case m.Decided():
		s.Title, s.Lead = "★ "+s.Title, []canvas.Line{canvas.Plain(report.Why(w, &m.Table))}
		s.SumFirst = s.SumFirst || len(r.game.Warnings) == 0
		if other := m.OtherRules(r.sets); other != nil {
			s.Notes = append(s.Notes, other)
		}
	case atEnd:
		s.Lead = []canvas.Line{canvas.Plain(report.Why(w, &m.Table))}
	case m.Step == 0:
		s.Title, s.Style = r.title(), theme.Text
		s.Lead = []canvas.Line{canvas.Plain(w.Fill("kill.opening", say.Args{"players": say.Int(len(m.Order)), "lord": m.Name(m.Protagonist())}))}
		s.Notes = []canvas.Line{ui.Keyed(w.Text("kill.opening_hint"), theme.Muted)}
		if r.picked == recorder.Nobody {
			s.Sum = nil
		}
	default:
		s.Title, s.Style = w.Fill("kill.kill_number", say.Args{"number": say.Int(m.Step)}), theme.Text
		s.Lead, s.SumFirst = []canvas.Line{m.TellLatest()}, true
	}
	if atEnd || m.Step == 0 && !r.game.Hidden {
		s.Lead = append(s.Lead, r.warnings()...)
	}
	return s
}

// suggestion names the keys most likely to be wanted next, after those in the footer.
func (r *replay) suggestion() canvas.Line {
	switch {
	case r.access == writable && r.file.missing:
		return ui.Keyed(r.words.Text("record.gone"), theme.Bad)
	case r.doubtsElsewhere > 0 && r.timeline.AtEnd():
		return ui.Keyed(r.words.Fill("doubt.elsewhere", say.Args{"count": say.Int(r.doubtsElsewhere)}), theme.Warn)
	case r.file.isRecording(r.game.Account):
		return ui.Keyed(r.words.Text("record.return"), theme.Muted)
	}
	hints := []string{r.words.Text("kill.suggest_hide"), r.words.Text("kill.suggest_rules")}
	if r.game.Hidden {
		hints[0] = r.words.Text("kill.suggest_reveal")
	}
	if r.file.Log.Len() > 1 {
		hints = slices.Insert(hints, 0, r.words.Text("kill.suggest_game"))
	}
	return ui.Keyed(strings.Join(hints, " · "), theme.Muted)
}

// warnings words what the judge format has ignored.
func (r *replay) warnings() (lines []canvas.Line) {
	for _, warning := range r.game.Warnings {
		text := r.words.Fill("kill.warning", say.Args{"line": say.Int(warning.Line), "cause": r.words.Cause(warning)})
		lines = append(lines, canvas.Styled("! "+text, theme.Warn))
	}
	return lines
}
