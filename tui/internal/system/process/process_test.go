package process_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"boyi/tui/internal/system/process"
)

// TestMain makes the test binary stand in for the program, when its first argument is "act".
func TestMain(m *testing.M) {
	if len(os.Args) < 3 || os.Args[1] != "act" {
		m.Run()
		return
	}
	switch os.Args[2] {
	case "echo":
		_, _ = io.Copy(os.Stdout, os.Stdin)
		fmt.Fprint(os.Stderr, os.Args[3])
	case "fail":
		os.Exit(3)
	case "flood":
		for {
			fmt.Fprintln(os.Stderr, strings.Repeat("x", 1000))
		}
	case "beat": // it ends by itself in time, should the test fail
		for i := range 3000 {
			_ = os.WriteFile(os.Args[3], fmt.Append(nil, i), 0o600)
			time.Sleep(2 * time.Millisecond)
		}
	case "spawn":
		child := exec.Command(os.Args[0], "act", "beat", os.Args[3])
		child.Stdout = os.Stdout
		_ = child.Start()
		awaitFile(os.Args[3])
		if os.Args[4] == "wait" {
			_ = child.Wait()
		}
	}
}

func awaitFile(path string) {
	for _, err := os.Stat(path); err != nil; _, err = os.Stat(path) {
		time.Sleep(time.Millisecond)
	}
}

func act(args ...string) []string { return append([]string{os.Args[0], "act"}, args...) }

func TestEndings(t *testing.T) {
	t.Parallel()
	input := strings.Repeat("more than a pipe holds\n", 10_000)
	got, err := process.Run(t.Context(), act("echo", "$HOME; *"), input, time.Minute)
	if want := (process.Outcome{Stdout: input, Stderr: "$HOME; *"}); err != nil || got != want {
		t.Errorf("echo: %v, ending %d, %d bytes, %q", err, got.Ending, len(got.Stdout), got.Stderr)
	}
	got, err = process.Run(t.Context(), act("fail"), input, time.Minute)
	if want := (process.Outcome{Ending: process.Crashed, Status: "exit status 3", ReadNothing: true}); err != nil || got != want {
		t.Errorf("fail: %v, %+v", err, got)
	}
	got, err = process.Run(t.Context(), act("flood"), "", time.Minute)
	if err != nil || got.Ending != process.Flooded || len(got.Stderr) > process.MaxOutput+1 {
		t.Errorf("flood: %v, ending %d, %d bytes", err, got.Ending, len(got.Stderr))
	}
	got, err = process.Run(t.Context(), act("beat", filepath.Join(t.TempDir(), "beat")), input, 20*time.Millisecond)
	if err != nil || got.Ending != process.TimedOut {
		t.Errorf("hang: %v, %+v", err, got)
	}
}

func TestNoChildIsLeftBehind(t *testing.T) {
	t.Parallel()
	for _, parent := range []string{"wait", "leave"} {
		beat := filepath.Join(t.TempDir(), "beat")
		ctx, cancel := context.WithCancel(t.Context())
		if parent == "wait" {
			go func() { awaitFile(beat); cancel() }()
		}
		_, err := process.Run(ctx, act("spawn", beat, parent), "", time.Minute)
		if cancel(); errors.Is(err, context.Canceled) != (parent == "wait") {
			t.Errorf("%s: %v", parent, err)
		}
		if err := os.Remove(beat); err != nil {
			t.Fatal(err)
		}
		time.Sleep(100 * time.Millisecond)
		if _, err := os.Stat(beat); err == nil {
			t.Errorf("%s: the program's child still runs", parent)
		}
	}
}
