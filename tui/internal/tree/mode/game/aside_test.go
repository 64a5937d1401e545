package game

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/adrg/xdg"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/settings"
)

func TestASavedGameThatCannotBeReadIsKept(t *testing.T) {
	t.Cleanup(xdg.Reload)
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	xdg.Reload()
	g := games.BuiltIn()[0]
	path := newSavedPath(g)
	if err := (savedGame{Format: savedFormat + 1}).write(path); err != nil {
		t.Fatal(err)
	}
	if _, err := resume(&say.Printer{}, g); err == nil {
		t.Error("a later format was read")
	}
	aside, _ := filepath.Glob(path + ".*")
	if _, err := os.Stat(path); err == nil || len(aside) != 1 {
		t.Errorf("it is still there to be met again, or lost: %v", aside)
	}
}

func TestAGameWithNoMoveYetLeavesTheSavedOneAlone(t *testing.T) {
	choice, _ := settings.Parse("game=connect4", "position=44")
	m, err := Open(&say.Printer{}, choice, engine.Nobody)
	if err != nil {
		t.Fatal(err)
	}
	if m.save() != nil {
		t.Error("it would clear away another game")
	}
	m.play(m.position.Moves()[0])
	m.moveTo(m.start)
	if m.save() == nil {
		t.Error("it would not clear away its own")
	}
}
