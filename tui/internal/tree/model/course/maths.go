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

// maths reads simple TeX between dollars or escaped brackets as the characters that it stands for. What it does not know stays as typed.
type maths struct{}

func withMaths() parser.Option {
	const priority = 150 // after code spans
	return parser.WithInlineParsers(util.Prioritized(maths{}, priority))
}

// formula is Pandoc's rule, under which "$5 or $10" is none.
var formula = regexp.MustCompile(`^(?:\$\$([^$]+)\$\$|\$([^\s$](?:[^$]*[^\s$])?)\$(?:\D|$))`)

// inBrackets is LaTeX's other way. To Markdown those are escaped brackets, unless there is some TeX between them.
var inBrackets = regexp.MustCompile(`^\\\((.*?)\\\)|^\\\[(.*?)\\]`)

func (maths) Trigger() []byte { return []byte{'$', '\\'} }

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
	written, inside := cutFormula(string(rest))
	if written == "" {
		return nil
	}
	block.Advance(len(written))
	tex := texReader{rest: inside}
	shown := snug.Replace(strings.Join(strings.Fields(tex.group()), " "))
	if tex.failed || tex.rest != "" {
		shown = strings.Join(strings.Fields(written), " ")
	}
	return ast.NewString([]byte(shown))
}

// cutFormula returns the one that some text begins with, or else nothing.
func cutFormula(text string) (written, inside string) {
	if found := formula.FindStringSubmatch(text); found != nil {
		return found[0][:strings.LastIndex(found[0], "$")+1], found[1] + found[2]
	}
	if found := inBrackets.FindStringSubmatch(text); found != nil && strings.ContainsAny(found[1]+found[2], `\^_`) {
		return found[0], found[1] + found[2]
	}
	return "", ""
}

var snug = strings.NewReplacer("⌈ ", "⌈", " ⌉", "⌉", "⌊ ", "⌊", " ⌋", "⌋")

var texSymbols = pairs(`alpha α beta β gamma γ delta δ epsilon ε varepsilon ε theta θ lambda λ mu μ pi π sigma σ Delta Δ
	ge ≥ geq ≥ geqslant ≥ le ≤ leq ≤ leqslant ≤ ne ≠ neq ≠ lt < gt > approx ≈ in ∈ pm ± times × cdot · div ÷ infty ∞ sum Σ
	to → rightarrow → Rightarrow ⇒ gets ← leftarrow ← dots … ldots … cdots … lfloor ⌊ rfloor ⌋ lceil ⌈ rceil ⌉ mid |
	max max min min ln ln log log arg arg { { } } % % _ _ # #`)

var (
	superscripts = pairs("0 ⁰ 1 ¹ 2 ² 3 ³ 4 ⁴ 5 ⁵ 6 ⁶ 7 ⁷ 8 ⁸ 9 ⁹ n ⁿ * *")
	subscripts   = pairs("0 ₀ 1 ₁ 2 ₂ 3 ₃ 4 ₄ 5 ₅ 6 ₆ 7 ₇ 8 ₈ 9 ₉")
	texToken     = regexp.MustCompile(`(?s)^(?:\\[a-zA-Z]+|\\.|.)`)
	oneTerm      = regexp.MustCompile(`^(?:[\d.]+|\pL\pM?(?:_\pL|\p{No})*)$`)

	// A fraction or a root may go without brackets only between these.
	looseBefore = regexp.MustCompile(`(?:^|[-+=<>≤≥≠≈(\[{,:]) *$`)
	looseAfter  = regexp.MustCompile(`^\s*(?:$|[-+=<>)\]},.;]|\\(?:right|[lg]eq?|neq?|approx|quad)\b)`)
	startsTerm  = regexp.MustCompile(`^[\pL\pN\\]`)
	accents     = map[string]string{`\bar`: "\u0304", `\overline`: "\u0304", `\hat`: "\u0302"}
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
		token := texToken.FindString(t.rest)
		item := t.item()
		switch isLoose := looseAfter.MatchString(t.rest); {
		case strings.HasSuffix(token, "frac") && (!isLoose || !looseBefore.MatchString(shown.String())), token == `\sqrt` && !isLoose:
			item = "(" + item + ")"
		case (token == "^" || token == "_") && strings.HasPrefix(item, token) && startsTerm.MatchString(t.rest):
			item += " " // or the index would seem to go on
		}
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
	case `\bar`, `\overline`, `\hat`:
		letter := t.argument()
		t.failed = t.failed || utf8.RuneCountInString(letter) != 1
		return letter + accents[token]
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
