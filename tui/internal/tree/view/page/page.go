// Package page lays out a mode of the game tree tab: the tree, the board of a
// real game, and cards of text, in a window of any size.
package page

import (
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/subject"
	"boyi/tui/internal/tree/view/board"
	"boyi/tui/internal/tree/view/treeview"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
)

// A Mode is the model for one way of using a tree. Its view is a page, which a [Layout] fits to the window.
type Mode interface {
	// Init sets going whatever goes on by itself, when the mode comes on screen.
	Init() tea.Cmd
	Update(tea.Msg) tea.Cmd
	View() Content
	Keys() ui.KeyMap

	// Pause stops whatever goes on by itself, when the mode leaves the screen.
	Pause()
	Focus() Focus
}

// Content is everything that a mode wants on screen.
type Content struct {
	Panel   ui.Panel // round the tree
	Scene   treeview.Scene
	Drawing func(canvas.Area) // if set, takes the tree's place, with the cards below
	Gauge   func(canvas.Area) // under the tree, in one row or in gaugeRows
	Legend  []canvas.Line     // under that, if there is room

	Board *board.Board // of a real game, beside the tree
	Table *Table       // if set, the board is the main thing, and the tree may be missing

	Cards []Card                // the most important first
	Prose int                   // the cells of text that the first usually needs, so that panels stay put
	Still bool                  // no panel follows its text or its tree, which change too much from step to step
	Intro *Card                 // before all the others
	Pane  func(ui.Frame) string // takes the place of the cards
	Strip func(ui.Frame) string // the last row
}

// gaugeRows is the height of a gauge that has all the room it wants.
const gaugeRows = 3

// LastMove returns the board at n, with the move that led there picked out, or nil if there is none.
func LastMove(t *engine.Tree, n engine.Node) *board.Board {
	if boards := board.InTree(t); boards != nil {
		return boards(n)
	}
	return nil
}

// AddBoards gives a page that shows an excerpt of a game that game's boards.
func (p *Content) AddBoards(e *subject.Excerpt) {
	if e.IsWhole() || p.Scene.Narrator == nil || p.Scene.Tree != e.Tree {
		return
	}
	from, moves := e.Line(p.Scene.Focus)
	p.Scene.Boards, p.Board = treeview.BoardsOf(e), board.Of(from.After(moves...))
}

// A Layout shows pages, and remembers the user's place in the tree between them.
type Layout struct {
	Presenting bool // only the tree and the first card are shown

	words   *say.Printer
	tree    treeview.View
	plan    plan
	clipped bool // the first card of the last frame did not fit
}

// NewLayout returns a layout.
func NewLayout(words *say.Printer) *Layout { return &Layout{words: words} }

// Clear forgets the last page. Call it on a change of mode or tree.
func (s *Layout) Clear() {
	s.tree.Forget()
	s.plan, s.clipped = plan{}, false
}

// Update passes a message to the tree's view.
func (s *Layout) Update(msg tea.Msg) tea.Cmd { return s.tree.Update(msg) }

// Keys returns a mode's keys together with the layout's own.
func (s *Layout) Keys(own ui.KeyMap, page func() Content) ui.KeyMap {
	details := ui.On("d", "view.details", func() tea.Cmd { return s.openDetails(page) }).General()
	if s.clipped {
		own = slices.Insert(own, 0, details)
	}
	present := ui.Just(func() { s.Presenting = !s.Presenting })
	return slices.Concat(own, s.tree.Keys(), ui.KeyMap{
		ui.On("esc", "view.stop_presenting", present).When(s.Presenting).Pinned(),
		ui.On("p", "view.present", present).Quiet().General().Or("f5").Or("f17"), // f17 is shift+F5, which some clickers send
		details.ListedIf(false),
	})
}

// openDetails shows the full text of every card, for a window that cannot hold them.
// It asks for the page anew, since keys that were typed ahead may have changed it since the last frame.
func (s *Layout) openDetails(page func() Content) tea.Cmd {
	return ui.Page(ui.Pager{Title: s.words.Text("view.details_title"), Width: 72, Toggle: "d", Text: func(f ui.Frame) string {
		content := page()
		var texts []string
		if content.Intro != nil {
			texts = append(texts, content.Intro.inFull(f))
		}
		for _, card := range content.Cards {
			texts = append(texts, card.inFull(f))
		}
		return strings.Join(texts, "\n\n")
	}})
}

// View fills a frame with a page.
func (s *Layout) View(f ui.Frame, content Content) string {
	s.clipped = false
	if s.Presenting && content.Intro != nil {
		content.Intro.Corner = nil
	}
	if content.Scene.Narrator == nil && content.Table == nil {
		return s.viewSlide(f, content.Intro)
	}
	if s.Presenting {
		content.Cards, content.Legend, content.Scene.Compact = content.Cards[:1], nil, true
	}
	content.sizeBoards(f)
	if content.Strip == nil {
		return s.viewPage(f, &content)
	}
	body := f.Sized(f.Width, f.Height-1)
	return ui.Stack(s.viewPage(body, &content), content.Strip(f))
}

func (s *Layout) drawTree(area canvas.Area, content *Content) {
	if content.Drawing == nil {
		s.tree.Draw(area, content.Scene)
		return
	}
	s.tree.Forget()
	content.Drawing(area)
}

// sizeBoards lets the nodes of a real game be drawn as boards.
func (p *Content) sizeBoards(f ui.Frame) {
	scene := &p.Scene
	if scene.Boards == nil && scene.Narrator != nil {
		scene.Boards = board.InTree(scene.Tree)
	}
	if scene.Boards != nil {
		scene.BoardSize = scene.Boards(engine.Root).SmallSize(f.TakesPaint())
	}
}

func (s *Layout) viewPage(f ui.Frame, content *Content) string {
	if content.Table != nil {
		return s.viewTable(f, content)
	}
	s.arrange(f, content)
	var intro string
	switch {
	case content.Intro == nil:
	case s.plan.introRows == 0:
		content.Cards = slices.DeleteFunc(append([]Card{*content.Intro}, content.Cards...), func(c Card) bool { return c.Filler })
	default:
		intro = s.viewIntro(f.Sized(f.Width, s.plan.introRows), content.Intro)
		f = f.Sized(f.Width, f.Height-s.plan.introRows)
	}
	switch s.plan.arrangement {
	case beside:
		return ui.Stack(intro, s.viewBeside(f, content))
	case below:
		return ui.Stack(intro, s.viewBelow(f, content))
	}
	return ui.Stack(intro, s.viewCramped(f, content))
}
