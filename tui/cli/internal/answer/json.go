package answer

import (
	"bufio"
	"encoding/json"
	"slices"

	"boyi/engine"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/narrate"
)

// A report is the JSON object. A raw field that is nil is null.
type report struct {
	Value     json.RawMessage `json:"value"`
	Best      json.RawMessage `json:"best"`
	Nodes     int             `json:"nodes"`
	Leaves    int             `json:"leaves"`
	Algorithm string          `json:"algorithm"`
	Read      *int            `json:"read"`
	Examined  []int           `json:"examined,omitzero"`
	Proven    bool            `json:"proven"`
	Visited   int             `json:"visited,omitzero"`
	Moves     []moveReport    `json:"moves,omitzero"`
	Cuts      []cutReport     `json:"cuts,omitzero"`
	Cases     []caseReport    `json:"cases,omitzero"`
}

type moveReport struct {
	Move  json.RawMessage `json:"move"`
	Value json.RawMessage `json:"value"`
	Bound string          `json:"bound"`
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

func (r report) write(w *bufio.Writer) {
	_ = say.WriteJSON(w, r) // it can all be encoded, and Flush reports a failure to write
}

func (v value) WriteJSON(w *bufio.Writer) {
	read, _ := v.leavesRead()
	r := report{
		Value: v.worth(engine.Root), Best: bestMove(v.Narrator, v.next(engine.Root)),
		Nodes: v.Tree.Len(), Leaves: v.leaves, Algorithm: v.plan.Algorithm.String(), Read: &read,
		Proven: v.result().Proven, Visited: v.result().Visited, Moves: v.moves(),
	}
	if v.traced {
		r.Examined, r.Cuts = []int{}, cutReports(v.end, v.FullName)
		for leaf := range v.trace.Examined() {
			r.Examined = append(r.Examined, v.Tree.LeavesBefore(leaf))
		}
	}
	r.write(w)
}

// bounds has no word for a tentative value, which needs a window that the root's moves are never given.
var bounds = map[search.Bound]string{search.Exact: "exact", search.AtLeast: "at_least", search.AtMost: "at_most"}

// moves lists the root's searched moves, in the order in which they were searched.
func (v value) moves() []moveReport {
	written := slices.Collect(v.Tree.Children(engine.Root))
	tried := written
	if v.trace != nil {
		tried = v.end.Order(engine.Root)
	}
	moves := make([]moveReport, 0, len(tried))
	for _, child := range tried {
		if bound, searched := bounds[v.estimate(child).Bound]; searched {
			position, _ := slices.BinarySearch(written, child)
			moves = append(moves, moveReport{move(v.Tree, child, position+1), v.worth(child), bound})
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

func (c cases) WriteJSON(w *bufio.Writer) {
	r := report{Nodes: c.Tree.Len(), Leaves: countLeaves(c.Tree), Algorithm: c.plan.Algorithm.String(), Proven: true}
	for _, one := range c.cases {
		r.Proven = r.Proven && one.Proven
		r.Cases = append(r.Cases, caseReport{say.JSONNumber(one.From), say.JSONNumber(one.To), one.IncludesTo, bestMove(c.Narrator, one.Best), one.Read})
	}
	r.write(w)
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
	text, _ := json.Marshal(t.Label(n)) // a string always can be
	return text
}
