//go:build unix

package disk

import (
	"os"
	"syscall"
)

// canStandIn gives the spare file the owner and group of another, and reports
// whether it can now replace that one unnoticed. It cannot take on hard links.
func canStandIn(spare string, file *os.File) bool {
	var old syscall.Stat_t
	err := syscall.Fstat(int(file.Fd()), &old)
	if err != nil || old.Nlink > 1 {
		return false
	}
	_ = os.Chown(spare, int(old.Uid), int(old.Gid)) // what counts is the owner that it ends up with
	var fresh syscall.Stat_t
	err = syscall.Stat(spare, &fresh)
	return err == nil && fresh.Uid == old.Uid && fresh.Gid == old.Gid
}

// isHeldOpen is false, since here an open file is in nobody's way.
func isHeldOpen(string) bool { return false }
