// Package narrate words the facts about a solved tree: the names of its nodes,
// the computer's reasons and the steps of a search. The screen and the commands
// share it, so they say the same things.
package narrate

import (
	"cmp"
	"errors"
	"strings"
	"sync"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/engine/search"
	"boyi/tui/internal/say"
)

// A Narrator is a solved tree together with the words for it.
type Narrator struct {
	Words    *say.Printer
	Tree     *engine.Tree
	Solution *engine.Solution

	OwnLimits  bool // speak only of a MAX node's own α, and a MIN node's own β
	Discreet   bool // do not give away the value of a leaf that has not been read
	ofGame     bool // the tree is a search of a game by rules
	isBestCase bool // its values are made up, so that the most is cut
	ofTallies  bool // its labels end in wins and visits
	supposes   bool // the unknown leaf has been given a value

	from    games.Position           // at the root of a game by rules
	standIn func(engine.Node) string // the name of a node without a label
	choice  explainedChoice          // the last one: among a million moves, too slow for every frame
}

// New solves a tree.
func New(words *say.Printer, t *engine.Tree) *Narrator {
	ranks := sync.OnceValue(func() []int32 { return rankUnlabelled(t) })
	lettered := sync.OnceValue(func() bool { return !anyLabel(t) })
	return &Narrator{Words: words, Tree: t, Solution: engine.Solve(t), standIn: func(n engine.Node) string {
		if lettered() {
			return engine.Letters(int(ranks()[n]), 'A')
		}
		return "#" + say.Int(int(ranks()[n])+1) // a letter might be someone's label
	}}
}

// Rearranged solves t, whose node i is this tree's origin[i], and keeps the names.
func (n *Narrator) Rearranged(t *engine.Tree, origin []engine.Node) *Narrator {
	return &Narrator{Words: n.Words, Tree: t, Solution: engine.Solve(t), supposes: n.supposes, standIn: func(node engine.Node) string {
		return n.standIn(origin[node])
	}}
}

// Supposing returns a narrator for the same tree, with a value for its unknown leaf.
func (n *Narrator) Supposing(value float64) *Narrator {
	t := n.Tree.Suppose(value)
	return &Narrator{Words: n.Words, Tree: t, Solution: engine.Solve(t), supposes: true, standIn: n.standIn}
}

// BestCase returns a narrator for the same shape, with the values under which alpha-beta reads the fewest leaves.
func (n *Narrator) BestCase() (*Narrator, error) {
	valued, err := n.Solution.BestCase()
	if err != nil {
		return nil, err
	}
	best := n.Rearranged(valued.Tree, valued.Origin)
	best.isBestCase = true
	return best, nil
}

func anyLabel(t *engine.Tree) bool {
	for n := range engine.Node(t.Len()) {
		if t.Label(n) != "" {
			return true
		}
	}
	return false
}

// rankUnlabelled numbers the nodes that need a name level by level, as textbooks do.
func rankUnlabelled(t *engine.Tree) []int32 {
	ranks, next := make([]int32, t.Len()), int32(0)
	queue := make([]engine.Node, 1, t.Len())
	for i := 0; i < len(queue); i++ {
		n := queue[i]
		if t.Label(n) == "" && !isNumber(t, n) {
			ranks[n], next = next, next+1
		}
		for child := range t.Children(n) {
			queue = append(queue, child)
		}
	}
	return ranks
}

func isNumber(t *engine.Tree, n engine.Node) bool {
	return t.HasValues() && t.IsLeaf(n) && t.Label(n) == ""
}

// IsNumber reports whether a node is a leaf that goes by its value.
func (n *Narrator) IsNumber(node engine.Node) bool { return isNumber(n.Tree, node) }

// longestName is in characters. More would crowd out the rest of a sentence.
const longestName = 40

// FullName returns a node's label, or else its value or a name made up for it.
func (n *Narrator) FullName(node engine.Node) string {
	switch label := n.Tree.Label(node); {
	case n.ofTallies:
		name, _, _ := search.Tally(label)
		return cmp.Or(name, label, n.standIn(node))
	case label != "":
		return label
	case n.IsNumber(node) && !n.ofGame:
		return n.Value(node)
	}
	return n.standIn(node)
}

// Name returns what a sentence calls a node.
func (n *Narrator) Name(node engine.Node) string {
	if n.ofGame {
		return n.path(node)
	}
	return n.Label(node)
}

// Label is FullName, made safe to print and of reasonable length.
func (n *Narrator) Label(node engine.Node) string {
	name, count := n.FullName(node), 0
	for i := range name {
		count++
		if count > longestName {
			return say.Plain(name[:i]) + n.Words.Symbols("…")
		}
	}
	return say.Plain(name)
}

// Move is Name, with the node's place among its siblings if one of them has the same label.
func (n *Narrator) Move(parent, node engine.Node) string {
	if n.ofGame {
		return n.FullName(node)
	}
	const mostCompared = 1000 // more would slow a frame
	compared := 0
	for range n.Tree.Children(parent) {
		if compared == mostCompared {
			return n.Name(node)
		}
		compared++
	}
	place, shared := n.Place(parent, node)
	return n.placed(node, place, shared)
}

// distinct is Move for any node.
func (n *Narrator) distinct(node engine.Node) string {
	if node == engine.Root || n.ofGame {
		return n.Name(node)
	}
	return n.Move(n.Tree.Parent(node), node)
}

func (n *Narrator) placed(node engine.Node, place int, shared bool) string {
	if shared {
		return n.Words.Fill("explain.nth_child", say.Args{"name": n.Name(node), "position": say.Int(place)})
	}
	return n.Name(node)
}

// Place returns the number of a node among the children of its parent, from 1,
// and whether another of them has the same label.
func (n *Narrator) Place(parent, node engine.Node) (place int, shared bool) {
	label := n.Tree.Label(node)
	for sibling := range n.Tree.Children(parent) {
		if sibling <= node {
			place++
		}
		shared = shared || sibling != node && label != "" && n.Tree.Label(sibling) == label
	}
	return place, shared
}

// Value returns what a node is worth under best play.
func (n *Narrator) Value(node engine.Node) string {
	switch {
	case n.Tree.HasPayoffs():
		return n.Payoffs(n.Solution.Payoffs(node))
	case !n.Tree.IsUnknown(node):
		return n.Number(n.Solution.Value(node))
	case n.supposes:
		return "?=" + n.Number(n.Tree.Value(node))
	}
	return "?"
}

// Payoffs writes what each player gets, as in (1,2,6).
func (n *Narrator) Payoffs(payoffs []float64) string {
	numbers := make([]string, len(payoffs))
	for i, payoff := range payoffs {
		numbers[i] = n.Number(payoff)
	}
	return "(" + strings.Join(numbers, ",") + ")"
}

// Guess writes the estimate on an inner node, as in ~8, or "" if it has none.
func (n *Narrator) Guess(node engine.Node) string {
	if estimate, ok := n.Tree.Estimate(node); ok {
		return "~" + n.Number(estimate)
	}
	return ""
}

// Blame words an error, with the name of the node that is at fault if one is.
func (n *Narrator) Blame(err error) string {
	if fault, ok := errors.AsType[*engine.NodeError](err); ok {
		return n.Words.Fill("explain.at_node", say.Args{"node": n.Name(fault.Node), "cause": n.Words.Cause(err)})
	}
	return n.Words.Cause(err)
}

// Player returns MAX, MIN or the word for chance.
func (n *Narrator) Player(kind engine.Kind) string {
	if kind == engine.Chance {
		return n.Words.Text("explain.chance")
	}
	return strings.ToUpper(kind.String())
}

// Odds returns the probability of the move to a node below a chance node.
func (n *Narrator) Odds(node engine.Node) string {
	p, _ := n.Tree.Odds(node)
	return n.Words.Odds(p)
}

// Verdict returns a node's solution in a few characters: =3, or W2 for a
// winning node of height 2.
func (n *Narrator) Verdict(node engine.Node) string {
	switch height := say.Int(n.Solution.Height(node)); {
	case n.Tree.HasValues():
		return "=" + n.Value(node)
	case n.Solution.Wins(node):
		return n.Words.Text("explain.winning_mark") + height
	default:
		return n.Words.Text("explain.losing_mark") + height
	}
}

// Algorithm returns an algorithm's name.
func (n *Narrator) Algorithm(a search.Algorithm) string {
	return n.Words.Text(a.Messages().Name)
}
