package cli

import (
	"cmp"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"boyi/engine/source"
	"boyi/scoring"
	"boyi/scoring/gamelog"
	"boyi/tui/internal/disk"
	"boyi/tui/internal/kill/club"
	"boyi/tui/internal/kill/report"
	"boyi/tui/internal/kill/season"
	"boyi/tui/internal/say"
)

// maxWarnings keeps a long log's warnings from burying everything else.
const maxWarnings = 20

func (a *app) scoreCommand() *cobra.Command {
	s := &scorer{app: a, by: "total"}
	command := a.command("score [FILE...|FOLDER]", "score.help")
	a.choiceFlag(command, &s.format, "format", "score.flag_format", report.Formats...)
	a.choiceFlag(command, &s.by, "by", "score.flag_by", "total", "average")
	command.Flags().BoolVar(&s.tonight, "tonight", false, a.words.Text("score.flag_tonight"))
	a.encodingFlag(command)
	rules := a.rulesFlag(command)
	command.RunE = func(_ *cobra.Command, args []string) (err error) {
		s.chosen, err = rules()
		if err != nil {
			return err
		}
		return s.run(args)
	}
	s.output = a.outputFlag(command)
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
		a.inputs = append(a.inputs, *name)
		return club.Load(*name, a.encoding)
	}
}

// A scorer is one run of boyi score.
type scorer struct {
	*app
	format, by string
	tonight    bool
	output     *string
	chosen     *club.Set

	report   *report.Report // nil until the first log has shown its format
	several  bool           // there is more than one log
	named    []string       // the logs that are not a folder's
	aliases  []gamelog.Alias
	seen     []os.FileInfo
	warnings int
	unscored bool // a game has ended without the roles to score it
}

var (
	orders             = map[string]season.Order{"total": season.ByTotal, "average": season.ByAverage}
	formatsByExtension = map[string]string{".csv": "csv", ".json": "json"}
)

func (s *scorer) run(args []string) error {
	s.format = cmp.Or(s.format, formatsByExtension[strings.ToLower(filepath.Ext(*s.output))])
	paths, err := s.logsIn(args)
	if err != nil {
		return err
	}
	s.several = len(paths) > 1
	for i := 0; i < len(paths) && err == nil; i++ {
		err = s.scoreFile(paths[i])
	}
	if err == nil {
		err = s.finish()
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

// logsIn returns the logs to score: those that are named, and the season in each folder.
func (s *scorer) logsIn(args []string) (paths []string, err error) {
	if len(args) == 0 {
		args = []string{"-"}
	}
	args, err = disk.ExpandWildcards(args)
	if err != nil {
		return nil, err
	}
	var all []string
	for _, arg := range args {
		if arg == "-" || !disk.IsFolder(arg) {
			paths, s.named = append(paths, arg), append(s.named, arg)
			continue
		}
		folder, err := season.Load(arg, nil)
		if err != nil {
			return nil, err
		} else if len(folder.Files) == 0 {
			return nil, say.InFile(arg, say.Fail("score.no_logs", nil))
		}
		for _, w := range folder.Skipped {
			s.caution(w.File, w.Doubt)
		}
		for _, copied := range folder.Copies {
			s.caution(copied.File, copied.Doubt)
			all = append(all, copied.File)
		}
		for _, f := range folder.Files {
			s.aliases, all = append(s.aliases, f.Log.Aliases()...), append(all, f.Path)
			if !s.tonight || season.Evening(f.Path) == folder.Latest() || f.Log.Err() != nil {
				paths = append(paths, f.Path)
			}
		}
	}
	if s.tonight && all == nil {
		return nil, badUsage("score.tonight_needs_folder", nil)
	}
	s.inputs = append(s.inputs, all...)
	return paths, nil
}

func (s *scorer) scoreFile(path string) error {
	return s.withInput(path, func(name string, input io.Reader) error {
		info := disk.RegularFile(input)
		if slices.ContainsFunc(s.seen, func(other os.FileInfo) bool { return os.SameFile(info, other) }) {
			s.caution(name, &source.Error{Code: "score.same_file"})
			return nil
		}
		s.seen = append(s.seen, info)
		f := &scoredFile{scorer: s, name: name, input: input, book: club.Book{Chosen: s.chosen, Folder: filepath.Dir(path)}}
		if slices.Contains(s.named, path) {
			return f.score(s.encoding)
		}
		return f.score("")
	})
}

// open begins the report, if it has not begun. Its format may depend on the first log's.
func (s *scorer) open(judge bool) {
	if s.report != nil {
		return
	}
	if s.format == "" && !judge {
		s.format = "table"
	}
	s.report = report.New(s.stdout, s.format, s.words)
}

// finish writes the standings, and what is doubtful about the names in them.
func (s *scorer) finish() error {
	s.open(false)
	s.report.Alias(s.aliases)
	err := s.report.Close(orders[s.by])
	for _, w := range s.report.Doubts() {
		s.caution(w.File, w.Doubt)
	}
	return err
}

// caution prints a warning about a file, unless there have been too many.
func (s *scorer) caution(file string, warning *source.Error) {
	s.warnings++
	if s.warnings > maxWarnings {
		return
	}
	if s.report != nil {
		_ = s.report.Flush() // to keep the order on a terminal; Close has the error
	}
	s.warn(file, warning)
}
