package ask

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/engine/notation"
	"boyi/engine/source"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/generate"
	"boyi/tui/internal/ui"
)

// IsRow reports whether a text could not be read only because it is a bare row of leaves.
func IsRow(err error) bool { return rowLength(err) > 0 }

// rowLength returns the number of leaves in such a row, and 0 for any other error.
func rowLength(err error) (leaves int) {
	if fault, ok := errors.AsType[*source.Error](err); ok && fault.Code == "notation.needs_branch" {
		leaves, _ = strconv.Atoi(fault.Args["count"])
	}
	return leaves
}

// Branching asks how the tree above a row of leaves branches, and calls then with that tree's text
// and, if all its levels are alike, how many children each node has.
func Branching(words *say.Printer, row string, o notation.Options, then func(branch int, nested string) tea.Cmd) tea.Cmd {
	_, err := notation.Read(row, o)
	o.Branch = rowLength(err)
	flat, err := notation.Read(row, o)
	if err != nil {
		return ui.Refuse(words.Cause(err))
	}
	var leaves []string
	for leaf := range flat.Tree.Children(engine.Root) {
		leaves = append(leaves, spell(flat.Tree, leaf))
	}
	submit := func(answer string) (tea.Cmd, error) {
		levels, err := branching(answer, len(leaves))
		if err != nil {
			return nil, err
		}
		nested, branch := nest(leaves, levels), 0
		if flat.Tree.Kind(engine.Root) == engine.Min {
			nested = "MIN\n" + nested
		}
		if len(slices.Compact(levels)) == 1 {
			branch = levels[0]
		}
		return then(branch, nested), nil
	}
	hint := words.Fill("lesson.branching_hint", say.Args{"count": say.Int(len(leaves))})
	return ui.Ask(ui.Prompt{Title: words.Text("tab.branch_title"), Hint: hint, Text: suggest(len(leaves)), Submit: submit})
}

func spell(t *engine.Tree, leaf engine.Node) string {
	if t.IsUnknown(leaf) {
		return "?"
	}
	return strings.ToLower(strconv.FormatFloat(t.Value(leaf), 'f', -1, 64))
}

// branching reads one number for every level, or one for each from the root down, and returns one for each.
func branching(answer string, leaves int) ([]int, error) {
	levels, err := generate.Numbers(strings.NewReplacer("x", " ", "×", " ", "*", " ", "、", " ").Replace(answer))
	if err != nil {
		return nil, err
	}
	rest, same := leaves, len(levels) == 1 && levels[0] > 1
	for i := 0; i < len(levels); i++ {
		if levels[i] == 0 || rest%levels[i] != 0 {
			rest = 0
			break
		}
		rest /= levels[i]
		if same && rest > 1 {
			levels = append(levels, levels[0])
		}
	}
	if rest != 1 {
		return nil, say.Fail("lesson.bad_branching", say.Args{"count": say.Int(leaves), "example": suggest(leaves)})
	}
	return levels, nil
}

// suggest returns the branching with the most levels: a number's prime factors, the greatest first.
func suggest(leaves int) string {
	var factors []string
	for factor := 2; leaves > 1; factor++ {
		for ; leaves%factor == 0; leaves /= factor {
			factors = slices.Insert(factors, 0, say.Int(factor))
		}
	}
	if len(slices.Compact(slices.Clone(factors))) == 1 {
		return factors[0]
	}
	return strings.Join(factors, " ")
}

// nest puts brackets round a row of leaves.
func nest(leaves []string, levels []int) string {
	if len(levels) == 0 {
		return leaves[0]
	}
	var children []string
	for part := range slices.Chunk(leaves, len(leaves)/levels[0]) {
		children = append(children, nest(part, levels[1:]))
	}
	return "[" + strings.Join(children, ",") + "]"
}
