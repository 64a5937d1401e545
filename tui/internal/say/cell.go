package say

import (
	"encoding/csv"
	"io"
	"regexp"
	"strings"
)

// Cell is [Plain] for a sheet, which would run some texts as formulas.
func Cell(text string) string {
	text = Plain(text)
	if strings.IndexAny(strings.TrimSpace(text), "=+-@") == 0 {
		return "'" + text
	}
	return text
}

// convertible matches what Excel may take for a number, a date, a time, a sum of money or a truth value.
var convertible = regexp.MustCompile(`(?i)^[^\pL]*\d|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\pL*[^\pL]*\d|^(true|false)$|^[〇一二三四五六七八九十]+[年月]`)

// KeptCell is [Cell] for a sheet that only people read. Excel shows ="007" as 007.
func KeptCell(text string) string {
	text = Cell(text)
	if convertible.MatchString(text) && !strings.HasPrefix(text, "'") {
		return `="` + strings.ReplaceAll(text, `"`, `""`) + `"`
	}
	return text
}

// SheetMark begins a sheet. Without this byte order mark, Excel takes a file for the local code page.
const SheetMark = "\uFEFF"

// WriteSheet writes rows as CSV that Excel opens.
func WriteSheet(w io.Writer, rows [][]string) error {
	if _, err := io.WriteString(w, SheetMark); err != nil {
		return err
	}
	sheet := csv.NewWriter(w)
	sheet.UseCRLF = true
	return sheet.WriteAll(rows)
}
