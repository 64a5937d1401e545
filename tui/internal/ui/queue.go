package ui

import (
	"slices"
	"time"

	"github.com/charmbracelet/bubbles/spinner"
	tea "github.com/charmbracelet/bubbletea"
)

// patience is how long a job may take before its progress is shown.
const patience = 100 * time.Millisecond

// A queue takes steps one at a time, so that they take effect in the order
// in which they were asked for, which Bubble Tea does not promise.
type queue struct {
	running *job
	waiting []*job
}

func (q *queue) busy() bool { return q.running != nil || len(q.waiting) > 0 }

// slow returns the running job if it is worth showing, or nil.
func (q *queue) slow() *job {
	if q.running == nil || !q.running.slow {
		return nil
	}
	return q.running
}

// next puts commands ahead of all that waits, as the rest of whatever is being done.
func (q *queue) next(cmds ...tea.Cmd) {
	for _, cmd := range slices.Backward(cmds) {
		switch {
		case cmd == nil:
		case isStep(cmd):
			q.nextJobs(&job{cmd: cmd})
		default:
			q.nextJobs(&job{cmd: Send(ordinaryMsg{cmd})})
		}
	}
}

func (q *queue) nextJobs(jobs ...*job) { q.waiting = slices.Insert(q.waiting, 0, jobs...) }

// hold keeps a message until all that came before it is done.
func (q *queue) hold(msg tea.Msg) { q.waiting = append(q.waiting, delivery(msg)) }

// delivery returns the job that only brings a message.
func delivery(msg tea.Msg) *job {
	_, isKey := msg.(tea.KeyMsg)
	_, isClick := msg.(tea.MouseMsg)
	return &job{cmd: Send(msg), input: isKey || isClick}
}

func (q *queue) holdsInput() bool {
	return slices.ContainsFunc(q.waiting, func(j *job) bool { return j.input })
}

// start returns the command that runs the first job, unless one is running.
func (q *queue) start(tick TickFunc) tea.Cmd {
	if q.running != nil || len(q.waiting) == 0 {
		return nil
	}
	j := q.waiting[0]
	q.running, q.waiting = j, q.waiting[1:]
	if j.title == "" {
		return j.run
	}
	j.spinner = spinner.New(spinner.WithSpinner(spinner.Line))
	firstTurn := j.spinner.Tick()
	return tea.Batch(j.run, tick(patience, func(time.Time) tea.Msg { return firstTurn }))
}

// spin shows that the running job is still alive.
func (q *queue) spin(msg spinner.TickMsg) (cmd tea.Cmd) {
	if j := q.running; j != nil && j.spinner.ID() == msg.ID {
		j.slow = true
		j.spinner, cmd = j.spinner.Update(msg)
	}
	return cmd
}

// cancel abandons the running job, and the input that was meant for its result.
func (q *queue) cancel() {
	q.running.progress.abandon()
	q.running = nil
	q.waiting = slices.DeleteFunc(q.waiting, func(j *job) bool { return j.input })
}
