package gamelog

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"boyi/scoring"
)

// isRemark reports whether the tokens after the last word of a sentence can be
// left unread: they are set off from it, and could not deny, doubt or add to it.
func (p *parser) isRemark(s sentence, last token, t tokens) bool {
	if !p.isSetOff(last, t) || p.isSlip(t.skip(stop, opening)) {
		return false
	}
	if s.verb.bare && !strings.Contains(p.textOf(t), "摸") { // only a death is rewarded with cards
		return false
	}
	for i, word := range t {
		switch {
		case word.class == hedge, word.class.isVerb():
			return false
		case word.class == name && int(word.value) != s.killer.seat, word.class == seatNumber:
			return false
		case word.class == by && s.killer.seat == scoring.NoKiller: // a killer who is not in the roster
			return false
		case word.class == role && (word.value == 0 || !t[i+1:].starts(other)): // a question, or someone's role
			return false
		}
	}
	return true
}

// isRoutine reports whether a remark is of a kind that follows a death. Any other
// may take the death back in words that are not among the hedges.
func (p *parser) isRoutine(t tokens) bool {
	text := strings.ToLower(p.textOf(t))
	return t.has(card) || t.skip(stop, opening).starts(using) || !strings.ContainsFunc(text, unicode.IsLetter) ||
		containsAny(text, routineWords...)
}

// isSetOff reports whether tokens follow the last word after punctuation or a space, and do not go on with it.
func (p *parser) isSetOff(last token, t tokens) bool {
	switch {
	case t.starts(stop, opening):
		listGoesOn := p.enumerates && p.textOf(t[:1]) == "," && strings.Count(p.text, ",") == 1
		return !listGoesOn
	case t.starts(and, slash, possessive):
		return false
	case last.to == t[0].from:
		first, _ := utf8.DecodeRuneInString(p.textOf(t))
		return unicode.Is(unicode.So, first) // an emoji
	}
	return last.class != name || last.value < 0 || !p.cast.beginsAnother(int(last.value)) // "Bo Lee" may be meant for Bo Li
}

// isSlip reports whether tokens begin with what is nearly a role, or nearly a Chinese name.
func (p *parser) isSlip(t tokens) bool {
	if !t.starts(other) {
		return false
	}
	word := p.textOf(t[:1])
	return isRoleSlip(word) || startsHan(word) && p.cast.nearest(word) != ""
}
