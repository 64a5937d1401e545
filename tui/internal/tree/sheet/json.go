package sheet

import (
	"encoding/json"
	"io"
	"math"
	"strconv"
	"strings"

	"boyi/engine/search"
	"boyi/tui/internal/say"
)

// An entry is one problem in JSON. Its value and read are as boyi solve gives them.
type entry struct {
	Copy  int             `json:"copy"`
	Tree  string          `json:"tree"`
	Value json.RawMessage `json:"value"`
	Read  int             `json:"read"`

	Settings []string `json:"settings"` // with which solve gives them
}

// WriteJSON lists every copy's problems.
func (s *Sheet) WriteJSON(w io.Writer, words *say.Printer) error {
	entries := []entry{}
	for i, items := range s.Copies {
		for _, item := range items {
			if item.Problem == nil {
				continue
			}
			found, err := item.search(words)
			if err != nil {
				return err
			}
			read, _ := found.Trace.At(found.Trace.Len()).Leaves()
			entries = append(entries, entry{i + 1, item.Problem.Text(), json.RawMessage(value(found.Trace.Result())), read, found.Plan.Choice().Words()})
		}
	}
	return say.WriteJSON(w, entries)
}

func value(result search.Result) string {
	if result.Payoffs == nil {
		return number(result.Value)
	}
	var numbers []string
	for _, payoff := range result.Payoffs {
		numbers = append(numbers, number(payoff))
	}
	return "[" + strings.Join(numbers, ",") + "]"
}

// number leaves out the last digits, which in an average are noise. JSON has no number for infinity.
func number(v float64) string {
	switch {
	case math.IsInf(v, 1):
		return `"inf"`
	case math.IsInf(v, -1):
		return `"-inf"`
	}
	return strconv.FormatFloat(v, 'g', 15, 64)
}
