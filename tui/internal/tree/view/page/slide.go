package page

import (
	"github.com/charmbracelet/lipgloss"

	"boyi/tui/internal/ui"
)

// viewSlide shows a page that has only its intro, in the middle of the window.
func (s *Layout) viewSlide(f ui.Frame, intro *Card) string {
	const mostWidth = 84
	s.plan = plan{}
	s.tree.Forget()
	box := f.Sized(min(f.Width, mostWidth), f.Height)
	box.Height = min(intro.height(box.Inside().Width)+2, f.Height)
	return f.Fit(lipgloss.Place(f.Width, f.Height, lipgloss.Center, lipgloss.Center, s.viewCard(box, *intro, 0)))
}
