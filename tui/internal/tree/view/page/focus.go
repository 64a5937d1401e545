package page

import (
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/model/subject"
	"boyi/tui/internal/tree/view/treeview"
)

// A Focus is what a mode is looking at, for another mode or a figure to take up.
type Focus struct {
	Subject subject.Subject // nil for a page of text
	Choice  *settings.Choice
	Search  *treeview.Search // the one on screen, if any
	Step    int              // of that search, while it is under way
}

// Plan returns the settings of the search on screen, or else of the one that Watch would show.
func (f Focus) Plan() settings.Plan {
	if f.Search != nil {
		return f.Search.Plan
	}
	return f.Choice.Fit(f.Subject)
}
