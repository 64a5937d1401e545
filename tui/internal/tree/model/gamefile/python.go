package gamefile

import (
	"maps"
	"slices"
	"sync"

	"go.starlark.net/lib/math"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// This file gives Starlark what a Python programmer reaches for.

// accommodate has a few kinds of expression pass through a function first. No file can write their names.
func accommodate(tree *syntax.File) {
	pass := func(x *syntax.Expr, through string) {
		start, end := (*x).Span()
		*x = &syntax.CallExpr{Fn: &syntax.Ident{NamePos: start, Name: through}, Lparen: start, Args: []syntax.Expr{*x}, Rparen: end}
	}
	syntax.Walk(tree, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.ForStmt:
			pass(&n.X, "<loop>")
		case *syntax.ForClause:
			pass(&n.X, "<loop>")
		case *syntax.DotExpr:
			if methods[n.Name.Name] != nil {
				pass(&n.X, "<methods>")
			} else if n.Name.Name == "join" || n.Name.Name == "replace" {
				pass(&n.X, "<sized>")
			}
		case *syntax.BinaryExpr:
			if n.Op == syntax.STAR {
				pass(&n.Y, "<factor>")
			}
		case *syntax.AssignStmt:
			if n.Op == syntax.STAR_EQ {
				pass(&n.RHS, "<factor>")
			}
		}
		return true
	})
}

// A builtin is a function that a file can call.
type builtin = func(*starlark.Thread, *starlark.Builtin, starlark.Tuple, []starlark.Tuple) (starlark.Value, error)

// supplied is what a file finds defined, besides Starlark's own.
var supplied = func() starlark.StringDict {
	all := starlark.StringDict{"math": math.Module}
	for name, f := range map[string]builtin{
		"<loop>": convert(loopable), "<methods>": convert(withMethods), "<factor>": convert(func(v starlark.Value) starlark.Value { return factor{v} }),
		"<sized>": convert(sized), "range": shortRange,
	} {
		all[name] = starlark.NewBuiltin(name, f)
	}
	for _, name := range []string{"all", "any", "enumerate", "list", "reversed", "set", "sorted", "tuple", "zip"} {
		all[name] = starlark.NewBuiltin(name, overStrings)
	}
	return all
}()

func convert(f func(starlark.Value) starlark.Value) builtin {
	return func(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
		return f(args[0]), nil
	}
}

// loopable returns a string as its characters, and anything else as it is.
func loopable(v starlark.Value) starlark.Value {
	text, ok := v.(starlark.String)
	if !ok || len(text) > longestMade {
		return v
	}
	characters := make(starlark.Tuple, 0, len(text))
	for _, r := range text {
		characters = append(characters, starlark.String(r))
	}
	return characters
}

// original calls Starlark's own function of the same name.
func original(thread *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
	return starlark.Universe[b.Name()].(*starlark.Builtin).CallInternal(thread, args, named)
}

func overStrings(thread *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
	for i, arg := range args {
		if _, isText := arg.(starlark.String); isText {
			args = slices.Clone(args)
			args[i] = loopable(arg)
		}
	}
	return original(thread, b, args, named)
}

// prelude is the rest of what is supplied. Written in Starlark, it is guarded like a file's own code.
const prelude = `
def sum(items, start = 0):
    for item in items:
        start = start + (int(item) if type(item) == "bool" else item)
    return start

def pow(base, exponent):
    if type(base) != "int" or type(exponent) != "int" or exponent < 0:
        return math.pow(base, exponent)
    product = 1
    for _ in range(exponent):
        product *= base
    return product

def round(number, digits = None):
    scale = 1 if digits == None else pow(10, digits)
    whole = int(math.floor(number * scale + 0.5))
    if whole - number * scale == 0.5:  # a half goes to the even side
        whole -= whole % 2
    return whole if digits == None else whole / scale

def divmod(a, b):
    return a // b, a % b

def map(function, items):
    return [function(item) for item in items]

def filter(function, items):
    return [item for item in items if function(item)]
`

// predeclared returns all that a file finds defined.
var predeclared = sync.OnceValue(func() starlark.StringDict {
	tree, err := dialect.Parse("", prelude, 0)
	if err != nil {
		panic(err) // it is a constant, and tested
	}
	accommodate(tree)
	program, _ := starlark.FileProgram(tree, supplied.Has)
	all, _ := program.Init(new(starlark.Thread), supplied)
	maps.Copy(all, supplied)
	all.Freeze()
	return all
})

// methods are those of Python's lists and tuples that Starlark's lack.
var methods = map[string]builtin{"count": count, "index": index, "copy": copyOf}

// A sequence is a list or a tuple with those.
type sequence struct{ starlark.Indexable }

func withMethods(v starlark.Value) starlark.Value {
	switch v := v.(type) {
	case starlark.Tuple:
		return sequence{v}
	case *starlark.List:
		return sequence{v}
	}
	return v
}

func (s sequence) Attr(name string) (starlark.Value, error) {
	if list, isList := s.Indexable.(*starlark.List); isList && name == "index" {
		return list.Attr(name)
	}
	return starlark.NewBuiltin(name, methods[name]).BindReceiver(s.Indexable), nil
}

func (sequence) AttrNames() []string { return nil }

func itemsOf(b *starlark.Builtin) []starlark.Value {
	return slices.Collect(starlark.Elements(b.Receiver().(starlark.Iterable)))
}

func copyOf(_ *starlark.Thread, b *starlark.Builtin, _ starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
	return starlark.NewList(itemsOf(b)), nil
}

func index(thread *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
	own, _ := starlark.NewList(itemsOf(b)).Attr("index") // which every list has
	return starlark.Call(thread, own, args, named)
}

func count(_ *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
	var wanted starlark.Value
	if err := starlark.UnpackPositionalArgs(b.Name(), args, named, 1, &wanted); err != nil {
		return nil, err
	}
	items, times := b.Receiver().(starlark.Indexable), 0
	for i := range items.Len() {
		if isEqual, err := starlark.Equal(items.Index(i), wanted); err != nil {
			return nil, err
		} else if isEqual {
			times++
		}
	}
	return starlark.MakeInt(times), nil
}
