package cli_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"boyi/scoring"
)

// randomJudgeInput returns games of eight players, each played to its end by random kills.
func randomJudgeInput(games int) []byte {
	random := rand.New(rand.NewPCG(1, 2))
	roles := []scoring.Role{scoring.Lord, scoring.Loyalist, scoring.Loyalist, scoring.Rebel, scoring.Rebel, scoring.Rebel, scoring.Rebel, scoring.Spy}
	input := fmt.Appendln(nil, games)
	var table scoring.Table
	for range games {
		random.Shuffle(len(roles), func(i, j int) { roles[i], roles[j] = roles[j], roles[i] })
		var codes, kills []string
		for _, role := range roles {
			codes = append(codes, role.Code())
		}
		for _ = table.Start(roles); !table.Over(); {
			if k := (scoring.Kill{Killer: random.IntN(len(roles)), Victim: random.IntN(len(roles))}); table.Play(k) == nil {
				kills = append(kills, fmt.Sprintln(k.Killer, k.Victim))
			}
		}
		input = fmt.Appendf(input, "%d %d\n%s\n%s", len(roles), len(kills), strings.Join(codes, " "), strings.Join(kills, ""))
	}
	return input
}

func BenchmarkScoreBesideBaseline(b *testing.B) {
	besideBaseline(b, "BOYI_BASELINE_SCORE", func() []byte { return randomJudgeInput(200_000) }, "score")
}

// BenchmarkScoreNamesThatBeginEachOther is one game of the most players, called a, aa, aaa and so on.
func BenchmarkScoreNamesThatBeginEachOther(b *testing.B) {
	for _, letter := range []string{"a", "甲"} {
		var roster, play strings.Builder
		for n := 2; n <= scoring.MaxPlayers; n++ {
			fmt.Fprintf(&roster, "%s rebel\n", strings.Repeat(letter, n))
			fmt.Fprintf(&play, "%s被%s杀了\n", strings.Repeat(letter, n), letter)
		}
		log := letter + " lord\n" + roster.String() + play.String()
		b.Run(letter, func(b *testing.B) {
			for b.Loop() {
				if _, errs, code := score(log); code != 0 {
					b.Fatal(errs)
				}
			}
		})
	}
}
