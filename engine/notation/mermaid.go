package notation

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"boyi/engine"
	"boyi/engine/source"
)

// beginsFlowchart looks for the line that starts a Mermaid flowchart.
func beginsFlowchart(s scanner, _ Options) bool {
	s.byLine = true
	if s.peek() != word {
		return false
	}
	keyword := s.word()
	switch {
	case keyword != "graph" && keyword != "flowchart":
		return false
	case s.peek() == word:
		return slices.Contains([]string{"TD", "TB", "BT", "LR", "RL"}, s.word())
	}
	return s.endsLine() && strings.Contains(s.text[s.pos:], "-->")
}

// beginsMermaid looks for a flowchart's edges without its first line.
func beginsMermaid(s scanner, _ Options) bool {
	return isText(s.peek()) && strings.Contains(firstLine(s.text[s.pos:min(len(s.text), s.pos+longestTitle)]), "-->")
}

// mermaidSyntax has a pattern for each token. They are compiled on first use.
type mermaidSyntax struct{ gap, subgraph, drawing, class, id, shape, style, and, arrow *regexp.Regexp }

var mermaidTokens = sync.OnceValue(func() mermaidSyntax {
	token := func(pattern string) *regexp.Regexp { return regexp.MustCompile(`^[ \t]*(?:` + pattern + `)`) }
	return mermaidSyntax{
		gap:      token(`(?:[\s;\x{3000}\x{A0}]|(?:%%|` + "```" + `)[^\r\n]*)+`),
		subgraph: token(`subgraph ([^;\r\n]*)|end[ \t]*(?:[;\r\n]|$)`),
		drawing:  token(`(?:graph|flowchart|direction|classDef|style|linkStyle|click|accTitle:?|accDescr:?) [^;\r\n]*|(?:graph|flowchart)[ \t]*(?:[;\r\n]|$)`),
		class:    token(`class +([^;\r\n]+) +([\w-]+)`),
		id:       token(`(-?[\pL\pN_]+(?:[.-][\pL\pN_]+)*)`),
		shape:    token(`((?:\[[/\\(\[]?|\(+\[?|\{+|>))(?:"([^"]*)"|((?:[^\[\](){}\r\n]|\([^()\r\n]*\))*?))([/\\]?[\])}]+)`),
		style:    token(`:::([\w-]+)`),
		and:      token(`&`),
		arrow: token(`(~~~+)|(?:--+[->xo]|==+[=>xo]|-\.+-[>xo]?) *(?:\|([^|\r\n]*)\|)?|` + // -->|text|
			`(?:--|==|-\.) *([^|\r\n]+?) *(?:--+[->xo]|==+[=>xo]|\.-+[>xo]?)`), // -- text -->
	}
})

// mermaid reads a flowchart. The lines that only style it are passed.
//
//	statement = nodes {link ["|" text "|"] nodes} | "class" ids name
//	nodes     = node {"&" node}
//	node      = id [opener text closer] [":::" name]
func (p *parser) mermaid() error {
	pic, err := newPicture(p)
	if err != nil {
		return err
	}
	m := mermaidReader{picture: pic, tokens: mermaidTokens()}
	m.match(m.tokens.gap)
	for p.pos < len(p.text) {
		if err := m.statement(); err != nil {
			return err
		}
		m.match(m.tokens.gap)
	}
	return pic.walk()
}

type mermaidReader struct {
	*picture
	tokens mermaidSyntax
	layer  engine.Kind // that of the subgraph that is open, if its title names one
}

// match passes a token if it comes next, and returns its parts; otherwise nil.
func (m *mermaidReader) match(token *regexp.Regexp) []string {
	parts := token.FindStringSubmatch(m.p.text[m.p.pos:])
	if parts != nil {
		m.p.pos += len(parts[0])
	}
	return parts
}

func (m *mermaidReader) statement() error {
	if m.match(m.tokens.drawing) != nil {
		return nil
	}
	subgraph := m.match(m.tokens.subgraph)
	if subgraph != nil {
		m.layer = kindIn(strings.TrimSpace(subgraph[1]))
		return nil
	}
	class := m.match(m.tokens.class)
	if class != nil {
		return m.applyClass(class[1], kindCalled(class[2]))
	}
	parents, err := m.nodes()
	for _, v := range parents {
		m.shown[v].drawnAs = cmp.Or(m.shown[v].drawnAs, m.layer)
	}
	for err == nil {
		link := m.match(m.tokens.arrow)
		if link == nil {
			return m.endStatement()
		}
		at := m.p.pos
		var children []int32
		children, err = m.nodes()
		if invisible := link[1] != ""; err == nil && !invisible {
			err = m.arrows(parents, children, at, markupText(strings.Trim(link[2]+link[3], `" `)))
		}
		parents = children
	}
	return err
}

func (m *mermaidReader) endStatement() error {
	rest := strings.TrimLeft(m.p.text[m.p.pos:], " \t")
	if rest == "" || strings.ContainsAny(rest[:1], ";\r\n") || strings.HasPrefix(rest, "%%") {
		return nil
	}
	return m.notRead()
}

func (m *mermaidReader) notRead() error {
	rest := strings.TrimLeft(m.p.text[m.p.pos:], " \t")
	at := len(m.p.text) - len(rest)
	if firstLine(rest) == "" {
		return m.p.errorAt(at, "notation.ends_early", nil)
	}
	return m.p.errorAt(at, "notation.not_read", source.Args{"format": "Mermaid", "found": brief(rest)})
}

func (m *mermaidReader) applyClass(ids string, kind engine.Kind) error {
	if kind == engine.Alternate {
		return nil
	}
	for id := range strings.FieldsFuncSeq(ids, func(r rune) bool { return r == ',' || r == ' ' }) {
		_, l, err := m.node(id, m.p.pos)
		if err != nil {
			return err
		}
		l.drawnAs = kind
	}
	return nil
}

func (m *mermaidReader) nodes() (nodes []int32, err error) {
	for more := true; more; more = m.match(m.tokens.and) != nil {
		id := m.match(m.tokens.id)
		if id == nil {
			return nil, m.notRead()
		}
		at := m.p.pos - len(id[1])
		v, l, err := m.node(id[1], at)
		if err != nil {
			return nil, err
		}
		shape := m.match(m.tokens.shape)
		if shape != nil {
			l.at, l.set = at, true
			l.caption = markupText(strings.ReplaceAll(shape[2]+shape[3], `\n`, "\n"))
			l.drawnAs = cmp.Or(trapeziums[shape[1]+shape[4]], l.drawnAs)
		}
		style := m.match(m.tokens.style)
		if style != nil {
			l.drawnAs = cmp.Or(kindCalled(style[1]), l.drawnAs)
		}
		nodes = append(nodes, v)
	}
	return nodes, nil
}

var trapeziums = map[string]engine.Kind{`[/\]`: engine.Max, `[\/]`: engine.Min}
