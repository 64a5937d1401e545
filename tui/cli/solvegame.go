package cli

import (
	"bufio"
	"context"
	"errors"
	"runtime"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"boyi/engine/games"
	"boyi/engine/source"
	"boyi/tui/cli/internal/answer"
	"boyi/tui/internal/say"
	"boyi/tui/internal/system/disk"
	"boyi/tui/internal/tree/model/players"
	"boyi/tui/internal/tree/model/settings"
)

// A gameQuestion is what solve is asked about a game by rules.
type gameQuestion struct {
	chosen         settings.Choice
	positions      string // a file of them, or ""
	traced, asJSON bool
}

// startOf returns the position that the flags name.
func startOf(chosen settings.Choice) (games.Position, error) {
	p, err := chosen.Start()
	if e, ok := errors.AsType[*source.Error](err); ok && e.Code == "games.misere_unused" {
		return p, usageError{err}
	}
	return p, say.InFile("--position", err)
}

// planOf returns what the flags come to in a position. A fault with a place lies in the formula.
func planOf(chosen settings.Choice, p games.Position) (settings.Plan, error) {
	plan, err := chosen.PlanGame(p)
	if e, ok := errors.AsType[*source.Error](err); ok && e.Line > 0 {
		err = say.InFile("--eval", err)
	}
	return plan, err
}

// refuseTree returns an error if a command that was given a game by rules was also told of a tree.
func refuseTree(command *cobra.Command, args []string) error {
	if len(args) > 0 {
		return badUsage("games.reads_no_file", say.Args{"found": args[0]})
	}
	for _, name := range []string{"from", "branch"} {
		if command.Flags().Changed(name) {
			return badUsage("games.needs_tree", say.Args{"setting": name})
		}
	}
	return nil
}

func (a *app) solveGame(command *cobra.Command, args []string, q gameQuestion) error {
	switch err := refuseTree(command, args); {
	case !q.chosen.HasGame():
		return badUsage("games.needs_game", say.Args{"setting": "positions"})
	case err != nil:
		return err
	case q.positions != "" && (q.traced || q.chosen.Word("position") != ""):
		return badUsage("games.positions_alone", nil)
	}
	start, err := startOf(q.chosen)
	if err != nil {
		return err
	}
	if q.positions != "" {
		return a.solveEach(command.Context(), start, q)
	}
	found, err := a.answerGame(command.Context(), start, q)
	if err != nil {
		return err
	}
	if found.IsAbridged() {
		a.warn("", &source.Error{Code: "games.trace_abridged"})
	}
	return a.writeAnswer(found, q.asJSON)
}

func (a *app) answerGame(ctx context.Context, p games.Position, q gameQuestion) (answer.Game, error) {
	const tracedNodes, patience = 600_000, 3 * time.Second // all of tic-tac-toe fits
	plan, err := planOf(q.chosen, p)
	if err != nil {
		return answer.Game{}, err
	}
	if plan.Time == 0 && q.positions == "" && writesTerminal(a.stderr) {
		defer time.AfterFunc(patience, func() { a.tell(a.words.Text("games.still_searching")) }).Stop()
	}
	budget := 0
	if q.traced {
		budget = tracedNodes
	}
	thought, err := players.Record(ctx, p, plan, budget, nil)
	return answer.Game{Thought: thought, Plan: plan, Words: a.words}, err
}

// solveEach answers each position of a file from an empty table, as soon as it can.
func (a *app) solveEach(ctx context.Context, start games.Position, q gameQuestion) error {
	var listed []string
	err := a.withText(q.positions, func(_, text string) (err error) {
		listed, err = readPositions(text, start)
		return err
	})
	if err != nil {
		return err
	}
	out := bufio.NewWriter(a.stdout)
	for _, written := range listed {
		p, _ := start.Game().Parse(written, start.IsMisere()) // it has been read once
		found, err := a.answerGame(ctx, p, q)
		if err != nil {
			return err
		}
		if q.asJSON {
			found.WriteJSON(out)
		} else {
			found.WriteRow(out, written)
		}
		err = out.Flush()
		if err != nil {
			return err
		}
		const large = 100_000
		if found.Visited > large {
			runtime.GC() // so that the next table takes this one's memory
		}
	}
	return nil
}

// readPositions returns the first word of each line that is not blank or a comment, once all are known to be legal.
func readPositions(text string, like games.Position) (positions []string, err error) {
	text = disk.UnixLines(text)
	isSpace := func(r rune) bool { return unicode.IsSpace(source.Fold(r)) }
	for i, line := range strings.Split(text, "\n") {
		fields := strings.FieldsFunc(line, isSpace)
		if len(fields) == 0 || strings.HasPrefix(fields[0], "#") {
			continue
		}
		_, err = like.Game().Parse(fields[0], like.IsMisere())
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
