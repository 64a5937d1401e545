// Package gamefile reads a game that someone has written in Starlark, and makes it rules like any other's.
//
// A file can reach nothing outside itself. Keeping it within its time and
// memory takes a clock, which is why this package is not part of the engine.
package gamefile

import (
	"cmp"
	"io"
	"path/filepath"
	"sync"

	"boyi/assets"
	"boyi/engine/games"
	"boyi/engine/source"
	"boyi/tui/internal/say"
	"boyi/tui/internal/system/disk"
)

// Examples are the games in assets/examples/games, the simplest first.
var Examples = []struct{ Name, title, about, rules string }{
	{"halving", "own.halving", "own.halving_about", "own.halving_rules"},
	{"connect", "own.connect", "own.connect_about", "own.connect_rules"},
	{"kalah", "own.kalah", "own.kalah_about", "own.kalah_rules"},
	{"pig", "own.pig", "own.pig_about", "own.pig_rules"},
}

// Source returns the text of an example.
func Source(name string) (string, error) {
	text, err := assets.Files.ReadFile("examples/games/" + name + ".star")
	return string(text), err
}

// A Library reads game files. The zero value is ready to use, and is safe for concurrent use.
type Library struct {
	Encoding source.Encoding // of the files, if the user has said
	Output   io.Writer       // if set, gets all that they print

	mutex sync.Mutex
	read  map[string]edition // by path
	write sync.Mutex
}

// An edition is a file as it was last read.
type edition struct {
	*rules
	game *games.Game
}

// Registry returns the built-in games, the examples, and any file that is named.
func (l *Library) Registry() games.Registry {
	r := games.BuiltIn()
	for _, e := range Examples {
		r = r.With(games.Later(games.Game{Name: e.Name, Title: e.title, About: e.about}, func() *games.Game {
			text, err := Source(e.Name)
			g, _, unread := load(e.Name, text, nil, longestCall)
			if err = cmp.Or(err, unread); err != nil {
				panic(err) // the examples are embedded, and a test plays each
			}
			g.Title, g.About, g.Rules = e.title, e.about, e.rules
			return g
		}))
	}
	r.Open = l.open
	return r
}

// open returns the same game for as long as its file stays the same, and has not failed.
func (l *Library) open(name, folder string) (*games.Game, error) {
	path, err := locate(name, folder)
	if err != nil {
		return nil, err
	}
	text, err := disk.Load(path, l.Encoding)
	if fault, ok := source.InInput(err); ok {
		fault.File = filepath.Base(path)
	}
	if err != nil {
		return nil, err
	}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if known, ok := l.read[path]; ok && known.text == text && known.Err() == nil {
		return known.game, nil
	}
	g, r, err := load(filepath.Base(path), text, l.print, longestCall)
	if err != nil {
		return nil, err
	} else if l.read == nil {
		l.read = map[string]edition{}
	}
	g.Path, l.read[path] = path, edition{r, g}
	return g, nil
}

// locate returns a file's full path. A lesson or a record may only name one that lies beside it, or else in the current folder.
func locate(name, folder string) (string, error) {
	if folder != "" && !filepath.IsLocal(name) {
		return "", say.Fail("own.not_beside", say.Args{"file": name})
	}
	for _, path := range []string{filepath.Join(folder, name), name} {
		if disk.IsFile(path) {
			return disk.Absolute(path), nil
		}
	}
	folder, name = filepath.Split(disk.Absolute(filepath.Join(folder, name)))
	return "", say.Fail("own.missing", say.Args{"file": name, "folder": filepath.Clean(folder)})
}

func (l *Library) print(line string) {
	if l.Output != nil {
		l.write.Lock()
		defer l.write.Unlock()
		_, _ = io.WriteString(l.Output, line+"\n") // there is nowhere to report a failure
	}
}
