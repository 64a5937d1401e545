package games_test

import (
	"errors"
	"testing"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/engine/search"
)

// A breaking game fails once it has been asked for so many moves.
type breaking struct {
	halving
	calls *int
}

var errBroken = errors.New("broken")

func (b breaking) Err() error {
	if *b.calls <= 0 {
		return errBroken
	}
	return nil
}

func (b breaking) Play(p count, m engine.Move) count {
	*b.calls--
	return b.halving.Play(p, m)
}

func (b breaking) Payoff(p count) (value float64, over bool) {
	value, over = b.halving.Payoff(p)
	return value, over || b.Err() != nil
}

func TestRulesThatBreakFailEverySearch(t *testing.T) {
	t.Parallel()
	for _, settings := range []search.Settings{
		{Algorithm: search.Minimax}, {Algorithm: search.AlphaBeta, Deepen: true}, {Algorithm: search.MonteCarlo},
	} {
		for _, isRecorded := range []bool{false, true} {
			p, _ := games.New(games.Game{Name: "breaking"}, breaking{calls: new(50)}, count{left: 1000}).Parse("", false)
			var err error
			switch s := p.Searcher(games.Method{Settings: settings}); {
			case !isRecorded:
				_, err = s.Search(t.Context(), nil)
			case settings.Algorithm.Samples():
				_, err = s.Sample(t.Context(), 100, nil)
			default:
				_, err = s.Explore(t.Context(), 100, nil)
			}
			if !errors.Is(err, errBroken) || !errors.Is(p.Err(), errBroken) {
				t.Errorf("%v, recorded %v: got %v", settings.Algorithm, isRecorded, err)
			}
		}
	}
}
