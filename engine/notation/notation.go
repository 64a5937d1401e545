// Package notation reads trees from text and writes them back.
//
// Each notation is a grammar in a file of its own. [Read] tries those that the
// text could be in, and chooses among their readings by one rule:
//
//   - A reading is in doubt if it leaves text unread, leaves a value, an arrow or
//     a mistyped number inside a label, or if another fits and gives another game.
//   - A reading without doubt beats one with doubt, and is taken in silence.
//   - Between equals the first in the table of grammars stands, with a warning.
//
// Text is taken as people really type it: with full-width punctuation, comments,
// a title or an assignment. Neither reading nor writing recurses over a tree, so
// one may be of any depth.
package notation

import (
	"errors"
	"slices"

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
	Nested    Notation = "json"      // [[3,12,8],[2,4,6]]; "nested" is read as this too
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

// A Game says what a tree's numbers mean. The zero value asks [Read] to decide:
// numbers at the leaves are values, unless inner nodes are numbered too.
type Game string

// The games.
const (
	LastMove Game = "last-move" // numbers are labels; values, kinds and odds are dropped
	Minimax  Game = "minimax"   // every leaf has a value
)

// Options settles what the text alone may not. The zero value is ready to use.
type Options struct {
	From   Notation
	Game   Game
	Branch int // the number of children of each inner node above a Row

	// Payoffs makes the innermost lists of numbers, such as (1,2,6), leaves with a payoff for each player.
	Payoffs bool

	// Progress, if not nil, is called now and then with the bytes read so far,
	// which start again if the text needs a second pass. If it returns false,
	// reading stops with the code "notation.cancelled".
	Progress func(done, total int) (goOn bool)
}

// A Result is a tree and what else its text held.
type Result struct {
	Tree     *engine.Tree
	Notation Notation
	Comments []string // the title and the comments, a line each, without their markers

	// Warnings point at whatever the tree may have left out or misread.
	Warnings []*source.Error

	// Rivals are the other games that the text may as well mean.
	Rivals []Rival

	end  int     // where the moves that follow the tree in the exercise's input start
	read *parser // which has read the text
}

// AllWarnings returns the warnings, followed by one for each rival.
func (r Result) AllWarnings() []*source.Error {
	all := slices.Clone(r.Warnings)
	for _, rival := range r.Rivals {
		all = append(all, rival.Warning)
	}
	return all
}

// Locate returns an error about a node of the tree as one at its place in the
// text. It reads the text again to find that.
func (r Result) Locate(fault *engine.NodeError) *source.Error {
	if r.read == nil {
		return &source.Error{Code: fault.Code, Args: fault.Args}
	}
	return r.read.errorAt(r.read.place(r.Tree.Original(fault.Node)), fault.Code, fault.Args)
}

// A Rival is another reading of a text.
type Rival struct {
	Tree    *engine.Tree
	Options Options       // with which Read gives this tree
	Warning *source.Error // names the reading and its flag
}

// Read returns the tree in text. Every error is a [*source.Error].
func Read(text string, o Options) (Result, error) {
	if o.From == "nested" {
		o.From = Nested
	}
	text = unwrap(text)
	r := choose(text, o)
	if r.fault != nil && !isFinal(r.fault) {
		r = rescue(r, text, o)
	}
	if r.fault != nil {
		return Result{}, r.fault
	}
	return r.result(), nil
}

func hasCode(err error, code string) bool {
	e, ok := errors.AsType[*source.Error](err)
	return ok && e.Code == code
}

// isFinal reports whether a fault would stop any other reading too.
func isFinal(err error) bool {
	return hasCode(err, "notation.cancelled") || hasCode(err, "tree.too_large") || hasCode(err, "tree.too_many_repeats")
}
