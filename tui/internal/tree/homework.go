package tree

import (
	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine/search"
	"boyi/tui/internal/tree/model/document"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/view/ask"
	"boyi/tui/internal/ui"
)

// An exercise is a tree that has been typed in for its answer.
type exercise struct {
	dialog   *ask.Homework
	name     string             // of the file that stands for what was typed
	document *document.Document // once it has been read
}

// A typedMsg is the text of an exercise.
type typedMsg string

func (t *Tab) askForHomework() tea.Cmd {
	if t.exercise.dialog == nil {
		t.exercise.dialog = ask.NewHomework(t.Words, func(tree string) tea.Cmd { return ui.Send(typedMsg(tree)) })
	}
	return t.exercise.dialog.Open()
}

func (t *Tab) readHomework(text string) tea.Cmd {
	t.exercise.name = t.Words.Text("lesson.homework_name")
	return t.reopen(ui.File{Name: t.exercise.name, Text: text}, document.Instructions{})
}

// isIn reports whether a file is the one that stands for what was typed.
func (e exercise) isIn(file ui.File) bool {
	return file.Path == "" && file.Name != "" && file.Name == e.name
}

// takeExercise readies Watch to answer a document, with alpha-beta if its tree can have it.
func (t *Tab) takeExercise(d *document.Document) {
	t.exercise.document = d
	if search.Plain(d.Tree) == search.Minimax {
		t.choice = t.choice.And(settings.Of(search.AlphaBeta))
	}
}
