package notation

import (
	"errors"
	"slices"

	"boyi/engine"
	"boyi/engine/source"
)

// A reading is what one grammar makes of a text: a tree or a fault.
type reading struct {
	*parser
	tree   *engine.Tree
	fault  error
	rivals []Rival
}

// choose returns the reading that stands.
func choose(text string, o Options) reading {
	if r, ok := readExercise(text, o); ok {
		return r
	}
	frames := framesOf(text, o)
	if len(frames) == 0 {
		return reading{fault: &source.Error{Code: "tree.empty"}}
	}
	if r, ok := readSigned(text, frames, o); ok {
		return r
	}
	var best, failure reading
	for _, f := range likeliestFirst(frames) {
		r, failed := readFrame(text, f, o)
		if isFinal(failed.fault) {
			return failed
		}
		best, failure = lessDoubtful(best, r), furthest(failure, failed)
		if best.tree != nil && best.doubted == 0 {
			break
		}
	}
	switch {
	case best.tree != nil && (best.doubted == 0 || !failure.wasMeant()):
		return best.unlessForeign()
	case failure.fault != nil:
		return failure.unlessForeign()
	}
	return readUnrecognised(text, frames[0], o).unlessForeign()
}

// readFrame tries every grammar that could start in a frame. It returns the
// least doubtful reading with its rivals, and the failure that got furthest.
func readFrame(text string, f frame, o Options) (best, failure reading) {
	var others []reading
	for _, g := range candidates(grammars, text, f, o) {
		if best.tree != nil && best.covers(g) {
			continue
		}
		r := readAs(g, text, f, o)
		switch {
		case isFinal(r.fault):
			return reading{}, r
		case r.fault != nil:
			failure = furthest(failure, r)
		default:
			best, others = lessDoubtful(best, r), append(others, r)
		}
	}
	if len(others) > 1 {
		if own := slices.IndexFunc(others, reading.isOwnOutput); own >= 0 {
			return others[own], failure
		}
	}
	if best.tree != nil {
		best.findRivals(others)
	}
	return best, failure
}

// readSigned reads a text that names its own format.
func readSigned(text string, frames []frame, o Options) (r reading, ok bool) {
	for _, f := range frames {
		if found := candidates(signedGrammars, text, f, o); found != nil {
			r = readAs(found[0], text, f, o)
			r.findRivals(nil)
			return r, true
		}
	}
	return reading{}, false
}

// readUnrecognised returns the fault in a text that begins like no tree. If the
// options name a notation, its grammar can best say what it expected.
func readUnrecognised(text string, f frame, o Options) reading {
	if g, ok := grammarNamed(o.From); ok {
		return readAs(g, text, f, o)
	}
	p := newParser(grammar{}, text, f, o)
	return reading{parser: p, fault: p.unrecognised()}
}

// vast is the length of a text whose nodes are counted first, since it and the
// largest tree together would take a great deal of memory only to be refused.
const vast = 128 << 20

// readAs runs one grammar over the text, and again if its first guesses were wrong.
func readAs(g grammar, text string, f frame, o Options) reading {
	if len(text) > vast {
		sizer := newParser(g, text, f, o)
		sizer.sizing = true
		err := sizer.run()
		if isFinal(err) {
			return reading{parser: sizer, fault: err}
		}
	}
	p := newParser(g, text, f, o)
	err := p.run()
	if err == nil && (p.guessedWrong() || p.lateLabels != nil) {
		p = p.again()
		err = p.run()
	}
	if err != nil {
		return reading{parser: p, fault: err}
	}
	p.reached = len(text)
	tree, err := p.finish()
	return reading{parser: p, tree: tree, fault: err}
}

// lessDoubtful returns the reading that leaves less of the text in doubt, and of equals the first.
func lessDoubtful(first, second reading) reading {
	if first.tree == nil || second.tree != nil && second.doubted < first.doubted {
		return second
	}
	return first
}

// furthest returns the failure that got further, since that is more likely the notation meant.
func furthest(first, second reading) reading {
	if first.fault == nil || second.fault != nil && second.progress() > first.progress() {
		return second
	}
	return first
}

// progress is how much of the text a reading accounted for.
func (r reading) progress() int { return max(r.pos, r.reached) - r.doubted }

// wasMeant reports whether a failed reading accounted for all the text. Its
// fault is then more use than a doubtful tree.
func (r reading) wasMeant() bool {
	fault, failed := errors.AsType[*source.Error](r.fault)
	if !failed || r.progress() < len(r.text) {
		return false
	}
	if fault.Code != "notation.two_roots" {
		return true
	}
	// Pairs in brackets are lists as well. "Name: Li" and "depth = 3" are entries too, but they stand apart from any tree.
	return len(fault.Args["first"]) <= longestName && (r.notation != Edges || !opens(r.text[r.start]))
}

func (r reading) result() Result {
	return Result{
		Tree: r.tree, Notation: r.notation, Comments: append(r.frame.comments, r.comments...),
		Warnings: r.warnings(), Rivals: r.rivals, end: r.pos, read: r.parser,
	}
}
