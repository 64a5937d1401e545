package gamelog

import (
	"slices"
	"strings"

	"boyi/scoring"
)

// An Answer settles a doubt. See [Log.Answer].
type Answer func(*revision, Doubt)

// Answer returns the log with the answer to a doubt about game i written into
// it. The line that was in doubt stays as a comment.
func (l *Log) Answer(i int, doubt Doubt, answer Answer, style Style) (*Log, error) {
	g, err := l.writableGame(i)
	if err != nil {
		return nil, err
	}
	if doubt.About == AboutRoster || doubt.About == AboutSeat {
		l = l.withOwnRoster(i+1, style)
	}
	p, r := l.patch(), l.revise(g, style)
	r.keeps = map[int]bool{doubt.item: true}
	answer(r, doubt)
	r.applyTo(p)
	return l.written(p)
}

// Dismissed says that what is in doubt is no part of the game.
func Dismissed() Answer { return func(r *revision, d Doubt) { r.now[d.item] = "" } }

// Told gives a kill that belongs where the doubt is, or if the game is over there,
// before the kill that ended it. With more, the doubt stays, since its line has more to tell.
func Told(e Entry, more bool) Answer {
	return func(r *revision, d Doubt) {
		r.insert(r.g.next, r.style.entries(r.g.Names, []Entry{e})...)
		if !more && d.About != AboutResult {
			r.now[d.item] = ""
		}
	}
}

// Reworded gives the text that should stand in place of the whole line.
func Reworded(text string) Answer {
	return func(r *revision, d Doubt) {
		for i, it := range r.g.items {
			if it.line == r.g.items[d.item].line {
				r.now[i] = ""
			}
		}
		r.after[d.item] = append(r.after[d.item], strings.TrimSpace(text))
	}
}

// Reseated gives a row that takes the place of the whole roster.
func Reseated(row string) Answer {
	return func(r *revision, d Doubt) {
		first := len(r.now)
		for i, it := range slices.Backward(r.g.items) {
			if it.kind == seatItem || it.kind == dealItem {
				r.now[i] = ""
			}
			if it.kind == seatItem || it.kind == unreadItem || it.kind == entryItem {
				first = i
			}
		}
		if it := r.g.items[d.item]; it.kind == unreadItem && d.About == AboutRoster && !new(lexer).lex(it.text).tellsOfDeath() {
			r.now[d.item] = ""
		}
		r.insert(first, strings.TrimSpace(row))
	}
}

// Confirmed says that the name in doubt is a player's.
func Confirmed() Answer {
	return func(r *revision, d Doubt) { r.insert(len(r.now), r.style.alias(Alias{d.Name, d.Name})) }
}

// Meant says whose the points by hand are.
func Meant(name string) Answer {
	return func(r *revision, d Doubt) {
		a := r.g.Adjustments[r.g.items[d.item].entry.Seat]
		a.Name = name
		r.now[d.item] = r.style.adjustment(a)
	}
}

// Voided says that the line in doubt calls the game void, or that a repeated game is only a copy.
func Voided() Answer {
	return func(r *revision, d Doubt) {
		void := r.style.phrasing().rulings[scoring.Void]
		if d.About == AboutRepeat {
			r.insert(d.item+1, void)
		} else {
			r.now[d.item] = void
		}
	}
}
