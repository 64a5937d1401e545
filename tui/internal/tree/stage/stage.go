// Package stage lays out a mode of the game tree tab: the tree, the board of a
// real game, and cards of text, in a window of any size.
package stage

import (
	"slices"

	"boyi/engine"
	"boyi/tui/internal/tree/board"
	"boyi/tui/internal/tree/treeview"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// A Mode is one way of using a tree.
type Mode interface {
	Show() Show
	Actions() []ui.Action

	// Pause stops whatever goes on by itself, when the mode leaves the screen.
	Pause()
}

// A Show is everything that a mode wants on screen.
type Show struct {
	Panel  ui.Panel // round the tree
	Scene  treeview.Scene
	Legend []canvas.Line // under the tree, if there is room
	Board  board.Position
	Cards  []Card            // the most important first
	Intro  *Card             // above everything
	Pane   func(canvas.Area) // takes the place of the cards
	Strip  func(canvas.Area) // the last row
}

// LastMove returns the position at n, with the move that led there picked out.
func LastMove(t *engine.Tree, n engine.Node) board.Position {
	return board.Position{Before: max(t.Parent(n), engine.Root), After: n}
}

// A Stage draws shows, and remembers the user's place in the tree between them.
type Stage struct {
	desk    *ui.Desk
	view    *treeview.View
	plan    plan
	cards   []Card // of the last frame
	clipped bool   // its first card did not fit
}

// New returns a stage.
func New(desk *ui.Desk) *Stage { return &Stage{desk: desk, view: treeview.New(desk)} }

// Clear forgets the last show. Call it on a change of mode or tree.
func (s *Stage) Clear() {
	s.view.Forget()
	s.plan, s.cards, s.clipped = plan{}, nil, false
}

// Actions returns a mode's keys together with the stage's own.
func (s *Stage) Actions(mode Mode) []ui.Action {
	details := ui.On("d", "view.details", s.openDetails)
	own := mode.Actions()
	if s.clipped {
		own = slices.Insert(own, 0, details)
	}
	return slices.Concat(own, s.view.Actions(), []ui.Action{details.Quiet()})
}

// Draw fills an area with a show.
func (s *Stage) Draw(area canvas.Area, show Show) {
	s.cards, s.clipped = show.Cards, false
	if show.Strip != nil {
		var strip canvas.Area
		area, strip = area.SplitRows(area.Height() - 1)
		show.Strip(strip)
	}
	if show.Intro != nil {
		s.cards = append([]Card{*show.Intro}, show.Cards...)
		area = s.drawIntro(area, show.Intro)
	}
	game := board.Of(show.Scene.Tree)
	switch s.arrange(area, &show) {
	case beside:
		s.drawBeside(area, &show, game)
	case below:
		s.drawBelow(area, &show, game)
	case cramped:
		s.drawCramped(area, &show, game)
	}
}

// drawIntro takes the top of an area, and returns the rest.
func (s *Stage) drawIntro(area canvas.Area, intro *Card) canvas.Area {
	rows := intro.wrapped(min(area.Width()-4, mostText))
	room := min(len(rows)+2, area.Height()-leastBoxed)
	if room < 3 {
		top, rest := area.SplitRows(1)
		top.Inset(1, 0).Left(0, canvas.Styled(intro.Title, intro.Style|theme.Bold))
		s.clipped = true
		return rest
	}
	top, rest := area.SplitRows(room)
	s.clipped = drawRows(intro.panel().Draw(top), rows)
	return rest
}

// drawTree draws the tree in its panel, over its legend if both fit.
func (s *Stage) drawTree(area canvas.Area, show *Show) {
	inside := show.Panel.Draw(area)
	legend := pack(show.Legend, inside.Width())
	if spare := inside.Height() - s.plan.need.Y; len(legend) <= spare && len(legend) <= 2 {
		var foot canvas.Area
		inside, foot = inside.SplitRows(inside.Height() - len(legend))
		for y, row := range legend {
			foot.Center(y, row)
		}
	}
	s.view.Draw(inside, show.Scene)
}
