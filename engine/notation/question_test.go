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

const (
	efg      = `EFG 2 R "toy" { "Up" "Down" }` + "\n"
	twoByTwo = "r<s<p=4 q=9> t<u=6 v=7>>"
)

// found has trees as they stand in course notes and students' programs. None is in doubt.
var found = []example{
	{notation.Outline, "R (MAX)\n├── S (MIN): p=4, q=9\n└── T (MIN): u=6", "R (MAX):max<S (MIN):min<p=4 q=9> T (MIN):min<u=6>>"},
	{notation.Outline, "R\n  S (Min node): 4, 9\n  T [MIN] -> 6, 7", "R<S (Min node):min<=4 =9> T [MIN]:min<=6 =7>>"},
	{notation.Outline, "r\n  s\n    p (4)\n    q(9)\n  t\n    u [value: 6]\n    v → 7", twoByTwo},
	{notation.Outline, "r\n  s\n    p=4, q=9\n  t: u(6), v(7)", twoByTwo},
	{notation.Outline, "甲（极大）\n  乙（极小）：3、5\n  1", "甲（极大）:max<乙（极小）:min<=3 =5> =1>"},
	{notation.Outline, "1. Solve this\nr\n  s=1\n    ?\n    2", "r<s~1<=? =2>>"},
	{notation.Outline, "r\n- a=3\n- b: [1, 2]", "r<a=3 b<=1 =2>>"},
	{notation.Nested, "题目(1)：[[3,12,8],[2,4,6]]", threeByThree},
	{notation.Nested, "tree: list[list] = [[3,12,8],[2,4,6]]", threeByThree},
	{notation.Nested, "[[3,12],[?,4]]", "<<=3 =12> <=? =4>>"},
	{notation.Nested, "[['?',4],[3,12]]", "<<=? =4> <=3 =12>>"},
	{notation.Nested, "[('D',3),('E',5)]", "<D=3 E=5>"},
	{notation.Nested, "[[1, 2], [1, 3]]", "<<=1 =2> <=1 =3>>"},
	{notation.Nested, "[9007199254740992, 1e300]", "<=9.007199254740992e+15 =1e+300>"},
	{notation.SExpr, "’((3 12 8) (2 4 6))", threeByThree},
	{notation.SExpr, "(defparameter *tree*\n  '((3 12 8) (2 4 6))) ; figure 2", threeByThree},
	{notation.SExpr, "(define t '(r (s (p . 4) (q . 9)) (t (u . 6) (v . 7))))", twoByTwo},
	{notation.Nested, "t = np.array([[3,12,8],[2,4,6]])", threeByThree},
	{notation.Nested, "int[][] t = new int[][] {{3,12,8},{2,4,6}};", threeByThree},
	{notation.Nested, "t: list[list[int]] = [[3,12,8],[2,4,6]]", threeByThree},
	{notation.Nested, `{"name": "A", "player": "MIN", "children": [{"utility": 3}]}`, "A:min<=3>"},
	{notation.Nested, "# MAX is at the root, and MIN below.\n[[3,12,8], # first MIN node\n [2,4,6]]", threeByThree},
	{notation.Outline, "R (Minimizer)\n  Max player: 4, 9\n  乙（機會）：6、7", "R (Minimizer):min<Max player:max<=4 =9> 乙（機會）:chance<=6 =7>>"},
	{notation.Outline, "Max Planck\n  Min Lee: 4, 9\n  1", "Max Planck<Min Lee<=4 =9> =1>"},
	{notation.List, "(A,(n7),(e2-e4),(叶子9))", "A<n7 e2-e4 叶子9>"},
	{notation.List, "(None,1O=3,None=5)", "None<1O=3 None=5>"},
	{notation.DOT, `digraph { A -> {D E}; A [player=min]; D [shape=record, label="{D|3}"]; E [utility=5] }`, "A:min<D=3 E=5>"},
	{notation.Mermaid, "graph TD\nsubgraph MIN\nA\nend\nA --> B\nB --> d[D 3]", "A:min<B<D=3>>"},
	{notation.Forest, `\begin{forest}[$\bigtriangledown$ [3] [5]]\end{forest}`, "▽:min<=3 =5>"},
	{notation.List, "(a,(?),(b))", "a<? b>"},
	{notation.List, "(1, (2), (3))", "1<2 3>"},
	{notation.Textbook, "A(B=8(p=4,q=9),C=1(u=6))", "A<B~8<p=4 q=9> C~1<u=6>>"},
	{notation.Textbook, "A=?(2,3)", "A<=2 =3>"},
	{notation.Textbook, "A=5(p=4,x=?)", "A~5<p=4 x=?>"},
	{notation.Row, "2\n3 5 6 9", "<<=3 =5> <=6 =9>>"},
	{notation.Row, "7\n5 6 9", "<<=7 =5> <=6 =9>>"},
	{notation.Tuples, "t = ('r', None, ('s', None, ('p', 4), ('q', 9)), ('t', None, ('u', 6), ('v', 7)))", twoByTwo},
	{notation.Tuples, "('chance', None, [(0.9, 3), (0.1, [5, 6])])", "chance:chance<0.9*=3 0.1*<=5 =6>>"},
	{notation.Tuples, "('A', None, [('B', 3, []), ('C', 5, [])])", "A<B=3 C=5>"},
	{notation.Tuples, "(1, (2, None, None), (3, None, (4, None, None)))", "1<2 3<4>>"},
	{notation.Adjacency, "kids = {0: [1, 2], 1: [3, 4]}\nscores = {2: 1, 3: 4, 4: 0}", "0<1<3=4 4=0> 2=1>"},
	{notation.Adjacency, `g = {"a":["b","c"]}` + "\n" + `types = {"a":"Max","b":"Leaf","c":"Terminal"}` + "\nvalues = {'b': 1, 'c': 2}", "a:max<b=1 c=2>"},
	{notation.Adjacency, "scores = {1: 2, 2: 6}\nkids = {0: [1, 2]}\nkinds = {0: 'min'}", "0:min<1=2 2=6>"},
	{notation.Adjacency, "{0: [1, 2], 1: 5, 2: 7}", "0<1=5 2=7>"},
	{notation.Adjacency, "a -> b -> c\na -> d", "a<b<c> d>"},
	{notation.Adjacency, "r -> s\ns -> p\ns=8\np=4", "r<s~8<p=4>>"},
	{notation.Adjacency, "r: [s, t]\ns: [min]\nt: [min, v=7]\nmin: [1]", "r<s<min:min<=1>> t<^min:min<^=1> v=7>>"},
	{notation.Adjacency, "r:chance: [0.25*s, 0.75*t]\ns:chance: [1*t]\nt=1", "r:chance<0.25*s:chance<1*t=1> ^0.75*t=1>"},
	{notation.Adjacency, "Jose\u0301: [b]\nr: [José]", "r<Jose\u0301<b>>"},
	{notation.Edges, "[('r', 's'), ('r', 't'), ('s', 'p')]", "r<s<p> t>"},
	{notation.Edges, "edges = [['r','s'],['r','t']]\nvalues = {'s': 1, 't': 3}", "r<s=1 t=3>"},
	{notation.Edges, "parent,child\nA,B\nA,C\nB,D", "A<B<D> C>"},
	{notation.Edges, "A;B\nA;C", "A<B C>"},
	{notation.Edges, "A B\nA C\nB 3\nB 4\nC=5", "A<B<=3 =4> C=5>"},
	{notation.Records, "g = {'r': {'children': ['s', 't']}, 's': {'value': 4}, 't': {'score': 9, 'children': []}}", "r<s=4 t=9>"},
	{notation.Records, "{'r': {'is_max': False, 'left': 's', 'right': None}, 's': {'value': 4, 'terminal': True}}", "r:min<s=4>"},
	{notation.Records, `[{"id":1,"parent":null},{"id":2,"parent":1,"value":3},{"id":3,"parent":1,"value":5}]`, "1<2=3 3=5>"},
	{notation.Records, "moves = {'A': {'a1': 'B', 'a2': 'C'}, 'B': {'b1': 'D'}}\nworth = {'C': 3, 'D': 12}", "A<B<D=12> C=3>"},
	{notation.DOT, "digraph g {\n  R -> S -> 4;\n  R -> {6 T}; T -> -7 // end\n}", "R<S<=4> =6 T<=-7>>"},
	{notation.DOT, `strict digraph { node [shape=invtriangle]; 0; node [shape=box]; 0 -> 1; 0 -> 1; 0 -> 2; 1 [label=3]; 2 [label="x\n5"] }`, "0:min<=3 x=5>"},
	{notation.DOT, `digraph { 根 -> a [label="0.3"]; 根 -> b [label=0.7]; a [label=<<b>a</b><br/>6>]; b [xlabel=1, xlabel=2]; a -> b [style=invis] }`, "根:chance<0.3*a=6 0.7*b=2>"},
	{notation.DOT, "graph { 1 -- 2; 1 -- 3 }", "1<2 3>"},
	{notation.Mermaid, "graph TD\n    R[Max] --> S[Min]\n    S --> P[4]\n    S --> Q[9]", "R:max<S:min<=4 =9>>"},
	{
		notation.Mermaid,
		"```mermaid\n%%{init: {'a': 1, 'b': 2}}%%\nflowchart LR\n  A((A)):::minNode -->|go| D[\"3\"] & E(e: 12)\n  A -- r --> F[f (2)]; A -.-> G[-4]\n  style G fill:#f9f\n```",
		"A:min<go=3 e=12 f=2 =-4>",
	},
	{notation.Mermaid, "graph TD; A --x B --> C; A == so ==> D; A -. or .-> E", "A<B<C> D E>"},
	{notation.Mermaid, "A-->B\nA-->C\nB-->D", "A<B<D> C>"},
	{notation.Forest, "\\begin{forest}\n[R [S [4] [9]] [T [6]]]\n\\end{forest}", "R<S<=4 =9> T<=6>>"},
	{
		notation.Forest,
		"\\usepackage[a,b]{forest}\n\\begin{forest} for tree={circle,draw}\n[$A$ % [root\n [B [$-\\infty$][$\\frac{1}{2}$]] [,min [\\textbf{3}]]]\n\\end{forest}\n\\end{document}",
		"A<B<=-Inf =0.5> :min<=3>>",
	},
	{notation.Gambit, efg + `p "" 1 1 "" { "l" "r" } 0` + "\n" + `t "" 1 "" { 4 -4 } t "" 2 "" { 6, -6 }`, "<l=4 r=6>"},
	{notation.Gambit, efg + `p "go" 2 1 "" { "l" "r" } 0 t "" 1 "" { 1 2 } t "" 2 "" { 3 4 }`, "go:min<l=[1 2] r=[3 4]>"},
	{
		notation.Gambit, efg + "\"two\nlines\"" + ` c "" 1 "" { "H" 1/4 "T" 3/4 } 0 t "" 1 "" { 1 -1 } p "" 1 1 "" { "a" "b" } 1 t "" 1 t "" 0`,
		":chance<0.25*H=1 0.75*T<a=2 b=1>>",
	},
}

func TestTreesAsPeopleHaveThem(t *testing.T) {
	t.Parallel()
	for _, e := range found {
		e.check(t, notation.Options{})
		e.check(t, notation.Options{From: e.notation})
		e.text = "# a comment\r\nHomework 3\r\n" + strings.ReplaceAll(e.text, "\n", "\r\n") + "\r\n"
		e.check(t, notation.Options{})
	}
}

// An outcomeOf is a text, and what [outcome] shows for it.
type outcomeOf struct{ text, want string }

// doubtful has texts that could be taken for another game than was meant.
var doubtful = []outcomeOf{
	{`{"name":"A","children":{"right":2,"left":5}}`, "A<left=5 right=2>"},
	{`{"type":"chance","children":[[0.1,12],[0.9,3]]}`, "1:1 even_odds"},
	{`{"type":"chance","children":[{"p":0.1,"node":12},{"p":0.9,"node":3}]}`, "1:1 even_odds"},
	{"A -> B 0.5\nA -> C 0.5\nB = 3\nC = 5", "1:6 name_and_number"},
	{"Root: A\nA -> 3, 12", "1:1 title_root | --game minimax Root<A<=3 =12>>"},
	{"Question 1:\n  A\n    3\n    12", "1:1 title_root | --game minimax Question 1<A<=3 =12>>"},
	{"Tree(Tree(3,12),Tree(2,4))", "1:1 foreign_code"},
	{`{"depth":2,"values":[3,12,2,4]}`, "1:2 unknown_field"},
	{"A\n  B\n    value: 5\n    depth: 1", "4:5 no_move_name | --game minimax A<B<value=5 depth=1>>"},
	{`{'A': {'B': 0}, 'B': {'D': 3}}`, "1:17 named_again | --from json <A<B=0> B<D=3>>"},
	{`{"name":"A (MIN)","children":[3,12]}`, "A (MIN):min<=3 =12>"},
	{"min_root(3,12)", "1:1 who_starts | --root max min_root:max<=3 =12> | --root min min_root:min<=3 =12>"},
	{"[ # MIN\n[3,12],\n[2]]", "1:5 who_starts | --root max :max<<=3 =12> <=2>> | --root min :min<<=3 =12> <=2>>"},
	{"[\n[3,12], # MIN\n[2]] # MIN", "<<=3 =12> <=2>>"},
	{"对手先走\n[[3],[2]]", "1:1 who_starts | --root max :max<<=3> <=2>> | --root min :min<<=3> <=2>>"},
	{"A\n  win\n  draw", "2:3 outcome_leaf | --game last-move A<win draw>"},
	{"A\n  得分3\n  得分12", "2:3 value_in_label | --game minimax A<得分3=3 得分12=12> | --game last-move A<得分3 得分12>"},
	{"game = [[4, 9], [6, 7]]\ncount = 0", "2:1 unread"},
	{"import math\ndepth = 3\nt = [[1], [2]]\nprint(f(t))", "2:1 unread"},
	{"[[3,12],[2,4]]\n1 2 3", "2:1 unread"},
	{"Solve:\n```\na: [b]\nb=1\n```\nIt is 1.", "6:1 expected_entry"},
	{"kids = {0: [1]}\nnames = {0: 'root'}", "2:13 expected_number"},
	{"{'A': {'children': ['B'], 'depth': 1}, 'B': {'value': 3}}", "A<B=3>"},
	{"Name: Li\na: [b, c]", "2:1 two_roots"},
	{"[1O,5,7]", "1:2 expected_number"},
	{`[["n/a",12],[2]]`, "1:3 expected_number"},
	{"(a,(None),(b))", "1:4 null_label | --game last-move a<None b>"},
	{"A\n  Leaf 7\n  Leaf 1", "2:3 value_in_label | --game minimax A<Leaf 7=7 Leaf 1=1> | --game last-move A<Leaf 7 Leaf 1>"},
	{"A\n  Leaf 1\n  Leaf 0", "2:3 value_in_label | --game minimax A<Leaf 1=1 Leaf 0=0> | --game last-move A<Leaf 1 Leaf 0>"},
	{"A\n  3分\n  $5\n  draw", "2:3 value_in_label | --game last-move A<3分 $5 draw>"},
	{"A\n  1.1 B\n    1.1.1 D 3", "3:5 value_in_label | --game minimax A<1.1 B<1.1.1 D 3=3>> | --game last-move A<1.1 B<1.1.1 D 3>>"},
	{"{'A': ['3', '5']}", "1:8 value_in_label | --game minimax A<=3 =5> | --game last-move A<3 5>"},
	{"(setq t '((3) (2)))\n(solve t)", "2:1 tree.second_root"},
	{"is_max = False\n[[3],[2]]", "1:10 expected_number"},
	{"[[3],[2]] # the root is a MIN node", "1:13 who_starts | --root max :max<<=3> <=2>> | --root min :min<<=3> <=2>>"},
	{"极小方先走\n[[3],[2]]", ":min<<=3> <=2>>"},
	{"A\n chance\n  0.9 3\n  0.1 5", "2:2 even_odds"},
	{"A (chance)\n  3 (90%)\n  5 (10%)", "1:1 even_odds"},
	{"MIN1(3,5)", "1:1 who_starts | --root max MIN1:max<=3 =5> | --root min MIN1:min<=3 =5>"},
	{"A (8)\n  b=8", "A~8<b=8>"},
	{"A\n  [3,12]\n  [2,4]", "A<<=3 =12> <=2 =4>>"},
	{"A\n  B -> C\n  D", "2:3 arrow_in_label"},
	{"A\n  B: x, y\n  D", "2:3 list_in_label"},
	{"[('a','x'),('b','y')]", "1:13 two_roots"},
	{"MIN moves first.\n[[3],[2]]", ":min<<=3> <=2>>"},
	{"[9007199254740993, x=-12345678901234567891]", "1:22 rounded"},
	{"(9 (2 5 6) 3)", "1:1 ambiguous | --from sexpr 9<2<5 6> 3> | --from json <=9 <=2 =5 =6> =3>"},
	{"(A,(3,12),(2,4))", "1:1 ambiguous | --from list --game minimax A<3<=12> 2<=4>> | --from list --game last-move A<3<12> 2<4>> | --from json A<<=3 =12> <=2 =4>>"},
	{"(p=4,q=9)", "1:1 ambiguous | --from list p~4<q=9> | --from json <p=4 q=9>"},
	{"int leaves[4] = { 4, 11, 7, 2 };", "1:17 ambiguous | --from json <=4 =11 =7 =2> | --branch 2 <<=4 =11> <=7 =2>>"},
	{"[[(1,1)],[(-1,2)]]", "1:1 ambiguous | --from json <<<=1 =1>> <<=-1 =2>>> | --algo maxn <<=[1 1]> <=[-1 2]>>"},
	{"('A', [('B', 3), ('C', 5)])", "1:1 ambiguous | --from json A<<B=3 C=5>> | --from tuples A<B=3 C=5>"},
	{"[(0,1),(0,2)]", "1:1 ambiguous | --from json <<=0 =1> <=0 =2>> | --from edges 0<1 2> | --algo maxn <=[0 1] =[0 2]>"},
	{"a = [b, c]", "1:1 ambiguous | --from json b<c> | --from adjacency a<b c>"},
	{"3\n 3\n  3\n  5\n 2\n  2", "1:1 numbered | --game minimax 3<3<=3 =5> 2<=2>> | --game last-move 3<3<3 5> 2<2>>"},
	{`{"title": "Week 3", "tree": [[3,12],[2,4]]}`, "<<=3 =12> <=2 =4>>"},
	{`{"tree": {"A": {"B": 3, "C": 5}}}`, "A<B=3 C=5>"},
	{`{"name": "hw", "version": 2, "meta": {"a": [1]}, "game": {"children": [{"value": 3}, {"value": 5}]}}`, "<=3 =5>"},
	{`{"title": "x", "first": "MIN", "tree": [[3,12],[2,4]]}`, ":min<<=3 =12> <=2 =4>>"},
	{`{"maximizing": false, "tree": [[3,12],[2,4]]}`, "1:2 unknown_field"},
	{`{"depth_limit": 1, "tree": [[3,12],[2,4]]}`, "1:2 unknown_field"},
	{`{"title": "x", "root": "A", "tree": {"A": ["B","C"]}, "values": {"B": 3, "C": 5}}`, "A<B=3 C=5>"},
	{`{"root": "B", "tree": {"A": ["B","C"], "B": [1, 2], "C": 5}}`, "1:10 other_root"},
	{`{"title": "x", "a": [[3,12],[2,4]], "b": [[1,2],[3,4]]}`, "1:37 unknown_field"},
	{`{"title": "x", "children": [{"value": 3}, {"value": 5}]}`, "<=3 =5>"},
	{`[{"name": "A", "children": [{"value": 3}, {"value": 5}]}]`, "A<=3 =5>"},
	{"{'root': ['left', 'right'], 'left': 3, 'right': 5}", "root<left=3 right=5>"},
	{`{"root": {"children": ["a", "b"]}, "a": {"value": 3}, "b": {"value": 5}}`, "root<a=3 b=5>"},
	{`{"right": {"value": 5}, "left": {"value": 3}}`, "<left=3 right=5>"},
	{`{"val": 0, "Right": {"val": 5}, "left_child": {"val": 3, "left": null}}`, "~0<left_child=3 Right=5>"},
	{`{"a": {"right": "c", "left": "b"}, "b": {"value": 3}, "c": {"value": 5}}`, "a<b=3 c=5>"},
	{`{"A": {"right": 5, "left": 3}}`, "A<left=3 right=5>"},
	{`{"a": {"is_max": "no", "children": ["b", "c"]}, "b": {"value": 3}, "c": {"value": 8}}`, "a:min<b=3 c=8>"},
	{`{"a": {"is_max": "perhaps", "children": ["b"]}, "b": {"value": 3}}`, "1:18 expected_truth"},
	{`{"name": "MIN", "children": [{"value": 3}, {"value": 5}]}`, "MIN:min<=3 =5>"},
	{`{"name": "A", "children": [{"name": "3"}, {"name": "5"}]}`, "1:28 value_in_label | --game minimax A<=3 =5> | --game last-move A<3 5>"},
	{`{"name": "A", "children": [{"name": 3}, {"name": 5}]}`, "1:28 value_in_label | --game minimax A<=3 =5> | --game last-move A<3 5>"},
	{`{"value": 3, "value": 5}`, "1:14 field_twice"},
	{`{"A": [{"B": [3, 5]}, {"C": [2, 9]}]}`, "A<B<=3 =5> C<=2 =9>>"},
	{`{"L": [3, 5], "R": [2, 9]}`, "<L<=3 =5> R<=2 =9>>"},
	{`{"chance": {0.25: 8, 0.75: 4}}`, "chance:chance<0.25*=8 0.75*=4>"},
	{"t = {'A': ['B', 'C'], 'B': [1, 2], 'C': [3]}\ndepth = {'B': 1}", "2:10 inner_number"},
	{"t = {'A': ['B', 'C']}\nkinds = {'A': 'chance'}\nprobs = {'B': 0.1, 'C': 0.9}\nvalues = {'B': 10, 'C': 0}", "A:chance<0.1*B=10 0.9*C=0>"},
	{`["chance", [0.9, 3], [0.1, 5]]`, "1:1 even_odds"},
	{"chance((0.9,3),(0.1,5))", "1:1 even_odds"},
	{"['A', [['B', [3, 5]], ['C', [2, 9]]]]", "1:1 ambiguous | --from json A<<B<<=3 =5>> C<<=2 =9>>>> | --from tuples A<B<=3 =5> C<=2 =9>>"},
	{"('A', 0, ('B', 0, ('D', 3), ('E', 5)), ('C', 4))", "1:1 ambiguous | --from list A<=0 B<=0 D<=3> E<=5>> C<=4>> | --from tuples A~0<B~0<D=3 E=5> C=4>"},
	{"[0, [0, [6], [4]], [0, [1], [9]]]", "1:1 ambiguous | --from json <=0 <=0 <=6> <=4>> <=0 <=1> <=9>>> | --from list --game minimax 0<0<=6 =4> 0<=1 =9>> | --from list --game last-move 0<0<6 4> 0<1 9>>"},
	{"(0, (0, 6, 4), (0, 1, 9))", "1:1 ambiguous | --from list --game minimax 0<0<=6 =4> 0<=1 =9>> | --from list --game last-move 0<0<6 4> 0<1 9>> | --from json <=0 <=0 =6 =4> <=0 =1 =9>>"},
	{"[0, [[0, [[6, []], [4, []]]], [0, [[1, []]]]]]", "1:15 tree.no_value"},
	{"(None, [(None, [(6, []), (4, [])]), (1, [])])", "<<=6 =4> =1>"},
	{"[[0,1],[0,2],[1,3],[1,4]]", "1:1 ambiguous | --from json <<=0 =1> <=0 =2> <=1 =3> <=1 =4>> | --from edges 0<1<3 4> 2>"},
	{"[[[3,1],[1,4]],[[2,2],[5,0]]]", "<<<=3 =1> <=1 =4>> <<=2 =2> <=5 =0>>>"},
	{"A(B((3,1),(1,4)),C((2,2),(5,0)))", "1:1 ambiguous | --from textbook A<B<<=3 =1> <=1 =4>> C<<=2 =2> <=5 =0>>> | --algo maxn A<B<=[3 1] =[1 4]> C<=[2 2] =[5 0]>>"},
	{"(A,(B,(3,1),(1,4)),(C,(2,2),(5,0)))", "1:1 ambiguous | --from list --game minimax A<B<3<=1> 1<=4>> C<2<=2> 5<=0>>> | --from list --game last-move A<B<3<1> 1<4>> C<2<2> 5<0>>> | --from json A<B<<=3 =1> <=1 =4>> C<<=2 =2> <=5 =0>>>"},
	{`{"L": {"a": (3,1), "b": (1,4)}, "R": (2,2)}`, "1:1 ambiguous | --from json <L<a<=3 =1> b<=1 =4>> R<=2 =2>> | --algo maxn <L<a=[3 1] b=[1 4]> R=[2 2]>"},
	{"A\n  B: (3,1), (1,4)\n  (2,2)", "A<B<=[3 1] =[1 4]> =[2 2]>"},
	{"A: [p, q]\np: (3,1)\nq: (1,4)", "1:1 ambiguous | --from adjacency A<p<=3 =1> q<=1 =4>> | --algo maxn A<p=[3 1] q=[1 4]>"},
	{"min(4,p,q)", "1:7 expected_number_or_blank"},
	{"A(4,p,q)", "1:5 mixed_leaves | --game last-move A<4 p q>"},
	{"[3, 5, 2, 9, 12, 5, 23, 23]", "1:1 ambiguous | --from json <=3 =5 =2 =9 =12 =5 =23 =23> | --branch 2 <<<=3 =5> <=2 =9>> <<=12 =5> <=23 =23>>>"},
	{"scores = [3, 5, 2, 9]", "1:10 ambiguous | --from json <=3 =5 =2 =9> | --branch 2 <<=3 =5> <=2 =9>>"},
	{"Leaves: 3 5 6 9", "1:1 ambiguous | --from adjacency Leaves<=3 =5 =6 =9> | --branch 2 <<=3 =5> <=6 =9>>"},
	{"1: 2 3\n2: 4\n3: 5", "1:1 ambiguous | --game minimax 1<2=4 3=5> | --game last-move 1<2<4> 3<5>>"},
	{"1: 2 3\n2: 4 5", "1<2<4 5> 3>"},
	{"5\n  4\n    3\n  3", "1:1 numbered | --game minimax 5<4<=3> =3> | --game last-move 5<4<3> 3>"},
	{"A\n  1 1\n    0 1\n  0 0", "3:5 value_in_label | --game minimax A<1 1<=0 =1> =0 =0> | --game last-move A<1 1<0 1> 0 0>"},
	{"fib(3)\n  fib(2)\n  fib(1)", "2:3 value_in_label | --game minimax fib(3)<fib=2 fib=1> | --game last-move fib(3)<fib(2) fib(1)>"},
	{"A\n  B (0.9)\n    3\n  C (0.1)\n    5", "A<B~0.9<=3> C~0.1<=5>>"},
	{"MAX\n  MIN 3\n  MIN 5", "2:3 value_in_label | --game minimax MAX:max<MIN 3=3 MIN 5=5>"},
	{"A(B(win,+1),C(lose,-1))", "1:5 mixed_leaves | --game last-move A<B<win +1> C<lose -1>>"},
	{"The root is a minimizer.\n[[3,12],[2,4]]", ":min<<=3 =12> <=2 =4>>"},
	{"Root: MIN\n[[3,12],[2,4]]", ":min<<=3 =12> <=2 =4>>"},
	{"# MIN to move\n[[3,12],[2,4]]", ":min<<=3 =12> <=2 =4>>"},
	{"MAX moves second\n[[3,12],[2,4]]", "1:1 who_starts | --root max :max<<=3 =12> <=2 =4>> | --root min :min<<=3 =12> <=2 =4>>"},
	{"Levels: MIN, MAX\n[[3,12],[2,4]]", "1:1 who_starts | --root max :max<<=3 =12> <=2 =4>> | --root min :min<<=3 =12> <=2 =4>>"},
	{"根结点为MIN\n[[3,12],[2,4]]", ":min<<=3 =12> <=2 =4>>"},
	{"极大极小搜索，MAX先走，MIN后走\n[[3,12],[2,4]]", "<<=3 =12> <=2 =4>>"},
	{"Minimax quiz (10 min)\n[[3,12],[2,4]]", "<<=3 =12> <=2 =4>>"},
	{"What if MIN moves first?\n[[3,12],[2,4]]", "1:1 who_starts | --root max :max<<=3 =12> <=2 =4>> | --root min :min<<=3 =12> <=2 =4>>"},
	{"[[3,12],[2,4]]\n# min goes first", "2:3 who_starts | --root max :max<<=3 =12> <=2 =4>> | --root min :min<<=3 =12> <=2 =4>>"},
	{"MIN先走：[[3,12],[2,4]]", ":min<<=3 =12> <=2 =4>>"},
	{"MIN moves first\nchance((3,12),(2,4))", "2:1 ambiguous | --from textbook chance:chance<:min<=3 =12> :min<=2 =4>> | --algo maxn chance:chance<=[3 12] =[2 4]>"},
	{"min_tree = [[3,12],[2,4]]", "<<=3 =12> <=2 =4>>"},
	{"[9007199254740993.0, 1]", "1:2 rounded"},
	{"A\n  x = 18014398509481985", "2:7 rounded"},
	{"[1e400, 1]", "1:2 expected_number"},
	{"Homework 3\n=====\nName: Li Lei\n(a)\n[[3,12],[2,4]]", "<<=3 =12> <=2 =4>>"},
	{"depth = 3\n[[3,12],[2,4]]", "1:1 unread"},
	{"start: left right\nleft: 3 5\nright: 2 9", "start<left<=3 =5> right<=2 =9>>"},
	{"Game tree\nA B\nA C", "2:1 two_roots"},
	{"a -> b, c -> d", "1:11 expected_label"},
	{"A(B(3,5),C(2,9))\nwhere B is MIN", "2:1 unread"},
	{"[[3,,12],[2,4]]", "1:5 expected_label"},
	{"[[3 12],[2,4]]", "1:5 expected_separator"},
}

// outcome shows a text's tree, or its fault and the tree of each flag that it offers.
func outcome(text string) string {
	r, err := notation.Read(text, notation.Options{})
	if err == nil {
		return show(r.Tree, engine.Root)
	}
	fault, _ := errors.AsType[*source.Error](err)
	got := fmt.Sprintf("%d:%d %s", fault.Line, fault.Column, strings.TrimPrefix(fault.Code, "notation."))
	if question, ok := errors.AsType[*notation.Ambiguity](err); ok {
		for _, reading := range question.Readings {
			got += " | " + reading.Flags + " " + show(reading.Tree, engine.Root)
		}
	}
	return got
}

func TestNothingIsGuessed(t *testing.T) {
	t.Parallel()
	for _, c := range slices.Concat(doubtful, pictures) {
		if got := outcome(c.text); got != c.want {
			t.Errorf("%q\n got %s\nwant %s", c.text, got, c.want)
		}
	}
}

func TestPayoffsInEveryNotation(t *testing.T) {
	t.Parallel()
	for _, e := range []example{
		{notation.Nested, "[[1,2,6],(4,2,3)]", "<=[1 2 6] =[4 2 3]>"},
		{notation.List, "(A,(1,2),p=(3,4))", "A<=[1 2] p=[3 4]>"},
		{notation.Textbook, "A((1,2),B((3,4)))", "A<=[1 2] B<=[3 4]>>"},
		{notation.Outline, "A\n  (1,2)\n  p (3,4)\n  B: (5,6), (7,8)", "A<=[1 2] p=[3 4] B<=[5 6] =[7 8]>>"},
		{notation.Adjacency, "t = {'A': ['p', 'q']}\nu = {'p': (1,2), 'q': (3,4)}", "A<p=[1 2] q=[3 4]>"},
	} {
		e.check(t, notation.Options{Payoffs: true})
	}
}

func TestADepthIsNeverALeaf(t *testing.T) {
	t.Parallel()
	_, err := notation.Read("3\n4 11 7 2 8 6 10 1", notation.Options{Branch: 3})
	if want := `2:1: notation.row_length branch="3" count="8" fewer="3" more="9"`; err == nil || err.Error() != want {
		t.Errorf("%v, want %s", err, want)
	}
}

func TestLocate(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{"(a,(b),(c))": "1:8: x", "a: [b, c]\nc=1\nb=2": "1:8: x", "a\n b\n c": "3:2: x"} {
		r, err := notation.Read(text, notation.Options{})
		if err != nil {
			t.Fatal(err)
		}
		if got := r.Locate(&engine.NodeError{Node: 2, Code: "x"}).Error(); got != want {
			t.Errorf("%q: %s, want %s", text, got, want)
		}
	}
}

func TestRepeatsThatWouldNotFitAreRefused(t *testing.T) {
	t.Parallel()
	var text strings.Builder
	for i := range 60 {
		fmt.Fprintf(&text, "a%d: [a%d, b%[2]d]\nb%[2]d: [a%[2]d]\n", i, i+1)
	}
	if _, err := notation.Read(text.String(), notation.Options{}); err == nil || !strings.Contains(err.Error(), "tree.too_many_repeats") {
		t.Error(err)
	}
}

func TestWrittenLabelsAreNeverDoubted(t *testing.T) {
	t.Parallel()
	for _, text := range []string{`(A,("3分"),("$5"))`, `(A,("3"),("5"))`, `("▽",3,5)`, `(A:chance,0.25,0.75)`, "\"MIN1\": [b, c]\nb: [c]\nc=1"} {
		first, err := notation.Read(text, notation.Options{})
		if err != nil {
			t.Fatal(err)
		}
		for _, n := range []notation.Notation{notation.List, notation.Nested, notation.Outline} {
			var written strings.Builder
			if err := notation.Write(&written, first.Tree, n); err != nil {
				t.Fatal(err)
			}
			again, err := notation.Read(written.String(), notation.Options{})
			if err != nil || show(again.Tree, engine.Root) != show(first.Tree, engine.Root) {
				t.Errorf("%q: %v", written.String(), err)
			}
		}
	}
}
