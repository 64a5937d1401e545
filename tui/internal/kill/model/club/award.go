package club

import (
	"errors"
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"
	"github.com/expr-lang/expr/vm"

	"boyi/engine/source"
	"boyi/scoring"
	"boyi/tui/internal/say"
)

// These keep a club's file from making scoring slow.
const (
	maxAwards = 100
	maxNodes  = 200 // in a formula
)

// facts are [scoring.Facts] under the names that a formula uses.
type facts struct {
	Role         string `expr:"role"`
	Won          bool   `expr:"won"`
	Alive        bool   `expr:"alive"`
	Duel         bool   `expr:"duel"`
	Winner       string `expr:"winner"`
	Players      int    `expr:"players"`
	DeathsBefore int    `expr:"deaths_before"`

	Living          int `expr:"living"`
	LivingLords     int `expr:"living_lords"`
	LivingLoyalists int `expr:"living_loyalists"`
	LivingRebels    int `expr:"living_rebels"`
	LivingSpies     int `expr:"living_spies"`

	Kills           int `expr:"kills"`
	KilledLords     int `expr:"killed_lords"`
	KilledLoyalists int `expr:"killed_loyalists"`
	KilledRebels    int `expr:"killed_rebels"`
	KilledSpies     int `expr:"killed_spies"`
}

// The values of the facts that are words, by role and by side.
var (
	roleWords   = []string{scoring.Lord: "lord", scoring.Loyalist: "loyalist", scoring.Rebel: "rebel", scoring.Spy: "spy"}
	winnerWords = []string{scoring.LordCamp: "lord", scoring.RebelCamp: "rebels", scoring.SpyCamp: "spy"}
)

func factsOf(f scoring.Facts) *facts {
	return &facts{
		Role: roleWords[f.Role], Won: f.Won, Alive: f.Alive, Duel: f.LostDuel,
		Winner: winnerWords[f.Winner], Players: f.Players, DeathsBefore: f.DeathsBefore,

		Living: f.Living.Total(), LivingLords: f.Living[scoring.Lord], LivingLoyalists: f.Living[scoring.Loyalist],
		LivingRebels: f.Living[scoring.Rebel], LivingSpies: f.Living[scoring.Spy],

		Kills: f.Killed.Total(), KilledLords: f.Killed[scoring.Lord], KilledLoyalists: f.Killed[scoring.Loyalist],
		KilledRebels: f.Killed[scoring.Rebel], KilledSpies: f.Killed[scoring.Spy],
	}
}

func factNames() (names []string) {
	for field := range reflect.TypeFor[facts]().Fields() {
		names = append(names, field.Tag.Get("expr"))
	}
	return names
}

// An award is an [[award]] of a club's file, compiled.
type award struct {
	name         string
	when, points *vm.Program
	failure      *source.Error // for a game in which the formulas give no points
}

// worth returns what the award gives a player. It reports false if that is no
// number of points, as after a division by zero.
func (a *award) worth(f scoring.Facts) (points int, ok bool) {
	env := factsOf(f)
	earned, err := expr.Run(a.when, env)
	if earned != true {
		return 0, err == nil
	}
	result, err := expr.Run(a.points, env)
	value, _ := result.(float64)
	const slack = 1e-9 // or 0.29 * 100 would be rounded down to 28
	value = math.Floor(value + slack)
	if err != nil || math.IsNaN(value) || math.Abs(value) > maxPoints {
		return 0, false
	}
	return int(value), true
}

func (a *award) forScoring() scoring.Award {
	return scoring.Award{Name: a.name, Points: func(f scoring.Facts) int {
		points, _ := a.worth(f) // Check tells of a failure
		return points
	}}
}

// Check returns an error if one of the club's awards cannot be worked out for a
// game. Such an award gives nothing.
func (s *Set) Check(end *scoring.Table) error {
	if len(s.awards) == 0 || end.Winner() == scoring.NoCamp {
		return nil
	}
	for seat := range end.Players() {
		for _, a := range s.awards {
			if _, ok := a.worth(s.Facts(end, seat, end.Winner())); !ok {
				return say.InFile(s.Source, a.failure)
			}
		}
	}
	return nil
}

// compile makes a program of a formula, or says what is wrong with it: by the
// message named in expected, unless it can be more exact.
func compile(formula, expected string, result expr.Option) (*vm.Program, *source.Error) {
	formula = strings.Map(source.Fold, formula)
	if strings.Contains(formula, "//") || strings.Contains(formula, "/*") { // expr would take the rest for a comment
		return nil, &source.Error{Code: "games.formula_slashes"}
	}
	tree, err := parser.Parse(formula)
	if err != nil {
		return nil, badFormula(formula, expected, err)
	}
	var check checker
	ast.Walk(&tree.Node, &check)
	if check.fault != nil {
		return nil, check.fault
	}
	program, err := expr.Compile(formula, expr.Env(&facts{}), expr.MaxNodes(maxNodes), expr.Patch(divisionGuard{}), result)
	if err != nil {
		return nil, badFormula(formula, expected, err)
	}
	return program, nil
}

// A divisionGuard makes a division by zero fail at once, where min or a comparison would hide it.
type divisionGuard struct{}

// Visit implements [ast.Visitor].
func (divisionGuard) Visit(node *ast.Node) {
	if n, ok := (*node).(*ast.BinaryNode); ok && (n.Operator == "/" || n.Operator == "**" || n.Operator == "^") {
		ast.Patch(node, &ast.CallNode{Callee: &ast.IdentifierNode{Value: "Finite"}, Arguments: []ast.Node{n}})
	}
}

// Finite is what a [divisionGuard] calls.
func (*facts) Finite(v float64) (float64, error) {
	if math.IsInf(v, 0) || math.IsNaN(v) {
		return 0, errors.ErrUnsupported
	}
	return v, nil
}

func badFormula(formula, expected string, err error) *source.Error {
	if placed, ok := errors.AsType[*file.Error](err); ok && placed.From > 0 {
		characters := []rune(formula)
		rest := string(characters[min(placed.From, len(characters)-1):])
		return &source.Error{Code: "club.formula_at", Args: say.Args{"found": formula, "place": rest}}
	}
	return &source.Error{Code: expected, Args: say.Args{"found": formula}}
}

// A checker keeps a formula to arithmetic and logic over the facts. It also finds
// a misspelt role, which would be no error: just never equal to anyone's.
type checker struct{ fault *source.Error }

var functions = []string{"min", "max", "abs", "floor", "ceil", "round"}

// Visit implements [ast.Visitor].
func (c *checker) Visit(node *ast.Node) {
	switch n := (*node).(type) {
	case *ast.IntegerNode, *ast.FloatNode, *ast.BoolNode, *ast.StringNode, *ast.UnaryNode, *ast.ConditionalNode, *ast.ArrayNode:
	case *ast.IdentifierNode:
		c.expect(n.Value, factNames())
	case *ast.BuiltinNode:
		c.expect(n.Name, functions)
	case *ast.BinaryNode:
		c.expect(n.Operator, strings.Fields("+ - * / % ** ^ == != < <= > >= && || and or in"))
		c.compare(n.Left, n.Right)
		c.compare(n.Right, n.Left)
	default:
		c.expect(n.String(), factNames())
	}
}

// compare checks the words that a role or a winner is compared with.
func (c *checker) compare(fact, other ast.Node) {
	values := map[string][]string{"role": roleWords[1:], "winner": winnerWords[1:]}[fact.String()]
	others := []ast.Node{other}
	if list, ok := other.(*ast.ArrayNode); ok {
		others = list.Nodes
	}
	for _, other := range others {
		if word, ok := other.(*ast.StringNode); ok && values != nil {
			c.expect(word.Value, values)
		}
	}
}

func (c *checker) expect(word string, allowed []string) {
	if c.fault == nil && !slices.Contains(allowed, word) {
		c.fault = &source.Error{Code: "club.formula_word", Args: say.Args{"found": word, "words": strings.Join(allowed, ", ")}}
	}
}
