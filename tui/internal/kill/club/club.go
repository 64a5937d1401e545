// Package club finds the rules that a game is scored by: a built-in set, or a
// club's own from a TOML file.
package club

import (
	"errors"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"boyi/engine/source"
	"boyi/scoring"
	"boyi/tui/internal/disk"
	"boyi/tui/internal/say"
)

// maxPoints keeps the sum over any log far from overflowing.
const maxPoints = 10_000

// A Set is some rules and what a log must say to name them.
type Set struct {
	scoring.Rules
	Source string // a built-in name, or the file's absolute path
}

// Is reports whether two sets come from the same place.
func (s *Set) Is(other *Set) bool { return s.Source == other.Source }

// BuiltIn returns the sets that need no file, the default first.
func BuiltIn() []*Set {
	hdoj, official := scoring.HDOJ(), scoring.Official()
	return []*Set{{hdoj, hdoj.Name}, {official, official.Name}}
}

// IsFile reports whether name stands for a club's file rather than a built-in set.
func IsFile(name string) bool { return strings.EqualFold(filepath.Ext(name), ".toml") }

// Load returns the built-in set with the name, or else reads the file at that path.
func Load(name string) (*Set, error) {
	for _, set := range BuiltIn() {
		if set.Name == name {
			return set, nil
		}
	}
	text, err := disk.Read(name)
	if err != nil {
		return nil, say.InFile(name, err)
	}
	rules, err := parse(text)
	if err != nil {
		return nil, say.InFile(name, err)
	}
	if rules.Name == "" {
		rules.Name = strings.TrimSuffix(filepath.Base(name), filepath.Ext(name))
	}
	path, err := filepath.Abs(name)
	return &Set{rules, path}, err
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

// For returns the rules for a game whose log names the given ones, or none.
// If those cannot be read, it returns the default rules with the error.
func (b *Book) For(named string) (*Set, error) {
	if b.Chosen != nil {
		return b.Chosen, nil
	}
	f, known := b.found[named]
	if !known {
		if f.set, f.err = b.load(named); f.err != nil {
			f.set = BuiltIn()[0]
		}
		if b.found == nil {
			b.found = map[string]finding{}
		}
		b.found[strings.Clone(named)] = f
	}
	return f.set, f.err
}

func (b *Book) load(named string) (*Set, error) {
	switch {
	case named == "":
		return BuiltIn()[0], nil
	case len(filepath.VolumeName(named)) > len("C:"): // opening a log must not reach out to a network share
		return nil, &fs.PathError{Op: "open", Path: named, Err: fs.ErrPermission}
	case IsFile(named) && !filepath.IsAbs(named):
		named = filepath.Join(b.Folder, named)
	}
	return Load(named)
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

// points gives the numbers of the score table their names in the file.
func points(r *scoring.Rules) map[string]*int {
	return map[string]*int{
		"lord_win": &r.LordWin, "lord_per_loyalist": &r.LordPerLoyalist,
		"loyalist_win": &r.LoyalistWin, "loyalist_per_loyalist": &r.LoyalistPerLoyalist,
		"duel_lost": &r.DuelLost, "duel_per_player": &r.DuelPerPlayer,
		"rebel_win": &r.RebelWin, "rebel_per_rebel": &r.RebelPerRebel, "spy_alive": &r.SpyAlive,
		"spy_win": &r.SpyWin, "spy_per_player": &r.SpyPerPlayer, "lord_last_to_fall": &r.LordLastToFall,
		"loyal_kills_rebel": &r.LoyalKillsRebel, "loyal_kills_spy": &r.LoyalKillsSpy,
		"rebel_kills_lord": &r.RebelKillsLord, "rebel_kills_loyalist": &r.RebelKillsLoyalist,
		"rebel_kills_spy": &r.RebelKillsSpy,
	}
}

func parse(text string) (scoring.Rules, error) {
	file := struct {
		Name   string         `toml:"name"`
		Duel   string         `toml:"duel"`
		Points map[string]int `toml:"points"`
	}{Duel: "hdoj"}
	rules := scoring.HDOJ()
	numbers := points(&rules)
	text = strings.Map(foldOutsideStrings(), strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text))
	if err := toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(&file); err != nil {
		return rules, placed(text, err)
	}
	duels := map[string]scoring.Duel{"hdoj": scoring.LordKills, "official": scoring.NoLoyalists, "none": scoring.NoDuel}
	var known bool
	if rules.Duel, known = duels[strings.ToLower(file.Duel)]; !known {
		return rules, atKey(text, "duel", "club.duel", say.Args{"found": file.Duel})
	}
	for _, key := range slices.Sorted(maps.Keys(file.Points)) {
		value := file.Points[key]
		if numbers[key] == nil {
			keys := strings.Join(slices.Sorted(maps.Keys(numbers)), ", ")
			return rules, atKey(text, key, "club.unknown_points", say.Args{"found": key, "keys": keys})
		} else if value < -maxPoints || value > maxPoints {
			return rules, atKey(text, key, "club.range", say.Args{"found": say.Int(value), "limit": say.Int(maxPoints)})
		}
		*numbers[key] = value
	}
	rules.Name = file.Name
	return rules, nil
}

// foldOutsideStrings forgives a Chinese input method's ＝, ５ and “quotes”.
func foldOutsideStrings() func(rune) rune {
	quoted := false
	return func(r rune) rune {
		plain := source.Fold(r)
		if quoted = quoted != (plain == '"') && r != '\n'; quoted && plain != '"' {
			return r
		}
		return plain
	}
}

// placed words the TOML decoder's error.
func placed(text string, err error) error {
	fault := &source.Error{Code: "club.syntax"}
	place, ok := errors.AsType[*toml.DecodeError](err)
	if strict, unknown := errors.AsType[*toml.StrictMissingError](err); unknown {
		place, ok = &strict.Errors[0], true
		fault.Code, fault.Args = "club.unknown_key", say.Args{"found": strings.Join(place.Key(), ".")}
	}
	if lines := strings.Split(text, "\n"); ok {
		row, column := place.Position()
		fault.Line = min(max(row, 1), len(lines))
		fault.Text = lines[fault.Line-1]
		fault.Column = len([]rune(fault.Text[:min(max(column-1, 0), len(fault.Text))])) + 1
	}
	return fault
}

// atKey returns an error at the line that sets a key.
func atKey(text, key, code string, args say.Args) error {
	offset := 0
	for line := range strings.Lines(text) {
		name, _, _ := strings.Cut(line, "=")
		if strings.Trim(strings.TrimPrefix(name, "points."), " \t\"'") == key {
			return source.ErrorAt(text, offset+strings.Index(line, key), code, args)
		}
		offset += len(line)
	}
	return say.Fail(code, args)
}
