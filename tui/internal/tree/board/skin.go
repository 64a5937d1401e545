package board

import (
	"cmp"
	"image"
	"math"

	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// A Skin is how one kind of board looks.
type Skin struct {
	ground  theme.Paint
	pieces  [Stone + 1]theme.Paint
	letters [Stone + 1]string // for a terminal without paint
	pitches []int             // the sizes of a painted cell, in pixels, from the largest

	// under paints a cell without its piece, and covers says how much of a pixel the piece hides.
	under  func(p pixel) theme.Paint
	covers func(p pixel, piece Piece) float64
}

var (
	blueAndOrange = [...]theme.Paint{First: theme.MaxPiece, Second: theme.MinPiece}
	blackAndWhite = [...]theme.Paint{First: theme.Black, Second: theme.White}
	discs         = [...]string{"·", "●", "○", "●"}
)

// The skins.
var (
	// Rack is an upright frame that discs drop into.
	Rack = &Skin{
		ground: theme.Rack, pieces: withStone(blueAndOrange), letters: discs, pitches: []int{12, 10, 8, 6, 5, 4},
		under: holes, covers: disc,
	}

	// Squares is a cloth with a disc in each square.
	Squares = &Skin{
		ground: theme.Felt, pieces: withStone(blackAndWhite), letters: discs, pitches: []int{10, 8, 6, 5, 4},
		under: seams, covers: disc,
	}

	// Points is a wooden board with stones where its lines cross.
	Points = &Skin{
		ground: theme.Wood, pieces: withStone(blackAndWhite), letters: discs, pitches: []int{6, 4},
		under: crossings, covers: disc,
	}

	// Crosses is the grid of noughts and crosses.
	Crosses = &Skin{
		ground: theme.Slate, pieces: withStone(blueAndOrange), letters: [...]string{"·", "X", "O", ""}, pitches: []int{18, 14, 12, 10, 8},
		under: gaps, covers: crossOrRing,
	}

	// Heaps is rows of stones on a bare table.
	Heaps = &Skin{
		pieces: withStone(blueAndOrange), letters: [...]string{" ", "●", "●", "●"}, pitches: []int{8, 6, 5, 4},
		under: func(pixel) theme.Paint { return theme.Clear }, covers: disc,
	}
)

func withStone(pieces [Second + 1]theme.Paint) [Stone + 1]theme.Paint {
	return [...]theme.Paint{First: pieces[First], Second: pieces[Second], Stone: theme.Coin}
}

// Sample returns a piece as it looks on the board, for a legend.
func (s *Skin) Sample(piece Piece, painted bool) canvas.Line {
	text, style := s.character(Cell{Piece: piece}, painted)
	return canvas.Styled(" "+text+" ", style)
}

// A pixel is a place within a cell. The cell's first row and column are the
// border that it shares with its neighbours.
type pixel struct {
	image.Point
	pitch int
	place image.Point // of the cell
}

func (p pixel) isBorder() bool { return p.X == 0 || p.Y == 0 }

// offset returns how far the pixel lies from the cell's centre, across and down.
func (p pixel) offset() (dx, dy float64) {
	centre := float64(p.pitch) / 2
	return math.Abs(float64(p.X) - centre), math.Abs(float64(p.Y) - centre)
}

// within says how much of the pixel lies within a distance of the cell's centre, from 0 to 1.
func (p pixel) within(radius float64) float64 {
	return min(max(radius+0.5-math.Hypot(p.offset()), 0), 1)
}

// edge covers half of each pixel round the inside of the cell's border.
func (p pixel) edge() float64 {
	if dx, dy := p.offset(); max(dx, dy) == float64(p.pitch/2-1) {
		return 0.5
	}
	return 0
}

func (p pixel) isCentre() bool { return p.within(max(float64(p.pitch)/8, 0.9)) > 0.6 }

func disc(p pixel, _ Piece) float64 {
	if p.isBorder() {
		return 0
	}
	switch distance, radius := math.Hypot(p.offset()), float64(p.pitch-1)/2; {
	case distance > radius+0.05:
		return 0
	case distance > 1.4 && p.pitch == 4: // without its corners, a disc so small would be a cross
		return 0.5
	}
	return 1
}

func crossOrRing(p pixel, piece Piece) float64 {
	dx, dy := p.offset()
	reach, stroke := math.Round(float64(p.pitch)*0.29), float64(p.pitch/12)
	inside := max(dx, dy) <= reach && math.Abs(dx-dy) <= stroke
	if piece == Second {
		distance := math.Hypot(dx, dy)
		inside = reach-stroke-0.5 < distance && distance < reach+0.5
	}
	if inside {
		return 1
	}
	return 0
}

func holes(p pixel) theme.Paint { return over(theme.Rack, theme.Hole, disc(p, Empty)) }

func seams(p pixel) theme.Paint {
	if p.isBorder() {
		return theme.Felt.Mix(theme.Slate)
	}
	return theme.Felt
}

func crossings(p pixel) theme.Paint {
	if p.X == (p.pitch+1)/2 || p.Y == (p.pitch+1)/2 {
		return theme.Wood.Mix(theme.Slate)
	}
	return theme.Wood
}

func gaps(p pixel) theme.Paint {
	if p.isBorder() {
		return theme.Clear
	}
	return theme.Slate
}

// over lays one paint on another, to cover part of a pixel.
func over(under, paint theme.Paint, cover float64) theme.Paint {
	switch {
	case cover > 0.6:
		return paint
	case cover > 0.3:
		return paint.Mix(cmp.Or(under, theme.Slate))
	}
	return under
}
