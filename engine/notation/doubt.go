package notation

import (
	"cmp"
	"slices"

	"boyi/engine/source"
)

// A note is a warning that has yet to be given its line and column.
type note struct {
	at   int
	code string
	args source.Args
}

// mostNotes bounds the warnings for a text that repeats one slip on every line.
const mostNotes = 5

// sampled is how many nodes of a finished tree are looked at for a slip that its writer would have made throughout.
const sampled = 1000

func (p *parser) warn(at int, code, found string) {
	if len(p.notes) < mostNotes {
		p.notes = append(p.notes, note{at, code, source.Args{"found": brief(found)}})
	}
}

// doubt notes that the reading may be wrong about the text found at an offset.
func (p *parser) doubt(at int, code, found string) {
	p.doubted += max(len(found), 1)
	p.warn(at, code, found)
}

// doubtUnread notes that the reading makes nothing of a stretch of the text.
func (p *parser) doubtUnread(from, to int) {
	p.doubted += to - from
	p.warn(from, "notation.unread", firstLine(p.text[from:to]))
}

func (p *parser) warnings() []*source.Error {
	slices.SortStableFunc(p.notes, func(a, b note) int { return cmp.Compare(a.at, b.at) })
	var warnings []*source.Error
	for _, n := range p.notes {
		warnings = append(warnings, p.errorAt(n.at, n.code, n.args))
	}
	return warnings
}
