// Package uitest drives screens in tests, with no terminal and no waiting.
package uitest

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"

	"boyi/tui/internal/say"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

var update = flag.Bool("update", false, "rewrite the golden screens")

// A Driver stands in for Bubble Tea round a window of 80x24, without colour.
type Driver struct {
	*ui.Window
	Width, Height int
	Hurried       bool // input does not wait for commands to finish

	t       testing.TB
	results chan tea.Msg
	timers  []tea.Cmd
	drawn   tea.WindowSizeMsg // the size of the last frame, until a message outdates it
}

// New returns a driver that shows a model, once the command init is done.
func New(t testing.TB, words *say.Printer, screen ui.Model, init tea.Cmd) *Driver {
	d := &Driver{Width: 80, Height: 24, t: t, results: make(chan tea.Msg, 64)}
	d.Window = ui.NewWindow(words, theme.New(termenv.Ascii, true), screen, init)
	d.Tick = func(_ time.Duration, ring func(time.Time) tea.Msg) tea.Cmd {
		d.timers = append(d.timers, func() tea.Msg { return ring(time.Time{}) })
		return nil
	}
	d.run(d.Init())
	d.settle()
	return d
}

func (d *Driver) run(cmd tea.Cmd) {
	if cmd != nil {
		go func() { d.results <- cmd() }()
	}
}

// update does with a message what Bubble Tea's loop does, short of drawing.
func (d *Driver) update(msg tea.Msg) {
	d.drawn = tea.WindowSizeMsg{}
	switch msg := msg.(type) {
	case nil, tea.QuitMsg:
	case tea.BatchMsg:
		for _, cmd := range msg {
			d.run(cmd)
		}
	default:
		_, cmd := d.Update(msg)
		d.run(cmd)
	}
}

func (d *Driver) settle() {
	for d.Busy() && !d.Hurried {
		d.update(<-d.results)
	}
}

// Send delivers a message, and then the results of the commands that it leads to.
func (d *Driver) Send(msg tea.Msg) {
	d.update(msg)
	d.settle()
}

// Do has the window run a command, as if its model had returned it.
func (d *Driver) Do(cmd tea.Cmd) {
	_, start := d.Update(ui.InOrder(cmd, ui.Send(nil))())
	d.run(start)
	d.settle()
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
	if rest, ok := strings.CutPrefix(name, "alt+"); ok {
		key := Key(rest)
		key.Alt = true
		return key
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
		if d.drawn != d.size() {
			d.Frame()
		}
		if name == "wait" {
			d.Wait()
		} else {
			d.Send(Key(name))
		}
	}
}

// Paste pastes text.
func (d *Driver) Paste(text string) {
	d.Send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(text), Paste: true})
}

// Wait fires the timers that are running now.
func (d *Driver) Wait() {
	timers := d.timers
	d.timers = nil
	for _, ring := range timers {
		d.Send(ring())
	}
}

// Await handles the results of commands, and timers, until the screen shows one of some texts.
func (d *Driver) Await(texts ...string) {
	d.t.Helper()
	giveUp := time.After(20 * time.Second)
	for !slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(d.Text(), text) }) {
		select {
		case msg := <-d.results:
			d.Send(msg)
		case <-time.After(10 * time.Millisecond): // only a timer is left to fire
		case <-giveUp:
			d.t.Fatalf("the screen never showed %q:\n%s", texts, d.Text())
		}
		d.Wait()
	}
}

// Click clicks the first place where the screen shows text.
func (d *Driver) Click(text string) {
	d.t.Helper()
	for y, row := range strings.Split(d.Text(), "\n") {
		if before, _, found := strings.Cut(row, text); found {
			x := canvas.Width(before) + canvas.Width(text)/2
			d.Send(tea.MouseMsg{X: x, Y: y, Button: tea.MouseButtonLeft})
			return
		}
	}
	d.t.Fatalf("no %q to click:\n%s", text, d.Text())
}

// Frame returns what the terminal would be sent.
func (d *Driver) Frame() string {
	d.update(d.size())
	d.drawn = d.size()
	return d.View()
}

func (d *Driver) size() tea.WindowSizeMsg { return tea.WindowSizeMsg{Width: d.Width, Height: d.Height} }

// Text returns the screen as plain text.
func (d *Driver) Text() string {
	rows := strings.Split(ansi.Strip(d.Frame()), "\n")
	for y, row := range rows {
		rows[y] = strings.TrimRight(row, " ")
	}
	return strings.Join(rows, "\n")
}

// Shows fails the test unless the screen shows each text within a row.
func (d *Driver) Shows(texts ...string) {
	d.t.Helper()
	screen := d.Text()
	for _, text := range texts {
		if !strings.Contains(screen, text) {
			d.t.Fatalf("the screen does not show %q:\n%s", text, screen)
		}
	}
}

// Hides fails the test if the screen shows any of the texts.
func (d *Driver) Hides(texts ...string) {
	d.t.Helper()
	screen := d.Text()
	for _, text := range texts {
		if strings.Contains(screen, text) {
			d.t.Fatalf("the screen shows %q:\n%s", text, screen)
		}
	}
}

// Golden compares the screen with testdata/NAME.txt, which -update rewrites.
func (d *Driver) Golden(name string) {
	d.t.Helper()
	Compare(d.t, filepath.Join("testdata", name+".txt"), d.Text()+"\n")
}

// Compare fails the test unless a file holds some text. With -update it writes that first.
func Compare(t testing.TB, path, got string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if want, err := os.ReadFile(path); err != nil || got != string(want) {
		t.Errorf("%s is not as it should be (%v):\n%s\nit holds:\n%s", path, err, got, want)
	}
}
