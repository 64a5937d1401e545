package notation

import (
	"math"
	"math/big"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"boyi/engine/source"
)

// Number reads a value or a probability as the notations do: -0.5, 1e3, 1/3,
// 25%, inf or ∞, also in full width or with a typeset minus. It never returns NaN.
func Number(text string) (float64, bool) {
	if v, ok := number(strings.TrimSpace(text)); ok && !math.IsNaN(v) {
		return v, true
	}
	return 0, false
}

func isNumber(text string) bool {
	_, ok := number(text)
	return ok
}

// number is Number, but takes NaN too, so that it can be refused by name.
func number(text string) (float64, bool) {
	if !mayBeNumber(text) {
		return 0, false
	}
	if v, ok := wholeNumber(text); ok {
		return v, true
	}
	text = strings.Map(source.Fold, text)
	sign := 1.0
	if rest, ok := strings.CutPrefix(text, "-"); ok {
		sign, text = -1, rest
	} else {
		text = strings.TrimPrefix(text, "+")
	}
	v, ok := magnitude(text)
	if v == 0 {
		return 0, ok // never -0
	}
	return sign * v, ok
}

// wholeNumber reads the commonest kind of number: a few digits, perhaps after a minus.
func wholeNumber(text string) (float64, bool) {
	digits, negative := strings.CutPrefix(text, "-")
	if digits == "" || len(digits) > 9 {
		return 0, false
	}
	n := 0
	for i := range len(digits) {
		if !isDigit(digits[i]) {
			return 0, false
		}
		n = 10*n + int(digits[i]-'0')
	}
	if negative {
		n = -n
	}
	return float64(n), true
}

// mayBeNumber rules out most labels at a glance.
func mayBeNumber(text string) bool {
	if text == "" {
		return false
	}
	c := text[0]
	return c <= '9' || len(text) >= len("inf") && (c >= utf8.RuneSelf || c|' ' == 'i' || c|' ' == 'n' && text[1] > '9' || c == 'm')
}

func magnitude(text string) (float64, bool) {
	if v, ok := decimal(text); ok {
		return v, true
	}
	if percent, ok := strings.CutSuffix(text, "%"); ok {
		v, ok := decimal(percent)
		return v / 100, ok
	}
	if above, below, ok := strings.Cut(text, "/"); ok {
		a, okAbove := decimal(above)
		b, okBelow := decimal(below)
		return a / b, okAbove && okBelow && b != 0 && !math.IsInf(a/b, 0)
	}
	switch strings.ToLower(text) {
	case "inf", "infinity", "∞", "math.inf", "np.inf":
		return math.Inf(1), true
	case "nan", "math.nan", "np.nan":
		return math.NaN(), true
	}
	return 0, false
}

// decimal is strconv.ParseFloat without its signs, words and hexadecimals.
func decimal(text string) (float64, bool) {
	for i := range len(text) {
		if c := text[i]; !isDigit(c) && c != '.' && (i == 0 || strings.IndexByte("eE+-", c) < 0) {
			return 0, false
		}
	}
	v, err := strconv.ParseFloat(text, 64)
	return v, err == nil
}

// isSymbol reports whether a number is written in letters, as inf is, and so could be a word too.
func isSymbol(number string) bool { return isLetter(number[0]) }

// startsLikeNumber reports whether a word that is no number would more likely be a slip than a name.
func startsLikeNumber(word string) bool {
	digits := strings.TrimLeft(Narrow(word), "+-.")
	return digits != "" && isDigit(digits[0])
}

func isDigits(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool { return r < '0' || r > '9' })
}

// isProper reports whether v lies between 0 and 1, as odds do.
func isProper(v float64) bool { return 0 < v && v < 1 }

// isCertain reports whether odds, which may have been rounded, sum to 1.
func isCertain(sum float64) bool { return math.Abs(sum-1) < 0.011 }

// checkValue refuses what is written at an offset if v, its value, is NaN or has lost digits of a whole number.
func checkValue(at int, written string, v float64) *halt {
	const alwaysExact = 15 // digits
	if math.IsNaN(v) {
		return faultAt(at, "notation.nan", "")
	} else if len(written) <= alwaysExact {
		return nil
	}
	digits, decimals, _ := strings.Cut(strings.Map(source.Fold, written), ".")
	whole, isWhole := new(big.Int).SetString(digits, 10)
	if held, _ := big.NewFloat(v).Int(nil); isWhole && strings.Trim(decimals, "0") == "" && held.Cmp(whole) != 0 {
		return faultAt(at, "notation.rounded", written)
	}
	return nil
}

// numbersIn returns the numbers that stand by themselves in some text. "Leaf 7",
// "$7" and "7分" have one. The names n7, 叶子7 and 3-4-5 have none.
func numbersIn(text string) (numbers []string) {
	if !strings.ContainsAny(text, "0123456789∞") {
		return nil
	}
	isGap := func(r rune) bool { return isSpace(r) || strings.ContainsRune("()[]{}<>,:=;|~≈≤≥→", r) }
	leads := func(r rune) bool { return !unicode.IsLetter(r) && !strings.ContainsRune("0123456789∞.-", r) }
	trails := func(r rune) bool {
		return r != '∞' && r != '%' && (r >= utf8.RuneSelf || !unicode.IsLetter(r) && !unicode.IsDigit(r))
	}
	for word := range strings.FieldsFuncSeq(strings.Map(source.Fold, text), isGap) {
		if at := strings.LastIndexAny(word, "分值"); at > 0 && at+len("分") < len(word) { // 得分3 has no space
			word = word[at+len("分"):]
		}
		word = strings.TrimRightFunc(strings.TrimLeftFunc(word, leads), trails)
		if isNumber(word) && !isSymbol(word) {
			numbers = append(numbers, word)
		}
	}
	return numbers
}

// appendDecimal appends the shortest text that reads back as v.
func appendDecimal(b []byte, v float64) []byte {
	switch size := math.Abs(v); {
	case math.IsInf(v, 1):
		return append(b, "inf"...)
	case math.IsInf(v, -1):
		return append(b, "-inf"...)
	case v == 0:
		return append(b, '0')
	case size < 1e-6 || size >= 1e15:
		return strconv.AppendFloat(b, v, 'e', -1, 64)
	}
	return strconv.AppendFloat(b, v, 'f', -1, 64)
}

// appendNumber is appendDecimal, but writes a third as 1/3.
func appendNumber(b []byte, v float64) []byte {
	long := appendDecimal(b, v)
	for parts := 3.0; parts <= 216 && len(long)-len(b) > 12 && math.Abs(v) < 1e3; parts++ {
		if share := math.Round(v * parts); share/parts == v {
			return appendDecimal(append(appendDecimal(b, share), '/'), parts)
		}
	}
	return long
}
