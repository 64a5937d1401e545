package cli_test

import (
	"crypto/sha256"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"boyi/tui/internal/testkit/termtest"
)

// besideBaseline runs the published program that an environment variable names
// and boyi in turn, as whole processes on the same input. It holds that they
// answer alike, and reports their median times and peak memory.
func besideBaseline(b *testing.B, variable string, makeInput func() []byte, args ...string) {
	baseline := os.Getenv(variable)
	if baseline == "" {
		b.Skipf("set %s to the published program", variable)
	}
	input := filepath.Join(b.TempDir(), "in")
	if err := os.WriteFile(input, makeInput(), 0o644); err != nil {
		b.Fatal(err)
	}
	commands := [2][]string{{baseline}, append([]string{termtest.Binary(b)}, args...)}
	var times, peaks [2][]float64
	for b.Loop() {
		var runs [2]measurement
		for i, command := range commands {
			runs[i] = measure(b, command, input)
			times[i], peaks[i] = append(times[i], runs[i].took.Seconds()*1000), append(peaks[i], runs[i].megabytes)
		}
		if runs[0].answer != runs[1].answer {
			b.Fatal("the answers differ")
		}
	}
	median := func(all []float64) float64 { return slices.Sorted(slices.Values(all))[len(all)/2] }
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(times[0]), "baseline-ms")
	b.ReportMetric(median(times[1]), "boyi-ms")
	b.ReportMetric(median(times[0])/median(times[1]), "times-faster")
	if median(peaks[0]) > 0 {
		b.ReportMetric(median(peaks[0]), "baseline-MB")
		b.ReportMetric(median(peaks[1]), "boyi-MB")
	}
}

type measurement struct {
	answer    [sha256.Size]byte
	took      time.Duration
	megabytes float64 // an upper bound on the peak; 0 where it cannot be measured
}

func measure(b *testing.B, args []string, input string) (m measurement) {
	in, err := os.Open(input)
	if err != nil {
		b.Fatal(err)
	}
	defer in.Close()
	out, err := os.Create(input + ".out")
	if err != nil {
		b.Fatal(err)
	}
	defer out.Close()
	command := exec.Command(args[0], args[1:]...)
	command.Stdin, command.Stdout = in, out
	peak := watchMemory()
	start := time.Now()
	if err := command.Run(); err != nil {
		b.Fatal(err)
	}
	m.took, m.megabytes = time.Since(start), peak(command.ProcessState)
	answer, err := os.ReadFile(out.Name())
	if err != nil {
		b.Fatal(err)
	}
	m.answer = sha256.Sum256(answer)
	return m
}
