package source

import (
	"unicode"
	"unicode/utf8"
)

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
