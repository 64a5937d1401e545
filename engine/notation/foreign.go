package notation

import (
	"cmp"
	"slices"
	"strings"

	"boyi/engine/source"
)

// A foreignFormat holds trees or games, and is not read.
type foreignFormat struct {
	name   string
	starts []string // of the lines that give it away; one that ends in \n is a whole line
}

var foreignFormats = []foreignFormat{
	{"SVG", []string{"<svg"}},
	{"GraphML", []string{"<graphml"}},
	{"HTML", []string{"<html", "<!DOCTYPE html"}},
	{"XML", []string{"<?xml"}},
	{"Gambit NFG", []string{"NFG 1 "}},
	{"istgame", []string{`\begin{istgame}`}},
	{"qtree", []string{`\Tree `, `\Tree[`}},
	{"TikZ", []string{`\begin{tikzpicture}`, `\tikz`, `\node`}},
	{"PlantUML", []string{"@startuml", "@startmindmap", "@startwbs"}},
	{"Mermaid mindmap", []string{"mindmap\n"}},
	{"Mermaid stateDiagram", []string{"stateDiagram\n", "stateDiagram-v2\n"}},
	{"Mermaid sequenceDiagram", []string{"sequenceDiagram\n"}},
	{"Mermaid classDiagram", []string{"classDiagram\n"}},
	{"YAML", []string{"children:\n", "- children:\n"}},
	{"SGF", []string{"(;GM[", "(;FF[", "(;SZ[", "(;CA["}},
	{"PGN", []string{`[Event "`}},
	{"RTF", []string{`{\rtf`}},
	{"PDF", []string{"%PDF-"}},
}

// unlessForeign returns r, or else the fault that names the format of its text.
// Some of those would pass for an outline, and for the wrong tree.
func (r reading) unlessForeign() reading {
	if r.options.From != "" || r.tree != nil && r.notation != Outline && r.doubted == 0 {
		return r
	}
	const enough = 8 << 10
	beginning := r.text[:min(len(r.text), enough)]
	for _, format := range foreignFormats {
		if at, found := lineStartingWith(beginning, format.starts); found {
			return reading{parser: r.parser, fault: r.errorAt(at, "notation.foreign", source.Args{"format": format.name})}
		}
	}
	if r.tree == nil {
		r.fault = cmp.Or(r.drawingOrCode(beginning), r.fault)
	}
	return r
}

// drawingOrCode returns the fault for a tree that is drawn with characters or built by calls, or nil.
func (r reading) drawingOrCode(beginning string) error {
	at := 0
	for line := range strings.Lines(beginning) {
		forks := strings.Contains(line, "/") && strings.Contains(line, `\`) || strings.ContainsAny(line, "┴┬╭╮┐")
		if forks && strings.TrimFunc(line, func(c rune) bool { return isSpace(c) || isGuide(c) || strings.ContainsRune(`/\|_-`, c) }) == "" {
			return r.errorAt(at, "notation.foreign_drawing", nil)
		}
		if call := strings.Index(line, "Node("); call >= 0 && strings.Count(beginning, "Node(") > 1 {
			return r.errorAt(at+call, "notation.foreign_code", nil)
		}
		at += len(line)
	}
	return nil
}

// looksForeign reports whether a label, alone on a line, would give a format away.
func looksForeign(label string) bool {
	if len(label) < len("mindmap") && !strings.ContainsAny(label[:1], `<\`) { // as nearly all are
		return false
	}
	return slices.ContainsFunc(foreignFormats, func(f foreignFormat) bool {
		_, found := lineStartingWith(label, f.starts)
		return found
	})
}

func lineStartingWith(text string, starts []string) (at int, found bool) {
	for line := range strings.Lines(text) {
		bare := strings.TrimSpace(line)
		for _, start := range starts {
			if strings.HasPrefix(bare, start) || bare == strings.TrimSuffix(start, "\n") {
				return at + strings.Index(line, bare), true
			}
		}
		at += len(line)
	}
	return 0, false
}
