package settings

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"boyi/engine/search"
	"boyi/engine/source"
)

// This file reads and spells the values that are more than a toggle or a count.

// strongest is the algorithm's option in the panel while none is named.
var strongest = Option{"strongest", "games.strongest", "games.strongest_about"}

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

func readAlgorithm(word string) (search.Algorithm, bool) {
	for a := range search.Algorithms() {
		if a == standard(a) && a.String() == word {
			return a, true
		}
	}
	return 0, false
}

func spellAlgorithm(a search.Algorithm) string { return standard(a).String() }

var orders = []Option{
	search.Written:    {"written", "search.order_written", "search.order_written_about"},
	search.Reverse:    {"reverse", "search.order_reverse", "search.order_reverse_about"},
	search.GuessFirst: {"guess", "search.order_guess", "search.order_guess_about"},
	search.BestFirst:  {"best", "search.order_best", "search.order_best_about"},
	search.WorstFirst: {"worst", "search.order_worst", "search.order_worst_about"},
}

func readOrder(word string) (search.Order, bool) {
	i := slices.IndexFunc(orders, func(o Option) bool { return o.Word == word })
	return search.Order(max(i, 0)), i >= 0
}

func spellOrder(order search.Order) string { return orders[order].Word }

var horizon = count(math.MaxInt32, func(p *Plan) *int { return &p.Lookahead })

// readLookahead takes 0 for the estimate of the start itself, since to a search a look-ahead of 0 is no limit.
func readLookahead(p *Plan, word string) bool {
	if p.Static = strings.Map(source.Fold, word) == "0"; p.Static {
		word = "1"
	}
	return horizon.read(p, word)
}

func spellLookahead(p Plan) string { return offUnless(p.Lookahead > 0, strconv.Itoa(p.Depth())) }

var rangeSpellings = strings.NewReplacer("∞", "inf", "[", "", "]", "", " ", "")

func readRange(word string) (search.Range, bool) {
	if word == Off {
		return search.Range{}, true
	}
	from, to, _ := strings.Cut(rangeSpellings.Replace(strings.Map(source.Fold, word)), ",")
	low, badLow := strconv.ParseFloat(from, 64)
	high, badHigh := strconv.ParseFloat(to, 64)
	return search.Range{Low: low, High: high}, badLow == nil && badHigh == nil && low < high
}

func spellRange(r search.Range) string {
	return offUnless(r != search.Range{}, spellNumber(r.Low)+","+spellNumber(r.High))
}

// readTime takes a bare number for seconds.
func readTime(word string) (time.Duration, bool) {
	word = strings.Map(source.Fold, word)
	if strings.Trim(word, "0123456789.") == "" {
		word += "s"
	}
	limit, _ := time.ParseDuration(word)
	return limit, word == Off || limit > 0
}

func spellTime(limit time.Duration) string { return offUnless(limit > 0, limit.String()) }

func readSupposition(word string) (Supposition, bool) {
	value, err := strconv.ParseFloat(strings.Map(source.Fold, word), 64)
	return Supposition{value, err == nil}, word == Off || err == nil && !math.IsNaN(value) && !math.IsInf(value, 0)
}

func spellSupposition(s Supposition) string { return offUnless(s.IsGiven, spellNumber(s.Value)) }

var rootOfTwo = strings.NewReplacer("sqrt2", spellNumber(math.Sqrt2), "sqrt(2)", spellNumber(math.Sqrt2), "√2", spellNumber(math.Sqrt2))

func readExploration(word string) (float64, bool) {
	c, err := strconv.ParseFloat(rootOfTwo.Replace(strings.Map(source.Fold, word)), 64)
	return c, err == nil && c >= 0 && !math.IsInf(c, 0)
}

func spellExploration(c float64) string {
	if c == math.Sqrt2 {
		return "sqrt2"
	}
	return spellNumber(c)
}

func readSeed(word string) (int64, bool) {
	seed, err := strconv.ParseInt(strings.Map(source.Fold, word), 10, 64)
	return seed, err == nil
}

func spellSeed(seed int64) string { return strconv.FormatInt(seed, 10) }

func spellNumber(v float64) string {
	return strings.ToLower(strings.TrimPrefix(strconv.FormatFloat(v, 'g', -1, 64), "+"))
}

var assignment = regexp.MustCompile(`^[a-z]+=[^=]`)

// Split cuts a player's settings into words for [Parse]. A formula may have
// spaces in it, and the name of an algorithm may stand alone.
func Split(text string) (words []string) {
	unquoted := strings.NewReplacer(`"`, "", "'", "").Replace(strings.Map(source.Fold, text))
	for _, field := range strings.Fields(unquoted) {
		field = strings.TrimPrefix(field, "--")
		_, isSetting := Named(field)
		_, isAlgorithm := readAlgorithm(field)
		switch last := len(words) - 1; {
		case isAlgorithm:
			words = append(words, Algorithm.Name+"="+field)
		case last >= 0 && strings.HasPrefix(words[last], Eval.Name+"=") && !isSetting && !assignment.MatchString(field):
			words[last] += " " + field
		default:
			words = append(words, field)
		}
	}
	return words
}
