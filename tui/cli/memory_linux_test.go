package cli_test

import (
	"os"
	"runtime/debug"
	"syscall"
)

// watchMemory returns the function that gives the next child's peak memory in
// MB. A child starts with its parent's peak, so that is first made small.
func watchMemory() func(*os.ProcessState) float64 {
	debug.FreeOSMemory()
	err := os.WriteFile("/proc/self/clear_refs", []byte("5"), 0)
	return func(state *os.ProcessState) float64 {
		if usage, ok := state.SysUsage().(*syscall.Rusage); ok && err == nil {
			return float64(usage.Maxrss) / 1024
		}
		return 0
	}
}
