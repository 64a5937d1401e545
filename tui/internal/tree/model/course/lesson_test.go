package course

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"boyi/engine/games"
	"boyi/engine/source"
)

// outline prints a lesson back: a line for each page.
func outline(l *Lesson) string {
	var b strings.Builder
	for _, page := range l.Pages {
		fmt.Fprintf(&b, "%s/%s:", page.Chapter, page.Title)
		for _, p := range page.Text {
			fmt.Fprintf(&b, " %q", p.Bullet+p.String())
		}
		if e := page.Exhibit; e != nil {
			fmt.Fprintf(&b, " <%s %d %v>", e.Mode, e.Step, e.Choice.Words())
		}
		b.WriteString("\n")
	}
	return b.String()
}

func TestPages(t *testing.T) {
	t.Parallel()
	const block = "```tree\n[1,2]\n```\n"
	for _, c := range []struct{ name, text, want string }{
		{"plain", "# T\n## A\none\ntwo\n```tree algo=alphabeta step=2\n[1,2]\n```\nafter", "T/A: \"one two\" \"after\" <watch 2 [algo=alphabeta]>\n"},
		{"as Windows saves it", "## A\r\n\r\n```tree step=2\r\n[1,2]\r\n```\r\n", "/A: <watch 2 []>\n"},
		{"Chinese", "## 甲\n第一行\n第二行\n```tree　mode＝quiz\n【1，2】\n```", "/甲: \"第一行第二行\" <quiz 0 []>\n"},
		{"a title page", "---\ntitle: x\n---\n# T\nhello\n## A\n" + block, "T/T: \"hello\"\nT/A: <watch 0 []>\n"},
		{"front matter with a gap", "---\n# note\ntitle: x\n\n# more\ntags:\n  - a\n---\n## A\n" + block, "/A: <watch 0 []>\n"},
		{"a rule is no front matter", "---\n## A\nNote: x\n\n---\n" + block, "/A: \"Note: x\" <watch 0 []>\n"},
		{"text after a comment", "## A\n<!-- a --> one **two** <!-- b --> three\n\n<!-- c\nd --> four\n" + block, "/A: \"one two  three\" \"four\" <watch 0 []>\n"},
		{"a question settled", "```tree from=json root=min\n[1,2,3,4]\n```", "/: <watch 0 []>\n"},
		{"two trees", "## A\none\n" + block + "two\n" + block, "/A: \"one\" <watch 0 []>\n/A: \"two\" <watch 0 []>\n"},
		{"a heading in code", "## A\n```\n## B\n```\n" + block, "/A: \"## B\" <watch 0 []>\n"},
		{"markup", "## A\n1. a \\* &lt; <b>x</b> [y](z)<!-- no -->\n\n<!-- nor -->\n" + block, "/A: \"1.a * < <b>x</b> y\" <watch 0 []>\n"},
		{"a game", "## A\n```tree game=tictactoe lookahead=2 eval=\"3*x2 - o2\"\n```", "/A: <watch 0 [lookahead=2 game=tictactoe eval=3*x2 - o2]>\n"},
		{"an exam prunes", "```tree mode=exam branch=2\n1 2 3 4\n```", "/: <exam 0 [algo=alphabeta]>\n"},
	} {
		l, err := Read(c.text, games.BuiltIn())
		if err != nil {
			t.Errorf("%s: %v", c.name, err)
		} else if got := outline(l); got != c.want {
			t.Errorf("%s:\n%swant\n%s", c.name, got, c.want)
		}
	}
}

func TestStarsAndUnderscoresAreReadAsMeant(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"**注意：**先看根":                "[注意：]先看根",
		"称为**“剪枝”**的方法":             "称为[“剪枝”]的方法",
		"**甲**，**乙**。**丙**":         "[甲]，[乙]。[丙]",
		"取值：3 * 4，或者 5*6":           "取值：3 * 4，或者 5*6",
		"α：____，β：____。":            "α：____，β：____。",
		"3*x2 + 2*x1, *or* __not__": "3*x2 + 2*x1, [or] [not]",
	} {
		l, err := Read(text+"\n```tree\n[1,2]\n```", games.BuiltIn())
		if err != nil {
			t.Fatal(err)
		}
		var got strings.Builder
		for _, span := range l.Pages[0].Text[0].Spans {
			if span.Bold {
				span.Text = "[" + span.Text + "]"
			}
			got.WriteString(span.Text)
		}
		if got.String() != want {
			t.Errorf("%s is read as %s", text, &got)
		}
	}
}

func TestSimpleMathsReadsAsMaths(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		`cut if $\alpha \ge \beta$.`:                   "cut if α ≥ β.",
		`当$\alpha\geq\beta$时`:                          "当α≥β时",
		`$b^{d/2}$, $x_1^2$, $w_i$`:                    "b^(d/2), x₁², w_i",
		`$\frac{w}{n} + c\sqrt{\frac{\ln N}{n}}$`:      "w/n + c√((ln N)/n)",
		`$\frac{a+b}{2}$`:                              "(a+b)/2",
		"$$\n\\max(a, -\\infty)\n$$":                   "max(a, -∞)",
		`$1/\frac{a}{b}$, $\frac{1}{2}x$, $\frac12^2$`: "1/(a/b), (1/2)x, (1/2)²",
		`$\sqrt{2}x$, $b^dn$, $b^{\lceil d/2 \rceil}$`: "(√2)x, b^d n, b^(⌈d/2⌉)",
		`$\bar{X}_j = \frac{w}{n} \le 1$`:              "X\u0304_j = w/n ≤ 1",
		`\(\alpha \le v\), \[ x^2 \], \[1\] and \*`:    "α ≤ v, x², [1] and *",
		`$5 or $10`: "$5 or $10",
		`$\int_0^1 x$, $\sqrt[3]{x}$ and ${a$ stay`: `$\int_0^1 x$, $\sqrt[3]{x}$ and ${a$ stay`,
		"`$\\alpha$` is code":                       `$\alpha$ is code`,
	} {
		l, err := Read(text+"\n```tree\n[1,2]\n```", games.BuiltIn())
		if err != nil {
			t.Fatal(err)
		}
		if got := l.Pages[0].Text[0].String(); got != want {
			t.Errorf("%s is read as %s", text, got)
		}
	}
}

func TestAFaultNamesItsPlace(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ settings, tree, want string }{
		{"algo=minmax", "[1,2]", "3:9 search.bad_word"},
		{"step=1 colour=red", "[1,2]", "3:16 search.unknown_setting"},
		{"step=-1", "[1,2]", "3:9 search.bad_word"},
		{"step=99", "[1,2]", "3:9 lesson.no_such_step"},
		{"stops=2,99", "[1,2]", "3:9 lesson.no_such_step"},
		{"stops=cuts", "[1,2]", "3:9 lesson.no_such_stops"},
		{"step=1 step=2", "[1,2]", "3:16 lesson.twice"},
		{"mode=quiz step=1", "[1,2]", "3:19 lesson.not_in_mode"},
		{"algo=minimax", "A:chance(1,2)", "3:4 search.minimax_on_chance"},
		{"level=14", "", "3:9 search.bad_word"},
		{"level=3", "[1,2]", "3:9 lesson.random_alone"},
		{"mode=exam", "(a,(b))", "3:9 lesson.no_exam"},
		{"game=nim mode=quiz", "", "3:9 lesson.game_alone"},
		{"", "", "3:4 lesson.empty_block"},
		{"", "1 2 3 4", "3:4 lesson.needs_branch"},
		{"", "[[1,2],\n [3,4]]]", "5:8 notation."},
	} {
		_, err := Read("## A\n\n```tree "+c.settings+"\n"+c.tree+"\n```\n", games.BuiltIn())
		fault, ok := errors.AsType[*source.Error](err)
		if !ok || !strings.HasPrefix(fmt.Sprintf("%d:%d %s", fault.Line, fault.Column, fault.Code), c.want) {
			t.Errorf("%q with %q: %v, want %s", c.settings, c.tree, err, c.want)
		}
	}
}

func TestOnlyMarkdownWithATreeBlockIsALesson(t *testing.T) {
	t.Parallel()
	const block = "```tree\n[1,2]\n```"
	if !Is("a.MD", block) || Is("a.txt", block) || Is("a.md", "```\n[1,2]\n```") {
		t.Error("a lesson goes by its name and its block")
	}
}

func FuzzRead(f *testing.F) {
	f.Add("# T\n## A\n> do\n- a\n\n|a|b|\n|-|-|\n|1|\n\n- ```tree step=1 cut=strict\n\t[[1,2],\n  [3,?]]\n  ```\n<div>\n")
	f.Fuzz(func(t *testing.T, text string) {
		l, err := Read(text, games.BuiltIn())
		if _, isPlaced := errors.AsType[*source.Error](err); err != nil && !isPlaced || err == nil && len(l.Pages) == 0 {
			t.Fatal(l, err)
		}
	})
}

func TestWhatCannotBeShownWholeIsRefused(t *testing.T) {
	t.Parallel()
	const block = "\n\n```tree\n[1,2]\n```\n"
	for text, want := range map[string]string{
		"## A\n" + strings.Repeat("[a](", 50_000) + block: `2:1: lesson.long_paragraph limit="8"`,
		strings.Repeat("words\n\n", 200_000) + block:      `input.too_large limit="1"`,
		block + "<!-- note\n\n## B\n":                     "6:1: lesson.open_comment",
		"```tree\n[1,2,3,4]\n```":                         `2:1: notation.ambiguous flags="from=json | branch=2"`,
	} {
		if _, err := Read(text, games.BuiltIn()); err == nil || err.Error() != want {
			t.Errorf("%.30q: %v, want %s", text, err, want)
		}
	}
}
