package tree

import (
	"cmp"
	"context"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/tui/internal/tree/mode"
	"boyi/tui/internal/tree/mode/play"
	"boyi/tui/internal/tree/mode/quiz"
	"boyi/tui/internal/tree/mode/watch"
	"boyi/tui/internal/tree/model/course"
	"boyi/tui/internal/tree/model/document"
	"boyi/tui/internal/tree/model/players"
	"boyi/tui/internal/tree/model/subject"
	"boyi/tui/internal/tree/view/page"
	"boyi/tui/internal/ui"
)

// Modes names the modes, in their order.
var Modes = []string{playMode: string(course.Play), watchMode: string(course.Watch), quizMode: string(course.Quiz), editMode: "edit"}

const (
	playMode = iota
	watchMode
	quizMode
	editMode
)

type (
	// A modeMsg asks for a mode.
	modeMsg int
	// A madeMsg is a mode that had to search, and is ready.
	madeMsg struct{ mode.Mode }
)

func (t *Tab) current() page.Mode {
	switch {
	case t.inCourse:
		return t.course
	case t.mode == playMode:
		return t.play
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

// seat makes a run of games the open subject, in place of all that the modes had.
func (t *Tab) seat(sitting *players.Sitting) {
	made, _ := t.Open(context.Background(), mode.Request{Setup: course.Setup{Mode: course.Play}, Sitting: sitting}) // Play cannot fail
	t.play, _ = made.(*play.Model)
	t.watch, t.quiz, t.excerptOf = nil, nil, nil
	t.rules.Stop()
	t.rules = gameFile{}
}

// seatDocument makes the document's tree the open subject.
func (t *Tab) seatDocument(computerStarts bool) {
	t.seat(players.Sit(subject.OfTree(t.edit.Narrator), &t.choice, computerStarts))
	t.cutExcerpt()
}

// cutExcerpt writes out what Quiz and Edit work on. Of a game that is the three likeliest moves on the board, and the three likeliest replies to each.
func (t *Tab) cutExcerpt() {
	f := t.play.Focus()
	if t.excerptOf == f.Subject {
		return
	}
	excerpt, err := f.Subject.Excerpt(subject.Cutting{Depth: 2, Width: 3, Eval: t.play.Choice.Fit(f.Subject).Eval})
	if err != nil { // the rules have broken, as Play says
		return
	}
	t.excerpt, t.excerptOf = excerpt, f.Subject
	if excerpt.Tree != t.edit.Tree {
		t.hold(document.New(t.Words, "board.excerpt", excerpt.Tree))
		t.quiz = nil
	}
}

// followDocument lets a tree that has been changed, or an excerpt that has been saved, be the subject. A half-filled paper stays on its own tree.
func (t *Tab) followDocument() {
	if t.edit.Tree == t.excerpt.Tree && (t.excerpt.IsWhole() || t.edit.Path == "") {
		return
	}
	if t.quiz != nil {
		t.paper = t.quiz.Unfinished()
	}
	t.arrive(editMode)
	t.seatDocument(t.options.ComputerStarts)
}

// showsDocument reports whether what is on screen is the document's tree, and not the game that it is cut from, nor one that is borrowed.
func (t *Tab) showsDocument() bool {
	return !t.isBorrowed() && (t.mode >= quizMode || t.excerpt.IsWhole())
}

// isBorrowed reports whether what is on screen belongs to a lesson or a random quiz.
func (t *Tab) isBorrowed() bool { return t.inCourse || t.mode == quizMode && t.quiz.IsRandom() }

func (t *Tab) enter(wanted int) tea.Cmd {
	t.followDocument()
	var note tea.Cmd
	if wanted >= quizMode {
		if !t.showsDocument() && !t.isBorrowed() {
			note = ui.Notify(t.Words.Text("board.excerpt_about"))
		}
		t.cutExcerpt()
	}
	switch {
	case wanted == watchMode && (t.watch == nil || t.watch.IsStale()):
		return t.prepare(t.watchRequest())
	case wanted == quizMode && (t.quiz == nil || t.quiz.IsStale() || t.paper != nil):
		if t.paper != nil {
			note = ui.Notify(t.Words.Text("exam.kept_tree"))
		}
		return ui.InOrder(t.prepare(t.quizRequest()), note)
	}
	t.arrive(wanted)
	return ui.InOrder(note, t.initMode())
}

// initMode sets the mode going. Edit began when its document was opened.
func (t *Tab) initMode() tea.Cmd {
	if t.mode == editMode {
		return nil
	}
	return t.current().Init()
}

func (t *Tab) watchRequest() mode.Request {
	r := mode.Request{Setup: course.Setup{Mode: course.Watch}, Focus: t.play.Focus()}
	if t.edit.Document == t.exercise.document { // homework opens at its answer
		r.Answer, r.Setup.Step = true, course.End
	} else if r.Search != nil {
		r.Setup.Step = r.Search.Chosen()
	}
	return r
}

func (t *Tab) quizRequest() mode.Request {
	r := mode.Request{Setup: t.assignment, Focus: page.Focus{Subject: t.edit.Focus().Subject, Choice: &t.choice}, Paper: t.paper}
	r.Mode = course.Quiz
	return r
}

// prepare makes a mode that searches, and says so if alpha-beta was wanted and cannot be had.
func (t *Tab) prepare(r mode.Request) tea.Cmd {
	return ui.Work(t.Words.Text("watch.searching"), func(progress *ui.Progress) tea.Msg {
		made, err := t.Open(progress.Context(), r)
		if err != nil { // m must not stick here
			return ui.InOrder(ui.Send(modeMsg(quizMode)), ui.Refuse(t.Words.Cause(err)))()
		}
		if err := r.Choice.Shortfall(r.Subject); err != nil {
			return ui.InOrder(ui.Send(madeMsg{made}), ui.Refuse(t.Words.Cause(r.Subject.Blame(err))))()
		}
		return madeMsg{made}
	})
}

func (t *Tab) start(made mode.Mode) tea.Cmd {
	switch made := made.(type) {
	case *watch.Model:
		t.watch = made
		t.arrive(watchMode)
	case *quiz.Model:
		isAsked := t.assignment.Level != 0 || t.assignment.Seeded || t.paper != nil
		t.quiz, t.assignment, t.paper = made, course.Setup{}, nil
		t.arrive(quizMode)
		if made.IsRandom() && !isAsked {
			return ui.InOrder(ui.Notify(t.Words.Text("quiz.random_instead")), made.Init())
		}
	}
	return made.Init()
}

func (t *Tab) arrive(wanted int) {
	if t.inCourse || t.mode != wanted {
		t.current().Pause()
	}
	t.mode, t.inCourse = wanted, false
	t.layout.Clear()
}

// focus returns what is on screen, which in a lesson or a random quiz is not the open subject.
func (t *Tab) focus() page.Focus {
	f := t.current().Focus()
	f.Choice = cmp.Or(f.Choice, &t.choice)
	return f
}

// adopt makes a borrowed subject the open one.
func (t *Tab) adopt() tea.Cmd {
	f := t.focus()
	excerpt, err := f.Subject.Excerpt(subject.Cutting{})
	if err != nil {
		return ui.Alert(err)
	} else if !excerpt.IsWhole() {
		return t.loadGame(*f.Choice)
	}
	t.choice = f.Plan().Choice()
	return t.open(document.New(t.Words, "tab.practice", excerpt.Tree), watchMode)
}
