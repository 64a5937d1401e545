package gamelog

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// A layout is where a game's parts stand in its log, by the numbers of their
// lines. A part that has none has 0.
type layout struct {
	heading, deal int
	inherited     bool // the roster is the last game's, and its seats are on the heading
	seats         []int
	entries       []span
	rulings       []int
	adjustments   []int
	asides        []int
	bottom        int // the last line of the roster or the play
}

// A span is the lines of an entry. Other entries may share a loose one.
type span struct {
	line, reveal int
	loose        bool
	remark       string
}

func (s span) lines() []int {
	if s.reveal == 0 {
		return []int{s.line}
	}
	return []int{s.line, s.reveal}
}

// lines returns all the lines of the game, in order.
func (l *layout) lines() []int {
	all := slices.Concat([]int{0, l.heading, l.deal}, l.seats, l.rulings, l.adjustments, l.asides)
	for _, s := range l.entries {
		all = append(all, s.line, s.reveal)
	}
	slices.Sort(all)
	return slices.Compact(all)[1:]
}

// A patch is a stretch of a text being changed, in which lines keep their numbers.
type patch struct {
	before, after string   // the text around the stretch
	first         int      // the number of lines[1]
	lines         []string // each with its ending, and whatever was put after it; the first is what was put before them all
	remarks       map[int]string
	newline       string
}

// patchAround returns a patch of the games from just before game i to just after it.
func (l *Log) patchAround(i int) *patch {
	from, to, first := 0, len(l.text), 1
	if i > 1 {
		from, first = int(l.marks[i-1].offset), int(l.marks[i-1].number)
	}
	if i+2 < len(l.marks) {
		to = int(l.marks[i+2].offset)
	}
	p := &patch{before: l.text[:from], after: l.text[to:], first: first, lines: []string{""}, remarks: map[int]string{}, newline: "\n"}
	if strings.Contains(l.text[from:to], "\r\n") {
		p.newline = "\r\n"
	}
	for line := range strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(l.text[from:to])) {
		p.lines = append(p.lines, strings.TrimSuffix(line, "\n")+p.newline)
	}
	return p
}

func (p *patch) line(number int) *string { return &p.lines[number-p.first+1] }

func (p *patch) last() int { return p.first + len(p.lines) - 2 }

func (p *patch) join(lines []string) string {
	if len(lines) == 0 {
		return ""
	}
	return strings.Join(lines, p.newline) + p.newline
}

// insert puts lines after the line with the given number.
func (p *patch) insert(after int, lines []string) { *p.line(after) += p.join(lines) }

// afterComments returns the number of the last comment line right under a line.
func (p *patch) afterComments(number int) int {
	for number < p.last() && strings.HasPrefix(strings.TrimSpace(fold(*p.line(number + 1))), "#") {
		number++
	}
	return number
}

// replace puts other lines in the place of the numbered ones. Their comments stay,
// and a remark becomes one.
func (p *patch) replace(numbers []int, lines []string) {
	for i, number := range numbers {
		here := lines
		if i < len(numbers)-1 {
			here = lines[:min(len(lines), 1)]
		}
		here, lines = slices.Clone(here), lines[len(here):]
		old, inserted, _ := strings.Cut(*p.line(number), p.newline)
		switch comment := p.commentOn(number, old); {
		case comment == "":
		case len(here) > 0:
			here[0] += "  " + comment
		default:
			here = []string{comment}
		}
		*p.line(number) = p.join(here) + inserted
	}
}

func (p *patch) commentOn(number int, line string) (comment string) {
	if at := strings.IndexAny(line, "#＃"); at >= 0 {
		comment = line[at:]
	}
	if remark := p.remarks[number]; remark != "" {
		comment = spacedOut("#", remark, comment)
	}
	return comment
}

func (p *patch) String() string { return p.before + strings.Join(p.lines, "") + p.after }

// needsFormat2 reports whether a game has a line that format 1 lacks.
func (g *Game) needsFormat2() bool {
	return g.Generals != nil || g.Ruling != 0 || len(g.Adjustments) > 0 ||
		slices.ContainsFunc(g.Entries, func(e Entry) bool { return e.Kind != 0 })
}

// versioned returns the log under a "format" line that is new enough for what it holds.
func (l *Log) versioned() *Log {
	needed := 1
	if l.newer > 0 || len(l.aliases) > 0 {
		needed = 2
	}
	newline := "\n"
	if end := strings.IndexAny(l.text, "\r\n"); end >= 0 && strings.HasPrefix(l.text[end:], "\r\n") {
		newline = "\r\n"
	}
	format := "format " + strconv.Itoa(needed)
	for in := textReader(l.text).in; in.next() && !isHeading(strings.TrimSpace(in.text)); {
		setting, value := parseSetting(strings.TrimSpace(in.text))
		if setting != "format" {
			continue
		}
		if declared, _ := strconv.Atoi(value); declared >= needed {
			return l
		}
		written := l.text[in.offset:]
		written = written[:cmp.Or(max(strings.IndexAny(written, "#＃\r\n"), 0), len(written))]
		return l.withOpening(in.offset, strings.TrimRight(written, " "), format, 0)
	}
	return l.withOpening(0, "", format+newline, 1)
}

// withOpening changes some text above the first game's heading, without reading
// the games again: they have only moved.
func (l *Log) withOpening(offset int, old, text string, moreLines int32) *Log {
	changed := l.text[:offset] + text + l.text[offset+len(old):]
	if l.err != nil || len(l.marks) < 2 {
		return Parse(changed, nil)
	}
	after := *l
	after.text, after.marks = changed, slices.Clone(l.marks)
	for i := 1; i < len(after.marks); i++ {
		after.marks[i].offset += int32(len(text) - len(old))
		after.marks[i].number += moreLines
	}
	return &after
}
