// Package eval judges the positions of a game by rules, and says why a move is best.
//
// An estimate is the name of one of the game's evaluations, or arithmetic over
// its features. A formula has no loops and few terms, so it always ends, and soon.
package eval

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"
	"github.com/expr-lang/expr/vm"

	"boyi/engine/games"
	"boyi/engine/source"
)

const maxLength = 500 // in characters

// Estimator returns a function that estimates a position from its features. It
// is not safe for concurrent use. For empty text it is nil, which a search takes for the game's own estimate.
func Estimator(g *games.Game, text string) (func(features []float64) float64, error) {
	if text == "" {
		return nil, nil
	} else if e, ok := named(g, text); ok {
		return g.Estimator(e), nil
	}
	f, err := compile(g, text)
	if err != nil {
		return nil, err
	}
	return f.value, nil
}

func named(g *games.Game, text string) (games.Evaluation, bool) {
	for _, e := range g.Evaluations {
		if text == "" || strings.EqualFold(strings.TrimSpace(text), e.Name) {
			return e, true
		}
	}
	return games.Evaluation{}, false
}

// A formula is compiled, and has a machine of its own to run on.
type formula struct {
	game    *games.Game
	text    string
	tree    ast.Node
	uses    []int // features, as they first appear
	program *vm.Program
	machine vm.VM
	env     map[string]any // the form in which expr takes named values
}

// value returns 0 where the formula has none, as for a remainder on division by zero.
func (f *formula) value(features []float64) float64 {
	for _, i := range f.uses {
		f.env[f.game.Features[i].Name] = int(features[i])
	}
	result, _ := f.machine.Run(f.program, f.env)
	value, _ := result.(float64)
	return value
}

var signs = strings.NewReplacer("×", "*", "·", "*", "÷", "/")

func compile(g *games.Game, text string) (*formula, error) {
	f := &formula{game: g, text: signs.Replace(strings.ToLower(strings.Map(source.Fold, text))), env: map[string]any{}}
	if utf8.RuneCountInString(f.text) > maxLength {
		return nil, f.errorAt(maxLength, "games.formula_too_long", source.Args{"limit": strconv.Itoa(maxLength)})
	}
	if at := max(strings.Index(f.text, "//"), strings.Index(f.text, "/*")); at >= 0 { // expr would take the rest for a comment
		return nil, source.ErrorAt(f.text, at, "games.formula_slashes", nil)
	}
	tree, err := parser.Parse(f.text)
	if err != nil {
		return nil, f.explain(err, "games.formula_syntax")
	}
	f.tree = tree.Node
	check := checker{formula: f}
	ast.Walk(&f.tree, &check)
	if check.fault != nil {
		return nil, check.fault
	}
	f.program, err = expr.Compile(f.text, expr.Env(f.env), expr.AsFloat64())
	if err != nil {
		return nil, f.explain(err, "games.formula_not_a_number")
	}
	return f, nil
}

// explain puts one of expr's errors in our own words, at its place.
func (f *formula) explain(err error, code string) *source.Error {
	placed, ok := errors.AsType[*file.Error](err)
	switch {
	case !ok:
		return f.errorAt(0, code, nil)
	case strings.Contains(placed.Message, "EOF"):
		return f.errorAt(len(f.text), "games.formula_unfinished", nil)
	}
	return f.errorAt(placed.From, code, nil)
}

// errorAt counts characters, as expr does.
func (f *formula) errorAt(character int, code string, args source.Args) *source.Error {
	characters := []rune(f.text)
	return source.ErrorAt(f.text, len(string(characters[:min(character, len(characters))])), code, args)
}

var (
	functions = strings.Fields("abs min max floor ceil round")
	operators = strings.Fields("+ - * / % ** ^ == != < <= > >= && || ! and or not")
)

// A checker keeps a formula to arithmetic and choices, and notes which features it uses.
type checker struct {
	*formula
	fault *source.Error
}

// Visit implements [ast.Visitor].
func (c *checker) Visit(node *ast.Node) {
	allowed := false
	switch n := (*node).(type) {
	case *ast.IntegerNode, *ast.FloatNode:
		allowed = true
	case *ast.ConditionalNode:
		c.expectNumber(n.Exp1)
		c.expectNumber(n.Exp2)
		return
	case *ast.UnaryNode:
		allowed = slices.Contains(operators, n.Operator)
	case *ast.BinaryNode:
		allowed = slices.Contains(operators, n.Operator)
	case *ast.BuiltinNode:
		allowed = slices.Contains(functions, n.Name)
	case *ast.IdentifierNode:
		c.use(n)
		return
	}
	if !allowed && c.fault == nil {
		c.fault = c.errorAt((*node).Location().From, "games.formula_not_allowed", source.Args{"functions": strings.Join(functions, ", ")})
	}
}

// expectNumber checks a branch of a choice, which expr would let differ in type from the other.
func (c *checker) expectNumber(branch ast.Node) {
	if c.fault != nil {
		return
	}
	if _, err := expr.Compile(branch.String(), expr.Env(c.env), expr.AsFloat64()); err != nil {
		c.fault = c.errorAt(branch.Location().From, "games.formula_not_a_number", nil)
	}
}

func (c *checker) use(name *ast.IdentifierNode) {
	var features, evaluations []string
	for _, feature := range c.game.Features {
		features = append(features, feature.Name)
	}
	for _, e := range c.game.Evaluations {
		evaluations = append(evaluations, e.Name)
	}
	switch i := slices.Index(features, name.Value); {
	case i >= 0 && !slices.Contains(c.uses, i):
		c.uses, c.env[name.Value] = append(c.uses, i), 0
	case i < 0 && c.fault == nil:
		c.fault = c.errorAt(name.Location().From, "games.formula_name", source.Args{
			"found": name.Value, "features": strings.Join(features, ", "), "evaluations": strings.Join(evaluations, ", "),
		})
	}
}
