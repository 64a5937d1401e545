// Package termtest runs the real program on a pseudo-terminal, and reads its
// screen through an emulator.
//
//	term := termtest.Start(t, termtest.Options{Args: []string{"--lang", "zh"}})
//	term.Await("博弈树")
//	term.Press("tab right q")
//	code := term.Wait()
//
// Nothing here depends on speed: after each input, await its effect.
package termtest

import (
	"bytes"
	"cmp"
	"errors"
	"image/color"
	"io"
	"os"
	"os/exec"
	"sync"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/term"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
)

// T is the part of testing.TB that is needed here.
type T interface {
	Helper()
	Cleanup(func())
	TempDir() string
	Fatalf(format string, args ...any)
	Skipf(format string, args ...any)
}

// Options say how to start the program. The zero value is plain boyi at 80x24.
type Options struct {
	Program string // by default, Binary
	Args    []string
	Env     []string // overrides Environment
	Home    string   // by default a new folder; pass another Terminal's to start again
	Dir     string   // by default Home

	Stdin  io.Reader // by default the terminal
	Stdout io.Writer // by default the terminal

	Width, Height int
	Background    color.Color // what the terminal answers when asked; by default black
	Silent        bool        // the terminal answers no query
}

// A Terminal is a window with the program running in it.
type Terminal struct {
	Home string

	t       T
	command *exec.Cmd
	pty     *os.File
	cooked  term.State    // the line settings before the program started
	ended   chan struct{} // closed once the program has exited and all its output is shown

	mu       sync.Mutex
	emulator *vt.Emulator
	output   []byte
	shown    int                // how much of output the emulator has had
	modes    map[ansi.Mode]bool // those that the program has set or reset
}

// Start runs the program until the end of the test, at the latest.
// It skips the test where there are no pseudo-terminals, as on Windows.
func Start(t T, o Options) *Terminal {
	t.Helper()
	master, slave, err := openPair()
	if errors.Is(err, pty.ErrUnsupported) {
		t.Skipf("this system has no pseudo-terminals")
	}
	must(t, err)
	defer slave.Close()
	cooked, err := term.GetState(slave.Fd())
	must(t, err)
	if o.Program == "" {
		o.Program = Binary(t)
	}
	if o.Home == "" {
		o.Home = t.TempDir()
	}
	m := &Terminal{Home: o.Home, t: t, pty: master, cooked: *cooked, ended: make(chan struct{})}
	m.emulate(o)
	m.Resize(cmp.Or(o.Width, 80), cmp.Or(o.Height, 24))

	m.command = exec.Command(o.Program, o.Args...)
	m.command.Dir = cmp.Or(o.Dir, o.Home)
	m.command.Env = append(Environment(o.Home), o.Env...)
	m.command.Stdin = cmp.Or(o.Stdin, io.Reader(slave))
	m.command.Stdout = cmp.Or(o.Stdout, io.Writer(slave))
	m.command.Stderr = slave
	m.command.SysProcAttr = controlledByStderr()
	must(t, m.command.Start())
	go m.follow()
	t.Cleanup(func() {
		_ = m.command.Process.Kill() // it has usually ended by itself
		<-m.ended
		_ = m.emulator.Close()
		_ = master.Close()
	})
	return m
}

// openPair is pty.Open, checked. That asks for the pair's number through a pointer
// which goes stale if the stack moves, and then opens number 0: someone else's.
func openPair() (master, slave *os.File, err error) {
	probe := &pty.Winsize{Cols: 3, Rows: 1} // no real window has this size
	for range 5 {
		master, slave, err = pty.Open()
		if err == nil {
			err = pty.Setsize(master, probe)
			if width, _, _ := term.GetSize(slave.Fd()); err == nil && width == int(probe.Cols) {
				return master, slave, nil
			}
			err = errors.Join(err, master.Close(), slave.Close(), errors.New("the two ends of the pseudo-terminal do not match"))
		}
	}
	return nil, nil, err
}

func (m *Terminal) emulate(o Options) {
	m.emulator, m.modes = vt.NewEmulator(1, 1), map[ansi.Mode]bool{}
	m.emulator.SetDefaultBackgroundColor(o.Background)
	m.emulator.SetCallbacks(vt.Callbacks{
		EnableMode:  func(mode ansi.Mode) { m.modes[mode] = true },
		DisableMode: func(mode ansi.Mode) { m.modes[mode] = false },
	})
	answers := io.Writer(m.pty)
	if o.Silent {
		answers = io.Discard
	}
	go func() { // the emulator blocks until its answers are read
		_, _ = io.Copy(answers, m.emulator)
		_, _ = io.Copy(io.Discard, m.emulator)
	}()
}

func (m *Terminal) follow() {
	defer close(m.ended)
	buffer := make([]byte, 64<<10)
	for {
		n, err := m.pty.Read(buffer)
		m.show(buffer[:n])
		if err != nil { // the program has let go of the terminal
			_ = m.command.Wait() // Wait reports the exit code
			return
		}
	}
}

// show holds back a frame until it is whole, as a terminal with synchronized output does.
func (m *Terminal) show(output []byte) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.output = append(m.output, output...)
	ready := m.output[m.shown:]
	begun := bytes.LastIndex(ready, []byte(ansi.SetModeSynchronizedOutput))
	if begun > bytes.LastIndex(ready, []byte(ansi.ResetModeSynchronizedOutput)) {
		ready = ready[:begun]
	}
	_, _ = m.emulator.Write(ready) // it fails only once closed
	m.shown += len(ready)
}

// Pid returns the program's process id.
func (m *Terminal) Pid() int { return m.command.Process.Pid }

// Ended reports whether the program has exited.
func (m *Terminal) Ended() bool {
	select {
	case <-m.ended:
		return true
	default:
		return false
	}
}

// Wait waits for the program to exit and returns its code, or -1 if a signal killed it.
func (m *Terminal) Wait() int {
	m.t.Helper()
	m.Until("the program to exit", m.Ended)
	return m.command.ProcessState.ExitCode()
}
