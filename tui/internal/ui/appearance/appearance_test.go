package appearance

import (
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/muesli/termenv"

	"boyi/tui/internal/say"
	"boyi/tui/internal/system/disk"
	"boyi/tui/internal/system/store"
	"boyi/tui/internal/testkit/storetest"
	"boyi/tui/internal/testkit/uitest"
	"boyi/tui/internal/ui"
)

var (
	usual   = Settings{"en", Dark, Unicode}
	unusual = Settings{"zh", Light, ASCII}
)

// A screen has only the two keys.
type screen struct{ *Appearance }

func (screen) Update(tea.Msg) tea.Cmd { return nil }
func (screen) View(ui.Frame) string   { return "" }
func (s screen) Keys() ui.KeyMap {
	return ui.KeyMap{ui.On("D", "app.display", s.Offer), ui.On("L", "app.language", s.SwitchLanguage)}
}

func start(t *testing.T, home *store.Home, flags, found Settings) (*uitest.Driver, *Appearance) {
	a := New(&say.Printer{}, home, termenv.TrueColor, flags, found)
	return uitest.New(t, a.words, screen{a}, a.Init()), a
}

// withFile returns a data folder with some text for its settings.
func withFile(t *testing.T, text string) *store.Home {
	home := storetest.Home(t)
	if text != "" {
		storetest.Put(t, home, "settings.toml", text)
	}
	return home
}

func sample(t *testing.T) string {
	text, err := disk.Read("testdata/settings-1.toml")
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(text, "\r", "")
}

func wantFile(t *testing.T, home *store.Home, want string) {
	t.Helper()
	if got, err := disk.Read(fileIn(home).Path); got != want {
		t.Errorf("the file holds %q (%v), want %q", got, err, want)
	}
}

func TestAFlagOutranksTheFileAndTheFileTheTerminal(t *testing.T) {
	t.Parallel()
	fromNotepad := "\ufeff" + strings.ReplaceAll(sample(t), "\n", "\r\n")
	for _, c := range []struct {
		file               string
		flags, found, want Settings
	}{
		{"", Settings{}, unusual, unusual},
		{sample(t), Settings{}, usual, unusual},
		{fromNotepad, Settings{}, usual, unusual},
		{sample(t), usual, unusual, usual},
		{"lines = 'unicode'", Settings{Theme: Dark}, unusual, Settings{"zh", Dark, Unicode}},
	} {
		home := withFile(t, c.file)
		_, a := start(t, home, c.flags, c.found)
		if got := a.chosen.or(a.found); got != c.want || string(a.words.Language) != got.Language || LinesFor(a.words.ASCII) != got.Lines {
			t.Errorf("%+v: got %v and %v", c, got, a.words)
		}
	}
}

func TestTheMenuActsAtOnceAndIsRemembered(t *testing.T) {
	t.Parallel()
	home := withFile(t, "")
	d, _ := start(t, home, Settings{}, usual)
	d.Press("D down down enter")
	d.Shows("显示设置", "▶ ● 中文")
	d.Press("down down down enter down down down enter")
	d.Shows("> * ASCII")
	wantFile(t, home, sample(t))
	d.Press("up up enter")
	d.Shows("▶ ● 自动")
	wantFile(t, home, "format = 1\nlanguage = 'zh'\ntheme = 'light'\n")
}

func TestOnlyWhatIsChosenOnScreenIsRemembered(t *testing.T) {
	t.Parallel()
	home := withFile(t, "")
	first, _ := start(t, home, Settings{Lines: ASCII}, usual)
	second, _ := start(t, home, Settings{}, usual)
	second.Press("D down down down down down enter")
	first.Press("L")
	wantFile(t, home, "format = 1\nlanguage = 'zh'\ntheme = 'light'\n")
}

func TestAFileThatIsNotUnderstoodIsLeftAlone(t *testing.T) {
	t.Parallel()
	for _, text := range []string{"format = 2\nlanguage = 'zh'\n", "language = 'fr'\n", "font = 'big'\n", "language = \n"} {
		home := withFile(t, text)
		d, _ := start(t, home, Settings{}, usual)
		d.Width = 200
		d.Shows("this file is")
		d.Press("L")
		d.Shows("没能记住")
		wantFile(t, home, text)
	}
}
