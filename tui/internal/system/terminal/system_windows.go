package terminal

import (
	"os"

	"github.com/charmbracelet/x/term"
	"golang.org/x/sys/windows"
)

// OpenKeyboard opens the console, for when standard input is something else, and
// makes it standard input until done. From any other file Bubble Tea reads bytes
// rather than the console's events: it misreads Chinese, and misses a resize.
func OpenKeyboard() (keyboard *os.File, done func(), err error) {
	keyboard, err = os.OpenFile("CONIN$", os.O_RDWR, 0)
	if err != nil {
		return nil, nil, err
	}
	piped := os.Stdin
	setStdin(keyboard)
	return keyboard, func() {
		setStdin(piped)
		_ = keyboard.Close()
	}, nil
}

func setStdin(file *os.File) {
	os.Stdin = file
	_ = windows.SetStdHandle(windows.STD_INPUT_HANDLE, windows.Handle(file.Fd())) // it only stores the handle
}

var createScreenBuffer = windows.NewLazySystemDLL("kernel32.dll").NewProc("CreateConsoleScreenBuffer")

// openRuler measures by writing a character and seeing how far the cursor moves.
// It does so on a second screen buffer, which has the same font and is never shown.
func openRuler(file *os.File) (width ruler, done func()) {
	if !term.IsTerminal(file.Fd()) {
		return noRuler()
	}
	const textMode = 1
	handle, _, _ := createScreenBuffer.Call(windows.GENERIC_READ|windows.GENERIC_WRITE, 0, 0, textMode, 0)
	buffer := windows.Handle(handle)
	if buffer == windows.InvalidHandle {
		return noRuler()
	}
	width = func(mark rune) int {
		var after windows.ConsoleScreenBufferInfo // it stays 0 if a call fails
		_ = windows.SetConsoleCursorPosition(buffer, windows.Coord{})
		_ = windows.WriteConsole(buffer, new(uint16(mark)), 1, new(uint32), nil)
		_ = windows.GetConsoleScreenBufferInfo(buffer, &after)
		return int(after.CursorPosition.X)
	}
	return width, func() { _ = windows.CloseHandle(buffer) }
}
