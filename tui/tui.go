// Package tui is boyi's full-screen program: two tabs, help, and opening files.
package tui

import (
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"runtime"
	"syscall"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
	"github.com/mattn/go-runewidth"
	"github.com/muesli/termenv"

	"boyi/tui/internal/disk"
	"boyi/tui/internal/killtab"
	"boyi/tui/internal/say"
	"boyi/tui/internal/theme"
	"boyi/tui/internal/treetab"
	"boyi/tui/internal/ui"
)

// Config is what package cli passes to Run. Its types are internal: other
// programs start boyi through cli.Run.
type Config struct {
	Words *say.Printer
	Theme string   // "dark", "light", or "" to find out
	Files []string // "-" is Stdin
	Stdin io.Reader
	Tree  treetab.Options
	Kill  killtab.Options
}

// Run takes over the terminal until the user quits or a signal comes.
func Run(terminal *os.File, config Config) error {
	runewidth.DefaultCondition.EastAsianWidth = false // under zh_CN it would count ─ as two columns
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGHUP, syscall.SIGTERM, os.Interrupt)
	defer stop()

	dark, known := guessDark(os.Getenv("COLORFGBG"))
	if config.Theme != "" {
		dark, known = config.Theme == "dark", true
	}
	desk := ui.NewDesk(config.Words)
	m := &model{desk: desk, root: newRoot(desk, config), output: &caretWriter{File: terminal}}
	m.profile = termenv.NewOutput(terminal, termenv.WithTTY(true)).EnvColorProfile()
	m.theme = theme.New(m.profile, dark)
	if !known && runtime.GOOS != "windows" {
		// Ask once the terminal is raw, or it would echo its own answer.
		desk.Calls <- func() { _, _ = terminal.WriteString(ansi.RequestBackgroundColor) }
	}

	_, err := tea.NewProgram(m, tea.WithOutput(m.output), tea.WithAltScreen(), tea.WithMouseCellMotion(),
		tea.WithContext(ctx), tea.WithoutSignalHandler()).Run()
	if ctx.Err() != nil && !errors.Is(err, tea.ErrProgramPanic) {
		return nil
	}
	return err
}

func newRoot(desk *ui.Desk, config Config) *root {
	r := &root{desk: desk}
	desk.Screen = r
	r.tabs[treeTab] = treetab.New(desk, config.Tree)
	r.tabs[killTab] = killtab.New(desk, config.Kill)
	for i, path := range config.Files {
		if path == "-" {
			r.open(ui.File{Name: "<stdin>"}, func() (string, error) { return disk.ReadFrom(config.Stdin) }, i == 0)
		} else {
			r.openPath(path, i == 0)
		}
	}
	return r
}
