package notation_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"boyi/engine"
	"boyi/engine/notation"
)

// A giant is a way to write a tree of about n nodes.
type giant struct {
	name  string
	write func(n int) (text string, nodes int)
}

func repeated(before, open, middle, closer, after string) func(int) (string, int) {
	return func(n int) (string, int) {
		return before + strings.Repeat(open, n) + middle + strings.Repeat(closer, n) + after, n + 1
	}
}

func numbered(before, format string, from int) func(int) (string, int) {
	return func(n int) (string, int) {
		text := []byte(before)
		for i := range n {
			text = fmt.Appendf(text, format, i*from, i+1)
		}
		return string(text), n + 1
	}
}

func randomList(n int) (string, int) {
	random := rand.New(rand.NewPCG(1, 2))
	text, depth := []byte("(a"), 0
	for range n {
		for ; depth > 0 && random.IntN(2+depth/20) > 0; depth-- {
			text = append(text, ')')
		}
		text, depth = append(text, ',', '(', byte('a'+random.IntN(26))), depth+1
	}
	return string(text) + strings.Repeat(")", depth+1), n + 1
}

// An outline has no chain here, since its indentation grows with the square of the depth.
var giants = []giant{
	{"list/random", randomList},
	{"list/chain", repeated("", "(a,", "(b)", ")", "")},
	{"list/fan", repeated("(a", ",(b)", "", "", ")")},
	{"textbook/chain", repeated("", "a(", "b", ")", "")},
	{"textbook/fan", repeated("a(", "b,", "", "", ")")},
	{"json/chain", repeated("", "[", "1", "]", "")},
	{"json/fan", repeated("[", "12,", "", "", "]")},
	{"objects/chain", repeated("", `{"children":[`, `{"value":1}`, `],"label":"a"}`, "")},
	{"objects/fan", repeated(`{"children":[`, `{"value":1},`, "", "", "]}")},
	{"keyed/chain", repeated("{", "a:{", "b:1", "}", "}")},
	{"sexpr/chain", repeated("", "(a ", "b", ")", "")},
	{"sexpr/fan", repeated("(a", " b", "", "", ")")},
	{"row/fan", repeated("", "12 ", "", "", "")},
	{"adjacency/chain", numbered("", "n%d: [n%d]\n", 1)},
	{"adjacency/fan", numbered("", "n%d -> n%d\n", 0)},
	{"outline/fan", repeated("a\n", "  b\n", "", "", "")},
}

func (g giant) read(tb testing.TB, text string, nodes int) {
	var o notation.Options
	if strings.HasPrefix(g.name, "row") {
		o.Branch = nodes - 1
	} else if g.name == "json/fan" {
		o.From = notation.Nested // or it could be a row
	}
	r, err := notation.Read(text, o)
	if err != nil || r.Tree.Len() != nodes {
		tb.Fatalf("%s: %v", g.name, err)
	}
	if isChain := !r.Tree.IsLeaf(engine.Node(nodes - 2)); strings.HasSuffix(g.name, "chain") && !isChain || strings.HasSuffix(g.name, "fan") && isChain {
		tb.Fatalf("%s has another shape", g.name)
	}
}

func TestDeepAndWideTrees(t *testing.T) {
	t.Parallel()
	for _, g := range giants {
		text, nodes := g.write(100_000)
		g.read(t, text, nodes)
	}
}

func TestTooManyNodesAreRefused(t *testing.T) {
	t.Parallel()
	list, _ := repeated("a(", "b,", "", "", ")")(engine.MaxNodes)
	outline, _ := repeated("a\n", " b\n", "", "", "")(engine.MaxNodes)
	for _, text := range []string{list, outline} {
		if _, err := notation.Read(text, notation.Options{}); err == nil || !strings.HasSuffix(err.Error(), `tree.too_large limit="10000000"`) {
			t.Error(err)
		}
	}
}

func TestReadingCanBeCancelled(t *testing.T) {
	t.Parallel()
	for _, g := range giants {
		text, nodes := g.write(40_000)
		calls := 0
		_, err := notation.Read(text, notation.Options{Branch: nodes, Progress: func(done, total int) bool {
			calls++
			return done <= 0 || done > total
		}})
		if err == nil || err.Error() != "notation.cancelled" || calls != 1 {
			t.Errorf("%s: %v after %d calls", g.name, err, calls)
		}
	}
}

func BenchmarkRead(b *testing.B) {
	for _, g := range giants {
		for _, size := range []int{100_000, 1_000_000} {
			b.Run(fmt.Sprint(g.name, "/", size), func(b *testing.B) {
				text, nodes := g.write(size)
				b.ReportAllocs()
				for b.Loop() {
					g.read(b, text, nodes)
				}
			})
		}
	}
}
