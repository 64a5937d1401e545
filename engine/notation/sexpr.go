package notation

func beginsSExpr(s scanner, o Options) bool {
	return s.peek() == '(' && (o.From == SExpr || !beginsList(s, o))
}

// sexpr reads an S-expression, which is a list with spaces for commas. One
// without labels is read as nested lists.
//
//	node = head | [number "*"] "(" head {node} ")"
func (p *parser) sexpr() error {
	p.spaced, p.lisp = true, true
	p.reserve(" ", "\n")
	return p.parenthesised()
}
