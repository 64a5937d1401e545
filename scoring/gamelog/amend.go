package gamelog

import (
	"slices"
	"strings"

	"boyi/scoring"
)

// Amend returns the log with game i changed to have g's Names, Roster, Generals,
// Deal, Entries, Ruling and Adjustments, for as many seats as before. Only the
// lines that differ change, and their comments stay.
func (l *Log) Amend(i int, g *Game, style Style) (*Log, error) {
	old, err := l.writableGame(i)
	if err != nil {
		return nil, err
	} else if len(g.Names) != len(old.Names) || len(g.Roster) != len(old.Names) {
		return nil, errUnwritable()
	}
	style = l.patchAround(i).styleOf(old, style)
	if !slices.Equal(English.roster(old), English.roster(g)) {
		l = l.withOwnRoster(i, style).withOwnRoster(i+1, style)
	}
	if len(g.Entries) == 0 { // "同上" with nothing under it is no game
		l = l.withOwnRoster(i, style)
	}
	after, err := l.amend(i, g, style)
	if err != nil && slices.ContainsFunc(old.layout.entries, func(s span) bool { return s.loose }) {
		// A line such as 甲杀了乙和丙 or 主公杀了内奸 may hold more than the entry that changed, or rest on it.
		return l.withPlainEntries(i, style).amend(i, g, style)
	}
	return after, err
}

func (l *Log) amend(i int, g *Game, style Style) (*Log, error) {
	old, p := l.Game(i), l.patchAround(i)
	p.keepRemarks(old)
	p.amendRoster(old, g, style)
	p.amendEntries(old, g, style)
	p.amendNotes(old, g, style)
	return l.check(p, l.Len(), i, g)
}

// withOwnRoster writes out the roster of game i, if there is one and it is only "同上".
func (l *Log) withOwnRoster(i int, style Style) *Log {
	if i == l.Len() || !l.Game(i).layout.inherited {
		return l
	}
	g, p := l.Game(i), l.patchAround(i)
	if g.layout.deal > 0 {
		g.Deal = scoring.Counts{}
	}
	p.insert(g.layout.heading, style.roster(g))
	return l.Update(p.String())
}

// withPlainEntries rewrites the loose lines of game i, one entry to a line.
func (l *Log) withPlainEntries(i int, style Style) *Log {
	g, p := l.Game(i), l.patchAround(i)
	p.keepRemarks(g)
	plain := map[int][]string{}
	for n, s := range g.layout.entries {
		if e := g.Entries[n]; s.loose {
			if s.reveal > 0 {
				e.Role = scoring.Unknown // that line stays
			}
			plain[s.line] = append(plain[s.line], style.entry(g.Names, e)...)
		}
	}
	for number, lines := range plain {
		p.replace([]int{number}, lines)
	}
	return l.Update(p.String())
}

func (p *patch) keepRemarks(g *Game) {
	for _, s := range g.layout.entries {
		p.remarks[s.line] = s.remark
	}
}

// amendRoster gives a line each to the seats of any line on which one has changed.
func (p *patch) amendRoster(old, g *Game, style Style) {
	numbers := old.layout.seats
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
	switch {
	case g.Deal == old.Deal:
	case old.layout.deal == 0:
		p.insert(numbers[0]-1, dealLines(g.Deal))
	default:
		p.replace([]int{old.layout.deal}, dealLines(g.Deal))
	}
}

func (p *patch) amendEntries(old, g *Game, style Style) {
	var list listing
	for n, e := range old.Entries {
		list.old, list.places = append(list.old, style.entry(old.Names, e)), append(list.places, old.layout.entries[n].lines())
	}
	for _, e := range g.Entries {
		list.wanted = append(list.wanted, style.entry(g.Names, e))
	}
	p.amendList(list, p.afterComments(old.layout.bottom))
}

func (p *patch) amendNotes(old, g *Game, style Style) {
	var list listing
	for n, a := range old.Adjustments {
		list.old, list.places = append(list.old, style.adjustment(a)), append(list.places, old.layout.adjustments[n:n+1])
	}
	for _, a := range g.Adjustments {
		list.wanted = append(list.wanted, style.adjustment(a))
	}
	end := p.afterComments(slices.Max(old.layout.lines()))
	p.amendList(list, end)
	if g.Ruling == old.Ruling {
		return
	}
	for _, number := range old.layout.rulings {
		if number == old.layout.heading {
			p.dropRuling(number)
		} else {
			p.replace([]int{number}, nil)
		}
	}
	p.insert(end, style.ruling(g.Ruling))
}

// dropRuling turns the remark of a heading into a comment, but for a "同上" in it.
func (p *patch) dropRuling(number int) {
	text, _, _ := strings.Cut(fold(*p.line(number)), "#")
	text = strings.TrimSpace(text)
	h, _ := cutGame(text)
	bare := strings.TrimRight(text[:strings.LastIndex(text, h.remark)], ornaments)
	if anyClause(h.remark, saysSameRoster) {
		bare += " same"
	}
	p.remarks[number] = h.remark
	p.replace([]int{number}, []string{bare})
}

// A listing is some items of a game as they are worded and placed now, and as they should be.
type listing struct {
	old, wanted [][]string
	places      [][]int
}

// amendList changes the items that differ. Any more go after the line at end.
func (p *patch) amendList(list listing, end int) {
	before, after := len(list.old), len(list.wanted)
	for before != after && min(before, after) > 0 && slices.Equal(list.old[before-1], list.wanted[after-1]) {
		before, after = before-1, after-1 // so that a removal or an insertion leaves later lines alone
		end = list.places[before][0] - 1
	}
	for n := range max(before, after) {
		switch {
		case n >= after:
			p.replace(list.places[n], nil)
		case n >= before:
			p.insert(end, list.wanted[n])
		case !slices.Equal(list.old[n], list.wanted[n]):
			p.replace(list.places[n], list.wanted[n])
		}
	}
}
