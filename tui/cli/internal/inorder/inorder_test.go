package inorder_test

import (
	"context"
	"slices"
	"sync/atomic"
	"testing"

	"boyi/tui/cli/internal/inorder"
)

func TestResultsKeepTheirOrderThoughTheFirstEndsLast(t *testing.T) {
	t.Parallel()
	inputs, lastDone := []int{0, 1, 2, 3, 4, 5}, make(chan bool)
	got := slices.Collect(inorder.Map(t.Context(), slices.Values(inputs), 2, func(_ context.Context, n int) int {
		switch n {
		case 0:
			<-lastDone
		case 5:
			close(lastDone)
		}
		return n
	}))
	if !slices.Equal(got, inputs) {
		t.Errorf("got %v", got)
	}
}

func TestLeavingTheLoopEndsAllWork(t *testing.T) {
	t.Parallel()
	var running atomic.Int32
	for range inorder.Map(t.Context(), slices.Values([]int{0, 1, 2, 3, 4, 5}), 3, func(ctx context.Context, n int) int {
		running.Add(1)
		defer running.Add(-1)
		if n > 0 {
			<-ctx.Done()
		}
		return n
	}) {
		break
	}
	if running.Load() != 0 {
		t.Errorf("%d are still running", running.Load())
	}
}
