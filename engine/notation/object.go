package notation

import (
	"boyi/engine"
	"boyi/engine/source"
)

// fieldNamed returns the field that a key of an object stands for, or "".
func fieldNamed(key string) string {
	switch key {
	case "label", "name", "id":
		return "label"
	case "kind", "type":
		return "kind"
	case "odds", "probability", "prob":
		return "odds"
	case "value", "children":
		return key
	}
	return ""
}

// startsObject tells {"label": ...} from C's {1, 2}.
func (s scanner) startsObject() bool {
	_, ok := s.firstKey()
	return ok
}

// firstKey returns the first key of the dictionary that comes next, if one does.
func (s scanner) firstKey() (string, bool) {
	var key head
	ok := s.accept('{') && s.oddsAndLabel(&key) == nil && key.hasLabel && s.peek() == ':'
	return key.label, ok
}

// object reads a node written as in {"label": "A", "kind": "min", "children": [...]},
// up to its first child if it has one.
func (p *parser) object(h *head) (isInner bool, err error) {
	n := p.next
	p.push('{')
	h.quoted = true
	if int(n) < len(p.lateLabels) {
		h.label = p.lateLabels[n]
	}
	own := len(p.brackets) - 1
	isInner, err = p.fields(h)
	if err != nil {
		return false, err
	}
	if isInner {
		p.brackets[own].object, p.objects = true, append(p.objects, n)
		return true, p.inner(h)
	}
	return false, p.leaf(h)
}

// lateFields reads the fields that follow the children of the innermost object.
func (p *parser) lateFields() error {
	var h head
	n := p.objects[len(p.objects)-1]
	p.objects = p.objects[:len(p.objects)-1]
	if !p.nextSibling() {
		return p.pop()
	}
	at := p.pos
	again, err := p.fields(&h)
	if err != nil {
		return err
	} else if again {
		return p.errorAt(at, "notation.children_twice", nil)
	}
	if p.sizing {
		return nil
	}
	if h.isMarked() {
		h.at = at
		p.mark(n, &h, true)
	}
	if h.hasLabel {
		if more := int(n) + 1 - len(p.lateLabels); more > 0 {
			p.lateLabels = append(p.lateLabels, make([]string, more)...)
		}
		p.lateLabels[n] = h.label
	}
	return nil
}

// fields reads fields into h, up to the first child or past the end of the object.
func (p *parser) fields(h *head) (hasChild bool, err error) {
	for more := true; more; more = p.nextSibling() {
		if !isText(p.peek()) {
			return false, p.stuck("notation.expected_field")
		}
		key, err := p.key()
		if err != nil {
			return false, err
		}
		field := fieldNamed(key.label)
		if other := recordField(key.label); other == "value" || other == "kind" {
			field = other
		}
		if field == "" {
			return false, p.errorAt(key.at, "notation.expected_field", source.Args{"found": brief(key.label)})
		}
		hasChild, err = p.field(field, h)
		if hasChild || err != nil {
			return hasChild, err
		}
	}
	return false, p.pop()
}

func (p *parser) field(field string, h *head) (hasChild bool, err error) {
	if p.acceptNull() {
		return false, nil
	}
	t := p.peek()
	switch field {
	case "value":
		if p.tuple(h) {
			return false, nil
		}
		return false, p.value(h)
	case "odds":
		h.hasOdds = true
		h.odds, err = p.number()
		return false, err
	case "children":
		if t != '[' {
			return false, p.stuck("notation.expected_children")
		}
		p.push(t)
		if closes(p.peek()) {
			return false, p.pop()
		}
		return true, nil
	}
	text, err := p.name()
	switch kind := kindNamed(text.label); {
	case err != nil:
		return false, err
	case field == "label":
		h.label, h.hasLabel = text.label, true
	case kind == engine.Alternate && text.label != "leaf" && text.label != "terminal":
		return false, p.errorAt(text.at, "notation.expected_kind", source.Args{"found": brief(text.label)})
	default:
		h.kind = kind
	}
	return false, nil
}
