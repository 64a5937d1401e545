package gamefile

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.starlark.net/starlark"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/engine/source"
	"boyi/tui/internal/say"
)

const (
	widestBoard = 26 // each column has a letter
	longestCell = 12
	longestText = 200 // of a position that has no board
)

var sides = map[string]games.Side{"X": games.First, "O": games.Second}

// Picture implements [games.Pictured].
func (r *rules) Picture(p *position) games.Picture {
	if r.board == nil {
		return games.Picture{Text: say.Plain(spell(p.value, longestText))}
	}
	grid := r.grid(p)
	switch r.naming {
	case byColumn:
		grid.Columns = games.Numbers(grid.Width)
	case byCell:
		grid.Columns, grid.Rows = games.Letters(grid.Width), games.Numbers(grid.Height)
	}
	return grid
}

// grid returns what board(p) does. If that fails, it is one free cell.
func (r *rules) grid(p *position) games.Picture {
	if known := p.drawn.Load(); known != nil {
		return *known
	}
	grid := games.Picture{Width: 1, Height: 1, Cells: []games.Side{games.Nobody}, Texts: []string{"."}}
	if board, ok := r.call(r.board, p, p.value); ok {
		if rows, wrong := rowsOf(board); wrong != nil {
			r.blame(r.board, p, wrong)
		} else {
			grid = gridOf(rows)
		}
	}
	p.drawn.Store(&grid)
	return grid
}

// rowsOf reads a board. A row may be a string, with a cell in each character.
func rowsOf(board starlark.Value) (rows [][]string, wrong *mistake) {
	listed, ok := board.(starlark.Sequence)
	if !ok || listed.Len() == 0 {
		return nil, found("own.bad_board", board)
	}
	for row := range starlark.Elements(listed) {
		cells, ok := loopable(row).(starlark.Sequence)
		if !ok || cells.Len() == 0 {
			return nil, found("own.bad_board", board)
		} else if cells.Len() > widestBoard || listed.Len() > widestBoard {
			return nil, beyond("own.large_board", widestBoard)
		}
		var texts []string
		for cell := range starlark.Elements(cells) {
			text, isText := starlark.AsString(cell)
			if !isText && cell != starlark.None {
				text = spell(cell, longestCell)
			}
			texts = append(texts, say.Plain(source.Shorten(strings.TrimSpace(text), longestCell)))
		}
		rows = append(rows, texts)
	}
	return rows, nil
}

func gridOf(rows [][]string) games.Picture {
	grid := games.Picture{Height: len(rows)}
	for _, row := range rows {
		grid.Width = max(grid.Width, len(row))
	}
	for _, row := range rows {
		grid.Texts = slices.Concat(grid.Texts, row, make([]string, grid.Width-len(row)))
	}
	for _, text := range grid.Texts {
		grid.Cells = append(grid.Cells, sides[text])
	}
	return grid
}

// A naming is how a game's moves point at its board.
type naming uint8

const (
	unrelated naming = iota
	byCell
	byColumn
)

var cellName = regexp.MustCompile(`(?i)^[a-z][1-9][0-9]?$`)

// placeOf returns the column and the row that a move names, from 0. The row is -1 for a whole column.
func placeOf(name string, grid games.Picture) (column, row int, by naming) {
	if number, err := strconv.Atoi(name); err == nil && 1 <= number && number <= grid.Width {
		return number - 1, -1, byColumn
	} else if !cellName.MatchString(name) {
		return 0, 0, unrelated
	}
	row, _ = strconv.Atoi(name[1:])
	column = int(strings.ToLower(name)[0] - 'a')
	if column >= grid.Width || row > grid.Height {
		return 0, 0, unrelated
	}
	return column, row - 1, byCell
}

var mentionsCell = regexp.MustCompile(`(?i)(^|[^a-z])[a-z][1-9]`)

// settleLook decides by the first position in which a player moves how all are to be drawn.
func (r *rules) settleLook(p *position) {
	if r.board == nil {
		return
	}
	for dice := rand.New(rand.NewPCG(1, 1)); !p.isOver && r.Turn(p) == engine.Chance; {
		p = r.Play(p, engine.Roll(r.Moves(p, nil), func(m engine.Move) float64 { return r.Odds(p, m) }, dice.Float64()))
	}
	grid := r.grid(p)
	for _, move := range r.opened(p).options {
		if _, _, by := placeOf(move.name, grid); by == byColumn {
			r.naming = byColumn
			break
		} else if mentionsCell.MatchString(move.name) { // such as a1-b2, which is listed, but reads by the board's names
			r.naming = byCell
		}
	}
	hasText := slices.ContainsFunc(grid.Texts, func(text string) bool { return text != "." && sides[text] == games.Nobody })
	switch {
	case hasText && !slices.Contains(grid.Texts, "."):
		r.look = games.Ledger
	case !hasText && r.naming == byColumn && grid.Height > 1:
		r.look = games.Drops
	default:
		r.look = games.Tiles
	}
}

// Cell implements [games.Pictured]. Of a column it is the cell that the move changes, the nearest to the mover's side.
func (r *rules) Cell(p *position, m engine.Move) int {
	if r.board == nil || r.Turn(p) == engine.Chance {
		return -1
	}
	grid := r.grid(p)
	column, row, by := placeOf(r.Name(p, m), grid)
	if by == unrelated || by == byCell && r.look == games.Drops {
		return -1
	} else if by == byCell {
		return row*grid.Width + column
	}
	var cells []int
	for row := range grid.Height {
		cells = append(cells, row*grid.Width+column)
	}
	if r.Turn(p) == engine.Max || r.look == games.Drops {
		slices.Reverse(cells)
	}
	after := r.grid(r.Play(p, m))
	changed := slices.IndexFunc(cells, func(cell int) bool { return cell >= len(after.Texts) || after.Texts[cell] != grid.Texts[cell] })
	return cells[max(changed, 0)]
}
