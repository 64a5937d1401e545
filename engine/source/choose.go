package source

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A choice is the encoding taken for some bytes.
type choice struct {
	taken Encoding
	guess *Error // nil if it is sure
}

// chooseUTF16 goes by the byte order mark, the name, or the zero halves of
// ASCII characters. It returns "" for any other encoding.
func chooseUTF16(b []byte, named Encoding) Encoding {
	var zeros [2]int
	for i, c := range b[:min(len(b), 256)] {
		if c == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(b, []byte{0xFF, 0xFE}):
		return UTF16LE
	case bytes.HasPrefix(b, []byte{0xFE, 0xFF}):
		return UTF16BE
	case named == UTF16LE || named == UTF16BE:
		return named
	case zeros[1] > 2*zeros[0]+1:
		return UTF16LE
	case zeros[0] > 2*zeros[1]+1:
		return UTF16BE
	}
	return ""
}

// choose picks among the encodings that extend ASCII.
func choose(b []byte, named Encoding) choice {
	switch {
	case !looksLikeUTF8(b) && named != "":
		return choice{taken: named}
	case !looksLikeUTF8(b):
		return chooseLegacy(b)
	case !couldBeChinese(b) || named == UTF8 || named == Windows1252:
		return choice{taken: UTF8}
	case named != "":
		return choice{taken: named}
	}
	return chooseInDisguise(b)
}

// looksLikeUTF8 forgives a stray byte among good characters, so that the
// damage is reported where it is and the rest is not turned into nonsense.
func looksLikeUTF8(b []byte) bool {
	good, bad := 0, 0
	for len(b) > 0 {
		r, size := utf8.DecodeRune(b)
		if r == utf8.RuneError && size == 1 {
			bad++
		} else if size > 2 {
			good++
		}
		b = b[size:]
	}
	return bad == 0 || good > bad
}

// couldBeChinese reports whether b may be UTF-8 by accident, as 石头 in GBK is:
// every character has two bytes, and the second is above 0xA0.
func couldBeChinese(b []byte) bool {
	return !bytes.ContainsFunc(b, func(r rune) bool {
		return r >= utf8.RuneSelf && (utf8.RuneLen(r) > 2 || r&0x3F <= 0x20)
	})
}

// chooseInDisguise picks for bytes that are both UTF-8 and GBK. José and α are
// surely UTF-8; л may well be 谢; and ʯ, which hardly anyone types, is likely 石.
func chooseInDisguise(b []byte) choice {
	text, c := []rune(string(b)), choice{taken: UTF8}
	for i, r := range text {
		switch {
		case r <= 'ÿ', 'Ά' <= r && r <= 'ώ':
		case r > 'ȳ' && r < 'Ա' && (r < 'Ѐ' || r > 'џ'):
			return guessed(b, GBK, UTF8)
		case c.guess == nil && lettersBeside(text, i) == 0:
			c = guessed(b, UTF8, GBK)
		}
	}
	return c
}

// chooseLegacy takes the encoding in which the text is least odd. Only GBK is
// ever sure, since Big5 and Windows-1252 have look-alikes that are not read at all.
func chooseLegacy(b []byte) choice {
	ranking := []Encoding{GBK, Big5, Windows1252}
	odd := map[Encoding]int{}
	for _, e := range ranking {
		odd[e] = oddness(b, e)
	}
	slices.SortStableFunc(ranking, func(x, y Encoding) int { return cmp.Compare(odd[x], odd[y]) })
	best, next := ranking[0], ranking[1]
	if best == GBK && odd[best] < odd[next] && odd[best] < rare*distinct(GBK.decode(b)) {
		return choice{taken: GBK}
	}
	return guessed(b, best, next)
}

// How odd a character is.
const (
	everyday = iota
	uncommon
	rare
	broken = 8
)

// oddness sums how surprising b's characters are in an encoding. Each counts
// once, at its first place: a name is no more telling for being repeated.
func oddness(b []byte, e Encoding) int {
	sum, seen := 0, map[rune]bool{}
	text, encoder := []rune(e.decode(b)), tables[e].NewEncoder()
	for i, r := range text {
		if r < utf8.RuneSelf || seen[r] {
			continue
		}
		seen[r] = true
		code, _ := encoder.String(string(r)) // empty if it has none, which makes it rare
		switch {
		case r == utf8.RuneError || unicode.IsControl(r):
			sum += broken
		case e == Windows1252:
			sum += westernOddness(text, i)
		default:
			sum += chineseOddness(code, e) + lettersBeside(text, i)
		}
	}
	return sum
}

// westernOddness expects accents and typeset punctuation, one at a time.
func westernOddness(text []rune, i int) int {
	odd := everyday
	if r := text[i]; r < 'À' && !strings.ContainsRune("\u00A0«»°½¼¾", r) {
		odd += rare
	}
	for _, neighbour := range []int{i - 1, i + 1} {
		if neighbour >= 0 && neighbour < len(text) && text[neighbour] >= utf8.RuneSelf {
			odd += uncommon
		}
	}
	return odd
}

// chineseOddness goes by a character's code: both standards put symbols
// and everyday characters first, and a second level of characters after them.
func chineseOddness(code string, e Encoding) int {
	within := func(low, high string) bool { return len(code) == 2 && low <= code && code <= high }
	switch {
	case e == Big5 && (within("\xA1\x40", "\xA2\x44") || within("\xA4\x40", "\xC6\x7E")):
		return everyday
	case e == Big5 && within("\xA2\x45", "\xF9\xFE"):
		return uncommon
	case e == Big5, len(code) != 2, code[1] < 0xA1:
		return rare
	case within("\xA1\xA1", "\xA3\xFE"), within("\xA6\xA1", "\xA9\xFE"), within("\xB0\xA1", "\xD7\xFE"):
		return everyday
	case within("\xD8\xA1", "\xF7\xFE"):
		return uncommon
	}
	return rare
}

// distinct counts the different characters in text that are not ASCII.
func distinct(text string) int {
	seen := map[rune]bool{}
	for _, r := range text {
		if r >= utf8.RuneSelf {
			seen[r] = true
		}
	}
	return len(seen)
}

// lettersBeside counts the ASCII letters that touch text[i], if that is a letter.
func lettersBeside(text []rune, i int) int {
	n := 0
	for _, neighbour := range []int{i - 1, i + 1} {
		if neighbour >= 0 && neighbour < len(text) && isASCIILetter(text[neighbour]) && unicode.IsLetter(text[i]) {
			n++
		}
	}
	return n
}

func isASCIILetter(r rune) bool { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }

// guessed returns a choice whose warning quotes the first word in doubt.
// It names the other encoding only if the bytes are text in that too.
func guessed(b []byte, taken, other Encoding) choice {
	args := Args{"encoding": string(taken), "sample": firstWord(taken.decode(b))}
	otherText := other.decode(b)
	if strings.ContainsRune(otherText, utf8.RuneError) {
		return choice{taken, &Error{Code: "input.guess", Args: args}}
	}
	args["other"], args["other_sample"] = string(other), firstWord(otherText)
	return choice{taken, &Error{Code: "input.guess_between", Args: args}}
}

// firstWord returns the start of the first word that is not ASCII.
func firstWord(text string) string {
	const longest = 12
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r < utf8.RuneSelf && !isASCIILetter(r) }) {
		if letters := []rune(word); len(letters) < len(word) {
			return string(letters[:min(len(letters), longest)])
		}
	}
	return ""
}
