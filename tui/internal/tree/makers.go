package tree

import (
	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/document"
	"boyi/tui/internal/tree/model/generate"
	"boyi/tui/internal/ui"
)

// A maker builds a tree from the answer to a question.
type maker struct {
	name, about, question string // messages
	title                 string // the message that names the tree
	suggestion            string
	build                 func(answer string) (*engine.Tree, error)
}

var makers = []maker{
	{"example.name_tictactoe", "example.about_tictactoe", "example.ask_position", "games.tictactoe", ".../.../...", games.TicTacToe},
	{"example.name_nim", "example.about_nim", "example.ask_nim", "games.nim", "1 2 3", nim},
	{"example.name_random", "example.about_random", "example.ask_random", "example.random", "3 3", randomOfShape},
	{"example.name_sized", "example.about_sized", "example.ask_sized", "example.random", "40", randomOfSize},
}

// A refusedMsg is an answer from which no tree could be made. It is offered again, for a correction.
type refusedMsg struct {
	maker  maker
	answer string
	err    error
}

func (t *Tab) askFor(m maker, suggestion string, fault error) tea.Cmd {
	return ui.Ask(ui.Prompt{
		Title: t.Words.Text(m.name), Hint: t.Words.Text(m.question), Text: suggestion, Fault: fault,
		Submit: func(answer string) (tea.Cmd, error) { return t.generate(m, answer), nil },
	})
}

func (t *Tab) generate(m maker, answer string) tea.Cmd {
	mode := t.mode
	return ui.Work(t.Words.Text("tab.growing"), func(progress *ui.Progress) tea.Msg {
		tree, err := m.build(answer)
		if err != nil || !progress.Report(2, 3) {
			return refusedMsg{m, answer, err}
		}
		return openMsg{document.New(t.Words, m.title, tree), mode}
	})
}

func nim(answer string) (*engine.Tree, error) {
	heaps, err := generate.Heaps(answer)
	if err != nil {
		return nil, err
	}
	return games.Nim(heaps...)
}

// oneNumber reads an answer that is a single whole number.
func oneNumber(answer string) (number int, ok bool) {
	numbers, err := generate.Numbers(answer)
	if err != nil || len(numbers) != 1 {
		return 0, false
	}
	return numbers[0], true
}

// counts reads some positive numbers, and after them perhaps a seed.
func counts(answer string, wanted int, complaint string) (numbers []int, seed int64, err error) {
	numbers, err = generate.Numbers(answer)
	if err != nil {
		return nil, 0, err
	}
	seed = generate.NewSeed()
	if len(numbers) == wanted+1 {
		numbers, seed = numbers[:wanted], int64(numbers[wanted])
	}
	if len(numbers) != wanted || numbers[0] == 0 || numbers[wanted-1] == 0 {
		return nil, 0, say.Fail(complaint, nil)
	}
	return numbers, seed, nil
}

func randomOfShape(answer string) (*engine.Tree, error) {
	numbers, seed, err := counts(answer, 2, "example.ask_random")
	if err != nil {
		return nil, err
	}
	return generate.Random{Shape: games.Shape{Depth: numbers[0], Branch: numbers[1]}, Seed: seed}.Tree()
}

func randomOfSize(answer string) (*engine.Tree, error) {
	numbers, seed, err := counts(answer, 1, "example.ask_sized")
	if err != nil {
		return nil, err
	}
	return generate.Random{Shape: games.Shape{Nodes: numbers[0]}, Seed: seed, LastMove: true}.Tree()
}
