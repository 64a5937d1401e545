package season

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"boyi/engine/source"
)

const months = "janfebmaraprmayjunjulaugsepoctnovdec"

var (
	// datePatterns are the ways to write one in a file's name, in lower case and in figures.
	datePatterns = []*regexp.Regexp{
		regexp.MustCompile(`(?:^|\D)(?P<y>20\d\d)[-_.年](?P<m>\d\d?)[-_.月](?P<d>\d\d?)(?:\D|$)`),
		regexp.MustCompile(`(?:^|\D)(?P<y>20\d\d)(?P<m>\d\d)(?P<d>\d\d)(?:\D|$)`),
		regexp.MustCompile(`(?:^|\D)(?:(?P<y>\d\d)年)?(?P<m>\d\d?)月(?P<d>\d\d?)(?:\D|$)`),
		regexp.MustCompile(`(?:^|[^\da-z])(?P<d>\d\d?)(?:st|nd|rd|th)?[-_. ]?(?P<m>` + monthNames + `)(?:[-_., ]*(?P<y>20\d\d))?(?:[^\da-z]|$)`),
		regexp.MustCompile(`(?:^|[^a-z])(?P<m>` + monthNames + `)[-_. ]?(?P<d>\d\d?)(?:st|nd|rd|th)?(?:[-_., ]+(?P<y>20\d\d))?(?:\D|$)`),
		regexp.MustCompile(`^\P{L}*?(?P<m>\d\d?)[-_.](?P<d>\d\d?)(?:[^\d_.-]|$)`),
		regexp.MustCompile(`^(?P<m>[01]\d)(?P<d>[0-3]\d)(?:\D|$)`),
	}
	numberPattern  = regexp.MustCompile(`\d+`)
	numeralPattern = regexp.MustCompile(`[一二三四五六七八九十]+`)
)

const monthNames = `jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?`

// A date is the one in a file's name. Its year may be 0, and it is zero if there is none.
type date struct{ year, month, day int }

// daysInYear counts 31 to a month, which keeps dates in order.
const daysInYear = 12 * 31

func (d date) days() int { return d.year*daysInYear + (d.month-1)*31 + d.day - 1 }

// withinYear is a remainder that, unlike Go's, is never negative.
func withinYear(days int) int { return (days%daysInYear + daysInYear) % daysInYear }

// Evening names the evening that a log belongs to: the date in its file's name,
// as in 2026-03-06 or 03-06, or else that name. So two logs of one day are one evening.
func Evening(path string) string {
	switch d := dateIn(path); {
	case d == date{}:
		return stem(path)
	case d.year == 0:
		return fmt.Sprintf("%02d-%02d", d.month, d.day)
	default:
		return fmt.Sprintf("%d-%02d-%02d", d.year, d.month, d.day)
	}
}

// baseName returns the name of the file at a path, whichever system's that is.
func baseName(path string) string { return path[strings.LastIndexAny(path, `/\`)+1:] }

func stem(path string) string {
	name := baseName(path)
	if dot := strings.LastIndexByte(name, '.'); dot > 0 && strings.Trim(name[dot:], ".0123456789") != "" { // 2026.3.13 has no extension
		return name[:dot]
	}
	return name
}

// IsDated reports whether a file's name has a date.
func IsDated(path string) bool { return dateIn(path) != date{} }

func dateIn(path string) date {
	name := inFigures(path)
	for _, pattern := range datePatterns {
		found := pattern.FindStringSubmatch(name)
		number := func(group string) int {
			at := pattern.SubexpIndex(group)
			if at < 0 || found == nil {
				return 0
			} else if len(found[at]) > 2 && found[at][0] >= 'a' {
				return strings.Index(months, found[at][:3])/3 + 1
			}
			n, _ := strconv.Atoi(found[at]) // 0 if it is left out
			return n
		}
		if d := (date{number("y"), number("m"), number("d")}); 1 <= d.month && d.month <= 12 && 1 <= d.day && d.day <= 31 {
			if 0 < d.year && d.year < 100 {
				d.year += 2000
			}
			return d
		}
	}
	return date{}
}

// sortByAge orders logs by the dates in their names, and else by those names,
// with numbers in order of size. Logs without a date come first.
func sortByAge(files []File) {
	type age struct {
		days int
		name string
	}
	dates, ages := make([]date, len(files)), map[string]age{}
	for i, f := range files {
		dates[i] = dateIn(f.Path)
	}
	start := firstDay(dates)
	for i, f := range files {
		days := dates[i].days()
		if dates[i].year == 0 && dates[i].month > 0 {
			days = start + withinYear(days-start)
		}
		padded := numberPattern.ReplaceAllStringFunc(inFigures(f.Path), func(number string) string { return fmt.Sprintf("%020s", number) })
		ages[f.Path] = age{days, padded}
	}
	slices.SortFunc(files, func(a, b File) int {
		return cmp.Or(cmp.Compare(ages[a.Path].days, ages[b.Path].days), cmp.Compare(ages[a.Path].name, ages[b.Path].name), cmp.Compare(a.Path, b.Path))
	})
}

// firstDay returns the day from which dates without a year are counted. A season
// begins after the longest pause in its year, so 12月26日 comes before 1月2日.
func firstDay(dates []date) int {
	var days []int
	latest := 0 // of those that have a year
	for _, d := range dates {
		if d.month > 0 {
			days = append(days, withinYear(d.days()))
		}
		if d.year > 0 {
			latest = max(latest, d.days())
		}
	}
	slices.Sort(days)
	start, longest := 0, 0
	for i, day := range days {
		if pause := withinYear(day - days[(i+len(days)-1)%len(days)]); pause > longest || i == 0 {
			start, longest = day, pause
		}
	}
	if latest == 0 {
		return start
	}
	return latest - withinYear(latest-start)
}

var figures = strings.NewReplacer("一", "1", "二", "2", "三", "3", "四", "4", "五", "5", "六", "6", "七", "7", "八", "8", "九", "9")

// inFigures returns a file's name in lower case, with its Chinese numbers below a hundred, as in 第十二周, in figures.
func inFigures(path string) string {
	return numeralPattern.ReplaceAllStringFunc(strings.ToLower(strings.Map(source.Fold, strings.ReplaceAll(stem(path), "三国", "国"))), func(number string) string {
		tens, units, hasTen := strings.Cut(number, "十")
		if hasTen {
			number = cmp.Or(tens, "1") + cmp.Or(units, "0")
		}
		return figures.Replace(number)
	})
}
