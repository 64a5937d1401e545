package notation_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"boyi/engine"
	"boyi/engine/notation"
	"boyi/engine/source"
)

// show prints all there is to a tree, in a form of the tests' own.
func show(t *engine.Tree, n engine.Node) string {
	var b strings.Builder
	if t.Original(n) != n {
		b.WriteString("^")
	}
	if odds, given := t.Odds(n); given {
		fmt.Fprintf(&b, "%.4g*", odds)
	}
	b.WriteString(t.Label(n))
	if kind := t.Declared(n); kind != engine.Alternate {
		b.WriteString(":" + kind.String())
	}
	if t.IsLeaf(n) {
		switch {
		case t.Original(n) == t.Unknown():
			b.WriteString("=?")
		case t.HasPayoffs():
			fmt.Fprintf(&b, "=%v", t.Payoffs(n))
		case t.HasValues():
			fmt.Fprintf(&b, "=%v", t.Value(n))
		}
		return b.String()
	}
	if estimate, ok := t.Estimate(n); ok {
		fmt.Fprintf(&b, "~%v", estimate)
	}
	var children []string
	for child := range t.Children(n) {
		children = append(children, show(t, child))
	}
	return b.String() + "<" + strings.Join(children, " ") + ">"
}

type example struct {
	notation   notation.Notation
	text, want string
}

const threeByThree = "<<=3 =12 =8> <=2 =4 =6>>"

// clean has each notation as it is documented.
var clean = []example{
	{notation.List, "(a,(b,(x)),(c,(d)))", "a<b<x> c<d>>"},
	{notation.List, "(a,(b,x),(c,d))", "a<b<x> c<d>>"},
	{notation.List, "(A,(B,3,12,8),(C,2,4,-6))", "A<B<=3 =12 =8> C<=2 =4 =-6>>"},
	{notation.List, "(3,(5,(2)))", "3<5<2>>"},
	{notation.List, "(开局,(左,(甲)),(右))", "开局<左<甲> 右>"},
	{notation.Textbook, "A(B(E,F),C)", "A<B<E F> C>"},
	{notation.Textbook, "(A(B(E,F),C))", "A<B<E F> C>"},
	{notation.Textbook, "A(B(e=3,f=12),C(g=-2))", "A<B<e=3 f=12> C<g=-2>>"},
	{notation.Textbook, "A:min(B:chance(0.25*8,0.75*f=4),C=6)", "A:min<B:chance<0.25*=8 0.75*f=4> C=6>"},
	{notation.Nested, "[[3,12,8],[2,4,6]]", threeByThree},
	{notation.Nested, "((3,12,8),(2,4,6))", threeByThree},
	{notation.Nested, "[3,[[2,inf],-0.5]]", "<=3 <<=2 =+Inf> =-0.5>>"},
	{notation.Nested, "['A',['B',('D',3),('E',5)]]", "A<B<D=3 E=5>>"},
	{notation.Nested, `{"label":"A","kind":"min","children":[1,{"value":"-inf"}]}`, "A:min<=1 =-Inf>"},
	{notation.Row, "3 5 6 9 1 2 0 -1", "<<<=3 =5> <=6 =9>> <<=1 =2> <=0 =-1>>>"},
	{notation.SExpr, "(a (b x) (c d))", "a<b<x> c<d>>"},
	{notation.SExpr, "((3 12 8) (2 4 6))", threeByThree},
	{notation.Adjacency, "a: [b, c]\nb=9\nc: [d, e]\nd=-1\ne=2", "a<b=9 c<d=-1 e=2>>"},
	{notation.Adjacency, "b=9\nc=1\na: [b, c]", "a<b=9 c=1>"},
	{notation.Adjacency, "a: b c\nb: x", "a<b<x> c>"},
	{notation.Adjacency, "a -> b\na -> c\nb -> x", "a<b<x> c>"},
	{notation.Adjacency, "{'A': ['B', 'C'], 'B': [3, 3], 'C': 4}", "A<B<=3 =3> C=4>"},
	{notation.Outline, "a\n  b\n    x\n  c", "a<b<x> c>"},
	{notation.Outline, "A:min\n  B\n    3\n    -1\n  c=4", "A:min<B<=3 =-1> c=4>"},
	{notation.Outline, "1\n  2\n  3", "1<2 3>"},
}

func (e example) check(t *testing.T, o notation.Options) {
	t.Helper()
	if e.notation == notation.Row {
		o.Branch = 2
	}
	r, err := notation.Read(e.text, o)
	if err != nil {
		t.Errorf("%q: %v", e.text, err)
	} else if got := show(r.Tree, engine.Root); got != e.want || r.Notation != e.notation {
		t.Errorf("%q = %s %s, want %s %s", e.text, r.Notation, got, e.notation, e.want)
	}
}

func replace(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }

func around(before, after string) func(string) string {
	return func(text string) string { return before + text + after }
}

func eachLine(before, after string) func(string) string {
	return func(text string) string { return before + strings.ReplaceAll(text, "\n", after+"\n"+before) + after }
}

func TestEveryNotationInEveryForm(t *testing.T) {
	t.Parallel()
	byLine := []notation.Notation{notation.Adjacency, notation.Outline}
	forms := []struct {
		name   string
		change func(string) string
		except []notation.Notation
	}{
		{"clean", around("", ""), nil},
		{"CRLF", eachLine("", "\r"), nil},
		{"CR", replace("\n", "\r"), nil},
		{"BOM", around("\uFEFF", "\n"), nil},
		{"blank lines", eachLine("", "\n \n"), nil},
		{"indented", eachLine("    ", "  "), nil},
		{"tabs", replace("  ", "\t"), nil},
		{"full width", replace("(", "（", ")", "）", ",", "，", "[", "［", "]", "］", ":", "：", "=", "＝", "*", "＊",
			"1", "１", "2", "２", "3", "３", ".", "．", " ", "\u3000", "'A'", "‘A’"), nil},
		{"typeset minus", replace("->", "→", "-i", "-i", "-", "−"), nil},
		{"spaces", replace("(", " ( ", ")", " ) ", ",", " , ", "[", "[ ", "]", " ]", "=", " = ", ":", " : ", "*", " * "), nil},
		{"line breaks", replace("(", "\n(\n", ")", "\n)\n", ",", "\n,\n", "[", "[\n", "]", "\n]"), nil},
		{"trailing comma", eachLine("", ","), nil},
		{"trailing semicolon", eachLine("", ";"), nil},
		{"inner trailing commas", replace(")", ",)", "]", ",]"), nil},
		{"assignment", around("tree = ", ";"), byLine},
		{"declaration", around("const tree =\n", ";"), byLine},
		{"comments", eachLine("", " # a (note, really"), nil},
		{"comment above", around("# one\n// two\n/* three\n(four) */\n", "\n# five"), nil},
		{"fence", around("```text\n", "\n```\n"), nil},
		{"title", around("My homework\n", ""), nil},
		{"one-word title", around("博弈树\n\n", ""), nil},
		{"title with a colon", around("Exercise 3: minimax\n", ""), nil},
		{"title ending in a colon", around("Tree:\n", ""), nil},
		{"Chinese title", around("作业：博弈树（第三题）\n", ""), nil},
		{"title with brackets", around("Homework (week 3)\n", ""), nil},
		{"numbered title", around("(1) Figure 5.2, left\n", ""), nil},
		{"bullets", func(text string) string {
			var b strings.Builder
			for line := range strings.Lines(text) {
				rest := strings.TrimLeft(line, " ")
				b.WriteString(line[:len(line)-len(rest)] + "- " + rest)
			}
			return b.String()
		}, nil},
		{"quoted labels", replace("max", "max", "chance", "chance", "label", "label", "value", "value", "children", "children",
			"b", `"b"`, "c", "'c'", "x", "“x”"), nil},
		{"moves", around("", "\n1\nc\ny\n0\nf\nn\n"), append(byLine, notation.Row)},
	}
	for _, form := range forms {
		t.Run(form.name, func(t *testing.T) {
			for _, e := range clean {
				if !slices.Contains(form.except, e.notation) {
					e.text = form.change(e.text)
					e.check(t, notation.Options{})
					e.check(t, notation.Options{From: e.notation})
				}
			}
		})
	}
}

var unusual = []example{
	{notation.List, "(a)", "a"},
	{notation.List, "(a)\n1\nn", "a"},
	{notation.List, "(a,(b)) 1 b n", "a<b>"},
	{notation.List, "(*,(+,(a*b),(C#)),(-),(a'),(#))", "*<+<a*b C#> - a' #>"},
	{notation.List, "(a,(inf),(nan),(b))", "a<inf nan b>"},
	{notation.List, "(a,inf,-inf)", "a<=+Inf =-Inf>"},
	{notation.List, `(a,"1","2")`, "a<1 2>"},
	{notation.List, `("a, b","\u4e2d\ud83d\ude00\"","c:\dir")`, `a, b<中😀" c:\dir>`},
	{notation.List, "(.../.X./...,X5=1,(3-4-5,O1=0))", ".../.X./...<X5=1 3-4-5<O1=0>>"},
	{notation.List, "(r:chance,1/3*(a,1,2),(2/3*b,- 3))", "r:chance<0.3333*a<=1 =2> 0.6667*b<=-3>>"},
	{notation.List, "树：(a,(b))。", "a<b>"},
	{notation.List, "Title\n    (a,(b))", "a<b>"},
	{notation.Textbook, "A(B(,D),C(E,))", "A<B<D> C<E>>"},
	{notation.Textbook, "A(B)", "A<B>"},
	{notation.Textbook, "A(B)\n1\nB\nn", "A<B>"},
	{notation.Textbook, "min(max(1,2),chance(25%*4,75%*8))", "min:min<max:max<=1 =2> chance:chance<0.25*=4 0.75*=8>>"},
	{notation.Textbook, "min(max,mid)", "min<max mid>"},
	{notation.Nested, "(3,(5,2),((1,2),4))", "<=3 <=5 =2> <<=1 =2> =4>>"},
	{notation.Nested, "[1,2,3]", "<=1 =2 =3>"},
	{notation.Nested, "tree = [1,2,3]", "<=1 =2 =3>"},
	{notation.Nested, "tree: [[3,12,8],[2,4,6]]", threeByThree},
	{notation.Nested, "[[3 12 8]\n [2 4 6]]", threeByThree},
	{notation.Nested, "int t[2][3] = {{3,12,8},{2,4,6}};", threeByThree},
	{notation.Nested, `[float('inf'),-float("inf"),-math.inf,"inf",-Infinity]`, "<=+Inf =-Inf =-Inf =+Inf =-Inf>"},
	{notation.Nested, `["min",["max",1,2],3]`, "min:min<max:max<=1 =2> =3>"},
	{notation.Nested, "[a,[b,x],c]", "a<b<x> c>"},
	{notation.Nested, "[[],[[]]]", "< <>>"},
	{notation.Nested, `{"children":[{"children":[],"name":"b","value":1}],"name":"a","type":"MIN","value":null}`, "a:min<b=1>"},
	{notation.SExpr, "; one, two\n(a ; three, four\n (b) (c))", "a<b c>"},
	{notation.SExpr, "(- 3 4)", "-<=3 =4>"},
	{notation.Row, "values = [3, 5, 6, 9]", "<<=3 =5> <=6 =9>>"},
	{notation.Row, "3\n5\n6\n9\n", "<<=3 =5> <=6 =9>>"},
	{notation.Row, "Leaves\n3\n5\n6\n9\n", "<<=3 =5> <=6 =9>>"},
	{notation.Row, "3,5;\n6,9", "<<=3 =5> <=6 =9>>"},
	{notation.Adjacency, "a: [b, c]", "a<b c>"},
	{notation.Adjacency, "1: [2, 3]\n2: 4", "1<2<4> 3>"},
	{notation.Adjacency, "a = [b, c]\nb = [x]", "a<b<x> c>"},
	{notation.Adjacency, "tree = {\n 'a': ['b', 'c'],\n 'b': [],\n 'c': None,\n}", "a<b c>"},
	{notation.Adjacency, "A:min: [B, c=1]\nB:chance: [0.5*x, 0.5*4]\nx: 2", "A:min<B:chance<0.5*x=2 0.5*=4> c=1>"},
	{notation.Outline, "A\n  D 3\n  E1 -5", "A<D=3 E1=-5>"},
	{notation.Outline, "Start (MAX)\n  go left, slowly\n    it's over = 3\n  go right: 4", "Start (MAX):max<go left, slowly<it's over=3> go right=4>"},
	{notation.Outline, "a\n├── b\n│   └── x\n└── c", "a<b<x> c>"},
	{notation.Outline, "a\n- b\n  - x\n- c", "a<b<x> c>"},
	{notation.Outline, "Title\n* a\n  1. b\n  2. c", "a<b c>"},
	{notation.Outline, "A:\n  B:\n    D: 3\n  C: 4", "A<B<D=3> C=4>"},
	{notation.Outline, "roll:chance\n  1/2*a six=1\n  1/2*0", "roll:chance<0.5*a six=1 0.5*=0>"},
	{notation.Outline, "root\n  f(x)\n  g(y)", "root<f(x) g(y)>"},
	{notation.Outline, "- a", "a"},
	{notation.Outline, "MIN A\n  B（max）\n    1\n  last chance\n    2", "MIN A:min<B（max）:max<=1> last chance<=2>>"},
	{notation.Nested, "Name: Li Lei\nClass: 3\n1. Solve this:\n[[3,12,8],[2,4,6]]", threeByThree},
	{notation.Adjacency, "Homework\nDue on Friday\na: [b, c]", "a<b c>"},
	{notation.Nested, `[["3","12","8"],["2","4","6"]]`, threeByThree},
	{notation.Row, `"3","5","6","9"`, "<<=3 =5> <=6 =9>>"},
	{notation.Outline, "A\n  B\n    3 12\n  C: 2, -4\n  D [1, 5]", "A<B<=3 =12> C<=2 =-4> D<=1 =5>>"},
	{notation.Outline, "A\n|-- B\n|   `-- D\n`-- C", "A<B<D> C>"},
	{notation.Outline, "A\n+---B\n|   \\---D\n\\---C", "A<B<D> C>"},
	{notation.Nested, "Q3. Consider this tree.\nWhat is it worth?\n\n[[3,12,8],[2,4,6]]", threeByThree},
	{notation.Nested, "MIN\n[[3,12,8],[2,4,6]]", ":min" + threeByThree},
	{notation.Nested, "min: [[3,12,8],[2,4,6]]", ":min" + threeByThree},
	{notation.Nested, "min[[3,12,8],[2,4,6]]", "min:min" + threeByThree},
	{notation.Nested, "min tree = [[3,12,8],[2,4,6]]", threeByThree},
	{notation.List, "MIN\n(A:max,1,2)", "A:max<=1 =2>"},
	{notation.Nested, "A[B[3,12],C[2]]", "A<B<=3 =12> C<=2>>"},
	{notation.Nested, `{"A": {"B": {"D": 3, "E": 5}, "C": [2, 9]}}`, "A<B<D=3 E=5> C<=2 =9>>"},
	{notation.Nested, "{'L': 1, 'R': {'x': 2},}", "<L=1 R<x=2>>"},
	{notation.Nested, "{a: {b: {}, c: None}}", "a<b c>"},
	{notation.Adjacency, "tree = {'A': ['B', 'C']}\nvalues = {'B': 3, 'C': 5}", "A<B=3 C=5>"},
	{notation.Row, "叶子：3，5，6，9。", "<<=3 =5> <=6 =9>>"},
	{notation.Textbook, "A:chance(0.25:8, 3/4×f=4)", "A:chance<0.25*=8 0.75*f=4>"},
	{notation.List, `"(a,(b))" ` + "\r\n", "a<b>"},
	{notation.List, "> (a,(b))", "a<b>"},
	{notation.Textbook, "`A(B,C)`", "A<B C>"},
	{notation.SExpr, "'((3 12 8) (2 4 6))", threeByThree},
}

func TestUnusualTrees(t *testing.T) {
	t.Parallel()
	for _, e := range unusual {
		e.check(t, notation.Options{})
	}
}

func TestOptionsOverride(t *testing.T) {
	t.Parallel()
	example{notation.Nested, "(3,(5,2))", "<=3 <=5 =2>>"}.check(t, notation.Options{From: notation.Nested})
	example{notation.List, "(3,(5,2))", "3<5<=2>>"}.check(t, notation.Options{From: notation.List, Game: notation.Minimax})
	example{notation.List, "(a:min,1,x=2)", "a<1 x>"}.check(t, notation.Options{Game: notation.LastMove})
	example{notation.Outline, "a", "a"}.check(t, notation.Options{From: notation.Outline})
}

var faulty = []outcomeOf{
	{"", "tree.empty"},
	{"# nothing\n", "tree.empty"},
	{"[]", "1:1: tree.empty"},
	{"()", "1:1: tree.empty"},
	{"hello", "1:1: notation.unrecognised"},
	{"not a tree\nat all", "notation.unrecognised"},
	{"(a,(b,(x)),(c", "1:12: notation.unclosed"},
	{"(a,(b),\n\n", "1:1: notation.unclosed"},
	{"(a,(b,(x)),(c)\n1\nc\nn\n", "1:1: notation.unclosed"},
	{"Title\n（甲，（乙）", "2:1: notation.unclosed"},
	{"Title\n  A(B(C)", "2:4: notation.unclosed"},
	{"(a,\n  (b,(x),\n  (c,(d)))", "2:3: notation.unclosed"},
	{"[\n  [1,2],\n  [3,4\n]", "3:3: notation.unclosed"},
	{"[\n  [\n    [1],\n    [2]\n  ],\n  [3,4]\n", "1:1: notation.unclosed"},
	{"[[3;12];[2]]", "1:4: notation.expected_separator"},
	{"A:极小(B(1,2),3)", "1:3: notation.expected_kind"},
	{"A(B(E,F,C)", "1:2: notation.unclosed"},
	{"tree = [[1,2],[3,4];", "1:8: notation.unclosed"},
	{"[[1,2],(3,4]", "1:8: notation.unclosed"},
	{"(a (b x) (c d)", "1:1: notation.unclosed"},
	{"a: [b, c\nb: [d]", "1:4: notation.unclosed"},
	{"a: [b, c\nb=1\nc=2", "1:4: notation.unclosed"},
	{"[[1,2),[3,4]]", "1:6: notation.expected_separator"},
	{"(a,(b)))", "1:8: notation.unopened"},
	{"(a,(b)),(c))", "1:9: tree.second_root"},
	{"(a,(b))\n(c,(d))", "2:1: tree.second_root"},
	{"(a,(b)) and more", "1:9: notation.unread"},
	{"(a,,b)", "1:4: notation.expected_label"},
	{"(a,(b)(c))", "1:7: notation.expected_separator"},
	{"(a,(b c))", "1:7: notation.expected_separator"},
	{"((a,b,c),(d,e))", "1:1: notation.unlabelled"},
	{"(a,\"b)", "1:4: notation.unclosed_quote"},
	{"A:mni(1,2)", "1:3: notation.expected_kind"},
	{"A(b=x,c=1)", "1:5: notation.expected_number"},
	{"[[1,NaN],[3]]", "1:5: notation.expected_number"},
	{"[nan,1]", "1:2: notation.expected_number"},
	{"A(b=nan)", "1:5: notation.nan"},
	{"[[1,2],[]]", "1:8: tree.no_value"},
	{"[[1,2],[l2,4]]", "1:9: notation.expected_number"},
	{"[null,4]", "1:2: notation.expected_number"},
	{"(A,(B,3,x),(C,2))", "1:9: notation.expected_number"},
	{"A(B(e=3,f),C=2)", "1:9: tree.no_value"},
	{"A(1,\n  B:chance(0.5*1,0.4*2))", "2:3: tree.odds_sum"},
	{"A(0.5*1,0.5*2)", "1:3: tree.stray_odds"},
	{`{"label":"a","weight":1}`, "1:14: notation.unknown_field"},
	{"3 5 6 9", "1:1: notation.needs_branch"},
	{"x 5 6 9\n1 2 0 -1", "1:1: notation.expected_number"},
	{",5,6,9\n1,2,0,-1", "1:1: notation.expected_number"},
	{"3 5 x 9", "1:5: notation.expected_number"},
	{"a: [b]\nb: [c]\nc: [a]", `3:5: notation.cycle path="a -> b -> c -> a"`},
	{"a: [b]\nb: [c]\nc: [b]", `3:5: notation.cycle path="b -> c -> b"`},
	{"a: [a]", `1:5: notation.cycle path="a -> a"`},
	{"r: [x]\na: [b]\nb: [a]", "3:5: notation.cycle"},
	{"a: [b, b]", "1:8: notation.child_twice"},
	{"a: [b]\nc: [d]", "2:1: notation.two_roots"},
	{"a: b\nc: d", "2:1: notation.two_roots"},
	{"z=1\na: [b]\nb=2", "2:1: notation.two_roots"},
	{"a: [b]\nb=1\nb=2", "3:1: notation.two_values"},
	{"a: [b]\nb c", "2:1: notation.expected_entry"},
	{"a\n    b\n  c", "3:3: notation.indentation"},
	{"a\n  b\nc", "3:1: notation.outline_root"},
	{"a\n  b\nc\n  d", "3:1: notation.outline_root"},
	{"[[3,None],[2,9]]", "1:5: notation.expected_number"},
	{"(A,(B,3,1O),(C,2))", "1:9: notation.expected_number"},
	{"A((1,2),(3,4))", "1:1: notation.ambiguous"},
	{"3\n4 11 7 2 8 6 10 1", `2:1: notation.needs_branch count="8"`},
	{"3 5 6\n 9", "1:1: notation.needs_branch"},
	{"[('a','b'),('b','a')]", `1:17: notation.cycle path="a -> b -> a"`},
	{"digraph {\n\ta -> b;\n\tb -> ;\n}", `3:7: notation.not_read format="DOT"`},
	{"digraph { a -> b", "1:17: notation.ends_early"},
	{"digraph { a -> b; b -> a }", "notation.cycle"},
	{`digraph { a -> b; b [label="b\n…2"] }`, "notation.cut_short"},
	{`\begin{forest}[a [\é] [b]]\end{forest}`, `1:18: notation.not_read format="forest" found="\\é"`},
	{`\begin{forest} [a [b] [c] \end{forest}`, "1:16: notation.unclosed"},
	{efg + `p "" 1 1 "" {"a" "b"} 0` + "\n" + `p "" 2 1 "" {"c"} 0 t "" 0` + "\n" + `p "" 2 1 0 t "" 0`, "4:1: notation.imperfect"},
	{efg + `p "" 1 1 "" {"a" "b"} 0 t "" 1 "" {1 2 3}`, `notation.not_read format="Gambit"`},
	{efg + `p "" 1 1 "" {"a" "b"} 0 t "" 0`, "notation.ends_early"},
	{`EFG 2 R "" {"a" "b" "c"} p "" 3 1 "" {"x"} 0 t "" 0`, "1:26: notation.out_of_turn"},
	{"NFG 1 R \"x\" { \"a\" \"b\" } { 2 2 }\n1 2 3 4", `notation.foreign format="Gambit NFG"`},
	{"name: A\nchildren:\n  - name: B\n    value: 3", `2:1: notation.foreign format="YAML"`},
	{"mindmap\n  root\n    a\n    b", `1:1: notation.foreign format="Mermaid mindmap"`},
	{`\Tree [.A [.B 3 4 ] 2 ]`, `notation.foreign format="qtree"`},
	{"\\begin{tikzpicture}\n\\node {A} child {node {3}};\n\\end{tikzpicture}", `notation.foreign format="TikZ"`},
	{"  A\n / \\\n3   5", "2:1: notation.foreign_drawing"},
	{"MAX     A\n     ┌──┴──┐\nMIN  B     C", "2:1: notation.foreign_drawing"},
	{"t = Node('A', [Node('B', 3), Node('C', 5)])", "1:5: notation.foreign_code"},
}

func TestErrorsPointAtTheCause(t *testing.T) {
	t.Parallel()
	for _, c := range faulty {
		r, err := notation.Read(c.text, notation.Options{})
		if _, ok := errors.AsType[*source.Error](err); !ok {
			t.Errorf("%q = %s, want %s", c.text, show(r.Tree, engine.Root), c.want)
		} else if got := err.Error(); !strings.HasPrefix(got, c.want) && !strings.Contains(got, ": "+c.want) {
			t.Errorf("%q: %v, want %s", c.text, err, c.want)
		}
	}
	_, err := notation.Read("1 2 3 4 5", notation.Options{Branch: 2})
	if want := `1:1: notation.row_length branch="2" count="5" fewer="4" more="8"`; err == nil || err.Error() != want {
		t.Errorf("five leaves: %v, want %s", err, want)
	}
}

func TestCommentsAreKept(t *testing.T) {
	t.Parallel()
	for _, tree := range []string{"(a, // three\n(b))", "[[ // three\n1]]", "a: [b] # three", "a # three\n  b", "A( /* three */ B,C)"} {
		r, err := notation.Read("## one\nThe title\n"+tree+"\n# four\n", notation.Options{})
		if want := []string{"one", "The title", "three", "four"}; err != nil || !slices.Equal(r.Comments, want) {
			t.Errorf("%q: comments %q, %v, want %q", tree, r.Comments, err, want)
		}
	}
}
