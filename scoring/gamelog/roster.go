package gamelog

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"boyi/scoring"
)

// A form is the way a seat is written. People keep to one within a roster.
type form uint8

const (
	spaced      form = iota // Ann lord
	glued                   // 刘备主公
	tagged                  // Ann (lord)
	phrase                  // Ann is lord
	leading                 // Lord: Ann
	withGeneral             // Ann lord 曹操
)

// A seating is a player in a roster.
type seating struct {
	name, general string
	number        int // of the seat, if the line gives it
	role          scoring.Role
	form          form
	capital       bool // the line ends in a word with a capital, as a title would
}

// A rosterRow is a line of a roster, which may seat several players, or none.
type rosterRow struct {
	seats []seating
	ok    bool
}

func (row rosterRow) hasGeneral() bool {
	return len(row.seats) == 1 && row.seats[0].form == withGeneral
}

// parseRow reads: row = seat {seat}, where a seat's name may be a list.
func parseRow(text string) (row rosterRow) {
	pairs := parsePairs(text)
	if len(pairs) == 0 {
		if seat, ok := parseWithGeneral(text); ok {
			pairs = append(pairs, seat)
		}
	}
	for _, seat := range pairs {
		for _, name := range splitNames(seat) {
			seat.name = name
			row.seats = append(row.seats, seat)
		}
	}
	if number, _, ok := cutSeatNumber(text); ok && len(row.seats) == 1 {
		row.seats[0].number = number
	}
	row.ok = len(pairs) > 0
	return row
}

// parsePairs cuts a line at its roles, unless that leaves one with no name, as in "Dark Lord rebel".
func parsePairs(text string) []seating {
	var seats []seating
	for _, part := range cutAtRoles(text) {
		seat, ok := parseSeat(strings.Trim(part, "/|"+stops))
		if !ok || isLink(seat.name) {
			seats = nil
			break
		}
		seats = append(seats, seat)
	}
	if seats == nil {
		if seat, ok := parseSeat(text); ok {
			return []seating{seat}
		}
	}
	return seats
}

func isGap(r rune) bool { return r < unicode.MaxASCII && strings.ContainsRune(" ,;:=|/()[]", r) }

// cutAtRoles cuts before each role if the line begins with one, and else after each.
func cutAtRoles(text string) (parts []string) {
	_, text = cutNumbering(strings.TrimRight(text, stops))
	start, end, rolesLead := 0, 0, false
	for word := range strings.FieldsFuncSeq(text, isGap) {
		at, first := end+strings.Index(text[end:], word), end == 0
		end = at + len(word)
		_, isRole := parseRoles(word)
		_, _, endsInRole := cutRole(word)
		switch {
		case first && isRole:
			rolesLead = true
		case rolesLead && isRole:
			parts, start = append(parts, text[start:at]), at
		case !rolesLead && (isRole || endsInRole):
			end = len(text) - len(strings.TrimLeft(text[end:], ")]"))
			parts, start = append(parts, text[start:end]), end
		}
	}
	if start < len(text) {
		parts = append(parts, text[start:])
	}
	return parts
}

// parseRoles reads a role in the singular or the plural.
func parseRoles(word string) (role scoring.Role, ok bool) {
	if strings.EqualFold(word, "spies") {
		return scoring.Spy, true
	}
	word, _ = cutEnding(word, "s", "们")
	return parseRole(word)
}

// parseSeat reads: seat = [numbering] (name ["is"] role | role name).
func parseSeat(text string) (seating, bool) {
	text = strings.TrimRight(text, stops)
	_, unnumbered := cutNumbering(text)
	numbered := unnumbered != text
	for _, text := range [...]string{unnumbered, strings.TrimPrefix(text, "- "), text} {
		seat, ok := parseNameFirst(text)
		if ok && text == unnumbered && numbered && isLink(seat.name) { // in "1号 is rebel" the number is the name
			continue
		}
		if ok {
			return seat, !seat.isProse()
		}
		if seat, ok := parseRoleFirst(text); ok {
			return seat, true
		}
	}
	return seating{}, false
}

// isLink reports whether words are those that join a name to its role.
func isLink(words string) bool {
	return isOneOf(words, "is", "is a", "is the", "was", "是", "-", "->", "→")
}

func parseNameFirst(text string) (seating, bool) {
	name, role, ok := cutRole(text)
	if !ok {
		return seating{}, false
	}
	seat, after := seating{name: name, role: role}, text[len(name):]
	seat.capital = strings.ContainsFunc(after, unicode.IsUpper)
	subject, isPhrase := cutEnding(name, "的身份是", "都是", "是", " is the", " is a", " is", " was")
	beforeArrow, hasArrow := cutEnding(name, "->", "→")
	switch {
	case isPhrase && subject != "":
		seat.name, seat.form = strings.TrimSpace(subject), phrase
	case strings.ContainsAny(after, "(["):
		seat.form = tagged
	case hasArrow && beforeArrow != "":
		seat.name = strings.TrimSpace(beforeArrow)
	case isRoleWord(after):
		seat.name, seat.form = cmp.Or(strings.TrimRight(name, "-"), name), glued
	}
	return seat, true
}

func parseRoleFirst(text string) (seating, bool) {
	end := strings.IndexAny(text, " :")
	if end <= 0 || strings.Contains(text[:end], ",") {
		return seating{}, false
	}
	role, _ := parseRoles(text[:end])
	seat := seating{name: strings.TrimLeft(text[end:], " :"), role: role, form: leading}
	// Without a colon, "Lord of the cards" would take a seat.
	marked := strings.Contains(text, ":") || startsHan(text) || isRoleWord(text[:end]) && !strings.ContainsAny(seat.name, " ,")
	return seat, role != scoring.Unknown && marked
}

// isProse reports whether what ends in a role or a question mark has no name
// before it, as in "Night of the Spy", "Who wins?" and "今晚谁是内奸".
func (s seating) isProse() bool {
	if space := strings.LastIndexByte(s.name, ' '); space >= 0 {
		first, _, _ := strings.Cut(s.name, " ")
		last := s.name[space+1:]
		if last == "a" || isOneOf(last, "the", "of", "vs") || isOneOf(first, "who", "who's", "what", "which") ||
			s.form == glued && unicode.IsLower(rune(last[0])) && isLatinAt(last, 0) {
			return true
		}
	}
	if s.form == phrase {
		return isOneOf(s.name, "who", "我") || strings.Contains(s.name, "谁")
	}
	if s.form == glued {
		_, _, guess := cutRole(s.name) // "Bo Rebel?"
		_, hunts := cutEnding(s.name, "抓", "捉", "找", "的", "当", "打")
		return guess || hunts || strings.ContainsAny(s.name, "谁吗哪") || s.role == scoring.Unknown && countHan(s.name) > 4
	}
	return false
}

var listMarks = strings.NewReplacer(";", ",", " and ", ",", " And ", ",", " AND ", ",", " & ", ",", " + ", ",", " 和 ", ",", " 与 ", ",")

// splitNames returns the names in a seat's list. Spaces part them only after a role, and between Chinese words.
func splitNames(s seating) (names []string) {
	if s.form == leading && isOneOf(s.name, "无", "没有", "none", "nobody", "-") {
		return nil
	}
	if !strings.ContainsAny(s.name, " ,;") {
		return []string{s.name}
	}
	for name := range strings.SplitSeq(listMarks.Replace(s.name), ",") {
		words := strings.Fields(name)
		if s.form == leading && !slices.ContainsFunc(words, func(word string) bool { return countHan(word) < 2 }) {
			names = append(names, words...)
		} else if len(words) > 0 {
			names = append(names, strings.TrimSpace(name))
		}
	}
	return names
}

// parseWithGeneral reads: seat = name role general. It is tried last, since a name may hold a role.
func parseWithGeneral(text string) (seating, bool) {
	head, general, tagged := cutTag(strings.TrimRight(text, stops))
	for words := 1; words <= 3; words++ { // Zhuge Liang has two
		if !tagged {
			cut := strings.LastIndexAny(head, " ,")
			head, general = strings.TrimRight(head[:max(cut, 0)], stops), strings.TrimSpace(head[cut+1:]+" "+general)
		}
		seat, ok := parseSeat(head)
		if ok && seat.form != leading && seat.form != phrase && len(splitNames(seat)) == 1 && isGeneral(general) {
			seat.general, seat.form = general, withGeneral
			return seat, true
		}
	}
	return seating{}, false
}

// isGeneral reports whether the words after a role could be one general's name, and not a second seat with a slip.
func isGeneral(text string) bool {
	words := strings.FieldsFunc(text, isGap)
	return len(words) > 0 && !slices.ContainsFunc(words, func(word string) bool {
		return isRoleWord(word) || isRoleSlip(word) && (len(words) > 1 || !startsHan(word)) || countHan(word) > 6
	})
}

// isFate reports whether what stands beside a name in a roster tells of a death.
func isFate(text string) bool {
	return text != "" && (strings.ContainsAny(text, "杀被死亡") || isOneOf(text, "dead") || lexicon.lookUp(text).class.isVerb())
}
