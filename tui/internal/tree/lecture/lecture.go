// Package lecture reads a lesson from Markdown. Each ## heading is a page and
// each # heading a chapter, and a fenced block marked "tree" holds what a page
// shows beside its text. The screen presents the result, and a sheet prints it.
package lecture

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"

	"boyi/engine/source"
	"boyi/tui/internal/disk"
	"boyi/tui/internal/say"
)

// A Lecture is some pages, of which at least one has an exhibit.
type Lecture struct {
	Title    string // the first chapter's, if it has one
	Pages    []Page
	Warnings []*source.Error // of what is in doubt in its trees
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
	source []byte // the same, for goldmark

	lecture Lecture
	page    Page        // the one in hand
	titled  bool        // it has a ## heading, and so counts even if it is empty
	after   []Paragraph // what has followed its exhibit
}

var (
	idComment   = regexp.MustCompile(`^<!-- id: (\S+) -->`)
	frontMatter = regexp.MustCompile(`\A---\n(?:[\w-]+:.*\n|[ \t-].*\n)+?---\n`)
)

func newReader(markdown string) (*reader, ast.Node) {
	markdown = frontMatter.ReplaceAllStringFunc(disk.UnixLines(markdown), func(matter string) string {
		return strings.Repeat("\n", strings.Count(matter, "\n")) // lines keep their numbers
	})
	r := &reader{text: markdown, source: []byte(markdown)}
	dialect := goldmark.New(goldmark.WithExtensions(extension.Table), goldmark.WithParserOptions(withEmphasis()))
	return r, dialect.Parser().Parse(text.NewReader(r.source))
}

// Is reports whether a file is a lesson: Markdown by its name, and with a tree block.
func Is(name, markdown string) bool {
	if !isMarkdown(name) {
		return false
	}
	r, document := newReader(markdown)
	return len(r.treeBlocks(document)) > 0
}

func isMarkdown(name string) bool { return disk.HasExtension(name, ".md", ".markdown") }

// SeemsMeant reports whether a file that is no lesson has the pages and the fenced block of one.
func SeemsMeant(name, markdown string) bool {
	return isMarkdown(name) && strings.Contains("\n"+markdown, "\n## ") && strings.Contains(markdown, "```")
}

// Read returns the lesson in some Markdown. An error names the line at fault.
func Read(markdown string) (*Lecture, error) {
	r, document := newReader(markdown)
	if len(r.treeBlocks(document)) == 0 {
		return nil, say.Fail("lesson.no_tree", nil)
	}
	for block := range children(document) {
		err := r.add(block)
		if err != nil {
			return nil, err
		}
	}
	r.endPage()
	return &r.lecture, nil
}

func (r *reader) add(block ast.Node) error {
	if heading, ok := block.(*ast.Heading); ok && heading.Level <= 2 {
		r.endPage()
		title := Paragraph{Spans: r.spans(heading, Span{})}.String()
		r.page, r.titled = Page{Chapter: r.page.Chapter, Title: title}, heading.Level == 2
		if heading.Level == 1 {
			r.page.Chapter, r.lecture.Title = title, cmp.Or(r.lecture.Title, title)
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
			r.lecture.Pages = append(r.lecture.Pages, r.page)
		}
		r.page.Text, r.page.Exhibit, r.after = r.after, exhibit, nil
	}
	return nil
}

func (r *reader) endPage() {
	r.page.Text, r.after = append(r.page.Text, r.after...), nil
	if r.titled || r.page.Exhibit != nil || len(r.page.Text) > 0 {
		r.lecture.Pages = append(r.lecture.Pages, r.page)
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
