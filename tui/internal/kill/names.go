package kill

import (
	"slices"
	"strings"
	"unicode"

	"boyi/scoring"
	"boyi/scoring/gamelog"
	"boyi/scoring/recorder"
	"boyi/tui/internal/say"
)

// joinNames uses commas only if a name has a space.
func joinNames(names []string) string {
	if slices.ContainsFunc(names, func(name string) bool { return strings.Contains(name, " ") }) {
		return strings.Join(names, ", ")
	}
	return strings.Join(names, " ")
}

// splitNames cuts at commas and spaces. In a list with commas a name may have
// a space, but not beside a Chinese word. Known names are kept as they are,
// whatever is added beside them.
func splitNames(typed string, known []string) (names []string) {
	typed = strings.Trim(strings.ReplaceAll(gamelog.Name(typed), ";", ","), ", ")
	hasCommas := strings.Contains(typed, ",")
	for part := range strings.SplitSeq(typed, ",") {
		open := false // the last name may go on
		for words := strings.Fields(part); len(words) > 0; {
			length := knownLength(words, known)
			if length == 1 && !strings.Contains(joinNames(known), ",") {
				length = 0 // the commas are the user's own, so "Ann Lee" may be a fuller name for Ann
			}
			switch {
			case length > 0:
				names, open = append(names, strings.Join(words[:length], " ")), false
			case open && !isChinese(words[0]):
				names[len(names)-1] += " " + words[0]
			default:
				names, open = append(names, words[0]), hasCommas && !isChinese(words[0])
			}
			words = words[max(length, 1):]
		}
	}
	return names
}

// knownLength returns the most words at the front that make a known name.
func knownLength(words, known []string) int {
	length := len(words)
	for length > 0 && !slices.Contains(known, strings.Join(words[:length], " ")) {
		length--
	}
	return length
}

func isChinese(word string) bool {
	return strings.ContainsFunc(word, func(r rune) bool { return unicode.Is(unicode.Han, r) })
}

func checkNames(names []string) error {
	if scoring.Deals(len(names)) == nil {
		return say.Fail("record.name_count", say.Args{"count": say.Int(len(names))})
	}
	for seat := range names {
		if err := checkName(names, seat); err != nil {
			return err
		}
	}
	return nil
}

// checkName tries every line that could tell of a player's death, so that no
// entry is refused in the middle of a game.
func checkName(names []string, seat int) error {
	if slices.ContainsFunc(slices.Concat(names[:seat], names[seat+1:]), func(other string) bool { return strings.EqualFold(names[seat], other) }) {
		return say.Fail("record.same_name", say.Args{"name": names[seat]})
	}
	empty, g := gamelog.Parse("", nil), recorder.Dealt(names, (seat+1)%len(names))
	for killer := scoring.NoKiller; killer < len(names); killer++ {
		g.Entries = []gamelog.Entry{{Seat: seat, Dies: true, Killer: killer, Role: scoring.Rebel}}
		for _, style := range []gamelog.Style{gamelog.English, gamelog.Chinese} {
			if _, err := empty.Add(g, style); err != nil {
				return say.Fail("log.unwritable", nil)
			}
		}
	}
	return nil
}
