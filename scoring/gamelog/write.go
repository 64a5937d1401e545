package gamelog

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"boyi/engine/source"
	"boyi/scoring"
)

// Add returns the log with a game at its end: all that [Log.Amend] takes from g,
// under its Rules. The log must be a table log, or empty. The error says why the
// game would not read back as it was given.
func (l *Log) Add(g *Account, style Style) (*Log, error) {
	if err := l.Writable(); err != nil {
		return nil, err
	}
	p, rules := l.patch(), l.after.rules
	if l.Len() > 0 && rules == "" && len(slices.Compact(l.after.unnamed)) == 1 {
		rules = l.after.unnamed[0] // written is about to say so
	}
	p.insert(p.last(), l.lastStyle(style).game(g, l.Len(), rules)...)
	return l.check(p, l.Len()+1, l.Len(), g)
}

// AddAlias returns the log with an alias at its end.
func (l *Log) AddAlias(a Alias, style Style) (*Log, error) {
	if err := l.Writable(); err != nil {
		return nil, err
	}
	a = Alias{Name(a.Other), Name(a.Name)}
	if l.after.aliased[a] {
		return l, nil
	}
	p := l.patch()
	p.insert(p.last(), l.lastStyle(style).alias(a))
	after, err := l.written(p)
	if err != nil || !after.after.aliased[a] {
		return nil, errUnwritable()
	}
	return after, nil
}

// AddKinship returns the log with a line at its top that says whether it is a copy of another.
func (l *Log) AddKinship(k Kinship, style Style) (*Log, error) {
	if err := l.Writable(); err != nil {
		return nil, err
	}
	p := l.patch()
	p.insert(0, l.lastStyle(style).kinship(k))
	after, err := l.written(p)
	if err != nil || !slices.Contains(after.after.kinships, k) {
		return nil, errUnwritable()
	}
	return after, nil
}

func (l *Log) lastStyle(otherwise Style) Style {
	if l.Len() == 0 {
		return otherwise
	}
	return styleOf(l.linesOf(l.Game(l.Len()-1)), otherwise)
}

// Amend returns the log with game i changed to have g's Names, Roster, Generals,
// Deal, Entries, Ruling and Adjustments, for as many seats as before. Only the
// lines that differ change, and those that a person typed stay as comments.
func (l *Log) Amend(i int, g *Account, style Style) (*Log, error) {
	old, err := l.writableGame(i)
	if err != nil {
		return nil, err
	} else if len(g.Names) != len(old.Names) || len(g.Roster) != len(old.Names) || old.End.Players() == 0 {
		return nil, errUnwritable()
	}
	if !slices.Equal(English.roster(old), English.roster(g)) {
		l = l.withOwnRoster(i+1, style)
	}
	after, err := l.amend(i, g, style, func(item) bool { return false })
	if err != nil { // a line such as 主公杀了内奸 may rest on what has changed
		return l.amend(i, g, style, func(it item) bool { return it.kind == entryItem })
	}
	return after, nil
}

func (l *Log) amend(i int, g *Account, style Style, isStale func(item) bool) (*Log, error) {
	p, r := l.patch(), l.revise(l.Game(i), style)
	r.isStale, style = isStale, r.style
	if first := slices.IndexFunc(r.g.items, func(it item) bool { return it.kind == seatItem }); r.last(dealItem) < 0 {
		r.insert(first, dealLines(g.Deal)...)
	} else {
		r.amend(dealItem, dealLines(g.Deal), first)
	}
	r.amend(seatItem, style.seats(g), r.last(seatItem))
	r.amend(entryItem, style.entries(g.Names, g.Entries), r.last(seatItem, entryItem))
	end := r.last(seatItem, entryItem, resultItem, adjustmentItem, rulingItem)
	r.amend(adjustmentItem, style.adjustments(g), end)
	if g.Ruling != r.g.Ruling {
		r.amend(rulingItem, style.ruling(g.Ruling), end)
	}
	r.applyTo(p)
	return l.check(p, l.Len(), i, g)
}

// withOwnRoster writes out the roster of game i, if there is one and it is only "同上".
func (l *Log) withOwnRoster(i int, style Style) *Log {
	if i == l.Len() || !l.Game(i).inherited {
		return l
	}
	p, r := l.patch(), l.revise(l.Game(i), style)
	r.isStale = func(it item) bool { return it.kind == seatItem }
	r.applyTo(p)
	return Parse(p.String(), nil)
}

// Remove returns the log without game i. Its comments stay, and so do the aliases among its lines.
func (l *Log) Remove(i int) (*Log, error) {
	g, err := l.writableGame(i)
	if err != nil {
		return nil, err
	}
	l = l.withOwnRoster(i+1, English)
	p, r := l.patch(), l.revise(g, English)
	for at, it := range g.items {
		if it.kind == headingItem && strings.TrimSpace(p.lines[it.line-1]) == "" {
			p.lines[it.line-1] = ""
		}
		if it.kind > aliasItem || it.kind == headingItem || it.kind == rulesItem && i == l.Len()-1 && i > 0 {
			r.now[at] = ""
		}
	}
	r.applyTo(p)
	return l.written(p)
}

// Transcribe returns the same games as a table log that can be written in, with
// the lines that are in doubt as they were. A log that is one already is returned as it is.
func (l *Log) Transcribe(style Style) (*Log, error) {
	p, rules, foreign, doubted, index := Parse("", nil).patch(), "", l.Judge(), false, 0
	var lines []string
	for _, alias := range l.after.aliases {
		lines = append(lines, style.alias(alias))
	}
	for g := range l.All() {
		lines = append(lines, style.transcript(g, index, rules)...)
		rules, foreign, doubted, index = g.Rules, foreign || g.Pasted, doubted || g.End.Ruling() == scoring.Doubted, index+1
	}
	if !foreign {
		return l, nil
	} else if l.err != nil { // the games after the fault would be lost
		return nil, l.err
	}
	if !doubted { // under this line, no name is doubted
		lines = slices.Insert(lines, 0, formatLine)
	}
	after := Parse(p.join(lines), nil)
	if after.err != nil || after.Len() != l.Len() {
		return nil, errUnwritable()
	}
	return after, nil
}

var formatLine = "format " + strconv.Itoa(version)

// Writable returns nil if games can be added to the log, and else the reason:
// it is in the judge format or a sheet, or has a fault that is no single game's.
func (l *Log) Writable() error {
	if fault, ok := errors.AsType[*source.Error](l.err); ok && fault.Code == "log.empty" {
		return nil
	} else if l.Judge() || l.after.sheet != nil {
		return &source.Error{Code: "log.read_only"}
	}
	return l.err
}

func (l *Log) writableGame(i int) (*Account, error) {
	g := l.Game(i)
	if g.Pasted {
		return nil, &source.Error{Code: "log.read_only"}
	}
	return g, l.Writable()
}

func errUnwritable() error { return &source.Error{Code: "log.unwritable"} }

// written parses the patched text. A log that boyi begins says its format. One that a person began
// gets no such line, which would change how its names are read; but any log gets the rules that it was read by.
func (l *Log) written(p *patch) (*Log, error) {
	if l.Len() == 0 && !l.Versioned() {
		p.added[0] = p.join([]string{formatLine}) + p.added[0]
	}
	if unnamed := slices.Compact(slices.Clone(l.after.unnamed)); len(unnamed) == 1 {
		p.added[l.after.formatLine] = p.join([]string{"rules " + unnamed[0]}) + p.added[l.after.formatLine]
	}
	after := Parse(p.String(), nil)
	return after, after.Writable()
}

// check makes sure that game i of the patched text says what was meant.
func (l *Log) check(p *patch, games, i int, meant *Account) (*Log, error) {
	after, err := l.written(p)
	if err != nil {
		return nil, err
	} else if after.Len() != games {
		return nil, errUnwritable()
	}
	g := after.Game(i)
	if at := slices.IndexFunc(g.Doubts, func(d Doubt) bool { return d.About == AboutPlay }); at >= 0 && g.items[g.Doubts[at].item].kind == entryItem {
		return nil, g.Doubts[at].Error
	} else if !g.says(meant) {
		return nil, errUnwritable()
	}
	return after, nil
}

func (g *Account) says(meant *Account) bool {
	samePoints := func(a, b scoring.Adjustment) bool {
		return a.Points == b.Points && a.Reason == strings.TrimRight(Name(b.Reason), stops)
	}
	if g.End.Players() != len(meant.Names) || slices.ContainsFunc(g.items, func(it item) bool { return it.kind == unreadItem }) {
		return false
	}
	for seat := range g.Names {
		if g.fullName(seat) != meant.fullName(seat) {
			return false
		}
	}
	return !g.Pasted && g.Deal == meant.Deal && slices.Equal(g.Roster, meant.Roster) && g.Ruling == meant.Ruling &&
		slices.Equal(English.entries(g.Names, g.Entries), English.entries(g.Names, meant.Entries)) && slices.EqualFunc(g.Adjustments, meant.Adjustments, samePoints)
}
