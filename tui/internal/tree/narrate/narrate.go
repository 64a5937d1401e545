// Package narrate words the facts about a solved tree: the names of its nodes,
// the computer's reasons and the steps of a search. The screen and the commands
// share it, so they say the same things.
package narrate

import (
	"math"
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

	standIn func(engine.Node) string // the name of a node without a label
	choice  engine.Choice            // the last one explained: among a million moves, too slow for every frame
}

// New solves a tree.
func New(words *say.Printer, t *engine.Tree) *Narrator {
	ranks := sync.OnceValue(func() []int32 { return rankUnlabelled(t) })
	lettered := sync.OnceValue(func() bool { return !anyLabel(t) })
	return &Narrator{Words: words, Tree: t, Solution: engine.Solve(t), standIn: func(n engine.Node) string {
		if lettered() {
			return games.Letters(int(ranks()[n]), 'A')
		}
		return "#" + say.Int(int(ranks()[n])+1) // a letter might be someone's label
	}}
}

// Rearranged solves t, whose node i is this tree's origin[i], and keeps the names.
func (n *Narrator) Rearranged(t *engine.Tree, origin []engine.Node) *Narrator {
	return &Narrator{Words: n.Words, Tree: t, Solution: engine.Solve(t), standIn: func(node engine.Node) string {
		return n.standIn(origin[node])
	}}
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
	case label != "":
		return label
	case n.IsNumber(node):
		return n.Value(node)
	}
	return n.standIn(node)
}

// Name is FullName, made safe to print and of reasonable length.
func (n *Narrator) Name(node engine.Node) string {
	name, count := n.FullName(node), 0
	for i := range name {
		if count++; count > longestName {
			return say.Plain(name[:i]) + n.Words.Symbols("…")
		}
	}
	return say.Plain(name)
}

// Value returns what a node is worth under best play.
func (n *Narrator) Value(node engine.Node) string { return n.Words.Number(n.Solution.Value(node)) }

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

// Estimate returns what a search knows in a few characters: =3, ≤2, or 2? for a tentative value.
func (n *Narrator) Estimate(e search.Estimate) string {
	switch value := n.Words.Number(e.Value); e.Bound {
	case search.Exact:
		return "=" + value
	case search.AtLeast:
		return n.Words.Symbols("≥") + value
	case search.AtMost:
		return n.Words.Symbols("≤") + value
	case search.Tentative:
		return value + "?"
	}
	return ""
}

// Algorithm returns an algorithm's name.
func (n *Narrator) Algorithm(a search.Algorithm) string {
	return n.Words.Text(a.Messages().Name)
}

// Choice gives the reason for the computer's move from a node.
func (n *Narrator) Choice(from engine.Node) string {
	if n.choice.Move != n.Solution.Best(from) {
		n.choice = n.Solution.Choose(from)
	}
	choice := n.choice
	if choice.Rule == engine.NoMove {
		return ""
	}
	args := say.Args{"move": n.Name(choice.Move), "height": say.Int(n.Solution.Height(choice.Move))}
	message := [...]string{
		engine.OnlyWin: "explain.only_win", engine.ShortestWin: "explain.shortest_win",
		engine.TallestLoss: "explain.tallest_loss", engine.BestValue: "explain.best_",
	}[choice.Rule]
	if choice.Rule == engine.BestValue {
		message, args["value"] = message+n.Tree.Kind(from).String(), n.Value(choice.Move)
	}
	if choice.Rule == engine.BestValue && n.IsNumber(choice.Move) {
		message += "_number"
	}
	if n.Tree.End(from+1) == n.Tree.End(from) {
		message = "explain.only_move"
	}
	if choice.Tied {
		return n.Words.Sentences(n.Words.Fill(message, args), n.Words.Text("explain.tied"))
	}
	return n.Words.Fill(message, args)
}

// Worth says why a node has its value, or in the last-move game why it wins or loses.
func (n *Narrator) Worth(node engine.Node) string {
	if !n.Tree.HasValues() {
		return n.winsOrLoses(node)
	}
	return n.minimaxWorth(node)
}

func (n *Narrator) winsOrLoses(node engine.Node) string {
	args := say.Args{"node": n.Name(node), "height": say.Int(n.Solution.Height(node))}
	switch {
	case node == engine.Root && n.Solution.Wins(node):
		return n.Words.Fill("explain.root_wins", args)
	case node == engine.Root:
		args["move"] = n.Name(n.Solution.Best(node))
		return n.Words.Fill("explain.root_loses", args)
	case n.Tree.IsLeaf(node):
		return n.Words.Fill("explain.leaf_wins", args)
	case n.Solution.Wins(node):
		args["moves"] = n.Moves(node, 0)
		return n.Words.Fill("explain.node_wins", args)
	}
	args["move"] = n.Name(n.Solution.Best(node))
	return n.Words.Fill("explain.node_loses", args)
}

func (n *Narrator) minimaxWorth(node engine.Node) string {
	args := say.Args{"node": n.Name(node), "value": n.Value(node)}
	switch {
	case n.IsNumber(node):
		return n.Words.Fill("explain.number_leaf", args)
	case n.Tree.IsLeaf(node):
		return n.Words.Fill("explain.named_leaf", args)
	case n.Tree.Kind(node) == engine.Chance:
		args["sum"] = n.children(node, 0, " + ", n.term)
	default:
		args["values"] = n.children(node, 0, ", ", n.Value)
	}
	return n.Words.Fill("explain.worth_"+n.Tree.Kind(node).String(), args)
}

func (n *Narrator) term(node engine.Node) string {
	if math.Signbit(n.Solution.Value(node)) {
		return n.Odds(node) + "×(" + n.Value(node) + ")"
	}
	return n.Odds(node) + "×" + n.Value(node)
}

const mostListed = 6

// children joins a description of each child from a position on, cut short if there are many.
func (n *Narrator) children(node engine.Node, from int, separator string, describe func(engine.Node) string) string {
	var items []string
	for i := from; i < min(n.Tree.Degree(node), from+mostListed); i++ {
		items = append(items, describe(n.Tree.Child(node, i)))
	}
	if n.Tree.Degree(node) > from+mostListed {
		items = append(items, n.Words.Symbols("…"))
	}
	return strings.Join(items, separator)
}

// Moves names a node's children from a position on, as a list in a sentence.
func (n *Narrator) Moves(node engine.Node, from int) string {
	const separator = "\n" // Name never returns one
	if count := n.Tree.Degree(node) - from; count > mostListed {
		return n.Words.Fill("explain.many_moves", say.Args{
			"first": n.Name(n.Tree.Child(node, from)), "count": say.Count(count - 1),
		})
	}
	return n.Words.List(strings.Split(n.children(node, from, separator, n.Name), separator))
}

// Next returns the move of best play that an algorithm finds at a node, or None.
// It is the computer's, except that a search by values knows nothing of heights.
func (n *Narrator) Next(node engine.Node, algorithm search.Algorithm) engine.Node {
	if algorithm != search.WinLose && !n.Tree.HasValues() {
		for child := range n.Tree.Children(node) {
			if n.Solution.Value(child) == n.Solution.Value(node) {
				return child
			}
		}
	}
	return n.Solution.Best(node)
}

// Line returns an algorithm's line of best play from the root, up to a leaf or a chance node.
func (n *Narrator) Line(algorithm search.Algorithm) string {
	const mostMoves = 12
	names := []string{n.Name(engine.Root)}
	for node := n.Next(engine.Root, algorithm); node != engine.None; node = n.Next(node, algorithm) {
		if len(names) > mostMoves {
			names = append(names, n.Words.Symbols("…"))
			break
		}
		names = append(names, n.Name(node))
	}
	return strings.Join(names, n.Words.Symbols(" → "))
}
