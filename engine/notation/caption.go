package notation

import (
	"html"
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"boyi/engine"
	"boyi/engine/source"
)

// This file reads the text that a picture shows on its nodes and arrows.

// caption returns the head that a node's text stands for. Its first line is read
// as an outline's. Each further one is a value, a kind, a finding, or words without a number.
func (p *parser) caption(l *look, id string, isLeaf bool) head {
	text := l.caption
	if !l.hasCaption && l.notes == "" {
		return head{at: l.at, drawnAs: l.drawnAs}
	} else if !l.hasCaption {
		text = id
	}
	first, more, _ := strings.Cut(strings.TrimSpace(text)+l.notes, "\n")
	h := head{label: first, form: exact}
	if !l.verbatim {
		h = firstCaptionLine(strings.TrimSpace(first), l.at, isLeaf)
	}
	if !l.hasCaption && isNumber(id) {
		h.form = exact
	}
	h.at, h.hasLabel, h.drawnAs = l.at, true, l.drawnAs
	for line := range strings.Lines(more) {
		p.captionLine(&h, strings.TrimSpace(line), isLeaf)
	}
	if isLeaf && h.hasValue && h.isNumber() && l.hasCaption && !h.unknown && h.label != string(appendDecimal(nil, h.value)) {
		fail(l.at, "notation.two_values", h.label)
	}
	return h
}

// firstCaptionLine reports any fault at the node's place, since the text is no longer the file's.
func firstCaptionLine(text string, at int, isLeaf bool) (h head) {
	if s := (scanner{text: text}); isLeaf && s.startsTuple() && s.tuple(&h) && s.peek() == end {
		return h
	}
	p := newParser(text, Options{Payoffs: true})
	p.byLine = true
	var l line
	stop := catch(func() { l = p.line() })
	if stop != nil && stop.code == "notation.rounded" {
		fail(at, stop.code, stop.args["found"])
	} else if stop != nil || p.pos < len(text) || p.comments.lines != nil || l.form == exact && !l.isMarked() && text != noLabel {
		l = line{}
		l.setFreeLabel(text)
	}
	l.at = at
	t, hasTail := p.tailOf(&l)
	t.first.at = at
	if own, ok := l.ownValue(t, hasTail); ok && isLeaf {
		return own
	}
	return l.head
}

func (p *parser) captionLine(h *head, line string, isLeaf bool) {
	name, written, signed := cutSign(line)
	if inside := strings.Trim(written, "()"); isNumber(inside) {
		written = inside
	}
	s, valued := scanner{text: written}, head{}
	fault := s.value(&valued)
	switch {
	case strings.HasPrefix(line, "…") || strings.HasPrefix(line, "...") && h.form != exact || strings.Contains(line, " …"):
		fail(h.at, "notation.cut_short", h.label)
	case line == "", isVerdict(line), isDepth(line), isFinding(line) && (!isLeaf || h.hasValue || h.isValue() || h.form == exact || line[0] == '['):
	case fault == nil && s.peek() == end && (!signed || name == "" || meansValue(name) || strings.EqualFold(name, "u")):
		if h.hasValue {
			fail(h.at, "notation.two_values", h.label)
		}
		h.copyValue(&valued)
	case kindCalled(written) != engine.Alternate && (!signed || fieldNamed(name) == kindField):
		h.drawnAs = kindCalled(written)
	case numbersIn(line) != nil:
		p.refuse(h.at, line)
	case h.form != exact && !h.isValue():
		h.setFreeLabel(h.label + " " + line)
	}
}

// cutSign splits "v = 4", "value: 4" and "~4".
func cutSign(line string) (name, rest string, found bool) {
	line = strings.ReplaceAll(strings.Map(source.Fold, line), "≈", "~")
	at := strings.IndexAny(line, "=:~")
	return strings.TrimSpace(line[:max(at, 0)]), strings.TrimSpace(line[at+1:]), at >= 0
}

// isFinding reports whether a line is what a search found, as in an answer key.
func isFinding(line string) bool {
	starts := []string{"=", "≤", "≥", "<=", ">=", "α", "β", "alpha", "beta", "[", "✗", "×", "min(", "max("}
	return strings.ContainsAny(line, "≤≥") || slices.ContainsFunc(starts, func(start string) bool { return strings.HasPrefix(line, start) })
}

// isDepth reports whether a line says only how deep its node lies.
func isDepth(line string) bool {
	word := plainKey(strings.TrimRight(line, "0123456789 :="))
	return word == "depth" || word == "level" || word == "深度"
}

// isVerdict reports whether a line marks a node as won or lost, as in W2.
func isVerdict(line string) bool {
	height := strings.TrimLeft(line, "WL胜负")
	return height != line && isDigits(height)
}

// An edgeText is what an arrow says: the name of a move, and perhaps a number that could be its probability.
type edgeText struct {
	whole, move string
	odds        float64
	hasOdds     bool
	hasMore     bool // it has a number that cannot be one
}

func readEdgeText(text string) (e edgeText) {
	for line := range strings.Lines(text) {
		if line := strings.TrimSpace(line); !strings.HasPrefix(line, "✗") && !strings.HasPrefix(line, "×") { // the mark of a cut
			e.whole = strings.TrimSpace(e.whole + " " + line)
		}
	}
	plain := oddsSpelling.Replace(norm.NFKC.String(e.whole)) // which takes ½ apart
	joined := spacedNumber().ReplaceAllString(strings.Map(source.Fold, plain), "$1$2")
	numbers := numbersIn(joined)
	if numbers == nil {
		e.move, e.hasMore = e.whole, gluedOdds().MatchString(joined)
		return e
	}
	odds, _ := Number(numbers[0])
	rest := strings.Trim(strings.Replace(strings.Replace(joined, "(p=", "", 1), numbers[0], "", 1), " ()[]=:,")
	if word := plainKey(rest); word != "p" && word != "pr" && word != "概率" && fieldNamed(word) != oddsField {
		e.move = rest
	}
	if len(numbers) == 1 && 0 <= odds && odds <= 1 && (e.move == "" || !isDigits(numbers[0])) {
		e.odds, e.hasOdds = odds, true
	} else {
		e.hasMore = true
	}
	return e
}

var (
	oddsSpelling = strings.NewReplacer("⁄", "/", "概率", "概率 ", "(p=", "(p= ")
	spacedNumber = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(\d) *(%|/) *`) })
	gluedOdds    = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\d%|\d[./]\d`) })
)

// markupText returns what a little HTML shows. It refuses a tag that does more than style its text.
func (p *parser) markupText(markup string, at int) string {
	before, _, _ := strings.Cut(markup, "<")
	shown := htmlTag().ReplaceAllStringFunc(markup, func(tag string) string {
		switch name := strings.ToLower(htmlTag().FindStringSubmatch(tag)[1]); {
		case slices.Contains([]string{"br", "td", "tr", "hr", "p", "div"}, name):
			return "\n"
		case name == "sub" && !isNumber(strings.TrimSpace(before)):
		case !slices.Contains(strings.Fields("b i u o s em strong font span small big code center table tbody vr"), name):
			p.refuse(at, tag)
		}
		return ""
	})
	return html.UnescapeString(shown)
}

var htmlTag = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`</?([a-zA-Z]+)(?:\s[^<>]*)?/?>`) })

// remark notes words of the picture that are on no node.
func (p *parser) remark(text string) {
	p.remarks.others = append(p.remarks.others, strings.FieldsFunc(text, func(r rune) bool { return r == '\n' })...)
}
