package settings

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"boyi/engine"
	"boyi/engine/search"
	"boyi/engine/source"
)

// This file reads, writes and suggests the words of the settings that are more than a toggle.

// standard leaves strictness to its own setting.
func standard(a search.Algorithm) search.Algorithm {
	if a == search.AlphaBetaStrict {
		return search.AlphaBeta
	}
	return a
}

func algorithmOptions() (options []Option) {
	for a := range search.Algorithms() {
		if a == standard(a) {
			options = append(options, Option{a.String(), a.Messages().Name, a.Messages().About})
		}
	}
	return options
}

func setAlgorithm(p *Plan, word string) bool {
	for a := range search.Algorithms() {
		if a == standard(a) && a.String() == word {
			p.Algorithm = a
			return true
		}
	}
	return false
}

func setCut(p *Plan, word string) bool {
	if word == "strict" && p.Algorithm == search.AlphaBeta {
		p.Algorithm = search.AlphaBetaStrict
	}
	return word == "standard" || word == "strict"
}

func setOrder(p *Plan, word string) bool {
	i := slices.IndexFunc(orders, func(o Option) bool { return o.Word == word })
	p.Order = search.Order(max(i, 0))
	return i >= 0
}

func setLookahead(p *Plan, word string) bool {
	levels, err := strconv.ParseInt(word, 10, 32)
	p.Lookahead = int(levels)
	return word == Off || err == nil && levels > 0
}

// depths suggests each look-ahead that stops short of some leaf, as far as anyone would step.
func depths(t *engine.Tree) (words []string) {
	const most = 12
	deepest := 0
	for n := range engine.Node(t.Len()) {
		deepest = max(deepest, t.Depth(n))
	}
	for depth := 1; depth < min(deepest, most+1); depth++ {
		words = append(words, strconv.Itoa(depth))
	}
	return words
}

var rangeSpellings = strings.NewReplacer("∞", "inf", "[", "", "]", "", " ", "")

func setRange(p *Plan, word string) bool {
	if word == Off {
		return true
	}
	from, to, _ := strings.Cut(rangeSpellings.Replace(strings.Map(source.Fold, word)), ",")
	low, badLow := strconv.ParseFloat(from, 64)
	high, badHigh := strconv.ParseFloat(to, 64)
	p.Range = search.Range{Low: low, High: high}
	return badLow == nil && badHigh == nil && low < high
}

func getRange(p Plan) string {
	if p.Range == (search.Range{}) {
		return Off
	}
	return Spell(p.Range.Low) + "," + Spell(p.Range.High)
}

// tightestRange suggests the least and the greatest of a tree's numbers.
func tightestRange(t *engine.Tree) []string {
	var p Plan
	p.Range = search.Range{Low: math.Inf(1), High: math.Inf(-1)}
	for _, v := range t.Numbers() {
		p.Range = search.Range{Low: min(p.Range.Low, v), High: max(p.Range.High, v)}
	}
	if p.Range.Low == p.Range.High {
		p.Range.High++
	}
	return []string{getRange(p)}
}

func hasUnknown(t *engine.Tree) bool { return t.Unknown() != engine.None }

func setUnknown(p *Plan, word string) bool {
	value, err := strconv.ParseFloat(strings.Map(source.Fold, word), 64)
	p.Supposes, p.Supposed = err == nil, value
	return word == Off || err == nil && !math.IsNaN(value) && !math.IsInf(value, 0)
}

// Spell returns a number as a setting takes it.
func Spell(v float64) string {
	return strings.ToLower(strings.TrimPrefix(strconv.FormatFloat(v, 'g', -1, 64), "+"))
}
