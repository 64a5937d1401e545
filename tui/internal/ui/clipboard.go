package ui

import (
	"os"

	"github.com/atotto/clipboard"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/term"
)

// A Clipboard takes some text, and reports whether it is sure to have it.
type Clipboard func(text string) bool

// UsersClipboard is the system's, or failing that the terminal's (OSC 52), which never answers.
func UsersClipboard(text string) bool {
	if !term.IsTerminal(os.Stdout.Fd()) {
		return false
	}
	// Over SSH the system is another computer's, and under WSL its tool garbles Chinese.
	elsewhere := os.Getenv("SSH_CONNECTION") != "" || os.Getenv("WSL_DISTRO_NAME") != ""
	if !elsewhere && clipboard.WriteAll(text) == nil {
		return true
	}
	_, _ = os.Stdout.WriteString(ansi.SetSystemClipboard(text)) // the text is shown too
	return false
}
