package notation

import (
	"html"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/graph/formats/dot"
	"gonum.org/v1/gonum/graph/formats/dot/ast"

	"boyi/engine"
	"boyi/engine/source"
)

func beginsDOT(s scanner, _ Options) bool {
	keyword := func() string {
		if s.peek() != word {
			return ""
		}
		return strings.ToLower(s.word())
	}
	kind := keyword()
	if kind == "strict" {
		kind = keyword()
	}
	var name head
	return (kind == "digraph" || kind == "graph") && s.oddsAndLabel(&name) == nil && s.peek() == '{'
}

// dot reads a Graphviz graph, as gonum parses it. Labels are read, and so are a node's
// shape, value and player; the other attributes only change the drawing.
func (p *parser) dot() error {
	pic, err := newPicture(p)
	if err != nil {
		return err
	}
	stop, depth := p.dotEnd()
	const deepest = 100 // the library walks over subgraphs by recursion
	if depth > deepest {
		return p.errorAt(p.start, "notation.not_read", source.Args{"format": "DOT", "found": "{{{..."})
	}
	file, err := dot.ParseString(strings.ReplaceAll(p.text[p.start:stop], "\r", "\n"))
	if err != nil {
		return p.dotError(err, stop)
	}
	graph := file.Graphs[0]
	pic.verbatim = graph.ID == "tree" && strings.Contains(p.text[p.start:stop], "ordering=out;")
	pic.mergesEdges = graph.Strict
	d := dotReader{picture: pic, cursor: p.start}
	if _, err := d.statements(graph.Stmts, dotDefaults{}); err != nil {
		return err
	}
	for _, statement := range graph.Stmts {
		if a, ok := statement.(*ast.Attr); ok && a.Key == "label" && !pic.verbatim {
			p.comments = append(p.comments, firstLine(dotText(a.Val)))
		}
	}
	p.pos = stop
	if p.peek() != end {
		p.doubtUnread(p.pos, len(p.text))
	}
	return pic.walk()
}

// dotEnd returns where the graph's braces close, and how deep they go.
func (p *parser) dotEnd() (stop, deepest int) {
	depth := 0
	for i := p.start; i < len(p.text); i++ {
		switch rest := p.text[i:]; {
		case rest[0] == '"':
			i += stringLength(rest) - 1
		case strings.HasPrefix(rest, "//"):
			i += len(firstLine(rest))
		case strings.HasPrefix(rest, "/*"):
			comment, _, _ := strings.Cut(rest, "*/")
			i += len(comment)
		case rest[0] == '{':
			depth++
			deepest = max(deepest, depth)
		case rest[0] == '}' && depth <= 1:
			return i + 1, deepest
		case rest[0] == '}':
			depth--
		}
	}
	return len(p.text), deepest
}

// stringLength returns the length of the string in double quotes that text starts with, which may span lines.
func stringLength(text string) int {
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '"':
			return i + 1
		}
	}
	return len(text)
}

// dotError finds the place of a syntax error, which the library gives only in its message.
func (p *parser) dotError(err error, stop int) error {
	at := p.start
	if place := regexp.MustCompile(`^(\d+):(\d+):`).FindStringSubmatch(err.Error()); place != nil {
		line, _ := strconv.Atoi(place[1]) // they are digits
		column, _ := strconv.Atoi(place[2])
		at += offsetOf(p.text[p.start:stop], line, column)
	}
	p.pos = at
	if p.peek() == end {
		return p.unexpected("notation.ends_early")
	}
	return p.errorAt(at, "notation.not_read", source.Args{"format": "DOT", "found": brief(p.text[at:])})
}

// offsetOf counts as the library does: a tab is four columns, and CR and LF each end a line.
func offsetOf(text string, line, column int) int {
	for i, r := range text {
		switch {
		case line == 1 && column <= 1:
			return i
		case line > 1 && (r == '\n' || r == '\r'):
			line--
		case line == 1 && r == '\t':
			column -= 4
		case line == 1:
			column--
		}
	}
	return len(text)
}

type dotReader struct {
	*picture
	cursor int // the syntax tree has no places, so names are sought in order from here
}

// dotDefaults are the attributes that "node [...]" and "edge [...]" have set.
type dotDefaults struct{ node, edge []*ast.Attr }

// with returns the defaults after a statement, keeping only those that are read.
func (d dotDefaults) with(s *ast.AttrStmt) dotDefaults {
	switch s.Kind {
	case ast.NodeKind:
		d.node = latestAttributes(slices.Concat(d.node, s.Attrs), "label", "xlabel", "shape")
	case ast.EdgeKind:
		d.edge = latestAttributes(slices.Concat(d.edge, s.Attrs), "label", "style")
	}
	return d
}

func latestAttributes(attributes []*ast.Attr, keys ...string) (latest []*ast.Attr) {
	for _, a := range slices.Backward(attributes) {
		if i := slices.Index(keys, a.Key); i >= 0 {
			latest, keys = append(latest, a), slices.Delete(keys, i, i+1)
		}
	}
	return latest
}

// statements reads a graph or a subgraph, and returns the nodes that it mentions.
func (d *dotReader) statements(statements []ast.Stmt, defaults dotDefaults) (all []int32, err error) {
	for _, statement := range statements {
		var nodes []int32
		switch s := statement.(type) {
		case *ast.AttrStmt:
			defaults = defaults.with(s)
		case *ast.NodeStmt:
			nodes, err = d.nodeStatement(s.Node.ID, defaults.node, s.Attrs)
		case *ast.Subgraph:
			nodes, err = d.statements(s.Stmts, defaults)
		case *ast.EdgeStmt:
			nodes, err = d.edgeStatement(s, defaults)
		}
		if err != nil {
			return nil, err
		}
		all = append(all, nodes...)
	}
	return all, nil
}

func (d *dotReader) nodeStatement(id string, defaults, own []*ast.Attr) ([]int32, error) {
	if found := strings.Index(d.p.text[d.cursor:min(len(d.p.text), d.cursor+longestTitle)], id); found >= 0 {
		d.cursor += found
	}
	known := len(d.vertices)
	v, l, err := d.node(dotText(id), d.cursor)
	if err != nil {
		return nil, err
	}
	if len(d.vertices) > known { // defaults hold for the nodes that are new
		own = slices.Concat(defaults, own)
	}
	if label, ok := dotAttribute(own, "label"); ok && label != `\N` {
		l.at, l.caption, l.set = d.cursor, label, true
	}
	for _, a := range latestAttributes(own, "xlabel", "value", "utility", "score", "kind", "player") {
		if !l.set {
			l.caption, l.set = dotText(id), true
		}
		l.caption += "\n" + dotText(a.Val)
	}
	switch shape, _ := dotAttribute(own, "shape"); shape {
	case "record", "Mrecord":
		l.inFields = true
	case "triangle", "trapezium":
		l.drawnAs = engine.Max
	case "invtriangle", "invtrapezium":
		l.drawnAs = engine.Min
	}
	if l.inFields {
		l.caption = recordLines.Replace(l.caption)
	}
	return []int32{v}, nil
}

// recordLines puts each field of a record's label on a line of its own.
var recordLines = strings.NewReplacer("{", "", "}", "", "|", "\n")

func (d *dotReader) edgeStatement(s *ast.EdgeStmt, defaults dotDefaults) (all []int32, err error) {
	attributes := slices.Concat(defaults.edge, s.Attrs)
	label, _ := dotAttribute(attributes, "label")
	if style, _ := dotAttribute(attributes, "style"); strings.Contains(style, "invis") {
		return nil, nil // it is there for the layout
	}
	parents, err := d.ends(s.From, defaults)
	for e := s.To; e != nil && err == nil; e = e.To {
		all = append(all, parents...)
		var children []int32
		children, err = d.ends(e.Vertex, defaults)
		if err == nil {
			err = d.arrows(parents, children, d.cursor, label)
		}
		parents = children
	}
	return append(all, parents...), err
}

// ends returns the nodes at one end of an edge.
func (d *dotReader) ends(v ast.Vertex, defaults dotDefaults) ([]int32, error) {
	if subgraph, ok := v.(*ast.Subgraph); ok {
		return d.statements(subgraph.Stmts, defaults)
	}
	return d.nodeStatement(v.(*ast.Node).ID, defaults.node, nil)
}

func dotAttribute(attributes []*ast.Attr, key string) (value string, ok bool) {
	for _, a := range slices.Backward(attributes) {
		if a.Key == key {
			return dotText(a.Val), true
		}
	}
	return "", false
}

var dotEscapes = strings.NewReplacer(`\"`, `"`, `\\`, `\`, `\n`, "\n", `\l`, "\n", `\r`, "\n", "\\\n", "")

// dotText returns what an ID shows.
func dotText(id string) string {
	switch {
	case len(id) < 2:
	case id[0] == '"':
		return html.UnescapeString(dotEscapes.Replace(id[1 : len(id)-1]))
	case id[0] == '<':
		return markupText(id[1 : len(id)-1])
	}
	return id
}

// markupText returns what a little HTML shows.
func markupText(markup string) string {
	var text strings.Builder
	for {
		before, after, _ := strings.Cut(markup, "<")
		tag, rest, closed := strings.Cut(after, ">")
		if !closed {
			return html.UnescapeString(text.String() + markup)
		}
		text.WriteString(before)
		if name := strings.ToLower(strings.Trim(tag, "/ ")); name == "br" || name == "td" {
			text.WriteByte('\n')
		}
		markup = rest
	}
}
