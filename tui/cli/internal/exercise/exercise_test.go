package exercise_test

import (
	"bytes"
	"maps"
	"slices"
	"strings"
	"testing"

	"boyi/engine"
	"boyi/engine/notation"
	"boyi/scoring"
	"boyi/scoring/gamelog"
	"boyi/tui/cli/internal/dialogue"
	"boyi/tui/cli/internal/exercise"
)

// holdDialogue plays an input, which must be within the exercise's limits.
func holdDialogue(t *testing.T, input string, style dialogue.Style) string {
	t.Helper()
	in := dialogue.NewInput(strings.NewReader(input))
	tree, err := in.Tree(notation.Options{From: notation.List})
	if err != nil {
		t.Fatalf("%v in\n%s", err, input)
	}
	letters := map[string]bool{}
	for n := range engine.Node(tree.Len()) {
		if label := tree.Label(n); len(label) == 1 && "a" <= label && label <= "z" {
			letters[label] = true
		}
	}
	var listing bytes.Buffer
	_ = style.List(&listing, tree)
	out := listing.Bytes()
	err = dialogue.Play(engine.Solve(tree), in, func(line dialogue.Line) { out = style.Append(out, tree, line) })
	output := string(out)
	answers := strings.Count(output, "?\n") + strings.Count(output, "player:\n")
	if err != nil || len(letters) != tree.Len() || tree.Len() < 2 || answers != strings.Count(input, "\n")-1 {
		t.Fatalf("%v in\n%s", err, input)
	}
	return output
}

func TestTreeCases(t *testing.T) {
	t.Parallel()
	const count = 500
	bySize, number := map[int]map[string]bool{}, 0
	for c := range exercise.Tree().Cases(count, 7) {
		style := dialogue.Style{Compact: number%2 == 0, Indent: []string{"", "\t", "  "}[number%3]}
		input := c.Input()
		output := holdDialogue(t, input, style)
		if c.Compare(output).Match != exercise.Same || !strings.Contains(output, "illegal") ||
			!strings.Contains(input, "\n0\n") || !strings.Contains(input, "y\n1\n") {
			t.Fatalf("%s\n%s", input, output)
		}
		if size := strings.Count(input, "("); number < 196 {
			if bySize[size] == nil {
				bySize[size] = map[string]bool{}
			}
			bySize[size][input] = true
		}
		number++
	}
	for i, catalan := range []int{1, 2, 5, 14, 42, 132} {
		if len(bySize[i+2]) != catalan {
			t.Errorf("%d trees of %d nodes, want %d", len(bySize[i+2]), i+2, catalan)
		}
	}
	if covered := exercise.Tree().Covered(count); number != count || covered != 7 {
		t.Errorf("%d cases, covering %d nodes", number, covered)
	}
}

// readGames reads an input, which must be within the exercise's limits.
func readGames(t *testing.T, input string, visit func(*gamelog.Account)) {
	t.Helper()
	log := gamelog.Parse(input, nil)
	for g := range log.All() {
		if len(g.Roles) > 100 || g.Warnings != nil {
			t.Fatalf("%v in\n%s", g.Warnings, input)
		}
		visit(g)
	}
	if log.Err() != nil || log.Len() == 0 {
		t.Fatalf("%v in\n%s", log.Err(), input)
	}
}

func TestScoreCasesHaveEveryEndingAtEverySize(t *testing.T) {
	t.Parallel()
	type kind struct {
		players int
		winner  scoring.Camp
		duel    bool
	}
	rules, seen := scoring.HDOJ(), map[kind]bool{}
	for c := range exercise.Score(rules).Cases(200, 7) {
		readGames(t, c.Input(), func(g *gamelog.Account) {
			k := kind{len(g.Roles), g.End.Winner(), false}
			for seat, role := range g.Roles {
				k.duel = k.duel || role == scoring.Spy && k.winner == scoring.LordCamp && rules.Score(&g.End, seat).Total() > 0
			}
			seen[k] = true
		})
	}
	for _, n := range []int{2, 3, 8, 100} {
		for _, k := range []kind{{n, scoring.NoCamp, false}, {n, scoring.LordCamp, false}, {n, scoring.LordCamp, true}, {n, scoring.RebelCamp, false}, {n, scoring.SpyCamp, false}} {
			if !seen[k] {
				t.Errorf("no game like %+v", k)
			}
		}
	}
}

func TestSeeds(t *testing.T) {
	t.Parallel()
	for _, e := range []exercise.Exercise{exercise.Tree(), exercise.Score(scoring.HDOJ())} {
		inputs := func(seed int64) map[string]bool {
			all := map[string]bool{}
			for c := range e.Cases(10, seed) {
				all[c.Input()] = true
			}
			return all
		}
		if first := inputs(1); !maps.Equal(first, inputs(1)) || maps.Equal(first, inputs(2)) {
			t.Error("the seed does not decide the cases")
		}
	}
}

func TestShrinkingStaysLegalAndEndsSmall(t *testing.T) {
	t.Parallel()
	for _, c := range slices.Collect(exercise.Tree().Cases(30, 3))[10:] {
		fails := func(c exercise.Case) bool {
			return strings.Contains(holdDialogue(t, c.Input(), dialogue.Style{Indent: "."}), "\n...")
		}
		if !fails(c) {
			continue
		}
		if got := exercise.Shrink(c, fails).Input(); !strings.HasPrefix(got, "(a,(b,(c,(d))))\n") || strings.Count(got, "\n") > 5 {
			t.Errorf("three moves deep:\n%s", got)
		}
	}
	for _, c := range slices.Collect(exercise.Score(scoring.HDOJ()).Cases(20, 3))[5:] {
		fails := func(c exercise.Case) (won bool) {
			readGames(t, c.Input(), func(g *gamelog.Account) { won = won || g.End.Winner() == scoring.SpyCamp })
			return won
		}
		if !fails(c) {
			continue
		}
		if got := exercise.Shrink(c, fails).Input(); !strings.HasPrefix(got, "1\n2 1\n") {
			t.Errorf("a Spy wins:\n%s", got)
		}
	}
}

func TestCompare(t *testing.T) {
	t.Parallel()
	roles := []scoring.Role{scoring.Lord, scoring.Rebel}
	c := &exercise.ScoreCase{Rules: scoring.HDOJ(), Games: []scoring.Round{{Roles: roles, Kills: []scoring.Kill{{Victim: 1}}}, {Roles: roles}}}
	for _, e := range []struct {
		output    string
		match     exercise.Match
		want, got string
	}{
		{"5 0\n0 0\n", exercise.Same, "", ""},
		{"5 0\r\n0 0", exercise.Same, "", ""},
		{"5 0\n0  0\n", exercise.Spacing, "0 0", "0  0"},
		{"5 0\n\n0 0\n", exercise.Spacing, "0 0", ""},
		{"5 0 0 0\n", exercise.Spacing, "5 0", "5 0 0 0"},
		{"50\n00\n", exercise.Different, "5 0", "50"},
		{"5 0\n\n0 1\n", exercise.Different, "0 0", "0 1"},
		{"5 0 7\n0 0\n", exercise.Different, "5 0", "5 0 7"},
		{"5\n7 0\n", exercise.Different, "5 0", "5"},
		{"5 0\n0 0\nbye\n", exercise.Different, "", "bye"},
		{"5 0\n0", exercise.Short, "0 0", "0"},
		{"", exercise.Short, "5 0", ""},
	} {
		d := c.Compare(e.output)
		if want, got := d.Lines(); d.Match != e.match || d.Match != exercise.Same && (want != e.want || got != e.got) {
			t.Errorf("%q: match %d at %q, %q", e.output, d.Match, want, got)
		}
	}
}
