package gamelog

import (
	"slices"
	"strings"
)

// A revision changes some items of a game, and rewrites only the lines that hold them.
// A line that a person typed stays, as a comment.
type revision struct {
	g             *Account
	style         Style
	was, now      []string   // each item as boyi would write it; "" once it is gone
	before, after [][]string // lines to put beside each item
	isStale       func(item) bool
	keeps         map[int]bool // the items whose lines stay as comments, whoever wrote them
}

func (l *Log) revise(g *Account, otherwise Style) *revision {
	r := &revision{g: g, style: styleOf(l.linesOf(g), otherwise), before: make([][]string, len(g.items)), after: make([][]string, len(g.items))}
	for _, it := range g.items {
		r.was = append(r.was, r.style.item(g, it))
	}
	r.now, r.isStale = slices.Clone(r.was), func(item) bool { return false }
	return r
}

// last returns the index of the last item of any of the kinds, or -1.
func (r *revision) last(kinds ...itemKind) int {
	for i, it := range slices.Backward(r.g.items) {
		if slices.Contains(kinds, it.kind) {
			return i
		}
	}
	return -1
}

// insert puts lines before the item at an index, or at the end.
func (r *revision) insert(at int, lines ...string) {
	if at == len(r.now) {
		r.after[at-1] = append(r.after[at-1], lines...)
	} else {
		r.before[at] = append(r.before[at], lines...)
	}
}

// amend makes the items of a kind say what is wanted. Any more go after the item at end.
func (r *revision) amend(kind itemKind, wanted []string, end int) {
	var places []int
	for i, it := range r.g.items {
		if it.kind == kind {
			places = append(places, i)
		}
	}
	for len(places) > 0 && len(wanted) > 0 && r.was[places[0]] == wanted[0] {
		places, wanted = places[1:], wanted[1:]
	}
	next := -1 // so that a removal or an insertion leaves later lines alone
	for len(places) > 0 && len(wanted) > 0 && r.was[places[len(places)-1]] == wanted[len(wanted)-1] {
		next, places, wanted = places[len(places)-1], places[:len(places)-1], wanted[:len(wanted)-1]
	}
	for n, at := range places {
		r.now[at] = ""
		if n < len(wanted) {
			r.now[at] = wanted[n]
		}
	}
	if more := wanted[min(len(places), len(wanted)):]; next >= 0 {
		r.insert(next, more...)
	} else {
		r.after[end] = append(r.after[end], more...)
	}
}

// applyTo rewrites the lines whose items have changed.
func (r *revision) applyTo(p *patch) {
	items := r.g.items
	for from, to := 0, 0; from < len(items); from = to {
		number, changed := items[from].line, false
		var lines []string
		for to = from; to < len(items) && items[to].line == number; to++ {
			if to > from {
				lines = slices.Concat(lines, r.after[to-1], r.before[to])
				changed = changed || r.after[to-1] != nil || r.before[to] != nil
			}
			lines, changed = append(lines, r.now[to]), changed || r.now[to] != r.was[to] || r.isStale(items[to])
		}
		if changed {
			p.replace(number, slices.DeleteFunc(lines, func(line string) bool { return line == "" }), to == from+1 && r.isOwn(p, from))
		}
		p.insert(number-1, r.before[from]...)
		p.insert(p.afterComments(number), r.after[to-1]...)
	}
}

// isOwn reports whether an item's line is just as boyi writes it, and so need not be kept.
func (r *revision) isOwn(p *patch, at int) bool {
	it := r.g.items[at]
	text, _, _ := strings.Cut(fold(p.lines[it.line]), "#")
	text = strings.TrimSpace(text)
	return it.kind != unreadItem && it.kind != resultItem && !r.keeps[at] && (text == English.item(r.g, it) || text == Chinese.item(r.g, it))
}

// A patch is a text being changed, in which lines keep their numbers.
type patch struct {
	lines   []string // from 1, each with its ending
	added   map[int]string
	newline string
}

func (l *Log) patch() *patch {
	p := &patch{lines: []string{""}, added: map[int]string{}, newline: "\n"}
	if strings.Contains(l.text, "\r\n") {
		p.newline = "\r\n"
	}
	for text := l.text; text != ""; {
		end := strings.IndexAny(text, "\r\n") + 1
		if end == 0 {
			text, end = text+p.newline, len(text)+len(p.newline)
		} else if strings.HasPrefix(text[end-1:], "\r\n") {
			end++
		}
		p.lines, text = append(p.lines, text[:end]), text[end:]
	}
	return p
}

// linesOf returns the lines that a game stands on.
func (l *Log) linesOf(g *Account) []string {
	if len(g.items) == 0 || g.Pasted {
		return nil
	}
	return l.patch().lines[g.items[0].line : g.items[len(g.items)-1].line+1]
}

func (p *patch) last() int { return len(p.lines) - 1 }

func (p *patch) join(lines []string) string {
	if len(lines) == 0 {
		return ""
	}
	return strings.Join(lines, p.newline) + p.newline
}

// insert puts lines after the one with a number.
func (p *patch) insert(after int, lines ...string) { p.added[after] += p.join(lines) }

// afterComments returns the number of the last comment line right under a line.
func (p *patch) afterComments(number int) int {
	for number < p.last() && strings.HasPrefix(strings.TrimSpace(fold(p.lines[number+1])), "#") {
		number++
	}
	return number
}

// replace puts other lines in the place of one. It becomes a comment, or if it is boyi's own leaves only its comment.
func (p *patch) replace(number int, lines []string, isOwn bool) {
	old := strings.TrimRight(p.lines[number], "\r\n")
	switch at := strings.IndexAny(old, "#＃"); {
	case !isOwn:
		lines = slices.Insert(lines, 0, "# "+old)
	case at >= 0 && len(lines) > 0:
		lines[0] += "  " + old[at:]
	case at >= 0:
		lines = []string{old[at:]}
	}
	p.lines[number] = p.join(lines)
}

func (p *patch) String() string {
	var b strings.Builder
	for number, line := range p.lines {
		b.WriteString(line)
		b.WriteString(p.added[number])
	}
	return b.String()
}
