//go:build !windows

package tui

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"
)

const (
	onWindows      = false
	keyboardDevice = "/dev/tty"
)

// onResize calls resized, on another goroutine, until ctx is done.
func onResize(ctx context.Context, resized func()) {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGWINCH)
	go func() {
		defer signal.Stop(signals)
		for {
			select {
			case <-signals:
				resized()
			case <-ctx.Done():
				return
			}
		}
	}()
}

// stopProcess does what ctrl+z does in line mode, and returns once the program is continued.
func stopProcess() {
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, syscall.SIGCONT)
	defer signal.Stop(continued)
	_ = syscall.Kill(0, syscall.SIGTSTP) // a process may always signal its own group
	select {
	case <-continued:
	case <-time.After(time.Second): // with no shell to return to, the system ignores the signal
	}
}
