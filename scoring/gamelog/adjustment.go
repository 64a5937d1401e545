package gamelog

import (
	"regexp"
	"strconv"
	"strings"

	"boyi/engine/source"
	"boyi/scoring"
)

// maxPoints bounds an adjustment, which keeps the sum over any log far from overflowing.
const maxPoints = 10_000

func (d *draft) adjust(l *line, a scoring.Adjustment) {
	switch {
	case max(a.Points, -a.Points) > maxPoints:
		d.broken = l.faulty("log.adjust_range", source.Args{"limit": strconv.Itoa(maxPoints)})
	case len(d.notes.adjustments) == maxEvents:
		d.broken = l.fault(0, "log.too_many_lines", source.Args{"limit": strconv.Itoa(maxEvents)})
	default:
		d.notes.adjustments = append(d.notes.adjustments, adjustmentLine{a, *l})
	}
}

// points are the ways to write a number after a name, the surest first: a name may hold figures too.
var points = [...]*regexp.Regexp{pointsAfter(` +([+-] ?\d+)`), pointsAfter(` ?([+加扣减-] ?\d+)`), pointsAfter(` +(\d+)`)}

var signs = strings.NewReplacer(" ", "", "加", "+", "扣", "-", "减", "-")

func pointsAfter(number string) *regexp.Regexp {
	return regexp.MustCompile(`^(.+?)` + number + `(?: ?分|(?i: points?| pts?)\b)?(?:[ ,:;]+(.*)|([(\p{Han}].*))?$`)
}

// parseAdjustment reads: adjustment = "adjust" name points [reason].
func parseAdjustment(text string) (scoring.Adjustment, bool) {
	rest, ok := cutKeyword(strings.TrimRight(text, stops), adjustWords...)
	if !ok {
		return scoring.Adjustment{}, false
	}
	for _, pattern := range points {
		if parts := pattern.FindStringSubmatch(rest); parts != nil {
			n, _ := strconv.ParseInt(signs.Replace(parts[2]), 10, 30) // too many figures give a number too large
			reason := parts[3] + parts[4]
			if before, inside, _ := cutTag(reason); before == "" {
				reason = inside
			}
			return scoring.Adjustment{Name: Name(trimStops(parts[1])), Points: int(n), Reason: Name(reason)}, !changesPoints(parts[2], reason)
		}
	}
	return scoring.Adjustment{}, false
}

// morePoints matches a reason that holds the rest of the number, or someone else's points.
var morePoints = regexp.MustCompile(`^0\d\d\b|(?:^|[ ,;\p{Han}])[+-]\d`)

// changesPoints reports whether what follows a number may say that other points are meant.
func changesPoints(number, reason string) bool {
	unsigned := isDigit(rune(number[0]))
	return morePoints.MatchString(reason) || unsigned && containsAny(strings.ToLower(reason), "扣", "减", "罚", "minus", "deduct", "penalty", "fine")
}
