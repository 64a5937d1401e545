package search

import (
	"context"
	"math"
	"slices"
	"strconv"

	"boyi/engine"
	"boyi/engine/source"
)

// A Case is a stretch of values of a tree's unknown leaf, over which a search
// makes the same cuts and finds the same best move.
type Case struct {
	From, To                 float64
	IncludesFrom, IncludesTo bool

	Best   engine.Node   // the root's best move, or None
	Read   int           // how many leaves are read
	Unread []engine.Node // the moves that are cut, from left to right
	Proven bool          // no estimate is taken
}

// Contains reports whether a value lies in the stretch.
func (c Case) Contains(v float64) bool {
	return (c.From < v || c.From == v && c.IncludesFrom) && (v < c.To || v == c.To && c.IncludesTo)
}

// Sample returns a value in the stretch, and a plain one if it can.
func (c Case) Sample() float64 {
	middle := c.From/2 + c.To/2
	for _, v := range []float64{math.Floor(middle), middle, c.From + max(1, math.Abs(c.From)/1e9), c.To - max(1, math.Abs(c.To)/1e9), 0} {
		if c.Contains(v) && !math.IsInf(v, 0) {
			return v
		}
	}
	return c.From
}

// mostTried limits a tree's nodes times the values that its unknown leaf is tried at.
const mostTried = 50_000_000

// Cases divides the values of a tree's unknown leaf into stretches, from the lowest up.
//
// Without chance a search only ever compares numbers. So it can change its
// course only where the unknown equals another number in the tree, and one
// trial at each of those, and one in each gap between them, is a proof.
func Cases(ctx context.Context, t *engine.Tree, settings Settings) ([]Case, error) {
	if err := settings.Check(t); err != nil {
		return nil, err
	}
	pieces := divide(t, settings.leafRange())
	if len(pieces) > 3 && len(pieces) > mostTried/t.Len() {
		args := source.Args{"count": strconv.Itoa(len(pieces) / 2), "nodes": strconv.Itoa(t.Len())}
		return nil, &source.Error{Code: "search.too_many_cases", Args: args}
	}
	var cases []Case
	for _, c := range pieces {
		trace, err := Record(ctx, engine.Solve(t.Suppose(c.Sample())), settings)
		if err != nil {
			return nil, err
		}
		c.learnFrom(trace.At(trace.Len()))
		if last := len(cases) - 1; last >= 0 && cases[last].endsLike(c) {
			cases[last].To, cases[last].IncludesTo = c.To, c.IncludesTo
		} else {
			cases = append(cases, c)
		}
	}
	return cases, nil
}

// divide cuts a range into the tree's own numbers and the gaps between them.
func divide(t *engine.Tree, within Range) []Case {
	points := []float64{within.Low, within.High}
	for _, v := range t.Numbers() {
		if within.Low < v && v < within.High {
			points = append(points, v)
		}
	}
	slices.Sort(points)
	points = slices.Compact(points)

	var pieces []Case
	for i, v := range points {
		if i > 0 && math.Nextafter(points[i-1], v) < v {
			pieces = append(pieces, Case{From: points[i-1], To: v})
		}
		if !math.IsInf(v, 0) {
			pieces = append(pieces, Case{From: v, To: v, IncludesFrom: true, IncludesTo: true})
		}
	}
	return pieces
}

func (c *Case) learnFrom(end State) {
	c.Best, c.Read, c.Proven = end.Best(engine.Root), end.Count(Read), end.Count(Evaluate) == 0
	for cut := range end.Cuts() {
		c.Unread = append(c.Unread, cut.Unread()...)
	}
	slices.Sort(c.Unread)
}

func (c Case) endsLike(other Case) bool {
	return c.Best == other.Best && c.Read == other.Read && slices.Equal(c.Unread, other.Unread)
}

// checkUnknowns makes sure that a search of a tree with several unknown leaves reads none.
// It goes by what it has read, so it then takes the same course whatever they are.
func (s Settings) checkUnknowns(t *engine.Tree) error {
	if t.Unknowns() < 2 {
		return nil
	} else if s.Order > Reverse {
		return &source.Error{Code: "search.order_of_unknowns"}
	}
	trace, err := record(context.Background(), engine.Solve(t), s)
	if err != nil {
		return err
	}
	code := "search.unknown_needed"
	if t.IsBlank() {
		code = "search.all_unknown"
	}
	for step := range trace.Len() + 1 {
		if at := trace.At(step); at.Event == Read && t.IsUnknown(at.Node) {
			return &engine.NodeError{Node: at.Node, Code: code, Args: source.Args{"leaf": strconv.Itoa(t.LeavesBefore(at.Node) + 1)}}
		}
	}
	return nil
}
