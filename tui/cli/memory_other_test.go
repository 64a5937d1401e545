//go:build !linux

package cli_test

import "os"

func watchMemory() func(*os.ProcessState) float64 {
	return func(*os.ProcessState) float64 { return 0 }
}
