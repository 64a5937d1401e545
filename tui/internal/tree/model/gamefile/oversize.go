package gamefile

import (
	"strconv"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"boyi/engine/source"
)

// This file stops the few single steps that would make too much before a guard could look.

const (
	longestMade  = 1_000_000 // items of a range, or of a list or a string that is repeated
	longestWhole = 1 << 14   // bits
)

var errTooLarge = &source.Error{Code: "own.too_large", Args: source.Args{"limit": strconv.Itoa(longestMade)}}

func shortRange(thread *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
	numbers, err := original(thread, b, args, named)
	if err == nil && starlark.Len(numbers) > longestMade {
		return nil, errTooLarge
	}
	return numbers, err
}

// A factor is the right-hand side of *, which looks at the size of the product before it is made.
type factor struct{ starlark.Value }

func (f factor) Binary(op syntax.Token, left starlark.Value, _ starlark.Side) (starlark.Value, error) {
	if isTooLarge(left, f.Value) || isTooLarge(f.Value, left) {
		return nil, errTooLarge
	}
	return starlark.Binary(op, left, f.Value)
}

func isTooLarge(v, times starlark.Value) bool {
	n, isWhole := times.(starlark.Int)
	if !isWhole {
		return false
	}
	count, fits := n.Int64()
	if !fits {
		return n.BigInt().BitLen() > longestWhole
	}
	length := starlark.Len(v)
	return length > 0 && count > longestMade/int64(length)
}

// A sizedText is a string whose join and replace look at the size of their result before it is made.
type sizedText struct{ starlark.HasAttrs }

func sized(v starlark.Value) starlark.Value {
	if text, ok := v.(starlark.String); ok {
		return sizedText{text}
	}
	return v
}

func (t sizedText) Attr(name string) (starlark.Value, error) {
	text := t.HasAttrs.(starlark.String)
	own, err := text.Attr(name)
	return starlark.NewBuiltin(name, func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
		size := 0
		if name == "replace" && len(args) > 1 {
			old, _ := starlark.AsString(args[0])
			size = strings.Count(string(text), old) * starlark.Len(args[1])
		} else if name == "join" && len(args) == 1 {
			args = starlark.Tuple{loopable(args[0])}
			size = joinedSize(text, args[0])
		}
		if size > longestMade {
			return nil, errTooLarge
		}
		return own.(*starlark.Builtin).CallInternal(thread, args, named)
	}), err
}

func joinedSize(gap starlark.String, items starlark.Value) (size int) {
	if items, ok := items.(starlark.Iterable); ok {
		for item := range starlark.Elements(items) {
			size += len(gap) + starlark.Len(item)
		}
	}
	return size
}
