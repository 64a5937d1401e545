package cli_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"boyi/engine"
	"boyi/engine/games"
)

type solveReport struct {
	Value           float64
	Best            json.RawMessage
	Proven, Decided bool
	Moves           []solvedMove
}

type solvedMove struct {
	Move              json.RawMessage
	Value             float64
	Bound             string
	Decided, Estimate bool
	Playouts          int
}

func (m solvedMove) name() string { return strings.Trim(string(m.Move), `"`) }

func (m solvedMove) allows(truth float64) bool {
	return m.Value == truth || m.Bound == "at_least" && truth > m.Value || m.Bound == "at_most" && truth < m.Value
}

func solveJSON(t *testing.T, input, flags string) (s solveReport) {
	t.Helper()
	out, errs, _ := boyi(input, "solve --json "+flags)
	if err := json.Unmarshal([]byte(out), &s); err != nil {
		t.Fatalf("%s %s: %v: %s", input, flags, err, errs)
	}
	return s
}

// exhaust is minimax with nothing left out.
func exhaust(p games.Position) float64 {
	if payoff, over := p.Payoff(); over {
		return payoff
	}
	var values []float64
	for _, m := range p.Moves() {
		values = append(values, exhaust(p.Play(m)))
	}
	if p.Turn() == engine.Max {
		return slices.Max(values)
	}
	return slices.Min(values)
}

// byNimSum is Bouton's theorem.
func byNimSum(p games.Position) float64 {
	sum := 0
	for _, heap := range p.Picture().Heaps {
		sum ^= heap
	}
	if (sum != 0) == (p.Turn() == engine.Max) {
		return 1
	}
	return -1
}

// playedOut returns an unfinished position after some random moves.
func playedOut(r *rand.Rand, game, from string, moves int) games.Position {
	g, _ := games.BuiltIn().Named(game)
	for {
		p, _ := g.Parse(from, false)
		for i := 0; i < moves && p.Moves() != nil; i++ {
			p = p.Play(p.Moves()[r.IntN(len(p.Moves()))])
		}
		if p.Moves() != nil {
			return p
		}
	}
}

func TestWhatIsNotCalledAnEstimateIsTrue(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(25, 1))
	for range 8 {
		heaps := fmt.Sprintf("%d,%d,%d", 1+r.IntN(3), r.IntN(3), r.IntN(4))
		for _, c := range []struct {
			from  games.Position
			truth func(games.Position) float64
		}{
			{playedOut(r, "nim", heaps, 0), byNimSum},
			{playedOut(r, "tictactoe", "", 3+r.IntN(5)), exhaust},
			{playedOut(r, "connect4", "", 34+r.IntN(3)), exhaust},
			{playedOut(r, "othello", "", 54+r.IntN(4)), exhaust},
		} {
			truths := map[string]float64{}
			for _, m := range c.from.Moves() {
				truths[c.from.Name(m)] = c.truth(c.from.Play(m))
			}
			ahead := fmt.Sprint(" --lookahead ", 1+r.IntN(6))
			for _, how := range []string{
				"", "--strength 1", "--strength 2", "--strength 3", "--strength 4", "--strength 5", "--algo minimax", "--algo alphabeta",
				"--algo alphabeta --deepen", "--algo minimax --table" + ahead, "--return hard" + ahead, "--cut strict --symmetry" + ahead, "--playouts 3",
			} {
				flags := fmt.Sprintf("--game %s --position %s %s", c.from.Game().Name, c.from, how)
				expectTruth(t, flags, c.truth(c.from), truths)
				expectTruth(t, flags+" --every-move", c.truth(c.from), truths)
			}
		}
	}
}

// Deepening stops at a win, unless every move is wanted.
var stopsShort = regexp.MustCompile(`--(lookahead|strength|playouts|deepen$)`)

// expectTruth checks an answer against the true value of a position and of its moves, and its text against its JSON.
func expectTruth(t *testing.T, flags string, truth float64, truths map[string]float64) {
	t.Helper()
	s := solveJSON(t, "", flags)
	text, _, _ := boyi("", "solve "+flags)
	isEvery, isWhole := strings.Contains(flags, "--every-move"), !stopsShort.MatchString(flags)
	switch {
	case s.Proven && (s.Value != truth || truths[strings.Trim(string(s.Best), `"`)] != truth), isWhole && !s.Proven:
		t.Errorf("%s: %+v, but it is worth %v", flags, s, truth)
	case s.Decided && truth/s.Value < 1:
		t.Errorf("%s: won by at least %v, but it is worth %v", flags, s.Value, truth)
	case s.Proven != strings.Contains(text, "proven"):
		t.Errorf("%s: proven is %v beside\n%s", flags, s.Proven, text)
	case isEvery && len(s.Moves) != len(truths):
		t.Errorf("%s: %d moves of %d", flags, len(s.Moves), len(truths))
	}
	for _, m := range s.Moves {
		switch isEqual := strings.Contains(text, "\n  "+m.name()+" = "); {
		case !m.Estimate && !m.allows(truths[m.name()]), isEvery && m.Bound != "exact", isWhole && m.Estimate:
			t.Errorf("%s: %s is %+v, but it is worth %v", flags, m.name(), m, truths[m.name()])
		case isEqual != (m.Bound == "exact" && !m.Estimate):
			t.Errorf("%s: %s is %+v beside\n%s", flags, m.name(), m, text)
		}
	}
}

func TestEveryMoveLooksAsFarAsMinimax(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(25, 2))
	for i := range 24 {
		from := playedOut(r, []string{"connect4", "othello", "tictactoe"}[i%3], "", 2+r.IntN(4))
		flags := fmt.Sprintf("--game %s --position %s --lookahead %d ", from.Game().Name, from, 1+r.IntN(4))
		want := solveJSON(t, "", flags+"--algo minimax")
		for _, how := range []string{"", "--algo alphabeta", "--return hard", "--time 1h"} {
			got := solveJSON(t, "", flags+"--every-move "+how)
			if got.Value != want.Value || !slices.EqualFunc(got.Moves, want.Moves, func(a, b solvedMove) bool { return a.Value == b.Value }) {
				t.Errorf("%s%s: %+v, want %+v", flags, how, got, want)
			}
		}
	}
}

func TestEveryMoveHasAValueHoweverShortTheTime(t *testing.T) {
	t.Parallel()
	for _, how := range []string{"--time 1ns", "--time 1ns --algo mcts", "--strength 2"} {
		text, errs, _ := boyi("", "solve --game gomoku --position h8i9 --every-move "+how)
		if strings.Count(text, "\n  ") != 15*15-2 || !strings.Contains(text, "the moves shared") {
			t.Errorf("%s:\n%s%s", how, text, errs)
		}
	}
}

// A branch is a random tree with estimates.
type branch struct {
	number   float64
	children []branch
}

func grow(r *rand.Rand, height int) branch {
	b := branch{number: float64(r.IntN(9))}
	for i := 1 + r.IntN(3); height > 0 && i > 0; i-- {
		b.children = append(b.children, grow(r, max(0, height-1-r.IntN(4)/3)))
	}
	return b
}

func (b branch) write(name string) string {
	var children []string
	for i, child := range b.children {
		children = append(children, child.write(name+string(rune('a'+i))))
	}
	if children == nil {
		return fmt.Sprint(name, "=", b.number)
	}
	return fmt.Sprint(name, "=", b.number, "(", strings.Join(children, ","), ")")
}

func (b branch) worth(sign float64, ahead int) (value float64, isEstimate bool) {
	if b.children == nil || ahead == 0 {
		return b.number, b.children != nil
	}
	for i, child := range b.children {
		v, estimated := child.worth(-sign, ahead-1)
		if i == 0 || sign*v > sign*value {
			value = v
		}
		isEstimate = isEstimate || estimated
	}
	return value, isEstimate
}

func TestEveryMoveOfATree(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(25, 3))
	for range 50 {
		root, ahead := grow(r, 4), 1+r.IntN(4)
		for _, how := range []string{"--algo minimax", "--algo alphabeta --deepen", "--return hard --order reverse", "--range 0,8 --trace"} {
			tree, flags := root.write("r"), fmt.Sprint(how, " --lookahead ", ahead)
			every := solveJSON(t, tree, flags+" --every-move")
			for i, child := range root.children {
				value, isEstimate := child.worth(-1, ahead-1)
				if m := every.Moves[i]; m.Value != value || m.Bound != "exact" || m.Estimate != isEstimate {
					t.Errorf("%s %s: %+v, want %v, %v", tree, flags, m, value, isEstimate)
				}
			}
			for _, m := range solveJSON(t, tree, flags).Moves {
				if truth, _ := root.children[m.name()[1]-'a'].worth(-1, -1); !m.Estimate && !m.allows(truth) {
					t.Errorf("%s %s: %+v, but it is worth %v", tree, flags, m, truth)
				}
			}
		}
	}
}

func TestMovesInWords(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ tree, flags, want string }{
		{"", "--game nim --position 4 --strength 4", "  1 ≈ 0 (estimate)\n  0 = 1 (First player wins)\n"},
		{"", "--game connect4 --position 4455 --lookahead 3", "  3 = 18 (First player wins in 2)\n  6: no better"},
		{"", "--game othello --position d3c3b3d2e1d6d7e3 --lookahead 1", "ahead does not settle the final score)\n"},
		{estimated, "--every-move --lookahead 1", "  B ≈ 8 (estimate)\n  C ≈ 1 (estimate)\n"},
		{"[5,[7,6]]", "--every-move", "  child 1 = 5\n"},
		{"(a,(b,(x)),(c))", "--every-move", "  b = -1 (loses)\n  c = 1 (wins)\n"},
		{ranged, "--every-move --range -2,2", "  B = 1.5\n  C = -0.5\n"},
		{threeWay, "--every-move --algo maxn", " = (-1,5,2)\n"},
		{unknown, "--every-move --algo alphabeta --unknown 1", "  C = 1\n"},
	} {
		if got, errs, _ := boyi(c.tree, "solve "+c.flags); !strings.Contains(got, c.want) {
			t.Errorf("%s %s lacks %q:\n%s%s", c.tree, c.flags, c.want, got, errs)
		}
	}
}

func TestMonteCarloSaysWhoseMeanItGives(t *testing.T) {
	t.Parallel()
	const flags = "--game othello --playouts 1000 --seed 10"
	s := solveJSON(t, "", flags)
	if !slices.ContainsFunc(s.Moves, func(m solvedMove) bool { return -0.005 < m.Value && m.Value < 0 }) {
		t.Errorf("this seed should give a mean that is just under 0: %+v", s)
	}
	text, _, _ := boyi("", "solve "+flags)
	best := s.Moves[slices.IndexFunc(s.Moves, func(m solvedMove) bool { return slices.Equal(m.Move, s.Best) })]
	if s.Value != best.Value || strings.Contains(text, "-0.00") || !strings.Contains(text, fmt.Sprintf("move's %d random", best.Playouts)) {
		t.Errorf("%+v beside\n%s", s, text)
	}
}
