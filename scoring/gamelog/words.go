package gamelog

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"boyi/scoring"
)

// stops are the marks that may end a line or stand around a name.
const stops = " .,:;!"

// codes finds a role by its code's second letter. Roles come in no order, so a
// switch would send the processor the wrong way for most of them.
var codes = [128]struct {
	first byte
	role  scoring.Role
}{'G': {'Z', scoring.Lord}, 'C': {'Z', scoring.Loyalist}, 'Z': {'F', scoring.Rebel}, 'J': {'N', scoring.Spy}}

// parseRole reads a role as a code, in English or in Chinese, in any case.
func parseRole(word string) (role scoring.Role, ok bool) {
	if len(word) == 2 && word[1] < utf8.RuneSelf && codes[word[1]].first == word[0] {
		return codes[word[1]].role, true
	}
	switch word {
	case "LORD", "MONARCH", "EMPEROR", "主公", "主":
		return scoring.Lord, true
	case "LOYALIST", "LOYAL", "MINISTER", "忠臣", "忠":
		return scoring.Loyalist, true
	case "REBEL", "反贼", "反賊", "反":
		return scoring.Rebel, true
	case "SPY", "RENEGADE", "TRAITOR", "内奸", "內奸", "内", "內":
		return scoring.Spy, true
	case "?", "UNKNOWN", "未知":
		return scoring.Unknown, true
	}
	if plain := strings.ToUpper(strings.TrimRight(word, stops)); plain != word {
		return parseRole(plain)
	}
	return scoring.Unknown, false
}

// cutRole splits "Ann lord", "Ann (lord)" or "刘备主公" into the name and the role.
func cutRole(text string) (name string, role scoring.Role, ok bool) {
	if name, tag, tagged := cutTag(text); tagged {
		role, ok = parseRole(tag)
		return name, role, ok && name != ""
	}
	for _, start := range [...]int{
		strings.LastIndexAny(text, " :,=") + 1,
		len(text) - len("主公"), // no space is needed in Chinese, but 黄忠 is not a Loyalist
		len(strings.TrimRightFunc(text, isLatin)),
		len(strings.TrimSuffix(text, "?")),
	} {
		if start > 0 {
			if role, ok = parseRole(text[start:]); ok && (!isLatinAt(text, start) || !isLatinAt(text, start-1)) {
				name = strings.TrimSuffix(strings.TrimRight(text[:start], " :,=|"), " -")
				return name, role, name != ""
			}
		}
	}
	return "", scoring.Unknown, false
}

// cutLeadingRole splits "the rebel Bo", "(rebel) Bo" or "反贼张角" into the role and the rest.
func cutLeadingRole(text string) (role scoring.Role, rest string) {
	rest, _ = cutWord(text, "the ")
	rest = strings.TrimLeft(rest, "([")
	end := len(rest) - len(strings.TrimLeftFunc(rest, isLatin))
	if end == 0 {
		end = min(len("主公"), len(rest))
	}
	if role, _ = parseRole(rest[:end]); role == scoring.Unknown {
		return role, text
	}
	return role, strings.TrimLeft(rest[end:], ")]"+stops)
}

// cutTag splits "name [tag]" or "name (tag)".
func cutTag(text string) (name, tag string, ok bool) {
	if !strings.HasSuffix(text, "]") && !strings.HasSuffix(text, ")") {
		return text, "", false
	}
	open := strings.LastIndexAny(text, "[(")
	if open < 0 {
		return text, "", false
	}
	return strings.TrimRight(text[:open], " :"), strings.TrimSpace(text[open+1 : len(text)-1]), true
}

func isLatin(r rune) bool { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }
func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func isHan(r rune) bool { return '一' <= r && r <= '鿿' || r >= '⺀' && unicode.Is(unicode.Han, r) }

func startsHan(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return isHan(first)
}

// countHan returns the number of Chinese characters in text.
func countHan(text string) (n int) {
	for _, r := range text {
		if isHan(r) {
			n++
		}
	}
	return n
}

// isWord is [strings.EqualFold] without its slow search for the cases of Chinese.
func isWord(text, word string) bool {
	if len(text) != len(word) || word == "" || word[0] >= utf8.RuneSelf {
		return text == word
	}
	return text[0]|lowerCase == word[0]|lowerCase && strings.EqualFold(text, word)
}

// isOneOf reports whether text is one of the words, in any case.
func isOneOf(text string, words ...string) bool {
	for _, word := range words {
		if isWord(text, word) {
			return true
		}
	}
	return false
}

// cutEnding removes the first of the words that text ends with, in any case.
func cutEnding(text string, words ...string) (rest string, ok bool) {
	for _, word := range words {
		if cut := len(text) - len(word); cut >= 0 && isWord(text[cut:], word) {
			return text[:cut], true
		}
	}
	return text, false
}

func isLatinAt(text string, i int) bool { return i >= 0 && i < len(text) && isLatin(rune(text[i])) }

// lowerCase is the bit by which an ASCII letter differs from its capital.
const lowerCase = 'a' - 'A'

// cutWord removes the first of the words that text begins with, in any case.
func cutWord(text string, words ...string) (rest string, ok bool) {
	for _, word := range words {
		if len(text) >= len(word) && isWord(text[:len(word)], word) {
			return text[len(word):], true
		}
	}
	return text, false
}

// parseSetting reads: setting = ("format" | "rules" | "roles") value.
// The name is "" if the line is not one.
func parseSetting(text string) (name, value string) {
	for _, words := range [...][]string{{"format", "格式"}, {"rules", "规则"}, {"roles", "身份"}} {
		rest, ok := cutWord(text, words...)
		if !ok || isLatinAt(text, 0) && isLatinAt(rest, 0) {
			continue
		}
		value = strings.TrimRight(strings.TrimLeft(rest, " :="), stops)
		isFile := strings.HasSuffix(strings.ToLower(value), ".toml")
		if value == "" || words[0] != "rules" && !isDigit(rune(value[0])) || words[0] == "rules" && !isFile && strings.Contains(value, " ") {
			break // a title such as "Rules of the house"
		}
		return words[0], value
	}
	return "", ""
}

// parseDeal reads the numbers of Lords, Loyalists, Rebels and Spies, as in 1/1/2/1.
func parseDeal(value string) (deal scoring.Counts, ok bool) {
	words := strings.FieldsFunc(value, func(r rune) bool { return r == '/' || isSeparator(r) })
	if len(words) != int(scoring.Spy) {
		return deal, false
	}
	for i, word := range words {
		if deal[i+1], ok = parseNumber(word); !ok || deal[i+1] > scoring.MaxPlayers {
			return deal, false
		}
	}
	return deal, true
}

// nameKey is what two spellings of one name have in common.
func nameKey(name string) string {
	return strings.Map(func(r rune) rune {
		if r == ' ' {
			return -1
		}
		return unicode.ToLower(r)
	}, strings.Trim(name, stops))
}

// nearest returns the choice that word is most likely a slip for, or "".
func nearest(word string, choices []string) string {
	typed := []rune(nameKey(word))
	best, fewest := "", min((len(typed)+1)/2, 2)+1
	for _, choice := range choices {
		meant := []rune(nameKey(choice))
		if max(len(meant)-len(typed), len(typed)-len(meant)) >= fewest || len(meant) > 64 {
			continue
		}
		if n := slips(typed, meant); n < fewest && n < max(len(typed), len(meant)) {
			best, fewest = choice, n
		}
	}
	return best
}

// slips counts the characters to add, drop, change or swap to turn a into b.
func slips(a, b []rune) int {
	d := make([][]int, len(a)+1)
	for i := range d {
		d[i] = make([]int, len(b)+1)
		for j := range d[i] {
			switch {
			case i == 0 || j == 0:
				d[i][j] = i + j
			case a[i-1] == b[j-1]:
				d[i][j] = d[i-1][j-1]
			case i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1]:
				d[i][j] = 1 + min(d[i-2][j-2], d[i-1][j], d[i][j-1])
			default:
				d[i][j] = 1 + min(d[i-1][j-1], d[i-1][j], d[i][j-1])
			}
		}
	}
	return d[len(a)][len(b)]
}
