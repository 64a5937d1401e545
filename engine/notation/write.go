package notation

import (
	"bufio"
	"io"
	"strconv"
	"strings"

	"boyi/engine"
	"boyi/engine/source"
)

// Write writes t as a [List], as [Nested] lists in valid JSON, or as an
// [Outline]. [Read] with no options makes the same tree of each, without a
// question. A position that is reached twice needs a name, so a tree with
// one is written as an [Adjacency] list or as [Records] in JSON instead.
//
// An outline too large to read back is refused, with a [*source.Error], before
// anything is written.
func Write(w io.Writer, t *engine.Tree, n Notation) error {
	out := &writer{tree: t, out: bufio.NewWriterSize(w, 64<<10)}
	out.numbered = !t.HasValues() && isNamedByNumbers(t)
	isJSON := n == Nested
	switch {
	case n != List && n != Outline && !isJSON:
		return &source.Error{Code: "notation.not_written", Args: source.Args{"found": string(n)}}
	case t.HasRepeats() && !isJSON && hasDistinctNames(t):
		out.adjacency()
	case t.HasRepeats():
		out.records()
	case isJSON:
		out.json()
	case n == List && isUnlabelled(t) && !needsLabels(t):
		out.unlabelledList()
	case n == List || t.Len() == 1 && t.HasPayoffs(): // a=(1,2) alone would be an assignment
		out.list()
	default:
		if err := out.outline(); err != nil {
			return err
		}
	}
	return out.out.Flush()
}

// A writer writes one tree. Its buffer keeps the first failure for Flush.
type writer struct {
	tree     *engine.Tree
	out      *bufio.Writer
	numbered bool // each node has a number of its own, which shows that numbers are labels
}

func (w *writer) text(s string)     { _, _ = w.out.WriteString(s) }
func (w *writer) bytes(b []byte)    { _, _ = w.out.Write(b) }
func (w *writer) quoted(s string)   { w.bytes(appendQuoted(w.out.AvailableBuffer(), s)) }
func (w *writer) decimal(v float64) { w.bytes(appendDecimal(w.out.AvailableBuffer(), v)) }
func (w *writer) number(v float64)  { w.bytes(appendNumber(w.out.AvailableBuffer(), v)) }

func (w *writer) hasValue(n engine.Node) bool { return w.tree.HasValues() && w.tree.IsLeaf(n) }

// givenOdds does not ask a tree without chance, which would build its index to answer.
func (w *writer) givenOdds(n engine.Node) (float64, bool) {
	if !w.tree.HasChance() {
		return 0, false
	}
	return w.tree.Odds(n)
}

func (w *writer) list() {
	for n, down := range w.tree.Tour(engine.Root) {
		bare := n != engine.Root && w.hasValue(n)
		switch {
		case down && n != engine.Root:
			w.text(",")
			fallthrough
		case down:
			w.odds(n)
			if !bare {
				w.text("(")
			}
			w.listHead(n)
		case !bare:
			w.text(")")
		}
	}
	w.text("\n")
}

// listHead quotes the label before an estimate, or (p=4,q=9) might as well be two leaves.
func (w *writer) listHead(n engine.Node) {
	if _, estimated := w.tree.Estimate(n); estimated {
		w.quoted(w.tree.Label(n))
		w.marks(n, true)
		return
	}
	w.head(n, `""`)
}

// isUnlabelled reports whether t can be written as lists that have no heads of their own but kinds and estimates.
func isUnlabelled(t *engine.Tree) bool {
	for n := range engine.Node(t.Len()) {
		isValued := t.IsLeaf(n) && t.HasValues()
		if t.Label(n) != "" && !isValued || t.IsLeaf(n) && t.Declared(n) != engine.Alternate {
			return false
		}
	}
	return t.Len() > 1
}

// unlabelledList uses square brackets where parentheses would make the first value a label.
func (w *writer) unlabelledList() {
	t, opener, closer := w.tree, "(", ")"
	if w.hasValue(engine.Root+1) || w.hasMarks(engine.Root) {
		opener, closer = "[", "]"
	}
	for n, down := range t.Tour(engine.Root) {
		if down && n != engine.Root && (t.IsLeaf(n-1) || w.hasMarks(n-1)) {
			w.text(",")
		}
		switch {
		case down && w.hasValue(n):
			w.odds(n)
			w.head(n, "")
		case down:
			w.odds(n)
			w.text(opener)
			w.head(n, "")
		case !w.hasValue(n):
			w.text(closer)
		}
	}
	w.text("\n")
}

func (w *writer) outline() error {
	const step = "  "
	t, depth, size := w.tree, 0, 0
	for n, down := range t.Tour(engine.Root) {
		if !down {
			depth--
			continue
		}
		size += depth*len(step) + len(t.Label(n)) + 1
		if size > source.MaxBytes {
			return &source.Error{Code: "notation.outline_too_large", Args: source.Args{"limit": strconv.Itoa(source.MaxBytes >> 20)}}
		}
		depth++
	}
	if t.Len() == 1 {
		w.text("- ") // a word alone is not taken for a tree
	}
	var indent []byte
	for n, down := range t.Tour(engine.Root) {
		if !down {
			indent = indent[:len(indent)-len(step)]
			continue
		}
		w.bytes(indent)
		w.odds(n)
		w.head(n, noLabel)
		w.text("\n")
		indent = append(indent, step...)
	}
	return nil
}

func (w *writer) odds(n engine.Node) {
	if odds, given := w.givenOdds(n); given {
		w.number(odds)
		w.text("*")
	}
}

func (w *writer) kind(n engine.Node) {
	if kind := w.tree.Declared(n); kind != engine.Alternate {
		w.text(":" + kind.String())
	}
}

// hasMarks reports whether an inner node has a kind or an estimate.
func (w *writer) hasMarks(n engine.Node) bool {
	_, estimated := w.tree.Estimate(n)
	return estimated || w.tree.Declared(n) != engine.Alternate
}

// head writes the label, kind and value of n, or blank if it has none of them.
func (w *writer) head(n engine.Node, blank string) {
	label := w.tree.Label(n)
	switch {
	case label == "" && !w.hasValue(n) && !w.hasMarks(n):
		w.text(blank)
	case label == "":
	case w.numbered || isPlain(label) && !w.misleads(n):
		w.text(label)
	default:
		w.quoted(label)
	}
	w.marks(n, label != "")
}

// marks writes the kind and the value of n.
func (w *writer) marks(n engine.Node, afterLabel bool) {
	t := w.tree
	w.kind(n)
	estimate, estimated := t.Estimate(n)
	if !estimated && !w.hasValue(n) {
		return
	}
	// A "?" is a label unless the tree shows that it has values.
	if afterLabel || w.hasMarks(n) || t.HasPayoffs() || t.IsUnknown(n) && t.Leaves(engine.Root) == 1 {
		w.text("=")
	}
	switch {
	case estimated:
		w.number(estimate)
	case t.IsUnknown(n):
		w.text("?")
	case t.HasPayoffs():
		w.payoffs(n, "(", ")", w.number)
	default:
		w.number(t.Value(n))
	}
}

func (w *writer) payoffs(n engine.Node, opener, closer string, number func(float64)) {
	before := opener
	for _, payoff := range w.tree.Payoffs(n) {
		w.text(before)
		number(payoff)
		before = ","
	}
	w.text(closer)
}

// misleads reports whether the label of n, where it stands, would be asked about without quotes.
func (w *writer) misleads(n engine.Node) bool {
	t, label := w.tree, w.tree.Label(n)
	switch {
	case describesTree(label), t.HasValues() && isUnknown(label), n == engine.Root && (mayBeTitle(t) || isConstructor(t)):
		return true
	case t.IsLeaf(n):
		return !t.HasValues() && (isOutcome(label) || !isLetter(label[0]) && numbersIn(label) != nil)
	}
	return t.HasValues() && t.Declared(n) == engine.Alternate && mentionsKind(label)
}

// isPlain reports whether a label reads back as itself without quotes.
func isPlain(label string) bool {
	for i, r := range label {
		if r < 0x80 && tokens[r] == word {
			continue
		}
		if isHidden(r) || source.Fold(r) != r || endsWord(r, label[i:]) || strings.ContainsRune("#*×`\"", r) ||
			i == 0 && (r == '\'' || isGuide(r)) {
			return false
		}
	}
	return label != "" && asciiGuide(label) == 0 && !meansMore(label) && !namesFormat(label) && label != "." && label[0] != '%'
}

// needsLabels reports whether t, written as bare lists, could as well be a row
// of leaves, a list of edges, or lists that each begin with their own number.
func needsLabels(t *engine.Tree) bool {
	if !t.HasValues() || t.HasPayoffs() {
		return false
	}
	var pairs [][2]float64
	headed := t.Len() > 2
	for n := range engine.Node(t.Len()) {
		isFirst := n > engine.Root && !t.IsLeaf(n-1)
		headed = headed && t.IsLeaf(n) == isFirst
		if t.End(n) == n+3 && t.IsLeaf(n+1) && int(n) == 1+3*len(pairs) {
			pairs = append(pairs, [2]float64{t.Value(n + 1), t.Value(n + 2)})
		}
	}
	return headed || rowBranching(t) > 0 || len(pairs) >= manyPairs && t.Len() == 1+3*len(pairs) && makeTree(pairs)
}

// WriteComments writes lines that [Read] gives back as the comments of t, and that leave it the same game.
func WriteComments(w io.Writer, t *engine.Tree, lines []string) error {
	var text strings.Builder
	for _, line := range lines {
		text.WriteString("# " + line + "\n")
	}
	r := remarks{comments: comments{lines: lines}, above: len(lines)}
	if kind, unclear := r.starter(); t.HasValues() && (kind != engine.Alternate || unclear != "") && t.Declared(engine.Root) != engine.Max && t.Declared(engine.Root) != engine.Min {
		text.WriteString("MAX\n")
	}
	_, err := io.WriteString(w, text.String())
	return err
}

// NeedsVerbatim reports whether a picture that shows a label must mark it as only a name, to read back the same.
func NeedsVerbatim(label string) bool {
	return !isPlain(label) || isUnknown(label) || numbersIn(label) != nil || mentionsKind(label) || describesTree(label) || isOutcome(label)
}
