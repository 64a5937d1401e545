package notation

import (
	"strconv"

	"boyi/engine/source"
)

func beginsRow(s scanner, o Options) bool {
	if opens(s.peek()) {
		flat := s.isFlat()
		s.skip()
		return o.From == Row || o.Branch > 0 && flat && s.startsValue()
	}
	s.byLine = true
	var h head
	return s.isMostlyNumbers() || s.oddsAndLabel(&h) == nil && h.isValue() && s.endsLine()
}

// row reads the leaves of a tree in which every inner node has Options.Branch
// children. The row may be in one pair of brackets, or below a line that gives
// its depth or its length.
//
//	row = [number newline] value {[","] value} | "[" value {[","] value} "]"
func (p *parser) row() error {
	size, sized := p.rowSize()
	first := p.pos
	count, err := p.countRow()
	if err != nil {
		return err
	}
	if sized && !describesRow(size, count) { // then it was the first leaf
		first, count = p.start, count+1
	}
	branch := p.options.Branch
	if branch < 2 && count > 1 {
		return p.errorAt(first, "notation.needs_branch", source.Args{"count": strconv.Itoa(count)})
	}
	depth, full := depthFor(count, branch)
	if full != count {
		return p.errorAt(first, "notation.row_length", source.Args{
			"count": strconv.Itoa(count), "branch": strconv.Itoa(branch),
			"fewer": strconv.Itoa(full / branch), "more": strconv.Itoa(full),
		})
	}
	p.pos = first
	p.build.Grow(count+(count-1)/max(branch-1, 1), 0)
	return p.addRow(branch, depth)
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

func (p *parser) addRow(branch, depth int) error {
	err := p.eachInRow(func(i int, leaf *head) error {
		// The zeros that end a leaf's number, in base branch, count the nodes that begin with it.
		levels := 0
		for rest := i; levels < depth && rest%branch == 0; rest /= branch {
			levels++
		}
		for j := 0; i > 0 && j < levels; j++ {
			p.build.Close()
		}
		for range levels {
			if err := p.inner(&head{at: leaf.at}); err != nil {
				return err
			}
		}
		return p.leaf(leaf)
	})
	if err != nil {
		return err
	}
	return p.afterTree()
}

func (p *parser) countRow() (count int, err error) {
	err = p.eachInRow(func(i int, leaf *head) error {
		count++
		return p.admit(i, leaf.at)
	})
	if err == nil && count == 0 {
		err = p.errorAt(p.start, "tree.empty", nil)
	}
	return count, err
}

func (p *parser) eachInRow(visit func(i int, leaf *head) error) error {
	if t := p.peek(); opens(t) {
		p.push(t)
	}
	var leaf head
	for i := 0; isText(p.peek()); i++ {
		leaf = head{at: p.pos}
		if err := p.head(&leaf); err != nil {
			return err
		}
		if !leaf.hasValue && !isNumber(leaf.label) && !isUnknown(leaf.label) {
			return p.errorAt(leaf.at, "notation.expected_number", source.Args{"found": brief(leaf.label)})
		}
		leaf.quoted = false
		if err := visit(i, &leaf); err != nil {
			return err
		}
		p.skipOneOf(',', ';')
	}
	if len(p.brackets) > 0 {
		return p.pop()
	}
	if p.peek() != end {
		return p.unexpected("notation.expected_number")
	}
	return nil
}
