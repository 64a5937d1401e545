package tui

import (
	"flag"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/muesli/termenv"

	"github.com/adrg/xdg"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"boyi/tui/internal/say"
	"boyi/tui/internal/system/store"
	"boyi/tui/internal/testkit/storetest"
	"boyi/tui/internal/testkit/uitest"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/appearance"
)

var seeds = flag.Uint64("seeds", 1, "how many random runs to try in each mode")

const steps = 50 // in each language, with --ascii and without

// modes holds the keys that lead to each mode from the first screen, in English.
var modes = map[string]string{
	"play": "", "watch": "m", "quiz": "m m", "edit": "m m m", "lessons": "g enter",
	"text": "m m m e", "random quiz": "m m n", "alpha-beta": "o deep enter m a", "dice": "o bold enter",
	"nim": "o nim enter enter", "board": "o position enter enter", "game file": "o halving enter",
	"tallies": "o visits enter", "replay": "tab", "standings": "tab s", "record": "tab n",
}

var (
	commonKeys = strings.Fields("enter enter enter right right left up down down space esc wait wait")
	rareKeys   = strings.Fields("tab shift+tab home end pgup pgdown backspace delete ctrl+a ctrl+k ctrl+r ctrl+s ctrl+u ctrl+w ctrl+y " +
		"shift+left shift+right shift+up shift+down f1 f5 alt+b alt+f alt+d alt+left alt+backspace alt+x ？ ｍ １ 刘备 😀 e\u0301 -inf 0.5 1e999 jjjj uuuu")
	pastes = []string{
		"(a,(b,(x)),(c,(d),(e,(g),(h)),(f)))", "(a)", "[[3,12,8],[2,4,6],[14,5,2]]", "[3,[[2,inf],-0.5]]", "[[[[[[[[[[[[[[[[[[[[1]]]]]]]]]]]]]]]]]]]]",
		"[[3,12,8],[2,?,?]]", "[[?,?],[?,?]]", "[[3,?],[?,4]]", "A:min(B:chance(0.25*8,0.75*f=4),C=6)", "(根,(很长很长很长很长很长很长很长很长的名字,(叶)),(\"\x1b[2J\"))", "[" + strings.Repeat("1,2,", 150) + "3]",
		"刘备 主公\r关羽 忠臣\r吕布 内奸\r张角 反贼\r关羽 杀死 张角\r刘备 杀死 吕布\r", "Ann lord\nBo ?\nCy ?\nBo kills Cy\nnonsense\n",
		"1\n2 1\nZG FZ\n0 1\n", "Ann Bo Cy Di", "(a,(b", "", " ", "\x00\x1b]0;x\a\u202e", strings.Repeat("长", 300),
	}
	sizes = [][2]int{{40, 12}, {41, 13}, {40, 40}, {60, 16}, {80, 24}, {80, 24}, {120, 12}, {120, 36}, {250, 70}}
)

// A monkey uses the program at random, and checks every frame.
type monkey struct {
	*uitest.Driver
	*rand.Rand
	t       *testing.T
	root    *root
	history []string
}

func TestRandomUse(t *testing.T) {
	for mode, keys := range modes {
		for seed := range *seeds {
			name := fmt.Sprintf("%s-%d", mode, seed)
			t.Run(name, func(t *testing.T) {
				var key [32]byte
				copy(key[:], name)
				m := &monkey{Rand: rand.New(rand.NewChaCha8(key)), t: t}
				m.use(keys)
			})
		}
	}
}

func (m *monkey) use(keys string) {
	top := sandbox(m.t)
	defer func() {
		if cause := recover(); cause != nil {
			m.t.Fatalf("panic after %s: %v\n%s", strings.Join(m.history, " "), cause, debug.Stack())
		}
	}()
	words, home := &say.Printer{}, store.NewHome(filepath.Join(top, "data", "boyi"), storetest.Home(m.t).Now)
	defer home.Close()
	look := appearance.New(words, home, termenv.TrueColor, appearance.Settings{Language: "en", Lines: appearance.ASCII}, appearance.Settings{})
	r, start := newRoot(Config{Words: words, Home: home}, look)
	m.Driver, m.root = uitest.New(m.t, words, r, start), r
	m.Theme = look.Theme()
	m.press(keys)
	m.Hides("Problem")
	for step := range 4 * steps {
		m.act()
		m.Words.Language = []say.Language{say.English, say.Chinese}[step/steps%2]
		m.Words.ASCII = step < 2*steps
		if m.Done() { // carry on as if it had not quit
			m.Driver = uitest.New(m.t, words, r, nil)
		}
		m.look()
	}
	err := filepath.WalkDir(top, func(path string, entry fs.DirEntry, err error) error {
		if folder := filepath.Dir(path); err == nil && !entry.IsDir() && filepath.Base(folder) != "work" && !strings.HasPrefix(folder, filepath.Join(top, "data", "boyi")) {
			m.t.Errorf("wrote %s, in neither the working folder nor the data folder", path)
		}
		return err
	})
	if err != nil {
		m.t.Error(err)
	}
}

// sandbox moves the home and working folders into a temporary one.
func sandbox(t *testing.T) (top string) {
	top = t.TempDir()
	work := filepath.Join(top, "work")
	if err := os.Mkdir(work, 0o755); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(xdg.Reload)
	t.Chdir(work)
	t.Setenv("HOME", top)
	t.Setenv("USERPROFILE", top)
	xdg.Reload()
	return top
}

func pick[T any](m *monkey, from []T) T { return from[m.IntN(len(from))] }

func (m *monkey) note(format string, args ...any) {
	m.history = append(m.history, fmt.Sprintf(format, args...))
}

func (m *monkey) press(keys string) {
	m.note("%s", keys)
	m.Press(keys)
}

func (m *monkey) act() {
	switch dice := m.IntN(100); {
	case dice < 40:
		m.press(pick(m, commonKeys))
	case dice < 60:
		m.press(string(pick(m, []rune("abcdefghijklmnopqrstuvwxyz0123456789[]<>+-"))))
	case dice < 70:
		key := string(rune('!' + m.IntN('~'-'!'+1)))
		m.press(key)
		if key == "/" || key == `\` { // it may act as a command, but must not stay in a file's name
			m.press("backspace")
		}
	case dice < 80:
		m.press(pick(m, rareKeys))
	case dice < 94:
		m.point()
	case dice < 96:
		text := pick(m, pastes)
		m.note("paste(%.20q)", text)
		m.Paste(text)
	default:
		m.Width, m.Height = m.IntN(ui.MinWidth+20), m.IntN(ui.MinHeight+8)
		m.note("resize(%dx%d)", m.Width, m.Height)
		if m.look(); m.Width < ui.MinWidth || m.Height < ui.MinHeight {
			size := pick(m, sizes)
			m.Width, m.Height = size[0], size[1]
			m.note("resize(%dx%d)", m.Width, m.Height)
		}
	}
}

// point clicks or scrolls, mostly on a word, and often in the footer, which offers what works.
func (m *monkey) point() {
	rows := strings.Split(m.Text(), "\n")
	x, y := 0, m.Height-1
	for try := range 20 {
		if x = m.IntN(m.Width); try > 0 || m.IntN(3) > 0 {
			y = m.IntN(m.Height)
		}
		if strings.Trim(ansi.Cut(rows[y], x, x+1), " │─|-") != "" {
			break
		}
	}
	mouse := tea.MouseMsg{X: x, Y: y, Button: tea.MouseButtonLeft}
	if m.IntN(4) == 0 {
		mouse.Button = tea.MouseButtonWheelUp + tea.MouseButton(m.IntN(4))
	}
	m.note("mouse(%s,%d,%d)", tea.MouseEvent(mouse), x, y)
	m.Send(mouse)
}

var (
	typedFolder = regexp.MustCompile(`[›>] [^│|]*[/\\]`)
	styles      = regexp.MustCompile(`\x1b\[[0-9;]*m`)
)

// look checks the frame, and leaves any field that names another folder before it can be confirmed.
func (m *monkey) look() {
	screen := styles.ReplaceAllString(m.Frame(), "")
	m.check(screen)
	m.checkKeys()
	if caret := m.Caret(); caret != nil {
		row := strings.Split(screen, "\n")[caret.Y]
		if typedFolder.MatchString(strings.Replace(row, " ."+string(filepath.Separator)+" ", " ", 1)) {
			m.press("esc")
		}
	}
}

var (
	unworded = regexp.MustCompile(`\b[a-z]{2,}\.[a-z]+_[a-z_]+\b|\{[a-z]{4,}[|}]`)
	// Words stay as they are: Chinese with its punctuation, and whatever the monkey typed.
	drawing = regexp.MustCompile(`[^\x00-\x7f\p{Han}\x{3000}-\x{303f}\x{ff00}-\x{ff60}“”😀\x{301}␀-␟\x{fffd}]`)
)

func (m *monkey) check(screen string) {
	rows := strings.Split(screen, "\n")
	var fault string
	switch {
	case len(rows) > max(m.Height, 1), slices.ContainsFunc(rows, func(row string) bool { return ansi.StringWidth(row) > m.Width }):
		fault = "a frame larger than the window"
	case strings.ContainsFunc(screen, func(r rune) bool { return r != '\n' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) }):
		fault = "a control code"
	case strings.ContainsAny(screen, "_{") && unworded.MatchString(strings.ReplaceAll(screen, ".txt", " ")):
		fault = "the unworded " + unworded.FindString(screen)
	case m.Words.ASCII && drawing.MatchString(screen):
		fault = drawing.FindString(screen) + " in spite of --ascii"
	default:
		return
	}
	m.t.Fatalf("%s after %s:\n%s", fault, strings.Join(m.history, " "), screen)
}

// checkKeys makes sure that a letter which is off, and has no other meaning just now, says why.
func (m *monkey) checkKeys() {
	entries := m.root.Keys().Entries(m.Words)
	for _, off := range entries {
		answers := func(e ui.Entry) bool { return e.Keys == off.Keys && (e.IsOn || e.WhyOff != "") }
		if len(off.Keys) == 1 && unicode.IsLower(rune(off.Keys[0])) && !slices.ContainsFunc(entries, answers) {
			m.t.Fatalf("%s (%s) is off and does not say why, after %s:\n%s", off.Keys, off.Does, strings.Join(m.history, " "), m.Text())
		}
	}
}
