package ui

import (
	"image"
	"strconv"
	"strings"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"

	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// A view does not know where Lip Gloss will put it. So what can be clicked, and
// the caret, begin with a mark that takes no room, and the window finds the
// marks in the finished frame and takes them out.
const (
	markStart = "\x1b[>"
	markEnd   = "z"
	caretMark = markStart + markEnd
)

// zones are the hotspots of one frame. Of two that overlap, the one marked first is the inner.
type zones struct {
	marked []zone
	caret  *image.Point
}

type zone struct {
	spots  []canvas.Hotspot
	corner *image.Point // nil unless it is in the frame
}

func (z *zones) mark(spots ...canvas.Hotspot) string {
	z.marked = append(z.marked, zone{spots: spots})
	return markStart + strconv.Itoa(len(z.marked)-1) + markEnd
}

// scan notes where the marks are, and returns the frame without them.
func (z *zones) scan(frame string) string {
	var b strings.Builder
	var at image.Point
	for {
		before, rest, found := strings.Cut(frame, markStart)
		b.WriteString(before)
		if !found {
			return b.String()
		}
		if rows := strings.Count(before, "\n"); rows > 0 {
			at = image.Pt(0, at.Y+rows)
		}
		at.X += ansi.StringWidth(before[strings.LastIndexByte(before, '\n')+1:])
		var number string
		number, frame, _ = strings.Cut(rest, markEnd)
		if i, err := strconv.Atoi(number); err != nil {
			z.caret = new(at)
		} else if i < len(z.marked) {
			z.marked[i].corner = new(at)
		}
	}
}

var wheelSteps = map[tea.MouseButton]image.Point{
	tea.MouseButtonWheelUp: {0, -1}, tea.MouseButtonWheelDown: {0, 1},
	tea.MouseButtonWheelLeft: {-1, 0}, tea.MouseButtonWheelRight: {1, 0},
}

// update gives a click or a turn of the wheel to whatever is under it.
func (z *zones) update(msg tea.MouseMsg) tea.Cmd {
	step, wheeled := wheelSteps[msg.Button]
	if msg.Shift {
		step.X, step.Y = step.Y, step.X
	}
	for _, zone := range z.marked {
		if zone.corner == nil {
			continue
		}
		at := image.Pt(msg.X, msg.Y).Sub(*zone.corner)
		for _, spot := range zone.spots {
			switch {
			case !at.In(spot.Rect):
			case msg.Button == tea.MouseButtonLeft && spot.Click != nil:
				return spot.Click(at.Sub(spot.Rect.Min))
			case wheeled && spot.Wheel != nil:
				spot.Wheel(step.X, step.Y)
				return nil
			}
		}
	}
	return nil
}

func bounds(view string) image.Rectangle { return image.Rectangle{Max: image.Pt(lipgloss.Size(view))} }

// OnClick makes a view clickable.
func (f Frame) OnClick(view string, click func() tea.Cmd) string {
	return f.OnPoint(view, func(image.Point) tea.Cmd { return click() })
}

// OnPoint is OnClick for a view in which it matters which cell was clicked.
func (f Frame) OnPoint(view string, click func(at image.Point) tea.Cmd) string {
	return f.zones.mark(canvas.Hotspot{Rect: bounds(view), Click: click}) + view
}

// OnWheel makes a view scrollable. A notch is ±1 in dx or dy.
func (f Frame) OnWheel(view string, wheel func(dx, dy int)) string {
	return f.zones.mark(canvas.Hotspot{Rect: bounds(view), Wheel: wheel}) + view
}

// caretStyle is for the cursor of a Bubbles text component. An input method opens where it is drawn.
func (f Frame) caretStyle() lipgloss.Style {
	return f.Theme.Style(theme.Text).Transform(func(cell string) string { return caretMark + cell })
}
