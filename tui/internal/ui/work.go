package ui

import (
	"fmt"
	"runtime/debug"
	"sync/atomic"
	"time"

	"boyi/tui/internal/canvas"
	"boyi/tui/internal/theme"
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
	pulses int
}

const pulse = 100 * time.Millisecond

// Work runs work in the background, and then the function that it returns on
// the screen's goroutine. Quick work is finished before Work returns. Slow work
// shows progress and can be cancelled, in which case finish is never called;
// keys pressed meanwhile are kept for afterwards.
func (d *Desk) Work(title string, work func(*Progress) (finish func())) {
	d.jobs = append(d.jobs, &job{title: title, work: work})
	if len(d.jobs) == 1 {
		d.startJob()
	}
}

// Busy reports whether slow work is under way.
func (d *Desk) Busy() bool { return len(d.jobs) > 0 }

func (d *Desk) startJob() {
	j := d.jobs[0]
	done := make(chan func(), 1)
	go func() {
		defer func() {
			if cause := recover(); cause != nil { // only a panic on the screen's goroutine restores the terminal
				report := fmt.Sprintf("%v\n%s", cause, debug.Stack())
				done <- func() { panic(report) }
			}
		}()
		done <- j.work(&j.Progress)
	}()
	select {
	case finish := <-done:
		d.finishJob(j, finish)
	case <-time.After(d.Patience):
		d.animate(j)
		go func() {
			finish := <-done
			d.Calls <- func() { d.finishJob(j, finish) }
		}()
	}
}

func (d *Desk) animate(j *job) {
	if len(d.jobs) > 0 && d.jobs[0] == j {
		j.pulses++
		d.Schedule(pulse, func() { d.animate(j) })
	}
}

func (d *Desk) finishJob(j *job, finish func()) {
	if j.cancelled.Load() {
		return
	}
	finish() // work that this starts waits its turn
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
	d.jobs, d.typed = nil, nil
	d.Refuse(d.Words.Text("ui.cancelled"))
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
