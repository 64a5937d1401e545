package ui

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"
	"sync/atomic"

	"github.com/charmbracelet/bubbles/progress"
	"github.com/charmbracelet/bubbles/spinner"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"

	"boyi/tui/internal/ui/theme"
)

// Progress links slow work to the bar that shows it.
type Progress struct {
	permille atomic.Int32

	once   sync.Once
	ctx    context.Context
	cancel context.CancelFunc
}

// Context returns one that ends when the work is cancelled.
func (p *Progress) Context() context.Context {
	p.once.Do(func() { p.ctx, p.cancel = context.WithCancel(context.Background()) })
	return p.ctx
}

func (p *Progress) abandon() {
	p.Context()
	p.cancel()
}

// Report records how far the work is, and returns whether it should go on.
func (p *Progress) Report(done, total int) bool {
	p.permille.Store(int32(1000 * int64(done) / int64(max(total, 1))))
	return p.Context().Err() == nil
}

// A job is a step in the window's queue.
type job struct {
	cmd         tea.Cmd
	title       string // empty for a command that is over at once
	cancellable bool
	input       bool // it only delivers a key or a click that had to wait

	progress Progress
	spinner  spinner.Model
	slow     bool // it has run long enough to be shown

	once   sync.Once
	result tea.Msg
}

type (
	doneMsg  struct{ *job }
	panicMsg struct{ report string }
)

func newJob(asked workMsg) *job {
	j := &job{title: asked.title, cancellable: asked.cancellable}
	j.cmd = func() tea.Msg { return asked.work(&j.progress) }
	return j
}

// run carries out the job, or waits for the call that is doing so.
func (j *job) run() tea.Msg {
	j.once.Do(func() {
		defer func() {
			if cause := recover(); cause != nil { // reported from a command, it would vanish with the screen
				j.result = panicMsg{fmt.Sprintf("%v\n%s", cause, debug.Stack())}
			}
		}()
		j.result = j.cmd()
	})
	return doneMsg{j}
}

func (j *job) view(f Frame) string {
	f = f.Sized(min(f.Width, 50), 5)
	bar := progress.New(progress.WithWidth(f.Inside().Width-2), progress.WithoutPercentage(), progress.WithColorProfile(termenv.Ascii))
	row := j.spinner.View() + " " + bar.ViewAs(float64(j.progress.permille.Load())/1000)
	inside := lipgloss.PlaceVertical(f.Inside().Height, lipgloss.Center, f.Theme.Style(theme.Accent).Render(row))
	return Panel{Title: j.title, Style: theme.Accent}.View(f, inside)
}
