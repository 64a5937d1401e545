package dialogue_test

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"boyi/engine"
	"boyi/engine/notation"
	"boyi/tui/cli/internal/dialogue"
)

func hold(in *dialogue.Input) (string, error) {
	tree, err := in.Tree(notation.Options{Game: notation.LastMove})
	if err != nil {
		return "", err
	}
	var listing bytes.Buffer
	_ = dialogue.Style{}.List(&listing, tree)
	out := listing.Bytes()
	err = dialogue.Play(engine.Solve(tree), in, func(line dialogue.Line) {
		out = dialogue.Style{}.Append(out, tree, line)
	})
	return string(out), err
}

// A model is the exercise as a textbook would program it.
type model struct {
	label    string
	children []model
}

func (m model) height() int {
	height := 1
	for _, child := range m.children {
		height = max(height, child.height()+1)
	}
	return height
}

func (m model) wins() bool { return !slices.ContainsFunc(m.children, model.wins) }

func (m model) choice() model {
	byHeight := func(a, b model) int { return a.height() - b.height() }
	if winners := slices.DeleteFunc(slices.Clone(m.children), func(c model) bool { return !c.wins() }); len(winners) > 0 {
		return slices.MinFunc(winners, byHeight)
	}
	return slices.MaxFunc(m.children, byHeight)
}

func (m model) written() (list, listing string) {
	list, listing = "("+m.label, m.label+"\n"
	for _, child := range m.children {
		a, b := child.written()
		list, listing = list+","+a, listing+b
	}
	return list + ")", listing
}

var labels = rapid.SampledFrom([]string{"a", "b", "c", "y", "n", "0", "1", "long", "甲"})

func drawModel(t *rapid.T, least, depth int) model {
	m := model{label: labels.Draw(t, "label")}
	for range rapid.IntRange(least, min(depth, 3)).Draw(t, "degree") {
		m.children = append(m.children, drawModel(t, 0, depth-1))
	}
	return m
}

// drawGame plays one game on the model, and returns the answers and what is said to them.
func drawGame(t *rapid.T, at model) (input, output string) {
	players := rapid.Bool().Draw(t, "player starts")
	input, output = map[bool]string{false: "0\n", true: "1\n"}[players], "Who play first(0: computer; 1: player )?\n"
	for len(at.children) > 0 {
		if !players {
			at, players = at.choice(), true
			output += "computer: " + at.label + "\n"
			continue
		}
		label := labels.Draw(t, "move")
		input, output = input+label+"\n", output+"player:\n"
		if i := slices.IndexFunc(at.children, func(c model) bool { return c.label == label }); i >= 0 {
			at, players = at.children[i], false
		} else {
			output += "illegal move.\n"
			label = rapid.SampledFrom(at.children).Draw(t, "legal move").label
			input, output = input+label+"\n", output+"player:\n"
			at, players = at.children[slices.IndexFunc(at.children, func(c model) bool { return c.label == label })], false
		}
	}
	return input, output + map[bool]string{true: "Sorry, you lost.", false: "Congratulate, you win."}[players] + "\nContinue(y/n)?\n"
}

func TestAgainstAPlainModel(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		root := drawModel(t, 1, 6)
		input, want := root.written()
		for _, again := range []string{"\n", "y\n"} {
			answers, said := drawGame(t, root)
			input, want = input+again+answers, want+said
		}
		if got, err := hold(dialogue.NewInput(strings.NewReader(input + "n\n"))); got != want || err != nil {
			t.Fatalf("%s\n%v\ngot:\n%s\nwant:\n%s", input, err, got, want)
		}
	})
}

func TestMovesByName(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ input, want string }{
		{"(a,(b,(c)),(d,(e),(f,(g))))\n0\ne\n", "computer: d\n"}, // height, not the length of best play
		{"(a,(\"go left\"),(go,(x)))\n1\ngo left\n", "player:\nCongratulate"},
		{"[[[],[]],[]]\n1\n1\n", "player:\ncomputer: 1\n"},
		{"(a,(\"\\u001b[2J\"))\n0\n", "computer: ␛[2J\n"},
		{"(A,(B,3,12),(C,2))\n1\nB\n", "computer: 3\n"},
	} {
		if got, err := hold(dialogue.NewInput(strings.NewReader(c.input))); !strings.Contains(got, c.want) || err != nil {
			t.Errorf("%q: %v\n%s", c.input, err, got)
		}
	}
}

func TestAPersonIsAskedAgainAndMayLeave(t *testing.T) {
	t.Parallel()
	in := dialogue.NewInput(strings.NewReader("a\n b\n\nme\n0\nwhy not\ny\n1\n"))
	var complaints []string
	in.Retry = func(err error) { complaints = append(complaints, err.Error()) }
	got, err := hold(in)
	if want := []string{`play.expected_first found="me"`, `play.expected_again found="why"`}; !slices.Equal(complaints, want) {
		t.Errorf("complaints %q, want %q", complaints, want)
	}
	if !errors.Is(err, dialogue.ErrLeft) || !strings.HasSuffix(got, "player:\n") {
		t.Errorf("%v after\n%s", err, got)
	}
}
