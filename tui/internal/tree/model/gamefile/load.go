package gamefile

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"boyi/engine/games"
	"boyi/engine/source"
	"boyi/tui/internal/say"
)

const longestFile = 1 << 20

var dialect = &syntax.FileOptions{Set: true, While: true, TopLevelControl: true, GlobalReassign: true, Recursion: true}

// load runs a file, and tries each of its functions on the start.
func load(name, text string, echo func(line string), longestCall time.Duration) (*games.Game, *rules, error) {
	r := &rules{file: file{name, text}, output: output{echo: echo}, longestCall: longestCall}
	globals, err := r.run()
	if err != nil {
		return nil, nil, err
	} else if err := r.bind(globals); err != nil {
		return nil, nil, err
	}
	start := r.arrive(globals["start"], nil, "")
	g := games.Game{
		Name: name, Title: cmp.Or(words(globals["title"], 60), say.Plain(name)), Rules: words(globals["rules"], 600),
		Scale: 10, Printed: r.output.lines,
	}
	if r.hasChance { // estimates are on the scale of results, which are most often 1 and -1
		g.Scale = 1
	}
	if !start.isOver {
		r.opened(start)
		r.Estimate(start)
	}
	r.settleLook(start)
	g.Look = r.look
	return games.New[*position](g, r, start), r, r.Err()
}

// run returns what the file defines, which can then no longer change.
func (r *rules) run() (globals starlark.StringDict, err error) {
	if len(r.text) > longestFile {
		return nil, &source.Error{File: r.name, Code: "input.too_large", Args: source.Args{"limit": strconv.Itoa(longestFile >> 20)}}
	}
	tree, err := dialect.Parse(r.name, r.text, 0)
	if err != nil {
		return nil, r.explain(err)
	}
	r.hasChance = mentionsChance(tree)
	accommodate(tree)
	program, err := starlark.FileProgram(tree, predeclared().Has)
	if err != nil {
		return nil, r.explain(err)
	}
	r.startAt = definition(tree, "start")
	fault := r.guarded(func(thread *starlark.Thread) error {
		defined, err := program.Init(thread, predeclared())
		if err == nil { // else the guard must see its memory go
			globals = defined
		}
		return err
	})
	if fault != nil {
		return nil, fault
	}
	globals.Freeze()
	return globals, nil
}

// mentionsChance decides whether a game has dice, which must be known before any search.
func mentionsChance(tree *syntax.File) (found bool) {
	syntax.Walk(tree, func(n syntax.Node) bool {
		literal, ok := n.(*syntax.Literal)
		found = found || ok && literal.Value == "chance"
		return !found
	})
	return found
}

// bind finds the file's functions.
func (r *rules) bind(globals starlark.StringDict) error {
	if globals["start"] == nil {
		return &source.Error{File: r.name, Code: "own.no_start"}
	}
	for _, f := range []struct {
		to         **starlark.Function
		form       string
		isOptional bool
	}{
		{&r.turn, "turn(p)", false}, {&r.moves, "moves(p)", false}, {&r.play, "play(p, move)", false}, {&r.result, "result(p)", false},
		{&r.estimate, "estimate(p)", true}, {&r.board, "board(p)", true},
	} {
		name, _, _ := strings.Cut(f.form, "(")
		function, ok := globals[name].(*starlark.Function)
		if !ok && !f.isOptional {
			return &source.Error{File: r.name, Code: "own.no_function", Args: source.Args{"function": f.form}}
		}
		if ok && !takes(function, 1+strings.Count(f.form, ",")) {
			return r.faultAt(function.Position(), "own.bad_parameters", source.Args{"function": f.form})
		}
		*f.to = function
	}
	return nil
}

// takes reports whether a function can be called with so many arguments.
func takes(f *starlark.Function, count int) bool {
	if f.HasVarargs() || f.HasKwargs() {
		return true
	}
	return f.NumParams() == count || f.NumParams() > count && f.ParamDefault(count) != nil
}

// words returns a title or a description as one safe line, or "" if it is no string.
func words(v starlark.Value, most int) string {
	text, _ := v.(starlark.String)
	return say.Plain(source.Shorten(strings.Join(strings.Fields(string(text)), " "), most))
}
