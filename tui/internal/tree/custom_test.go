package tree_test

import (
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"boyi/engine"
	"boyi/engine/games"
)

// race has no board. A player steps one nearer, or throws a coin to leap three or stay. Who arrives has won.
type race struct{ broken *error }

type runners struct {
	left     [2]int
	mover    int
	throwing bool
}

func (race) Turn(p runners) engine.Kind {
	if p.throwing {
		return engine.Chance
	}
	return engine.Max + engine.Kind(p.mover)
}

func (race) Moves(_ runners, moves []engine.Move) []engine.Move { return append(moves, 0, 1) }
func (race) Odds(runners, engine.Move) float64                  { return 0.5 }
func (race) Estimate(p runners) float64                         { return float64(p.left[1]-p.left[0]) / 10 }
func (r race) Err() error                                       { return *r.broken }

func (race) Name(p runners, m engine.Move) string {
	if p.throwing {
		return [...]string{"slip", "leap"}[m]
	}
	return [...]string{"step", "throw"}[m]
}

func (race) Play(p runners, m engine.Move) runners {
	switch {
	case p.throwing:
		p.left[p.mover] -= 3 * int(m)
	case m == 1:
		p.throwing = true
		return p
	default:
		p.left[p.mover]--
	}
	return runners{left: p.left, mover: 1 - p.mover}
}

func (r race) Payoff(p runners) (value float64, over bool) {
	if p.left[0] <= 0 {
		return 1, true
	}
	return -1, p.left[1] <= 0 || *r.broken != nil
}

func startRace(t *testing.T) (u *user, broken *error) {
	broken = new(error)
	options := gameOptions(t, 0, "game=race lookahead=3")
	options.Games = games.BuiltIn().With(games.New(games.Game{Name: "race"}, race{broken}, runners{left: [2]int{6, 6}}))
	u = start(t, options)
	u.Width, u.Height = 120, 30
	return u, broken
}

func TestAGameThatIsAddedAtRunTimeWorksInEveryMode(t *testing.T) {
	t.Parallel()
	u, _ := startRace(t)
	u.Shows("step", "throw", "Your move")
	u.Press("right enter")
	u.Await("Why ")
	u.Await("Your move")
	u.Press("m end")
	u.Shows("Expectimax")
	u.Press("m")
	u.Shows("Question")
	u.Press("m m")
	for range 40 {
		if strings.Contains(u.Text(), "n new") && !strings.Contains(u.Text(), "Your move") {
			break
		}
		u.Press("enter")
		u.Await("Your move", "You win", "Computer wins")
	}
	u.Await("You win", "Computer wins")
	u.Press("left left")
	u.Shows("Review")
}

func TestRulesThatBreakAreReportedAndLoseNoGame(t *testing.T) {
	t.Parallel()
	u, broken := startRace(t)
	u.Press("enter")
	u.Await("Why ")
	u.Await("Your move")
	saved, _ := filepath.Glob(filepath.Join(u.home.Folder, "games", "*.json"))
	*broken = errors.New("line 3 divides by zero")
	u.Press("u enter m")
	u.stepBack()
	u.Shows("line 3 divides by zero")
	if _, err := os.Stat(saved[0]); err != nil {
		t.Error(err)
	}
}

func TestAGameWithChanceAndItsOwnEstimateIsExported(t *testing.T) {
	t.Parallel()
	u, _ := startRace(t)
	for i, c := range []struct{ keys, want string }{
		{"m x 1 2", "throw"}, {"x 5", "0.5*leap"}, {"m m x 6", "only an estimate"}, // in Watch, and last in Edit
	} {
		path := filepath.Join(u.folder, strconv.Itoa(i)+".out")
		u.Press(c.keys + " ctrl+u")
		u.Paste(path)
		u.Press("enter")
		if text, err := os.ReadFile(path); !strings.Contains(string(text), c.want) {
			t.Errorf("%s: the file lacks %q (%v):\n%s", c.keys, c.want, err, text)
		}
	}
}
