// Package report puts games and standings into words, and writes them for the
// judge, for people, for spreadsheets and for scripts.
package report

import (
	"bufio"
	"io"
	"strconv"

	"boyi/scoring"
	"boyi/scoring/gamelog"
	"boyi/tui/internal/say"
)

// Formats lists the formats that New knows.
var Formats = []string{"judge", "table", "csv", "json"}

// A Report writes games as they come, and then the standings. Its memory does
// not grow with the number of games.
type Report struct {
	out       *bufio.Writer // it keeps the first error, for Flush
	format    format
	games     int
	origin    origin
	standings *scoring.Standings // nil in a format without them
}

// An origin is the file that a game comes from.
type origin struct {
	file  string
	fresh bool // the game is the first of one file among several
}

// A format writes the parts of a report.
type format interface {
	game(out *bufio.Writer, number int, from origin, g *gamelog.Game, rules *scoring.Rules)

	// end gets nil for standings that bad input has left incomplete.
	end(out *bufio.Writer, games int, standings *scoring.Standings)
}

// New returns a report in one of the Formats.
func New(w io.Writer, name string, words *say.Printer) *Report {
	r := &Report{out: bufio.NewWriterSize(w, 64<<10), standings: new(scoring.Standings)}
	switch name {
	case "table":
		r.format = tableFormat{words}
	case "csv":
		r.format = csvFormat{}
	case "json":
		r.format = jsonFormat{}
	default:
		r.format, r.standings = judgeFormat{}, nil
	}
	return r
}

// From names the file of the games that follow. A table shows it only if there are several.
func (r *Report) From(file string, several bool) { r.origin = origin{file, several} }

// Add writes a game.
func (r *Report) Add(g *gamelog.Game, rules *scoring.Rules) {
	r.games++
	r.format.game(r.out, r.games, r.origin, g, rules)
	r.origin.fresh = false
	if r.standings != nil {
		r.standings.Add(g.Game, &g.End, rules)
	}
}

// Flush writes out what has been added so far.
func (r *Report) Flush() error { return r.out.Flush() }

// Close ends the report, with the standings if every game has been added.
func (r *Report) Close(complete bool) error {
	if complete {
		r.format.end(r.out, r.games, r.standings)
	} else if r.games > 0 {
		r.format.end(r.out, r.games, nil)
	}
	return r.Flush()
}

func write(out *bufio.Writer, text string) { _, _ = out.WriteString(text) } // Flush has the error

// judgeFormat is a line of scores for each game.
type judgeFormat struct{}

func (judgeFormat) game(out *bufio.Writer, _ int, _ origin, g *gamelog.Game, rules *scoring.Rules) {
	line, winner := out.AvailableBuffer(), g.End.Winner()
	for seat := range g.Roles {
		if total := rules.ScoreIf(&g.End, seat, winner).Total(); 0 <= total && total <= 9 { // most are
			line = append(line, '0'+byte(total), ' ')
		} else {
			line = append(strconv.AppendInt(line, int64(total), 10), ' ')
		}
	}
	line[len(line)-1] = '\n'
	_, _ = out.Write(line) // Flush has the error
}

func (judgeFormat) end(*bufio.Writer, int, *scoring.Standings) {}
