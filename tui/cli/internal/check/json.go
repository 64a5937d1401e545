package check

import (
	"io"

	"boyi/tui/cli/internal/exercise"
	"boyi/tui/internal/say"
)

type jsonResult struct {
	Verdict Verdict    `json:"verdict"`
	OK      bool       `json:"ok"`
	Message string     `json:"message"`
	Cases   int        `json:"cases"`
	Passed  int        `json:"passed"`
	Seed    int64      `json:"seed"`
	Style   string     `json:"style,omitempty"`
	Indent  string     `json:"indent,omitempty"`
	Failure *jsonTrial `json:"failure,omitempty"`
	Spacing *jsonTrial `json:"spacing,omitempty"`

	ValueOnly bool `json:"value_only,omitempty"`
}

type jsonTrial struct {
	Input    string  `json:"input"`
	Line     int     `json:"line,omitempty"`
	Expected string  `json:"expected"`
	Actual   string  `json:"actual"`
	Rule     string  `json:"rule,omitempty"`
	Ending   Verdict `json:"ending,omitempty"`
	Status   string  `json:"status,omitempty"`
	Stderr   string  `json:"stderr,omitempty"`

	ReadNothing bool `json:"read_nothing,omitempty"`
}

// mostQuoted is how many bytes of a program's output go into a field.
const mostQuoted = 2000

// Quoted returns that much of it.
func Quoted(output string) string { return output[:min(len(output), mostQuoted)] }

// WriteJSON writes the report for a script, as one object.
func (r *Result) WriteJSON(w io.Writer, words *say.Printer) error {
	result := jsonResult{
		Verdict: r.Verdict(), OK: r.Verdict() == Passed, Message: r.Summary(words),
		Cases: r.Cases, Passed: r.Passed, Seed: r.Seed,
		Failure: describe(words, r.Failure), Spacing: describe(words, r.Spacing),
		ValueOnly: r.ValueOnly > 0 || r.Failure != nil && r.Failure.ValueOnly,
	}
	result.Style, result.Indent = r.dialogueStyle()
	return say.WriteJSON(w, result)
}

func describe(words *say.Printer, t *Trial) *jsonTrial {
	if t == nil {
		return nil
	}
	j := &jsonTrial{
		Input: t.Case.Input(), Rule: t.kind().rule(words), ReadNothing: t.ReadNothing,
		Ending: VerdictOn(t.Ending), Status: t.Status, Stderr: Quoted(t.Stderr),
	}
	if want, got := t.Lines(); t.Match != exercise.Same {
		j.Line, j.Expected, j.Actual = t.Got+1, want, Quoted(got)
	}
	return j
}
