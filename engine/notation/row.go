package notation

import (
	"strconv"

	"boyi/engine/source"
)

// row reads the leaves of a tree in which every inner node has Options.Branch
// children. The row may be in one pair of brackets.
func (p *parser) row() error {
	count, err := p.countRow()
	if err != nil {
		return err
	}
	branch := p.options.Branch
	if branch < 2 && count > 1 {
		return p.errorAt(p.start, "notation.needs_branch", source.Args{"count": strconv.Itoa(count)})
	}
	depth, full := 0, 1
	for full < count {
		depth, full = depth+1, full*branch
	}
	if full != count {
		return p.errorAt(p.start, "notation.row_length", source.Args{
			"count": strconv.Itoa(count), "branch": strconv.Itoa(branch),
			"fewer": strconv.Itoa(full / branch), "more": strconv.Itoa(full),
		})
	}
	p.pos = p.start
	return p.eachInRow(func(i int, leaf *head) error {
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
		if !leaf.hasValue && !isNumber(leaf.label) {
			return p.errorAt(leaf.at, "notation.expected_number", source.Args{"found": brief(leaf.label)})
		}
		leaf.quoted = false
		if err := visit(i, &leaf); err != nil {
			return err
		}
		_ = p.accept(',') || p.accept(';')
	}
	if len(p.brackets) > 0 {
		if err := p.pop(); err != nil {
			return err
		}
		return p.afterTree()
	}
	if p.peek() != end {
		return p.unexpected("notation.expected_number")
	}
	return nil
}
