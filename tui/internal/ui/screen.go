// Package ui is what the tabs are built from: a Desk that routes input and
// runs timers, dialogs and slow work, and the widgets that they share.
//
// Screens change only on Bubble Tea's goroutine, in the functions that they
// hand to actions, clicks, timers and finished work, so they need no locks.
package ui

import (
	tea "github.com/charmbracelet/bubbletea"

	"boyi/tui/internal/ui/canvas"
)

// A Screen draws itself and lists its keys. The one list drives the keyboard,
// the footer and the help, so they cannot disagree.
type Screen interface {
	Draw(canvas.Area)
	Actions() []Action
}

// A Typist is a Screen that may have a text field. It sees each key or paste
// before the actions do, and reports whether it took it.
type Typist interface {
	Type(tea.KeyMsg) bool
}

// A Writer is a Typist that at times takes every letter, so that no letter is a command.
type Writer interface {
	IsTyping() bool
}

// A Tab is one half of the program.
type Tab interface {
	Screen

	// Title describes what is open, for the top right of the window.
	Title() string

	// Examples lists what the open dialog offers for this tab.
	Examples() []Item

	// Prepare reads a file in the background, so it must not touch the tab's
	// state. It returns the function that puts the result on screen.
	Prepare(File, *Progress) (show func(), err error)

	// Leave calls then once unsaved work, if any, has been dealt with.
	// It runs before something else is opened, and before quitting.
	Leave(then func())
}

// A File is text to be opened.
type File struct {
	Name string // for titles and messages
	Path string // empty for a pipe, a paste or an example
	Text string

	Argument bool // it was named on the command line
}
