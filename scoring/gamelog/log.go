package gamelog

import (
	"errors"
	"io"
	"iter"
	"maps"
	"slices"
)

// A Log is the text of a log and its games. It never changes: an edit makes another.
type Log struct {
	text  string
	games []*Account // of a table log
	marks []place    // where each game of the judge format begins, since there may be millions
	err   error
	after *Reader // as it was at the end
}

// A place is one in the input. That is at most 256 MiB, so it can be small.
type place struct {
	offset, number int32 // of the line
	at             int16 // within its text
}

// Parse reads a log. Now and then it calls progress, unless that is nil, with the
// number of bytes read, and stops early if that returns false. A fault that is no
// single game's ends the log there: see [Log.Err].
func Parse(text string, progress func(read int) bool) *Log {
	r := textReader(text)
	l := &Log{text: text, after: r}
	r.started, r.err = true, r.readOpening()
	for r.err == nil && (progress == nil || l.Len() == 0 || progress(r.in.consumed)) {
		if !r.judge {
			var g *Account
			g, r.err = r.readTableGame()
			if g != nil {
				l.games = append(l.games, g)
			}
			continue
		}
		start := place{int32(r.in.offset), int32(r.in.number), int16(r.at)}
		if g, _ := r.Next(); g != nil { // r.err has any fault
			l.marks = append(l.marks, start)
		}
	}
	for i, g := range l.games {
		l.games[i] = r.known.Settle(g)
	}
	if !errors.Is(r.err, io.EOF) {
		l.err = r.err
	}
	r.draft = draft{versioned: r.draft.versioned}
	return l
}

func textReader(text string) *Reader { return newReader(lines{rest: text, err: io.EOF}, Players{}) }

// Text returns the text that was parsed.
func (l *Log) Text() string { return l.text }

// Len returns the number of games, counting one of the judge format that a fault cuts short.
func (l *Log) Len() int { return len(l.games) + len(l.marks) }

// Judge reports whether the log is in the judge format.
func (l *Log) Judge() bool { return l.after.judge }

// Versioned reports whether the log has a "format" line, as one that boyi has begun does.
func (l *Log) Versioned() bool { return l.after.Versioned() }

// Aliases returns those that the log gives, in order.
func (l *Log) Aliases() []Alias { return slices.Clone(l.after.aliases) }

// Kinships returns what the log says of the files that it resembles.
func (l *Log) Kinships() []Kinship { return slices.Clone(l.after.kinships) }

// AddPlayers adds to known the names that the log shows to be players'.
func (l *Log) AddPlayers(known Players) { maps.Copy(known, l.after.known) }

// Rules returns every value that the Rules of its games take, sorted.
func (l *Log) Rules() (names []string) {
	if l.Judge() {
		return []string{l.after.rules}
	}
	for _, g := range l.games {
		names = append(names, g.Rules)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Err returns the fault at which reading stopped, or nil.
func (l *Log) Err() error { return l.err }

// HasDoubts reports whether the game at index i has any.
func (l *Log) HasDoubts(i int) bool { return !l.Judge() && l.games[i].Doubts != nil }

// Game returns the game at index i, from 0. It is the caller's to keep.
func (l *Log) Game(i int) *Account {
	if !l.Judge() {
		g := *l.games[i]
		g.Names, g.Generals, g.Roster = slices.Clone(g.Names), slices.Clone(g.Generals), slices.Clone(g.Roster)
		g.Entries, g.Adjustments = slices.Clone(g.Entries), slices.Clone(g.Adjustments)
		return &g
	}
	r, m := textReader(l.text), l.marks[i]
	r.started, r.judge, r.announced, r.games, r.rules = true, true, l.after.announced, i, l.after.rules
	r.in.skip(int(m.offset))
	r.in.number = int(m.number) - 1
	r.in.next()
	r.at = int(m.at)
	g, _ := r.Next() // a fault is the one that Err has
	return g
}

// All returns the games in order, each to be read and only until the next.
func (l *Log) All() iter.Seq[*Account] {
	if !l.Judge() {
		return slices.Values(l.games)
	}
	return func(yield func(*Account) bool) {
		r := textReader(l.text)
		for range l.marks {
			g, _ := r.Next() // a fault is the one that Err has
			if !yield(g) {
				return
			}
		}
	}
}
