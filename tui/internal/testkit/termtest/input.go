package termtest

import (
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/creack/pty"
)

var sequences = map[string]string{
	"enter": "\r", "tab": "\t", "shift+tab": "\x1b[Z", "esc": "\x1b", "space": " ", "backspace": "\x7f",
	"up": "\x1b[A", "down": "\x1b[B", "right": "\x1b[C", "left": "\x1b[D",
	"home": "\x1b[H", "end": "\x1b[F", "pgup": "\x1b[5~", "pgdown": "\x1b[6~", "delete": "\x1b[3~",
}

// Press presses keys, named with spaces between, as in "c right enter ctrl+c".
// Any other word is typed as text. Await the first screen before the first key:
// until then the terminal is still in line mode.
func (m *Terminal) Press(keys string) {
	m.t.Helper()
	for key := range strings.FieldsSeq(keys) {
		if sequence, ok := sequences[key]; ok {
			m.Type(sequence)
		} else if letter, ok := strings.CutPrefix(key, "ctrl+"); ok {
			m.Type(string(letter[0] & 0x1f))
		} else {
			m.Type(key)
		}
		if key == "esc" { // as a person would, lest it be read as the start of a sequence
			time.Sleep(50 * time.Millisecond)
		}
	}
}

// Type sends text as it is, in one write.
func (m *Terminal) Type(text string) {
	m.t.Helper()
	_, err := m.pty.WriteString(text)
	must(m.t, err)
}

// Paste pastes text, with the line ends that terminals send.
func (m *Terminal) Paste(text string) {
	m.t.Helper()
	m.Type(ansi.BracketedPasteStart + strings.ReplaceAll(text, "\n", "\r") + ansi.BracketedPasteEnd)
}

// Click awaits text and clicks the middle of the first place that shows it.
func (m *Terminal) Click(text string) {
	m.t.Helper()
	at := m.Find(text)
	m.ClickAt(at.X+ansi.StringWidth(text)/2, at.Y)
}

// ClickAt clicks a cell; the top left is 0, 0.
func (m *Terminal) ClickAt(x, y int) {
	m.t.Helper()
	m.Type(fmt.Sprintf("\x1b[<0;%[1]d;%[2]dM\x1b[<0;%[1]d;%[2]dm", x+1, y+1))
}

// Resize changes the size of the window.
func (m *Terminal) Resize(width, height int) {
	m.t.Helper()
	m.mu.Lock()
	m.emulator.Resize(width, height)
	m.mu.Unlock()
	must(m.t, pty.Setsize(m.pty, &pty.Winsize{Cols: uint16(width), Rows: uint16(height)}))
}

// Signal sends the program a signal.
func (m *Terminal) Signal(signal os.Signal) {
	m.t.Helper()
	must(m.t, m.command.Process.Signal(signal))
}
