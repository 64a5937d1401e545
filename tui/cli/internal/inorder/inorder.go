// Package inorder does work on all cores, and hands the results on in the order of the inputs.
package inorder

import (
	"context"
	"iter"

	"golang.org/x/sync/errgroup"
)

// mostWaiting is how many results may be ready behind a slow one.
const mostWaiting = 256

// Map yields what work makes of each input, running so many at once. If the loop is left, or ctx
// ends, it begins no more and cancels those under way. It returns only once they have ended.
func Map[In, Out any](ctx context.Context, inputs iter.Seq[In], workers int, work func(context.Context, In) Out) iter.Seq[Out] {
	return func(yield func(Out) bool) {
		ctx, cancel := context.WithCancel(ctx)
		queue := make(chan chan Out, mostWaiting)
		go func() {
			defer close(queue)
			var running errgroup.Group
			running.SetLimit(max(workers, 1))
			for input := range inputs {
				if ctx.Err() != nil {
					break
				}
				done := make(chan Out, 1)
				queue <- done
				running.Go(func() error {
					done <- work(ctx, input)
					return nil
				})
			}
			_ = running.Wait() // none fails
		}()
		goesOn := true
		for done := range queue {
			if goesOn = goesOn && yield(<-done); !goesOn {
				cancel()
			}
		}
		cancel()
	}
}
