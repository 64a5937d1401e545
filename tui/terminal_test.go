package tui_test

import (
	"testing"

	"boyi/tui/internal/termtest"
)

func TestQuitRestoresTheTerminal(t *testing.T) {
	term := termtest.Start(t, termtest.Options{})
	term.Await("[Game tree]")
	if len(term.Leftovers()) == 0 {
		t.Fatal("a running program should have changed the terminal")
	}
	term.Click("三国杀")
	term.Await("[三国杀]")
	term.Resize(30, 10)
	term.Await("30x10")
	term.Press("q")
	if code, left := term.Wait(), term.Leftovers(); code != 0 || left != nil {
		t.Errorf("exit code %d, left behind %q", code, left)
	}
}
