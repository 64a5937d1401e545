package ui_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine/source"
	"boyi/tui/internal/tools/uitest"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
)

// A notepad is a screen that shows what has been done to it.
type notepad struct {
	*uitest.Driver
	actions []ui.Action
	notes   string
}

func newNotepad(t *testing.T) *notepad {
	n := &notepad{Driver: uitest.New(t)}
	n.Screen = n
	n.actions = []ui.Action{
		ui.Pair("left", "right", "ui.step", func(direction int) { n.note(fmt.Sprintf("%+d", direction))() }),
		ui.On("a", "ui.cancel", n.note("disabled")).When(false),
		ui.On("a", "ui.confirm", n.note("a")),
		ui.On("/", "ui.choose", n.note("/")).Quiet(),
		ui.On("space", "ui.autoplay", n.note("space")).Before(n.note("before")),
		ui.On("s", "ui.scroll", n.note("s")),
		ui.On("?", "app.help", func() { n.Help(ui.Section{Title: "Notepad", Actions: n.actions}) }).Pinned(),
	}
	return n
}

func (n *notepad) note(text string) func() { return func() { n.notes += text + ";" } }
func (n *notepad) Actions() []ui.Action    { return append([]ui.Action{}, n.actions...) }

func (n *notepad) Draw(area canvas.Area) {
	area.Left(0, canvas.Plain("<"+n.notes+">"))
	area.Row(0).OnClick(n.note("click"))
}

func TestKeysReachTheirActions(t *testing.T) {
	for keys, want := range map[string]string{
		"left right h l": "-1;+1;-1;+1;",
		"aza":            "a;a;",
		"space":          "before;space;",
		"ａ ｌ 、 ／":        "a;+1;/;/;",
		"? a esc a":      "a;",
	} {
		n := newNotepad(t)
		n.Press(keys)
		n.Shows("<" + want + ">")
	}
}

func TestPasteAndFullWidthSpace(t *testing.T) {
	n := newNotepad(t)
	n.Paste("a")
	n.Key(uitest.Key("\u3000"))
	n.Shows("<before;space;>")
}

func TestFooterShowsWhatWorksAndKeepsRoomForHelp(t *testing.T) {
	n := newNotepad(t)
	n.Shows("←/→ step · a OK · space autoplay · s scroll · ? help")
	n.Width = 44
	n.Shows(" ←/→ step · a OK · space autoplay · ? help")
	n.Click("a OK")
	n.Click("step")
	n.Shows("<a;+1;>")
}

func TestHelpListsEveryKeyAndScrolls(t *testing.T) {
	n := newNotepad(t)
	n.Width, n.Height = 40, 12
	n.Press("?")
	n.Shows("Notepad", "step back, step forward", "/           choose")
	n.Hides("cancel")
	n.Press("pgdown")
	n.Shows("works too", "a           cancel")
	n.Press("?")
	n.Hides("Keys")
}

func TestDialogTakesTheMouse(t *testing.T) {
	n := newNotepad(t)
	n.Press("?")
	n.Click("<")
	n.Click("esc back")
	n.Click("<")
	n.Shows("<click;>")
}

func TestNoticesLastAKeyAndAlertsUntilEsc(t *testing.T) {
	n := newNotepad(t)
	n.Notify("saved")
	n.Alert(source.ErrorAt("(a,)", 3, "input.missing", nil))
	n.Shows("✓ saved")
	n.Press("a")
	n.Hides("saved")
	n.Shows("<a;>", "1:4: ", "│ (a,)", "│    ^")
	n.Press("esc")
	n.Hides("Problem")
}

func TestPrompt(t *testing.T) {
	for keys, want := range map[string]string{
		"enter":                 "old;",
		"hjk space q enter":     "hjk q;",
		"backspace e enter":     "ole;",
		"bad enter good enter":  "good;",
		"new esc":               "",
		"space backspace enter": "old;",
	} {
		n := newNotepad(t)
		n.Ask(ui.Prompt{Title: "Name", Text: "old", Submit: func(answer string) error {
			if answer == "bad" {
				return errors.New("not that")
			}
			n.note(answer)()
			return nil
		}})
		n.Press(keys)
		n.Shows("<" + want + ">")
		n.Hides("Name")
	}
}

func TestFieldScrollsToItsCaret(t *testing.T) {
	n := newNotepad(t)
	n.Ask(ui.Prompt{Text: "first" + strings.Repeat("博", 60) + "last"})
	n.Shows("博last")
	n.Press("home")
	n.Shows("› first博")
}

func TestMenu(t *testing.T) {
	for keys, want := range map[string]string{
		"enter": "one;", "down enter": "two;", "up enter": "two;", "j j enter": "one;", "2": "two;", "esc": "",
	} {
		n := newNotepad(t)
		n.Offer(ui.Menu{Title: "Pick", Items: []ui.Item{
			{Label: "heading"}, {Label: "one", Do: n.note("one")}, {Label: "heading"}, {Label: "two", Key: "2", Do: n.note("two")},
		}})
		n.Shows("▶ one")
		n.Press(keys)
		n.Shows("<" + want + ">")
		n.Hides("Pick")
	}
}

func TestMenuSearches(t *testing.T) {
	n := newNotepad(t)
	n.Offer(ui.Menu{Search: func(query string) []ui.Item {
		return map[string][]ui.Item{"d": {{Label: "folder", Query: "d/"}}, "d/": {{Label: "file", Do: n.note("file")}}}[query]
	}})
	n.Press("enter down d enter")
	n.Shows("› d/")
	n.Click("file")
	n.Shows("<file;>")
}

// slowWork starts work that lasts until the returned function is called.
func slowWork(n *notepad, name string) (release func() (wanted bool)) {
	n.Patience = 0
	gate, wanted := make(chan struct{}), make(chan bool)
	n.Work(name, func(p *ui.Progress) func() {
		<-gate
		wanted <- p.Report(1, 2)
		return n.note(name)
	})
	return func() bool {
		close(gate)
		return <-wanted
	}
}

func TestSlowWorkKeepsItsOrderAndTheKeys(t *testing.T) {
	n := newNotepad(t)
	release := slowWork(n, "first")
	n.Work("second", func(*ui.Progress) func() { return n.note("second") })
	n.Press("a right")
	n.Shows("<>", "first", "esc cancel")
	release()
	n.Await("<first;second;a;+1;>")
}

func TestCancelledWorkIsToldAndNeverFinishes(t *testing.T) {
	n := newNotepad(t)
	release := slowWork(n, "slow")
	n.Press("a esc")
	n.Shows("Cancelled")
	if release() {
		t.Error("the work was told to go on")
	}
	(<-n.Calls)()
	n.Press("s")
	n.Shows("<s;>")
}

func TestTimerMakesOnlyItsLatestCall(t *testing.T) {
	n := newNotepad(t)
	var replaced, stopped, hurried ui.Timer
	replaced.Start(n.Desk, 0, n.note("old"))
	replaced.Start(n.Desk, 0, n.note("new"))
	stopped.Start(n.Desk, 0, n.note("stopped"))
	stopped.Stop()
	hurried.Start(n.Desk, 0, n.note("hurried"))
	hurried.Hurry()
	n.Wait()
	n.Shows("<hurried;new;>")
}

func TestWatcherFollowsOneFile(t *testing.T) {
	n := newNotepad(t)
	var w ui.Watcher
	first, second := filepath.Join(t.TempDir(), "a"), filepath.Join(t.TempDir(), "b")
	err := errors.Join(w.Follow(n.Desk, first, n.note("first")), w.Follow(n.Desk, second, n.note("second")),
		os.WriteFile(first, nil, 0o644), os.WriteFile(second, nil, 0o644))
	if err != nil {
		t.Fatal(err)
	}
	n.Await("<second;")
	if err := w.Follow(n.Desk, "", nil); err != nil {
		t.Error(err)
	}
}

type stepper struct{ *ui.Timeline }

func (s stepper) Draw(area canvas.Area) { s.Timeline.Draw(area.Row(0), fmt.Sprintf("at %d.", s.At())) }

func newStepper(t *testing.T) *uitest.Driver {
	d := uitest.New(t)
	timeline := ui.NewTimeline(d.Desk)
	timeline.Reset(4)
	d.Screen = stepper{timeline}
	return d
}

func TestTimeline(t *testing.T) {
	for keys, want := range map[string]string{
		"wait left":                   "  at 0.",
		"right right left":            "  at 1.",
		"end right":                   "  at 4.",
		"end home":                    "  at 0.",
		"space wait":                  "▶ 1×  at 2.",
		"space + wait":                "▶ 2×  at 2.",
		"space space wait":            "  at 1.",
		"space left wait":             "  at 0.",
		"space wait wait wait wait":   "  at 4.",
		"end space":                   "▶ 1×  at 1.",
		"- - - - space wait - + wait": "▶ 0.5×  at 3.",
	} {
		d := newStepper(t)
		d.Press(keys)
		d.Shows(want)
	}
}

func TestTimelineByMouse(t *testing.T) {
	d := newStepper(t)
	d.Shows("at 0.")
	d.Mouse(tea.MouseMsg{X: 36, Button: tea.MouseButtonLeft})
	d.Shows("at 2.")
	d.Mouse(tea.MouseMsg{X: 36, Button: tea.MouseButtonWheelDown})
	d.Mouse(tea.MouseMsg{X: 1, Button: tea.MouseButtonLeft, Action: tea.MouseActionRelease})
	d.Shows("at 3.")
}
