package tree_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"boyi/tui/internal/tree"
	"boyi/tui/internal/tree/model/gamefile"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/ui"
)

// picking is a game of ten picks, in which only the estimate says what is good.
const picking = `start = ()
def turn(p): return len(p) % 2
def moves(p): return ["low", "high"]
def play(p, move): return p + (move,)
def result(p): return 0 if len(p) == 10 else None
def estimate(p): return p.count("high")
`

// startPicking plays the first move. The computer, who is MIN, answers low.
func startPicking(t *testing.T) *user { return startPickingAt(t, "") }

func startPickingAt(t *testing.T, position string) *user {
	path := start(t, tree.Options{}).save("picking.star", picking)
	options := gameOptions(t, 0, "lookahead=2")
	options.Choice = options.Choice.With(settings.Game, settings.Plan{Game: path})
	if position != "" {
		options.Choice = options.Choice.With(settings.Position, settings.Plan{Position: position})
	}
	u := start(t, options)
	u.Width, u.Height, u.folder = 120, 30, filepath.Dir(path)
	u.move("right enter")
	u.Shows("Why low?", "high › low")
	return u
}

func TestASavedEstimateChangesTheChoiceAndKeepsTheGame(t *testing.T) {
	t.Parallel()
	u := startPicking(t)
	u.save("picking.star", strings.Replace(picking, `return p.count`, `print("asked", len(p)); return -p.count`, 1))
	u.Await("Now it would play high")
	u.Shows(`("high", "low")`, "move 3", "Printed", "asked 3")
	u.Press("w")
	u.isIn(1)
	u.save("picking.star", picking)
	u.Await("picking.star")
	u.isIn(1)
	u.Press("end")
	u.says("[now] → low")
}

func TestTheLastGoodVersionStaysThroughAMistake(t *testing.T) {
	t.Parallel()
	u := startPickingAt(t, "low low")
	u.save("picking.star", picking+"x = 2 ** 3\n")
	u.Await("picking.star:7:")
	u.Shows("pow(a, b)", "Why low?")
	u.save("picking.star", picking+"def estimate(p): return 1 // (len(p) - 7)\n")
	u.Await("Now it would play")
	u.Press("enter")
	u.Await("The last good version")
	u.Shows("picking.star:7:", "division by zero (in estimate, after the moves: low low high low low low low)")
	u.Await("Why low?")
	u.Shows("move 7")
}

func TestAGameGoesBackToItsLastLegalMoveAndLosesNone(t *testing.T) {
	t.Parallel()
	u := startPicking(t)
	u.move("enter")
	u.save("picking.star", picking+`def moves(p): return ["low", "high"] if len(p) < 2 else ["other"]`)
	u.Await("The move low is no longer legal")
	u.Shows("move 3", "[other]")
	u.save("picking.star", strings.Replace(picking, `"high"]`, `"hihg"]`, 1))
	u.Await("The move high is no longer legal")
	u.Shows("move 1")
	u.save("picking.star", picking)
	u.Await("move 5")
	u.save("picking.star", strings.Replace(picking, `"high"]`, `"hihg"]`, 1))
	u.Await("The move high is no longer legal")
	u.save("picking.star", picking)
	u = u.restart(tree.Options{IsBare: true})
	u.Shows("move 5")
}

func TestASavedGameWaitsForItsFileToBeMended(t *testing.T) {
	t.Parallel()
	u := startPicking(t)
	folder := u.folder
	u.save("picking.star", "start = (")
	u = u.restart(tree.Options{IsBare: true})
	u.Shows("picking.star:1:")
	u.folder = folder
	u.save("picking.star", picking+"def result(p): return None if len(p) != 1 else 1 // 0\n")
	u = u.restart(tree.Options{IsBare: true})
	u.Shows("division by zero")
	u.folder = folder
	u.save("picking.star", picking)
	u = u.restart(tree.Options{})
	u.pick("picking.star")
	u.Shows(`("high", "low")`, "move 3")
}

func TestALessonAndARecordFindTheGameFileBesideThem(t *testing.T) {
	t.Parallel()
	u := start(t, tree.Options{})
	u.Width, u.Height = 120, 30
	path := u.save("picking.star", picking)
	u.openFile("lesson.md", "## Pick\n\nTry it.\n\n```tree game=picking.star mode=play position=\"high high\"\n```\n")
	u.Shows("Try it.", `("high", "high")`)
	record := "[Game \"picking.star\"]\n\n1. low high\n2. high\n"
	u.openFile("one.pgn", record)
	u.Shows("Review", `("low", "high", "high")`)
	if err := os.Remove(path); err != nil {
		t.Fatal(err)
	}
	u.open(ui.File{Name: "two.pgn", Path: u.save("two.pgn", record), Text: record})
	u.Shows("two.pgn:1:8: the game file picking.star is not in")
}

func TestEveryExampleGameOpensInEveryModeAtAnySize(t *testing.T) {
	t.Parallel()
	for _, example := range gamefile.Examples {
		u := startGame(t, 0, "lookahead=2 game="+example.Name)
		u.Width, u.Height = 80, 24
		u.Golden("example_" + example.Name)
		for _, size := range [][2]int{{80, 24}, {40, 12}, {160, 48}} {
			u.Width, u.Height = size[0], size[1]
			for mode := range 4 {
				u.isIn(mode)
				u.Hides("Problem")
				u.Press("m")
			}
		}
	}
}

func TestDiceThatAreRolledAgainOnATieMakeAGame(t *testing.T) {
	t.Parallel()
	u := start(t, tree.Options{})
	u.openFile("tie.star", `start = "roll"
def turn(p): return "chance" if p == "roll" else 0
def moves(p): return {"tie": 0.25, "go": 0.75} if p == "roll" else ["win"]
def play(p, move): return "roll" if move == "tie" else move
def result(p): return 1 if p == "win" else None
def board(p): return [[p]]
`)
	u.Await("[win]")
}
