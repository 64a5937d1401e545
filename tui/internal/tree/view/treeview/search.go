package treeview

import (
	"context"
	"sync"

	"boyi/engine"
	"boyi/engine/problem"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/model/subject"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/view/board"
)

// A Search is a subject's search, ready to be shown at any step.
type Search struct {
	*subject.Search

	narrators map[*engine.Tree]*narrate.Narrator // a game by rules has a tree for each pass
	survey    func() survey                      // slow, and not needed for a conclusion
}

// Show readies a search for the screen.
func Show(found *subject.Search) *Search {
	s := &Search{Search: found}
	if s.Trace != nil {
		s.narrators = map[*engine.Tree]*narrate.Narrator{s.Tree: s.Narrator}
		s.survey = sync.OnceValue(s.takeSurvey)
	}
	return s
}

// Record searches a subject for the sake of the steps. It may be slow, and is safe to call in the background.
func Record(ctx context.Context, s subject.Subject, plan settings.Plan) (*Search, error) {
	found, err := s.Search(ctx, plan, subject.Request{Budget: subject.OnScreen})
	switch {
	case err != nil:
		return nil, err
	case found.Narrator != nil:
		shown := Show(found)
		if shown.survey != nil {
			shown.survey() // now, and not in the first frame
		}
		return shown, nil
	case subject.IsOver(s):
		return nil, say.Fail("games.game_over", nil)
	}
	return nil, say.Fail("board.nothing_to_watch", nil)
}

// HasTree reports whether anything was recorded.
func (s *Search) HasTree() bool { return s.Narrator != nil }

// At returns the state after a step, and the narrator of its tree.
func (s *Search) At(step int) (search.State, *narrate.Narrator) {
	state := s.Trace.At(step)
	if s.narrators[state.Tree()] == nil {
		s.narrators[state.Tree()] = narrate.OfGame(s.Words, state.Tree(), s.Thought.From)
	}
	return state, s.narrators[state.Tree()]
}

// Scene returns the picture of a step.
func (s *Search) Scene(step int) Scene { return s.survey().steady(s.scene(step, false)) }

// Figure is Scene for print, where a node that is done keeps its last α and β.
func (s *Search) Figure(step int) Scene { return s.survey().steady(s.scene(step, true)) }

func (s *Search) scene(step int, keepsLimits bool) Scene {
	state, narrator := s.At(step)
	m := moment{Narrator: narrator, state: state, keepsLimits: keepsLimits}
	var boards board.Source
	if s.Thought != nil {
		boards = board.InSearch(s.Thought.From, state.Moves)
	}
	lineEnd := engine.Root
	if state.EndsPass() {
		lineEnd = state.LineEnd()
	}
	return Scene{
		Narrator: narrator, Focus: m.focus(), Look: m.look, Boards: boards, lineEnd: lineEnd,
		players: !s.Trace.HasLabels(), numbered: s.Trace.HasPayoffs(), Limits: s.Trace.HasWindows(),
		HideVerdict: Everywhere, // the search has its own, once it gets there
	}
}

// ModelAnswer writes out the search of a written tree.
func (s *Search) ModelAnswer(p problem.Problem) narrate.Answer {
	if s.Selection != nil {
		return s.SelectionAnswer(s.Selection, s.Plan.Exploration)
	}
	return s.Answer(p, s.Trace)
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
