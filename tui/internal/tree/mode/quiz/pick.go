package quiz

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"boyi/engine"
	"boyi/engine/search"
)

// A pool keeps a fair sample of the questions offered to it, in little memory.
type pool struct {
	r             *rand.Rand
	size, offered int
	kept          []question
}

func (p *pool) offer(k kind, step int, n engine.Node) {
	p.offered++
	if len(p.kept) < p.size {
		p.kept = append(p.kept, question{k, step, n})
		return
	}
	place := p.r.IntN(p.offered)
	if place < p.size {
		p.kept[place] = question{k, step, n}
	}
}

// A picker follows a search, and offers each question that could be asked to the pool of its sort.
type picker struct {
	*round
	results, moves, leaves, windows, cuts, passes pool
}

// pick chooses about a dozen questions, in the order in which the search meets them.
func (r *round) pick(source *rand.Rand) []question {
	sized := func(size int) pool { return pool{r: source, size: size} }
	p := picker{r, sized(8), sized(4), sized(4), sized(3), sized(3), sized(2)}
	switch settings := r.Trace.Settings(); {
	case r.Trace.HasLabels():
		p.moves.size = 3
	case r.Trace.HasPayoffs():
		p.moves.size = 7
	case settings.Deepen:
		p.results.size = 4
	case r.Trace.HasWindows():
		p.results.size = 2
	case settings.Table:
		p.results.size = 4
	case settings.Lookahead > 0:
		p.leaves.size = 2
	}
	for step := 1; step <= r.Trace.Len(); step++ {
		p.consider(r.Trace.At(step))
	}
	questions := slices.Concat(p.results.kept, p.moves.kept, p.leaves.kept, p.windows.kept, p.cuts.kept, p.passes.kept)
	for _, q := range p.windows.kept {
		questions = append(questions, question{askBeta, q.step, q.node})
	}
	slices.SortStableFunc(questions, func(a, b question) int { return cmp.Or(a.step-b.step, int(a.kind)-int(b.kind)) })
	return questions
}

func (p *picker) consider(s search.State) {
	settings, n := p.Trace.Settings(), s.Node
	switch {
	case s.Event == search.Finish:
		p.considerResult(s)
	case settings.Deepen: // the passes are the point
	case s.Event == search.Read && p.problem.Sums != nil:
		p.leaves.offer(askSum, s.Step, n)
	case s.Event == search.Evaluate:
		p.leaves.offer(askValue, s.Step, n)
	case s.Event == search.Recall:
		p.cuts.offer(askTable, s.Step, n)
	case s.Event == search.Enter && settings.Table && p.Tree.Depth(n) > 1:
		p.passes.offer(askTable, s.Step, n)
	case p.Trace.HasWindows() && n != engine.Root && settings.Range == search.Range{}:
		p.considerWindow(s)
	}
}

func (p *picker) considerResult(s search.State) {
	n := s.Node
	hasChoice := p.Tree.Degree(n) > 1 && p.Tree.Kind(n) != engine.Chance
	switch {
	case p.Trace.HasLabels():
		if n != engine.Root { // nobody moves onto the root
			p.results.offer(askWins, s.Step, n)
		}
		if hasChoice {
			p.moves.offer(askMove, p.Trace.Len(), n)
		}
	case p.Trace.HasPayoffs():
		if hasChoice {
			p.moves.offer(askMove, s.Step, n)
		}
	case p.isTally():
		p.moves.offer(askMove, s.Step, n)
		p.moves.offer(askVisited, s.Step, n)
	default:
		isExact := s.Estimate(n).Bound == search.Exact // textbooks differ on what a bound returns
		if isExact && (n == engine.Root || !p.Trace.Settings().Deepen) {
			p.results.offer(askValue, s.Step, n)
		}
		switch {
		case n != engine.Root || !hasChoice || !p.Tree.HasValues():
		case s.Step < p.Trace.Len():
			p.moves.offer(askFirst, s.Step, n)
		default:
			p.moves.offer(askMove, s.Step, n)
		}
	}
}

func (p *picker) considerWindow(s search.State) {
	switch next := p.Trace.At(s.Step + 1).Event; {
	case s.Event == search.Enter && hasLimit(s):
	case s.Event != search.Rise || next == search.Finish:
		return
	case next == search.Cut:
		p.cuts.offer(askCut, s.Step, s.Node)
	default:
		p.passes.offer(askCut, s.Step, s.Node)
	}
	p.windows.offer(askAlpha, s.Step, s.Node)
}

func hasLimit(state search.State) bool {
	alpha, beta := state.Window(state.Node)
	return !math.IsInf(alpha.Value, 0) || !math.IsInf(beta.Value, 0)
}
