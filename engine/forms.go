package engine

import (
	"iter"
	"math"
	"slices"
)

// This file holds what an exam may add to a tree with values: estimates,
// positions reached twice, a payoff for each player, and unknown leaves.

// SetEstimate gives an inner node the value that a search takes for it when
// it looks no further.
func (b *Builder) SetEstimate(n Node, value float64) {
	b.estimates = pad(b.estimates, int(n)+1, cap(b.end), math.NaN())
	b.estimates[n] = value
}

// Estimate returns the estimate on an inner node, if it has one.
func (t *Tree) Estimate(n Node) (value float64, ok bool) {
	if t.estimates == nil || t.IsLeaf(n) || math.IsNaN(t.estimates[n]) {
		return 0, false
	}
	return t.estimates[n], true
}

// HasEstimates reports whether some node was given an estimate.
func (t *Tree) HasEstimates() bool { return t.estimates != nil }

// Numbers yields each estimate, and the value of each leaf that is not unknown, with its node.
func (t *Tree) Numbers() iter.Seq2[Node, float64] {
	return func(yield func(Node, float64) bool) {
		for n := range Node(t.Len()) {
			value, known := t.Estimate(n)
			if t.IsLeaf(n) {
				value, known = t.Value(n), !t.IsUnknown(n)
			}
			if known && !yield(n, value) {
				return
			}
		}
	}
}

// maxLabelBytes keeps repeats of long labels from filling the memory.
const maxLabelBytes = 16 * MaxNodes

// Repeat adds a position again, as the next child of the innermost open node,
// and returns the new node, which is closed. It is a copy of the subtree of
// first, which must be closed and have all its marks, without the odds of the
// move to it. A copy that would pass [MaxNodes] makes [Builder.Tree] fail.
func (b *Builder) Repeat(first Node) Node {
	top, end := Node(b.Len()), b.end[first]
	labelBytes := int(b.labelEnd[end] - b.labelEnd[first])
	if b.overflowed || b.Len()+int(end-first) > MaxNodes || b.labels.Len()+labelBytes > maxLabelBytes {
		b.overflowed = true
		b.Open("")
		b.Close()
		return top
	}
	labels := b.labels.String()
	for n := first; n < end; n++ {
		b.labels.WriteString(labels[b.labelEnd[n]:b.labelEnd[n+1]])
		b.labelEnd = append(b.labelEnd, uint32(b.labels.Len()))
		b.end = append(b.end, b.end[n]-first+top)
		b.copyMarks(n, n-first+top, n != first)
	}
	return top
}

func (b *Builder) copyMarks(from, to Node, withOdds bool) {
	if int(from) < len(b.values) {
		b.SetValue(to, b.values[from])
	}
	if int(from) < len(b.declared) {
		b.SetKind(to, b.declared[from])
	}
	if int(from) < len(b.odds) && withOdds {
		b.SetOdds(to, b.odds[from])
	}
	if int(from) < len(b.estimates) {
		b.SetEstimate(to, b.estimates[from])
	}
	if payoffs, ok := b.payoffs[from]; ok {
		b.payoffs[to] = payoffs
	}
	b.originals = pad(b.originals, int(to)+1, cap(b.end), None)
	b.originals[to] = from
	if earlier := b.originals[from]; earlier != None {
		b.originals[to] = earlier
	}
}

// Original returns the first node that stands for the same position as n,
// which is n unless it lies in a copy made by [Builder.Repeat].
func (t *Tree) Original(n Node) Node {
	if t.originals == nil || t.originals[n] == None {
		return n
	}
	return t.originals[n]
}

// HasRepeats reports whether some position is reached twice.
func (t *Tree) HasRepeats() bool { return t.originals != nil }

// SetPayoffs says what each player gets at a leaf. Once one leaf has payoffs,
// all must have as many, and at least two. The first is also the leaf's value.
func (b *Builder) SetPayoffs(leaf Node, payoffs []float64) {
	if b.payoffs == nil {
		b.payoffs = map[Node][]float64{}
	}
	b.payoffs[leaf] = slices.Clone(payoffs)
	if len(payoffs) > 0 {
		b.SetValue(leaf, payoffs[0])
	}
}

// HasPayoffs reports whether the leaves hold a payoff for each player.
func (t *Tree) HasPayoffs() bool { return t.payoffs != nil }

// Payoffs returns what each player gets at a leaf. In a tree without payoffs
// that is the leaf's value for MAX, and its opposite for MIN.
func (t *Tree) Payoffs(leaf Node) []float64 {
	if t.HasPayoffs() {
		return slices.Clone(t.payoffs[leaf])
	}
	return []float64{t.Value(leaf), 0 - t.Value(leaf)} // 0 - 0 is not -0
}

// Player returns who moves at n, or next after it if chance moves there.
// Players count from 0 and take turns; MAX is 0 and MIN is 1.
func (t *Tree) Player(n Node) int {
	if t.turns == nil {
		return t.Depth(n) % 2
	}
	return int(t.turns[n])
}

// SetUnknown makes a leaf one whose value is not known, written "?". Until [Tree.Suppose] says otherwise, it is worth 0.
func (b *Builder) SetUnknown(leaf Node) {
	if at, isKnown := slices.BinarySearch(b.unknowns, leaf); !isKnown {
		b.unknowns = slices.Insert(b.unknowns, at, leaf)
	}
	b.SetValue(leaf, 0)
}

// Unknowns returns the number of unknown leaves, their repeats aside.
func (t *Tree) Unknowns() int { return len(t.unknowns) }

// IsUnknown reports whether n is an unknown leaf, or a repeat of one.
func (t *Tree) IsUnknown(n Node) bool {
	_, is := slices.BinarySearch(t.unknowns, t.Original(n))
	return is
}

// Unknown returns the unknown leaf if there is just one, and else None.
func (t *Tree) Unknown() Node {
	if len(t.unknowns) != 1 {
		return None
	}
	return t.unknowns[0]
}

// Suppose returns the same tree with a value tried for its unknown leaf.
func (t *Tree) Suppose(value float64) *Tree {
	supposed := *t
	supposed.values = slices.Clone(t.values)
	for n := range supposed.values {
		if t.IsUnknown(Node(n)) {
			supposed.values[n] = value
		}
	}
	return &supposed
}
