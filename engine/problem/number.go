package problem

import (
	"math"
	"strings"

	"boyi/engine/notation"
	"boyi/engine/source"
)

// spellings turn what a Chinese input method sends into a number's own characters.
var spellings = strings.NewReplacer("。", ".", "、", "/", "负", "-", "正", "+", "无", "∞", "穷", "", "大", "")

// Extend returns what a key adds to a number that is being typed, and whether it can be part of one.
func Extend(typed string, key rune) (more string, ok bool) {
	more = spellings.Replace(string(source.Fold(key)))
	return more, strings.Trim(more, "0123456789+-./∞") == "" || beginsInfinity(strings.TrimLeft(typed, "+-")+more)
}

func beginsInfinity(text string) bool {
	const word = "infinity"
	return len(text) <= len(word) && text == word[:len(text)]
}

// Number reads an answer, such as 3, -1.5, 7/3 or as much of "infinity" as was typed.
func Number(typed string) (float64, bool) {
	if sign, rest, found := strings.Cut(typed, "i"); found && beginsInfinity("i"+rest) {
		typed = sign + "inf"
	}
	return notation.Number(typed)
}

// Accepts reports whether a number is right, as far as numbers are shown. An
// average may be rounded to two decimals, and so may each step of UCB1.
func (p Problem) Accepts(given, right float64) bool {
	tolerance := 0.0
	if p.IsTally() {
		tolerance = 0.02001
	} else if p.Tree.HasChance() {
		tolerance = 0.00501
	}
	return source.Numeral(given) == source.Numeral(right) || math.Abs(given-right) <= tolerance
}
