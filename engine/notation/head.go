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

	hasLabel, hasValue, hasOdds bool
	quoted                      bool // the label is text, whatever it looks like
	free                        bool // the label is several words of an outline's line
}

// isBlank reports whether the head has nothing but odds, if those.
func (h *head) isBlank() bool { return !h.hasLabel && !h.hasValue && h.kind == engine.Alternate }

// isMarked reports whether the head has something that only a tree with values can have.
func (h *head) isMarked() bool { return h.hasValue || h.hasOdds || h.kind != engine.Alternate }

// isNumber reports whether the label is a bare number.
func (h *head) isNumber() bool { return !h.quoted && isNumber(h.label) }

// endsHead has the bytes that show at once that a label is the whole head.
var endsHead = [256]bool{',': true, ')': true, ']': true}

// head reads as much of a head as there is, adding to h.
//
//	head = [number "*"] [label] [":" kind] ["=" number]
func (s *scanner) head(h *head) error {
	if s.plainHead(h) {
		return nil
	}
	if err := s.oddsAndLabel(h); err != nil {
		return err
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
		if h.kind = s.kind(); h.kind == engine.Alternate {
			if ahead := *s; ahead.peek() != word || !isNumber(ahead.word()) {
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
		isFraction := 0 < odds && odds < 1 // 0.25:8 has odds, but 1:8 is a node with a value
		if !ok || sign != '*' && sign != '×' && (sign != ':' || !isFraction) {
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
			if inside = strings.TrimSuffix(text, "float") + inside; isNumber(inside) && ahead.accept(')') {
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

func kindNamed(name string) engine.Kind {
	for kind := engine.Max; kind <= engine.Chance && len(name) >= len("max"); kind++ {
		if strings.EqualFold(name, kind.String()) {
			return kind
		}
	}
	return engine.Alternate
}

func (s *scanner) value(h *head) (err error) {
	h.value, err = s.number()
	h.hasValue = true
	return err
}

// number reads a number, which may be in quotes.
func (s *scanner) number() (v float64, err error) {
	t := s.peek()
	at, text := s.pos, ""
	switch t {
	case word:
		text = s.signedWord()
	case quote:
		if text, err = s.quoted(); err != nil {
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
