package answer

import (
	"encoding/json"
	"slices"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/narrate"
)

// A report is the JSON object, of which each kind of search fills what it has. A raw field that is nil is null.
type report struct {
	Position  *string           `json:"position,omitzero"`
	Value     json.RawMessage   `json:"value"`
	Between   []float64         `json:"between,omitzero"` // where the value lies, if the search was stopped
	Best      json.RawMessage   `json:"best"`
	Nodes     int               `json:"nodes,omitzero"`
	Leaves    int               `json:"leaves,omitzero"`
	Algorithm string            `json:"algorithm"`
	Read      *int              `json:"read"`
	Examined  []int             `json:"examined,omitzero"`
	Proven    bool              `json:"proven"`
	Decided   bool              `json:"decided,omitzero"` // the winner is known, though the value is not proven
	Visited   *int              `json:"visited,omitzero"`
	Recalled  *int              `json:"recalled,omitzero"`
	Lookahead int               `json:"lookahead,omitzero"`
	Playouts  int               `json:"playouts,omitzero"`
	Line      []string          `json:"line,omitzero"`
	Moves     []moveReport      `json:"moves,omitzero"`
	Select    []json.RawMessage `json:"select,omitzero"`
	Cuts      []cutReport       `json:"cuts,omitzero"`
	Cases     []caseReport      `json:"cases,omitzero"`
}

type moveReport struct {
	Move     json.RawMessage `json:"move"`
	Value    json.RawMessage `json:"value"`
	Bound    string          `json:"bound"`
	Decided  bool            `json:"decided,omitzero"` // among estimates, the value is a win's or a loss's
	Estimate bool            `json:"estimate,omitzero"`
	Playouts int             `json:"playouts,omitzero"`
	UCB1     json.RawMessage `json:"ucb1,omitzero"`
}

type cutReport struct {
	Node     string `json:"node"`
	Kind     string `json:"kind"`
	Ancestor string `json:"ancestor,omitzero"`
}

type caseReport struct {
	From       json.RawMessage `json:"from"`
	To         json.RawMessage `json:"to"`
	IncludesTo bool            `json:"includes_to"`
	Best       json.RawMessage `json:"best"`
	Read       int             `json:"read"`
}

func (v value) report() report {
	read, _ := v.leavesRead()
	r := report{
		Value: v.worth(engine.Root), Best: bestMove(v.Narrator, v.next(engine.Root)),
		Nodes: v.Tree.Len(), Leaves: v.leaves, Algorithm: v.plan.Algorithm.String(), Read: &read,
		Proven: v.result().Proven, Visited: new(v.result().Visited), Moves: v.moves(),
	}
	if v.traced {
		r.Examined, r.Cuts = []int{}, cutReports(v.end, v.FullName)
		for leaf := range v.trace.Examined() {
			r.Examined = append(r.Examined, v.Tree.LeavesBefore(leaf))
		}
	}
	return r
}

// bounds has no word for a tentative value, which needs a window that the root's moves are never given.
var bounds = map[search.Bound]string{search.Exact: "exact", search.AtLeast: "at_least", search.AtMost: "at_most"}

// moves lists the root's searched moves, in the order in which they were searched.
func (v value) moves() []moveReport {
	if v.uncut != nil {
		return v.uncut.moves()
	}
	written := slices.Collect(v.Tree.Children(engine.Root))
	tried := written
	if v.trace != nil {
		tried = v.end.Order(engine.Root)
	}
	moves := make([]moveReport, 0, len(tried))
	for _, child := range tried {
		if bound, searched := bounds[v.estimate(child).Bound]; searched {
			position, _ := slices.BinarySearch(written, child)
			moves = append(moves, moveReport{Move: move(v.Tree, child, position+1), Value: v.worth(child), Bound: bound, Estimate: v.isEstimate(child)})
		}
	}
	return moves
}

// cutReports lists the cuts of a search that has come to its end.
func cutReports(end search.State, name func(engine.Node) string) []cutReport {
	cuts := []cutReport{}
	for cut := range end.Cuts() {
		cause := cut.Cause()
		r := cutReport{Node: name(cut.Node), Kind: cause.Kind.String()}
		if cause.Ancestor != engine.None {
			r.Ancestor = name(cause.Ancestor)
		}
		cuts = append(cuts, r)
	}
	return cuts
}

// worth returns a node's value, or its payoffs.
func (v value) worth(n engine.Node) json.RawMessage {
	write := say.JSONNumber
	if v.Tree.HasChance() && v.isAverage(n) {
		write = say.JSONAverage
	}
	return say.JSONWorth(v.estimate(n).Value, v.payoffs(n), write)
}

// isAverage reports whether best play from n comes to a chance node before a leaf.
func (v value) isAverage(n engine.Node) bool {
	best := v.Solution.Best
	if v.trace != nil {
		best = v.end.Best
	}
	for best(n) != engine.None {
		n = best(n)
	}
	return !v.Tree.IsLeaf(n) || v.plan.FailHard // which may return an average from elsewhere
}

func (c cases) report() report {
	r := report{Nodes: c.Tree.Len(), Leaves: countLeaves(c.Tree), Algorithm: c.plan.Algorithm.String(), Proven: true}
	for _, one := range c.cases {
		r.Proven = r.Proven && one.Proven
		r.Cases = append(r.Cases, caseReport{say.JSONNumber(one.From), say.JSONNumber(one.To), one.IncludesTo, bestMove(c.Narrator, one.Best), one.Read})
	}
	return r
}

func bestMove(n *narrate.Narrator, best engine.Node) json.RawMessage {
	if best == engine.None {
		return nil
	}
	place, _ := n.Place(engine.Root, best)
	return move(n.Tree, best, place)
}

// move returns a move's label, or without one its place from 1.
func move(t *engine.Tree, n engine.Node, place int) json.RawMessage {
	if t.Label(n) == "" {
		return json.RawMessage(say.Int(place))
	}
	return quoted(t.Label(n))
}

func quoted(name string) json.RawMessage {
	text, _ := json.Marshal(name) // a string always can be
	return text
}

func (g game) report() report {
	r := report{
		Position: new(g.From.String()), Algorithm: g.Algorithm.String(), Read: &g.Read, Proven: g.Proven, Decided: g.isOnlyDecided(),
		Visited: &g.Visited, Recalled: &g.Recalled, Lookahead: g.Lookahead, Playouts: g.Playouts,
		Line: g.From.Names(g.Line), Moves: []moveReport{},
	}
	if score, _ := g.Score(); hasValue(g.Thought) {
		r.Value = g.value(score)
	}
	if g.Best != search.NoMove {
		r.Best = quoted(g.From.Name(g.Best))
	}
	for _, o := range g.options {
		score, decided := games.Score(o.Value)
		r.Moves = append(r.Moves, moveReport{
			Move: quoted(g.From.Name(o.Move)), Value: g.value(score), Bound: bounds[o.Bound],
			Decided: decided || o.IsSure, Estimate: o.isEstimate, Playouts: o.Playouts,
		})
	}
	if g.Trace != nil {
		r.Cuts = g.cuts()
	}
	return r
}

// value gives MaxN its list: what one side gains, the other loses.
func (g game) value(score float64) json.RawMessage {
	if g.Algorithm != search.MaxN {
		return say.JSONAverage(score)
	}
	return say.JSONWorth(score, []float64{score, -score}, say.JSONNumber)
}

// cuts names a node by its position, since many have the same last move.
func (g game) cuts() []cutReport {
	end := g.Trace.At(g.Trace.Len())
	return cutReports(end, func(n engine.Node) string { return g.From.After(end.Moves(n)...).String() })
}
