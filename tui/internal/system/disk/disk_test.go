package disk

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/adrg/xdg"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantText(t *testing.T, path, want string) {
	t.Helper()
	if got, err := Read(path); got != want || err != nil {
		t.Errorf("%s holds %q (%v), want %q", path, got, err, want)
	}
}

func TestReadDecodes(t *testing.T) {
	t.Parallel()
	for name, data := range map[string]string{
		"utf-8": "刘备", "bom": "\xef\xbb\xbf刘备", "utf-16": "\xff\xfe\x18\x52\x07\x59",
	} {
		path := filepath.Join(t.TempDir(), name)
		must(t, os.WriteFile(path, []byte(data), 0o644))
		wantText(t, path, "刘备")
	}
	if _, err := Read(t.TempDir()); err == nil {
		t.Error("read a folder")
	}
}

func TestAReaderNeverSeesHalfAWrite(t *testing.T) {
	t.Parallel()
	if runtime.GOOS == "windows" {
		t.Skip("Windows will not replace a file that is open")
	}
	folder := t.TempDir()
	path := filepath.Join(folder, "log")
	versions := []string{strings.Repeat("a", 1<<16), strings.Repeat("b", 1<<15)}
	must(t, Write(path, []byte(versions[0])))
	done := make(chan error, 1)
	go func() {
		var err error
		for i := range 20 {
			err = errors.Join(err, Write(path, []byte(versions[i%2])))
		}
		done <- err
	}()
	for len(done) == 0 {
		if got, err := os.ReadFile(path); string(got) != versions[0] && string(got) != versions[1] {
			t.Fatalf("read %d bytes: %v", len(got), err)
		}
	}
	must(t, <-done)
	if entries, _ := os.ReadDir(folder); len(entries) != 1 {
		t.Errorf("the folder holds %v", entries)
	}
}

func TestWriteKeepsHardLinksTogether(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, Write("one", []byte("at first")))
	must(t, os.Link("one", "other"))
	for _, text := range []string{"longer than before", "shorter", ""} {
		must(t, Write("one", []byte(text)))
		wantText(t, "other", text)
	}
	if entries, _ := os.ReadDir("."); len(entries) != 2 {
		t.Errorf("the folder holds %v", entries)
	}
}

func TestWriteRefusesWhatItMustNotReplace(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("locked", []byte("old"), 0o444))
	must(t, os.Mkdir("folder", 0o755))
	for path, want := range map[string]error{"locked": fs.ErrPermission, "folder": syscall.EISDIR, "no/such": fs.ErrNotExist} {
		err := Write(path, []byte("new"))
		if failure, ok := errors.AsType[*fs.PathError](err); !errors.Is(err, want) || !ok || failure.Path != path {
			t.Errorf("%s: got %v, want %v about that path", path, err, want)
		}
	}
	wantText(t, "locked", "old")
}

func TestWatchOutlivesTheFileBeingReplaced(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "tree")
	must(t, Write(path, nil))
	watch, err := NewWatch(path)
	must(t, err)
	giveUp := time.AfterFunc(30*time.Second, watch.Close)
	defer giveUp.Stop()
	for i, change := range []func() error{
		func() error { return Write(path, []byte("replaced")) },
		func() error { return Write(path, []byte("replaced again")) },
		func() error { return os.WriteFile(path, []byte("written in place"), 0o644) },
		func() error { return os.Remove(path) },
	} {
		must(t, change())
		if !watch.Wait() {
			t.Fatalf("never told of change %d", i+1)
		}
	}
	watch.Close()
	if watch.Wait() {
		t.Error("a closed watch saw a change")
	}
}

func TestExpand(t *testing.T) {
	t.Parallel()
	for path, want := range map[string]string{"~/a": xdg.Home + "/a", "~a": "~a", "a/~/b": "a/~/b", "": ""} {
		if got := expandHome(path); got != want {
			t.Errorf("%q became %q, want %q", path, got, want)
		}
	}
}

func TestTyped(t *testing.T) {
	t.Parallel()
	paths := map[string]string{`"C:\(1) my tree.txt"` + "\r\n": `C:\(1) my tree.txt`, "'/a/my tree.txt'\n": "/a/my tree.txt"}
	if runtime.GOOS != "windows" {
		paths[`/a/my\ tree\ \(1\).txt `] = "/a/my tree (1).txt"
	}
	for typed, want := range paths {
		if got := Typed(typed); got != want {
			t.Errorf("%q became %q, want %q", typed, got, want)
		}
	}
}
