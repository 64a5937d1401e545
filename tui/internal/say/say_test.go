package say

import (
	"errors"
	"io/fs"
	"math"
	"slices"
	"strings"
	"syscall"
	"testing"

	"boyi/engine/source"
)

var (
	english = &Printer{Language: English}
	chinese = &Printer{Language: Chinese}
	ascii   = &Printer{Language: English, ASCII: true}
)

func TestWording(t *testing.T) {
	t.Parallel()
	for _, test := range []struct{ got, want string }{
		{english.Fill("cli.flag_needs_value", Args{"flag": "to"}), "--to needs a value"},
		{chinese.Fill("cli.flag_needs_value", Args{"flag": "to"}), "--to 后面要跟一个值"},
		{english.Fill("ui.too_small", Args{"need": "{have}", "have": "}{"}), "boyi needs a window of {have}; this one is }{."},
		{english.Fill("app.opening", Args{"other": "x"}), "Opening {name}"},
		{ascii.Fill("app.opening", Args{"name": "α"}), "Opening α"}, // a user's text is not respelt
		{ascii.Text("app.browse"), "Browse this folder..."},
		{ascii.Symbols("α ≥ β → -∞"), "alpha >= beta -> -inf"},
		{chinese.Fill("explain.offer", Args{"child": "B（第 2 个孩子）", "value": "3"}), "B（第 2 个孩子）返回的 3"},
		{chinese.Fill("kill.merged", Args{"other": "强哥", "name": "Ann"}), "已把强哥并入 Ann，按 u 可以撤销。"},
		{chinese.Fill("explain.offer", Args{"child": "B", "value": "3"}), "B 返回的 3"},
		{english.Text("no.such"), "no.such"},
		{(&Printer{Language: "fr"}).Text("app.open_title"), "Open"},
		{expand("n|leaf|leaves", Args{"n": "1"}), "leaf"},
		{expand("n|leaf|leaves", Args{"n": "0"}), "leaves"},
		{english.List(nil), ""},
		{english.List([]string{"a"}), "a"},
		{english.List([]string{"a", "b", "c"}), "a, b and c"},
		{chinese.List([]string{"a", "b", "c"}), "a、b 和 c"},
		{english.Sentences("", "A.", "", "B."), "A. B."},
		{chinese.Sentences("甲。", "乙。"), "甲。乙。"},
	} {
		if test.got != test.want {
			t.Errorf("got %q, want %q", test.got, test.want)
		}
	}
}

func TestNumbers(t *testing.T) {
	t.Parallel()
	tenth := 0.1
	for _, test := range []struct{ got, want string }{
		{Count(9999), "9,999"}, {Count(549946), "549,946"}, {Count(10_000_000), "10,000,000"},
		{Rough(999), "999"}, {Rough(59_705), "60k"}, {Rough(999_499), "999k"}, {Rough(999_500), "1M"},
		{Rough(1_234_567), "1.2M"}, {Rough(10_000_000), "10M"}, {Rough(99_500_000), "100M"}, {Rough(100_000_000), "100M"},
		{Rough(999_499_999), "999M"}, {Rough(999_500_000), "1G"}, {Rough(1_234_567_890), "1.2G"}, {Rough(math.MaxInt64), "9.2E"},
		{english.Number(math.Copysign(0, -1)), "0"}, {english.Number(-2.5), "-2.5"}, {english.Number(1e6), "1000000"},
		{english.Number(tenth + 0.2), "0.3"}, {english.Number(1.0 / 3), "0.3333"}, {english.Number(2.999999999999), "3"},
		{english.Number(1e300), "1e+300"}, {english.Number(math.Inf(-1)), "-∞"}, {ascii.Number(math.Inf(1)), "inf"},
		{english.Odds(0.25), "0.25"}, {english.Odds(1.0 / 3), "1/3"}, {english.Odds(5.0 / 36), "5/36"}, {english.Odds(0.1234), "0.1234"},
	} {
		if test.got != test.want {
			t.Errorf("got %q, want %q", test.got, test.want)
		}
	}
}

func TestDetect(t *testing.T) {
	t.Parallel()
	for environment, want := range map[string]Language{
		"LANG=zh_CN.UTF-8":                 Chinese,
		"LANG=zh_TW":                       Chinese,
		"LANG=de_DE.UTF-8":                 English,
		"LANG=zh_CN LC_ALL=C":              English,
		"LANG=en_US LC_MESSAGES=zh_CN.GBK": Chinese,
		"LANGUAGE=zh_CN:en":                Chinese,
	} {
		getenv := func(name string) string {
			_, after, _ := strings.Cut(" "+environment, " "+name+"=")
			value, _, _ := strings.Cut(after, " ")
			return value
		}
		if got := Detect(getenv); got != want {
			t.Errorf("%s: got %s", environment, got)
		}
	}
}

func TestErrorsNameThePlaceAndTheCause(t *testing.T) {
	t.Parallel()
	args := Args{"flag": "\x1b[2J"}
	for _, test := range []struct {
		err  error
		want string
	}{
		{Fail("cli.unknown_flag", args), "unknown flag ␛[2J"},
		{InFile("a\nb", source.ErrorAt("x\n博弈y", 8, "cli.unknown_flag", args)), "a b:2:3: unknown flag ␛[2J"},
		{&fs.PathError{Path: "a", Err: fs.ErrNotExist}, "a: " + english.Text("input.missing")},
		{InFile("a", &fs.PathError{Path: ".temp", Err: syscall.ENOSPC}), "a: " + english.Text("input.disk_full")},
		{InFile("a", &fs.PathError{Op: "read", Path: "a", Err: errors.New("odd")}), "a: odd"},
		{InFile("a", errors.New("odd")), "a: odd"},
	} {
		if got := english.Error(test.err); got != test.want {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
	if InFile("a", nil) != nil {
		t.Error("InFile made an error of none")
	}
}

func TestExcerpt(t *testing.T) {
	t.Parallel()
	for text, want := range map[string][]string{
		"ab!":    {"ab!", "  ^"},
		"博弈\t!x": {"博弈 !x", "     ^"},
		strings.Repeat("a", 99) + "!" + strings.Repeat("b", 99): {"...aaaaaaa!b...", "          ^"},
	} {
		if got := Excerpt(source.ErrorAt(text, strings.Index(text, "!"), "", nil), 15); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if got := Excerpt(Fail("input.missing", nil), 15); got != nil {
		t.Errorf("an error without a place has the excerpt %q", got)
	}
}

func TestCaretIsUnderTheFaultInLongChineseLines(t *testing.T) {
	t.Parallel()
	for length := range 40 {
		before := strings.Repeat("博", length)
		rows := Excerpt(source.ErrorAt(before+"!"+before, len(before), "", nil), 21)
		head, _, found := strings.Cut(rows[0], "!")
		if columns := len(strings.ReplaceAll(head, "博", "..")); !found || columns != len(rows[1])-1 {
			t.Errorf("\n%s\n%s", rows[0], rows[1])
		}
	}
}
