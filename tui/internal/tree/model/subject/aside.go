package subject

import (
	"context"
	"errors"
	"time"

	"boyi/engine/eval"
	"boyi/engine/search"
)

// run does not wait for someone's own rules once ctx has ended, since a single call
// of theirs may take a second. That search is left to end by itself.
func (j job) run(ctx context.Context) (eval.Thought, error) {
	if !j.from.Game().IsOwn() {
		return j.search(ctx)
	}
	type outcome struct {
		eval.Thought
		err error
	}
	passes, ended, left := make(chan eval.Thought), make(chan outcome, 1), make(chan struct{})
	defer close(left)
	aside := j
	aside.progress = func(t eval.Thought) {
		select {
		case passes <- t:
		case <-left:
		}
	}
	go func() {
		t, err := aside.search(ctx)
		ended <- outcome{t, err}
	}()
	latest, stopped := j.thought(search.Result{Best: search.NoMove}), ctx.Done()
	var overdue <-chan time.Time
	for {
		select {
		case latest = <-passes:
			j.report(latest)
		case found := <-ended:
			return found.Thought, found.err
		case <-stopped:
			stopped, overdue = nil, time.After(graceAfter(ctx.Err()))
		case <-overdue:
			return latest, ctx.Err()
		}
	}
}

// graceAfter is short if someone has asked for the stop. If time has run out, the record of the search is worth waiting for.
func graceAfter(stop error) time.Duration {
	if errors.Is(stop, context.DeadlineExceeded) {
		return time.Second / 2
	}
	return 20 * time.Millisecond
}
