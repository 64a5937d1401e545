package gamelog

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"boyi/engine/source"
	"boyi/scoring"
)

// A Style is a language for new lines. It counts only where the log's own lines
// show none, and every reader reads both.
type Style uint8

// The styles.
const (
	English Style = iota
	Chinese
)

type phrasing struct {
	roles           [scoring.Spy + 1]string
	kills, dies, is string
}

func (s Style) phrasing() phrasing {
	if s == Chinese {
		return phrasing{[...]string{"?", "主公", "忠臣", "反贼", "内奸"}, " 杀死 ", " 阵亡", " 是 "}
	}
	return phrasing{[...]string{"?", "lord", "loyalist", "rebel", "spy"}, " kills ", " dies", " is "}
}

func (s Style) entry(names []string, e Entry) (lines []string) {
	p, name := s.phrasing(), names[e.Seat]
	if e.Dies && e.Killer == scoring.NoKiller {
		lines = append(lines, name+p.dies)
	} else if e.Dies {
		lines = append(lines, names[e.Killer]+p.kills+name)
	}
	if e.Role != scoring.Unknown {
		lines = append(lines, name+p.is+p.roles[e.Role])
	}
	return lines
}

func (s Style) seat(g *Game, seat int) string {
	return g.Names[seat] + " " + s.phrasing().roles[g.Roster[seat]]
}

func dealLines(deal scoring.Counts) []string {
	if deal.Total() == 0 {
		return nil
	}
	return []string{"roles " + dealText(deal)}
}

// game words a whole game, to follow some others and the rules in force after them.
func (s Style) game(g *Game, others int, rules string) []string {
	lines := []string{"", "game " + strconv.Itoa(others+1)}
	if changed := g.Rules != rules && g.Rules != ""; changed && others == 0 {
		lines = slices.Insert(lines, 0, "rules "+g.Rules)
	} else if changed { // above the heading, it could be taken for the last game's
		lines = append(lines, "rules "+g.Rules)
	}
	lines = append(lines, dealLines(g.Deal)...)
	for seat := range g.Names {
		lines = append(lines, s.seat(g, seat))
	}
	for _, e := range g.Entries {
		lines = append(lines, s.entry(g.Names, e)...)
	}
	return lines
}

// styleOf returns the language that most of a game's words are in, or else the given one.
func (p *patch) styleOf(g *Game, otherwise Style) Style {
	var votes [Chinese + 1]int
	for _, number := range slices.Concat(g.lines[firstSeatLine:], slices.Concat(g.spans...)) {
		text, _, _ := strings.Cut(strings.ToLower(fold(p.lines[number-1])), "#")
		for style := range votes {
			words := Style(style).phrasing()
			for _, word := range append(words.roles[scoring.Lord:], words.kills, words.dies) {
				votes[style] += strings.Count(text, strings.TrimSpace(word))
			}
		}
	}
	switch {
	case votes[Chinese] > votes[English]:
		return Chinese
	case votes[English] > votes[Chinese]:
		return English
	}
	return otherwise
}

// Name returns a player's name as a log would give it back: with single spaces,
// and full-width letters and marks in their plain form.
func Name(typed string) string { return strings.Join(strings.Fields(fold(typed)), " ") }

// Add returns the log with a game at its end: g's Names, Roster, Deal and Entries,
// under its Rules. The log must be a table log, or empty. The error says why the
// game would not read back as it was given.
func (l *Log) Add(g *Game, style Style) (*Log, error) {
	if err := l.Writable(); err != nil {
		return nil, err
	}
	p := newPatch(l.text)
	if l.Len() > 0 {
		style = p.styleOf(l.Game(l.Len()-1), style)
	}
	p.insert(len(p.lines), style.game(g, l.Len(), l.rules))
	return l.check(p, l.Len()+1, l.Len(), g)
}

// Transcribe returns the same games as a table log that can be written in. A
// log that is one already is returned as it is.
func (l *Log) Transcribe(style Style) (*Log, error) {
	p, rules, foreign, index := newPatch(""), "", l.judge, 0
	for g := range l.All() {
		p.lines = append(p.lines, p.join(style.game(g.spelledOut(), index, rules)))
		rules, foreign, index = g.Rules, foreign || g.Pasted, index+1
	}
	if !foreign {
		return l, nil
	} else if l.err != nil { // the games after the fault would be lost
		return nil, l.err
	}
	after := Parse(p.String(), nil)
	if after.err != nil || after.Len() != l.Len() {
		return nil, &source.Error{Code: "log.unwritable"}
	}
	return after, nil
}

// spelledOut returns the game with names, a roster and entries that say all
// that its log says, in whatever format. Roles that were only assumed stay out.
func (g *Game) spelledOut() *Game {
	out := &Game{Rules: g.Rules, Deal: g.Deal, Roster: slices.Clone(g.Roles), Entries: slices.Clone(g.Entries)}
	assumed := slices.ContainsFunc(g.Warnings, func(w *source.Error) bool { return w.Code == "log.assumed" })
	for seat, role := range g.Roles {
		if out.Names = append(out.Names, g.Name(seat)); assumed && role != scoring.Lord {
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
			out.Entries = append(out.Entries, Entry{Seat: k.Victim, Dies: true, Killer: k.Killer})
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

// These are places in a game's lines, which begin with its heading.
const dealLine, firstSeatLine = 1, 2

// Amend returns the log with game i changed to have g's Names, Roster, Deal and
// Entries, for as many seats as before. Only the lines that differ change, and
// their comments stay.
func (l *Log) Amend(i int, g *Game, style Style) (*Log, error) {
	old, err := l.writableGame(i)
	if err != nil {
		return nil, err
	} else if len(g.Names) != len(old.Names) || len(g.Roster) != len(old.Names) {
		return nil, &source.Error{Code: "log.unwritable"}
	}
	p := newPatch(l.text)
	style = p.styleOf(old, style)
	p.amendRoster(old, g, style)
	if number := old.lines[dealLine]; number == 0 {
		p.insert(old.lines[firstSeatLine]-1, dealLines(g.Deal))
	} else if g.Deal != old.Deal {
		p.replace([]int{number}, dealLines(g.Deal))
	}
	p.amendEntries(old, g, style)
	return l.check(p, l.Len(), i, g)
}

// amendRoster gives a line each to the seats of any line on which one has changed.
func (p *patch) amendRoster(old, g *Game, style Style) {
	numbers := old.lines[firstSeatLine:][:len(g.Names)]
	var row []string
	changed := false
	for seat, number := range numbers {
		row = append(row, style.seat(g, seat))
		changed = changed || row[len(row)-1] != style.seat(old, seat)
		if seat+1 < len(numbers) && numbers[seat+1] == number {
			continue
		}
		if changed {
			p.replace([]int{number}, row)
		}
		row, changed = nil, false
	}
}

func (p *patch) amendEntries(old, g *Game, style Style) {
	same := func(was, is int) bool {
		return slices.Equal(style.entry(old.Names, old.Entries[was]), style.entry(g.Names, g.Entries[is]))
	}
	before, after, end := len(old.Entries), len(g.Entries), p.afterComments(old.bottom)
	for before != after && min(before, after) > 0 && same(before-1, after-1) {
		before, after = before-1, after-1 // so that a removal or an insertion leaves later lines alone
		end = slices.Min(old.spans[before]) - 1
	}
	for n := range max(before, after) {
		switch {
		case n >= after:
			p.replace(old.spans[n], nil)
		case n >= before:
			p.insert(end, style.entry(g.Names, g.Entries[n]))
		case !same(n, n):
			p.replace(old.spans[n], style.entry(g.Names, g.Entries[n]))
		}
	}
}

// Remove returns the log without game i. Its comments stay.
func (l *Log) Remove(i int) (*Log, error) {
	g, err := l.writableGame(i)
	if err != nil {
		return nil, err
	}
	p := newPatch(l.text)
	p.replace(slices.DeleteFunc(slices.Concat(append(g.spans, g.lines)...), func(n int) bool { return n == 0 }), nil)
	if heading := g.lines[0]; heading > 1 && strings.TrimSpace(p.lines[heading-2]) == "" {
		p.lines[heading-2] = ""
	}
	after := l.Update(p.String())
	return after, after.err
}

// A patch is a text being changed, in which lines keep their numbers.
type patch struct {
	head    string   // what was put before the first line
	lines   []string // each with its ending, and with whatever was put after it
	newline string
}

func newPatch(text string) *patch {
	p := &patch{newline: "\n"}
	if strings.Contains(text, "\r\n") {
		p.newline = "\r\n"
	}
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	for line := range strings.Lines(text) {
		p.lines = append(p.lines, strings.TrimSuffix(line, "\n")+p.newline)
	}
	return p
}

func (p *patch) join(lines []string) string {
	if len(lines) == 0 {
		return ""
	}
	return strings.Join(lines, p.newline) + p.newline
}

// insert puts lines after the line with the given number.
func (p *patch) insert(after int, lines []string) {
	if after == 0 {
		p.head += p.join(lines)
	} else {
		p.lines[after-1] += p.join(lines)
	}
}

// afterComments returns the number of the last comment line right under a line.
func (p *patch) afterComments(number int) int {
	for number < len(p.lines) && strings.HasPrefix(strings.TrimSpace(fold(p.lines[number])), "#") {
		number++
	}
	return number
}

// replace puts other lines in the place of the numbered ones, keeping their comments.
func (p *patch) replace(numbers []int, lines []string) {
	for i, number := range numbers {
		old, comment := strings.TrimRight(p.lines[number-1], "\r\n"), ""
		if at := strings.IndexAny(old, "#＃"); at >= 0 {
			comment = old[at:]
		}
		var here []string
		if here, lines = lines, nil; i < len(numbers)-1 && len(here) > 1 {
			here, lines = here[:1], here[1:]
		}
		if comment != "" && len(here) > 0 {
			here[0] += "  " + comment
		} else if comment != "" {
			here = []string{comment}
		}
		p.lines[number-1] = p.join(here)
	}
}

// String returns the text, under a line with the format's version if it has none.
func (p *patch) String() string {
	text := p.head + strings.Join(p.lines, "")
	for in := textReader(text).in; in.next(); {
		line := strings.TrimSpace(in.text)
		if name, _ := parseSetting(line); name == "format" {
			return text
		} else if isHeading(line) {
			break
		}
	}
	return fmt.Sprintf("format %d%s%s", version, p.newline, text)
}

// check parses the patched text, and makes sure that game i says what was meant.
func (l *Log) check(p *patch, games, i int, meant *Game) (*Log, error) {
	after := l.Update(p.String())
	if after.err != nil {
		return nil, after.err
	}
	if after.Len() == games {
		if g := after.Game(i); slices.Equal(g.Names, meant.Names) && slices.Equal(g.Entries, meant.Entries) && !g.Pasted {
			return after, nil
		}
	}
	return nil, &source.Error{Code: "log.unwritable"}
}
