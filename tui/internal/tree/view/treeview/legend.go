package treeview

import (
	"strings"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/ui/theme"
)

// A Key is an entry of a legend: a sample, and what it means.
type Key struct {
	Sample  string
	Style   theme.Style
	Meaning string
}

// Sample returns a mark as a legend shows it.
func (m Mark) Sample() string {
	if m.Close == "" {
		return m.Open
	}
	return m.Open + " " + m.Close
}

// Legend explains the marks of a scene that is drawn whole, down to a depth.
func (s *Scene) Legend(depth int) []Key {
	var looks []Look
	for n := engine.Root; int(n) < s.Tree.Len(); {
		look := s.LookAt(n)
		if s.Tree.Depth(n) < depth || s.Tree.IsLeaf(n) {
			n++
		} else {
			look.Note, n = s.foldNote(n, look).Text, s.Tree.End(n)
		}
		looks = append(looks, look)
	}
	return s.LegendOf(looks)
}

// LegendOf explains the marks of some of a scene's nodes.
func (s *Scene) LegendOf(looks []Look) []Key {
	seen := newLegend(s.Narrator)
	for _, look := range looks {
		seen.add(look)
	}
	return seen.keys()
}

// Legend explains the marks that a search draws at any of its steps.
func (s *Search) Legend() []Key { return s.survey().keys }

// VerdictLegend explains the solution of a last-move game.
func VerdictLegend(n *narrate.Narrator) []Key {
	seen := newLegend(n)
	for node := range engine.Node(min(n.Tree.Len(), mostWhole)) {
		seen.add(Look{}.Solved(n, node))
	}
	return seen.keys()
}

// A legend has every key that there is, and finds out which of them a picture needs.
type legend []entry

type entry struct {
	Key
	isIn   func(Look) bool
	needed bool
}

func newLegend(n *narrate.Narrator) (l legend) {
	words := n.Words
	key := func(sample string, style theme.Style, message string, isIn func(Look) bool) {
		l = append(l, entry{Key: Key{sample, style, words.Text(message)}, isIn: isIn})
	}
	noted := func(sample string, style theme.Style, message string) {
		key(sample, style, message, noteBegins(sample))
	}
	marked := func(mark Mark, style theme.Style, message string) {
		key(mark.Sample(), style, message, func(look Look) bool { return look.Mark.Open == mark.Open })
	}

	winning, losing := words.Text("explain.winning_mark"), words.Text("explain.losing_mark")
	noted(winning, theme.Good, "view.winning")
	noted(losing, theme.Bad, "view.losing")
	key("1 2 3", theme.Text, "view.height", noteBegins(winning, losing))
	marked(Theirs, theme.Bold, "view.chosen")
	noted("=", theme.Bold, "view.exact")
	key(words.Symbols("≥ ≤"), theme.Bold, "view.bound", noteBegins(words.Symbols("≥"), words.Symbols("≤")))
	key("?", theme.Bold, "watch.key_so_far", func(look Look) bool { return len(look.Note) > 1 && strings.HasSuffix(look.Note, "?") })
	key("( , )", theme.Text, "watch.key_payoffs", noteBegins("(", "=("))
	key("✗", theme.Bad, "view.cut", func(look Look) bool { return look.Cut })
	marked(Skipped, theme.Muted, "view.unread")
	noted(n.EstimateSign(), theme.Warn|theme.Bold, "watch.key_estimate")
	for _, side := range []games.Side{games.First, games.Second} {
		noted(words.Text(winNotes[side]), SideStyle(side)|theme.Bold, "view.sure_win")
	}
	noted(words.Text("explain.no_better"), theme.Muted, "view.no_better")
	noted(ucbSign, theme.Warn, "view.ucb1")
	marked(Recalled, theme.Bold, "watch.key_recalled")
	return l
}

func noteBegins(signs ...string) func(Look) bool {
	return func(look Look) bool {
		for _, sign := range signs {
			if strings.HasPrefix(look.Note, sign) {
				return true
			}
		}
		return false
	}
}

// add takes note of a node that is drawn.
func (l legend) add(look Look) {
	for i := range l {
		l[i].needed = l[i].needed || l[i].isIn(look)
	}
}

// keys returns the keys that are needed. Neighbours that mean the same share one.
func (l legend) keys() (keys []Key) {
	for _, e := range l {
		switch last := len(keys) - 1; {
		case !e.needed:
		case last >= 0 && keys[last].Meaning == e.Meaning:
			keys[last].Sample, keys[last].Style = keys[last].Sample+" "+e.Sample, theme.Bold
		default:
			keys = append(keys, e.Key)
		}
	}
	return keys
}
