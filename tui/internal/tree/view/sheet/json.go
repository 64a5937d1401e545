package sheet

import (
	"encoding/json"
	"io"

	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/settings"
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
	for i := range s.order.Copies {
		for _, p := range s.problems() {
			found, err := p.search(words, i)
			if err != nil {
				return err
			}
			e := entry{Copy: i + 1, Tree: p.problemOn(i).Text(), Settings: found.Plan.Choice().And(p.Exhibit.Choice.Only(settings.Misere)).Words()}
			if found.Trace != nil {
				e.Value = value(found)
				e.Read, _ = found.Trace.At(found.Trace.Len()).Leaves()
			}
			entries = append(entries, e)
		}
	}
	return say.WriteJSON(w, entries)
}

func value(found *treeview.Search) json.RawMessage {
	if found.Plan.BestCase { // whose values are only an example
		return nil
	}
	result, write := found.Trace.Result(), say.JSONNumber
	if found.Tree.HasChance() {
		write = say.JSONAverage
	}
	return say.JSONWorth(result.Value, result.Payoffs, write)
}
