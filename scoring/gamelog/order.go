package gamelog

import (
	"cmp"
	"slices"

	"boyi/scoring"
)

// putInOrder turns the play round if it is newest first. A log shows that by a
// client's roles, which follow their deaths in time; by numbers or times that
// count down; or, if it is a client's, by making sense only backwards.
func (s *settling) putInOrder() {
	forwards, backwards := s.clientOrder()
	direction, stray := s.stampedOrder()
	switch {
	case stray >= 0:
		s.change(stray).fault = s.parts[stray].at.faulty("log.out_of_order", nil)
	case forwards >= 0 && backwards >= 0:
		s.change(backwards).fault = s.parts[backwards].at.faulty("log.mixed_order", nil)
	case backwards >= 0, direction < 0, s.client && forwards < 0 && s.onlyBackwards():
		s.g.Pasted = true
		start := s.cast.players[len(s.cast.players)-1].item + 1
		s.change(0)
		play := s.parts[start:]
		slices.SortStableFunc(play, func(a, b part) int { return cmp.Compare(b.line, a.line) })
	}
}

// clientOrder returns where a client's line shows a role just after its death, and where just before; or -1.
func (s *settling) clientOrder() (forwards, backwards int) {
	forwards, backwards = -1, -1
	var last *part
	for i := range s.parts {
		p := &s.parts[i]
		if !p.byClient {
			continue
		}
		if last != nil && last.entry.Seat == p.entry.Seat && last.line != p.line {
			if last.entry.Dies && p.entry.Role != scoring.Unknown {
				forwards = i
			} else if p.entry.Dies && last.entry.Role != scoring.Unknown && !s.parts[max(i-2, 0)].entry.Dies {
				backwards = i
			}
		}
		last = p
	}
	return forwards, backwards
}

// stampedOrder returns the sign of the steps between the deaths' numbers or
// times, and the first death that has no clear place among them, or -1.
func (s *settling) stampedOrder() (direction, stray int) {
	latest := [timed + 1]int{-1, -1, -1} // of each kind
	for i, p := range s.parts {
		if p.kind != entryItem || !p.entry.Dies {
			continue
		}
		if last := latest[p.stamp.kind]; last >= 0 {
			step := s.parts[last].stamp.compare(p.stamp)
			if step*direction < 0 {
				return 0, i
			}
			direction = cmp.Or(direction, step)
		}
		latest[p.stamp.kind] = i
	}
	if direction < 0 {
		return direction, latest[unstamped] // it may have been added at either end
	}
	return direction, -1
}

// onlyBackwards reports whether the deaths are against the rules as they stand, and not from the bottom up.
func (s *settling) onlyBackwards() bool {
	var kills []scoring.Kill
	for _, p := range s.parts {
		if kill, ok := p.entry.Kill(); ok {
			kills = append(kills, kill)
		}
	}
	var table scoring.Table
	forwards := table.Replay(s.cast.roles(), kills)
	slices.Reverse(kills)
	return forwards != nil && table.Replay(s.cast.roles(), kills) == nil
}
