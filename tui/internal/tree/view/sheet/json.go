package sheet

import (
	"encoding/json"
	"io"

	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/view/treeview"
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
	for i, items := range s.copies {
		for _, item := range items {
			if item.Problem == nil {
				continue
			}
			found, err := item.search(words)
			if err != nil {
				return err
			}
			read, _ := found.Trace.At(found.Trace.Len()).Leaves()
			entries = append(entries, entry{i + 1, item.Problem.Text(), value(found), read, found.Plan.Choice().Words()})
		}
	}
	return say.WriteJSON(w, entries)
}

func value(found *treeview.Search) json.RawMessage {
	result, write := found.Trace.Result(), say.JSONNumber
	if found.Tree.HasChance() {
		write = say.JSONAverage
	}
	return say.JSONWorth(result.Value, result.Payoffs, write)
}
