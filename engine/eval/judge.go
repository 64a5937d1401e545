package eval

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/expr-lang/expr/ast"

	"boyi/engine/games"
)

// A Judgement is the estimate of one position, term by term.
type Judgement struct {
	Formula string // as it could be typed
	Value   float64
	Terms   []Addend
}

// An Addend is one part of a sum.
type Addend struct {
	Label    string // a message, if it belongs to a named evaluation
	Text     string // as in 3 * (x3 - o3)
	Working  string // the same with numbers: 3 * (1 - 0)
	Value    float64
	Features []games.Measurement
}

// Judge estimates a position by the evaluation with a name, or by a formula.
func Judge(p games.Position, text string) (Judgement, error) {
	g := p.Game()
	e, isNamed := named(g, text)
	terms := e.TermsAt(p)
	if isNamed {
		text = spell(terms)
	}
	whole, err := compile(g, text)
	if err != nil {
		return Judgement{}, err
	}
	readings := p.Features()
	j := Judgement{Formula: whole.text, Value: whole.worked(readings).Value}
	for i, summand := range summands(whole.tree) {
		part, err := compile(g, summand)
		if err != nil { // written out, it has grown too long
			j.Terms = []Addend{whole.worked(readings)}
			break
		}
		j.Terms = append(j.Terms, part.worked(readings))
		if i < len(terms) {
			j.Terms[i].Label = terms[i].Label
		}
	}
	return j, nil
}

// spell writes a named evaluation's terms as a formula, for a student to start from.
func spell(terms []games.WeightedTerm) string {
	var texts []string
	for _, term := range terms {
		text := term.Plus
		if term.Minus != "" {
			text = "(" + term.Plus + " - " + term.Minus + ")"
		}
		texts = append(texts, strconv.FormatFloat(term.Weight, 'f', -1, 64)+"*"+text)
	}
	return cmp.Or(strings.Join(texts, " + "), "0")
}

// summands splits a formula at its outermost + and -. Each part keeps its sign.
func summands(node ast.Node) []string {
	sum, ok := node.(*ast.BinaryNode)
	switch {
	case ok && sum.Operator == "+":
		return append(summands(sum.Left), sum.Right.String())
	case ok && sum.Operator == "-":
		negated := &ast.UnaryNode{Operator: "-", Node: sum.Right}
		return append(summands(sum.Left), negated.String())
	}
	return []string{node.String()}
}

var (
	word      = regexp.MustCompile(`[a-z]\w*`)
	timesOnce = regexp.MustCompile(`^1 \* \((\w+ - \w+)\)$`)
)

// worked returns the formula as one term.
func (f *formula) worked(readings []games.Measurement) Addend {
	values := make([]float64, len(readings))
	term := Addend{Text: timesOnce.ReplaceAllString(f.text, "$1")}
	for _, i := range f.uses {
		values[i], term.Features = readings[i].Value, append(term.Features, readings[i])
	}
	term.Value = games.Limit(f.value(values))
	term.Working = word.ReplaceAllStringFunc(term.Text, func(name string) string {
		i := slices.IndexFunc(readings, func(r games.Measurement) bool { return r.Name == name })
		if i < 0 {
			return name
		}
		return strconv.Itoa(int(readings[i].Value))
	})
	return term
}

// Gain returns the term in which a side stands better at one position than at another by the most, if it does in any.
func Gain(side games.Side, at, than games.Position, formula string) (term Addend, ok bool) {
	here, _ := Judge(at, formula)         // a formula that is at fault has no terms
	there, _ := Judge(than, here.Formula) // by the same weights: a change of stage is no gain
	most := 0.0
	for i := range min(len(here.Terms), len(there.Terms)) {
		if here.Terms[i].isTempo() {
			continue
		}
		if gain := side.Sign() * (here.Terms[i].Value - there.Terms[i].Value); gain > most {
			term, most = here.Terms[i], gain
		}
	}
	return term, most > 0
}

// isTempo reports whether a term only tells whose turn it is, which no choice of move can change.
func (a Addend) isTempo() bool { return len(a.Features) == 1 && a.Features[0].Name == "turn" }
