package stage

import (
	"image"

	"boyi/tui/internal/tree/board"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// An arrangement is where the cards go.
type arrangement uint8

const (
	beside arrangement = iota
	below
	cramped // below, and without boxes
)

const (
	leastBoxed    = 13  // rows that a boxed tree and a boxed card need
	leastCard     = 34  // columns, with the border
	leastCardRows = 5   // with the border
	mostText      = 110 // columns; longer lines are hard to read
	wideWindow    = 110 // from here a folded tree has room enough beside the cards
	foldedRows    = 12  // what a folded tree needs to be worth looking at
)

// A plan is kept while its subject stays the same, so that panels do not jump about during play.
type plan struct {
	subject     subject
	arrangement arrangement
	need        image.Point // the room that the tree wants
	cardRows    int         // with the cards below
}

type subject struct {
	tree      *narrate.Narrator
	size      image.Point
	noteWidth int
	limits    bool
}

func sideWidth(width int) int    { return min(max(width*3/10, leastCard), 56) }
func belowHeight(height int) int { return min(max(height*2/5, 6), 12) }

func (s *Stage) arrange(area canvas.Area, show *Show) arrangement {
	width, height := area.Width(), area.Height()
	now := subject{show.Scene.Narrator, image.Pt(width, height), show.Scene.NoteWidth, show.Scene.Limits}
	if s.plan.subject == now {
		return s.plan.arrangement
	}
	need, small := s.view.Size(show.Scene)
	if !small {
		need = image.Pt(wideWindow, foldedRows)
	}
	s.plan = plan{subject: now, need: need, cardRows: belowHeight(height)}
	if spare := height - need.Y - 2; small && spare >= leastCardRows {
		// The cards give way if that shows the tree whole, and share what it does not need.
		s.plan.cardRows = min(max(s.plan.cardRows, min(spare-1, height/2)), spare)
	}
	fitsBeside := need.X <= width-sideWidth(width)-4
	rowsBelow := height - s.plan.cardRows - 2
	switch {
	case width < 2*leastCard+4 && height < leastBoxed:
		s.plan.arrangement = cramped
	case width < 2*leastCard+4:
		s.plan.arrangement = below
	case fitsBeside, height < leastBoxed:
	case small && need.X <= width-4 && need.Y <= rowsBelow, width < wideWindow && need.Y <= rowsBelow*3/2:
		s.plan.arrangement = below
	}
	s.plan.need.Y = min(need.Y, max(height-4, foldedRows))
	return s.plan.arrangement
}

func (s *Stage) drawBeside(area canvas.Area, show *Show, game board.Game) {
	tree, side := area.SplitColumns(area.Width() - sideWidth(area.Width()))
	s.drawTree(tree, show)
	if show.Pane != nil {
		show.Pane(side)
		return
	}
	if game != nil {
		var top canvas.Area
		top, side = side.SplitRows(game.Size(side.Width()-4, side.Height()/3).Y + 2)
		s.drawBoard(top, show, game)
	}
	s.stack(side, show.Cards)
}

// stack gives each card the rows that it needs, while they last, and the last card the rest.
func (s *Stage) stack(area canvas.Area, cards []Card) {
	const leastRows = 2
	for i, card := range cards {
		rows := card.wrapped(area.Width() - 4)
		height := max(len(rows), min(card.Least, area.Height()*2/5)) + 2
		isLast := i == len(cards)-1 || area.Height()-height < leastRows+2
		if isLast {
			height = area.Height()
		}
		var box canvas.Area
		box, area = area.SplitRows(height)
		s.drawCard(card.panel().Draw(box), rows, i)
		if isLast {
			return
		}
	}
}

func (s *Stage) drawCard(inside canvas.Area, rows []Row, rank int) {
	if clipped := drawRows(inside, rows); clipped && rank == 0 {
		s.clipped = true
	}
}

func (s *Stage) drawBelow(area canvas.Area, show *Show, game board.Game) {
	tree, bottom := area.SplitRows(area.Height() - s.plan.cardRows)
	if game != nil {
		var side canvas.Area
		tree, side = tree.SplitColumns(tree.Width() - game.Size(tree.Width()/4, tree.Height()-2).X - 4)
		s.drawBoard(side, show, game)
	}
	s.drawTree(tree, show)
	if show.Pane != nil {
		show.Pane(bottom)
		return
	}
	cards := show.Cards[:min(len(show.Cards), max(bottom.Width()/(leastCard+2), 1))]
	if bottom.Height() <= leastCardRows+1 && bottom.Width() < wideWindow {
		cards = cards[:1]
	}
	share := max(bottom.Width()/(len(cards)+1), leastCard)
	for i, card := range cards {
		var box canvas.Area
		box, bottom = bottom.SplitColumns(bottom.Width() - share*(len(cards)-1-i))
		s.drawCard(card.panel().Draw(box), card.wrapped(box.Width()-4), i)
	}
}

// drawCramped spends no row on borders but one, which carries the first card's title.
func (s *Stage) drawCramped(area canvas.Area, show *Show, game board.Game) {
	const leastTree, paneRows = 3, 5
	card, height := show.Cards[0], max(area.Height()*2/5, 3)
	if card.Filler && show.Intro != nil {
		card = *show.Intro
	}
	rows := shed(card.wrapped(area.Width()-2), 0, Row.isGap)
	if show.Pane != nil {
		height = paneRows
	} else if card.Vital {
		height = min(max(height, len(rows)+1), area.Height()-leastTree)
	}
	tree, bottom := area.SplitRows(area.Height() - height)
	if game != nil {
		var side canvas.Area
		tree, side = tree.SplitColumns(tree.Width() - game.Size(tree.Width()/3, tree.Height()).X - 1)
		game.Draw(side, show.Board)
	}
	s.view.Draw(tree.Inset(1, 0), show.Scene)
	if show.Pane != nil {
		show.Pane(bottom)
		return
	}
	rule, text := bottom.SplitRows(1)
	rule.Fill("─", theme.Faint)
	title := canvas.Styled(" "+show.Panel.Title+" ", show.Panel.Style|theme.Bold)
	if card.Title != show.Panel.Title {
		title = title.Add("· "+card.Title+" ", card.Style|theme.Bold)
	}
	rule.Inset(1, 0).Left(0, title)
	s.drawCard(text.Inset(1, 0), rows, 0)
}

func (s *Stage) drawBoard(area canvas.Area, show *Show, game board.Game) {
	game.Draw(ui.Panel{Title: s.desk.Words.Text(game.Name() + "_board")}.Draw(area), show.Board)
}
