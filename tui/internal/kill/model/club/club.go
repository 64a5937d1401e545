// Package club finds the rules that a game is scored by: a built-in set, or a
// club's own from a TOML file.
package club

import (
	"io/fs"
	"path/filepath"
	"strings"

	"boyi/engine/source"
	"boyi/scoring"
	"boyi/scoring/gamelog"
	"boyi/scoring/season"
	"boyi/tui/internal/say"
	"boyi/tui/internal/system/disk"
)

// A Set is some rules and what a log must say to name them.
type Set struct {
	scoring.RuleSet
	Source string // a built-in name, or the file's absolute path

	awards []*award
}

// Is reports whether two sets come from the same place.
func (s *Set) Is(other *Set) bool { return s.Source == other.Source }

// BuiltIn returns the sets that need no file, the default first.
func BuiltIn() []*Set {
	hdoj, official := scoring.HDOJ(), scoring.Official()
	return []*Set{{RuleSet: official, Source: official.Name}, {RuleSet: hdoj, Source: hdoj.Name}}
}

// IsFile reports whether name stands for a club's file rather than a built-in set.
func IsFile(name string) bool { return disk.HasExtension(name, ".toml") }

// Load returns the built-in set with the name, or else reads the file at that path.
func Load(name string, encoding source.Encoding) (*Set, error) {
	for _, set := range BuiltIn() {
		if set.Name == name {
			return set, nil
		}
	}
	text, err := disk.Load(name, encoding)
	if err != nil {
		return nil, say.InFile(name, err)
	}
	set, err := parse(text)
	if err != nil {
		return nil, say.InFile(name, err)
	}
	if set.Name == "" {
		set.Name = disk.WithoutExtension(filepath.Base(name))
	}
	set.Source, err = filepath.Abs(name)
	return set, err
}

// A Book finds the rules for each game of one log, reading each file once.
type Book struct {
	Chosen *Set   // if not nil, overrides what the log names
	Folder string // the log's, where its rules files are looked for

	found map[string]finding
}

type finding struct {
	set *Set
	err error
}

// For returns the rules for a game whose log names the given ones.
// If those cannot be read, it returns the default rules with the error.
func (b *Book) For(named string) (*Set, error) {
	if b.Chosen != nil {
		return b.Chosen, nil
	}
	f, known := b.found[named]
	if !known {
		f.set, f.err = b.load(named)
		if f.err != nil {
			f.set = BuiltIn()[0]
		}
		if b.found == nil {
			b.found = map[string]finding{}
		}
		b.found[strings.Clone(named)] = f
	}
	return f.set, f.err
}

// Score returns the rules of a game, or why it cannot be scored by them.
func (b *Book) Score(g *gamelog.Account) (*scoring.RuleSet, error) {
	set, err := b.For(g.Rules)
	if err != nil {
		return &set.RuleSet, err
	}
	return &set.RuleSet, set.Check(&g.End)
}

// Scorer returns [Book.Score] for all the logs of a season. If chosen is not nil, it overrides what they name.
func Scorer(chosen *Set) func(season.File, *gamelog.Account) (*scoring.RuleSet, error) {
	book, path := new(Book), ""
	return func(f season.File, g *gamelog.Account) (*scoring.RuleSet, error) {
		if f.Path != path && filepath.Dir(f.Path) != book.Folder {
			book = &Book{Chosen: chosen, Folder: filepath.Dir(f.Path)}
		}
		path = f.Path
		return book.Score(g)
	}
}

func (b *Book) load(named string) (*Set, error) {
	switch {
	case len(filepath.VolumeName(named)) > len("C:"): // opening a log must not reach out to a network share
		return nil, &fs.PathError{Op: "open", Path: named, Err: fs.ErrPermission}
	case IsFile(named) && !filepath.IsAbs(named):
		named = filepath.Join(b.Folder, named)
	}
	return Load(named, "")
}

// Mention returns what the log should say to name a set: its path from the
// log's folder if it lies there, so that the two can be moved together.
func (b *Book) Mention(set *Set) string {
	if folder, err := filepath.Abs(b.Folder); err == nil && IsFile(set.Source) {
		if path, err := filepath.Rel(folder, set.Source); err == nil && filepath.IsLocal(path) {
			return filepath.ToSlash(path)
		}
	}
	return set.Source
}
