package cli

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"boyi/engine/source"
	"boyi/scoring"
	"boyi/scoring/gamelog"
	"boyi/tui/internal/kill/club"
	"boyi/tui/internal/kill/report"
	"boyi/tui/internal/kill/season"
	"boyi/tui/internal/say"
)

// maxWarnings keeps a long log's warnings from burying everything else.
const maxWarnings = 20

func (a *app) scoreCommand() *cobra.Command {
	s := &scorer{app: a}
	command := a.command("score [FILE...]", "score.command")
	a.choiceFlag(command, &s.format, "format", "score.flag_format", report.Formats...)
	rules := a.rulesFlag(command)
	command.RunE = func(_ *cobra.Command, files []string) (err error) {
		if s.chosen, err = rules(); err != nil {
			return err
		}
		return s.run(files)
	}
	return command
}

// rulesFlag adds --rules. The function that it returns loads them, or gives nil if none are named.
func (a *app) rulesFlag(command *cobra.Command) func() (*club.Set, error) {
	name := command.Flags().String("rules", "", a.words.Text("score.flag_rules"))
	builtIn := []string{scoring.HDOJ().Name, scoring.Official().Name}
	_ = command.RegisterFlagCompletionFunc("rules", cobra.FixedCompletions(builtIn, cobra.ShellCompDirectiveDefault)) // the flag exists
	return func() (*club.Set, error) {
		if *name == "" {
			return nil, nil
		}
		if *name != builtIn[0] && *name != builtIn[1] && !club.IsFile(*name) {
			return nil, badFlag("rules", *name, "hdoj|official|FILE.toml")
		}
		return club.Load(*name)
	}
}

// A scorer is one run of boyi score.
type scorer struct {
	*app
	format string
	chosen *club.Set

	report   *report.Report // nil until the first log has shown its format
	several  bool           // files are named
	seen     []os.FileInfo
	warnings int
	unscored bool // a game has ended without the roles to score it
}

func (s *scorer) run(files []string) error {
	if len(files) == 0 {
		files = []string{"-"}
	}
	s.several = len(files) > 1
	var err error
	for i := 0; i < len(files) && err == nil; i++ {
		err = s.withInput(files[i], func(name string, input io.Reader) error {
			if s.repeats(input) {
				s.caution(name, &source.Error{Code: "score.same_file"})
				return nil
			}
			f := &scoredFile{scorer: s, name: name, input: input, book: club.Book{Chosen: s.chosen, Folder: filepath.Dir(files[i])}}
			return f.score()
		})
	}
	if err == nil {
		err = s.report.Close(season.ByTotal)
	} else if s.report != nil {
		_ = s.report.Abandon() // the first error says more
	}
	if more := s.warnings - maxWarnings; more > 0 {
		s.tell(s.words.Fill("score.more_warnings", say.Args{"count": say.Count(more)}))
	}
	if err == nil && s.unscored {
		return errReported
	}
	return err
}

// repeats reports whether the input is a file that has been read, by whatever name.
func (s *scorer) repeats(input io.Reader) bool {
	info := regularFile(input)
	if info == nil {
		return false
	}
	repeated := slices.ContainsFunc(s.seen, func(other os.FileInfo) bool { return os.SameFile(info, other) })
	s.seen = append(s.seen, info)
	return repeated
}

// caution prints a warning about a file, unless there have been too many.
func (s *scorer) caution(file string, warning *source.Error) {
	if s.warnings++; s.warnings > maxWarnings {
		return
	}
	_ = s.report.Flush() // to keep the order on a terminal; Close has the error
	s.app.warn(file, warning)
}

// A scoredFile is a log being read. It stands between the log's reader and the
// input, so that answers go out whenever the input might keep it waiting.
type scoredFile struct {
	*scorer
	name  string
	input io.Reader
	book  club.Book
	log   *gamelog.Reader

	typed    bool // a person is at the other end
	begun    bool // the report knows the file
	answered bool // the game being read has had its answer
}

func (f *scoredFile) score() error {
	f.log = gamelog.NewReader(f)
	f.log.Live, f.typed = regularFile(f.input) == nil, readsTerminal(f.input)
	for {
		g, err := f.log.Next()
		if errors.Is(err, io.EOF) {
			f.start()
			return nil
		} else if err != nil {
			return err
		}
		if !f.answered {
			if err := f.answer(g); err != nil {
				return err
			}
		}
		f.answered = false
		if g.Warnings != nil {
			f.warn(g)
		}
	}
}

func (f *scoredFile) Read(p []byte) (int, error) {
	if f.typed && !f.answered {
		if g := f.log.Pending(); g != nil {
			f.answered = f.answer(g) == nil // a failure comes again when the game is complete
		}
	}
	if f.report != nil {
		if err := f.report.Flush(); err != nil {
			return 0, err
		}
	}
	return f.input.Read(p)
}

func (f *scoredFile) start() {
	if f.begun {
		return
	}
	if f.report == nil && f.format == "" && !f.log.Judge() {
		f.format = "table"
	}
	if f.begun = true; f.report == nil {
		f.report = report.New(f.stdout, f.format, f.words)
	}
	f.report.From(f.name, f.several)
}

func (f *scoredFile) answer(g *gamelog.Game) error {
	set, err := f.book.For(g.Rules)
	if err != nil {
		return err
	}
	f.start()
	f.report.Add(g, &set.Rules)
	return nil
}

func (f *scoredFile) warn(g *gamelog.Game) {
	// A game with role counts is being recorded, and will get its roles.
	f.unscored = f.unscored || g.End.Over() && g.End.Winner() == scoring.NoSide && g.Deal == (scoring.Counts{})
	for _, warning := range g.Warnings {
		f.caution(f.name, warning)
	}
}

// regularFile describes r if it is a file on disk, and else returns nil.
func regularFile(r io.Reader) os.FileInfo {
	if file, ok := r.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			return info
		}
	}
	return nil
}
