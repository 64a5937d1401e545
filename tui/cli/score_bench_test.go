package cli_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"boyi/scoring"
	"boyi/tui/internal/termtest"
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

// BenchmarkScoreBesideBaseline runs both whole processes in turn on 200,000
// games, and reports their median times.
func BenchmarkScoreBesideBaseline(b *testing.B) {
	baseline := os.Getenv("BOYI_BASELINE_SCORE")
	if baseline == "" {
		b.Skip("set BOYI_BASELINE_SCORE to the published program")
	}
	folder := b.TempDir()
	input, output := filepath.Join(folder, "in"), filepath.Join(folder, "out")
	if err := os.WriteFile(input, randomJudgeInput(200_000), 0o644); err != nil {
		b.Fatal(err)
	}
	commands := [2][]string{{baseline}, {termtest.Binary(b), "score"}}
	var times [2][]float64
	for b.Loop() {
		var answers [2][]byte
		for i, command := range commands {
			var took time.Duration
			answers[i], took = timeScorer(b, command, input, output)
			times[i] = append(times[i], took.Seconds()*1000)
		}
		if !bytes.Equal(answers[0], answers[1]) {
			b.Fatal("the answers differ")
		}
	}
	median := func(i int) float64 { return slices.Sorted(slices.Values(times[i]))[len(times[i])/2] }
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(0), "baseline-ms")
	b.ReportMetric(median(1), "boyi-ms")
	b.ReportMetric(median(0)/median(1), "times-faster")
}

func timeScorer(b *testing.B, args []string, input, output string) (answer []byte, took time.Duration) {
	in, err := os.Open(input)
	if err != nil {
		b.Fatal(err)
	}
	defer in.Close()
	out, err := os.Create(output)
	if err != nil {
		b.Fatal(err)
	}
	defer out.Close()
	command := exec.Command(args[0], args[1:]...)
	command.Stdin, command.Stdout = in, out
	start := time.Now()
	if err := command.Run(); err != nil {
		b.Fatal(err)
	}
	took = time.Since(start)
	if answer, err = os.ReadFile(output); err != nil {
		b.Fatal(err)
	}
	return answer, took
}
