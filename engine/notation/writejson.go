package notation

import (
	"math"

	"boyi/engine"
)

// json writes the plainest form that holds the tree: arrays without labels,
// arrays that begin with labels, or objects.
func (w *writer) json() {
	t := w.tree
	labelled := t.Len() == 1 || needsLabels(t)
	for n := range engine.Node(t.Len()) {
		_, hasOdds := w.givenOdds(n)
		label := t.Label(n)
		if hasOdds || w.hasMarks(n) || t.HasPayoffs() || t.IsUnknown(n) || w.hasValue(n) && math.IsInf(t.Value(n), 0) ||
			isInfinity(label) || kindNamed(label) != engine.Alternate {
			w.objects()
			return
		}
		labelled = labelled || label != ""
	}
	w.arrays(labelled)
}

func (w *writer) arrays(labelled bool) {
	t := w.tree
	for n, down := range t.Tour(engine.Root) {
		if !down {
			if !t.IsLeaf(n) {
				w.text("]")
			}
			continue
		}
		isFirst := n == engine.Root || !t.IsLeaf(n-1)
		if n != engine.Root && (labelled || !isFirst) {
			w.text(",")
		}
		isOnly := n == engine.Root || isFirst && t.End(n-1) == n+1
		if w.hasValue(n) && (!labelled || t.Label(n) == "" && !isOnly) {
			w.decimal(t.Value(n))
			continue
		}
		w.text("[")
		if labelled {
			w.quoted(t.Label(n))
		}
		if w.hasValue(n) {
			w.text(",")
			w.decimal(t.Value(n))
		}
		if t.IsLeaf(n) {
			w.text("]")
		}
	}
	w.text("\n")
}

// An objectWriter writes the fields of one JSON object.
type objectWriter struct {
	*writer
	begun bool
}

func (o *objectWriter) key(name string) {
	if o.begun {
		o.text(`,"`)
	} else {
		o.text(`{"`)
	}
	o.begun = true
	o.text(name)
	o.text(`":`)
}

func (w *writer) objects() {
	t := w.tree
	for n, down := range t.Tour(engine.Root) {
		switch {
		case down:
			if n != engine.Root && t.IsLeaf(n-1) {
				w.text(",")
			}
			w.object(n)
		case t.IsLeaf(n):
			w.text("}")
		default:
			w.text("]}")
		}
	}
	w.text("\n")
}

// object writes a node up to its first child.
func (w *writer) object(n engine.Node) {
	o := objectWriter{writer: w}
	o.labelAndKind(n, !w.tree.HasValues())
	if odds, given := w.givenOdds(n); given {
		o.key("odds")
		w.decimal(odds)
	}
	o.value(n)
	if !w.tree.IsLeaf(n) {
		o.key("children")
		w.text("[")
	}
}

func (o *objectWriter) labelAndKind(n engine.Node, evenIfEmpty bool) {
	if label := o.tree.Label(n); label != "" || evenIfEmpty {
		o.key("label")
		o.quoted(label)
	}
	if kind := o.tree.Declared(n); kind != engine.Alternate {
		o.key("kind")
		o.quoted(kind.String())
	} else if !o.tree.IsLeaf(n) && o.tree.HasValues() && mentionsKind(o.tree.Label(n)) { // or the label would give it one
		o.key("kind")
		o.text("null")
	}
}

// value writes a leaf's value or an inner node's estimate, if there is one.
func (o *objectWriter) value(n engine.Node) {
	t := o.tree
	estimate, estimated := t.Estimate(n)
	mayBeValue := t.IsLeaf(n) && !t.HasValues() && (numbersIn(t.Label(n)) != nil || isNumber(t.Label(n)))
	if !estimated && !o.hasValue(n) && !mayBeValue {
		return
	}
	o.key("value")
	switch {
	case mayBeValue:
		o.text("null")
	case estimated:
		o.jsonNumber(estimate)
	case t.IsUnknown(n):
		o.quoted("?")
	case t.HasPayoffs():
		o.payoffs(n, "[", "]", o.jsonNumber)
	default:
		o.jsonNumber(t.Value(n))
	}
}

// jsonNumber writes infinity as a string, since JSON has no number for it.
func (w *writer) jsonNumber(v float64) {
	if math.IsInf(v, 0) {
		w.quoted(string(appendDecimal(nil, v)))
		return
	}
	w.decimal(v)
}
