package main

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"golang.org/x/text/unicode/runenames"
)

// Box-drawing characters from a font leave gaps between rows, so they are drawn as lines.

type pen struct {
	colour        string
	heavy, dashed bool
}

func (p pen) String() string {
	width, ends := 1, `stroke-linecap="square"`
	if p.heavy {
		width = 3
	}
	if p.dashed {
		ends = `stroke-dasharray="2.5 2.5"`
	}
	return fmt.Sprintf(`stroke="%s" stroke-width="%d" %s`, p.colour, width, ends)
}

// An arm runs from the middle of a cell to the middle of a side.
type arm struct {
	direction image.Point
	heavy     bool
}

var directions = map[string][]image.Point{
	"LEFT": {{-1, 0}}, "RIGHT": {{1, 0}}, "UP": {{0, -1}}, "DOWN": {{0, 1}},
	"HORIZONTAL": {{-1, 0}, {1, 0}}, "VERTICAL": {{0, -1}, {0, 1}},
}

// armsOf reads a Unicode name such as BOX DRAWINGS UP HEAVY AND LEFT DOWN LIGHT.
// A part without a weight has that of the part before it.
func armsOf(name string) (arms []arm) {
	parts, ok := strings.CutPrefix(name, "BOX DRAWINGS ")
	if !ok || strings.Contains(name, "DIAGONAL") {
		return nil
	}
	heavy := false
	for part := range strings.SplitSeq(parts, " AND ") {
		words := strings.Fields(part)
		heavy = slices.Contains(words, "HEAVY") || words[0] == "DOUBLE" || heavy && !slices.Contains(words, "LIGHT")
		for _, word := range words {
			for _, direction := range directions[word] {
				arms = append(arms, arm{direction, heavy})
			}
		}
	}
	return arms
}

// point returns the middle of a cell, or of one of its sides, such that lines fall on whole pixels.
func point(left, top int, side image.Point) string {
	return fmt.Sprintf("%g %g", float64(left)+float64((side.X+1)*cellWidth)/2, float64(top+(side.Y+1)*cellHeight/2)+0.5)
}

// box draws a box-drawing character.
func (p *picture) box(r rune, colour string, left, top int) {
	name := runenames.Name(r)
	arms, middle := armsOf(name), point(left, top, image.Point{})
	if len(arms) == 2 && arms[0].heavy == arms[1].heavy {
		through := "L" + middle + " "
		if strings.Contains(name, " ARC ") {
			through = "Q" + middle + " "
		}
		p.lines[pen{colour, arms[0].heavy, strings.Contains(name, "DASH")}] +=
			"M" + point(left, top, arms[0].direction) + through + point(left, top, arms[1].direction)
		return
	}
	for _, arm := range arms {
		p.lines[pen{colour: colour, heavy: arm.heavy}] += "M" + middle + "L" + point(left, top, arm.direction)
	}
}

// rule draws a horizontal line through some cells.
func (p *picture) rule(r rune, colour string, left, top, columns int) {
	p.lines[pen{colour: colour, heavy: r == '━'}] += fmt.Sprintf("M%sh%d", point(left, top, image.Pt(-1, 0)), columns*cellWidth)
}

// block draws a run of the upper half block, or of one of the bars ▁ to █.
func (p *picture) block(r rune, colour string, left, top, columns int) {
	height := cellHeight / 2
	if r != '▀' {
		height = int(r-'▁'+1) * cellHeight / 8
		top += cellHeight - height
	}
	p.blocks[colour] += rectangle(left, top, columns*cellWidth, height)
}
