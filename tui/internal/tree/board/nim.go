package board

import (
	"image"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

type nim struct {
	tree  *engine.Tree
	start []int
}

func (nim) Name() string { return "games.nim" }

// steps returns the columns from one stone to the next, and the rows from one heap to the next.
func (g nim) steps(width, height int) (across, down int) {
	across, down = 1, 1
	if 2*slices.Max(g.start)-1 <= width {
		across = 2
	}
	if 2*len(g.start)-1 <= height {
		down = 2
	}
	return across, down
}

func (g nim) Size(width, height int) image.Point {
	const leastWidth = 9 // for the panel's title
	across, down := g.steps(width, height)
	return image.Pt(max(across*(slices.Max(g.start)-1)+1, leastWidth), min(down*(len(g.start)-1)+1, max(height, 1)))
}

// Draw shows a heap a row. A click on a stone takes it and those to its right.
func (g nim) Draw(area canvas.Area, p Position) {
	before, known := games.HeapsAt(g.tree, p.Before)
	after, ok := games.HeapsAt(g.tree, p.After)
	if !known || !ok { // an edit has left the game behind
		area.Center(area.Height()/2, canvas.Styled("?", theme.Muted))
		return
	}
	across, down := g.steps(area.Width(), area.Height())
	area = area.Centered(across*(slices.Max(g.start)-1)+1, g.Size(area.Width(), area.Height()).Y)
	for heap, stones := range g.start {
		for stone := range stones {
			text, style := "·", theme.Faint
			if stone < after[heap] {
				text, style = "●", theme.Warn
			} else if stone < before[heap] {
				text, style = "○", theme.Accent|theme.Bold
			}
			area.Put(stone*across, heap*down, text, style)
			if p.Play != nil && stone < before[heap] {
				area.Sub(stone*across, heap*down, across, 1).OnClick(func() tea.Cmd { return g.take(p, before, heap, stone) })
			}
		}
	}
}

func (g nim) take(p Position, heaps []int, heap, left int) tea.Cmd {
	wanted := slices.Clone(heaps)
	wanted[heap] = left
	for child := range g.tree.Children(p.Before) {
		if heaps, _ := games.HeapsAt(g.tree, child); slices.Equal(heaps, wanted) {
			return p.Play(child)
		}
	}
	return nil
}
