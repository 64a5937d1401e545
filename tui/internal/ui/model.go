// Package ui has what both tabs are built from: the Window, which is the Bubble
// Tea model round them, key maps, dialogs, and the components that they share.
//
// A model asks for things by returning commands. Those of this package, such as
// [Offer], [Commit] and [InOrder], are steps: the window takes them one at a
// time, and input waits its turn behind them, so a key typed ahead meets the
// screen that it was meant for. Any other command goes to Bubble Tea as it is,
// and holds up nothing.
package ui

import (
	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine/source"
)

// A Model is a part of the screen: a tab, a mode or a dialog. Update is given
// the results of commands, whoever began them, and ignores those of others.
type Model interface {
	Update(tea.Msg) tea.Cmd
	View(Frame) string
	Keys() KeyMap
}

// A textEntry is a Model that may have a text field. A key or a paste that it
// takes goes to its Update, and is not matched against any key map.
type textEntry interface {
	Takes(tea.KeyMsg) bool
}

// Takes reports whether a model takes a key as text.
func Takes(m interface{ Update(tea.Msg) tea.Cmd }, msg tea.KeyMsg) bool {
	entry, ok := m.(textEntry)
	return ok && entry.Takes(msg)
}

// IsTyping reports whether a model takes every letter, so that none is a command.
func IsTyping(m Model) bool { return Takes(m, Press("q")) }

// A Tab is one half of the program.
type Tab interface {
	Model
	Init() tea.Cmd
	Header() Header

	// Examples lists what the open dialog offers for this tab.
	Examples() []Item

	// Read runs in a command, so it must not change the tab. It returns the
	// message that puts the file on screen.
	Read(File, *Progress) (tea.Msg, error)

	// Leave returns a command that deals with any unsaved work and then runs
	// then. It comes before something else is opened, and before quitting.
	Leave(then tea.Cmd) tea.Cmd
}

// A Header is a tab's part of the top row.
type Header struct {
	Modes      Tabs
	Title      string // says what is open
	Place      string // where in it the screen is, as "3/12"
	IsWelcome  bool   // it is the first screen, which offers the other language
	Presenting bool   // the rest of the program keeps out of sight
}

// A File is text to be opened.
type File struct {
	Name string // for titles and messages
	Path string // empty for a pipe, a paste or an example
	Text string

	Encoding source.Encoding // if the user has named one for it
	Argument bool            // it was named on the command line
}

// A LeaveMsg asks the window's model to quit, as ctrl+c does from anywhere.
type LeaveMsg struct{}
