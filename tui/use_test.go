package tui

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"boyi/tui/internal/testkit/termtest"
)

func TestAGameOnTheRealTerminal(t *testing.T) {
	t.Parallel()
	term := termtest.Start(t, termtest.Options{Args: []string{"--first", "player"}})
	term.Await("Your move", "computer starts")
	term.Press("c")
	term.Await("Why c?")
	term.Click("[e]")
	term.Await("Computer wins", "threw the win away")
	term.Press("u / f enter")
	term.Await("You win")
	term.Press("n right right enter") // before the computer has opened
	term.Await("you 2 · computer 0")
	if term.Press("q"); term.Wait() != 0 {
		t.Error("it did not exit with 0")
	}
}

func TestATreeFromAPipeAndFromAPaste(t *testing.T) {
	t.Parallel()
	term := termtest.Start(t, termtest.Options{
		Args: []string{"--mode", "watch", "--cut", "strict", "--branch", "2"}, Stdin: strings.NewReader("10 10 10 0"),
	})
	term.Await("row of leaves")
	term.Press("end")
	term.Await("4 of 4 leaves read")
	term.Paste("甲\n  乙=1\n  丙=2\n")
	term.Await("outline", "0 of 2 leaves read")
}

func TestTheFirstFileOfEachKindIsShown(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	for name, text := range map[string]string{
		"a.log": "Ann lord\nBo rebel\nAnn kills Bo\n", "b.log": "Cy lord\nDi spy\nDi kills Cy\n", "c.txt": "(c,(x))", "d.txt": "(d,(y))",
	} {
		if err := os.WriteFile(filepath.Join(home, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	term := termtest.Start(t, termtest.Options{Home: home, Args: []string{"a.log", "c.txt", "b.log", "d.txt"}})
	term.Await("[三国杀]", "a.log")
	term.Press("s")
	term.Await("after 2 games")
	term.Press("tab")
	term.Await("c.txt")
	term.Press("o down enter")
	term.Await("d.txt · 2 nodes")
}

func TestAnEditSurvivesAClosedTerminal(t *testing.T) {
	t.Parallel()
	term := termtest.Start(t, termtest.Options{Args: []string{"--mode", "edit"}})
	term.Await("[Edit]")
	term.Press("enter 曹操 enter q")
	term.Await("Unsaved changes")
	term.Signal(syscall.SIGHUP)
	term.Wait()

	term = termtest.Start(t, termtest.Options{Home: term.Home})
	term.Await("press o, then enter")
	term.Press("o enter")
	term.Await("曹操", "unsaved")
}

func TestACopyOfASheetOpensOnScreen(t *testing.T) {
	t.Parallel()
	same := []string{"--level", "3", "--seed", "9", "--order", "reverse"}
	out, err := exec.Command(termtest.Binary(t), append([]string{"sheet", "--json", "--copies", "6"}, same...)...).Output()
	var copies []struct{ Tree string }
	if err != nil || json.Unmarshal(out, &copies) != nil {
		t.Fatalf("%v: %s", err, out)
	}
	leaves := regexp.MustCompile(strings.Join(regexp.MustCompile(`-?\d+`).FindAllString(copies[3].Tree, -1), `[^\d\n-]+`))
	term := termtest.Start(t, termtest.Options{Args: append(same, "--copy", "4")})
	term.Until("the leaves of "+copies[3].Tree, func() bool { return leaves.MatchString(term.Text()) })
}
