package search

import (
	"context"
	"sync/atomic"
)

// A Meter counts about how many positions some searches have visited, while they run.
type Meter struct{ atomic.Int64 }

type meterKey struct{}

// WithMeter returns a context under which every search adds to a meter.
func WithMeter(ctx context.Context, m *Meter) context.Context {
	return context.WithValue(ctx, meterKey{}, m)
}

// A lookout sees now and then whether a search has been stopped, and keeps its meter up to date.
type lookout struct {
	ctx          context.Context
	meter        *Meter // may be nil
	every, until int
	metered      int
}

func newLookout[P any](ctx context.Context, g *game[P]) lookout {
	l := lookout{ctx: ctx, every: 256}
	if g.err != nil { // rules that can break are someone's own, and may be slow
		l.every = 1
	} else if g.isForced != nil { // they follow threats up at every position
		l.every = 16
	}
	l.meter, _ = ctx.Value(meterKey{}).(*Meter)
	return l
}

// isStopped is called for each position.
func (l *lookout) isStopped(visited int) bool {
	l.until--
	return l.until < 0 && l.look(visited) != nil
}

func (l *lookout) look(visited int) error {
	if l.meter != nil {
		l.meter.Add(int64(visited - l.metered))
	}
	l.metered, l.until = visited, l.every-1
	return l.ctx.Err()
}
