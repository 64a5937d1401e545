package tree_test

import (
	"os"
	"testing"

	"boyi/engine/source"
	"boyi/tui/internal/system/disk"
	"boyi/tui/internal/tree"
	"boyi/tui/internal/ui"
)

func TestReadingsInDoubtAreDrawnSideBySide(t *testing.T) {
	t.Parallel()
	const question = "Which tree did you mean?"
	u := start(t, tree.Options{})
	for keys, want := range map[string]string{"enter 1": "S-expression", "esc": "lisp.txt:1:1: this can be read", "right enter": "nested lists", "2": "nested lists"} {
		u.openFile("lisp.txt", "(9 (2 5 6) 3)")
		u.Shows(question, "1 S-expression", "first mover wins", "2 nested lists", "worth 9", "--from json")
		u.Press(keys)
		u.Hides(question)
		u.Shows(want)
	}
	u.open(ui.File{Name: "pasted", Text: "leaves = [4, 11, 7, 2, 8, 6, 10, 1]"})
	u.Press("2")
	u.Shows("row of leaves")
	u.Hides(question)
	u.openFile("clear.txt", book)
	u.Hides(question)
}

func TestTypedTextIsAskedAboutOnLeaving(t *testing.T) {
	t.Parallel()
	u := start(t, tree.Options{})
	u.openFile("row.txt", "[3,5,6]")
	u.stepBack()
	u.Press("e end left ,9")
	u.Shows("may mean more than one")
	u.Press("esc")
	u.Shows("Which tree did you mean?")
	u.Press("2")
	u.Shows("row of leaves", "MIN")
}

func TestAnAnswerHoldsOnlyForItsQuestion(t *testing.T) {
	t.Parallel()
	u := start(t, tree.Options{})
	u.openFile("a.txt", "A\n  end 1\n  end 2")
	u.Press("2")
	u.Shows("last-move game")
	u.save("a.txt", "A\n  end 1\n  end 2\n  end 3")
	u.Await("end 3")
	u.save("a.txt", "A\n  end=1\n  end=2")
	u.Await("MAX")
	u.Hides("last-move game")
}

func TestAFileInANamedEncodingIsShownBeforeItIsRewritten(t *testing.T) {
	t.Parallel()
	const saved, text = "(a,(Ren\xE9e),(b))\n", "(a,(Renée),(b))\n"
	u := start(t, tree.Options{})
	path := u.save("names.txt", saved)
	u.open(ui.File{Name: "names.txt", Path: path, Text: text, Encoding: source.Windows1252})
	u.Press("ctrl+s enter")
	u.Shows("Was the file read rightly?", "Renée")
	if now, _ := os.ReadFile(path); string(now) != saved {
		t.Errorf("the file holds %q before the user has agreed", now)
	}
	u.Press("y ctrl+s")
	u.Hides("Was the file read rightly?")
	if now, err := disk.Load(path, source.Windows1252); now != text {
		t.Errorf("with the same flag, the file now reads %q (%v)", now, err)
	}
}
