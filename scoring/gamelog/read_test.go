package gamelog_test

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"boyi/engine/source"
	"boyi/scoring"
	"boyi/scoring/gamelog"
)

// outline writes a game as its role codes, its kills as killer>victim (~ for a
// surrender, ^ for a revival), its adjustments, its ruling and its warnings.
func outline(g *gamelog.Account) string {
	var words []string
	for _, role := range g.Roles {
		words = append(words, role.Code())
	}
	for _, k := range g.Kills {
		sign := [...]string{scoring.Death: ">", scoring.Surrender: "~", scoring.Revival: "^"}[k.Kind]
		words = append(words, strings.TrimPrefix(fmt.Sprint(k.Killer, sign, k.Victim), "-1"))
	}
	for _, a := range g.Adjustments {
		words = append(words, fmt.Sprintf("%s%+d(%s)", a.Name, a.Points, a.Reason))
	}
	if g.Ruling != scoring.Valid {
		words = append(words, [...]string{scoring.Void: "void", scoring.Drawn: "drawn"}[g.Ruling])
	}
	for _, warning := range g.Warnings {
		words = append(words, "!"+strings.TrimPrefix(warning.Code, "log."))
	}
	return strings.Join(words, " ")
}

// readAll returns the outlines of the games, and the first doubt or fault.
func readAll(r io.Reader) (games string, err error) {
	var outlines []string
	var doubt error
	for reader := gamelog.NewReader(r, gamelog.Players{}); err == nil; {
		var g *gamelog.Account
		g, err = reader.Next()
		if g != nil && g.End.Players() > 0 {
			outlines = append(outlines, outline(g))
		}
		if g != nil && g.Doubts != nil && doubt == nil {
			doubt = g.Doubts[0].Error
		}
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return strings.Join(outlines, " | "), cmp.Or(doubt, err)
}

func expect(t *testing.T, text, want string) {
	t.Helper()
	if got, err := readAll(strings.NewReader(text)); got != want || err != nil {
		t.Errorf("%q:\n got %s (%v)\nwant %s", text, got, err, want)
	}
	if !gamelog.Recognize(text) {
		t.Errorf("%q is not recognised as a log", text)
	}
}

const (
	chinese = "刘备 主公\n关羽 忠臣\n吕布 内奸\n张角 反贼\n"
	english = "Ann lord\nBo loyalist\nCy spy\nDi rebel\n"
	masked  = "刘备 主公\n关羽 ?\n吕布 ?\n张角 ?\n"
	roles   = "ZG ZC NJ FZ"
)

func TestWaysToWriteAKill(t *testing.T) {
	t.Parallel()
	for _, line := range []string{
		"关羽 杀死 张角", "关羽杀死张角", "关羽击杀张角", "关羽杀了张角。", "关羽杀死了张角", "关羽　击杀了　张角！", "关羽杀张角",
		"1. 关羽 杀死 张角", "1、关羽杀死张角", "（1）关羽杀死张角", "①关羽杀死张角", "- 关羽 杀死 张角", "21:05 关羽 杀死 张角",
		"关羽->张角", "关羽 → 张角", "关羽 => 张角", "张角 ← 关羽", "张角被关羽杀害", "张角 被 关羽 杀死了", "关羽 kills 张角 # 决斗",
		"关羽 杀死 张角（反贼）", "关羽把张角杀了",
	} {
		expect(t, chinese+line, roles+" 1>3")
	}
	for _, line := range []string{"Bo kills Di", "bo KILLED di.", "Bo->Di", "1) Bo kills Di", "Di was killed by Bo", "Ｂｏ kills Ｄｉ", "Bo\tkills\tDi"} {
		expect(t, english+line, roles+" 1>3")
	}
	for _, line := range []string{"张角 阵亡", "张角死了", "张角死亡。", "张角 dies", "张角 died"} {
		expect(t, chinese+line, roles+" >3")
	}
	for _, line := range []string{"张角 自杀", "张角 杀死 张角", "张角杀死自己"} {
		expect(t, chinese+line, roles+" 3>3")
	}
}

func TestWaysToWriteARoster(t *testing.T) {
	t.Parallel()
	for _, roster := range []string{
		"A LORD\nB Loyalist\nC Renegade\nD rebel\n", "A: lord\nB: loyalist\nC: Traitor\nD: rebel\n", "A zg\nB ZC\nC nj\nD Fz\n",
		"A：主公\nB：忠臣\nC　内奸\nD（反贼）\n", "1. A lord\n2. B loyalist\n3. C spy\n4. D rebel\n", "主公：A\n忠臣：B\n内奸：C\n反贼：D\n",
		"周五三国杀\n\n第一局\n\nA主公\nB忠臣\n\nC内奸\nD反贼\n", "Friday night at the club\n\nGame 1:\nA lord\nB loyalist\nC spy\nD rebel\n",
	} {
		expect(t, roster+"B kills D\nA kills C", roles+" 1>3 0>2")
	}
}

func TestNamesThatHoldKeywords(t *testing.T) {
	t.Parallel()
	expect(t, "Louis lord\n黄忠 反贼\n杀手 内奸\nBill Kill loyalist\n杀手杀死黄忠\nLouis kills Bill Kill\n", "ZG FZ NJ ZC 2>1 0>3")
}

func TestWaysToWriteTheJudgeFormat(t *testing.T) {
	t.Parallel()
	for _, text := range []string{
		"1\n4 2\nZG ZC NJ FZ\n1 3\n0 2\n", "1 4 2 ZG ZC NJ FZ 1 3 0 2", "1\n4 2\nZG\nZC\nNJ\nFZ\n1\n3\n0\n2\n",
		"Sample Input\n1\n\n4　2\nzg zc nj fz\n１ ３\n0\t2 \n\n", "1\n4,2\n主公，忠臣，内奸，反贼\n1，3\n0,2\n",
		"1\n4 2 # four\nlord loyalist spy rebel\n1 kills 3\n0->2\n", "1\n4 2\nZG ZC NJ FZ\n1. 1 3\n2. 0 2\n",
		"1\n4 2\nZG ZC NJ FZ\n1 3" + strings.Repeat(" ", 9000) + "0 2\n",
	} {
		expect(t, text, roles+" 1>3 0>2")
	}
}

func TestKillsAfterTheEndDoNotGarbleTheNextGame(t *testing.T) {
	t.Parallel()
	expect(t, "2\n3 3\nZG FZ NJ\n1 0\n1 2\n2 1\n2 1\nZG FZ\n0 1\n", "ZG FZ NJ 1>0 !after_end | ZG FZ 0>1")
}

// A stream that comes a byte at a time never has a whole game in hand, so it takes no short cut.
func TestTidyGamesAreReadAsAnyOthers(t *testing.T) {
	t.Parallel()
	const tidy = "4\n4 2\nZG ZC NJ FZ\n1 3\n0 2\n3 1\r\nFZ ZG NJ\r\n0 1\r\n2 0 ZG FZ\n2 1\nZG FZ\n0 1\n"
	for at := range len(tidy) {
		for _, slip := range []string{"", "0", "1", "9", " ", "\n", "\r", "G", "#", "\x00", "0 1\n"} {
			for _, text := range []string{tidy[:at] + slip + tidy[at+1:], tidy[:at] + slip + tidy[at:], tidy[:at]} {
				whole, err := readAll(strings.NewReader(text))
				dripped, err2 := readAll(iotest.OneByteReader(strings.NewReader(text)))
				if whole != dripped || fmt.Sprint(err) != fmt.Sprint(err2) {
					t.Fatalf("%q: %s (%v), but a byte at a time %s (%v)", text, whole, err, dripped, err2)
				}
			}
		}
	}
}

func TestEncodingsAndLineEnds(t *testing.T) {
	t.Parallel()
	text := chinese + "关羽 杀死 张角\n刘备 杀死 吕布\n"
	for _, e := range []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		for _, end := range []string{"\n", "\r\n", "\r"} {
			saved, err := e.NewEncoder().String(strings.ReplaceAll(text, "\n", end))
			if err != nil {
				t.Fatal(err)
			}
			if got, err := readAll(source.NewReader(strings.NewReader(saved), "")); got != roles+" 1>3 0>2" || err != nil {
				t.Errorf("%v with %q: got %s (%v)", e, end, got, err)
			}
		}
	}
}

func TestErrorsPointAtTheCause(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ text, want, before string }{
		{"", "1:1: log.empty", ""},
		{"format 3\n", `1:8: log.version found="3" newest="2"`, ""},
		{"rules house\n" + english, `1:7: log.not_rules found="house"`, ""},
		{english + "Bo kills Di\nAnne kills Cy", `6:1: log.misspelt found="Anne" meant="Ann"`, roles + " 1>3"},
		{chinese + "张角 杀死 张飞", `5:7: log.stranger found="张飞"`, roles},
		{chinese + "关羽 杀死 张脚", `5:7: log.misspelt found="张脚" meant="张角"`, roles},
		{english + "Bo kills Zebedee", `5:10: log.stranger found="Zebedee"`, roles},
		{chinese + "关羽对张角使用了【杀】", "5:1: log.nonsense", roles},
		{masked + "张角【反贼】阵亡，伤害来源为 关习", `5:16: log.misspelt found="关习"`, "ZG ? ? ?"},
		{english + "Bo kills Di\nDi kills Cy", "6:1: log.dead_killer", roles + " 1>3"},
		{english + "Bo kills Di\nCy kills Di", `6:10: log.dead_victim found="Di"`, roles + " 1>3"},
		{english + "Di is spy", "5:1: log.two_roles", roles},
		{"Ann lord\nBo rebl\n", `2:1: log.not_roster found="Bo rebl"`, ""},
		{"Ann lord\nBo lord\nCy spy", "2:1: log.second_lord", ""},
		{"Ann rebel\nBo spy", "1:1: log.no_lord", ""},
		{"Ann lord\nBo loyalist", "1:1: log.no_enemy", ""},
		{"Ann lord\nBo spy\nann rebel", "3:1: log.same_name", "ZG NJ"},
		{"roles 1/1/2/1\n" + english, "1:1: log.bad_deal", ""},
		{"1\n2 1\nZG XX\n", `3:4: log.not_role found="XX"`, ""},
		{"1\n2 1\nZG ZG\n", "3:4: log.two_lords", ""},
		{"1\n2 1\nZG FZ\n0 2\n", `4:3: log.not_seat found="2" last="1"`, "ZG FZ"},
		{"1\n2 1\nZG FZ\n-1 1\n", `4:1: log.not_seat found="-1"`, "ZG FZ"},
		{"1\n2 1\nZG FZ\n0 -1\n", `4:3: log.not_seat found="-1"`, "ZG FZ"},
		{"1\n3 2\nZG FZ NJ\n0 1\n1 2\n", "5:1: log.dead_killer", "ZG FZ NJ 0>1"},
		{"1\n3 2\nZG FZ NJ\n0 1\n2 1\n", "5:3: log.dead_victim", "ZG FZ NJ 0>1"},
		{"1\n1001 0\n", "2:1: log.too_many", ""},
		{"1000000000\n2 1\nZG FZ\n0 1\n", `4:4: log.ends_early game="2" games="1000000000"`, "ZG FZ 0>1"},
		{"1\n2 1000000000\nZG FZ\n", "3:6: log.ends_early", "ZG FZ"},
	} {
		got, err := readAll(strings.NewReader(c.text))
		if _, placed := errors.AsType[*source.Error](err); !placed || !strings.HasPrefix(err.Error(), c.want) || got != c.before {
			t.Errorf("%q:\n got %q, %v\nwant %q, %s", c.text, got, err, c.before, c.want)
		}
	}
}

func TestTreesAreNotLogs(t *testing.T) {
	t.Parallel()
	for _, text := range []string{
		"(a,(b,(x)),(c))", "[[3,12,8],[2,4,6]]", "3 5 6 9 1 2 0 -1", "a: [b, c]\nb=9\nc=1", "a -> b\na -> c", "",
		"lord\n  rebel\n  spy", "(主公,(忠臣),(反贼))", "game\n  left\n  right",
	} {
		if gamelog.Recognize(text) {
			t.Errorf("%q was taken for a log", text)
		}
	}
}

func TestFormat1StaysReadable(t *testing.T) {
	t.Parallel()
	text, err := os.ReadFile("testdata/format1.log")
	if err != nil {
		t.Fatal(err)
	}
	expect(t, string(text), "ZG ZC FZ NJ FZ 1>2 >4 0>3 | ZC ZG FZ NJ 2>1 | ZG NJ FZ >2")
	log := gamelog.Parse(string(text), nil)
	for i, rules := range []string{"official", "hdoj", "hdoj"} {
		if got := log.Game(i).Rules; got != rules {
			t.Errorf("game %d has the rules %q, want %q", i+1, got, rules)
		}
	}
	if g := log.Game(1); g.Names[1] != "Bo Li" || g.End.Winner() != scoring.RebelCamp {
		t.Errorf("game 2 has the players %q and the winner %v", g.Names, g.End.Winner())
	}
}

// FuzzRead checks that all the ways to reach a game agree, and that every game is legal.
// Run FuzzRead with -fuzzminimizetime 0. Nearly every early input reaches new code,
// and by default the fuzzer spends up to a minute shrinking each, which it does not count.
func FuzzRead(f *testing.F) {
	sample, _ := os.ReadFile("testdata/format1.log")
	for _, seed := range []string{
		string(sample), "2\n4 2\nZG ZC NJ FZ\n1 3\n0 2\n2 1 ZG FZ 0 1", english + "1. Bo->Di\r\nDi is rebel\ngame 2\n" + english,
		masked + "张角的身份是反贼\n张角被关羽杀害\n吕布 [内奸] 阵亡，凶手是 刘备(你)", "alias 二哥 = 关羽\n" + chinese + "二哥用南蛮杀了张角和内奸，摸三张\n调整 刘备 -1\n第2局 同上\n2号投降\n关羽复活\n作废",
		"局,玩家,身份,被谁杀,阵亡顺序\n1,甲,主公,乙,1\n1,乙,反贼,,", "甲主，乙忠，丙反。丙杀了乙，3杀1，反贼胜\n主公：甲（曹操）\n反贼：乙 丙丙 丁丁\n反贼投降吗",
		"title\nrules club.toml\n第二局\n主公：A\nB（反贼）\nB死了",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, saved string) {
		_, _ = readAll(strings.NewReader(saved))
		text, err := source.ReadAll(strings.NewReader(saved), 0, "")
		if err != nil || strings.HasPrefix(text, "\uFEFF") {
			return
		}
		gamelog.Recognize(text)
		log := gamelog.Parse(text, nil)
		var indexed []string
		for i := range log.Len() {
			g := log.Game(i)
			checkAnswers(t, log, i)
			if g.End.Players() == 0 {
				continue
			}
			if err := new(scoring.Table).Replay(g.Roles, g.Kills); err != nil {
				t.Fatalf("game %d is illegal: %v", i, err)
			}
			indexed = append(indexed, outline(g))
		}
		streamed, err := readAll(iotest.OneByteReader(strings.NewReader("\uFEFF" + text)))
		if streamed != strings.Join(indexed, " | ") || err == nil && log.Err() != nil {
			t.Fatalf("streamed %s (%v), indexed %s (%v)", streamed, err, indexed, log.Err())
		}
	})
}

func TestFormat2StaysReadable(t *testing.T) {
	t.Parallel()
	text, err := os.ReadFile("testdata/format2.log")
	if err != nil {
		t.Fatal(err)
	}
	expect(t, string(text), "ZG ZC FZ NJ FZ 2>1 ^1 1>2 >4 ~3 关羽-2(迟到) 赵云+1() | ZG NJ FZ 0>2 void | ZG ? ? drawn")
	log := gamelog.Parse(string(text), nil)
	if got := log.Game(0).Generals; !slices.Equal(got, []string{"曹操", "", "Zhang Fei", "", ""}) {
		t.Errorf("the generals are %q", got)
	}
	if got := log.Aliases(); !slices.Equal(got, []gamelog.Alias{{Other: "Annie", Name: "Ann"}, {Other: "二哥", Name: "关羽"}}) {
		t.Errorf("the aliases are %q", got)
	}
}

// BenchmarkLongLog has 10,000 games of eight players, as boyi records them.
func BenchmarkLongLog(b *testing.B) {
	const games = 10_000
	game := "\ngame 1\nroles 1/2/4/1\n刘备 主公\n关羽 ?\n吕布 ?\n张角 ?\n诸葛亮 ?\n马超 ?\nAnn ?\nBo ?\n" +
		"关羽 杀死 张角\n张角 是 反贼\n马超 杀死 诸葛亮\n诸葛亮 是 忠臣\nAnn 杀死 Bo\nBo 是 反贼\n" +
		"吕布 杀死 Ann\nAnn 是 反贼\n关羽 杀死 马超\n马超 是 反贼\n刘备 杀死 吕布\n吕布 是 内奸\n"
	text := "format 2\n" + strings.Repeat(game, games)
	for b.Loop() {
		if log := gamelog.Parse(text, nil); log.Len() != games || !log.Game(0).Counts() {
			b.Fatal(log.Err())
		}
	}
}
