package notation

import (
	"cmp"
	"html"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"
)

// This file has the grammar of Graphviz's DOT, and dotlook.go what its attributes mean.

var dotHeader = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?i:(strict\s+)?(?:di)?graph)(?:\s+[^\s{"]+|\s*"[^"]*")?\s*(?://.*\s*|/\*.*?\*/\s*)?\{`)
})

func (s scanner) startsDOT() bool {
	start := s.upcoming(longestOpening)
	return strings.Contains(strings.ToLower(start), "graph") && dotHeader().MatchString(start)
}

type dotReader struct {
	*picture
	ports *dotPorts
	notes map[int32][]attribute // of each node, since a later statement may replace one
}

// An attribute is one of a node, an edge or a graph.
type attribute struct {
	at         int
	key, value string
}

// A dotScope is a graph or a subgraph, with the defaults that "node [...]" and "edge [...]" have set in it.
type dotScope struct {
	node, edge []attribute
	depth      int
	title      attribute
	sameRank   bool
}

// dot reads a graph.
//
//	graph = ["strict"] ("graph" | "digraph") [id] block
func (p *parser) dot() {
	d := dotReader{newPicture(p), &dotPorts{labels: map[int32]int{}}, map[int32][]attribute{}}
	header := dotHeader().FindStringSubmatch(p.upcoming(longestOpening))
	if header == nil {
		p.refuse(p.pos, p.text[p.pos:])
	}
	d.mergesArrows = header[1] != ""
	p.pos += len(header[0]) - 1
	d.block(dotScope{})
	d.skipGap()
	p.skipSeparators()
	p.expectEnd()
	d.checkPorts()
	d.walk()
}

// block returns the nodes that it mentions.
//
//	block = "{" {statement [";"]} "}"
func (d dotReader) block(scope dotScope) (members []int32) {
	const deepest = 100
	scope.depth++
	if scope.depth > deepest {
		d.p.refuse(d.p.pos, "{{{...")
	}
	d.expect("{")
	for !d.accept("}") {
		if !d.accept(";") {
			members = append(members, d.statement(&scope)...)
		}
	}
	d.closeScope(scope, members)
	return members
}

// statement returns the nodes that it mentions.
//
//	statement = ("graph" | "node" | "edge") attributes | id "=" id | end {("->" | "--") end} [attributes]
func (d dotReader) statement(scope *dotScope) (all []int32) {
	start := d.skipGap()
	switch id, quoted := d.id(); {
	case d.accept("="):
		d.graphAttribute(scope, attribute{start, id, d.value()})
		return nil
	case !quoted && slices.Contains([]string{"graph", "node", "edge"}, strings.ToLower(id)):
		d.setDefaults(scope, strings.ToLower(id), d.attributes())
		return nil
	}
	d.p.pos = start
	ends, places := [][]int32{d.end(*scope)}, []int{}
	for d.accept("->") || d.accept("--") {
		if d.ports.last.port != "" {
			d.ports.uses = append(d.ports.uses, d.ports.last)
		}
		places = append(places, d.skipGap())
		ends = append(ends, d.end(*scope))
	}
	own := d.attributes()
	for i, at := range places {
		d.connect(ends[i], ends[i+1], d.arrowLook(at, slices.Concat(scope.edge, own), own))
	}
	for _, v := range ends[0] {
		if len(places) == 0 {
			d.draw(v, own)
		}
	}
	return slices.Concat(ends...)
}

// end returns the nodes at one end of an edge.
//
//	end  = node {"," node} | ["subgraph" [id]] block
//	node = id [":" id [":" id]]
func (d dotReader) end(scope dotScope) (nodes []int32) {
	inner := dotScope{node: scope.node, edge: scope.edge, depth: scope.depth}
	for more := true; more; more = d.accept(",") {
		at := d.skipGap()
		id, quoted := d.id()
		if !quoted && (id == "" || strings.EqualFold(id, "subgraph")) && nodes == nil {
			name, _ := d.id()
			inner.title = attribute{at: at, value: strings.TrimPrefix(strings.TrimPrefix(name, "cluster"), "_")}
			nodes, d.ports.last = d.block(inner), portUse{}
			return nodes
		} else if id == "" {
			d.p.refuse(at, d.p.text[at:])
		}
		v, isNew := d.node(id, at)
		d.ports.last = portUse{node: v, at: at}
		for d.accept(":") {
			d.ports.last.port = cmp.Or(d.ports.last.port, d.value())
		}
		if isNew {
			d.draw(v, scope.node)
		}
		nodes = append(nodes, v)
	}
	return nodes
}

// attributes reads any that come next.
//
//	attributes = {"[" {id "=" id [";" | ","]} "]"}
func (d dotReader) attributes() (all []attribute) {
	for d.accept("[") {
		for !d.accept("]") {
			a := attribute{at: d.skipGap(), key: d.value()}
			d.expect("=")
			a.value = d.value()
			all = append(all, a)
			_ = d.accept(",") || d.accept(";")
		}
	}
	return all
}

// skipGap passes spaces and comments, and returns where the next token is.
func (d dotReader) skipGap() int {
	p := d.p
	for p.pos < len(p.text) {
		r, size := p.runeAt(p.pos)
		if isSpace(r) {
			p.pos += size
		} else if r == ';' || !p.skipComment(r, size) {
			break
		}
	}
	return p.pos
}

func (d dotReader) accept(mark string) bool {
	found := strings.HasPrefix(d.p.text[d.skipGap():], mark)
	if found {
		d.p.pos += len(mark)
	}
	return found
}

func (d dotReader) expect(mark string) {
	if found := d.accept(mark); !found {
		d.p.refuse(d.p.pos, d.p.text[d.p.pos:])
	}
}

// value reads an id that must come next.
func (d dotReader) value() string {
	id, quoted := d.id()
	if id == "" && !quoted {
		d.p.refuse(d.p.pos, d.p.text[d.p.pos:])
	}
	return id
}

var (
	dotWord = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(?:-?(?:\d+\.?\d*|\.\d+)|[\w\x{A1}-\x{2FFF}\x{3001}-\x{10FFFF}]+)`)
	})
	dotEscapes = strings.NewReplacer(`\"`, `"`, `\\`, `\`, `\n`, "\n", `\l`, "\n", `\r`, "\n", "\\\r\n", "", "\\\n", "", `\N`, ownID)
)

// ownID stands in a label for the id of its node.
const ownID = "\x00"

// id reads one if it comes next, and returns what it shows.
//
//	id = name | number | string {"+" string} | "<" html ">"
func (d dotReader) id() (text string, quoted bool) {
	p, at := d.p, d.skipGap()
	switch rest := p.text[at:]; {
	case strings.HasPrefix(rest, `"`):
		text = d.string()
		for d.accept("+") && strings.HasPrefix(p.text[d.skipGap():], `"`) {
			text += d.string()
		}
		return text, true
	case strings.HasPrefix(rest, "<"):
		for depth := 0; p.pos < len(p.text) && (depth > 0 || p.pos == at); p.pos++ {
			depth += map[byte]int{'<': 1, '>': -1}[p.text[p.pos]]
		}
		return p.markupText(strings.Join(strings.Fields(p.text[at+1:max(p.pos-1, at+1)]), " "), at), true
	}
	text = dotWord().FindString(p.upcoming(longestTitle))
	p.pos += len(text)
	if next, _ := utf8.DecodeRuneInString(p.text[p.pos:]); text != "" && (next == '.' || next == '_' || next < utf8.RuneSelf && isLetter(byte(next))) {
		p.refuse(at, p.text[at:]) // Graphviz would make two nodes of 1e3 or 2b
	}
	return text, false
}

// string reads the one that starts here, and returns what it shows.
func (d dotReader) string() string {
	p, at := d.p, d.p.pos
	p.pos += stringLength(p.text[at:])
	return html.UnescapeString(dotEscapes.Replace(p.text[at+1 : max(p.pos-1, at+1)]))
}
