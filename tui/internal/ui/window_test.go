package ui_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"boyi/engine/source"
	"boyi/tui/internal/say"
	"boyi/tui/internal/testkit/uitest"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// A notepad is a model that shows what has been done to it.
type notepad struct {
	*uitest.Driver
	model notes
}

type notes struct {
	text    string
	timer   ui.Timer
	watcher ui.Watcher
}

// A noteMsg is the result of a command.
type noteMsg string

func newNotepad(t *testing.T) *notepad {
	n := &notepad{}
	n.Driver = uitest.New(t, &say.Printer{}, &n.model, nil)
	return n
}

func note(text string) func() tea.Cmd { return func() tea.Cmd { return ui.Send(noteMsg(text)) } }

func (m *notes) Update(msg tea.Msg) tea.Cmd {
	if text, ok := msg.(noteMsg); ok {
		m.text += string(text) + ";"
	}
	if m.timer.Rings(msg) {
		return note("rang")()
	}
	return m.watcher.Update(msg)
}

func (m *notes) Keys() ui.KeyMap {
	return ui.KeyMap{
		ui.Pair("left", "right", "ui.step", func(direction int) tea.Cmd { return note(fmt.Sprintf("%+d", direction))() }),
		ui.On("a", "ui.dismiss", note("disabled")).When(false),
		ui.On("b", "ui.cancel", note("disabled")).When(false),
		ui.On("a", "ui.confirm", note("a")),
		ui.On("/", "ui.choose", note("/")).Quiet(),
		ui.On(" ", "ui.autoplay", note("space")),
		ui.Each([]string{"1", "2", "3"}, "1-3", "ui.scroll", func(i int) tea.Cmd { return note(fmt.Sprint(i))() }),
		ui.On("?", "app.help", func() tea.Cmd { return ui.Help(&say.Printer{}, m.Keys(), nil) }).Pinned(),
	}
}

func (m *notes) View(f ui.Frame) string {
	return f.OnClick(f.Line(canvas.Plain("<"+m.text+">")), note("click"))
}

func TestKeysReachTheirActions(t *testing.T) {
	t.Parallel()
	for keys, want := range map[string]string{
		"left right h l": "-1;+1;-1;+1;",
		"aza":            "a;a;",
		"space":          "space;",
		"ａ ｌ 、 ／":        "a;+1;/;/;",
		"? a esc a":      "a;",
	} {
		n := newNotepad(t)
		n.Press(keys)
		n.Shows("<" + want + ">")
	}
}

func TestPasteAndFullWidthSpace(t *testing.T) {
	t.Parallel()
	n := newNotepad(t)
	n.Paste("a")
	n.Send(uitest.Key("\u3000"))
	n.Shows("<space;>")
}

func TestFooterShowsWhatWorksAndKeepsRoomForHelp(t *testing.T) {
	t.Parallel()
	n := newNotepad(t)
	n.Shows("←/→ step   a OK   space autoplay   1-3 scroll   ? help")
	n.Width = 44
	n.Shows(" ←/→ step   a OK   space autoplay   ? help")
}

func TestAClickOnTheFooterNeverPicksOneOfARowOfKeys(t *testing.T) {
	t.Parallel()
	n := newNotepad(t)
	for _, entry := range []string{"a OK", "step", "←", "→", "1-3", "scroll"} {
		n.Click(entry)
	}
	n.Shows("<a;+1;-1;+1;>", "press one of 1-3")
}

func TestHelpListsEveryKeyAndScrolls(t *testing.T) {
	t.Parallel()
	n := newNotepad(t)
	n.Width, n.Height = 40, 12
	n.Press("?")
	n.Shows("step back, step forward", "/           choose")
	n.Press("pgdown")
	n.Shows("works too", "1-3         scroll")
	n.Hides("dismiss", "cancel") // a has another meaning just now, and b has none
	n.Press("?")
	n.Hides("Keys")
}

func TestDialogTakesTheMouse(t *testing.T) {
	t.Parallel()
	n := newNotepad(t)
	n.Press("?")
	n.Click("<")
	n.Click("esc back")
	n.Click("<")
	n.Shows("<click;>")
}

func TestNoticesLastAKeyAndAlertsUntilEsc(t *testing.T) {
	t.Parallel()
	n := newNotepad(t)
	n.Do(ui.Notify("saved"))
	n.Do(ui.Alert(source.ErrorAt("(a,)", 3, "input.missing", nil)))
	n.Shows("✓ saved\n╭─ ✗ Problem", "─╯")
	n.Press("a")
	n.Hides("saved")
	n.Shows("<a;>", "1:4: ", "│ (a,)", "│    ^")
	n.Press("esc")
	n.Hides("Problem")
}

func TestPrompt(t *testing.T) {
	t.Parallel()
	for keys, want := range map[string]string{
		"enter":                       "old;",
		"hjk space q enter":           "hjk q;",
		"backspace e enter":           "ole;",
		"bad enter good enter":        "good;",
		"one space two alt+b x enter": "one xtwo;",
		"one alt+q alt+enter enter":   "one;",
		"ab left alt+d enter":         "a;",
		"end enter":                   "old;",
		"new esc":                     "",
		"new alt+esc":                 "",
		"space backspace enter":       "old;",
	} {
		n := newNotepad(t)
		n.Do(ui.Ask(ui.Prompt{Title: "Name", Text: "old", Submit: func(answer string) (tea.Cmd, error) {
			if answer == "bad" {
				return nil, errors.New("not that")
			}
			return note(answer)(), nil
		}}))
		n.Press(keys)
		n.Shows("<" + want + ">")
		n.Hides("Name")
	}
}

func TestFieldScrollsToItsCaret(t *testing.T) {
	t.Parallel()
	n := newNotepad(t)
	n.Do(ui.Ask(ui.Prompt{Text: "first" + strings.Repeat("博", 60) + "last"}))
	n.Shows("博last")
	n.Press("home")
	n.Shows("› first博")
}

func TestMenu(t *testing.T) {
	t.Parallel()
	for keys, want := range map[string]string{
		"enter": "one;", "down enter": "two;", "up enter": "two;", "j j enter": "one;", "2": "two;", "esc": "",
		"end enter": "two;", "end home enter": "one;",
	} {
		n := newNotepad(t)
		n.Do(ui.Offer(ui.Menu{Title: "Pick", Items: []ui.Item{
			{Label: "heading"}, {Label: "one", Do: note("one")}, {Label: "heading"}, {Label: "two", Key: "2", Do: note("two")},
		}}))
		n.Shows("▶ one")
		n.Press(keys)
		n.Shows("<" + want + ">")
		n.Hides("Pick")
	}
}

func TestMenuSearches(t *testing.T) {
	t.Parallel()
	n := newNotepad(t)
	n.Do(ui.Offer(ui.Menu{Search: func(query string) []ui.Item {
		return map[string][]ui.Item{"d": {{Label: "folder", Query: "d/"}}, "d/": {{Label: "file", Do: note("file")}}}[query]
	}}))
	n.Press("enter down d enter")
	n.Shows("› d/")
	n.Click("file")
	n.Shows("<file;>")
}

// slowWork starts work that lasts until the returned function is called, and waits for it to be shown.
func slowWork(n *notepad, name string) (release func() (wanted bool)) {
	gate, wanted := make(chan struct{}), make(chan bool)
	n.Hurried = true
	n.Do(ui.Work(name, func(p *ui.Progress) tea.Msg {
		<-gate
		wanted <- p.Report(1, 2)
		return noteMsg(name)
	}))
	n.Await("esc cancel")
	return func() bool {
		close(gate)
		return <-wanted
	}
}

func TestSlowWorkKeepsItsOrderAndTheKeys(t *testing.T) {
	t.Parallel()
	n := newNotepad(t)
	release := slowWork(n, "first")
	n.Do(note("second")())
	n.Press("a right")
	n.Shows("<>", "first")
	release()
	n.Await("<first;second;a;+1;>")
}

func TestCancelledWorkIsToldAndNeverFinishes(t *testing.T) {
	t.Parallel()
	n := newNotepad(t)
	release := slowWork(n, "slow")
	n.Press("a esc")
	n.Await("Cancelled")
	if release() {
		t.Error("the work was told to go on")
	}
	n.Press("/")
	n.Await("</;>")
}

func TestKeysTypedAheadMeetTheDialogThatWasAskedFor(t *testing.T) {
	t.Parallel()
	n := newNotepad(t)
	n.Hurried = true
	n.Press("?a? /")
	n.Await("</;>")
}

func TestFinishWaitsForACommitAndWhatFollowsIt(t *testing.T) {
	t.Parallel()
	n := newNotepad(t)
	n.Hurried = true
	n.Do(ui.InOrder(ui.Commit("", ui.Send(noteMsg("written"))), note("then")()))
	n.Press("a")
	n.Do(ui.Work("", func(*ui.Progress) tea.Msg { return noteMsg("needless") }))
	n.Finish()
	n.Shows("<written;then;a;>")
}

func TestTimerRingsOnlyForItsLatestStart(t *testing.T) {
	t.Parallel()
	n := newNotepad(t)
	n.Do(n.model.timer.Start(0))
	n.Do(n.model.timer.Start(0))
	n.Wait()
	n.Do(n.model.timer.Start(0))
	n.model.timer.Stop()
	n.Wait()
	n.Shows("<rang;>")
}

type stepper struct{ *ui.Timeline }

func (s stepper) View(f ui.Frame) string { return s.Timeline.View(f, fmt.Sprintf("at %d.", s.At())) }

func newStepper(t *testing.T) *uitest.Driver {
	timeline := ui.NewTimeline()
	timeline.Reset(4)
	return uitest.New(t, &say.Printer{}, stepper{timeline}, nil)
}

func TestTimeline(t *testing.T) {
	t.Parallel()
	for keys, want := range map[string]string{
		"wait left":                   "  at 0.",
		"right right left":            "  at 1.",
		"pgdown pgdown pgup":          "  at 1.",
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
	t.Parallel()
	d := newStepper(t)
	d.Shows("at 0.")
	d.Send(tea.MouseMsg{X: 36, Button: tea.MouseButtonLeft})
	d.Shows("at 2.")
	d.Send(tea.MouseMsg{X: 36, Button: tea.MouseButtonWheelDown})
	d.Send(tea.MouseMsg{X: 1, Button: tea.MouseButtonLeft, Action: tea.MouseActionRelease})
	d.Shows("at 3.")
}

func TestPlainTextFadesBehindADialog(t *testing.T) {
	t.Parallel()
	n := newNotepad(t)
	n.Do(ui.Ask(ui.Prompt{}))
	if faint := n.Theme.Prefix(theme.Faint); !strings.HasPrefix(n.Frame(), faint+"<>") {
		t.Errorf("the frame begins %.20q", n.Frame())
	}
}

type wordyStepper struct{ *ui.Timeline }

func (s wordyStepper) View(f ui.Frame) string { return s.Timeline.View(f, strings.Repeat("步", 19)) }

func TestATimelineFitsWhateverItsLabel(t *testing.T) {
	t.Parallel()
	d := uitest.New(t, &say.Printer{}, wordyStepper{ui.NewTimeline()}, nil)
	d.Width = 40
	if row, _, _ := strings.Cut(d.Frame(), "\n"); ansi.StringWidth(row) > d.Width || !strings.Contains(row, "步") {
		t.Errorf("%q in a window of %d", row, d.Width)
	}
}
