package tui

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"boyi/tui/internal/testkit/termtest"
)

func median(figures []float64) float64 { return slices.Sorted(slices.Values(figures))[len(figures)/2] }

// peakMegabytes returns the most memory that a running process has had, or 0 where there is no /proc.
func peakMegabytes(pid int) float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	var kilobytes float64
	_, _ = fmt.Sscan(rest, &kilobytes)
	return kilobytes * 1024 / 1e6
}

// BenchmarkFirstFrame times the real program from its start until it shows a
// random tree, in turn with boyi solve on the same file, and reports medians.
func BenchmarkFirstFrame(b *testing.B) {
	for _, game := range []string{"last-move", "minimax"} {
		for _, nodes := range []string{"100,000", "1,000,000", "10,000,000"} {
			b.Run(game+"/"+nodes, func(b *testing.B) {
				boyi, path := termtest.Binary(b), filepath.Join(b.TempDir(), "tree")
				tree, err := exec.Command(boyi, "new", "random", "--seed", "1", "--game", game, "--nodes", strings.ReplaceAll(nodes, ",", "")).Output()
				if err != nil || os.WriteFile(path, tree, 0o644) != nil {
					b.Fatal("no tree: ", err)
				}
				var solving, showing, memory []float64
				for b.Loop() {
					start := time.Now()
					if err := exec.Command(boyi, "solve", path).Run(); err != nil {
						b.Fatal(err)
					}
					solving = append(solving, time.Since(start).Seconds()*1000)

					start = time.Now()
					term := termtest.Start(b, termtest.Options{Args: []string{path}, Width: 200, Height: 50})
					term.Await(nodes+" nodes", "Your move")
					showing = append(showing, time.Since(start).Seconds()*1000)
					memory = append(memory, peakMegabytes(term.Pid()))
					term.Press("q")
					term.Wait()
				}
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(median(solving), "solve-ms")
				b.ReportMetric(median(showing), "frame-ms")
				b.ReportMetric(median(memory), "frame-MB")
			})
		}
	}
}

// BenchmarkIdle reports the share of a core that the real program uses at 200x50 while nothing happens.
func BenchmarkIdle(b *testing.B) {
	term := termtest.Start(b, termtest.Options{Width: 200, Height: 50})
	term.Await("Your move")
	used := func() (all time.Duration) { // Linux counts the time that each thread has run
		threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", term.Pid()))
		for _, path := range threads {
			counts, _ := os.ReadFile(path)
			var running time.Duration
			_, _ = fmt.Sscan(string(counts), &running)
			all += running
		}
		return all
	}
	before := used()
	if before == 0 {
		b.Skip("this system does not count the work of threads")
	}
	for b.Loop() {
		time.Sleep(time.Second)
	}
	b.ReportMetric(100*float64(used()-before)/float64(b.Elapsed()), "%core")
}
