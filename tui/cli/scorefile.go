package cli

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"

	"boyi/engine/source"
	"boyi/scoring"
	"boyi/scoring/gamelog"
	"boyi/tui/internal/kill/model/club"
	"boyi/tui/internal/say"
	"boyi/tui/internal/system/disk"
)

// A scoredFile is a log being read. It stands between the log's reader and the
// input, so that answers go out whenever the input might keep it waiting.
type scoredFile struct {
	*scorer
	name  string
	input io.Reader
	book  club.Book
	log   *gamelog.Reader

	typed bool             // a person is at the other end
	begun bool             // the report knows the file
	shown *gamelog.Account // the game being read, if it has had an answer already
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
		f.log = gamelog.NewReader(source.NewReader(f, s.encoding), s.known)
		f.log.Live, f.typed = info == nil, readsTerminal(input)
		err := f.answerAll()
		if err == nil {
			f.open(f.log.Judge())
			f.report.Tally.Alias(f.log.Aliases()...)
		}
		return err
	})
}

func (f *scoredFile) answerAll() error {
	for {
		g, err := f.log.Next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		rules, err := f.rulesFor(g)
		if err != nil {
			return err
		}
		// A ruling, a doubt or points by hand may follow the kill that ends a game.
		if f.shown == nil || f.shown.End.Ruling() != g.End.Ruling() || len(f.shown.Adjustments) != len(g.Adjustments) {
			f.report.Write(g, rules)
		}
		f.report.Count(g, rules)
		f.shown = nil
		for _, warning := range g.Warnings {
			f.caution(f.name, warning)
		}
		for _, doubt := range g.Doubts {
			f.ask(say.InFile(f.name, doubt.Error))
		}
	}
}

func (f *scoredFile) Read(p []byte) (int, error) {
	if f.typed && f.shown == nil {
		f.answerEarly()
	}
	if f.report != nil {
		if err := f.report.Flush(); err != nil {
			return 0, err
		}
	}
	return f.input.Read(p)
}

// answerEarly shows a person the game that they have just typed to its end.
func (f *scoredFile) answerEarly() {
	// A later line may void the game. A person then reads a second answer, but a program would count both.
	forProgram := (f.format == "csv" || f.format == "json") && !writesTerminal(f.stdout)
	g := f.log.Pending()
	if g == nil || forProgram {
		return
	}
	rules, err := f.rulesFor(g)
	if err == nil { // a failure comes again when the game is complete
		f.report.Write(g, rules)
		f.shown = g
	}
}

// rulesFor returns the rules of a game, and makes the report ready for it.
func (f *scoredFile) rulesFor(g *gamelog.Account) (*scoring.RuleSet, error) {
	if !f.begun {
		f.begun = true
		f.open(f.log.Judge())
		f.report.From(f.name, f.several)
		f.report.Tally.From(f.name, f.log.Versioned())
	}
	return f.book.Score(g)
}
