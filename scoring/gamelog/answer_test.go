package gamelog_test

import (
	"strings"
	"testing"

	"boyi/scoring"
	"boyi/scoring/gamelog"
)

func TestAnAnswerIsWrittenUnderTheLineInDoubt(t *testing.T) {
	t.Parallel()
	const rules, list = "rules official/", "主公：刘备/忠臣：关羽/内奸：吕布/"
	told := func(killer, victim int, more bool) gamelog.Answer {
		return gamelog.Told(kill(killer, victim, scoring.Unknown), more)
	}
	for _, c := range []struct {
		before  string
		answers []gamelog.Answer
		after   string
	}{
		{four + "关羽送张角上路/刘备杀了吕布/", []gamelog.Answer{told(1, 3, false)}, four + "关羽 杀死 张角/# 关羽送张角上路/刘备杀了吕布/"},
		{four + "关羽张角，刘备吕布/", []gamelog.Answer{told(1, 3, true), told(0, 2, false)}, four + "关羽 杀死 张角/刘备 杀死 吕布/# 关羽张角，刘备吕布/"},
		{four + play + "吃夜宵去 # 好/", []gamelog.Answer{gamelog.Dismissed()}, four + play + "# 吃夜宵去 # 好/"},
		{four + "张角杀了刘备/张角杀了关羽/", []gamelog.Answer{told(3, 1, false)}, four + "张角 杀死 关羽/张角杀了刘备/# 张角杀了关羽/"},
		{four + "张角杀了刘备，主忠胜/", []gamelog.Answer{gamelog.Dismissed()}, four + "# 张角杀了刘备，主忠胜/张角 杀死 刘备/"},
		{four + "反贼胜/", []gamelog.Answer{told(3, 0, false)}, four + "张角 杀死 刘备/反贼胜/"},
		{"第1局 热身/" + four + play, []gamelog.Answer{gamelog.Voided()}, "# 第1局 热身/第1局/作废/" + four + play},
		{list + "反贼：张角 上厕所/" + play, []gamelog.Answer{gamelog.Dismissed()}, list + "# 反贼：张角 上厕所/张角 反贼/" + play},
		{list + "反贼：张角 马超/张角杀了刘备/", []gamelog.Answer{gamelog.Confirmed()}, list + "反贼：张角 马超/张角杀了刘备/别名 马超 = 马超/"},
		{four + play + "调整 关雨 -2 迟到/", []gamelog.Answer{gamelog.Meant("关羽")}, four + play + "# 调整 关雨 -2 迟到/调整 关羽 -2 迟到/"},
		{list + "张角 反城/" + play, []gamelog.Answer{gamelog.Reworded("张角 反贼")}, list + "# 张角 反城/张角 反贼/" + play},
		{
			"刘备当主，张角反他，最后张角杀了刘备/", []gamelog.Answer{gamelog.Reseated("刘备主，张角反"), told(1, 0, false)},
			"刘备主，张角反/张角 杀死 刘备/# 刘备当主，张角反他，最后张角杀了刘备/",
		},
	} {
		log := gamelog.Parse(typed(c.before), nil)
		for _, answer := range c.answers {
			var err error
			if log, err = log.Answer(0, log.Game(0).Doubts[0], answer, gamelog.Chinese); err != nil {
				t.Fatal(c.before, err)
			}
		}
		if log.Text() != typed(rules+c.after) || !log.Game(0).Counts() {
			t.Errorf("%s became:\n%s%v", c.before, log.Text(), log.Game(0).Doubts)
		}
	}
}

// checkAnswers holds that no answer loses a word of a log.
func checkAnswers(t *testing.T, log *gamelog.Log, i int) {
	t.Helper()
	g := log.Game(i)
	if g.Doubts == nil || g.Doubts[0].About == gamelog.AboutRoles {
		return
	}
	for _, answer := range []gamelog.Answer{gamelog.Dismissed(), gamelog.Reworded("# nothing"), gamelog.Reseated("甲主，乙反")} {
		after, err := log.Answer(i, g.Doubts[0], answer, gamelog.English)
		if err == nil && !strings.Contains(after.Text(), strings.TrimSpace(g.Doubts[0].Text)) && strings.Contains(log.Text(), g.Doubts[0].Text) {
			t.Fatalf("%q is gone from %q", g.Doubts[0].Text, after.Text())
		}
	}
	_, _ = log.Transcribe(gamelog.English) // it may refuse, but not panic
}

func TestATranscriptKeepsTheDoubts(t *testing.T) {
	t.Parallel()
	for _, text := range []string{five + "关羽 杀 马超/" + pasted, "玩家,身份,凶手/刘备,主公,/吕布,内奸,刘备/张角,反贼,刘备", "主公：刘备/忠臣：关羽/内奸：吕布/反贼：张角 上厕所/" + pasted} {
		log, err := gamelog.Parse(typed(text), nil).Transcribe(gamelog.Chinese)
		if err != nil || log.Game(0).Counts() || log.Game(0).Pasted {
			t.Errorf("%s: got %v (%v)", text, log, err)
		}
	}
}

func TestAnAnswerAboutARepeatLeavesTheOtherGamesAlone(t *testing.T) {
	t.Parallel()
	for _, repeat := range []string{"第1局/" + four + play, "第1局 同上/" + play} {
		log := gamelog.Parse(typed("第1局/"+four+play+"第2局/"+four+"张角杀了刘备/"+repeat), nil)
		for want, answer := range map[scoring.Ruling]gamelog.Answer{scoring.Void: gamelog.Voided(), scoring.Valid: gamelog.Dismissed()} {
			after, err := log.Answer(2, log.Game(2).Doubts[0], answer, gamelog.Chinese)
			if err != nil {
				t.Fatal(err)
			}
			if after.Len() != 3 || after.Game(1).End.Winner() != scoring.RebelCamp || !after.Game(2).Counts() || after.Game(2).Ruling != want {
				t.Errorf("%v:\n%s", want, after.Text())
			}
		}
	}
}
