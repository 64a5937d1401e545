package figure

import (
	"cmp"
	"fmt"
	"html"
	"image"
	"math"
	"strings"

	"boyi/engine"
	"boyi/tui/internal/tree/view/tidy"
	"boyi/tui/internal/tree/view/treeview"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// Lengths are in pixels.
const (
	columnWidth = 9 // of half a Chinese character, and about one Latin letter
	radius      = 19
	edgeHeight  = 54
	margin      = 28
	rowHeight   = 18 // of text
	noteHeight  = 16 // in a card
	noteRoom    = 40 // for a student's pencil, if there is no note
)

// The colours of printed pictures, which stay apart in greyscale by weight and dashes.
const inkColour, prunedColour = "#24292f", "#8c959f"

var bestColour, cutColour, noteColour, oddsColour = theme.Good.Ink(), theme.Bad.Ink(), theme.Max.Ink(), theme.Chance.Ink()

var fills = [...]string{engine.Alternate: "#f6f8fa", engine.Max: "#dbe9ff", engine.Min: "#ffe7d1", engine.Chance: "#eee2ff"}

func (p *part) fill() string {
	switch {
	case p.current:
		return "#fff3a3"
	case p.ofGame && p.kind != engine.Alternate:
		return treeview.PlayerStyle(p.kind).Wash()
	}
	return fills[p.kind]
}

func (p *part) colour() string {
	switch {
	case p.isStub():
		return theme.Muted.Ink()
	case p.pruned:
		return prunedColour
	case p.best:
		return bestColour
	}
	return inkColour
}

func (p *part) isTriangle() bool {
	return p.board == nil && (p.kind == engine.Max || p.kind == engine.Min)
}

// halfHeight returns how far a node's shape reaches up, and down.
func (p *part) halfHeight() int {
	if p.board == nil {
		return radius
	}
	return (rowHeight+boardSize(p.board).Y+p.noteRows*noteHeight)/2 + boardPadding
}

// halfWidth returns how far a node's shape reaches to each side.
func (p *part) halfWidth() int {
	text := canvas.Width(p.name) * columnWidth / 2
	if p.isTriangle() {
		return text + radius + 2
	}
	if p.board != nil {
		inside, _ := p.placedNotes()
		for _, note := range inside {
			text = max(text, canvas.Width(note)*(columnWidth-2)/2) // the long ones are set smaller
		}
		return max(text+columnWidth/2, boardSize(p.board).X/2) + boardPadding
	}
	if p.isStub() {
		return text
	}
	return max(text+8, radius)
}

func (p *part) box() *tidy.Box {
	half, note := p.halfWidth(), 0
	_, outside := p.placedNotes()
	for _, line := range outside {
		note = max(note, canvas.Width(line)*columnWidth)
	}
	b := &tidy.Box{Left: half, Right: half + max(note+6, noteRoom)}
	if len(p.children) == 0 || p.ofGame && p.board != nil {
		half = max(half, note/2, len(p.odds)*columnWidth/2)
		b.Left, b.Right = half, half
	}
	if p.cutName != "" && !p.ofGame {
		b.Right = max(b.Right, canvas.Width(p.cutName)*columnWidth*2/3)
	}
	for _, child := range p.children {
		b.Children = append(b.Children, child.box())
	}
	return b
}

// evenOut makes a game's cards on one level, and so on each below it, of one height.
func evenOut(level []*part) {
	var next []*part
	rows := 0
	for _, p := range level {
		inside, _ := p.placedNotes()
		rows, next = max(rows, len(inside)), append(next, p.children...)
	}
	for _, p := range level {
		p.noteRows = rows
	}
	if next != nil {
		evenOut(next)
	}
}

// An svgPage keeps edges apart from nodes, which are painted over them.
type svgPage struct {
	edges, nodes strings.Builder
	left, bottom int
	size         image.Point
	edgeHeight   int
}

func layOut(d drawing, root *part) *svgPage {
	const left = ` text-anchor="start" xml:space="preserve"`
	evenOut([]*part{root})
	box := root.box()
	tree := (&tidy.Placer{Overhang: root.ofGame && root.board != nil}).Place(box, 14)
	width := tree
	if len(d.heading) > 0 {
		width = max(tree, captionWidth*8)
	}
	page, heading := &svgPage{bottom: margin, edgeHeight: edgeHeight}, d.heading
	columns, font := min(width/7, 110), ` font-size="13"`
	if root.ofGame { // on a slide height is dear, and the back row has to read
		width = max(width, slideRoom.X/2)
		page.edgeHeight, heading = edgeHeight*3/4, []string{strings.Join(heading, " · ")}
		columns, font = min(width/8, 180), ""
	}
	indent := (width - tree) / 2
	page.rows(width/2-indent, heading, width/columnWidth, ` font-weight="bold"`)
	page.add(root, box, page.bottom+root.halfHeight())
	page.bottom += min(len(d.caption), 1) * rowHeight
	page.rows(-indent, d.diagram, math.MaxInt, left+` font-size="13" font-family="monospace"`)
	page.rows(-indent, d.caption, columns, left+font)
	page.left, page.size = -margin-indent, image.Pt(width+2*margin, page.bottom+margin)
	return page
}

func svg(d drawing, root *part) (string, error) {
	page := layOut(d, root)
	shown := page.size
	if d.isSlide {
		shown = shown.Mul(slideSize.X).Div(page.size.X)
		if shown.Y > slideSize.Y {
			shown = page.size.Mul(slideSize.Y).Div(page.size.Y)
		}
	}
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="%d 0 %d %d"`+
		` font-family="Helvetica, Arial, 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif"`+
		` font-size="15" text-anchor="middle">`+"\n"+
		`<rect x="%[3]d" width="%[4]d" height="%[5]d" fill="#ffffff"/>`+"\n%[6]s%[7]s</svg>\n",
		shown.X, shown.Y, page.left, page.size.X, page.size.Y, page.edges.String(), page.nodes.String()), nil
}

// rows writes paragraphs of up to some columns below all that is there, with a gap after them.
func (s *svgPage) rows(x int, paragraphs []string, columns int, attributes string) {
	for _, row := range canvas.WrapText(columns, paragraphs...) {
		s.bottom += rowHeight
		s.text(x, s.bottom-5, row, inkColour, attributes)
	}
	s.bottom += min(len(paragraphs), 1) * rowHeight / 2
}

func (s *svgPage) add(p *part, box *tidy.Box, y int) {
	x, bottom := box.X, y+p.halfHeight()
	_, notes := p.placedNotes()
	switch {
	case p.board != nil:
		s.card(p, x, y)
	case p.isStub():
		bottom = y
		s.text(x, y-3, p.name, p.colour(), "")
	default:
		s.shape(p, x, y)
		s.text(x, y+5, p.name, p.colour(), "")
	}
	s.bottom = max(s.bottom, bottom)
	for i, note := range notes {
		colour, font := p.noteStyle(note)
		if len(p.children) > 0 {
			s.text(x+p.halfWidth()+4, y+5+(2*i+1-len(notes))*8, note, colour, ` text-anchor="start"`+font)
			continue
		}
		below := bottom + (i+1)*rowHeight
		s.text(x, below, note, colour, font)
		s.bottom = max(s.bottom, below)
	}
	for i, child := range p.children {
		s.edge(child, x, bottom, box.Children[i].X, bottom+s.edgeHeight)
		s.add(child, box.Children[i], bottom+s.edgeHeight+child.halfHeight())
	}
}

func (p *part) noteStyle(note string) (colour, font string) {
	switch {
	case p.isStub():
		return p.colour(), ""
	case note == p.hidden || p.pruned:
		return prunedColour, ""
	case note == p.limits:
		return inkColour, ` font-size="13"`
	case p.ofGame:
		return cmp.Or(p.foundIn.Ink(), inkColour), ` font-weight="bold"`
	case note == p.found:
		return noteColour, ` font-weight="bold"`
	}
	return noteColour, ""
}

func (p *part) stroke() string {
	switch {
	case p.pruned:
		return `stroke="` + prunedColour + `" stroke-width="1.2" stroke-dasharray="5 4"`
	case p.best:
		return `stroke="` + bestColour + `" stroke-width="3"`
	}
	return `stroke="` + inkColour + `" stroke-width="1.3"`
}

// shape draws MAX pointing up and MIN pointing down. A long name stretches the point into an edge.
func (s *svgPage) shape(p *part, x, y int) {
	half, paint := p.halfWidth(), `fill="`+p.fill()+`" `+p.stroke()
	if !p.isTriangle() {
		corner := radius
		if p.kind == engine.Alternate && p.isLeaf() {
			corner = 5
		}
		fmt.Fprintf(&s.nodes, `<rect x="%d" y="%d" width="%d" height="%d" rx="%d" %s/>`+"\n",
			x-half, y-radius, 2*half, 2*radius, corner, paint)
		return
	}
	tip, base, flat := y-radius, y+radius, max(half-radius-7, 0)
	if p.kind == engine.Min {
		tip, base = base, tip
	}
	fmt.Fprintf(&s.nodes, `<polygon points="%d,%d %d,%d %d,%d %d,%d" stroke-linejoin="round" %s/>`+"\n",
		x-flat, tip, x+flat, tip, x+half, base, x-half, base, paint)
}

func (s *svgPage) edge(to *part, x1, y1, x2, y2 int) {
	fmt.Fprintf(&s.edges, `<line x1="%d" y1="%d" x2="%d" y2="%d" %s/>`+"\n", x1, y1, x2, y2, to.stroke())
	x, y := x1+(x2-x1)*3/5, y1+(y2-y1)*3/5
	if to.odds != "" {
		half := len(to.odds) * columnWidth / 2
		fmt.Fprintf(&s.nodes, `<rect x="%d" y="%d" width="%d" height="16" fill="#ffffff"/>`+"\n", x-half, y-8, 2*half)
		s.text(x, y+5, to.odds, oddsColour, ` font-size="13"`)
		x, y = x1+(x2-x1)/3, y1+(y2-y1)/3
	}
	if to.cut {
		fmt.Fprintf(&s.nodes, `<path d="M%d %dl12 12m0 -12l-12 12" stroke="%s" stroke-width="2.5"/>`+"\n", x-6, y-6, cutColour)
		s.text(x+12, y, to.cutName, cutColour, ` text-anchor="start" font-size="13" font-weight="bold"`)
	}
}

// notXML drops the two characters that XML forbids even when escaped.
var notXML = strings.NewReplacer("\uFFFE", "\uFFFD", "\uFFFF", "\uFFFD")

func (s *svgPage) text(x, y int, text, colour, attributes string) {
	if text != "" {
		fmt.Fprintf(&s.nodes, `<text x="%d" y="%d" fill="%s"%s>%s</text>`+"\n",
			x, y, colour, attributes, html.EscapeString(notXML.Replace(text)))
	}
}
