package tui

import "context"

const (
	onWindows      = true
	keyboardDevice = "CONIN$"
)

// onResize has nothing to do: the console reports its size among the keys.
func onResize(context.Context, func()) {}

// stopProcess is never called: Windows has no job control.
func stopProcess() {}
