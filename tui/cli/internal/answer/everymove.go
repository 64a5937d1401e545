package answer

import (
	"context"
	"errors"
	"slices"
	"time"

	"boyi/engine"
	"boyi/engine/eval"
	"boyi/engine/games"
	"boyi/engine/search"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/model/subject"
)

// This file gives each of the root's moves a value of its own, where a search would settle for a bound or skip the move.

// uncut returns a plan that looks so far ahead, and tries every move on the way.
func uncut(plan settings.Plan, algorithm search.Algorithm, lookahead int) settings.Plan {
	if !plan.Algorithm.Prunes() {
		algorithm = plan.Algorithm
	}
	plan.Settings, plan.Time = search.Settings{Algorithm: algorithm, Lookahead: lookahead}, 0
	return plan
}

// everyBranch searches a written tree again, with no cuts.
func everyBranch(ctx context.Context, s subject.Subject, v value) (*value, error) {
	found, err := s.Search(ctx, uncut(v.plan, search.Plain(v.Tree), v.plan.Lookahead), subject.Request{})
	if err != nil {
		return nil, err
	}
	return new(valueOf(found, false)), nil
}

// A survey searches the moves of a position one by one. A round takes them all
// equally far, since estimates from different depths cannot be compared.
type survey struct {
	from subject.Ruled
	plan settings.Plan

	// Of the last whole round.
	options   []option
	lines     [][]engine.Move // the play that is expected after each
	lookahead int

	visited, read, recalled int // in all rounds
}

// everyMove searches a position in which the game is not over.
func everyMove(ctx context.Context, from subject.Ruled, plan settings.Plan) (t *eval.Thought, options []option, err error) {
	s := &survey{from: from, plan: plan}
	switch {
	case plan.Algorithm == search.MonteCarlo:
		return s.sample(ctx)
	case plan.Time > 0:
		err = s.againstClock(ctx)
	case plan.Lookahead == 1:
		err = s.glance(ctx)
	default:
		err = s.round(ctx, plan.Lookahead, plan.Deepen)
	}
	if s.options == nil || err != nil && ctx.Err() == nil {
		return nil, nil, err
	}
	return s.thought(), s.options, err
}

// sample relies on Monte Carlo search to try each move once, before it tries any twice.
func (s *survey) sample(ctx context.Context) (*eval.Thought, []option, error) {
	s.plan.Width = 0
	t, err := s.search(ctx, s.from, s.plan)
	if moves := len(s.from.Moves()); err == nil && len(t.Moves) < moves {
		s.plan.Playouts, s.plan.Time = moves, 0
		t, err = s.search(ctx, s.from, s.plan)
	}
	if err != nil {
		return nil, nil, err
	}
	return t, optionsOf(t), nil
}

// againstClock deepens by rounds. Like the search for one move, in an endgame it keeps most of its time for a round to the end.
func (s *survey) againstClock(ctx context.Context) error {
	start, deepening := time.Now(), subject.TimeToDeepen(s.from.Position, s.plan, false)
	until := func(limit time.Duration, run func(context.Context) error) error {
		timed, cancel := context.WithDeadline(ctx, start.Add(limit))
		defer cancel()
		if err := run(timed); !errors.Is(err, context.DeadlineExceeded) {
			return err
		}
		return ctx.Err()
	}
	if err := s.glance(ctx); err != nil { // however short the time, so that each move has a value
		return err
	}
	if err := until(deepening, s.deepen); err != nil || deepening == s.plan.Time || s.isCertain() {
		return err
	}
	return until(s.plan.Time, func(timed context.Context) error { return s.round(timed, 0, false) })
}

func (s *survey) deepen(ctx context.Context) (err error) {
	for depth := 2; err == nil && !s.isCertain() && (s.plan.Lookahead == 0 || depth <= s.plan.Lookahead); depth++ {
		err = s.round(ctx, depth, true)
	}
	return err
}

func (s *survey) isCertain() bool {
	return !slices.ContainsFunc(s.options, func(o option) bool { return o.isEstimate })
}

// glance is the round that looks one move ahead, which leaves nothing to search after a move.
func (s *survey) glance(ctx context.Context) error {
	t, err := s.search(ctx, s.from, uncut(s.plan, search.Minimax, 1))
	if err != nil {
		return err
	}
	s.options, s.lines, s.lookahead = optionsOf(t), make([][]engine.Move, len(t.Moves)), 1
	return nil
}

// round looks two or more moves ahead, or with 0 to the end. If it is stopped, the last round stands.
func (s *survey) round(ctx context.Context, lookahead int, deepen bool) error {
	plan := s.plan
	plan.Lookahead, plan.Deepen, plan.Time = max(lookahead-1, 0), deepen, 0
	moves := s.from.Moves()
	options, lines := make([]option, len(moves)), make([][]engine.Move, len(moves))
	for i, move := range moves {
		if i < len(s.options) && !s.options[i].isEstimate && s.options[i].Move == move { // looking further cannot change it
			options[i], lines[i] = s.options[i], s.lines[i]
			continue
		}
		t, err := s.search(ctx, s.from.Play(move), plan)
		if err != nil {
			return err
		}
		own := search.Option{Move: move, Estimate: search.Estimate{Value: t.Value, Bound: search.Exact}}
		options[i], lines[i] = option{own, !t.Proven}, t.Line
	}
	s.options, s.lines, s.lookahead = options, lines, lookahead
	return nil
}

func (s *survey) search(ctx context.Context, at subject.Subject, plan settings.Plan) (*eval.Thought, error) {
	found, err := at.Search(ctx, plan, subject.Request{})
	if found == nil {
		return nil, err
	}
	t := found.Thought
	s.visited, s.read, s.recalled = s.visited+t.Visited, s.read+t.Read, s.recalled+t.Recalled
	freeTable(t, plan)
	return t, err
}

// thought backs the moves' values up to the position.
func (s *survey) thought() *eval.Thought {
	r := search.Result{
		Best: search.NoMove, Lookahead: s.lookahead, Proven: s.isCertain(),
		Visited: s.visited, Read: s.read, Recalled: s.recalled,
	}
	sign, best := subject.Mover(s.from).Sign(), 0
	for i, o := range s.options {
		r.Moves = append(r.Moves, o.Option)
		if s.from.Turn() == engine.Chance {
			r.Value += s.from.Odds(o.Move) * o.Value
		} else if sign*o.Value > sign*s.options[best].Value {
			best = i
		}
	}
	if s.from.Turn() != engine.Chance {
		o := s.options[best]
		_, decided := games.Score(o.Value)
		r.Value, r.Best, r.Line = o.Value, o.Move, append([]engine.Move{o.Move}, s.lines[best]...)
		r.Proven = r.Proven || decided && !o.isEstimate && !mayImprove(s.from.Position, o.Value, s.lookahead) // a quicker win would be in sight
	}
	return &eval.Thought{Result: r, From: s.from.Position, Algorithm: s.plan.Algorithm}
}
