package source

import (
	"math"
	"strconv"
	"strings"
)

// Numeral returns a value for reading: as it was written if that is short, and
// otherwise, as with a third, to four decimals.
func Numeral(v float64) string {
	size := math.Abs(v)
	switch {
	case v == 0:
		return "0" // never -0
	case math.IsInf(v, 1):
		return "∞"
	case math.IsInf(v, -1):
		return "-∞"
	case size >= 1e15 || size < 1e-4:
		return strconv.FormatFloat(v, 'g', 6, 64)
	}
	exact := strconv.FormatFloat(v, 'f', -1, 64)
	if _, decimals, _ := strings.Cut(exact, "."); len(decimals) <= 8 {
		return exact
	}
	return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(v, 'f', 4, 64), "0"), ".")
}
