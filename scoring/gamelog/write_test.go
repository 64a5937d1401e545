package gamelog_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"boyi/scoring"
	"boyi/scoring/gamelog"
)

func kill(killer, victim int, role scoring.Role) gamelog.Entry {
	return gamelog.Entry{Seat: victim, Dies: true, Killer: killer, Role: role}
}

func amend(log *gamelog.Log, i int, entries ...gamelog.Entry) (*gamelog.Log, error) {
	g := log.Game(i)
	g.Entries = entries
	return log.Amend(i, g, gamelog.English)
}

func TestAmendChangesTheRosterInTheLogsOwnLanguage(t *testing.T) {
	t.Parallel()
	log := gamelog.Parse("甲 主公 # host\n乙 ?\n丙 ?\n丁 ?\n乙->丙\n甲杀了丁\n", nil)
	g := log.Game(0)
	g.Names[2], g.Roster[0], g.Roster[1], g.Deal = "小丙", scoring.Unknown, scoring.Lord, scoring.Deals(4)[0]
	after, err := log.Amend(0, g, gamelog.English)
	if want := "rules official\nroles 1/1/1/1\n甲 ?  # host\n乙 主公\n小丙 ?\n丁 ?\n# 乙->丙\n乙 杀死 小丙\n甲杀了丁\n"; err != nil || after.Text() != want {
		t.Errorf("got %+v (%v)", after, err)
	}
}

func TestTranscribe(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"1\n3 1\nZG FZ NJ\n1 0\n": "format 2\nrules hdoj\n\ngame 1\n0 lord\n1 rebel\n2 spy\n1 kills 0\n",
		"甲 主公\n乙 ?\n丙 ?\n丁 ?\n乙【反贼】阵亡，伤害来源为 丙\n丙 摸了 3 张牌\n": "format 2\nrules official\n\ngame 1\n甲 lord\n乙 ?\n丙 ?\n丁 ?\n丙 kills 乙\n乙 is rebel\n",
		"A lord # host\nB spy\n": "A lord # host\nB spy\n",
	} {
		if log, err := gamelog.Parse(text, nil).Transcribe(gamelog.English); err != nil || log.Text() != want {
			t.Errorf("%q gave %+v (%v)", text, log, err)
		}
	}
	if _, err := gamelog.Parse("2\n2 0\nZG FZ\n2 oops\n", nil).Transcribe(gamelog.English); err == nil {
		t.Error("a log was transcribed without the games after its fault")
	}
}

func TestAmendTouchesOnlyTheLinesThatDiffer(t *testing.T) {
	t.Parallel()
	const head, tail = "Friday\n\nAnn: LORD # host\nBo ?\nCy ?\nDi ?\n", "\ngame 2\nAnn lord\nBo spy\n"
	log := gamelog.Parse(head+"1. Bo->Di  # duel\nDi is rebel\n# pizza\nCy died.\n"+tail, nil)
	first, second := kill(1, 3, scoring.Rebel), kill(scoring.NoKiller, 2, scoring.Unknown)
	for _, c := range []struct {
		entries []gamelog.Entry
		want    string
	}{
		{[]gamelog.Entry{first, second, kill(1, 0, 0)}, "1. Bo->Di  # duel\nDi is rebel\n# pizza\nCy died.\nBo kills Ann\n"},
		{[]gamelog.Entry{kill(0, 3, scoring.Spy), second}, "# 1. Bo->Di  # duel\nAnn kills Di\nDi is spy\n# pizza\nCy died.\n"},
		{[]gamelog.Entry{first, kill(0, 1, 0), second}, "1. Bo->Di  # duel\nDi is rebel\n# pizza\nAnn kills Bo\nCy died.\n"},
		{[]gamelog.Entry{second}, "# 1. Bo->Di  # duel\n# pizza\nCy died.\n"},
		{[]gamelog.Entry{first}, "1. Bo->Di  # duel\nDi is rebel\n# pizza\n# Cy died.\n"},
	} {
		after, err := amend(log, 0, c.entries...)
		if err != nil {
			t.Fatal(err)
		}
		if want := "rules official\n" + head + c.want + tail; after.Text() != want {
			t.Errorf("got:\n%s\nwant:\n%s", after.Text(), want)
		}
	}
	if _, err := amend(log, 0, first, kill(3, 2, 0)); err == nil {
		t.Error("a kill by the dead was written")
	}
}

func TestAddAndRemoveKeepWindowsLineEnds(t *testing.T) {
	t.Parallel()
	before := "format 1\r\nrules hdoj\r\nAnn lord\r\nBo spy\r\nAnn kills Bo\r\n"
	g := &gamelog.Account{Round: scoring.Round{Names: []string{"甲", "乙"}}, Roster: []scoring.Role{scoring.Unknown, scoring.Lord}, Deal: scoring.Deals(2)[0]}
	added, err := gamelog.Parse(strings.TrimSpace(before), nil).Add(g, gamelog.Chinese)
	if want := before + "\r\ngame 2\r\nroles 1/0/1/0\r\n甲 ?\r\n乙 lord\r\n"; err != nil || added.Text() != want {
		t.Fatalf("got %+v (%v)", added, err)
	}
	if removed, err := added.Remove(1); err != nil || removed.Text() != before {
		t.Errorf("got %+v (%v)", removed, err)
	}
}

func TestALogGetsTheRulesThatItWasReadBy(t *testing.T) {
	t.Parallel()
	g := gamelog.Parse("rules hdoj\nAnn lord\nBo spy\n", nil).Game(0)
	for before, after := range map[string]string{
		"":                                "format 2/rules hdoj//game 1/",
		"format 1 # ours/Cy lord/Di spy/": "format 1 # ours/rules hdoj/Cy lord/Di spy//game 2/",
		"Cy lord/Di spy/":                 "rules official/Cy lord/Di spy//game 2/rules hdoj/",
		"rules club.toml/Cy lord/Di spy/": "rules club.toml/Cy lord/Di spy//game 2/rules hdoj/",
	} {
		if log, err := gamelog.Parse(typed(before), nil).Add(g, gamelog.English); err != nil || log.Text() != typed(after+"Ann lord/Bo spy/") {
			t.Errorf("%s: got %+v (%v)", before, log, err)
		}
	}
}

func TestOnlySoundTableLogsAreWritten(t *testing.T) {
	t.Parallel()
	for _, text := range []string{"1\n2 0\nZG FZ\n", english + "and so on", "玩家,身份,凶手\n甲,主公,\n乙,反贼,", masked + "张角【反贼】阵亡，伤害来源为 关羽"} {
		if _, err := amend(gamelog.Parse(text, nil), 0); err == nil {
			t.Errorf("%q was written in", text)
		}
	}
}

// FuzzNames checks that a game is either refused or reads back as it was given.
func FuzzNames(f *testing.F) {
	for _, name := range []string{"Ann", "黄忠", "a kills b", "lord", "game 2", "#1", "3", "rules", "=1+1", "x\ny"} {
		f.Add(name, "Bo", true)
	}
	f.Fuzz(func(t *testing.T, killer, victim string, chinese bool) {
		g := &gamelog.Account{
			Round:  scoring.Round{Names: []string{gamelog.Name(killer), gamelog.Name(victim), "Zed"}},
			Roster: []scoring.Role{scoring.Lord, scoring.Unknown, scoring.Unknown}, Deal: scoring.Deals(3)[0],
			Entries: []gamelog.Entry{kill(0, 1, scoring.Spy)},
		}
		style := gamelog.English
		if chinese {
			style = gamelog.Chinese
		}
		log, err := gamelog.Parse("", nil).Add(g, style)
		if err != nil {
			return
		}
		expect(t, log.Text(), "ZG NJ FZ 0>1")
		if got := log.Game(0).Names; !slices.Equal(got, g.Names) {
			t.Errorf("%q came back as %q", g.Names, got)
		}
	})
}

func TestAmendingWhatAPersonTyped(t *testing.T) {
	t.Parallel()
	dropLast := func(g *gamelog.Account) { g.Entries = g.Entries[:len(g.Entries)-1] }
	swapLord := func(g *gamelog.Account) { g.Roster[0], g.Roster[1] = g.Roster[1], g.Roster[0] }
	const swapped = "刘备 忠臣/关羽 主公/吕布 内奸/张角 反贼/"
	for _, c := range []struct {
		before string
		change func(*gamelog.Account)
		after  string
	}{
		{five + "关羽杀了张角和马超，摸六张/", dropLast, five + "# 关羽杀了张角和马超，摸六张/关羽 杀死 张角/"},
		{five + "关羽秒了张角，摸三张 # 好/", dropLast, five + "# 关羽秒了张角，摸三张 # 好/"},
		{four + "主公杀了反贼/", swapLord, swapped + "# 主公杀了反贼/刘备 杀死 张角/"},
		{"第1局 作废/" + four, func(g *gamelog.Account) { g.Ruling = scoring.Valid }, "# 第1局 作废/第1局/" + four},
		{four + "第2局 同上/关羽阵亡/", swapLord, swapped + "# 第2局 同上/第2局/" + four + "关羽阵亡/"},
	} {
		log := gamelog.Parse(typed(c.before), nil)
		g := log.Game(0)
		c.change(g)
		if after, err := log.Amend(0, g, gamelog.English); err != nil || after.Text() != typed("rules official/"+c.after) {
			t.Errorf("%s: got %+v (%v)", c.before, after, err)
		}
	}
}

// randomGame returns a legal game with any of the things that a log can say.
func randomGame(t *rapid.T, names []string) *gamelog.Account {
	g := &gamelog.Account{Round: scoring.Round{Names: names}, Deal: scoring.Deals(5)[0]}
	g.Roster = rapid.Permutation([]scoring.Role{scoring.Lord, scoring.Loyalist, scoring.Rebel, scoring.Rebel, scoring.Spy}).Draw(t, "roles")
	g.Generals = rapid.SliceOfN(rapid.SampledFrom([]string{"", "", "曹操", "Lu Bu"}), 5, 5).Draw(t, "generals")
	g.Ruling = scoring.Ruling(rapid.IntRange(0, 2).Draw(t, "ruling"))
	for _, points := range rapid.SliceOfN(rapid.IntRange(-2, 2), 0, 2).Draw(t, "points") {
		g.Adjustments = append(g.Adjustments, scoring.Adjustment{Name: names[points+2], Points: points, Reason: "迟到"})
	}
	_ = g.End.Start(g.Roster)
	for _, n := range rapid.SliceOfN(rapid.IntRange(0, 89), 0, 8).Draw(t, "kills") {
		k := scoring.Kill{Killer: n%6 - 1, Victim: n / 6 % 5, Kind: scoring.Fate(n / 30)}
		if err := g.End.Play(k); err == nil {
			g.Entries = append(g.Entries, gamelog.EntryOf(k, g.Roster[k.Victim]*scoring.Role(n%2)))
		}
	}
	return g
}

func TestAnyEditsLeaveTheGamesThatWereMeant(t *testing.T) {
	t.Parallel()
	said := func(g *gamelog.Account) string {
		return fmt.Sprintf("%v %v %s %s %v %v %v", g.Names, g.Roster, g.General(0), g.General(4), g.Entries, g.Ruling, g.Adjustments)
	}
	rapid.Check(t, func(t *rapid.T) {
		log, names := gamelog.Parse("", nil), []string{"Ann", "Ann Lee", "死神", "Void", "2号"}
		var meant []string
		for _, choice := range rapid.SliceOfN(rapid.IntRange(0, 99), 1, 10).Draw(t, "edits") {
			g, style, i := randomGame(t, names), gamelog.Style(choice%2), choice%max(len(meant), 1)
			var err error
			switch {
			case choice < 50 || len(meant) == 0:
				log, err = log.Add(g, style)
				meant = append(meant, said(g))
			case choice < 90:
				log, err = log.Amend(i, g, style)
				meant[i] = said(g)
			default:
				log, err = log.Remove(i)
				meant = slices.Delete(meant, i, i+1)
			}
			if err != nil {
				t.Fatal(err)
			}
		}
		var got []string
		for g := range gamelog.Parse(log.Text(), nil).All() {
			got = append(got, said(g))
		}
		if !slices.Equal(got, meant) {
			t.Fatalf("got %q, want %q from:\n%s", got, meant, log.Text())
		}
	})
}
