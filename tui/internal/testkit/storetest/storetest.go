// Package storetest gives a test a data folder and a clock of its own.
package storetest

import (
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"boyi/tui/internal/system/store"
)

// Home returns an empty data folder. Its clock starts on a fixed evening, and moves on a second whenever it is read.
func Home(t testing.TB) *store.Home {
	var seconds atomic.Int64
	start := time.Date(2026, time.March, 6, 20, 0, 0, 0, time.UTC)
	return Beside(t, &store.Home{Folder: t.TempDir(), Now: func() time.Time { return start.Add(time.Duration(seconds.Add(1)) * time.Second) }})
}

// Beside returns another window's run in the same folder.
func Beside(t testing.TB, other *store.Home) *store.Home {
	home := store.NewHome(other.Folder, other.Now)
	t.Cleanup(home.Close)
	return home
}

// Put writes a file in the data folder, as an earlier run might have left it, and returns its path.
func Put(t testing.TB, home *store.Home, name, text string) string {
	t.Helper()
	path := filepath.Join(home.Folder, filepath.FromSlash(name))
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}
