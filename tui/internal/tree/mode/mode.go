// Package mode opens a mode on a subject. The tab and a lesson's pages both ask here.
package mode

import (
	"cmp"
	"context"
	"time"

	"boyi/engine/games"
	"boyi/engine/problem"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/mode/play"
	"boyi/tui/internal/tree/mode/quiz"
	"boyi/tui/internal/tree/mode/watch"
	"boyi/tui/internal/tree/model/course"
	"boyi/tui/internal/tree/model/players"
	"boyi/tui/internal/tree/model/progress"
	"boyi/tui/internal/tree/model/review"
	"boyi/tui/internal/tree/view/page"
)

// A Mode is one way of using a subject, which can be finished.
type Mode interface {
	page.Mode
	Done() bool
}

// A Kit is what all modes share.
type Kit struct {
	Words    *say.Printer
	Games    games.Registry
	Judges   review.Judges // of a finished game
	Progress *progress.Tracker
}

// A Request says which mode is wanted, and on what.
type Request struct {
	course.Setup
	page.Focus // without a subject, a quiz has only random trees

	Page    string           // names the lesson's page that it is for, if any
	Sitting *players.Sitting // for Play to go on with
	Paper   *progress.Paper  // for a quiz to go on with
}

// Open makes a mode. Any but Play may search, so call it in a command.
// With an error there may still be as much of the mode as could be made.
func (k Kit) Open(ctx context.Context, r Request) (Mode, error) {
	switch r.Mode {
	case course.Play:
		if r.Sitting == nil {
			r.Sitting = players.Sit(r.Subject, r.Choice, r.Computer)
		}
		return play.New(k.Words, r.Sitting, play.Options{Verdicts: r.Verdicts, Games: k.Games, Judges: k.Judges}), nil
	case course.Watch:
		return k.watch(ctx, r)
	}
	return k.quiz(r), nil
}

func (k Kit) watch(ctx context.Context, r Request) (m Mode, err error) {
	if r.Search == nil {
		choice := *r.Choice
		if r.Page == "" && choice.Fit(r.Subject).Algorithm == search.Random { // the opponent's, and has nothing to show
			choice = players.Within(100 * time.Millisecond)
		}
		r.Search, err = watch.Search(ctx, r.Subject, choice)
		if err != nil {
			return nil, err
		}
	}
	w := watch.New(r.Subject, r.Search, r.Choice)
	if r.Answer {
		w.Answer = watch.AtTheEnd
	} else if r.Page == "" {
		w.Answer = watch.OnRequest
	}
	w.Seek(r.Setup.Step)
	return w, cmp.Or(r.CheckStep(w.Step()), w.SetStops(r.Stops))
}

func (k Kit) quiz(r Request) Mode {
	if r.Subject != nil { // a tree about which nothing can be asked gives way to a random one
		if plan := r.Choice.Fit(r.Subject); plan.Algorithm == search.MonteCarlo {
			r.Subject, r.Level = nil, cmp.Or(r.Level, problem.UCB)
		} else if _, err := plan.Choice().Plan(r.Subject); err != nil {
			r.Subject, r.Level = nil, cmp.Or(r.Level, problem.AlphaBeta)
		}
	}
	q := quiz.New(k.Words, r.Subject, r.Choice, k.Progress, r.Page)
	switch {
	case r.Paper != nil:
		q.Resume(r.Paper)
	case r.Mode == course.Review:
		q.Review()
	case r.Seeded:
		q.Start(r.Assignment)
	case r.Level != 0:
		q.StartAny(r.Level)
	}
	if r.Page != "" && r.Mode != course.Review {
		q.SetForm(r.Mode == course.Exam)
	}
	return q
}
