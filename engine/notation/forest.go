package notation

import (
	"cmp"
	"strings"

	"boyi/engine/source"
)

const (
	forestBegin = `\begin{forest}`
	forestEnd   = `\end{forest}`
)

func beginsForest(s scanner, _ Options) bool {
	return forestStart(s.text, s.pos) >= 0
}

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

// forest reads the tree of LaTeX's forest package. The document round it and
// the styles in it only change the drawing.
//
//	node = "[" content {"," option} {node} "]"
func (p *parser) forest() error {
	pic, err := newPicture(p)
	if err != nil {
		return err
	}
	pic.verbatim = strings.Contains(p.text, "maxnode/.style")
	if at := forestStart(p.text, p.pos); at >= 0 {
		p.checkOutsideForest(p.pos, at)
		p.pos = at + len(forestBegin)
	}
	p.texUpTo("[")
	var open []int32
	for more := true; more; more = len(open) > 0 {
		switch rest := p.text[p.pos:]; {
		case strings.HasPrefix(rest, "["):
			v, err := pic.forestNode(open)
			if err != nil {
				return err
			}
			open = append(open, v)
		case len(open) == 0:
			return p.errorAt(p.pos, "tree.empty", nil)
		case strings.HasPrefix(rest, "]"):
			p.pos++
			open = open[:len(open)-1]
			p.afterForestNode(len(open) == 0)
		default:
			return p.errorAt(pic.shown[open[len(open)-1]].at, "notation.unclosed", source.Args{"open": "[", "close": "]"})
		}
	}
	if second := forestStart(p.text, p.pos); second >= 0 {
		p.doubtUnread(second, len(p.text))
	} else {
		p.checkOutsideForest(p.pos, len(p.text))
	}
	p.pos = len(p.text)
	return pic.walk()
}

// checkOutsideForest doubts the first line in a stretch that has numbers and is
// not LaTeX, unless the text is a whole document, with prose of its own.
func (p *parser) checkOutsideForest(from, to int) {
	if strings.Contains(p.text, `\begin{document}`) {
		return
	}
	for line := range strings.Lines(p.text[from:to]) {
		s := scanner{text: line, byLine: true}
		isData := s.peek() != end && (s.shape() == certain || holdsData(strings.TrimSpace(line)))
		if isData && !strings.ContainsAny(line, `\%`) {
			p.doubtUnread(from+s.pos, from+len(line))
			return
		}
		from += len(line)
	}
}

// afterForestNode passes the TikZ code that may follow a node, and doubts anything else.
func (p *parser) afterForestNode(isRoot bool) {
	at := p.pos
	text := strings.TrimSpace(p.texUpTo("[]"))
	isDrawing := strings.HasPrefix(text, "{") || strings.HasPrefix(text, `\`)
	if text != "" && !isDrawing {
		p.doubt(at, "notation.unread", text)
	} else if rest := p.text[p.pos:]; isRoot && text == "" && rest != "" && !strings.HasPrefix(rest, forestEnd) {
		p.doubtUnread(p.pos, len(p.text))
	}
}

// forestNode reads a node up to its first child, and adds it below the last of the open ones.
func (pic *picture) forestNode(open []int32) (int32, error) {
	p := pic.p
	v, l, err := pic.node("", p.pos)
	if err != nil {
		return 0, err
	}
	p.pos++
	content, notes, onEdge := p.texUpTo(",[]"), "", ""
	for strings.HasPrefix(p.text[p.pos:], ",") {
		p.pos++
		key, value, _ := strings.Cut(p.texUpTo(",[]"), "=")
		key = strings.TrimSpace(key)
		switch key {
		case "content":
			content = value
		case "label":
			notes += "\n" + texText(labelText(value))
		case "edge label":
			onEdge += texText(lastGroup(unbraced(value))) + "\n"
		case "phantom":
			return 0, p.errorAt(l.at, "notation.not_read", source.Args{"format": "forest", "found": key})
		default:
			l.drawnAs = cmp.Or(kindCalled(key), l.drawnAs)
		}
	}
	l.caption, l.set = texText(content)+notes, true
	if len(open) == 0 {
		return v, nil
	}
	return v, pic.arrow(open[len(open)-1], v, l.at, onEdge)
}
