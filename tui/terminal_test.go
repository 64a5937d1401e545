package tui

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"regexp"
	"strings"
	"testing"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"

	"boyi/tui/internal/testkit/termtest"
)

// start runs the program as far as its first screen.
func start(t *testing.T, o termtest.Options) *termtest.Terminal {
	t.Helper()
	term := termtest.Start(t, o)
	term.Await(" 博弈 ")
	return term
}

func styleAt(term *termtest.Terminal, text string) uv.Style {
	at := term.Find(text)
	return term.Cells()[at.Y][at.X].Style
}

func TestKeysTypedFastActOneByOne(t *testing.T) {
	t.Parallel()
	term := start(t, termtest.Options{})
	term.Type("LLLojjjjj")
	term.Await("打开", "› jjjjj")
}

func TestEscapeWithAKeyOnItsHeels(t *testing.T) {
	t.Parallel()
	term := start(t, termtest.Options{})
	term.Type("?\x1b\t")
	term.Await("[三国杀]")
	term.Type("?\x1bL")
	term.Await("博弈树")
}

func TestPasteIsNeverCommands(t *testing.T) {
	t.Parallel()
	term := start(t, termtest.Options{})
	term.Paste("(q,(L")
	term.Await("Problem", "pasted:1:")
}

func TestFloodOfInputIsNotCutMidKey(t *testing.T) {
	t.Parallel()
	term := start(t, termtest.Options{})
	term.Type("o" + strings.Repeat("\x1b[<65;40;10M", 100) + "a")
	term.Await("› a ")
	term.Type(strings.Repeat("博", 100) + strings.Repeat("\x7f", 99) + "z")
	term.Await("› a博z ")
}

func TestKeysFromAChineseInputMethod(t *testing.T) {
	t.Parallel()
	term := start(t, termtest.Options{})
	term.Press("？")
	term.Await("─ Keys ─")
	term.Press("？ ｏ ｑ？")
	term.Await("› ｑ？") // in a field they are text
	term.Press("esc Ｌ")
	term.Await("[博弈树]")
	term.Press("ｑ")
	if code := term.Wait(); code != 0 {
		t.Errorf("exit code %d", code)
	}
}

func TestLanguageSwitchesWhileRunning(t *testing.T) {
	t.Parallel()
	chinese := start(t, termtest.Options{Env: []string{"LANG=zh_CN.UTF-8"}})
	chinese.Await("[博弈树]", "? 帮助")
	term := start(t, termtest.Options{})
	english := term.Text()
	term.Press("L")
	term.Until("the screen that a Chinese locale starts with", func() bool { return term.Text() == chinese.Text() })
	term.Press("L")
	term.Until("the first screen again", func() bool { return term.Text() == english })
}

func TestHelpOffersTheOtherLanguageInTheSmallestWindow(t *testing.T) {
	t.Parallel()
	term := start(t, termtest.Options{Width: 40, Height: 12})
	term.Press("?")
	term.Click("L 中文")
	term.Await("─ 按键 ─", "L English")
}

func TestChineseLocaleDoesNotWidenLines(t *testing.T) {
	t.Parallel()
	term := start(t, termtest.Options{Env: []string{"LANG=zh_CN.UTF-8", "LC_ALL=zh_CN.UTF-8"}})
	term.Press("o ─│●→…")
	at := term.Find("› ─│●→…")
	if got, want := term.Cursor(), at.Add(image.Pt(7, 0)); got != want {
		t.Errorf("the caret is at %v, want %v", got, want)
	}
	corner := term.Find("╭─ 打开")
	if got := term.Cells()[corner.Y][79-corner.X].Content; got != "╮" {
		t.Errorf("opposite the dialog's corner is %q:\n%s", got, term.Text())
	}
}

func TestCursorFollowsTheCaret(t *testing.T) {
	t.Parallel()
	term := start(t, termtest.Options{})
	term.Press("o 刘备a")
	at := term.Find("刘备a")
	for _, step := range []struct {
		keys   string
		column int
	}{{"", 5}, {"left", 4}, {"left", 2}, {"home", 0}} {
		term.Press(step.keys)
		term.Until(fmt.Sprint("the cursor at column ", step.column), func() bool {
			return term.Cursor() == at.Add(image.Pt(step.column, 0))
		})
	}
}

func TestTooSmallAWindow(t *testing.T) {
	t.Parallel()
	term := termtest.Start(t, termtest.Options{Width: 39, Height: 12})
	term.Await("40x12", "39x12")
	term.Resize(40, 11)
	term.Await("40x12", "40x11")
	term.Resize(1, 1)
	term.Resize(40, 12)
	term.Await("[Game tree]", "? help")
	term.Resize(250, 70)
	term.Until("the footer in the last row", func() bool { return term.Find("? help").Y == 69 })
}

func TestSilentTerminalIsAskedOnceAndNotWaitedFor(t *testing.T) {
	t.Parallel()
	term := start(t, termtest.Options{Silent: true})
	term.Press("tab")
	term.Await("[三国杀]")
	// Bubble Tea's own query, which waits, ends by asking for the cursor's position.
	if output := term.Output(); strings.Count(output, "\x1b]11;?") != 1 || strings.Contains(output, "\x1b[6n") {
		t.Errorf("it wrote %q", output)
	}
}

func TestLineModeNeverQueriesTheTerminal(t *testing.T) {
	t.Parallel()
	query := regexp.MustCompile(`\x1b\]|\x1b\[[0-?]*[cnt]`)
	for args, input := range map[string]string{
		"--help": "", "new nim 1": "", "solve": "(a,(b))", "draw": "(a,(b))", "play": "(a,(b))\n1\nn\n", "score": "0\n", "--nonsense": "",
	} {
		term := termtest.Start(t, termtest.Options{Args: strings.Fields(args), Stdin: strings.NewReader(input), Silent: true})
		if term.Wait(); query.MatchString(term.Output()) {
			t.Errorf("boyi %s wrote %q", args, term.Output())
		}
	}
}

func TestRedirectedOutputGetsAdviceAndNoEscapeCodes(t *testing.T) {
	t.Parallel()
	var stdout bytes.Buffer
	term := termtest.Start(t, termtest.Options{Stdout: &stdout, Width: 200})
	if code := term.Wait(); code != 2 || stdout.Len() > 0 || strings.Contains(term.Output(), "\x1b") {
		t.Errorf("exit code %d, standard output %q, terminal %q", code, &stdout, term.Output())
	}
	term.Await("needs a terminal", "boyi solve")
}

func TestPipedInputIsOpenedAndKeysStillWork(t *testing.T) {
	t.Parallel()
	term := start(t, termtest.Options{Stdin: strings.NewReader("(a,(b")})
	term.Await("<stdin>:1:")
	term.Press("tab")
	term.Await("[三国杀]")
}

func TestTypedInputIsReadBeforeTheScreenOpens(t *testing.T) {
	t.Parallel()
	term := termtest.Start(t, termtest.Options{Args: []string{"-"}})
	term.Type("(q,\n(b\n\x04")
	term.Await("[Game tree]", "<stdin>:2:")
}

func TestColoursSuitTheBackground(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		options   termtest.Options
		lightText bool
	}{
		"black":         {termtest.Options{}, true},
		"white":         {termtest.Options{Background: color.White}, false},
		"silent":        {termtest.Options{Background: color.White, Silent: true}, true},
		"COLORFGBG":     {termtest.Options{Env: []string{"COLORFGBG=0;15"}, Silent: true}, false},
		"--theme light": {termtest.Options{Args: []string{"--theme", "light"}}, false},
	} {
		term := start(t, test.options)
		term.Until("colours for "+name, func() bool {
			grey := color.GrayModel.Convert(styleAt(term, "[Game tree]").Fg).(color.Gray)
			return grey.Y > 128 == test.lightText
		})
		term.Press("o") // no part of the terminal's answer was taken for keys
		term.Await("choose, or type")
	}
}

func TestColoursSuitTheTerminal(t *testing.T) {
	t.Parallel()
	for env, want := range map[string]string{
		"CI=true":                   "color.RGBA",
		"COLORTERM=":                "ansi.IndexedColor",
		"COLORTERM= TERM=xterm":     "ansi.BasicColor",
		"COLORTERM= TERM=screen":    "ansi.BasicColor",
		"NO_COLOR=1":                "<nil>",
		"NO_COLOR=1 CI=1 TERM=tmux": "<nil>",
	} {
		term := start(t, termtest.Options{Env: strings.Fields(env)})
		style := styleAt(term, "[Game tree]")
		if got := fmt.Sprintf("%T", style.Fg); got != want || style.Attrs&uv.AttrBold == 0 {
			t.Errorf("with %s the tab in front has a colour of type %s and attributes %b, want %s and bold", env, got, style.Attrs, want)
		}
		term.Press("o")
		term.Await("▶ ") // the selection has a mark too
	}
}

func TestAFrameRewritesOnlyWhatChanged(t *testing.T) {
	t.Parallel()
	term := start(t, termtest.Options{Args: []string{"--theme", "dark"}})
	term.Press("o zz")
	term.Await("▶ zz")
	before := len(term.Output())
	term.Press("z")
	term.Await("▶ zzz")
	frame := term.Output()[before:]
	rows := len(regexp.MustCompile(`[^\n]*│[^\n]*`).FindAllString(frame, -1))
	if rows > 4 || strings.Contains(frame, ansi.EraseEntireScreen) {
		t.Errorf("a letter cost %d rows: %q", rows, frame)
	}
}

func TestAnIdleProgramWritesNothing(t *testing.T) {
	t.Parallel()
	term := start(t, termtest.Options{})
	term.Press("o") // a text field's caret must not blink
	term.Await("choose, or type")
	term.Until("a pause in which nothing is written", func() bool {
		before := term.Output()
		time.Sleep(700 * time.Millisecond)
		return term.Output() == before
	})
}

func TestAltBInAPromptKeepsTheText(t *testing.T) {
	t.Parallel()
	term := start(t, termtest.Options{})
	term.Type("fone two\x1bbx")
	term.Await("› one xtwo")
}
