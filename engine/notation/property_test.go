package notation_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"boyi/engine"
	"boyi/engine/notation"
)

// A model is a tree as the test means it. No two leaves have the same value.
type model struct {
	name     string
	value    int
	depth    int
	children []*model
}

func drawModel(t *rapid.T) (root *model, values []float64) {
	count := 0
	var grow func(depth int) *model
	grow = func(depth int) *model {
		count++
		m := &model{name: "n" + strconv.Itoa(count), depth: depth}
		if depth == 0 || depth < 3 && rapid.IntRange(0, 3).Draw(t, "inner") > 0 {
			for range rapid.IntRange(2, 3).Draw(t, "degree") {
				m.children = append(m.children, grow(depth+1))
			}
			return m
		}
		m.value = (100 + count) * rapid.SampledFrom([]int{1, -1}).Draw(t, "sign")
		values = append(values, float64(m.value))
		return m
	}
	return grow(0), values
}

// A style writes a model by two templates, in which «N» is a node's name, «I» its
// number, «V» its value, «K» its kind, «P» its player, «C» its children and «>» its indentation.
type style struct{ leaf, inner, between string }

func (s style) fill(m *model, template, children string) string {
	kind := []string{"MAX", "MIN"}[m.depth%2]
	return strings.NewReplacer("«N»", m.name, "«I»", m.name[1:], "«V»", strconv.Itoa(m.value), "«K»", kind,
		"«P»", strconv.Itoa(m.depth%2+1), "«-V»", strconv.Itoa(-m.value), "«C»", children, "«>»", strings.Repeat("  ", m.depth)).Replace(template)
}

// nest writes each node round its children.
func (s style) nest(m *model) string {
	var children []string
	for _, child := range m.children {
		children = append(children, s.nest(child))
	}
	if children == nil {
		return s.fill(m, s.leaf, "")
	}
	return s.fill(m, s.inner, strings.Join(children, s.between))
}

// list writes each node after its parent, which names its children by a template.
func (s style) list(m *model, child string) string {
	if m.children == nil {
		return s.fill(m, s.leaf, "")
	}
	var named []string
	below := ""
	for _, c := range m.children {
		named = append(named, s.fill(c, strings.ReplaceAll(child, "«^»", m.name), ""))
		below += s.list(c, child)
	}
	return s.fill(m, s.inner, strings.Join(named, s.between)) + below
}

// writings returns the model in every notation.
func writings(m *model) []string {
	return []string{
		style{"«N»=«V»", "(«N»,«C»)", ","}.nest(m),
		style{"«V»", "«N»(«C»)", ", "}.nest(m),
		style{"«V»", "(«N» «C»)", " "}.nest(m),
		"tree = " + style{"«V»", "[«C»]", ",\n"}.nest(m),
		style{"('«N»', «V»)", "['«N»', «C»]", ", "}.nest(m),
		"{" + style{"'«N»': «V»", "'«N»': {«C»}", ", "}.nest(m) + "}",
		style{`{"value": «V»}`, `{"name": "«N»", "children": [«C»]}`, ",\n"}.nest(m),
		style{"('«N»', «V»)", "('«N»', None, «C»)", ", "}.nest(m),
		style{"«>»«N» («V»)\n", "«>»«N» («K»)\n«C»", ""}.nest(m),
		style{"«>»- «N»: «V»\n", "«>»- «K» «N»\n«C»", ""}.nest(m),
		inlineOutline(m),
		`\begin{forest}` + "\n" + style{"[«V»]\n", "[«N»\n«C»]", ""}.nest(m) + "\n" + `\end{forest}`,
		style{"«N»=«V»\n", "«N»: «C»\n", " "}.list(m, "«N»"),
		style{"«N»=«V»\n", "«C»", ""}.list(m, "«^» -> «N»\n"),
		"kids = {" + style{"", "«I»: [«C»], ", ", "}.list(m, "«I»") + "}\nworth = {" + style{"«I»: «V», ", "", ""}.list(m, "") + "}",
		"e = [" + style{"", "«C»", ""}.list(m, "('«^»', '«N»'),\n") + "]\nv = {" + style{"'«N»': «V», ", "", ""}.list(m, "") + "}",
		"{" + style{"'«N»': {'value': «V»},\n", "'«N»': {'children': [«C»]},\n", ", "}.list(m, "'«N»'") + "}",
		"digraph {\n" + style{"«N» [label=\"«V»\"]\n", "«N» -> {«C»}\n", " "}.list(m, "«N»") + "}",
		"graph TD\n" + style{"«N»[«V»]\n", "«N»((«K»)) --> «C»\n", " & "}.list(m, "«N»"),
		efg + style{`t "" «I» "" { «V» «-V» }` + "\n", `p "" «P» «I» "" { «C» } 0` + "\n", " "}.list(m, `"«N»"`),
	}
}

// inlineOutline puts leaves on their parent's line, where it has no other children.
func inlineOutline(m *model) string {
	s := style{"«>»«N»=«V»\n", "«>»«N» («K»)\n", ""}
	if m.depth > 0 && m.children != nil && !slices.ContainsFunc(m.children, func(c *model) bool { return c.children != nil }) {
		return style{"«N»=«V»", "«>»«N» («K»): «C»\n", ", "}.nest(m)
	}
	if m.children == nil {
		return s.fill(m, s.leaf, "")
	}
	text := s.fill(m, s.inner, "")
	for _, child := range m.children {
		text += inlineOutline(child)
	}
	return text
}

func (m *model) minimax() int {
	var values []int
	for _, child := range m.children {
		values = append(values, child.minimax())
	}
	switch {
	case values == nil:
		return m.value
	case m.depth%2 == 0:
		return slices.Max(values)
	}
	return slices.Min(values)
}

func leafValues(t *engine.Tree) (values []float64) {
	for n := range engine.Node(t.Len()) {
		if t.HasValues() && t.IsLeaf(n) {
			values = append(values, t.Value(n))
		}
	}
	return values
}

func TestEveryNotationGivesTheSameGame(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		m, values := drawModel(t)
		for _, text := range writings(m) {
			r, err := notation.Read(text, notation.Options{})
			if err != nil {
				t.Fatalf("%s\n%v", text, err)
			}
			if !slices.Equal(leafValues(r.Tree), values) || engine.Solve(r.Tree).Value(engine.Root) != float64(m.minimax()) {
				t.Fatalf("%s\n= %s", text, show(r.Tree, engine.Root))
			}
		}
	})
}

// Whatever stands round a tree, and whatever slip is in it, each value that is
// written ends up in the tree, or else the reader says that something is amiss.
func TestNoValueIsLostInSilence(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		m, values := drawModel(t)
		text := rapid.SampledFrom(writings(m)).Draw(t, "text")
		victim := fmt.Sprint(rapid.SampledFrom(values).Draw(t, "victim"))
		extra := rapid.SampledFrom([]string{"x = 999", "[999, 1]", "a -> 999", "999", "1 999 3", "more = {'x': 999}", "A(999,1)"}).Draw(t, "extra")
		switch rapid.IntRange(0, 3).Draw(t, "slip") {
		case 0:
			text, values = extra+"\n"+text, append(values, 999)
		case 1:
			text, values = text+"\n"+extra, append(values, 999)
		case 2:
			typo := rapid.SampledFrom([]string{"O", "/0", "l", "..5"}).Draw(t, "typo")
			text = strings.Replace(text, victim, victim+typo, 1)
		case 3:
			lines := strings.SplitAfter(text, "\n")
			i := rapid.IntRange(0, len(lines)-1).Draw(t, "line")
			lines[i] = rapid.SampledFrom([]string{"", " ", "    ", "\t"}).Draw(t, "indent") + strings.TrimLeft(lines[i], " ")
			text = strings.Join(lines, "")
		}
		r, err := notation.Read(text, notation.Options{})
		if err != nil {
			return
		}
		kept := leafValues(r.Tree)
		for n := range engine.Node(r.Tree.Len()) {
			if estimate, ok := r.Tree.Estimate(n); ok {
				kept = append(kept, estimate)
			}
			if r.Tree.Label(n) == "999" && n == engine.Root { // the line above has become the root
				kept = append(kept, 999)
			}
		}
		for _, v := range values {
			if !slices.Contains(kept, v) {
				t.Fatalf("%s\n= %s, without %v", text, show(r.Tree, engine.Root), v)
			}
		}
	})
}

func TestAMistypedNumberIsNotTakenForTheNameOfTheNext(t *testing.T) {
	t.Parallel()
	r, err := notation.Read("[1O, 3]", notation.Options{})
	if err == nil {
		t.Errorf("read in silence as %s", show(r.Tree, engine.Root))
	}
}

// The exercise's list, and boyi's own with whole values, take a short cut.
func TestTheShortCutAgreesWithTheGrammar(t *testing.T) {
	t.Parallel()
	pieces := []string{"(", "(", "(a", "(B1", `("inf"`, "(min", "(inf", "(MIN2", ")", ")", ",", ",", ",(b)", ",3", ",-12", "3", "-", " 1 b n"}
	rapid.Check(t, func(t *rapid.T) {
		text := "(" + rapid.SampledFrom([]string{"a", "min", "min1"}).Draw(t, "root") + strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 5).Draw(t, "pieces"), "") + ")"
		quick, err := notation.Read(text, notation.Options{})
		full, fullErr := notation.Read(" "+text, notation.Options{}) // a space is enough to miss it
		if (err == nil) != (fullErr == nil) || err == nil && !same(quick.Tree, full.Tree) {
			t.Fatalf("%q: %v, but by the grammar %v", text, err, fullErr)
		}
	})
}
