package store_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"boyi/tui/internal/system/store"
	"boyi/tui/internal/testkit/storetest"
)

type notes struct {
	store.Stamp
	Lines []string `json:"lines"`
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func shelfIn(home *store.Home) store.Shelf[notes] { return store.NewShelf[notes](home, "notes", 2) }

// addTo takes the latest entry, and returns a function that adds a line to it.
func addTo(t *testing.T, shelf store.Shelf[notes]) func(line string) {
	var taken notes
	slot, err := shelf.Take(shelf.List()[0], "a", func(kept notes) error {
		taken = kept
		return nil
	})
	must(t, err)
	return func(line string) {
		taken.Lines = append(taken.Lines, line)
		must(t, slot.Write(taken))
	}
}

func contents(t *testing.T, shelf store.Shelf[notes]) (all []string) {
	for _, entry := range shelf.List() {
		kept, err := shelf.Read(entry)
		must(t, err)
		all = append(all, strings.Join(kept.Lines, " "))
	}
	return all
}

func TestTwoWindowsNeverWriteOverEachOther(t *testing.T) {
	t.Parallel()
	first := storetest.Home(t)
	must(t, shelfIn(first).NewSlot("a").Write(notes{Lines: []string{"start"}}))
	first.Close()
	second, third := storetest.Beside(t, first), storetest.Beside(t, first)
	inSecond, inThird := addTo(t, shelfIn(second)), addTo(t, shelfIn(third))
	if got := contents(t, shelfIn(third)); !slices.Equal(got, []string{"start"}) {
		t.Errorf("opening it twice left %q", got)
	}
	inSecond("2")
	inThird("3")
	inSecond("2")
	if got, want := contents(t, shelfIn(third)), []string{"start 2 2", "start 3"}; !slices.Equal(got, want) {
		t.Errorf("the shelf holds %q, want %q", got, want)
	}
}

func TestOnlyOneWindowTakesAnEntry(t *testing.T) {
	t.Parallel()
	first := storetest.Home(t)
	must(t, shelfIn(first).NewSlot("a").Write(notes{}))
	first.Close()
	late := shelfIn(storetest.Beside(t, first))
	offered := late.List()[0]
	addTo(t, shelfIn(storetest.Beside(t, first)))
	if _, err := late.Take(offered, "a", func(notes) error { return nil }); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("the second got %v", err)
	}
	if !late.List()[0].InUse {
		t.Error("it is not said to be in use")
	}
}

func TestWhatCannotBeReadIsKept(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]struct {
		code  string
		stays bool
	}{`{"format": 3, "lines": 7}`: {"file.newer", true}, `{"format": 1, "li`: {"file.damaged", false}, `{}`: {"file.damaged", false}} {
		home := storetest.Home(t)
		file, shelf := store.NewFile[notes](home, "notes.json", 2), shelfIn(home)
		storetest.Put(t, home, "notes.json", text)
		storetest.Put(t, home, "notes/a.json", text)
		_, takeErr := shelf.Take(shelf.List()[0], "a", func(notes) error { return nil })
		for _, err := range []error{takeErr, file.Change(func(*notes) {})} {
			fault, ok := errors.AsType[*fs.PathError](err)
			if !ok || !strings.Contains(err.Error(), want.code) {
				t.Fatalf("%s gave %v", text, err)
			}
			if now, _ := os.ReadFile(fault.Path); string(now) != text {
				t.Errorf("%s became %q", fault.Path, now)
			}
		}
		if stays := len(shelf.List()) == 1; stays != want.stays {
			t.Errorf("%s: still listed is %v", text, stays)
		}
	}
}

func TestChangesFromManyWindowsAllArrive(t *testing.T) {
	t.Parallel()
	home := storetest.Home(t)
	var windows sync.WaitGroup
	for range 8 {
		file := store.NewFile[notes](storetest.Beside(t, home), "notes.json", 2)
		windows.Go(func() {
			if err := file.Change(func(n *notes) { n.Lines = append(n.Lines, "x") }); err != nil {
				t.Error(err)
			}
		})
	}
	windows.Wait()
	if kept, err := store.NewFile[notes](home, "notes.json", 2).Load(); err != nil || len(kept.Lines) != 8 || kept.Format != 2 {
		t.Errorf("the file holds %+v (%v)", kept, err)
	}
}

func TestTheLockOfARunThatCrashedIsSwept(t *testing.T) {
	t.Parallel()
	home := storetest.Home(t)
	lock := storetest.Put(t, home, "notes/4242.lock", "")
	must(t, os.Chtimes(lock, home.Now(), home.Now().AddDate(0, 0, -1)))
	shelfIn(home).List()
	if left, _ := filepath.Glob(lock); left != nil {
		t.Error("it is still there")
	}
}
