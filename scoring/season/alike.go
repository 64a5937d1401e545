package season

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/unicode/norm"
)

// letters returns a name without its case, accents, spaces and punctuation.
func letters(name string) []rune {
	return slices.DeleteFunc([]rune(norm.NFD.String(strings.ToLower(name))), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsPunct(r) || unicode.Is(unicode.Mn, r)
	})
}

// alike reports whether two names differ as little as two spellings of one do.
func alike(a, b []rune) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	if len(a) < 2 || len(b)-len(a) > 2 {
		return false
	}
	length, chinese := len(a), unicode.Is(unicode.Han, b[len(b)-1])
	for len(a) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	atEnd := len(a) == 0
	for len(a) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	switch {
	case len(b) == 0: // José and Jose
		return true
	case slices.ContainsFunc(a, unicode.IsDigit) || slices.ContainsFunc(b, unicode.IsDigit): // numbered to tell them apart
		return false
	case len(a) == 0: // Jon and John, Ann and Annie, 小明 and 王小明
		return len(b) == 1 || atEnd && length >= 3
	case chinese && len(a) == len(b) && inOtherScript(a, b): // 阿强 and 阿強, 张伟 and 張偉
		return true
	case len(a) == 2 && len(b) == 2: // Brian and Brain
		return a[0] == b[1] && a[1] == b[0]
	case len(b) > 1:
		return false
	case chinese: // 张角 and 张脚, but not 小李 and 小王
		return soundAlike(a[0], b[0]) || scriptOf(a[0]) < 0 && scriptOf(b[0]) < 0 // the order of sounds lacks traditional characters
	}
	return length >= 4 // Sara and Sera, but not Tim and Tom
}

// inOtherScript reports whether two names differ only where one has a traditional character and the other has none.
func inOtherScript(a, b []rune) bool {
	for i := range a {
		if a[i] != b[i] && (scriptOf(a[i]) < 0) == (scriptOf(b[i]) < 0) {
			return false
		}
	}
	return true
}

// soundAlike reports whether an input method could offer one Chinese character
// for the other. GB 2312 lists the common ones in the order of their sounds.
func soundAlike(a, b rune) bool {
	const perRow, perSound = 94, 20
	codes, err := simplifiedchinese.GBK.NewEncoder().Bytes([]byte(string([]rune{a, b})))
	if err != nil || len(codes) != 4 {
		return false
	}
	distance := (int(codes[0])-int(codes[2]))*perRow + int(codes[1]) - int(codes[3])
	return -perSound <= distance && distance <= perSound
}

// scriptOf returns 1 for a character that only simplified Chinese commonly has, -1 for
// one that only traditional has, and else 0. It goes by the ranges of GB 2312 and Big5.
func scriptOf(r rune) (script int) {
	if code, err := simplifiedchinese.GBK.NewEncoder().String(string(r)); err == nil && len(code) == 2 && code[0] >= 0xB0 && code[1] >= 0xA1 {
		script++
	}
	if code, err := traditionalchinese.Big5.NewEncoder().String(string(r)); err == nil && len(code) == 2 && 0xA4 <= code[0] && code[0] <= 0xF9 {
		script--
	}
	return script
}
