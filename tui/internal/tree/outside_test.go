package tree_test

import (
	"os"
	"path/filepath"
	"testing"

	"boyi/tui/internal/testkit/termtest"
)

func TestASecondCopyIsNotOfferedTheDraftOfTheFirst(t *testing.T) {
	t.Parallel()
	first := termtest.Start(t, termtest.Options{Args: []string{"--mode", "edit"}})
	first.Await("ctrl+s")
	first.Press("enter mine enter")
	first.Until("a draft", func() bool {
		drafts, _ := filepath.Glob(filepath.Join(first.Home, "data", "boyi", "drafts", "*.json"))
		return len(drafts) == 1
	})
	second := termtest.Start(t, termtest.Options{Home: first.Home})
	second.Await("? help")
	second.Press("o")
	second.Await("More games")
	second.Press("enter") // on the first offer, which a draft would be
	second.Await("Connect Four")
	second.Press("q") // were it restored, q would ask about saving
	second.Wait()

	first.Signal(os.Kill)
	first.Wait()
	third := termtest.Start(t, termtest.Options{Home: first.Home})
	third.Await("? help")
	third.Press("o")
	third.Await("unsaved changes")
	third.Press("enter")
	third.Await("mine")
}

func TestUndoDoesNotCallATreeSavedOnceItsFileHasChanged(t *testing.T) {
	t.Parallel()
	for text, notice := range map[string]string{"(x,(y))": "changed on disk", "(x,(": "tree.txt:1:"} {
		path := filepath.Join(t.TempDir(), "tree.txt")
		write := func(text string) {
			err := os.WriteFile(path, []byte(text), 0o644)
			if err != nil {
				t.Fatal(err)
			}
		}
		write("(a,(b))")
		terminal := termtest.Start(t, termtest.Options{Args: []string{"--mode", "edit", path}})
		terminal.Await("tree.txt")
		terminal.Press("enter mine enter")
		terminal.Await("unsaved")
		write(text)
		terminal.Await(notice)
		terminal.Press("u q")
		terminal.Await("Unsaved changes")
	}
}
