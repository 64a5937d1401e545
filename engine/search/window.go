package search

import "boyi/engine"

// A Limit is α or β.
type Limit struct {
	Value float64
	From  engine.Node // the move that secured it, or None; below a chance node, the move that it was worked out from
}

// A limit also knows if it is only an end of the known range.
type limit struct {
	value  float64
	from   engine.Node
	ranged bool
}

func (l limit) public() Limit { return Limit{l.value, l.from} }

// moveTo changes a limit to the one that a child was given, which may be the child's own bound.
func (l *limit) moveTo(given, bound float64) {
	switch given {
	case l.value:
	case bound:
		*l = limit{value: given, from: engine.None, ranged: true}
	default:
		l.value = given
	}
}

type window struct{ alpha, beta limit }

var openWindow = window{limit{value: -infinity, from: engine.None}, limit{value: infinity, from: engine.None}}

// windowAfter returns α and β at a node that was entered, once it has found lead.
func (p *pass) windowAfter(n, lead engine.Node) window {
	w := p.windows[p.windowOf[p.inner(n)]]
	if lead == engine.None {
		return w
	}
	found := limit{value: p.value(lead), from: lead}
	if kind := p.tree.Kind(n); kind == engine.Max && found.value > w.alpha.value {
		w.alpha = found
	} else if kind == engine.Min && found.value < w.beta.value {
		w.beta = found
	}
	return w
}

// Window returns α and β at the node in hand or one of its ancestors. For any
// other node, and without alpha-beta, they are -∞ and ∞.
func (s State) Window(n engine.Node) (alpha, beta Limit) {
	if !s.Tree().Contains(n, s.Node) {
		return openWindow.alpha.public(), openWindow.beta.public()
	}
	return s.LastWindow(n)
}

// LastWindow is Window, except that a node that is done keeps the α and β that it ended with.
func (s State) LastWindow(n engine.Node) (alpha, beta Limit) {
	w := s.window(n)
	return w.alpha.public(), w.beta.public()
}

func (s State) window(n engine.Node) window {
	p, reached := s.pass, s.Reached(n)
	switch {
	case !p.prunes || reached == Start || reached == Cut:
		return openWindow
	case reached == Enter:
		return p.windowAfter(n, s.Best(n))
	case n == engine.Root || s.Status(n) == Spared:
		return openWindow
	}
	return p.windowAfter(p.tree.Parent(n), p.leadAt(int(p.nodes[n].step)-1))
}

// OnlyAsks reports whether the strong search has entered n with a window that has no width.
func (s State) OnlyAsks(n engine.Node) bool {
	if !s.trace.settings.Strong || s.Reached(n) != Enter {
		return false
	}
	w := s.pass.windowAfter(n, engine.None)
	return !Range{w.alpha.value, w.beta.value}.isOpen()
}

// Prospects returns where alpha-beta knows a chance node's value to lie, at a
// Rise or a Cut there. At any other step it reports false.
func (s State) Prospects() (r Range, ok bool) {
	r, ok = s.pass.spans[s.Child]
	return r, ok
}

// A CutKind is the name of a cut.
type CutKind uint8

// The kinds of cut.
const (
	AlphaCut CutKind = iota // below MIN: MAX has as much elsewhere
	BetaCut                 // below MAX: MIN has as little elsewhere
	RangeCut                // below chance, or at an end of the known range
)

// String returns "alpha", "beta" or "range".
func (k CutKind) String() string { return [...]string{"alpha", "beta", "range"}[k] }

// A Cause is why the rest of a node's moves cannot matter.
type Cause struct {
	Kind     CutKind
	Limit    Limit       // the one that the node cannot beat
	Player   engine.Kind // whose limit it is: Max for α, Min for β
	Ancestor engine.Node // where that player secured it, or None
}

// Cause returns the reason for a Cut, or for the one that a Rise may bring.
func (s State) Cause() Cause {
	tree, w := s.Tree(), s.window(s.Node)
	kind := tree.Kind(s.Node)
	cause, rival := Cause{Kind: BetaCut, Player: engine.Min, Ancestor: engine.None}, w.beta
	if kind == engine.Min || kind == engine.Chance && s.failsLow(w) {
		cause.Kind, cause.Player, rival = AlphaCut, engine.Max, w.alpha
	}
	if near, ok := s.parentsLimit(w); ok {
		rival = near
	}
	if kind == engine.Chance || rival.ranged {
		cause.Kind = RangeCut
	}
	if rival.from != engine.None {
		cause.Ancestor = tree.Parent(rival.from)
	}
	cause.Limit = rival.public()
	return cause
}

// failsLow reports whether a chance node's prospects have fallen to α, rather than risen to β.
func (s State) failsLow(w window) bool {
	prospects, _ := s.Prospects()
	return prospects.High < infinity && !(prospects.High-w.alpha.value > w.beta.value-prospects.Low)
}

// parentsLimit returns the parent's own best move, if that alone would cut the
// node in hand. It is a plainer reason than a better move further up.
func (s State) parentsLimit(w window) (l limit, ok bool) {
	parent, a := s.Tree().Parent(s.Node), s.trace.Algorithm()
	if parent == engine.None {
		return l, false
	}
	has := s.Estimate(parent)
	switch s.Tree().Kind(s.Node) {
	case engine.Max:
		ok = has.Bound == AtMost && a.Cuts(w.alpha.value, has.Value)
	case engine.Min:
		ok = has.Bound == AtLeast && a.Cuts(has.Value, w.beta.value)
	}
	return limit{value: has.Value, from: s.Lead(parent)}, ok
}

// CutOf returns the Cut that has skipped n or one of its ancestors, if one has.
func (s State) CutOf(n engine.Node) (cut State, ok bool) {
	if s.Reached(n) != Cut {
		return State{}, false
	}
	return s.trace.At(s.pass.start + int(s.pass.nodes[n].step)), true
}

// Unread returns the children that a Cut skips, in the order in which they
// would have been tried. The slice must not be changed.
func (s State) Unread() []engine.Node {
	if s.Event != Cut {
		return nil
	}
	p, first := s.pass, int32(0)
	i := p.cutsBy(s.local()) - 1
	if i > 0 {
		first = p.cuts[i-1].children
	}
	return p.unread[first:p.cuts[i].children:p.cuts[i].children]
}

// IsDeepCut reports whether a cut at the node in hand is due to an ancestor above its parent.
func (s State) IsDeepCut() bool {
	ancestor := s.Cause().Ancestor
	return ancestor != engine.None && ancestor != s.Tree().Parent(s.Node)
}
