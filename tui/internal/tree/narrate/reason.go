package narrate

import (
	"slices"
	"strings"

	"boyi/engine"
	"boyi/tui/internal/say"
)

// An explainedChoice is the computer's move, and what tells it from its siblings.
type explainedChoice struct {
	engine.Choice
	place  int
	shared bool
}

// Choice gives the reason for the computer's move from a node, or "" if it has none to make.
func (n *Narrator) Choice(from engine.Node) string {
	if n.Tree.IsLeaf(from) {
		return ""
	}
	if n.choice.Move != n.Solution.Best(from) {
		n.choice = explainedChoice{Choice: n.Solution.Choose(from)}
		n.choice.place, n.choice.shared = n.Place(from, n.choice.Move)
	}
	choice := n.choice
	if choice.Rule == engine.NoMove {
		return ""
	}
	args := say.Args{"move": n.placed(choice.Move, choice.place, choice.shared), "height": say.Int(n.Solution.Height(choice.Move))}
	var reason string
	switch {
	case n.Tree.End(from+1) == n.Tree.End(from):
		reason = n.Words.Fill("explain.only_move", args)
	case choice.Rule == engine.BestValue:
		reason = n.wants(from, choice.Move, args["move"], n.Value(choice.Move), n.Tree.HasPayoffs())
	default:
		reason = n.Words.Fill(exerciseRules[choice.Rule], args)
	}
	if choice.Tied {
		reason = n.Words.Sentences(reason, n.Words.Text("explain.tied"))
	}
	return n.Words.Sentences(reason, n.caveat(from))
}

var exerciseRules = [...]string{
	engine.OnlyWin: "explain.only_win", engine.ShortestWin: "explain.shortest_win", engine.TallestLoss: "explain.tallest_loss",
}

// byKind holds a message for each kind of node.
type byKind [engine.Chance + 1]string

// wants says why whoever moves at a node takes a move of some value.
func (n *Narrator) wants(from, move engine.Node, name, value string, payoffs bool) string {
	messages := byKind{engine.Max: "explain.best_max", engine.Min: "explain.best_min"}
	args := say.Args{"player": n.Mover(from), "move": name, "value": value}
	switch {
	case payoffs && n.IsNumber(move):
		return n.Words.Fill("explain.best_payoffs_number", args)
	case payoffs:
		return n.Words.Fill("explain.best_payoffs", args)
	case n.IsNumber(move):
		messages = byKind{engine.Max: "explain.best_max_number", engine.Min: "explain.best_min_number"}
	}
	return n.Words.Fill(messages[n.Tree.Kind(from)], args)
}

// Mover names the player at a node by number, as a game of many players does.
func (n *Narrator) Mover(node engine.Node) string {
	return n.Words.Fill("explain.player", say.Args{"number": say.Int(n.Tree.Player(node) + 1)})
}

// caveat owns up to a value that rests on an unknown leaf.
func (n *Narrator) caveat(node engine.Node) string {
	for below := node; n.Tree.Unknowns() > 0 && !n.supposes && below < n.Tree.End(node); below++ {
		if n.Tree.IsUnknown(below) {
			return n.Words.Text("explain.unknown_is_zero")
		}
	}
	return ""
}

// Worth says why a node has its value, or in the last-move game why it wins or loses.
func (n *Narrator) Worth(node engine.Node) string {
	switch {
	case !n.Tree.HasValues():
		return n.winsOrLoses(node)
	case n.Tree.IsLeaf(node):
		return n.Words.Sentences(n.leafWorth(node, n.Value(node)), n.caveat(node))
	}
	return n.Words.Sentences(n.innerWorth(node, n.Solution.Best(node), n.Value, n.Tree.HasPayoffs()), n.caveat(node))
}

func (n *Narrator) winsOrLoses(node engine.Node) string {
	args := say.Args{"node": n.Name(node), "height": say.Int(n.Solution.Height(node))}
	switch {
	case n.Tree.IsLeaf(node) && n.Tree.IsMisere():
		return n.Words.Fill("explain.leaf_loses", args)
	case node == engine.Root && n.Solution.Wins(node):
		return n.Words.Fill("explain.root_wins", args)
	case node == engine.Root:
		args["move"] = n.Name(n.Solution.Best(node))
		return n.Words.Fill("explain.root_loses", args)
	case n.Tree.IsLeaf(node):
		return n.Words.Fill("explain.leaf_wins", args)
	case n.Solution.Wins(node):
		args["moves"] = n.Moves(node)
		return n.Words.Fill("explain.node_wins", args)
	}
	args["move"] = n.Name(n.Solution.Best(node))
	return n.Words.Fill("explain.node_loses", args)
}

func (n *Narrator) leafWorth(leaf engine.Node, value string) string {
	if n.IsNumber(leaf) {
		return n.Words.Fill("explain.number_leaf", say.Args{"value": value})
	}
	return n.Words.Fill("explain.named_leaf", say.Args{"node": n.Name(leaf), "value": value})
}

// innerWorth works out a node's value from its children's.
func (n *Narrator) innerWorth(node, best engine.Node, value func(engine.Node) string, payoffs bool) string {
	args := say.Args{"node": n.Name(node), "value": value(node), "values": n.children(node, best, ", ", value)}
	switch kind := n.Tree.Kind(node); {
	case kind == engine.Chance:
		args["sum"] = n.children(node, engine.None, " + ", func(child engine.Node) string { return n.Odds(child) + "×" + factor(value(child)) })
		return n.Words.Fill("explain.worth_chance", args)
	case payoffs:
		args["player"] = n.Mover(node)
		return n.Words.Fill("explain.worth_payoffs", args)
	case kind == engine.Max:
		return n.Words.Fill("explain.worth_max", args)
	}
	return n.Words.Fill("explain.worth_min", args)
}

// factor puts a negative number in brackets.
func factor(value string) string {
	if strings.HasPrefix(value, "-") {
		return "(" + value + ")"
	}
	return value
}

const mostListed = 6

// children joins a description of each child, cut short if there are many, but never without the best.
func (n *Narrator) children(node, best engine.Node, separator string, describe func(engine.Node) string) string {
	var items []string
	for child := range n.Tree.Children(node) {
		if len(items) == mostListed {
			more := n.Words.Symbols("…")
			if best > child {
				items = append(items, more)
			}
			if best >= child {
				items = append(items, describe(best))
			}
			if best < child || n.Tree.End(best) < n.Tree.End(node) {
				items = append(items, more)
			}
			break
		}
		items = append(items, describe(child))
	}
	return strings.Join(items, separator)
}

// Moves names a node's children, as a list in a sentence.
func (n *Narrator) Moves(node engine.Node) string {
	if count := n.Tree.Degree(node); count > mostListed { // there may be millions
		return n.firstOfMany(n.Tree.Child(node, 0), count)
	}
	return n.list(slices.Collect(n.Tree.Children(node)), n.Name)
}

// Names names some nodes, as a list in a sentence that tells namesakes apart.
func (n *Narrator) Names(nodes []engine.Node) string { return n.list(nodes, n.distinct) }

func (n *Narrator) list(nodes []engine.Node, name func(engine.Node) string) string {
	if len(nodes) > mostListed {
		return n.firstOfMany(nodes[0], len(nodes))
	}
	names := make([]string, len(nodes))
	for i, node := range nodes {
		names[i] = name(node)
	}
	return n.Words.List(names)
}

func (n *Narrator) firstOfMany(first engine.Node, count int) string {
	return n.Words.Fill("explain.many_moves", say.Args{"first": n.Name(first), "count": say.Count(count - 1)})
}

// Line returns the line of play from the root in which next gives each move, or None at the end.
func (n *Narrator) Line(next func(engine.Node) engine.Node) string {
	const mostMoves = 12
	names := []string{n.Name(engine.Root)}
	for from, node := engine.Root, next(engine.Root); node != engine.None; from, node = node, next(node) {
		if len(names) > mostMoves {
			names = append(names, n.Words.Symbols("…"))
			break
		}
		names = append(names, n.Move(from, node))
	}
	return strings.Join(names, n.Words.Symbols(" → "))
}
