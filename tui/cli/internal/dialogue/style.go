package dialogue

import (
	"io"
	"strconv"
	"strings"

	"boyi/engine"
	"boyi/tui/internal/say"
)

// A Style is one of the ways in which graders want the dialogue printed.
type Style struct {
	Compact bool   // as the published program, rather than as the statement
	Indent  string // before a listed label, once for each level
}

// MaxIndent is the length of the longest Indent.
const MaxIndent = 16

// protocol has the exercise's fixed words, as in the statement and compact.
var protocol = [...][2]string{
	AskFirst: {"Who play first(0: computer; 1: player )?", "Who play first(0:computer;1:player)?"},
	AskMove:  {"player:", "player:"},
	Illegal:  {"illegal move.", "illegal move."},
	Moved:    {"computer: ", "computer:"},
	Lost:     {"Sorry, you lost.", "Sorry,you lost."},
	Won:      {"Congratulate, you win.", "Congratulate,you win."},
	AskAgain: {"Continue(y/n)?", "Continue(y/n)?"},
}

// List writes the listing that opens the dialogue: every label, in preorder.
func (s Style) List(w io.Writer, t *engine.Tree) error {
	const block = 64 << 10
	b := make([]byte, 0, 2*block)
	for n := range engine.Node(t.Len()) {
		if s.Indent != "" {
			b = append(b, strings.Repeat(s.Indent, t.Depth(n))...)
		}
		b = append(appendName(b, t, n), '\n')
		if len(b) >= block {
			if _, err := w.Write(b); err != nil {
				return err
			}
			b = b[:0]
		}
	}
	_, err := w.Write(b)
	return err
}

// Append appends the text of a line that follows the listing, with its line break.
func (s Style) Append(b []byte, t *engine.Tree, line Line) []byte {
	if s.Compact {
		b = append(b, protocol[line.Kind][1]...)
	} else {
		b = append(b, protocol[line.Kind][0]...)
	}
	if line.Kind == Moved {
		b = appendName(b, t, line.Node)
	}
	return append(b, '\n')
}

// appendName appends a node's label, or its position from 1 if it has none.
func appendName(b []byte, t *engine.Tree, n engine.Node) []byte {
	label := t.Label(n)
	if label == "" {
		return strconv.AppendInt(b, int64(t.Position(n)+1), 10)
	}
	for i := range len(label) {
		if label[i] < ' ' || label[i] > '~' {
			return append(b, say.Plain(label[i:])...)
		}
		b = append(b, label[i])
	}
	return b
}

// Recognise returns the kind of a line that some program has printed, however
// it is spaced, and the letter that it names, if any.
func Recognise(text string) (kind Kind, label string, ok bool) {
	squeeze := func(s string) string { return strings.Join(strings.Fields(s), "") }
	text = squeeze(text)
	for kind := range Kind(len(protocol)) {
		label, ok := strings.CutPrefix(text, squeeze(protocol[kind][0]))
		if named := kind == Listed || kind == Moved; ok && (named && len(label) == 1 || !named && label == "") {
			return kind, label, true
		}
	}
	return 0, "", false
}

// StyleOf returns the style that comes nearest to some program's output.
func StyleOf(output string) Style {
	var style Style
	_, second, _ := strings.Cut(output, "\n") // the root's first child
	if width := len(second) - len(strings.TrimLeft(second, " \t")); width <= MaxIndent {
		style.Indent = second[:width]
	}
	votes := 0
	for _, kind := range []Kind{AskFirst, Lost, Won} {
		votes += strings.Count(output, protocol[kind][1]) - strings.Count(output, protocol[kind][0])
	}
	style.Compact = votes > 0 || votes == 0 && strings.Contains(output, protocol[AskFirst][1])
	return style
}
