//go:build unix

package tui

import (
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"syscall"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"boyi/tui/internal/say"
	"boyi/tui/internal/system/store"
	"boyi/tui/internal/testkit/termtest"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/appearance"
)

// The test binary also plays parts on a pty: a shell, a boyi with faults, and a student's program.
func TestMain(m *testing.M) {
	if len(os.Args) == 3 && os.Args[1] == "student" {
		student(os.Args[2])
		return
	}
	switch os.Getenv("BOYI_TEST_PART") {
	case "shell":
		shell(os.Args[1])
	case "faulty":
		words := &say.Printer{}
		look := appearance.New(words, store.UsersHome(), colourProfile(os.Stdout), appearance.Settings{Theme: appearance.Dark}, detect(os.Stdout))
		fmt.Println(run(os.Stdout, ui.NewWindow(words, nil, &faulty{}, nil), look))
		os.Exit(1)
	default:
		m.Run()
	}
}

// shell runs a job in the foreground, and takes SIGUSR1 for the command fg.
func shell(program string) {
	resume := make(chan os.Signal, 1)
	signal.Notify(resume, syscall.SIGUSR1)
	job := exec.Command(program)
	job.Stdin, job.Stdout, job.Stderr = os.Stdin, os.Stdout, os.Stderr
	job.SysProcAttr = &syscall.SysProcAttr{Foreground: true, Ctty: syscall.Stdin}
	if err := job.Start(); err != nil {
		panic(err)
	}
	for {
		var status syscall.WaitStatus
		if _, err := syscall.Wait4(job.Process.Pid, &status, syscall.WUNTRACED, nil); err != nil || !status.Stopped() {
			return
		}
		fmt.Println("stopped")
		<-resume
		_ = job.Process.Signal(syscall.SIGCONT)
	}
}

type faulty struct{ timer ui.Timer }

func (*faulty) View(ui.Frame) string { return " 博弈 ." }

func (f *faulty) Update(msg tea.Msg) tea.Cmd {
	if f.timer.Rings(msg) {
		panic("fault 3")
	}
	return nil
}

func (f *faulty) Keys() ui.KeyMap {
	return ui.KeyMap{
		ui.On("1", "", func() tea.Cmd { panic("fault 1") }),
		ui.On("2", "", func() tea.Cmd { return ui.Work("", func(*ui.Progress) tea.Msg { panic("fault 2") }) }),
		ui.On("3", "", func() tea.Cmd { return f.timer.Start(0) }),
	}
}

func startPart(t *testing.T, part string, args ...string) *termtest.Terminal {
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	return start(t, termtest.Options{Program: self, Args: args, Env: []string{"BOYI_TEST_PART=" + part}})
}

func wantRestored(t *testing.T, term *termtest.Terminal) {
	t.Helper()
	if left := term.Leftovers(); left != nil {
		t.Errorf("left behind %q", left)
	}
}

func TestEveryWayOutRestoresTheTerminal(t *testing.T) {
	t.Parallel()
	ways := map[string]func(*termtest.Terminal){
		"q":       func(term *termtest.Terminal) { term.Press("q") },
		"ctrl+c":  func(term *termtest.Terminal) { term.Press("ctrl+c") },
		"dialog":  func(term *termtest.Terminal) { term.Press("o abc ctrl+c") },
		"help":    func(term *termtest.Terminal) { term.Press("? q") },
		"SIGTERM": func(term *termtest.Terminal) { term.Signal(syscall.SIGTERM) },
		"SIGHUP":  func(term *termtest.Terminal) { term.Signal(syscall.SIGHUP) },
		"SIGINT":  func(term *termtest.Terminal) { term.Signal(syscall.SIGINT) },
	}
	for name, leave := range ways {
		t.Run(name, func(t *testing.T) {
			term := start(t, termtest.Options{})
			if left := term.Leftovers(); len(left) < 2 {
				t.Fatalf("the running program changed only %q", left)
			}
			leave(term)
			if code := term.Wait(); code != 0 {
				t.Errorf("exit code %d:\n%s", code, term.Text())
			}
			wantRestored(t, term)
		})
	}
}

// With Bubble Tea's own signal handler, about half of these hang.
func TestSignalAmongKeysNeverHangs(t *testing.T) {
	t.Parallel()
	for range 12 {
		term := start(t, termtest.Options{})
		term.Type(strings.Repeat("\t", 50))
		term.Signal(syscall.SIGTERM)
		term.Wait()
		wantRestored(t, term)
	}
}

func TestPanicRestoresTheTerminalAndCanBeRead(t *testing.T) {
	t.Parallel()
	for key, where := range map[string]string{"1": "key", "2": "background work", "3": "timer"} {
		t.Run(where, func(t *testing.T) {
			term := startPart(t, "faulty")
			term.Press(key)
			if code := term.Wait(); code == 0 {
				t.Error("exit code 0")
			}
			wantRestored(t, term)
			if _, after, _ := strings.Cut(term.Output(), ansi.ResetModeAltScreenSaveCursor); !strings.Contains(after, "fault "+key) {
				t.Errorf("after leaving the screen it wrote %q", after)
			}
		})
	}
}

func TestSuspendAndResume(t *testing.T) {
	t.Parallel()
	term := startPart(t, "shell", termtest.Binary(t))
	running := fmt.Sprint(term.Leftovers())
	term.Press("ctrl+z")
	term.Await("stopped")
	wantRestored(t, term)
	term.Signal(syscall.SIGUSR1)
	term.Await("[Game tree]")
	term.Until("the modes "+running, func() bool { return fmt.Sprint(term.Leftovers()) == running })
	term.Press("tab")
	term.Await("[三国杀]")
	term.Press("q")
	term.Wait()
	wantRestored(t, term)
}

func TestSuspendWithoutAShellCarriesOn(t *testing.T) {
	t.Parallel()
	term := start(t, termtest.Options{})
	term.Press("ctrl+z")
	term.Until("the screen to be entered again", func() bool { return strings.Count(term.Output(), ansi.SetModeAltScreenSaveCursor) == 2 })
	term.Await("[Game tree]")
}

func TestUnsavedWorkOutlivesTheTerminal(t *testing.T) {
	t.Parallel()
	for name, leave := range map[string]func(*termtest.Terminal){
		"SIGHUP":       func(term *termtest.Terminal) { term.Signal(syscall.SIGHUP) },
		"ctrl+c twice": func(term *termtest.Terminal) { term.Press("ctrl+c ctrl+c") },
	} {
		t.Run(name, func(t *testing.T) {
			term := start(t, termtest.Options{Args: []string{"--mode", "edit"}})
			term.Press("enter 孔明 enter tab") // the last key waits for the draft to be written
			term.Await("[三国杀]")
			leave(term)
			term.Wait()
			wantRestored(t, term)
			again := start(t, termtest.Options{Home: term.Home})
			again.Press("o")
			again.Await("unsaved changes")
			again.Press("enter")
			again.Await("孔明")
		})
	}
}
