package problem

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
	kept          []Question
}

func (p *pool) offer(k QuestionKind, step int, n engine.Node) {
	p.offered++
	if len(p.kept) < p.size {
		p.kept = append(p.kept, Question{k, step, n})
		return
	}
	place := p.r.IntN(p.offered)
	if place < p.size {
		p.kept[place] = Question{k, step, n}
	}
}

// A picker follows a search, and offers each question that could be asked to the pool of its sort.
type picker struct {
	Worked
	results, moves, leaves, windows, cuts, passes pool
}

// Questions chooses about a dozen questions, in the order in which the search meets them.
func (w Worked) Questions(source *rand.Rand) []Question {
	sized := func(size int) pool { return pool{r: source, size: size} }
	p := picker{w, sized(8), sized(4), sized(4), sized(3), sized(3), sized(2)}
	switch settings := w.Trace.Settings(); {
	case w.Trace.HasLabels():
		p.moves.size = 3
	case w.Trace.HasPayoffs():
		p.moves.size = 7
	case settings.Deepen:
		p.results.size = 4
	case w.Trace.HasWindows():
		p.results.size = 2
	case settings.Table:
		p.results.size = 4
	case settings.Lookahead > 0:
		p.leaves.size = 2
	}
	for step := 1; step <= w.Trace.Len(); step++ {
		p.consider(w.Trace.At(step))
	}
	questions := slices.Concat(p.results.kept, p.moves.kept, p.leaves.kept, p.windows.kept, p.cuts.kept, p.passes.kept)
	for _, q := range p.windows.kept {
		if !w.OwnLimits {
			questions = append(questions, Question{AskBeta, q.Step, q.Node})
		}
	}
	slices.SortStableFunc(questions, func(a, b Question) int { return cmp.Or(a.Step-b.Step, int(a.Kind)-int(b.Kind)) })
	return questions
}

func (p *picker) consider(s search.State) {
	settings, n := p.Trace.Settings(), s.Node
	switch {
	case s.Event == search.Finish:
		p.considerResult(s)
	case settings.Deepen: // the passes are the point
	case s.Event == search.Read && p.Sums != nil:
		p.leaves.offer(AskSum, s.Step, n)
	case s.Event == search.Evaluate:
		p.leaves.offer(AskValue, s.Step, n)
	case s.Event == search.Recall:
		p.cuts.offer(AskTable, s.Step, n)
	case s.Event == search.Enter && settings.Table && p.Tree.Depth(n) > 1:
		p.passes.offer(AskTable, s.Step, n)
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
			p.results.offer(AskWins, s.Step, n)
		}
		if hasChoice {
			p.moves.offer(AskMove, p.Trace.Len(), n)
		}
	case p.Trace.HasPayoffs():
		if hasChoice {
			p.moves.offer(AskMove, s.Step, n)
		}
	case p.IsTally():
		p.moves.offer(AskMove, s.Step, n)
		p.moves.offer(AskVisited, s.Step, n)
	default:
		isExact := s.Estimate(n).Bound == search.Exact // textbooks differ on what a bound returns
		if isExact && (n == engine.Root || !p.Trace.Settings().Deepen) {
			p.results.offer(AskValue, s.Step, n)
		}
		switch {
		case n != engine.Root || !hasChoice || !p.Tree.HasValues():
		case s.Step < p.Trace.Len():
			p.moves.offer(AskFirst, s.Step, n)
		default:
			p.moves.offer(AskMove, s.Step, n)
		}
	}
}

func (p *picker) considerWindow(s search.State) {
	switch next := p.Trace.At(s.Step + 1).Event; {
	case s.Event == search.Enter && hasLimit(s) && !p.OwnLimits:
	case s.Event != search.Rise || next == search.Finish:
		return
	case next == search.Cut:
		p.cuts.offer(AskCut, s.Step, s.Node)
	default:
		p.passes.offer(AskCut, s.Step, s.Node)
	}
	if p.OwnLimits && p.Tree.Kind(s.Node) == engine.Min {
		p.windows.offer(AskBeta, s.Step, s.Node)
	} else {
		p.windows.offer(AskAlpha, s.Step, s.Node)
	}
}

func hasLimit(state search.State) bool {
	alpha, beta := state.Window(state.Node)
	return !math.IsInf(alpha.Value, 0) || !math.IsInf(beta.Value, 0)
}
