package cli_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

func TestEachFlagOfAQuestionAnswersIt(t *testing.T) {
	t.Parallel()
	for input, answers := range map[string]map[string]string{
		"(9 (2 5 6) 3)":                   {"--from sexpr": "1", "--from json": "9"},
		"t = {4, 11, 7, 2}":               {"--from json": "11", "--branch 2": "4"},
		"[(1,1),(2,0)]":                   {"--from json": "1", "--algo maxn": "[2,0]"},
		"Levels: MIN, MAX\n[[1,9],[4,6]]": {"--root max": "4", "--root min": "6"},
		"A\n  leaf 7\n  leaf 3":           {"--game minimax": "7", "--game last-move": "1"},
	} {
		out, errs, code := boyi(input, "solve --json")
		for flags, value := range answers {
			if code != 1 || out != "" || !strings.Contains(errs, "\n  "+flags+" ") {
				t.Errorf("%q: exit %d, without %s\n%s%s", input, code, flags, out, errs)
			}
			if out, errs, _ := boyi(input, "solve --json "+flags); !strings.Contains(out, `"value":`+value+",") || errs != "" {
				t.Errorf("%q with %s: %s%s", input, flags, out, errs)
			}
		}
	}
}

func TestBytesThatAreNotUTF8AreNeverGuessedAt(t *testing.T) {
	t.Parallel()
	for _, command := range []string{"solve", "play", "score"} {
		if out, errs, code := boyi("(a,(\xBC\xD7))\n", command); code != 1 || !strings.Contains(errs, "1:5: ") || !strings.Contains(errs, "--encoding gbk") {
			t.Errorf("%s: exit %d\n%s%s", command, code, out, errs)
		}
	}
}

func TestANamedEncodingIsNoGuess(t *testing.T) {
	t.Parallel()
	const tree = "(a,(\xD0\xBB),(\xC5\xAE))\n" // in GBK, and by accident also UTF-8
	for command, want := range map[string]string{"draw --to list --encoding GB2312": "(a,(谢),(女))\n", "play --encoding gbk": "a\n谢\n女\n"} {
		if out, errs, _ := boyi(tree+"0\nn\n", command); !strings.HasPrefix(out, want) || errs != "" {
			t.Errorf("%s: %s%s", command, out, errs)
		}
	}
}

func TestAMoveIsFoundInEitherUnicodeForm(t *testing.T) {
	t.Parallel()
	if out, _, _ := boyi("(a,(Jose\u0301))\n1\nJosé\nn\n", "play"); !strings.Contains(out, "you win") {
		t.Error(out)
	}
}

func TestADrawingInTextIsNamedAsOne(t *testing.T) {
	t.Parallel()
	for _, how := range []string{"draw", "draw --ascii", "draw --algo alphabeta"} {
		drawing, _, _ := boyi("A(B(3,5),C(2,9))", how)
		if out, errs, code := boyi(drawing, "solve"); code != 1 || !strings.Contains(errs, "drawn with characters") {
			t.Errorf("%s: exit %d\n%s%s", how, code, out, errs)
		}
	}
}

func TestAnswersMayFollowAnyNotation(t *testing.T) {
	t.Parallel()
	for _, format := range []string{"list", "json", "outline", "dot", "forest"} {
		tree, _, _ := boyi("(a,(b,(x)),(c))", "draw --to "+format)
		if out, errs, _ := boyi(tree+"0\nn\n", "play"); !strings.Contains(out, "computer: c\n") || errs != "" {
			t.Errorf("%s: %s%s", format, out, errs)
		}
	}
}

type solved struct {
	Value         json.Number
	Nodes, Leaves int
}

func outcome(t *testing.T, tree string) (s solved, errs string) {
	t.Helper()
	out, errs, _ := boyi(tree, "solve --json")
	if err := json.Unmarshal([]byte(out), &s); err != nil {
		t.Errorf("%.40s: %v", tree, err)
	}
	return s, errs
}

func TestOwnPicturesReadBack(t *testing.T) {
	t.Parallel()
	trees := []string{
		"(a,(b,(x)),(c))", "(1,(2,(4)),(3))", `(a,"1","2")`, `("a, b"=0.5,"x_y [%]"=-inf,"<&>"=2)`, "[[3,12,8],[2,4,6]]",
		`A:min("7":chance(1/3*8,2/3*"f=1"=4),min(6,-1))`, "甲(乙=1,丙(2,3))",
	}
	for seed := range 3 {
		for _, shape := range []string{"--ragged", "--chance", "--game last-move"} {
			tree, _, _ := boyi("", fmt.Sprint("new random --seed ", seed, " ", shape))
			trees = append(trees, tree)
		}
	}
	for _, game := range []string{"nim 1 2", "tictactoe XOX/.O./.X."} {
		tree, _, _ := boyi("", "new "+game)
		trees = append(trees, tree)
	}
	for _, tree := range trees {
		want, _ := outcome(t, tree)
		for _, how := range []string{"dot", "forest", "dot --algo minimax", "forest --algo alphabeta --lang zh", "dot --algo winlose", "forest --algo expectimax"} {
			picture, _, code := boyi(tree, "draw --to "+how)
			if code != 0 {
				continue // that search is not for this tree
			}
			if got, errs := outcome(t, picture); got != want || errs != "" {
				t.Errorf("%.40s as %s: %s%v, want %v", tree, how, errs, got, want)
			}
		}
	}
}
