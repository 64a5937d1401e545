package players_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"boyi/engine/games"
	"boyi/engine/notation"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/players"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/model/subject"
	"boyi/tui/internal/tree/narrate"
)

func treeOf(t *testing.T, text string) subject.Subject {
	t.Helper()
	read, err := notation.Read(text, notation.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return subject.OfTree(narrate.New(&say.Printer{}, read.Tree))
}

func gameOf(t *testing.T, name string) subject.Subject {
	t.Helper()
	s, err := subject.Named(&say.Printer{}, games.BuiltIn(), settings.Choice{}.With(settings.Game, settings.Plan{Game: name}))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func sit(t *testing.T, s subject.Subject, computerStarts bool, moves string) *players.Sitting {
	t.Helper()
	sitting := players.Sit(s, new(settings.Choice), computerStarts)
	if err := sitting.Replay(strings.Fields(moves)); err != nil {
		t.Fatal(err)
	}
	return sitting
}

func TestDiceFollowTheirOdds(t *testing.T) {
	t.Parallel()
	at := treeOf(t, "A:chance(0.25*b=1,0*c=2,0.75*d=3)")
	var rolled []string
	for _, draw := range []float64{0, 0.249, 0.25, 0.999} {
		rolled = append(rolled, at.Name(players.Roll(at, draw)))
	}
	if want := []string{"b", "b", "d", "d"}; !slices.Equal(rolled, want) {
		t.Errorf("rolled %v, want %v", rolled, want)
	}
}

// Against a corner only the centre draws, so O2 is where the game is lost.
func TestAReviewFindsTheSameMoveOnTheTreeAndOnTheBoard(t *testing.T) {
	t.Parallel()
	tree, _ := games.TicTacToe("")
	for _, s := range []subject.Subject{subject.OfTree(narrate.New(&say.Printer{}, tree)), gameOf(t, "tictactoe")} {
		sitting := sit(t, s, true, "X1 O2 X5 O9 X7 O3 X4")
		review := players.NewReview(sitting.Contest)
		for review.Pending > 0 {
			decision, err := players.Computer(players.Within(time.Hour)).Choose(t.Context(), review.Next(), players.Turn{})
			if err != nil {
				t.Fatal(err)
			}
			review.Add(decision)
		}
		first, _ := review.FirstMistake(games.Second)
		turn, _ := review.TurningPoint()
		if better := sitting.Moves[1].From.Name(review.Decisions[1].Move); first != 1 || turn != 1 || better != "O5" || !review.Erred(games.Second) {
			t.Errorf("%T: the first mistake is %d and the turning point %d, where %s is better", s, first, turn, better)
		}
	}
}

func TestUndoTakesBackAMistakeAndItsResult(t *testing.T) {
	t.Parallel()
	s := sit(t, treeOf(t, "(a,(b,(x)),(c,(d),(e,(g),(h)),(f)))"), true, "c e g")
	if _, erred := players.NewReview(s.Contest).FirstMistake(games.Second); !erred || s.Tally() != [3]int{games.First: 1} {
		t.Fatalf("erred %v, with the tally %v", erred, s.Tally())
	}
	s.Undo()
	if err := s.Replay([]string{"d"}); err != nil {
		t.Fatal(err)
	}
	if _, erred := players.NewReview(s.Contest).FirstMistake(games.Second); erred || s.Tally() != [3]int{games.Second: 1} {
		t.Errorf("erred %v, with the tally %v", erred, s.Tally())
	}
}

// The model is a stack of the games that were left unfinished.
func TestEveryAbandonedGameComesBackWhole(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(r *rapid.T) {
		s := sit(t, gameOf(t, "tictactoe"), rapid.Bool().Draw(r, "computer starts"), "")
		var left []string
		for range 40 {
			switch action := rapid.IntRange(0, 6).Draw(r, "action"); {
			case action == 0:
				if s.IsWorthKeeping() {
					left = append(left, fmt.Sprint(s.Names(), s.Seats))
				}
				s.Again()
			case action == 1 && s.HasAbandoned():
				s.Undo()
				if got := fmt.Sprint(s.Names(), s.Seats); got != left[len(left)-1] {
					r.Fatalf("got %s, want %s", got, left[len(left)-1])
				}
				left = left[:len(left)-1]
			case action == 1 && s.HasDecision():
				if s.Undo(); s.ToMove() != players.Person {
					r.Fatalf("after undo, %v is not the person's move", s.Names())
				}
			case action == 2 && s.ToMove() == players.Person:
				s.HandOver()
			case !s.Done():
				s.Play(rapid.SampledFrom(s.At.Moves()).Draw(r, "move"))
			}
		}
	})
}
