// Package tui is boyi's full-screen program: two tabs, help, and opening files.
package tui

import (
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"strings"
	"syscall"

	"github.com/atotto/clipboard"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/term"
	"github.com/muesli/termenv"

	"boyi/engine/source"
	"boyi/tui/internal/kill"
	"boyi/tui/internal/say"
	"boyi/tui/internal/system/disk"
	"boyi/tui/internal/system/store"
	"boyi/tui/internal/system/terminal"
	"boyi/tui/internal/tree"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/appearance"
)

// Config is what package cli passes to Run. Its types are internal: other
// programs start boyi through cli.Run.
type Config struct {
	Words *say.Printer
	Theme string   // "dark", "light", or "" to find out
	Files []string // "-" is Stdin
	Stdin io.Reader
	Home  *store.Home
	Tree  tree.Options
	Kill  kill.Options

	Encoding source.Encoding // of Files, if the user has named one

	// Whether a flag has set Words.Language and Words.ASCII, which then outrank what is remembered.
	LanguageGiven, ASCIIGiven bool
}

// Run takes over the terminal until the user quits or a signal comes.
func Run(screen *os.File, config Config) error {
	if slices.Contains(config.Files, "-") && config.Stdin == os.Stdin && term.IsTerminal(os.Stdin.Fd()) {
		// The text is being typed: take all of it before the keys become commands.
		typed, err := disk.LoadFrom(os.Stdin, config.Encoding)
		if err != nil {
			return err
		}
		config.Stdin = strings.NewReader("\uFEFF" + typed) // it is UTF-8 now
	}
	look := appearance.New(config.Words, config.Home, colourProfile(screen), config.flags(), detect(screen))
	r, start := newRoot(config, look)
	return run(screen, ui.NewWindow(config.Words, nil, r, start), look)
}

// flags returns the settings that the command line has decided.
func (c Config) flags() appearance.Settings {
	given := appearance.Settings{Theme: c.Theme}
	if c.LanguageGiven {
		given.Language = string(c.Words.Language)
	}
	if c.ASCIIGiven {
		given.Lines = appearance.LinesFor(c.Words.ASCII)
	}
	return given
}

// detect returns the settings that suit the terminal, as far as it tells without being waited for.
func detect(screen *os.File) appearance.Settings {
	found := appearance.Settings{Language: string(say.Detect(os.Getenv)), Lines: appearance.LinesFor(terminal.DrawsWide(screen))}
	if dark, known := guessDark(os.Getenv("COLORFGBG")); known {
		found.Theme = appearance.ThemeFor(dark)
	}
	return found
}

// framesPerSecond is how often the renderer wakes, even when idle.
const framesPerSecond = 30

func run(screen *os.File, window *ui.Window, look *appearance.Appearance) error {
	input := os.Stdin
	if !term.IsTerminal(input.Fd()) { // a file is being piped in
		keys, done, err := terminal.OpenKeyboard()
		if err != nil {
			return err
		}
		defer done()
		input = keys
	}
	p := &program{window: window, appearance: look, display: &display{File: screen}}
	if runtime.GOOS == "windows" {
		p.console = &terminal.Input{Tick: tea.Tick, Clipboard: clipboard.ReadAll}
	}

	// Bubble Tea's own handler misses SIGHUP, and can hang on SIGTERM.
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGHUP, syscall.SIGTERM, os.Interrupt)
	defer stop()
	_, err := tea.NewProgram(p, tea.WithInput(keyboard{input}), tea.WithOutput(p.display),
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
func newRoot(config Config, look *appearance.Appearance) (*root, tea.Cmd) {
	r := &root{words: config.Words, appearance: look}
	r.tabs[treeTab] = tree.New(config.Words, config.Home, config.Tree)
	config.Kill.Folder, config.Kill.Now = config.Home.Folder, config.Home.Now
	r.tabs[killTab] = kill.New(config.Words, config.Kill)
	return r, ui.InOrder(look.Init(), r.tabs[treeTab].Init(), r.tabs[killTab].Init(), r.openArguments(config))
}
