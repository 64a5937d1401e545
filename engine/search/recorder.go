package search

import (
	"boyi/engine"
	"boyi/engine/internal/mean"
)

// A recorder observes a search of a written tree, and fills in a trace.
type recorder struct {
	trace *Trace
	tree  *engine.Tree
	*pass

	node  engine.Node // the deepest that is open, or None
	calls []openCall  // one for each open node
	child engine.Node // the one that returned last; best play from it ends at lineEnd

	// Under alpha-beta, these say where values lie, whatever the unread leaves hold.
	truths     []Range // one for each open node that has heard from a child
	averages   []openAverage
	childTruth Range
}

type openCall struct {
	lead    engine.Node // the best child so far
	lineEnd engine.Node // where best play from here ends
}

// An openAverage is the least and the most that a chance node's outcomes have come to.
type openAverage struct{ least, most mean.Mean }

// newRecorder makes room for a search of some height.
func newRecorder(trace *Trace, tree *engine.Tree, height int) *recorder {
	return &recorder{trace: trace, tree: tree, calls: make([]openCall, 0, height)}
}

func nodeOf(move engine.Move) engine.Node { return max(engine.Node(move), engine.Root) }

func (r *recorder) begin(lookahead int) {
	r.pass, r.node = r.trace.addPass(r.tree, lookahead), engine.None
}

func (r *recorder) answer(move engine.Move, why Event, value float64, truth Range, payoffs []float64) {
	n := nodeOf(move)
	r.stamp(n, r.tree.End(n), r.log(why, n))
	r.keep(n, value, truth, payoffs)
	r.lineEnd = n
}

func (r *recorder) enter(move engine.Move, given, bounds Range) {
	n := nodeOf(move)
	r.nodes[n].step = r.log(Enter, n)
	if r.prunes {
		r.inherit(n, given, bounds)
		if r.tree.Kind(n) == engine.Chance {
			r.averages = append(r.averages, openAverage{})
		}
	}
	r.node = n
	r.calls = append(r.calls, openCall{lead: engine.None, lineEnd: n})
}

// inherit notes the window that n was given, and where its limits came from.
func (r *recorder) inherit(n engine.Node, given, bounds Range) {
	w, same := openWindow, int32(0)
	if r.node != engine.None {
		w, same = r.windowAfter(r.node, r.calls[len(r.calls)-1].lead), r.windowOf[r.inner(r.node)]
	}
	w.alpha.moveTo(given.Low, bounds.Low)
	w.beta.moveTo(given.High, bounds.High)
	if w != r.windows[same] {
		same = int32(len(r.windows))
		r.windows = append(r.windows, w)
	}
	r.windowOf[r.inner(n)] = same
}

func (r *recorder) rise(best bool) {
	if r.labels {
		return // a label needs no running best, so it comes up without a step
	}
	r.log(Rise, r.child)
	c := &r.calls[len(r.calls)-1]
	if r.prunes {
		if r.nodes[r.child].step == r.nodes[r.node].step+1 { // the first to be tried
			r.truths = append(r.truths, r.childTruth)
		}
		r.truths[len(r.truths)-1] = r.truthAfterRise()
	}
	if best && r.tree.Declared(r.node) != engine.Chance {
		c.lead, c.lineEnd = r.child, r.lineEnd
	}
	r.nodes[r.child].lead = c.lead
}

// truthAfterRise returns where the open node's value lies. Until a cut says
// otherwise, a player's moves so far are taken to be all that there are.
func (r *recorder) truthAfterRise() Range {
	truth, child := r.truths[len(r.truths)-1], r.childTruth
	switch r.tree.Kind(r.node) {
	case engine.Chance:
		average, leaves := &r.averages[len(r.averages)-1], r.trace.settings.Range
		odds, _ := r.tree.Odds(r.child)
		average.least.Add(odds, child.Low)
		average.most.Add(odds, child.High)
		r.spans[r.child] = Range{average.least.With(leaves.Low), average.most.With(leaves.High)}
		return r.spans[r.child]
	case engine.Max:
		return Range{max(truth.Low, child.Low), max(truth.High, child.High)}
	}
	return Range{min(truth.Low, child.Low), min(truth.High, child.High)}
}

func (r *recorder) cut(unread []engine.Move) {
	step, leaves := r.log(Cut, r.child), r.leavesCut(len(r.cuts))
	for _, move := range unread {
		n := nodeOf(move)
		r.stamp(n, r.tree.End(n), step)
		r.unread = append(r.unread, n)
		leaves += r.tree.Leaves(n)
	}
	r.cuts = append(r.cuts, cut{step, int32(leaves), int32(len(r.unread))})

	switch truth := &r.truths[len(r.truths)-1]; r.tree.Kind(r.node) {
	case engine.Max:
		truth.High = infinity
	case engine.Min:
		truth.Low = -infinity
	}
}

func (r *recorder) finish(value float64, truth Range, payoffs []float64) {
	n, top := r.node, len(r.calls)-1
	r.log(Finish, n)
	if r.prunes {
		last := len(r.truths) - 1
		truth, r.truths = truth.meet(r.truths[last]), r.truths[:last]
		if r.tree.Kind(n) == engine.Chance {
			r.averages = r.averages[:len(r.averages)-1]
		}
	}
	r.keep(n, value, truth, payoffs)
	r.node, r.lineEnd, r.calls = r.tree.Parent(n), r.calls[top].lineEnd, r.calls[:top]
}

// keep notes what n returns.
func (r *recorder) keep(n engine.Node, value float64, truth Range, payoffs []float64) {
	if !r.tree.IsLeaf(n) {
		r.values[r.inner(n)] = value
	}
	if r.payoffs != nil {
		r.payoffs[n] = payoffs
	}
	r.bounds[n], r.child, r.childTruth = boundOf(value, truth), n, truth
}

// stamp notes that a step deals with all the nodes from one up to another.
func (r *recorder) stamp(from, to engine.Node, step int32) {
	for n := from; n < to; n++ {
		r.nodes[n].step = step
	}
}

// boundOf says how a value stands to the true one, which lies in truth.
func boundOf(v float64, truth Range) Bound {
	switch {
	case truth == Range{v, v}:
		return Exact
	case truth.Low >= truth.High && mean.Near(v, truth.Low): // two ways to one average
		return Exact
	case v <= truth.Low:
		return AtLeast
	case v >= truth.High:
		return AtMost
	}
	return Tentative
}
