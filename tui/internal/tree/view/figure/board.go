package figure

import (
	"fmt"
	"strings"

	"boyi/engine"
	"boyi/tui/internal/tree/view/board"
)

const (
	boardPadding = 5
	texPoints    = 0.6 // to a pixel
)

// cellSize is in pixels.
func cellSize(b *board.Board) int { return min(max(72/max(b.Columns, b.Rows), 7), 16) }

// A token is what a cell holds, as print has it: the first player's pieces are
// filled and the second's hollow, so that they stay apart in greyscale.
type token struct {
	x, y         float64 // of its centre, in cells from the middle of the board's foot
	radius       float64 // in cells
	cross, solid bool
	colour       string // an SVG colour, which xcolor knows too
}

var pieceColours = [...]string{board.Empty: "lightgray", board.First: "black", board.Second: "black", board.Stone: "brown"}

func tokensOf(b *board.Board) []token {
	tokens := make([]token, len(b.Cells))
	for i, cell := range b.Cells {
		at := b.Place(i)
		t := token{
			x: float64(at.X) + 0.5 - float64(b.Columns)/2, y: float64(b.Rows-at.Y) - 0.5, radius: 0.36,
			cross: b.Skin == board.Crosses && cell.Piece == board.First, solid: cell.Piece != board.Second, colour: pieceColours[cell.Piece],
		}
		if cell.Piece == board.Empty {
			t.radius = 0.08
		} else if cell.IsLast() {
			t.colour = "red"
		}
		tokens[i] = t
	}
	return tokens
}

// board draws a node as a card with its name over its board.
func (s *svgPage) board(p *part, x, y int) {
	size, top, foot := float64(cellSize(p.board)), y-p.halfHeight(), y+p.halfHeight()-boardPadding
	fmt.Fprintf(&s.nodes, `<rect x="%d" y="%d" width="%d" height="%d" rx="5" fill="%s" %s/>`+"\n",
		x-p.halfWidth(), top, 2*p.halfWidth(), 2*p.halfHeight(), p.fill(), p.stroke())
	sign := [...]string{engine.Max: "△ ", engine.Min: "▽ ", engine.Chance: ""}[p.kind]
	s.text(x, top+rowHeight-2, sign+p.name, p.colour(), ` font-size="13"`)
	opacity := 1.0
	if p.pruned {
		opacity = 0.4
	}
	fmt.Fprintf(&s.nodes, `<g transform="translate(%d %d) scale(%g %g)" stroke-width="0.13" opacity="%g">`, x, foot, size, -size, opacity)
	for _, t := range tokensOf(p.board) {
		fill := "white"
		if t.solid {
			fill = t.colour
		}
		if t.cross {
			fmt.Fprintf(&s.nodes, `<path d="M%.3g %.3gl.6 .6m0 -.6l-.6 .6" stroke="%s"/>`, t.x-0.3, t.y-0.3, t.colour)
		} else {
			fmt.Fprintf(&s.nodes, `<circle cx="%g" cy="%g" r="%g" fill="%s" stroke="%s"/>`, t.x, t.y, t.radius, fill, t.colour)
		}
	}
	s.nodes.WriteString("</g>\n")
}

// forestBoard returns the options that make room under a node's name, and draw its board there.
func forestBoard(b *board.Board) string {
	size := texPoints * float64(cellSize(b))
	var out strings.Builder
	fmt.Fprintf(&out, `rectangle, minimum width=%.3gpt, text depth=%.3gpt, tikz={`, size*float64(b.Columns)+6, size*float64(b.Rows)+3)
	fmt.Fprintf(&out, `\begin{scope}[shift={([yshift=3pt].south)}, x=%.3[1]gpt, y=%.3[1]gpt, thin, solid]`, size)
	for _, t := range tokensOf(b) {
		switch {
		case t.cross:
			fmt.Fprintf(&out, `\draw[%s] (%.3g,%.3g) -- ++(.6,.6) ++(0,-.6) -- ++(-.6,.6);`, t.colour, t.x-0.3, t.y-0.3)
		case t.solid:
			fmt.Fprintf(&out, `\filldraw[%s] (%g,%g) circle (%g);`, t.colour, t.x, t.y, t.radius)
		default:
			fmt.Fprintf(&out, `\filldraw[%s, fill=white] (%g,%g) circle (%g);`, t.colour, t.x, t.y, t.radius)
		}
	}
	return out.String() + `\end{scope}}`
}
