package notation

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"boyi/engine"
	"boyi/engine/source"
)

// This file finds the words with which a label says whose turn it is.

// kindNamed returns the kind whose keyword is name.
func kindNamed(name string) engine.Kind {
	for kind := engine.Max; kind <= engine.Chance && (len(name) == len("max") || len(name) == len("chance")); kind++ {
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
	engine.Chance: {"random", "随机", "隨機", "机会", "機會", "nature", "exp", "🎲"},
}

// kindCalled returns the kind that a whole name stands for, as "maxnode", "Min player", "MIN2" and "极小层" do.
func kindCalled(name string) engine.Kind {
	name = strings.ToLower(strings.TrimRight(strings.Trim(name, "()[]"), "0123456789 _"))
	for _, suffix := range []string{"nodes", "node", "player", "layer", "level", "style", "节点", "结点", "節點", "层", "層", "方"} {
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

// meansLeaf reports whether a word, given as a node's kind, says that nobody moves there.
func meansLeaf(word string) bool {
	return strings.EqualFold(word, "leaf") || strings.EqualFold(word, "terminal")
}

// kindsIn returns the kinds that free text such as "B (min)", "MIN B" or "B (Max node)" mentions.
// Max is also a name, so outside brackets the keyword must be in capitals.
func kindsIn(label string) (kinds []engine.Kind) {
	label = strings.Map(source.Fold, label)
	aside := ""
	if open := strings.IndexAny(label, "(["); open >= 0 {
		aside = strings.ToLower(label[open:])
	}
	isMark := func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) }
	words, asideWords := strings.FieldsFunc(label, isMark), strings.FieldsFunc(aside, isMark)
	isInAside := func(word string) bool {
		return slices.Contains(asideWords, word) || word[0] > unicode.MaxASCII && (strings.Contains(aside, word) || strings.Contains(label, word+"节点") || strings.Contains(label, word+"结点"))
	}
	for kind := engine.Max; kind <= engine.Chance; kind++ {
		name, signs := kind.String(), [...]string{engine.Max: "▲△", engine.Min: "▼▽", engine.Chance: ""}[kind]
		if slices.Contains(words, strings.ToUpper(name)) || slices.Contains(asideWords, name) || strings.ContainsAny(label, signs) ||
			slices.ContainsFunc(synonyms[kind], isInAside) || kindCalled(label) == kind {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

// mentionsMin reports whether a label may mean that MIN moves there, as "min_root" and 轮到MIN may.
func mentionsMin(label string) bool {
	return strings.ContainsAny(label, "mM小▼▽") && (kindCalled(label) == engine.Min || minInLabel().MatchString(label))
}

var minInLabel = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(^|[^a-zA-Z])(MIN|[mM]in)([^a-z]|$)|[极極最]小|(?i:max\w*\W+(false|no)\b)`)
})

// mentionsKind reports whether the label of an inner node needs quotes to be only a name.
func mentionsKind(label string) bool {
	return len(label) > 2 && (mentionsMin(label) || kindsIn(label) != nil)
}

// impliedKind returns the kind that an inner node's label or shape gives it, if the tree has values.
func (h *head) impliedKind() engine.Kind {
	switch {
	case h.kind != engine.Alternate:
		return engine.Alternate
	case h.form == exact:
		return h.drawnAs
	case h.form != free && !strings.ContainsAny(h.label, " 点"):
		return cmp.Or(kindNamed(h.label), h.drawnAs)
	}
	kinds := kindsIn(h.label)
	if len(kinds) > 1 {
		fail(h.at, "notation.two_kinds", h.label)
	}
	return cmp.Or(append(kinds, h.drawnAs)...)
}
