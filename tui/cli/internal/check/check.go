// Package check tests someone's program on an exercise's cases, and reports
// the smallest one that it gets wrong.
package check

import (
	"context"
	"time"

	"boyi/tui/cli/internal/exercise"
	"boyi/tui/cli/internal/inorder"
	"boyi/tui/internal/system/process"
)

// A Verdict sums up one run, or a whole check. Scripts rely on the words.
type Verdict string

// The verdicts.
const (
	Passed     Verdict = "passed"
	Spacing    Verdict = "spacing"
	Wrong      Verdict = "wrong"
	Crashed    Verdict = "crashed"
	TimedOut   Verdict = "timed_out"
	Flooded    Verdict = "endless_output"
	NotStarted Verdict = "not_started"
)

// VerdictOn returns that on a run which ended badly, and "" for one which finished.
func VerdictOn(ending process.Ending) Verdict {
	return [...]Verdict{process.Crashed: Crashed, process.TimedOut: TimedOut, process.Flooded: Flooded}[ending]
}

// A Check says what to run, and on what.
type Check struct {
	Exercise exercise.Exercise
	Command  []string
	Cases    int
	Seed     int64
	Timeout  time.Duration // for each run
	Parallel int

	// Progress, if not nil, is called as cases pass, and with true while a failure is shrunk.
	Progress func(passed int, shrinking bool)
}

// A Trial is one run of the program.
type Trial struct {
	Case exercise.Case
	process.Outcome
	exercise.Comparison
}

// Verdict blames a wrong line rather than a bad ending that follows it: after
// a wrong move the rest of the input no longer fits, and few programs survive that.
func (t *Trial) Verdict() Verdict {
	switch {
	case t.Ending != process.Finished && (t.Match != exercise.Different || !t.kind().isAnswer()):
		return VerdictOn(t.Ending)
	case t.Match == exercise.Same:
		return Passed
	case t.Match == exercise.Spacing:
		return Spacing
	}
	return Wrong
}

// A Result is what a check has found.
type Result struct {
	Check
	Passed  int    // the cases before the first failure; spacing is not counted as one
	Failure *Trial // shrunk; nil if there was none
	Spacing *Trial // the first difference in spacing alone, or nil
	Sample  *Trial // the last case that passed, or nil

	ValueOnly int // how many of the cases that passed were checked on their value alone

	startFailure error
}

// Verdict sums the check up.
func (r *Result) Verdict() Verdict {
	if r.startFailure != nil {
		return NotStarted
	}
	if t := r.Fault(); t != nil {
		return t.Verdict()
	}
	return Passed
}

// Fault returns the trial that is reported, or nil if the program has passed.
func (r *Result) Fault() *Trial {
	if r.Failure != nil {
		return r.Failure
	}
	return r.Spacing
}

// Run carries the check out. It fails only if ctx is cancelled, and nothing that
// it has started outlives it. The result does not depend on Parallel.
func (c Check) Run(ctx context.Context) (*Result, error) {
	r := &Result{Check: c}
	r.startFailure = c.tryAll(ctx, func(t *Trial) bool {
		switch verdict := t.Verdict(); {
		case verdict != Passed && verdict != Spacing:
			r.Failure = t
			return false
		case verdict == Spacing && r.Spacing == nil:
			r.Spacing = t
		}
		if t.ValueOnly {
			r.ValueOnly++
		}
		r.Passed, r.Sample = r.Passed+1, t
		c.report(r.Passed, false)
		return true
	})
	if t := r.Fault(); t != nil && r.startFailure == nil {
		c.report(r.Passed, true)
		*t = *c.shrink(ctx, t)
	}
	return r, ctx.Err()
}

func (c Check) report(passed int, shrinking bool) {
	if c.Progress != nil {
		c.Progress(passed, shrinking)
	}
}

func (c Check) try(ctx context.Context, one exercise.Case) (*Trial, error) {
	outcome, err := process.Run(ctx, c.Command, one.Input(), c.Timeout)
	return &Trial{one, outcome, one.Compare(outcome.Stdout)}, err
}

// tryAll runs several cases at a time, and hands them to take in order until it returns false.
func (c Check) tryAll(ctx context.Context, take func(*Trial) bool) error {
	type attempt struct {
		trial *Trial
		err   error
	}
	for a := range inorder.Map(ctx, c.Exercise.Cases(c.Cases, c.Seed), c.Parallel, func(ctx context.Context, one exercise.Case) attempt {
		trial, err := c.try(ctx, one)
		return attempt{trial, err}
	}) {
		if a.err != nil || !take(a.trial) {
			return a.err
		}
	}
	return nil
}

// Shrinking stops at whichever of these it reaches first.
const (
	mostRuns     = 2000
	mostTimeouts = 4
)

// shrink returns the smallest trial that it finds with the same verdict.
func (c Check) shrink(ctx context.Context, smallest *Trial) *Trial {
	runs, timeouts := 0, 0
	exercise.Shrink(smallest.Case, func(one exercise.Case) bool {
		runs++
		if runs > mostRuns || timeouts == mostTimeouts {
			return false
		}
		t, err := c.try(ctx, one)
		if t.Ending == process.TimedOut {
			timeouts++
		}
		if err != nil || t.Verdict() != smallest.Verdict() {
			return false
		}
		smallest = t
		return true
	})
	return smallest
}
