package tree

import (
	"path/filepath"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/tui/internal/tree/mode/lesson"
	"boyi/tui/internal/tree/model/course"
	"boyi/tui/internal/ui"
)

// A lessonMsg is a teacher's file that has been read.
type lessonMsg struct {
	file   ui.File
	lesson *course.Lesson
}

// readLesson returns a fault as any tree's, so that the file is watched until it is mended.
func (t *Tab) readLesson(file ui.File) tea.Msg {
	l, err := course.Read(file.Text, t.Games.Beside(filepath.Dir(file.Path)))
	file.Text = ""
	if err != nil {
		return readMsg{file: file, err: err}
	}
	return lessonMsg{file, l}
}

func (t *Tab) present(msg lessonMsg) tea.Cmd {
	file := msg.file
	waits := t.enlist(file)
	if waits {
		return nil
	}
	t.broken.Stop()
	pages, follow := lesson.Present(t.Kit, msg.lesson, file)
	return ui.InOrder(follow, t.showLesson(pages))
}

func (t *Tab) toggleCourse() tea.Cmd {
	switch {
	case t.inCourse:
		return t.enter(t.mode)
	case t.course == nil:
		return t.showLesson(lesson.Course(t.Kit))
	}
	return t.showLesson(t.course)
}

func (t *Tab) showLesson(pages *lesson.Model) tea.Cmd {
	t.current().Pause()
	if t.course != nil && t.course != pages {
		t.course.Close()
	}
	t.course, t.inCourse = pages, true
	t.layout.Clear()
	return pages.Init()
}

// followLesson lets a teacher's file reload, even while another mode is on screen.
func (t *Tab) followLesson(msg tea.Msg) tea.Cmd {
	if t.course == nil {
		return nil
	}
	return t.course.Follow(msg, t.inCourse)
}
