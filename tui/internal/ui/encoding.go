package ui

import (
	"path/filepath"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine/source"
	"boyi/tui/internal/say"
	"boyi/tui/internal/system/disk"
)

// AskEncoding returns the message that offers each encoding in which a file that is
// not UTF-8 can be read, with a line as it reads it. Without an answer the fault is shown.
// It reads the file, so it belongs in a command.
func AskEncoding(words *say.Printer, path string, fault error, take func(source.Encoding) tea.Cmd) tea.Msg {
	var items []Item
	for _, e := range source.Encodings() {
		isWide := e == source.UTF16LE || e == source.UTF16BE
		if line := disk.LineAsRead(path, e); line != "" && (!isWide || items == nil) { // nearly any bytes are UTF-16
			items = append(items, Item{Key: say.Int(len(items) + 1), Label: strings.ToUpper(string(e)), Detail: say.Plain(line), Do: func() tea.Cmd { return take(e) }})
		}
	}
	if items == nil {
		return Failure(fault)
	}
	return Offer(Menu{
		Title: words.Text("input.which_title"), Text: words.Fill("input.which_text", say.Args{"name": filepath.Base(path)}),
		Items: items, Selected: NoChoice, Back: func() tea.Cmd { return Alert(fault) },
	})()
}

// AskToRecode shows a line of a file as it was read in a named encoding, and asks before the file is written as UTF-8.
func AskToRecode(words *say.Printer, path, line string, write tea.Cmd) tea.Cmd {
	return Offer(Menu{
		Title: words.Text("input.recode_title"), Text: words.Fill("input.recode_text", say.Args{"name": filepath.Base(path), "line": say.Plain(line)}),
		Items: []Item{
			{Key: "n", Label: words.Text("input.recode_no"), Do: func() tea.Cmd { return Refuse(words.Text("input.recode_advice")) }},
			{Key: "y", Label: words.Text("input.recode_yes"), Do: func() tea.Cmd { return write }},
		},
		Selected: NoChoice,
	})
}
