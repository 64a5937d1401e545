package cli

import (
	"errors"
	"io"

	"boyi/engine/source"
	"boyi/scoring"
	"boyi/scoring/gamelog"
	"boyi/tui/internal/disk"
	"boyi/tui/internal/kill/club"
	"boyi/tui/internal/kill/recorder"
)

// A scoredFile is a log being read. It stands between the log's reader and the
// input, so that answers go out whenever the input might keep it waiting.
type scoredFile struct {
	*scorer
	name  string
	input io.Reader
	book  club.Book
	log   *gamelog.Reader

	typed bool          // a person is at the other end
	begun bool          // the report knows the file
	shown *gamelog.Game // the game being read, if it has had an answer already
}

func (f *scoredFile) score(encoding source.Encoding) error {
	f.log = gamelog.NewReader(source.NewReader(f, encoding))
	f.log.Live, f.typed = disk.RegularFile(f.input) == nil, readsTerminal(f.input)
	err := f.answerAll()
	f.aliases = append(f.aliases, f.log.Aliases()...)
	return err
}

func (f *scoredFile) answerAll() error {
	for {
		g, err := f.log.Next()
		if errors.Is(err, io.EOF) {
			f.open(f.log.Judge())
			return nil
		} else if err != nil {
			return err
		}
		rules, err := f.rulesFor(g)
		if err != nil {
			return err
		}
		// A ruling or points by hand may follow the kill that ends a game.
		if f.shown != nil && f.shown.Ruling == g.Ruling && len(f.shown.Adjustments) == len(g.Adjustments) {
			f.report.Count(g, rules)
		} else {
			f.report.Add(g, rules)
		}
		f.shown = nil
		if g.Warnings != nil {
			f.cautionAbout(g)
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
		f.report.Preview(g, rules)
		f.shown = g
	}
}

// rulesFor returns the rules of a game, and makes the report ready for it.
func (f *scoredFile) rulesFor(g *gamelog.Game) (*scoring.Rules, error) {
	set, err := f.book.For(g.Rules)
	if err != nil {
		return nil, err
	}
	if !f.begun {
		f.begun = true
		f.open(f.log.Judge())
		f.report.From(f.name, f.several)
	}
	return &set.Rules, set.Check(&g.End)
}

func (f *scoredFile) cautionAbout(g *gamelog.Game) {
	// A game with role counts is being recorded, and will get its roles.
	lacksRoles := g.End.Over() && recorder.Undecided(g)
	f.unscored = f.unscored || lacksRoles && g.Deal == (scoring.Counts{})
	for _, warning := range g.Warnings {
		f.caution(f.name, warning)
	}
}
