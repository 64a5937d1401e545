package notation

import (
	"strconv"

	"boyi/engine"
)

// startsRow reports whether the line that starts here is numbers, or they are all that its brackets hold.
func (s scanner) startsRow() bool {
	if opens(s.peek()) {
		flat := s.isFlat()
		s.skip()
		s.byLine = false
		return flat && s.startsValue()
	}
	var h head
	return s.isMostlyNumbers() || s.name(&h) == nil && h.isValue() && s.endsLine()
}

// isMostlyNumbers reports whether the line that starts here is a row of numbers, perhaps with a slip in it.
func (s scanner) isMostlyNumbers() bool {
	const enough = 100
	numbers, words := 0, 0
	for s.skipSeparators(); words < enough && isText(s.peek()); s.skipSeparators() {
		var h head
		if s.name(&h) != nil {
			break
		}
		words++
		if spellsValue(h.label) {
			numbers++
		}
	}
	return numbers > 1 && 2*numbers > words
}

// row reads the leaves of a tree in which every inner node has Options.Branch
// children. The row may be in one pair of brackets, or below a line that gives
// its depth or its length.
//
//	row = [number newline] value {[","] value} | "[" value {[","] value} "]"
func (p *parser) row() {
	p.byLine = false
	size, sized := p.rowSize()
	first, count := p.pos, 0
	p.eachInRow(func(leaf *head) {
		p.admit(count, leaf.at)
		count++
	})
	if sized && !describesRow(size, count) { // then it was the first leaf
		first, count = p.start, count+1
	}
	branch := p.options.Branch
	if count == 0 {
		fail(p.start, "tree.empty", "")
	} else if branch < 2 && count > 1 {
		panic(faultAt(first, "notation.needs_branch", "").with("count", strconv.Itoa(count)))
	}
	depth, full := depthFor(count, branch)
	if full != count {
		panic(faultAt(first, "notation.row_length", "").with("count", strconv.Itoa(count)).with("branch", strconv.Itoa(branch)).
			with("fewer", strconv.Itoa(full/branch)).with("more", strconv.Itoa(full)))
	}
	p.pos = first
	p.build.Grow(count+(count-1)/max(branch-1, 1), 0)
	p.addRow(branch, depth)
}

// rowSize reads a whole number that stands alone on the line above a row.
func (p *parser) rowSize() (size int, ok bool) {
	ahead := p.scanner
	ahead.byLine = true
	if ahead.peek() != word {
		return 0, false
	}
	size, err := strconv.Atoi(ahead.word())
	if err != nil || ahead.peek() != newline {
		return 0, false
	}
	ahead.nextLine()
	if !ahead.isMostlyNumbers() {
		return 0, false
	}
	p.pos = ahead.pos
	return size, true
}

// describesRow reports whether size could be the length of a row of count
// leaves, or the depth, the levels or the branching of a full tree above it.
func describesRow(size, count int) bool {
	for branch := 2; branch*branch <= count; branch++ {
		if depth, full := depthFor(count, branch); full == count && (size == depth || size == depth+1 || size == branch) {
			return true
		}
	}
	return size == count
}

// depthFor returns the depth of the least full tree with room for so many leaves, and its number of leaves.
func depthFor(leaves, branch int) (depth, full int) {
	for full = 1; full < leaves; full *= branch {
		depth++
	}
	return depth, full
}

// rowBranching returns the least branching with which t, if it is one move to
// some numbers, could as well be the leaves of a deeper tree. Otherwise it is 0.
func rowBranching(t *engine.Tree) int {
	leaves := t.Len() - 1
	if !t.HasValues() || t.HasPayoffs() || t.HasChance() {
		return 0
	}
	for n := engine.Root + 1; int(n) < t.Len(); n++ {
		if !t.IsLeaf(n) || t.Label(n) != "" {
			return 0
		}
	}
	for branch := 2; branch*branch <= leaves; branch++ {
		if _, full := depthFor(leaves, branch); full == leaves {
			return branch
		}
	}
	return 0
}

func (p *parser) addRow(branch, depth int) {
	i := 0
	p.eachInRow(func(leaf *head) {
		// The zeros that end a leaf's number, in base branch, count the nodes that begin with it.
		levels := 0
		for rest := i; levels < depth && rest%branch == 0; rest /= branch {
			levels++
		}
		for p.depth > depth-levels {
			p.close()
		}
		for range levels {
			p.inner(&head{at: leaf.at})
		}
		p.leaf(leaf)
		i++
	})
	if answers := p.afterTree(); answers && !endsLikeAnswers(p.text) {
		p.expectEnd()
	}
}

func (p *parser) eachInRow(visit func(leaf *head)) {
	opener, opening := p.peek(), p.lookahead()
	if opens(opener) {
		p.skip()
	}
	var leaf head
	for isText(p.peek()) {
		leaf = head{at: p.pos}
		must(p.head(&leaf))
		if !leaf.hasValue && !spellsValue(leaf.label) {
			fail(leaf.at, "notation.expected_number", leaf.label)
		}
		leaf.form = bare
		visit(&leaf)
		if t := p.peek(); t == ',' || t == ';' {
			p.skipMark()
		}
	}
	switch {
	case opens(opener) && p.peek() == end:
		panic(unclosed(opening))
	case opens(opener) && !p.accept(closerOf(opener)), !opens(opener) && p.peek() != end:
		panic(p.unexpected("notation.expected_number"))
	}
}
