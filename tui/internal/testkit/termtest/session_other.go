//go:build !unix

package termtest

import "syscall"

func controlledByStderr() *syscall.SysProcAttr { return nil }
