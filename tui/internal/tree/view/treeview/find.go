package treeview

import (
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/ui"
)

// A foundMsg is the result of a search for a label.
type foundMsg struct {
	subject *narrate.Narrator
	node    engine.Node
}

func (v *View) askToFind() tea.Cmd {
	subject, from := v.subject, v.focus
	title := subject.Words.Text("view.find_title")
	submit := func(query string) (tea.Cmd, error) {
		v.query = query
		return ui.Work(title, func(progress *ui.Progress) tea.Msg {
			return foundMsg{subject, find(subject, from, query, progress)}
		}), nil
	}
	return ui.Ask(ui.Prompt{Title: title, Hint: subject.Words.Text("view.find_hint"), Text: v.query, Submit: submit})
}

// Update goes to a node that has been found.
func (v *View) Update(msg tea.Msg) tea.Cmd {
	found, ok := msg.(foundMsg)
	if !ok || found.subject != v.subject {
		return nil
	}
	if found.node == engine.None {
		return ui.Refuse(v.subject.Words.Fill("view.not_found", say.Args{"label": v.query}))
	}
	v.lookAt(found.node)
	return nil
}

// find returns the next node after one with a name, or failing that with a name like it.
func find(subject *narrate.Narrator, after engine.Node, query string, progress *ui.Progress) engine.Node {
	count, lower := subject.Tree.Len(), strings.ToLower(query)
	similar := engine.None
	for i := 0; i < count && (i%4096 != 0 || progress.Report(i, count)); i++ {
		n := engine.Node((int(after) + 1 + i) % count)
		name := subject.FullName(n)
		if name == query {
			return n
		}
		if similar == engine.None && len(name) >= len(query) && strings.Contains(strings.ToLower(name), lower) {
			similar = n
		}
	}
	return similar
}
