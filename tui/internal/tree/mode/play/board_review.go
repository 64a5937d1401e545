package play

import (
	"math"

	"boyi/engine/games"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/subject"
	"boyi/tui/internal/tree/view/board"
	"boyi/tui/internal/tree/view/page"
	"boyi/tui/internal/tree/view/treeview"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

func (b *onBoard) followKey() ui.Key {
	l := b.review
	follow := func(direction int) { l.followed = min(max(l.followed+direction, 0), len(l.line())) }
	return ui.Pair("up", "down", "review.follow", ui.JustBy(follow)).When(l.isBack())
}

// reviewed returns the position on the board: after the move on screen, and as much of its line as has been followed.
func (b *onBoard) reviewed() games.Position {
	l := b.review
	if !l.isBack() {
		return b.position()
	}
	line := l.line()
	return positionOf(l.At(l.at + 1)).After(line[:min(l.followed, len(line))]...)
}

// reviewedBoard marks the move and a better one, numbers what follows, and notes the cells that the text speaks of.
func (b *onBoard) reviewedBoard() *board.Board {
	l := b.review
	c, _ := l.comparison()
	p, line, shown := positionOf(c.From), l.line(), board.Of(b.reviewed())
	mark, followed := l.mark(l.at, b.turningPoint()), min(l.followed, len(line))
	if !shown.TakesLabels() {
		return shown
	}
	if cell := p.Cell(c.Played.Move); shown.Has(cell) {
		shown.Cells[cell].Label = mark
	}
	at := p.Play(c.Played.Move)
	for i, move := range line[:followed] {
		if cell := at.Cell(move); shown.Has(cell) {
			shown.Cells[cell].Label = say.Int(i + 1)
		}
		at = at.Play(move)
	}
	if mark == "" && followed == 0 { // a sound move has nothing to be punished for
		return shown
	}
	shown.Foresee(at, line[followed:], followed+1)
	if cell := p.Cell(c.Best.Move); mark != "" && shown.Has(cell) && shown.Cells[cell].Label == "" { // on the other side's piece it would mislead
		shown.Cells[cell].Label = treeview.Missed.Close
	}
	if mark != "" {
		shown.Mark(board.Noted, c.Cause(line).Cells()...)
	}
	return shown
}

// reviewLegend explains just the marks that a board has, other than that of the move itself.
func (b *onBoard) reviewLegend(shown *board.Board) (legend canvas.Line) {
	add := func(sample canvas.Line, meaning string) {
		if legend != nil {
			legend = legend.Add("  ", theme.Text)
		}
		legend = append(legend, sample...).Add(" "+b.words.Text(meaning), theme.Muted)
	}
	var hasLine, hasNoted, hasBetter bool
	for _, cell := range shown.Cells {
		hasLine, hasBetter = hasLine || cell.Label == "1", hasBetter || cell.Label == treeview.Missed.Close
		hasNoted = hasNoted || cell.Marks&board.Noted != 0
	}
	if hasLine {
		add(canvas.Styled("1 2", theme.Bold), "review.key_line")
	}
	if hasNoted {
		add(canvas.Styled("[ ]", theme.Warn|theme.Solid), "review.key_noted")
	}
	if hasBetter {
		add(canvas.Styled(treeview.Missed.Close, theme.Good|theme.Bold), "game.better")
	}
	return legend
}

// verdictCard is about the move on screen, or at the end about the one that decided the game.
func (b *onBoard) verdictCard() page.Card {
	l, turn := b.review, b.turningPoint()
	if !l.isBack() {
		return b.resultCard(turn)
	}
	c, isJudged := l.comparison()
	card, mark := page.NewCard(b.words.Text("review.sound_title"), theme.Text), l.mark(l.at, turn)
	if mark != "" {
		card.Title, card.Style = b.words.Text("review.mistake_title"), theme.Bad
	}
	if !isJudged {
		card.Say(b.words.Sentences(b.headline(l.at), b.words.Text("review.judging")), theme.Muted)
		return card
	}
	if !c.Played.Proven {
		card.Foot = canvas.Styled(b.words.Fill("review.estimates_for", say.Args{"side": b.nameOf(subject.Mover(c.From))}), theme.Muted)
	}
	card.Rows = []page.Row{{Height: refutationRows, Spare: 3, Component: func(f ui.Frame) string {
		return f.Draw(func(area canvas.Area) { b.drawRefutation(area, c, mark) })
	}}}
	card.Gap()
	card.Say(b.headline(l.at), theme.Bold)
	if mark != "" {
		card.Say(b.words.Sentences(b.causes(c, l.line(), true)...), theme.Text)
	}
	return card
}

func (b *onBoard) resultCard(turn turningPoint) page.Card {
	l := b.review
	_, style := b.status()
	card := page.NewCard(b.words.Text("game.result"), style)
	if margin, _ := b.At.Payoff(); margin != 0 && b.kind().HasMargin(margin) {
		card.Corner = canvas.Styled(b.words.Fill("review.margin", say.Args{"side": b.sideName(games.Favoured(margin)), "margin": b.words.Number(math.Abs(margin))}), theme.Muted)
		if b.kind().Look == games.Discs && board.Of(b.position()).Count(board.Empty) > 0 {
			card.Foot = canvas.Styled(b.words.Text("review.free_squares"), theme.Muted)
		}
	}
	switch {
	case b.Forfeit != games.Nobody:
		b.tellForfeit(&card)
	case !l.IsComplete():
		card.Say(b.words.Text("review.reviewing"), theme.Muted)
	case !subject.IsOver(l.End):
		card.Say(b.words.Sentences(b.words.Text("review.unfinished"), b.wayOn()), theme.Bold)
	case turn.found:
		c, _ := l.Compare(turn.move)
		card.Say(b.headline(turn.move), theme.Bold)
		if found := l.refuted[turn.move]; found != nil {
			card.Say(b.words.Sentences(b.causes(c, c.Shown(found.Line), false)...), theme.Text)
		}
		if move, ok := l.ProvenLoss(); ok && !c.Loses() {
			card.Say(b.words.Fill("review.proven_from", say.Args{"number": say.Int(move + 1)}), theme.Text)
		}
		card.Gap()
		card.Add(ui.Keyed(b.words.Text("review.offer"), theme.Muted))
	default:
		card.Say(b.summary(), theme.Bold)
	}
	return card
}
