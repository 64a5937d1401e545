package tree

import (
	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/tui/internal/tree/mode/play"
	"boyi/tui/internal/tree/mode/quiz"
	"boyi/tui/internal/tree/mode/quiz/exam"
	"boyi/tui/internal/tree/mode/watch"
	"boyi/tui/internal/tree/model/document"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/view/page"
	"boyi/tui/internal/ui"
)

// These say that a mode which had to search the tree is ready.
type (
	watchMsg struct{ *watch.Model }
	quizMsg  struct{ *quiz.Model }
)

func (t *Tab) current() page.Mode {
	if t.inCourse {
		return t.course
	}
	switch {
	case t.mode == playMode && t.game != nil:
		return t.game.play
	case t.mode == playMode:
		return t.play
	case t.mode == watchMode && t.game != nil:
		return t.game.watch
	case t.mode == watchMode:
		return t.watch
	case t.mode == quizMode:
		return t.quiz
	}
	return t.edit
}

// reenter shows a new tree in the current mode. Edit stands in until a slow mode is ready.
func (t *Tab) reenter() tea.Cmd {
	if t.inCourse {
		return nil // leaving it enters a mode
	}
	wanted := t.mode
	t.arrive(editMode)
	return t.enter(wanted)
}

func (t *Tab) enter(mode int) tea.Cmd {
	t.leaveEditedGame()
	if t.game != nil && mode <= watchMode {
		return t.enterGame(mode)
	}
	if t.game != nil && t.game.play.HasLeft(t.game.excerpt) {
		t.cutExcerpt()
	}
	if t.showsGame() {
		return ui.InOrder(t.enterTree(mode), ui.Notify(t.words.Text("board.excerpt_about")))
	}
	return t.enterTree(mode)
}

func (t *Tab) enterTree(mode int) tea.Cmd {
	n := t.edit.Narrator
	if t.subject != n {
		t.subject, t.play, t.watch, t.quiz = n, nil, nil, nil
	}
	switch {
	case mode == playMode && t.play == nil:
		t.arrive(mode)
		t.play = play.New(n, max(t.options.Starter, engine.Player))
		return t.play.Init()
	case mode == watchMode && (t.watch == nil || t.watch.IsStale()):
		return t.prepare(func() tea.Msg { return watchMsg{watch.New(n, &t.preference)} })
	case mode == quizMode && (t.quiz == nil || t.quiz.IsStale()):
		return t.prepare(func() tea.Msg { return quizMsg{quiz.New(n, &t.preference, t.progress)} })
	}
	t.arrive(mode)
	return nil
}

// prepare makes a mode that searches the tree, and says so if alpha-beta was wanted and cannot be had.
func (t *Tab) prepare(search tea.Cmd) tea.Cmd {
	return ui.InOrder(t.preference.Shortfall(t.subject), ui.Work(t.words.Text("watch.searching"), func(*ui.Progress) tea.Msg { return search() }))
}

func (t *Tab) arrive(mode int) {
	if t.inCourse || t.mode != mode {
		t.current().Pause()
	}
	t.mode, t.inCourse = mode, false
	t.stage.Clear()
}

func (t *Tab) startQuiz(made *quiz.Model) {
	if t.assignment != nil {
		made.Start(*t.assignment)
	}
	t.quiz, t.assignment = made, nil
	t.arrive(quizMode)
}

// shown returns the tree on screen, which in a lesson or a random quiz is not the open one.
func (t *Tab) shown() *narrate.Narrator { return t.current().View().Scene.Narrator }

// modeShown returns the mode on screen, which in a lesson is the page's.
func (t *Tab) modeShown() page.Mode {
	if t.inCourse {
		return t.course.Mode()
	}
	return t.current()
}

// planShown returns the search on screen, or else the one that Watch would show.
func (t *Tab) planShown() settings.Plan {
	switch mode := t.modeShown().(type) {
	case *watch.Model:
		return mode.Plan()
	case *exam.Answered:
		return mode.Plan()
	case *quiz.Model:
		return mode.Plan
	}
	return t.preference.Fit(t.shown().Tree)
}

// isBorrowed reports whether the tree on screen belongs to a lesson or a random quiz.
func (t *Tab) isBorrowed() bool { return t.inCourse || t.mode == quizMode && t.quiz.IsRandom() }

// An adoptMsg asks for a borrowed tree to become the open one.
type adoptMsg struct{}

func (t *Tab) adopt() tea.Cmd {
	if mode, ok := t.modeShown().(gameMode); ok {
		return t.loadGame(mode.Choice(), engine.Nobody, playMode)
	}
	tree := t.shown().Tree
	t.preference = page.Preference{Choice: t.planShown().Choice()}
	return t.open(document.New(t.words, "tab.practice", tree), watchMode)
}
