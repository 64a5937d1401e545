package notation_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"boyi/engine/notation"
	"boyi/engine/source"
)

var notations = []notation.Notation{
	notation.List, notation.Textbook, notation.Nested, notation.Row, notation.SExpr, notation.Tuples, notation.Outline,
	notation.Adjacency, notation.Edges, notation.Records, notation.DOT, notation.Mermaid, notation.Forest, notation.Gambit,
}

// FuzzRead leaves the notation to be recognised.
func FuzzRead(f *testing.F) {
	for _, e := range slices.Concat(clean, unusual, found) {
		f.Add(e.text, uint8(0))
	}
	for i, c := range slices.Concat(faulty, doubtful) {
		f.Add(c.text, uint8(i))
	}
	f.Fuzz(func(t *testing.T, text string, flags uint8) { checkAnyText(t, text, "", flags) })
}

// FuzzGrammar names the notation, so that every grammar meets text that it would not be tried on.
func FuzzGrammar(f *testing.F) {
	for _, e := range slices.Concat(clean, unusual, found) {
		f.Add(e.text, uint8(slices.Index(notations, e.notation)), uint8(0))
	}
	f.Fuzz(func(t *testing.T, text string, from, flags uint8) {
		checkAnyText(t, text, notations[int(from)%len(notations)], flags)
	})
}

// checkAnyText holds that any text gives a tree that can be written and read
// back, or else an error with a place inside the text, and that the options of
// each rival give its tree.
func checkAnyText(t *testing.T, text string, from notation.Notation, flags uint8) {
	if !utf8.ValidString(text) || source.Check(text) != nil {
		t.Skip("decoding refuses it")
	}
	games := []notation.Game{"", "", notation.LastMove, notation.Minimax}
	o := notation.Options{From: from, Game: games[flags%4], Branch: int(flags / 4 % 4), Payoffs: flags/16%4 == 3}
	r, err := notation.Read(text, o)
	if err == nil {
		checkRoundTrip(t, r.Tree)
	} else if e, ok := errors.AsType[*source.Error](err); !ok || e.Column > utf8.RuneCountInString(e.Text)+1 {
		t.Fatalf("%q: %v", text, err)
	}
	for _, rival := range r.Rivals {
		if other, err := notation.Read(text, rival.Options); err != nil || rival.Warning.Code == "" || !same(other.Tree, rival.Tree) {
			t.Fatalf("%q: %v is bad advice: %v", text, rival.Warning, err)
		}
	}
	if first, _, err := notation.ReadFirst(strings.Lines(text), o); err == nil && first.Tree == nil {
		t.Fatalf("%q: neither a tree nor an error", text)
	}
}
