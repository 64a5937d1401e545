// Package lesson presents pages of text, each beside a live tree or game: the
// built-in course, or a teacher's own file.
package lesson

import (
	"cmp"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/assets"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/mode"
	"boyi/tui/internal/tree/model/course"
	"boyi/tui/internal/tree/view/page"
	"boyi/tui/internal/ui"
)

// A Model is a place in a lesson.
type Model struct {
	mode.Kit
	editions map[say.Language]*course.Lesson // which differ only in their text
	file     *file                           // nil for the course

	at         int
	activities map[int]activity // by page, once opened, so that each is as it was left
}

// An openedMsg is a page that is ready to be shown.
type openedMsg struct {
	lesson   *Model
	at       int
	activity activity
	err      error // what is wrong with its tree block, which only a search could tell
}

var courseFiles = map[say.Language]string{say.English: "lessons/en.md", say.Chinese: "lessons/zh.md"}

// Course returns the built-in course, at the page where the student left it.
func Course(kit mode.Kit) *Model {
	m := &Model{Kit: kit, editions: map[say.Language]*course.Lesson{}, activities: map[int]activity{}}
	for language, name := range courseFiles {
		text, err := assets.Files.ReadFile(name)
		if err == nil {
			m.editions[language], err = course.Read(string(text), kit.Games)
		}
		if err != nil {
			panic(err) // the course is embedded, and a test takes all of it
		}
	}
	m.at = max(slices.IndexFunc(m.pages(), func(p course.Page) bool { return p.ID == kit.Progress.Page }), 0)
	return m
}

func (m *Model) lesson() *course.Lesson {
	return cmp.Or(m.editions[m.Words.Language], m.editions[say.English])
}

func (m *Model) pages() []course.Page { return m.lesson().Pages }

func (m *Model) page() course.Page { return m.pages()[m.at] }

func (m *Model) isLast() bool { return m.at == len(m.pages())-1 }

// activity returns what the page has beside its text.
func (m *Model) activity() activity {
	if a, ok := m.activities[m.at]; ok {
		return a
	}
	return reading{}
}

// Focus returns what the page has beside its text.
func (m *Model) Focus() page.Focus { return m.activity().Focus() }

// Init opens the page. Call it whenever the lesson comes on screen.
func (m *Model) Init() tea.Cmd { return m.turnTo(m.at) }

// Pause stops whatever the page has going.
func (m *Model) Pause() { m.activity().Pause() }

func (m *Model) turn(direction int) tea.Cmd { return m.turnTo(m.at + direction) }

func (m *Model) turnTo(at int) tea.Cmd {
	if at < 0 {
		return nil
	} else if at >= len(m.pages()) {
		return ui.Refuse(m.Words.Text("lesson.last_page"))
	}
	m.Pause()
	wanted := m.pages()[at]
	exhibit := wanted.Exhibit
	known, isKnown := m.activities[at]
	if isKnown && (exhibit == nil || exhibit.Mode != course.Review || !known.Done()) { // more may have been missed since
		return ui.InOrder(m.save(), ui.Send(openedMsg{m, at, known, nil}))
	}
	return ui.InOrder(m.save(), ui.Work(m.Words.Text("watch.searching"), func(progress *ui.Progress) tea.Msg {
		a, err := m.newActivity(progress.Context(), wanted)
		return openedMsg{m, at, a, err}
	}))
}

// Update shows a page that is ready, and passes the rest to the one on screen.
func (m *Model) Update(msg tea.Msg) tea.Cmd {
	opened, ok := msg.(openedMsg)
	if !ok || opened.lesson != m {
		return ui.InOrder(m.activity().Update(msg), m.save())
	}
	m.at, m.activities[opened.at] = opened.at, opened.activity
	if opened.err != nil {
		return ui.Alert(say.InFile(m.fileName(), opened.err))
	}
	return ui.InOrder(m.save(), opened.activity.Init())
}

// save notes the student's place in the course, and the page if it has been passed.
func (m *Model) save() tea.Cmd {
	a, isOpen := m.activities[m.at]
	switch {
	case m.file != nil || !isOpen:
		return nil
	case isPassed(a):
		return ui.InOrder(m.Progress.Visit(m.page().ID), m.Progress.Pass(m.page().ID))
	}
	return m.Progress.Visit(m.page().ID)
}

// Leave notes a page that was passed by a click, after which no key has come, and runs then.
func (m *Model) Leave(then tea.Cmd) tea.Cmd { return ui.InOrder(m.save(), then) }

// hasPassed reports whether a page has been passed, now or on an earlier day.
// A review is passed only until something else is missed.
func (m *Model) hasPassed(at int) bool {
	if e := m.pages()[at].Exhibit; e != nil && e.Mode == course.Review && len(m.Progress.Missed) > 0 {
		return false
	}
	if m.file == nil {
		return slices.Contains(m.Progress.Passed, m.pages()[at].ID)
	}
	a, isOpen := m.activities[at]
	return isOpen && isPassed(a)
}
