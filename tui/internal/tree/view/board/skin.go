package board

import (
	"image"
	"math"
	"slices"

	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// A Skin is how one kind of board looks.
type Skin struct {
	ground  theme.Paint
	pieces  [Stone + 1]theme.Paint
	letters [Stone + 1]string // for a terminal without paint
	pitches []int             // the sizes of a painted cell, in pixels, from the largest; none if it is always tiled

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
		ground: theme.Wood, pieces: blackAndWhite, letters: discs,
	}

	// Crosses is the grid of noughts and crosses.
	Crosses = &Skin{
		ground: theme.Slate, pieces: blueAndOrange, letters: [...]string{"·", "X", "O", ""}, pitches: []int{18, 14, 12, 10, 8},
		under: gaps,
	}

	// Tiles is the board of someone's own game: squares with a disc or some text on each.
	Tiles = &Skin{
		ground: theme.Slate, pieces: blueAndOrange, letters: discs, pitches: []int{12, 10, 8, 6, 5, 4},
		under: gaps,
	}

	// Ledger is the same for a game that is all text, in ruled boxes.
	Ledger = &Skin{ground: theme.Slate, pieces: blueAndOrange, letters: discs}

	// Heaps is rows of stones on a bare table.
	Heaps = &Skin{
		pieces: blueAndOrange, letters: [...]string{" ", "●", "●", "●"}, pitches: []int{8, 6, 5, 4},
		under: func(pixel) theme.Paint { return theme.Clear },
	}
)

// notedPaint is the colour of the text that speaks of a [Noted] cell.
const notedPaint = theme.Coin

// Ground returns the paint of the board itself, which is Clear under heaps.
func (s *Skin) Ground() theme.Paint { return s.ground }

// PaintOf returns that of a piece.
func (s *Skin) PaintOf(piece Piece) theme.Paint { return s.pieces[piece] }

// Sample returns a piece as it looks on the board, for a legend.
func (s *Skin) Sample(piece Piece, painted bool) canvas.Line {
	return s.key(Cell{Piece: piece}, painted)
}

// key returns a cell with its marks and its label in one row, for a legend.
func (s *Skin) key(cell Cell, painted bool) canvas.Line {
	if !painted || s == Heaps {
		left, right := canvas.Plain(" "), canvas.Plain(" ")
		for _, b := range brackets {
			if s.wears(cell, b) {
				left, right = canvas.Styled(b.open, b.style), canvas.Styled(b.close, b.style)
			}
		}
		letter, text := s.spell(cell)
		return slices.Concat(left, canvas.Line{letter, text}, right)
	}
	t := s.tile(cell)
	if cell.Piece != Empty && cell == (Cell{Piece: cell.Piece}) && s == Points { // alone, a disc says more than a tile
		t = tile{discs[First], t.core, s.ground, theme.Clear}
	}
	if t.rim == theme.Clear {
		return canvas.Styled(" "+t.text+" ", t.style())
	}
	return canvas.Styled("▐", t.rim.On(s.ground)).Add(t.text, t.style()).Add("▌", t.rim.On(s.ground))
}

// body returns the paint of a cell's piece, or of the plate that a label has in place of one.
func (s *Skin) body(cell Cell) theme.Paint {
	switch {
	case cell.Piece == Empty:
		return theme.Glow
	case cell.is(Ghost):
		return s.fade(cell.Piece)
	}
	return s.pieces[cell.Piece]
}

// fade returns the paint of a piece through which its cell shows.
func (s *Skin) fade(piece Piece) theme.Paint {
	if s == Rack {
		return s.pieces[piece].Mix(theme.Hole)
	}
	return s.pieces[piece].Mix(s.ground)
}

// inkOn returns a paint that can be read on another, on a dark terminal and on a light one.
func (s *Skin) inkOn(back theme.Paint) theme.Paint {
	switch back {
	case theme.MaxPiece:
		return theme.Hole
	case theme.MinPiece, theme.White, theme.White.Mix(s.ground), theme.Glow:
		return theme.Black
	case theme.Black, theme.Black.Mix(s.ground):
		return theme.White
	}
	return theme.Clear // the rest follow the terminal's background, so its own ink suits them
}

// lastPaint is for the dot on the piece that was played last.
func (s *Skin) lastPaint(piece Piece) theme.Paint {
	if s == Points { // a dot of black or white would be taken for a stone
		return blueAndOrange[piece]
	}
	return theme.MinPiece.Mix(theme.Black)
}

// linePaint is for what is faint on the board's ground.
func (s *Skin) linePaint() theme.Paint {
	if s.pieces[First] == theme.Black {
		return s.ground.Mix(theme.Black)
	}
	return s.ground.Mix(theme.MaxPiece)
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

func gaps(p pixel) theme.Paint {
	if p.isBorder() {
		return theme.Clear
	}
	return theme.Slate
}
