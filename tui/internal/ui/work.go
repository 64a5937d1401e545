package ui

import (
	"fmt"
	"runtime/debug"
	"slices"
	"sync/atomic"
	"time"

	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// Progress links work in the background to the bar that shows it.
type Progress struct {
	permille  atomic.Int32
	cancelled atomic.Bool
}

// Report records how far the work is, and returns whether it should go on.
func (p *Progress) Report(done, total int) bool {
	p.permille.Store(int32(1000 * int64(done) / int64(max(total, 1))))
	return !p.cancelled.Load()
}

type job struct {
	Progress
	title  string
	work   func(*Progress) (finish func())
	firm   bool // it cannot be cancelled
	pulses int

	done   chan struct{} // closed once finish is set
	finish func()
}

const pulse = 100 * time.Millisecond

// Work runs work in the background, and then the function that it returns on
// the screen's goroutine. Quick work is finished before Work returns. Slow work
// shows progress and can be cancelled, in which case finish is never called;
// keys pressed meanwhile are kept for afterwards.
func (d *Desk) Work(title string, work func(*Progress) (finish func())) {
	d.enqueue(&job{title: title, work: work})
}

// Commit is Work for what the user has entered or asked to have written. It
// cannot be cancelled, and [Desk.Drain] waits for it.
func (d *Desk) Commit(title string, work func() (finish func())) {
	d.enqueue(&job{title: title, work: func(*Progress) func() { return work() }, firm: true})
}

func (d *Desk) enqueue(j *job) {
	if d.jobs = append(d.jobs, j); len(d.jobs) == 1 {
		d.startJob()
	}
}

// Busy reports whether slow work is under way.
func (d *Desk) Busy() bool { return len(d.jobs) > 0 }

func (d *Desk) canCancel() bool { return d.Busy() && !d.jobs[0].firm }

// Interrupt calls do as soon as it can: it cancels slow work, unless that is a
// commit or there are keys waiting behind it.
func (d *Desk) Interrupt(do func()) {
	if d.canCancel() && len(d.typed) == 0 {
		d.cancelJob()
	}
	if d.Busy() {
		d.typed = append(d.typed, do)
	} else {
		do()
	}
}

// Drain finishes the commits that are under way, before the program ends.
func (d *Desk) Drain() {
	for d.Busy() && d.jobs[0].firm {
		<-d.jobs[0].done
		d.finishJob(d.jobs[0])
	}
}

func (d *Desk) startJob() {
	j := d.jobs[0]
	j.done = make(chan struct{})
	go func() {
		defer close(j.done)
		defer func() {
			if cause := recover(); cause != nil { // only a panic on the screen's goroutine restores the terminal
				report := fmt.Sprintf("%v\n%s", cause, debug.Stack())
				j.finish = func() { panic(report) }
			}
		}()
		j.finish = j.work(&j.Progress)
	}()
	select {
	case <-j.done:
		d.finishJob(j)
	case <-time.After(d.Patience):
		d.animate(j)
		go func() {
			<-j.done
			d.Calls <- func() { d.finishJob(j) }
		}()
	}
}

func (d *Desk) isRunning(j *job) bool { return d.Busy() && d.jobs[0] == j }

func (d *Desk) animate(j *job) {
	if d.isRunning(j) {
		j.pulses++
		d.Schedule(pulse, func() { d.animate(j) })
	}
}

func (d *Desk) finishJob(j *job) {
	if !d.isRunning(j) {
		return
	}
	j.finish() // work that this starts waits its turn
	if d.jobs = d.jobs[1:]; len(d.jobs) > 0 {
		d.startJob()
		return
	}
	typed := d.typed
	d.typed = nil
	for _, press := range typed {
		press()
	}
}

func (d *Desk) cancelJob() {
	d.jobs[0].cancelled.Store(true)
	d.jobs, d.typed = slices.DeleteFunc(d.jobs, func(j *job) bool { return !j.firm }), nil
	d.Refuse(d.Words.Text("ui.cancelled"))
	if d.Busy() {
		d.startJob()
	}
}

func (j *job) draw(area canvas.Area) {
	bar := Panel{Title: j.title, Style: theme.Accent}.Draw(area.Centered(50, 5)).Row(1)
	bar.Fill("░", theme.Faint)
	from, length := 0, bar.Width()*int(j.permille.Load())/1000
	if length == 0 { // nothing to measure: show that it is alive
		from, length = 2*j.pulses%bar.Width(), 6
	}
	bar.Sub(from, 0, length, 1).Fill("█", theme.Accent)
}
