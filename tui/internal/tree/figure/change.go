package figure

import (
	"boyi/engine"
	"boyi/engine/source"
)

// Change returns a warning if t will be written in another notation than the format's own, or else nil.
func (f Format) Change(t *engine.Tree) *source.Error {
	if f.IsPicture() || !t.HasRepeats() {
		return nil
	}
	return &source.Error{Code: "notation.written_as_edges"}
}
