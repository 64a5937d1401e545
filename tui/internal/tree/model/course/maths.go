package course

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// maths reads simple TeX between dollars as the characters that it stands for. What it does not know stays as typed.
type maths struct{}

func withMaths() parser.Option {
	const priority = 150 // after code spans
	return parser.WithInlineParsers(util.Prioritized(maths{}, priority))
}

// formula is Pandoc's rule, under which "$5 or $10" is none.
var formula = regexp.MustCompile(`^(?:\$\$([^$]+)\$\$|\$([^\s$](?:[^$]*[^\s$])?)\$(?:\D|$))`)

func (maths) Trigger() []byte { return []byte{'$'} }

func (maths) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, start := block.Position()
	rest, _ := block.PeekLine()
	if strings.HasPrefix(string(rest), "$$") { // which may go on for several lines
		rest = nil
		for more, _ := block.PeekLine(); more != nil && strings.Count(string(rest), "$$") < 2; more, _ = block.PeekLine() {
			rest = append(rest, more...)
			block.AdvanceLine()
		}
		block.SetPosition(line, start)
	}
	found := formula.FindStringSubmatch(string(rest))
	if found == nil {
		return nil
	}
	written := found[0][:strings.LastIndex(found[0], "$")+1]
	block.Advance(len(written))
	tex := texReader{rest: found[1] + found[2]}
	shown := strings.Join(strings.Fields(tex.group()), " ")
	if tex.failed || tex.rest != "" {
		shown = strings.Join(strings.Fields(written), " ")
	}
	return ast.NewString([]byte(shown))
}

var texSymbols = pairs(`alpha α beta β gamma γ delta δ epsilon ε varepsilon ε theta θ lambda λ mu μ pi π sigma σ Delta Δ
	ge ≥ geq ≥ geqslant ≥ le ≤ leq ≤ leqslant ≤ ne ≠ neq ≠ lt < gt > approx ≈ in ∈ pm ± times × cdot · div ÷ infty ∞ sum Σ
	to → rightarrow → Rightarrow ⇒ gets ← leftarrow ← dots … ldots … cdots … lfloor ⌊ rfloor ⌋ lceil ⌈ rceil ⌉ mid |
	max max min min ln ln log log arg arg { { } } % % _ _ # #`)

var (
	superscripts = pairs("0 ⁰ 1 ¹ 2 ² 3 ³ 4 ⁴ 5 ⁵ 6 ⁶ 7 ⁷ 8 ⁸ 9 ⁹ n ⁿ * *")
	subscripts   = pairs("0 ₀ 1 ₁ 2 ₂ 3 ₃ 4 ₄ 5 ₅ 6 ₆ 7 ₇ 8 ₈ 9 ₉")
	texToken     = regexp.MustCompile(`(?s)^(?:\\[a-zA-Z]+|\\.|.)`)
	oneTerm      = regexp.MustCompile(`^(?:[\d.]+|\pL(?:_\pL|\p{No})*)$`)
)

func pairs(list string) map[string]string {
	all, words := map[string]string{}, strings.Fields(list)
	for i := 0; i < len(words); i += 2 {
		all[words[i]] = words[i+1]
	}
	return all
}

type texReader struct {
	rest   string
	failed bool
}

// group reads up to a closing brace or the end.
func (t *texReader) group() string {
	var shown strings.Builder
	for t.rest != "" && t.rest[0] != '}' {
		item := t.item()
		if last, _ := utf8.DecodeLastRuneInString(shown.String()); isOperand(last) && len(item) > 1 && texSymbols[item] == item {
			shown.WriteByte(' ') // as in 2\ln N
		}
		shown.WriteString(item)
	}
	return shown.String()
}

func (t *texReader) argument() string {
	t.rest = strings.TrimLeft(t.rest, " ")
	return strings.TrimSpace(t.item())
}

func (t *texReader) item() string {
	token := texToken.FindString(t.rest)
	t.rest = t.rest[len(token):]
	switch token {
	case "", "}", "&":
		t.failed = true
	case "{":
		inside := t.group()
		t.failed, t.rest = t.failed || t.rest == "", strings.TrimPrefix(t.rest, "}")
		return inside
	case "^":
		return script(token, superscripts, t.argument())
	case "_":
		return script(token, subscripts, t.argument())
	case `\frac`, `\dfrac`:
		return bracketed(t.argument()) + "/" + bracketed(t.argument())
	case `\sqrt`:
		t.failed = t.failed || strings.HasPrefix(t.rest, "[") // another root
		return "√" + bracketed(t.argument())
	case `\text`, `\mathrm`, `\mathit`, `\mathbf`, `\operatorname`:
		return t.argument()
	case `\left`, `\right`, `\!`:
		return ""
	case `\,`, `\;`, `\ `, `\quad`, "~":
		return " "
	}
	name, isCommand := strings.CutPrefix(token, `\`)
	if !isCommand {
		return token
	}
	t.failed = t.failed || texSymbols[name] == ""
	return texSymbols[name]
}

func bracketed(term string) string {
	if oneTerm.MatchString(term) {
		return term
	}
	return "(" + term + ")"
}

// script raises or lowers a term if every character of it can be, and else leaves the sign.
func script(sign string, small map[string]string, term string) string {
	var set strings.Builder
	for _, r := range term {
		if small[string(r)] == "" {
			return sign + bracketed(term)
		}
		set.WriteString(small[string(r)])
	}
	return set.String()
}
