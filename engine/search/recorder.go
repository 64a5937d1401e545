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

	node     engine.Node // the deepest that is open, or None
	calls    []openCall  // one for each open node
	averages []openAverage

	// The child that returned last, and what is known of it.
	child     engine.Node
	childCall openCall
}

type openCall struct {
	truth   Range       // where the value lies, whatever the unread leaves hold
	lead    engine.Node // the best child so far
	lineEnd engine.Node // where best play from here ends
}

// An openAverage is the least and the most that a chance node's outcomes have come to.
type openAverage struct{ least, most mean.Mean }

func nodeOf(move engine.Move) engine.Node { return max(engine.Node(move), engine.Root) }

func (r *recorder) begin(lookahead int) {
	r.pass, r.node = r.trace.addPass(r.tree, lookahead), engine.None
}

func (r *recorder) answer(move engine.Move, a answer) {
	n := nodeOf(move)
	r.stamp(n, r.tree.End(n), r.log(a.event, n))
	r.keep(n, a, openCall{truth: a.truth, lineEnd: n})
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
	r.calls = append(r.calls, openCall{truth: everything, lead: engine.None, lineEnd: n})
}

// inherit notes the window that n was given, and where its limits came from.
func (r *recorder) inherit(n engine.Node, given, bounds Range) {
	w, same := openWindow, int32(0)
	if r.node != engine.None {
		w, same = r.windowAfter(r.node, r.calls[len(r.calls)-1].lead), r.windowOf[r.node]
	}
	w.alpha.moveTo(given.Low, bounds.Low)
	w.beta.moveTo(given.High, bounds.High)
	if w != r.windows[same] {
		same = int32(len(r.windows))
		r.windows = append(r.windows, w)
	}
	r.windowOf[n] = same
}

func (r *recorder) rise(best bool) {
	if r.trace.HasLabels() {
		return // a label needs no running best, so it comes up without a step
	}
	r.log(Rise, r.child)
	c, kind := &r.calls[len(r.calls)-1], r.tree.Kind(r.node)
	if r.prunes {
		c.truth = r.truthAfterRise(c, kind)
	}
	if best && kind != engine.Chance {
		c.lead, c.lineEnd = r.child, r.childCall.lineEnd
	}
	r.nodes[r.child].lead = c.lead
}

// truthAfterRise returns where the open node's value lies. Until a cut says
// otherwise, a player's moves so far are taken to be all that there are.
func (r *recorder) truthAfterRise(c *openCall, kind engine.Kind) Range {
	child := r.childCall.truth
	switch {
	case kind == engine.Chance:
		average, leaves := &r.averages[len(r.averages)-1], r.trace.settings.Range
		odds, _ := r.tree.Odds(r.child)
		average.least.Add(odds, child.Low)
		average.most.Add(odds, child.High)
		r.spans[r.child] = Range{average.least.With(leaves.Low), average.most.With(leaves.High)}
		return r.spans[r.child]
	case c.lead == engine.None:
		return child
	case kind == engine.Max:
		return Range{max(c.truth.Low, child.Low), max(c.truth.High, child.High)}
	}
	return Range{min(c.truth.Low, child.Low), min(c.truth.High, child.High)}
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

	switch c := &r.calls[len(r.calls)-1]; r.tree.Kind(r.node) {
	case engine.Max:
		c.truth.High = infinity
	case engine.Min:
		c.truth.Low = -infinity
	}
}

func (r *recorder) finish(a answer) {
	n, c := r.node, r.calls[len(r.calls)-1]
	r.log(Finish, n)
	c.truth = c.truth.meet(a.truth)
	r.keep(n, a, c)
	r.node, r.calls = r.tree.Parent(n), r.calls[:len(r.calls)-1]
	if r.prunes && r.tree.Kind(n) == engine.Chance {
		r.averages = r.averages[:len(r.averages)-1]
	}
}

// keep notes what n returns.
func (r *recorder) keep(n engine.Node, a answer, c openCall) {
	r.nodes[n].value, r.bounds[n] = a.value, boundOf(a.value, c.truth)
	if r.payoffs != nil {
		r.payoffs[n] = a.payoffs
	}
	r.child, r.childCall, r.lineEnd = n, c, c.lineEnd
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
