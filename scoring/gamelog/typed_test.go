package gamelog_test

import (
	"strings"
	"testing"

	"boyi/scoring"
	"boyi/scoring/gamelog"
)

// In these tests a slash is a line break.
const (
	four   = "刘备 主公/关羽 忠臣/吕布 内奸/张角 反贼/"
	five   = four + "马超 反贼/"
	hidden = "roles 1,1,1,1/刘备 主公/关羽 ?/吕布 ?/张角 ?/"
	latin  = "Ann lord/Bo rebel/Cy spy/Di rebel/"
	pasted = "张角【反贼】阵亡，伤害来源为 关羽/吕布【内奸】阵亡，伤害来源为 刘备/"
)

func typed(text string) string { return strings.ReplaceAll(text, "/", "\n") }

// reads checks that each log gives the outline.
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

// refuses checks logs, each followed by the beginning of its error.
func refuses(t *testing.T, pairs ...string) {
	t.Helper()
	for i := 0; i < len(pairs); i += 2 {
		if got, err := readAll(strings.NewReader(typed(pairs[i]))); err == nil || !strings.HasPrefix(err.Error(), pairs[i+1]) {
			t.Errorf("%s:\n got %s (%v)\nwant %s", pairs[i], got, err, pairs[i+1])
		}
	}
}

func TestDeathsInEverydayWords(t *testing.T) {
	readsEach(t, four, roles+" >3", "张角被闪电劈死", "张角死于闪电", "张角挂了", "闪电劈死了张角", "张角阵亡（闪电）", "张角被【闪电】劈死了", "张角出局")
	readsEach(t, four, roles+" 1>3", "关羽砍死张角", "张角被关羽反杀", "张角死于关羽之手", "张角阵亡，凶手：关羽", "张角阵亡（凶手：关羽）", "张角被关羽打死了",
		"一、关羽杀死张角", "（一）关羽杀死张角", "第1回合：关羽杀死张角", "第三轮 关羽杀死张角", "21:05关羽杀死张角", "21:05 - 关羽杀死张角",
		"-----/关羽杀死张角/=====", "忠臣关羽杀死反贼张角")
	readsEach(t, latin, "ZG FZ NJ FZ >1", "Bo was killed by lightning", "Bo died from lightning", "Lightning kills Bo", "Bo was killed by lightning (rebel)")
	readsEach(t, latin, "ZG FZ NJ FZ 2>1", "Bo got killed by Cy", "Cy slays Bo (rebel)", "Cy kills Bo. Bo was a rebel.", "Turn 3: Cy kills the rebel Bo", "Bo died, killed by Cy")
	reads(t, "ZG FZ NJ 1>2", "刘备 主公/闪电 反贼/吕布 内奸/吕布被闪电劈死")
}

func TestADeathMayShowTheRole(t *testing.T) {
	readsEach(t, hidden, "ZG ? ? FZ >3", "张角被闪电劈死（反贼）", "张角挂了 反贼", "张角阵亡（反贼）", "张角阵亡，身份是反贼", "张角死于闪电，反贼")
	readsEach(t, hidden, "ZG ? ? FZ 1>3", "关羽砍死张角（反贼）", "关羽杀死反贼张角", "关羽杀死张角，张角是反贼", "张角被关羽杀死（反贼）", "关羽把张角杀了，是反贼")
	reads(t, roles+" FZ >3 4>0", five+"张角被闪电劈死（反贼）/马超杀死刘备")
}

func TestAFaultyDeathTakesNoSeat(t *testing.T) {
	refuses(t,
		five+"张脚阵亡（反贼）", `6:1: log.misspelt found="张脚" meant="张角"`,
		five+"关雨 杀死 张脚（反贼）", `6:1: log.misspelt found="关雨" meant="关羽"`,
		five+"赵云 杀死 曹操 反贼", `6:1: log.stranger found="赵云"`,
		five+"关羽决斗赢张角 反贼", "6:1: log.nonsense",
		five+"张角不是反贼", "6:1: log.hedged",
		five+"主公杀死反贼", `6:5: log.which_player found="反贼"`,
		five+"反贼 张脚 阵亡", `6:4: log.misspelt found="张脚"`,
		five+"剩下的都是反贼", "6:1: log.nonsense",
		latin+"Rebel dies", "5:1: log.which_player",
		latin+"Cy kils Bo (rebel)", "5:1: log.nonsense",
		latin+"Bo is not rebel", "5:1: log.hedged",
		latin+"Bo is rebl", `5:7: log.not_role found="rebl"`,
		latin+"Bp was a rebel", `5:1: log.misspelt found="Bp"`,
	)
	readsEach(t, latin, "ZG FZ NJ FZ FZ !odd_seat", "Bo quits rebel", "Cy kils Bp (rebel)", "Cy kils Bp rebel", "Bp quits (rebel)", "Rebel down")
	readsEach(t, five, roles+" FZ FZ !odd_seat", "关雨杀张脚 反贼", "张角掉线了 反贼", "张角掉线（反贼）")
	reads(t, "ZG ? ? FZ !odd_seat", "刘备 主公/关羽 ?/张角 ?/张脚 反贼")
}

func TestNamesThatHoldOtherNames(t *testing.T) {
	reads(t, "? ? ZG !odd_seat", "小明 ?/小明来了 ?/小明被子 主公")
	reads(t, "ZG FZ NJ FZ 1>0", "roles 1,0,2,1/小明 主公/小明妈妈 反贼/小明死党 内奸/小明的同桌 反贼/小明妈妈杀死小明",
		"Ann lord/Ann Lee rebel/Lee spy/Bob the Builder rebel/Ann Lee kills Ann",
		"roles 1,0,2,1/Ann (lord)/Dark Lord (rebel)/Lord Byron (spy)/Ann Ford (rebel)/Dark Lord kills Ann",
		"1号 主公/2号 反贼/3号 内奸/12号 反贼/2号 杀死 1号",
		"张 飞 主公/界 关羽 反贼/和珅 内奸/张和平 反贼/界关羽杀死张飞")
}

func TestErrorsQuoteOnlyWhatWasTypedAsAName(t *testing.T) {
	for _, line := range []string{"关羽杀死张角，吕布是内奸", "关羽偷偷摸摸杀死张角", "关羽杀死张角，刘备杀死吕布"} {
		refuses(t, four+line, "5:1: log.nonsense")
	}
	refuses(t, four+"关羽杀死张脚，张角是反贼", `5:5: log.misspelt found="张脚"`, four+"关羽杀死张角，张角是内奸", "5:1: log.two_roles")
	if got, err := readAll(strings.NewReader(chinese + "关羽杀死张角/吕布")); err == nil {
		t.Errorf("two victims were read as one with two generals: %s", got)
	}
}

func TestSeveralSeatsOnALine(t *testing.T) {
	for _, row := range []string{"忠臣：关羽 马超", "忠臣：关羽、马超", "关羽 忠臣 马超 忠臣", "关羽、马超 忠臣", "关羽（忠臣）马超（忠臣）", "关羽忠臣，马超忠臣",
		"忠臣：关羽；忠臣：马超", "忠臣 关羽 马超", "关羽-忠臣/马超-忠臣", "关羽 -> 忠臣/马超 -> 忠臣", "Loyalist: 关羽 and 马超", "Loyalists: 关羽, 马超", "1号位 关羽 忠臣/2号位：马超 忠臣", "忠臣：关羽 和 马超/内奸：无"} {
		reads(t, "ZC ZC ZG FZ 1>3 !unusual_cards", row+"/主公：刘备/反贼：张角/马超杀死张角")
	}
	reads(t, "ZC ZC ZG FZ 2>3 !unusual_cards", "Loyalists: Bo, Cy/Lord: Ann/Rebel: Di/Ann kills Di", "Loyalist: Bo and Cy/Lord: Ann/Rebels: Di/Ann kills Di",
		"Bo loyalist, Cy loyalist, Ann lord, Di rebel/Ann kills Di", "Seat 1: Bo loyalist/Seat 2: Cy loyalist/Lord: Ann Rebel: Di/Ann kills Di")
}

func TestAFaultySeatIsNoTitle(t *testing.T) {
	refuses(t,
		"Max Lee loyalst/Ann lord/Bo rebel/Ann kills Bo", `1:9: log.not_role found="loyalst"`,
		"Loyalsts: Max, Eve/"+latin, `1:1: log.not_role found="Loyalsts"`,
		"Max and Eve are rebels/"+latin, "1:1: log.not_roster",
		"马超忠城/"+four, `1:3: log.not_role found="忠城"`,
		"周五/马超 忠城//"+four, `2:4: log.not_role found="忠城"`,
		"马超 忠臣 赵云 忠城/"+four, "1:1: log.not_roster",
		"关羽杀死张角/"+four, "1:1: log.above_roster",
	)
	reads(t, roles+" !title", "马超/"+four, "马超 平民/"+four, "忠臣马超/"+four)
}

func TestATitleIsNoSeat(t *testing.T) {
	const game = "/Ann lord/Bo rebel/Cy spy/Ann kills Bo/Ann kills Cy"
	for _, title := range []string{"Night of the Spy", "Who wins?", "今晚谁是内奸？", "谁是内奸", "Catch a spy", "周五抓内奸", "Lord of the cards", "Friday game?"} {
		reads(t, "ZG FZ NJ 0>1 0>2 !title", title+game)
	}
	reads(t, "ZG FZ NJ 0>1 0>2", "三国杀"+game, "Friday night at the club"+game, "Night of the Spy/game 1"+game, "2026-12-25"+game)
	reads(t, "NJ ZG FZ NJ 1>2 1>3 !odd_seat", "Friday Night Spy"+game, "Spy Night"+game)
}

func TestTimesAndNumbersGiveTheOrder(t *testing.T) {
	for _, pair := range [][2]string{{"21:05", "21:10"}, {"23:58", "00:03"}, {"12:55", "1:05"}, {"[21:05:10]", "[21:05:40]"}, {"03:10", "18:20"},
		{"21.05", "21.10"}, {"2358", "0003"}, {"第九回合", "第十一回合"}, {"一、", "二、"}} {
		first, second := pair[0]+" 关羽杀死张角/", pair[1]+" 刘备 杀死 吕布/"
		reads(t, roles+" 1>3 0>2", four+first+second)
		reads(t, roles+" 1>3 0>2 !reversed", four+second+first, four+second+"吕布是内奸/"+first)
	}
	refuses(t,
		five+"21:05 关羽杀死张角/21:20 刘备杀死吕布/21:10 马超阵亡", "8:1: log.out_of_order",
		five+"21:20 刘备杀死吕布/21:05 关羽杀死张角/马超阵亡", "8:1: log.out_of_order",
		five+"第2回合/刘备杀死吕布/第1回合/关羽杀死张角", "8:1: log.out_of_order",
	)
}

func TestAClientsLogKeepsItsRoster(t *testing.T) {
	refuses(t,
		four+"马超 忠城/"+pasted, `5:4: log.not_role found="忠城"`,
		four+"马超 平民/"+pasted, `5:4: log.not_role found="平民"`,
		"刘备 主公/张角 反贼/关羽忠城/吕布 内奸/"+pasted, `3:3: log.not_role found="忠城"`,
		four+pasted+four+pasted, "7:1: log.late_seat",
		five+pasted+"马操阵亡", "8:1: log.misspelt",
		four+pasted+"马超 反贼", "7:1: log.late_seat",
		four+pasted+"关羽 杀死 赵云", `7:7: log.stranger found="赵云"`,
	)
	reads(t, roles+" 1>3 0>2 !skipped !unread !unread", four+"游戏开始/关羽 发动了 反馈/第1轮/张角: 我是忠臣/关羽: 谁是内奸？/关羽?/"+pasted+"主忠胜利")
}

func TestHeadingsRoundsAndResults(t *testing.T) {
	const game, whole = four + "关羽杀死张角/刘备杀死吕布/", roles + " 1>3 0>2"
	reads(t, whole+" | "+whole, game+"第2把/"+game, game+"Round 2/"+game, "Round 1/"+game+"-----/Round 2/"+game, game+"主忠胜/第二局（主忠胜）/"+game)
	reads(t, whole, four+"Round 1/关羽杀死张角/Round 2/刘备杀死吕布", game+"结果：主公获胜！", game+"Winner: lord", game+"The Lord's side wins")
	reads(t, whole+" !other_result", game+"反贼赢了", game+"Spy wins", "Rebels win/"+game, "第1局 内奸胜/"+game)
	reads(t, roles+" !other_result", four+"Winner: rebel")
	refuses(t, "第1局 马超 反贼/"+game, "1:5: log.in_heading", game+"Game 2 rules official/"+game, "7:8: log.in_heading")
}

func TestAsidesSurviveAChangeAndGoWithTheirGame(t *testing.T) {
	log := gamelog.Parse(typed("format 1/"+four+"第1回合/关羽杀死张角/主忠胜/"), nil)
	amended, err := amend(log, 0, kill(1, 3, scoring.Unknown), kill(0, 2, scoring.Unknown))
	if want := typed("format 1/" + four + "第1回合/关羽杀死张角/刘备 杀死 吕布/主忠胜/"); err != nil || amended.Text() != want {
		t.Errorf("got %+v (%v)", amended, err)
	}
	if removed, err := log.Remove(0); err != nil || removed.Text() != "format 1\n" {
		t.Errorf("got %+v (%v)", removed, err)
	}
}

func TestOneSeatOfASharedLineCanChange(t *testing.T) {
	log := gamelog.Parse(typed("format 1/Lord: Ann/Rebels: Bo, Cy # guests/Spy: none/"), nil)
	g := log.Game(0)
	g.Names[1] = "Di"
	amended, err := log.Amend(0, g, gamelog.English)
	if want := typed("format 1/Lord: Ann/Di rebel  # guests/Cy rebel/Spy: none/"); err != nil || amended.Text() != want {
		t.Errorf("got %+v (%v)", amended, err)
	}
	if removed, err := log.Remove(0); err != nil || removed.Text() != "format 1\n# guests\n" {
		t.Errorf("got %+v (%v)", removed, err)
	}
}
