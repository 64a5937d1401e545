package canvas

import (
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"github.com/muesli/termenv"
	"pgregory.net/rapid"

	"boyi/tui/internal/ui/theme"
)

func TestDrawing(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		draw func(Area)
		want string
	}{
		"clipped on both sides": {func(a Area) { a.Put(-2, 0, "abcdefghij", 0) }, "cdefgh\n"},
		"off the canvas":        {func(a Area) { a.Put(0, -1, "a", 0); a.Put(0, 2, "a", 0) }, "\n"},
		"wide at the edges":     {func(a Area) { a.Put(-1, 0, "博弈三国", 0) }, " 弈三\n"},
		"over a left half":      {func(a Area) { a.Put(0, 0, "博弈", 0); a.Put(0, 0, "x", 0) }, "x 弈\n"},
		"over a right half":     {func(a Area) { a.Put(0, 0, "博弈", 0); a.Put(1, 0, "x", 0) }, " x弈\n"},
		"over two halves":       {func(a Area) { a.Put(0, 0, "博弈a", 0); a.Put(1, 0, "树", 0) }, " 树 a\n"},
		"inside its parents":    {func(a Area) { a.Sub(1, 0, 3, 1).Sub(-5, -5, 20, 20).Fill("#", 0) }, " ###\n"},
		"centre and right":      {func(a Area) { a.Center(0, Plain("博")); a.Right(1, Plain("ab")) }, "  博\n    ab"},
		"too long a line":       {func(a Area) { a.Left(0, Plain("abcd").Add("efg", theme.Bold)) }, "abcde…\n"},
		"escape codes":          {func(a Area) { a.Put(0, 0, "\x1b[2J\n\u202e", 0) }, "␛[2J \ufffd\n"},
		"combining accent":      {func(a Area) { a.Put(0, 0, "e\u0301x", 0); a.Put(1, 0, "y", 0) }, "e\u0301y\n"},
	} {
		c := New(6, 2)
		test.draw(c.Area())
		if got := c.Render(nil); got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

var awkwardText = rapid.Custom(func(t *rapid.T) string {
	pieces := []string{"a", "word", " ", "博", "，", "（", "─", "e\u0301", "😀", "\x1b[1m", "\n", "\t", "\u009b", "\u200b", "\xff", "\xe5\x8d"}
	return strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 12).Draw(t, "pieces"), "")
})

// An emulated terminal is the judge of where each character lands.
func TestTerminalShowsEachCellWhereItWasPut(t *testing.T) {
	t.Parallel()
	colours := theme.New(termenv.TrueColor, true)
	emulator := vt.NewEmulator(30, 5)
	rapid.Check(t, func(t *rapid.T) {
		c := New(12, 3)
		area := c.Area()
		for range rapid.IntRange(1, 8).Draw(t, "puts") {
			style := rapid.SampledFrom([]theme.Style{theme.Text, theme.Good, theme.Bad | theme.Solid}).Draw(t, "style")
			area.Put(rapid.IntRange(-4, 14).Draw(t, "x"), rapid.IntRange(-1, 3).Draw(t, "y"), awkwardText.Draw(t, "text"), style)
		}
		area.Sub(11, 0, 1, 3).Fill("|", theme.Text)
		frame := strings.ReplaceAll(c.Render(colours), "\n", "\r\n")
		_, _ = emulator.WriteString(ansi.EraseEntireScreen + ansi.CursorHomePosition + frame)
		for y := range 3 {
			if border := emulator.CellAt(11, y); border.Content != "|" || !border.Style.IsZero() {
				t.Fatalf("the border has moved or changed colour in row %d of %q:\n%s", y, frame, emulator)
			}
		}
	})
}

func TestACardHasARimOrAnOutline(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		outlined bool
		style    theme.Style
		want     string
	}{
		{false, theme.Tint, "▄▄▄\n\n▀▀▀"},
		{true, theme.Tint, "╭─╮\n│ │\n╰─╯"},
		{true, theme.Solid, "┏━┓\n┃ ┃\n┗━┛"},
	} {
		c := New(3, 3)
		c.Outlined = test.outlined
		c.Area().Card(test.style)
		if got := c.Render(nil); got != test.want {
			t.Errorf("got\n%s\nwant\n%s", got, test.want)
		}
	}
}

func TestLoneWidthAgreesWithUnicode(t *testing.T) {
	t.Parallel()
	for r := range rune(0x10000) {
		if want := loneWidth(r); want > 0 {
			if first, width := ansi.FirstGraphemeCluster(string(r)+string(r), ansi.GraphemeWidth); first != string(r) || width != want {
				t.Errorf("%U begins the grapheme %q, of width %d", r, first, width)
			}
		}
	}
}

func TestTruncateAndPad(t *testing.T) {
	t.Parallel()
	for width, want := range []string{"", "…", "a…", "a…", "a博…", "a博弈", "a博弈"} {
		if got := Truncate("a博弈", width); got != want {
			t.Errorf("at width %d: got %q, want %q", width, got, want)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		a, b, width := awkwardText.Draw(t, "a"), awkwardText.Draw(t, "b"), rapid.IntRange(0, 20).Draw(t, "width")
		if got := Pad(a, width); Width(got) != width {
			t.Errorf("padded to %q", got)
		}
		if got := Plain(a).Add(b, theme.Bold).Truncate(width); got.Width() > width {
			t.Errorf("shortened to %v", got)
		}
	})
}

func texts(lines []Line) (rows []string) {
	for _, line := range lines {
		row := ""
		for _, span := range line {
			row += span.Text
		}
		rows = append(rows, strings.TrimRight(row, " "))
	}
	return rows
}

func TestWrap(t *testing.T) {
	t.Parallel()
	for text, want := range map[string][]string{
		"":              {""},
		"one two three": {"one two", "three"},
		"abcdefghijk":   {"abcdefgh", "ijk"},
		"一二三四五六":        {"一二三四", "五六"},
		"一二三四，五":        {"一二三", "四，五"},
		"一二三（四）":        {"一二三", "（四）"},
		"一二三 MAX":       {"一二三", "MAX"},
	} {
		if got := texts(Wrap(8, Plain(text))); !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestWrapLosesOnlySpaces(t *testing.T) {
	t.Parallel()
	squeeze := func(rows []Line) string { return strings.ReplaceAll(strings.Join(texts(rows), ""), " ", "") }
	rapid.Check(t, func(t *rapid.T) {
		line, width := Plain(awkwardText.Draw(t, "text")), rapid.IntRange(2, 12).Draw(t, "width")
		rows := Wrap(width, line)
		if squeeze(rows) != squeeze(Wrap(1000, line)) || slices.ContainsFunc(rows, func(row Line) bool { return row.Width() > width }) {
			t.Errorf("got %q", texts(rows))
		}
	})
}

func TestASCIIReplacesDrawingAndKeepsWords(t *testing.T) {
	t.Parallel()
	if got, want := ASCII("╭─┳━▶a◀ «é» ✗ 刘备"), "+-+=>a< <é> x 刘备"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	for r := '─'; r <= '╿'; r++ {
		if got := ASCII(string(r)); got[0] > unicode.MaxASCII {
			t.Errorf("%c has no stand-in", r)
		}
	}
}
