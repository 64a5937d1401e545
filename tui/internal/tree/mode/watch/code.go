package watch

import (
	"strings"

	"boyi/engine"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/view/page"
	"boyi/tui/internal/tree/view/treeview"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// eventTags are the letters by which a line of pseudocode names the steps that light it.
var eventTags = map[search.Event]string{
	search.Enter: "E", search.Read: "L", search.Rise: "R", search.Cut: "C", search.Finish: "F",
	search.Evaluate: "H", search.Recall: "T", search.Summarize: "F",
}

// shortLimits names α and β in ASCII as the drawing does, which also keeps the lines short.
var shortLimits = strings.NewReplacer("alpha", "a", "beta", "b")

// codeCard shows the pseudocode that a step runs. Its message is laid out as search.toml describes.
func codeCard(n *narrate.Narrator, state search.State, scene *treeview.Scene) page.Card {
	card, settings := page.NewCard(n.Words.Text("watch.code"), theme.Text), state.Trace().Settings()
	node := inHand(state)
	kind := n.Tree.Kind(node)
	if !state.Trace().HasLabels() {
		card.Corner = canvas.Styled(scene.Mover(node), theme.Bold)
	}
	unused := map[string]bool{"T": !settings.Table, "H": state.Lookahead() == 0, "Fs": settings.FailHard, "Fh": !settings.FailHard}
	spared := map[string]bool{} // at chance, a cut lights only the test that makes it
	if state.Event == search.Cut {
		spared["Ca"], spared["Cb"] = state.Cause().Player != engine.Max, state.Cause().Player != engine.Min
	}
	args := say.Args{"test": n.Sign(state, "≥", ">"), "leaf": n.Words.Text("search.code_yes")}
	if n.Tree.IsMisere() {
		args["leaf"] = n.Words.Text("search.code_no")
	}
	applies := true
	for line := range strings.Lines(n.Words.Fill(settings.Algorithm.Messages().Code, args)) {
		tag, text, isCode := strings.Cut(strings.TrimSuffix(line, "\n"), "|")
		text = shortLimits.Replace(text)
		switch {
		case !isCode:
			applies = tag == "[all]" || strings.Contains(tag, kind.String())
		case !applies || unused[tag]:
		case tag[:1] == eventTags[state.Event] && !spared[tag]:
			card.Point(true, canvas.Styled(text, theme.Bold))
		default:
			card.Point(false, canvas.Styled(text, theme.Muted))
		}
	}
	return card
}

// inHand returns the node whose call a step belongs to, which for a node that is answered at once is its parent.
func inHand(s search.State) engine.Node {
	if s.Node != engine.Root && s.Reached(s.Node) != search.Enter {
		return s.Tree().Parent(s.Node)
	}
	return s.Node
}
