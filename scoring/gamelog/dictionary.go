package gamelog

import (
	"unicode"
	"unicode/utf8"
)

// A dictionary finds the words that a text begins with, whatever their case and
// spacing. It is a trie, so one walk finds them all, even if a thousand names are
// prefixes of each other. The zero dictionary is empty.
type dictionary struct {
	initials [256]int32 // the first letters' nodes, chained by the letter's low byte
	nodes    []node     // from 1
}

// A node is a letter that follows its parent's.
type node struct {
	letter         rune
	child, sibling int32
	meaning        meaning // of the word that ends here; its class is other if none does
}

// clear forgets the words and keeps the memory.
func (d *dictionary) clear() { d.initials, d.nodes = [256]int32{}, d.nodes[:0] }

// children returns the link to the first node that may follow a parent, or 0, with a letter.
func (d *dictionary) children(parent int32, letter rune) *int32 {
	if parent == 0 {
		return &d.initials[byte(letter)]
	}
	return &d.nodes[parent].child
}

// follow returns the node of a letter after a parent, or 0.
func (d *dictionary) follow(parent int32, letter rune) int32 {
	at := *d.children(parent, letter)
	for at != 0 && d.nodes[at].letter != letter {
		at = d.nodes[at].sibling
	}
	return at
}

// entry returns the place for a word's meaning, which is good until the next call.
func (d *dictionary) entry(word string) *meaning {
	if len(d.nodes) == 0 {
		d.nodes = append(d.nodes, node{})
	}
	at := int32(0)
	for _, letter := range word {
		if letter == ' ' {
			continue
		}
		letter = lower(letter)
		next := d.follow(at, letter)
		if next == 0 {
			next = int32(len(d.nodes))
			d.nodes = append(d.nodes, node{letter: letter, sibling: *d.children(at, letter)})
			*d.children(at, letter) = next
		}
		at = next
	}
	return &d.nodes[at].meaning
}

// wordsAt appends the words that begin at an offset of text, shortest first.
func (d *dictionary) wordsAt(found tokens, text string, start int) tokens {
	at := int32(0)
	for i := start; i < len(text); {
		letter, size := utf8.DecodeRuneInString(text[i:])
		i += size
		if letter == ' ' {
			continue
		}
		at = d.follow(at, lower(letter))
		if at == 0 {
			break
		}
		if m := d.nodes[at].meaning; m.class != other {
			found = append(found, token{m, int32(start), int32(i)})
		}
	}
	return found
}

// lookUp returns the meaning of a whole word.
func (d *dictionary) lookUp(word string) meaning {
	var room [8]token
	found := d.wordsAt(room[:0], word, 0)
	if len(found) == 0 || int(found[len(found)-1].to) < len(word) {
		return meaning{}
	}
	return found[len(found)-1].meaning
}

// lower is [unicode.ToLower] without its slow search for the cases of Chinese.
func lower(r rune) rune {
	if '一' <= r && r <= '鿿' {
		return r
	}
	return unicode.ToLower(r)
}
