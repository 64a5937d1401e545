package tree

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/document"
	"boyi/tui/internal/ui"
)

// A draftsMsg is the unsaved work that earlier runs left behind.
type draftsMsg []document.Draft

// offerDraft puts the newest draft that suits, if there is one, at the top of the open dialog, and says so.
func (t *Tab) offerDraft(suits func(document.Draft) bool) tea.Cmd {
	i := slices.IndexFunc(t.drafts, suits)
	if i < 0 {
		return nil
	}
	t.drafts = slices.Concat(t.drafts[i:i+1], t.drafts[:i], t.drafts[i+1:])
	return ui.Refuse(t.Words.Fill("tab.draft_waits", say.Args{"name": t.drafts[0].Title(t.Words)}))
}

func (t *Tab) draftItems() (items []ui.Item) {
	for _, draft := range t.drafts {
		about := t.Words.Fill("tab.draft", say.Args{"time": draft.Time.Format("2006-01-02 15:04")})
		items = append(items, ui.Item{Label: draft.Title(t.Words), Detail: about, Do: func() tea.Cmd { return t.restore(draft) }})
	}
	return items
}

func (t *Tab) restore(draft document.Draft) tea.Cmd {
	t.drafts = slices.DeleteFunc(t.drafts, func(other document.Draft) bool { return other == draft })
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
