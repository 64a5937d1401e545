package scene

import (
	"slices"
	"strings"
	"testing"

	"boyi/tui/internal/say"
	"boyi/tui/internal/ui/canvas"
)

func TestNamesAndMeasuresStayWhole(t *testing.T) {
	words := say.Printer{Language: say.Chinese}
	text := words.Fill("kill.would_score", say.Args{"name": "欧阳小明"}) + "7 = 胜利 4 分 + 存活忠臣 2 人"
	for width := 16; width < 60; width++ {
		var rows []string
		for _, row := range wrap(width, []canvas.Line{canvas.Plain(text)}, []string{"欧阳小明"}) {
			rows = append(rows, plainText(row))
			if row.Width() > width {
				t.Errorf("%q is wider than %d", rows, width)
			}
		}
		for _, whole := range []string{"欧阳小明", "4 分", "2 人"} {
			if !slices.ContainsFunc(rows, func(row string) bool { return strings.Contains(row, whole) }) {
				t.Errorf("%s is split in %q", whole, rows)
			}
		}
	}
}
