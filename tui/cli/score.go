package cli

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"boyi/engine/source"
	"boyi/scoring"
	"boyi/scoring/gamelog"
	"boyi/scoring/season"
	"boyi/tui/internal/kill/model/club"
	"boyi/tui/internal/kill/model/logbook"
	"boyi/tui/internal/kill/report"
	"boyi/tui/internal/say"
	"boyi/tui/internal/system/disk"
)

// maxRemarks keeps a long log's doubts and warnings from burying everything else.
const maxRemarks = 20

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
	known    gamelog.Players
	seen     []os.FileInfo
	remarks  int
	hasDoubt bool // something has been left out, or cannot be vouched for
}

var (
	orders             = map[string]season.Criterion{"total": season.ByTotal, "average": season.ByAverage}
	formatsByExtension = map[string]string{".csv": "csv", ".json": "json"}
)

func (s *scorer) run(args []string) error {
	s.format = cmp.Or(s.format, formatsByExtension[strings.ToLower(filepath.Ext(*s.output))])
	if len(args) == 0 {
		args = []string{"-"}
	}
	paths, err := disk.ExpandWildcards(args)
	if err != nil {
		return err
	}
	isFolder := func(path string) bool { return path != "-" && disk.IsFolder(path) }
	if s.tonight && !slices.ContainsFunc(paths, isFolder) {
		return badUsage("score.tonight_needs_folder", nil)
	}
	s.several, s.known = len(paths) > 1, gamelog.Players{}
	for i := 0; i < len(paths) && err == nil; i++ {
		if isFolder(paths[i]) {
			err = s.scoreFolder(paths[i])
		} else {
			err = s.scoreFile(paths[i])
		}
	}
	if err == nil {
		err = s.finish()
	} else if s.report != nil {
		_ = s.report.Abandon() // the first error says more
	}
	if more := s.remarks - maxRemarks; more > 0 {
		s.tell(s.words.Fill("score.more_warnings", say.Args{"count": say.Count(more)}))
	}
	if err == nil && s.hasDoubt {
		return errReported
	}
	return err
}

// scoreFolder scores a season. A file that cannot be read keeps only itself out.
func (s *scorer) scoreFolder(folder string) error {
	logs, err := logbook.LoadSeason(folder, nil)
	if err != nil {
		return err
	} else if len(logs.Files) == 0 {
		return say.InFile(folder, say.Fail("score.no_logs", nil))
	}
	query, last := season.Query{Rules: club.Scorer(s.chosen)}, ""
	if s.tonight {
		query.Evening = logs.Latest()
	}
	counted := 0
	for _, f := range logs.Files {
		s.inputs = append(s.inputs, f.Path)
		if !s.tonight || season.Evening(f.Path) == query.Evening {
			counted++
		}
	}
	for _, note := range logs.Notes {
		if cause, ok := errors.AsType[*source.Error](note.Err); ok {
			s.caution(note.File, cause)
			s.keepSafe(note.File, cause)
		}
	}
	s.open(logs.Files[0].Log.Judge())
	query.Each = func(f season.File, g *gamelog.Account, rules *scoring.RuleSet) bool {
		if f.Path != last {
			s.report.From(f.Path, s.several || counted > 1)
		}
		last = f.Path
		s.report.Write(g, rules)
		s.report.Next()
		for _, warning := range g.Warnings {
			s.caution(f.Path, warning)
		}
		return true
	}
	told := len(s.report.Tally.Faults())
	logs.Count(&s.report.Tally, query)
	for _, fault := range s.report.Tally.Faults()[told:] {
		s.ask(say.InFile(fault.File, fault.Err))
	}
	return nil
}

// keepSafe keeps -o from writing over a file that is left out, unless that is an earlier report.
func (s *scorer) keepSafe(file string, cause *source.Error) {
	if cause.Code != "score.is_report" {
		s.inputs = append(s.inputs, file)
	}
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

// finish writes the standings, and asks about the names in them.
func (s *scorer) finish() error {
	s.open(false)
	table := s.report.Tally.Table(orders[s.by])
	err := s.report.Close(table)
	for _, pair := range table.Gaps.Pairs {
		s.ask(say.InFile(pair.File, pair.Err()))
	}
	return err
}

// ask prints a doubt, which makes the exit code 1.
func (s *scorer) ask(doubt error) {
	s.hasDoubt = true
	if s.hasRoom() {
		s.app.report(doubt)
	}
}

// caution prints a warning about a file.
func (s *scorer) caution(file string, warning *source.Error) {
	if s.hasRoom() {
		s.warn(file, warning)
	}
}

// hasRoom counts one more remark, and reports whether there have been few enough to print it.
func (s *scorer) hasRoom() bool {
	s.remarks++
	if s.report != nil && s.remarks <= maxRemarks {
		_ = s.report.Flush() // to keep the order on a terminal; Close has the error
	}
	return s.remarks <= maxRemarks
}
