package gamelog

import (
	"errors"
	"io"
	"iter"
	"slices"
	"sort"
	"strings"
)

// A Log is the text of a log with an index of its games. Games are read again
// when they are asked for, so a Log takes little more memory than its text.
type Log struct {
	text    string
	judge   bool
	games   int      // announced, in the judge format
	marks   []mark   // where each game begins
	named   []naming // where the "rules" in force change
	rules   string   // in force at the end
	aliases []Alias
	err     error
}

// A mark is a place between games. Input is at most 256 MiB, so it can be small.
type mark struct {
	offset, number int32 // of the line
	at             int16 // within its text
}

type naming struct {
	game  int
	rules string
}

// Parse indexes a log. After each game it calls progress, unless that is nil,
// with the number of bytes read, and stops early if that returns false. A fault
// in the text ends the log there: see [Log.Err].
func Parse(text string, progress func(read int) bool) *Log {
	return (&Log{text: text}).index(textReader(text), progress)
}

// Update is Parse for a changed text. It reads only from just before the first
// difference, so that recording stays quick at the end of a long log.
func (l *Log) Update(text string) *Log {
	changed := sort.Search(len(l.marks), func(i int) bool { return !strings.HasPrefix(text, l.text[:l.marks[i].offset]) })
	from := changed - 2 // the last game whose heading is sure to be the same
	if from < 1 || l.judge {
		return Parse(text, nil)
	}
	after := *l
	after.text = text
	r := after.readerAt(from)
	after.marks, after.named = slices.Clip(l.marks[:from]), slices.Clip(l.named[:l.namingOf(from-1)+1])
	return after.index(r, nil)
}

// index adds the games that r has still to read.
func (l *Log) index(r *Reader, progress func(read int) bool) *Log {
	for l.err == nil {
		start, rules := mark{int32(r.in.offset), int32(r.in.number), int16(r.at)}, r.rules
		var g *Game
		if g, l.err = r.Next(); g == nil {
			break
		}
		if len(l.named) == 0 || l.named[len(l.named)-1].rules != rules {
			l.named = append(l.named, naming{len(l.marks), rules})
		}
		if l.marks = append(l.marks, start); progress != nil && !progress(r.in.consumed) {
			break
		}
	}
	l.aliases = r.aliases
	if l.judge, l.games, l.rules = r.judge, r.announced, r.rules; errors.Is(l.err, io.EOF) {
		l.err = nil
	}
	return l
}

func textReader(text string) *Reader { return &Reader{in: lines{rest: text, err: io.EOF}} }

// Text returns the text that was parsed.
func (l *Log) Text() string { return l.text }

// Len returns the number of games, counting one that a fault cuts short.
func (l *Log) Len() int { return len(l.marks) }

// Judge reports whether the log is in the judge format.
func (l *Log) Judge() bool { return l.judge }

// Aliases returns those that the log gives, in order.
func (l *Log) Aliases() []Alias { return l.aliases }

// Err returns the fault at which reading stopped, or nil.
func (l *Log) Err() error { return l.err }

// Game returns the game at index i, from 0. It is the caller's to keep.
func (l *Log) Game(i int) *Game {
	g, _ := l.readerAt(i).Next() // a fault is the one that Err has
	return g
}

func (l *Log) readerAt(game int) *Reader {
	r := textReader(l.text)
	if m := l.marks[game]; game > 0 {
		r.started, r.judge, r.announced, r.read = true, l.judge, l.games, game
		r.rules = l.named[l.namingOf(game)].rules
		r.in.skip(int(m.offset))
		r.in.number = int(m.number) - 1
		r.held, r.at = r.in.next(), int(m.at)
	}
	return r
}

func (l *Log) namingOf(game int) int {
	return sort.Search(len(l.named), func(n int) bool { return l.named[n].game > game }) - 1
}

// All returns the games in order, each valid until the next.
func (l *Log) All() iter.Seq[*Game] {
	return func(yield func(*Game) bool) {
		r := textReader(l.text)
		for range l.marks {
			if g, _ := r.Next(); !yield(g) {
				return
			}
		}
	}
}

// Outcomes is like [Log.All], but quick, and sure to give only what scoring
// needs: each game's Rules, its End, and the fields of [scoring.Game].
func (l *Log) Outcomes() iter.Seq[*Game] { return l.All() }
