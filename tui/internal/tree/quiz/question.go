package quiz

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"boyi/engine"
	"boyi/engine/search"
	"boyi/tui/internal/tree/treeview"
)

// A kind is a kind of question. At one step they are asked in this order.
type kind uint8

const (
	askAlpha kind = iota
	askBeta
	askCut
	askValue
	askWins
	askMove
)

// String returns the word by which messages know the kind.
func (k kind) String() string { return [...]string{"alpha", "beta", "cut", "value", "wins", "move"}[k] }

// A question stops a search at a step and asks about a node.
type question struct {
	kind kind
	step int
	node engine.Node
}

// A pool keeps a fair sample of the questions offered to it, in little memory.
type pool struct {
	size, offered int
	kept          []question
}

func (p *pool) offer(r *rand.Rand, q question) {
	if p.offered++; len(p.kept) < p.size {
		p.kept = append(p.kept, q)
	} else if i := r.IntN(p.offered); i < p.size {
		p.kept[i] = q
	}
}

// pick chooses about a dozen questions, in the order in which the search meets them.
func pick(s *treeview.Search, r *rand.Rand) []question {
	t, trace := s.Tree, s.Trace
	algorithm := trace.Algorithm()
	results, moves := pool{size: 8}, pool{size: 3}
	windows, cuts, passes := pool{size: 3}, pool{size: 3}, pool{size: 2}
	if algorithm.Prunes() {
		results.size = 2
	}
	for step := 1; step <= trace.Len(); step++ {
		state := trace.At(step)
		n := state.Node
		switch {
		case state.Event == search.Finish && algorithm == search.WinLose:
			if n != engine.Root { // nobody moves onto the root
				results.offer(r, question{askWins, step, n})
			}
			if t.Degree(n) > 1 {
				moves.offer(r, question{askMove, trace.Len(), n})
			}
		case state.Event == search.Finish && state.Estimate(n).Bound == search.Exact: // textbooks differ on what a bound returns
			results.offer(r, question{askValue, step, n})
		case !algorithm.Prunes() || n == engine.Root:
		case state.Event == search.Enter && hasLimit(state):
			windows.offer(r, question{askAlpha, step, n})
		case state.Event != search.Rise || t.End(state.Child) == t.End(n):
		case trace.At(step+1).Event == search.Cut:
			cuts.offer(r, question{askCut, step, n})
			windows.offer(r, question{askAlpha, step, n})
		default:
			passes.offer(r, question{askCut, step, n})
			windows.offer(r, question{askAlpha, step, n})
		}
	}
	if t.HasValues() && t.Degree(engine.Root) > 1 && t.Kind(engine.Root) != engine.Chance {
		moves.offer(r, question{askMove, trace.Len(), engine.Root})
	}
	questions := slices.Concat(results.kept, moves.kept, windows.kept, cuts.kept, passes.kept)
	for _, q := range windows.kept {
		questions = append(questions, question{askBeta, q.step, q.node})
	}
	slices.SortStableFunc(questions, func(a, b question) int { return cmp.Or(a.step-b.step, int(a.kind)-int(b.kind)) })
	return questions
}

func hasLimit(state search.State) bool {
	alpha, beta := state.Window(state.Node)
	return !math.IsInf(alpha.Value, 0) || !math.IsInf(beta.Value, 0)
}

// An answer is a number, or the position of a choice.
type answer = float64

// The choices of a question with two.
const (
	yes answer = iota // winning, or cut
	no
)

func yesIf(condition bool) answer {
	if condition {
		return yes
	}
	return no
}

// right returns the answer to a question.
func (q question) right(s *treeview.Search) answer {
	alpha, beta := s.Trace.At(q.step).Window(q.node)
	switch q.kind {
	case askAlpha:
		return alpha.Value
	case askBeta:
		return beta.Value
	case askCut:
		return yesIf(s.Trace.At(q.step+1).Event == search.Cut)
	case askValue:
		return s.Solution.Value(q.node)
	case askWins:
		return yesIf(s.Solution.Wins(q.node))
	}
	return answer(s.Tree.Position(s.Solution.Best(q.node)))
}

// accepts reports whether an answer is right, as far as numbers are shown. An average may be rounded to two decimals.
func (q question) accepts(s *treeview.Search, given answer) bool {
	right := q.right(s)
	return s.Words.Number(given) == s.Words.Number(right) || q.kind == askValue && s.Tree.HasChance() && near(given, right)
}

func near(a, b float64) bool { return a == b || math.Abs(a-b) <= 0.00501 }

// choices returns how many a question has, or 0 if it wants a number.
func (q question) choices(t *engine.Tree) int {
	switch q.kind {
	case askCut, askWins:
		return 2
	case askMove:
		return t.Degree(q.node)
	}
	return 0
}
