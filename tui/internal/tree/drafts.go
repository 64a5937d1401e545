package tree

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/document"
	"boyi/tui/internal/ui"
)

type (
	draftsMsg  []document.Draft // the unsaved work that earlier runs left behind
	restoreMsg struct{ draft document.Draft }
)

// offerDraft offers the newest draft that suits, if there is one.
func (t *Tab) offerDraft(suits func(document.Draft) bool) tea.Cmd {
	i := slices.IndexFunc(t.drafts, suits)
	if i < 0 {
		return nil
	}
	t.offer = new(t.drafts[i])
	return ui.Refuse(t.words.Fill("tab.draft_waits", say.Args{"name": t.offer.Title(t.words)}))
}

func (t *Tab) restore(draft document.Draft) tea.Cmd {
	t.drafts, t.offer = slices.DeleteFunc(t.drafts, func(other document.Draft) bool { return other == draft }), nil
	return ui.Work(t.words.Text("tab.restoring"), func(*ui.Progress) tea.Msg {
		d, err := draft.Restore(t.words)
		if err != nil {
			return ui.Failure(err)
		}
		return openMsg{d, editMode}
	})
}
