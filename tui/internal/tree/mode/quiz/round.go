package quiz

import (
	"context"
	"math/rand/v2"
	"slices"

	"boyi/engine/problem"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/mode/quiz/exam"
	"boyi/tui/internal/tree/model/generate"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/model/subject"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/view/treeview"
)

// An answer is a number, or the position of a choice. A skipped question's is NaN.
type answer = float64

// A round is a search with its questions, and the answers so far.
type round struct {
	*treeview.Search
	problem    problem.Worked
	assignment generate.Assignment // with no level for the open tree
	madeFor    settings.Choice     // if it is the open tree's round
	reviews    *problem.Topic      // the only one that it asks about, if it is a review

	questions []problem.Question
	answers   map[int]answer // by question
	at        int            // the question on screen; past the last, the summary
	repeated  bool           // the answers have been seen, so getting them right proves little

	paper   *exam.Model // the same tree in the exam's form, once that has been asked for
	onPaper bool
}

func record(tree subject.Subject, plan settings.Plan) *treeview.Search {
	s, _ := treeview.Record(context.Background(), tree, plan) // the plan fits
	return s
}

func newRound(s *treeview.Search, p problem.Problem, source *rand.Rand) *round {
	r := &round{Search: s, problem: problem.Worked{Problem: p, Solution: s.Solution, Trace: s.Trace}, answers: map[int]answer{}}
	r.questions = r.problem.Questions(source)
	return r
}

// openRound asks about the user's own tree. It may be slow.
func openRound(tree subject.Subject, choice settings.Choice) *round {
	plan := choice.Fit(tree)
	if plan.Algorithm.Samples() { // which has no questions but its level's
		plan = settings.Choice{}.Fit(tree)
	}
	s := record(tree, plan)
	r := newRound(s, s.Plan.Problem(s.Tree), generate.Source(0))
	r.madeFor = choice
	return r
}

func randomRound(words *say.Printer, assignment generate.Assignment, conventions problem.Conventions) *round {
	p, source := assignment.Problem(conventions)
	r := newRound(record(subject.OfTree(narrate.New(words, p.Tree)), settings.PlanOf(p)), p, source)
	r.assignment = assignment
	return r
}

// reviewRound asks a few questions on one topic, about a new tree.
func reviewRound(words *say.Printer, t problem.Topic, seed int64, conventions problem.Conventions) *round {
	const most = 4
	for ; ; seed++ {
		r := randomRound(words, generate.Assignment{Level: t.Level, Seed: seed}, conventions)
		r.reviews = &t
		if t == problem.WholePaper() {
			return r
		}
		r.questions = slices.DeleteFunc(r.questions, func(q problem.Question) bool { return !t.Includes(r.problem.Topic(q)) })
		if slices.ContainsFunc(r.questions[:min(len(r.questions), most)], func(q problem.Question) bool { return r.problem.Topic(q) == t }) {
			r.questions = r.questions[:min(len(r.questions), most)]
			return r
		}
	}
}

func (r *round) question() problem.Question { return r.questions[r.at] }

func (r *round) isOver() bool { return r.at == len(r.questions) }

func (r *round) isAsking() bool { return !r.isOver() && !r.isAnswered(r.at) }

func (r *round) isAnswered(i int) bool {
	_, ok := r.answers[i]
	return ok
}

func (r *round) accepts(q problem.Question, given answer) bool {
	return r.problem.Accepts(given, r.problem.Answer(q))
}

func (r *round) isRight(i int) bool {
	return r.isAnswered(i) && r.accepts(r.questions[i], r.answers[i])
}

// score counts the questions, and the right answers, for which counts is true.
func (r *round) score(counts func(problem.Topic) bool) (right, asked int) {
	for i, q := range r.questions {
		if !counts(r.problem.Topic(q)) {
			continue
		}
		asked++
		if r.isRight(i) {
			right++
		}
	}
	return right, asked
}

func (r *round) scoreOn(t problem.Topic) (right, asked int) {
	return r.score(func(other problem.Topic) bool { return other == t })
}

func (r *round) isAllRight() bool {
	right, asked := r.score(func(problem.Topic) bool { return true })
	return right == asked
}

// advance goes on to the first question from some place on that has no answer.
func (r *round) advance(from int) {
	r.at = from
	for r.isAnswered(r.at) {
		r.at++
	}
}

// repeat asks again what was missed, or everything if nothing was.
func (r *round) repeat() {
	all := r.isAllRight()
	for i := range r.questions {
		if all || !r.isRight(i) {
			delete(r.answers, i)
		}
	}
	r.repeated = true
	r.advance(0)
}

// isUnfinished reports whether leaving the round would lose answers. A paper is kept.
func (r *round) isUnfinished() bool { return len(r.answers) > 0 && !r.isOver() }
