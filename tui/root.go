package tui

import (
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"boyi/tui/internal/say"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/appearance"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

const (
	treeTab = iota
	killTab
)

var (
	tabNames  = [...]string{treeTab: "app.tree_tab", killTab: "app.kill_tab"}
	tabOffers = [...]string{treeTab: "app.tree_offers", killTab: "app.kill_offers"}
	tabKeys   = [...]string{treeTab: "app.to_tree_tab", killTab: "app.to_kill_tab"}
)

// root is the model that holds the two tabs.
type root struct {
	words      *say.Printer
	appearance *appearance.Appearance
	tabs       [len(tabNames)]ui.Tab
	front      int
}

// A leftMsg says that a tab has no unsaved work in the way of quitting.
type leftMsg struct{ tab int }

func (r *root) other() int { return 1 - r.front }

// Takes is true of any paste: what a tab has no use for is opened.
func (r *root) Takes(msg tea.KeyMsg) bool { return msg.Paste || ui.Takes(r.tabs[r.front], msg) }

func (r *root) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		if tab := r.tabs[r.front]; ui.Takes(tab, msg) {
			return tab.Update(msg)
		}
		return r.openPaste(string(msg.Runes))
	case openedMsg:
		return r.opened(msg)
	case pickedMsg:
		return msg.item.Do()
	case ui.LeaveMsg:
		return r.leave(0)
	case leftMsg:
		return r.leave(msg.tab + 1)
	}
	return ui.InOrder(r.tabs[treeTab].Update(msg), r.tabs[killTab].Update(msg))
}

// leave quits once the tabs, from one on, have dealt with their unsaved work.
func (r *root) leave(tab int) tea.Cmd {
	if tab == len(r.tabs) {
		return ui.Quit()
	}
	return r.tabs[tab].Leave(ui.Send(leftMsg{tab}))
}

func (r *root) Keys() ui.KeyMap {
	if ui.IsTyping(r) {
		return r.tabs[r.front].Keys()
	}
	return slices.Concat(r.tabs[r.front].Keys(), r.ownKeys())
}

func (r *root) ownKeys() ui.KeyMap {
	header := r.tabs[r.front].Header()
	open := ui.On("o", "app.open", r.offerToOpen).General()
	language := ui.On("L", "app.language", r.appearance.SwitchLanguage).General()
	return ui.KeyMap{
		open.When(!header.Presenting), open.Quiet(),
		language.When(header.IsWelcome), language.ListedIf(false),
		ui.On("tab", tabKeys[r.other()], ui.Just(func() { r.front = r.other() })).Or("shift+tab").Needs(!header.Presenting, "app.presenting").Pinned().General(),
		ui.On("?", "app.help", r.help).Pinned().General(),
		ui.On("q", "app.quit", func() tea.Cmd { return r.leave(0) }).Quiet().General(),
	}
}

func (r *root) help() tea.Cmd {
	footer := ui.KeyMap{
		ui.On("L", "app.language", func() tea.Cmd {
			remember := r.appearance.SwitchLanguage()
			return ui.InOrder(ui.Close(), r.help(), remember)
		}),
		ui.On("d", "app.display", func() tea.Cmd { return ui.InOrder(ui.Close(), r.appearance.Offer()) }),
		ui.On("q", "app.quit", func() tea.Cmd { return ui.InOrder(ui.Close(), r.leave(0)) }).Quiet(),
	}
	return ui.Help(r.words, slices.DeleteFunc(r.Keys(), func(k ui.Key) bool { return k.Help().Key == "?" || k.Help().Key == "L" }), footer)
}

func (r *root) View(f ui.Frame) string {
	return ui.Stack(r.header(f), r.tabs[r.front].View(f.Sized(f.Width, f.Height-1)))
}

// header is the top row: the tabs, the modes of the one in front, and what it has open.
func (r *root) header(f ui.Frame) string {
	header := r.tabs[r.front].Header()
	if header.Presenting {
		place := f.Line(canvas.Styled(header.Place+" ", theme.Muted))
		title := f.Sized(f.Width-lipgloss.Width(place)-2, 1).Line(canvas.Styled(header.Title, theme.Bold))
		return f.Spread(" "+title, place)
	}
	row := " " + f.Line(canvas.Styled(" 博弈 ", theme.Accent|theme.Solid|theme.Bold)) + " "
	rest := func(margin int) ui.Frame { return f.Sized(f.Width-lipgloss.Width(row)-margin, 1) }
	if header.Place != "" {
		header.Title = header.Place + " · " + header.Title
	}
	tabs := ui.Tabs{
		Names:   []string{r.words.Text(tabNames[treeTab]), r.words.Text(tabNames[killTab])},
		Current: r.front, Pick: ui.JustBy(func(tab int) { r.front = tab }),
	}
	row += tabs.View(f, theme.Accent) + " "
	row += header.Modes.View(rest(0), theme.Text)
	if room := rest(2); room.Width >= shortestTitle {
		return f.Spread(row, room.Line(canvas.Styled(leading(header.Title, room.Width), theme.Muted))+" ")
	}
	return row
}

const shortestTitle = 6

// leading drops the last parts of a title until it fits, or only the first is left.
func leading(title string, width int) string {
	for canvas.Width(title) > width && strings.Contains(title, " · ") {
		title = title[:strings.LastIndex(title, " · ")]
	}
	return title
}
