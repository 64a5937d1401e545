package page

import (
	"cmp"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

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
		message := cmp.Or(row.Option(row.Offers[row.Current]).About, row.Help)
		views = append(views, "", about.Fit(about.Paragraphs(canvas.Styled(p.Words.Text(message), theme.Muted))))
	}
	box := ui.Panel{Title: p.Words.Text(cmp.Or(p.Title, "search.settings_title")), Style: theme.Accent}
	if p.Outcome != nil {
		box.Foot = canvas.Styled(p.Outcome(), theme.Bold)
	}
	return box.Around(f, strings.Join(views, "\n"))
}

// viewRow shows a setting's name, and as many of its options around the current one as fit.
func (p *panel) viewRow(f ui.Frame, row SettingRow, column int) string {
	label := canvas.Plain("  ").Add(canvas.Pad(p.Words.Text(row.Label), column+1), theme.Muted)
	lit := theme.Bold | theme.Shade
	if row.Name == p.rows[p.at()].Name {
		label = canvas.Styled("▶ ", theme.Accent).Add(canvas.Pad(p.Words.Text(row.Label), column+1), theme.Bold)
		lit = theme.Accent | theme.Solid | theme.Bold
	}
	chips := make([]canvas.Line, len(row.Offers))
	for i, word := range row.Offers {
		chips[i] = canvas.Plain(" " + row.Option(word).Text(p.Words) + " ")
	}
	chips[row.Current] = canvas.Styled("["+row.Option(row.Offers[row.Current]).Text(p.Words)+"]", lit)
	from, to := around(chips, row.Current, f.Width-label.Width()-2)

	view := f.OnClick(f.Line(label), ui.Just(func() { p.selected = row.Name })) + f.Line(overflowSign(from > 0, "‹"))
	for i := from; i < to; i++ {
		view += f.OnClick(f.Line(chips[i]), func() tea.Cmd { return p.set(row, row.Offers[i]) })
	}
	view += f.Line(overflowSign(to < len(chips), "›"))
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

// around returns the run of chips that holds one of them and fits a width, as far left as it can be.
func around(chips []canvas.Line, at, width int) (from, to int) {
	from, to, width = at, at+1, width-chips[at].Width()
	for from > 0 && chips[from-1].Width() <= width {
		from, width = from-1, width-chips[from-1].Width()
	}
	for to < len(chips) && chips[to].Width() <= width {
		to, width = to+1, width-chips[to].Width()
	}
	return from, to
}
