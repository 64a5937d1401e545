package games

import (
	"math/bits"
	"regexp"
	"strconv"

	"boyi/engine"
	"boyi/engine/source"
)

var connectFourGame = Game{
	Name: "connect4", Title: "games.connect4", About: "games.connect4_about", Rules: "games.connect4_rules",
	Sides: [2]string{"games.side_first", "games.side_second"}, Look: Drops, Solved: true, Scale: 40, tactics: inARow(4),
	Features: []Feature{
		{"x1", "games.feature_x1"}, {"o1", "games.feature_o1"},
		{"x2", "games.feature_x2"}, {"o2", "games.feature_o2"},
		{"x3", "games.feature_x3"}, {"o3", "games.feature_o3"},
		{"x_centre", "games.feature_x_centre"}, {"o_centre", "games.feature_o_centre"},
		{"x_threats", "games.feature_x_threats"}, {"o_threats", "games.feature_o_threats"},
		turn,
	},
	Evaluations: []Evaluation{
		{Name: "threats", About: "games.eval_threats", Terms: []WeightedTerm{
			{"games.term_threats", 8, "x_threats", "o_threats"},
			{"games.term_threes", 3, "x3", "o3"},
			{"games.term_twos", 1, "x2", "o2"},
			{"games.term_centre", 2, "x_centre", "o_centre"},
		}},
		{Name: "lines", About: "games.eval_lines", Terms: []WeightedTerm{{"games.term_threes", 3, "x3", "o3"}, {"games.term_twos", 1, "x2", "o2"}}},
		{Name: "centre", About: "games.eval_centre", Terms: []WeightedTerm{{"games.term_centre", 1, "x_centre", "o_centre"}}},
	},
	open: fromMoves[rack](connectFour{}, rack{}), move: regexp.MustCompile(`^[1-7]`),
	lastMove: byPieces(22), badMove: "games.bad_column", illegal: "games.full_column",
	board: &boardForm{width: 7, height: 6, line: 4, row: "...XO..", moves: "4453", arrange: arrangeRack},
}

// connectFour is played on seven columns of six. A move is a column from 0. A
// win is worth 22 less the winner's discs.
//
// A set of cells is a uint64 with a byte for each column, the bottom row in its
// lowest bit. So a shift moves every cell one step along a line, and the two
// spare bits of each byte keep a line from running into the next column.
type connectFour struct{}

const (
	bottomRow = 0x01010101010101
	allCells  = bottomRow * 0b111111
	oddRows   = bottomRow * 0b010101 // counting from 1
	evenRows  = bottomRow * 0b101010
	midColumn = 0b111111 << 24

	up, across, rising, falling = 1, 8, 9, 7 // the shifts
)

// A rack is a position. It keeps the cells that complete a four, since nearly every question is about those.
type rack struct {
	mover, waiter         uint64 // the discs of the side to move, and of the other
	moverWins, waiterWins uint64
}

func arrangeRack(cells []Side, mover Side) (state, error) {
	var discs [3]uint64
	for cell, side := range cells {
		column, row := cell%7, 5-cell/7
		if side != Nobody && row > 0 && cells[cell+7] == Nobody {
			return nil, &source.Error{Code: "games.board_floating", Args: source.Args{"column": strconv.Itoa(column + 1)}}
		}
		discs[side] |= 1 << (8*column + row)
	}
	own, other := discs[mover], discs[mover.Other()]
	return newState(connectFour{}, rack{own, other, completing(own), completing(other)}), nil
}

func (p rack) discs() int       { return bits.OnesCount64(p.mover | p.waiter) }
func (p rack) side() int        { return p.discs() & 1 }
func (p rack) empty() uint64    { return allCells &^ (p.mover | p.waiter) }
func (p rack) playable() uint64 { return ((p.mover | p.waiter) + bottomRow) & allCells }

func columnOf(m engine.Move) uint64 { return 0b111111 << (8 * uint(m) & 63) }

// completing returns the cells that make a four with three of some discs.
func completing(discs uint64) uint64 {
	along := func(step uint) uint64 {
		before, after := discs<<step, discs>>step
		return before&(discs<<(2*step))&(discs<<(3*step)|after) | after&(discs>>(2*step))&(discs>>(3*step)|before)
	}
	return (discs<<1&(discs<<2)&(discs<<3) | along(across) | along(rising) | along(falling)) & allCells
}

func (connectFour) Turn(p rack) engine.Kind { return turnOf(p.side()) }

func (connectFour) Moves(p rack, moves []engine.Move) []engine.Move {
	for cells := p.playable(); cells != 0; cells &= cells - 1 {
		moves = append(moves, engine.Move(bits.TrailingZeros64(cells)/8))
	}
	return moves
}

func (connectFour) Play(p rack, m engine.Move) rack { return p.drop(p.playable() & columnOf(m)) }

func (p rack) drop(cell uint64) rack {
	moved := p.mover | cell
	return rack{mover: p.waiter, waiter: moved, moverWins: p.waiterWins, waiterWins: completing(moved)}
}

func (connectFour) Payoff(p rack) (value float64, over bool) {
	if p.waiterWins&p.waiter != 0 {
		return forFirst(1-p.side(), winWorth(p.discs())), true
	}
	return 0, p.empty() == 0
}

// winWorth returns the score of a win with so many discs on the board, or 0 if they do not fit.
func winWorth(discs int) int { return max(22-(discs+1)/2, 0) }

func (connectFour) Name(_ rack, m engine.Move) string { return strconv.Itoa(int(m) + 1) }

// SecondsToEnd is hopeful from the seventh disc, after which many games are settled at once.
func (connectFour) SecondsToEnd(p rack) float64 {
	if p.discs() >= 7 {
		return 0
	}
	return 2.5 * float64(int(1)<<(6-p.discs()))
}

// bySide returns the first player's discs, and the second's.
func (p rack) bySide() [2]uint64 {
	if p.side() == 0 {
		return [2]uint64{p.mover, p.waiter}
	}
	return [2]uint64{p.waiter, p.mover}
}

// threats returns the empty cells that would win for a side, in the rows that
// fall to it when the board fills up: odd for the first player, even for the second.
func (p rack) threats(side int) uint64 {
	wins := p.waiterWins
	if side == p.side() {
		wins = p.moverWins
	}
	return wins & p.empty() & (oddRows << side)
}

// The places of x_centre and x_threats among the features.
const centreFeature, threatsFeature = 6, 8

func (connectFour) Measure(p rack, features []float64) {
	for side, own := range p.bySide() {
		var ones, twos, threes int
		for _, step := range [...]uint{up, across, rising, falling} {
			// Add up the four cells of every line at once, in binary.
			a, b, c, d := own, own>>step, own>>(2*step), own>>(3*step)
			odd, pair := a^b^c^d, (a&b)^(c&d)^((a^b)&(c^d))
			open := fours(own|p.empty(), step)
			ones += bits.OnesCount64(open & odd &^ pair)
			twos += bits.OnesCount64(open & pair &^ odd)
			threes += bits.OnesCount64(open & pair & odd)
		}
		features[side], features[2+side], features[4+side] = float64(ones), float64(twos), float64(threes)
		features[centreFeature+side] = float64(bits.OnesCount64(own & midColumn))
		features[threatsFeature+side] = float64(bits.OnesCount64(p.threats(side)))
	}
}

// fours returns the first cell of each four in a row along a step.
func fours(cells uint64, step uint) uint64 {
	pairs := cells & (cells >> step)
	return pairs & (pairs >> (2 * step))
}

func (g connectFour) Cells(p rack, feature int) (cells []int) {
	if feature < centreFeature {
		return g.Picture(p).lineCells(4, feature)
	}
	set := p.threats(feature % 2)
	if feature < threatsFeature {
		set = p.bySide()[feature%2] & midColumn
	}
	for ; set != 0; set &= set - 1 {
		cells = append(cells, rackCell(set))
	}
	return cells
}

// rackCell returns the place in the picture of a set's lowest cell.
func rackCell(set uint64) int {
	bit := bits.TrailingZeros64(set)
	return (5-bit%8)*7 + bit/8
}

func (connectFour) Cell(p rack, m engine.Move) int { return rackCell(p.playable() & columnOf(m)) }

func (connectFour) Picture(p rack) Picture {
	discs := p.bySide()
	grid := newGrid(7, 6, func(column, row int) Side { return ownerOf(1<<(8*column+5-row), discs[0], discs[1]) })
	grid.Columns = Numbers(7)
	return grid.withLine(4)
}
