package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"
	"strings"
)

var out = bufio.NewWriter(os.Stdout)

type node struct {
	label    string
	children []*node
}

func word() (w string) {
	_, _ = fmt.Fscan(in, &w)
	return w
}

func parse(text string, depth int) (*node, string) {
	n, rest := &node{label: text[1:2]}, text[2:]
	if fault == "indented" {
		fmt.Fprint(out, strings.Repeat("    ", depth))
	}
	fmt.Fprintln(out, n.label)
	for rest[0] == ',' {
		var child *node
		child, rest = parse(rest[1:], depth+1)
		n.children = append(n.children, child)
	}
	return n, rest[1:]
}

func (n *node) height() (h int) {
	for _, child := range n.children {
		h = max(h, child.height())
	}
	return h + 1
}

func (n *node) wins() bool {
	if fault == "parity" { // every leaf must lie an even number of moves away
		return !n.hasLeafAt(1)
	}
	return !slices.ContainsFunc(n.children, (*node).wins)
}

func (n *node) hasLeafAt(parity int) bool {
	return n.children == nil && parity == 0 || slices.ContainsFunc(n.children, func(c *node) bool { return c.hasLeafAt(1 - parity) })
}

func (n *node) choose() *node {
	var best *node
	for _, c := range n.children {
		if c.wins() && (best == nil || c.height() < best.height() || fault == "rightmost" && c.height() == best.height()) {
			best = c
		}
	}
	if best != nil {
		return best
	}
	best = &node{label: "?"}
	for i, c := range n.children {
		if c.height() > best.height() && (i > 0 || fault != "skips-first") {
			best = c
		}
	}
	return best
}

func (n *node) ask() *node {
	for {
		fmt.Fprintln(out, "player:")
		label := word() // at the end of the input this goes on for ever, as most solutions do
		for _, child := range n.children {
			if child.label == label {
				return child
			}
			if fault == "grandchild" && child.children != nil && child.children[0].label == label {
				return child.children[0]
			}
		}
		fmt.Fprintln(out, "illegal move.")
	}
}

func playTree() {
	defer out.Flush()
	root, _ := parse(word(), 0)
	for again := true; again; again = word() == "y" && fault != "one-game" {
		fmt.Fprintln(out, "Who play first(0: computer; 1: player )?")
		at, players := root, word() == "1"
		for opening := true; at.children != nil || fault == "plays-on" && players && opening; players = !players {
			if players {
				at, opening = at.ask(), false
			} else {
				at = at.choose()
				fmt.Fprintln(out, "computer:", at.label)
			}
		}
		switch {
		case players && fault == "spacing":
			fmt.Fprintln(out, "Sorry,  you lost.")
		case players:
			fmt.Fprintln(out, "Sorry, you lost.")
		case fault == "typo":
			fmt.Fprintln(out, "Congratulations, you win.")
		default:
			fmt.Fprintln(out, "Congratulate, you win.")
		}
		fmt.Fprintln(out, "Continue(y/n)?")
	}
}
