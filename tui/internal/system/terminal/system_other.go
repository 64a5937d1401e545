//go:build !windows

package terminal

import "os"

// OpenKeyboard opens the terminal, for when standard input is something else.
func OpenKeyboard() (keyboard *os.File, done func(), err error) {
	keyboard, err = os.OpenFile("/dev/tty", os.O_RDWR, 0)
	return keyboard, func() { _ = keyboard.Close() }, err
}

// A terminal could be asked where its cursor is, but it may never answer.
func openRuler(*os.File) (width ruler, done func()) { return noRuler() }
