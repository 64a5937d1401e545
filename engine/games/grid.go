package games

import (
	"iter"
	"strconv"
)

// newGrid returns a picture of the owner of each cell, counted from the top left.
func newGrid(width, height int, owner func(column, row int) Side) Picture {
	grid := Picture{Width: width, Height: height, Cells: make([]Side, 0, width*height)}
	for cell := range width * height {
		grid.Cells = append(grid.Cells, owner(cell%width, cell/width))
	}
	return grid
}

// ownerOf returns whose set of bits holds one.
func ownerOf(bit, first, second uint64) Side {
	switch {
	case first&bit != 0:
		return First
	case second&bit != 0:
		return Second
	}
	return Nobody
}

// stretches yields the cells of each straight line of some length. It uses one slice for them all.
func (grid Picture) stretches(length int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		cells := make([]int, length)
		for start := range grid.Cells {
			for _, step := range [...][2]int{{1, 0}, {0, 1}, {1, 1}, {-1, 1}} {
				column, row := start%grid.Width+(length-1)*step[0], start/grid.Width+(length-1)*step[1]
				if column < 0 || column >= grid.Width || row >= grid.Height {
					continue
				}
				for i := range cells {
					cells[i] = start + i*(step[1]*grid.Width+step[0])
				}
				if !yield(cells) {
					return
				}
			}
		}
	}
}

// holds reports whether some cells have exactly count of a side's pieces, and none of the other's.
func (grid Picture) holds(cells []int, side Side, count int) bool {
	var tally [3]int
	for _, cell := range cells {
		tally[grid.Cells[cell]]++
	}
	return tally[side] == count && tally[Nobody] == len(cells)-count
}

// inLines returns the cells of each straight line of some length that holds so many of a side's pieces.
func (grid Picture) inLines(length int, side Side, count int) (cells []int) {
	found := make([]bool, len(grid.Cells))
	for line := range grid.stretches(length) {
		if grid.holds(line, side, count) {
			for _, cell := range line {
				found[cell] = true
			}
		}
	}
	for cell, ok := range found {
		if ok {
			cells = append(cells, cell)
		}
	}
	return cells
}

// withLine marks the cells of any whole line of some length.
func (grid Picture) withLine(length int) Picture {
	grid.Line = append(grid.inLines(length, First, length), grid.inLines(length, Second, length)...)
	return grid
}

// lineCells is Cells for a game whose features begin x1, o1, x2, o2 and so on.
func (grid Picture) lineCells(length, feature int) []int {
	return grid.inLines(length, First+Side(feature%2), feature/2+1)
}

// Letters returns labels from a.
func Letters(count int) (labels []string) {
	for i := range count {
		labels = append(labels, string(rune('a'+i)))
	}
	return labels
}

// Numbers returns labels from 1.
func Numbers(count int) (labels []string) {
	for i := range count {
		labels = append(labels, strconv.Itoa(i+1))
	}
	return labels
}

// image returns where one of a square's eight symmetries takes a cell.
func image(cell, size, symmetry int) int {
	column, row := cell%size, cell/size
	if symmetry&1 != 0 {
		column = size - 1 - column
	}
	if symmetry&2 != 0 {
		row = size - 1 - row
	}
	if symmetry&4 != 0 {
		column, row = row, column
	}
	return row*size + column
}
