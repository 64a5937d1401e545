package notation

import (
	"cmp"
	"math/big"
	"slices"
	"strings"
	"unicode"

	"boyi/engine/source"
)

// A note is a warning that has yet to be given its line and column.
type note struct {
	at   int
	code string
	args source.Args
}

// mostNotes bounds the warnings for a text that repeats one slip on every line.
const mostNotes = 5

func (p *parser) warn(at int, code, found string) {
	if len(p.notes) < mostNotes {
		p.notes = append(p.notes, note{at, code, source.Args{"found": brief(found)}})
	}
}

// doubt notes that the reading may be wrong about the text found at an offset.
func (p *parser) doubt(at int, code, found string) {
	p.doubted += max(len(found), 1)
	p.warn(at, code, found)
}

// doubtUnread notes that the reading makes nothing of a stretch of the text.
func (p *parser) doubtUnread(from, to int) {
	p.doubted += to - from
	p.warn(from, "notation.unread", firstLine(p.text[from:to]))
}

func (p *parser) warnings() []*source.Error {
	slices.SortStableFunc(p.notes, func(a, b note) int { return cmp.Compare(a.at, b.at) })
	var warnings []*source.Error
	for _, n := range p.notes {
		warnings = append(warnings, p.errorAt(n.at, n.code, n.args))
	}
	return warnings
}

// checkLabel doubts a label that looks like more than a name. Quotes say that it is one.
func (p *parser) checkLabel(h *head) {
	switch {
	case h.quoted:
	case h.free && hasArrow(h.label):
		p.doubt(h.at, "notation.arrow_in_label", h.label)
	case h.free && holdsList(h.label):
		p.doubt(h.at, "notation.list_in_label", h.label)
	case p.options.Game == LastMove: // which says that numbers are labels
	case h.free && holdsValue(h.label):
		p.doubt(h.at, "notation.value_in_label", h.label)
	case isMistyped(h.label):
		p.doubt(h.at, "notation.mistyped", h.label)
	case isNull(h.label):
		p.doubt(h.at, "notation.null_label", h.label)
	}
}

func hasArrow(text string) bool {
	return strings.Contains(text, "->") || strings.Contains(text, "=>") || strings.ContainsAny(text, "→⟶⇒➔➜")
}

// holdsList reports whether text has brackets that hold a list, or names after a colon.
func holdsList(text string) bool {
	afterColon := false
	for s := (scanner{text: text}); s.peek() != end; s.skip() {
		switch t := s.peek(); {
		case opens(t) && s.isBranching(), afterColon && (t == '[' || t == ','):
			return true
		case t == ':':
			afterColon = true
		}
	}
	return false
}

// holdsValue reports whether text has a number after "=", ":" or a comma, or
// alone in brackets, or else a number that is mistyped.
func holdsValue(text string) bool {
	before := newline
	for s := (scanner{text: text}); s.peek() != end; {
		t := s.peek()
		if t != word {
			s.skip()
			before = t
			continue
		}
		found := s.signedWord()
		marked := before == '=' || before == ':' || before == ',' || opens(before) && closes(s.peek())
		if isMistyped(found) || marked && isNumber(found) && !isSymbol(found) {
			return true
		}
		before = word
	}
	return false
}

// isMistyped reports whether a word was meant as a number but is none: it has a
// letter for a digit, as 1O has, a sign or a point too many, or no finite value.
func isMistyped(word string) bool {
	if word == "" || word[0] > '9' || isNumber(word) {
		return false
	}
	digits := strings.TrimLeft(word, "+-")
	if digits == "" || !unicode.IsDigit(rune(digits[0])) {
		return false
	}
	if above, below, isFraction := strings.Cut(digits, "/"); isFraction {
		return isNumber(above) && isNumber(below)
	}
	if above, power, isPower := strings.Cut(strings.ToLower(digits), "e"); isPower {
		return isNumber(above) && isDigits(power)
	}
	return isNumber(lookAlikes.Replace(digits))
}

var lookAlikes = strings.NewReplacer("O", "0", "o", "0", "l", "1", "I", "1", "..", ".")

// startsWithLookAlike reports whether a word such as l2 would be a number but
// for its first letter. That tells only where a number was to be expected.
func startsWithLookAlike(word string) bool {
	return len(word) > 1 && isLetter(word[0]) && isDigits(word[1:]) && isNumber(lookAlikes.Replace(word))
}

// standsForNumber reports whether text is what a spreadsheet or a script leaves in place of a number.
func standsForNumber(text string) bool {
	return isMistyped(text) || slices.Contains([]string{"n/a", "#n/a", "na", "null", "none", "-"}, strings.ToLower(text))
}

// isRounded reports whether text is a whole number that v does not hold exactly.
func isRounded(text string, v float64) bool {
	const alwaysExact = 15 // digits
	if len(text) <= alwaysExact {
		return false
	}
	whole, isWhole := new(big.Int).SetString(text, 10)
	if !isWhole {
		return false
	}
	held, _ := big.NewFloat(v).Int(nil)
	return held.Cmp(whole) != 0
}
