package gamelog_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"boyi/scoring/gamelog"
)

func TestALineIsNamesAVerbACardAndARemark(t *testing.T) {
	readsEach(t, four, roles+" 1>3",
		"关羽用南蛮杀了张角，摸三张", "关羽用【万箭齐发】射死张角", "关羽决斗杀死张角", "关羽用杀杀了张角", "关羽火杀了张角", "关羽的南蛮带走了张角",
		"关羽用丈八蛇矛把张角砍死了", "张角被关羽用南蛮杀了", "张角死于关羽的南蛮", "张角死在关羽手里", "张角死了，关羽杀的", "张角是关羽杀的", "张角阵亡，被关羽砍死的",
		"然后关羽杀了张角", "最后，关羽终于秒了张角", "关羽刀了张角", "关羽带走张角 好一刀", "关羽杀了张角（决斗）", "关羽杀了张角，关羽摸了三张", "关羽杀了张角，主公弃牌",
		"关羽把张角给秒了", "张角死了，忠臣杀的", "2号杀4号", "二号位杀了四号位", "2号关羽杀了4号张角", "2号杀4号，摸三张", "忠臣杀了反贼", "3. 忠臣 杀 4号")
	readsEach(t, english, roles+" 1>3",
		"Then Bo kills Di with Duel", "Bo takes out Di, nice one", "Bo finally killed Di (well played)", "the loyalist kills the rebel", "seat 2 kills seat 4", "BokillsDi", "Di dies to Bo",
		"Bo used Duel to kill Di", "With Duel, Bo kills Di", "Di died, Bo killed him", "Bo killed Di and drew three cards", "Bo kills Di😀")
	readsEach(t, five, roles+" FZ 1>3 1>4", "关羽杀了张角和马超", "关羽用南蛮杀了张角、马超，摸六张", "张角和马超被关羽杀了", "关羽把张角和马超都杀了", "张角、马超死了，关羽杀的")
	readsEach(t, english, roles+" 0>1 0>3 0>2", "Ann kills Bo, Di and Cy")
}

func TestANameMayRunIntoAVerb(t *testing.T) {
	reads(t, "ZG FZ NJ 0>1 0>2", "甲 主公/死神 反贼/了然 内奸/甲杀死神/甲杀了然", "甲 主公/甲杀 反贼/乙 内奸/甲 杀死 甲杀/甲杀死乙")
}

func TestARoleOrASeatMustFitOnePlayer(t *testing.T) {
	reads(t, roles+" FZ 1>3 0>4 0>2", five+"关羽杀了张角/主公杀了反贼/主公杀了内奸")
	reads(t, "ZG ? ? FZ 0>3", hidden+"主公杀了张角（反贼）")
	reads(t, "FZ ZG NJ 1>0", "3号位 甲 反贼/1号位 乙 主公/2号位 丙 内奸/1号杀3号")
	refuses(t,
		five+"主公杀了反贼", `6:5: log.which_player found="反贼"`,
		hidden+"主公杀了内奸", `6:5: log.which_player found="内奸"`,
		four+"2号杀5号", `5:4: log.which_player found="5号"`,
		"1号 主公/2号 反贼/4号 内奸/1号杀3号", `4:4: log.which_player found="3号"`,
		"甲 主公 曹操/乙 反贼 曹操/丙 内奸/丙杀了曹操", `4:4: log.which_player found="曹操"`,
	)
}

func TestAHedgedKillIsNeverTaken(t *testing.T) {
	chineseFrames := []string{
		"关羽没V张角", "关羽没有V张角", "关羽差点V张角", "关羽想V张角", "如果关羽V张角", "好像是关羽V张角", "听说，关羽V张角", "不是关羽V张角",
		"关羽V张角吗", "关羽V张角吧？", "关羽V张角，没死", "关羽V张角，张角闪了", "关羽V张角 才怪", "关羽V张角，但被桃救了", "关羽V张角（存疑）",
		"关羽V张角，记错了", "关羽用南蛮差点V张角", "关羽用南蛮V张角？", "关羽V张角还是吕布", "关羽或吕布V张角", "关羽V张角，对吗", "关羽V张角 的马", "关羽V张角，掉了一点血", "关羽V张角？摸三张",
	}
	englishFrames := []string{
		"Bo almost V Di", "Bo never V Di", "maybe Bo V Di", "I think Bo V Di", "Bo V Di, I think", "Bo V Di (not really)", "Bo V Di but Di is saved",
		"Bo V Di or Cy", "if Bo V Di", "Bo V Di, jk", "Bo V Di's horse", "then Bo V Di?", "Bo V Di next turn", "Bo V Di - didn't work",
		"~~Bo V Di~~", "Bo V Di, iirc", "Bo V Di in his dreams", "Bo V Di🤔", "Bo used Slash trying to V Di",
	}
	never := func(roster string, frames []string, verbs ...string) {
		for _, frame := range frames {
			for _, verb := range verbs {
				line := strings.Replace(frame, "V", verb, 1)
				if got, err := readAll(strings.NewReader(roster + line)); err == nil || strings.Contains(got, ">") {
					t.Errorf("%s: got %s (%v)", line, got, err)
				}
			}
		}
	}
	never(chinese, chineseFrames, "杀", "杀了", "杀死", "击杀", "秒了", "刀了", "带走")
	never(english, englishFrames, "kills", "killed", "takes out")
	never(chinese, []string{"张角没V", "张角V？", "张角差点V", "张角V吗", "张角V，又活过来"}, "死", "死了", "阵亡", "投降")
	never(chinese, []string{"V"}, "关羽杀张角，掉一血", "关羽火杀张角", "关羽秒了张角？")
	refuses(t, four+"关羽没杀死张角", "5:1: log.hedged")
	reads(t, roles+" 1>3 !question", four+"关羽杀死张角？") // as format 1 counts it
}

func TestAnUnknownRemarkGetsAWarning(t *testing.T) {
	readsEach(t, four, roles+" 1>3 !odd_remark", "关羽杀了张角，逗你玩", "关羽杀了张角 两次", "关羽杀了张角（明天）")
	readsEach(t, english, roles+" 1>3 !odd_remark", "Bo kills Di, yeah right", "Bo kills Di on paper", "Bo kills Di (citation needed)")
	readsEach(t, english, roles+" 1>3", "Bo kills Di # yeah right")
}

func TestNamesThatLookLikeSomethingElse(t *testing.T) {
	for roster, want := range map[string]string{
		"甲 is lord/1号 is 反贼/2号 is a spy":                    "甲,1号,2号",
		"1号位是主公/2号位是反贼":                                     "1号位,2号位",
		"12 is lord/2号 - 反贼/Seat 3 is the spy":              "12,2号,Seat 3",
		"- Ann lord/- 007 rebel":                            "Ann,007",
		"Bill是主公/Kill Bill FZ":                              "Bill,Kill Bill",
		"Bill: lord/Kill Bill ?":                            "Bill,Kill Bill",
		"1号位 Bill lord/2号位 Kill Bill rebel":                 "Bill,Kill Bill",
		"Dark Lord lord/Bo rebel/Dark Lord: Bo是反贼/Bo 的回合开始": "Dark Lord,Bo",
	} {
		log := gamelog.Parse(typed(roster), nil)
		if log.Err() != nil {
			t.Errorf("%s: %v", roster, log.Err())
		} else if got := strings.Join(log.Game(0).Names, ","); got != want {
			t.Errorf("%s seats %s, want %s", roster, got, want)
		}
	}
}

func TestARemarkHidesNoDeathAndNoRole(t *testing.T) {
	for _, line := range []string{
		"关羽杀了张角 吕布", "关羽杀了张角，吕布", "关羽杀了张角、吕步", "关羽杀了张角 吕步", "关羽杀了张角，吕布也死了", "关羽杀了张角，然后自杀", "关羽杀了张角，吕布是内奸",
		"张角死了，关雨杀的", "张角被南蛮杀死", "关羽，张角死了", "关羽和吕布杀了张角", "关羽杀了张角（反城）", "关羽杀了张角，3号也倒了",
	} {
		if got, err := readAll(strings.NewReader(chinese + line)); err == nil {
			t.Errorf("%s: got %s", line, got)
		}
	}
	refuses(t, "Bo lord/Bo Li rebel/Ann spy/Ann kills Bo Lee", "4:", latin+"Bo is out for pizza", "5:", latin+"Bo died by Zed", "5:")
}

func TestNothingThatMattersIsSkippedInSilence(t *testing.T) {
	const whole = roles + " 1>3 0>2"
	for _, line := range []string{"马超中毒死了", "马超: 我是反贼", "关羽 杀 马超", "关羽差点杀了马超", "马超 复活", "调整 马超"} {
		got, err := readAll(strings.NewReader(typed(five + line + "/" + pasted)))
		if !strings.Contains(got, "!unread") || err != nil {
			t.Errorf("%s: got %s (%v)", line, got, err)
		}
	}
	const play = "关羽杀死张角/刘备杀死吕布"
	reads(t, whole+" !title", "张角被关羽杀了/第1局/"+four+play, "作废/第1局/"+four+play)
	reads(t, whole+" !unread_heading", "第1局 忠臣小李/"+four+play, "第1局 刘备死了/"+four+play, "第1局 不作废/"+four+play, "第1局 用官方规则打/"+four+play)
	reads(t, whole+" !commented", four+"#1 关羽杀死吕布/"+play, "#1 赵云 忠臣/"+four+play)
	reads(t, whole, four+"# 关羽杀死吕布/#1 好牌/"+play)
}

func TestOneLineLikeAClientsMakesNoChatterOfTheRest(t *testing.T) {
	readsEach(t, five+"张角阵亡，凶手是关羽/", roles+" FZ 1>3 1>4", "关羽带走马超", "关羽杀马超", "关羽 -> 马超", "关羽把马超杀了")
}

func TestMoreOfTheClientsLines(t *testing.T) {
	reads(t, roles+" 3>1 ^1 1>3 !skipped", four+"关羽 [忠臣] 阵亡，凶手是 张角/关羽 竟然复活了/关羽 摸了 3 张牌/张角 [反贼] 阵亡，凶手是 关羽")
	reads(t, roles+" 1>3 >2 !skipped", four+"关羽的回合开始/关羽对张角使用了杀【♠7】/张角濒死/张角被关羽杀害/吕布阵亡")
	reads(t, roles+" 0>3 0>1", hidden+"张角被刘备杀害/张角的身份是贼首/关羽被刘备杀害/关羽的身份是军师")
	reads(t, "ZG FZ NJ 0>1 0>2", "老王(曹操) 主公/阿强(张飞) 反贼/婷婷(吕布) 内奸/张飞【反贼】 阵亡，伤害来源为 曹操/老王杀了婷婷")
}

func TestNationalWarIsNamed(t *testing.T) {
	if !gamelog.Recognize(typed("曹操 魏/刘备 蜀/曹操杀了刘备")) || gamelog.Recognize(typed("三国: 魏/魏: 曹操 司马懿")) {
		t.Error("a log of 国战 is not told from a tree of kingdoms")
	}
	refuses(t,
		"曹操 魏/刘备 蜀/孙权 吴/吕布 群/曹操杀了刘备", "1:1: log.national_war",
		"周五国战/甲 乙 丙/甲杀了乙", "1:1: log.national_war",
		"魏：曹操/蜀：刘备", "1:1: log.national_war",
		"曹操 ?/刘备 ?/刘备 [蜀] 阵亡，凶手是 曹操", "3:1: log.national_war",
		four+"关羽杀死张角/第2局 国战/甲 野心家", "7:1: log.national_war",
	)
}

// The lines that boyi writes take a short cut, which a second space closes.
func TestTheGrammarReadsPlainLinesAlike(t *testing.T) {
	words := rapid.SampledFrom([]string{"Ann", "Annie", "is", "kills", "lord", "rebel", "spy", "?", "甲", "甲杀", "是", "杀死", "死神", "反贼", "game", "void"})
	rapid.Check(t, func(t *rapid.T) {
		text := "Ann lord\n甲 ?\n"
		for _, line := range rapid.SliceOfN(rapid.SliceOfN(words, 2, 3), 1, 3).Draw(t, "lines") {
			text += strings.Join(line, " ") + "\n"
		}
		plain, err := readAll(strings.NewReader(text))
		spaced, err2 := readAll(strings.NewReader(strings.ReplaceAll(text, " ", "  ")))
		if plain != spaced || (err == nil) != (err2 == nil) {
			t.Fatalf("%q: %s (%v), but spaced out %s (%v)", text, plain, err, spaced, err2)
		}
	})
}
