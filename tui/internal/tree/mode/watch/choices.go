package watch

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/view/treeview"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// This file draws the choices of a Monte Carlo search: each move's visits as a bar, and its UCB1 worked out.

// A candidate is a legal move at a node. Until it has been tried it has no figures.
type candidate struct {
	search.UCB1
	name     string
	isChosen bool
}

// drawChoices shows the choice at the root, under it the one in hand, and last the whole path. Each keeps its rows from step to step.
func (m *Model) drawChoices(area canvas.Area, now search.Moment, path []engine.Node) {
	const leastRows = 4 // of the root's choice, with its heading
	moves := len(m.search.Thought.From.Moves())
	room := area.Height() - 1
	upper := moves + 1
	if upper > room*2/3 { // not all can be shown
		upper = min(upper, max(room/2, leastRows), room)
	}
	gap := min(max(room-upper-(moves+1), 0), 1)
	top, rest := area.SplitRows(upper)
	m.drawChoice(top, now, path, 0)
	if lower := rest.Sub(0, gap, area.Width(), room-upper-gap); len(path) > 1 && lower.Height() > 1 {
		m.drawChoice(lower, now, path, max(len(path)-2, 1))
	}
	note := canvas.Styled(m.words.Text("board.whose_wins"), theme.Muted)
	area.Right(room, note)
	area.Left(room, m.pathLine(path, area.Width()-note.Width()-1))
}

// candidates returns the moves from a node, in the order of the rules. Of too many it keeps the most visited, and always the chosen one.
func (m *Model) candidates(now search.Moment, from, chosen engine.Node, most int) (shown []candidate, hidden int) {
	p, tried := m.positionAt(from), map[engine.Move]search.UCB1{}
	moveOf := func(n engine.Node) engine.Move { return m.search.Sampling.Moves(n)[m.search.Tree.Depth(n)-1] }
	for _, choice := range now.Choices(from) {
		tried[moveOf(choice.Node)] = choice
	}
	taken := search.NoMove
	if chosen != engine.None {
		taken = moveOf(chosen)
	}
	moves := p.Moves()
	ranked := slices.SortedStableFunc(slices.Values(moves), func(a, b engine.Move) int { return cmp.Compare(tried[b].Visits, tried[a].Visits) })
	ranked = ranked[:min(len(ranked), most)]
	if taken != search.NoMove && most > 0 && !slices.Contains(ranked, taken) {
		ranked[most-1] = taken
	}
	for _, move := range moves {
		if slices.Contains(ranked, move) {
			shown = append(shown, candidate{tried[move], narrate.MoveLabel(m.words, p, move), move == taken})
		}
	}
	return shown, len(moves) - len(shown)
}

// The widths of the columns.
const (
	nameColumn   = 12 // with the branch
	visitsColumn = 6
	figureColumn = 8
)

// drawChoice shows the moves from the node at some depth of the path.
func (m *Model) drawChoice(area canvas.Area, now search.Moment, path []engine.Node, depth int) {
	words, from, chosen := m.words, path[depth], engine.None
	if depth+1 < len(path) {
		chosen = path[depth+1]
	}
	p := m.positionAt(from)
	side := games.SideOf(p.Turn())
	colour, args := treeview.SideStyle(side), say.Args{"side": narrate.SideName(words, p.Game(), side), "number": say.Int(depth + 1)}
	shown, hidden := m.candidates(now, from, chosen, area.Height()-1)
	if len(shown) == 0 {
		area.Left(0, canvas.Styled(words.Text("board.game_ends"), theme.Muted))
		return
	}
	heading := canvas.Styled(words.Fill("board.chooses", args), colour|theme.Bold)
	if hidden > 0 {
		args["shown"], args["all"] = say.Int(len(shown)), say.Int(len(shown)+hidden)
		heading = heading.Add(" "+words.Fill("board.some_moves", args), theme.Muted)
	}
	left, right := area.SplitColumns(area.Width() - 3*figureColumn)
	if visits := words.Text("board.visits"); heading.Width()+canvas.Width(visits) < left.Width() {
		heading = heading.Pad(max(heading.Width()+1, nameColumn+visitsColumn)).Add(visits, theme.Muted)
	}
	left.Left(0, heading.Truncate(left.Width()))
	right.Left(0, figures(words.Text("board.won"), words.Text("board.bonus"), "= UCB1", colour, theme.Muted))

	most := max(slices.MaxFunc(shown, func(a, b candidate) int { return a.Visits - b.Visits }).Visits, 1)
	for i, c := range shown {
		branch, text, bar := "├─", theme.Text, colour
		if i == len(shown)-1 {
			branch = "└─"
		}
		row := canvas.Styled(branch, theme.Faint)
		if c.isChosen {
			row, text = canvas.Styled(branch[:len("├")], theme.Faint).Add("▶", theme.Accent), theme.Accent|theme.Bold
		}
		row = row.Add(canvas.Truncate(c.name, nameColumn-2), text).Pad(nameColumn)
		if c.Visits == 0 {
			row = row.Add(words.Text("board.not_tried"), theme.Muted)
		} else {
			row = row.Add(fmt.Sprintf("%*s ", visitsColumn-1, say.Rough(c.Visits)), text).Add(strings.Repeat("▆", ui.Cells(c.Visits, most, max(left.Width()-nameColumn-visitsColumn, 1))), bar)
			decimals := func(v float64) string { return fmt.Sprintf("%.2f", v) }
			worked := figures(decimals(c.Mean), decimals(c.Bonus), decimals(c.Mean+c.Bonus), theme.Text, text)
			switch {
			case side == games.Nobody: // which goes by the odds
				worked = figures(decimals(c.Mean), "", "", theme.Text, text)
			case c.Standing > 0:
				worked = figures(decimals(c.Mean), "", words.Text("board.sure_win"), theme.Text, theme.Good|theme.Bold)
			case c.Standing < 0:
				worked = figures(decimals(c.Mean), "", words.Text("board.sure_loss"), theme.Muted, theme.Bad)
			}
			row = append(row.Pad(left.Width()), worked...)
		}
		if c.isChosen {
			row = row.Pad(area.Width()).With(theme.Shade)
		}
		area.Left(i+1, row)
	}
}

func figures(won, bonus, sum string, style, sumStyle theme.Style) (line canvas.Line) {
	styles := []theme.Style{style, theme.Muted, sumStyle}
	for i, text := range []string{won, bonus, sum} {
		line = line.Pad((i+1)*figureColumn-canvas.Width(text)).Add(text, styles[i])
	}
	return line
}

// pathLine numbers the moves of the path as the board does. It keeps the end of a long one.
func (m *Model) pathLine(path []engine.Node, width int) canvas.Line {
	var steps canvas.Line
	head := canvas.Styled(m.words.Text("board.path"), theme.Muted)
	for depth := len(path) - 1; depth > 0; depth-- {
		p := m.positionAt(path[depth-1])
		name := narrate.MoveLabel(m.words, p, m.search.Sampling.Moves(path[depth])[depth-1])
		step := canvas.Styled(" › ", theme.Faint).Add(name, treeview.SideStyle(games.SideOf(p.Turn())))
		if head.Width()+len(" …")+step.Width()+steps.Width() > width {
			head = head.Add(" …", theme.Muted)
			break
		}
		steps = append(step, steps...)
	}
	return append(head, steps...)
}
