package treeview

import (
	"slices"

	"boyi/engine"
	"boyi/tui/internal/tree/model/subject"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/ui/theme"
)

// ucbSign sets a UCB1 apart from a value.
const ucbSign = "u="

// SelectionScene returns the picture of a step in a tree of wins and visits. A move that has been weighed has its UCB1 beside it.
func (s *Search) SelectionScene(step int) Scene {
	path := s.Selection.Path[:min(step+1, len(s.Selection.Path))]
	weighed, end := path[:len(path)-1], path[len(path)-1]
	return Scene{
		Narrator: s.Subject.(subject.Written).Narrator, Focus: end, NoteWidth: len(ucbSign + "1.000"), HideVerdict: Everywhere,
		Look: func(n engine.Node) (look Look) {
			if n != engine.Root && slices.Contains(weighed, s.Tree.Parent(n)) {
				look.Note, look.NoteStyle = ucbSign+narrate.Score(s.Words, s.Selection.Of(n)), theme.Warn
			}
			if s.Tree.Contains(n, end) && step > 0 {
				look.Style, look.Edge, look.EdgeStyle = theme.Accent|theme.Solid, Heavy, theme.Accent
			}
			if n == end && step > 0 {
				look.Mark = Selected
			}
			return look
		},
	}
}
