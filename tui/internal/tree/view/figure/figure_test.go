package figure_test

import (
	"encoding/xml"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/engine/notation"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/view/figure"
)

func draw(t *testing.T, format string, p figure.Picture) string {
	t.Helper()
	var b strings.Builder
	if err := figure.Named(format).Write(&b, &say.Printer{}, p); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func svgTexts(t *testing.T, svg string) []string {
	t.Helper()
	var page struct {
		Text []string `xml:"text"`
	}
	if err := xml.Unmarshal([]byte(svg), &page); err != nil {
		t.Fatal(err)
	}
	return page.Text
}

func TestLabelsStayText(t *testing.T) {
	t.Parallel()
	const label = `"<b>&amp; 50% \N \input{x} 刘备` + "\x1b[31m"
	var b engine.Builder
	b.Open(label)
	tree, _ := b.Tree()
	p := figure.Picture{Tree: tree}
	if got, want := svgTexts(t, draw(t, "svg", p)), strings.Replace(label, "\x1b", "␛", 1); !slices.Equal(got, []string{want}) {
		t.Errorf("the SVG says %q, want %q", got, want)
	}
	for format, want := range map[string]string{
		"text":   `"<b>&amp; 50% \N \input{x} 刘备␛[31m`,
		"dot":    `label="\"<b>&amp;amp; 50% \\N \\input{x} 刘备␛[31m"`,
		"forest": `\textquotedbl{}\textless{}b\textgreater{}\&amp; 50\% \textbackslash{}N \textbackslash{}input\{x\} 刘备`,
	} {
		if got := draw(t, format, p); !strings.Contains(got, want) || strings.Contains(got, "\x1b") {
			t.Errorf("%s lacks %s:\n%s", format, want, got)
		}
	}
}

func TestAWorksheetIsBlankAndItsKeyIsNot(t *testing.T) {
	t.Parallel()
	read, _ := notation.Read("[[3,12],[2,4]]", notation.Options{})
	p := figure.Picture{Tree: read.Tree, Plan: settings.Of(search.AlphaBeta).Fit(settings.InTree(read.Tree)), Bare: true}
	if got := strings.Join(svgTexts(t, draw(t, "svg", p)), " "); got != "A B 3 12 C 2 4" {
		t.Errorf("the worksheet says %s", got)
	}
	p.Solved = true
	if got := strings.Join(svgTexts(t, draw(t, "svg", p)), " "); got != "A =3 α=3 β=∞ B =3 α=-∞ β=3 3 12 C ≤2 α=3 β=2 2 α-cut 4" {
		t.Errorf("the key says %s", got)
	}
	for format, cross := range map[string]string{"text": "✗", "dot": "✗", "forest": `\times`} {
		if got := draw(t, format, p); strings.Count(got, cross) != 1 {
			t.Errorf("%s should show one cut:\n%s", format, got)
		}
	}
}

func TestALargeTreeIsRefusedWithADepthThatWorks(t *testing.T) {
	t.Parallel()
	tree, _ := games.Random(rand.New(rand.NewPCG(1, 1)), games.Shape{Depth: 7, Branch: 3})
	words := &say.Printer{}
	err := figure.Named("svg").Write(io.Discard, words, figure.Picture{Tree: tree})
	if err == nil || !strings.Contains(words.Error(err), "--depth 5 ") {
		t.Errorf("got %v, want a hint at --depth 5", err)
	}
	if got := draw(t, "text", figure.Picture{Tree: tree, Depth: 5}); strings.Count(got, "…12") != 243 {
		t.Errorf("%d folds of 12 nodes, want 243", strings.Count(got, "…12"))
	}
}

func TestAForestTooWideForTeXShrinksOrIsRefused(t *testing.T) {
	t.Parallel()
	fan := func(label string) figure.Picture {
		var b engine.Builder
		b.Open("")
		for range 900 {
			b.Open(label)
			b.Close()
		}
		tree, _ := b.Tree()
		return figure.Picture{Tree: tree}
	}
	if got := draw(t, "forest", fan("1")); !strings.Contains(got, `\fontsize{6.4`) {
		t.Errorf("900 nodes of 26 points are not set at 0.64 of their size:\n%.900s", got)
	}
	words := &say.Printer{}
	if err := figure.Named("forest").Write(io.Discard, words, fan("WWWWWWWW")); err == nil || !strings.Contains(words.Error(err), "too wide for LaTeX") {
		t.Errorf("got %v", err)
	}
}

func TestFiguresOfAGameDrawItsBoards(t *testing.T) {
	t.Parallel()
	tree, err := games.TicTacToe("XOX/OO./X.X")
	if err != nil {
		t.Fatal(err)
	}
	// Either move of O ends the game, so there are three boards with four crosses each.
	// The top row of each is X O X, and so is the bottom row after O8.
	for name, want := range map[string]struct {
		mark  string
		count int
	}{"text": {"X O X", 4}, "dot": {`X O X`, 4}, "svg": {"l.6 .6m", 12}, "forest": {"++(.6,.6)", 12}} {
		var out strings.Builder
		if err := figure.Named(name).Write(&out, &say.Printer{}, figure.Picture{Tree: tree}); err != nil {
			t.Fatal(err)
		}
		if got := strings.Count(out.String(), want.mark); got != want.count {
			t.Errorf("%s has %q %d times, want %d:\n%s", name, want.mark, got, want.count, &out)
		}
	}
}
