// Package notation reads trees from text and writes them back.
//
// A text has one reading, or it gets an [Ambiguity]. Each grammar lists what it
// understands and refuses the rest by name, so there are no warnings.
//
// Reading goes in three steps. opening.go passes the title and names the
// grammar. The grammar finds the nodes; all notations in brackets share one
// literal, and all notations of edges one graph. game.go decides which game the
// nodes make. Where a step could go two ways it forks, and the text is read
// again with the option that settles each way.
//
// Neither reading nor writing recurses over a tree, so one may be of any depth.
package notation

import (
	"strconv"
	"strings"

	"boyi/engine"
	"boyi/engine/source"
)

// A Notation is a way to write a tree down. The zero value asks [Read] to
// recognise it.
type Notation string

// The notations.
const (
	List      Notation = "list"      // (a,(b,(x)),(c))
	Textbook  Notation = "textbook"  // A(B(E,F),C)
	Nested    Notation = "json"      // [[3,12,8],[2,4,6]]
	Row       Notation = "row"       // 3 5 6 9, with Options.Branch
	SExpr     Notation = "sexpr"     // (a (b x) (c d))
	Tuples    Notation = "tuples"    // ('a', None, ('b', 3), ('c', 5))
	Outline   Notation = "outline"   // a label a line, children indented
	Adjacency Notation = "adjacency" // a: [b, c]
	Edges     Notation = "edges"     // [('a', 'b'), ('a', 'c')]
	Records   Notation = "records"   // {'a': {'children': ['b']}, 'b': {'value': 3}}
	DOT       Notation = "dot"       // digraph { a -> b }
	Mermaid   Notation = "mermaid"   // graph TD; a --> b
	Forest    Notation = "forest"    // \begin{forest} [a [b] [c]] \end{forest}
	Gambit    Notation = "efg"       // EFG 2 R ...
)

// All returns the notations, the commonest first.
func All() []Notation {
	return []Notation{List, Textbook, Nested, Row, SExpr, Adjacency, Outline, Tuples, Edges, Records, DOT, Mermaid, Forest, Gambit}
}

// isSigned reports whether a text in the notation says so itself.
func (n Notation) isSigned() bool { return n == DOT || n == Mermaid || n == Forest || n == Gambit }

// A Meaning says what a tree's numbers mean. The zero value asks [Read] to decide.
type Meaning string

// The games.
const (
	LastMove Meaning = "last-move" // numbers are labels; values, kinds and odds are dropped
	Minimax  Meaning = "minimax"   // every leaf has a value
)

// Options settles what the text alone may not. The zero value is ready to use.
type Options struct {
	From   Notation
	Game   Meaning
	Branch int         // the number of children of each inner node above a Row
	Root   engine.Kind // who moves first, unless the tree's own nodes say

	// Payoffs makes the innermost lists of numbers, such as (1,2,6), leaves with a payoff for each player.
	Payoffs bool
	// Tallies makes a value such as 60/79 wins of visits, which end the node's label. The tree then has no values.
	Tallies bool
	// Misere makes whoever moves onto a leaf lose, in a tree without values.
	Misere bool

	// Progress, if not nil, is called now and then with the bytes read so far,
	// which start again at each pass. If it returns false, reading stops with
	// the code "notation.cancelled".
	Progress func(done, total int) (goOn bool)
}

// flagsBeyond returns the command line that turns the given options into o.
func (o Options) flagsBeyond(given Options) string {
	var flags []string
	add := func(differs bool, flag string) {
		if differs {
			flags = append(flags, flag)
		}
	}
	add(o.From != given.From, "--from "+string(o.From))
	add(o.Branch != given.Branch, "--branch "+strconv.Itoa(o.Branch))
	add(o.Payoffs != given.Payoffs, "--algo maxn")
	add(o.Tallies != given.Tallies, "--algo mcts")
	add(o.Game != given.Game && !o.Tallies, "--game "+string(o.Game))
	add(o.Root != given.Root, "--root "+o.Root.String())
	return strings.Join(flags, " ")
}

// A Reading is a tree and what else its text held.
type Reading struct {
	Tree     *engine.Tree
	Notation Notation
	Comments []string // the title and the comments, a line each, without their markers

	Options Options // with which the text gives this tree
	Flags   string  // in an [Ambiguity], those options as a user adds them to a command

	text string
	end  int // where the moves that follow the tree in the exercise's input start
}

// An Ambiguity is the error for a text that needs the user's word: it may mean
// several games, or means one only if some numbers in it are merely names.
type Ambiguity struct {
	Cause    *source.Error // its argument "flags" lists those of the readings
	Readings []Reading
}

func (q *Ambiguity) Error() string { return q.Cause.Error() }
func (q *Ambiguity) Unwrap() error { return q.Cause }

// Read returns the tree in text. An error is a [*source.Error], or a
// [*Ambiguity] that wraps one.
func Read(text string, o Options) (Reading, error) {
	text = unwrap(text)
	if o.Tallies {
		withTallies(&o)
	}
	found, stop := readings(text, o)
	switch {
	case stop == nil:
		return found[0], nil
	case found == nil:
		return Reading{}, stop.in(text)
	}
	flags := make([]string, len(found))
	for i := range found {
		found[i].Flags = found[i].Options.flagsBeyond(o)
		flags[i] = found[i].Flags
	}
	stop.args["flags"] = strings.Join(flags, " | ")
	return Reading{}, &Ambiguity{stop.in(text), found}
}

// Locate returns an error about a node of the tree as one at its place in the
// text. It reads the text again, which spares every faultless tree an offset for each node.
func (r Reading) Locate(fault *engine.NodeError) *source.Error {
	p := newParser(r.text, r.Options)
	return source.ErrorAt(r.text, p.place(r.Tree.Original(fault.Node)), fault.Code, fault.Args)
}
