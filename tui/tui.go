// Package tui is boyi's full-screen program: two tabs, help, and opening files.
package tui

import (
	"context"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/term"
	"github.com/mattn/go-runewidth"
	"github.com/muesli/termenv"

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
}

// Run takes over the terminal until the user quits or a signal comes.
func Run(screen *os.File, config Config) error {
	if slices.Contains(config.Files, "-") && config.Stdin == os.Stdin && term.IsTerminal(os.Stdin.Fd()) {
		// The text is being typed: take all of it before the keys become commands.
		text, err := disk.ReadFrom(os.Stdin)
		if err != nil {
			return err
		}
		config.Stdin = strings.NewReader(text)
	}
	runewidth.DefaultCondition.EastAsianWidth = false // under zh_CN it would count ─ as two columns
	return run(screen, newRoot(ui.NewDesk(config.Words), config), config.Theme)
}

func run(screen *os.File, r *root, themeName string) error {
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGHUP, syscall.SIGTERM, os.Interrupt)
	defer stop()
	t, err := openTerminal(screen)
	if err != nil {
		return err
	}
	defer t.close() // also on a panic, which can then be read

	dark, known := guessDark(os.Getenv("COLORFGBG"))
	if themeName != "" {
		dark, known = themeName == "dark", true
	}
	if !known && !onWindows {
		t.write(ansi.RequestBackgroundColor)
	}
	m := &model{desk: r.desk, root: r, terminal: t, profile: colourProfile(screen)}
	m.theme = theme.New(m.profile, dark)
	program := tea.NewProgram(m, tea.WithInput(t.keyboard), tea.WithMouseCellMotion(), tea.WithContext(ctx),
		tea.WithoutRenderer(), tea.WithoutSignalHandler(), tea.WithoutCatchPanics())
	onResize(ctx, func() { program.Send(tea.WindowSizeMsg{}) })
	_, err = program.Run()
	if r.desk.Drain(); ctx.Err() != nil {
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

func newRoot(desk *ui.Desk, config Config) *root {
	r := &root{desk: desk}
	desk.Screen = r
	r.tabs[treeTab] = tree.New(desk, config.Tree)
	r.tabs[killTab] = kill.New(desk, config.Kill)
	for i, path := range config.Files {
		if path == "-" {
			r.open(ui.File{Name: disk.StdinName, Argument: true}, func() (string, error) { return disk.ReadFrom(config.Stdin) }, i == 0)
		} else {
			r.open(ui.File{Name: filepath.Base(path), Path: path, Argument: true}, func() (string, error) { return disk.Read(path) }, i == 0)
		}
	}
	return r
}
