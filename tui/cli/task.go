package cli

import (
	"errors"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/engine/notation"
	"boyi/engine/source"
	"boyi/tui/internal/say"
	"boyi/tui/internal/system/disk"
	"boyi/tui/internal/tree/model/course"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/model/subject"
	"boyi/tui/internal/tree/narrate"
)

// A task is what a command has been given to work on, and the settings for it.
type task struct {
	subject.Subject
	chosen settings.Choice
	name   string // of the input, for messages
	title  string // a file's first comment, or else its name
	// place gives a fault in the settings its place in the input.
	place func(error) error
}

// readTask returns the game that the flags name, or else reads a tree or a record.
func (a *app) readTask(command *cobra.Command, args []string, options notation.Options, chosen settings.Choice) (task, error) {
	if args, chosen := withGameFile(args, chosen); chosen.HasGame() {
		return a.gameTask(command, args, chosen)
	}
	var t task
	path := fileArg(args)
	err := a.withText(path, func(_, text string) (err error) {
		if games.IsRecord(text) {
			t, err = a.recordTask(path, text, chosen)
			return err
		}
		read, err := notation.Read(text, chosen.Reading(options))
		if err == nil {
			t = a.treeTask(path, read, chosen)
		} else if course.Is(path, text) {
			return say.Fail("lesson.not_a_tree", nil)
		}
		return err
	})
	return t, err
}

// withGameFile takes a lone game file among the arguments for --game.
func withGameFile(args []string, chosen settings.Choice) ([]string, settings.Choice) {
	if len(args) != 1 || !games.IsFile(args[0]) || chosen.HasGame() {
		return args, chosen
	}
	return nil, chosen.With(settings.Game, settings.Plan{Game: args[0]})
}

// recordTask returns the last position of a record.
func (a *app) recordTask(path, text string, chosen settings.Choice) (task, error) {
	records, err := a.games.Beside(filepath.Dir(path)).ReadRecords(text)
	switch {
	case err != nil:
		return task{}, err
	case len(records) > 1:
		return task{}, say.Fail("review.several", say.Args{"count": say.Count(len(records))})
	case chosen != chosen.Without(settings.Naming...):
		return task{}, say.Fail("review.names_its_own", nil)
	}
	end := records[0].End
	return task{Subject: subject.OfPosition(a.words, end), chosen: chosen.And(settings.OfStart(end)), place: inFormula}, nil
}

func (a *app) treeTask(path string, read notation.Reading, chosen settings.Choice) task {
	t := task{Subject: subject.OfTree(narrate.New(a.words, read.Tree)), chosen: chosen, name: inputName(path)}
	if len(read.Comments) > 0 {
		t.title = strings.TrimSpace(read.Comments[0])
	} else if t.name != disk.StdinName {
		t.title = filepath.Base(path)
	}
	t.place = func(err error) error {
		if fault, ok := errors.AsType[*engine.NodeError](err); ok {
			err = read.Locate(fault)
		}
		return say.InFile(inputName(path), err)
	}
	return t
}

// gameTask fails if the command was also told of a tree.
func (a *app) gameTask(command *cobra.Command, files []string, chosen settings.Choice) (task, error) {
	if len(files) > 0 {
		return task{}, badUsage("games.reads_no_file", say.Args{"found": files[0]})
	}
	for _, name := range []string{"from", "branch"} {
		if command.Flags().Changed(name) {
			return task{}, badUsage("games.needs_tree", say.Args{"setting": name})
		}
	}
	start, err := a.startOf(chosen)
	return task{Subject: start, chosen: chosen, place: inFormula}, err
}

// inFormula names the only setting of a game's in which a fault has a place.
func inFormula(err error) error {
	if e, ok := errors.AsType[*source.Error](err); ok && e.Line > 0 {
		return say.InFile("--eval", err)
	}
	return err
}

// startOf returns the position that the flags name.
func (a *app) startOf(chosen settings.Choice) (subject.Ruled, error) {
	if _, err := chosen.Game(a.games); err != nil {
		return subject.Ruled{}, err
	}
	start, err := subject.Named(a.words, a.games, chosen)
	if err == nil && start.Game().Path != "" {
		a.inputs = append(a.inputs, start.Game().Path)
	}
	if e, ok := errors.AsType[*source.Error](err); ok && e.Code == "games.misere_unused" {
		return start, usageError{err}
	}
	return start, say.InFile("--position", err)
}

// namingFlags adds those that name a game and its start, for a command that plays it.
func (a *app) namingFlags(command *cobra.Command, chosen *settings.Choice, gameHelp string) {
	for _, s := range settings.Naming {
		a.settingFlag(command, s, chosen)
	}
	command.Flags().Lookup("game").Usage = a.words.Text(gameHelp)
}

// playableStart is startOf for a game that must not be over.
func (a *app) playableStart(chosen settings.Choice) (subject.Ruled, error) {
	start, err := a.startOf(chosen)
	if err == nil && start.Moves() == nil {
		err = say.InFile("--position", say.Fail("games.game_over", nil))
	}
	return start, err
}

// plan resolves a task's settings one way or the other, and warns of any that do nothing.
func (a *app) plan(t task, resolve func(settings.Choice, settings.Scope) (settings.Plan, error)) (settings.Plan, error) {
	plan, err := resolve(t.chosen, t)
	if err != nil {
		return plan, t.place(err)
	}
	for _, warning := range t.Warnings(t.chosen) {
		a.warn(t.name, warning)
	}
	return plan, nil
}
