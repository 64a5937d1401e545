package course

import (
	"html"
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	tables "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"boyi/tui/internal/say"
	"boyi/tui/internal/ui/canvas"
)

// A Paragraph is a block of a page's text. It holds only text and styles, so
// nothing that a teacher writes can be taken for markup further on.
type Paragraph struct {
	Spans    []Span
	Bullet   string // of a list's item, such as "2."
	Indent   int    // how many lists it is in
	Task     bool   // a quotation, which says what to do
	Verbatim bool   // code or a table: each span is a line, and does not wrap
}

// A Span is text in one style. A span of just "\n" breaks the line.
type Span struct {
	Text       string
	Bold, Code bool
}

// String returns the text without its styles.
func (p Paragraph) String() string {
	var b strings.Builder
	for _, span := range p.Spans {
		b.WriteString(span.Text)
	}
	return b.String()
}

func children(node ast.Node) iter.Seq[ast.Node] {
	return func(yield func(ast.Node) bool) {
		for child := node.FirstChild(); child != nil && yield(child); {
			child = child.NextSibling()
		}
	}
}

// paragraphs flattens a block. They take their indent, and whether they are a task, from like.
func (r *reader) paragraphs(block ast.Node, like Paragraph) (all []Paragraph) {
	switch block := block.(type) {
	case *ast.Paragraph, *ast.TextBlock:
		like.Spans = r.spans(block, Span{})
	case *ast.Heading:
		like.Spans = r.spans(block, Span{Bold: true})
	case *ast.FencedCodeBlock:
		if !r.isTree(block) {
			like.Spans, like.Verbatim = r.lines(block.Lines()), true
		}
	case *ast.CodeBlock:
		like.Spans, like.Verbatim = r.lines(block.Lines()), true
	case *ast.HTMLBlock:
		if block.HTMLBlockType == ast.HTMLBlockType2 { // a comment is the teacher's own note, but not the rest of its line
			rest := newReader(strings.TrimSpace(comments.ReplaceAllString(r.htmlOf(block), "")))
			return rest.contents(rest.document(), like)
		}
		like.Spans, like.Verbatim = verbatim(r.htmlOf(block)), true
	case *tables.Table:
		like.Spans, like.Verbatim = r.table(block), true
	case *ast.List:
		return r.items(block, like)
	case *ast.Blockquote:
		like.Task = true
		return r.contents(block, like)
	}
	if len(like.Spans) == 0 {
		return nil
	}
	return []Paragraph{like}
}

func (r *reader) contents(container ast.Node, like Paragraph) (all []Paragraph) {
	for block := range children(container) {
		all = append(all, r.paragraphs(block, like)...)
	}
	return all
}

func (r *reader) items(list *ast.List, like Paragraph) (all []Paragraph) {
	like.Indent++
	for i, item := range slices.Collect(children(list)) {
		paragraphs := r.contents(item, like)
		switch {
		case len(paragraphs) == 0:
		case list.IsOrdered():
			paragraphs[0].Bullet = say.Int(list.Start+i) + "."
		default:
			paragraphs[0].Bullet = "•"
		}
		all = append(all, paragraphs...)
	}
	return all
}

func (r *reader) lines(segments *text.Segments) []Span {
	return verbatim(string(segments.Value(r.source)))
}

func verbatim(text string) (spans []Span) {
	for line := range strings.Lines(text) {
		spans = append(spans, Span{Text: strings.ReplaceAll(strings.TrimSuffix(line, "\n"), "\t", "    ")})
	}
	return spans
}

var comments = regexp.MustCompile(`(?s)<!--.*?(-->|\z)`)

// htmlOf returns a block of HTML, which is shown as the text that it is.
func (r *reader) htmlOf(block *ast.HTMLBlock) string {
	text := string(block.Lines().Value(r.source))
	if block.HasClosure() {
		text += string(block.ClosureLine.Value(r.source))
	}
	return text
}

// table lines up a table's columns with spaces.
func (r *reader) table(table *tables.Table) []Span {
	rows := slices.Collect(children(table))
	lines := make([]Span, len(rows))
	for column := range table.Alignments {
		width := 0
		for i, row := range rows {
			cell := slices.Collect(children(row))[column] // goldmark fills short rows
			lines[i].Text += Paragraph{Spans: r.spans(cell, Span{})}.String()
			width = max(width, canvas.Width(lines[i].Text))
		}
		for i := range lines {
			lines[i].Text = canvas.Pad(lines[i].Text, width+2)
		}
	}
	lines[0].Bold = true
	return lines
}

// spans flattens the inline text below a node. Links and images leave their words.
func (r *reader) spans(node ast.Node, style Span) (spans []Span) {
	add := func(text string) { spans = append(spans, Span{text, style.Bold, style.Code}) }
	for child := range children(node) {
		switch child := child.(type) {
		case *ast.Text:
			add(r.literal(child))
			if gap := r.lineEnd(child); gap != "" {
				add(gap)
			}
		case *ast.String:
			add(string(child.Value))
		case *ast.AutoLink:
			add(string(child.Label(r.source)))
		case *ast.RawHTML:
			if tag := string(child.Segments.Value(r.source)); !strings.HasPrefix(tag, "<!--") {
				add(tag)
			}
		case *ast.CodeSpan:
			spans = append(spans, r.spans(child, Span{Code: true})...)
		case *ast.Emphasis:
			spans = append(spans, r.spans(child, Span{Bold: true})...)
		default:
			spans = append(spans, r.spans(child, style)...)
		}
	}
	return spans
}

func (r *reader) literal(t *ast.Text) string {
	if t.IsRaw() {
		return string(t.Value(r.source))
	}
	return html.UnescapeString(string(util.UnescapePunctuations(t.Value(r.source))))
}

// lineEnd returns what the end of a line in the file stands for. Chinese has no spaces between words.
func (r *reader) lineEnd(t *ast.Text) string {
	last, _ := utf8.DecodeLastRune(r.source[:t.Segment.Stop])
	switch {
	case t.HardLineBreak():
		return "\n"
	case t.SoftLineBreak() && canvas.Width(string(last)) < 2:
		return " "
	}
	return ""
}
