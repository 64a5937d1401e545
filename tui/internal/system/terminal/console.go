// Package terminal makes up for how the Windows console differs from a terminal.
//
// The calls to Windows are in system_windows.go, and decide nothing. All else
// is plain Go, and is tested on every system.
package terminal

import (
	"os"
	"slices"
)

// Each of these has an "ambiguous" width: one column in a Western font, and two
// in a Chinese one, where the lines of a box or a tree would no longer meet.
var ambiguous = []rune("─▶●“α")

// DrawsWide reports whether a file is a console that needs --ascii.
func DrawsWide(file *os.File) bool {
	width, done := openRuler(file)
	defer done()
	return anyWide(width)
}

// A ruler returns the columns that a character takes, or 0 if it cannot tell.
type ruler func(rune) int

func anyWide(width ruler) bool {
	return slices.ContainsFunc(ambiguous, func(mark rune) bool { return width(mark) > 1 })
}

// noRuler is what openRuler returns when there is nothing to measure on.
func noRuler() (ruler, func()) { return func(rune) int { return 0 }, func() {} }
