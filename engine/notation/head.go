package notation

import (
	"math"
	"strings"

	"boyi/engine"
	"boyi/engine/source"
)

// A head is what the text says about a node, its children aside.
type head struct {
	at    int // where it starts
	label string
	value float64
	odds  float64
	kind  engine.Kind

	payoffs []float64   // in place of the value
	rounded string      // the digits of a value that has too many to be held exactly
	drawnAs engine.Kind // the kind that a picture's shape suggests
	move    string      // in a picture, the name of the move to it

	hasLabel, hasValue, hasOdds bool
	unknown                     bool // the value is "?"
	quoted                      bool // the label is text, whatever it looks like
	free                        bool // the label is several words of free text
}

// isBlank reports whether the head has nothing but odds, if those.
func (h *head) isBlank() bool { return !h.hasLabel && !h.hasValue && h.kind == engine.Alternate }

// isMarked reports whether the head has something that only a tree with values can have.
func (h *head) isMarked() bool { return h.hasValue || h.hasOdds || h.kind != engine.Alternate }

// isNumber reports whether the label is a bare number.
func (h *head) isNumber() bool { return !h.quoted && isNumber(h.label) }

// isValue reports whether the head is a value and nothing else.
func (h *head) isValue() bool {
	if h.payoffs != nil {
		return !h.hasLabel && !h.hasOdds
	}
	return !h.isMarked() && (h.isNumber() || !h.quoted && isUnknown(h.label))
}

func (h *head) copyValue(from *head) {
	h.hasValue, h.value, h.unknown, h.payoffs, h.rounded = true, from.value, from.unknown, from.payoffs, from.rounded
}

// endsHead has the bytes that show at once that a label is the whole head.
var endsHead = [256]bool{',': true, ')': true, ']': true}

// head reads as much of a head as there is, adding to h.
//
//	head  = [number "*"] [label] [":" kind] ["=" value]
//	value = number | "?" | "(" number "," number {"," number} ")"
func (s *scanner) head(h *head) error {
	if s.plainHead(h) {
		return nil
	}
	if err := s.oddsAndLabel(h); err != nil {
		return err
	}
	if s.payoffs && !h.hasLabel && s.tuple(h) {
		return nil
	}
	return s.marks(h)
}

// plainHead reads the head if it is, like nearly all, a label in ASCII and nothing else.
func (s *scanner) plainHead(h *head) bool {
	stop := s.plainEnd()
	if stop == s.pos || stop == len(s.text) || !endsHead[s.text[stop]] {
		return false
	}
	h.label, h.hasLabel, s.pos = s.text[s.pos:stop], true, stop
	return true
}

// marks reads the kind and the value that may follow a label.
func (s *scanner) marks(h *head) error {
	t := s.peek()
	if t == ':' {
		s.skipMark()
		h.kind = s.kind()
		if h.kind == engine.Alternate {
			if !h.hasLabel || !s.startsValue() {
				return s.unexpected("notation.expected_kind")
			}
			return s.value(h) // as in D:3
		}
		t = s.peek()
	}
	if t == '=' {
		s.skipMark()
		return s.value(h)
	}
	return nil
}

func (s *scanner) oddsAndLabel(h *head) (err error) {
	for {
		switch s.peek() {
		case word:
			h.label, h.hasLabel = s.signedWord(), true
		case quote:
			h.label, err = s.quoted()
			h.hasLabel, h.quoted = true, true
			return err
		default:
			return nil
		}
		if h.hasOdds || !mayBeNumber(h.label) || s.peek() != word && s.peek() != ':' {
			return nil
		}
		sign, size := s.runeAt(s.pos)
		odds, ok := number(h.label)
		if !ok || sign != '*' && sign != '×' && (sign != ':' || !isProper(odds)) { // 0.25:8 has odds, but 1:8 is a node with a value
			return nil
		} else if math.IsNaN(odds) {
			return s.errorAt(h.at, "notation.nan", nil)
		}
		s.pos += size
		h.label, h.hasLabel, h.odds, h.hasOdds = "", false, odds, true
	}
}

// signedWord reads a word, and joins up a number that was typed as "- 3" or as
// Python's float('inf').
func (s *scanner) signedWord() string {
	text := s.word()
	if s.lisp || len(text) < len("float") && !mayBeNumber(text) {
		return text
	}
	switch text {
	case "-", "+", "－", "–":
		if ahead := *s; ahead.peek() == word {
			if joined := text + ahead.word(); isNumber(joined) {
				*s = ahead
				return joined
			}
		}
	case "float", "-float":
		if ahead := *s; ahead.accept('(') && ahead.peek() == quote {
			inside, _ := ahead.quoted() // an unclosed one is no number
			inside = strings.TrimSuffix(text, "float") + inside
			if isNumber(inside) && ahead.accept(')') {
				*s = ahead
				return inside
			}
		}
	}
	return text
}

// kind reads a kind's keyword, if one comes next.
func (s *scanner) kind() engine.Kind {
	if s.peek() != word {
		return engine.Alternate
	}
	start := s.pos
	kind := kindNamed(s.word())
	if kind == engine.Alternate {
		s.pos = start
	}
	return kind
}

// startsValue reports whether a value comes next, where something else could.
func (s scanner) startsValue() bool {
	if s.peek() != word {
		return s.payoffs && s.tuple(&head{})
	}
	text := s.signedWord()
	return isNumber(text) || isUnknown(text)
}

// value reads what a leaf is worth, or an inner node's estimate.
func (s *scanner) value(h *head) (err error) {
	t, start := s.peek(), s.pos
	h.hasValue = true
	if (t == '(' || s.payoffs) && s.tuple(h) {
		return nil
	}
	h.value, err = s.number()
	written := strings.Trim(s.text[start:s.pos], "\"' ")
	switch {
	case err != nil && isUnknown(written):
		h.unknown, err = true, nil
	case err == nil && isRounded(written, h.value):
		h.rounded = written
	}
	return err
}

// longestTuple is more players than any game has.
const longestTuple = 1000

// tuple reads a payoff for each player into h, and reports whether those came next.
func (s *scanner) tuple(h *head) bool {
	ahead, opener := *s, s.peek()
	if !opens(opener) {
		return false
	}
	ahead.skip()
	var payoffs []float64
	rounded := h.rounded
	for isText(ahead.peek()) {
		var payoff head
		err := ahead.oddsAndLabel(&payoff)
		text := payoff.label
		v, ok := Number(text)
		if err != nil || !ok || payoff.hasOdds || payoff.quoted && !isInfinity(text) || len(payoffs) == longestTuple {
			return false
		}
		if isRounded(text, v) {
			rounded = text
		}
		payoffs = append(payoffs, v)
		ahead.accept(',')
	}
	if len(payoffs) < 2 || !ahead.accept(closerOf(opener)) {
		return false
	}
	*s, h.payoffs, h.rounded, h.hasValue = ahead, payoffs, rounded, true
	return true
}

// looksLikePayoffs reports whether numbers in parentheses come next.
func (s scanner) looksLikePayoffs() bool { return s.peek() == '(' && s.tuple(&head{}) }

// number reads a number, which may be in quotes.
func (s *scanner) number() (v float64, err error) {
	t := s.peek()
	at, text := s.pos, ""
	switch t {
	case word:
		text = s.signedWord()
	case quote:
		text, err = s.quoted()
		if err != nil {
			return 0, err
		}
	default:
		return 0, s.unexpected("notation.expected_number")
	}
	v, ok := number(text)
	if !ok {
		return 0, s.errorAt(at, "notation.expected_number", source.Args{"found": brief(text)})
	} else if math.IsNaN(v) {
		return 0, s.errorAt(at, "notation.nan", nil)
	}
	return v, nil
}
