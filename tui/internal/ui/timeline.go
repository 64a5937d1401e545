package ui

import (
	"image"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"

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
	OnEnd func() tea.Cmd // if set, follows a key, a click or autoplay that reaches the last step

	at, last int
	speed    int
	autoplay Timer
}

// NewTimeline returns a timeline at the start of a sequence without steps.
func NewTimeline() *Timeline { return &Timeline{speed: normalSpeed} }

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
	t.Pause()
	t.at = min(max(step, 0), t.last)
}

// Pause stops autoplay.
func (t *Timeline) Pause() { t.autoplay.Stop() }

func (t *Timeline) step(direction int) tea.Cmd { return t.move(t.at + direction) }

func (t *Timeline) move(step int) tea.Cmd {
	wasAtEnd := t.AtEnd()
	t.Seek(step)
	if wasAtEnd || !t.AtEnd() || t.OnEnd == nil {
		return nil
	}
	return t.OnEnd()
}

// advance takes a step, and waits for the next.
func (t *Timeline) advance() tea.Cmd {
	moved := t.step(1)
	return InOrder(moved, t.wait())
}

// Update takes the next step when autoplay says so.
func (t *Timeline) Update(msg tea.Msg) tea.Cmd {
	if !t.autoplay.Rings(msg) {
		return nil
	}
	return t.advance()
}

// Keys returns the stepping keys, the arrows first.
func (t *Timeline) Keys() KeyMap {
	playing := t.autoplay.Running()
	return KeyMap{
		Pair("left", "right", "ui.step", t.step),
		On(" ", "ui.autoplay", t.play).When(!playing),
		On(" ", "ui.pause", Just(t.Pause)).When(playing),
		Pair("-", "+", "ui.speed", t.changeSpeed).When(playing),
		Pair("-", "+", "ui.speed", t.changeSpeed).ListedIf(false),
		Pair("pgup", "pgdown", "ui.clicker", t.step).ListedIf(false),
		Pair("home", "end", "ui.ends", func(direction int) tea.Cmd { return t.move(direction * t.last) }).Quiet(),
	}
}

func (t *Timeline) play() tea.Cmd {
	if t.AtEnd() {
		t.Seek(0)
	}
	return t.advance()
}

func (t *Timeline) wait() tea.Cmd {
	if t.AtEnd() {
		return nil
	}
	return t.autoplay.Start(speeds[t.speed].pause)
}

func (t *Timeline) changeSpeed(direction int) tea.Cmd {
	t.speed = min(max(t.speed+direction, 0), len(speeds)-1)
	if !t.autoplay.Running() {
		return nil
	}
	return t.wait()
}

// View shows the bar, which can be clicked, in one row with a label such as "step 3 / 9".
func (t *Timeline) View(f Frame, label string) string {
	status := canvas.Styled(label+" ", theme.Muted)
	switch {
	case t.autoplay.Running():
		status = append(canvas.Styled("▶ "+speeds[t.speed].name+"  ", theme.Accent), status...)
	case t.speed != normalSpeed:
		status = append(canvas.Styled(speeds[t.speed].name+"  ", theme.Muted), status...)
	}
	// Leave room for the count to grow, so that the bar keeps its length.
	width := max(f.Width-status.Width()-len(say.Count(t.last))+len(say.Count(t.at))-3, 2)
	bar := f.OnPoint(t.bar(f, width), func(at image.Point) tea.Cmd {
		return t.move((at.X*t.last + (width-1)/2) / (width - 1))
	})
	return f.OnWheel(f.Spread(" "+bar, f.Line(status)), func(dx, dy int) { t.Seek(t.at + dx + dy) })
}

func (t *Timeline) bar(f Frame, width int) string {
	knob := (width - 1) * t.at / max(t.last, 1)
	return f.Line(canvas.Styled(strings.Repeat("━", knob)+"●", theme.Accent).Add(strings.Repeat("─", width-1-knob), theme.Faint))
}
