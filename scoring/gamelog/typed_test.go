package gamelog_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"boyi/scoring"
	"boyi/scoring/gamelog"
)

// In these tests a slash is a line break, and a backslash a slash.
const (
	four   = "刘备 主公/关羽 忠臣/吕布 内奸/张角 反贼/"
	five   = four + "马超 反贼/"
	hidden = "roles 1,1,1,1/刘备 主公/关羽 ?/吕布 ?/张角 ?/"
	latin  = "Ann lord/Bo loyalist/Cy spy/Di rebel/"
	pasted = "张角【反贼】阵亡，伤害来源为 关羽/吕布【内奸】阵亡，伤害来源为 刘备/"
	play   = "关羽杀死张角/刘备杀死吕布/"
	whole  = roles + " 1>3 0>2"
)

func typed(text string) string { return strings.NewReplacer("/", "\n", `\`, "/").Replace(text) }

// reads checks that each log gives the outline, with no doubt.
func reads(t *testing.T, want string, logs ...string) {
	t.Helper()
	for _, log := range logs {
		expect(t, typed(log), want)
	}
}

// readsEach checks each line under the roster.
func readsEach(t *testing.T, roster, want string, lines ...string) {
	t.Helper()
	for _, line := range lines {
		reads(t, want, roster+line)
	}
}

// doubts checks logs, each followed by the beginning of its first doubt.
func doubts(t *testing.T, pairs ...string) {
	t.Helper()
	for i := 0; i < len(pairs); i += 2 {
		if got, err := readAll(strings.NewReader(typed(pairs[i]))); err == nil || !strings.HasPrefix(err.Error(), pairs[i+1]) {
			t.Errorf("%s:\n got %s (%v)\nwant %s", pairs[i], got, err, pairs[i+1])
		}
	}
}

func TestWaysToTellOfAKill(t *testing.T) {
	t.Parallel()
	readsEach(t, four, roles+" 1>3",
		"关羽用南蛮杀了张角，摸三张", "关羽用【万箭齐发】射死张角", "关羽决斗杀死张角", "关羽用杀杀了张角", "关羽火杀了张角", "关羽的南蛮带走了张角",
		"关羽用丈八蛇矛把张角砍死了", "张角被关羽用南蛮杀了", "张角死于关羽的南蛮", "张角死在关羽手里", "张角死了，关羽杀的", "张角是关羽杀的", "张角阵亡，被关羽砍死的",
		"然后关羽杀了张角", "最后，关羽终于秒了张角", "关羽带走张角 好一刀", "关羽杀了张角（决斗）", "关羽杀了张角，关羽摸了三张", "关羽杀了张角，主公弃牌",
		"关羽把张角给秒了", "张角死了，忠臣杀的", "2号杀4号", "二号位杀了四号位", "2号关羽杀了4号张角", "2杀4", "2 杀 4，摸3张", "1. 2杀4", "忠臣杀了反贼", "忠臣杀反贼", "3. 忠臣 杀 4号",
		"张角死于关羽之手", "张角阵亡，凶手：关羽", "张角阵亡（凶手：关羽）", "一、关羽杀死张角", "（一）关羽杀死张角", "第1回合：关羽杀死张角", "第三轮 关羽杀死张角",
		"21:05关羽杀死张角", "21:05 - 关羽杀死张角", "-----/关羽杀死张角/=====", "忠臣关羽杀死反贼张角", "@关羽 杀了 @张角", "过程：关羽杀了张角", "1、张角被关羽杀了")
	readsEach(t, latin, roles+" 1>3",
		"Then Bo kills Di with Duel", "Bo takes out Di, nice one", "Bo finally killed Di (well played)", "the loyalist kills the rebel", "seat 2 kills seat 4", "BokillsDi", "Di dies to Bo",
		"Bo used Duel to kill Di", "With Duel, Bo kills Di", "Di died, Bo killed him", "Bo killed Di and drew three cards", "Bo kills Di. Di was a rebel.", "Turn 3: Bo kills the rebel Di")
	readsEach(t, four, roles+" >3", "张角被闪电劈死", "张角死于闪电", "张角挂了", "闪电劈死了张角", "张角阵亡（闪电）", "张角被【闪电】劈死了", "张角 was killed by lightning", "1、张角死了")
	readsEach(t, five, roles+" FZ 1>3 1>4", "关羽杀了张角和马超", "关羽用南蛮杀了张角、马超，摸六张", "张角和马超被关羽杀了", "关羽把张角和马超都杀了", "张角、马超死了，关羽杀的")
	readsEach(t, latin, roles+" 0>1 0>3 0>2", "Ann kills Bo, Di and Cy")
	readsEach(t, hidden, "ZG ? ? FZ 1>3", "关羽砍死张角（反贼）", "关羽杀死反贼张角", "关羽杀死张角，张角是反贼", "张角被关羽杀死（反贼）", "关羽把张角杀了，是反贼", "关羽杀死张角/张角 反贼")
	readsEach(t, hidden, "ZG ? ? FZ >3", "张角被闪电劈死（反贼）", "张角挂了 反贼", "张角阵亡，身份是反贼", "张角死于闪电，反贼")
}

func TestSeveralSentencesOnALine(t *testing.T) {
	t.Parallel()
	readsEach(t, four, whole, "关羽杀了张角，刘备杀了吕布。", "关羽杀了张角 刘备杀了吕布", "关羽杀了张角；然后主公杀了内奸，主忠胜", "2杀4，1杀3", "张角被关羽杀了，摸三张，吕布被刘备杀了")
	readsEach(t, latin, whole, "Bo kills Di and Ann kills Cy", "Bo kills Di. Ann kills Cy. The Lord's side wins.", "Bo kills Di; then the lord kills the spy")
	reads(t, roles+" 0>1 >3 >2", latin+"Ann kills Bo, Di and Cy die")
	reads(t, whole, "第一局刘备主公，关羽忠臣，吕布内奸，张角反贼。关羽先杀了张角，然后刘备杀了吕布，主公赢。")
	doubts(t, five+"关羽杀了张角、马超、吕布被刘备杀了", "6:", five+"4、5被2杀了", "6:", four+"关羽杀了张角 反贼 刘备杀了吕布", "5:")
}

func TestALineWithAnyOtherWordIsNotRead(t *testing.T) {
	t.Parallel()
	never := func(roster string, frames []string, verbs ...string) {
		for _, frame := range frames {
			for _, verb := range verbs {
				line := strings.Replace(frame, "V", verb, 1)
				if g := gamelog.Parse(typed(roster)+line, nil).Game(0); g.Doubts == nil || g.Doubts[0].Line != 5 || g.End.Ruling() != scoring.Doubted {
					t.Errorf("%s: got %s", line, outline(g))
				}
			}
		}
	}
	never(four, []string{
		"关羽没V张角", "关羽差点V张角", "如果关羽V张角", "不是关羽V张角", "关羽V张角吗", "关羽V张角？", "关羽V张角，没死", "关羽V张角，吃酒回来了", "关羽V张角（存疑）",
		"关羽用南蛮差点V张角", "关羽V张角还是吕布", "关羽V张角 的马", "关羽V张角，掉一血", "关羽V张角 吕布", "关羽V张角、吕步", "关羽和吕布V张角", "关羽V张角。记错了", "关羽V张角（？）",
	}, "杀", "杀了", "杀死", "秒了")
	never(latin, []string{"Bo almost V Di", "Bo V Di, withdrawn", "Bo V Di or Cy", "Bo V Di's horse", "~~Bo V Di~~", "Bo V Di🤔", "Bo V Di, no cards drawn", "Bo used Slash trying to V Di"}, "kills")
	never(four, []string{"张角没V", "张角V？", "张角V，又活过来", "张角V，南蛮", "张角V，关雨杀的"}, "死了", "阵亡")
}

func TestARoleOrASeatMustFitOnePlayer(t *testing.T) {
	t.Parallel()
	reads(t, roles+" FZ 1>3 0>4 0>2", five+"关羽杀了张角，主公杀了反贼/主公杀了内奸")
	reads(t, "FZ ZG NJ 1>0", "3号位 甲 反贼/1号位 乙 主公/2号位 丙 内奸/1号杀3号", "3号甲 反贼，1号乙 主公，2号丙 内奸/1杀3")
	reads(t, roles+" FZ 1>2 ~3 ~4", five+"关羽杀了吕布/反贼投降", five+"关羽杀了吕布/The rebels surrender")
	doubts(t,
		five+"主公杀了反贼", `6:5: log.which_player found="反贼"`,
		hidden+"反贼投降", `6:1: log.which_player found="反贼"`,
		four+"2号杀5号", `5:4: log.which_player found="5号"`,
		four+"0杀2", "5:1: log.",
		"甲 主公 曹操/乙 反贼 曹操/丙 内奸/丙杀了曹操", `4:4: log.which_player found="曹操"`,
	)
}

func TestWaysToWriteSeveralSeats(t *testing.T) {
	t.Parallel()
	const rest = "/张角杀死关羽/马超杀死刘备"
	for _, row := range []string{
		"反贼：张角 马超", "反贼：张角、马超", "反贼：张角，马超", `反贼：张角\马超`, "反贼：张角和马超", "反贼是张角和马超", "张角 反贼 马超 反贼", "张角、马超 反贼", "张角（反贼）马超（反贼）",
		"张角反贼，马超反贼", "反贼：张角；反贼：马超", "反贼 张角 马超", "张角-反贼/马超-反贼", "张角 -> 反贼/马超 -> 反贼", "Rebels: 张角 and 马超", "反贼张角 反贼马超",
		"张角反 马超反", "张角反/马超反", "反：张角、马超", "反贼：张角（迟到）、马超 新人", "张角 反贼 张飞，马超 反贼 黄忠", "@张角 反贼/@马超 反贼",
	} {
		log := "主公：刘备/忠臣：关羽/内奸：吕布/" + row + rest
		reads(t, roles+" FZ 3>1 4>0", log)
		if got := gamelog.Parse(typed(log), nil).Game(0).Names; !slices.Equal(got, []string{"刘备", "关羽", "吕布", "张角", "马超"}) {
			t.Errorf("%s seats %q", row, got)
		}
	}
	reads(t, roles+" FZ 3>1 4>0", "刘备主，关羽忠，吕布内，张角反，马超反"+rest, "主刘备 忠关羽 内吕布 反张角 反马超"+rest, "身份：刘备主 关羽忠 吕布内 张角反 马超反"+rest,
		"【第一局】/身份：/"+five+"过程："+rest+"/结果：反贼胜")
}

func TestNamesThatLookLikeSomethingElse(t *testing.T) {
	t.Parallel()
	for roster, want := range map[string]string{
		"甲 is lord/1号 is 反贼/2号 is a spy":          "甲,1号,2号",
		"1号位是主公/2号位是反贼":                           "1号位,2号位",
		"12 is lord/2号 - 反贼/Seat 3 is the spy":    "12,2号,Seat 3",
		"- Ann lord/- 007 rebel":                  "Ann,007",
		"Bill: lord/Kill Bill ?":                  "Bill,Kill Bill",
		"Dark Lord lord/Lord Byron rebel":         "Dark Lord,Lord Byron",
		"黄忠 主公/王建忠、马超 反贼/笑死了 内奸":                  "黄忠,王建忠,马超,笑死了",
		"甲 主公/甲杀 反贼/死神 内奸/Void 反贼/draw rebel":     "甲,甲杀,死神,Void,draw",
		"张 飞 主公/界 关羽 反贼/和珅 内奸/张和平 反贼/作废 loyalist": "张 飞,界 关羽,和珅,张和平,作废",
	} {
		if got := strings.Join(gamelog.Parse(typed(roster), nil).Game(0).Names, ","); got != want {
			t.Errorf("%s seats %s, want %s", roster, got, want)
		}
	}
	reads(t, "ZG FZ NJ 0>1 0>2", "甲 主公/死神 反贼/了然 内奸/甲杀死神/甲杀了然")
}

func TestAStrayWordIsAskedAbout(t *testing.T) {
	t.Parallel()
	for row, want := range map[string]string{
		"反贼：张角 上厕所": "上厕所", "反贼：张角、马超，替补上场": "替补上场", "反贼：张角马超": "张角马超", "Rebels: Bo Cy": "Bo Cy", "Rebels: Bo, asleep": "asleep",
		"反贼：2人": "2人", "其余 反贼": "其余", "张角 反贼/吕布跳反贼": "吕布跳", "张角 反贼/Rebel down": "down", "张角 反贼/关雨杀张脚 反贼": "关雨杀张脚", "张角 反贼/赵云 忠臣": "赵云",
		"反贼：张角、马超两人": "马超两人",
	} {
		g := gamelog.Parse(typed("刘备 主公/关羽 忠臣/吕布 内奸/"+row+"/吕布杀了关羽/吕布杀了刘备"), nil).Game(0)
		if len(g.Doubts) != 1 || g.Doubts[0].About != gamelog.AboutSeat || g.Doubts[0].Name != want || g.Counts() {
			t.Errorf("%s: got %v, want a doubt about %s", row, g.Doubts, want)
		}
	}
	const list, rebelsWin = "主公：刘备/忠臣：关羽/内奸：吕布/反贼：张角 马超/", roles + " FZ 3>0"
	reads(t, rebelsWin, "roles 1,1,2,1/"+list+"张角杀了刘备", list+"张角杀了刘备/alias 马超 = 马超", four+"快乐的小鱼 反贼/张角杀了刘备", four+"Mary Jane rebel/张角杀了刘备")
	reads(t, rebelsWin+" | "+roles+" FZ 4>0", list+"张角杀了刘备/"+list+"马超杀了刘备")
}

func TestADoubtTellsTheTruth(t *testing.T) {
	t.Parallel()
	doubts(t,
		"主公：老王/忠臣：小李/反贼：阿强婷婷/内奸：大刘/阿强杀了小李", `3:4: log.two_names found="阿强婷婷" name="阿强"`,
		"主公：老王/忠臣：小李/阿强当反的/内奸：大刘/阿强杀了小李", `3:1: log.not_roster`,
		"马超 忠城/"+four+"马超杀了张角", "1:1: log.not_roster",
		five+"张脚阵亡（反贼）", `6:1: log.misspelt found="张脚" meant="张角"`,
		five+"赵云 杀死 曹操 反贼", `6:1: log.stranger found="赵云"`,
		four+"关羽杀死张角，张角是内奸", "5:1: log.two_roles",
		four+"反贼：赵云（阵亡）", "5:1: log.", four+"赵云 反贼 阵亡", "5:1: log.", latin+"Di dead, identity: REBEL", "5:1: log.nonsense",
		four+play+"马超 反贼", "7:1: log.late_seat",
		"主公：老王/忠臣：小李/反贼：阿强/内奸：大刘/反贼加油/阿强杀了老王", `5:3: log.stray found="加油"`,
		four+"张角杀了刘备/张角杀了关羽", "6:1: log.late_kill",
		four+"张角复活", `5:1: log.not_dead found="张角"`,
		"曹操 魏/刘备 蜀/孙权 吴/曹操杀了刘备", "1:1: log.national_war",
		"周五国战/甲 乙 丙/甲杀了乙", "1:1: log.national_war",
	)
	if g := gamelog.Parse(typed("主公：老王/阿强当反的/内奸：大刘/阿强杀了大刘/阿强杀了老王"), nil).Game(0); len(g.Doubts) != 1 {
		t.Errorf("a misread roster gave the doubts %v", g.Doubts)
	}
}

func TestADoubtKeepsOnlyItsOwnGameOut(t *testing.T) {
	t.Parallel()
	log := gamelog.Parse(typed("第1局/"+four+"什么/"+play+"第2局/甲 乙 丙/第3局/"+four+play), nil)
	var counts []bool
	for g := range log.All() {
		counts = append(counts, g.Counts())
	}
	if !slices.Equal(counts, []bool{false, false, true}) || log.Err() != nil {
		t.Errorf("got %v (%v)", counts, log.Err())
	}
}

func TestTitlesAndHeadings(t *testing.T) {
	t.Parallel()
	const game = four + play
	reads(t, whole, "三国杀/"+game, "Friday night at the club/"+game, "2026-12-25/"+game, "20261225/"+game, "刘备家周五局/"+game, "老朋友们//"+game,
		"三国杀记录/时间：2026年12月26日/地点：刘备家/参加：刘备 关羽 吕布 张角/记录：小美/"+game, "第1局 21:05/"+game, "Game 1 (Friday)/"+game, "第1局（主忠胜）/"+game,
		four+"Round 1/关羽杀死张角/Round 2/刘备杀死吕布", game+"结果：主公获胜！", game+"Winner: lord", game+"第1局 主忠胜")
	reads(t, whole+" | "+whole, game+"第2把/"+game, game+"再来一局/"+game, game+"第二局（4人）开始/"+game, game+"Round 2/"+game, "Round 1/"+game+"-----/Round 2/"+game, game+"/"+game, game+"主忠胜/身份：/"+game,
		game+"第2局 同上/"+play, game+"game 2/same players/"+play, game+"第2局 同上/"+game, game+"刘备是主公/关羽是忠臣/吕布是内奸/张角是反贼/"+play)
	reads(t, whole, strings.TrimPrefix(hidden, "roles 1,1,1,1/")+play+four)
	doubts(t,
		"第一局（教学局，不算分）/"+game, "1:", "第1局 热身/"+game, "1:5: log.not_roster", "今晚不计分的哈/"+game, "1:1:", "周五晚上按官方规则打/"+game, "1:1:", "马超/"+game, "1:1:",
		"Night of the Spy/game 1/"+game, "1:1: log.not_roster", "周五 关羽迟到扣2分/"+game, "1:1:", "记录：关羽杀了张角/"+game, "1:1:",
		game+"反贼赢了", "7:1: log.other_result", "Rebels win/"+game, "1:1: log.other_result", four+"Winner: rebel", "5:1: log.early_result",
		"第1局/"+game+"第2局/"+game+"第1局作废", "15:1: log.distant_ruling", game+"rules hdoj", "7:1: log.late_rules",
		"第1局/"+game+"第1局/"+game, "8:1: log.repeated_game", "12月26日/第1局/"+game+"第2局/"+game+"12月26日/第1局/"+game, "17:1: log.repeated_game",
	)
	reads(t, whole+" | "+whole, "12月26日/第1局/"+game+"1月2日/第1局/"+game, "第1局 20:15/"+game+"第1局 21:05/"+game)
}

func TestRulings(t *testing.T) {
	t.Parallel()
	const game = four + play
	reads(t, whole+" void", game+"void", game+"作废", game+"本局不计分，有人掉线", "作废/"+game, "第一局 作废/"+game, "Game 1 (void)/"+game, "第1局/"+game+"第1局作废", "作废/"+game+"反贼胜")
	reads(t, roles+" drawn", four+"平局", four+"draw", four+"结果：平局")
	doubts(t, game+"draw two cards", "7:1: log.", game+"作废吗", "7:1: log.")
}

func TestPointsByHand(t *testing.T) {
	t.Parallel()
	for line, want := range map[string]string{
		"adjust 关羽 -2 late": "关羽-2(late)", "调整 关羽 －２ 迟到": "关羽-2(迟到)", "调整关羽+3分，请客": "关羽+3(请客)", "adjust 关羽 5": "关羽+5()", "调整 关羽 扣2分": "关羽-2()",
	} {
		reads(t, roles+" "+want, four+line, line+"/"+four, "第1局/"+line+"/"+four)
	}
	reads(t, "ZG FZ Ann+1()", "Ann lord 曹操/Bo rebel/adjust 曹操 +1")
	reads(t, roles+" 马超-2() | "+roles+" FZ", four+"调整 马超 -2/第2局/"+five)
	doubts(t,
		four+"调整 关雨 -2", `5:4: log.unknown_fined found="关雨"`, "format 2/"+four+"调整 关雨 -2", "6:4: log.unknown_fined",
		four+"adjust 关羽 -2.5", "5:1: log.not_note", four+"调整 关羽 2 扣分", "5:1: log.not_note", four+"调整 关羽 -2 张角 -2", "5:1: log.not_note",
		four+"调整 关羽 99999999999999999999", "5:1: log.adjust_range", "adjust Bo -2", "1:1: log.adjust_alone", four+"调整 关羽 -2 迟到，张角也是", "5:1: log.not_note",
	)
}

func TestAGeneralInBracketsIsNoPartOfTheName(t *testing.T) {
	t.Parallel()
	for log, want := range map[string]string{
		"老王（曹操）主公/阿强（张飞）反贼/曹操杀了阿强":             "老王,阿强 曹操,张飞",
		"主公：老王（曹操）/反贼：张伟(大)/内奸：张伟(小)":          "老王,张伟(大),张伟(小) 曹操,,",
		"老王 主公/张伟(大) 反贼/第2局/张伟(大) 主公/张伟(小) 反贼": "老王,张伟(大) ,",
		"format 1/老王(曹操) 主公/阿强 反贼/老王杀了阿强":      "老王(曹操),阿强 ",
		"Ann: lord, 曹操/Bo (rebel) Zhang Fei":   "Ann,Bo 曹操,Zhang Fei",
	} {
		if g := gamelog.Parse(typed(log), nil).Game(0); strings.Join(g.Names, ",")+" "+strings.Join(g.Generals, ",") != want || g.Doubts != nil {
			t.Errorf("%s: got %q, %q, %v", log, g.Names, g.Generals, g.Doubts)
		}
	}
}

func TestTheRulesThatALogLeavesOut(t *testing.T) {
	t.Parallel()
	for log, want := range map[string]string{
		four: "official", "format 1/" + four: "hdoj", "format 2/" + four: "hdoj", "1/2 0/ZG FZ": "hdoj", "rules official/1/2 0/ZG FZ": "official",
		"format 2/官方规则/" + four: "official", "规则：hdoj/" + four: "hdoj", "第1局 rules 周五、六.toml/" + four: "周五、六.toml",
	} {
		if got := gamelog.Parse(typed(log), nil).Game(0).Rules; got != want {
			t.Errorf("%s has the rules %s, want %s", log, got, want)
		}
	}
}

func TestAliasesAndAccents(t *testing.T) {
	t.Parallel()
	reads(t, roles+" 1>3", "alias 二哥 = 关羽/"+four+"二哥杀了张角", four+"别名：关羽=二哥/二哥杀了张角")
	log := gamelog.Parse("alias Ma=Chao = Ma\n别名 Annie＝Ann\n", nil)
	if want := []gamelog.Alias{{Other: "Ma=Chao", Name: "Ma"}, {Other: "Annie", Name: "Ann"}}; !slices.Equal(log.Aliases(), want) || log.Err() != nil {
		t.Errorf("got %q (%v)", log.Aliases(), log.Err())
	}
	reads(t, "ZG FZ 0>1", "Jose\u0301 lord/Bo rebel/Jos\u00e9 kills Bo")
}

func TestTimesAndNumbersGiveTheOrder(t *testing.T) {
	t.Parallel()
	for _, pair := range [][2]string{{"21:05", "21:10"}, {"23:58", "00:03"}, {"12:55", "1:05"}, {"[21:05:10]", "[21:05:40]"}, {"2358", "0003"}, {"第九回合", "第十一回合"}, {"一、", "二、"}} {
		first, second := pair[0]+" 关羽杀死张角/", pair[1]+" 刘备 杀死 吕布/"
		reads(t, whole, four+first+second, four+second+first)
	}
	doubts(t,
		five+"21:05 关羽杀死张角/21:20 刘备杀死吕布/21:10 马超阵亡", "8:1: log.out_of_order",
		five+"第2回合/刘备杀死吕布/第1回合/关羽杀死张角", "8:1: log.out_of_order",
	)
}

func TestClientLogs(t *testing.T) {
	t.Parallel()
	noname := []string{"关羽对张角使用了【杀】", "张角被关羽杀害", "张角的身份是贼首", "刘备摸了两张牌", "吕布被刘备杀害", "吕布的身份是内奸"}
	readsEach(t, hidden, whole, strings.Join(noname, "/"), "游戏开始/关羽 发动了 反馈/第1轮/张角: 快点吧/"+pasted,
		`张角(你) [反贼] 阵亡，凶手是 关羽/刘备 摸了 3 张牌/吕布\貂蝉 [内奸] 阵亡，凶手是 刘备[1]`)
	slices.Reverse(noname)
	readsEach(t, hidden, whole, strings.Join(noname, "/"))
	readsEach(t, hidden, roles+" 3>3 >2", "张角【反贼】自杀/吕布【内奸】阵亡，无伤害来源")
	readsEach(t, hidden, roles+" 1>3 >2", "张角 [Rebel] died, the killer was 关羽(you)/吕布 [Renegade] died without a killer")
	reads(t, roles+" 3>1 ^1 1>3", four+"关羽 [忠臣] 阵亡，凶手是 张角/关羽 竟然复活了/张角 [反贼] 阵亡，凶手是 关羽")
	reads(t, roles+" 1>3 >2", four+"关羽的回合开始/张角濒死/张角被关羽杀害/吕布阵亡")
	reads(t, "ZG FZ NJ 0>1 0>2", "老王(曹操) 主公/阿强(张飞) 反贼/婷婷(吕布) 内奸/张飞【反贼】 阵亡，伤害来源为 曹操/老王杀了婷婷")
	for _, line := range []string{"马超中毒死了", "马超: 我是反贼", "关羽 杀 马超", "关羽差点杀了马超", "调整 马超", "马超迟到扣2分", "马超 -2", "这把是练习", "赵云 平民", "马操【反贼】阵亡，伤害来源为 关羽"} {
		doubts(t, five+line+"/"+pasted, "6:")
	}
	doubts(t, four+"关羽被张角的什么送上路了/刘备阵亡，凶手是张角", "5:1: log.nonsense", four+"关羽回家/刘备【主公】阵亡，凶手是张角", "5:1: log.nonsense")
}

func TestRolesNeverShownFollowOnlyIfOneDealFits(t *testing.T) {
	t.Parallel()
	const roster, play = "刘备 主公/关羽 ?/吕布 ?/张角 ?/", "张角【反贼】自杀/吕布【内奸】阵亡，无伤害来源/"
	doubts(t, roster+play, "2:1: log.never_revealed") // 1/1/1/1 or 1/0/2/1
	reads(t, "ZG ZC NJ FZ FZ 3>3 >2 4>4", roster+"马超 ?/"+play+"马超【反贼】自杀")
}

func TestSheets(t *testing.T) {
	t.Parallel()
	rows := [][]string{{"局", "玩家", "身份", "被谁杀", "阵亡顺序"}, {"1", "刘备", "主公", "", ""}, {"1", "关羽", "忠", "", ""}, {"1", "吕布", "内奸", "刘备", "2"}, {"1", "张角", "反贼", "关羽", "1"}}
	for _, separator := range []string{",", "\t", ";", "，", " | ", " "} {
		var text string
		for _, row := range rows {
			text += strings.Join(row, separator) + "\n"
		}
		expect(t, text, whole)
	}
	reads(t, whole+" | ZG FZ ~1",
		"Friday/Game,Player,Role,Killed by,Order,Score/1,Ann,Lord,,,7/,Bo,Loyalist,,,7/,\"Cy\",Spy,Ann,2,0/,Di,Rebel,Bo,1,0/,,,,,/2,Ann,lord,alive,,/2,Bo,rebel,surrendered,1,",
		"| name | role | killer | order |/|---|---|---|---|/| Ann | lord | - | - |/| Bo | loyalist | | |/| Cy | spy | Ann | 2 |/| Di | rebel | Bo | 1 |/| Ann | lord | | |/| Bo | rebel | 投降 | |")
	reads(t, "ZG FZ 0>1",
		"Player Role Killed By/Ann lord -/Bo rebel Ann",
		"PLAYER ROLE KILLED  BY DEATH ORDER/Ann lord - -/Bo rebel Ann 1",
		"Game No. Player Role Slain by Order of Death/1 Ann lord - -/1 Bo rebel Ann 1",
		"Game Notes Player Role Killer/1 - Ann lord -/1 - Bo rebel Ann")
	reads(t, "ZG ZC FZ NJ >1 2>0", "玩家,身份,凶手,胜负/刘备,主公,张角,负/关羽,忠臣,闪电,负/张角,反贼,,胜/吕布,内奸,,负")
	doubts(t,
		"玩家,身份,凶手/刘备,主公,/吕布,内奸,刘备/张角,反贼,刘备", "3:1: log.no_order",
		"玩家,身份,凶手/刘备,主公,张脚/张角,反贼,", `2:7: log.stranger found="张脚"`,
		"玩家,身份,凶手,备注/刘备,主公,张角,重开了/张角,反贼,,", "2:10: log.nonsense",
		"玩家,身份,凶手,胜负/刘备,主公,张角,胜/张角,反贼,,负", "2:", "玩家,身份,凶手,罚分/刘备,主公,,", `1:10: log.unknown_column found="罚分"`, "玩家,身份,存活/刘备,主公,是", "1:1: log.no_killers",
	)
}

// A word that boyi does not know, put anywhere among the lines of play, never passes in silence.
func TestAnyUnknownWordIsADoubt(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		lines := []rune(typed(rapid.SampledFrom([]string{play, "关羽用南蛮杀了张角，摸三张/吕布被刘备杀了，主忠胜", "2杀4，1杀3"}).Draw(t, "play")))
		at := rapid.IntRange(0, len(lines)).Draw(t, "at")
		word := rapid.SampledFrom([]string{"没", "？", " almost ", "，撤回", "（改天）", "🤔"}).Draw(t, "word")
		if g := gamelog.Parse(typed(four)+string(lines[:at])+word+string(lines[at:]), nil).Game(0); g.Doubts == nil {
			t.Fatalf("got %s", outline(g))
		}
	})
}
