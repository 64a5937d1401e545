package gamelog

import (
	"slices"
	"unicode"
	"unicode/utf8"
)

// A token is a word and its place in a line.
type token struct {
	meaning
	from, to int32
}

// tokens are what is left of a line. Their methods change nothing, so a parser
// backs out of a wrong turn by keeping what it had.
type tokens []token

// first returns the next token, which has the class end if there is none.
func (t tokens) first() token {
	if len(t) == 0 {
		return token{meaning: meaning{class: end}}
	}
	return t[0]
}

// starts reports whether the next token has one of the classes.
func (t tokens) starts(classes ...class) bool { return slices.Contains(classes, t.first().class) }

// skip drops the tokens at the front that have one of the classes.
func (t tokens) skip(classes ...class) tokens {
	for len(t) > 0 && slices.Contains(classes, t[0].class) {
		t = t[1:]
	}
	return t
}

func (t tokens) has(c class) bool {
	return slices.ContainsFunc(t, func(word token) bool { return word.class == c })
}

// tellsOfDeath reports whether there is a verb that can only mean a death, or its undoing.
func (t tokens) tellsOfDeath() bool {
	return slices.ContainsFunc(t, func(word token) bool { return word.class.isVerb() && !word.casual })
}

// hasRole reports whether a role is named in full.
func (t tokens) hasRole() bool {
	return slices.ContainsFunc(t, func(word token) bool { return word.class == role && word.value != 0 && !word.isOneLetter() })
}

// bearsOnScores reports whether there is a word with which a game or its points are told.
func (t tokens) bearsOnScores() bool {
	return t.tellsOfDeath() || t.hasRole() || t.has(ruling) || t.has(reckoning) || t.has(everyone) || t.has(name) && t.has(kills)
}

func (t token) isOneLetter() bool { return t.class == role && t.casual }

// A lexer cuts lines into players' names and the words of the lexicon.
type lexer struct {
	names          dictionary
	line, matching tokens // memory to use again
}

// wordsAt appends every word that begins at an offset. Of two that are as long, the name comes later.
func (x *lexer) wordsAt(found tokens, text string, at int) tokens {
	return x.names.wordsAt(lexicon.wordsAt(found, text, at), text, at)
}

func (x *lexer) beginsWithName(text string) bool {
	x.matching = x.names.wordsAt(x.matching[:0], text, 0)
	return len(x.matching) > 0
}

// lex cuts a line by always taking the longest word. The tokens are good until the next call.
func (x *lexer) lex(text string) tokens {
	line := x.line[:0]
	for at := skipSpaces(text, 0); at < len(text); {
		longest := token{from: int32(at)}
		x.matching = x.wordsAt(x.matching[:0], text, at)
		for _, word := range x.matching {
			if word.to >= longest.to && !splitsWord(text, int(word.to)) {
				longest = word
			}
		}
		if length := dateLength(text[at:]); length > 0 && (longest.class != name || at+length > int(longest.to)) {
			longest = token{meaning{class: remark}, int32(at), int32(at + length)}
		} else if longest.class == other {
			longest.to = int32(wordEnd(text, at))
		}
		line = join(line, longest)
		at = skipSpaces(text, int(longest.to))
	}
	x.line = line
	return line
}

// join appends a token, or runs it into the last if both are unknown. So is a
// role of one character that touches unknown text: 黄忠 and 反馈 name no role.
func join(line tokens, word token) tokens {
	if len(line) == 0 {
		return append(line, word)
	}
	last := &line[len(line)-1]
	short := func(t token) bool { return t.isOneLetter() && last.to == word.from }
	if last.class == other && (word.class == other || short(word)) || short(*last) && word.class == other {
		*last = token{from: last.from, to: word.to}
		return line
	}
	return append(line, word)
}

// anyCut reports whether accept takes some way of cutting the whole of a line into
// known words. The longest word is not always right: with a player called 死神,
// 甲杀死神 is 甲, 杀 and 死神.
func (x *lexer) anyCut(text string, accept func(tokens) bool) bool {
	budget := 200 // words found, since names such as 甲, 甲甲 and 甲甲甲 allow very many cuts
	var extend func(line tokens, at int) bool
	extend = func(line tokens, at int) bool {
		at = skipSpaces(text, at)
		if at == len(text) {
			return accept(line)
		}
		words := x.wordsAt(nil, text, at)
		budget -= len(words)
		for _, word := range slices.Backward(words) {
			// AnnkillsBo can be read, but Louis is not "Lou is".
			if splitsWord(text, at) && word.class != kills && line[len(line)-1].class != kills {
				continue
			}
			if budget >= 0 && extend(append(line, word), int(word.to)) {
				return true
			}
		}
		return false
	}
	return extend(nil, 0)
}

func skipSpaces(text string, at int) int {
	for at < len(text) && text[at] == ' ' {
		at++
	}
	return at
}

// splitsWord reports whether an offset lies between two figures, or two letters of a script that has spaces.
func splitsWord(text string, at int) bool {
	if at == 0 || at == len(text) || text[at] == ' ' {
		return false
	}
	after, _ := utf8.DecodeRuneInString(text[at:])
	before, _ := utf8.DecodeLastRuneInString(text[:at])
	return isDigit(before) && isDigit(after) || isSpelling(before) && isSpelling(after)
}

func isSpelling(r rune) bool {
	return isLatin(r) || r >= utf8.RuneSelf && r < '⺀' && unicode.IsLetter(r)
}

// wordEnd returns the end of the word at an offset. In Chinese, that is one character.
func wordEnd(text string, at int) int {
	for {
		_, size := utf8.DecodeRuneInString(text[at:])
		at += size
		if !splitsWord(text, at) {
			return at
		}
	}
}
