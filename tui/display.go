package tui

import (
	"bytes"
	"image"
	"os"
	"sync/atomic"

	"github.com/charmbracelet/x/ansi"
)

// A display is the terminal's output. After each of Bubble Tea's frames it
// moves the cursor to the caret, which is where an input method opens.
type display struct {
	*os.File
	caret atomic.Pointer[image.Point]
}

// A frame is shown all at once, and without wrapping, so that a terminal which
// counts some character as wider than we do spoils one row and not the screen.
const (
	beginFrame = ansi.SetModeSynchronizedOutput + ansi.ResetModeAutoWrap
	endFrame   = ansi.SetModeAutoWrap + ansi.ResetModeSynchronizedOutput
)

func (d *display) Write(output []byte) (int, error) {
	if !bytes.HasPrefix(output, []byte(ansi.CursorHomePosition)) { // only a frame begins so
		return d.File.Write(output)
	}
	move := ""
	if caret := d.caret.Load(); caret != nil {
		move = ansi.CursorPosition(caret.X+1, caret.Y+1)
	}
	if _, err := d.WriteString(beginFrame + string(output) + move + endFrame); err != nil {
		return 0, err
	}
	return len(output), nil
}
