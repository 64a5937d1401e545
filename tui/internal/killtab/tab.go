// Package killtab is one of the two tabs.
package killtab

import (
	"errors"

	"boyi/tui/internal/canvas"
	"boyi/tui/internal/club"
	"boyi/tui/internal/ui"
)

// Options are the command line's choices for the tab.
type Options struct {
	Rules *club.Set // if not nil, overrides what a log names
}

// A Tab is a ui.Tab with nothing in it yet.
type Tab struct{}

// New returns the tab, showing a built-in example.
func New(*ui.Desk, Options) *Tab { return &Tab{} }

func (*Tab) Draw(area canvas.Area) { ui.Panel{}.Draw(area) }
func (*Tab) Actions() []ui.Action  { return nil }
func (*Tab) Title() string         { return "" }
func (*Tab) Examples() []ui.Item   { return nil }
func (*Tab) Leave(then func())     { then() }

func (*Tab) Prepare(ui.File, *ui.Progress) (func(), error) { return nil, errors.ErrUnsupported }
