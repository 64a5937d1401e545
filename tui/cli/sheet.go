package cli

import (
	"bytes"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"boyi/engine/problem"
	"boyi/engine/source"
	"boyi/tui/internal/say"
	"boyi/tui/internal/system/disk"
	"boyi/tui/internal/tree/model/course"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/view/sheet"
)

// sheetOptions are the flags of boyi sheet.
type sheetOptions struct {
	level       *problem.Level
	copies      int
	seed        int64
	key         string
	json        bool
	output      *string
	conventions settings.Choice
}

func (a *app) sheetCommand() *cobra.Command {
	command := a.command("sheet [LESSON.md]", "sheet.help")
	command.Args = atMost(1)
	o, flags := sheetOptions{copies: 1}, command.Flags()
	o.level = a.levelFlag(command, "sheet.flag_level")
	a.encodingFlag(command)
	flags.Var(between{&o.copies, 1, problem.MostCopies}, "copies", a.words.Text("sheet.flag_copies"))
	flags.Int64Var(&o.seed, "seed", 0, a.words.Text("sheet.flag_seed"))
	flags.Var((*fileFlag)(&o.key), "key", a.words.Text("sheet.flag_key"))
	flags.BoolVar(&o.json, "json", false, a.words.Text("sheet.flag_json"))
	for _, s := range settings.Conventions {
		a.settingFlag(command, s, &o.conventions)
		listUnder(searchFlags, command, s.Name)
	}
	order := command.Flag(settings.Order.Name)
	order.Usage, order.Value = a.words.Text("sheet.flag_order"), settingFlag{settings.Order, settings.Directions(), &o.conventions}
	command.RunE = func(_ *cobra.Command, args []string) error {
		if o.key != "" && disk.Absolute(o.key) == disk.Absolute(*o.output) {
			return badUsage("sheet.same_file", say.Args{"file": o.key})
		}
		a.inputs = append(a.inputs, args...)
		s, err := a.makeSheet(args, o, flags.Changed("seed"))
		if err != nil {
			return err
		}
		return a.printSheet(s, o)
	}
	o.output = a.outputFlag(command)
	return command
}

func (a *app) makeSheet(args []string, o sheetOptions, seeded bool) (*sheet.Sheet, error) {
	var lesson *course.Lesson
	level, isRandom := *o.level, true
	if len(args) > 0 {
		var err error
		lesson, err = a.readLesson(args[0])
		if err != nil {
			return nil, err
		}
		isRandom = level != 0 || slices.ContainsFunc(lesson.Pages, func(p course.Page) bool { return p.Exhibit != nil && p.Exhibit.Level != 0 })
	} else if level == 0 {
		level = problem.AlphaBeta
	}
	switch {
	case !isRandom && !o.conventions.IsEmpty():
		return nil, badUsage("sheet.conventions_unused", nil)
	case isRandom && !seeded:
		o.seed = a.pickSeed()
	case !isRandom && o.copies > 1:
		a.warn("", &source.Error{Code: "sheet.all_alike"})
	}
	return sheet.New(sheet.Order{Lesson: lesson, File: filepath.Base(inputName(fileArg(args))), Level: level, Conventions: o.conventions, Copies: o.copies, Seed: o.seed}), nil
}

func (a *app) readLesson(path string) (lesson *course.Lesson, err error) {
	err = a.withText(path, func(name, text string) (err error) {
		lesson, err = course.Read(text, a.games.Beside(filepath.Dir(path)))
		if err != nil {
			return err
		}
		for _, page := range lesson.Pages {
			if e := page.Exhibit; e != nil && e.Mode == course.Review {
				a.warn(name, &source.Error{Code: "sheet.not_printed", Args: say.Args{"page": page.Title}})
			}
		}
		return nil
	})
	return lesson, err
}

func (a *app) printSheet(s *sheet.Sheet, o sheetOptions) error {
	if o.key != "" {
		var key bytes.Buffer
		write := s.WriteKey
		if disk.HasExtension(o.key, ".csv") {
			write = s.WriteTable
		}
		err := write(&key, a.words)
		if err == nil {
			err = a.writeFile(o.key, key.Bytes())
		}
		if err != nil {
			return err
		}
	}
	if o.json {
		return s.WriteJSON(a.stdout, a.words)
	}
	return s.WriteQuestions(a.stdout, a.words)
}

// levelFlag adds --level, and returns the level that it fills, which is 0 if it is not given.
func (a *app) levelFlag(command *cobra.Command, help string) *problem.Level {
	level := new(problem.Level)
	command.Flags().Var(between{(*int)(level), 1, int(problem.LastLevel)}, "level", a.words.Text(help))
	var words []string
	for l := problem.WinLose; l <= problem.LastLevel; l++ {
		words = append(words, cobra.CompletionWithDesc(say.Int(int(l)), a.words.Text(l.Name())))
	}
	completeWith(command, "level", words)
	return level
}
