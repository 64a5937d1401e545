package gamelog

import "strings"

// nameKey is what two spellings of one name have in common.
func nameKey(name string) string {
	return strings.Map(func(r rune) rune {
		if r == ' ' {
			return -1
		}
		return lower(r)
	}, trimStops(name))
}

// nearest returns the choice that word is most likely a slip for, or "".
func nearest(word string, choices []string) string {
	typed := []rune(nameKey(word))
	best, fewest := "", min((len(typed)+1)/2, 2)+1
	for _, choice := range choices {
		meant := []rune(nameKey(choice))
		if max(len(meant)-len(typed), len(typed)-len(meant)) >= fewest || len(meant) > 64 {
			continue
		}
		if n := slips(typed, meant); n < fewest && n < max(len(typed), len(meant)) {
			best, fewest = choice, n
		}
	}
	return best
}

// slips counts the characters to add, drop, change or swap to turn a into b.
func slips(a, b []rune) int {
	d := make([][]int, len(a)+1)
	for i := range d {
		d[i] = make([]int, len(b)+1)
		for j := range d[i] {
			switch {
			case i == 0 || j == 0:
				d[i][j] = i + j
			case a[i-1] == b[j-1]:
				d[i][j] = d[i-1][j-1]
			case i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1]:
				d[i][j] = 1 + min(d[i-2][j-2], d[i-1][j], d[i][j-1])
			default:
				d[i][j] = 1 + min(d[i-1][j-1], d[i-1][j], d[i][j-1])
			}
		}
	}
	return d[len(a)][len(b)]
}
