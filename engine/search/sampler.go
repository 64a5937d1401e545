package search

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"boyi/engine"
)

// A sampler keeps the books for monteCarlo.
type sampler[P any] struct {
	game[P]
	Settings
	sampleTree
	moves   []engine.Move // room for those of a position
	visited int
}

// A sampleTree is the tree that monteCarlo grows. Node 0 is the root, so 0 also stands for no child or sibling.
type sampleTree struct {
	nodes    []sampleNode
	playouts int
	log      []playout // of as many as it has room for
	source   rand.PCG
	dice     *rand.Rand
}

type sampleNode struct {
	Outcomes
	move                   engine.Move
	mover                  int8 // who made it
	winner                 int8 // 1 if MAX is proven to win, and -1 if MIN is
	isChance               bool
	untried                int32
	parent, child, sibling int32 // the newest child, and the next older sibling
}

type playout struct {
	from   int32
	payoff float64
	nodes  int // that the tree had by then
	proven int // how many nodes from there up are
}

// mostSampleNodes keeps the tree to 40 MB. From then on its leaves only collect playouts.
const mostSampleNodes = 1 << 20

func (t *sampleTree) isFull() bool { return len(t.nodes) >= mostSampleNodes }

// add makes all the room at once when the tree grows large: the copies that
// append leaves behind would come to four times the tree itself.
func (t *sampleTree) add(n sampleNode) {
	if len(t.nodes) == mostSampleNodes/16 {
		t.nodes = append(make([]sampleNode, 0, mostSampleNodes), t.nodes...)
	}
	t.nodes = append(t.nodes, n)
}

// diceFor gives each playout random numbers of its own, so that a recording can play any one again.
func (t *sampleTree) diceFor(seed int64, playout int) *rand.Rand {
	if t.dice == nil {
		t.dice = rand.New(&t.source)
	}
	t.source.Seed(uint64(seed), uint64(playout)*0x9e3779b97f4a7c15)
	return t.dice
}

// children returns those of n, from left to right.
func (t *sampleTree) children(n int32) (children []int32) {
	for child := t.nodes[n].child; child != 0; child = t.nodes[child].sibling {
		children = append(children, child)
	}
	slices.Reverse(children)
	return children
}

// mostTried returns the child of n with the most visits, and among those the most wins. What is proven comes before either.
func (t *sampleTree) mostTried(n int32) int32 {
	return slices.MaxFunc(t.children(n), func(a, b int32) int {
		return cmp.Or(cmp.Compare(t.nodes[a].standing(), t.nodes[b].standing()), t.nodes[a].compare(t.nodes[b].Outcomes))
	})
}

func (r Outcomes) compare(other Outcomes) int {
	return cmp.Or(cmp.Compare(r.Visits, other.Visits), cmp.Compare(r.Wins, other.Wins))
}

// meanForMax returns a node's mean result on a scale from -1 to 1.
func (n sampleNode) meanForMax() float64 {
	if n.winner != 0 {
		return float64(n.winner)
	}
	return forPlayer(2*n.Wins/float64(n.Visits)-1, int(n.mover)) + 0 // never -0
}

// anyMove returns a move at random: a player's all alike, and the dice's by their odds.
func (s *sampler[P]) anyMove(p P, dice *rand.Rand) engine.Move {
	s.moves = s.Moves(p, s.moves[:0])
	if !s.hasChance || s.Turn(p) != engine.Chance {
		return s.moves[dice.IntN(len(s.moves))]
	}
	return engine.Roll(s.moves, func(m engine.Move) float64 { return s.odds(p, m) }, dice.Float64())
}

// result returns what the playouts so far say of each move.
func (s *sampler[P]) result() Result {
	best := s.nodes[s.mostTried(0)]
	r := Result{Value: best.meanForMax(), Best: best.move, Visited: s.visited, Read: s.playouts, Playouts: s.playouts}
	for _, child := range s.children(0) {
		n := s.nodes[child]
		r.Moves = append(r.Moves, Option{n.move, Estimate{n.meanForMax(), Exact}, n.Visits, n.winner != 0})
	}
	for n := int32(0); s.nodes[n].child != 0 && !s.nodes[n].isChance; {
		n = s.mostTried(n)
		r.Line = append(r.Line, s.nodes[n].move)
	}
	return r
}
