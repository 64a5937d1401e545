package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"runtime"
	"strings"
	"unicode"
	"unicode/utf8"

	"boyi/engine/source"
	"boyi/tui/cli/internal/answer"
	"boyi/tui/internal/say"
	"boyi/tui/internal/system/disk"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/model/subject"
)

// solveEach answers each position of a file from an empty table, as soon as it can.
func (a *app) solveEach(ctx context.Context, t task, path string, asJSON bool) error {
	startAt := func(written string) (subject.Ruled, error) {
		return subject.Named(a.words, a.games, t.chosen.With(settings.Position, settings.Plan{Position: written}))
	}
	var listed []string
	err := a.withText(path, func(_, text string) (err error) {
		listed, err = readPositions(text, startAt)
		return err
	})
	out := bufio.NewWriter(a.stdout)
	for i := 0; i < len(listed) && err == nil; i++ {
		t.Subject, _ = startAt(listed[i]) // it has been read once
		err = cmp.Or(a.solveOne(ctx, out, t, listed[i], asJSON), out.Flush())
	}
	return err
}

func (a *app) solveOne(ctx context.Context, out *bufio.Writer, t task, written string, asJSON bool) error {
	const large = 100_000
	plan, err := a.plan(t, settings.Choice.Plan)
	if err != nil {
		return err
	}
	found, err := answer.Find(ctx, a.words, t.Subject, plan, false)
	if err != nil {
		return err
	}
	if asJSON {
		found.WriteJSON(out)
	} else {
		found.WriteRow(out, written)
	}
	if found.Visited() > large {
		runtime.GC() // so that the next table takes this one's memory
	}
	return nil
}

// readPositions returns the first word of each line that is not blank or a comment, once all are known to be legal.
func readPositions(text string, startAt func(string) (subject.Ruled, error)) (positions []string, err error) {
	text = disk.UnixLines(text)
	isSpace := func(r rune) bool { return unicode.IsSpace(source.Fold(r)) }
	for i, line := range strings.Split(text, "\n") {
		fields := strings.FieldsFunc(line, isSpace)
		if len(fields) == 0 || strings.HasPrefix(fields[0], "#") {
			continue
		}
		_, err = startAt(fields[0])
		if e, ok := errors.AsType[*source.Error](err); ok {
			indent, _, _ := strings.Cut(line, fields[0])
			e.Line, e.Column, e.Text = i+1, utf8.RuneCountInString(indent)+max(e.Column, 1), line
			return nil, e
		}
		positions = append(positions, fields[0])
	}
	if positions == nil {
		return nil, say.Fail("games.no_positions", nil)
	}
	return positions, nil
}
