package canvas

import (
	"image"

	"boyi/tui/internal/ui/theme"
)

// TakesPaint reports whether the terminal can show paints, and so pictures.
func (a Area) TakesPaint() bool { return !a.canvas.Outlined }

// Picture covers a with pixels, two to a cell, which makes them about square.
func (a Area) Picture(paintAt func(pixel image.Point) theme.Paint) {
	for y := a.clip.Min.Y; y < a.clip.Max.Y; y++ {
		for x := a.clip.Min.X; x < a.clip.Max.X; x++ {
			at := image.Pt(x-a.rect.Min.X, 2*(y-a.rect.Min.Y))
			upper, lower := paintAt(at), paintAt(at.Add(image.Pt(0, 1)))
			switch {
			case upper == theme.Clear && lower == theme.Clear:
			case upper == lower:
				a.canvas.set(x, y, "", 1, theme.Clear.On(upper))
			case upper == theme.Clear: // only a background can be clear
				a.canvas.set(x, y, "▄", 1, lower.On(upper))
			default:
				a.canvas.set(x, y, "▀", 1, upper.On(lower))
			}
		}
	}
}
