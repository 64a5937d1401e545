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

// FuzzRead holds that any text gives a tree that can be written and read back,
// or else an error with a place inside the text.
func FuzzRead(f *testing.F) {
	for _, e := range slices.Concat(clean, unusual) {
		f.Add(e.text, uint8(0))
	}
	for i, c := range faulty {
		f.Add(c.text, uint8(i))
	}
	notations := []notation.Notation{
		"", notation.List, notation.Textbook, notation.Nested, notation.Row, notation.SExpr, notation.Adjacency, notation.Outline,
	}
	games := []notation.Game{"", "", notation.LastMove, notation.Minimax}
	f.Fuzz(func(t *testing.T, text string, flags uint8) {
		if !utf8.ValidString(text) || source.Check(text) != nil {
			t.Skip("decoding refuses it")
		}
		o := notation.Options{From: notations[flags%8], Game: games[flags/8%4], Branch: int(flags / 32 % 4)}
		r, err := notation.Read(text, o)
		if err == nil {
			checkRoundTrip(t, r.Tree)
		} else if e, ok := errors.AsType[*source.Error](err); !ok || e.Column > utf8.RuneCountInString(e.Text)+1 {
			t.Fatalf("%q: %v", text, err)
		}
		if first, _, err := notation.ReadFirst(strings.Lines(text), o); err == nil && first.Tree == nil {
			t.Fatalf("%q: neither a tree nor an error", text)
		}
	})
}
