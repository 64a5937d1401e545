package notation

func beginsSExpr(s scanner, o Options) bool {
	return s.peek() == '(' && (o.From == SExpr || !beginsList(s, o))
}

// sexpr reads an S-expression, which is a list with spaces for commas. One
// without labels is read as nested lists.
//
//	node = head | [number "*"] "(" head {node} ")" | "(" label "." value ")"
func (p *parser) sexpr() error {
	p.spaced, p.lisp = true, true
	p.reserve(" ", "\n")
	return p.parenthesised()
}

// dottedValue reads the rest of a pair such as (D . 3) into h, if that comes next.
func (p *parser) dottedValue(h *head) {
	ahead, valued := p.scanner, *h
	if p.lisp && ahead.peek() == word && ahead.word() == "." && ahead.value(&valued) == nil && ahead.peek() == ')' {
		p.scanner, *h = ahead, valued
	}
}
