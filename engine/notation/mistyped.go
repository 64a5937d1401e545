package notation

import (
	"math/big"
	"slices"
	"strings"
	"unicode"
)

// This file finds numbers that cannot be taken as they were written.

// isMistyped reports whether a word was meant as a number but is none: it has a
// letter for a digit, as 1O has, a sign or a point too many, or no finite value.
func isMistyped(word string) bool {
	if word == "" || word[0] > '9' || isNumber(word) {
		return false
	}
	digits := strings.TrimLeft(word, "+-")
	if digits == "" || !unicode.IsDigit(rune(digits[0])) {
		return false
	}
	if above, below, isFraction := strings.Cut(digits, "/"); isFraction {
		return isNumber(above) && isNumber(below)
	}
	if above, power, isPower := strings.Cut(strings.ToLower(digits), "e"); isPower {
		return isNumber(above) && isDigits(power)
	}
	return isNumber(lookAlikes.Replace(digits))
}

var lookAlikes = strings.NewReplacer("O", "0", "o", "0", "l", "1", "I", "1", "..", ".")

// startsWithLookAlike reports whether a word such as l2 would be a number but
// for its first letter. That tells only where a number was to be expected.
func startsWithLookAlike(word string) bool {
	return len(word) > 1 && isLetter(word[0]) && isDigits(word[1:]) && isNumber(lookAlikes.Replace(word))
}

// standsForNumber reports whether text is what a spreadsheet or a script leaves in place of a number.
func standsForNumber(text string) bool {
	return isMistyped(text) || slices.Contains([]string{"n/a", "#n/a", "na", "null", "none", "-"}, strings.ToLower(text))
}

// isRounded reports whether text is a whole number that v does not hold exactly.
func isRounded(text string, v float64) bool {
	const alwaysExact = 15 // digits
	if len(text) <= alwaysExact {
		return false
	}
	whole, isWhole := new(big.Int).SetString(text, 10)
	if !isWhole {
		return false
	}
	held, _ := big.NewFloat(v).Int(nil)
	return held.Cmp(whole) != 0
}
