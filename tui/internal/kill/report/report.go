// Package report puts games and standings into words, and writes them for the
// judge, for people, for spreadsheets and for scripts.
package report

import (
	"bufio"
	"io"
	"strconv"

	"boyi/scoring"
	"boyi/scoring/gamelog"
	"boyi/tui/internal/kill/season"
	"boyi/tui/internal/say"
)

// Formats lists the formats that New knows.
var Formats = []string{"judge", "table", "brief", "standings", "csv", "json"}

// A Report writes games as they come, and then the standings. Its memory does
// not grow with the number of games.
type Report struct {
	out    *bufio.Writer // it keeps the first error, for Flush
	format format
	games  int
	origin origin
	tally  *season.Tally // nil in a format without standings
}

// An origin is the file that a game comes from.
type origin struct {
	file  string
	first bool // nothing has been written before the game
	fresh bool // the game is the first of one file among several
}

// A format writes the parts of a report.
type format interface {
	game(out *bufio.Writer, number int, from origin, g *gamelog.Game, rules *scoring.Rules)

	// end gets nil for standings that bad input has left incomplete.
	end(out *bufio.Writer, empty bool, standings *season.Table)
}

// New returns a report in one of the Formats.
func New(w io.Writer, name string, words *say.Printer) *Report {
	r := &Report{out: bufio.NewWriterSize(w, 64<<10), origin: origin{first: true}, tally: new(season.Tally)}
	switch name {
	case "table":
		r.format = tableFormat{words}
	case "brief":
		r.format = standingsFormat{func(t season.Table) string { return Brief(words, t) }}
	case "standings":
		r.format = standingsFormat{func(t season.Table) string { return string(StandingsCSV(words, t)) }}
	case "csv":
		r.format = csvFormat{}
	case "json":
		r.format = jsonFormat{}
	default:
		r.format, r.tally = judgeFormat{}, nil
	}
	return r
}

// From names the file of the games that follow. A table shows it only if there are several.
func (r *Report) From(file string, several bool) {
	r.origin.file, r.origin.fresh = file, several
	if r.tally != nil {
		r.tally.From(file)
	}
}

// Preview writes the next game before its log is sure to have said all about it.
// It still has to be added: by Count if it has not changed since, and else by Add.
func (r *Report) Preview(g *gamelog.Game, rules *scoring.Rules) {
	r.format.game(r.out, r.games+1, r.origin, g, rules)
	r.origin.first, r.origin.fresh = false, false
}

// Count adds a game to the standings.
func (r *Report) Count(g *gamelog.Game, rules *scoring.Rules) {
	r.games++
	if r.tally != nil {
		r.tally.Add(g, rules)
	}
}

// Add writes a game and counts it.
func (r *Report) Add(g *gamelog.Game, rules *scoring.Rules) {
	r.Preview(g, rules)
	r.Count(g, rules)
}

// Alias merges names in the standings.
func (r *Report) Alias(aliases []gamelog.Alias) {
	if r.tally != nil {
		r.tally.Alias(aliases...)
	}
}

// Doubts returns the warnings about the names in the standings.
func (r *Report) Doubts() []season.Warning {
	if r.tally == nil {
		return nil
	}
	return r.tally.Doubts()
}

// Flush writes out what has been added so far.
func (r *Report) Flush() error { return r.out.Flush() }

// Close ends the report with the standings.
func (r *Report) Close(order season.Order) error {
	if r.tally != nil {
		r.format.end(r.out, r.origin.first, new(r.tally.Table(order)))
	}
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

func (judgeFormat) game(out *bufio.Writer, _ int, _ origin, g *gamelog.Game, rules *scoring.Rules) {
	line := out.AvailableBuffer()
	var room [10]int
	for _, total := range rules.Totals(room[:0], &g.Game, &g.End) {
		if 0 <= total && total <= 9 { // most are
			line = append(line, '0'+byte(total), ' ')
		} else {
			line = append(strconv.AppendInt(line, int64(total), 10), ' ')
		}
	}
	line[len(line)-1] = '\n'
	_, _ = out.Write(line) // Flush has the error
}

func (judgeFormat) end(*bufio.Writer, bool, *season.Table) {}
