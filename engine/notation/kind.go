package notation

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"boyi/engine"
	"boyi/engine/source"
)

// This file finds the words with which a text says whose turn it is.

// kindNamed returns the kind whose keyword is name.
func kindNamed(name string) engine.Kind {
	for kind := engine.Max; kind <= engine.Chance && len(name) >= len("max"); kind++ {
		if strings.EqualFold(name, kind.String()) {
			return kind
		}
	}
	return engine.Alternate
}

// synonyms are what free text and pictures have for each kind besides its keyword.
var synonyms = [...][]string{
	engine.Max:    {"maximizer", "maximiser", "maximizing", "maximising", "极大", "極大", "▲", "△"},
	engine.Min:    {"minimizer", "minimiser", "minimizing", "minimising", "极小", "極小", "▼", "▽"},
	engine.Chance: {"random", "随机", "隨機", "机会", "機會"},
}

// kindCalled returns the kind that a whole name stands for, as "maxnode", "Min player" and "极小层" do.
func kindCalled(name string) engine.Kind {
	name = strings.ToLower(strings.Trim(name, "()[]"))
	for _, suffix := range []string{"node", "player", "layer", "style", "节点", "结点", "節點", "层", "層", "方"} {
		name = strings.TrimSuffix(name, suffix)
	}
	name = strings.TrimRight(name, " _-")
	for kind, words := range synonyms {
		if slices.Contains(words, name) {
			return engine.Kind(kind)
		}
	}
	return kindNamed(name)
}

// kindIn returns the kind that free text such as "B (min)", "MIN B" or "B (Max node)" mentions.
// Max is also a name, so outside brackets the keyword must be in capitals.
func kindIn(label string) engine.Kind {
	label = strings.Map(source.Fold, label)
	aside := ""
	if open := strings.IndexAny(label, "(["); open >= 0 {
		aside = strings.ToLower(label[open:])
	}
	isMark := func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) }
	isInAside := func(word string) bool { return strings.Contains(aside, word) }
	words, asideWords := strings.FieldsFunc(label, isMark), strings.FieldsFunc(aside, isMark)
	for kind := engine.Max; kind <= engine.Chance; kind++ {
		name := kind.String()
		if slices.Contains(words, strings.ToUpper(name)) || slices.Contains(asideWords, name) || slices.ContainsFunc(synonyms[kind], isInAside) {
			return kind
		}
	}
	return kindCalled(label)
}

// callsMin reports whether a label such as MIN1 or ▽ names MIN, although not by the keyword.
func callsMin(label string) bool {
	return kindCalled(strings.TrimRight(label, "0123456789")) == engine.Min
}

// minStarts matches a sentence, in lower case, that gives the root to MIN.
var minStarts = sync.OnceValue(func() *regexp.Regexp {
	const player = `(\bmin(imi[sz]er)?\b|极小|極小)`
	return regexp.MustCompile(player + `( player| node)?( moves| goes| plays| is| at| the)* (first|starts|begins|root|to move)\b|` +
		player + `.{0,3}先|` +
		`(\broot|\bfirst player|\bfirst move|根|先手)( node| player|.点|.點)?( is| an?| the|[ :=是为為])+` + player)
})

// checkWhoStarts warns if MAX has the root only by default, and its label, a title or a comment says MIN.
func (p *parser) checkWhoStarts(t *engine.Tree) {
	if !t.HasValues() || t.IsLeaf(engine.Root) || t.Declared(engine.Root) != engine.Alternate {
		return
	}
	if !p.root.quoted && callsMin(p.root.label) {
		p.warn(p.root.at, "notation.min_in_label", p.root.label)
	}
	for _, remarks := range [][]string{p.frame.comments, p.comments} {
		for _, remark := range remarks[:min(len(remarks), mostTitles)] {
			if len(remark) < longestTitle && minStarts().MatchString(strings.ToLower(strings.Map(source.Fold, remark))) {
				p.warn(max(strings.Index(p.text, remark), 0), "notation.min_in_title", "")
				return
			}
		}
	}
}
