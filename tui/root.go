package tui

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/tui/internal/say"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

const (
	treeTab = iota
	killTab
)

var tabNames = [...]string{treeTab: "app.tree_tab", killTab: "app.kill_tab"}

// root is the screen that holds the two tabs.
type root struct {
	desk  *ui.Desk
	tabs  [len(tabNames)]ui.Tab
	front int
	done  bool
}

func (r *root) other() int { return 1 - r.front }

func (r *root) Draw(area canvas.Area) {
	words := r.desk.Words
	header, body := area.SplitRows(1)
	x := header.Put(1, 0, " 博弈 ", theme.Accent|theme.Reverse|theme.Bold)
	names := []string{words.Text(tabNames[treeTab]), words.Text(tabNames[killTab])}
	x = ui.Tabs(header, x+1, names, r.front, theme.Accent, func(tab int) { r.front = tab })
	header.Sub(x, 0, header.Width()-x-1, 1).Right(0, canvas.Styled(r.tabs[r.front].Title(), theme.Muted))
	r.tabs[r.front].Draw(body)
}

func (r *root) Actions() []ui.Action {
	if writer, ok := r.tabs[r.front].(ui.Writer); ok && writer.IsTyping() {
		return r.tabs[r.front].Actions()
	}
	return slices.Concat(r.tabs[r.front].Actions(), r.ownActions())
}

func (r *root) ownActions() []ui.Action {
	switchTab := func() { r.front = r.other() }
	return []ui.Action{
		ui.On("tab", tabNames[r.other()], switchTab).Pinned(),
		ui.On("shift+tab", tabNames[r.other()], switchTab).Quiet(),
		ui.On("o", "app.open", r.offerToOpen).Pinned(),
		ui.On("L", "app.language", r.switchLanguage).Quiet(),
		ui.On("?", "app.help", r.help).Pinned(),
		ui.On("q", "app.quit", r.quit).Quiet(),
	}
}

// Type gives the tab's text field the first look, and opens whatever else is pasted.
func (r *root) Type(msg tea.KeyMsg) bool {
	if typist, ok := r.tabs[r.front].(ui.Typist); ok && typist.Type(msg) {
		return true
	}
	if msg.Paste {
		r.openPaste(string(msg.Runes))
	}
	return msg.Paste
}

func (r *root) help() {
	words := r.desk.Words
	r.desk.Help(
		ui.Section{Title: words.Text(tabNames[r.front]), Actions: r.tabs[r.front].Actions()},
		ui.Section{Title: words.Text("app.everywhere"), Actions: r.ownActions()},
	)
}

func (r *root) switchLanguage() {
	if words := r.desk.Words; words.Language == say.Chinese {
		words.Language = say.English
	} else {
		words.Language = say.Chinese
	}
}

func (r *root) quit() {
	r.tabs[treeTab].Leave(func() {
		r.tabs[killTab].Leave(func() { r.done = true })
	})
}
