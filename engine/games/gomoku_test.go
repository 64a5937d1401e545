package games

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"boyi/engine"
	"boyi/engine/search"
)

// A plainBoard is a slow model of Gomoku, which knows only what five in a row are.
type plainBoard [gomokuPoints]Side

var plainSteps = [...][2]int{{1, 0}, {0, 1}, {1, 1}, {1, -1}}

// walk returns the point so many steps away, or -1 off the board.
func walk(point int, step [2]int, times int) int {
	x, y := point%15+times*step[0], point/15+times*step[1]
	if min(x, y) < 0 || max(x, y) > 14 {
		return -1
	}
	return 15*y + x
}

func (b *plainBoard) makesFive(point int, side Side, step [2]int) bool {
	row := 1
	for _, way := range [...]int{1, -1} {
		for i := way; walk(point, step, i) >= 0 && b[walk(point, step, i)] == side; i += way {
			row++
		}
	}
	return b[point] == Nobody && row >= 5
}

func (b *plainBoard) wins(side Side) (wins []int) {
	for point := range b {
		if b[point] == Nobody && slices.ContainsFunc(plainSteps[:], func(step [2]int) bool { return b.makesFive(point, side, step) }) {
			wins = append(wins, point)
		}
	}
	return wins
}

// winsAfter returns the winning points that a stone would give along some of its lines.
func (b *plainBoard) winsAfter(point int, side Side, steps ...[2]int) (wins []int) {
	if b[point] != Nobody {
		return nil
	}
	b[point] = side
	for _, step := range steps {
		for i := -4; i <= 4; i++ {
			if near := walk(point, step, i); near >= 0 && b[near] == Nobody && b.makesFive(near, side, step) {
				wins = append(wins, near)
			}
		}
	}
	b[point] = Nobody
	return wins
}

// shortestRun tries every four, in every order, up to so many. The mover must have none yet.
func (b plainBoard) shortestRun(side Side, most int, seen map[plainBoard]bool) (fours int) {
	if most == 0 || seen[b] {
		return 0
	}
	seen[b] = true
	threats := b.wins(side.Other())
	for point := range b {
		if len(threats) > 1 || len(threats) == 1 && point != threats[0] {
			continue
		}
		wins := b.winsAfter(point, side, plainSteps[:]...)
		if len(wins) > 1 {
			return 1
		} else if len(wins) == 1 {
			next := b
			next[point], next[wins[0]] = side, side.Other()
			if rest := next.shortestRun(side, most-1, seen); rest > 0 {
				fours, most = rest+1, rest
			}
		}
	}
	return fours
}

func plainOf(p points) (b plainBoard, mover Side) {
	return plainBoard(gomoku{}.Picture(p).Cells), First + Side(p.side())
}

// scatter returns a seeded position, crowded into a corner or spread out, in which the mover cannot win at once.
func scatter(dice *rand.Rand) (p points) {
	size := 7 + dice.IntN(4)
	left, top := dice.IntN(16-size), dice.IntN(16-size)
	for range size*size/3 + dice.IntN(size*size/2) {
		if point := 15*(top+dice.IntN(size)) + left + dice.IntN(size); p.owner(point) == Nobody {
			if next := (gomoku{}).Play(p, engine.Move(point)); next.fives[next.side()][4] == 0 && next.fives[p.side()][5] == 0 {
				p = next
			}
		}
	}
	return p
}

// sureScore returns the least that Bounds promises the mover, and the most.
func sureScore(p points) (least, most int) {
	low, high := gomoku{}.Bounds(p)
	if p.side() == 1 {
		low, high = -high, -low
	}
	return int(low), int(high)
}

func boardText(p points) string { return strings.Join(gomoku{}.Picture(p).Lines(), "/") }

func TestGomokusBoundsSeeTheShortestRunOfFours(t *testing.T) {
	t.Parallel()
	dice, lengths := rand.New(rand.NewPCG(1, 5)), map[int]int{}
	for range 1500 {
		p := scatter(dice)
		b, mover := plainOf(p)
		fours := b.shortestRun(mover, gomokuPoints, map[plainBoard]bool{})
		lengths[min(fours, 5)]++
		least, most := sureScore(p)
		if want := 114 - (p.stones/2 + fours + 1); fours > 0 && least != want || fours == 0 && least > 0 {
			t.Fatalf("%s has a run of %d, and is worth at least %d", boardText(p), fours, least)
		} else if len(b.wins(mover.Other())) > 1 && (most != least || most != (p.stones+1)/2+1-114) {
			t.Fatalf("%s is lost at once, and is worth at most %d", boardText(p), most)
		} else if fours > 0 {
			replayRun(t, p, least)
		}
	}
	if len(lengths) < 6 {
		t.Errorf("the runs had only the lengths %v", lengths)
	}
}

// replayRun plays the first guess for both sides, and checks that the loser never has a choice.
func replayRun(t *testing.T, from points, score int) {
	t.Helper()
	for p, g := from, (gomoku{}); ; p = g.Play(p, g.Guess(p, nil)[0]) {
		if payoff, over := g.Payoff(p); over {
			if payoff != forFirst(from.side(), score) {
				t.Fatalf("%s ends in %v, want %d for the mover", boardText(from), payoff, score)
			}
			return
		}
		b, mover := plainOf(p)
		if p.side() != from.side() && (!g.IsForced(p) || b.wins(mover) != nil || !slices.Contains(b.wins(mover.Other()), int(g.Guess(p, nil)[0]))) {
			t.Fatalf("%s leaves a choice at %s", boardText(from), boardText(p))
		}
	}
}

func TestGomokusGuessesAgainstAnOpenThreeAreTheDefencesAndTheFours(t *testing.T) {
	t.Parallel()
	dice, saved, lost := rand.New(rand.NewPCG(2, 5)), 0, 0
	for saved < 20 || lost < 3 {
		p := scatter(dice)
		b, mover := plainOf(p)
		isThreatened := func() bool { return b.shortestRun(mover.Other(), 1, map[plainBoard]bool{}) == 1 }
		if b.wins(mover.Other()) != nil || !isThreatened() || saved >= 20 && p.fives[p.side()][3] > 0 {
			continue
		}
		var want []engine.Move
		for _, move := range (gomoku{}).Moves(p, nil) {
			if b[move] = mover; b.wins(mover) != nil || !isThreatened() {
				want = append(want, move)
			}
			b[move] = Nobody
		}
		got := gomoku{}.Guess(p, nil)
		slices.Sort(got)
		slices.Sort(want)
		if _, most := sureScore(p); (want == nil) != (most == (p.stones+1)/2+2-114) || want != nil && !slices.Equal(got, want) {
			t.Fatalf("%s is worth at most %d with the guesses %v, want %v", boardText(p), most, got, want)
		} else if want == nil {
			lost++
		} else {
			saved++
		}
	}
}

func TestGomokusBoundsHoldAsTheBoardFills(t *testing.T) {
	t.Parallel()
	var value func(p points) float64
	value = func(p points) float64 {
		g := gomoku{}
		if payoff, over := g.Payoff(p); over {
			return payoff
		}
		sign, best, guessed, guesses := forFirst(p.side(), 1), -Won, -Won, g.Guess(p, nil)
		for _, move := range g.Moves(p, nil) {
			mine := sign * value(g.Play(p, move))
			if best = max(best, mine); slices.Contains(guesses, move) {
				guessed = max(guessed, mine)
			}
		}
		if least, most := sureScore(p); best < float64(least) || best > float64(most) || guessed != best {
			t.Fatalf("%s is worth %v, not %d to %d, or %v by its guesses", boardText(p), best, least, most, guessed)
		}
		return sign * best
	}
	dice, decided := rand.New(rand.NewPCG(3, 5)), 0
	for tried := 0; tried < 40; {
		cells := make([]Side, gomokuPoints)
		for point := range cells { // a pattern with no three in a row
			cells[point] = First + Side((point%15/2+point/15)%2)
		}
		row := 15*dice.IntN(15) + dice.IntN(7)
		for i := range 9 {
			cells[row+i] = [...]Side{Nobody, First + Side(tried%2)}[dice.IntN(2)]
		}
		for range dice.IntN(8) { // so that the counts may fit the turns
			cells[dice.IntN(gomokuPoints)] = Second - Side(tried%2)
		}
		board := strings.Join(Picture{Width: 15, Height: 15, Cells: cells}.Lines(), "/")
		start, err := gomokuGame.Parse(board, false)
		if err != nil || start.Moves() == nil || len(start.Moves()) > 6 {
			continue
		}
		if tried++; value(start.state.(*stateOf[points]).p) != 0 {
			decided++
		}
	}
	if decided == 0 || decided == 40 {
		t.Errorf("%d of the games were decided", decided)
	}
}

// opensFour reports whether a stone would give two winning points with just four stones between them.
func (b *plainBoard) opensFour(point int, side Side, step [2]int) bool {
	wins := b.winsAfter(point, side, step)
	return len(wins) == 2 && walk(wins[0], step, 5) == wins[1]
}

// linesAttacked counts those along which a stone would make a four or an open three.
func (b plainBoard) linesAttacked(point int, side Side) (lines int) {
	if b[point] != Nobody {
		return 0
	}
	after := b
	after[point] = side
	for _, step := range plainSteps {
		isAttack := b.winsAfter(point, side, step) != nil
		for i := -3; i <= 3; i++ {
			isAttack = isAttack || walk(point, step, i) >= 0 && after.opensFour(walk(point, step, i), side, step)
		}
		if isAttack {
			lines++
		}
	}
	return lines
}

func TestGomokusAttacksAreCountedAsOnTheBoard(t *testing.T) {
	t.Parallel()
	dice, forked := rand.New(rand.NewPCG(4, 5)), 0
	for range 100 {
		p := scatter(dice)
		b, mover := plainOf(p)
		isFree := b.wins(mover.Other()) == nil
		for point := range b {
			isFree = isFree && !slices.ContainsFunc(plainSteps[:], func(step [2]int) bool { return b.opensFour(point, mover.Other(), step) })
		}
		if (p.openThrees(1-p.side()) == 0) != isFree && !(gomoku{}).IsForced(p) {
			t.Fatalf("%s has %d open threes against the mover", boardText(p), p.openThrees(1-p.side()))
		} else if p.openThrees(p.side()) > 0 { // beside which any stone would seem to make one
			continue
		}
		var attacks, forks []int
		for point := range b {
			lines := b.linesAttacked(point, mover)
			if isFree && lines > 0 {
				attacks = append(attacks, point)
			}
			if isFree && lines > 1 {
				forks, forked = append(forks, point), forked+1
			}
		}
		got := Position{game: &gomokuGame, state: newState(gomoku{}, p)}.Features()
		for at, want := range map[int][]int{attacksAt + p.side(): attacks, forksAt + p.side(): forks, attacksAt + 1 - p.side(): nil} {
			if !slices.Equal(got[at].Cells, want) || got[at].Value != float64(len(want)) {
				t.Fatalf("%s: got %v, want %v", boardText(p), got[at], want)
			}
		}
	}
	if forked == 0 {
		t.Error("no position had a fork")
	}
}

func TestTheStrongSearchPlaysOutALongRunOfFours(t *testing.T) {
	t.Parallel()
	for board, fours := range map[string]int{
		".............../.............../............O../............X../............XO./.......X...OX../..X...XOOOOXX../...O..XXXOXXOX./" +
			"....O.O.OXOOO.X/.....O.XO.XXOO./....OXOO.XXOXO./......OXXXXOXO./...OXXXXOOOOXX./......O..XOXO../............X..": 10,
		"..X......XO..X./.....X.O.X...../X..O.X..X....X./..........OOO../..XO.....XXOOO./.....OXXOO..X.X/.....O...O...X./X.OXO.OX.O...../" +
			".O...X...X...../...OX.......OX./O.X.OOX.O.O...O/......OXX...X../.O.X.O.O....X.X/O....O....O.XX./.O.X...XO..X...": 12,
	} {
		p, err := gomokuGame.Parse(board, false)
		if err != nil {
			t.Fatal(err)
		}
		winner, stones := SideOf(p.Turn()), p.pieces()
		score := float64(114 - (stones/2 + fours + 1))
		for p.Moves() != nil {
			found, err := p.Searcher(Method{Settings: search.Settings{
				Algorithm: search.AlphaBeta, Order: search.GuessFirst, Table: true, Bounds: true, Strong: true,
				Deepen: true, Lookahead: 2, Width: gomokuGame.Width,
			}}).Search(t.Context(), nil)
			value, decided := Score(found.Value)
			if err != nil || !decided || winner.Sign()*value < score {
				t.Fatalf("%s is worth %v, %v; want a win of %v", p, found.Value, err, score)
			}
			p, score = p.Play(found.Best), winner.Sign()*value
		}
		if payoff, _ := p.Payoff(); winner.Sign()*payoff != score {
			t.Errorf("%s ends in %v, want %v", p, payoff, score)
		}
	}
}
