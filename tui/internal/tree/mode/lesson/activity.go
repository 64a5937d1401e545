package lesson

import (
	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/mode/game"
	"boyi/tui/internal/tree/mode/play"
	"boyi/tui/internal/tree/mode/quiz"
	"boyi/tui/internal/tree/mode/quiz/exam"
	"boyi/tui/internal/tree/mode/watch"
	"boyi/tui/internal/tree/model/course"
	"boyi/tui/internal/tree/model/generate"
	"boyi/tui/internal/tree/model/progress"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/view/page"
	"boyi/tui/internal/ui"
)

// An activity is a mode that can be finished.
type activity interface {
	page.Mode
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
func (reading) View() page.Content     { return page.Content{} }
func (reading) Keys() ui.KeyMap        { return nil }
func (reading) Pause()                 {}
func (reading) Done() bool             { return true }

// newActivity brings a tree block to life. It may search, so call it in a command.
// After an error the page still opens, with as much as could be made.
func newActivity(words *say.Printer, store *progress.Store, e *course.Exhibit) (activity, error) {
	switch {
	case e == nil:
		return reading{}, nil
	case e.Choice.HasGame():
		a, err := newGame(words, e)
		return a, e.Blame(err)
	case e.IsRandom():
		return randomQuiz(words, store, e), nil
	}
	n, preference := narrate.New(words, e.Tree), &page.Preference{Choice: e.Choice}
	switch e.Mode {
	case course.Play:
		starter := engine.Player
		if e.Computer {
			starter = engine.Computer
		}
		match := play.New(n, starter)
		match.Verdicts = e.Verdicts
		return match, nil
	case course.Watch:
		search := watch.New(n, preference)
		search.Seek(e.Step)
		if e.Answer {
			return &exam.Answered{Model: search}, nil
		}
		return search, nil
	}
	round := quiz.New(n, preference, store)
	round.Fixed = true
	round.SetForm(e.Mode == course.Exam)
	return round, nil
}

func newGame(words *say.Printer, e *course.Exhibit) (activity, error) {
	if e.Mode == course.Play {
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

func randomQuiz(words *say.Printer, store *progress.Store, e *course.Exhibit) activity {
	round := quiz.Treeless(words, store)
	if e.Mode == course.Review {
		round.Review()
		return round
	}
	assignment := quiz.Assignment{Level: e.Level, Seed: e.Seed}
	if !e.Seeded {
		assignment.Seed = generate.NewSeed()
	}
	round.Start(assignment)
	round.SetForm(e.Mode == course.Exam)
	return round
}
