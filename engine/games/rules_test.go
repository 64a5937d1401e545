package games_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/engine/source"
)

func parse(t testing.TB, game, text string, misere bool) games.Position {
	t.Helper()
	g, _ := games.BuiltIn().Named(game)
	p, err := g.Parse(text, misere)
	if err != nil {
		t.Fatalf("%s %q: %v", game, text, err)
	}
	return p
}

// randomGame returns each position of a game of random moves, the finished one included.
func randomGame(p games.Position, dice *rand.Rand) []games.Position {
	line := []games.Position{p}
	for moves := p.Moves(); moves != nil; moves = p.Moves() {
		p = p.Play(moves[dice.IntN(len(moves))])
		line = append(line, p)
	}
	return line
}

func linesOfPlay(p games.Position, length int) (lines int) {
	if length == 1 {
		return len(p.Moves())
	}
	for _, m := range p.Moves() {
		lines += linesOfPlay(p.Play(m), length-1)
	}
	return lines
}

// Othello's counts are Aart Bik's.
func TestLinesOfPlay(t *testing.T) {
	t.Parallel()
	for game, counts := range map[string][]int{
		"connect4":  {7, 49, 343, 2401, 16807, 117649, 823536, 5673234},
		"othello":   {4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288},
		"gomoku":    {225, 225 * 224, 225 * 224 * 223},
		"tictactoe": {9, 72, 504, 3024, 15120, 54720, 148176, 200448, 127872},
	} {
		for i, want := range counts {
			if got := linesOfPlay(parse(t, game, "", false), i+1); got != want {
				t.Errorf("%s has %d lines of length %d, want %d", game, got, i+1, want)
			}
		}
	}
}

func TestPositionsAreReadBackAsWritten(t *testing.T) {
	t.Parallel()
	dice, passes := rand.New(rand.NewPCG(1, 1)), 0
	for _, g := range games.BuiltIn().Listed {
		for range 300 / len(parse(t, g.Name, "", false).Moves()) {
			for _, p := range randomGame(parse(t, g.Name, "", false), dice) {
				again := parse(t, g.Name, p.String(), false)
				if again.String() != p.String() || !slices.Equal(again.Picture().Cells, p.Picture().Cells) || !slices.Equal(again.Moves(), p.Moves()) {
					t.Fatalf("%s: %q comes back as %q", g.Name, p, again)
				}
				if _, ok := p.Move("pass"); ok {
					passes++
				}
			}
		}
	}
	if passes == 0 {
		t.Error("no game had a pass")
	}
}

func TestPositionsAsPeopleTypeThem(t *testing.T) {
	t.Parallel()
	for _, c := range [][3]string{
		{"connect4", " 4 4, 5 3 ", "4453"},
		{"connect4", "４４５３", "4453"},
		{"connect4", "4;4;5", "445"},
		{"connect4", "1. 4 4 2. 5", "445"},
		{"othello", "F5 D6", "f5d6"},
		{"gomoku", "1.o1 2.o2", "o1o2"},
		{"nim", "1;3\t5", "1,3,5"},
		{"gomoku", "H8，i9 a15o1", "h8i9a15o1"},
		{"tictactoe", "xo- -x- --o", "XO./.X./..O"},
		{"tictactoe", "X1 O2 5 9", "XO./.X./..O"},
		{"nim", "1 3、5", "1,3,5"},
		{"take", "9", "9:1,2,3"},
		{"take", "9： 4,1,4", "9:1,4"},
		{"grundy", "3,8", "8,3"},
	} {
		if got := parse(t, c[0], c[1], false).String(); got != c[2] {
			t.Errorf("%s %q is read as %q, want %q", c[0], c[1], got, c[2])
		}
	}
}

func TestAnIllegalPositionNamesTheBadMove(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		game, text, code, found string
		column                  int
	}{
		{"connect4", "4448", "games.bad_column", "8", 4},
		{"connect4", "4444444", "games.full_column", "4", 7},
		{"connect4", "12121212", "games.move_after_end", "2", 8},
		{"connect4", "4四", "games.bad_column", "四", 2},
		{"othello", "f5a1", "games.illegal_disc", "a1", 3},
		{"othello", "f5 pass", "games.illegal_disc", "pass", 4},
		{"othello", "f5j9", "games.bad_square", "j9", 3},
		{"gomoku", "h8h8", "games.illegal_stone", "h8", 3},
		{"gomoku", "h8h16", "games.illegal_stone", "h16", 3},
		{"gomoku", "h8h", "games.bad_point", "h", 3},
		{"tictactoe", "X5X1", "games.illegal_mark", "X1", 3},
		{"connect4", "44; a remark", "games.bad_column", "a", 5},
		{"nim", "1,-3", "games.bad_count", "-3", 3},
		{"nim", "1,99999999999999999999", "games.too_many_stones", "99999999999999999999", 3},
		{"take", "9:0,1", "games.bad_count", "0", 3},
		{"take", "9,4", "games.too_many_counts", "4", 3},
		{"take", "9:", "games.no_count", "", 3},
		{"grundy", "0", "games.bad_count", "0", 1},
	} {
		g, _ := games.BuiltIn().Named(c.game)
		_, err := g.Parse(c.text, false)
		e, ok := errors.AsType[*source.Error](err)
		if !ok || e.Code != c.code || e.Args["found"] != c.found || e.Column != c.column {
			t.Errorf("%s %q: got %v, want %s for %q in column %d", c.game, c.text, err, c.code, c.found, c.column)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range []string{"4453", "f5d6pass", "h8i9", "XO./.X./..O", "1,3,5,7", "9:1,2,3", "1. 4 0 2. 5", "X.. ... ... O; 5"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, g := range games.BuiltIn().Listed {
			p, err := g.Parse(text, false)
			if err == nil && parse(t, g.Name, p.String(), false).String() != p.String() {
				t.Errorf("%s: %q is not read back", g.Name, p)
			}
		}
	})
}

// countLines is a plain model of the features x1, o1, x2 and so on.
func countLines(grid games.Picture, length int, side games.Side, count int) (lines float64) {
	for start := range grid.Cells {
		for _, step := range [][2]int{{1, 0}, {0, 1}, {1, 1}, {1, -1}} {
			var tally [3]int
			for i := range length {
				x, y := start%grid.Width+i*step[0], start/grid.Width+i*step[1]
				if x < grid.Width && y >= 0 && y < grid.Height {
					tally[grid.Cells[y*grid.Width+x]]++
				}
			}
			if tally[side] == count && tally[games.Nobody] == length-count {
				lines++
			}
		}
	}
	return lines
}

func TestLinesAreCountedAsOnTheBoard(t *testing.T) {
	t.Parallel()
	dice := rand.New(rand.NewPCG(2, 2))
	for game, length := range map[string]int{"tictactoe": 3, "connect4": 4, "gomoku": 5} {
		for range 1 + 200/len(parse(t, game, "", false).Moves()) {
			for _, p := range randomGame(parse(t, game, "", false), dice) {
				grid := p.Picture()
				for i, got := range p.Features()[:2*(length-1)] {
					want := countLines(grid, length, games.First+games.Side(i%2), i/2+1)
					if got.Value != want || (got.Cells == nil) != (want == 0) {
						t.Fatalf("%s %s: %s is %v in %v, want %v", game, p, got.Name, got.Value, got.Cells, want)
					}
				}
				payoff, _ := p.Payoff()
				first, second := countLines(grid, length, games.First, length), countLines(grid, length, games.Second, length)
				if (payoff > 0) != (first > 0) || (payoff < 0) != (second > 0) || (payoff != 0) != (len(grid.Line) >= length) {
					t.Fatalf("%s %s: payoff %v with the line %v", game, p, payoff, grid.Line)
				}
			}
		}
	}
}

func TestStableDiscsNeverTurn(t *testing.T) {
	t.Parallel()
	dice, checked := rand.New(rand.NewPCG(3, 3)), 0
	for range 100 {
		line := randomGame(parse(t, "othello", "", false), dice)
		for i, p := range line[:len(line)-1] {
			features, before, after := p.Features(), p.Picture(), line[i+1].Picture()
			x := slices.IndexFunc(features, func(r games.Measurement) bool { return r.Name == "x_stable" })
			for _, cell := range append(features[x].Cells, features[x+1].Cells...) {
				checked++
				if before.Cells[cell] != after.Cells[cell] {
					t.Fatalf("%s: square %d turned", line[i+1], cell)
				}
			}
		}
	}
	if checked == 0 {
		t.Error("no disc was stable")
	}
}

func TestOthellosFreeSquaresGoToTheWinner(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]float64{"d3c3b3d2e1d6d7e3f4": 64, "OO.X" + dots(60) + " X": -62, "O.X" + dots(61) + " O": 0} {
		if got, over := parse(t, "othello", text, false).Payoff(); got != want || !over {
			t.Errorf("%s is worth %v, want %v", text, got, want)
		}
	}
	dice, early := rand.New(rand.NewPCG(9, 9)), 0
	for range 500 {
		line := randomGame(parse(t, "othello", "", false), dice)
		end := line[len(line)-1]
		board := strings.Join(end.Picture().Lines(), "")
		black, white := strings.Count(board, "X"), strings.Count(board, "O")
		early += min(64-black-white, 1)
		if black > white {
			black = 64 - white
		} else if white > black {
			white = 64 - black
		}
		if got, _ := end.Payoff(); got != float64(black-white) {
			t.Fatalf("%s is worth %v, want %d to %d", end, got, black, white)
		}
	}
	if early == 0 {
		t.Error("every game filled the board")
	}
}

func TestGomokusMovesBeginBesideTheStones(t *testing.T) {
	t.Parallel()
	for _, p := range randomGame(parse(t, "gomoku", "", false), rand.New(rand.NewPCG(10, 10))) {
		cells := p.Picture().Cells
		rank := func(m engine.Move) int {
			x, y := p.Cell(m)%15, p.Cell(m)/15
			distance := (x-7)*(x-7) + (y-7)*(y-7)
			for cell, side := range cells {
				if side != games.Nobody && max(cell%15-x, x-cell%15, cell/15-y, y-cell/15) == 1 {
					return distance
				}
			}
			return 1000 + distance
		}
		var want []engine.Move
		for cell, side := range cells {
			if side == games.Nobody {
				want = append(want, engine.Move(cell))
			}
		}
		slices.SortStableFunc(want, func(a, b engine.Move) int { return rank(a) - rank(b) })
		if got := p.Moves(); got != nil && !slices.Equal(got, want) {
			t.Fatalf("%s: got %v, want %v", p, got, want)
		}
	}
}
