// Package process runs someone's program on one input, within limits of time
// and output, and leaves nothing of it running.
package process

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"sync"
	"time"
)

// An Ending is how a run came to an end.
type Ending uint8

// The endings.
const (
	Finished Ending = iota
	Crashed         // by a signal, or with an exit code other than 0
	TimedOut
	Flooded // it wrote more than MaxOutput
)

// MaxOutput is the most that a program may write to each of its two streams.
const MaxOutput = 1 << 20

// An Outcome is what a run did.
type Outcome struct {
	Ending         Ending
	Status         string // for a crash, such as "signal: segmentation fault"
	Stdout, Stderr string
	ReadNothing    bool // it never read from its standard input
}

var (
	errTimedOut = errors.New("timed out")
	errFlooded  = errors.New("flooded")
)

// drainTime is how long output is waited for once the program is gone. Only a
// process that has left the program's group can keep the pipes open that long.
const drainTime = time.Second

// running has the function that ends each program, by its command.
var running sync.Map

// EndAll ends every program that is still running. It is for a caller that cannot wait for each [Run] to return.
func EndAll() {
	for _, killAll := range running.Range {
		killAll.(func())()
	}
}

// Run runs a command directly, with no shell, and feeds it the input. The error
// says that it could not be started, or that ctx was cancelled.
func Run(ctx context.Context, command []string, input string, timeout time.Duration) (Outcome, error) {
	if err := ctx.Err(); err != nil {
		return Outcome{}, err
	}
	cmd := exec.Command(command[0], command[1:]...)
	ours, err := connect(cmd)
	if err != nil {
		return Outcome{}, err
	}
	defer ours.close()
	killAll, err := startGroup(cmd)
	closeAll(ours.theirs[1:]...)
	if err != nil {
		return Outcome{}, whyNot(command[0], err)
	}

	limited, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	defer time.AfterFunc(timeout, func() { stop(errTimedOut) }).Stop()
	killAll = sync.OnceFunc(killAll)
	running.Store(cmd, killAll)
	defer running.Delete(cmd)
	defer context.AfterFunc(limited, killAll)()

	var outcome Outcome
	var streams sync.WaitGroup
	streams.Go(func() {
		_, _ = io.WriteString(ours.stdin, input) // a program need not read it all
		_ = ours.stdin.Close()
	})
	streams.Go(func() { outcome.Stdout = collect(ours.stdout, stop) })
	streams.Go(func() { outcome.Stderr = collect(ours.stderr, stop) })
	exit := cmd.Wait()
	cause := context.Cause(limited)
	killAll() // whatever it has started
	defer time.AfterFunc(drainTime, ours.close).Stop()
	unread, _ := io.Copy(io.Discard, ours.theirs[0])
	outcome.ReadNothing = input != "" && unread == int64(len(input))
	streams.Wait()

	switch {
	case ctx.Err() != nil:
		return Outcome{}, ctx.Err()
	case errors.Is(context.Cause(limited), errFlooded):
		outcome.Ending = Flooded
	case errors.Is(cause, errTimedOut):
		outcome.Ending = TimedOut
	case exit != nil:
		outcome.Ending, outcome.Status = Crashed, exit.Error()
	}
	return outcome, nil
}

func collect(r io.Reader, stop context.CancelCauseFunc) string {
	data, _ := io.ReadAll(io.LimitReader(r, MaxOutput+1)) // what came before a failure is still its output
	if len(data) > MaxOutput {
		stop(errFlooded)
	}
	return string(data)
}

// pipes are made here rather than by package exec, whose Wait would wait for
// the program's children to close them too.
type pipes struct {
	stdin, stdout, stderr *os.File
	theirs                [3]*os.File // we keep the first open, to see what is left unread
}

func connect(cmd *exec.Cmd) (*pipes, error) {
	var p pipes
	var errs [3]error
	p.theirs[0], p.stdin, errs[0] = os.Pipe()
	p.stdout, p.theirs[1], errs[1] = os.Pipe()
	p.stderr, p.theirs[2], errs[2] = os.Pipe()
	if err := errors.Join(errs[:]...); err != nil {
		p.close()
		return nil, err
	}
	cmd.Stdin, cmd.Stdout, cmd.Stderr = p.theirs[0], p.theirs[1], p.theirs[2]
	return &p, nil
}

func (p *pipes) close() {
	closeAll(p.stdin, p.stdout, p.stderr)
	closeAll(p.theirs[:]...)
}

func closeAll(files ...*os.File) {
	for _, file := range files {
		_ = file.Close() // it may be closed already, or nil
	}
}
