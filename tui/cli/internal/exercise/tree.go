package exercise

import (
	"bytes"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"

	"boyi/engine"
	"boyi/engine/notation"
	"boyi/tui/cli/internal/dialogue"
)

// Tree returns the game tree exercise.
func Tree() Exercise {
	return Exercise{
		largest: 10,
		every: func(size int) iter.Seq[Case] {
			return func(yield func(Case) bool) {
				everyShape(shape{{label: alphabet[0]}}, size, func(s shape) bool { return yield(newTreeCase(s)) })
			}
		},
		random: func(r *rand.Rand) Case { return newTreeCase(randomShape(r)) },
	}
}

// A TreeCase is a tree and some games on it.
type TreeCase struct {
	Solution *engine.Solution
	shape    shape
	games    []string // what is typed in each, a character a line: 0 or 1, then the player's tries
}

// newTreeCase plays every game that a player can, with either side starting,
// and then two in which the player first tries illegal moves at every turn.
func newTreeCase(s shape) *TreeCase {
	c := &TreeCase{Solution: engine.Solve(s.tree()), shape: s}
	opening := c.Solution.Best(engine.Root)
	c.playAll("0", opening)
	c.playAll("1", engine.Root)
	c.games = append(c.games, "1"+c.fumble(engine.Root))
	if tries := c.fumble(opening); tries != "" {
		c.games = append(c.games, "0"+tries)
	}
	return c
}

// playAll adds every way to finish a game that has come to the player's turn at a node.
func (c *TreeCase) playAll(typed string, at engine.Node) {
	t := c.Solution.Tree()
	if t.IsLeaf(at) {
		c.games = append(c.games, typed)
	}
	for move := range t.Children(at) {
		c.playAll(typed+t.Label(move), c.afterReply(move))
	}
}

// afterReply returns where the token is once the computer has answered a move, if it can.
func (c *TreeCase) afterReply(move engine.Node) engine.Node {
	return max(move, c.Solution.Best(move))
}

// fumble finishes a game. Before each move it tries the node itself, its
// parent, a grandchild, the next node outside its subtree, and an unused letter.
func (c *TreeCase) fumble(at engine.Node) (typed string) {
	t := c.Solution.Tree()
	unused := strings.IndexFunc(alphabet, func(letter rune) bool {
		return !slices.ContainsFunc(c.shape, func(p place) bool { return rune(p.label) == letter })
	})
	for !t.IsLeaf(at) {
		move := c.Solution.Best(at)
		for _, n := range []engine.Node{at, t.Parent(at), t.Child(move, 0), t.End(at)} {
			if n != engine.None && int(n) < t.Len() {
				typed += t.Label(n)
			}
		}
		if unused >= 0 {
			typed += alphabet[unused : unused+1]
		}
		typed, at = typed+t.Label(move), c.afterReply(move)
	}
	return typed
}

// Input returns the tree and the answers.
func (c *TreeCase) Input() string {
	var b strings.Builder
	_ = notation.Write(&b, c.Solution.Tree(), notation.List) // a Builder does not fail
	return b.String() + c.answers()
}

func (c *TreeCase) answers() string {
	return strings.Join(strings.Split(strings.Join(c.games, "y")+"n", ""), "\n") + "\n"
}

// Dialogue returns the facts behind each line of the right output.
func (c *TreeCase) Dialogue() []dialogue.Line {
	lines := make([]dialogue.Line, len(c.shape))
	for n := range lines {
		lines[n] = dialogue.Line{Kind: dialogue.Listed, Node: engine.Node(n)}
	}
	answers := dialogue.NewInput(strings.NewReader(c.answers()))
	_ = dialogue.Play(c.Solution, answers, func(line dialogue.Line) { lines = append(lines, line) }) // the games are whole
	return lines
}

// Compare expects the output in the style that it is nearest to.
func (c *TreeCase) Compare(output string) Comparison {
	var listing bytes.Buffer
	style, t := dialogue.StyleOf(output), c.Solution.Tree()
	_ = style.List(&listing, t) // a Buffer does not fail
	expected := listing.Bytes()
	for _, line := range c.Dialogue()[t.Len():] {
		expected = style.Append(expected, t, line)
	}
	return compare(splitLines(string(expected)), splitLines(output), characters)
}

func (c *TreeCase) smaller() iter.Seq[Case] {
	return func(yield func(Case) bool) {
		for s := range c.shape.smaller() {
			if !yield(newTreeCase(s)) {
				return
			}
		}
		for games := range c.fewerAnswers {
			if !yield(&TreeCase{c.Solution, c.shape, games}) {
				return
			}
		}
	}
}

// fewerAnswers yields the games with some left out, and then with an illegal move left out.
func (c *TreeCase) fewerAnswers(yield func([]string) bool) {
	for from, to := range stretches(len(c.games)) {
		if to-from < len(c.games) && !yield(slices.Concat(c.games[:from], c.games[to:])) {
			return
		}
	}
	t := c.Solution.Tree()
	for i, typed := range c.games {
		at := engine.Root
		if typed[0] == '0' {
			at = c.Solution.Best(at)
		}
		for j := 1; j < len(typed); j++ {
			tried := engine.Node(slices.IndexFunc(c.shape, func(p place) bool { return p.label == typed[j] }))
			if tried != engine.None && t.Parent(tried) == at {
				at = c.afterReply(tried)
			} else if !yield(slices.Concat(c.games[:i], []string{typed[:j] + typed[j+1:]}, c.games[i+1:])) {
				return
			}
		}
	}
}
