package gamefile

import (
	"errors"
	"regexp"
	"strings"
	"unicode/utf8"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"boyi/engine/source"
	"boyi/tui/internal/system/disk"
)

// A file is a game's name and text, which errors point into.
type file struct{ name, text string }

func (f file) lines() []string { return strings.Split(disk.UnixLines(f.text), "\n") }

func (f file) faultAt(at syntax.Position, code string, args source.Args) *source.Error {
	fault := &source.Error{File: f.name, Line: int(at.Line), Column: max(int(at.Col), 1), Code: code, Args: args}
	if lines := f.lines(); 0 < fault.Line && fault.Line <= len(lines) {
		fault.Text = lines[fault.Line-1]
	}
	return fault
}

// definition returns where a file that has been compiled first binds a global, if it does.
func definition(tree *syntax.File, name string) syntax.Position {
	for _, global := range tree.Module.(*resolve.Module).Globals {
		if global.First.Name == name {
			return global.First.NamePos
		}
	}
	return syntax.Position{}
}

// explain gives one of Starlark's errors its place, and says what to write where Python would have done.
func (f file) explain(err error) *source.Error {
	var at syntax.Position
	complaint, habits := err.Error(), habitsInRunning
	if unparsed, ok := errors.AsType[syntax.Error](err); ok {
		at, complaint, habits = unparsed.Pos, unparsed.Msg, habitsInWriting
		if strings.HasPrefix(complaint, "got newline") && at.Line > 1 && at.Col == 1 { // which Starlark places on the next line
			at.Line--
			at.Col = int32(utf8.RuneCountInString(f.lines()[at.Line-1])) + 1
		}
	} else if unresolved, ok := errors.AsType[resolve.ErrorList](err); ok {
		at, complaint = unresolved[0].Pos, unresolved[0].Msg
	} else if failed, ok := errors.AsType[*starlark.EvalError](err); ok {
		stack := failed.CallStack
		if len(stack) > 1 && strings.HasPrefix(complaint, "function "+stack.At(0).Name+" ") { // wrong arguments are the caller's fault
			stack = stack[:len(stack)-1]
		}
		for _, frame := range stack { // the innermost of the file's own
			if frame.Pos.Filename() == f.name {
				at = frame.Pos
			}
		}
	}
	if ours, ok := errors.AsType[*source.Error](err); ok {
		return f.faultAt(at, ours.Code, ours.Args)
	}
	fault := f.faultAt(at, "own.starlark", source.Args{"cause": source.Shorten(complaint, 200)})
	for _, h := range habits {
		if word := regexp.MustCompile(h.pattern).FindStringSubmatch(complaint + "\n" + withoutStrings(fault.Text)); word != nil {
			fault.Code, fault.Args["word"] = h.advice, word[len(word)-1]
			break
		}
	}
	return fault
}

func withoutStrings(line string) string {
	code, _, _ := strings.Cut(regexp.MustCompile(`"[^"]*"|'[^']*'`).ReplaceAllString(line, `""`), "#")
	return code
}

// A habit is something of Python's that Starlark lacks. Its pattern is matched against the complaint and, on a second line, the code.
type habit struct{ pattern, advice string }

var habitsInWriting = []habit{
	{`\n\s*(import|from)\b`, "own.no_import"},
	{`\n\s*(raise|assert)\b`, "own.no_raise"},
	{`\n\s*yield\b`, "own.no_yield"},
	{`\n\s*(global|nonlocal)\b`, "own.frozen"},
	{`\n\s*(class|try|except|finally|with|del|async)\b`, "own.no_keyword"},
	{`does not associate`, "own.no_chain"},
	{`\n.*\bf""`, "own.no_fstring"},
	{`\n.*[\w)\]]\s*\*\*`, "own.no_power"},
	{`\n.*\bis\b`, "own.no_is"},
	{`^got for,`, "own.no_generator"},
	{`want ':'\n.*\{`, "own.no_set"},
	{`^got '\*'`, "own.no_spread"},
	{`\n\s*def .*(\(.*:.*\)|->)`, "own.no_types"},
	{`^got .*want ':'\n`, "own.no_colon"},
	{`^got (indent|outdent)|want indent|^unindent`, "own.bad_indent"},
	{`^got `, "own.syntax"},
}

var habitsInRunning = []habit{
	{`^undefined: frozenset`, "own.no_frozenset"},
	{`^undefined: __name__`, "own.no_main"},
	{`^.*cannot .*frozen `, "own.frozen"},
	{`^tuple has no \.(add|append|remove|pop|extend|insert) `, "own.no_tuple_method"},
	{`^(tuple|string) value does not support item assignment`, "own.no_assignment"},
	{`^undefined: (random|randint|choice)\b`, "own.no_random"},
	{`^undefined: (open|input|exec|eval|os|sys)\b`, "own.no_outside"},
	{`^(load) not implemented`, "own.no_import"},
	{`^list has no \.(sort|reverse) `, "own.no_sort"},
	{`^unknown binary op: .*bool`, "own.no_bool"},
	{`string.*(not iterable|want iterable)|got string in sequence assignment`, "own.no_iteration"},
}
