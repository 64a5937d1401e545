package tui

import (
	"image"
	"os"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/term"
	"github.com/muesli/termenv"
)

// Wrapping is off so that a terminal which counts some character as wider
// than we do spoils one row and not the whole screen.
const (
	enterModes = ansi.SetModeAltScreenSaveCursor + ansi.HideCursor + ansi.ResetModeAutoWrap +
		ansi.SetModeBracketedPaste + ansi.SetModeMouseButtonEvent + ansi.SetModeMouseExtSgr
	leaveModes = ansi.ResetModeMouseExtSgr + ansi.ResetModeMouseButtonEvent + ansi.ResetModeBracketedPaste +
		ansi.SetModeAutoWrap + ansi.ResetModeAltScreenSaveCursor + ansi.ShowCursor
)

// A terminal is the window, taken over. It stands in for Bubble Tea's renderer,
// which wakes sixty times a second even when idle, shows a frame only at its
// next tick, and parks the cursor where an input method should not open.
type terminal struct {
	screen   *os.File
	keyboard keyboard
	restore  func()

	width, height int
	rows          []string // as last painted
	cursor        image.Point
}

// openTerminal finds the keyboard even if standard input is a pipe.
func openTerminal(screen *os.File) (t *terminal, err error) {
	t = &terminal{screen: screen, keyboard: keyboard{os.Stdin}, restore: func() {}}
	if !term.IsTerminal(os.Stdin.Fd()) {
		if t.keyboard.File, err = os.OpenFile(keyboardDevice, os.O_RDWR, 0); err != nil {
			return nil, err
		}
	}
	if err := t.enter(); err != nil {
		t.close()
		return nil, err
	}
	return t, nil
}

func (t *terminal) close() {
	t.leave()
	if t.keyboard.File != os.Stdin {
		_ = t.keyboard.Close()
	}
}

func (t *terminal) enter() error {
	restoreScreen, err := termenv.EnableVirtualTerminalProcessing(termenv.NewOutput(t.screen))
	if err != nil {
		return err
	}
	cooked, err := term.MakeRaw(t.keyboard.Fd())
	if err != nil {
		_ = restoreScreen()
		return err
	}
	t.write(enterModes)
	t.forget()
	t.restore = func() { // these fail only if the terminal has gone
		t.write(leaveModes)
		_ = term.Restore(t.keyboard.Fd(), cooked)
		_ = restoreScreen()
	}
	return nil
}

func (t *terminal) leave() {
	t.restore()
	t.restore = func() {}
}

// suspend hands the terminal to the shell until the program is continued.
func (t *terminal) suspend() error {
	t.leave()
	stopProcess()
	return t.enter()
}

// measure returns the size of the window, or the classic one if it has none, as on a serial line.
func (t *terminal) measure() (width, height int) {
	width, height, err := term.GetSize(t.screen.Fd())
	if err != nil || width == 0 || height == 0 {
		width, height = 80, 24
	}
	if width != t.width || height != t.height {
		t.width, t.height = width, height
		t.forget()
	}
	return width, height
}

// forget makes the next paint write every row.
func (t *terminal) forget() { t.rows = nil }

// paint writes over the rows that have changed, in one write and without
// clearing them first, so nothing flickers. It leaves the cursor at the caret.
func (t *terminal) paint(rows []string, caret *image.Point) {
	var changes strings.Builder
	for y, row := range rows {
		if y >= len(t.rows) || row != t.rows[y] {
			changes.WriteString(ansi.CursorPosition(1, y+1) + row)
		}
	}
	cursor := image.Pt(0, t.height-1)
	if caret != nil {
		cursor = *caret
	}
	if changes.Len() > 0 || cursor != t.cursor {
		t.write(ansi.SetModeSynchronizedOutput + changes.String() +
			ansi.CursorPosition(cursor.X+1, cursor.Y+1) + ansi.ResetModeSynchronizedOutput)
	}
	t.rows, t.cursor = rows, cursor
}

// write need not report a terminal that has gone: the keyboard ends the program then.
func (t *terminal) write(text string) { _, _ = t.screen.WriteString(text) }
