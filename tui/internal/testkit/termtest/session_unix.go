//go:build unix

package termtest

import "syscall"

// controlledByStderr uses the one stream that is never redirected.
func controlledByStderr() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setsid: true, Setctty: true, Ctty: syscall.Stderr}
}
