package gamelog

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"boyi/scoring"
)

// stops are the marks that may end a line or stand around a name.
const stops = " .,:;!"

// codes finds a role by its code's second letter. Roles come in no order, so a
// switch would send the processor the wrong way for most of them.
var codes = [256]struct {
	first byte
	role  scoring.Role
}{'G': {'Z', scoring.Lord}, 'C': {'Z', scoring.Loyalist}, 'Z': {'F', scoring.Rebel}, 'J': {'N', scoring.Spy}}

var rolesByWord = func() map[string]scoring.Role {
	roles := map[string]scoring.Role{"?": scoring.Unknown}
	for role, words := range roleWords {
		for word := range strings.SplitSeq(words, "|") {
			roles[word] = scoring.Role(role)
		}
	}
	return roles
}()

// parseRole reads a role as a code, in English or in Chinese, in any case.
func parseRole(word string) (role scoring.Role, ok bool) {
	if len(word) == 2 && word[0] != 0 && codes[word[1]].first == word[0] {
		return codes[word[1]].role, true
	}
	role, ok = rolesByWord[strings.Map(lower, strings.TrimRight(word, stops))]
	return role, ok
}

func isRoleWord(word string) bool {
	_, ok := parseRole(word)
	return ok
}

// parseRoles reads a role in the singular or the plural.
func parseRoles(word string) (role scoring.Role, ok bool) {
	if isWord(word, "spies") {
		return scoring.Spy, true
	}
	word, _ = cutEnding(word, "s", "们")
	return parseRole(word)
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

func containsAny(text string, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(text, word) })
}

func trimStops(text string) string {
	if text != "" && text[0] > ';' && text[len(text)-1] > ';' { // as most names are
		return text
	}
	return strings.Trim(text, stops)
}
