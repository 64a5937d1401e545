package notation

import (
	"slices"
	"strings"

	"boyi/engine"
)

// This file knows the labels that describe a tree rather than name a part of it.
// Each is a name after all if it is in quotes, or if the user names the game.

// describesTree reports whether a label is a fact about a whole tree, or numbers one of several.
func describesTree(label string) bool {
	const longest = len("branching factor")
	if len(label) < len("深") || len(label) > longest {
		return false
	}
	key := plainKey(label)
	if stem := strings.TrimRight(key, "0123456789"); stem != key {
		return stem == "tree"
	}
	return slices.Contains([]string{"depth", "branching", "branchingfactor", "leaves", "values", "深度", "叶子值"}, key)
}

// isOutcome reports whether a label says how a game ends, which the last-move game would overrule.
func isOutcome(label string) bool {
	return len(label) >= len("win") && len(label) <= len("平局") &&
		slices.Contains([]string{"win", "lose", "loss", "draw", "tie", "胜", "负", "平", "赢", "输", "平局"}, plainKey(label))
}

// mayBeTitle reports whether the root of t, on a line of its own, could be words above the real root.
func mayBeTitle(t *engine.Tree) bool {
	label := t.Label(engine.Root)
	return t.HasValues() && t.Degree(engine.Root) == 1 && !t.IsLeaf(engine.Root+1) && (isWord(label) || kindNamed(label) != engine.Alternate)
}

// isConstructor reports whether the root of t has a label that a program would give every node, as in Tree(Tree(3), Tree(4)).
func isConstructor(t *engine.Tree) bool {
	label := t.Label(engine.Root)
	return strings.HasSuffix(label, "Node") || strings.HasSuffix(label, "Tree")
}

// noteUnread keeps the first question about some text for when the whole tree has been read.
func (p *parser) noteUnread(at int, code, found string) {
	if p.seen.unread == nil {
		p.seen.unread = faultAt(at, code, found)
	}
}

// noteLoaded keeps a question about a label that may be more than a name.
func (p *parser) noteLoaded(h *head, isInner bool) {
	switch {
	case h.form > free:
	case describesTree(h.label):
		p.noteUnread(h.at, "notation.no_move_name", h.label)
	case !isInner && !h.hasValue && isOutcome(h.label):
		p.noteUnread(h.at, "notation.outcome_leaf", h.label)
	}
}

// checkRoot asks about a root that may be no part of the game.
func (p *parser) checkRoot(t *engine.Tree) {
	switch {
	case p.options.Game != "" || p.seen.rootForm == exact:
	case (p.notation == Outline && kindCalled(t.Label(engine.Root)) == engine.Alternate || p.notation == Adjacency) && mayBeTitle(t):
		p.ask(faultAt(p.start, "notation.title_root", t.Label(engine.Root)), as(Minimax))
	case p.notation == Textbook && isConstructor(t) && strings.Count(p.text, t.Label(engine.Root)+"(") > 1:
		fail(p.start, "notation.foreign_code", "")
	}
}
