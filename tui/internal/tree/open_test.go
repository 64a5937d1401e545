package tree_test

import (
	"os"
	"testing"

	"boyi/engine/source"
	"boyi/tui/internal/disk"
	"boyi/tui/internal/tree"
	"boyi/tui/internal/ui"
)

func TestReadingsInDoubtAreDrawnSideBySide(t *testing.T) {
	const question = "Which tree did you mean?"
	u := start(t, tree.Options{})
	for keys, want := range map[string]string{"enter": "S-expression", "esc": "S-expression", "right enter": "nested lists", "2": "nested lists"} {
		u.openFile("lisp.txt", "(9 (2 5 6) 3)")
		u.Shows(question, "1 S-expression", "first mover wins", "2 nested lists", "worth 9", "--from json")
		u.Press(keys)
		u.Hides(question)
		u.Shows(want)
	}
	u.open(ui.File{Name: "pasted", Text: "leaves = [4, 11, 7, 2, 8, 6, 10, 1]"})
	u.Click("worth 8")
	u.Shows("row of leaves")
	u.Hides(question)
	u.openFile("clear.txt", book)
	u.Hides(question)
}

func TestWarningsStayUntilDismissed(t *testing.T) {
	u := start(t, tree.Options{})
	u.openFile("code.py", "game = [[4, 9], [6, 7]]\ncount = 0")
	u.Press("right")
	u.Shows(`code.py:2:1: left unread: "count = 0"`, "nested lists")
	u.Press("esc")
	u.Hides("left unread")
}

func TestAFileIsNotRewrittenOnAGuess(t *testing.T) {
	const saved = "(a,(Ren\xE9e),(b))\n"
	for _, named := range []source.Encoding{"", source.Windows1252} {
		u := start(t, tree.Options{Encoding: named})
		path := u.save("names.txt", saved)
		file, err := disk.Load(path, named)
		if err != nil {
			t.Fatal(err)
		}
		u.open(ui.File{Name: "names.txt", Path: path, Text: file.Text, Guess: file.Guess})
		if named == "" {
			u.Shows("the encoding is a guess")
			u.Press("ctrl+s")
			if now, _ := os.ReadFile(path); string(now) != saved {
				t.Errorf("the file holds %q before the user has agreed", now)
			}
			u.Press("y")
		} else {
			u.Press("ctrl+s")
		}
		if now, _ := os.ReadFile(path); string(now) != "(a,(Renée),(b))\n" {
			t.Errorf("named %q: the file holds %q", named, now)
		}
	}
}
