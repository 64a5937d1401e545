package lesson

import (
	"path/filepath"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine/source"
	"boyi/tui/internal/say"
	"boyi/tui/internal/system/disk"
	"boyi/tui/internal/tree/mode"
	"boyi/tui/internal/tree/model/course"
	"boyi/tui/internal/ui"
)

// A file is where a teacher's lesson came from.
type file struct {
	name, path string
	encoding   source.Encoding
	watcher    ui.Watcher
}

// A rereadMsg is what the file holds now.
type rereadMsg struct {
	file   *file
	lesson *course.Lesson
}

// Present returns a teacher's lesson, and the command that has it reloaded whenever its file is saved, until Close.
func Present(kit mode.Kit, l *course.Lesson, from ui.File) (*Model, tea.Cmd) {
	m := &Model{
		Kit: kit, file: &file{name: from.Name, path: from.Path, encoding: from.Encoding},
		editions: map[say.Language]*course.Lesson{say.English: l}, activities: map[int]activity{},
	}
	return m, m.file.watcher.Follow(kit.Words, from.Path, func() ui.Reader { return m.reread })
}

func (m *Model) fileName() string {
	if m.file == nil {
		return m.name()
	}
	return m.file.name
}

// Close stops following the file.
func (m *Model) Close() {
	if m.file != nil {
		m.file.watcher.Stop()
	}
}

// Follow takes the messages about the file, which come whether or not the lesson is on screen.
func (m *Model) Follow(msg tea.Msg, onScreen bool) tea.Cmd {
	if m.file == nil {
		return nil
	}
	reread, ok := msg.(rereadMsg)
	if !ok || reread.file != m.file {
		return m.file.watcher.Update(msg)
	}
	m.replace(reread.lesson)
	told := ui.Reloaded(m.Words, m.file.name)
	if !onScreen {
		return told
	}
	return ui.InOrder(told, m.Init())
}

func (m *Model) reread(*ui.Progress) (tea.Msg, error) {
	f := m.file
	text, err := disk.Load(f.path, f.encoding)
	if err != nil {
		return nil, err
	}
	l, err := course.Read(text, m.Games.Beside(filepath.Dir(f.path)))
	if err != nil {
		return nil, err
	}
	return rereadMsg{f, l}, nil
}

// replace takes new pages. It stays on the same one, and each whose tree block is unchanged keeps its step.
func (m *Model) replace(l *course.Lesson) {
	old, kept := m.pages(), map[int]activity{}
	for at, a := range m.activities {
		if now := counterpart(old, at, l.Pages); sourceOf(l.Pages[now]) == sourceOf(old[at]) && (kept[now] == nil || at == m.at) {
			kept[now] = a
		}
	}
	m.at, m.activities, m.editions[say.English] = counterpart(old, m.at, l.Pages), kept, l
}

// counterpart finds a page again after an edit: the nearest with its title, or else with its tree block, or else the one in its place.
func counterpart(old []course.Page, at int, now []course.Page) int {
	places := make([]int, len(now))
	for i := range places {
		places[i] = i
	}
	likeness := func(i int) (points int) {
		if now[i].Title == old[at].Title {
			points += 2
		}
		if now[i].Exhibit != nil && sourceOf(now[i]) == sourceOf(old[at]) {
			points++
		}
		return points*(len(now)+len(old)) - max(i-at, at-i)
	}
	return slices.MaxFunc(places, func(a, b int) int { return likeness(a) - likeness(b) })
}

func sourceOf(page course.Page) string {
	if page.Exhibit == nil {
		return ""
	}
	return page.Exhibit.Source
}
