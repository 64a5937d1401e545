package engine_test

import (
	"errors"
	"math"
	"slices"
	"testing"

	"boyi/engine"
)

func build(t *testing.T, b *engine.Builder) *engine.Tree {
	t.Helper()
	tree, err := b.Tree()
	if err != nil {
		t.Fatal(err)
	}
	return tree
}

func addLeaf(b *engine.Builder, label string, value float64) engine.Node {
	n := b.Open(label)
	b.SetValue(n, value)
	b.Close()
	return n
}

func TestARepeatIsACopyThatKnowsItsOriginal(t *testing.T) {
	t.Parallel()
	var b engine.Builder
	b.Open("r")
	s := b.Open("s")
	b.SetEstimate(s, 8)
	p := addLeaf(&b, "p", 4)
	b.Repeat(p)
	b.Close()
	b.Open("t")
	again := b.Repeat(s)
	addLeaf(&b, "v", 7)
	tree := build(t, &b)

	var labels string
	var originals []engine.Node
	for n := range engine.Node(tree.Len()) {
		labels, originals = labels+tree.Label(n), append(originals, tree.Original(n))
	}
	if want := []engine.Node{0, 1, 2, 2, 4, 1, 2, 2, 8}; labels != "rspptsppv" || !slices.Equal(originals, want) {
		t.Errorf("labels %s and originals %v, want %v", labels, originals, want)
	}
	if estimate, _ := tree.Estimate(again); estimate != 8 || tree.Degree(again) != 2 || engine.Solve(tree).Value(engine.Root) != 4 {
		t.Errorf("the copy has the estimate %v and %d children", estimate, tree.Degree(again))
	}
}

func TestRepeatsThatDoubleAreRefused(t *testing.T) {
	t.Parallel()
	var b engine.Builder
	const levels = 60
	for range levels {
		b.Open("")
	}
	for n := engine.Node(levels - 1); n > engine.Root; n-- {
		b.Close()
		b.Repeat(n)
	}
	_, err := b.Tree()
	if fault, ok := errors.AsType[*engine.NodeError](err); !ok || fault.Code != "tree.too_many_repeats" {
		t.Errorf("got %v", err)
	}
}

// The tree is MIT 6.034's.
func TestThreePlayersEachTakeTheirBest(t *testing.T) {
	t.Parallel()
	leaves := [][]float64{{1, 2, 3}, {4, 2, 1}, {6, 1, 2}, {7, 4, -1}, {5, -1, -1}, {-1, 5, 2}, {7, 7, -1}, {5, 4, 5}}
	var b engine.Builder
	var grow func(leaves [][]float64)
	grow = func(leaves [][]float64) {
		n := b.Open("")
		if len(leaves) == 1 {
			b.SetPayoffs(n, leaves[0])
		} else {
			grow(leaves[:len(leaves)/2])
			grow(leaves[len(leaves)/2:])
		}
		b.Close()
	}
	grow(leaves)
	if got := engine.Solve(build(t, &b)).Payoffs(engine.Root); !slices.Equal(got, []float64{1, 2, 3}) {
		t.Errorf("got %v, want (1,2,3)", got)
	}
}

func TestSupposingLeavesTheTreeAlone(t *testing.T) {
	t.Parallel()
	var b engine.Builder
	b.Open("")
	addLeaf(&b, "", 3)
	b.SetUnknown(b.Open(""))
	tree := build(t, &b)
	supposed := tree.Suppose(5)
	if engine.Solve(supposed).Value(engine.Root) != 5 || engine.Solve(tree).Value(engine.Root) != 3 || supposed.Unknown() != 2 {
		t.Error("the unknown leaf was not tried at 5 in the copy alone")
	}
}

func TestFormsThatMakeNoGame(t *testing.T) {
	t.Parallel()
	payoffs := func(b *engine.Builder, payoffs ...float64) { b.SetPayoffs(b.Open(""), payoffs); b.Close() }
	unknown := func(b *engine.Builder) { b.SetUnknown(b.Open("")); b.Close() }
	for code, add := range map[string]func(*engine.Builder){
		"tree.payoffs_differ":      func(b *engine.Builder) { payoffs(b, 1, 2); payoffs(b, 1, 2, 3) },
		"tree.payoffs_count":       func(b *engine.Builder) { payoffs(b, 1, 2); addLeaf(b, "", 1) },
		"tree.payoffs_inner":       func(b *engine.Builder) { b.SetEstimate(engine.Root, 1); payoffs(b, 1, 2) },
		"tree.unknown_with_chance": func(b *engine.Builder) { b.SetKind(engine.Root, engine.Chance); unknown(b) },
		"tree.no_value":            func(b *engine.Builder) { b.SetEstimate(engine.Root, 1); b.Open("") },
		"tree.no_average": func(b *engine.Builder) {
			b.SetKind(engine.Root, engine.Chance)
			payoffs(b, 1, math.Inf(1))
			payoffs(b, 1, math.Inf(-1))
		},
	} {
		var b engine.Builder
		b.Open("")
		add(&b)
		_, err := b.Tree()
		if fault, ok := errors.AsType[*engine.NodeError](err); !ok || fault.Code != code {
			t.Errorf("got %v, want %s", err, code)
		}
	}
}

func TestOnlyAveragesAreRounded(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]float64{
		"A(lose=-inf,win=inf,C:chance(1,2))":               math.Inf(1),
		"A(1000000000000,1000000000001,C:chance(1,2))":     1000000000001,
		"A(7.0000000000001,7.0000000000002,C:chance(1,2))": 7.0000000000002,
		"A:chance(0.3333333*3,0.3333333*3,0.3333333*3)":    3,
		"A:chance(0.4999999*2,0.4999999*4)":                3,
	} {
		if got := engine.Solve(read(t, text)).Value(engine.Root); got != want {
			t.Errorf("%s is worth %v, want %v", text, got, want)
		}
	}
}
