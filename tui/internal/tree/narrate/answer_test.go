package narrate_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"boyi/engine/notation"
	"boyi/engine/problem"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/narrate"
)

func TestEveryLevelIsWordedInBothLanguages(t *testing.T) {
	t.Parallel()
	for _, language := range []say.Language{say.English, say.Chinese} {
		words := &say.Printer{Language: language}
		for level := problem.WinLose; level <= problem.LastLevel; level++ {
			p, _ := level.Draw(rand.New(rand.NewPCG(1, 0))).Work()
			answer := narrate.New(words, p.Tree).Answer(p.Problem, p.Trace)
			text := narrate.Task(words, p.Problem) + narrate.Convention(words, p.Problem) + answer.Text()
			if len(answer.Working) < 3 || strings.ContainsAny(text, "{}") || strings.Contains(text, "sheet.") {
				t.Errorf("level %d:\n%s", level, text)
			}
		}
	}
}

func TestTheModelAnswerToRussellAndNorvigsTree(t *testing.T) {
	t.Parallel()
	read, _ := notation.Read("[[3,12,8],[2,4,6],[14,5,2]]", notation.Options{})
	p, _ := problem.Problem{Tree: read.Tree, Settings: search.Settings{Algorithm: search.AlphaBeta}}.Work()
	const want = `B (MIN) = min(3, 12, 8) = 3
C (MIN) = 2: its β 2 ≤ α 3 at A, so an α-cut skips 4 and 6
D (MIN) = min(14, 5, 2) = 2
A (MAX) = max(3, 2, 2) = 3
A is worth 3. The best move is B. 7 of 9 leaves are read.`
	if got := narrate.New(&say.Printer{}, p.Tree).Answer(p.Problem, p.Trace).Text(); got != want {
		t.Errorf("the answer is\n%s", got)
	}
}
