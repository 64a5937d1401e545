package match

import (
	"io"
	"strconv"

	"boyi/tui/internal/say"
)

// WriteCSV writes JSON's table as a sheet, with a column for each opponent. Equal scores share a rank.
func (r *Results) WriteCSV(w io.Writer) error {
	number := func(v float64) string { return strconv.FormatFloat(v, 'f', -1, 64) }
	rows := [][]string{{"rank", "player", "wins", "draws", "losses", "forfeits", "score", "low", "high"}}
	table, rank := r.table(), 0
	for i, s := range table {
		rows[0] = append(rows[0], "vs "+say.Plain(s.Player))
		if i == 0 || s.Score != table[i-1].Score {
			rank = i + 1
		}
		row := []string{
			say.Int(rank), say.KeptCell(s.Player), say.Int(s.Wins), say.Int(s.Draws), say.Int(s.Losses), say.Int(s.Forfeits),
			number(s.Score), number(s.Low), number(s.High),
		}
		if s.Wins+s.Draws+s.Losses == 0 { // the match was stopped before their turn
			row[0], row[6], row[7], row[8] = "", "", "", ""
		}
		for _, score := range s.Against {
			if score == nil {
				row = append(row, "")
			} else {
				row = append(row, number(*score))
			}
		}
		rows = append(rows, row)
	}
	return say.WriteSheet(w, rows)
}
