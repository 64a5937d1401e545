package cli

import (
	"bufio"
	"context"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"boyi/engine/source"
	"boyi/tui/cli/internal/answer"
	"boyi/tui/cli/internal/inorder"
	"boyi/tui/internal/say"
	"boyi/tui/internal/system/disk"
	"boyi/tui/internal/tree/model/subject"
)

// A listed position is one line of a file.
type listed struct {
	written string
	word    string // the same without spaces, for a row of answers
}

// solveEach answers each position of a file from an empty table. It uses every core, and prints in order, as soon as it can.
func (a *app) solveEach(t task, path string, wanted answer.Wanted, asJSON bool) error {
	game, workers := t.Subject.(subject.Ruled), runtime.GOMAXPROCS(0) // as --positions needs --game
	if game.Game().Path != "" {                                       // a mistake in the file ends every search, so each row must wait for those before it
		workers = 1
	}
	reader := positionReader{
		hasScores: t.chosen.Values().Game == "connect4",
		startAt: func(written string) (subject.Ruled, error) {
			p, err := game.Game().Parse(written, game.IsMisere())
			return game.At(p), err
		},
	}
	var positions []listed
	err := a.withText(path, func(_, text string) (err error) {
		positions, err = reader.read(text)
		return err
	})
	if err != nil {
		return err
	}
	type solved struct {
		answer.Answer
		err error
	}
	watch, out, count := a.watchSearch(), bufio.NewWriter(a.stdout), 0
	defer watch.end()
	for s := range inorder.Map(watch.ctx, slices.Values(positions), workers, func(ctx context.Context, p listed) solved {
		start, err := reader.startAt(p.written)
		if err != nil {
			return solved{err: err}
		}
		plan, err := t.chosen.Plan(start)
		if err != nil {
			return solved{err: t.place(err)}
		}
		found, err := answer.Find(ctx, a.words, start, plan, wanted)
		found.Release()
		return solved{found, err}
	}) {
		if err = s.err; err != nil {
			break
		} else if asJSON {
			s.WriteJSON(out)
		} else {
			s.WriteRow(out, positions[count].word)
		}
		if err = watch.aside(out.Flush); err != nil {
			break
		}
		count++
	}
	if count < len(positions) && watch.ctx.Err() != nil {
		return say.Fail("games.stopped_rows", say.Args{"count": say.Count(count), "all": say.Count(len(positions))})
	}
	return err
}

// A positionReader reads a file with a position on each line.
type positionReader struct {
	startAt   func(string) (subject.Ruled, error)
	hasScores bool // a line may be a run of moves and its score, as Connect Four's test sets are published
}

// A positionLine is one that is neither blank nor a comment.
type positionLine struct {
	number int
	text   string
	words  []string
}

func isSpace(r rune) bool { return unicode.IsSpace(source.Fold(r)) }

func positionLines(text string) (lines []positionLine) {
	for i, line := range strings.Split(disk.UnixLines(text), "\n") {
		written, _, _ := strings.Cut(line, "#")
		if words := strings.FieldsFunc(written, isSpace); len(words) > 0 && words[0][0] != ';' {
			lines = append(lines, positionLine{i + 1, line, words})
		}
	}
	return lines
}

var movesAndScore = regexp.MustCompile(`^(\d+) [-+]?\d+$`)

// scoredMoves returns the length of a run of moves that has one integer after it, and 0 for any other line.
func (l positionLine) scoredMoves() int {
	if found := movesAndScore.FindStringSubmatch(strings.Map(source.Fold, strings.Join(l.words, " "))); found != nil {
		return len(found[1])
	}
	return 0
}

// isTestSet reports whether each line is a run of moves and a score. Only there is "7 2" one move and not two.
func isTestSet(lines []positionLine) bool {
	several := false
	for _, line := range lines {
		moves := line.scoredMoves()
		if moves == 0 {
			return false
		}
		several = several || moves > 1
	}
	return several
}

// read returns the positions of a file, once all are known to be legal.
func (r positionReader) read(text string) (positions []listed, err error) {
	lines := positionLines(text)
	allScored := isTestSet(lines)
	for _, line := range lines {
		indent, _, _ := strings.Cut(line.text, line.words[0])
		written, _, _ := strings.Cut(line.text[len(indent):], "#")
		written = strings.TrimFunc(strings.ReplaceAll(written, "\t", " "), isSpace)
		if r.hasScores && (allScored || line.scoredMoves() > 1) {
			written = line.words[0]
		}
		start, err := r.startAt(written)
		if e, ok := source.InInput(err); ok {
			e.Line, e.Column, e.Text = line.number, utf8.RuneCountInString(indent)+max(e.Column, 1), line.text
		}
		if err != nil {
			return nil, err
		}
		positions = append(positions, listed{written, oneWord(written, start)})
	}
	if positions == nil {
		return nil, say.Fail("games.no_positions", nil)
	}
	return positions, nil
}

// oneWord spells a position so that it takes one column, and reads back.
func oneWord(written string, start subject.Ruled) string {
	if !strings.ContainsFunc(written, isSpace) {
		return written
	}
	if board := start.Snapshot(); start.String() == board || start.String() == "" {
		return strings.ReplaceAll(board, " ", "/")
	}
	return strings.ReplaceAll(start.String(), " ", ",")
}
