package gamelog

import (
	"encoding/binary"
	"iter"
	"maps"
	"slices"

	"boyi/engine/source"
	"boyi/scoring"
)

// Outcomes is like [Log.All], but many times quicker, and sure to give only what
// standings need: each game's Rules, its End, the fields of [scoring.Game], and
// the place, code and arguments of its Warnings.
func (l *Log) Outcomes() iter.Seq[*Game] {
	if l.judge {
		return l.All() // as quick as a digest
	}
	return func(yield func(*Game) bool) {
		var g Game
		for rest := (digestReader{l.digest}); rest.data != ""; {
			rest.read(&g)
			if !yield(&g) {
				return
			}
		}
	}
}

// A digest is games as a row of numbers and strings, which a long log can afford
// to keep. It saves reading the text again whenever standings are counted.
type digest []byte

func (d digest) number(n int) digest { return binary.AppendVarint(d, int64(n)) }

func (d digest) text(s string) digest { return append(d.number(len(s)), s...) }

func (d digest) add(g *Game) digest {
	d = d.text(g.Rules).number(int(g.Ruling)).number(len(g.Names))
	for seat, name := range g.Names {
		d = d.text(name).number(int(g.Roles[seat]))
	}
	d = d.number(len(g.Kills))
	for _, k := range g.Kills {
		d = d.number(k.Killer).number(k.Victim).number(int(k.Kind))
	}
	d = d.number(len(g.Adjustments))
	for _, a := range g.Adjustments {
		d = d.text(a.Name).number(a.Points).text(a.Reason)
	}
	d = d.number(len(g.Warnings))
	for _, w := range g.Warnings {
		d = d.number(w.Line).number(w.Column).text(w.Code).number(len(w.Args))
		for _, name := range slices.Sorted(maps.Keys(w.Args)) {
			d = d.text(name).text(w.Args[name])
		}
	}
	return d
}

// A digestReader reads what a digest wrote. Its strings share the digest's memory.
type digestReader struct{ data string }

func (r *digestReader) number() int {
	n, size := binary.Varint([]byte(r.data[:min(len(r.data), binary.MaxVarintLen32)]))
	r.data = r.data[size:]
	return int(n)
}

func (r *digestReader) text() string {
	length := r.number()
	s := r.data[:length]
	r.data = r.data[length:]
	return s
}

func (r *digestReader) warning() *source.Error {
	w := &source.Error{Line: r.number(), Column: r.number(), Code: r.text(), Args: source.Args{}}
	for range r.number() {
		name := r.text()
		w.Args[name] = r.text()
	}
	return w
}

func (r *digestReader) read(g *Game) {
	g.reset(r.text())
	g.Ruling = scoring.Ruling(r.number())
	for range r.number() {
		g.Names = append(g.Names, r.text())
		g.Roles = append(g.Roles, scoring.Role(r.number()))
	}
	for range r.number() {
		g.Kills = append(g.Kills, scoring.Kill{Killer: r.number(), Victim: r.number(), Kind: scoring.Kind(r.number())})
	}
	for range r.number() {
		g.Adjustments = append(g.Adjustments, scoring.Adjustment{Name: r.text(), Points: r.number(), Reason: r.text()})
	}
	for range r.number() {
		g.warn(r.warning())
	}
	_ = g.End.Replay(g.Roles, g.Kills) // they were played when they were read
	g.End.Rule(g.Ruling)
}
