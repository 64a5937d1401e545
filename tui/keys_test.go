package tui

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/muesli/termenv"

	"boyi/tui/internal/say"
	"boyi/tui/internal/testkit/storetest"
	"boyi/tui/internal/testkit/uitest"
	"boyi/tui/internal/tree"
	"boyi/tui/internal/ui/appearance"
)

func startRoot(t *testing.T, options tree.Options) (*uitest.Driver, *root) {
	words, home := &say.Printer{Language: say.English}, storetest.Home(t)
	look := appearance.New(words, home, termenv.Ascii, appearance.Settings{Language: "en"}, appearance.Settings{})
	r, start := newRoot(Config{Words: words, Home: home, Tree: options}, look)
	return uitest.New(t, words, r, start), r
}

// screens has, for each row of the manual's table, the ways to the states that it lists. A row leaves out what the one that it extends has.
var screens = []struct {
	name, extends string
	ways          []string
}{
	{"Play", "", []string{"", "enter wait u enter"}},
	{"Play, on a board", "Play", []string{"o enter", "o gomoku enter"}},
	{"after a game", "Play", []string{"enter wait", "enter wait left"}},
	{"Watch", "", []string{"m", "m space"}},
	{"Watch, on a board", "Watch", []string{"o enter m", "o enter m a down left left enter"}},
	{"Quiz", "", []string{"m m", "m m v"}},
	{"the exam's form", "Quiz", []string{"m m e", "m m e s s"}},
	{"Edit", "", []string{"m m m"}},
	{"lessons", "Watch", []string{"g"}},
	{"三国杀", "", []string{"tab"}},
	{"三国杀, recording", "三国杀", []string{"tab n A space B space C space D space E enter", "tab n A space B space C space D space E enter 1", "tab n A space B space C space D space E enter 1 2 3"}},
	{"三国杀, standings", "", []string{"tab s"}},
}

// keyTable lists every key that is on, or would say why it is not.
func keyTable(t *testing.T) string {
	rows, names := map[string][]string{}, []string{"most screens"}
	for _, screen := range screens {
		names = append(names, screen.name)
		for _, way := range screen.ways {
			d, r := startRoot(t, tree.Options{})
			d.Press(way)
			d.Frame()
			for _, e := range r.Keys().Entries(d.Words) {
				row, entry := screen.name, "`"+e.Keys+"` "+e.Does
				if e.IsGeneral {
					row = names[0]
				}
				if (e.IsOn || e.WhyOff != "") && !slices.Contains(rows[row], entry) && !slices.Contains(rows[screen.extends], entry) {
					rows[row] = append(rows[row], entry)
				}
			}
		}
	}
	table := "| where | keys |\n|---|---|\n"
	for _, name := range names {
		table += "| " + name + " | " + strings.Join(rows[name], "; ") + " |\n"
	}
	return table
}

func TestTheManualsTableOfKeysComesFromTheKeyMaps(t *testing.T) {
	t.Parallel()
	const heading = "| where | keys |\n"
	path := filepath.Join("..", "docs", "commands.md")
	page, err := os.ReadFile(path)
	before, rest, found := strings.Cut(string(page), heading)
	if err != nil || !found {
		t.Fatalf("no table of keys in %s (%v)", path, err)
	}
	_, after, _ := strings.Cut(rest, "\n\n")
	uitest.Compare(t, path, before+keyTable(t)+"\n"+after)
}

func TestTheFirstMinute(t *testing.T) {
	t.Parallel()
	d, _ := startRoot(t, tree.Options{IsBare: true})
	d.Wait()
	d.Golden("first-screen")
	d.Press("u")
	d.Shows("You have made no move to take back.")
	d.Press("?")
	d.Golden("help")
	d.Press("esc o")
	d.Golden("open")
	d.Press("down down down down enter")
	d.Shows("Kalah")
	d.Press("esc")
	d.Shows("▶ More games")
	d.Press("esc enter")
	d.Shows("You win", "What next?")
	d.Hides("Rule")
	d.Press("G") // with Caps Lock on
	d.Shows("page 1/", "Winning, losing and height")
}

func TestNoTwoKeysDifferOnlyByCaseButUndoAndRedo(t *testing.T) {
	t.Parallel()
	table := keyTable(t)
	for letter := 'A'; letter <= 'Z'; letter++ {
		capital := "`" + string(letter) + "`"
		if strings.Contains(table, capital) && strings.Contains(table, strings.ToLower(capital)) && letter != 'U' {
			t.Errorf("%s and its small letter are both keys", capital)
		}
	}
}
