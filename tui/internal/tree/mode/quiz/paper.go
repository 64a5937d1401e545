package quiz

import (
	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine/problem"
	"boyi/tui/internal/tree/mode/quiz/exam"
	"boyi/tui/internal/tree/model/generate"
	"boyi/tui/internal/tree/model/progress"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/model/subject"
	"boyi/tui/internal/tree/narrate"
)

// begunOn returns the unfinished paper of a round, or nil.
func (m *Model) begunOn(r *round) *progress.Paper {
	var given settings.Choice
	if r == m.open {
		given = r.madeFor
	}
	return m.progress.PaperOn(r.Tree, m.page, given)
}

// newPaper returns the one that has been begun on a round's tree, or else a blank one.
// It is nil for a round that cannot be put in the exam's form.
func (m *Model) newPaper(r *round) *exam.Model {
	if begun := m.begunOn(r); begun != nil {
		return m.examOf(r, begun)
	}
	plan := r.Plan
	if r == m.open {
		plan = r.madeFor.ForExam(r.Tree).Fit(r.Subject)
	}
	asked := plan.Problem(r.Tree)
	if r.problem.Sums != nil || !asked.SuitsExam() {
		return nil
	}
	return m.examOf(r, &progress.Paper{Paper: asked.Paper(), Problem: asked, Assignment: r.assignment, Page: m.page})
}

func (m *Model) examOf(r *round, paper *progress.Paper) *exam.Model {
	searched := record(r.Subject, paper.Plan())
	return exam.New(searched, paper, m.progress, func(isPerfect bool) tea.Cmd {
		switch {
		case !isPerfect:
			return m.progress.Miss(problem.WholePaper().Word)
		case !paper.Corrected && paper.Level == problem.Exam:
			return m.progress.Master(problem.WholePaper().Word)
		}
		return nil
	})
}

// seedFor returns the seed of the latest paper of a level that is waiting here, or else a new one.
func (m *Model) seedFor(level problem.Level) int64 {
	for _, p := range m.progress.Papers() {
		if p.Page == m.page && p.Level == level && p.Copy == 0 {
			return p.Seed
		}
	}
	return generate.NewSeed()
}

// Unfinished returns the paper on screen if it is half filled in, and else nil.
func (m *Model) Unfinished() *progress.Paper {
	if !m.onPaper || !m.paper.Paper().IsUnfinished() {
		return nil
	}
	return m.paper.Paper()
}

// Resume shows a paper on its own tree, which need not be the open one.
func (m *Model) Resume(paper *progress.Paper) {
	if m.Unfinished() == paper {
		return
	}
	tree := subject.OfTree(narrate.New(m.words, paper.Problem.Tree))
	r := newRound(record(tree, paper.Plan()), paper.Problem, generate.Source(paper.Seed))
	r.assignment = paper.Assignment
	r.paper, m.random = m.examOf(r, paper), r
	m.enter(r, true)
}
