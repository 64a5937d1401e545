package notation

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"boyi/engine"
)

// mermaidSyntax has a pattern for each token. They are compiled on first use.
type mermaidSyntax struct {
	header, gap, subgraph, end, passed, styling, class *regexp.Regexp
	id, shape, data, dataField, ownClass, and, link    *regexp.Regexp
	entity, formula, hidden, unlined                   *regexp.Regexp
}

var mermaidTokens = sync.OnceValue(func() mermaidSyntax {
	token := func(pattern string) *regexp.Regexp { return regexp.MustCompile(`^[ \t]*(?:` + pattern + `)`) }
	const id = `[-+]?[\pL\pN_]+(?:[.-][\pL\pN_]+)*`
	return mermaidSyntax{
		header:   token(`(?:graph|flowchart(?:-elk)?)(?:[ \t]+(TD|TB|BT|LR|RL)\b|[ \t]*(?:[;\r\n]|$))`),
		gap:      token(`(?:[\s;\x{3000}\x{A0}]|%%\{(?s:.*?)\}%%|` + "```" + `[^\r\n]*)*(?:%%([^\r\n]*))?`),
		subgraph: token(`subgraph\b *(?:(` + id + `) *\[([^\r\n]*)\]|([^;\r\n]*))`),
		end:      token(`end[ \t]*(?:[;\r\n]|$)`),
		passed:   token(`(?:direction|click) [^\r\n;]*|acc(?:Title|Descr) *:[^\r\n]*|accDescr *\{[^}]*\}`),
		styling:  token(`(classDef|style|linkStyle) +([^\s;]+) +([^;\r\n]*)`),
		class:    token(`class +([^;\r\n]+) +([\w-]+)`),

		id:        token(`(` + id + `)`),
		shape:     token(`((?:\[[/\\(\[]?|\(+\[?|\{+|>))(?:"([^"]*)"|((?:[^\[\](){}\r\n]|\([^()\r\n]*\))*?))([/\\]?[\])}]+)`),
		data:      token(`@\{((?:"[^"]*"|[^"}])*)\}`),
		dataField: regexp.MustCompile(`"?(\w+)"?\s*:\s*(?:"([^"]*)"|'([^']*)'|([^,\r\n]*))`),
		ownClass:  token(`:::(\w+(?:-\w+)*)`),
		and:       token(`&`),
		link: token(`(?:(\w+)@)?(<?)(?:(~~~+)|(--+[->xo]|==+[=>xo]|-\.+-[>xo]?) *(?:\|([^|\r\n]*)\|)?|` + // -->|text|
			`(--|==|-\.) *([^|\r\n]+?) *(?:--+[->xo]|==+[=>xo]|\.-+[>xo]?))`), // -- text -->

		entity:  regexp.MustCompile(`&?#(\d+);|#([a-zA-Z]+);`),
		formula: regexp.MustCompile(`\$\$.*?\$\$`),
		hidden:  regexp.MustCompile(`display: *none|visibility: *hidden|(?:^|[ ,])opacity: *0(?:\.0+)?(?:$|[ ,])`),
		unlined: regexp.MustCompile(`stroke: *(?:none|transparent)|stroke-(?:width|opacity): *0(?:px)?(?:$|[ ,])`),
	}
})

// startsFlowchart looks for the line that starts a Mermaid flowchart.
func (s scanner) startsFlowchart() bool {
	rest := s.text[s.pos:]
	if !strings.HasPrefix(rest, "graph") && !strings.HasPrefix(rest, "flowchart") {
		return false
	}
	header := mermaidTokens().header.FindStringSubmatch(s.upcoming(longestTitle))
	return header != nil && (header[1] != "" || strings.Contains(rest, "--"))
}

// startsLink looks for a flowchart's first edge, where its first line has been left out.
func (s scanner) startsLink() bool {
	before, _, found := strings.Cut(firstLine(s.upcoming(longestOpening)), "-->")
	return found && s.peek() == word && !strings.Contains(before, ",") && strings.Count(before, "(") == strings.Count(before, ")")
}

type mermaidReader struct {
	*picture
	mermaidSyntax
	open    []group            // subgraphs
	notNode map[string]bool    // the ids of subgraphs and links
	styles  map[string]string  // by class, and by "#" and the id of a node
	classes map[int32][]string // by vertex
}

// mermaid reads a flowchart.
//
//	statement = nodes {link ["|" text "|"] nodes} | "subgraph" title | "end" | styling
//	nodes     = node {"&" node}
//	node      = id [opener text closer | "@{" fields "}"] [":::" class]
func (p *parser) mermaid() {
	m := mermaidReader{
		picture: newPicture(p), mermaidSyntax: mermaidTokens(),
		notNode: map[string]bool{}, styles: map[string]string{}, classes: map[int32][]string{},
	}
	m.match(m.header)
	for m.skipGap(); p.pos < len(p.text); m.skipGap() {
		m.statement()
	}
	if len(m.open) > 0 {
		p.refuse(len(p.text), "")
	}
	m.applyStyles()
	m.walk()
}

// match passes a token if it comes next, and returns its parts; otherwise nil.
func (m *mermaidReader) match(token *regexp.Regexp) []string {
	parts := token.FindStringSubmatch(m.p.text[m.p.pos:])
	if parts != nil {
		m.p.pos += len(parts[0])
	}
	return parts
}

// rest returns the text after any blanks, and where that starts.
func (m *mermaidReader) rest() (at int, text string) {
	text = strings.TrimLeft(m.p.text[m.p.pos:], " \t")
	return len(m.p.text) - len(text), text
}

func (m *mermaidReader) skipGap() {
	for gap := m.match(m.gap); gap[0] != ""; gap = m.match(m.gap) {
		m.p.comments.add(gap[1])
	}
}

func (m *mermaidReader) statement() {
	at := m.p.pos
	if parts := m.match(m.subgraph); parts != nil {
		m.notNode[cmp.Or(parts[1], strings.TrimSpace(parts[3]))] = true
		m.open = append(m.open, group{at: at, title: m.text(parts[2]+parts[3], at)})
	} else if last := len(m.open) - 1; last >= 0 && m.match(m.end) != nil {
		m.groups, m.open = append(m.groups, m.open[last]), m.open[:last]
	} else if parts := m.match(m.styling); parts != nil {
		m.setStyle(parts[1], strings.Split(parts[2], ","), parts[3])
	} else if parts := m.match(m.class); parts != nil {
		for id := range strings.FieldsFuncSeq(parts[1], func(r rune) bool { return r == ',' || r == ' ' }) {
			if !m.notNode[id] {
				v, _ := m.node(id, at)
				m.classes[v] = append(m.classes[v], parts[2])
			}
		}
	} else if m.match(m.passed) == nil {
		m.chain()
	}
}

func (m *mermaidReader) chain() {
	parents := m.nodes()
	for link := m.match(m.link); link != nil; link = m.match(m.link) {
		m.notNode[link[1]] = true
		at, _ := m.rest()
		children := m.nodes()
		if parents == nil || children == nil {
			fail(at, "notation.no_move", strings.TrimSpace(link[0]))
		}
		m.connect(parents, children, arrowLook{
			at: at, text: m.text(link[5]+link[7], at), noMove: link[2] != "", invisible: link[3] != "", marked: strings.Contains(link[4]+link[6], "."),
		})
		parents = children
	}
	at, rest := m.rest()
	if rest != "" && !strings.ContainsAny(rest[:1], ";\r\n") && !strings.HasPrefix(rest, "%%") {
		m.p.refuse(at, rest)
	}
}

// nodes returns nil for the id of a subgraph or of a link.
func (m *mermaidReader) nodes() (nodes []int32) {
	for more := true; more; more = m.match(m.and) != nil {
		id := m.match(m.id)
		if id == nil {
			at, rest := m.rest()
			m.p.refuse(at, firstLine(rest))
		}
		at, shape, data := m.p.pos-len(id[1]), m.match(m.shape), m.match(m.data)
		if isNode := *m.byName.slot(id[1], m.vertices) != 0; m.notNode[id[1]] && !isNode && shape == nil {
			return nil
		}
		v, _ := m.node(id[1], at)
		if l := &m.looks[v]; shape != nil {
			l.at, l.caption, l.hasCaption = at, m.text(shape[2]+shape[3], at), true
			l.drawnAs = map[string]engine.Kind{`[/\]`: engine.Max, `[\/]`: engine.Min}[shape[1]+shape[4]]
		} else if data != nil {
			m.setData(l, data[1], at)
		}
		if class := m.match(m.ownClass); class != nil {
			m.classes[v] = append(m.classes[v], class[1])
		}
		if last := len(m.open) - 1; last >= 0 {
			m.open[last].members = append(m.open[last].members, v)
		}
		nodes = append(nodes, v)
	}
	return nodes
}

// text returns what is shown for the text of a node or a link.
func (m *mermaidReader) text(written string, at int) string {
	written = strings.Trim(written, `" `)
	if markdown, ok := strings.CutPrefix(written, "`"); ok {
		written = strings.NewReplacer("*", "", "`", "").Replace(markdown)
	}
	written = m.formula.ReplaceAllStringFunc(written, func(formula string) string { return m.p.texText(formula, at) })
	written = m.entity.ReplaceAllStringFunc(written, func(entity string) string {
		parts := m.entity.FindStringSubmatch(entity)
		return map[bool]string{true: "&#", false: "&"}[parts[1] != ""] + parts[1] + parts[2] + ";"
	})
	return m.p.markupText(strings.ReplaceAll(written, `\n`, "\n"), at)
}

func (m *mermaidReader) setData(l *look, data string, at int) {
	for _, field := range m.dataField.FindAllStringSubmatch(data, -1) {
		switch key, value := field[1], strings.TrimSpace(field[2]+field[3]+field[4]); key {
		case "label":
			l.at, l.caption, l.hasCaption = at, m.text(value, at), true
		case "shape":
			setMermaidShape(l, value)
		case "w", "h", "pos", "form", "labelType":
		default:
			m.p.refuse(at, field[0])
		}
	}
}

func setMermaidShape(l *look, shape string) {
	is := func(names string) bool { return slices.Contains(strings.Fields(names), shape) }
	l.drawnAs = engine.Alternate
	if is("tri triangle extract trap-b trapezoid trapezoid-bottom priority") {
		l.drawnAs = engine.Max
	} else if is("flip-tri flipped-triangle manual-file trap-t inv-trapezoid trapezoid-top manual") {
		l.drawnAs = engine.Min
	}
	l.isNote = is("brace brace-l brace-r braces comment")
	l.isPoint = is("sm-circ small-circle start f-circ filled-circle junction")
	l.shapeless = is("text")
}

func (m *mermaidReader) setStyle(sort string, names []string, style string) {
	for _, name := range names {
		switch number, err := strconv.Atoi(name); {
		case sort == "classDef":
			m.styles[name] += "," + style
		case sort == "style":
			m.styles["#"+name] += "," + style
		case err == nil && 0 <= number && number < len(m.arrows):
			a := &m.arrows[number]
			a.invisible, a.marked = a.invisible || m.hidden.MatchString(style) || m.unlined.MatchString(style), true
		}
	}
}

// applyStyles looks in each node's classes for a kind, and in its styles for whatever hides it.
func (m *mermaidReader) applyStyles() {
	for v := int32(1); int(v) < len(m.looks); v++ {
		l, style := &m.looks[v], m.styles["#"+m.vertices[v].name]
		for _, class := range m.classes[v] {
			style += m.styles[class]
			l.drawnAs = cmp.Or(kindCalled(class), l.drawnAs)
		}
		l.shapeless = l.shapeless || m.unlined.MatchString(style)
		l.invisible = m.hidden.MatchString(style) || l.shapeless && l.isBlank()
	}
}
