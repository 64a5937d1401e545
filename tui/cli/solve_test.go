package cli_test

import (
	"encoding/json"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"boyi/tui/cli"
)

const (
	book   = "[[3,12,8],[2,4,6],[14,5,2]]"
	ranged = "A(B:chance(min(2,2),min(1,2)),C:chance(min(0,2),min(-1,0)))"

	estimated = "A(B=8(p=4,q=9),C=1(u=6,v=7))"
	shared    = "r: [s, t]\ns: [p, q]\nt: [q, v]\np=4\nq=9\nv=7\n"
	unknown   = "[[3,12,8],[?,4,6]]"
	threeWay  = "[[[(1,2,3),(4,2,1)],[(6,1,2),(7,4,-1)]],[[(5,-1,-1),(-1,5,2)],[(7,7,-1),(5,4,5)]]]" // MIT 6.034
)

// expectFields checks the fields of solve's JSON that want has.
func expectFields(t *testing.T, tree, flags, want string) {
	t.Helper()
	out, errs, _ := boyi(tree, "solve --json "+flags)
	var got, wanted map[string]json.RawMessage
	if err := json.Unmarshal([]byte(out), &got); err != nil {
		t.Errorf("%s %s: %v: %s", tree, flags, err, errs)
		return
	}
	if err := json.Unmarshal([]byte(want), &wanted); err != nil {
		t.Fatal(err)
	}
	for name := range wanted {
		if !reflect.DeepEqual(got[name], wanted[name]) {
			t.Errorf("%s %s: %s is %s, want %s", tree, flags, name, got[name], wanted[name])
		}
	}
}

func TestSolveJSON(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ tree, flags, want string }{
		{book, "--algo alphabeta --trace", `{"value":3,"best":1,"nodes":13,"leaves":9,"algorithm":"alphabeta","read":7,"examined":[0,1,2,3,6,7,8],
			"proven":true,"visited":11,"cuts":[{"node":"C","kind":"alpha","ancestor":"A"}],
			"moves":[{"move":1,"value":3,"bound":"exact"},{"move":2,"value":2,"bound":"at_most"},{"move":3,"value":2,"bound":"exact"}]}`},
		{book, "--trace", `{"cuts":[],"visited":13}`},
		{book, "--algo alphabeta --order reverse --trace", `{"value":3,"best":1,"examined":[8,7,6,5,4,3,2,1,0]}`},
		{book, "--return hard", `{"moves":[{"move":1,"value":3,"bound":"exact"},{"move":2,"value":3,"bound":"at_most"},{"move":3,"value":3,"bound":"at_most"}]}`},
		{"A:min(B(1,2),C(3,4))", "--algo alphabeta --trace", `{"cuts":[{"node":"C","kind":"beta","ancestor":"A"}]}`},
		{"[[10],[10,0]]", "--algo alphabeta", `{"value":10,"best":1,"nodes":6,"leaves":3,"algorithm":"alphabeta","read":2}`},
		{"[[10],[10,0]]", "--cut strict", `{"value":10,"best":1,"algorithm":"alphabeta_strict","read":3}`},
		{"(a,(b,(x)),(c,(d),(e,(g),(h)),(f)))", "", `{"value":-1,"best":"c","nodes":9,"leaves":5,"algorithm":"winlose","read":5}`},
		{"[-inf,[inf,inf]]", "", `{"value":"inf","best":2,"nodes":5,"leaves":3,"algorithm":"minimax","read":3}`},
		{"A:chance(0.1*1,0.2*1,0.7*0)", "", `{"value":0.3,"best":null,"nodes":4,"leaves":3,"algorithm":"expectimax","read":3}`},
		{"A(123456789012345,7.10000000000002,C:chance(1,2))", "", `{"moves":[{"move":1,"value":123456789012345,"bound":"exact"},{"move":2,"value":7.10000000000002,"bound":"exact"},{"move":"C","value":1.5,"bound":"exact"}]}`},
		{ranged, "--range -2,2 --trace", `{"value":1.5,"read":5,"cuts":[{"node":"min","kind":"alpha","ancestor":"A"},{"node":"C","kind":"range","ancestor":"A"}]}`},
		{estimated, "", `{"value":6,"best":"C","proven":true}`},
		{estimated, "--lookahead 1 --trace", `{"value":8,"best":"B","proven":false,"visited":3,"read":0,"examined":[]}`},
		{"A(B=1(4,9),C=8(6,7))", "--algo alphabeta --deepen --trace", `{"value":6,"proven":true,"visited":9,"examined":[2,3,0]}`},
		{"A(B=1(4,9),C=8(6,7))", "--algo alphabeta --order guess --trace", `{"examined":[2,3,0]}`},
		{shared, "", `{"value":7,"best":"t","read":4,"visited":7}`},
		{shared, "--table", `{"value":7,"best":"t","read":3,"visited":6}`},
		{threeWay, "--algo maxn", `{"value":[1,2,3],"best":1,"algorithm":"maxn",
			"moves":[{"move":1,"value":[1,2,3],"bound":"exact"},{"move":2,"value":[-1,5,2],"bound":"exact"}]}`},
		{unknown, "--algo alphabeta", `{"value":null,"best":null,
			"cases":[{"from":"-inf","to":3,"includes_to":true,"best":1,"read":4},{"from":3,"to":"inf","includes_to":false,"best":2,"read":6}]}`},
		{unknown, "--cut strict --range 0,20", `{"cases":[{"from":0,"to":3,"includes_to":false,"best":1,"read":4},` +
			`{"from":3,"to":3,"includes_to":true,"best":1,"read":6},{"from":3,"to":20,"includes_to":true,"best":2,"read":6}]}`},
		{unknown, "--unknown 3.5", `{"value":3.5,"best":2}`},
		{"[9,1]", "--range 0,9 --trace", `{"cuts":[{"node":"A","kind":"range"}],"moves":[{"move":1,"value":9,"bound":"exact"}]}`},
	} {
		expectFields(t, c.tree, c.flags, c.want)
	}
}

func TestSolveInWords(t *testing.T) {
	t.Parallel()
	const trace = "--algo alphabeta --trace"
	for _, c := range []struct{ tree, flags, want string }{
		{book, trace, "14. MIN can hold C to 2 or less. At A, MAX already has 3 from B, so C can do no better: 4 and 6 need not be read. This is an α-cut.\n"},
		{"[5,[[[2,9],7],8]]", trace, "Higher up, at A, MAX already has 5, so nothing below D can matter: 9 need not be read. This α-cut is a deep cut-off.\n"},
		{"[3,[[3,[2,9]]]]", trace, "At C, MAX already has 3, so D can do no better"}, // the parent is reason enough
		{"(a,(b,(x)),(c,(d),(e,(g),(h)),(f)))", trace, "Best play: a → b → x. The computer breaks ties by height, and so plays c.\n"},
		{"[inf,1]", trace, "MAX has ∞ at A, and nothing can beat that: 1 need not be read."},
		{book, "--limits own --trace", "The β of C is 2, and its ancestor A has α=3. Since β ≤ α, 4 and 6 need not be read."},
		{book, "--return hard --trace", "The best at C is 2, but fail-hard returns α instead: C is worth 3 or less."},
		{book, "--order reverse --trace", "The order is D, C and B."},
		{ranged, "--range -2,2 --trace", "Even if the other outcomes are all 2, C is worth at most 1. At A, MAX already has 1.5 from B"},
		{estimated, "--deepen --trace", "The search looks no further than B, and takes its estimate, 8."},
		{shared, "--table --trace", "q has been searched before. The table says that it is worth 9"},
		{threeWay, "--algo maxn --trace", "D gets (4,2,1). For player 3, 1 is no more than 3, so (1,2,3) stays."},
		{unknown, "", "A is worth max(3, min(?, 4)).\n"},
		{book, "--algo alphabeta", "Cuts:\n  α-cut at C, caused by A, skips 4 and 6\n"},
		{"A(chance(1,2),chance(3,4),chance(0,1))", "", "Best move: chance (child 2)\nWhy: MAX wants the largest value, and chance (child 2) is worth 3.5.\nBest play: A → chance (child 2)\n"},
	} {
		if got, errs, _ := boyi(c.tree, "solve "+c.flags); !strings.Contains(got, c.want) {
			t.Errorf("%s %s lacks %q:\n%s%s", c.tree, c.flags, c.want, got, errs)
		}
	}
}

func TestASettingThatDoesNothingGetsAWarningAndNoMore(t *testing.T) {
	t.Parallel()
	for flags, want := range map[string]string{
		"--algo expectimax":           "no chance node",
		"--algo minimax --cut strict": "--cut has no effect",
		"--table":                     "no position is reached twice",
		"--algo alphabeta":            "",
	} {
		for _, command := range []string{"solve ", "draw "} {
			if out, errs, code := boyi(book, command+flags); code != 0 || out == "" || !strings.Contains(errs, want) || (errs == "") != (want == "") {
				t.Errorf("%s%s: exit %d, %q; want the warning %q", command, flags, code, errs, want)
			}
		}
	}
}

func TestASettingThatDoesNotApplySaysWhy(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		flags string
		code  int
		want  string
	}{
		{"--algo minimax --return hard", 1, "only alpha-beta has those"},
		{"--algo minimax --limits own", 1, "only alpha-beta has"},
		{"--algo minimax --range 0,20", 1, "only alpha-beta cuts"},
		{"--range 0,12", 1, "found 14 here, outside the range 0,12"},
		{"--lookahead 1", 1, "<stdin>:1:2: the search stops at this node, 1 level down, but it has no estimate"},
		{"--order guess", 1, "no estimates to order"},
		{"--unknown 3", 1, "just one unknown leaf"},
		{"--range 5", 2, "such as -2,2"},
		{"--lookahead -1", 2, "from 0 up"},
		{"--order up", 2, "written|reverse"},
	} {
		if out, errs, code := boyi(book, "solve "+c.flags); code != c.code || out != "" || !strings.Contains(errs, c.want) {
			t.Errorf("%s: exit %d, %q; want exit %d and %q", c.flags, code, errs, c.code, c.want)
		}
	}
}

func TestAnUnknownLeafIsRefusedBesideChance(t *testing.T) {
	t.Parallel()
	if _, errs, code := boyi("A(B:chance(1,2),C(?,3))", "solve"); code != 1 || !strings.Contains(errs, ":1:19: an unknown leaf cannot be worked out in a tree with chance") {
		t.Errorf("exit %d, %q", code, errs)
	}
}

// variants has each kind of search, on a tree that shows it.
var variants = []struct{ tree, flags string }{
	{book, "--limits own --cut strict"}, {book, "--order reverse --return hard"}, {book, "--algo alphabeta --order worst"},
	{ranged, "--range -2,2"}, {ranged, "--range -inf,2 --return hard --cut strict --order reverse --limits own"},
	{estimated, "--algo alphabeta --deepen"}, {estimated, "--lookahead 1 --order guess"},
	{shared, "--table"}, {"r: [s, t]\ns: [p, q]\nt: [q]\nq: [x]\n", "--table"},
	{threeWay, "--algo maxn"}, {"A:chance(p=(1,2),B(q=(3,4),r=(5,0)))", "--algo maxn"}, {unknown, "--algo alphabeta"},
}

func TestEveryVariantHasWordsForEveryStepAndAFigureOfIt(t *testing.T) {
	t.Parallel()
	unworded := regexp.MustCompile(`[{}]|(explain|search|solve|watch|figure)\.[a-z]|NaN`)
	for _, v := range variants {
		for _, language := range []string{"en", "zh"} {
			var out, errs strings.Builder
			cli.Run(strings.Fields("solve --trace --lang "+language+" "+v.flags), strings.NewReader(v.tree), &out, &errs)
			if errs.Len() > 0 || unworded.MatchString(out.String()) || strings.Contains(out.String(), ". \n") {
				t.Errorf("%s in %s:\n%s%s", v.flags, language, &out, &errs)
			}
		}
		trace, _, _ := boyi(v.tree, "solve --trace "+v.flags)
		steps, _, _ := strings.Cut(trace, "\n\n") // of the first case, if there are several
		for _, line := range regexp.MustCompile(`(?m)^(\d+)\. (.*)$`).FindAllStringSubmatch(steps, -1) {
			picture, errs, _ := boyi(v.tree, "draw --step "+line[1]+" "+v.flags)
			if !strings.Contains(strings.Join(strings.Fields(picture), ""), strings.ReplaceAll(line[2], " ", "")) {
				t.Errorf("%s: the figure of step %s lacks %q:\n%s%s", v.flags, line[1], line[2], picture, errs)
			}
		}
	}
}

func TestASolvedFigureOfEveryFormReadsBack(t *testing.T) {
	t.Parallel()
	for _, v := range variants {
		reading := ""
		if v.tree == threeWay {
			reading = " --algo maxn"
		}
		want, _, _ := boyi(v.tree, "solve --json --order reverse"+reading)
		for _, how := range []string{"dot", "forest", "dot --step 5", "forest --step 5"} {
			picture, _, _ := boyi(v.tree, "draw --to "+how+" "+v.flags)
			got, errs, _ := boyi(picture, "solve --json --order reverse"+reading)
			if value := func(s string) string { return strings.Split(s, `,"best"`)[0] }; errs != "" || value(got) != value(want) {
				t.Errorf("%s as %s: %s%s, want %s", v.flags, how, errs, got, want)
			}
		}
	}
}

func TestAFigureHasTheFilesTitleAndALegend(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ tree, flags, want string }{
		{"# Question 3 <b>\n" + book, "--algo alphabeta --to svg", ">Question 3 &lt;b&gt;<"},
		{book, "--algo alphabeta --to dot", "α-cut at C, caused by A, skips 4 and 6"},
		{book, "--algo alphabeta --to forest", `$\alpha$=3 $\beta$=2`},
		{"(a,(b,(x)))", "--algo winlose", "a · first player loses"},
		{"(a,(b,(x)))", "--algo winlose", "W moving here wins"},
		{unknown, "--algo alphabeta", "2. ? > 3: best move C"},
	} {
		if got, errs, _ := boyi(c.tree, "draw "+c.flags); !strings.Contains(got, c.want) {
			t.Errorf("%s lacks %q:\n%s%s", c.flags, c.want, got, errs)
		}
	}
	if _, errs, code := boyi(book, "draw --algo alphabeta --step 27"); code != 1 || !strings.Contains(errs, "ends at step 26") {
		t.Errorf("past the last step: exit %d, %q", code, errs)
	}
}

func TestAnAnswerSaysWhatItRestsOn(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ tree, flags, want string }{
		{book, "solve --range 2,14 --trace", "exactly min(2, ≥2, ≥2) = 2"},
		{"[[1],[[9,3]]]", "solve --range 0,9 --trace", "exactly max(9, ≤9) = 9"},
		{"A(p=5,q=5,r=1)", "solve --order reverse", "q is worth 5. The tie goes to the move that was searched first.\n"},
		{"A(B(10),C(10,0))", "solve --order worst --algo alphabeta", "B is worth 10.\n"},
		{"[[5],[?,4],[1,4,7]]", "solve --algo alphabeta", "? ≤ 5: best move B; cuts 4 under C, 4 under D and 7;"},
		{"[(1,2),(3,0)]", "solve --algo maxn", "(3,0) gives player 1 the most."},
		{"[(1,2),(3,0)]", "draw --algo maxn", "( , ) payoffs, player 1's first"},
		{ranged, "draw --range -2,2 --to svg", "○ dice"},
	} {
		if got, errs, _ := boyi(c.tree, c.flags); !strings.Contains(got, c.want) {
			t.Errorf("%s lacks %q:\n%s%s", c.flags, c.want, got, errs)
		}
	}
}
