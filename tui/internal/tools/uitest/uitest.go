// Package uitest drives screens in tests, with no terminal and no waiting.
package uitest

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/tui/internal/say"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
)

var update = flag.Bool("update", false, "rewrite the golden screens")

// A Driver is a desk in an imaginary window. Set its Screen, then press keys.
type Driver struct {
	*ui.Desk
	Width, Height int

	t      testing.TB
	timers []func()
}

// New returns a driver with an 80x24 window in English.
func New(t testing.TB) *Driver {
	d := &Driver{Desk: ui.NewDesk(&say.Printer{Language: say.English}), Width: 80, Height: 24, t: t}
	d.Patience = time.Hour
	d.Schedule = func(_ time.Duration, call func()) { d.timers = append(d.timers, call) }
	return d
}

var namedKeys = func() map[string]tea.KeyType {
	keys := map[string]tea.KeyType{}
	for key := tea.KeyF20; key <= tea.KeyBackspace; key++ {
		keys[key.String()] = key
	}
	return keys
}()

// Key returns the message for a key's name; any other word is typed as text.
func Key(name string) tea.KeyMsg {
	if name == "space" {
		return tea.KeyMsg{Type: tea.KeySpace, Runes: []rune{' '}}
	}
	if key, ok := namedKeys[name]; ok && key != tea.KeyRunes {
		return tea.KeyMsg{Type: key}
	}
	return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(name)}
}

// Press presses keys, named with spaces between, drawing before each as the program does.
// The word "wait" lets the running timers fire.
func (d *Driver) Press(keys string) {
	for name := range strings.FieldsSeq(keys) {
		d.Frame(d.Width, d.Height)
		if name == "wait" {
			d.Wait()
		} else {
			d.Key(Key(name))
		}
	}
}

// Paste pastes text.
func (d *Driver) Paste(text string) {
	d.Key(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(text), Paste: true})
}

// Wait fires the timers that are running now.
func (d *Driver) Wait() {
	timers := d.timers
	d.timers = nil
	for _, call := range timers {
		call()
	}
}

// Await handles calls from other goroutines, and timers, until the screen shows text.
func (d *Driver) Await(text string) {
	d.t.Helper()
	for giveUp := time.After(20 * time.Second); !strings.Contains(d.Text(), text); d.Wait() {
		select {
		case call := <-d.Calls:
			call()
		case <-giveUp:
			d.t.Fatalf("the screen never showed %q:\n%s", text, d.Text())
		}
	}
}

// Click clicks the first place where the screen shows text.
func (d *Driver) Click(text string) {
	d.t.Helper()
	for y, row := range strings.Split(d.Text(), "\n") {
		if before, _, found := strings.Cut(row, text); found {
			x := canvas.Width(before) + canvas.Width(text)/2
			d.Mouse(tea.MouseMsg{X: x, Y: y, Button: tea.MouseButtonLeft})
			return
		}
	}
	d.t.Fatalf("no %q to click:\n%s", text, d.Text())
}

// Text returns the screen as plain text.
func (d *Driver) Text() string { return d.Frame(d.Width, d.Height).Render(nil) }

// Shows fails the test unless the screen shows each text within a row.
func (d *Driver) Shows(texts ...string) {
	d.t.Helper()
	for _, text := range texts {
		if !strings.Contains(d.Text(), text) {
			d.t.Fatalf("the screen does not show %q:\n%s", text, d.Text())
		}
	}
}

// Hides fails the test if the screen shows any of the texts.
func (d *Driver) Hides(texts ...string) {
	d.t.Helper()
	for _, text := range texts {
		if strings.Contains(d.Text(), text) {
			d.t.Fatalf("the screen shows %q:\n%s", text, d.Text())
		}
	}
}

// Golden compares the screen with testdata/NAME.txt, which -update rewrites.
func (d *Driver) Golden(name string) {
	d.t.Helper()
	path, got := filepath.Join("testdata", name+".txt"), d.Text()+"\n"
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			d.t.Fatal(err)
		}
	}
	if want, err := os.ReadFile(path); err != nil || got != string(want) {
		d.t.Errorf("the screen is not %s (%v):\n%s\nwant:\n%s", path, err, got, want)
	}
}
