package termtest

import (
	"image"
	"slices"
	"strconv"
	"strings"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/term"
)

// patience only ends a test that has already failed, so it can be long.
const patience = 30 * time.Second

// Until waits for a condition, and fails the test if it never holds.
func (m *Terminal) Until(what string, holds func() bool) {
	m.t.Helper()
	for start := time.Now(); ; time.Sleep(5 * time.Millisecond) {
		hopeless := m.Ended() || time.Since(start) > patience
		if holds() {
			return
		}
		if hopeless {
			m.t.Fatalf("waited in vain for %s (exited: %t):\n%s", what, m.Ended(), m.Text())
		}
	}
}

// Await waits until the screen shows all the texts at once, each within a row.
func (m *Terminal) Await(texts ...string) {
	m.t.Helper()
	m.Until(strconv.Quote(strings.Join(texts, " + ")), func() bool {
		screen := m.Text()
		return !slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(screen, text) })
	})
}

// Find awaits text and returns the first cell of the first place that shows it.
func (m *Terminal) Find(text string) (at image.Point) {
	m.t.Helper()
	m.Until(strconv.Quote(text), func() bool {
		above, _, found := strings.Cut(m.Text(), text)
		at = image.Pt(ansi.StringWidth(above[strings.LastIndexByte(above, '\n')+1:]), strings.Count(above, "\n"))
		return found
	})
	return at
}

// Text returns the screen as plain text.
func (m *Terminal) Text() string {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.emulator.String()
}

// Cells returns the screen with its styles, row by row. The cell that a wide character covers has no width.
func (m *Terminal) Cells() [][]uv.Cell {
	m.mu.Lock()
	defer m.mu.Unlock()
	rows := make([][]uv.Cell, m.emulator.Height())
	for y := range rows {
		for x := range m.emulator.Width() {
			rows[y] = append(rows[y], *m.emulator.CellAt(x, y))
		}
	}
	return rows
}

// Cursor returns where the real cursor is, shown or not.
func (m *Terminal) Cursor() image.Point {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.emulator.CursorPosition()
}

// Output returns every byte that the program has written to the terminal.
func (m *Terminal) Output() string {
	m.mu.Lock()
	defer m.mu.Unlock()
	return string(m.output)
}

// Leftovers lists how the terminal differs from the one that a shell expects.
func (m *Terminal) Leftovers() []string {
	m.mu.Lock()
	defer m.mu.Unlock()
	var left []string
	if state, err := term.GetState(m.pty.Fd()); err == nil && *state != m.cooked {
		left = append(left, "raw mode")
	}
	for mode, set := range m.modes {
		if usual := mode == ansi.ModeTextCursorEnable || mode == ansi.ModeAutoWrap; set != usual {
			left = append(left, "mode "+strconv.Itoa(mode.Mode()))
		}
	}
	slices.Sort(left)
	return left
}
