package notation

import (
	"slices"
	"strconv"

	"boyi/engine"
)

// game returns which game the nodes make. It is the last-move game only if no
// leaf shows a number, or if each node is named by a whole number of its own.
func (p *parser) game() Meaning {
	c := &p.seen
	switch {
	case p.options.Game != "":
		return p.options.Game
	case c.hasMoveTally && c.tallies > 1 && c.tallies == p.build.Len()-1:
		p.ask(faultAt(p.start, "notation.tallied", ""), as(Minimax), withTallies)
	case c.marked > 0, c.blanks > 1 && c.numbers+c.shown+c.symbols+c.words+c.numbered == 0:
		return Minimax
	case c.numbers+c.shown == 0 && (c.symbols == 0 || c.words+c.numbered > 0):
		return LastMove
	case c.numbered > 0 && c.players == 0 && p.guess == LastMove && isNamedByNumbers(p.tree()):
		return LastMove
	case c.shown > 0 && (c.numbers == 0 || c.words == 0) && c.players > 0: // the last-move game has no MAX or MIN
		p.ask(faultAt(c.firstShown.at, "notation.value_in_label", c.firstShown.label), as(Minimax))
	case c.shown > 0 && (c.numbers == 0 || c.words == 0):
		p.ask(faultAt(c.firstShown.at, "notation.value_in_label", c.firstShown.label), as(Minimax), as(LastMove))
	case c.words > 0:
		p.refuseMixedLeaves()
	case c.numbered > 0 && (c.players == 0 || p.guess == LastMove && isNamedByNumbers(p.tree())):
		p.ask(faultAt(p.start, "notation.numbered", ""), as(Minimax), as(LastMove))
	}
	return Minimax
}

// refuseMixedLeaves offers the last-move game only where the numbers would make sense as names.
func (p *parser) refuseMixedLeaves() {
	c, leaf := &p.seen, p.seen.firstWord
	needsValues := c.players+c.unnamed > 0 || c.numbers > c.words+c.numbered
	switch {
	case !c.unvalued && p.guess == Minimax: // as in (A,3,"5")
	case leaf.label == "":
		fail(leaf.at, "tree.no_value", "")
	case needsValues && len(leaf.label) == 1: // as a textbook writes an unknown
		fail(leaf.at, "notation.expected_number_or_blank", leaf.label)
	case needsValues || isNull(leaf.label) || leaf.isNumber():
		fail(leaf.at, "notation.expected_number", leaf.label)
	default:
		p.ask(faultAt(leaf.at, "notation.mixed_leaves", leaf.label), as(LastMove))
	}
}

// isNamedByNumbers reports whether each position of t has a different whole number for its label.
func isNamedByNumbers(t *engine.Tree) bool {
	var names []int
	for n := range engine.Node(t.Len()) {
		name, err := strconv.Atoi(t.Label(n))
		if err != nil || !isDigits(t.Label(n)) {
			return false
		} else if t.Original(n) == n {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return t.Len() > 1 && len(slices.Compact(names)) == len(names)
}

// finish returns the tree, once the nodes have been taken for the game that they make.
func (p *parser) finish() *engine.Tree {
	c, game := &p.seen, p.game()
	if game == Minimax {
		if c.unvalued && c.firstUnvalued.label != "" && c.firstUnvalued.form != bare {
			fail(c.firstUnvalued.at, "notation.expected_value", c.firstUnvalued.label)
		} else if c.unvalued {
			fail(c.firstUnvalued.at, "tree.no_value", "")
		}
		p.setImpliedKinds()
	}
	t := p.tree()
	if at := slices.IndexFunc(p.remarks.others, speaksOfChance); at >= 0 && !t.HasChance() {
		p.noteUnread(p.start, "notation.no_chance", p.remarks.others[at])
	}
	if c.unread != nil && p.options.Game == "" {
		p.ask(c.unread, as(game))
	}
	p.checkRoot(t)
	if c.informal && t.HasChance() && !t.HasPayoffs() {
		p.checkEvenOdds(t)
	}
	if branch := rowBranching(t); branch > 0 && p.options.From == "" && p.options.Branch == 0 && c.mayBeRow {
		p.fork(from(p.notation), inRowOf(branch))
	}
	if p.options.Misere {
		return t.Misere()
	}
	return t
}

// setImpliedKinds takes labels such as "min" at their word, now that the tree is known to have values.
func (p *parser) setImpliedKinds() {
	starter := engine.Alternate
	if slices.ContainsFunc(p.kinds, func(k impliedKind) bool { return k.kind == engine.Alternate }) {
		starter = p.starter()
	}
	for _, implied := range p.kinds {
		if implied.kind == engine.Alternate {
			implied.kind = starter
		}
		p.build.SetKind(implied.node, implied.kind)
	}
}

// checkEvenOdds refuses a chance node that has been given no odds, if numbers
// just below it sum to 1, as in ['chance', (0.9, 3), (0.1, 5)] or "win (90%)".
func (p *parser) checkEvenOdds(t *engine.Tree) {
	for n := range engine.Node(t.Len()) {
		if t.Declared(n) != engine.Chance || t.IsLeaf(n) {
			continue
		}
		if _, given := t.Odds(n + 1); given {
			continue
		}
		sum := 0.0
		for child := range t.Children(n) {
			sum += fractionAt(t, child)
		}
		if isCertain(sum) {
			fail(p.place(n), "notation.even_odds", "")
		}
	}
}

// fractionAt returns a proper fraction in the label of n, at n, or at one of its two children. It is 0 if there is none.
func fractionAt(t *engine.Tree, n engine.Node) float64 {
	for _, written := range numbersIn(t.Label(n)) {
		if v, _ := number(written); isProper(v) {
			return v
		}
	}
	if estimate, ok := t.Estimate(n); ok && isProper(estimate) {
		return estimate
	}
	near := []engine.Node{n}
	if t.Degree(n) == 2 {
		near = slices.Collect(t.Children(n))
	}
	for _, leaf := range near {
		if t.IsLeaf(leaf) && isProper(t.Value(leaf)) {
			return t.Value(leaf)
		}
	}
	return 0
}
