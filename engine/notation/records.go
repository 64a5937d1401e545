package notation

import (
	"slices"
	"strings"

	"boyi/engine"
	"boyi/engine/source"
)

// recordField returns the field that a key of a record stands for, or "".
// Programs have more names for each than boyi's own objects do.
func recordField(key string) string {
	key = strings.ToLower(key)
	switch key {
	case "id", "parent":
		return key
	case "kids", "child", "successors", "moves", "left", "right":
		return "children"
	case "val", "score", "utility", "payoff", "payoffs", "estimate", "heuristic":
		return "value"
	case "player", "turn":
		return "kind"
	case "is_max", "ismax", "maximizing", "is_maximizing":
		return "is_max"
	case "probs", "probabilities":
		return "odds"
	case "leaf", "is_leaf", "terminal", "is_terminal":
		return "is_leaf"
	}
	return fieldNamed(key)
}

func beginsRecords(s scanner, o Options) bool {
	if s.accept('[') {
		key, ok := s.firstKey()
		return ok && recordField(key) != "" && s.namesOthers() || o.From == Records
	}
	record, ok := s.firstValue()
	return ok && record.startsObject() || o.From == Records
}

// namesOthers reports whether the record that comes next refers to a parent or
// to children by name, where an object would hold its children.
func (s scanner) namesOthers() bool {
	s.accept('{')
	for t := s.peek(); t != end && t != '}'; t = s.peek() {
		var key head
		if !isText(t) || s.oddsAndLabel(&key) != nil || !s.accept(':') {
			s.skipItem()
			continue
		}
		child := s
		if field := recordField(key.label); field == "parent" || field == "children" && child.accept('[') && isText(child.peek()) {
			return true
		}
	}
	return false
}

// A record is what one says about its node.
type record struct {
	head       // the label is the one to show
	id, parent head
	children   []head
	odds       []float64 // of the moves to the children
}

// records reads a record for each node, which names its children or its parent.
// A record without fields holds moves, each with the child that it leads to.
//
//	text   = ("{" {label ":" record ","} "}" | "[" {record ","} "]") {table}
//	record = "{" {field ":" content ","} "}" | "{" {move ":" label ","} "}"
func (p *parser) records() error {
	opener := p.peek()
	if !opens(opener) {
		return p.unrecognised()
	}
	p.push(opener)
	g := newGraph(p, 0, false)
	g.allowTwice = true
	for more := !closes(p.peek()); more; more = p.nextSibling() {
		r, err := p.record(opener == '{')
		if err != nil {
			return err
		}
		g.numbered = g.numbered || isNumber(r.id.label)
		if err := g.addRecord(&r); err != nil {
			return err
		}
	}
	if err := p.pop(); err != nil {
		return err
	}
	if err := g.tables(); err != nil {
		return err
	}
	return g.walk()
}

func (p *parser) record(keyed bool) (r record, err error) {
	p.peek()
	r.at = p.pos
	if keyed {
		r.id, err = p.key()
		if err != nil {
			return r, err
		}
	}
	if p.peek() != '{' {
		return r, p.stuck("notation.expected_record")
	}
	if key, _ := p.firstKey(); recordField(key) == "" && p.holdsMoves() {
		r.children, err = p.moves()
		return r, err
	}
	p.push('{')
	for more := !closes(p.peek()); more; more = p.nextSibling() {
		if err := p.recordEntry(&r); err != nil {
			return r, err
		}
	}
	if !r.id.hasLabel {
		r.id = head{at: r.at, label: r.label, hasLabel: r.hasLabel, quoted: true}
	}
	return r, p.pop()
}

// key reads a label and the colon after it.
func (p *parser) key() (head, error) {
	h, err := p.name()
	if err == nil && !p.accept(':') {
		err = p.errorAt(h.at, "notation.expected_field", source.Args{"found": brief(h.label)})
	}
	return h, err
}

// name reads a label alone.
func (p *parser) name() (head, error) {
	if !isText(p.peek()) {
		return head{}, p.stuck("notation.expected_label")
	}
	h := head{at: p.pos}
	err := p.oddsAndLabel(&h)
	return h, err
}

func (p *parser) recordEntry(r *record) error {
	key, err := p.key()
	if err != nil || p.acceptNull() {
		return err
	}
	switch field := recordField(key.label); {
	case field == "id":
		r.id, err = p.name()
	case field == "parent":
		r.parent, err = p.name()
	case field == "children":
		var children []head
		children, err = p.recordChildren()
		r.children = append(r.children, children...)
	case field == "odds" && opens(p.peek()):
		r.odds, err = p.numbers()
	case field == "is_max":
		err = p.isMax(&r.head)
	case field == "is_leaf": // the children tell
		p.skipItem()
	case field == "":
		p.skipItem()
		p.doubtUnread(key.at, p.pos)
	default:
		_, err = p.field(field, &r.head)
		r.quoted = true
	}
	return err
}

func (p *parser) isMax(h *head) error {
	answer, err := p.name()
	h.kind = engine.Min
	if strings.EqualFold(answer.label, "true") || answer.label == "1" {
		h.kind = engine.Max
	}
	return err
}

func (p *parser) numbers() ([]float64, error) {
	var numbers []float64
	p.push(p.peek())
	for more := !closes(p.peek()); more; more = p.nextSibling() {
		v, err := p.number()
		if err != nil {
			return nil, err
		}
		numbers = append(numbers, v)
	}
	return numbers, p.pop()
}

func (p *parser) recordChildren() ([]head, error) {
	if p.startsObject() {
		return p.moves()
	}
	if !opens(p.peek()) {
		child, err := p.name()
		return []head{child}, err
	}
	var children []head
	p.push(p.peek())
	for more := !closes(p.peek()); more; more = p.nextSibling() {
		if p.acceptNull() {
			continue
		}
		child, err := p.namedHead()
		if err != nil {
			return nil, err
		}
		if err := p.admit(len(children), child.at); err != nil {
			return nil, err
		}
		children = append(children, child)
	}
	return children, p.pop()
}

// holdsMoves reports whether the dictionary that comes next has no key that is a field.
func (s scanner) holdsMoves() bool {
	p := parser{scanner: s}
	moves, err := p.moves()
	return err == nil && !slices.ContainsFunc(moves, func(h head) bool { return recordField(h.move) != "" })
}

// moves reads a dictionary from the names of moves to the children that they lead to.
func (p *parser) moves() ([]head, error) {
	var children []head
	p.push(p.peek())
	for more := !closes(p.peek()); more; more = p.nextSibling() {
		move, err := p.key()
		if err != nil {
			return nil, err
		}
		child, err := p.name()
		if err != nil {
			return nil, err
		}
		child.move = move.label
		children = append(children, child)
	}
	return children, p.pop()
}

func (g *graph) addRecord(r *record) error {
	if r.odds != nil && len(r.odds) != len(r.children) {
		return g.p.errorAt(r.at, "tree.odds_missing", nil)
	}
	v, err := g.vertex(&r.id)
	if err != nil {
		return err
	}
	err = g.relabel(v, &r.head)
	if err != nil && !g.p.sizing {
		return err
	}
	// A record may name its parent although the parent has named it.
	if r.parent.hasLabel {
		parent, err := g.vertex(&r.parent)
		if err != nil {
			return err
		}
		if g.vertices[v].parent != parent || g.p.sizing {
			err = g.join(parent, v, &r.id)
		}
		if err != nil {
			return err
		}
	}
	for i, child := range r.children {
		if r.odds != nil {
			child.odds, child.hasOdds = r.odds[i], true
		}
		if err := g.link(v, &child); err != nil {
			return err
		}
	}
	return nil
}
