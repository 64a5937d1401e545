// Package tui is boyi's full-screen program: two tabs, help, and opening files.
package tui

import (
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/term"
	"github.com/mattn/go-runewidth"
	"github.com/muesli/termenv"

	"boyi/engine/source"
	"boyi/tui/internal/disk"
	"boyi/tui/internal/kill"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/theme"
)

// Config is what package cli passes to Run. Its types are internal: other
// programs start boyi through cli.Run.
type Config struct {
	Words *say.Printer
	Theme string   // "dark", "light", or "" to find out
	Files []string // "-" is Stdin
	Stdin io.Reader
	Tree  tree.Options
	Kill  kill.Options

	Encoding source.Encoding // of files that are not Unicode, if the user has named it
}

// Run takes over the terminal until the user quits or a signal comes.
func Run(screen *os.File, config Config) error {
	if slices.Contains(config.Files, "-") && config.Stdin == os.Stdin && term.IsTerminal(os.Stdin.Fd()) {
		// The text is being typed: take all of it before the keys become commands.
		typed, err := disk.LoadFrom(os.Stdin, config.Encoding)
		if err != nil {
			return err
		}
		config.Stdin = strings.NewReader(typed.Text)
	}
	runewidth.DefaultCondition.EastAsianWidth = false // under zh_CN it would count ─ as two columns
	r, start := newRoot(config)
	return run(screen, ui.NewWindow(config.Words, nil, r, start), config.Theme)
}

// framesPerSecond is how often the renderer wakes, even when idle.
const framesPerSecond = 40

func run(screen *os.File, window *ui.Window, themeName string) (err error) {
	input := os.Stdin
	if !term.IsTerminal(input.Fd()) { // a file is being piped in
		input, err = os.OpenFile(keyboardDevice, os.O_RDWR, 0)
		if err != nil {
			return err
		}
		defer input.Close()
	}
	dark, known := guessDark(os.Getenv("COLORFGBG"))
	if themeName != "" {
		dark, known = themeName == "dark", true
	}
	p := &program{window: window, display: &display{File: screen}, profile: colourProfile(screen), asking: !known && !onWindows}
	window.Theme = theme.New(p.profile, dark)

	// Bubble Tea's own handler misses SIGHUP, and can hang on SIGTERM.
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGHUP, syscall.SIGTERM, os.Interrupt)
	defer stop()
	_, err = tea.NewProgram(p, tea.WithInput(keyboard{input}), tea.WithOutput(p.display),
		tea.WithFPS(framesPerSecond), tea.WithAltScreen(), tea.WithMouseCellMotion(), tea.WithContext(ctx), tea.WithoutSignalHandler()).Run()
	if errors.Is(err, tea.ErrProgramPanic) {
		return err
	}
	window.Finish()
	if ctx.Err() != nil {
		return nil
	}
	return err
}

// colourProfile does not count CI as a reason to go without colour, as termenv would.
func colourProfile(screen *os.File) termenv.Profile {
	output := termenv.NewOutput(screen, termenv.WithTTY(true))
	if name := os.Getenv("TERM"); !output.EnvNoColor() && (name == "screen" || name == "tmux") {
		return min(output.ColorProfile(), termenv.ANSI) // they have colours, though their names do not say so
	}
	return output.EnvColorProfile()
}

// newRoot returns the tabs, and the command that opens their first files.
func newRoot(config Config) (*root, tea.Cmd) {
	r := &root{words: config.Words, encoding: config.Encoding}
	r.tabs[treeTab] = tree.New(config.Words, config.Tree)
	r.tabs[killTab] = kill.New(config.Words, config.Kill)
	return r, tea.Batch(r.tabs[treeTab].Init(), r.tabs[killTab].Init(), r.openArguments(config.Files, config.Stdin))
}
