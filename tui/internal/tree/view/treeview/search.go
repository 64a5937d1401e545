package treeview

import (
	"context"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/view/board"
)

// A Search is a search ready to be shown at any step.
type Search struct {
	*narrate.Narrator // of the last pass's tree
	Trace             *search.Trace
	Plan              settings.Plan
	Unknown           *Unknown // nil unless the tree has an unknown leaf

	narrators map[*engine.Tree]*narrate.Narrator // a game by rules has a tree for each pass
	from      *games.Position                    // and a position where it begins
	noteWidth int
}

// Unknown is what a search finds over all the values of an unknown leaf.
type Unknown struct {
	*narrate.Narrator               // which supposes no value
	Cases             []search.Case // nil if there are too many to work out
}

// Record searches a tree. An unknown leaf takes the plan's value for it, or
// else one from its first case. It may be slow, and is safe to call in the background.
func Record(ctx context.Context, n *narrate.Narrator, plan settings.Plan) (*Search, error) {
	if n.Tree.Unknown() == engine.None {
		return record(ctx, n, plan)
	}
	u := &Unknown{Narrator: n}
	u.Cases, _ = search.Cases(ctx, n.Tree, plan.Settings) // one value can still be tried, and that reports any other fault
	switch {
	case plan.Supposes:
	case u.Cases != nil:
		plan.Supposed = u.Cases[0].Sample()
	default:
		plan.Supposed = min(max(0, plan.Range.Low), plan.Range.High)
	}
	return u.Try(ctx, plan, plan.Supposed)
}

// Try searches the tree with a value for the unknown leaf.
func (u *Unknown) Try(ctx context.Context, plan settings.Plan, value float64) (*Search, error) {
	plan.Supposes, plan.Supposed = true, value
	s, err := record(ctx, u.Supposing(value), plan)
	if err != nil {
		return nil, err
	}
	s.Unknown = u
	return s, nil
}

func record(ctx context.Context, n *narrate.Narrator, plan settings.Plan) (*Search, error) {
	trace, err := search.Record(ctx, n.Solution, plan.Settings)
	if err != nil {
		return nil, err
	}
	return newSearch(*n, trace, plan), nil
}

// Explored presents the search of a game by rules, which began at a position.
func Explored(words *say.Printer, from games.Position, trace *search.Trace, plan settings.Plan) *Search {
	plan.Settings = trace.Settings()
	s := newSearch(*narrate.OfGame(words, trace.At(trace.Len()).Tree()), trace, plan)
	s.from = &from
	return s
}

// newSearch takes a narrator of its own, since it sets how that speaks.
func newSearch(n narrate.Narrator, trace *search.Trace, plan settings.Plan) *Search {
	n.OwnLimits = plan.OwnLimits
	s := &Search{Narrator: &n, Trace: trace, Plan: plan, narrators: map[*engine.Tree]*narrate.Narrator{n.Tree: &n}}
	s.noteWidth = s.widestNote()
	return s
}

// At returns the state after a step, and the narrator of its tree.
func (s *Search) At(step int) (search.State, *narrate.Narrator) {
	state := s.Trace.At(step)
	if s.narrators[state.Tree()] == nil {
		s.narrators[state.Tree()] = narrate.OfGame(s.Words, state.Tree())
	}
	return state, s.narrators[state.Tree()]
}

// Scene returns the picture of a step.
func (s *Search) Scene(step int) Scene { return s.scene(step, false) }

// Figure is Scene for print, where a node that is done keeps its last α and β.
func (s *Search) Figure(step int) Scene { return s.scene(step, true) }

func (s *Search) scene(step int, keepsLimits bool) Scene {
	state, narrator := s.At(step)
	m := moment{Narrator: narrator, state: state, keepsLimits: keepsLimits}
	var boards board.Source
	if s.from != nil {
		boards = board.InSearch(*s.from, state.Moves)
	}
	return Scene{
		Boards:   boards,
		Narrator: narrator, Focus: m.focus(), Look: m.look, NoteWidth: s.noteWidth,
		players: !s.Trace.HasLabels(), numbered: s.Trace.HasPayoffs(), Limits: s.Trace.HasWindows(),
		HideVerdict: Everywhere, // the search has its own, once it gets there
	}
}

// Limit writes a player's limit: α for Max, β for Min.
func (s *Search) Limit(player engine.Kind, value string) string { return limit(s.Words, player, value) }

func limit(words *say.Printer, player engine.Kind, value string) string {
	names := [...]string{engine.Max: "α=", engine.Min: "β="}
	if words.ASCII { // "alpha" would not fit between the branches
		names = [...]string{engine.Max: "a=", engine.Min: "b="}
	}
	return names[player] + value
}
