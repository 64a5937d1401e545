package engine

import (
	"math"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
)

// A Builder makes a [Tree] in preorder: open a node, add its children, close
// it. The zero value is ready to use, for one tree.
type Builder struct {
	end      []Node // for a node that is still open, its parent
	labels   strings.Builder
	labelEnd []uint32
	values   []float64
	declared []Kind
	odds     []float64

	estimates  []float64
	originals  []Node
	payoffs    map[Node][]float64
	unknowns   []Node
	overflowed bool // a repeat did not fit

	open  Node // the innermost open node
	depth int  // how many nodes are open
}

// Grow reserves room for more nodes and more bytes of labels.
func (b *Builder) Grow(nodes, labelBytes int) {
	b.end = reserve(b.end, nodes)
	b.labelEnd = reserve(b.labelEnd, nodes+1)
	b.labels.Grow(labelBytes)
}

// reserve is slices.Grow, but leaves spare memory untouched and so unpaid for.
func reserve[T Node | uint32](s []T, more int) []T {
	if len(s) == 0 {
		return make([]T, 0, more)
	}
	return slices.Grow(s, more)
}

// Len returns the number of nodes so far.
func (b *Builder) Len() int { return len(b.end) }

// Open adds a node as the next child of the innermost open node, and returns it.
func (b *Builder) Open(label string) Node {
	n := Node(len(b.end))
	if n == Root {
		b.labelEnd = append(b.labelEnd, 0)
	}
	b.end = append(b.end, b.open)
	if len(label) == 1 { // as in the exercise; a byte is much quicker to copy than a string
		b.labels.WriteByte(label[0])
	} else {
		b.labels.WriteString(label)
	}
	b.labelEnd = append(b.labelEnd, uint32(b.labels.Len()))
	b.open = n
	b.depth++
	return n
}

// Close ends the innermost open node, if there is one.
func (b *Builder) Close() {
	if b.depth > 0 {
		n := b.open
		b.open, b.end[n] = b.end[n], Node(len(b.end))
		b.depth--
	}
}

// SetValue gives a leaf its value. Once one leaf has a value, all must.
func (b *Builder) SetValue(leaf Node, value float64) {
	b.values = pad(b.values, int(leaf)+1, cap(b.end), math.NaN())
	b.values[leaf] = value
}

// SetKind says who moves at n. Only a tree with values can have kinds.
func (b *Builder) SetKind(n Node, kind Kind) {
	if kind != Alternate || int(n) < len(b.declared) {
		b.declared = pad(b.declared, int(n)+1, cap(b.end), Alternate)
		b.declared[n] = kind
	}
}

// SetOdds gives the probability of the move to n, a child of a chance node.
// Once one child has odds all its siblings must, and they must sum to 1. A sum
// that is nearly 1, as of 0.3333333 three times, is scaled to it.
func (b *Builder) SetOdds(n Node, p float64) {
	b.odds = pad(b.odds, int(n)+1, cap(b.end), math.NaN())
	b.odds[n] = p
}

// pad lengthens an optional array with blanks, creating it on first use.
func pad[T float64 | Kind | Node](s []T, length, room int, blank T) []T {
	if s == nil {
		s = make([]T, 0, room)
	}
	for len(s) < length {
		s = append(s, blank)
	}
	return s
}

// Tree closes any open nodes and returns the tree. If the nodes do not make a
// game, the error is a [*NodeError].
func (b *Builder) Tree() (*Tree, error) {
	for b.depth > 0 {
		b.Close()
	}
	t := &Tree{
		end: b.end, labels: b.labels.String(), labelEnd: b.labelEnd,
		values:    complete(b.values, b.Len(), math.NaN()),
		declared:  complete(b.declared, b.Len(), Alternate),
		odds:      complete(b.odds, b.Len(), math.NaN()),
		estimates: complete(b.estimates, b.Len(), math.NaN()),
		originals: complete(b.originals, b.Len(), None),
		payoffs:   b.payoffs, players: 2, unknowns: b.unknowns,
	}
	t.indexed, t.written = new(atomic.Pointer[index]), sync.OnceValue(t.writtenValues)
	if err := t.checkShape(b.overflowed); err != nil {
		return nil, err
	}
	if t.values == nil && t.declared == nil && t.odds == nil && t.estimates == nil && t.payoffs == nil {
		return t, nil
	}
	if err := t.countPlayers(); err != nil {
		return nil, err
	}
	t.assignTurns()
	if err := t.checkGame(); err != nil {
		return nil, err
	}
	return t, nil
}

// complete gives an optional array its full length, if it is in use.
func complete[T float64 | Kind | Node](s []T, length int, blank T) []T {
	if s == nil {
		return nil
	}
	return pad(s, length, 0, blank)
}

// alternateTurns is assignTurns where two players simply take turns. The turn
// changes from each node to the next, and again for each subtree that ends between them.
func (t *Tree) alternateTurns() {
	t.turns = make([]uint8, t.Len()+1)
	for _, end := range t.end {
		t.turns[end] ^= 1
	}
	for n := 1; n < t.Len(); n++ {
		t.turns[n] ^= t.turns[n-1] ^ 1
	}
}

func (t *Tree) assignTurns() {
	if t.declared == nil && t.players == 2 {
		t.alternateTurns()
		return
	}
	t.turns = make([]uint8, t.Len())
	for n := range Node(t.Len()) {
		kind := t.Declared(n)
		if kind == Max || kind == Min {
			t.turns[n] = uint8(kind - Max)
		}
		next := t.turns[n]
		if kind != Chance {
			next = (next + 1) % uint8(t.players)
		} else if !t.IsLeaf(n) {
			t.hasChance = true
		}
		for child := range t.Children(n) {
			t.turns[child] = next
		}
	}
}

// Letters returns a name for a number from 0, in the alphabet that starts at
// first: A to Z, then AA, AB and so on.
func Letters(number int, first byte) string {
	var name [14]byte
	start := len(name)
	for ; number >= 0; number = number/26 - 1 {
		start--
		name[start] = first + byte(number%26)
	}
	return string(name[start:])
}
