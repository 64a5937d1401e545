package search

import (
	"math"

	"boyi/engine"
)

// A call is one call of the textbook's recursive function:
//
//	value(node, α, β):
//	  if node is a leaf: return its number
//	  for each child:
//	    v = max(v, value(child, α, β))    at MIN: v = min(...)
//	    α = max(α, v)                     at MIN: β = min(β, v)
//	    if α ≥ β: stop
//	  return v
//
// It holds v, α and β as the nodes that they came from, so that a step can say why.
type call struct {
	node, next  engine.Node // next is the child to search next
	lead        engine.Node // the best child so far
	alpha, beta engine.Node
	low, high   float64 // the true value lies between these, whatever the unread leaves hold
}

// Run searches a solved tree, keeping the calls on a stack of its own so that
// any depth will do. It fails only if [Algorithm.Check] does.
func Run(s *engine.Solution, a Algorithm) (*Trace, error) {
	tree := s.Tree()
	if err := a.Check(tree); err != nil {
		return nil, err
	}
	t := newTrace(s, a)
	stack := make([]call, 0, s.Height(engine.Root))
	stack = append(stack, t.enter(engine.Root, engine.None, engine.None))
	for {
		c := &stack[len(stack)-1]
		if child := c.next; child < tree.End(c.node) {
			c.next = tree.End(child)
			stack = append(stack, t.enter(child, c.alpha, c.beta))
			continue
		}
		t.finish(c)
		if stack = stack[:len(stack)-1]; len(stack) == 0 {
			return t, nil
		}
		if a != WinLose {
			t.rise(&stack[len(stack)-1], c)
		}
	}
}

func (t *Trace) enter(n, alpha, beta engine.Node) call {
	t.nodes[n].alpha, t.nodes[n].beta = alpha, beta
	if !t.tree.IsLeaf(n) {
		t.log(Enter, n)
	}
	return call{node: n, next: n + 1, lead: engine.None, alpha: alpha, beta: beta}
}

// rise hands a finished child's value to its parent, which may then stop early.
func (t *Trace) rise(c, child *call) {
	t.log(Rise, child.node)
	player := t.tree.Kind(c.node)
	switch {
	case c.lead == engine.None:
		c.low, c.high = child.low, child.high
	case player == engine.Max:
		c.low, c.high = max(c.low, child.low), max(c.high, child.high)
	default:
		c.low, c.high = min(c.low, child.low), min(c.high, child.high)
	}
	if c.lead == engine.None || t.tree.Prefers(player, t.values[child.node], t.values[c.lead]) {
		c.lead = child.node
	}
	t.nodes[child.node].lead = c.lead
	c.alpha, c.beta = t.tighten(player, c.lead, c.alpha, c.beta)

	end := t.tree.End(c.node)
	if alpha, beta := t.limits(c.alpha, c.beta); c.next < end && t.algorithm.Cuts(alpha.Value, beta.Value) {
		t.logCut(child.node, c.next, end)
		if c.next = end; player == engine.Max {
			c.high = math.Inf(1)
		} else {
			c.low = math.Inf(-1)
		}
	}
}

// tighten returns α and β once player has found lead.
func (t *Trace) tighten(player engine.Kind, lead, alpha, beta engine.Node) (_, _ engine.Node) {
	switch a, b := t.limits(alpha, beta); {
	case !t.algorithm.Prunes():
	case player == engine.Max && t.values[lead] > a.Value:
		return lead, beta
	case player == engine.Min && t.values[lead] < b.Value:
		return alpha, lead
	}
	return alpha, beta
}

func (t *Trace) finish(c *call) {
	n, event := c.node, Finish
	if t.tree.IsLeaf(n) {
		event = Read
	}
	t.log(event, n)
	if c.lead == engine.None || t.tree.Kind(n) == engine.Chance {
		// A leaf, a label or an average: nothing below it was cut, so the solver's figure is the search's.
		t.values[n] = t.solution.Value(n)
		c.low, c.high = t.values[n], t.values[n]
	} else {
		t.values[n] = t.values[c.lead]
	}
	switch {
	case c.low == c.high || !t.algorithm.Prunes():
		t.bounds[n] = Exact
	case t.values[n] == c.low:
		t.bounds[n] = AtLeast
	default:
		t.bounds[n] = AtMost
	}
}
