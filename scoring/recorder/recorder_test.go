package recorder

import (
	"slices"
	"testing"

	"boyi/scoring"
	"boyi/scoring/gamelog"
)

const roster = "roles 1/1/2/1\nAnn lord\nBo ?\nCy ?\nDi ?\nEd ?\n"

func game(t *testing.T, text string) *gamelog.Account {
	t.Helper()
	log := gamelog.Parse(text, nil)
	if log.Err() != nil {
		t.Fatal(log.Err())
	}
	return log.Game(0)
}

func TestStartAsksWhatTheGameLacks(t *testing.T) {
	t.Parallel()
	for play, want := range map[string]struct {
		phase Need
		seats []int
		roles []scoring.Role
	}{
		"":                                      {AskKiller, []int{0, 1, 2, 3, 4}, nil},
		"Bo kills Cy (spy)\n":                   {AskKiller, []int{0, 1, 3, 4}, nil},
		"Di is spy\nCy dies\n":                  {AskMissingRole, nil, []scoring.Role{scoring.Loyalist, scoring.Rebel}},
		"Di is spy\nAnn dies\n":                 {AskHolder, []int{1, 2, 4}, nil},
		"Bo kills Cy\nvoid\n":                   {Done, nil, nil},
		"Di is spy\nBo is loyalist\nAnn dies\n": {Done, nil, nil},
	} {
		s := Start(game(t, roster+play))
		if s.Phase != want.phase || !slices.Equal(s.Seats(), want.seats) || !slices.Equal(s.Roles(false), want.roles) {
			t.Errorf("after %q: phase %d, seats %v, roles %v", play, s.Phase, s.Seats(), s.Roles(false))
		}
	}
}

func TestThreeAnswersMakeAKillAndChangeNothingElse(t *testing.T) {
	t.Parallel()
	g := game(t, roster)
	s := Start(g)
	for i, want := range []Need{AskVictim, AskRole} {
		next, done, err := s.PickSeat(i + 1)
		if next.Phase != want || done != nil || err != nil {
			t.Fatalf("answer %d gave phase %d, %v, %v", i+1, next.Phase, done, err)
		}
		s = next
	}
	done, err := s.PickRole(scoring.Spy, false)
	want := []gamelog.Entry{{Seat: 2, Dies: true, Killer: 1, Role: scoring.Spy}}
	if err != nil || !slices.Equal(done.Entries, want) || len(g.Entries) > 0 {
		t.Errorf("the entries are %v (%v), and were %v", done.Entries, err, g.Entries)
	}
}

func TestASecondDeathIsCorrectedInItsOwnPlace(t *testing.T) {
	t.Parallel()
	g := game(t, roster+"Bo kills Cy (spy)\nCy revives\nDi kills Cy\n")
	s, _, _ := Correct(g, 2).PickSeat(4)
	s, _, _ = s.PickSeat(2)
	done, err := s.PickRole(scoring.Spy, false)
	if err != nil {
		t.Fatal(err)
	}
	want := []scoring.Kill{g.Kills[0], g.Kills[1], {Killer: 4, Victim: 2}}
	if got := Listed(done); !slices.Equal(got, want) {
		t.Errorf("the kills are %v", got)
	}
}
