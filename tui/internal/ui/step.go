package ui

import (
	"reflect"
	"slices"

	tea "github.com/charmbracelet/bubbletea"
)

// A step is a command of this package's. It does nothing itself, and returns at
// once with a message for the window, so input can wait for it.
type step struct{ msg tea.Msg }

func (s step) result() tea.Msg { return s.msg }

// isStep tells a step from any other command, which may take as long as it likes.
// A command is only a function, and all steps are the same one.
func isStep(cmd tea.Cmd) bool {
	return reflect.ValueOf(cmd).Pointer() == reflect.ValueOf(step{}.result).Pointer()
}

type (
	inOrderMsg []tea.Cmd
	// An ordinaryMsg is a command whose turn has come to be handed to Bubble Tea.
	ordinaryMsg struct{ cmd tea.Cmd }
	// A workMsg asks for a job.
	workMsg struct {
		title       string
		cancellable bool
		work        func(*Progress) tea.Msg
	}
)

// Send is the step that has msg as its result.
func Send(msg tea.Msg) tea.Cmd { return step{msg}.result }

// Quit ends the program, once the steps before it have been taken.
func Quit() tea.Cmd { return Send(tea.QuitMsg{}) }

// InOrder takes some steps one after another, each with all that it leads to.
// An ordinary command among them is started in its turn, and not waited for.
func InOrder(cmds ...tea.Cmd) tea.Cmd {
	cmds = slices.DeleteFunc(slices.Clone(cmds), func(cmd tea.Cmd) bool { return cmd == nil })
	if len(cmds) == 0 {
		return nil
	}
	return Send(inOrderMsg(cmds))
}

// Work is a step that may be slow. Then it shows its progress, and esc
// cancels it, in which case its result is dropped.
func Work(title string, work func(*Progress) tea.Msg) tea.Cmd {
	return Send(workMsg{title, true, work})
}

// Commit is Work for what the user has entered or asked to have written. It
// cannot be cancelled, and is finished before the program ends.
func Commit(title string, work func() tea.Msg) tea.Cmd {
	return Send(workMsg{title, false, func(*Progress) tea.Msg { return work() }})
}

// Briefly is Work that is over too soon to be shown, such as a look at the data folder.
func Briefly(work func() tea.Msg) tea.Cmd { return Commit("", work) }
