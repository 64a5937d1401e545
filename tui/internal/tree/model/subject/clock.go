package subject

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"boyi/engine"
	"boyi/engine/eval"
	"boyi/engine/games"
	"boyi/engine/search"
	"boyi/tui/internal/tree/model/settings"
)

// This file adds to a search by rules the clock that the engine lacks.

// think searches a position. If ctx ends, it returns the best move so far together with the error.
func think(ctx context.Context, p games.Position, plan settings.Plan, r Request) (eval.Thought, error) {
	estimate, err := eval.Estimator(p.Game(), plan.Eval)
	if err != nil {
		return eval.Thought{}, err
	}
	j := job{p, games.Method{Settings: plan.Settings, Symmetry: plan.Symmetry, Estimate: estimate}, r.Budget, r.Progress}
	var t eval.Thought
	fullStrength := plan.Strongest && plan.Time > 0 && plan.Lookahead == 0
	if deepening := TimeToDeepen(p, plan, r.Budget > 0); deepening < plan.Time {
		t, err = j.solveIfTimeAllows(ctx, deepening, plan.Time)
	} else {
		t, err = j.within(ctx, plan.Time)
	}
	if t.Best == search.NoMove && p.Moves() != nil && p.Turn() != engine.Chance && !plan.Static {
		t.Best = offhand(p)
		t.Line = []engine.Move{t.Best}
	}
	if fullStrength && !p.Game().IsOwn() { // whose exact value is wanted, and whose first pass sees such a win
		if wins := p.Wins(); wins != nil && !slices.Contains(wins, t.Best) {
			return j.winNow(ctx)
		}
	}
	return t, err
}

// TimeToDeepen returns how much of a plan's time goes to looking further and further ahead. Any
// that is left is for one search to the end. Unless that is recorded it first asks only who wins, and so may dare more.
func TimeToDeepen(p games.Position, plan settings.Plan, isRecorded bool) time.Duration {
	inReach := 2 * plan.Time.Seconds()
	if isRecorded {
		inReach /= 4
	}
	if !plan.Strongest || plan.Lookahead > 0 || p.SecondsToEnd() > inReach {
		return plan.Time
	}
	return min(plan.Time/4, time.Second)
}

// A job is a search that is still to be run.
type job struct {
	from     games.Position
	method   games.Method
	budget   int
	progress func(eval.Thought)
}

// solveIfTimeAllows looks ahead for a while, to be sure of a move. It spends
// the rest on one search to the end, which gets there much sooner than deepening would.
func (j job) solveIfTimeAllows(ctx context.Context, deepening, limit time.Duration) (eval.Thought, error) {
	deadline := time.Now().Add(limit)
	guess, err := j.within(ctx, deepening)
	if err != nil || guess.Proven {
		return guess, err
	}
	j.method.Deepen = false
	proof, err := j.within(ctx, max(time.Until(deadline), 1))
	if proof.Proven {
		return proof, err
	} else if so := proof.SoFar; so != nil && so.Best != search.NoMove { // it may know who wins, if not by how much
		sign := games.SideOf(j.from.Turn()).Sign()
		if sure := min(sign*so.Known.Low, sign*so.Known.High); sure > 0 {
			guess.Value, guess.Best, guess.Line = games.Decided(sign*sure), so.Best, []engine.Move{so.Best}
			guess.Moves = []search.Option{{Move: so.Best, Estimate: search.Estimate{Value: guess.Value, Bound: search.Exact}}}
		}
	}
	return guess, err
}

// winNow looks one move ahead, which takes no time. In Othello a deeper search
// plays on for more discs, and to the loser that looks like an oversight.
func (j job) winNow(ctx context.Context) (eval.Thought, error) {
	j.method.Lookahead = 1
	t, err := j.run(context.WithoutCancel(ctx))
	return t, cmp.Or(err, ctx.Err())
}

// within searches for at most some time, or with no limit if that is 0.
func (j job) within(ctx context.Context, limit time.Duration) (eval.Thought, error) {
	if limit == 0 {
		return j.run(ctx)
	}
	timed, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	t, err := j.run(timed)
	if errors.Is(err, context.DeadlineExceeded) {
		err = ctx.Err()
	}
	return t, err
}

func (j job) thought(r search.Result) eval.Thought {
	return eval.Thought{Result: r, From: j.from, Algorithm: j.method.Algorithm}
}

func (j job) report(t eval.Thought) {
	if j.progress != nil {
		j.progress(t)
	}
}

func (j job) search(ctx context.Context) (t eval.Thought, err error) {
	t = j.thought(search.Result{Best: search.NoMove})
	report := func(r search.Result) { j.report(j.thought(r)) }
	switch searcher := j.from.Searcher(j.method); {
	case j.budget == 0 || t.Algorithm == search.Random || j.from.Moves() == nil:
		t.Result, err = searcher.Search(ctx, report)
	case t.Algorithm == search.MonteCarlo:
		t.Sampling, err = searcher.Sample(ctx, j.budget, report)
	default:
		t.Trace, err = searcher.Explore(ctx, j.budget, report)
	}
	if t.Trace != nil {
		t.Result = t.Trace.Result()
	} else if t.Sampling != nil {
		t.Result = t.Sampling.Result()
	}
	return t, err
}

// offhand returns a move for a search that was stopped before it had one.
func offhand(p games.Position) engine.Move {
	if p.Game().IsOwn() { // whose rules may be too slow to look any further
		return p.Moves()[0]
	} else if wins := p.Wins(); wins != nil {
		return wins[0]
	}
	moves, blunders := p.Moves(), p.Blunders()
	safe := slices.DeleteFunc(slices.Clone(moves), func(m engine.Move) bool {
		return slices.ContainsFunc(blunders, func(b games.Blunder) bool { return b.Move == m })
	})
	if len(safe) == 0 {
		return moves[0]
	} else if p.Game().Look == games.Stones { // its moves begin beside the stones, and not at one edge
		return safe[0]
	}
	return safe[len(safe)/2]
}
