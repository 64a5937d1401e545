package watch

import (
	"math"

	"boyi/engine"
	"boyi/engine/search"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// A scale is the range of a tree's finite leaves and estimates, which the number line spans.
type scale struct{ low, high float64 }

// enoughForScale nodes show a large tree's range. A value beyond that range is drawn at its end.
const enoughForScale = 50_000

func scaleOf(n *narrate.Narrator) scale {
	t := n.Tree
	if !t.HasValues() {
		return scale{-1, 1}
	}
	s := scale{math.Inf(1), math.Inf(-1)}
	for node, value := range t.Numbers() {
		if node > enoughForScale {
			break
		}
		if !math.IsInf(value, 0) && !n.IsWon(value) {
			s = scale{min(s.low, value), max(s.high, value)}
		}
	}
	if s.low > s.high {
		return scale{}
	}
	return s
}

// column places a value on a line of some width, whose ends are the infinities.
func (s scale) column(value float64, width int) int {
	margin := width / 5
	switch {
	case math.IsInf(value, -1):
		return 0
	case math.IsInf(value, 1):
		return width - 1
	case s.high <= s.low:
		return width / 2
	}
	return margin + s.spread(value, width-2*margin)
}

// spread returns the column of a value when the scale, which is not empty, fills a width.
func (s scale) spread(value float64, width int) int {
	share := (value/2 - s.low/2) / (s.high/2 - s.low/2) // halved, so that the widest range does not overflow
	return int(math.Round(min(max(share, 0), 1) * float64(width-1)))
}

// A marker is α or β on the number line.
type marker struct {
	x           int
	label, hope string
	style       theme.Style
}

// drawNumberLine shows α and β closing in on the values that can still matter at the node in hand.
func (m *Model) drawNumberLine(area canvas.Area, n *narrate.Narrator, state search.State) {
	const widest, labelRoom = 96, 7
	s, node, algorithm := m.search, inHand(state), state.Trace().Algorithm()
	area = area.Centered(widest, area.Height())
	alpha, beta := state.Window(node)
	args := n.Limits(state, node)
	wants := "watch.max_wants"
	if !algorithm.Cuts(0, 0) { // it searches on at a tie
		wants = "watch.max_accepts"
	}
	width := area.Width() - 2*labelRoom
	left := marker{labelRoom + m.scale.column(alpha.Value, width), s.Limit(engine.Max, args["alpha"]), s.Words.Fill(wants, args), theme.Max}
	right := marker{labelRoom + m.scale.column(beta.Value, width), s.Limit(engine.Min, args["beta"]), s.Words.Fill("watch.min_allows", args), theme.Min}

	middle := area.Height() / 2
	line := area.Row(middle)
	caption := canvas.Styled(s.Words.Fill("watch.can_matter", args), theme.Muted)
	if algorithm.Cuts(alpha.Value, beta.Value) {
		left, right = right, left
		right.x = max(right.x, left.x+1)
		caption = canvas.Styled(s.Words.Fill("watch.nothing_matters", args), theme.Bad|theme.Bold)
		drawCrossed(line, left, right)
	} else {
		right.x = max(right.x, left.x+1)
		drawOpen(line, left, right)
	}
	if prospects, ok := state.Prospects(); ok {
		from, to := labelRoom+m.scale.column(prospects.Low, width), labelRoom+m.scale.column(prospects.High, width)
		line.Sub(from, 0, to-from+1, 1).Fill("▒", theme.Chance)
		args["low"], args["high"] = n.Number(prospects.Low), n.Number(prospects.High)
		caption = canvas.Styled("▒ "+s.Words.Fill("watch.prospects", args), theme.Chance|theme.Bold)
	}
	line.Put(left.x-canvas.Width(left.label)-2, 0, " "+left.label+" ", left.style|theme.Bold)
	line.Put(right.x+1, 0, " "+right.label+" ", right.style|theme.Bold)
	if middle > 0 {
		drawHopes(area.Row(0), left, right)
		x := (left.x + right.x - caption.Width()) / 2
		area.PutLine(max(min(x, area.Width()-caption.Width()), 0), middle+1, caption)
	}
}

// drawOpen lights the stretch between α and β.
func drawOpen(line canvas.Area, alpha, beta marker) {
	line.Fill("─", theme.Faint)
	line.Sub(alpha.x, 0, beta.x-alpha.x, 1).Fill("━", theme.Accent)
	line.Put(alpha.x, 0, "┣", alpha.style)
	line.Put(beta.x, 0, "┫", beta.style)
}

// drawCrossed shows what each player would take, and that no value suits both.
func drawCrossed(line canvas.Area, beta, alpha marker) {
	line.Fill("·", theme.Bad)
	line.Sub(0, 0, beta.x, 1).Fill("━", beta.style)
	line.Sub(alpha.x, 0, line.Width(), 1).Fill("━", alpha.style)
	line.Put(beta.x, 0, "┫", beta.style)
	line.Put(alpha.x, 0, "┣", alpha.style)
}

// drawHopes writes what each player wants over its marker, or as near as both fit.
func drawHopes(row canvas.Area, left, right marker) {
	leftWidth, rightWidth := canvas.Width(left.hope), canvas.Width(right.hope)
	from := max(left.x+1-leftWidth, 0)
	to := min(max(right.x, from+leftWidth+2), row.Width()-rightWidth)
	row.Put(max(min(from, to-2-leftWidth), 0), 0, left.hope, left.style)
	row.Put(to, 0, right.hope, right.style)
}
