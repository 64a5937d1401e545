package search

import (
	"cmp"
	"context"
	"slices"

	"boyi/engine"
	"boyi/engine/source"
)

// Explore is [Search] that also records itself. Each pass gets a tree of what
// it explored, with moves for labels and in the order in which they were tried.
// A tree holds about budget nodes at most: the positions of its deepest level
// are then kept as totals, and [State.Expand] searches one again.
//
// If ctx ends first, Explore returns its error, together with a trace of the
// whole passes if there were any.
func Explore[P any](ctx context.Context, rules engine.Rules[P], start P, settings Settings, budget int, progress func(Result)) (*Trace, error) {
	e := exploration[P]{rules: rules, start: start, budget: budget}
	return e.record(ctx, nil, everything, settings, progress)
}

// An exploration is a game whose searches are to be recorded.
type exploration[P any] struct {
	rules  engine.Rules[P]
	start  P
	budget int
}

// record searches the position that a line of moves leads to.
func (e exploration[P]) record(ctx context.Context, line []engine.Move, window Range, settings Settings, progress func(Result)) (*Trace, error) {
	if settings.Algorithm.has(samples) {
		return nil, &source.Error{Code: "games.no_trace"}
	}
	s, err := newSearcher(ctx, gameOf(e.rules), settings)
	if err != nil {
		return nil, err
	}
	root, name := e.start, ""
	for _, move := range line {
		root, name = e.rules.Play(root, move), e.rules.Name(root, move)
	}
	trace, notes := &Trace{settings: settings}, &sketcher{budget: e.budget}
	s.observer = notes
	var unfit error
	run := s.run
	if settings.Strong {
		run = newStrong(ctx, s.game, settings, notes).run
	}
	trace.result, err = run(root, window, func(result Result) {
		x := &explored{line: line, expand: e.record}
		tree, fault := writeOut(s.game, root, name, notes.root, x)
		if fault != nil {
			unfit = fault
			return
		}
		r := newRecorder(trace, tree, 0)
		r.begin(result.Lookahead)
		r.explored = x
		notes.root.replay(r)
		if progress != nil {
			progress(result)
		}
	})
	switch {
	case s.failure() != nil || unfit != nil:
		return nil, cmp.Or(s.failure(), unfit)
	case len(trace.passes) == 0:
		return nil, err
	}
	return trace, err
}

// explored is what a pass over a game by rules keeps beside its tree.
type explored struct {
	line   []engine.Move // from the start of the exploration to the root
	moves  []engine.Move // to each node
	totals map[engine.Node]total
	expand func(context.Context, []engine.Move, Range, Settings, func(Result)) (*Trace, error)
}

// A total is what is left of a search below a position.
type total struct {
	positions int
	window    Range
}

// writeOut makes a tree of a sketch, and numbers the sketch's nodes.
func writeOut[P any](g game[P], root P, name string, top *sketch, x *explored) (*engine.Tree, error) {
	var b engine.Builder
	x.totals = map[engine.Node]total{}
	var add func(p P, name string, s *sketch)
	add = func(p P, name string, s *sketch) {
		s.node = b.Open(name)
		x.moves = append(x.moves, s.move)
		b.SetKind(s.node, g.Turn(p))
		if s.event == Summarize {
			x.totals[s.node] = total{s.below, s.window}
		}
		if len(s.children) == 0 {
			b.SetValue(s.node, s.value)
		}
		for _, child := range s.children {
			if child.event == Cut {
				child.value = s.children[0].value // a leaf needs a value, and this one changes no other
			}
			add(g.Play(p, child.move), g.Name(p, child.move), child)
			if g.Turn(p) == engine.Chance {
				b.SetOdds(child.node, g.odds(p, child.move))
			}
		}
		b.Close()
	}
	add(root, name, top)
	return b.Tree()
}

// IsExplored reports whether the search was of a game by rules. If so, the
// value that its tree gives a leaf means something only once the leaf is Done.
func (t *Trace) IsExplored() bool { return t.last().explored != nil }

// Moves returns the moves that lead to n from the position given to [Explore],
// or nil in a written tree.
func (s State) Moves(n engine.Node) []engine.Move {
	x := s.pass.explored
	if x == nil {
		return nil
	}
	var moves []engine.Move
	for ; n != engine.Root; n = s.Tree().Parent(n) {
		moves = append(moves, x.moves[n])
	}
	slices.Reverse(moves)
	return slices.Concat(x.line, moves)
}

// Hidden returns how many positions were entered below n, if it is kept as a total.
func (s State) Hidden(n engine.Node) int {
	if s.pass.explored == nil {
		return 0
	}
	return s.pass.explored.totals[n].positions
}

// Expand searches again below a node that is kept as a total, with the same α,
// β and horizon. It starts with an empty table and no earlier pass, so where
// those helped it takes more steps.
func (s State) Expand(ctx context.Context, n engine.Node) (*Trace, error) {
	if s.Reached(n) != Summarize {
		return nil, &source.Error{Code: "search.nothing_hidden"}
	}
	x, settings := s.pass.explored, s.trace.settings
	settings.Deepen, settings.Lookahead = false, 0
	if s.Lookahead() > 0 { // forced moves may have led beyond it
		settings.Lookahead = max(s.Lookahead()-s.Tree().Depth(n), 1)
	}
	return x.expand(ctx, s.Moves(n), x.totals[n].window, settings, nil)
}
