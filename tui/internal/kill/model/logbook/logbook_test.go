package logbook_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"boyi/engine/source"
	"boyi/scoring"
	"boyi/scoring/gamelog"
	"boyi/tui/internal/kill/model/logbook"
	"boyi/tui/internal/system/disk"
)

func addGame(lord string) logbook.Edit {
	g := &gamelog.Account{Round: scoring.Round{Names: []string{lord, "Bo"}}, Roster: []scoring.Role{scoring.Lord, scoring.Rebel}}
	return func(log *gamelog.Log) (*gamelog.Log, error) { return log.Add(g, gamelog.English) }
}

func TestWritersAtTheSameTimeLoseNothing(t *testing.T) {
	t.Parallel()
	const writers = 12
	shelf, path := logbook.Shelf(t.TempDir()), filepath.Join(t.TempDir(), "shared.log")
	var group sync.WaitGroup
	for i := range writers {
		group.Go(func() {
			if _, err := shelf.Change("", path, gamelog.Parse("", nil), addGame("Ann"+strconv.Itoa(i))); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	if text, err := disk.Read(path); err != nil || gamelog.Parse(text, nil).Len() != writers {
		t.Errorf("the log is (%v):\n%s", err, text)
	}
}

func TestRecentBeginsWithTheLastWritten(t *testing.T) {
	t.Parallel()
	shelf := logbook.Shelf(filepath.Join(t.TempDir(), "not", "yet"))
	day := time.Date(2026, 3, 6, 20, 0, 0, 0, time.UTC)
	paths := []string{shelf.ForEvening(day), shelf.ForEvening(day.AddDate(0, 0, 7)), filepath.Join(t.TempDir(), "named.txt")}
	for _, path := range paths {
		if _, err := shelf.Change("", path, gamelog.Parse("", nil), addGame("Ann")); err != nil {
			t.Fatal(err)
		}
	}
	if slices.Reverse(paths); !slices.Equal(shelf.Recent(), paths) {
		t.Errorf("got %q, want %q", shelf.Recent(), paths)
	}
}

func TestAnEditCanBeTakenBackToTheLetter(t *testing.T) {
	t.Parallel()
	shelf, path := logbook.Shelf(t.TempDir()), filepath.Join(t.TempDir(), "typed.log")
	before := gamelog.Parse(strings.Repeat("第1局\r\n甲 主公 # 房东\r\n乙 反贼\r\n甲秒了乙，摸三张\r\n", 200), nil)
	after, err := shelf.Change("", path, before, func(log *gamelog.Log) (*gamelog.Log, error) { return log.Remove(150) })
	if err != nil {
		t.Fatal(err)
	}
	undo, redo := logbook.Revert(before, after), logbook.Revert(after, before)
	for i, step := range []struct {
		edit logbook.Edit
		want *gamelog.Log
		err  error
	}{{undo, before, nil}, {undo, before, logbook.ErrChanged}, {redo, after, nil}} {
		_, err := shelf.Change("", path, after, step.edit)
		if text, _ := disk.Read(path); text != step.want.Text() || !errors.Is(err, step.err) {
			t.Errorf("step %d left the wrong text (%v)", i, err)
		}
	}
}

func TestRereadNoticesAChangeAndADeletion(t *testing.T) {
	t.Parallel()
	path, known := filepath.Join(t.TempDir(), "a.log"), gamelog.Parse("Ann lord\nBo rebel\n", nil)
	if _, err := logbook.Reread(path, known, ""); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v for a file that is not there", err)
	}
	for _, text := range []string{known.Text(), known.Text() + "Bo dies\n", "Ann lord\n"} {
		if err := disk.Write(path, []byte(text)); err != nil {
			t.Fatal(err)
		}
		if log, err := logbook.Reread(path, known, ""); err != nil || log.Text() != text || (log == known) != (text == known.Text()) {
			t.Errorf("%q: got %+v (%v)", text, log, err)
		}
	}
}

func TestALogIsNeverRewrittenOnAGuess(t *testing.T) {
	t.Parallel()
	const saved = "\xb0\xa1 lord\nBo rebel\n" // 啊 in GBK, and 陛 in Big5
	shelf, path := logbook.Shelf(t.TempDir()), filepath.Join(t.TempDir(), "old.log")
	if err := disk.Write(path, []byte(saved)); err != nil {
		t.Fatal(err)
	}
	_, err := shelf.Change("", path, gamelog.Parse("", nil), addGame("Ann"))
	if got, _ := os.ReadFile(path); string(got) != saved || err == nil {
		t.Fatalf("got %q (%v)", got, err)
	}
	if log, err := shelf.Change(source.Big5, path, gamelog.Parse("", nil), addGame("Ann")); err != nil || log.Game(0).Names[0] != "陛" {
		t.Errorf("got %+v (%v)", log, err)
	}
}

func TestAnEveningGoesOnPastMidnight(t *testing.T) {
	t.Parallel()
	for clock, want := range map[string]string{"2020-12-31 21:00": "2020-12-31.log", "2021-01-01 00:41": "2020-12-31.log", "2021-01-01 09:00": "2021-01-01.log"} {
		now, _ := time.Parse("2006-01-02 15:04", clock)
		if got := logbook.Shelf("").ForEvening(now); got != want {
			t.Errorf("a game at %s goes into %s", clock, got)
		}
	}
}
