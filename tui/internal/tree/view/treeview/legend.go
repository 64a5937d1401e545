package treeview

import (
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui/theme"
)

// A Key is an entry of a legend: a sample, and what it means.
type Key struct {
	Sample  string
	Style   theme.Style
	Meaning string
}

// Sample returns a mark as a legend shows it.
func (m Mark) Sample() string { return m.Open + " " + m.Close }

// Legend explains the marks that a search leaves on a tree.
func (s *Search) Legend() []Key {
	settings := s.Trace.Settings()
	keys := Legend(s.Words, settings.Algorithm)
	if s.Trace.HasPayoffs() {
		keys = []Key{keys[0], {"?", theme.Bold, s.Words.Text("watch.key_so_far")}, {"( , )", theme.Text, s.Words.Text("watch.key_payoffs")}}
	}
	if s.Tree.HasEstimates() || settings.Lookahead > 0 || settings.Deepen {
		keys = append(keys, Key{s.EstimateSign(), theme.Warn | theme.Bold, s.Words.Text("watch.key_estimate")})
	}
	if settings.Table {
		keys = append(keys, Key{Recalled.Sample(), theme.Bold, s.Words.Text("watch.key_recalled")})
	}
	if !s.Trace.HasWindows() && (settings.Table || settings.Lookahead > 0 || settings.Deepen) {
		keys = append(keys, Key{Skipped.Sample(), theme.Muted, s.Words.Text("view.unread")})
	}
	return keys
}

// Legend explains the marks that an algorithm leaves on a tree, with no other settings.
func Legend(words *say.Printer, algorithm search.Algorithm) []Key {
	if algorithm == search.WinLose {
		return []Key{
			{words.Text("explain.winning_mark"), theme.Good, words.Text("view.winning")},
			{words.Text("explain.losing_mark"), theme.Bad, words.Text("view.losing")},
			{"1 2 3", theme.Text, words.Text("view.height")},
		}
	}
	keys := []Key{{"=", theme.Bold, words.Text("view.exact")}, {words.Symbols("≥ ≤"), theme.Bold, words.Text("view.bound")}}
	if algorithm.Prunes() {
		keys = append(keys, Key{"✗", theme.Bad, words.Text("view.cut")}, Key{Skipped.Sample(), theme.Muted, words.Text("view.unread")})
	}
	return keys
}
