package subject

import (
	"context"

	"boyi/engine"
	"boyi/engine/eval"
	"boyi/engine/search"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/narrate"
)

// A Request says how much of a search is wanted.
type Request struct {
	Budget   int                // about how many nodes or playouts to record; with 0, only the answer is sure to be there
	Progress func(eval.Thought) // if set, is told each time that a long search knows more
}

// OnScreen is the Budget of a search that is to be shown.
const OnScreen = 3000

// A Search is what a subject's search found.
type Search struct {
	*narrate.Narrator // of the last tree that it recorded or solved; nil if there is none
	Subject           Subject
	Plan              settings.Plan

	// Each of these is there only if the subject and the plan give rise to it.
	Trace     *search.Trace
	Sampling  *search.Sampling
	Selection *search.Selection
	Thought   *eval.Thought // of a search that grew its own tree from rules
	Unknown   *Unknown
}

// Unknown is what a search finds over all the values of an unknown leaf.
type Unknown struct {
	*narrate.Narrator // which supposes no value
	Cases             []search.Case
	Err               error // why there are no cases
}

// Try searches the tree with a value for the unknown leaf.
func (u *Unknown) Try(ctx context.Context, plan settings.Plan, value float64) (*Search, error) {
	plan.Unknown = settings.Supposition{Value: value, IsGiven: true}
	s, err := record(ctx, u.Supposing(value), plan, Request{Budget: OnScreen})
	if err != nil {
		return nil, err
	}
	s.Unknown = u
	return s, nil
}

// Below returns the search of a node of which only totals were kept, at a state of this one.
func (s *Search) Below(ctx context.Context, state search.State) (*Search, error) {
	trace, err := state.Expand(ctx, state.Node)
	if err != nil {
		return nil, err
	}
	thought := *s.Thought
	thought.Trace = trace
	return ofThought(s.Words, s.Subject, thought, s.Plan), nil
}

// Steps returns how many a recorded search has.
func (s *Search) Steps() int {
	switch {
	case s.Sampling != nil:
		return s.Sampling.Len()
	case s.Selection != nil: // one for each choice, and one to sum up
		return len(s.Selection.Path)
	}
	return s.Trace.Len()
}

// Chosen returns the step at which a recorded search settles on its move: where that move's value comes up to the root, in the last pass.
func (s *Search) Chosen() int {
	if s.Trace == nil {
		return s.Steps()
	}
	end := s.Trace.At(s.Trace.Len())
	for state := end; state.Event != search.Start; state = s.Trace.At(state.Step - 1) {
		if state.Node == engine.Root && state.Child != engine.None && state.Child == end.Best(engine.Root) {
			return state.Step
		}
	}
	return end.Step
}
