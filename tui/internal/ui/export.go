package ui

import (
	"bytes"
	"io"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine/source"
	"boyi/tui/internal/say"
	"boyi/tui/internal/system/disk"
)

// An Export is a file to be made of what is on screen.
type Export struct {
	Title, Suggestion string

	Write   func(io.Writer) error // runs in a command
	Warning *source.Error         // if set, is shown once the file is there
}

// Ask asks for the file's name, and before replacing one that exists, and writes it.
func (e Export) Ask(words *say.Printer) tea.Cmd {
	rename := func() tea.Cmd { return e.Ask(words) }
	return PathPrompt{Title: e.Title, Suggestion: e.Suggestion}.Ask(words, func(path string) tea.Cmd {
		write := func() tea.Cmd {
			return Commit(words.Text("file.saving"), func() tea.Msg { return e.write(words, path) })
		}
		return Commit(words.Text("file.saving"), func() tea.Msg {
			if disk.Exists(path) {
				return AskToReplace(words, "file.replace_text", path, write, rename)()
			}
			return e.write(words, path)
		})
	})
}

func (e Export) write(words *say.Printer, path string) tea.Msg {
	var data bytes.Buffer
	if err := e.Write(&data); err != nil {
		return Failure(err)
	}
	if err := disk.Write(path, data.Bytes()); err != nil {
		return Failure(say.InFile(path, err))
	}
	return InOrder(Saved(words, path), Warn(path, e.Warning))()
}
