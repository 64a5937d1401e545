package scene

import (
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// A Story is the panel that says what has just happened, or asks what happens next.
type Story struct {
	ui.Panel
	Options []Option
	Others  []Option      // after them, on a line each if there is room
	Lead    []canvas.Line // paragraphs, the most important first
	Sum     *Sum          // may be nil
	Notes   []canvas.Line // after the sum

	SumFirst  bool // where there is room for only one thing
	LeadFirst bool // it stands above the options, since they are about it
}

// An Option is an answer that can be clicked.
type Option struct {
	Label   canvas.Line
	Detail  string // shown if it has a line of its own
	Current bool
	Pick    func() tea.Cmd
}

// Draw returns the panel.
func (story Story) Draw(f ui.Frame) string {
	inside, above := f.Inside(), ""
	isRoomy := inside.Height >= 6+len(story.Others)+(len(story.Options)+1)/2
	if rows := canvas.Wrap(inside.Width, story.Lead...); story.LeadFirst {
		if isRoomy {
			rows = append(rows[:min(len(rows), 5)], nil)
		} else {
			rows = rows[:min(len(rows), 1)]
		}
		above, story.Lead, inside.Height = inside.Lines(rows...), nil, max(inside.Height-len(rows), 0)
	}
	if !isRoomy {
		story.Options, story.Others = slices.Concat(story.Options, story.Others), nil
	}
	options, used := viewOptions(inside, story.Options)
	if used > 0 && story.Others != nil {
		options, used = options+"\n ", used+1
	}
	for _, o := range story.Others {
		options, used = ui.Stack(options, inside.OnClick(inside.Line(append(canvas.Plain(" "), o.Label...).Add(o.Detail, theme.Muted)), o.Pick)), used+1
	}
	text := inside.Sized(inside.Width, max(inside.Height-used, 0))
	return story.View(f, ui.Stack(above, options, text.Paragraphs(story.rows(text)...)))
}

// rows sets the story in the airiest of three ways that fits.
func (story Story) rows(f ui.Frame) []canvas.Line {
	var bill, sentence []canvas.Line
	if story.Sum != nil {
		bill, sentence = story.Sum.bill(f.Words, f.Width), []canvas.Line{story.Sum.sentence(f.Words)}
	}
	for _, sum := range [][]canvas.Line{bill, sentence} {
		var spaced []canvas.Line
		for _, part := range [][]canvas.Line{story.Lead, sum, story.Notes} {
			if len(part) > 0 && len(spaced)+len(story.Options)+len(story.Others) > 0 {
				spaced = append(spaced, nil)
			}
			spaced = append(spaced, part...)
		}
		if rows := canvas.Wrap(f.Width, spaced...); len(rows) <= f.Height {
			return rows
		}
	}
	rows := canvas.Wrap(f.Width, slices.Concat(story.Lead, sentence, story.Notes)...)
	if story.SumFirst && len(canvas.Wrap(f.Width, slices.Concat(story.Lead, sentence)...)) > f.Height {
		return canvas.Wrap(f.Width, sentence...)
	}
	return rows
}

// viewOptions sets the answers in columns, and says how many rows they take.
func viewOptions(f ui.Frame, options []Option) (string, int) {
	if len(options) == 0 || f.Height == 0 {
		return "", 0
	}
	const mostColumns = 4
	width, current := 0, 0
	for i, o := range options {
		width = max(width, o.Label.Width()+2)
		if o.Current {
			current = i
		}
	}
	across := max(f.Width/width, min((len(options)+f.Height-1)/f.Height, mostColumns))
	width = min(width+1, f.Width/across)
	var rows []string
	for chunk := range slices.Chunk(options, across) {
		var buttons []ui.Button
		for _, o := range chunk {
			line := append(ui.Pointer(o.Current), o.Label...).Pad(width)
			if o.Current {
				line = line.With(theme.Shade)
			}
			buttons = append(buttons, ui.Button{Label: line, Do: o.Pick})
		}
		rows = append(rows, f.Buttons(buttons, ""))
	}
	first, end := ui.Shown(current/across, len(rows), f.Height)
	return strings.Join(rows[first:end], "\n"), end - first
}
