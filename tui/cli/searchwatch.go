package cli

import (
	"context"
	"math"
	"sync"
	"sync/atomic"
	"time"

	"boyi/engine/eval"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui/canvas"
)

// A searchWatch lets Ctrl-C stop some searches, and shows a person how far they have got.
type searchWatch struct {
	ctx    context.Context
	stop   context.CancelFunc
	meter  search.Meter
	latest atomic.Pointer[eval.Thought]

	showing sync.WaitGroup
	mutex   sync.Mutex // of the bar
	bar     progressBar
}

func (a *app) watchSearch() *searchWatch {
	w := &searchWatch{bar: progressBar{app: a}}
	w.ctx, w.stop = untilStopped()
	w.ctx = search.WithMeter(w.ctx, &w.meter)
	if writesTerminal(a.stderr) {
		w.showing.Go(w.show)
	}
	return w
}

func (w *searchWatch) learn(t eval.Thought) { w.latest.Store(&t) }

func (w *searchWatch) show() {
	const patience, interval = 2 * time.Second, time.Second / 4
	began := time.Now()
	for next := time.After(patience); ; next = time.After(interval) {
		select {
		case <-w.ctx.Done():
			return
		case <-next:
		}
		w.mutex.Lock()
		w.bar.draw(canvas.Truncate(w.bar.words.Fill("games.still_searching", say.Args{
			"seconds": say.Int(int(time.Since(began).Seconds())), "positions": say.Count(int(w.meter.Load())), "known": w.known(),
		}), 79))
		w.mutex.Unlock()
	}
}

func (w *searchWatch) known() string {
	switch t, words := w.latest.Load(), w.bar.words; {
	case t == nil:
	case t.SoFar != nil && !math.IsInf(t.SoFar.Known.Low, 0):
		return words.Fill("games.so_far_range", say.Args{"low": words.Number(t.SoFar.Known.Low + 0), "high": words.Number(t.SoFar.Known.High + 0)})
	case t.Lookahead > 0 && t.Best != search.NoMove:
		return words.Fill("games.so_far_best", say.Args{"move": t.From.Name(t.Best), "depth": say.Int(t.Lookahead)})
	}
	return ""
}

// aside clears the line for as long as something else is written.
func (w *searchWatch) aside(write func() error) error {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.bar.draw("")
	return write()
}

// end may be called on nil.
func (w *searchWatch) end() {
	if w != nil {
		w.stop()
		w.showing.Wait()
		w.bar.draw("")
	}
}
