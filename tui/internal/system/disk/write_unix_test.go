//go:build unix

package disk

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
	"testing"
)

func stat(t *testing.T, path string) (info syscall.Stat_t) {
	t.Helper()
	must(t, syscall.Stat(path, &info))
	return info
}

func wantEntries(t *testing.T, want int) {
	t.Helper()
	if entries, _ := os.ReadDir("."); len(entries) != want {
		t.Errorf("the folder holds %v", entries)
	}
}

func TestANewFileObeysTheUmask(t *testing.T) {
	t.Chdir(t.TempDir())
	defer syscall.Umask(syscall.Umask(0))
	for umask, want := range map[int]fs.FileMode{0o077: 0o600, 0o002: 0o664} {
		syscall.Umask(umask)
		must(t, Write(want.String(), nil))
		if got := fs.FileMode(stat(t, want.String()).Mode).Perm(); got != want {
			t.Errorf("under the umask %o the mode is %v", umask, got)
		}
	}
}

func TestWriteKeepsPermissions(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, want := range []fs.FileMode{0o600, 0o666, 0o750} {
		must(t, errors.Join(os.WriteFile("file", nil, 0o600), os.Chmod("file", want), Write("file", []byte("new"))))
		if got := fs.FileMode(stat(t, "file").Mode).Perm(); got != want {
			t.Errorf("%v became %v", want, got)
		}
	}
}

func TestWriteGoesThroughSymbolicLinks(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, errors.Join(
		os.MkdirAll("deep/down", 0o755), os.Symlink("deep/down", "door"),
		os.Symlink("door/second", "first"), os.Symlink("../target", "deep/down/second"), os.Symlink("loop", "loop"),
	))
	for _, text := range []string{"while it dangles", "and after"} {
		must(t, Write("first", []byte(text)))
		wantText(t, "deep/target", text)
	}
	err := Write("loop", nil)
	if !errors.Is(err, syscall.ELOOP) {
		t.Errorf("a loop of links gave %v", err)
	}
	wantEntries(t, 4)
}

func TestWriteLeavesAnotherUsersFileTheirs(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("only root can play two users")
	}
	const ann, bo = 50001, 50002
	t.Chdir(t.TempDir())
	must(t, os.Chmod(".", 0o777))
	for _, c := range []struct {
		writer int
		mode   fs.FileMode
		want   string
	}{{0, 0o644, "new"}, {bo, 0o666, "new"}, {bo, 0o644, "older"}} {
		must(t, errors.Join(os.WriteFile("anns", []byte("older"), 0o600), os.Chown("anns", ann, ann), os.Chmod("anns", c.mode)))
		must(t, syscall.Seteuid(c.writer))
		err := Write("anns", []byte("new"))
		must(t, syscall.Seteuid(0))
		wantText(t, "anns", c.want)
		if owner := stat(t, "anns"); owner.Uid != ann || owner.Gid != ann || errors.Is(err, fs.ErrPermission) != (c.want != "new") {
			t.Errorf("%v: now owned by %d:%d (%v)", c, owner.Uid, owner.Gid, err)
		}
		wantEntries(t, 1)
	}
}
