package page

import (
	"cmp"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

func (p *panel) View(f ui.Frame) string {
	const widest, aboutRows = 76, 2
	f = f.Sized(min(widest, f.Width), f.Height)
	inside, column := f.Inside(), 0
	for _, row := range p.rows {
		column = max(column, canvas.Width(p.Words.Text(row.Label)))
	}
	first, end := ui.Shown(p.at(), len(p.rows), inside.Height)
	var views []string
	for _, row := range p.rows[first:end] {
		views = append(views, p.viewRow(inside, row, column))
	}
	if inside.Height > len(views)+aboutRows {
		row, about := p.rows[p.at()], inside.Sized(inside.Width, aboutRows)
		message := cmp.Or(row.Offers[row.Current].About, row.Help)
		views = append(views, "", about.Fit(about.Paragraphs(canvas.Styled(p.Words.Text(message), theme.Muted))))
	}
	box := ui.Panel{Title: p.Words.Text(cmp.Or(p.Title, "search.settings_title")), Style: theme.Accent}
	if p.Outcome != nil {
		box.Foot = canvas.Styled(p.Outcome(), theme.Bold)
	}
	return box.Around(f, strings.Join(views, "\n"))
}

// viewRow shows a setting's name, and as many of its options around the current one as fit.
func (p *panel) viewRow(f ui.Frame, row settings.Row, column int) string {
	isCurrent, style, lit := row.Name == p.rows[p.at()].Name, theme.Muted, theme.Bold|theme.Shade
	if isCurrent {
		style, lit = theme.Bold, theme.Accent|theme.Solid|theme.Bold
	}
	label := ui.Pointer(isCurrent).Add(" ", theme.Text).Add(canvas.Pad(p.Words.Text(row.Label), column+1), style)
	chips := make([]ui.Button, len(row.Offers))
	for i, offer := range row.Offers {
		chips[i] = ui.Button{Label: canvas.Plain(" " + offer.Text(p.Words) + " "), Do: func() tea.Cmd { return p.set(row, offer.Word) }}
	}
	chips[row.Current].Label = canvas.Styled("["+row.Offers[row.Current].Text(p.Words)+"]", lit)
	from, to := ui.Around(chips, row.Current, f.Width-label.Width()-2, 0)
	view := f.OnClick(f.Line(label), ui.Just(func() { p.selected = row.Name })) +
		f.Line(overflowSign(from > 0, "‹")) + f.Buttons(chips[from:to], "") + f.Line(overflowSign(to < len(chips), "›"))
	if row.Form != "" && to == len(chips) {
		other := ui.Keyed(p.Words.Text("search.other"), theme.Muted)
		view += f.OnClick(f.Line(other), func() tea.Cmd { return p.ask(row) })
	}
	return view
}

func overflowSign(hidden bool, sign string) canvas.Line {
	if hidden {
		return canvas.Styled(sign, theme.Muted)
	}
	return canvas.Plain(" ")
}
