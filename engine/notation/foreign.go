package notation

import (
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
	at := 0
	for line := range strings.Lines(beginning) {
		if isFork(line) {
			return reading{parser: r.parser, fault: r.errorAt(at, "notation.foreign_drawing", nil)}
		}
		at += len(line)
	}
	for _, call := range []string{"Node(", "dict("} {
		if r.tree == nil && strings.Count(beginning, call) > 1 {
			return reading{parser: r.parser, fault: r.errorAt(strings.Index(beginning, call), "notation.foreign_code", nil)}
		}
	}
	return r
}

// isFork reports whether a line holds only the strokes that join a node to its
// children in a tree that is drawn from the top down.
func isFork(line string) bool {
	isStroke := func(r rune) bool { return isSpace(r) || isGuide(r) || strings.ContainsRune(`/\|_-+`, r) }
	return strings.TrimFunc(line, isStroke) == "" &&
		(strings.Contains(line, "/") && strings.Contains(line, `\`) || strings.ContainsAny(line, "┴┬┼┐╮") || strings.Contains(line, "-+"))
}

// looksForeign reports whether a label, alone on a line, would give a format away.
func looksForeign(label string) bool {
	if len(label) < len("mindmap") && (isLetter(label[0]) || isDigit(label[0])) { // as nearly all are
		return false
	}
	return isFork(label) || slices.ContainsFunc(foreignFormats, func(f foreignFormat) bool {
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
