package games

import (
	"slices"
	"strconv"
	"strings"

	"boyi/engine"
	"boyi/engine/source"
)

const (
	nimPrefix = "Nim "
	maxHeaps  = 24
)

// maxStones bounds a game that fits: s stones make at least 2^s nodes.
const maxStones = 23

// Nim returns the game in which a move takes any number of stones from one
// heap, and whoever takes the last stone wins. It is a last-move game. Each
// label gives the heaps, as in 1-0-3; the root's begins with "Nim ".
func Nim(heaps ...int) (*engine.Tree, error) {
	if len(heaps) == 0 || len(heaps) > maxHeaps || slices.Min(heaps) < 0 {
		return nil, &source.Error{Code: "games.bad_heaps", Args: source.Args{"limit": strconv.Itoa(maxHeaps)}}
	}
	stones := 0
	for _, heap := range heaps {
		stones += min(heap, maxStones+1)
	}
	if stones > maxStones {
		return nil, errTooLarge()
	}
	rules, start := newNim(heaps, false)
	nodes := rules.countNodes(start, map[uint64]int{})
	if nodes > engine.MaxNodes {
		return nil, errTooLarge()
	}
	var b engine.Builder
	b.Grow(nodes, nodes*2*len(heaps))
	rules.addTakes(&b, nimPrefix, start)
	return b.Tree()
}

func errTooLarge() error {
	return &source.Error{Code: "tree.too_large", Args: source.Args{"limit": strconv.Itoa(engine.MaxNodes)}}
}

// countNodes returns the size of the tree, or some number past the limit.
func (g nim) countNodes(p nimHeaps, known map[uint64]int) int {
	key := g.MirrorKey(p)
	if known[key] == 0 {
		nodes := 1
		for _, move := range g.Moves(p, nil) {
			if nodes <= engine.MaxNodes {
				nodes += g.countNodes(g.Play(p, move), known)
			}
		}
		known[key] = nodes
	}
	return known[key]
}

func (g nim) addTakes(b *engine.Builder, prefix string, p nimHeaps) {
	b.Open(prefix + g.label(p))
	for _, move := range g.Moves(p, make([]engine.Move, 0, maxStones)) {
		g.addTakes(b, "", g.Play(p, move))
	}
	b.Close()
}

func (g nim) label(p nimHeaps) string {
	label := make([]byte, 0, 3*maxHeaps)
	for _, heap := range p.sizes[:g.count] {
		label = strconv.AppendInt(append(label, '-'), int64(heap), 10)
	}
	return string(label[1:])
}

// HeapsAt returns the heaps at n, if t is labelled as [Nim] labels it.
func HeapsAt(t *engine.Tree, n engine.Node) ([]int, bool) {
	root, ok := strings.CutPrefix(t.Label(engine.Root), nimPrefix)
	label := strings.TrimPrefix(t.Label(n), nimPrefix)
	if count := strings.Count(label, "-") + 1; !ok || count > maxHeaps || count != strings.Count(root, "-")+1 {
		return nil, false
	}
	var heaps []int
	for field := range strings.SplitSeq(label, "-") {
		heap, err := strconv.Atoi(field)
		if err != nil || heap > maxStones {
			return nil, false
		}
		heaps = append(heaps, heap)
	}
	return heaps, true
}
