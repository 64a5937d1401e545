package games

import (
	"strconv"
	"strings"

	"boyi/engine/source"
)

// heapGame has what the games with heaps share. Each is over when no move is
// left, and is worth 1 to the winner: who moved last, or in misère play who did not.
type heapGame[P any] struct{ misere bool }

func (heapGame[P]) IsLastMove() bool       { return true }
func (heapGame[P]) SecondsToEnd(P) float64 { return 0 }
func (heapGame[P]) Cells(P, int) []int     { return nil }

// ending returns the payoff when a side has no move.
func (g heapGame[P]) ending(side int) float64 {
	value, _ := certain(side, g.misere)
	return value
}

// certain returns the bounds of a position that the side to move is known to win, or to lose.
func certain(side int, wins bool) (low, high float64) {
	if wins {
		return boundsForFirst(side, 1, 1)
	}
	return boundsForFirst(side, -1, -1)
}

var (
	heapSides    = [2]string{"games.side_first", "games.side_second"}
	stonesLeft   = Feature{"stones", "games.feature_stones"}
	heapsLeft    = Feature{"heaps", "games.feature_heaps"}
	noEvaluation = Evaluation{Name: "none", About: "games.eval_none"}
)

// readCounts reads the whole numbers in text[from:to]. There must be at least
// one and at most some count, none under least, with a sum of at most total.
func readCounts(text string, from, to, least, count, total int) (counts []int, err error) {
	limits := source.Args{"least": strconv.Itoa(least), "count": strconv.Itoa(count), "total": strconv.Itoa(total)}
	for field := range strings.FieldsFuncSeq(text[from:to], func(r rune) bool { return strings.ContainsRune(separators, r) }) {
		from += strings.Index(text[from:], field)
		limits["found"] = field
		n, _ := strconv.Atoi(field) // a huge number comes back as the largest that there is
		switch {
		case strings.Trim(field, "0123456789") != "" || n < least:
			return nil, source.ErrorAt(text, from, "games.bad_count", limits)
		case len(counts) == count:
			return nil, source.ErrorAt(text, from, "games.too_many_counts", limits)
		case n > total:
			return nil, source.ErrorAt(text, from, "games.too_many_stones", limits)
		}
		counts, total, from = append(counts, n), total-n, from+len(field)
	}
	if len(counts) == 0 {
		return nil, source.ErrorAt(text, to, "games.no_count", limits)
	}
	return counts, nil
}

func writeCounts(counts []int) string {
	fields := make([]string, len(counts))
	for i, n := range counts {
		fields[i] = strconv.Itoa(n)
	}
	return strings.Join(fields, ",")
}
