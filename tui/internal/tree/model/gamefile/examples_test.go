package gamefile

import (
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"go.starlark.net/starlark"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/engine/search"
)

func startOf(t testing.TB, name, position string) games.Position {
	t.Helper()
	g, err := new(Library).Registry().Named(name)
	if err != nil {
		t.Fatal(err)
	}
	p, err := g.Parse(position, false)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func find(t testing.TB, p games.Position, settings search.Settings) search.Result {
	t.Helper()
	found, err := p.Searcher(games.Method{Settings: settings}).Search(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	return found
}

var strongest = search.Settings{Algorithm: search.AlphaBeta, Order: search.GuessFirst, Table: true, Bounds: true, Strong: true, Deepen: true}

// A model is an example's rules, written again in Go.
type model interface {
	mover() engine.Kind
	moves() []string
	play(move string) model
	result() (payoff float64, over bool)
}

type halving struct{ number, player int }

func (h halving) mover() engine.Kind      { return engine.Max + engine.Kind(h.player) }
func (halving) moves() []string           { return []string{"less", "half"} }
func (h halving) result() (float64, bool) { return float64(1 - 2*h.player), h.number == 0 }
func (h halving) play(move string) model {
	return halving{map[string]int{"less": h.number - 1, "half": h.number / 2}[move], 1 - h.player}
}

type rack struct {
	columns [5]string // from the bottom
	discs   int
}

func (r rack) mover() engine.Kind { return engine.Max + engine.Kind(r.discs%2) }

func (r rack) moves() (moves []string) {
	for i, column := range r.columns {
		if len(column) < 4 {
			moves = append(moves, strconv.Itoa(i+1))
		}
	}
	return moves
}

func (r rack) play(move string) model {
	r.columns[move[0]-'1'] += "XO"[r.discs%2:][:1]
	r.discs++
	return r
}

func (r rack) result() (float64, bool) {
	for start := range 20 {
		for _, step := range [][2]int{{1, 0}, {0, 1}, {1, 1}, {1, -1}} {
			line := ""
			for x, y := start%5, start/5; x < 5 && 0 <= y && y < len(r.columns[x]); x, y = x+step[0], y+step[1] {
				line += r.columns[x][y : y+1]
			}
			if strings.Contains(line, "XXXX") || strings.Contains(line, "OOOO") {
				return float64(2*(r.discs%2) - 1), true
			}
		}
	}
	return 0, r.discs == 20
}

type kalah struct {
	rows   [2][7]int // each player's pits from their own left, and then their store
	player int
}

func (k kalah) mover() engine.Kind { return engine.Max + engine.Kind(k.player) }
func (k kalah) names() []string {
	return strings.Fields([]string{"b2 c2 d2 e2 f2 g2", "g1 f1 e1 d1 c1 b1"}[k.player])
}

func (k kalah) moves() (moves []string) {
	for pit, name := range k.names() {
		if k.rows[k.player][pit] > 0 {
			moves = append(moves, name)
		}
	}
	return moves
}

func (k kalah) play(move string) model {
	own, other := &k.rows[k.player], &k.rows[1-k.player]
	at := slices.Index(k.names(), move)
	seeds := own[at]
	for own[at] = 0; seeds > 0; seeds-- {
		if at = (at + 1) % 13; at < 7 {
			own[at]++
		} else {
			other[at-7]++
		}
	}
	if at < 6 && own[at] == 1 && other[5-at] > 0 {
		own[6], own[at], other[5-at] = own[6]+1+other[5-at], 0, 0
	}
	if at != 6 {
		k.player = 1 - k.player
	}
	return k
}

func (k kalah) result() (lead float64, over bool) {
	for pit := range 7 {
		lead += float64(k.rows[0][pit] - k.rows[1][pit])
	}
	return lead, [6]int(k.rows[0][:6]) == [6]int{} || [6]int(k.rows[1][:6]) == [6]int{}
}

type pig struct {
	scores     [2]int
	pot, turns int
	isRolling  bool
}

func (p pig) mover() engine.Kind {
	if p.isRolling {
		return engine.Chance
	}
	return engine.Max + engine.Kind(p.turns%2)
}

func (p pig) moves() []string {
	if p.isRolling {
		return strings.Fields("1 2 3 4 5 6")
	}
	return []string{"roll", "hold"}[:1+min(p.pot, 1)]
}

func (p pig) play(move string) model {
	face, _ := strconv.Atoi(move)
	p.isRolling, p.pot = move == "roll", p.pot+face
	if face == 1 {
		p.pot = 0
	}
	if face == 1 || move == "hold" || p.scores[p.turns%2]+p.pot >= 20 {
		p.scores[p.turns%2] += p.pot
		p.pot, p.turns = 0, p.turns+1
	}
	return p
}

func (p pig) result() (float64, bool) {
	return float64(min(max(p.scores[0]-p.scores[1], -1), 1)), max(p.scores[0], p.scores[1]) >= 20 || p.turns == 12
}

var models = map[string]model{
	"halving": halving{number: 15}, "connect": rack{}, "pig": pig{},
	"kalah": kalah{rows: [2][7]int{{4, 4, 4, 4, 4, 4}, {4, 4, 4, 4, 4, 4}}},
}

func valueOf(m model, known map[model]float64) float64 {
	if payoff, over := m.result(); over {
		return payoff
	} else if value, ok := known[m]; ok {
		return value
	}
	var values []float64
	mean := 0.0
	for _, move := range m.moves() {
		values = append(values, valueOf(m.play(move), known))
		mean += values[len(values)-1] / 6
	}
	known[m] = map[engine.Kind]float64{engine.Max: slices.Max(values), engine.Min: slices.Min(values), engine.Chance: mean}[m.mover()]
	return known[m]
}

// playBoth plays one random game by the file and by its model, and returns the positions on the way.
func playBoth(t *testing.T, p games.Position, m model, dice *rand.Rand) (positions []games.Position, same []model) {
	for {
		positions, same = append(positions, p), append(same, m)
		got, isOver := p.Payoff()
		if want, over := m.result(); isOver != over || over && got != want || p.Err() != nil {
			t.Fatalf("after %s: %v, %v (%v); want %v, %v", p, got, isOver, p.Err(), want, over)
		} else if over {
			return positions, same
		}
		var names []string
		for _, move := range p.Moves() {
			names = append(names, p.Name(move))
		}
		if !slices.Equal(names, m.moves()) || p.Turn() != m.mover() || len(p.Picture().Cells)+len(p.Picture().Text) == 0 {
			t.Fatalf("after %s: %v may play %v; want %v and %v", p, p.Turn(), names, m.mover(), m.moves())
		}
		i := dice.IntN(len(names))
		p, m = p.Play(p.Moves()[i]), m.play(names[i])
	}
}

func TestExamplesAgreeWithTheirModels(t *testing.T) {
	t.Parallel()
	for _, example := range Examples {
		start, dice := startOf(t, example.Name, ""), rand.New(rand.NewPCG(1, 2))
		for range 100 {
			playBoth(t, start, models[example.Name], dice)
		}
	}
}

// isSmall reports whether the model is solved in a moment.
func isSmall(m model) bool {
	switch m := m.(type) {
	case rack:
		return m.discs >= 12
	case kalah:
		return m.rows[0][6]+m.rows[1][6] >= 41
	case pig:
		return m.turns >= 10
	}
	return true
}

func TestEverySearchSolvesTheExamplesAsTheirModelsDo(t *testing.T) {
	t.Parallel()
	for _, example := range Examples {
		all := []search.Settings{strongest, {Algorithm: search.AlphaBeta}, {Algorithm: search.Minimax, Table: true}, {Algorithm: search.AlphaBeta, Table: true, Deepen: true}}
		if example.Name == "pig" {
			all = []search.Settings{{Algorithm: search.Expectimax, Table: true}}
		}
		start, dice, known := startOf(t, example.Name, ""), rand.New(rand.NewPCG(3, 4)), map[model]float64{}
		for solved := 0; solved < 8; {
			positions, same := playBoth(t, start, models[example.Name], dice)
			i := slices.IndexFunc(same[:len(same)-1], isSmall)
			if i < 0 {
				continue
			}
			solved++
			p, want := positions[i], valueOf(same[i], known)
			for _, settings := range all {
				found := find(t, p, settings)
				if got, _ := games.Score(found.Value); math.Abs(got-want) > 1e-9 || !found.Proven {
					t.Fatalf("%s after %s by %+v: %+v, want %v", example.Name, p, settings, found, want)
				}
				if p.Turn() != engine.Chance && math.Abs(valueOf(same[i].play(p.Name(found.Best)), known)-want) > 1e-9 {
					t.Fatalf("%s after %s by %+v: %s is not best", example.Name, p, settings, p.Name(found.Best))
				}
			}
		}
	}
}

func TestTicTacToeHasItsPublishedCounts(t *testing.T) {
	t.Parallel()
	p := startOf(t, "testdata/tictactoe.star", "")
	for want, table := range map[int]bool{549_946: false, 5_478: true} {
		if found := find(t, p, search.Settings{Algorithm: search.Minimax, Table: table}); found.Visited != want || found.Value != 0 {
			t.Errorf("%+v, want a draw after %d positions", found, want)
		}
	}
}

func TestMovesArePickedWhereTheyAreNamed(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		game, position, move string
		look                 games.Look
		cell                 int
	}{
		{"connect", "2 2", "2", games.Drops, 6},
		{"kalah", "", "c2", games.Ledger, 10},
		{"testdata/tictactoe.star", "a1", "c2", games.Tiles, 5},
		{"pig", "", "roll", games.Ledger, -1},
		{"pig", "roll", "2", games.Ledger, -1}, // a die's face is no column
		{"halving", "", "half", games.Unseen, -1},
	} {
		p := startOf(t, c.game, c.position)
		if move, _ := p.Move(c.move); p.Game().Look != c.look || p.Cell(move) != c.cell {
			t.Errorf("%+v: look %v, cell %d", c, p.Game().Look, p.Cell(move))
		}
	}
}

// BenchmarkBesideABareWalk reports how much longer minimax takes than Starlark alone, with no guard, over the same positions.
func BenchmarkBesideABareWalk(b *testing.B) {
	text, _ := os.ReadFile("testdata/tictactoe.star")
	bare := strings.Replace(string(text), `for row in "123" for column in "abc"`, `for row in "123".elems() for column in "abc".elems()`, 1)
	thread := new(starlark.Thread)
	globals, err := starlark.ExecFileOptions(dialect, thread, "", bare, nil)
	if err != nil {
		b.Fatal(err)
	}
	turn, moves, play, result := globals["turn"], globals["moves"], globals["play"], globals["result"]
	call := func(f starlark.Value, args ...starlark.Value) starlark.Value {
		v, _ := starlark.Call(thread, f, args, nil)
		return v
	}
	var walk func(p starlark.Value) int
	walk = func(p starlark.Value) int {
		count := 1
		if call(result, p) == starlark.None {
			call(turn, p)
			for move := range starlark.Elements(call(moves, p).(starlark.Iterable)) {
				count += walk(call(play, p, move))
			}
		}
		return count
	}
	var alone, within time.Duration
	for p := startOf(b, "testdata/tictactoe.star", "a1"); b.Loop(); {
		began := time.Now()
		walked := walk(call(play, globals["start"], starlark.String("a1")))
		between := time.Now()
		if visited := find(b, p, search.Settings{Algorithm: search.Minimax}).Visited; visited != walked {
			b.Fatalf("%d positions against %d", visited, walked)
		}
		alone, within = alone+between.Sub(began), within+time.Since(between)
	}
	b.ReportMetric(float64(within)/float64(alone), "times")
}
