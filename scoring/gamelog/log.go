package gamelog

import (
	"errors"
	"io"
	"iter"
	"slices"
	"sort"
)

// A Log is the text of a log with an index of its games. Games are read again
// when they are asked for, so a Log takes little more memory than its text.
// It never changes: an edit makes another.
type Log struct {
	text    string
	judge   bool
	games   int      // announced, in the judge format
	marks   []mark   // where each game begins
	named   []naming // where the "rules" in force change
	used    []naming // where the rules that games are scored by change
	rules   string   // in force at the end
	aliases []Alias
	digest  string // of a table log's games, for Outcomes
	newer   int    // games that have a line of format 2
	err     error
}

// A mark is the state of a reader between games. Input is at most 256 MiB, so it can be small.
type mark struct {
	offset, number int32 // of the line
	at             int16 // within its text
	aliases        int32 // read so far
	newer          int32 // likewise
	roster         int32 // the last game that has its own
	digest         int32 // where the next game's begins
}

type naming struct {
	game  int
	rules string
}

// withNaming notes the rules of the next game, if they are not the last one's.
func withNaming(list []naming, game int, rules string) []naming {
	if len(list) > 0 && list[len(list)-1].rules == rules {
		return list
	}
	return append(list, naming{game, rules})
}

// namingOf returns the index of the naming that holds for a game.
func namingOf(list []naming, game int) int {
	return sort.Search(len(list), func(n int) bool { return list[n].game > game }) - 1
}

// Parse indexes a log. After each game it calls progress, unless that is nil,
// with the number of bytes read, and stops early if that returns false. A fault
// in the text ends the log there: see [Log.Err].
func Parse(text string, progress func(read int) bool) *Log {
	return (&Log{text: text}).index(textReader(text), 0, progress)
}

// Update is [Parse] for a changed text. It reads only from just before the first
// difference, so that recording stays quick at the end of a long log.
func (l *Log) Update(text string) *Log {
	same := 1 // marks that the text is unchanged up to
	for ; same < len(l.marks); same++ {
		from, to := int(l.marks[same-1].offset), int(l.marks[same].offset)
		if to > len(text) || text[from:to] != l.text[from:to] {
			break
		}
	}
	from := same - 2 // the last game whose heading is sure to be the same
	if from < 1 || l.judge {
		return Parse(text, nil)
	}
	m, after := l.marks[from], *l
	after.text = text
	r := after.readerAt(from)
	after.marks, after.named = slices.Clip(l.marks[:from]), slices.Clip(l.named[:namingOf(l.named, from-1)+1])
	after.used = slices.Clip(l.used[:namingOf(l.used, from-1)+1])
	after.digest, after.newer = l.digest[:m.digest], int(m.newer)
	return after.index(r, m.roster, nil)
}

// index adds the games that r has still to read.
func (l *Log) index(r *Reader, roster int32, progress func(read int) bool) *Log {
	digest := digest(l.digest)
	for l.err = nil; l.err == nil; {
		rules := r.rules
		start := mark{int32(r.in.offset), int32(r.in.number), int16(r.at), int32(len(r.aliases)), int32(l.newer), roster, int32(len(digest))}
		g, err := r.Next()
		l.err = err
		if g == nil {
			break
		}
		l.named, l.used = withNaming(l.named, len(l.marks), rules), withNaming(l.used, len(l.marks), g.Rules)
		if !g.layout.inherited {
			roster = int32(len(l.marks))
		}
		if !r.judge {
			digest = digest.add(g)
		}
		if g.needsFormat2() {
			l.newer++
		}
		l.marks = append(l.marks, start)
		if progress != nil && !progress(r.in.consumed) {
			break
		}
	}
	l.judge, l.games, l.rules, l.digest = r.judge, r.announced, r.rules, string(digest)
	l.aliases = append([]Alias(nil), r.aliases...)
	if errors.Is(l.err, io.EOF) {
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
func (l *Log) Aliases() []Alias { return slices.Clone(l.aliases) }

// Rules returns every value that the Rules of its games take, sorted.
func (l *Log) Rules() (names []string) {
	for _, n := range l.used {
		names = append(names, n.rules)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Err returns the fault at which reading stopped, or nil.
func (l *Log) Err() error { return l.err }

// Game returns the game at index i, from 0. It is the caller's to keep.
func (l *Log) Game(i int) *Game {
	g, _ := l.readerAt(i).Next() // a fault is the one that Err has
	return g
}

func (l *Log) readerAt(game int) *Reader {
	r := textReader(l.text)
	if game == 0 {
		return r
	}
	m := l.marks[game]
	r.started, r.judge, r.announced, r.read = true, l.judge, l.games, game
	r.rules, r.aliases = l.named[namingOf(l.named, game)].rules, slices.Clip(l.aliases[:m.aliases])
	r.in.skip(int(m.offset))
	r.in.number = int(m.number) - 1
	r.held, r.at = r.in.next(), int(m.at)
	r.recall = func() roster {
		earlier := l.readerAt(int(m.roster))
		_, _ = earlier.Next() // it has been read before
		earlier.rememberRoster()
		return earlier.previous
	}
	return r
}

// All returns the games in order, each valid until the next.
func (l *Log) All() iter.Seq[*Game] {
	return func(yield func(*Game) bool) {
		r := textReader(l.text)
		for range l.marks {
			g, _ := r.Next() // a fault is the one that Err has
			if !yield(g) {
				return
			}
		}
	}
}
