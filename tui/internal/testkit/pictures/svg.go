package main

import (
	"fmt"
	"html"
	"image/color"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	uv "github.com/charmbracelet/ultraviolet"
	"golang.org/x/text/unicode/runenames"
)

// Sizes are in pixels. A cell is as wide as a letter of most monospaced fonts at fontSize.
const (
	cellWidth, cellHeight = 9, 20
	fontSize, baseline    = 15, 15
	margin, titleHeight   = 12, 34

	paper, ink = "#14171f", "#dde2ea"
	fonts      = "'DejaVu Sans Mono',Menlo,Consolas,'PingFang SC','Microsoft YaHei','Noto Sans CJK SC','WenQuanYi Micro Hei',monospace"
)

// A picture is drawn in layers: backgrounds, then blocks, then lines, then text.
type picture struct {
	fills, blocks map[string]string // path data, by colour
	lines         map[pen]string
	text          strings.Builder
}

// A still is a screen, and for how many seconds it is shown.
type still struct {
	rows    [][]uv.Cell
	seconds float64
}

// svg draws screens in a window with a title. Several are shown in turn, for ever;
// a viewer that does not animate shows the first.
func svg(title string, stills ...still) string {
	var total, start float64
	for _, s := range stills {
		total += s.seconds
	}
	var screens strings.Builder
	for i, s := range stills {
		shown, animation := "none", ""
		if i == 0 {
			shown = "inline"
		}
		if len(stills) > 1 {
			animation = fmt.Sprintf(`<animate attributeName="display" values="none;inline;none" keyTimes="0;%.4f;%.4f"`+
				` dur="%.1fs" calcMode="discrete" repeatCount="indefinite"/>`+"\n", start/total, (start+s.seconds)/total, total)
		}
		fmt.Fprintf(&screens, `<g display="%s" transform="translate(%d %d)">`+"\n%s%s</g>\n", shown, margin, titleHeight, animation, draw(s.rows))
		start += s.seconds
	}
	rows := stills[0].rows
	width, height := len(rows[0])*cellWidth+2*margin, len(rows)*cellHeight+titleHeight+margin
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%[1]d" height="%[2]d" viewBox="0 0 %[1]d %[2]d" font-family="%[3]s" font-size="%[4]d">
<title>%[5]s</title>
<rect x=".5" y=".5" width="%[6]d" height="%[7]d" rx="9" fill="%[8]s" stroke="#3a4150"/>
<g fill="#3a4150"><circle cx="20" cy="17" r="5"/><circle cx="38" cy="17" r="5"/><circle cx="56" cy="17" r="5"/></g>
<text x="%[9]d" y="21" font-size="12" text-anchor="middle" fill="#7c8596">%[5]s</text>
%[10]s</svg>
`, width, height, fonts, fontSize, html.EscapeString(title), width-1, height-1, paper, width/2, screens.String())
}

func draw(rows [][]uv.Cell) string {
	p := picture{fills: map[string]string{}, blocks: map[string]string{}, lines: map[pen]string{}}
	for y, row := range rows {
		p.fillRow(row, y*cellHeight)
		for x := 0; x < len(row); {
			x += p.put(row[x:], x*cellWidth, y*cellHeight)
		}
	}
	var paths []string
	for pen, data := range p.lines {
		paths = append(paths, fmt.Sprintf(`<path fill="none" %s d="%s"/>`+"\n", pen, data))
	}
	slices.Sort(paths)
	return shapes(p.fills) + shapes(p.blocks) + strings.Join(paths, "") + p.text.String()
}

func shapes(byColour map[string]string) (paths string) {
	for _, colour := range slices.Sorted(maps.Keys(byColour)) {
		paths += fmt.Sprintf(`<path shape-rendering="crispEdges" fill="%s" d="%s"/>`+"\n", colour, byColour[colour])
	}
	return paths
}

func rectangle(left, top, width, height int) string {
	return fmt.Sprintf("M%d %dh%dv%dh-%[3]dz", left, top, width, height)
}

func colours(style uv.Style) (front, back string) {
	front, back = hex(style.Fg, ink), hex(style.Bg, paper)
	if style.Attrs&uv.AttrReverse != 0 {
		return back, front
	}
	return front, back
}

func hex(c color.Color, otherwise string) string {
	if c == nil {
		return otherwise
	}
	r, g, b, _ := c.RGBA()
	return fmt.Sprintf("#%02x%02x%02x", r>>8, g>>8, b>>8)
}

func (p *picture) fillRow(row []uv.Cell, top int) {
	start, running := 0, paper
	for x, cell := range append(slices.Clip(row), uv.EmptyCell) {
		if _, back := colours(cell.Style); cell.Width > 0 && back != running {
			if running != paper {
				p.fills[running] += rectangle(start*cellWidth, top, (x-start)*cellWidth, cellHeight)
			}
			start, running = x, back
		}
	}
}

// put draws the first of the cells, or the word or rule that starts there, and returns the columns used.
// Each is pinned to its place, so that the picture holds whatever fonts the reader has.
func (p *picture) put(cells []uv.Cell, left, top int) (columns int) {
	first := cells[0]
	if first.Width == 0 || first.Content == " " {
		return 1
	}
	front, _ := colours(first.Style)
	attributes := `fill="` + front + `"`
	if first.Style.Attrs&uv.AttrBold != 0 {
		attributes += ` font-weight="bold"`
	}
	if first.Style.Underline != uv.UnderlineNone {
		attributes += ` text-decoration="underline"`
	}
	r, _ := utf8.DecodeRuneInString(first.Content)
	run := func(continues func(text string) bool) (text string) {
		for ; columns < len(cells) && cells[columns].Style.Equal(&first.Style) && continues(cells[columns].Content); columns++ {
			text += cells[columns].Content
		}
		return text
	}
	switch {
	case r < utf8.RuneSelf && len(first.Content) == 1:
		word := run(func(text string) bool { return len(text) == 1 && text != " " })
		fmt.Fprintf(&p.text, `<text x="%d" y="%d" textLength="%d" %s>%s</text>`+"\n",
			left, top+baseline, columns*cellWidth, attributes, html.EscapeString(word))
		return columns
	case r == '─' || r == '━':
		run(func(text string) bool { return text == first.Content })
		p.rule(r, front, left, top, columns)
		return columns
	case '▀' <= r && r <= '█':
		run(func(text string) bool { return text == first.Content })
		p.block(r, front, left, top, columns)
		return columns
	case armsOf(runenames.Name(r)) != nil:
		p.box(r, front, left, top)
		return 1
	case first.Width == 2:
		attributes += ` font-size="16.5"`
	}
	fmt.Fprintf(&p.text, `<text x="%g" y="%d" text-anchor="middle" %s>%s</text>`+"\n",
		float64(2*left+first.Width*cellWidth)/2, top+baseline, attributes, html.EscapeString(first.Content))
	return first.Width
}
