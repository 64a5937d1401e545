package figure

import (
	"strings"

	"boyi/engine"
)

// texSymbols are the signs that notes and values use.
var texSymbols = []string{"…", `\dots{}`, "≥", `$\geq$`, "≤", `$\leq$`, "∞", `$\infty$`, "α", `$\alpha$`, "β", `$\beta$`}

var texEscaper = strings.NewReplacer(append([]string{
	`\`, `\textbackslash{}`, `{`, `\{`, `}`, `\}`, `$`, `\$`, `&`, `\&`, `#`, `\#`, `%`, `\%`, `_`, `\_`,
	`^`, `\textasciicircum{}`, `~`, `\textasciitilde{}`, `<`, `\textless{}`, `>`, `\textgreater{}`, `|`, `\textbar{}`,
	`"`, `\textquotedbl{}`, "`", `\textasciigrave{}`, `'`, `\textquotesingle{}`, `-`, `{-}`, `,`, `{,}`, `[`, `{[}`, `]`, `{]}`,
}, texSymbols...)...)

const forestStyles = `\begin{forest}
  for tree={draw, rounded corners=8pt, minimum size=18pt, inner sep=3pt, l sep=24pt, s sep=18pt,
    parent anchor=south, child anchor=north, font=\sffamily},
  leaf/.style={rounded corners=1pt},
  maxnode/.style={sharp corners, trapezium, trapezium angle=65, fill=blue!12},
  minnode/.style={sharp corners, trapezium, trapezium angle=115, fill=orange!18},
  chancenode/.style={fill=violet!12},
  best/.style={very thick, draw=green!45!black, edge={very thick, green!45!black}},
  pruned/.style={dashed, gray, edge={dashed, gray}},
`

// forest returns a whole document, whose forest environment can also be pasted into another.
func forest(root *part) string {
	var b strings.Builder
	addForest(&b, root, "  ")
	body := b.String()
	preamble := "% !TEX program = pdflatex\n\\documentclass[border=8pt]{standalone}\n\\usepackage[T1]{fontenc}\n\\usepackage{lmodern}\n"
	if strings.ContainsFunc(body, func(r rune) bool { return r > '~' }) {
		preamble = "% !TEX program = xelatex\n\\documentclass[border=8pt]{standalone}\n\\usepackage{ctex}\n"
	}
	return preamble + "\\usepackage{forest}\n\\usetikzlibrary{shapes.geometric}\n\\begin{document}\n" +
		forestStyles + body + "\\end{forest}\n\\end{document}\n"
}

func addForest(b *strings.Builder, p *part, indent string) {
	b.WriteString(indent + "[" + strings.Join(p.forestOptions(), ", "))
	if len(p.children) > 0 {
		b.WriteString("\n")
		for _, child := range p.children {
			addForest(b, child, indent+"  ")
		}
		b.WriteString(indent)
	}
	b.WriteString("]\n")
}

func (p *part) forestOptions() []string {
	text := func(s string) string { return "{" + texEscaper.Replace(s) + "}" }
	options := []string{text(p.name)}
	add := func(wanted bool, option string) {
		if wanted {
			options = append(options, option)
		}
	}
	side, note := "right", strings.TrimSpace(p.note+" "+p.hidden)
	if len(p.children) == 0 {
		side = "below"
	}
	add(p.kind != engine.Alternate, p.kind.String()+"node")
	add(len(p.children) == 0 && p.hidden == "", "leaf")
	add(p.best, "best")
	add(p.pruned, "pruned")
	add(note != "", `label={[blue!70!black, font=\sffamily\small]`+side+":"+text(note)+"}")
	add(p.cut, `edge label={node[pos=0.6, red] {$\times$}}`)
	add(p.odds != "", `edge label={node[pos=0.6, inner sep=1pt, text=violet, fill=white, font=\sffamily\scriptsize] `+text(p.odds)+"}")
	return options
}
