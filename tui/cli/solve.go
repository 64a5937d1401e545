package cli

import (
	"bufio"
	"encoding/json"
	"io"
	"math"
	"strconv"

	"github.com/spf13/cobra"

	"boyi/engine"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/narrate"
)

func (a *app) solveCommand() *cobra.Command {
	command := a.command("solve [FILE]", "solve.help")
	command.Args = atMost(1)
	options, chosen := a.notationFlags(command), a.algorithmFlags(command, "solve.flag_algo")
	traced := command.Flags().Bool("trace", false, a.words.Text("solve.flag_trace"))
	asJSON := command.Flags().Bool("json", false, a.words.Text("solve.flag_json"))
	command.RunE = func(_ *cobra.Command, args []string) error {
		tree, err := a.readTree(fileArg(args), *options)
		if err != nil {
			return err
		}
		answer, err := solve(narrate.New(a.words, tree), chosen, *traced)
		if err != nil {
			return say.InFile(inputName(fileArg(args)), err)
		}
		if *asJSON {
			return answer.writeJSON(a.stdout)
		}
		return answer.writeText(a.stdout)
	}
	a.outputFlag(command)
	return command
}

// An answer is what solve prints.
type answer struct {
	*narrate.Narrator
	algorithm   search.Algorithm
	leaves, cut int
	trace       *search.Trace // nil without --trace
}

func solve(n *narrate.Narrator, chosen *algorithmChoice, traced bool) (answer, error) {
	a := answer{Narrator: n, algorithm: search.Plain(n.Tree)}
	if algorithm, given := chosen.algorithm(); given {
		a.algorithm = algorithm
	}
	for node := range engine.Node(n.Tree.Len()) { // Tree.Leaves would build an index for this one count
		if n.Tree.IsLeaf(node) {
			a.leaves++
		}
	}
	if !traced && !a.algorithm.Prunes() {
		return a, a.algorithm.Check(n.Tree)
	}
	trace, err := search.Run(n.Solution, a.algorithm)
	if err != nil {
		return a, err
	}
	if _, a.cut = trace.At(trace.Len()).Leaves(); traced {
		a.trace = trace
	}
	return a, nil
}

func (a answer) writeText(w io.Writer) error {
	out := bufio.NewWriter(w)
	line := func(text string) { _, _ = out.WriteString(text + "\n") } // Flush reports a failure
	if a.trace != nil {
		for step := range a.trace.Len() + 1 {
			line(say.Int(step) + ". " + a.Step(a.trace.At(step)))
		}
		line("")
	}
	args := say.Args{
		"value": a.Value(engine.Root), "line": a.Line(search.Plain(a.Tree)), "algorithm": a.Algorithm(a.algorithm),
		"nodes": say.Count(a.Tree.Len()), "leaves": say.Count(a.leaves),
		"read": say.Count(a.leaves - a.cut), "cut": say.Count(a.cut),
	}
	switch {
	case a.Tree.HasValues():
		line(a.Words.Fill("solve.value", args))
	case a.Solution.Value(engine.Root) > 0:
		line(a.Words.Fill("solve.first_wins", args))
	default:
		line(a.Words.Fill("solve.first_loses", args))
	}
	if best := a.Solution.Best(engine.Root); best != engine.None {
		args["move"], args["position"] = say.Plain(a.FullName(best)), say.Int(a.bestPosition())
		if a.Tree.Label(best) == "" {
			line(a.Words.Fill("solve.best_unlabelled", args))
		} else {
			line(a.Words.Fill("solve.best", args))
		}
		line(a.Words.Fill("solve.reason", say.Args{"reason": a.Choice(engine.Root)}))
		line(a.Words.Fill("solve.line", args))
	}
	line(a.Words.Fill("solve.work", args))
	return out.Flush()
}

// bestPosition counts from 1.
func (a answer) bestPosition() int {
	position := 1
	for child := engine.Root + 1; child < a.Solution.Best(engine.Root); child = a.Tree.End(child) {
		position++
	}
	return position
}

func (a answer) writeJSON(w io.Writer) error {
	result := struct {
		Value     json.RawMessage `json:"value"`
		Best      json.RawMessage `json:"best"`
		Nodes     int             `json:"nodes"`
		Leaves    int             `json:"leaves"`
		Algorithm string          `json:"algorithm"`
		Read      int             `json:"read"`
		Examined  []int           `json:"examined,omitempty"`
	}{
		Value: jsonValue(a.Tree, a.Solution.Value(engine.Root)),
		Nodes: a.Tree.Len(), Leaves: a.leaves, Algorithm: a.algorithm.String(), Read: a.leaves - a.cut,
	}
	switch best := a.Solution.Best(engine.Root); {
	case best == engine.None:
	case a.Tree.Label(best) == "":
		result.Best = json.RawMessage(say.Int(a.bestPosition()))
	default:
		result.Best, _ = json.Marshal(a.Tree.Label(best)) // a string always can be
	}
	if a.trace != nil {
		for leaf := range a.trace.Examined() {
			result.Examined = append(result.Examined, a.Tree.LeavesBefore(leaf))
		}
	}
	return json.NewEncoder(w).Encode(result)
}

// jsonValue keeps a leaf's value exact, and rounds away the noise in an average.
func jsonValue(t *engine.Tree, value float64) json.RawMessage {
	switch {
	case math.IsInf(value, 1):
		return json.RawMessage(`"inf"`)
	case math.IsInf(value, -1):
		return json.RawMessage(`"-inf"`)
	case value == 0:
		return json.RawMessage("0") // never -0
	case t.HasChance():
		value, _ = strconv.ParseFloat(strconv.FormatFloat(value, 'g', 14, 64), 64)
	}
	text, _ := json.Marshal(value) // it is finite
	return text
}
