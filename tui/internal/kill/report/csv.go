package report

import (
	"bufio"
	"encoding/csv"
	"slices"
	"strconv"

	"boyi/scoring"
	"boyi/scoring/gamelog"
	"boyi/scoring/season"
	"boyi/tui/internal/say"
)

// csvFormat is one sheet: a row for each seat of each game, then one for each
// player's standing. The first column says which.
type csvFormat struct{}

var (
	sharedColumns   = []string{"record", "player", "score", "kills"}
	gameColumns     = []string{"game", "seat", "role", "alive", "won", "winner", "rules", "file"}
	standingColumns = []string{"rank", "games", "average", "wins", "wins_lord", "wins_loyalist", "wins_rebel", "wins_spy"}
	laterColumns    = []string{"general", "ruling"} // last, so that the others keep their places
)

func (csvFormat) begin(out *bufio.Writer) {
	write(out, say.SheetMark)
	writeRow(out, sharedColumns, gameColumns, standingColumns, laterColumns)
}

func (f csvFormat) game(out *bufio.Writer, number int, from origin, g *gamelog.Account, rules *scoring.RuleSet) {
	if from.first {
		f.begin(out)
	}
	for seat, role := range g.Roles[:g.End.Players()] {
		writeRow(out,
			[]string{"game", say.Cell(g.Name(seat)), say.Int(rules.Final(&g.Round, &g.End, seat).Total()), say.Int(g.End.Kills(seat))},
			[]string{
				say.Int(number), say.Int(seat), roleNames[role].key, strconv.FormatBool(g.End.Alive(seat)),
				strconv.FormatBool(g.End.Won(seat)), sideNames[g.End.Winner()].key, say.Cell(rules.Name), say.Cell(from.file),
			},
			make([]string, len(standingColumns)),
			[]string{say.Cell(g.General(seat)), rulingNames[g.End.Ruling()].key})
	}
	for _, a := range unseated(g) {
		writeRow(out,
			[]string{"adjustment", say.Cell(a.Name), say.Int(a.Points), ""},
			[]string{say.Int(number), "", "", "", "", "", "", say.Cell(from.file)},
			make([]string, len(standingColumns)+len(laterColumns)))
	}
}

func (f csvFormat) end(out *bufio.Writer, empty bool, standings *season.Ranking) {
	if empty {
		f.begin(out)
	}
	if standings == nil {
		return
	}
	for _, p := range standings.Rows {
		cells := []string{say.Int(p.Rank), say.Int(p.Played.Total()), strconv.FormatFloat(p.Average(), 'f', 2, 64), say.Int(p.Won.Total())}
		for _, role := range Roles {
			cells = append(cells, say.Int(p.Won[role]))
		}
		writeRow(out,
			[]string{"standing", say.Cell(p.Name), say.Int(p.Total), say.Int(p.Kills)},
			make([]string, len(gameColumns)), cells, make([]string, len(laterColumns)))
	}
}

func writeRow(out *bufio.Writer, parts ...[]string) {
	rows := csv.NewWriter(out) // it writes straight into a buffer that is large enough
	rows.UseCRLF = true
	_ = rows.Write(slices.Concat(parts...)) // Flush has the error
}
