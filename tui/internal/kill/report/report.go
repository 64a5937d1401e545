// Package report puts games and standings into words, and writes them for the
// judge, for people, for spreadsheets and for scripts.
package report

import (
	"bufio"
	"io"
	"strconv"

	"boyi/scoring"
	"boyi/scoring/gamelog"
	"boyi/scoring/season"
	"boyi/tui/internal/say"
)

// Formats lists the formats that New knows.
var Formats = []string{"judge", "table", "brief", "standings", "csv", "json"}

// A Report writes games as they come, and then the standings. Its memory does
// not grow with the number of games.
type Report struct {
	Tally season.Sum

	out    *bufio.Writer // it keeps the first error, for Flush
	format format
	games  int
	origin origin
}

// An origin is the file that a game comes from.
type origin struct {
	file  string
	first bool // nothing has been written before the game
	fresh bool // the game is the first of one file among several
}

// A format writes the parts of a report.
type format interface {
	game(out *bufio.Writer, number int, from origin, g *gamelog.Account, rules *scoring.RuleSet)

	// end gets nil for standings that bad input has left incomplete.
	end(out *bufio.Writer, empty bool, standings *season.Ranking)
}

// New returns a report in one of the Formats.
func New(w io.Writer, name string, words *say.Printer) *Report {
	r := &Report{out: bufio.NewWriterSize(w, 64<<10), origin: origin{first: true}}
	switch name {
	case "table":
		r.format = tableFormat{words}
	case "brief":
		r.format = standingsFormat{func(t season.Ranking) string { return Brief(words, t) }}
	case "standings":
		r.format = standingsFormat{func(t season.Ranking) string { return string(StandingsCSV(words, t)) }}
	case "csv":
		r.format = csvFormat{}
	case "json":
		r.format = jsonFormat{}
	default:
		r.format = judgeFormat{}
	}
	return r
}

// From names the file of the games that follow. A table shows it only if there are several.
func (r *Report) From(file string, several bool) { r.origin.file, r.origin.fresh = file, several }

// Write writes the next game. It may be written again, if its log says more about it.
func (r *Report) Write(g *gamelog.Account, rules *scoring.RuleSet) {
	r.format.game(r.out, r.games+1, r.origin, g, rules)
	r.origin.first, r.origin.fresh = false, false
}

// Next goes on to another game.
func (r *Report) Next() { r.games++ }

// Count adds the game to the Tally, if the format has standings, and goes on to another.
func (r *Report) Count(g *gamelog.Account, rules *scoring.RuleSet) {
	r.Next()
	if _, isJudge := r.format.(judgeFormat); !isJudge {
		r.Tally.Add(g, rules)
	}
}

// Flush writes out what has been added so far.
func (r *Report) Flush() error { return r.out.Flush() }

// Close ends the report with the standings.
func (r *Report) Close(standings season.Ranking) error {
	r.format.end(r.out, r.origin.first, &standings)
	return r.Flush()
}

// Abandon ends a report that bad input has cut short, and so has no standings.
func (r *Report) Abandon() error {
	if !r.origin.first {
		r.format.end(r.out, r.origin.first, nil)
	}
	return r.Flush()
}

func write(out *bufio.Writer, text string) { _, _ = out.WriteString(text) } // Flush has the error

// judgeFormat is a line of scores for each game.
type judgeFormat struct{}

func (judgeFormat) game(out *bufio.Writer, _ int, _ origin, g *gamelog.Account, rules *scoring.RuleSet) {
	line := out.AvailableBuffer()
	var room [10]int
	for _, total := range rules.Totals(room[:0], &g.Round, &g.End) {
		if 0 <= total && total <= 9 { // most are
			line = append(line, '0'+byte(total), ' ')
		} else {
			line = append(strconv.AppendInt(line, int64(total), 10), ' ')
		}
	}
	line = append(line[:max(len(line)-1, 0)], '\n') // a game whose roster is in doubt has no scores
	_, _ = out.Write(line)                          // Flush has the error
}

func (judgeFormat) end(*bufio.Writer, bool, *season.Ranking) {}
