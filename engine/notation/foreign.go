package notation

import (
	"regexp"
	"strings"
	"sync"
)

// foreignLine matches the line that gives away a format which holds trees or games, and is not read.
var foreignLine = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)^[ \t]*(?:` + strings.Join([]string{
		`(?P<SVG><svg)`, `(?P<GraphML><graphml)`, `(?P<HTML><html|<!DOCTYPE html)`, `(?P<XML><\?xml.*\s*<[^sg!\s])`,
		`(?P<Gambit_NFG>NFG 1 )`, `(?P<istgame>\\begin\{istgame\})`, `(?P<qtree>\\Tree[ \[])`,
		`(?P<TikZ>\\begin\{tikzpicture\}|\\tikz|\\node)`, `(?P<PlantUML>@start(?:uml|mindmap|wbs))`,
		`(?P<Mermaid_mindmap>mindmap\s*$)`, `(?P<Mermaid_diagram>(?:state|sequence|class)Diagram(?:-v2)?\s*$)`,
		`(?P<YAML>(?:- )?children:\s*$)`, `(?P<SGF>\(;(?:GM|FF|SZ|CA)\[)`, `(?P<PGN>\[Event ")`, `(?P<RTF>\{\\rtf)`, `(?P<PDF>%PDF-)`,
		`(?P<drawing>` + strokes + `(?:/` + strokes + `\\|\\` + strokes + `/|[┴┬┼┐╮]|-\+)` + strokes + `\r?$)`,
	}, "|") + `)`)
})

// strokes join a node to its children in a tree that is drawn from the top down.
const strokes = `[ \t/\\|_+\-─-╿]*`

// foreign returns the fault that names the format of the text, or nil.
func (p *parser) foreign() *halt {
	const enough = 8 << 10
	places := foreignLine().FindStringSubmatchIndex(p.text[:min(len(p.text), enough)])
	for i, name := range foreignLine().SubexpNames() {
		switch {
		case p.options.From != "" || places == nil || name == "" || places[2*i] < 0:
		case name == "drawing":
			return faultAt(places[0], "notation.foreign_drawing", "")
		default:
			return faultAt(places[2*i], "notation.foreign", "").with("format", strings.ReplaceAll(name, "_", " "))
		}
	}
	return nil
}

// foreignCode returns the fault for a program that builds a tree, or nil.
func (p *parser) foreignCode() *halt {
	for _, call := range []string{"Node(", "dict("} {
		if strings.Count(p.text, call) > 1 {
			return faultAt(strings.Index(p.text, call), "notation.foreign_code", "")
		}
	}
	return nil
}

// namesFormat reports whether a label, alone on a line, would seem to say what format a text is in.
func namesFormat(label string) bool {
	isOrdinary := isDigit(label[0]) || len(label) < len("graph") && isLetter(label[0]) // as nearly all are
	return !isOrdinary && (label == "graph" || label == "flowchart" || foreignLine().MatchString(label))
}
