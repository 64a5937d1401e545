package board

import (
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

	under func(pixel) theme.Paint // paints a cell without its piece
}

var (
	blueAndOrange = [...]theme.Paint{First: theme.MaxPiece, Second: theme.MinPiece, Stone: theme.Coin}
	blackAndWhite = [...]theme.Paint{First: theme.Black, Second: theme.White, Stone: theme.Coin}
	discs         = [...]string{"·", "●", "○", "●"}
)

// The skins.
var (
	// Rack is an upright frame that discs drop into.
	Rack = &Skin{
		ground: theme.Rack, pieces: blueAndOrange, letters: discs, pitches: []int{12, 10, 8, 6, 5, 4},
		under: holes,
	}

	// Squares is a cloth with a disc in each square.
	Squares = &Skin{
		ground: theme.Felt, pieces: blackAndWhite, letters: discs, pitches: []int{10, 8, 6, 5, 4},
		under: seams,
	}

	// Points is a wooden board with stones where its lines cross.
	Points = &Skin{
		ground: theme.Wood, pieces: blackAndWhite, letters: discs, pitches: []int{6, 4},
		under: crossings,
	}

	// Crosses is the grid of noughts and crosses.
	Crosses = &Skin{
		ground: theme.Slate, pieces: blueAndOrange, letters: [...]string{"·", "X", "O", ""}, pitches: []int{18, 14, 12, 10, 8},
		under: gaps,
	}

	// Heaps is rows of stones on a bare table.
	Heaps = &Skin{
		pieces: blueAndOrange, letters: [...]string{" ", "●", "●", "●"}, pitches: []int{8, 6, 5, 4},
		under: func(pixel) theme.Paint { return theme.Clear },
	}
)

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
}

func (p pixel) isBorder() bool { return p.X == 0 || p.Y == 0 }

// offset returns how far the pixel lies from the cell's centre, across and down.
func (p pixel) offset() (dx, dy float64) {
	centre := float64(p.pitch) / 2
	return math.Abs(float64(p.X) - centre), math.Abs(float64(p.Y) - centre)
}

func (p pixel) distance() float64 { return math.Hypot(p.offset()) }

// isEdge reports whether the pixel lies just inside the cell's border.
func (p pixel) isEdge() bool {
	dx, dy := p.offset()
	return max(dx, dy) == float64(p.pitch/2-1)
}

func (p pixel) isCentre() bool { return p.distance() < max(float64(p.pitch)/8, 0.8) }

func (p pixel) isInDisc() bool {
	return !p.isBorder() && p.distance() < float64(p.pitch-1)/2+0.05
}

func crossOrRing(p pixel, piece Piece) bool {
	dx, dy := p.offset()
	reach, stroke := math.Round(float64(p.pitch)*0.29), float64(p.pitch/12)
	if piece == Second {
		return reach-stroke-0.5 < p.distance() && p.distance() < reach+0.5
	}
	return max(dx, dy) <= reach && math.Abs(dx-dy) <= stroke
}

func holes(p pixel) theme.Paint {
	if p.isInDisc() {
		return theme.Hole
	}
	return theme.Rack
}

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
