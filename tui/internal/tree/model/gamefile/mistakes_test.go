package gamefile

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"boyi/engine/games"
	"boyi/engine/search"
	"boyi/engine/source"
	"boyi/tui/internal/say"
)

// counting is a sound game of five lines. What a test adds begins on line 6, and may define a function again.
const counting = `start = 0
def turn(p): return p % 2
def moves(p): return ["a", "b"]
def play(p, move): return p + (1 if move == "a" else 2)
def result(p): return 1 if p > 4 else None
`

// faultIn returns what goes wrong in reading a file, or in searching and drawing its game.
func faultIn(t *testing.T, text string, longest time.Duration) error {
	g, _, err := load("g.star", text, nil, longest)
	if err != nil {
		return err
	}
	p, _ := g.Parse("", false)
	_, err = p.Searcher(games.Method{Settings: search.Settings{Algorithm: search.Expectimax, Lookahead: 2000}}).Search(t.Context(), nil)
	return cmp.Or(err, p.Err())
}

// unhurried is a limit that no machine is slow enough to reach.
const unhurried = time.Hour

// The cases run alone, because the heap that the guard weighs is the whole test program's.
func TestAMistakeIsNamedWithItsPlace(t *testing.T) {
	for _, c := range []struct {
		added, code string
		line        int
		during      string // the function, and the moves
	}{
		{"def play(p, move):\n  return p + 1 + 0 // (3 - p)", "starlark", 7, "play a a a a"},
		{"def moves(p): return [] if p == 2 else ['a']", "no_moves", 6, "moves a a"},
		{"def moves(p): return ['a', 'A']", "same_name", 6, "moves "},
		{"def moves(p): return [(1, 2)]", "bad_name", 6, "moves "},
		{"def moves(p): return ['a b']", "bad_name", 6, "moves "},
		{"def moves(p): return ['\\x1b[2J']", "bad_name", 6, "moves "},
		{"def moves(p): return ['1.']", "bad_name", 6, "moves "},
		{"def moves(p): pass", "bad_moves", 6, "moves "},
		{"def moves(p): return range(20000)", "many_moves", 6, "moves "},
		{"def turn(p): return 'chance'", "needs_odds", 3, "moves "},
		{"def turn(p): return 'chance'\ndef moves(p): return {'a': 0.33, 'b': 0.66}", "odds_sum", 7, "moves "},
		{"def turn(p): return 'chance'\ndef moves(p): return {'a': -1, 'b': 2}", "bad_odds", 7, "moves "},
		{"def turn(p): return 2", "bad_turn", 6, "turn "},
		{"def turn(p): return 'cha' + 'nce'", "bad_turn", 6, "turn "},
		{"def play(p, move): return (p, [1])", "can_change", 6, "play a"},
		{"def play(p, move): p += 1", "no_position", 6, "play a"},
		{"def play(p, move): return (p, p)\ndef result(p): pass\ndef turn(p): return 0", "large_position", 6, "play" + strings.Repeat(" a", 13)},
		{"start = [0]", "can_change", 1, ""},
		{"def result(p): return p > 4", "bad_result", 6, "result "},
		{"def result(p): return float('inf')", "bad_result", 6, "result "},
		{"def estimate(p): pass", "bad_estimate", 6, "estimate "},
		{"def board(p): return [1, 2]", "bad_board", 6, "board "},
		{"def board(p): return ['.' * 27]", "large_board", 6, "board "},
		{"def play(p): return p", "bad_parameters", 6, ""},
		{"moves = 3", "no_function", 0, ""},

		{"def result(p): pass", "too_long", 6, "result" + strings.Repeat(" a", 20) + " ..."},
		{"def result(p): return [x for x in range(999999) for y in range(999999) if y < 0]", "endless", 6, "result "},
		{"def result(p): return result(p)", "too_deep", 6, "result "},
		{"s = 'x'\nfor _ in range(99): s += s", "memory", 7, ""},
		{"def result(p):\n  s = [1]\n  for _ in range(99): s += s", "memory", 8, "result "},
		{"def result(p):\n  s = []\n  for _ in range(999999): s.append('x' * 100000)", "memory", 8, "result "},
		{"s = [0] * 1000000000", "too_large", 6, ""},
		{"s = [0]\ns *= 1000000000", "too_large", 7, ""},
		{"s = list(range(1 << 40))", "too_large", 6, ""},
		{"s = 'ab'\nwhile True: s = s.replace('a', s + s)", "too_large", 7, ""},
		{"s = 'ab'\nwhile True: s = s.join(s)", "too_large", 7, ""},
		{"n = 3\nwhile True: n *= n", "too_large", 7, ""},
		{"load('x.star', 'y')", "no_import", 6, ""},
		{"open('x')", "no_outside", 6, ""},

		{"import random", "no_import", 6, ""},
		{"from math import sqrt", "no_import", 6, ""},
		{"x = random.random()", "no_random", 6, ""},
		{"x = frozenset([1])", "no_frozenset", 6, ""},
		{"def f():\n  yield 1", "no_yield", 7, ""},
		{"if __name__ == '__main__': pass", "no_main", 6, ""},
		{"start = ().append(1)", "no_tuple_method", 6, ""},
		{"def f(a, b): pass\nx = f(1)", "starlark", 7, ""},
		{"d = {}\ndef turn(p): d[p] = 1", "frozen", 7, "turn "},
		{"x = 2 ** 3", "no_power", 6, ""},
		{"x = f'{start}'", "no_fstring", 6, ""},
		{"x = 0 <= start < 4", "no_chain", 6, ""},
		{"x = start is None", "no_is", 6, ""},
		{"x = sum(i for i in [1])", "no_generator", 6, ""},
		{"x = {1, 2}", "no_set", 6, ""},
		{"x = (*[1], 2)", "no_spread", 6, ""},
		{"def f(x: int) -> int: pass", "no_types", 6, ""},
		{"assert start == 0", "no_raise", 6, ""},
		{"class Board: pass", "no_keyword", 6, ""},
		{"if start == 0\n  pass", "no_colon", 6, ""},
		{"if start == 0:\npass", "bad_indent", 7, ""},
		{"x = (1, 2\ny = 3", "syntax", 7, ""},
		{"x = (1, 2)\nx[0] = 3", "no_assignment", 7, ""},
		{"x = [2, 1]\nx.sort()", "no_sort", 7, ""},
		{"x = 1 + (start == 0)", "no_bool", 6, ""},
		{"x = 2 * (start == 0)", "no_bool", 6, ""},
		{"seen = []\ndef turn(p): seen.append(p)", "frozen", 7, "turn "},
	} {
		t.Run(c.code, func(t *testing.T) {
			longest := unhurried
			if c.code == "endless" {
				longest = 50 * time.Millisecond
			}
			err := faultIn(t, counting+c.added, longest)
			fault, ok := errors.AsType[*source.Error](err)
			if !ok {
				t.Fatalf("%s: got %v", c.added, err)
			}
			during := ""
			if fault.During != nil {
				during = fault.During.Args["function"] + " " + fault.During.Args["moves"]
			}
			if fault.File != "g.star" || fault.Code != "own."+c.code || fault.Line != c.line || during != c.during {
				t.Errorf("%s: got %s", c.added, new(say.Printer).Error(err))
			}
			for _, language := range []say.Language{say.English, say.Chinese} {
				if text := (&say.Printer{Language: language}).Error(err); regexp.MustCompile(`\{[a-z]+\}`).MatchString(text) {
					t.Errorf("an argument is missing from %s", text)
				}
			}
		})
	}
}

func TestNamesAreAlikeAsInLookingUpAMove(t *testing.T) {
	t.Parallel()
	for pair, want := range map[string]bool{"'σ', 'ς'": true, "'Σ', 'ς'": true, "'k', 'K'": true, "'i', 'İ'": false} {
		for _, others := range []string{"[]", "list(range(20))"} {
			_, _, err := load("g.star", counting+"def moves(p): return ["+pair+"] + "+others, nil, unhurried)
			if fault, ok := errors.AsType[*source.Error](err); ok != want || ok && fault.Code != "own.same_name" {
				t.Errorf("%s and %s: got %v", pair, others, err)
			}
		}
	}
}

func TestABadStartIsPlacedWhereItIsDefined(t *testing.T) {
	t.Parallel()
	for _, text := range []string{"start_row = 3\nstart = [0]", "start行 = 3\nrow, start = 3, [0]", "if True:\n  start = [0]"} {
		_, _, err := load("g.star", strings.Replace(counting, "start = 0", text, 1), nil, unhurried)
		if fault, ok := errors.AsType[*source.Error](err); !ok || fault.Code != "own.can_change" || fault.Line != 2 {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestMemoryThatTheFileDoesNotHoldIsNoMistake(t *testing.T) {
	const slow = counting + `
for i in range(20000):
  if i == 10000: print("now")
  junk = "x" * 40000
`
	var table []byte
	elsewhere := func(string) {
		if table == nil {
			table = make([]byte, 3*mostMemory)
		}
	}
	if _, _, err := load("g.star", slow, elsewhere, unhurried); err != nil {
		t.Error(new(say.Printer).Error(err))
	}
	runtime.KeepAlive(table)
}

// The answers are Python's.
func TestWhatPythonHasIsSupplied(t *testing.T) {
	t.Parallel()
	for expression, want := range map[string]string{
		"sum([1, 2.5, True], 1)":                                                 "5.5",
		"pow(2, 70), pow(4, 0.5), pow(2, -1)":                                    "(1180591620717411303424, 2.0, 0.5)",
		"round(2.5), round(3.5), round(-0.6), round(0.126, 2)":                   "(2, 4, -1, 0.13)",
		"'-'.join('ab'), 'aba'.replace('a', 'cc', 1)":                            `("a-b", "ccba")`,
		"divmod(-7, 2), math.sqrt(9)":                                            "((-4, 1), 3.0)",
		"[c for c in 'a子'], list('ab'), tuple(zip('ab', [1, 2]))":                `(["a", "子"], ["a", "b"], (("a", 1), ("b", 2)))`,
		"(1, 2, 1).count(1), [1, 2].count(3), (5, 6).index(6), 'aba'.count('a')": "(2, 0, 1, 2)",
		"[1].copy(), map(str, filter(bool, [0, 1])), 2 * 'ab', [0] * 2, 3 * 0.5": `([1], ["1"], "abab", [0, 0], 1.5)`,
	} {
		g, _, err := load("g.star", counting+"print(("+expression+"))", nil, unhurried)
		if err != nil {
			t.Errorf("%s: %s", expression, new(say.Printer).Error(err))
		} else if got := g.Printed(); !slices.Equal(got, []string{want}) {
			t.Errorf("%s: got %q, want %s", expression, got, want)
		}
	}
}

func TestOnlyEqualPositionsShareAKey(t *testing.T) {
	t.Parallel()
	keyFor := func(start string) uint64 {
		_, r, err := load("g.star", counting+"def result(p): return 0\nstart = "+start, nil, unhurried)
		if err != nil {
			t.Fatal(err)
		}
		globals, _ := r.run()
		key, _ := keyOf(globals["start"])
		return key
	}
	seen := map[uint64]string{}
	for _, start := range strings.Split(`0|1|-1|True|False|"1"|""|()|(0,)|(None,)|((),)|(1,2)|(2,1)|((1,),2)|(1,(2,))|("a","b")|("ab","")|0.5|1<<64|1<<65`, "|") {
		if other, ok := seen[keyFor(start)]; ok {
			t.Errorf("%s and %s share a key", start, other)
		}
		seen[keyFor(start)] = start
	}
	if keyFor("(1.0, 'a' + 'b')") != keyFor("(1, 'ab')") {
		t.Error("equal positions have different keys")
	}
}

func TestAnyNamesSurviveARecordAndAPosition(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	text := counting + `def moves(p): return ["1-0", "2,3", "1.5", "*", "go!", "左", 7, "pass"]
def result(p): return 0 if p == 18 else None`
	if err := os.WriteFile(filepath.Join(folder, "odd.star"), []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	registry := new(Library).Registry()
	g, _ := registry.Named(filepath.Join(folder, "odd.star"))
	const moves = "2,3 1-0 1.5 * go! 左 7 pass 2,3"
	p, err := g.Parse(moves, false)
	if err != nil || p.String() != moves {
		t.Fatalf("%s (%v)", p, err)
	}
	record := games.Record{End: p}.String()
	if read, err := registry.Beside(folder).ReadRecords(record); err != nil || read[0].End.String() != moves {
		t.Errorf("%v, from\n%s", err, record)
	}
	for tag, code := range map[string]string{"odd.star": "own.missing", "../" + filepath.Base(folder) + "/odd.star": "own.not_beside"} {
		_, err := registry.Beside(t.TempDir()).ReadRecords(strings.Replace(record, "odd.star", tag, 1))
		if fault, ok := errors.AsType[*source.Error](err); !ok || fault.Code != code || fault.Line != 2 {
			t.Errorf("%s: got %v", tag, err)
		}
	}
}
