package games

import (
	"cmp"
	"math"
	"math/bits"
	"regexp"
	"slices"
	"strconv"

	"boyi/engine"
)

var gomokuGame = Game{
	Name: "gomoku", Title: "games.gomoku", About: "games.gomoku_about", Rules: "games.gomoku_rules",
	Sides: [2]string{"games.side_black", "games.side_white"}, Look: Stones, Scale: 300, Width: 10, tactics: inARow(5),
	Features: []Feature{
		{"x1", "games.feature_x1"}, {"o1", "games.feature_o1"},
		{"x2", "games.feature_x2"}, {"o2", "games.feature_o2"},
		{"x3", "games.feature_x3"}, {"o3", "games.feature_o3"},
		{"x4", "games.feature_x4"}, {"o4", "games.feature_o4"},
		{"x_open3", "games.feature_x_open3"}, {"o_open3", "games.feature_o_open3"},
		{"x_attacks", "games.feature_x_attacks"}, {"o_attacks", "games.feature_o_attacks"},
		{"x_forks", "games.feature_x_forks"}, {"o_forks", "games.feature_o_forks"},
		turn,
	},
	Evaluations: []Evaluation{
		{Name: "initiative", About: "games.eval_initiative", Terms: []WeightedTerm{
			{"games.term_fours", 50, "x4", "o4"},
			{"games.term_threes", 13, "x3", "o3"},
			{"games.term_twos", 6, "x2", "o2"},
			{"games.term_ones", 1, "x1", "o1"},
			{"games.term_open_threes", 10, "x_open3", "o_open3"},
			{"games.term_attacks", 4, "x_attacks", "o_attacks"},
			{"games.term_forks", 50, "x_forks", "o_forks"},
			{"games.term_turn", 23, "turn", ""},
		}},
		{Name: "lines", About: "games.eval_lines", Terms: []WeightedTerm{
			{"games.term_fours", 30, "x4", "o4"},
			{"games.term_threes", 20, "x3", "o3"},
			{"games.term_twos", 6, "x2", "o2"},
			{"games.term_ones", 1, "x1", "o1"},
		}},
		{Name: "twos", About: "games.eval_twos", Terms: []WeightedTerm{{"games.term_twos", 1, "x2", "o2"}}},
	},
	open: fromMoves[points](gomoku{}, points{}), move: regexp.MustCompile(`^[a-zA-Z][0-9]+`),
	lastMove: byPieces(114), badMove: "games.bad_point", illegal: "games.illegal_stone",
	board: &boardForm{width: gomokuSize, height: gomokuSize, line: 5, row: ".......XO......", moves: "h8i9", arrange: arrangePoints},
}

// gomoku is free-style, on 15 points by 15: five or more in a row win. A move
// is a point, from 0 for a15 at the top left. A win is worth 114 less the winner's stones.
type gomoku struct{}

const (
	gomokuSize   = 15
	gomokuPoints = gomokuSize * gomokuSize
	gomokuLines  = 6*gomokuSize - 2 // rows, columns and diagonals
	five         = 0b11111
)

// points is a position.
type points struct {
	lines  [gomokuLines][2]uint16 // each side's stones along each line
	fives  [2][6]int16            // stretches of five points, by how many stones they hold of that side alone
	stones int
	key    uint64
}

// A place is where a point lies along one of its four lines.
type place struct{ line, along uint8 }

// placesOf has the places of each point, and pointsOf the points of each line.
var placesOf, pointsOf = layLines()

func layLines() (places [gomokuPoints][4]place, lines [gomokuLines][]uint8) {
	const n = gomokuSize
	for point := range gomokuPoints {
		column, row := point%n, point/n
		for i, line := range [...]int{row, n + column, 2*n + column + row, 5*n - 2 + column - row} {
			places[point][i] = place{uint8(line), uint8(len(lines[line]))}
			lines[line] = append(lines[line], uint8(point))
		}
	}
	return places, lines
}

// arrangePoints plays the stones by turns, since their order leaves no trace.
func arrangePoints(cells []Side, _ Side) (state, error) {
	var stones [3][]engine.Move
	for point, side := range cells {
		stones[side] = append(stones[side], engine.Move(point))
	}
	var p points
	for i := range len(stones[First]) + len(stones[Second]) {
		p = gomoku{}.Play(p, stones[First+Side(i%2)][i/2])
	}
	return newState(gomoku{}, p), nil
}

func (p *points) side() int { return p.stones & 1 }

func (p *points) owner(point int) Side {
	row := p.lines[point/gomokuSize]
	return ownerOf(1<<(point%gomokuSize), uint64(row[0]), uint64(row[1]))
}

func (gomoku) Turn(p points) engine.Kind { return turnOf(p.side()) }

// Moves puts first the points that touch a stone, and otherwise goes outwards from the centre.
func (gomoku) Moves(p points, moves []engine.Move) []engine.Move {
	var taken, touching [gomokuSize]uint16
	for row, line := range p.lines[:gomokuSize] {
		stones := line[0] | line[1]
		taken[row] = stones
		for beside := max(row-1, 0); beside <= min(row+1, gomokuSize-1); beside++ {
			touching[beside] |= stones<<1 | stones | stones>>1
		}
	}
	// Random games spend their time here, so each point is written to both lists, and kept or not without a branch.
	var near, far [gomokuPoints]engine.Move
	nears, fars := 0, 0
	for _, point := range fromCentre {
		row, column := uint8(point)/gomokuSize, uint8(point)%gomokuSize
		near[nears], far[fars] = engine.Move(point), engine.Move(point)
		nears += int(touching[row] &^ taken[row] >> column & 1)
		fars += int(^touching[row] >> column & 1)
	}
	return append(append(moves, near[:nears]...), far[:fars]...)
}

func (gomoku) Play(p points, m engine.Move) points {
	p.place(uint8(m))
	return p
}

// place puts down the mover's stone, and recounts the stretches of five that it lies in.
func (p *points) place(point uint8) {
	side := p.side()
	for _, at := range placesOf[point] {
		line, along := &p.lines[at.line], int(at.along)
		for from := max(along-4, 0); from <= min(along, len(pointsOf[at.line])-5); from++ {
			own, other := bits.OnesCount16(line[side]>>from&five), bits.OnesCount16(line[1-side]>>from&five)
			if other == 0 {
				p.fives[side][own]--
				p.fives[side][own+1]++
			} else if own == 0 {
				p.fives[1-side][other]--
			}
		}
		line[side] |= 1 << along
	}
	p.stones++
	p.key ^= stoneKey(int(point), side)
}

func (gomoku) Payoff(p points) (value float64, over bool) {
	if moved := 1 - p.side(); p.fives[moved][5] > 0 {
		return forFirst(moved, fiveWorth(p.stones)), true
	}
	return 0, p.stones == gomokuPoints
}

// fiveWorth returns the score of a win with so many stones on the board, or 0 if they do not fit.
func fiveWorth(stones int) int {
	if stones > gomokuPoints {
		return 0
	}
	return 114 - (stones+1)/2
}

func (gomoku) Name(_ points, m engine.Move) string {
	return string('a'+rune(m%gomokuSize)) + strconv.Itoa(gomokuSize-int(m/gomokuSize))
}

// fromCentre lists the points, the nearest to the centre first.
var fromCentre = func() (all []int) {
	for point := range gomokuPoints {
		all = append(all, point)
	}
	distance := func(point int) int {
		across, down := point%gomokuSize-gomokuSize/2, point/gomokuSize-gomokuSize/2
		return across*across + down*down
	}
	slices.SortStableFunc(all, func(a, b int) int { return cmp.Compare(distance(a), distance(b)) })
	return all
}()

func stoneKey(point, side int) uint64 { return mix(uint64(2*point + side)) }

func (gomoku) MirrorKey(p points) uint64 {
	var keys [8]uint64
	for row, line := range p.lines[:gomokuSize] {
		for side, stones := range line {
			for ; stones != 0; stones &= stones - 1 {
				for symmetry := range keys {
					keys[symmetry] ^= stoneKey(image(row*gomokuSize+bits.TrailingZeros16(stones), gomokuSize, symmetry), side)
				}
			}
		}
	}
	return slices.Min(keys[:])
}

func (gomoku) Key(p points) uint64           { return p.key }
func (gomoku) SecondsToEnd(p points) float64 { return math.Pow(4, float64(gomokuPoints-p.stones-12)) }

func (gomoku) Cell(_ points, point engine.Move) int { return int(point) }

func (g gomoku) Picture(p points) Picture {
	grid := newGrid(gomokuSize, gomokuSize, func(column, row int) Side { return p.owner(row*gomokuSize + column) })
	grid.Columns, grid.Rows = Letters(gomokuSize), Numbers(gomokuSize)
	slices.Reverse(grid.Rows)
	if _, over := g.Payoff(p); !over { // looking for a five costs more than all the rest
		return grid
	}
	return grid.withLine(5)
}
