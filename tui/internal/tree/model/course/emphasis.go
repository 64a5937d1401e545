package course

import (
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// emphasis reads stars and underscores as a teacher means them, where CommonMark does not.
type emphasis struct{ parser.InlineParser }

func withEmphasis() parser.Option {
	const priority = 499 // just ahead of goldmark's own
	return parser.WithInlineParsers(util.Prioritized(emphasis{parser.NewEmphasisParser()}, priority))
}

// Parse reads a run of stars or underscores.
func (e emphasis) Parse(parent ast.Node, block text.Reader, context parser.Context) ast.Node {
	before := block.PrecendingCharacter()
	node := e.InlineParser.Parse(parent, block, context)
	run, ok := node.(*parser.Delimiter)
	if !ok {
		return node
	}
	rest, _ := block.PeekLine()
	after, _ := utf8.DecodeRune(rest)
	switch {
	case run.Char == '_' && run.Length > 2: // a blank to fill in: α = ____
		run.CanOpen, run.CanClose = false, false
	case run.Length == 1 && isOperand(before) && isOperand(after): // a product: 3*x2
		run.CanOpen, run.CanClose = false, false
	case run.Char == '*': // Chinese has no space to put outside the stars: **注意：**正文
		run.CanOpen = run.CanOpen || isChinesePunctuation(after)
		run.CanClose = run.CanClose || isChinesePunctuation(before)
	}
	return run
}

func isOperand(r rune) bool { return r <= unicode.MaxASCII && util.IsAlphaNumeric(byte(r)) }

func isChinesePunctuation(r rune) bool { return r > unicode.MaxASCII && unicode.IsPunct(r) }
