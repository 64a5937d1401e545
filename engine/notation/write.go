package notation

import (
	"bufio"
	"io"
	"strings"

	"boyi/engine"
	"boyi/engine/source"
)

// Write writes t as a [List], as [Nested] lists in valid JSON, or as an
// [Outline]. [Read] with no options makes the same tree of each. An outline
// too large to read back is refused, with a [*source.Error], before anything
// is written.
func Write(w io.Writer, t *engine.Tree, n Notation) error {
	out := &writer{tree: t, out: bufio.NewWriterSize(w, 64<<10)}
	out.numbered = !t.HasValues() && !t.IsLeaf(engine.Root) && isDigits(t.Label(engine.Root))
	switch n {
	case List:
		out.list()
	case Nested, "nested":
		out.json()
	case Outline:
		if err := out.outline(); err != nil {
			return err
		}
	default:
		return &source.Error{Code: "notation.not_written", Args: source.Args{"found": string(n)}}
	}
	return out.out.Flush()
}

// A writer writes one tree. Its buffer keeps the first failure for Flush.
type writer struct {
	tree     *engine.Tree
	out      *bufio.Writer
	numbered bool // the root's number shows that numbers are labels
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

func (w *writer) odds(n engine.Node) {
	if odds, given := w.givenOdds(n); given {
		w.number(odds)
		w.text("*")
	}
}

// head writes the label, kind and value of n.
func (w *writer) head(n engine.Node) {
	label, kind := w.tree.Label(n), w.tree.Declared(n)
	if w.hasValue(n) && label == "" && kind == engine.Alternate {
		w.number(w.tree.Value(n))
		return
	}
	if w.isPlain(label) {
		w.text(label)
	} else {
		w.quoted(label)
	}
	if kind != engine.Alternate {
		w.text(":" + kind.String())
	}
	if w.hasValue(n) {
		w.text("=")
		w.number(w.tree.Value(n))
	}
}

// isPlain reports whether a label reads back as itself without quotes.
func (w *writer) isPlain(label string) bool {
	if isDigits(label) {
		return w.numbered && isNumber(label)
	}
	for i, r := range label {
		if r < 0x80 && tokens[r] == word {
			continue
		}
		if isHidden(r) || source.Fold(r) != r || endsWord(r, label[i:]) || strings.ContainsRune("#*×`\"", r) ||
			i == 0 && (r == '\'' || isGuide(r)) {
			return false
		}
	}
	return label != "" && asciiGuide(label) == 0 && !isNumber(label) && kindNamed(label) == engine.Alternate
}

func isDigits(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool { return r < '0' || r > '9' })
}
