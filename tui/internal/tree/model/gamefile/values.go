package gamefile

import (
	"math"
	"math/bits"
	"strconv"
	"strings"
	"unicode"

	"go.starlark.net/starlark"

	"boyi/engine"
	"boyi/engine/source"
)

// This file checks and converts what a file's functions return.

const (
	largestPosition = 10_000 // items and characters
	mostMoves       = 10_000
	longestName     = 40
)

// A mistake is a value that will not do, as a message.
type mistake struct {
	code string
	args source.Args
}

func found(code string, v starlark.Value) *mistake {
	return &mistake{code, source.Args{"found": spell(v, 40)}}
}

func beyond(code string, limit int) *mistake {
	return &mistake{code, source.Args{"limit": strconv.Itoa(limit)}}
}

// spell writes a value as Starlark would, but no more of it than some characters.
func spell(v starlark.Value, most int) string {
	var b strings.Builder
	var write func(v starlark.Value)
	write = func(v starlark.Value) {
		items, isTuple := v.(starlark.Tuple)
		brackets := "()"
		if list, ok := v.(*starlark.List); ok {
			brackets = "[]"
			for i := range min(list.Len(), most) {
				items = append(items, list.Index(i))
			}
		} else if !isTuple {
			b.WriteString(v.String())
			return
		}
		b.WriteByte(brackets[0])
		for i := 0; i < len(items) && b.Len() < 4*most; i++ {
			if i > 0 {
				b.WriteString(", ")
			}
			write(items[i])
		}
		if isTuple && len(items) == 1 {
			b.WriteByte(',')
		}
		b.WriteByte(brackets[1])
	}
	write(v)
	return source.Shorten(b.String(), most)
}

func moverOf(turn starlark.Value) (engine.Kind, bool) {
	if turn == starlark.String("chance") {
		return engine.Chance, true
	}
	player, err := starlark.AsInt32(turn)
	return engine.Max + engine.Kind(player), err == nil && (player == 0 || player == 1)
}

// A hasher makes a position's key. Starlark's own hash has 32 bits, which would confuse the table.
type hasher struct {
	key  uint64
	size int
}

// keyOf returns a number that equal positions share, and others once in 2⁶⁴ times.
func keyOf(p starlark.Value) (uint64, *mistake) {
	if p == starlark.None { // most likely a return has been forgotten
		return 0, found("own.no_position", p)
	}
	var h hasher
	wrong := h.value(p)
	return h.key, wrong
}

func (h *hasher) add(kind byte, word uint64) {
	high, low := bits.Mul64(h.key^word^0x2d358dccaa6c78a5, 0x9e3779b97f4a7c15+2*uint64(kind))
	h.key = high ^ low
	h.size++
}

func (h *hasher) text(kind byte, text string) {
	h.add(kind, uint64(len(text)))
	for i := range min(len(text), largestPosition) {
		h.add(kind, uint64(text[i]))
	}
}

func (h *hasher) value(v starlark.Value) *mistake {
	switch v := v.(type) {
	case starlark.Int:
		if n, ok := v.Int64(); ok {
			h.add('i', uint64(n))
		} else {
			h.text('I', v.BigInt().Text(32))
		}
	case starlark.String:
		h.text('s', string(v))
	case starlark.Tuple:
		h.add('t', uint64(len(v)))
		for i := 0; i < len(v) && h.size <= largestPosition; i++ {
			if wrong := h.value(v[i]); wrong != nil {
				return wrong
			}
		}
	case starlark.Float:
		if whole := int64(v); starlark.Float(whole) == v {
			h.add('i', uint64(whole))
		} else {
			h.add('f', math.Float64bits(float64(v)))
		}
	case starlark.Bool, starlark.NoneType:
		h.text('k', v.String())
	default:
		return &mistake{"own.can_change", source.Args{"type": v.Type()}}
	}
	if h.size > largestPosition {
		return beyond("own.large_position", largestPosition)
	}
	return nil
}

// An option is a legal move.
type option struct {
	value starlark.Value // as the file has it
	name  string
	odds  float64
}

// optionsOf reads what moves(p) has returned.
func optionsOf(moves starlark.Value, atChance bool) ([]option, *mistake) {
	listed, isListed := moves.(starlark.Sequence)
	odds, isDict := moves.(*starlark.Dict)
	switch {
	case atChance && !isDict:
		return nil, found("own.needs_odds", moves)
	case !isListed, isDict && !atChance:
		return nil, found("own.bad_moves", moves)
	case listed.Len() == 0:
		return nil, &mistake{code: "own.no_moves"}
	case listed.Len() > mostMoves:
		return nil, beyond("own.many_moves", mostMoves)
	}
	options := make([]option, 0, listed.Len())
	for move := range starlark.Elements(listed) {
		name, ok := nameOf(move)
		if !ok {
			return nil, found("own.bad_name", move)
		}
		options = append(options, option{value: move, name: name})
	}
	if name, ok := repeated(options); ok {
		return nil, found("own.same_name", starlark.String(name))
	} else if atChance {
		if wrong := weigh(options, odds); wrong != nil {
			return nil, wrong
		}
	}
	return options, nil
}

// nameOf takes a whole number, or a word that a record and a file of positions can hold.
func nameOf(move starlark.Value) (name string, ok bool) {
	text, isText := move.(starlark.String)
	if n, isNumber := move.(starlark.Int); isNumber {
		name = n.String()
	} else if isText {
		name = strings.Map(source.Fold, string(text)) // as whatever is typed will be
	}
	isUnfit := func(r rune) bool {
		return r == ' ' || r == ';' || r == '#' || r == '{' || r == '[' || r == unicode.ReplacementChar || !unicode.IsPrint(r)
	}
	isNumbering := strings.HasSuffix(name, ".") && strings.Trim(name, "0123456789.") == ""
	return name, name != "" && !isNumbering && len(name) <= longestName && name[0] != ',' && !strings.ContainsFunc(name, isUnfit)
}

// repeated finds a name that two moves have, in either case.
func repeated(options []option) (name string, ok bool) {
	seen := make(map[string]bool, len(options))
	for _, o := range options {
		key := strings.Map(lastCase, o.name)
		if seen[key] {
			return o.name, true
		}
		seen[key] = true
	}
	return "", false
}

// lastCase returns the greatest rune that [strings.EqualFold], which looks moves up, takes for r.
func lastCase(r rune) rune {
	for next := unicode.SimpleFold(r); next > r; next = unicode.SimpleFold(r) {
		r = next
	}
	return r
}

// weigh gives the dice's moves their odds.
func weigh(options []option, odds *starlark.Dict) *mistake {
	const rounding = 1e-9
	sum := 0.0
	for i := range options {
		given, _, _ := odds.Get(options[i].value) // it is one of the keys
		chance, ok := starlark.AsFloat(given)
		if !ok || !(0 <= chance && chance <= 1) {
			return found("own.bad_odds", given)
		}
		options[i].odds, sum = chance, sum+chance
	}
	if math.Abs(sum-1) > rounding {
		return &mistake{"own.odds_sum", source.Args{"sum": strconv.FormatFloat(sum, 'g', 10, 64)}}
	}
	return nil
}
