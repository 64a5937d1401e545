// Package scene shows a game at one moment: the table of seats, the scoreboard,
// the kills and the story. Replay and recording differ only in what they put in it.
package scene

import (
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"boyi/scoring"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// A Scene is everything that one frame shows of a game.
type Scene struct {
	Moment   *Moment
	Story    Story
	Selected int          // a seat
	Arrow    scoring.Kill // on the table; it may lack a killer or a victim
	Outcomes bool         // the scoreboard shows what each side's win would give

	Pick func(seat int) tea.Cmd // a click on a player
	Move func(rows int)         // the wheel over the scoreboard
	Seek func(step int)         // a click or the wheel on the kills
}

const (
	twoColumns  = 72 // the width from which panels stand side by side
	twoRows     = 15 // the height from which they are stacked, and have borders
	storyHeight = 7  // as a rule
)

// View fills the frame with as many panels as there is room for.
func (s Scene) View(f ui.Frame) string {
	switch wide, tall := f.Width >= twoColumns, f.Height >= twoRows; {
	case wide && tall:
		return s.viewGrid(f)
	case s.Story.LeadFirst:
		return s.Story.Draw(f)
	case wide:
		left := max(f.Width/2, 44)
		return lipgloss.JoinHorizontal(lipgloss.Top, s.viewBoard(f.Sized(left, f.Height), true), s.Story.Draw(f.Sized(f.Width-left, f.Height)))
	case tall:
		return s.viewColumn(f)
	}
	return s.viewBare(f)
}

// viewGrid puts the table over the kills, and the scoreboard over the story.
func (s Scene) viewGrid(f ui.Frame) string {
	const narrowestBoard = 42
	right := max(f.Width*9/20, narrowestBoard)
	left := f.Width - right
	table := min(f.Height-storyHeight, max((f.Height*7+9)/10, 14))
	play := ui.Stack(s.viewSeats(f.Sized(left, table)), s.viewKills(f.Sized(left, f.Height-table)))
	if s.Story.LeadFirst { // there are no scores until it is answered
		return lipgloss.JoinHorizontal(lipgloss.Top, play, s.Story.Draw(f.Sized(right, f.Height)))
	}
	// The scoreboard leaves what it has no use for to the story, and takes from it rather than scroll.
	tight, airy := s.Moment.boardHeights()
	board := max(min(airy, table), min(tight, f.Height-s.lowestStory()))
	if table-2 <= board && board < table {
		board = table
	}
	scores := ui.Stack(s.viewBoard(f.Sized(right, board), false), s.Story.Draw(f.Sized(right, f.Height-board)))
	return lipgloss.JoinHorizontal(lipgloss.Top, play, scores)
}

// lowestStory keeps a question the room for its answers.
func (s Scene) lowestStory() int {
	if len(s.Story.Options) > 0 {
		return storyHeight
	}
	return storyHeight - 2
}

// viewColumn stacks the panels, leaving out the kills and then the table.
func (s Scene) viewColumn(f ui.Frame) string {
	const lowestTable, fullTable, lowestKills = 11, 14, 4
	tight, _ := s.Moment.boardHeights()
	board := min(tight, f.Height-storyHeight)
	spare := f.Height - board - storyHeight
	var seats, kills string
	if spare >= lowestTable {
		seats = s.viewSeats(f.Sized(f.Width, min(spare, fullTable)))
		spare -= lipgloss.Height(seats)
	}
	if seats != "" && spare >= lowestKills {
		kills, spare = s.viewKills(f.Sized(f.Width, spare)), 0
	}
	return ui.Stack(seats, s.viewBoard(f.Sized(f.Width, board), seats == ""), s.Story.Draw(f.Sized(f.Width, storyHeight+spare)), kills)
}

// viewBare is for the smallest windows, where borders would take half the room.
func (s Scene) viewBare(f ui.Frame) string {
	const storyRows = 3
	if len(s.Story.Options) > 0 {
		return s.Story.Draw(f)
	}
	tight, _ := s.Moment.boardHeights()
	board := f.Sized(f.Width-1, min(tight-2, f.Height-1-storyRows))
	text := f.Sized(f.Width-2, f.Height-1-board.Height)
	return f.Fit(ui.Stack(
		s.viewSheet(board, true),
		f.Rule("─", canvas.Styled(s.Story.Title, s.Story.Style|theme.Bold), nil, "─", theme.Faint),
		lipgloss.JoinHorizontal(lipgloss.Top, " ", text.Paragraphs(s.Story.rows(text)...)),
	))
}
