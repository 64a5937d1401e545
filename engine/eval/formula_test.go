package eval_test

import (
	"errors"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"boyi/engine/eval"
	"boyi/engine/games"
	"boyi/engine/source"
)

// position has x1 = 1, o1 = 2, x2 = 1 and o2 = 0, with O to move.
func position(t testing.TB) games.Position {
	g, _ := games.BuiltIn().Named("tictactoe")
	p, err := g.Parse("XX./.O./...", false)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestJudge(t *testing.T) {
	t.Parallel()
	for text, want := range map[string][]any{
		"3*x2 + x1 - (3*o2 + o1)":  {2.0, "3 * 1", "1", "-(3 * 0 + 2)"},
		"３×X2 − o1":                {1.0, "3 * 1", "-2"},
		"open-lines":               {0.0, "4 - 4"},
		"x2 > 0 ? -turn : 0.5":     {1.0, "1 > 0 ? --1 : 0.5"},
		"max(x1, o1) / 4 + x1 % 2": {1.5, "max(1, 2) / 4", "1 % 2"},
		"x1 / o2":                  {games.Won - 1, "1 / 0"},
		"o2 / o2":                  {0.0, "0 / 0"},
		"x1 % o2":                  {0.0, "1 % 0"},
		"9 ** 9 ** 9":              {games.Won - 1, "9 ** 9 ** 9"},
	} {
		j, err := eval.Judge(position(t), text)
		got := []any{j.Value}
		for _, term := range j.Terms {
			got = append(got, term.Working)
		}
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %q, %v, want %q", text, got, err, want)
		}
	}
}

func TestANamedEvaluationIsItsFormula(t *testing.T) {
	t.Parallel()
	for _, g := range games.BuiltIn().Listed {
		p, _ := g.Parse("", false)
		for p.Moves() != nil {
			var features []float64
			for _, r := range p.Features() {
				features = append(features, r.Value)
			}
			for _, e := range g.Evaluations {
				j, err := eval.Judge(p, e.Name)
				if want := g.Estimator(e)(features); err != nil || j.Value != want || len(j.Terms) != max(len(e.TermsAt(p)), 1) {
					t.Fatalf("%s %s by %s: %+v, %v, want %v", g.Name, p, e.Name, j, err, want)
				}
			}
			p = p.Play(p.Moves()[len(p.Moves())/2])
		}
	}
}

func TestAGainIsNeverTheMerePassingOfMoves(t *testing.T) {
	t.Parallel()
	g, _ := games.BuiltIn().Named("othello")
	p, _ := g.Parse("", false)
	for range 40 {
		next := p.Play(p.Moves()[len(p.Moves())/2])
		for _, side := range []games.Side{games.First, games.Second} {
			term, ok := eval.Gain(side, next, p, "")
			isSame := func(r games.Measurement) bool {
				return r.Name == "turn" || slices.ContainsFunc(p.Features(), func(was games.Measurement) bool { return was.Name == r.Name && was.Value == r.Value })
			}
			if ok && len(slices.DeleteFunc(term.Features, isSame)) == 0 {
				t.Fatalf("%s gains in %s", next, term.Text)
			}
		}
		p = next
	}
}

func TestABadFormulaGetsACaret(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]source.Error{
		"x1 // 2":                     {Column: 4, Code: "games.formula_slashes"},
		"x1 /* 2 */":                  {Column: 4, Code: "games.formula_slashes"},
		"3x2":                         {Column: 2, Code: "games.formula_syntax"},
		"x1 + * o1":                   {Column: 6, Code: "games.formula_syntax"},
		"x1 + (o1":                    {Column: 9, Code: "games.formula_unfinished"},
		"x1 +":                        {Column: 5, Code: "games.formula_unfinished"},
		"x1 + x9":                     {Column: 6, Code: "games.formula_name"},
		"x1 + 三":                      {Column: 6, Code: "games.formula_name"},
		"x1 > o1":                     {Column: 1, Code: "games.formula_not_a_number"},
		"x1 + (o1 > 1)":               {Column: 4, Code: "games.formula_not_a_number"},
		"x1 > 0 ? x1 > 1 : 2":         {Column: 13, Code: "games.formula_not_a_number"},
		"sum(1..999999999)":           {Column: 6, Code: "games.formula_not_allowed"},
		"len(repeat('x', 999999999))": {Column: 12, Code: "games.formula_not_allowed"},
		"let a = 1; a":                {Column: 12, Code: "games.formula_name"},
		strings.Repeat("(", 100_000):  {Column: 501, Code: "games.formula_too_long"},
	} {
		_, err := eval.Estimator(position(t).Game(), text)
		if e, ok := errors.AsType[*source.Error](err); !ok || e.Code != want.Code || e.Column != want.Column {
			t.Errorf("%.40s: got %v, want %s in column %d", text, err, want.Code, want.Column)
		}
	}
}

func FuzzJudge(f *testing.F) {
	for _, text := range []string{"3*x2 + x1 - (3*o2 + o1)", "x1 > 0 ? abs(turn) : 2 ** o1 % 3"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		j, err := eval.Judge(position(t), text)
		if _, placed := errors.AsType[*source.Error](err); err != nil && !placed || !(math.Abs(j.Value) < games.Won) {
			t.Errorf("got %v, %v", j.Value, err)
		}
	})
}
