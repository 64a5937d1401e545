// Package notation reads trees from text and writes them back.
//
// [Read] recognises the notation and the game from the content, and takes text
// as people really type it: with full-width punctuation, comments, a title or
// an assignment. Neither reading nor writing recurses, so a tree may be of any
// depth.
package notation

import (
	"errors"
	"slices"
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
	Nested    Notation = "json"      // [[3,12,8],[2,4,6]]; "nested" is read as this too
	Row       Notation = "row"       // 3 5 6 9, with Options.Branch
	SExpr     Notation = "sexpr"     // (a (b x) (c d))
	Adjacency Notation = "adjacency" // a: [b, c]
	Outline   Notation = "outline"   // a label a line, children indented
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

	rest string // the moves that follow the tree in the exercise's input
}

// Read returns the tree in text. Every error is a [*source.Error].
func Read(text string, o Options) (Result, error) {
	if o.From == "nested" {
		o.From = Nested
	}
	text = unwrap(text)
	// If no reading works, the one that got furthest is the one that was meant.
	var fault error
	furthest := -1
	for _, r := range readings(text, o) {
		p, err := r.parse(text, o)
		if err == nil {
			return p.result(r)
		}
		if hasCode(err, "notation.cancelled") || hasCode(err, "tree.too_large") {
			return Result{}, err
		}
		if p.pos > furthest {
			fault, furthest = err, p.pos
		}
	}
	return Result{}, fault
}

// unwrap blanks out the quotes round a whole tree, which Markdown and Lisp add
// and which the echo command of Windows leaves in.
func unwrap(text string) string {
	line := strings.TrimSpace(text)
	if len(line) < 2 || strings.IndexByte("\"'`$", line[0]) < 0 {
		return text
	}
	mark := line[:1]
	inside, closed := strings.CutSuffix(line[1:], mark)
	if strings.Contains(inside, mark) || !strings.ContainsAny(inside, "([{") || !closed && !strings.HasPrefix(line, "'(") {
		return text
	}
	return strings.ReplaceAll(text, mark, " ")
}

func hasCode(err error, code string) bool {
	e, ok := errors.AsType[*source.Error](err)
	return ok && e.Code == code
}

// A reading is one way to take a text: its notation, and where the tree starts.
type reading struct {
	notation Notation
	start    int
	above    []string    // the comments and the title before start
	rootKind engine.Kind // a keyword such as MIN that stands before start
}

// parse runs a parser over the text, and again if its first guesses were wrong.
func (r reading) parse(text string, o Options) (*parser, error) {
	p := newParser(text, r, o)
	err := p.run()
	if hasCode(err, "notation.unlabelled") && o.From != List {
		// Parentheses without labels are nested lists, if they hold numbers.
		r.notation = Nested
		nested := newParser(text, r, o)
		if nestedErr := nested.run(); nested.seen.numbers+nested.seen.marked > 0 {
			p, err = nested, nestedErr
		}
	}
	if err == nil && (p.guessedWrong() || p.lateLabels != nil) {
		p = p.again()
		err = p.run()
	}
	return p, err
}

func (p *parser) result(r reading) (Result, error) {
	if r.rootKind != engine.Alternate && !p.rootHasKind {
		p.named = slices.Insert(p.named, 0, kindedLabel{engine.Root, r.rootKind})
	}
	if err := p.checkValues(); err != nil {
		return Result{}, err
	}
	tree, err := p.build.Tree()
	if fault, ok := errors.AsType[*engine.NodeError](err); ok {
		return Result{}, source.ErrorAt(p.text, p.place(fault.Node), fault.Code, fault.Args)
	}
	result := Result{Tree: tree, Notation: p.notation, Comments: append(r.above, p.comments...), rest: p.text[p.pos:]}
	if r.notation == SExpr {
		result.Notation = SExpr // even without labels
	}
	return result, nil
}

// place finds a node in the text by reading it again, which spares every
// faultless tree an offset for each node.
func (p *parser) place(n engine.Node) int {
	finder := p.again()
	finder.wanted, finder.options.Progress = n, nil
	_ = finder.run() // it has succeeded once
	return finder.wantedAt
}
