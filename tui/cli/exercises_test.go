package cli_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
)

// A shape is a tree without values, for the plain models below.
type shape []shape

func randomShape(r *rand.Rand, height int) (s shape) {
	for range 1 + r.IntN(3) {
		if height > 1 && r.IntN(4) > 0 {
			s = append(s, randomShape(r, height-1))
		} else {
			s = append(s, nil)
		}
	}
	return s
}

func uniformShape(branch, depth int) (s shape) {
	for range branch * min(depth, 1) {
		s = append(s, uniformShape(branch, depth-1))
	}
	return s
}

func (s shape) String() string {
	text := "(n"
	for _, child := range s {
		text += "," + child.String()
	}
	return text + ")"
}

func (s shape) leaves() int {
	count := 0
	for _, child := range s {
		count += child.leaves()
	}
	return max(count, 1)
}

// moverWinsMisere takes it that whoever has no move has won.
func (s shape) moverWinsMisere() bool {
	for _, child := range s {
		if !child.moverWinsMisere() {
			return true
		}
	}
	return s == nil
}

// alphaBeta is negamax over some values for the leaves, which it counts.
func (s shape) alphaBeta(values []int, sign, alpha, beta int, read *int) int {
	if s == nil {
		*read++
		return sign * values[0]
	}
	for _, child := range s {
		alpha = max(alpha, -child.alphaBeta(values, -sign, -beta, -alpha, read))
		if values = values[child.leaves():]; alpha >= beta {
			break
		}
	}
	return alpha
}

func TestMisereOnAWrittenTree(t *testing.T) {
	t.Parallel()
	if out, _, _ := boyi("(a,(b))", "draw --misere --algo winlose"); !strings.Contains(out, "onto a leaf loses") {
		t.Errorf("the figure does not give the rule:\n%s", out)
	}
	r := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		s, want := randomShape(r, 4), `{"value":-1}`
		if s.moverWinsMisere() {
			want = `{"value":1}`
		}
		expectFields(t, s.String(), "--misere", want)
		expectFields(t, s.String(), "--misere --algo alphabeta", want)
	}
}

func TestTheBestCaseReadsKnuthAndMooresCount(t *testing.T) {
	t.Parallel()
	for _, c := range [][3]int{{2, 2, 3}, {3, 2, 5}, {3, 3, 11}, {2, 4, 7}, {3, 4, 17}, {4, 5, 79}} {
		expectFields(t, uniformShape(c[0], c[1]).String(), "--best-case", fmt.Sprintf(`{"read":%d,"value":null,"best":null}`, c[2]))
	}
	expectFields(t, "[[?,?,?],[?,?,?],[?,?,?]]", "--best-case", `{"read":5}`)
}

func TestNoValuesDoBetterThanTheBestCase(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(3, 4))
	for tried := 0; tried < 60; {
		s := randomShape(r, 4)
		if s.leaves() > 8 {
			continue
		}
		tried++
		fewest, values := math.MaxInt, make([]int, s.leaves())
		for digits := range int(math.Pow(3, float64(len(values)))) {
			for i := range values {
				values[i], digits = digits%3, digits/3
			}
			read := 0
			s.alphaBeta(values, 1, -9, 9, &read)
			fewest = min(fewest, read)
		}
		expectFields(t, s.String(), "--best-case", `{"read":`+strconv.Itoa(fewest)+`}`)
	}
}

func TestSeveralUnknownLeaves(t *testing.T) {
	t.Parallel()
	expectFields(t, "max(min(3,12,8),min(2,?,?),min(14,5,2))", "", `{"value":3,"read":7,"algorithm":"alphabeta"}`)
	expectFields(t, "[[?,?,2],[3,12,8]]", "--order reverse", `{"value":3,"read":4}`)
	for _, c := range []struct{ tree, flags, want string }{
		{"[[3,12,8],[4,?,?]]", "", "1:14: the search needs this unknown leaf, number 5 from the left"},
		{"max(min(3,12,8),min(2,x,y))", "", "or ? for one that is unknown"},
		{"[[3,12,8],[2,?,?]]", "--algo minimax", "number 5 from the left"},
		{"[[3,12,8],[2,?,?]]", "--order reverse", "number 6 from the left"},
		{"[[3,12,8],[3,?,?]]", "--cut strict", "number 5 from the left"},
	} {
		for _, command := range []string{"solve ", "draw --algo alphabeta "} {
			if _, errs, code := boyi(c.tree, command+c.flags); code != 1 || !strings.Contains(errs, c.want) {
				t.Errorf("%s%s on %s: exit %d, %s", command, c.flags, c.tree, code, errs)
			}
		}
	}
}

// Russell and Norvig's figure 5.10: a constant of 1.4 chooses the first move, and 1.5 the last.
func TestUCB1OnAWrittenTree(t *testing.T) {
	t.Parallel()
	const top = "A(B=60/79,C=1/10,D=2/11)"
	expectFields(t, top, "--explore 1.4", `{"select":["B"],"best":"B","playouts":100}`)
	expectFields(t, top, "--explore 1.5", `{"select":["D"],"best":"B"}`)
	expectFields(t, "A=37/100(B=60/79(E=3/26,F=16/53),C=1/10,D=2/11)", "--explore 1.4", `{"select":["B","F"]}`)
	expectFields(t, "A(B=9/9,C=0/0)", "--algo mcts", `{"select":["C"],"best":"B"}`)
	if out, _, _ := boyi(top, "draw --algo mcts"); !strings.Contains(out, "u=1.101") || !strings.Contains(out, "u=1.060") {
		t.Errorf("the drawing lacks the scores:\n%s", out)
	}
	for _, tree := range []string{"A(B=9/3,C=1/2)", "A(B=1/2,C)", "A(B=1/2(D=1/5),C=1/2)"} {
		if out, errs, code := boyi(tree, "solve --algo mcts"); code == 0 {
			t.Errorf("%s is no tree of wins and visits, but gives %s%s", tree, out, errs)
		}
	}
}

func TestFractionsThatMayBeTalliesGetAQuestion(t *testing.T) {
	t.Parallel()
	for _, tree := range []string{"A(B=60/79,C=1/10)", "A(B=3.5/7,C=1/10)", "A 12/21\n  B 7/10\n    E 2/4\n  C 5/8\n", "37/100\n  60/79\n  1/10\n"} {
		if _, errs, code := boyi(tree, "solve"); code != 1 || !strings.Contains(errs, "--game minimax | --algo mcts") {
			t.Errorf("%q: exit %d, %s", tree, code, errs)
		}
		expectFields(t, tree, "--algo mcts", `{"algorithm":"mcts"}`)
		expectFields(t, tree, "--game minimax", `{"algorithm":"minimax"}`)
	}
	for tree, value := range map[string]string{"[[1/2,1/4],[3/4,1/8]]": "0.25", "A(B=3/2,C=1/2)": "1.5", "A(B=1/2,C=0)": "0.5", "A(B=1/2,C=-1/2)": "0.5", "[1/4,1/2]": "0.5", "chance(1/2*1/2,1/2*1/4)": "0.375"} {
		expectFields(t, tree, "", `{"value":`+value+`}`)
	}
}

func TestALongSumKeepsTheValueThatDecidesIt(t *testing.T) {
	t.Parallel()
	for tree, want := range map[string]string{
		"[9,1,1,1,1,1,1]": "max(9, 1, 1, 1, 1, 1, …) = 9", "[1,1,1,1,1,1,9]": "max(1, 1, 1, 1, 1, 1, 9) = 9", "[1,1,1,1,1,1,1,1,9,1]": "1, …, 9, …) = 9",
	} {
		for _, algorithm := range []string{"minimax", "alphabeta"} {
			if out, _, _ := boyi(tree, "solve --trace --algo "+algorithm); !strings.Contains(out, want) {
				t.Errorf("%s does not say %s", out, want)
			}
		}
	}
}

func TestALookAheadOfNothingGivesTheEstimate(t *testing.T) {
	t.Parallel()
	expectFields(t, "A=5(B=8(4,9),C=1(6,7))", "--lookahead 0", `{"value":5,"best":null,"read":0,"proven":false}`)
	// Nilsson: X in the centre has 5 open lines, and O in a corner 4.
	expectFields(t, "", "--game tictactoe --position O../.X./... --eval open-lines --lookahead 0", `{"value":1,"best":null,"visited":1}`)
	if out, _, _ := boyi("", "draw --game tictactoe --position O../.X./... --lookahead 0"); !strings.Contains(out, "[now]") || !strings.Contains(out, "5 - 4 = 1") {
		t.Errorf("the figure should name the position, and work out its estimate:\n%s", out)
	}
	if _, errs, code := boyi(estimated, "solve --lookahead 0"); code == 0 || !strings.Contains(errs, "estimate") {
		t.Errorf("a root without an estimate: exit %d, %s", code, errs)
	}
}

func TestABareFigureIsTheTreeAlone(t *testing.T) {
	t.Parallel()
	for _, format := range []string{"text", "svg", "dot", "forest"} {
		full, _, _ := boyi("# Tuesday\n"+book, "draw --algo alphabeta --to "+format)
		bare, _, _ := boyi("# Tuesday\n"+book, "draw --algo alphabeta --bare --to "+format)
		for _, words := range []string{"Tuesday", "Best play", "not read"} {
			if !strings.Contains(full, words) || strings.Contains(bare, words) || !strings.Contains(bare, "14") {
				t.Errorf("%s: %q should go with --bare:\n%s", format, words, bare)
			}
		}
	}
}
