package notation

import (
	"slices"

	"boyi/engine"
	"boyi/engine/source"
)

// A halt ends a reading, by a panic that catch recovers. Without ways it
// is an error. With ways, the text is read again with each of those options.
type halt struct {
	at   int // or nowhere
	code string
	args source.Args
	ways []Options
}

const nowhere = -1

const ambiguous = "notation.ambiguous"

// isMoot reports whether a halt goes away if its ways lead to a single game.
func (h *halt) isMoot() bool { return h.code == ambiguous || h.code == "notation.who_starts" }

func faultAt(at int, code, found string) *halt {
	return &halt{at: at, code: code, args: source.Args{"found": brief(found)}}
}

// brief shortens text for a message, to part of one line.
func brief(text string) string { return source.Shorten(text, 24) }

// with adds an argument.
func (h *halt) with(name, value string) *halt {
	h.args[name] = value
	return h
}

func (h *halt) in(text string) *source.Error {
	if h.args["found"] == "" {
		delete(h.args, "found")
	}
	if h.at == nowhere {
		return &source.Error{Code: h.code, Args: h.args}
	}
	return source.ErrorAt(text, h.at, h.code, h.args)
}

// isFinal reports whether a cause would stop any other reading too.
func isFinal(code string) bool {
	return code == "notation.cancelled" || code == "tree.too_large" || code == "tree.too_many_repeats" || code == "notation.even_odds"
}

func fail(at int, code, found string) { panic(faultAt(at, code, found)) }

func must(fault *halt) {
	if fault != nil {
		panic(fault)
	}
}

// catch returns the halt with which some work panics, or nil.
func catch(work func()) (stop *halt) {
	defer func() {
		cause := recover()
		stop, _ = cause.(*halt)
		if cause != nil && stop == nil {
			panic(cause)
		}
	}()
	work()
	return nil
}

// ask gives up this reading for those that each of the changes to its options gives.
func (p *parser) ask(cause *halt, changes ...func(*Options)) {
	for _, change := range changes {
		o := p.options
		change(&o)
		cause.ways = append(cause.ways, o)
	}
	panic(cause)
}

// fork is ask where no question is needed if only one way gives a game, or all give the same.
func (p *parser) fork(changes ...func(*Options)) { p.ask(faultAt(p.start, ambiguous, ""), changes...) }

// forkAtTuple is for a line whose numbers in parentheses, if they come next, may be leaves or one leaf's payoffs.
func (p *parser) forkAtTuple(s scanner) {
	if s.startsTuple() && !p.payoffs && p.options.From == "" && p.options.Game != LastMove {
		p.fork(from(p.notation), withPayoffs)
	}
}

func from(n Notation) func(*Options)         { return func(o *Options) { o.From = n } }
func as(g Meaning) func(*Options)            { return func(o *Options) { o.Game = g } }
func startedBy(k engine.Kind) func(*Options) { return func(o *Options) { o.Root = k } }
func inRowOf(branch int) func(*Options)      { return func(o *Options) { o.Branch = branch } }
func withPayoffs(o *Options)                 { o.Payoffs = true }
func withTallies(o *Options)                 { o.Tallies, o.Game = true, LastMove }

// readings returns the games that a text may mean. The halt is nil only if
// there is just one, and it needs nobody's word.
func readings(text string, o Options) ([]Reading, *halt) {
	r, stop := newParser(text, o).run()
	if stop == nil {
		return []Reading{r}, nil
	}
	var found, offered []Reading
	var failure, offer, reason *halt // the reason is that of the one way that gave them all
	for _, way := range stop.ways {
		more, cause := readings(text, way)
		switch {
		case cause != nil && isFinal(cause.code):
			return nil, cause
		case more == nil:
			if failure == nil || cause.at > failure.at { // the way that got further is more likely the one meant
				failure = cause
			}
		case cause != nil && len(cause.ways) == 1: // a way out of an error, and no rival to a clean reading
			offered, offer = withGames(offered, more), cause
		default:
			known := len(found)
			found = withGames(found, more)
			if known == 0 {
				reason = cause
			} else if len(found) > known {
				reason = nil
			}
		}
	}
	switch {
	case stop.isMoot() && (len(found) == 1 || reason != nil):
		return found, reason
	case found != nil:
		return found, stop
	case offered != nil:
		return offered, offer
	case failure != nil:
		return nil, failure
	}
	return nil, stop
}

// withGames adds those readings whose games are new.
func withGames(known, more []Reading) []Reading {
	for _, r := range more {
		if !slices.ContainsFunc(known, func(k Reading) bool { return SameGame(k.Tree, r.Tree) }) {
			known = append(known, r)
		}
	}
	return known
}

// SameGame compares two trees but for their labels, and for a forced last move to a value.
func SameGame(a, b *engine.Tree) bool {
	if a.HasValues() != b.HasValues() || a.HasPayoffs() != b.HasPayoffs() {
		return false
	}
	m, n := engine.Root, engine.Root
	for ; int(m) < a.Len() && int(n) < b.Len(); m, n = m+1, n+1 {
		oddsA, _ := a.Odds(m)
		oddsB, _ := b.Odds(n)
		m, n = pastForcedMove(a, m), pastForcedMove(b, n)
		switch {
		case a.Degree(m) != b.Degree(n), oddsA != oddsB:
			return false
		case !a.HasValues():
		case a.IsLeaf(m) && a.Value(m) != b.Value(n), !a.IsLeaf(m) && a.Kind(m) != b.Kind(n):
			return false
		}
	}
	return int(m) == a.Len() && int(n) == b.Len()
}

func pastForcedMove(t *engine.Tree, n engine.Node) engine.Node {
	if t.HasValues() && t.End(n) == n+2 {
		return n + 1
	}
	return n
}
