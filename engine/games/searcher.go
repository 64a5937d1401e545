package games

import (
	"cmp"
	"context"
	"math"
	"slices"

	"boyi/engine"
	"boyi/engine/search"
)

// Won is more than any estimate. A search that looks ahead adds it to the
// payoff of a win, and takes it from that of a loss.
const Won = 1e6

// Score undoes that: it returns the payoff behind a value, and true, if the
// value stands for a win or a loss. Any other it returns as it is.
func Score(value float64) (score float64, decided bool) {
	if math.Abs(value) <= Won || math.IsInf(value, 0) {
		return value, false
	}
	return value - math.Copysign(Won, value), true
}

// Decided is the value that stands for a win or a loss with some payoff.
func Decided(payoff float64) float64 {
	if payoff == 0 {
		return 0
	}
	return payoff + math.Copysign(Won, payoff)
}

// A Method says how to search a game.
type Method struct {
	search.Settings
	Symmetry bool // the table takes mirror images for one position

	// Estimate is given the values of the game's features. If it is nil, the
	// rules' own estimate stands in, or else the game's best evaluation.
	Estimate func(features []float64) float64
}

// A Searcher searches one position by one method, as the functions of package
// search with the same names do. It is not safe for concurrent use.
type Searcher interface {
	Search(ctx context.Context, progress func(search.Result)) (search.Result, error)
	Explore(ctx context.Context, budget int, progress func(search.Result)) (*search.Trace, error)
	Sample(ctx context.Context, budget int, progress func(search.Result)) (*search.Sampling, error)
	Check() error
}

// Searcher returns a searcher of p.
func (p Position) Searcher(m Method) Searcher {
	return p.state.searcher(m, p)
}

// Estimator returns one of the game's evaluations as a function of its features. It is not safe for concurrent use.
func (g *Game) Estimator(e Evaluation) func(features []float64) float64 {
	if e.ByStage == nil {
		return weightsOf(e.Terms, g.Features).times
	}
	stage := slices.Index(g.Features, freeCells)
	var stages []weights // each is worked out when it is first met
	return func(features []float64) float64 {
		free := int(features[stage])
		for len(stages) <= free {
			stages = append(stages, nil)
		}
		if stages[free] == nil {
			stages[free] = weightsOf(e.ByStage(free), g.Features)
		}
		return stages[free].times(features)
	}
}

// weights has one for each feature.
type weights []float64

func weightsOf(terms []WeightedTerm, features []Feature) weights {
	w := make(weights, len(features))
	for _, term := range terms {
		for i, feature := range features {
			switch feature.Name {
			case term.Plus:
				w[i] += term.Weight
			case term.Minus:
				w[i] -= term.Weight
			}
		}
	}
	return w
}

func (w weights) times(features []float64) (sum float64) {
	for i, feature := range features[:len(w)] {
		sum += w[i] * feature
	}
	return sum
}

func (s *stateOf[P]) searcher(m Method, from Position) Searcher {
	r := engine.Extend(s.rules)
	if symmetric, ok := s.rules.(Symmetric[P]); ok && m.Symmetry {
		r.Extras.Key = symmetric.MirrorKey
	}
	if m.Lookahead != 0 || m.Deepen {
		r.Extras.Estimate = estimateFor(s.rules, m, from.game)
		if r.Extras.Odds == nil { // an average of wins and estimates needs them on one scale
			r = winsFirst(r, from)
		}
	} else if slow, ok := s.rules.(pondering[P]); ok {
		r.Extras.Guess = slow.ponder
	}
	return searcherOf[P]{r, s.p, m.Settings}
}

func (s *stateOf[P]) estimate(m Method, g *Game) float64 { return estimateFor(s.rules, m, g)(s.p) }

// pondering rules have a slower and better Guess, which pays only in a search to the end.
type pondering[P any] interface {
	ponder(p P, moves []engine.Move) []engine.Move
}

func estimateFor[P any](rules engine.Rules[P], m Method, g *Game) func(P) float64 {
	formula := m.Estimate
	if formula == nil {
		if own := engine.Extend(rules).Extras.Estimate; own != nil {
			return func(p P) float64 { return Limit(own(p)) }
		}
		formula = g.Estimator(g.Evaluations[0])
	}
	measure, features := measurer(rules), make([]float64, len(g.Features))
	return func(p P) float64 {
		measure(p, features)
		return Limit(formula(features))
	}
}

type searcherOf[P any] struct {
	rules    engine.Rules[P]
	start    P
	settings search.Settings
}

func (s searcherOf[P]) Search(ctx context.Context, progress func(search.Result)) (search.Result, error) {
	return search.Search(ctx, s.rules, s.start, s.settings, progress)
}

func (s searcherOf[P]) Explore(ctx context.Context, budget int, progress func(search.Result)) (*search.Trace, error) {
	return search.Explore(ctx, s.rules, s.start, s.settings, budget, progress)
}

func (s searcherOf[P]) Sample(ctx context.Context, budget int, progress func(search.Result)) (*search.Sampling, error) {
	return search.Sample(ctx, s.rules, s.start, s.settings, budget, progress)
}

func (s searcherOf[P]) Check() error { return search.Check(s.rules, s.settings) }

// Limit keeps an estimate short of [Won]. What is not a number counts as 0.
func Limit(estimate float64) float64 {
	switch {
	case math.Abs(estimate) < Won:
		return estimate + 0 // never -0
	case math.IsNaN(estimate):
		return 0
	}
	return math.Copysign(Won-1, estimate)
}

// winsFirst returns rules that rank every win and loss beyond any estimate.
func winsFirst[P any](r engine.Extended[P], from Position) engine.Extended[P] {
	r.Rules = outranking[P]{r.Rules}
	r.Extras.Finish = nil // which knows only the game's own scale
	pieces := from.pieces()
	r.Extras.Decides = func(value float64, lookahead int) (isWon, isFinal bool) {
		score, decided := Score(value)
		// The game's bounds can see a win from afar, and a quicker one may lie between.
		return decided, decided && !from.game.playsOn && from.game.movesToWin(score, pieces) <= lookahead+2
	}
	if bounds := r.Extras.Bounds; bounds != nil {
		// Bounds must hold for estimates too, and those know nothing of who is sure of a draw.
		r.Extras.Bounds = func(p P) (low, high float64) {
			low, high = bounds(p)
			if low == high {
				return Decided(low), Decided(high)
			}
			return Decided(cmp.Or(low, -1)), Decided(cmp.Or(high, 1))
		}
	}
	return r
}

type outranking[P any] struct{ engine.Rules[P] }

func (o outranking[P]) Payoff(p P) (value float64, over bool) {
	value, over = o.Rules.Payoff(p)
	return Decided(value), over
}
