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
	spaced  form = iota // Ann lord
	glued               // 刘备主公
	tagged              // Ann (lord)
	phrase              // Ann is lord
	leading             // Lord: Ann
)

// A seating is a player in a roster.
type seating struct {
	name    string
	role    scoring.Role
	form    form
	capital bool // the line ends in a word with a capital, as a title would
	plural  bool // "Rebels: ..."
}

// A rosterRow is a line of a roster, which may seat several players.
type rosterRow struct {
	seats   []seating
	ok      bool
	unclear string // what could be one name or several
}

// parseRow reads: row = seat {seat}, where a seat's name may be a list.
func parseRow(text string) (row rosterRow) {
	for _, seat := range parsePairs(text) {
		row.ok = true
		names, sure := splitNames(seat)
		if !sure {
			row.unclear = cmp.Or(row.unclear, seat.name)
		}
		for _, seat.name = range names {
			row.seats = append(row.seats, seat)
		}
	}
	return row
}

// parsePairs cuts a line at its roles, unless that leaves one with no name, as in "Dark Lord rebel".
func parsePairs(text string) []seating {
	var seats []seating
	for _, part := range cutAtRoles(text) {
		seat, ok := parseSeat(strings.Trim(part, "/|"+stops))
		if !ok {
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
	for _, text := range [...]string{unnumbered, text} {
		if seat, ok := parseNameFirst(text); ok {
			return seat, !seat.isProse()
		}
		if seat, ok := parseRoleFirst(text); ok {
			return seat, true
		}
	}
	return seating{}, false
}

func parseNameFirst(text string) (seating, bool) {
	name, role, ok := cutRole(text)
	if !ok {
		return seating{}, false
	}
	seat, after := seating{name: name, role: role}, text[len(name):]
	seat.capital = strings.ContainsFunc(after, unicode.IsUpper)
	if name, ok := cutEnding(name, "的身份是", "都是", "是", " is the", " is a", " is", " was"); ok && name != "" {
		seat.name, seat.form = strings.TrimSpace(name), phrase
	} else if strings.ContainsAny(after, "([") {
		seat.form = tagged
	} else if name, ok := cutEnding(name, "->", "→"); ok && name != "" {
		seat.name = strings.TrimSpace(name)
	} else if isRoleWord(after) {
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
	seat := seating{name: strings.TrimLeft(text[end:], " :"), role: role, form: leading, plural: !isRoleWord(text[:end])}
	// Without a colon, "Lord of the cards" would take a seat.
	marked := strings.Contains(text, ":") || startsHan(text) || !seat.plural && !strings.ContainsAny(seat.name, " ,")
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

// splitNames returns the names in a seat's list, and whether there is no other way to cut it.
func splitNames(s seating) (names []string, sure bool) {
	if s.form == leading && isOneOf(s.name, "无", "没有", "none", "nobody", "-") {
		return nil, true
	}
	if !strings.ContainsAny(s.name, " ,;") {
		return []string{s.name}, !holdsMore(s.name)
	}
	sure = true
	for name := range strings.SplitSeq(listMarks.Replace(s.name), ",") {
		words := strings.Fields(name)
		chinese := len(slices.DeleteFunc(slices.Clone(words), func(word string) bool { return countHan(word) < 2 }))
		switch {
		case len(words) == 0:
		case s.form == leading && chinese == len(words):
			names = append(names, words...)
		default:
			// 小明 刘备 主公 may be a player and his general.
			sure = sure && chinese < 2 && (s.form != leading || chinese == 0 && (len(words) < 3 || countHan(name) == 0))
			names = append(names, strings.TrimSpace(name))
		}
	}
	miscounted := len(names) > 1 && s.role == scoring.Lord || len(names) == 1 && s.plural && strings.Contains(names[0], " ")
	return names, sure && !miscounted && len(names) > 0 && !slices.ContainsFunc(names, holdsMore)
}

// holdsMore reports whether a name seems to hold more than a name: a group, a label, a
// count, a fate, a mistyped role, or two Chinese names run together.
func holdsMore(name string) bool {
	if _, tag, _ := cutTag(name); hasDeathVerb(tag) || isOneOf(tag, "dead", "died") {
		return true
	}
	if isOneOf(name, "其余", "其他", "其他人", "其余人", "剩下的", "others", "the rest", "everyone else") {
		return true
	}
	if _, unit, ok := cutNumber(name); ok && isOneOf(unit, "人", "个", "名", "位") {
		return true
	}
	if strings.Contains(name, ":") || strings.Count(name, "(") != strings.Count(name, ")") {
		return true
	}
	if _, others, _ := strings.Cut(name, " "); others != "" {
		for word := range strings.FieldsSeq(others) {
			if word == strings.ToLower(word) && !isRoleWord(word) && len(word) > len("spy") && isRoleSlip(word) {
				return true
			}
		}
	}
	if countHan(name) < 5 {
		return false
	}
	for _, joint := range [...]string{"和", "与", "跟", "主公", "忠臣", "反贼", "内奸"} {
		if left, right, ok := strings.Cut(name, joint); ok && countHan(left) >= 2 && countHan(right) >= 2 {
			return true
		}
	}
	return false
}

// isRoleSlip reports whether a word is a role other than the Lord, give or take a slip.
func isRoleSlip(word string) bool {
	meant := nearest(word, []string{"loyalist", "loyalists", "rebel", "rebels", "spy", "renegade", "traitor", "忠臣", "反贼", "内奸"})
	return meant != "" && (len(meant) > len("rebels") || slips([]rune(nameKey(word)), []rune(meant)) < 2)
}
