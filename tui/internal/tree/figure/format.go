package figure

import (
	"io"
	"slices"

	"boyi/engine"
	"boyi/engine/notation"
	"boyi/tui/internal/say"
)

// A Format is a way to write a tree out: a picture, or a notation that reads back.
type Format struct {
	Name      string
	Extension string
	Notation  notation.Notation // empty for a picture

	render func(root *part) string // nil for text and the notations
}

// Formats lists them all.
var Formats = []Format{
	{Name: "text", Extension: ".txt"},
	{Name: "svg", Extension: ".svg", render: svg},
	{Name: "dot", Extension: ".dot", render: dot},
	{Name: "forest", Extension: ".tex", render: forest},
	{Name: "list", Extension: ".tree", Notation: notation.List},
	{Name: "json", Extension: ".json", Notation: notation.Nested},
	{Name: "outline", Extension: ".outline", Notation: notation.Outline},
}

// Named returns the format with a name that is in Formats.
func Named(name string) Format {
	return Formats[slices.IndexFunc(Formats, func(f Format) bool { return f.Name == name })]
}

// IsPicture reports whether the format can show a solution, and stop at a depth.
func (f Format) IsPicture() bool { return f.Notation == "" }

// Write writes p in the format. A notation always holds the whole tree, unsolved.
func (f Format) Write(w io.Writer, words *say.Printer, p Picture) error {
	switch {
	case !f.IsPicture():
		return notation.Write(w, p.Tree, f.Notation)
	case f.render == nil:
		return Text(w, words, p)
	}
	d, err := p.prepare(words)
	if err == nil {
		_, err = io.WriteString(w, f.render(d.parts(engine.Root, 0)))
	}
	return err
}
