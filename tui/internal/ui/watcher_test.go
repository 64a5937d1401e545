package ui_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/tui/internal/ui"
)

// follow has the notepad show each new text of a file. The text "bad" is an error.
func (n *notepad) follow(t *testing.T, path string) {
	read := func(*ui.Progress) (tea.Msg, error) {
		text, err := os.ReadFile(path)
		if string(text) == "bad" {
			err = errors.New("a bad text")
		}
		return noteMsg("[" + string(text) + "]"), err
	}
	n.Do(n.model.watcher.Follow(n.Words, path, func() ui.Reader { return read }))
	t.Cleanup(n.model.watcher.Stop)
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestWatcherFollowsOneFile(t *testing.T) {
	t.Parallel()
	n := newNotepad(t)
	first, second := filepath.Join(t.TempDir(), "a"), filepath.Join(t.TempDir(), "b")
	n.follow(t, first)
	n.follow(t, second)
	write(t, first, "1")
	write(t, second, "2")
	n.Await("<[2];")
}

func TestWatcherShowsAnErrorUntilTheFileIsMended(t *testing.T) {
	t.Parallel()
	n, path := newNotepad(t), filepath.Join(t.TempDir(), "a.txt")
	n.follow(t, path)
	write(t, path, "bad")
	n.Await("a.txt: a bad text")
	write(t, path, "good")
	n.Await("[good]")
	n.Hides("a.txt")
}

func TestWatcherSaysNothingOfAFileThatIsGone(t *testing.T) {
	t.Parallel()
	n, path := newNotepad(t), filepath.Join(t.TempDir(), "a.txt")
	write(t, path, "1")
	n.follow(t, path)
	if err := os.Remove(path); err != nil {
		t.Fatal(err)
	}
	n.Await("[]")
	n.Hides("a.txt")
}
