package source

import (
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Normal returns a name in the form in which names are compared, Unicode's NFC.
// An é is then the same whether it was saved as one character or as two.
func Normal(name string) string { return norm.NFC.String(name) }

// Fold returns the ASCII character that r stands for when it comes from a
// Chinese input method or a word processor: full-width forms, typeset dashes
// and quotes, and unusual spaces. Other characters are returned as they are.
func Fold(r rune) rune {
	if r < utf8.RuneSelf {
		return r
	}
	if '！' <= r && r <= '～' {
		return r - '！' + '!'
	}
	switch r {
	case '−', '–', '—', '‐', '‑', '﹣':
		return '-'
	case '“', '”':
		return '"'
	case '‘', '’':
		return '\''
	case '【':
		return '['
	case '】':
		return ']'
	case '、':
		return ','
	case '。':
		return '.'
	case '\uFEFF', '\u200B':
		return ' '
	}
	if unicode.IsSpace(r) {
		return ' '
	}
	return r
}
