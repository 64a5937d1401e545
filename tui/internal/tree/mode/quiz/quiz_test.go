package quiz

import (
	"math"
	"slices"
	"strings"
	"testing"

	"boyi/engine/notation"
	"boyi/engine/problem"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/generate"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/model/subject"
	"boyi/tui/internal/tree/narrate"
)

func roundOn(t *testing.T, text, words string) *round {
	t.Helper()
	read, err := notation.Read(text, notation.Options{})
	if err != nil {
		t.Fatal(err)
	}
	choice, err := settings.Parse(strings.Fields(words)...)
	if err != nil {
		t.Fatal(err)
	}
	return openRound(subject.OfTree(narrate.New(&say.Printer{}, read.Tree)), choice)
}

func TestAWrongAnswerIsMetWithFacts(t *testing.T) {
	t.Parallel()
	const (
		book     = "[[3,12,8],[2,4,6],[14,5,2]]"
		exercise = "(a,(b,(x)),(c,(d),(e,(g),(h)),(f)))"
		pruning  = "algo=alphabeta"
	)
	for _, c := range []struct {
		tree, settings string
		q              problem.Question
		right, given   answer
		says           string
	}{
		{book, "", problem.Question{Kind: problem.AskValue, Step: 9, Node: 1}, 3, 12, "min(3, 12, 8) = 3"},
		{book, pruning, problem.Question{Kind: problem.AskAlpha, Step: 13, Node: 5}, 3, 2, "2 is β at C."},
		{book, pruning, problem.Question{Kind: problem.AskAlpha, Step: 11, Node: 5}, 3, math.Inf(-1), "from the root to C (A): 3, at A."},
		{book, pruning, problem.Question{Kind: problem.AskAlpha, Step: 4, Node: 1}, math.Inf(-1), 0, "from the root to B: A. Nothing above -∞"},
		{book, pruning, problem.Question{Kind: problem.AskBeta, Step: 21, Node: 9}, 5, 14, "14 was β at D before"},
		{"[[10],[10,0]]", pruning, problem.Question{Kind: problem.AskCut, Step: 9, Node: 3}, problem.Yes, problem.No, "α=10 and β=10"},
		{"[[10],[10,0]]", "cut=strict", problem.Question{Kind: problem.AskCut, Step: 9, Node: 3}, problem.No, problem.Yes, "α > β"},
		{"[[10],[10,0]]", pruning, problem.Question{Kind: problem.AskMove, Step: 13, Node: 0}, 0, 1, "C shows ≤10, which is only a bound. Searched in full, it is worth 0."},
		{"A:chance(0.25*8,0.75*4)", "", problem.Question{Kind: problem.AskValue, Step: 6, Node: 0}, 5, 6, "0.25×8 + 0.75×4"},
		{"A(B=8(p=4,q=9),C=1(u=6,v=7))", "lookahead=1", problem.Question{Kind: problem.AskMove, Step: 6, Node: 0}, 0, 1, "B is worth 8"},
		{exercise, "", problem.Question{Kind: problem.AskWins, Step: 12, Node: 3}, problem.No, problem.Yes, "c is losing"},
	} {
		r := roundOn(t, c.tree, c.settings)
		if right, said := r.problem.Answer(c.q), r.reason(c.q)+" "+r.remark(c.q, c.given); right != c.right || !strings.Contains(said, c.says) {
			t.Errorf("%s %+v: the answer is %v, and %v is met with %q; want %v and %q", c.tree, c.q, right, c.given, said, c.right, c.says)
		}
	}
}

func TestANumberMayBeRoundedAsItIsShown(t *testing.T) {
	t.Parallel()
	r, q := roundOn(t, "A:chance(1,1,2)", ""), problem.Question{Kind: problem.AskValue, Step: 8, Node: 0}
	if !r.accepts(q, 1.33) || r.accepts(q, 1.3) {
		t.Error("4/3 should be 1.33 and not 1.3")
	}
	r, q = roundOn(t, "[1/3,1/7]", ""), problem.Question{Kind: problem.AskValue, Step: 6, Node: 0}
	if !r.accepts(q, 0.3333) || r.accepts(q, 0.3) {
		t.Error("1/3 is shown as 0.3333, and should be that and not 0.3")
	}
}

func (r *round) allTexts() (texts []string) {
	for _, q := range r.questions {
		texts = append(texts, r.text(q), r.reason(q), r.remark(q, 0), r.remark(q, 1))
	}
	return texts
}

func TestEveryRoundRepeatsAndIsWorded(t *testing.T) {
	t.Parallel()
	for level := problem.WinLose; level <= problem.LastLevel; level++ {
		for seed := range int64(20) {
			draw := func() []string {
				return randomRound(&say.Printer{}, generate.Assignment{Level: level, Seed: seed}, problem.Conventions{}).allTexts()
			}
			texts := draw()
			if all := strings.Join(texts, "\n"); !slices.Equal(texts, draw()) || len(texts) < 4*4 || strings.ContainsAny(all, "{}") {
				t.Fatalf("level %d, seed %d:\n%s", level, seed, all)
			}
		}
	}
}

func TestEveryTopicCanBeReviewed(t *testing.T) {
	t.Parallel()
	for _, topic := range problem.Topics() {
		r := reviewRound(&say.Printer{}, topic, 1, problem.Conventions{})
		if _, asked := r.scoreOn(topic); asked == 0 && topic != problem.WholePaper() {
			t.Errorf("the review of %s does not ask about it", topic.Word)
		}
	}
}
