package gamelog

import (
	"regexp"
	"slices"
	"strings"

	"boyi/engine/source"
	"boyi/scoring"
)

// This file deals with the lines that have no reading: a title and a client's
// chatter may be passed over, and any other is a doubt that needs its cause.

func (s *settling) excuseUnread() {
	isClient := s.isClient()
	s.g.Pasted = s.g.Pasted || isClient
	for i, p := range s.parts {
		switch {
		case p.kind == unreadItem && p.fault == nil && (p.isTitle && s.isTitle(i) || isClient && s.isChatter(i)):
			s.change(i).kind = asideItem
		case isClient && p.kind == entryItem && p.casual && p.entry.Dies:
			s.change(i).fault = p.at.faulty("log.card_or_kill", nil)
		}
	}
}

// isClient reports whether the game has lines that only a client writes.
func (s *settling) isClient() bool {
	forwards, backwards := s.clientOrder()
	return s.client || forwards >= 0 || backwards >= 0
}

// isTitle reports whether a line above the first game says nothing of it. It must
// look like a title, or else stand apart from the roster and name no player.
func (s *settling) isTitle(at int) bool {
	p, next := s.parts[at], s.first(seatItem, headingItem)
	t := s.cast.lex(p.text)
	isApart := next >= 0 && (s.parts[next].kind == headingItem || s.parts[next].line > p.line+1)
	isDated := dateLength(p.text) > 0 || strings.ContainsFunc(p.text, isDigit) && !t.has(name) && !t.has(seatNumber)
	return next >= 0 && !t.bearsOnScores() && (t.has(occasion) || isDated || isApart && !t.has(name) && (len(wordsIn(p.text)) != 2 || s.parts[next].kind == headingItem))
}

// isChatter reports whether a line of a client's log has no death or role, and is no part of the roster.
func (s *settling) isChatter(at int) bool {
	p, players := s.parts[at], s.cast.players
	t := s.cast.lex(p.text)
	if len(players) == 0 || at < players[len(players)-1].item || at == players[len(players)-1].item+1 && !t.has(name) && len(wordsIn(p.text)) == 2 {
		return false
	}
	isFine := t.has(reckoning) || t.starts(name) && signed.MatchString(p.text[t[0].to:])
	return !t.tellsOfDeath() && !t.hasRole() && !isFine && !isNote(p.text) && (!t.has(ruling) || t.has(name)) // a card may be 无效 for a player
}

var signed = regexp.MustCompile(`^[ :]*[+-]\d`)

// explain returns the doubt about a part.
func (s *settling) explain(at int) Doubt {
	p, players := s.parts[at], s.cast.players
	doubt := Doubt{Error: p.fault, item: at}
	t := slices.Clone(s.cast.lex(p.text))
	for _, word := range t {
		if word.class == name && word.value >= 0 {
			doubt.Named = append(doubt.Named, int(word.value))
		}
	}
	inRoster := len(players) == 0 || at < players[len(players)-1].item ||
		at == players[len(players)-1].item+1 && p.kind == unreadItem && doubt.Named == nil && !t.has(kills) && !t.tellsOfDeath()
	if inRoster || isNote(p.text) || p.kind == rulesItem {
		doubt.About = AboutLine
	}
	_, isRow := parseRow(p.text)
	stranger := s.cast.findStranger(p.text)
	switch {
	case s.isNationalWar():
		doubt.Error = p.at.faulty("log.national_war", nil)
	case p.fault != nil:
	case isNote(p.text):
		doubt.Error = p.at.faulty("log.not_note", nil)
	case len(players) == 0:
		doubt.Error = p.at.faulty("log.roster_first", nil)
	case inRoster:
		doubt.Error = p.at.faultIn(p.text, "log.not_roster", nil)
	case stranger != "":
		return s.explainStranger(doubt, stranger)
	case isRow && !t.has(name) && !t.tellsOfDeath():
		doubt.Error, doubt.About = p.at.faulty("log.late_seat", nil), AboutRoster
	default:
		doubt.Error = p.at.faultIn(p.text, "log.nonsense", nil)
	}
	return doubt
}

// explainStranger blames the roster, if the unknown name is in it but was not read as one.
func (s *settling) explainStranger(doubt Doubt, stranger string) Doubt {
	at := &s.parts[doubt.item].at
	for _, p := range s.cast.players {
		if words := p.name + " " + p.general; !p.named && strings.Contains(words, stranger) && (countHan(stranger) > 1 || slices.Contains(strings.Fields(words), stranger)) {
			fault := s.parts[p.item].at.faultIn(p.name, "log.two_names", source.Args{"name": stranger})
			return Doubt{Error: fault, About: AboutRoster, item: p.item}
		}
	}
	doubt.Error = at.faultIn(stranger, "log.stranger", nil)
	others := slices.Clone(s.g.Names)
	if doubt.Named != nil { // few players kill themselves
		others[doubt.Named[0]] = ""
	}
	if meant := nearest(stranger, others); meant != "" {
		doubt.Error = at.faultIn(stranger, "log.misspelt", source.Args{"meant": meant})
	}
	return doubt
}

// findStranger returns the first of the unknown words that would let a line be read if they were players' names.
func (c *cast) findStranger(text string) (stranger string) {
	_, text = cutNumbering(text)
	p, t := parser{c, text}, slices.Clone(c.lex(text))
	for i, word := range slices.Backward(t) {
		if unknown := p.textOf(t[i : i+1]); word.class == other && countHan(unknown) <= 4 && strings.Count(unknown, " ") <= 1 {
			stranger, t[i].meaning = unknown, meaning{class: name}
		}
	}
	if clauses, ok := p.line(t); !ok || len(clauses) == 0 {
		return ""
	}
	return stranger
}

// isNationalWar reports whether the lines that were not read name 国战, or give the players kingdoms.
func (s *settling) isNationalWar() bool {
	kingdoms := 0
	for _, p := range s.parts[:min(len(s.parts), scoring.MaxPlayers)] {
		if p.kind <= unreadItem && containsAny(strings.ToLower(p.text), "国战", "國戰", "hegemony") {
			return true
		} else if p.kind == unreadItem && slices.ContainsFunc(strings.FieldsFunc(p.text, isGap), isKingdom) {
			kingdoms++
		}
	}
	return kingdoms > 1 || kingdoms == 1 && s.client
}

func isKingdom(word string) bool {
	word, _ = cutEnding(word, "国", "势力", "雄")
	return isOneOf(word, "魏", "蜀", "吴", "吳", "群", "晋", "野心家")
}
