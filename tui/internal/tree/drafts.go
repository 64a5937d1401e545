package tree

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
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
	return ui.Refuse(t.Words.Fill("tab.draft_waits", say.Args{"name": t.offer.Title(t.Words)}))
}

func (t *Tab) restore(draft document.Draft) tea.Cmd {
	t.drafts, t.offer = slices.DeleteFunc(t.drafts, func(other document.Draft) bool { return other == draft }), nil
	return ui.Work(t.Words.Text("tab.restoring"), func(*ui.Progress) tea.Msg {
		d, err := draft.Restore(t.Words)
		if err != nil {
			return ui.Failure(err)
		}
		return openMsg{d, editMode}
	})
}

// paperItems lists the half-filled papers for the open dialog.
func (t *Tab) paperItems() (items []ui.Item) {
	for _, paper := range t.Progress.Papers() {
		about := say.Args{"count": say.Int(len(paper.Blanks(engine.Root))), "search": paper.Plan().Title(t.Words), "tree": paper.Problem.Text()}
		items = append(items, ui.Item{Label: t.Words.Text("exam.kept_title"), Detail: t.Words.Fill("exam.kept_about", about), Do: func() tea.Cmd {
			t.followDocument()
			t.paper = paper
			return t.enter(quizMode)
		}})
	}
	return items
}
