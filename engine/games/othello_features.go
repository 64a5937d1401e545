package games

import "math/bits"

// Each pair of Othello's features counts a set of squares: see [featureSets].
var othelloFeatures = []Feature{
	{"x_discs", "games.feature_x_discs"}, {"o_discs", "games.feature_o_discs"},
	{"x_moves", "games.feature_x_moves"}, {"o_moves", "games.feature_o_moves"},
	{"x_corners", "games.feature_x_corners"}, {"o_corners", "games.feature_o_corners"},
	{"x_risky", "games.feature_x_risky"}, {"o_risky", "games.feature_o_risky"},
	{"x_frontier", "games.feature_x_frontier"}, {"o_frontier", "games.feature_o_frontier"},
	{"x_stable", "games.feature_x_stable"}, {"o_stable", "games.feature_o_stable"},
	{"x_near", "games.feature_x_near"}, {"o_near", "games.feature_o_near"},
	{"x_reach", "games.feature_x_reach"}, {"o_reach", "games.feature_o_reach"},
	{"x_spare", "games.feature_x_spare"}, {"o_spare", "games.feature_o_spare"},
	{"x_calm", "games.feature_x_calm"}, {"o_calm", "games.feature_o_calm"},
	{"edges", "games.feature_edges"}, {"parity", "games.feature_parity"}, freeCells, turn,
}

// The places of some among them.
const (
	calmPair      = 9
	featurePairs  = 10
	edgesFeature  = 2 * featurePairs
	parityFeature = edgesFeature + 1
	freeFeature   = edgesFeature + 2
	turnFeature   = edgesFeature + 3
)

// A side that has fewer calm moves than this may soon have to give a corner away. More are of little use.
const enoughCalmMoves = 3

var othelloEvaluations = []Evaluation{
	{Name: "position", About: "games.eval_position", ByStage: positionTerms},
	{Name: "mobility", About: "games.eval_mobility", Terms: []WeightedTerm{{"games.term_moves", 1, "x_moves", "o_moves"}}},
	{Name: "discs", About: "games.eval_discs", Terms: []WeightedTerm{{"games.term_discs", 1, "x_discs", "o_discs"}}},
}

// featureSets returns the squares that count for one side, in the order of the features.
func featureSets(own, other, moves, replies uint64) [featurePairs]uint64 {
	empty := ^(own | other)
	exposed := neighbours(empty)
	return [...]uint64{
		own, moves, own & corners, own & besideCorners(empty), own & exposed, stable(own),
		empty & around(other), moves & corners, moves &^ replies &^ exposed, moves &^ neighbours(empty&corners),
	}
}

// neighbours returns the squares that touch any of a set.
func neighbours(set uint64) uint64 {
	beside := set<<1&^fileA | set>>1&^fileH
	return beside | (set|beside)<<8 | (set|beside)>>8
}

// around returns some squares and their neighbours.
func around(set uint64) uint64 { return set | neighbours(set) }

// besideCorners returns the squares that touch an empty corner at its tip. A disc there often gives it away.
func besideCorners(empty uint64) uint64 {
	const tips = 0x0042000000004200
	return around(empty&corners) & tips
}

// stable returns discs that can never be turned: along each line through one,
// it has the edge or another such disc beside it.
func stable(own uint64) uint64 { return anchored(own, sides, ends, sides|ends, sides|ends) }

// anchored is stable, given the squares that are safe in any case along each of the four lines.
func anchored(own, across, down, rising, falling uint64) uint64 {
	safe := own & across & down & rising & falling
	for last := uint64(0); safe != last; {
		last = safe
		safe |= own & (safe<<1 | safe>>1 | across) & (safe<<8 | safe>>8 | down) &
			(safe<<7 | safe>>7 | rising) & (safe<<9 | safe>>9 | falling)
	}
	return safe
}

func (othello) Measure(p squares, features []float64) {
	replies := outflanking(p.waiter, p.mover)
	mover, waiter := featureSets(p.mover, p.waiter, p.legal, replies), featureSets(p.waiter, p.mover, replies, p.legal)
	for i := range featurePairs {
		most := 64
		if i == calmPair {
			most = enoughCalmMoves
		}
		features[2*i+p.side] = float64(min(bits.OnesCount64(mover[i]), most))
		features[2*i+1-p.side] = float64(min(bits.OnesCount64(waiter[i]), most))
	}
	free := p.free()
	features[edgesFeature] = forFirst(p.side, edgeWorth(p.mover, p.waiter, free))
	features[parityFeature] = forFirst(p.side, 2*(free%2)-1)
	features[freeFeature] = float64(free)
}

func (othello) Cells(p squares, feature int) []int {
	own, other := p.bySide()
	switch {
	case feature == edgesFeature:
		return cellsOf((own | other) & around(sides|ends))
	case feature == freeFeature:
		return cellsOf(p.empty())
	case feature == parityFeature:
		return nil
	case feature%2 == 1:
		own, other = other, own
	}
	return cellsOf(featureSets(own, other, outflanking(own, other), outflanking(other, own))[feature/2])
}
