package canvas

import (
	"github.com/charmbracelet/lipgloss"

	"boyi/tui/internal/ui/theme"
)

// Card covers a with a shape in a style's fill, to be written on in that style.
// If it has three rows or more, the first and the last are its rim: half blocks,
// or where fills do not show a border, which is heavy for a solid card.
func (a Area) Card(style theme.Style) {
	last := a.Height() - 1
	a.Fill(" ", style)
	switch {
	case last < 2:
	case a.canvas.Outlined && style&theme.Solid != 0:
		a.outline(lipgloss.ThickBorder(), style.Colour())
	case a.canvas.Outlined:
		a.outline(lipgloss.RoundedBorder(), style.Colour())
	default:
		a.Row(0).Fill("▄", style|theme.Rim)
		a.Row(last).Fill("▀", style|theme.Rim)
	}
}

func (a Area) outline(border lipgloss.Border, style theme.Style) {
	right, bottom := a.Width()-1, a.Height()-1
	a.Row(0).Fill(border.Top, style)
	a.Row(bottom).Fill(border.Bottom, style)
	a.Sub(0, 0, 1, bottom).Fill(border.Left, style)
	a.Sub(right, 0, 1, bottom).Fill(border.Right, style)
	a.Put(0, 0, border.TopLeft, style)
	a.Put(right, 0, border.TopRight, style)
	a.Put(0, bottom, border.BottomLeft, style)
	a.Put(right, bottom, border.BottomRight, style)
}
