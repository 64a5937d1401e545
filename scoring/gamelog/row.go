package gamelog

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"boyi/scoring"
)

// A row is a line of a roster. A name can be almost any text, so it is cut at its roles:
//
//	row   = [numbering] (group {"," group} | {names role} [general] | {role names})
//	names = name {("," | "、" | "and" | "/" | " ") name}

// A form is the way a seat is written. People keep to one within a roster.
type form uint8

const (
	spaced  form = iota // Ann lord, Ann (lord)
	glued               // 刘备主公
	phrase              // Ann is lord
	leading             // Lord: Ann
	headed              // 主公刘备
)

// A seating is a player in a roster.
type seating struct {
	name, general string
	number        int // of the seat, if the line gives it
	role          scoring.Role
	form          form
	listed        bool // others share its role word
	loose         bool // and what parts it from the last of them could as well begin a remark
	stored        bool // by boyi, or in a cell of its own
}

// A mark is a role in a row.
type mark struct {
	from, to int
	role     scoring.Role
}

// parseRow reports whether text is a row. It may seat nobody, as "Spy: none" does.
func parseRow(text string) (seats []seating, ok bool) {
	text = strings.TrimRight(text, stops)
	_, unnumbered := cutNumbering(text)
	for _, text := range slices.Compact([]string{unnumbered, strings.TrimPrefix(text, "- "), text}) {
		seats, ok = groups(text)
		if ok {
			break
		}
	}
	for i, s := range seats {
		if n, rest, isNumbered := cutSeatNumber(text); isNumbered && i == 0 && strings.Contains(rest, s.name) {
			seats[i].number = n
		} else if n, rest, isNumbered := cutSeatPrefix(s.name); isNumbered {
			seats[i].number, seats[i].name = n, rest
		}
	}
	return seats, ok
}

func groups(text string) (seats []seating, ok bool) {
	if !strings.ContainsAny(text, ",;") {
		return group(text, false)
	}
	for _, part := range splitOutsideBrackets(text, ",;") {
		_, part = cutNumbering(strings.TrimSpace(part))
		more, isGroup := group(part, true)
		if !isGroup {
			return group(text, false)
		}
		seats = append(seats, more...)
	}
	return seats, true
}

func group(text string, isPart bool) (seats []seating, ok bool) {
	words := wordsIn(text)
	if len(words) == 0 {
		return nil, false
	}
	if _, leads := parseRoles(text[words[0].from:words[0].to]); leads {
		if seats, ok := roleFirst(text, marksIn(text, words, startsWithRole)); ok {
			return seats, true
		}
	}
	if seats, ok := nameFirst(text, marksIn(text, words, endsWithRole)); ok {
		return seats, true
	}
	if seats, ok := roleFirst(text, marksIn(text, words, startsWithRole)); ok || isPart {
		return seats, ok
	}
	return oneLetterRoles(text, words)
}

// oneLetterRoles reads "老王主 小李忠" or "主老王 忠小李". Every word must have its role, and
// one that stands alone a name of two characters, since 黄忠 is no Loyalist.
func oneLetterRoles(text string, words []mark) (seats []seating, ok bool) {
	const letter = len("主")
	var first, last []mark
	for _, w := range words {
		if w.to-w.from <= letter || len(words) == 1 && w.to-w.from <= 2*letter && startsHan(text) {
			continue
		}
		if role, ok := parseRole(text[w.from : w.from+letter]); ok && startsHan(text[w.from:]) {
			first = append(first, mark{w.from, w.from + letter, role})
		}
		if role, ok := parseRole(text[w.to-letter : w.to]); ok && startsHan(text[w.to-letter:]) {
			last = append(last, mark{w.to - letter, w.to, role})
		}
	}
	switch {
	case len(last) == len(words), len(last) > 2 && last[len(last)-1].to == len(text) && strings.Contains(text, "、"):
		return nameFirst(text, last)
	case len(first) == len(words) && len(words) > 1:
		return roleFirst(text, first)
	}
	return nil, false
}

func isGap(r rune) bool {
	return r == '、' || r < unicode.MaxASCII && strings.ContainsRune(" ,;:=|/()[]", r)
}

// wordsIn returns the places of the words between gaps.
func wordsIn(text string) []mark {
	words, end := make([]mark, 0, 4), 0
	for word := range strings.FieldsFuncSeq(text, isGap) {
		from := end + strings.Index(text[end:], word)
		end = from + len(word)
		words = append(words, mark{from: from, to: end})
	}
	return words
}

// marksIn returns the words that are roles, and the roles that cut finds in other words.
func marksIn(text string, words []mark, cut func(word string) (from, to int)) (marks []mark) {
	for _, w := range words {
		word := text[w.from:w.to]
		role, ok := parseRoles(word)
		if !ok {
			from, to := cut(word)
			role, ok = parseRole(word[from:to])
			w = mark{from: w.from + from, to: w.from + to}
		}
		if isQuestion := role == scoring.Unknown && w.to-w.from < len(word) && len(words) > 1; ok && !isQuestion {
			marks = append(marks, mark{w.from, w.to, role})
		}
	}
	return marks
}

// startsWithRole and endsWithRole return where a role would be that has no space beside it.
func startsWithRole(word string) (from, to int) {
	if !startsHan(word) {
		return 0, 0
	}
	return 0, min(len("主公"), len(word))
}

func endsWithRole(word string) (from, to int) {
	last, size := utf8.DecodeLastRuneInString(word)
	switch {
	case isLatin(last):
		return len(strings.TrimRightFunc(word, isSpelling)), len(word)
	case last == '?':
		return len(word) - size, len(word)
	}
	return max(len(word)-len("主公"), 0), len(word)
}

// nameFirst reads names that each have their role after them.
func nameFirst(text string, marks []mark) (seats []seating, ok bool) {
	start := 0
	for i, m := range marks {
		before := text[start:m.from]
		if start > 0 {
			before = strings.TrimLeft(before, ")]/|、"+stops)
		}
		names := strings.TrimRight(before, " :,=|([")
		if names == "" || i+1 < len(marks) && strings.TrimFunc(text[m.to:marks[i+1].from], isGap) == "" { // "Dark Lord rebel"
			continue
		}
		s := seating{role: m.role}
		subject, isPhrase := cutEnding(" "+names, "的身份是", "都是", "是", "当", " is the", " is a", " is", " was", " are")
		subject, hasArrow := cutEnding(subject, "->", "→", " -")
		switch {
		case isPhrase || hasArrow:
			names = strings.TrimSpace(subject)
			if isPhrase {
				s.form = phrase
			}
		case names == before:
			names, s.form = strings.TrimRight(names, "-"), glued
		}
		listed := s.each(names)
		if len(listed) == 0 {
			return nil, false
		}
		seats, start = append(seats, listed...), m.to
	}
	rest := strings.TrimLeft(text[start:], ")]"+stops)
	if before, inside, tagged := cutTag(rest); tagged && before == "" {
		rest = inside
	}
	if len(seats) == 1 {
		seats[0].general = rest
		if !strings.Contains(rest, "(") { // 老王(主公,曹操)
			seats[0].general = strings.TrimSuffix(rest, ")")
		}
	}
	return seats, len(seats) == 1 || len(seats) > 1 && (rest == "" || isRemark(rest))
}

// roleFirst reads roles that each have their names after them.
func roleFirst(text string, marks []mark) (seats []seating, ok bool) {
	if len(marks) == 0 || strings.Trim(text[:marks[0].from], "([") != "" {
		return nil, false
	}
	for i, m := range marks {
		after := text[m.to:]
		if i+1 < len(marks) {
			after = text[m.to:marks[i+1].from]
		}
		names, linked := cutWord(strings.TrimLeft(after, " )]:=-"), "是", "is ", "are ")
		names = strings.TrimSpace(strings.TrimRight(names, "/|、(["+stops))
		// Without a colon, "Lord of the cards" would take a seat.
		isMarked := linked || strings.ContainsAny(text, ":=") || startsHan(text[m.from:]) || !strings.ContainsAny(names, " ,")
		if names == "" || m.role == scoring.Unknown || !isMarked {
			return nil, false
		}
		if !isOneOf(names, "无", "没有", "none", "nobody") {
			s := seating{role: m.role, form: headed}
			if strings.ContainsAny(text, ":=") {
				s.form = leading
			}
			seats = append(seats, s.each(names)...)
		}
	}
	return seats, true
}

var (
	conjunction = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i) (and|&|\+|和|与) `) })
	gluedAnd    = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(\p{Han}\p{Han}|\))[和与跟/&+](\p{Han}\p{Han})`) })
)

// each returns the seating for each name in a list. A remark among them takes no seat.
func (s seating) each(names string) (seats []seating) {
	if !strings.ContainsAny(names, " ,;、/|&+和与跟") {
		s.name = names
		return slices.DeleteFunc([]seating{s}, func(s seating) bool { return s.name == "" })
	}
	enumerates, marks := strings.Contains(names, "、"), "、"
	if s.form >= leading {
		marks = "、/|"
	}
	names = conjunction().ReplaceAllString(names, "、")
	for range 2 { // a name may end one match and begin the next
		names = gluedAnd().ReplaceAllString(names, "$1、$2")
	}
	for i, clause := range splitOutsideBrackets(names, ",;") {
		for j, part := range splitOutsideBrackets(clause, marks) {
			words := splitOutsideBrackets(strings.TrimSpace(part), " ")
			if slices.ContainsFunc(words, func(word string) bool { return countHan(word) < 2 || word[0] == '(' }) {
				words = []string{strings.TrimSpace(part)}
			}
			for k, word := range words {
				s.name, s.loose = word, k > 0 || i > 0 && j == 0 && (enumerates || isLowerCase(word) && !isLowerCase(names))
				if word != "" && (seats == nil || !isRemark(word)) {
					seats = append(seats, s)
				}
			}
		}
	}
	for i := range seats {
		seats[i].listed = len(seats) > 1
	}
	return seats
}

func isLowerCase(text string) bool { return isLatinAt(text, 0) && unicode.IsLower(rune(text[0])) }

func isRemark(text string) bool { return lexicon.lookUp(text).class == remark }

// splitOutsideBrackets cuts text at any of the marks, and drops the empty parts.
func splitOutsideBrackets(text, marks string) (parts []string) {
	depth, start := 0, 0
	for i, r := range text {
		switch {
		case r == '(' || r == '[':
			depth++
		case r == ')' || r == ']':
			depth = max(depth-1, 0)
		case depth == 0 && strings.ContainsRune(marks, r):
			parts, start = append(parts, text[start:i]), i+utf8.RuneLen(r)
		}
	}
	return slices.DeleteFunc(append(parts, text[start:]), func(part string) bool { return strings.TrimSpace(part) == "" })
}
