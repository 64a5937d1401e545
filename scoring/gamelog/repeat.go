package gamelog

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"boyi/engine/source"
	"boyi/scoring"
)

// noteDate keeps a line that says nothing of the play, if it may tell one evening from another.
func (r *Reader) noteDate(text string) {
	if !strings.ContainsAny(text, "0123456789") {
		return
	}
	r.dateline = text
	if len(r.draft.cast.players) == 0 {
		r.draft.dateline = text
	}
}

// doubtRepeat asks about a game that a typed log has had before, under the same
// number and date, as when a message is pasted twice.
func (r *Reader) doubtRepeat(g *Account) {
	d := &r.draft
	heading := slices.IndexFunc(g.items, func(it item) bool { return it.kind == headingItem })
	if d.versioned || d.number == 0 || heading < 0 || g.Ruling != scoring.Valid || g.End.Winner() == scoring.NoCamp {
		return
	}
	at := d.parts[slices.IndexFunc(d.parts, func(p part) bool { return p.kind == headingItem })].at
	key := fmt.Sprintf("%d %q %q %v %v", d.number, d.dateline, g.Names, g.Roles, g.Kills)
	if first, isRepeat := r.numbered[key]; isRepeat {
		fault := at.faulty("log.repeated_game", source.Args{"line": strconv.Itoa(first)})
		g.Doubts = append(g.Doubts, Doubt{Error: fault, About: AboutRepeat, item: heading})
		g.rule()
	} else {
		r.numbered[key] = at.number
	}
}
