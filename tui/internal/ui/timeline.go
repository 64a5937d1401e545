package ui

import (
	"time"

	"boyi/tui/internal/say"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

var speeds = []struct {
	name  string
	pause time.Duration
}{
	{"0.25×", 4 * time.Second}, {"0.5×", 2 * time.Second}, {"1×", time.Second}, {"2×", time.Second / 2},
	{"4×", time.Second / 4}, {"10×", time.Second / 10}, {"50×", time.Second / 50},
}

const normalSpeed = 2

// A Timeline is a place in a sequence of steps, with the keys and the bar that
// move it. Step 0 is the start, before anything has happened.
type Timeline struct {
	desk     *Desk
	at, last int
	speed    int
	autoplay Timer
}

// NewTimeline returns a timeline at the start of a sequence without steps.
func NewTimeline(d *Desk) *Timeline { return &Timeline{desk: d, speed: normalSpeed} }

// At returns the current step.
func (t *Timeline) At() int { return t.at }

// AtEnd reports whether the current step is the last.
func (t *Timeline) AtEnd() bool { return t.at == t.last }

// Reset moves to the start of a sequence with the given number of steps.
func (t *Timeline) Reset(steps int) {
	t.last = steps
	t.Seek(0)
}

// Seek stops autoplay and moves to a step, or to the nearer end.
func (t *Timeline) Seek(step int) {
	t.autoplay.Stop()
	t.at = min(max(step, 0), t.last)
}

// Actions returns the stepping keys.
func (t *Timeline) Actions() []Action {
	return []Action{
		Pair("left", "right", "ui.step", func(direction int) { t.Seek(t.at + direction) }),
		On("space", "ui.autoplay", t.play).When(!t.autoplay.Running()),
		On("space", "ui.pause", t.autoplay.Stop).When(t.autoplay.Running()),
		Pair("-", "+", "ui.speed", t.changeSpeed).When(t.autoplay.Running()),
		Pair("-", "+", "ui.speed", t.changeSpeed).Quiet(),
		Pair("home", "end", "ui.ends", func(direction int) { t.Seek(direction * t.last) }).Quiet(),
	}
}

func (t *Timeline) play() {
	if t.AtEnd() {
		t.Seek(0)
	}
	t.advance()
}

func (t *Timeline) advance() {
	t.Seek(t.at + 1)
	t.wait()
}

func (t *Timeline) wait() {
	if !t.AtEnd() {
		t.autoplay.Start(t.desk, speeds[t.speed].pause, t.advance)
	}
}

func (t *Timeline) changeSpeed(direction int) {
	t.speed = min(max(t.speed+direction, 0), len(speeds)-1)
	if t.autoplay.Running() {
		t.wait()
	}
}

// Draw shows the bar, which can be clicked, in one row, with a label such as "step 3 / 9".
func (t *Timeline) Draw(area canvas.Area, label string) {
	status := canvas.Styled(label, theme.Muted)
	switch {
	case t.autoplay.Running():
		status = append(canvas.Styled("▶ "+speeds[t.speed].name+"  ", theme.Accent), status...)
	case t.speed != normalSpeed:
		status = append(canvas.Styled(speeds[t.speed].name+"  ", theme.Muted), status...)
	}
	area = area.Inset(1, 0)
	area.Right(0, status)
	// Leave room for the count to grow, so that the bar keeps its length.
	room := status.Width() + len(say.Count(t.last)) - len(say.Count(t.at)) + 2
	bar, _ := area.SplitColumns(area.Width() - room)
	span := max(bar.Width()-1, 1)
	knob := span * t.at / max(t.last, 1)
	bar.Fill("─", theme.Faint)
	bar.Sub(0, 0, knob, 1).Fill("━", theme.Accent)
	bar.Put(knob, 0, "●", theme.Accent)
	for x := range bar.Width() {
		bar.Sub(x, 0, 1, 1).OnClick(func() { t.Seek((x*t.last + span/2) / span) })
	}
	area.OnWheel(func(dx, dy int) { t.Seek(t.at + dx + dy) })
}
