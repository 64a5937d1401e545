package season

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"boyi/tui/internal/disk"
)

var (
	datePattern   = regexp.MustCompile(`(?:^|\D)(20\d\d)(?:[-_.年](\d\d?)[-_.月](\d\d?)|(\d\d)(\d\d))(?:\D|$)`)
	numberPattern = regexp.MustCompile(`\d+|[一二三四五六七八九十]+`)
)

// Evening names the evening that a log belongs to: the date in its file's name,
// as in 2026-03-06, or else that name. So two logs of one day are one evening.
func Evening(path string) string { return cmp.Or(dateIn(path), stem(path)) }

func stem(path string) string { return disk.WithoutExtension(filepath.Base(path)) }

func dateIn(path string) string {
	parts := datePattern.FindStringSubmatch(filepath.Base(path))
	if parts == nil {
		return ""
	}
	return fmt.Sprintf("%s-%02s-%02s", parts[1], parts[2]+parts[4], parts[3]+parts[5])
}

// compareAge orders logs by the dates in their names, and else by those names,
// with numbers in order of size. Logs without a date come first.
func compareAge(a, b string) int {
	return cmp.Or(strings.Compare(dateIn(a), dateIn(b)), strings.Compare(sortable(a), sortable(b)), strings.Compare(a, b))
}

// sortable pads the numbers in a file's name, so that week2 comes before week10.
func sortable(path string) string {
	return numberPattern.ReplaceAllStringFunc(strings.ToLower(stem(path)), func(number string) string {
		return fmt.Sprintf("%020s", inFigures(number))
	})
}

var figures = strings.NewReplacer("一", "1", "二", "2", "三", "3", "四", "4", "五", "5", "六", "6", "七", "7", "八", "8", "九", "9")

// inFigures turns a Chinese number below a hundred, as in 第十二周, into figures.
func inFigures(number string) string {
	tens, units, hasTen := strings.Cut(number, "十")
	if hasTen {
		number = cmp.Or(tens, "1") + cmp.Or(units, "0")
	}
	return figures.Replace(number)
}
