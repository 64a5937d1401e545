package figure

import (
	"cmp"
	"fmt"
	"image"
	"strconv"
	"strings"

	"boyi/engine"
	"boyi/tui/internal/tree/view/board"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

const (
	boardPadding = 5
	texPoints    = 0.6 // to a pixel
)

// cellSize is in pixels.
func cellSize(b *board.Board) int {
	if b.Skin == board.Points { // a stone would be a speck
		return 9
	}
	return min(max(72/max(b.Columns, b.Rows), 7), 16)
}

const letterWidth, lineHeight = 7, 14 // of a board that is set as text, in pixels

// boardSize is in pixels. A board that is mostly text is all set as text.
func boardSize(b *board.Board) image.Point {
	if b.IsWritten() {
		return image.Pt(canvas.Width(b.Text()[0])*letterWidth, len(b.Text())*lineHeight)
	}
	return image.Pt(b.Columns, b.Rows).Mul(cellSize(b))
}

// suitsACard is false of heaps so large that their names say more.
func suitsACard(b *board.Board) bool { return b.Skin != board.Heaps || b.Columns <= 16 && b.Rows <= 8 }

// A token is a disc, a cross or a letter. Its lengths are in cells, from the middle of the board's foot.
type token struct {
	x, y, radius float64
	cross        bool
	letter       string
	fill, rim    theme.Paint // Clear for none
}

func tokensOf(b *board.Board) (tokens []token) {
	for i, cell := range b.Cells {
		at := b.Place(i)
		t := token{x: float64(at.X) + 0.5 - float64(b.Columns)/2, y: float64(b.Rows-at.Y) - 0.5, radius: 0.42}
		paint := paintOf(b.Skin, cell)
		switch {
		case cell.Text != "":
			t.letter = cell.Text
		case paint == theme.Clear:
			continue
		case b.Skin == board.Crosses && cell.IsLast():
			tokens = append(tokens, token{x: t.x, y: t.y, radius: 0.48, fill: theme.White})
			fallthrough
		case b.Skin == board.Crosses:
			t.radius, t.rim, t.cross = 0.28, paint, cell.Piece == board.First
		default:
			t.fill = paint
		}
		tokens = append(tokens, t)
		if cell.IsLast() && cell.Piece != board.Empty && b.Skin != board.Crosses {
			tokens = append(tokens, token{x: t.x, y: t.y, radius: 0.17, fill: spotOn(b.Skin)})
		}
	}
	return tokens
}

// paintOf returns the paint of what a cell holds, as the screen has it.
func paintOf(skin *board.Skin, cell board.Cell) theme.Paint {
	switch {
	case skin == board.Rack && cell.Piece == board.Empty:
		return theme.Hole
	case skin == board.Heaps && cell.Piece == board.Empty && cell.IsLast(): // a stone that has just gone
		return theme.Slate.Mix(theme.Rack)
	}
	return skin.PaintOf(cell.Piece)
}

// spotOn returns the paint of the dot that marks the last disc.
func spotOn(skin *board.Skin) theme.Paint {
	if skin == board.Rack {
		return theme.Black
	}
	return theme.MinPiece
}

// A rule is a straight line across a board, in the lengths of a token.
type rule struct{ x1, y1, x2, y2 float64 }

// rulesOf returns the lines of a board, which go through its points or between its squares, and their paint.
func rulesOf(b *board.Board) (rules []rule, paint theme.Paint) {
	first, inset := 1.0, 0.0
	switch b.Skin {
	case board.Crosses, board.Tiles:
		paint = theme.White
	case board.Squares:
		paint = theme.Felt.Mix(theme.Black)
	case board.Points:
		paint, first, inset = theme.Wood.Mix(theme.Black), 0.5, 0.5
	default:
		return nil, theme.Clear
	}
	half, height := float64(b.Columns)/2, float64(b.Rows)
	for x := first - half; x < half; x++ {
		rules = append(rules, rule{x, inset, x, height - inset})
	}
	for y := first; y < height; y++ {
		rules = append(rules, rule{inset - half, y, half - inset, y})
	}
	return rules, paint
}

// card draws a node as its name over its board, and under that any notes that it holds.
func (s *svgPage) card(p *part, x, y int) {
	top := y - p.halfHeight()
	fmt.Fprintf(&s.nodes, `<rect x="%d" y="%d" width="%d" height="%d" rx="5" fill="%s" %s/>`+"\n",
		x-p.halfWidth(), top, 2*p.halfWidth(), 2*p.halfHeight(), p.fill(), p.stroke())
	sign := [...]string{engine.Max: "△ ", engine.Min: "▽ ", engine.Chance: ""}[p.kind]
	font := ` font-size="13"`
	if p.ofGame {
		font = ""
	}
	s.text(x, top+rowHeight-2, sign+p.name, p.colour(), font)
	foot := top + rowHeight + boardPadding + boardSize(p.board).Y
	s.board(p, x, foot)
	inside, _ := p.placedNotes()
	for i, note := range inside {
		colour, font := p.noteStyle(note)
		s.text(x, foot+(i+1)*noteHeight, note, colour, font)
	}
}

// Board returns an SVG picture of one board, to stand in a page of text.
func Board(b *board.Board) string {
	const longestSide = 190 // in pixels
	var page svgPage
	size := boardSize(b)
	page.board(&part{board: b}, size.X/2, size.Y)
	shown := size.Mul(longestSide).Div(max(size.X, size.Y, 1))
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="-1 -1 %d %d" font-family="Helvetica, Arial, sans-serif" text-anchor="middle">%s</svg>`,
		shown.X, shown.Y, size.X+2, size.Y+2, page.nodes.String())
}

func (s *svgPage) board(p *part, x, foot int) {
	b, opacity := p.board, 1.0
	if p.pruned {
		opacity = 0.4
	}
	if b.IsWritten() {
		for i, row := range b.Text() {
			style := fmt.Sprintf(` font-family="monospace" font-size="11.6" xml:space="preserve" opacity="%g"`, opacity)
			s.text(x, foot-boardSize(b).Y+(i+1)*lineHeight-3, row, inkColour, style)
		}
		return
	}
	fmt.Fprintf(&s.nodes, `<g transform="translate(%d %d) scale(%d -%[3]d)" stroke-width="0.13" opacity="%g">`, x, foot, cellSize(b), opacity)
	if ground := b.Skin.Ground(); ground != theme.Clear {
		fmt.Fprintf(&s.nodes, `<rect x="%g" width="%d" height="%d" rx="0.2" fill="%s"/>`, -float64(b.Columns)/2, b.Columns, b.Rows, ground.Ink())
	}
	if rules, paint := rulesOf(b); rules != nil {
		fmt.Fprintf(&s.nodes, `<path stroke-width="0.05" stroke="%s" d="`, paint.Ink())
		for _, r := range rules {
			fmt.Fprintf(&s.nodes, "M%g %gL%g %g", r.x1, r.y1, r.x2, r.y2)
		}
		s.nodes.WriteString(`"/>`)
	}
	for _, t := range tokensOf(b) {
		switch {
		case t.letter != "":
			fmt.Fprintf(&s.nodes, `<g transform="translate(%g %g) scale(.06 -.06)">`, t.x, t.y)
			s.text(0, 5, t.letter, inkColour, ` font-size="13"`)
			s.nodes.WriteString("</g>")
		case t.cross:
			fmt.Fprintf(&s.nodes, `<path d="M%.3g %.3gl.6 .6m0 -.6l-.6 .6" stroke="%s"/>`, t.x-0.3, t.y-0.3, t.rim.Ink())
		default:
			fmt.Fprintf(&s.nodes, `<circle cx="%g" cy="%g" r="%g" fill="%s" stroke="%s"/>`, t.x, t.y, t.radius, svgPaint(t.fill), svgPaint(t.rim))
		}
	}
	s.nodes.WriteString("</g>\n")
}

func svgPaint(p theme.Paint) string {
	if p == theme.Clear {
		return "none"
	}
	return p.Ink()
}

// texPaint spells a colour out, so that the forest needs nothing from the document round it.
func texPaint(p theme.Paint) string {
	rgb, _ := strconv.ParseUint(p.Ink()[1:], 16, 24)
	return fmt.Sprintf("{rgb,255:red,%d;green,%d;blue,%d}", rgb>>16, rgb>>8&0xff, rgb&0xff)
}

// forestBoard returns the options that make room under a node's name, and draw its board there.
func forestBoard(b *board.Board) string {
	size, room := texPoints*float64(cellSize(b)), boardSize(b)
	var out strings.Builder
	fmt.Fprintf(&out, `rectangle, minimum width=%.3gpt, text depth=%.3gpt, tikz={`, texPoints*float64(room.X)+6, texPoints*float64(room.Y)+3)
	if b.IsWritten() {
		rows := strings.ReplaceAll(texRows(b.Text(), `\ttfamily\fontsize{8}{8.4}\selectfont`), "\n", "")
		return out.String() + `\node[anchor=south, inner sep=1pt, draw=none] at (.south) {` + rows + `};}`
	}
	fmt.Fprintf(&out, `\begin{scope}[shift={([yshift=3pt].south)}, x=%.3[1]gpt, y=%.3[1]gpt, thick, solid]`, size)
	if ground := b.Skin.Ground(); ground != theme.Clear {
		fmt.Fprintf(&out, `\path[fill=%s] (-%[2]g,0) rectangle (%[2]g,%d);`, texPaint(ground), float64(b.Columns)/2, b.Rows)
	}
	if rules, paint := rulesOf(b); rules != nil {
		fmt.Fprintf(&out, `\path[very thin, draw=%s]`, texPaint(paint))
		for _, r := range rules {
			fmt.Fprintf(&out, " (%g,%g) -- (%g,%g)", r.x1, r.y1, r.x2, r.y2)
		}
		out.WriteString(";")
	}
	for _, t := range tokensOf(b) {
		switch paint := texPaint(cmp.Or(t.fill, t.rim)); {
		case t.letter != "":
			fmt.Fprintf(&out, `\node[draw=none, inner sep=0pt, font=\scriptsize] at (%g,%g) {%s};`, t.x, t.y, texEscaper.Replace(t.letter))
		case t.cross:
			fmt.Fprintf(&out, `\path[draw=%s] (%.3g,%.3g) -- ++(.6,.6) ++(0,-.6) -- ++(-.6,.6);`, paint, t.x-0.3, t.y-0.3)
		case t.fill == theme.Clear:
			fmt.Fprintf(&out, `\path[draw=%s] (%g,%g) circle (%g);`, paint, t.x, t.y, t.radius)
		default:
			fmt.Fprintf(&out, `\path[fill=%s] (%g,%g) circle (%g);`, paint, t.x, t.y, t.radius)
		}
	}
	return out.String() + `\end{scope}}`
}
