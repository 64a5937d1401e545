package cli

import (
	"cmp"
	"errors"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"boyi/engine"
	"boyi/engine/notation"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/system/disk"
	"boyi/tui/internal/tree/model/settings"
)

// A settingFlag is one of a search's settings as a flag.
type settingFlag struct {
	settings.Setting
	chosen *settings.Choice
}

func (f settingFlag) String() string { return f.chosen.Word(f.Name) }

func (f settingFlag) Type() string {
	if f.IsSwitch() {
		return "bool"
	}
	return cmp.Or(f.Form, strings.Join(f.Words(), "|"))
}

func (f settingFlag) Set(word string) (err error) {
	if f.IsSwitch() {
		word = cmp.Or(map[string]string{"true": settings.On, "false": settings.Off}[word], word)
	}
	*f.chosen, err = f.chosen.With(f.Name, word)
	if err != nil && f.Form == "" {
		return errors.ErrUnsupported // flagError words it, as for any flag that takes a few words
	}
	return err
}

// settingFlags adds a flag for each setting, and returns the choice that they fill.
// What --algo does depends on the command, so its help is given.
func (a *app) settingFlags(command *cobra.Command, algoHelp string) *settings.Choice {
	chosen := new(settings.Choice)
	for _, s := range settings.Table {
		if s.Name == "algo" {
			s.Help = algoHelp
		}
		a.settingFlag(command, s, chosen)
		listUnder(searchFlags, command, s.Name)
	}
	return chosen
}

func (a *app) settingFlag(command *cobra.Command, s settings.Setting, chosen *settings.Choice) {
	flag := command.Flags().VarPF(settingFlag{s, chosen}, s.Name, "", a.words.Text(s.Help))
	if s.IsSwitch() {
		flag.NoOptDefVal = settings.On
	} else if s.Form == "" {
		completeWith(command, s.Name, s.Words())
	}
}

// A task is a tree, and how it is to be searched.
type task struct {
	tree  *engine.Tree
	plan  settings.Plan
	title string // the file's first comment, or else its name
}

// readingFor returns the options for reading a tree that is to be searched with some settings.
func readingFor(options notation.Options, chosen settings.Choice) notation.Options {
	algorithm, _ := chosen.Algorithm()
	options.Payoffs = algorithm == search.MaxN
	return options
}

// readTask reads the tree at path, checks that the settings suit it, and warns of any that do nothing.
func (a *app) readTask(path string, options notation.Options, chosen settings.Choice) (t task, err error) {
	read, err := a.readTreeFile(path, readingFor(options, chosen))
	if err != nil {
		return t, err
	}
	t.tree = read.Tree
	if len(read.Comments) > 0 {
		t.title = strings.TrimSpace(read.Comments[0])
	} else if inputName(path) != disk.StdinName {
		t.title = filepath.Base(path)
	}
	t.plan, err = chosen.Plan(t.tree)
	if fault, ok := errors.AsType[*engine.NodeError](err); ok {
		err = read.Locate(fault)
	}
	if err != nil {
		return t, say.InFile(inputName(path), err)
	}
	for _, warning := range chosen.Warnings(t.tree) {
		a.warn(inputName(path), warning)
	}
	return t, nil
}
