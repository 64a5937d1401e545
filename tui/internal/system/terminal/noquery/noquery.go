// Package noquery keeps Bubble Tea from querying the terminal at start-up.
//
// Bubble Tea's init asks for the background colour in every command, and waits
// five seconds for a terminal that stays silent. It does not ask a dumb one.
// Go initialises packages in order of import path once their imports are ready,
// so this one, importing only os, runs first and can pose as dumb until Restore.
package noquery

import "os"

var term, hadTerm = os.LookupEnv("TERM")

func init() { _ = os.Setenv("TERM", "dumb") }

// Restore puts TERM back. Call it once the program has started.
func Restore() {
	if hadTerm {
		_ = os.Setenv("TERM", term)
	} else {
		_ = os.Unsetenv("TERM")
	}
}
