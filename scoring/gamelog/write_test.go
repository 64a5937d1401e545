package gamelog_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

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
	log := gamelog.Parse("甲 主公 # host\n乙 ?\n丙 ?\n丁 ?\n乙->丙\n甲杀了丁\n", nil)
	g := log.Game(0)
	g.Names[2], g.Roster[0], g.Roster[1], g.Deal = "小丙", scoring.Unknown, scoring.Lord, scoring.Deals(4)[0]
	after, err := log.Amend(0, g, gamelog.English)
	if want := "format 1\nroles 1/1/1/1\n甲 ?  # host\n乙 主公\n小丙 ?\n丁 ?\n乙 杀死 小丙\n甲杀了丁\n"; err != nil || after.Text() != want {
		t.Errorf("got %+v (%v)", after, err)
	}
}

func TestTranscribe(t *testing.T) {
	for text, want := range map[string]string{
		"1\n3 1\nZG FZ NJ\n1 0\n": "format 1\n\ngame 1\n0 lord\n1 rebel\n2 spy\n1 kills 0\n",
		"甲 主公\n乙 ?\n丙 ?\n丁 ?\n乙【反贼】阵亡，伤害来源为 丙\n丙 摸了 3 张牌\n": "format 1\n\ngame 1\n甲 lord\n乙 ?\n丙 ?\n丁 ?\n丙 kills 乙\n乙 is rebel\n",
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
	const head, tail = "Friday\n\nAnn: LORD # host\nBo ?\nCy ?\nDi ?\n", "\ngame 2\nAnn lord\nBo spy\n"
	log := gamelog.Parse(head+"1. Bo->Di  # duel\nDi is rebel\n# pizza\nCy died.\n"+tail, nil)
	first, second := kill(1, 3, scoring.Rebel), kill(scoring.NoKiller, 2, scoring.Unknown)
	for _, c := range []struct {
		entries []gamelog.Entry
		want    string
	}{
		{[]gamelog.Entry{first, second, kill(1, 0, 0)}, "1. Bo->Di  # duel\nDi is rebel\n# pizza\nCy died.\nBo kills Ann\n"},
		{[]gamelog.Entry{kill(0, 3, scoring.Spy), second}, "Ann kills Di  # duel\nDi is spy\n# pizza\nCy died.\n"},
		{[]gamelog.Entry{first, kill(0, 1, 0), second}, "1. Bo->Di  # duel\nDi is rebel\n# pizza\nAnn kills Bo\nCy died.\n"},
		{[]gamelog.Entry{second}, "# duel\n# pizza\nCy died.\n"},
		{[]gamelog.Entry{first}, "1. Bo->Di  # duel\nDi is rebel\n# pizza\n"},
	} {
		after, err := amend(log, 0, c.entries...)
		if err != nil {
			t.Fatal(err)
		}
		if want := "format 1\n" + head + c.want + tail; after.Text() != want {
			t.Errorf("got:\n%s\nwant:\n%s", after.Text(), want)
		}
	}
	if _, err := amend(log, 0, first, kill(3, 2, 0)); err == nil {
		t.Error("a kill by the dead was written")
	}
}

func TestAddAndRemoveKeepWindowsLineEnds(t *testing.T) {
	before := "format 1\r\nAnn lord\r\nBo spy\r\nAnn kills Bo\r\n"
	g := &gamelog.Game{Game: scoring.Game{Names: []string{"甲", "乙"}}, Roster: []scoring.Role{scoring.Unknown, scoring.Lord}, Deal: scoring.Deals(2)[0]}
	added, err := gamelog.Parse(strings.TrimSpace(before), nil).Add(g, gamelog.Chinese)
	if want := before + "\r\ngame 2\r\nroles 1/0/1/0\r\n甲 ?\r\n乙 lord\r\n"; err != nil || added.Text() != want {
		t.Fatalf("got %+v (%v)", added, err)
	}
	if removed, err := added.Remove(1); err != nil || removed.Text() != before {
		t.Errorf("got %+v (%v)", removed, err)
	}
}

func TestAChangedLogEqualsAFreshReadingOfIt(t *testing.T) {
	text := "format 1\n"
	for _, rules := range []string{"", "rules official\n", "", "", "rules hdoj\n", "rules club.toml\n", ""} {
		text += "game\n" + rules + english + "Bo kills Di\n"
	}
	log := gamelog.Parse(text, nil)
	for i := range log.Len() {
		amended, err := amend(log, i, kill(0, 2, 0), kill(3, 0, 0))
		removed, err2 := log.Remove(i)
		if err != nil || err2 != nil {
			t.Fatal(err, err2)
		}
		for _, changed := range []*gamelog.Log{amended, removed} {
			if fresh := gamelog.Parse(changed.Text(), nil); !reflect.DeepEqual(changed, fresh) {
				t.Errorf("game %d:\n got %+v\nwant %+v", i, changed, fresh)
			}
		}
	}
}

func TestOnlySoundTableLogsAreWritten(t *testing.T) {
	for _, text := range []string{"1\n2 0\nZG FZ\n", english + "and so on", masked + "张角【反贼】阵亡，伤害来源为 关羽"} {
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
		g := &gamelog.Game{
			Game:   scoring.Game{Names: []string{gamelog.Name(killer), gamelog.Name(victim), "Zed"}},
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
