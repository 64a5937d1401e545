// Package course reads a lesson from Markdown. Each ## heading is a page and
// each # heading a chapter, and a fenced block marked "tree" holds what a page
// shows beside its text. The screen presents the result, and a sheet prints it.
package course

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"boyi/engine/games"
	"boyi/engine/source"
	"boyi/tui/internal/say"
	"boyi/tui/internal/system/disk"
)

// A Lesson is some pages, of which at least one has an exhibit.
type Lesson struct {
	Title string // the first chapter's, if it has one
	Pages []Page
}

// A Page is a heading, its text, and perhaps something to look at or do.
type Page struct {
	Chapter, Title string
	ID             string // by which saved progress knows it, from a comment such as <!-- id: minimax -->
	Text           []Paragraph
	Exhibit        *Exhibit
}

// Asks reports whether the page has something to get right.
func (p Page) Asks() bool { return p.Exhibit != nil && p.Exhibit.Mode != Watch }

// A reader makes pages of a document's blocks.
type reader struct {
	text   string
	games  games.Registry
	source []byte // the same, for goldmark

	lesson Lesson
	page   Page        // the one in hand
	titled bool        // it has a ## heading, and so counts even if it is empty
	after  []Paragraph // what has followed its exhibit
}

var (
	idComment   = regexp.MustCompile(`^<!-- id: (\S+) -->`)
	caseComment = regexp.MustCompile(`^<!-- boyi case \d+ -->`)

	// frontMatter is settings, perhaps with comments and blank lines among them, between two lines of "---".
	frontMatter = regexp.MustCompile(`\A\s*--- *\n(?:(?:# ?[^#\n].*| *)\n)*[^\s#:：]+ *[:：].*\n(?:.*\n)*?(?:---|\.\.\.) *\n`)
)

// Limits, in bytes. Goldmark's time for a paragraph can grow with the square of its length.
const (
	longestLesson    = 1 << 20
	longestParagraph = 8 << 10
)

func newReader(markdown string) *reader {
	markdown = frontMatter.ReplaceAllStringFunc(disk.UnixLines(markdown), func(matter string) string {
		return strings.Repeat("\n", strings.Count(matter, "\n")) // lines keep their numbers
	})
	return &reader{text: markdown, source: []byte(markdown)}
}

// blocks returns the document without reading the text in its paragraphs, which is quick.
func (r *reader) blocks() ast.Node {
	return parser.NewParser(parser.WithBlockParsers(parser.DefaultBlockParsers()...)).Parse(text.NewReader(r.source))
}

func (r *reader) document() ast.Node {
	dialect := goldmark.New(goldmark.WithExtensions(extension.Table), goldmark.WithParserOptions(withEmphasis(), withMaths()))
	return dialect.Parser().Parse(text.NewReader(r.source))
}

// checkBlocks refuses a paragraph that is too long, and a comment that would hide all that follows it.
func (r *reader) checkBlocks(document ast.Node) error {
	return ast.Walk(document, func(block ast.Node, entering bool) (ast.WalkStatus, error) {
		isCode := block.Kind() == ast.KindFencedCodeBlock || block.Kind() == ast.KindCodeBlock
		if !entering || isCode || block.Type() != ast.TypeBlock || block.Lines().Len() == 0 {
			return ast.WalkContinue, nil
		}
		lines := block.Lines()
		start, stop := lines.At(0).Start, lines.At(lines.Len()-1).Stop
		if html, ok := block.(*ast.HTMLBlock); ok && html.HTMLBlockType == ast.HTMLBlockType2 && !strings.Contains(r.htmlOf(html), "-->") {
			return ast.WalkStop, source.ErrorAt(r.text, start, "lesson.open_comment", nil)
		} else if stop-start > longestParagraph {
			return ast.WalkStop, source.ErrorAt(r.text, start, "lesson.long_paragraph", say.Args{"limit": say.Int(longestParagraph >> 10)})
		}
		return ast.WalkContinue, nil
	})
}

// Is reports whether a file is a lesson: Markdown by its name or as a case that a check saved, and with a tree block.
func Is(name, markdown string) bool {
	if !isMarkdown(name) && !caseComment.MatchString(markdown) {
		return false
	}
	r := newReader(markdown[:min(len(markdown), longestLesson)])
	return len(r.treeBlocks(r.blocks())) > 0
}

func isMarkdown(name string) bool { return disk.HasExtension(name, ".md", ".markdown") }

// SeemsMeant reports whether a file that is no lesson has the pages and the fenced block of one.
func SeemsMeant(name, markdown string) bool {
	return isMarkdown(name) && strings.Contains("\n"+markdown, "\n## ") && strings.Contains(markdown, "```")
}

// Read returns the lesson in some Markdown. An error names the line at fault.
func Read(markdown string, among games.Registry) (*Lesson, error) {
	if len(markdown) > longestLesson {
		return nil, say.Fail("input.too_large", say.Args{"limit": say.Int(longestLesson >> 20)})
	}
	r := newReader(markdown)
	r.games = among
	blocks := r.blocks()
	if err := r.checkBlocks(blocks); err != nil {
		return nil, err
	} else if len(r.treeBlocks(blocks)) == 0 {
		return nil, say.Fail("lesson.no_tree", nil)
	}
	for block := range children(r.document()) {
		err := r.add(block)
		if err != nil {
			return nil, err
		}
	}
	r.endPage()
	return &r.lesson, nil
}

func (r *reader) add(block ast.Node) error {
	if heading, ok := block.(*ast.Heading); ok && heading.Level <= 2 {
		r.endPage()
		title := Paragraph{Spans: r.spans(heading, Span{})}.String()
		r.page, r.titled = Page{Chapter: r.page.Chapter, Title: title}, heading.Level == 2
		if heading.Level == 1 {
			r.page.Chapter, r.lesson.Title = title, cmp.Or(r.lesson.Title, title)
		}
		return nil
	}
	if comment, ok := block.(*ast.HTMLBlock); ok {
		if found := idComment.FindSubmatch(comment.Lines().Value(r.source)); found != nil {
			r.page.ID = string(found[1])
		}
	}
	r.after = append(r.after, r.paragraphs(block, Paragraph{})...)
	for _, fence := range r.treeBlocks(block) {
		exhibit, err := r.exhibit(fence)
		if err != nil {
			return err
		}
		if r.page.Exhibit != nil { // a second tree gets a page of its own, with the text that leads up to it
			r.lesson.Pages = append(r.lesson.Pages, r.page)
		}
		r.page.Text, r.page.Exhibit, r.after = r.after, exhibit, nil
	}
	return nil
}

func (r *reader) endPage() {
	r.page.Text, r.after = append(r.page.Text, r.after...), nil
	if r.titled || r.page.Exhibit != nil || len(r.page.Text) > 0 {
		r.lesson.Pages = append(r.lesson.Pages, r.page)
	}
}

// treeBlocks finds the tree blocks at or below a node, which may be a list or a quotation.
func (r *reader) treeBlocks(node ast.Node) (found []*ast.FencedCodeBlock) {
	if fence, ok := node.(*ast.FencedCodeBlock); ok && r.isTree(fence) {
		return []*ast.FencedCodeBlock{fence}
	}
	for child := range children(node) {
		found = append(found, r.treeBlocks(child)...)
	}
	return found
}

func (r *reader) isTree(fence *ast.FencedCodeBlock) bool {
	words := r.words(fence)
	return len(words) > 0 && strings.EqualFold(words[0].name, "tree")
}
