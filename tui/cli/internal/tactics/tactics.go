// Package tactics tests a player on positions in which a win or a loss is near,
// and reports the simplest one that it gets wrong.
package tactics

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/tui/cli/internal/check"
	"boyi/tui/cli/internal/inorder"
	"boyi/tui/internal/tree/model/players"
	"boyi/tui/internal/tree/model/subject"
)

// Illegal is the verdict on a program that ends well, but names no legal move.
const Illegal check.Verdict = "illegal"

// A Check says who is tested, and on what.
type Check struct {
	Player    players.Player
	Start     subject.Ruled // every case is this position, or follows from it
	Lookahead int           // in moves of both sides
	Cases     int           // at most: a small game has fewer
	Seed      int64
	Parallel  int

	// Progress, if not nil, is called as cases pass, and with true while a fault is shrunk.
	Progress func(passed, total int, shrinking bool)
}

// A Fault is a position in which the player went wrong: by a forfeit, or else by its decision.
type Fault struct {
	At      games.Position
	Forfeit *players.Forfeit
	players.Decision

	got, best outcome // of its move, and of the best one
}

// Verdict says what kind of fault it is.
func (f *Fault) Verdict() check.Verdict {
	if f.Forfeit != nil {
		return cmp.Or(check.VerdictOn(f.Forfeit.Ending), Illegal)
	}
	return check.Wrong
}

// A Result is what a check has found.
type Result struct {
	Check
	Total  int    // the cases that there were
	Passed int    // those before the first fault
	Fault  *Fault // shrunk; nil if there was none
	Broken error  // why the player could not be asked at all

	right []engine.Move // where the fault is a wrong move, those with the best outcome
	proof []engine.Move
}

// Verdict sums the check up.
func (r *Result) Verdict() check.Verdict {
	switch {
	case r.Broken != nil:
		return check.NotStarted
	case r.Fault != nil:
		return r.Fault.Verdict()
	}
	return check.Passed
}

// Run carries the check out. It fails only if ctx is cancelled, and nothing that
// it has started outlives it. The result does not depend on Parallel.
func (c Check) Run(ctx context.Context) (*Result, error) {
	r := &Result{Check: c}
	r.tryAll(ctx, c.positions(ctx))
	if r.Fault == nil {
		return r, ctx.Err()
	}
	r.report(true)
	r.Fault = c.shrink(ctx, r.Fault)
	if j := c.judge(ctx); r.Fault.Forfeit == nil {
		r.right, r.proof = j.movesWith(r.Fault.At, r.Fault.best), j.proof(r.Fault)
	}
	return r, ctx.Err()
}

func (r *Result) report(shrinking bool) {
	if r.Progress != nil {
		r.Progress(r.Passed, r.Total, shrinking)
	}
}

// tryAll takes the cases in order, several at a time, as far as the first that does not pass.
func (r *Result) tryAll(ctx context.Context, cases []games.Position) {
	type attempt struct {
		fault *Fault
		err   error
	}
	r.Total = len(cases)
	r.report(false)
	for a := range inorder.Map(ctx, slices.Values(cases), r.Parallel, func(ctx context.Context, at games.Position) attempt {
		fault, err := r.try(ctx, at)
		return attempt{fault, err}
	}) {
		if r.Fault, r.Broken = a.fault, a.err; a.fault != nil || a.err != nil {
			return
		}
		r.Passed++
		r.report(false)
	}
}

// try asks the player for a move, and returns no fault if it is a right one.
func (c Check) try(ctx context.Context, at games.Position) (*Fault, error) {
	decision, err := c.Player.Choose(ctx, c.Start.At(at), players.Turn{Luck: c.Seed})
	if forfeit, is := errors.AsType[*players.Forfeit](err); is {
		return &Fault{At: at, Forfeit: forfeit}, nil
	} else if err != nil {
		return nil, err
	}
	j := c.judge(ctx)
	got, best := j.weigh(at, decision.Move)
	if got == best || j.excuses(at, decision.Move, got, best) {
		return nil, ctx.Err()
	}
	return &Fault{At: at, Decision: decision, got: got, best: best}, nil
}
