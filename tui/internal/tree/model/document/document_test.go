package document_test

import (
	"testing"

	"boyi/tui/internal/history"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/document"
)

func TestAnEditKeepsCommentsAndNotation(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"# week 3\n[[3,12],[2,4]]\n": "# week 3\n[[9,12],[2,4]]\n",
		"A\n  B\n    3\n    12\n":    "A\n  B\n    9\n    12\n",
		"A(B(3,12))":                 "(A,(B,9,12))\n",
	} {
		d, err := document.Read(&say.Printer{}, "", "", text, document.Instructions{})
		if err != nil {
			t.Fatal(err)
		}
		changed, _ := d.Solution.SetValue(2, 9)
		if d.Apply(d.Reshaped(changed)); d.Current().Source() != want {
			t.Errorf("%q became %q, want %q", text, d.Current().Source(), want)
		}
		d.Apply(d.Stepped(history.Undo))
		if d.Current().Source() != text || d.Unsaved() {
			t.Errorf("undo gave %q, want %q", d.Current().Source(), text)
		}
	}
}

func TestARunOfTypingIsOneStep(t *testing.T) {
	t.Parallel()
	d, _ := document.Read(&say.Printer{}, "", "", "(a,(b))", document.Instructions{})
	for _, text := range []string{"(a,(b)", "(a,(b),(c)", "(a,(b),(c))"} {
		d.Apply(d.Typed(text))
	}
	if d.Tree.Len() != 3 {
		t.Fatalf("the typed tree has %d nodes, want 3", d.Tree.Len())
	}
	d.Apply(d.Stepped(history.Undo))
	if d.Tree.Len() != 2 || d.CanStep(history.Undo) {
		t.Errorf("one undo left %d nodes, want the original 2", d.Tree.Len())
	}
}
