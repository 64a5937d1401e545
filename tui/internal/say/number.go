package say

import (
	"math"
	"strconv"

	"boyi/engine/source"
)

// Int returns n in plain digits.
func Int(n int) string { return strconv.Itoa(n) }

// Count returns a count with its thousands set apart, as in 549,946.
func Count(n int) string {
	if n < 1000 {
		return Int(n)
	}
	digits := Int(n)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Rough returns a count in at most four characters, as in 60k or 1.2M.
func Rough(n int) string {
	switch {
	case n < 1000:
		return Int(n)
	case n < 999_500:
		return Int((n+500)/1000) + "k"
	}
	v, units := float64(n)/1e6, "MGTPE"
	for v >= 999.5 {
		v, units = v/1000, units[1:]
	}
	if v >= 10 {
		return Int(int(math.Round(v))) + units[:1]
	}
	return strconv.FormatFloat(v, 'g', 2, 64) + units[:1]
}

// Number is [source.Numeral], in the printer's own symbols.
func (p *Printer) Number(v float64) string {
	if math.IsInf(v, 0) {
		return p.Symbols(source.Numeral(v))
	}
	return source.Numeral(v)
}

// Odds returns a probability as a short decimal, or else as a simple fraction if it is one.
func (p *Printer) Odds(v float64) string {
	isWhole := func(x float64) bool { return math.Abs(x-math.Round(x)) < 1e-9 }
	for parts := 3; parts <= 216 && !isWhole(v*100); parts++ {
		if share := v * float64(parts); isWhole(share) {
			return Int(int(math.Round(share))) + "/" + Int(parts)
		}
	}
	return p.Number(v)
}
