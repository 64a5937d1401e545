package logbook_test

import (
	"path/filepath"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"boyi/scoring"
	"boyi/scoring/gamelog"
	"boyi/tui/internal/disk"
	"boyi/tui/internal/kill/logbook"
)

func addGame(lord string) logbook.Edit {
	g := &gamelog.Game{Game: scoring.Game{Names: []string{lord, "Bo"}}, Roster: []scoring.Role{scoring.Lord, scoring.Rebel}}
	return func(log *gamelog.Log) (*gamelog.Log, error) { return log.Add(g, gamelog.English) }
}

func TestWritersAtTheSameTimeLoseNothing(t *testing.T) {
	const writers = 12
	shelf, path := logbook.Shelf(t.TempDir()), filepath.Join(t.TempDir(), "shared.log")
	var group sync.WaitGroup
	for i := range writers {
		group.Go(func() {
			if _, err := shelf.Change(path, gamelog.Parse("", nil), addGame("Ann"+strconv.Itoa(i))); err != nil {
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
	shelf := logbook.Shelf(filepath.Join(t.TempDir(), "not", "yet"))
	day := time.Date(2026, 3, 6, 20, 0, 0, 0, time.UTC)
	paths := []string{shelf.ForDay(day), shelf.ForDay(day.AddDate(0, 0, 7)), filepath.Join(t.TempDir(), "named.txt")}
	for _, path := range paths {
		if _, err := shelf.Change(path, gamelog.Parse("", nil), addGame("Ann")); err != nil {
			t.Fatal(err)
		}
	}
	if slices.Reverse(paths); !slices.Equal(shelf.Recent(), paths) {
		t.Errorf("got %q, want %q", shelf.Recent(), paths)
	}
}
