package tree

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/tui/internal/ui"
)

// Keys returns the mode's keys and the tab's. A first screen, and one that is presented, keep most of them out of the footer.
func (t *Tab) Keys() ui.KeyMap {
	own := t.current().Keys()
	if ui.IsTyping(t) {
		return own
	}
	lessons := ui.On("g", "lesson.open", t.toggleCourse).When(!t.inCourse).General()
	general := ui.KeyMap{
		ui.On("esc", "lesson.leave", t.toggleCourse).When(t.inCourse),
		ui.On("m", "tab.next_mode", func() tea.Cmd { return t.enter(ui.Cycle(t.mode, 1, len(Modes))) }).Pinned().General(),
		ui.On("esc", "board.back", func() tea.Cmd { return t.enter(playMode) }).When(t.mode == watchMode && !t.excerpt.IsWhole()).Pinned(),
		lessons.Quiet(),
		ui.On("x", "tab.export", t.offerToExport).Needs(t.focus().Subject != nil, "tab.nothing_to_export").Quiet().General(),
		t.edit.SaveKey().Needs(t.showsDocument(), "tab.nothing_to_save").ListedIf(t.edit.Unsaved()),
	}
	switch {
	case t.layout.Presenting && t.inCourse:
		own, general = append(t.course.ClickerKeys(), own...).Leading(4), general.Leading(0)
	case t.layout.Presenting:
		own, general = own.Leading(3), general.Leading(0)
	case t.isWelcoming():
		own, general = append(own.Leading(2), lessons), general.Leading(0)
	}
	return slices.Concat(t.layout.Keys(own, t.content), general)
}

func (t *Tab) isInFirstGame() bool { return t.play.IsFirst && t.current() == t.play }

// isWelcoming reports whether the screen is still the one that a newcomer sees first.
func (t *Tab) isWelcoming() bool { return t.isInFirstGame() && t.play.IsWelcoming() }
