package notation_test

import (
	"bufio"
	"cmp"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"boyi/engine/notation"
	"boyi/engine/source"
)

// FuzzRead leaves the notation to be recognised.
func FuzzRead(f *testing.F) {
	for _, e := range slices.Concat(clean, unusual, found) {
		f.Add(e.text, uint8(0))
	}
	for i, c := range slices.Concat(faulty, doubtful, pictures) {
		f.Add(c.text, uint8(i))
	}
	f.Fuzz(func(t *testing.T, text string, flags uint8) { checkAnyText(t, text, "", flags) })
}

// FuzzGrammar names the notation, so that every grammar meets text that it would not be tried on.
// With BOYI_FUZZ_FROM set to a notation, it keeps to that one.
func FuzzGrammar(f *testing.F) {
	all, only := notation.All(), notation.Notation(os.Getenv("BOYI_FUZZ_FROM"))
	for _, e := range slices.Concat(clean, unusual, found) {
		f.Add(e.text, uint8(slices.Index(all, e.notation)), uint8(0))
	}
	for i, c := range slices.Concat(doubtful, pictures) {
		f.Add(c.text, uint8(i), uint8(0))
	}
	f.Fuzz(func(t *testing.T, text string, from, flags uint8) {
		checkAnyText(t, text, cmp.Or(only, all[int(from)%len(all)]), flags)
	})
}

// checkAnyText holds that any text gives a tree that can be written and read
// back, or else an error with a place inside the text, and that the options of
// each reading in a question give its tree.
func checkAnyText(t *testing.T, text string, from notation.Notation, flags uint8) {
	if !utf8.ValidString(text) || source.Check(text, 0, nil) != nil {
		t.Skip("decoding refuses it")
	}
	games := []notation.Meaning{"", "", notation.LastMove, notation.Minimax}
	o := notation.Options{From: from, Game: games[flags%4], Branch: int(flags / 4 % 4), Payoffs: flags/16%4 == 3}
	r, err := notation.Read(text, o)
	if err == nil {
		checkRoundTrip(t, r.Tree)
	} else if e, ok := errors.AsType[*source.Error](err); !ok || e.Column > utf8.RuneCountInString(e.Text)+1 {
		t.Fatalf("%q: %v", text, err)
	}
	if question, ok := errors.AsType[*notation.Ambiguity](err); ok {
		for _, offered := range question.Readings {
			if other, err := notation.Read(text, offered.Options); err != nil || offered.Flags == "" || !same(other.Tree, offered.Tree) {
				t.Fatalf("%q: %q is bad advice: %v", text, offered.Flags, err)
			}
		}
	}
	if first, _, _, err := notation.ReadOpening(bufio.NewReader(strings.NewReader(text)), o); err == nil && first.Tree == nil {
		t.Fatalf("%q: neither a tree nor an error", text)
	}
}
