package gamelog

import (
	"strings"

	"boyi/scoring"
)

// ornaments may stand around a heading or a result.
const ornaments = "-=*~[]()" + stops

// isRule reports whether a line is only drawn, as ----- is.
func isRule(text string) bool { return strings.TrimLeft(text, "-=*_~.─━═… ") == "" }

// A heading is the line that begins a game.
type heading struct {
	line   line // number 0 if there is none
	game   int  // the number that it gives, or 0
	remark string

	sameRoster bool // the game may have the last one's
	inherited  bool // and it has
}

// cutGame reads "game 2", "第二局" and the like, and the remark after them.
func cutGame(text string) (h heading, ok bool) {
	text = strings.Trim(text, ornaments)
	h.game, h.remark, ok = cutOrdinal(text, "局", "盘", "场", "把")
	if !ok {
		h.remark, ok = cutWord(text, "game", "游戏", "对局", "局")
		if ok && h.remark != "" {
			h.game, h.remark, ok = cutNumber(strings.TrimLeft(h.remark, stops))
		}
	}
	h.remark = strings.Trim(h.remark, ornaments)
	return h, ok && !isRoleWord(h.remark) // else a player is called that
}

// parseRound reads a line such as "Round 2", which counts either games or the turns of one.
func parseRound(text string) (n int, ok bool) {
	n, rest, ok := cutRound(strings.Trim(text, ornaments))
	return n, ok && rest == ""
}

// isHeading reports whether a line can begin a game.
func isHeading(text string) bool {
	_, isGame := cutGame(text)
	_, isRound := parseRound(text)
	return isGame || isRound
}

// parseHeading reports whether a line is a heading. A round is one if a round
// began this game too, or if no game is under way.
func (d *draft) parseHeading(text string) (heading, bool) {
	if h, ok := cutGame(text); ok {
		return h, true
	}
	if _, isRound := parseRound(text); !isRound || len(d.seats) == 0 {
		return heading{}, isRound
	}
	if _, byRounds := parseRound(d.heading.line.text); byRounds || d.chatter.heard {
		return heading{}, byRounds
	}
	var g Game
	return heading{}, d.settle(&g) == nil && g.End.Over()
}

// head takes in a heading, unless it ends the game in hand.
func (d *draft) head(l *line, h heading) (nextGame bool) {
	if len(d.seats) == 1 && d.seats[0].form == withGeneral && d.heading.line.number == 0 { // "Friday Spy Night"
		title := d.seats[0].line
		d.clear()
		d.doubt(title.faulty("log.title", nil))
	}
	ruling := rulingIn(h.remark)
	if len(d.seats) > 0 || d.nonsense != nil {
		switch {
		case ruling == scoring.Valid || h.game == 0:
		case h.game == d.heading.game: // "game 3 void", written under game 3
			d.notes.rule(l, ruling)
			return false
		case h.game < d.heading.game || h.game == 1:
			d.doubt(l.faulty("log.distant_ruling", nil))
		}
		return true
	}
	h.line, h.sameRoster = *l, anyClause(h.remark, saysSameRoster)
	d.heading, d.notes.rulings = h, nil
	if ruling != scoring.Valid {
		d.notes.rule(l, ruling)
	}
	if h.remark != "" {
		d.readRemark(l, h.remark)
	}
	return false
}

// readRemark reads the result in a heading. Nothing else in it may be a part of the game.
func (d *draft) readRemark(l *line, remark string) {
	d.notes.result = claim{parseResult(remark), *l}
	setting, _ := parseSetting(remark)
	t, row := d.cast.lex(remark), parseRow(remark)
	switch {
	case d.notes.result.side != scoring.NoSide:
	case setting != "", row.ok && !row.hasGeneral():
		d.broken = l.faultIn(remark, "log.in_heading", nil)
	case t.hasRole(), t.tellsOfDeath(), mentionsRules(remark), mentionsRuling(remark) && rulingIn(remark) == scoring.Valid:
		d.doubt(l.faultIn(remark, "log.unread_heading", nil))
	}
}

// anyClause reports whether test holds for a part of text between punctuation or brackets.
func anyClause(text string, test func(string) bool) bool {
	for clause := range strings.FieldsFuncSeq(text, isClauseEnd) {
		if test(strings.Trim(clause, ornaments)) {
			return true
		}
	}
	return false
}

func isClauseEnd(r rune) bool { return strings.ContainsRune(",.;:!()[]", r) }

func saysSameRoster(text string) bool {
	return isOneOf(text, "same", "same roster", "same players", "same as above", "same as before", "ditto", "同上", "同上局", "同上一局", "名单同上", "身份同上")
}
