package gamelog_test

import (
	"slices"
	"strings"
	"testing"

	"boyi/scoring/gamelog"
)

func TestARosterWithoutCountsIsDoubted(t *testing.T) {
	for row, want := range map[string]string{
		"赵云 马超 反贼": "two_names", "反贼：赵云和马超": "two_names", "Rebels: Bo Cy": "two_names", "反贼：赵云/马超": "two_names",
		"赵云 忠城 马超 反贼": "two_names", "Bo loyalst Cy rebel": "two_names", "赵云忠臣马超反贼": "two_names",
		"反贼：2人": "count_for_name", "反贼：两个": "count_for_name", "其余 反贼": "count_for_name", "Rebel: x2": "count_for_name",
		"吕布跳反贼": "odd_seat", "反贼：迟到": "odd_seat", "赵云 忠臣": "unusual_cards",
	} {
		log := gamelog.Parse(chinese+row+"\n关羽杀死张角", nil)
		if w := log.Game(0).Warnings; log.Err() != nil || len(w) != 1 || w[0].Code != "log."+want || w[0].Line != 5 {
			t.Errorf("%s: got %v (%v), want %s on line 5", row, w, log.Err(), want)
		}
	}
	reads(t, roles+" ZC 1>3", "roles 1,2,1,1/"+four+"赵云 忠臣/关羽杀死张角")
	reads(t, roles+" FZ 1>4", four+"Rebel: Mary Jane/关羽 kills Mary Jane")
	refuses(t, four+"反贼：赵云（阵亡）", "5:1: log.", four+"赵云 反贼 阵亡", "5:1: log.")
}

func TestGenerals(t *testing.T) {
	for _, seat := range []string{"Ann lord 曹操", "Ann: lord, 曹操", "Ann (lord) 曹操", "Ann 主公（曹操）", "1. Ann 主公 曹操"} {
		g := gamelog.Parse(seat+"\nBo ? Zhang Fei\nCy spy\n曹操 kills zhang fei (rebel)\nCy kills Ann", nil).Game(0)
		if g == nil || outline(g) != "ZG FZ NJ 0>1 2>0" || !slices.Equal(g.Generals, []string{"曹操", "Zhang Fei", ""}) || g.Names[0] != "Ann" {
			t.Errorf("%s: got %+v", seat, g)
		}
	}
	reads(t, "ZG FZ NJ 2>1", "甲 主公 乙/乙 反贼/丙 内奸/丙杀了乙") // a name comes before a general
	reads(t, roles+" !title", "Friday Spy Night/game 1/"+four)
}

func TestSurrenderAndRevival(t *testing.T) {
	readsEach(t, four, roles+" ~2", "吕布投降", "吕布 投降了。", "内奸认输", "吕布 surrenders")
	reads(t, "ZG ? NJ ? ~2", hidden+"吕布投降（内奸）")
	readsEach(t, four+"关羽杀死张角/", roles+" 1>3 ^3 0>3", "张角复活/刘备杀死张角", "张角 revives/主公杀死反贼")
	refuses(t, four+"张角复活", `5:1: log.not_dead found="张角"`)
}

func TestRulings(t *testing.T) {
	const game = four + "关羽杀死张角/刘备杀死吕布/"
	reads(t, roles+" 1>3 0>2 void", game+"void", game+"作废", game+"本局不计分，有人掉线", game+"Void (Bo left)", "作废/"+game,
		"第一局 作废/"+game, "Game 1 (void)/"+game, "第1局 周五，不计分/"+game, "第1局/"+game+"第1局作废", "作废/"+game+"主忠胜")
	reads(t, roles+" drawn", four+"平局", four+"draw", four+"结果：平局")
	reads(t, roles+" 1>3 0>2 | "+roles+" 1>3 0>2 !distant_ruling", "第1局/"+game+"第2局/"+game+"第1局作废")
	refuses(t, game+"draw two cards", "7:1: log.", game+"作废吗", "7:1: log.")
}

func TestPointsByHand(t *testing.T) {
	for line, want := range map[string]string{
		"adjust 关羽 -2 late": "关羽-2(late)", "调整 关羽 －２ 迟到": "关羽-2(迟到)", "调整关羽+3分，请客": "关羽+3(请客)", "Adjust: Player 2 -1": "Player 2-1()",
		"adjust Zed 5 points (host)": "Zed+5(host)", "调整 关羽 -2 杀了忠臣": "关羽-2(杀了忠臣)", "调整 关羽 扣2分": "关羽-2()", "adjust A-1 +2": "A-1+2()",
	} {
		reads(t, roles+" "+want, four+line, line+"/"+four, "第1局/"+line+"/"+four)
	}
	reads(t, "ZG FZ Ann+1()", "Ann lord 曹操/Bo rebel/adjust 曹操 +1")
	refuses(t,
		four+"adjust 关羽 -2.5", "5:1: log.not_note",
		four+"调整 关羽 99999999999999999999", "5:1: log.adjust_range",
		"adjust Bo -2", "1:1: log.adjust_alone",
	)
}

func TestAnAliasHoldsInLaterLines(t *testing.T) {
	reads(t, roles+" 1>3", "alias 二哥 = 关羽/"+four+"二哥杀了张角", four+"别名：关羽=二哥/二哥杀了张角")
	log := gamelog.Parse("alias Ma=Chao = Ma\n别名 Annie＝Ann\n", nil)
	if want := []gamelog.Alias{{Other: "Ma=Chao", Name: "Ma"}, {Other: "Annie", Name: "Ann"}}; !slices.Equal(log.Aliases(), want) || log.Err() != nil {
		t.Errorf("got %q (%v)", log.Aliases(), log.Err())
	}
}

func TestTheNewWordsAreStillNames(t *testing.T) {
	reads(t, "ZG FZ NJ FZ 1>2 3>0", "Void lord/draw rebel/alias = spy/adjust rebel/draw kills alias/adjust kills Void",
		"平局 主公/作废 反贼/别名 内奸/投降 反贼/作废杀死别名/投降杀死平局")
}

func TestTheSameRosterAgain(t *testing.T) {
	const first = four + "关羽杀死张角/"
	reads(t, roles+" 1>3 | "+roles+" 3>0", first+"第2局 同上/张角杀死刘备", first+"game 2 (same players)/张角 kills 刘备", first+"第2局/同上/张角杀死刘备")
	reads(t, roles+" 1>3 | ZG FZ 1>0", first+"第2局 同上/甲 主公/乙 反贼/乙杀死甲")
	log := gamelog.Parse(typed(first+"第2局 同上/张角杀死刘备/第3局 同上/吕布杀死关羽"), nil)
	if got := outline(log.Game(2)); got != roles+" 2>1" {
		t.Errorf("game 3 by itself is %s", got)
	}
}

func TestRulesNamedLikeATitle(t *testing.T) {
	for _, title := range []string{"官方规则", "Official rules", "规则：官方"} {
		if got := gamelog.Parse(title+"\n"+chinese, nil).Game(0); got.Rules != "official" || got.Warnings != nil {
			t.Errorf("%s: got %q, %v", title, got.Rules, got.Warnings)
		}
	}
	reads(t, roles+" !unread_rules", "周五晚上按官方规则打/"+four)
}

func TestAccentsInEitherForm(t *testing.T) {
	const composed, apart = "Jos\u00e9", "Jose\u0301"
	g := gamelog.Parse(strings.Join([]string{apart + " lord", "Bo rebel", composed + " kills Bo"}, "\n"), nil).Game(0)
	if outline(g) != "ZG FZ 0>1" || g.Names[0] != composed || gamelog.Name(apart) != composed {
		t.Errorf("got %s with %q", outline(g), g.Names)
	}
}

func TestPointsByHandAreNotGuessed(t *testing.T) {
	for _, line := range []string{"调整 关羽 2 扣分", "adjust 关羽 2 penalty", "调整 关羽 1,000", "调整 关羽 -2 张角 -2", "调整 关羽 -2，张角+1"} {
		refuses(t, four+line, "5:1: log.not_note")
	}
	reads(t, roles+" 关羽-2(迟到罚分) 张角+1(MVP)", four+"调整 关羽 -2 迟到罚分/调整 张角 1 MVP")
}
