package report

import (
	"bufio"
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"boyi/scoring"
	"boyi/scoring/gamelog"
	"boyi/scoring/season"
	"boyi/tui/internal/say"
	"boyi/tui/internal/system/disk"
	"boyi/tui/internal/ui/canvas"
)

// briefWidth is the most columns that a phone's chat shows without breaking a line.
const briefWidth = 32

// Brief returns the standings as a few lines for a group chat. It aligns
// nothing, since a chat's letters differ in width.
func Brief(words *say.Printer, t season.Ranking) string {
	lines := []string{words.Fill("score.standings_after", say.Args{"games": say.Count(t.Games)})}
	if n := len(t.Evenings); n > 1 {
		lines = append(lines, words.Fill("score.from_to", say.Args{"from": t.Evenings[0], "to": t.Evenings[n-1]}))
	} else if n == 1 && t.Evenings[0] != disk.StdinName && t.Evenings[0] != "" {
		lines = append(lines, t.Evenings[0])
	}
	lines = append(lines, Gaps(words, t.Gaps)...)
	for i, line := range lines {
		lines[i] = shorten(words, line, briefWidth)
	}
	for _, p := range t.Rows {
		games := say.Int(p.Played.Total())
		rank, result := say.Int(p.Rank)+". ", words.Fill("score.brief_total", say.Args{"points": say.Int(p.Total), "games": games})
		if t.Order == season.ByAverage {
			result = words.Fill("score.brief_average", say.Args{"points": average(p.Standing), "games": games})
		}
		lines = append(lines, rank+shorten(words, p.Name, briefWidth-canvas.Width(rank+result))+result)
	}
	return strings.Join(lines, "\n") + "\n"
}

func shorten(words *say.Printer, text string, width int) string {
	const spelledOut = len("...") - 1 // what the ellipsis grows by in ASCII
	text = say.Plain(text)
	if words.ASCII && canvas.Width(text) > width {
		return words.Symbols(canvas.Truncate(text, width-spelledOut))
	}
	return canvas.Truncate(text, width)
}

// StandingsCSV returns the standings alone as a sheet for people to open: its
// headings are in their language, and each evening has a column if there are several.
func StandingsCSV(words *say.Printer, t season.Ranking) []byte {
	headings := StandingHeadings(words)[:FirstRoleColumn]
	headings[0] = words.Text("score.rank")
	for _, role := range Roles {
		args := say.Args{"role": Role(words, role)}
		headings = append(headings, words.Fill("score.wins_as", args), words.Fill("score.games_as", args))
	}
	for _, evening := range severalEvenings(t) {
		headings = append(headings, say.KeptCell(evening))
	}
	rows := [][]string{headings}
	for _, p := range t.Rows {
		cells := []string{
			say.Int(p.Rank), say.KeptCell(p.Name), say.Int(p.Total), say.Int(p.Played.Total()),
			strconv.FormatFloat(p.Average(), 'f', 2, 64), say.Int(p.Won.Total()), say.Int(p.Kills),
		}
		for _, role := range Roles {
			cells = append(cells, say.Int(p.Won[role]), say.Int(p.Played[role]))
		}
		rows = append(rows, append(cells, EveningCells(p, "")[:len(severalEvenings(t))]...))
	}
	for _, gap := range Gaps(words, t.Gaps) {
		rows = append(rows, append([]string{"", say.Cell(gap)}, make([]string, len(headings)-2)...))
	}
	var sheet bytes.Buffer
	_ = say.WriteSheet(&sheet, rows) // into memory
	return sheet.Bytes()
}

// severalEvenings returns the evenings that deserve a column: one alone would repeat the total.
func severalEvenings(t season.Ranking) []string {
	if len(t.Evenings) < 2 {
		return nil
	}
	return t.Evenings
}

// EveningCells returns a player's points on each evening, or else the mark for an absence.
func EveningCells(p season.Row, absent string) []string {
	cells := slices.Repeat([]string{absent}, len(p.Evenings))
	for i, share := range p.Evenings {
		if share != (season.Share{}) {
			cells[i] = say.Int(share.Points)
		}
	}
	return cells
}

// EveningHeadings returns short headings over EveningCells: dates go without their year.
func EveningHeadings(t season.Ranking) []string {
	headings := make([]string, len(t.Evenings))
	for i, evening := range t.Evenings {
		headings[i] = say.Plain(wholeDate.ReplaceAllString(evening, "$1"))
	}
	return headings
}

var wholeDate = regexp.MustCompile(`^\d{4}-(\d\d-\d\d)$`)

// standingsFormat has no games, only the standings in some words.
type standingsFormat struct{ word func(season.Ranking) string }

func (standingsFormat) game(*bufio.Writer, int, origin, *gamelog.Account, *scoring.RuleSet) {}

func (f standingsFormat) end(out *bufio.Writer, _ bool, standings *season.Ranking) {
	if standings != nil {
		write(out, f.word(*standings))
	}
}
