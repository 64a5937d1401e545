package notation_test

import (
	"encoding/json"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"boyi/engine"
	"boyi/engine/notation"
)

var written = []notation.Notation{notation.List, notation.Nested, notation.Outline}

func TestWrite(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ text, list, json, outline string }{
		{"a(b(x),c)", "(a,(b,(x)),(c))", `["a",["b",["x"]],["c"]]`, "a\n  b\n    x\n  c"},
		{"1(2,3)", "(1,(2),(3))", `["1",["2"],["3"]]`, "1\n  2\n  3"},
		{"[[3,12],2]", "((3,12),2)", "[[3,12],2]", "()\n  ()\n    3\n    12\n  2"},
		{"[3,[:min,5,2]]", "[3,[:min,5,2]]", `{"children":[{"value":3},{"kind":"min","children":[{"value":5},{"value":2}]}]}`, "()\n  3\n  :min\n    5\n    2"},
		{"A(B=8(4,?))", `(A,("B"=8,4,?))`, `{"label":"A","children":[{"label":"B","value":8,"children":[{"value":4},{"value":"?"}]}]}`, "A\n  B=8\n    4\n    ?"},
		{"A(p=(1,2))", "(A,p=(1,2))", `{"label":"A","children":[{"label":"p","value":[1,2]}]}`, "A\n  p=(1,2)"},
		{
			"a: [b, c]\nb: [c]\nc=1", "a: [b, c]\nb: [c=1]",
			`{"n0":{"label":"a","children":["n1","n2"]},` + "\n " + `"n1":{"label":"b","children":["n2"]},` + "\n " + `"n2":{"label":"c","value":1}}`,
			"a: [b, c]\nb: [c=1]",
		},
		{"A(B(3),e=1,2)", "(A,(B,3),e=1,2)", `["A",["B",["",3]],["e",1],2]`, "A\n  B\n    3\n  e=1\n  2"},
		{
			"A:chance(1/4*inf,3/4*f=1/3)", "(A:chance,0.25*inf,0.75*f=1/3)",
			`{"label":"A","kind":"chance","children":[{"odds":0.25,"value":"inf"},{"label":"f","odds":0.75,"value":0.3333333333333333}]}`,
			"A:chance\n  0.25*inf\n  0.75*f=1/3",
		},
	} {
		r, err := notation.Read(c.text, notation.Options{})
		if err != nil {
			t.Fatal(err)
		}
		for i, want := range []string{c.list, c.json, c.outline} {
			var got strings.Builder
			if err := notation.Write(&got, r.Tree, written[i]); err != nil || got.String() != want+"\n" {
				t.Errorf("%s as %s = %q, %v, want %q", c.text, written[i], got.String(), err, want)
			}
		}
	}
}

// reporter is what testing.T and rapid.T have in common.
type reporter interface {
	Fatalf(format string, args ...any)
}

func checkRoundTrip(t reporter, tree *engine.Tree) {
	for _, n := range written {
		var text strings.Builder
		if err := notation.Write(&text, tree, n); err != nil {
			t.Fatalf("writing %s: %v", n, err)
		}
		if n == notation.Nested && !json.Valid([]byte(text.String())) {
			t.Fatalf("not JSON: %s", text.String())
		}
		for _, above := range []string{"", "# a comment\n"} {
			r, err := notation.Read(above+text.String(), notation.Options{})
			if err != nil {
				t.Fatalf("reading %q: %v", text.String(), err)
			}
			if !same(tree, r.Tree) {
				t.Fatalf("%q = %s, want %s", text.String(), show(r.Tree, engine.Root), show(tree, engine.Root))
			}
		}
	}
}

func same(a, b *engine.Tree) bool {
	if a.Len() != b.Len() || a.Unknown() != b.Unknown() || a.HasValues() != b.HasValues() {
		return false
	}
	for n := range engine.Node(a.Len()) {
		oddsA, givenA := a.Odds(n)
		oddsB, givenB := b.Odds(n)
		estimateA, estimatedA := a.Estimate(n)
		estimateB, estimatedB := b.Estimate(n)
		if estimateA != estimateB || estimatedA != estimatedB || a.Original(n) != b.Original(n) ||
			a.IsLeaf(n) && !slices.Equal(a.Payoffs(n), b.Payoffs(n)) {
			return false
		}
		if a.End(n) != b.End(n) || a.Label(n) != b.Label(n) || a.Declared(n) != b.Declared(n) ||
			math.Abs(oddsA-oddsB) > 1e-12 || givenA != givenB || a.IsLeaf(n) && a.Value(n) != b.Value(n) {
			return false
		}
	}
	return true
}

func TestAnyTreeReadsBack(t *testing.T) {
	t.Parallel()
	labels := rapid.OneOf(
		rapid.SampledFrom([]string{
			"", "", "a", "1", "0", "-2", "inf", "nan", "min", "MAX", "null", "float", "-", "+", "•", "1.", "├", "１",
			"a b", "#", "//", "/*", "a->b", ".../.X./...", "3-4-5", "\x1b[2J", "label", "'", "\uFFFD", "—",
			"?", "None", "1O", "1/0", "()", "children", "value", "mindmap", "digraph", `/\`, "-+", "graph", "b", "c", "d",
		}),
		rapid.StringOfN(rapid.RuneFrom([]rune("a1()[]{},;:=*#/\\\"'`-> \n\t.%，（“中")), 0, 4, -1),
		rapid.StringN(0, 3, -1),
	)
	values := rapid.OneOf(rapid.SampledFrom([]float64{0, 1, -1, 1.0 / 3, math.Inf(1)}), rapid.Float64Range(-1e20, 1e20))
	rapid.Check(t, func(t *rapid.T) {
		checkRoundTrip(t, drawTree(t, labels, values))
	})
}

// drawTree returns a small tree of any form.
func drawTree(t *rapid.T, labels *rapid.Generator[string], values *rapid.Generator[float64]) *engine.Tree {
	var b engine.Builder
	valued, kinded, labelled := rapid.Bool().Draw(t, "valued"), rapid.Bool().Draw(t, "kinded"), rapid.IntRange(0, 4).Draw(t, "labelled") > 0
	form := rapid.SampledFrom([]string{"", "estimates", "repeats", "payoffs", "unknown"}).Draw(t, "form")
	sometimes := func(wanted string) bool { return form == wanted && rapid.Bool().Draw(t, wanted) }
	var closed []engine.Node
	var grow func(depth int) engine.Node
	grow = func(depth int) engine.Node {
		if closed != nil && sometimes("repeats") {
			return b.Repeat(rapid.SampledFrom(closed).Draw(t, "original"))
		}
		label, kind := "", engine.Alternate
		if labelled {
			label = labels.Draw(t, "label")
		}
		n := b.Open(label)
		if valued && kinded {
			kind = engine.Kind(rapid.IntRange(0, 3).Draw(t, "kind"))
			b.SetKind(n, kind)
		}
		degree := rapid.IntRange(0, 3-depth).Draw(t, "degree")
		withOdds := kind == engine.Chance && rapid.Bool().Draw(t, "odds")
		for range degree {
			if child := grow(depth + 1); withOdds {
				b.SetOdds(child, 1/float64(degree))
			}
		}
		switch {
		case !valued, degree > 0 && !sometimes("estimates"):
		case degree > 0:
			b.SetEstimate(n, values.Draw(t, "estimate"))
		case form == "payoffs":
			b.SetPayoffs(n, rapid.SliceOfN(values, 3, 3).Draw(t, "payoffs"))
		case !kinded && sometimes("unknown"):
			b.SetUnknown(n)
			form = ""
		default:
			b.SetValue(n, values.Draw(t, "value"))
		}
		b.Close()
		closed = append(closed, n)
		return n
	}
	grow(0)
	tree, err := b.Tree()
	if err != nil {
		t.Fatal(err)
	}
	return tree
}
