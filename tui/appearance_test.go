package tui

import (
	"strings"
	"testing"

	"boyi/tui/internal/testkit/termtest"
)

func TestTheDisplayIsRememberedUnlessAFlagSaysOtherwise(t *testing.T) {
	t.Parallel()
	first := termtest.Start(t, termtest.Options{})
	first.Await("? help")
	first.Press("L ? d up enter esc q")
	first.Wait()

	termtest.Start(t, termtest.Options{Home: first.Home}).Await("博弈树", "+---")
	termtest.Start(t, termtest.Options{Home: first.Home, Args: []string{"--lang", "en", "--ascii=false"}}).Await("Game tree", "╭─")
}

func TestAChosenThemeShowsAtOnce(t *testing.T) {
	t.Parallel()
	terminal := termtest.Start(t, termtest.Options{Args: []string{"--theme", "dark"}})
	terminal.Await("? help")
	light := termtest.Start(t, termtest.Options{Args: []string{"--theme", "light"}})
	light.Await("? help")
	key := light.Find("? help")
	want := light.Cells()[key.Y][key.X].Style.Fg
	if terminal.Cells()[key.Y][key.X].Style.Fg == want {
		t.Fatal("the two themes colour a key alike")
	}
	terminal.Press("? d down down down down down enter esc")
	terminal.Until("the light theme", func() bool {
		return strings.Contains(terminal.Text(), "? help") && terminal.Cells()[key.Y][key.X].Style.Fg == want
	})
}
