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

// A Style is the language in which new lines are written. Every reader reads both.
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
	lines := []string{"", "game " + strconv.Itoa(l.Len()+1)}
	if changed := g.Rules != l.rules && g.Rules != ""; changed && l.Len() == 0 {
		lines = slices.Insert(lines, 0, "rules "+g.Rules)
	} else if changed { // above the heading, it could be taken for the last game's
		lines = append(lines, "rules "+g.Rules)
	}
	if g.Deal != (scoring.Counts{}) {
		lines = append(lines, "roles "+dealText(g.Deal))
	}
	for seat, name := range g.Names {
		lines = append(lines, name+" "+style.phrasing().roles[g.Roster[seat]])
	}
	for _, e := range g.Entries {
		lines = append(lines, style.entry(g.Names, e)...)
	}
	p := newPatch(l.text)
	p.insert(len(p.lines), lines)
	return l.check(p, l.Len()+1, l.Len(), g.Names, g.Entries)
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

// Amend returns the log with other entries for game i. Only the lines of the
// entries that differ change, and their comments stay.
func (l *Log) Amend(i int, entries []Entry, style Style) (*Log, error) {
	g, err := l.writableGame(i)
	if err != nil {
		return nil, err
	}
	p := newPatch(l.text)
	old, spans, fresh := g.Entries, g.spans, entries
	for len(old) > len(fresh) && len(fresh) > 0 && old[len(old)-1] == fresh[len(fresh)-1] {
		old, fresh = old[:len(old)-1], fresh[:len(fresh)-1] // so that a removal leaves later lines alone
	}
	for n, e := range old {
		if n >= len(fresh) {
			p.replace(spans[n], nil)
		} else if e != fresh[n] {
			p.replace(spans[n], style.entry(g.Names, fresh[n]))
		}
	}
	for _, e := range fresh[min(len(old), len(fresh)):] {
		p.insert(p.afterComments(g.bottom), style.entry(g.Names, e))
	}
	return l.check(p, l.Len(), i, g.Names, entries)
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
	after := l.reparse(p.String())
	return after, after.err
}

// A patch is a text being changed, in which lines keep their numbers.
type patch struct {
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
		p.lines = slices.Insert(p.lines, 0, p.join(lines))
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
	text := strings.Join(p.lines, "")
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
func (l *Log) check(p *patch, games, i int, names []string, entries []Entry) (*Log, error) {
	after := l.reparse(p.String())
	if after.err != nil {
		return nil, after.err
	}
	if after.Len() == games {
		if g := after.Game(i); slices.Equal(g.Names, names) && slices.Equal(g.Entries, entries) && !g.Pasted {
			return after, nil
		}
	}
	return nil, &source.Error{Code: "log.unwritable"}
}
