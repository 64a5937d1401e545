package notation

import (
	"slices"
	"strings"

	"boyi/engine"
)

// This file reads the fields of an object, such as {"label": "A", "kind": "min", "children": [...]}.

// A field is what a key stands for.
type field uint8

const (
	noField field = iota
	idField
	labelField
	parentField
	kindField
	isMaxField
	oddsField
	valueField
	childrenField
	sideField   // one child, which the key puts in its place
	moveField   // the name of the move to the node
	remarkField // says nothing of the game, unless of who starts
	otherField  // follows from the tree, or only styles it
)

// plainKey makes one key of is_max, isMax and IS-MAX.
func plainKey(key string) string {
	return strings.Map(func(r rune) rune {
		if r == '_' || r == '-' || r == ' ' {
			return -1
		} else if 'A' <= r && r <= 'Z' {
			return r | ' '
		}
		return r
	}, key)
}

func fieldNamed(key string) field {
	switch key {
	case "id":
		return idField
	case "label", "name":
		return labelField
	case "parent", "parentid":
		return parentField
	case "kind", "type", "player", "turn", "nodetype":
		return kindField
	case "ismax", "maximizing", "ismaximizing", "maximizingplayer", "ismaxnode":
		return isMaxField
	case "odds", "probability", "prob", "probs", "probabilities":
		return oddsField
	case "value", "val", "score", "utility", "payoff", "payoffs", "estimate", "heuristic":
		return valueField
	case "children", "kids", "child", "successors", "moves", "branches", "subtrees":
		return childrenField
	case "move", "action":
		return moveField
	case "title", "description", "comment", "note", "notes":
		return remarkField
	case "leaf", "isleaf", "terminal", "isterminal", "depth", "level", "color", "colour", "x", "y", "alpha", "beta", "pruned":
		return otherField
	}
	if plain := plainKey(key); plain != key {
		return fieldNamed(plain)
	} else if sideNamed(key) != noSide {
		return sideField
	}
	return noField
}

// The places of an object's children, in their order.
const (
	leftSide = iota
	middleSide
	noSide
	rightSide
)

func sideNamed(key string) int {
	switch strings.TrimSuffix(plainKey(key), "child") {
	case "left":
		return leftSide
	case "middle", "mid", "center", "centre":
		return middleSide
	case "right":
		return rightSide
	}
	return noSide
}

// isObject tells a dictionary of fields from one whose keys are labels. Those may well be x or left, but not value.
func (l *literal) isObject(dictionary item) bool {
	for key := range l.entries(dictionary) {
		if f := l.fieldAt(key); f != noField && f < sideField {
			return true
		}
	}
	return l.hasOnlySides(dictionary)
}

func (l *literal) hasOnlySides(dictionary item) bool {
	for key := range l.entries(dictionary) {
		if l.fieldAt(key) != sideField {
			return false
		}
	}
	return !l.isEmpty(dictionary)
}

// An object is what its fields say beyond its head. Each is noItem if it is not given.
type object struct {
	id, parent item
	odds       item    // a list, with those of each child
	children   [4]item // their keys, by side
	valueless  bool    // its value is given as null
}

// object reads the fields of a dictionary into h.
func (l *literal) object(dictionary item, h *head) object {
	o := object{id: noItem, parent: noItem, odds: noItem, children: [...]item{noItem, noItem, noItem, noItem}}
	var given [otherField + 1]bool
	kindless := false
	for key, value := range l.entries(dictionary) {
		f, isNull, side := l.fieldAt(key), l.shape(value) == nullAtom, noSide
		if f == sideField {
			side = sideNamed(l.headOf(key).label)
		}
		switch {
		case f == noField:
			l.refuse(key, "notation.unknown_field")
		case isNull:
			o.valueless, kindless = o.valueless || f == valueField, kindless || f == kindField
		case given[f] && f < sideField && f != labelField, f == sideField && o.children[side] != noItem:
			l.refuse(key, "notation.field_twice")
		case f == childrenField || f == sideField:
			o.children[side] = key
		default:
			l.field(f, value, h, &o)
		}
		given[f] = given[f] || !isNull
	}
	if o.id != noItem && !given[labelField] && !h.hasLabel {
		h.label, h.hasLabel, h.form = l.label(o.id).label, true, stringy
		if isNumber(h.label) {
			h.form = exact
		}
	}
	if !h.hasLabel && h.move != "" {
		h.label, h.form = h.move, exact
	}
	if kindless {
		h.form = exact
	}
	return o
}

// nameLeaf settles that the label of a leaf whose value is null is only a name.
func (o *object) nameLeaf(h *head) {
	if o.valueless {
		h.form = exact
	}
}

func (l *literal) field(f field, value item, h *head, o *object) {
	switch f {
	case idField:
		o.id = value
	case parentField:
		o.parent = value
	case labelField:
		h.label, h.hasLabel, h.form = l.label(value).label, true, stringy
	case moveField:
		h.move = l.label(value).label
	case kindField, isMaxField:
		kind := l.kindAt(value, f)
		if h.kind != engine.Alternate && kind != engine.Alternate && h.kind != kind {
			l.refuse(value, "notation.two_kinds")
		}
		h.kind = max(h.kind, kind)
	case oddsField:
		if l.isList(value) {
			o.odds = value
		} else {
			h.odds, h.hasOdds = l.numberAt(value), true
		}
	case valueField:
		s := scanner{text: l.text, pos: l.at(value), payoffs: true}
		must(s.value(h))
		l.expectWhole(value, s)
	case remarkField:
		if l.depth == 0 && l.isAtom(value) {
			l.remarks.others = append(l.remarks.others, l.label(value).label)
		}
	}
}

// expectWhole refuses an atom of which a scanner has read only the start, as of 3=4.
func (l *literal) expectWhole(i item, s scanner) {
	if t := s.peek(); t != ',' && !closes(t) {
		l.refuse(i, "notation.expected_number")
	}
}

func (l *literal) numberAt(i item) float64 {
	h := l.label(i)
	v, ok := Number(h.label)
	if !ok || h.isMarked() {
		l.refuse(i, "notation.expected_number")
	}
	return v
}

func (l *literal) kindAt(i item, f field) engine.Kind {
	word := strings.ToLower(l.label(i).label)
	switch {
	case f == kindField && (kindCalled(word) != engine.Alternate || meansLeaf(word)):
		return kindCalled(word)
	case f == kindField:
		l.refuse(i, "notation.expected_kind")
	case slices.Contains([]string{"true", "yes", "1"}, word):
		return engine.Max
	case !slices.Contains([]string{"false", "no", "0"}, word):
		l.refuse(i, "notation.expected_truth")
	}
	return engine.Min
}
