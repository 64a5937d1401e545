package lesson

import (
	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/exam"
	"boyi/tui/internal/tree/game"
	"boyi/tui/internal/tree/lecture"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/play"
	"boyi/tui/internal/tree/progress"
	"boyi/tui/internal/tree/quiz"
	"boyi/tui/internal/tree/recipe"
	"boyi/tui/internal/tree/stage"
	"boyi/tui/internal/tree/watch"
	"boyi/tui/internal/ui"
)

// An activity is a mode that can be finished.
type activity interface {
	stage.Mode
	Done() bool
}

// A test is an activity that can be got wrong.
type test interface{ Erred() bool }

// A sequence is an activity that goes by steps.
type sequence interface {
	Step() int
	Seek(step int)
}

func isPassed(a activity) bool {
	t, isTest := a.(test)
	return a.Done() && (!isTest || !t.Erred())
}

// reading is the activity of a page that has only text.
type reading struct{}

func (reading) Update(tea.Msg) tea.Cmd { return nil }
func (reading) View() stage.Page       { return stage.Page{} }
func (reading) Keys() ui.KeyMap        { return nil }
func (reading) Pause()                 {}
func (reading) Done() bool             { return true }

// newActivity brings a tree block to life. It may search, so call it in a command.
// After an error the page still opens, with as much as could be made.
func newActivity(words *say.Printer, store *progress.Store, e *lecture.Exhibit) (activity, error) {
	switch {
	case e == nil:
		return reading{}, nil
	case e.Choice.HasGame():
		a, err := newGame(words, e)
		return a, e.Blame(err)
	case e.IsRandom():
		return randomQuiz(words, store, e), nil
	}
	n, preference := narrate.New(words, e.Tree), &stage.Preference{Choice: e.Choice}
	switch e.Mode {
	case lecture.Play:
		starter := engine.Player
		if e.Computer {
			starter = engine.Computer
		}
		match := play.New(n, starter)
		match.Verdicts = e.Verdicts
		return match, nil
	case lecture.Watch:
		search := watch.New(n, preference)
		search.Seek(e.Step)
		if e.Answer {
			return &exam.Answered{Model: search}, nil
		}
		return search, nil
	}
	round := quiz.New(n, preference, store)
	round.Fixed = true
	round.SetForm(e.Mode == lecture.Exam)
	return round, nil
}

func newGame(words *say.Printer, e *lecture.Exhibit) (activity, error) {
	if e.Mode == lecture.Play {
		match, err := game.NewPlay(words, e.Choice)
		if err != nil {
			return reading{}, err
		}
		return match, nil
	}
	search, err := game.NewWatch(words, e.Choice)
	if err != nil {
		return reading{}, err
	}
	search.Seek(e.Step)
	return search, e.CheckStep(search.Step())
}

func randomQuiz(words *say.Printer, store *progress.Store, e *lecture.Exhibit) activity {
	round := quiz.Treeless(words, store)
	if e.Mode == lecture.Review {
		round.Review()
		return round
	}
	assignment := quiz.Assignment{Level: e.Level, Seed: e.Seed}
	if !e.Seeded {
		assignment.Seed = recipe.NewSeed()
	}
	round.Start(assignment)
	round.SetForm(e.Mode == lecture.Exam)
	return round
}
