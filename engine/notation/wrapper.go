package notation

import (
	"cmp"
	"slices"
	"strings"
)

// This file takes a tree out of a dictionary that holds it beside its title.

var (
	treeKeys = []string{"tree", "gametree", "root", "game", "data", "graph", "edges", "nodes"}

	// asideKeys may hold more than text, and say nothing of the game.
	asideKeys = strings.Fields("id version year week number question exercise points seed depth branching branchingfactor meta metadata tags")
)

// unwrapped returns the tree and the tables in a wrapper, or else the parts as they are.
func (l *literal) unwrapped(parts []part) []part {
	wrapper := parts[0].item
	treeKey := l.wrappedKey(wrapper)
	if treeKey == noItem {
		return parts
	}
	inside := []part{{l.headOf(treeKey).label, treeKey + 1}}
	for key, value := range l.entries(wrapper) {
		name, content := l.headOf(key).label, l.headOf(value)
		switch {
		case key == treeKey || l.shape(value) == nullAtom || slices.Contains(asideKeys, plainKey(name)) && l.shape(value) != quotedAtom:
		case l.shape(value) == dictionary && l.isTable(value):
			inside = append(inside, part{name, value})
		case l.shape(value) != quotedAtom || isNumber(content.label) && !slices.Contains(asideKeys, plainKey(name)):
			fail(l.at(key), "notation.unknown_field", name)
		case plainKey(name) == "root":
			l.rootName = &content
		case plainKey(name) == "title":
			l.comments.lines = slices.Insert(l.comments.lines, 0, firstLine(content.label))
			l.remarks.above++
		default:
			l.remarks.others = append(l.remarks.others, name+": "+content.label)
		}
	}
	return append(inside, parts[1:]...)
}

// wrappedKey returns the key under which a dictionary holds a whole tree, or noItem if it is a tree itself.
func (l *literal) wrappedKey(i item) item {
	const mostKeys = 32
	if l.shape(i) != dictionary || l.length(i) > 2*mostKeys {
		return noItem
	}
	named, other, hasTitle := item(0), item(0), false
	for key, value := range l.entries(i) {
		name := l.headOf(key).label
		f := fieldNamed(name)
		switch {
		case f == childrenField || f == sideField || f == valueField && l.isAtom(value):
			return noItem
		case l.isAtom(value):
			hasTitle = hasTitle || l.shape(value) == quotedAtom && (f == remarkField || f == labelField || f == idField)
		case l.childNames(value).words && l.shape(value) != dictionary && l.length(value) == int(l.ends[value]-value-1): // it has children
		case slices.Contains(treeKeys, plainKey(name)) && (l.shape(value) != dictionary || !l.childNames(value).words || hasTitle):
			named = cmp.Or(named, key)
		case f == noField && !slices.Contains(asideKeys, plainKey(name)):
			other = cmp.Or(other, key)
		}
	}
	switch {
	case named != 0 && (l.length(i) > 2 || strings.HasSuffix(plainKey(l.headOf(named).label), "tree") || !l.isEmpty(named+1) && !l.isAtom(named+2)):
		return named
	case other != 0 && hasTitle:
		return other
	}
	return noItem
}
