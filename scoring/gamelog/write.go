package gamelog

import (
	"errors"
	"slices"
	"strings"

	"boyi/engine/source"
	"boyi/scoring"
)

// Add returns the log with a game at its end: all that [Log.Amend] takes from g,
// under its Rules. The log must be a table log, or empty. The error says why the
// game would not read back as it was given.
func (l *Log) Add(g *Game, style Style) (*Log, error) {
	if err := l.Writable(); err != nil {
		return nil, err
	}
	p, style := l.patchAtEnd(style)
	p.insert(p.last(), style.game(g, l.Len(), l.rules))
	return l.check(p, l.Len()+1, l.Len(), g)
}

// AddAlias returns the log with an alias at its end.
func (l *Log) AddAlias(a Alias, style Style) (*Log, error) {
	if err := l.Writable(); err != nil {
		return nil, err
	}
	a = Alias{Name(a.Other), Name(a.Name)}
	if slices.Contains(l.aliases, a) {
		return l, nil
	}
	p, style := l.patchAtEnd(style)
	p.insert(p.last(), style.alias(a))
	after := l.Update(p.String()).versioned()
	if after.err != nil || !slices.Contains(after.aliases, a) {
		return nil, errUnwritable()
	}
	return after, nil
}

// patchAtEnd returns a patch of the last game, and its style if it shows one.
func (l *Log) patchAtEnd(otherwise Style) (*patch, Style) {
	p := l.patchAround(l.Len() - 1)
	if l.Len() == 0 {
		return p, otherwise
	}
	return p, p.styleOf(l.Game(l.Len()-1), otherwise)
}

// Remove returns the log without game i. Its comments stay, and so do the aliases among its lines.
func (l *Log) Remove(i int) (*Log, error) {
	g, err := l.writableGame(i)
	if err != nil {
		return nil, err
	}
	l = l.withOwnRoster(i+1, l.patchAround(i).styleOf(g, English))
	p := l.patchAround(i)
	p.keepRemarks(g)
	p.replace(g.layout.lines(), nil)
	if above := g.layout.heading - 1; above > 0 && strings.TrimSpace(*p.line(above)) == "" {
		*p.line(above) = ""
	}
	after := l.Update(p.String()).versioned()
	return after, after.err
}

// Transcribe returns the same games as a table log that can be written in. A
// log that is one already is returned as it is.
func (l *Log) Transcribe(style Style) (*Log, error) {
	p, rules, foreign, index := new(Log).patchAround(0), "", l.judge, 0
	for _, alias := range l.aliases {
		p.insert(0, style.alias(alias))
	}
	for g := range l.All() {
		p.lines = append(p.lines, p.join(style.game(g.spelledOut(), index, rules)))
		rules, foreign, index = g.Rules, foreign || g.Pasted, index+1
	}
	if !foreign {
		return l, nil
	} else if l.err != nil { // the games after the fault would be lost
		return nil, l.err
	}
	after := Parse(p.String(), nil).versioned()
	if after.err != nil || after.Len() != l.Len() {
		return nil, errUnwritable()
	}
	return after, nil
}

// spelledOut returns the game with names, a roster and entries that say all
// that its log says, in whatever format. Roles that were only assumed stay out.
func (g *Game) spelledOut() *Game {
	out := &Game{Rules: g.Rules, Deal: g.Deal, Roster: slices.Clone(g.Roles), Entries: slices.Clone(g.Entries)}
	out.Generals, out.Ruling, out.Adjustments = g.Generals, g.Ruling, g.Adjustments
	assumed := slices.ContainsFunc(g.Warnings, func(w *source.Error) bool { return w.Code == "log.assumed" })
	for seat, role := range g.Roles {
		out.Names = append(out.Names, g.Name(seat))
		if assumed && role != scoring.Lord {
			out.Roster[seat] = g.Roster[seat]
		}
	}
	for _, e := range g.Entries {
		if e.Role > scoring.Lord {
			out.Roster[e.Seat] = g.Roster[e.Seat]
		}
	}
	if len(g.Entries) == 0 {
		for _, k := range g.Kills {
			out.Entries = append(out.Entries, EntryOf(k, scoring.Unknown))
		}
	}
	return out
}

// Writable returns nil if games can be added to the log, and else the reason:
// it is in the judge format, or has a fault.
func (l *Log) Writable() error {
	if fault, ok := errors.AsType[*source.Error](l.err); ok && fault.Code == "log.empty" {
		return nil
	} else if l.judge {
		return &source.Error{Code: "log.read_only"}
	}
	return l.err
}

func (l *Log) writableGame(i int) (*Game, error) {
	g := l.Game(i)
	if g.Pasted {
		return nil, &source.Error{Code: "log.read_only"}
	}
	return g, l.Writable()
}

func errUnwritable() error { return &source.Error{Code: "log.unwritable"} }

// check parses the patched text, and makes sure that game i says what was meant.
func (l *Log) check(p *patch, games, i int, meant *Game) (*Log, error) {
	after := l.Update(p.String()).versioned()
	if after.err != nil {
		return nil, after.err
	}
	if after.Len() != games || !after.Game(i).says(meant) {
		return nil, errUnwritable()
	}
	return after, nil
}

func (g *Game) says(meant *Game) bool {
	samePoints := func(a, b scoring.Adjustment) bool {
		return a.Points == b.Points && a.Reason == strings.TrimRight(Name(b.Reason), stops)
	}
	return !g.Pasted && slices.Equal(g.Names, meant.Names) && slices.Equal(English.roster(g), English.roster(meant)) &&
		slices.Equal(g.Entries, meant.Entries) && g.Ruling == meant.Ruling && slices.EqualFunc(g.Adjustments, meant.Adjustments, samePoints)
}
