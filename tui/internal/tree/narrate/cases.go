package narrate

import (
	"context"
	"math"
	"slices"
	"strings"

	"boyi/engine"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui/canvas"
)

// inequality writes the values of a case, as in 3 < ? ≤ 4.
func (n *Narrator) inequality(c search.Case) string {
	from, to := n.Words.Number(c.From), n.Words.Number(c.To)
	sign := func(includes bool, closed, open string) string {
		if includes {
			return n.Words.Symbols(closed)
		}
		return open
	}
	switch below, above := math.IsInf(c.From, -1), math.IsInf(c.To, 1); {
	case c.From == c.To:
		return "? = " + from
	case below && above:
		return n.Words.Text("explain.case_any")
	case above:
		return "?" + sign(c.IncludesFrom, " ≥ ", " > ") + from
	case below:
		return "?" + sign(c.IncludesTo, " ≤ ", " < ") + to
	}
	return from + sign(c.IncludesFrom, " ≤ ", " < ") + "?" + sign(c.IncludesTo, " ≤ ", " < ") + to
}

// Case says what a search does over a stretch. It speaks of cuts only if the search can make any.
func (n *Narrator) Case(c search.Case, prunes bool) string {
	var facts []string
	if c.Best != engine.None {
		facts = append(facts, n.Words.Fill("explain.case_best", say.Args{"move": n.Move(engine.Root, c.Best)}))
	}
	if len(c.Unread) > 0 {
		facts = append(facts, n.Words.Fill("explain.case_cuts", say.Args{"moves": n.list(c.Unread, n.located)}))
	} else if prunes {
		facts = append(facts, n.Words.Text("explain.case_no_cut"))
	}
	facts = append(facts, n.Words.Fill("explain.case_read", say.Args{"read": say.Count(c.Read)}))
	return n.Words.Fill("explain.case_line", say.Args{"stretch": n.inequality(c), "facts": strings.Join(facts, n.Words.Text("explain.semicolon"))})
}

// located names a node with its parent, if a node elsewhere in the tree goes by the same name.
func (n *Narrator) located(node engine.Node) string {
	t := n.Tree
	for other := range engine.Node(t.Len()) {
		sameNumber := n.IsNumber(node) && n.IsNumber(other) && t.Value(other) == t.Value(node) && !t.IsUnknown(other)
		sameLabel := t.Label(node) != "" && t.Label(other) == t.Label(node)
		if (sameNumber || sameLabel) && t.Parent(other) != t.Parent(node) {
			return n.Words.Fill("explain.under", say.Args{"name": n.distinct(node), "parent": n.Name(t.Parent(node))})
		}
	}
	return n.distinct(node)
}

// Dependence says how the root's value depends on the unknown leaf. Under
// minimax it can only follow the leaf between two limits, which the extremes reveal.
func (n *Narrator) Dependence(ctx context.Context, settings search.Settings) (string, error) {
	plain := search.Settings{Algorithm: search.Minimax, Lookahead: settings.Lookahead}
	var ends [2]float64
	for i, extreme := range []float64{math.Inf(-1), math.Inf(1)} {
		trace, err := search.Record(ctx, engine.Solve(n.Tree.Suppose(extreme)), plain)
		if err != nil {
			return "", err
		}
		ends[i] = trace.Result().Value
	}
	args := say.Args{"node": n.Name(engine.Root), "value": n.Words.Number(ends[0])}
	if ends[0] == ends[1] {
		return n.Words.Fill("explain.value_fixed", args), nil
	}
	args["value"] = "?"
	if !math.IsInf(ends[1], 1) {
		args["value"] = "min(?, " + n.Words.Number(ends[1]) + ")"
	}
	if !math.IsInf(ends[0], -1) {
		args["value"] = "max(" + n.Words.Number(ends[0]) + ", " + args["value"] + ")"
	}
	return n.Words.Fill("explain.value_follows", args), nil
}

// A NumberLine is the cases of an unknown leaf side by side, not to scale. A
// square bracket includes its end, as in (──1──](──2──).
type NumberLine struct {
	Stretches []string // all of one width
	Scale     string   // to go below them: the numbers at which they meet
}

// NumberLine draws some neighbouring cases, the first of which has a number, in about a width.
func (n *Narrator) NumberLine(cases []search.Case, number, width int) NumberLine {
	each := max(n.StretchWidth(cases), min(width/len(cases), 24))
	rule := "─"
	if n.Words.ASCII {
		rule = "-"
	}
	var line NumberLine
	for i, c := range cases {
		label := " " + say.Int(number+i) + " "
		left := (each - 2 - len(label)) / 2
		body := strings.Repeat(rule, left) + label + strings.Repeat(rule, each-2-len(label)-left)
		line.Stretches = append(line.Stretches, bracket(c.IncludesFrom, "[", "(")+body+bracket(c.IncludesTo, "]", ")"))
	}
	line.Scale = n.Words.Number(cases[0].From)
	for i, c := range cases {
		end := n.Words.Number(c.To)
		start := (i+1)*each - (canvas.Width(end)+1)/2
		if i == len(cases)-1 {
			start = (i+1)*each - canvas.Width(end)
		}
		line.Scale = canvas.Pad(line.Scale, start) + end
	}
	return line
}

// StretchWidth returns the least width in which each of the cases can be drawn.
func (n *Narrator) StretchWidth(cases []search.Case) int {
	widths := []int{canvas.Width(n.Words.Number(cases[0].From))}
	for _, c := range cases {
		widths = append(widths, canvas.Width(n.Words.Number(c.To)))
	}
	return max(2*slices.Max(widths)+1, 10)
}

func bracket(includes bool, square, round string) string {
	if includes {
		return square
	}
	return round
}

// Cases lays out all the cases as plain text: on a number line, broken to a width, and then one by one.
func (n *Narrator) Cases(cases []search.Case, prunes bool, width int) (rows []string) {
	number := 1
	for some := range slices.Chunk(cases, max(width/n.StretchWidth(cases), 1)) {
		line := n.NumberLine(some, number, width)
		rows, number = append(rows, strings.Join(line.Stretches, ""), line.Scale), number+len(some)
	}
	for i, c := range cases {
		rows = append(rows, say.Int(i+1)+". "+n.Case(c, prunes))
	}
	return rows
}
