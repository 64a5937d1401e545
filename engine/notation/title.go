package notation

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"boyi/engine"
	"boyi/engine/source"
)

// This file says what may stand above a tree.

// longestTitle is that of a line, in bytes.
const longestTitle = 16 << 10

// isProse reports whether a line has a word, and no punctuation of a tree: no
// arrow, no value after "=", no list in brackets and no row of numbers.
func isProse(line string) bool {
	line = strings.TrimSpace(strings.Map(source.Fold, strings.ReplaceAll(line, "（", " （"))) // Chinese has no space before an aside
	if len(line) > longestTitle || strings.ContainsAny(line, "=>→([{") && treePunctuation().MatchString(line) {
		return false
	}
	words := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" \t,;:()[]{}\"'", r) })
	numbers := 0
	for _, word := range words {
		if spellsValue(word) && !isSymbol(word) {
			numbers++
		}
	}
	isRule := strings.Trim(line, "=-_*~ ") == ""
	isNumbering := len(words) == 1 && len(line) > 1 && !isNumber(strings.TrimRight(line, ",;")) && !strings.ContainsAny(line, `[{"'`) // Q3, (a)
	return (numbers < 2 || 2*numbers <= len(words)) && (isRule || isNumbering || slices.ContainsFunc(words, isWord))
}

var treePunctuation = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(strings.Join([]string{
		`->|=>|→`,
		`=.*([\d(\[{∞]|\b(?i:true|false|inf)\b)|\w\s*=\s*\??$`,    // an assignment
		`[(\[{][^)\]}]*([(\[{]|$)`,                                // brackets within brackets, or left open
		`[\[{].*[,:]|:\s*\[|\w\([^)]*,|^\([^)]*[, ][^)]*\)[.;]?$`, // a list
		`[(\[][-\d.]+[, ]+[-\d.]+[,) \]]`,                         // one of numbers
	}, "|"))
})

// isWord tells a word from the name of a node, such as A or n1.
func isWord(text string) bool {
	if kindNamed(text) != engine.Alternate {
		return false
	}
	letters := 0
	for _, r := range text {
		if unicode.Is(unicode.Han, r) {
			return true
		} else if unicode.IsLetter(r) {
			letters++
		}
	}
	return letters > 1
}

func (p *parser) passTitle() {
	line := firstLine(p.text[p.pos:])
	if kind := kindNamed(strings.TrimRight(line, " \t:：,;")); kind != engine.Alternate {
		p.remarks.keyword = kind
		p.skipLine()
		return
	}
	p.keep(line, len(line))
}

// skipFrontMatter passes the settings between lines of "---" that may open a page of Markdown or Mermaid.
func (p *parser) skipFrontMatter() {
	beginning := p.text[:min(len(p.text), longestTitle)]
	if !strings.Contains(beginning, "---") {
		return
	}
	matter := frontMatter().FindStringSubmatch(strings.ReplaceAll(beginning, "\r", "\n"))
	if matter == nil {
		return
	}
	for line := range strings.Lines(matter[2]) {
		if heading, ok := strings.CutPrefix(strings.TrimSpace(line), "title:"); ok {
			p.comments.add(strings.Trim(heading, ` "'`))
		}
	}
	p.comments.add(texCommand().ReplaceAllString(matter[1], ""))
	p.pos = len(matter[0])
}

var frontMatter = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^((?:\s|#.*\n)*)(?:` + "```" + `.*\s+)?---[ \t]*\n(\s*[\w#].*:(?s:.*?))\n[ \t]*---`)
})

// skipDirective passes a comment of LaTeX or Mermaid, or one of Mermaid's settings, and reports whether one came next.
func (p *parser) skipDirective() bool {
	rest := p.upcoming(longestTitle)
	if length := strings.Index(rest, "}%%"); strings.HasPrefix(rest, "%%{") && length > 0 {
		p.pos += length + len("}%%")
		return true
	} else if strings.HasPrefix(rest, "%%") || strings.HasPrefix(rest, "% ") {
		p.keep(strings.TrimLeft(firstLine(rest), "%"), len(firstLine(rest)))
		return true
	}
	return false
}
