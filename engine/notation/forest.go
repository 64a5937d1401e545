package notation

import (
	"cmp"
	"regexp"
	"strings"
	"sync"
)

const (
	forestBegin = `\begin{forest}`
	forestEnd   = `\end{forest}`
)

// forestStart returns where the next forest environment is, or -1. It starts
// its line or follows other LaTeX, so it is not in a label or a comment.
func forestStart(text string, from int) int {
	for {
		found := strings.Index(text[from:], forestBegin)
		if found < 0 {
			return -1
		}
		at := from + found
		before := text[max(from, at-longestTitle):at]
		before = strings.TrimSpace(before[strings.LastIndexAny(before, "\r\n")+1:])
		if before == "" || before[0] == '\\' && !strings.Contains(before, "%") {
			return at
		}
		from = at + len(forestBegin)
	}
}

type forestReader struct {
	*picture
	styles   map[string]string // what each that the text defines stands for
	names    map[string]bool   // by which TikZ knows some nodes
	drawings []attribute       // TikZ code, in value
	expanded int               // bytes of styles so far
	depth    int               // of the style that is being expanded
}

// forest reads the tree of LaTeX's forest package.
//
//	forest = options node [tikz]
//	node   = "[" content {"," option} {node} "]" ["{" tikz "}"]
func (p *parser) forest() {
	f := forestReader{picture: newPicture(p), styles: map[string]string{}, names: map[string]bool{}}
	f.collectStyles()
	if at := forestStart(p.text, 0); at >= 0 {
		f.readDocument(0, at)
		p.pos = at + len(forestBegin)
	}
	p.start = p.pos
	f.options(p.texUpTo("["), p.start, nil)
	var open []int32
	for more := true; more; more = len(open) > 0 {
		switch rest := p.text[p.pos:]; {
		case strings.HasPrefix(rest, "["):
			open = append(open, f.openNode(open))
		case len(open) == 0:
			fail(p.pos, "tree.empty", "")
		case strings.HasPrefix(rest, "]"):
			open = open[:len(open)-1]
			p.pos++
			f.afterNode(len(open) == 0)
		default:
			panic(faultAt(f.looks[open[len(open)-1]].at, "notation.unclosed", "[").with("close", "]"))
		}
	}
	if second := forestStart(p.text, p.pos); second >= 0 {
		fail(second, "tree.second_root", "")
	}
	f.readDocument(p.pos, len(p.text))
	f.checkDrawings()
	p.pos = len(p.text)
	f.walk()
}

// readDocument takes the text round the environment for remarks. Unless that is
// a whole document, each of its lines must be LaTeX or prose.
func (f *forestReader) readDocument(from, to int) {
	isWhole, texBraces := strings.Contains(f.p.text, `\begin{document}`), 0
	for line := range strings.Lines(f.p.text[from:to]) {
		s := scanner{text: line, byLine: true}
		isTeX := strings.ContainsAny(line, `\%`) || strings.Contains(line, "/.") || texBraces > 0
		texBraces += strings.Count(line, "{") - strings.Count(line, "}")
		if s.peek() != end && !isWhole && !isTeX && !isProse(line) {
			fail(from+s.pos, "notation.unread", line[s.pos:])
		} else if !strings.Contains(line, "/.") && !strings.Contains(line, `\newcommand`) {
			f.p.remark(strings.TrimSpace(texCommand().ReplaceAllString(line, "")))
		}
		from += len(line)
	}
}

var texCommand = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\\[a-zA-Z]+|[{}$%#]`) })

// openNode reads a node up to its first child, and adds it below the last of the open ones.
func (f *forestReader) openNode(open []int32) int32 {
	p, at := f.p, f.p.pos
	v, _ := f.node("", at)
	p.pos++
	n := forestNode{look: &f.looks[v], content: p.texUpTo(",[]")}
	f.options(p.texUpTo("[]"), at, &n)
	n.caption, n.hasCaption = p.texText(n.content, at), true
	n.drawnAs = cmp.Or(n.drawnAs, n.kind())
	if len(open) > 0 {
		f.connect(open[len(open)-1:], []int32{v}, arrowLook{at: at, text: n.onEdge})
	}
	return v
}

// afterNode passes the TikZ code that may follow a node.
func (f *forestReader) afterNode(isRoot bool) {
	at, stops := f.p.pos, "[]"
	if isRoot {
		stops = ""
	}
	code := strings.TrimSpace(f.p.texUpTo(stops))
	switch {
	case code == "":
	case code[0] == '{' || code[0] == '\\' && isRoot:
		f.drawings = append(f.drawings, attribute{at: at, value: code})
	case code[0] == '[':
		fail(at, "tree.second_root", "")
	default:
		fail(at, "notation.unread", code)
	}
}

// checkDrawings refuses TikZ code that joins two nodes, or that writes a number which is no finding.
func (f *forestReader) checkDrawings() {
	for _, drawing := range f.drawings {
		for path := range strings.SplitSeq(drawing.value, ";") {
			joined := map[string]bool{}
			for _, name := range tikzName().FindAllStringSubmatch(path, -1) {
				if f.names[name[1]] {
					joined[name[1]] = true
				}
			}
			if len(joined) > 1 && strings.Contains(path, `\draw`) {
				fail(drawing.at, "notation.no_move", strings.Trim(path, "{ \t\r\n"))
			}
			text := f.p.texText(tikzTexts(path), drawing.at)
			if numbersIn(text) != nil && !isFinding(text) {
				f.p.refuse(drawing.at, text)
			}
			f.p.remark(text)
		}
	}
}

var tikzName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\(([\w -]+)(?:\.[\w ]+)?\)`) })
