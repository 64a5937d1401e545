package notation

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"boyi/engine"
)

// A head is what the text says about a node, its children aside.
type head struct {
	at      int // where it starts
	label   string
	move    string // the name of the move to it, which stands in for a label
	value   float64
	written string // the value, as it was
	odds    float64
	payoffs []float64 // in place of the value

	kind    engine.Kind
	drawnAs engine.Kind // the kind that a picture's shape suggests
	form    form

	hasLabel, hasValue, hasOdds bool
	unknown                     bool // the value is "?"
}

// A form is how a label was written, which says how much more than a name it may be.
type form uint8

const (
	bare    form = iota // one word, which may be a value or a kind
	free                // several words, in an outline or a picture
	stringy             // in quotes, where a programming language wants them round every name
	exact               // in quotes by choice, and so only a name
)

// isBlank reports whether the head has nothing but odds, if those.
func (h *head) isBlank() bool { return !h.hasLabel && !h.hasValue && h.kind == engine.Alternate }

// isMarked reports whether the head has something that only a tree with values can have.
func (h *head) isMarked() bool { return h.hasValue || h.hasOdds || h.kind != engine.Alternate }

// isNumber reports whether the label is a bare number.
func (h *head) isNumber() bool { return h.form == bare && isNumber(h.label) }

// isValue reports whether the head is a value and nothing else.
func (h *head) isValue() bool {
	if h.payoffs != nil {
		return !h.hasLabel && !h.hasOdds
	}
	return !h.isMarked() && h.form == bare && spellsValue(h.label)
}

func spellsValue(text string) bool { return isNumber(text) || isUnknown(text) }
func isUnknown(text string) bool   { return text == "?" || text == "？" }
func isNull(text string) bool      { return text == "null" || text == "None" || text == "nil" }

// inProgram notes that any quotes round the label were not the writer's choice.
func (h *head) inProgram() { h.form = min(h.form, stringy) }

func (h *head) copyValue(from *head) {
	h.hasValue, h.value, h.written, h.unknown, h.payoffs = true, from.value, from.written, from.unknown, from.payoffs
}

// untried is no number, but is a tally.
const untried = "0/0"

// mayBeTally reports whether a node's value, or the end of its label, is written as so many out of at least as many.
func (h *head) mayBeTally() bool {
	wins, visits, isFraction := strings.Cut(cmp.Or(h.written, h.label), "/")
	if !isFraction || h.hasOdds || h.written == "" && h.form == exact {
		return false
	}
	w, badWins := strconv.ParseFloat(wins[strings.LastIndex(wins, " ")+1:], 64) // a draw is half a win
	n, badVisits := strconv.ParseUint(visits, 10, 32)
	return badWins == nil && badVisits == nil && 0 <= w && w <= float64(n) && math.Mod(w, 0.5) == 0
}

// setValue reads the value that is written at an offset.
func (h *head) setValue(at int, written string) *halt {
	h.hasValue, h.written, h.unknown = true, written, isUnknown(written)
	if written == untried {
		return nil
	}
	v, ok := number(written)
	if !ok && !h.unknown {
		return faultAt(at, "notation.expected_number", written)
	}
	h.value = v
	return checkValue(at, written, v)
}

// head reads as much of a head as there is, adding to h. Like all the scanner's
// methods it returns its fault, since the caller may only be looking ahead.
//
//	head  = [number "*"] [label] [":" kind] ["=" value]
//	value = number | "?" | "(" number "," number {"," number} ")"
func (s *scanner) head(h *head) *halt {
	if label := s.plainHead(); label != "" {
		h.label, h.hasLabel = label, true
		return nil
	}
	if fault := s.oddsAndLabel(h, "*×:"); fault != nil {
		return fault
	}
	return s.marks(h)
}

// plainHead reads the head if it is, like nearly all, one word in ASCII or a negative number, and nothing else.
func (s *scanner) plainHead() (label string) {
	text, start := s.text, s.pos
	stop := start
	if stop+1 < len(text) && text[stop] == '-' && isDigit(text[stop+1]) {
		stop++
	}
	for uint(stop) < uint(len(text)) && tokens[text[stop]] == word {
		stop++
	}
	if stop == start || stop+1 >= len(text) {
		return ""
	}
	switch c, last, next := text[stop], text[stop-1], text[stop+1]; {
	case c == ',', c == ')', c == ']', c == '}', c == '(' && last != 't', // as float( has
		c == ' ' && last != '+' && (next == '(' || tokens[next] == word), c == '\n' && s.byLine:
		s.pos = stop
		return text[start:stop]
	}
	return ""
}

// name reads a label, which may have odds before it, where a colon may follow.
func (s *scanner) name(h *head) *halt { return s.oddsAndLabel(h, "*×") }

// oddsAndLabel takes a number for odds if one of the signs follows it.
func (s *scanner) oddsAndLabel(h *head, signs string) *halt {
	if !isText(s.peek()) {
		return nil
	}
	at := s.pos
	fault := s.label(h)
	if h.form != bare || h.hasOdds || !mayBeNumber(h.label) || s.peek() != word && s.peek() != ':' {
		return fault
	}
	sign, size := s.runeAt(s.pos)
	odds, ok := number(h.label)
	if !ok || !strings.ContainsRune(signs, sign) || sign == ':' && !isProper(odds) { // 0.25:8 has odds, but 1:8 is a node with a value
		return nil
	} else if fault := checkValue(at, h.label, odds); fault != nil {
		return fault
	}
	s.pos += size
	h.label, h.hasLabel, h.odds, h.hasOdds = "", false, odds, true
	return s.oddsAndLabel(h, signs)
}

// label reads the word or the quoted text that comes next.
func (s *scanner) label(h *head) (fault *halt) {
	h.hasLabel = true
	if s.peek() == quote {
		h.form = exact
		h.label, fault = s.quoted()
		return fault
	}
	h.label = s.signedWord()
	return nil
}

// marks reads the kind and the value that may follow a label.
func (s *scanner) marks(h *head) *halt {
	if s.accept(':') {
		h.kind = s.kind()
		if h.kind == engine.Alternate && h.hasLabel && s.startsValue() {
			return s.value(h) // as in D:3
		} else if h.kind == engine.Alternate {
			return s.unexpected("notation.expected_kind")
		}
	}
	if s.accept('=') {
		return s.value(h)
	}
	return nil
}

// signedWord reads a word, and joins up a number that was typed as "- 3" or as
// Python's float('inf').
func (s *scanner) signedWord() string {
	text := s.word()
	switch text {
	case "-", "+", "－", "–":
		if ahead := *s; !s.lisp && ahead.peek() == word {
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
	ahead := *s
	if ahead.peek() != word {
		return engine.Alternate
	}
	kind := kindNamed(ahead.word())
	if kind != engine.Alternate {
		*s = ahead
	}
	return kind
}

// startsValue reports whether a value comes next, where something else could.
func (s scanner) startsValue() bool {
	if s.peek() != word {
		return s.payoffs && s.tuple(&head{})
	}
	word := s.signedWord()
	return spellsValue(word) || word == untried
}

// value reads what a leaf is worth, or an inner node's estimate.
func (s *scanner) value(h *head) *halt {
	t := s.peek()
	if (t == '(' || s.payoffs) && s.tuple(h) {
		return nil
	} else if !isText(t) {
		return s.unexpected("notation.expected_number")
	}
	written := head{at: s.pos}
	if fault := s.label(&written); fault != nil {
		return fault
	}
	return h.setValue(written.at, written.label)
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
	for isText(ahead.peek()) && len(payoffs) < longestTuple {
		var payoff head
		if ahead.value(&payoff) != nil || payoff.unknown || payoff.written == untried {
			return false
		}
		payoffs = append(payoffs, payoff.value)
		ahead.accept(',')
	}
	if len(payoffs) < 2 || !ahead.accept(closerOf(opener)) {
		return false
	}
	*s, h.payoffs, h.hasValue = ahead, payoffs, true
	return true
}

// startsTuple reports whether numbers in parentheses come next.
func (s scanner) startsTuple() bool { return s.peek() == '(' && s.tuple(&head{}) }
