package treeview

import (
	"boyi/engine"
	"boyi/engine/search"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/ui/theme"
)

// A Search is a search ready to be shown at any step.
type Search struct {
	*narrate.Narrator
	Trace *search.Trace

	bestEnd   engine.Node // where the line of best play ends
	noteWidth int
}

// NewSearch searches a tree, with the plain algorithm if the given one cannot.
// It may be slow, and is safe to call in the background.
func NewSearch(n *narrate.Narrator, algorithm search.Algorithm) *Search {
	trace, err := search.Run(n.Solution, algorithm)
	if err != nil {
		return NewSearch(n, search.Plain(n.Tree))
	}
	s := &Search{Narrator: n, Trace: trace, noteWidth: VerdictWidth(n)}
	if algorithm != search.WinLose && !n.Tree.HasValues() {
		s.noteWidth = len("=-1")
	}
	for !n.Tree.IsLeaf(s.bestEnd) && n.Tree.Kind(s.bestEnd) != engine.Chance {
		s.bestEnd = n.Next(s.bestEnd, algorithm)
	}
	return s
}

// Scene returns the picture of a step.
func (s *Search) Scene(step int) Scene {
	state, algorithm := s.Trace.At(step), s.Trace.Algorithm()
	focus := state.Node
	switch {
	case state.Event == search.Cut:
		focus = s.Tree.End(state.Child) // the first move that is cut
	case state.Child != engine.None:
		focus = state.Child
	case state.Step == s.Trace.Len() && s.bestEnd != engine.Root:
		focus = s.Tree.Toward(engine.Root, s.bestEnd) // or a fold might hide the best move
	}
	return Scene{
		Narrator: s.Narrator, Focus: focus, NoteWidth: s.noteWidth,
		Players: algorithm != search.WinLose, Limits: algorithm.Prunes(),
		HideVerdict: func(engine.Node) bool { return true }, // the search has its own, once it gets there
		Look:        func(n engine.Node) Look { return s.look(state, n) },
	}
}

func (s *Search) look(state search.State, n engine.Node) Look {
	look := s.annotate(state, n)
	switch {
	case state.Event == search.Start:
	case state.Step == s.Trace.Len():
		if s.Tree.Contains(n, s.bestEnd) {
			look.Style, look.Edge, look.EdgeStyle = theme.Good|theme.Solid, Heavy, theme.Good
		}
	case s.Tree.Contains(n, state.Node):
		look.Style, look.Edge, look.EdgeStyle = theme.Accent|theme.Solid, Heavy, theme.Accent
		if s.Trace.Algorithm() != search.WinLose && !s.Tree.IsLeaf(n) {
			look.Style = PlayerStyle(s.Tree.Kind(n)) | theme.Solid
		} else if n != state.Node {
			look.Style = theme.Accent
		}
		if n == state.Node {
			look.Mark = Selected
		}
		if s.Trace.Algorithm().Prunes() && !s.Tree.IsLeaf(n) {
			alpha, beta := state.Window(n)
			look.Alpha, look.Beta = s.Limit(engine.Max, s.Words.Number(alpha.Value)), s.Limit(engine.Min, s.Words.Number(beta.Value))
		}
	case n == state.Child:
		look.Style, look.Edge, look.EdgeStyle = theme.Accent|theme.Solid, Heavy, theme.Accent
	}
	return look
}

// Limit writes a player's limit: α for Max, β for Min.
func (s *Search) Limit(player engine.Kind, value string) string {
	names := [...]string{engine.Max: "α=", engine.Min: "β="}
	if s.Words.ASCII { // "alpha" would not fit between the branches
		names = [...]string{engine.Max: "a=", engine.Min: "b="}
	}
	return names[player] + value
}

// annotate shows what the search knows of a node.
func (s *Search) annotate(state search.State, n engine.Node) Look {
	look, status, estimate := PlainLook(s.Narrator, n), state.Status(n), state.Estimate(n)
	switch {
	case status == search.Waiting:
		look.Style = theme.Muted
	case status == search.Pruned:
		look = look.Fade()
		look.Mark, look.Cut = Skipped, state.Status(s.Tree.Parent(n)) != search.Pruned
		look.Style, look.NoteStyle = theme.Muted, theme.Muted // legible on a projector
	case s.Trace.Algorithm() == search.WinLose:
		if status == search.Done {
			look = look.Solved(s.Narrator, n)
		}
	case s.Tree.IsLeaf(n) && s.Tree.HasValues():
		look.Style, look.NoteStyle = theme.Bold, theme.Text
	case estimate.Bound == search.Exact:
		look.Note, look.NoteStyle = s.Estimate(estimate), theme.Good|theme.Bold
	default:
		look.Note, look.NoteStyle = s.Estimate(estimate), theme.Warn
	}
	return look
}
