package board

import (
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/muesli/termenv"

	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

func drawn(b *Board, room image.Point, paint bool) *canvas.Canvas {
	size := b.Size(room, paint)
	c := canvas.New(size.X, size.Y)
	c.Outlined = !paint
	b.Draw(c.Area())
	return c
}

// everyScale visits a board of four cells by four in rooms that bring out each way of drawing it.
func everyScale(visit func(b *Board, room image.Point, paint bool)) {
	for _, skin := range []*Skin{Rack, Squares, Points, Crosses} {
		for _, room := range []image.Point{{9, 4}, {13, 4}, {13, 7}, {17, 9}, {21, 11}, {25, 13}, {33, 17}, {80, 40}} {
			visit(newBoard(skin, 4, 4), room, true)
			visit(newBoard(skin, 4, 4), room, false)
		}
	}
}

func TestALabelIsWholeOnItsCellWhateverItsNeighboursAre(t *testing.T) {
	t.Parallel()
	dice := rand.New(rand.NewPCG(1, 2))
	everyScale(func(b *Board, room image.Point, paint bool) {
		clicked := -1
		b.Click = func(cell int) tea.Cmd { clicked = cell; return nil }
		for range 10 {
			for i := range b.Cells {
				name := string(rune('a' + i))
				b.Cells[i] = Cell{Piece: Piece(dice.IntN(3)), Marks: Mark(dice.IntN(int(Noted) * 2)), Label: strings.Repeat(name, dice.IntN(3))}
			}
			c := drawn(b, room, paint)
			rows := strings.Split(c.Render(nil), "\n")
			for i, cell := range b.Cells {
				if cell.Label == "" {
					continue
				}
				y := slices.IndexFunc(rows, func(row string) bool { return strings.Contains(row, cell.Label) })
				if y < 0 {
					t.Fatalf("%q is lost:\n%s", cell.Label, c.Render(nil))
				}
				before, _, _ := strings.Cut(rows[y], cell.Label)
				if c.Hotspots[0].Click(image.Pt(canvas.Width(before), y)); clicked != i {
					t.Fatalf("a click on %q reaches cell %d:\n%s", cell.Label, clicked, c.Render(nil))
				}
			}
		}
	})
}

func TestEachStateLooksUnlikeTheOthers(t *testing.T) {
	t.Parallel()
	states := []Cell{
		{}, {Marks: Noted}, {Marks: Cursor}, {Label: "✓"}, {Marks: Noted, Label: "✓"},
		{Piece: First}, {Piece: First, Marks: Noted}, {Piece: Second, Marks: Noted}, {Piece: First, Marks: Last}, {Piece: First, Marks: Cursor}, {Piece: First, Marks: Winning},
		{Piece: First, Label: "1"}, {Piece: First, Marks: Ghost, Label: "1"}, {Piece: Second, Marks: Ghost, Label: "1"}, {Piece: First, Marks: Ghost | Noted, Label: "1"}, {Piece: First, Marks: Ghost, Label: "12"}, {Piece: Second, Marks: Ghost, Label: "12"},
	}
	themes := map[bool]*theme.Theme{true: theme.New(termenv.TrueColor, true), false: theme.New(termenv.Ascii, true)}
	everyScale(func(b *Board, room image.Point, paint bool) {
		seen := map[string]Cell{}
		b.Cells[15].Piece = Second // it fades if another has won
		for _, state := range states {
			b.Cells[5] = state
			look := drawn(b, room, paint).Render(themes[paint])
			if other, ok := seen[look]; ok {
				t.Errorf("%v looks like %v:\n%s", state, other, look)
			}
			seen[look] = state
		}
	})
}

func TestAKeyIsWhatAWrittenBoardShows(t *testing.T) {
	t.Parallel()
	for want, cell := range map[string]Cell{" ● ": {Piece: First}, "[○]": {Piece: Second, Marks: Noted}, " ○12 ": {Piece: Second, Marks: Ghost, Label: "12"}, ":●??:": {Piece: First, Marks: Last, Label: "??"}} {
		b := newBoard(Squares, 1, 1)
		b.Cells[0] = cell
		board := drawn(b, image.Pt(9, 5), false).Render(nil)
		if key := Squares.key(cell, false).Text(); key != want || !strings.Contains(board, key) {
			t.Errorf("the key is %q, want %q, as in\n%s", key, want, board)
		}
	}
}

func TestAWindowHoldsWhatIsSpokenOfIfAnyCould(t *testing.T) {
	t.Parallel()
	dice, size := rand.New(rand.NewPCG(3, 4)), image.Pt(7, 5)
	for range 500 {
		b := newBoard(Points, 15, 15)
		b.Cells[dice.IntN(225)] = Cell{Piece: First}
		b.Cells[dice.IntN(225)] = Cell{Piece: Second, Marks: Last}
		corner := image.Pt(dice.IntN(15-size.X+1), dice.IntN(15-size.Y+1))
		var spoken image.Rectangle
		for _, cell := range []Cell{{Marks: Noted}, {Piece: First, Marks: Noted}, {Piece: First, Marks: Ghost, Label: "1"}, {Label: "✓"}} {
			i := b.Index(corner.Add(image.Pt(dice.IntN(size.X), dice.IntN(size.Y))))
			b.Cells[i], spoken = cell, spoken.Union(b.square(i))
		}
		if shown := b.window(size); !spoken.In(shown) || shown.Size() != size {
			t.Fatalf("%v does not hold %v", shown, spoken)
		}
	}
}

func TestASmallBoardKeepsItsSizeAndShowsTheLastStone(t *testing.T) {
	t.Parallel()
	size := newBoard(Points, 15, 15).SmallSize(true)
	for cell := range 225 {
		b := newBoard(Points, 15, 15)
		b.Cells[cell] = Cell{Piece: First, Marks: Last}
		c := canvas.New(size.X, size.Y)
		b.DrawSmall(c.Area(), false)
		if b.SmallSize(true) != size || strings.Count(c.Render(nil), "●") != 1 {
			t.Fatalf("a stone on %d gives %v:\n%s", cell, b.SmallSize(true), c.Render(nil))
		}
	}
}
