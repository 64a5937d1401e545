package tree_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"boyi/engine/notation"
	"boyi/tui/internal/tree"
	"boyi/tui/internal/ui"
)

var editing = tree.Options{Mode: 3}

func TestEditAndSave(t *testing.T) {
	t.Parallel()
	u := start(t, editing)
	path := u.openFile("tree.txt", "# mine\n(a,(b),(c))\n")
	u.Press("down + enter 曹操 enter")
	u.Press("up w < right right -")
	u.Press("u u U ctrl+s")
	u.fileHolds(path, "# mine\n(a,(d),(b,(曹操)),(c))\n")
	u.Hides("unsaved")
	u.Press("u u u u")
	u.Shows("unsaved")
}

func TestWhatFlippedIsShown(t *testing.T) {
	t.Parallel()
	u := start(t, editing)
	u.open(ui.File{Text: "(a,(b,(c)))"})
	u.Press("down down +")
	u.Shows("*a · first player wins*", "The first player now wins.", "*b W3*", "b is now winning.")
}

func TestTheDrawingFollowsTheText(t *testing.T) {
	t.Parallel()
	u := start(t, editing)
	path := u.openFile("tree.txt", "[[3,12],\r\n [2,4]]")
	u.Press("e backspace")
	u.Shows("never", "=3")
	u.Press("ctrl+s")
	u.fileHolds(path, "[[3,12],\r\n [2,4]]")
	u.Press(",[7,8]] up end space #quiet ctrl+s")
	u.Shows("=7")
	u.fileHolds(path, "[[3,12], #quiet\r\n [2,4],[7,8]]")
}

func TestSavingAsksBeforeItReplaces(t *testing.T) {
	t.Parallel()
	u := start(t, editing)
	other := u.save("other.txt", "precious")
	u.Press("ctrl+s")
	u.Paste(other)
	u.Press("enter")
	u.Shows("Replace the file?")
	u.Press("esc")
	u.fileHolds(other, "precious")
	u.Press("ctrl+s")
	u.Paste(other)
	u.Press("enter y")
	u.fileHolds(other, "(a,(b,(x)),(c,(d),(e,(g),(h)),(f)))\n")

	u.Press("+")
	u.save("other.txt", "(someone,(else))")
	u.Await("changed on disk")
	u.Press("ctrl+s")
	u.Shows("Replace the file?")
}

func TestUnsavedWorkIsNeverLostUnasked(t *testing.T) {
	t.Parallel()
	u := start(t, editing)
	u.Press("enter root enter e ,(unfinished esc")
	u.open(ui.File{Text: book})
	u.Shows("Unsaved changes")
	u.Press("c")
	u.Shows("root")

	u = u.restart(tree.Options{})
	u.Shows("Unsaved changes to The exercise are waiting")
	u.restore()
	u.Shows("root · first player loses", "unfinished")
	u.isIn(3)
	u.Press("esc")
	u.open(ui.File{Text: book})
	u.Press("d")
	u.Shows("=3")
	u.restart(tree.Options{}).Hides("restore")
}

func TestTheFileReloads(t *testing.T) {
	t.Parallel()
	u := start(t, tree.Options{Mode: 1})
	u.openFile("tree.txt", "[[3,12],[2,4")
	u.Shows("tree.txt:1:9")
	u.save("tree.txt", "[[3,12],[2,4]]")
	u.Await("of 4 leaves")
	u.save("tree.txt", "[[3,12],[2,4,5,]")
	u.Await("never closed")
	u.Shows("of 4 leaves")
	u.save("tree.txt", "[[3,12],[2,4,5,]]")
	u.Await("of 5 leaves")
	u.Hides("never closed")
}

func TestExport(t *testing.T) {
	t.Parallel()
	u := start(t, tree.Options{Mode: 1, Choice: alphaBeta})
	u.openFile("week3.txt", book)
	u.Press("x 1 2 enter")
	key, err := os.ReadFile(filepath.Join(u.folder, "week3-key.txt"))
	if err != nil || !strings.Contains(string(key), "C ≤2") {
		t.Errorf("the answer key is %q (%v)", key, err)
	}
	u.Press("x 6 enter")
	u.fileHolds(filepath.Join(u.folder, "week3.json"), book+"\n")
	u.Press("x 6 enter")
	u.Shows("Replace the file?")
}

func TestSavingAsksBeforeItDropsTheRestOfAFile(t *testing.T) {
	t.Parallel()
	u := start(t, editing)
	for _, text := range []string{"(a,(b))\n1\nb\nn\n", "tree = [[3,5],[2,9]]\n"} {
		path := u.openFile("tree.txt", text)
		u.Press("+ e space ctrl+s")
		u.Shows("Replace the file?")
		u.Press("esc esc u u")
		u.fileHolds(path, text)
	}
}

func TestAFileGetsItsOwnDraftBack(t *testing.T) {
	t.Parallel()
	u := start(t, editing)
	first := u.openFile("first.txt", "(a,(b))")
	u.Press("enter mine enter")
	u = u.restart(editing)
	u.openFile("second.txt", "(c,(d))")
	u.Press("+")

	u = u.restart(editing)
	u.Shows("changes to second.txt")
	u.open(ui.File{Name: "first.txt", Path: first, Text: "(a,(b))"})
	u.Shows("changes to first.txt")
	u.restore()
	u.Shows("mine")
}

func TestNoKeyIsLostWhileADraftIsBeingKept(t *testing.T) {
	t.Parallel()
	u := start(t, editing)
	u.open(ui.File{Text: "(a,(b))"})
	u.Hurried = true
	u.Press("e left ,(ccc) esc t")
	u.Finish()
	u.Shows("└─ ccc")
}

func TestKeysBetweenFramesActOnTheNewTree(t *testing.T) {
	t.Parallel()
	u := start(t, editing)
	u.Press("down right")
	u.Width = 30 // too narrow for the tree to be drawn
	u.Press("- f h enter")
	u.Width = 80
	u.selects("b")
}

func TestADraftKeepsItsFilesNotation(t *testing.T) {
	t.Parallel()
	u := start(t, editing)
	path := u.openFile("tree.json", "[[3,12],[2,4]]")
	u.Press("+")
	u = u.restart(editing)
	u.restore()
	u.Press("ctrl+s")
	u.fileHolds(path, "[[3,12],[2,4],3]\n")
}

func TestFlagsApplyOnlyToTheUsersOwnText(t *testing.T) {
	t.Parallel()
	u := start(t, tree.Options{Mode: 3, Reading: notation.Options{From: notation.Textbook, Game: notation.LastMove}})
	u.open(ui.File{Text: "a(b,c)", Argument: true})
	u.Press("down = 9 enter e space")
	u.Shows("=9", "Any notation.")

	u = start(t, tree.Options{Mode: 3, Reading: notation.Options{From: notation.Nested}})
	u.open(ui.File{Text: "(3,(5,2))", Argument: true})
	u.Press("e space")
	u = u.restart(editing)
	u.restore()
	u.Shows("MAX moves at A", "=3")
}

func TestRoundingIsNoChange(t *testing.T) {
	t.Parallel()
	u := start(t, editing)
	u.open(ui.File{Text: "A(C:chance(0.1,0.2,0.3),D=0)"})
	u.Press("down down > >")
	u.Shows("Nothing flipped")
}

func TestAFileThatChangesBehindTheQuestionIsAskedAboutAgain(t *testing.T) {
	t.Parallel()
	u := start(t, tree.Options{Mode: 3})
	path := u.openFile("hw.txt", "A(B(3,12),C(2,4))")
	u.Press("down down = 9 enter ctrl+s")
	u.Shows("Replace the file?")
	u.Hides("already holds")
	if err := os.WriteFile(path, []byte("A(1,2)"), 0o644); err != nil {
		t.Fatal(err)
	}
	u.Press("y")
	u.Shows("Replace the file?", "something")
	u.fileHolds(path, "A(1,2)")
}
