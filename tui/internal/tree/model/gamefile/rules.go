package gamefile

import (
	"math"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/engine/source"
)

// longestGame is in moves, the dice's included.
const longestGame = 1000

// rules are a file's functions as [engine.Rules]. A move is its place in what moves(p) returns.
// Any number of searches may use them at once. After their first failure they call the file no more.
type rules struct {
	file
	turn, moves, play, result *starlark.Function
	estimate, board           *starlark.Function // may be nil
	startAt                   syntax.Position
	hasChance                 bool
	look                      games.Look
	naming                    naming

	longestCall time.Duration
	output      output
	guards      sync.Pool
	failure     atomic.Pointer[source.Error]
}

// A position keeps what the file has said of it, so that no function is asked twice.
type position struct {
	value  starlark.Value
	key    uint64
	payoff float64
	isOver bool

	before *position // nil at the start
	move   string    // that was made there
	length int       // of the game so far

	once    sync.Once
	turn    engine.Kind
	options []option

	drawn atomic.Pointer[games.Picture]
}

// arrive checks a position, and asks whether the game is over there.
func (r *rules) arrive(value starlark.Value, before *position, move string) *position {
	p := &position{value: value, before: before, move: move, isOver: true}
	if before != nil {
		p.length = before.length + 1
	}
	var wrong *mistake
	p.key, wrong = keyOf(value)
	switch {
	case wrong != nil && before == nil:
		r.fail(r.faultAt(r.startAt, wrong.code, wrong.args))
	case wrong != nil:
		r.blame(r.play, p, wrong)
	case p.length > longestGame:
		r.blame(r.result, p, beyond("own.too_long", longestGame))
	default:
		if result, ok := r.call(r.result, p, value); ok && result == starlark.None {
			p.isOver = false
		} else if ok {
			p.payoff = r.number(r.result, p, result, "own.bad_result")
		}
	}
	return p
}

// opened returns p with its turn and its moves. If the file fails, it has one move with no name.
func (r *rules) opened(p *position) *position {
	p.once.Do(func() {
		p.turn = engine.Max
		if !p.isOver {
			r.open(p)
		}
		if len(p.options) == 0 {
			p.options = []option{{value: starlark.None, odds: 1}}
		}
	})
	return p
}

func (r *rules) open(p *position) {
	turn, ok := r.call(r.turn, p, p.value)
	if !ok {
		return
	} else if p.turn, ok = moverOf(turn); !ok || p.turn == engine.Chance && !r.hasChance {
		p.turn = engine.Max
		r.blame(r.turn, p, found("own.bad_turn", turn))
		return
	}
	if moves, ok := r.call(r.moves, p, p.value); ok {
		var wrong *mistake
		if p.options, wrong = optionsOf(moves, p.turn == engine.Chance); wrong != nil {
			r.blame(r.moves, p, wrong)
		}
	}
}

// Turn asks nothing of a finished game, where a file need have no answer. There it is the other player's.
func (r *rules) Turn(p *position) engine.Kind {
	if !p.isOver {
		return r.opened(p).turn
	} else if p.before != nil && r.Turn(p.before) == engine.Max {
		return engine.Min
	}
	return engine.Max
}

func (r *rules) Moves(p *position, moves []engine.Move) []engine.Move {
	for i := range r.opened(p).options {
		moves = append(moves, engine.Move(i))
	}
	return moves
}

// option is lenient, since moves that were found before a failure may be replayed after it.
func (r *rules) option(p *position, m engine.Move) option {
	options := r.opened(p).options
	return options[min(int(m), len(options)-1)]
}

func (r *rules) Play(p *position, m engine.Move) *position {
	move := r.option(p, m)
	next, err := r.try(r.play, p.value, move.value)
	if err != nil {
		broken := &position{value: p.value, before: p, move: move.name, isOver: true}
		r.failIn(r.play, broken, err)
		return broken
	}
	return r.arrive(next, p, move.name)
}

func (r *rules) Payoff(p *position) (value float64, over bool) {
	return p.payoff, p.isOver || r.failure.Load() != nil
}

func (r *rules) Name(p *position, m engine.Move) string  { return r.option(p, m).name }
func (r *rules) Odds(p *position, m engine.Move) float64 { return r.option(p, m).odds }
func (*rules) Key(p *position) uint64                    { return p.key }

func (r *rules) Estimate(p *position) float64 {
	if r.estimate == nil {
		return 0
	}
	if estimate, ok := r.call(r.estimate, p, p.value); ok {
		return r.number(r.estimate, p, estimate, "own.bad_estimate")
	}
	return 0
}

// Withhold implements [engine.Partial].
func (r *rules) Withhold(x *engine.Extras[*position]) {
	if !r.hasChance {
		x.Odds = nil
	}
	if r.estimate == nil {
		x.Estimate = nil
	}
}

func (r *rules) Err() error {
	if fault := r.failure.Load(); fault != nil {
		return fault
	}
	return nil
}

// number checks what a function has returned. A result must be small enough to be told from a win, and an estimate is held to that.
func (r *rules) number(f *starlark.Function, p *position, v starlark.Value, otherwise string) float64 {
	number, ok := starlark.AsFloat(v)
	if !ok || math.IsNaN(number) || f == r.result && math.Abs(number) > games.Won {
		r.blame(f, p, found(otherwise, v))
		return 0
	}
	return number + 0 // never -0
}

// call asks a function about a position, and reports whether it answered.
func (r *rules) call(f *starlark.Function, p *position, args ...starlark.Value) (starlark.Value, bool) {
	v, err := r.try(f, args...)
	if err != nil {
		r.failIn(f, p, err)
	}
	return v, err == nil
}

func (r *rules) try(f *starlark.Function, args ...starlark.Value) (v starlark.Value, fault *source.Error) {
	if fault = r.failure.Load(); fault != nil {
		return nil, fault
	}
	fault = r.guarded(func(thread *starlark.Thread) (err error) {
		v, err = starlark.Call(thread, f, args, nil)
		return err
	})
	return v, fault
}

// blame fails for what a function has returned.
func (r *rules) blame(f *starlark.Function, p *position, wrong *mistake) {
	r.failIn(f, p, r.faultAt(f.Position(), wrong.code, wrong.args))
}

// failIn adds the function and the moves to a fault.
func (r *rules) failIn(f *starlark.Function, p *position, fault *source.Error) {
	const mostListed = 100
	if r.failure.Load() != nil {
		return
	}
	var moves []string
	for ; p.before != nil; p = p.before {
		moves = append(moves, p.move)
	}
	slices.Reverse(moves)
	if len(moves) > mostListed {
		moves = append(moves[:mostListed/5], "...")
	}
	fault.During = &source.Error{Code: "own.at_start", Args: source.Args{"function": f.Name(), "moves": strings.Join(moves, " ")}}
	if moves != nil {
		fault.During.Code = "own.after_moves"
	}
	r.fail(fault)
}

func (r *rules) fail(fault *source.Error) { r.failure.CompareAndSwap(nil, fault) }
