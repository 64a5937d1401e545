package gamelog

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"
)

// A stamp is what a line's numbering says of its place in time.
type stamp struct {
	kind  stampKind
	value int // a number, or seconds on a clock
}

type stampKind uint8

const (
	unstamped stampKind = iota
	counted
	timed
)

// compare returns the sign of the step from s to next. A long jump on the clock
// is a short one the other way: past midnight, or from 12:55 to 1:05.
func (s stamp) compare(next stamp) int {
	const hour = 3600
	step, later := cmp.Compare(next.value, s.value), max(s.value, next.value)
	jump := later - min(s.value, next.value)
	if s.kind == timed && (later/hour < 24 && jump >= 19*hour || later/hour == 12 && jump >= 11*hour) {
		return -step
	}
	return step
}

// cutNumbering removes a bullet, a number, a time, a turn or a seat from the front of a line.
func cutNumbering(text string) (at stamp, rest string) {
	first, size := utf8.DecodeRuneInString(text)
	switch {
	case isLatin(first) && !strings.ContainsRune("rstRST", first), isHan(first) && !strings.ContainsRune(numerals+"第回座", first):
		return stamp{}, text // most lines begin with a name
	case '①' <= first && first <= '⑳':
		return stamp{counted, int(first-'①') + 1}, strings.TrimLeft(text[size:], stops)
	case first == '•' || first == '·', (first == '-' || first == '*') && strings.HasPrefix(text[size:], " "):
		return cutFigures(strings.TrimSpace(text[size:]))
	}
	if n, rest, ok := cutRound(text); ok {
		return stamp{counted, n}, rest
	}
	if _, rest, ok := cutSeatNumber(text); ok {
		return stamp{}, rest
	}
	if bare := strings.TrimPrefix(text, "("); startsHan(bare) { // 一、 or （一）
		if n, rest, ok := cutNumber(bare); ok && strings.IndexAny(rest, ",.)、") == 0 {
			return stamp{counted, n}, strings.TrimLeft(rest, ")、"+stops)
		}
	}
	return cutFigures(text)
}

// cutFigures removes "1.", "(2)", "21:05" or "[21:05:30]".
func cutFigures(text string) (at stamp, rest string) {
	end := len(text) - len(strings.TrimLeft(text, "0123456789.,:()[]、"))
	complete := strings.HasPrefix(text[end:], " ") || end > len(":00") && text[end-len(":00")] == ':'
	if !complete || strings.ContainsAny(text[:end], ",)、") {
		end = len(strings.TrimRightFunc(text[:end], isDigit)) // those digits begin a name
	}
	if !strings.ContainsFunc(text[:end], isDigit) {
		return stamp{}, text
	}
	figures := strings.Trim(text[:end], ".,:()[]、")
	rest = strings.TrimPrefix(strings.TrimSpace(text[end:]), "- ")
	if n, err := strconv.Atoi(figures); err == nil && len(figures) == len("2105") {
		return stamp{timed, n/100*3600 + n%100*60}, rest
	} else if err == nil {
		return stamp{counted, n}, rest
	}
	parts := strings.Split(strings.ReplaceAll(figures, ".", ":"), ":")
	for i, unit := range [...]int{3600, 60, 1} {
		if i < len(parts) {
			n, ok := parseNumber(parts[i])
			if !ok || len(parts[i]) > 2 || i > 0 && len(parts[i]) < 2 {
				return stamp{}, rest
			}
			at = stamp{timed, at.value + n*unit}
		}
	}
	return at, rest
}

const numerals = "零一二三四五六七八九十百"

// cutNumber removes a number in figures or in Chinese, and the spaces around it.
func cutNumber(text string) (n int, rest string, ok bool) {
	text = strings.TrimLeft(text, " ")
	rest = strings.TrimLeftFunc(text, isDigit)
	if rest != text {
		n, _ = parseNumber(text[:len(text)-len(rest)])
		return n, strings.TrimLeft(rest, " "), true
	}
	rest, last := strings.TrimLeft(text, numerals), 0
	for _, r := range text[:len(text)-len(rest)] {
		switch r {
		case '十':
			n, last = n+10*max(last, 1), 0
		case '百':
			n, last = n+100*max(last, 1), 0
		default:
			last = strings.IndexRune(numerals, r) / len("零")
		}
	}
	return n + last, strings.TrimLeft(rest, " "), rest != text
}

// cutOrdinal removes 第, a number and one of the units.
func cutOrdinal(text string, units ...string) (n int, rest string, ok bool) {
	rest, ok = strings.CutPrefix(text, "第")
	if !ok {
		return 0, text, false
	}
	n, rest, ok = cutNumber(rest)
	if ok {
		rest, ok = cutWord(rest, units...)
	}
	return n, strings.TrimLeft(rest, "-"+stops), ok
}

// cutLabelled removes one of the labels and a number.
func cutLabelled(text string, labels ...string) (n int, rest string, ok bool) {
	rest, ok = cutWord(text, labels...)
	if !ok {
		return 0, text, false
	}
	n, rest, ok = cutNumber(rest)
	return n, strings.TrimLeft(rest, "-"+stops), ok
}

// cutRound removes "Round 2", "turn 3:" or "第1回合".
func cutRound(text string) (n int, rest string, ok bool) {
	n, rest, ok = cutOrdinal(text, "回合", "轮")
	if ok {
		return n, rest, true
	}
	return cutLabelled(text, "round", "turn", "回合")
}

// cutSeatNumber removes "Seat 1", "1号位" or "一号 ".
func cutSeatNumber(text string) (n int, rest string, ok bool) {
	if n, rest, ok := cutLabelled(text, "seat", "座位"); ok {
		return n, rest, true
	}
	n, rest, ok = cutNumber(text)
	if ok {
		rest, ok = cutWord(rest, "号位", "号 ", "号:")
	}
	return n, strings.TrimLeft(rest, stops), ok
}

// cutSeatPrefix removes the seat from a name such as 1号老王.
func cutSeatPrefix(name string) (n int, rest string, ok bool) {
	n, rest, ok = cutNumber(name)
	if ok {
		rest, ok = cutWord(rest, "号位", "号")
	}
	rest = strings.TrimLeft(rest, stops)
	return n, rest, ok && rest != ""
}

var dateOrTime = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(20\d\d[-/.]\d\d?[-/.]\d\d?|20\d{6}|(20\d\d年)?\d\d?月\d\d?[日号]?|\d\d?:\d\d(:\d\d)?)`)
})

// dateLength returns that of the date or the time that text begins with, or 0.
func dateLength(text string) int {
	if len(text) < len("9:05") || !isDigit(rune(text[0])) {
		return 0
	}
	return len(dateOrTime().FindString(text))
}
