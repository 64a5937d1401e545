package gamelog

import (
	"slices"
	"strings"

	"boyi/scoring"
)

// ornaments may stand around a heading or a result.
const ornaments = "-=*~[]()" + stops

// isRule reports whether a line is only drawn, as ----- is.
func isRule(text string) bool { return strings.Trim(text, "-=*_~.─━═… ") == "" }

// cutGame returns the remark that follows "game 2", "第二局" and the like.
func cutGame(text string) (remark string, ok bool) {
	text = strings.Trim(text, ornaments)
	if _, remark, ok = cutOrdinal(text, "局", "盘", "场", "把"); !ok {
		if remark, ok = cutWord(text, "game", "游戏", "对局", "局"); ok && remark != "" {
			_, remark, ok = cutNumber(strings.TrimLeft(remark, stops))
		}
	}
	remark = strings.Trim(remark, ornaments)
	return remark, ok && !isRoleWord(remark) // else a player is called that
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

// opensGame reports whether a line begins a game. A round does so if one began
// this game too, or if no game is under way.
func (d *draft) opensGame(text string) (remark string, ok bool) {
	if remark, ok = cutGame(text); ok {
		return remark, !d.says(text)
	}
	if _, ok = parseRound(text); !ok || len(d.seats) == 0 {
		return "", ok
	}
	if _, ok = parseRound(d.heading.text); ok || d.fromClient {
		return "", ok
	}
	var g Game
	return "", d.settle(&g) == nil && g.End.Over()
}

// head takes in a heading. Its remark is not read, so it must not be part of the game.
func (d *draft) head(l *line, remark string) {
	d.heading, d.result = *l, claim{parseResult(remark), *l}
	setting, _ := parseSetting(remark)
	s := parseSentence(remark, d.find)
	if d.result.side == scoring.NoSide && (setting != "" || parseRow(remark).ok || s.Dies && s.verb.voice != casual) {
		d.broken = l.faultIn(remark, "log.in_heading", nil)
	}
}

// A claim is a line that says who won.
type claim struct {
	side scoring.Side
	line line
}

// readAside reports whether a line only counts a round or states the result, and notes it.
func (d *draft) readAside(l *line, text string) bool {
	if n, ok := parseRound(text); ok {
		if n < d.round && d.rewound == nil {
			d.rewound = l.faulty("log.out_of_order", nil)
		}
		d.round, d.bottom = n, l.number
	} else if side := parseResult(text); side == scoring.NoSide || d.result.side != scoring.NoSide && d.result.side != side {
		return false
	} else {
		d.result = claim{side, *l}
	}
	d.setAside(l)
	return true
}

func (d *draft) setAside(l *line) {
	if len(d.asides) < maxEvents {
		d.asides = append(d.asides, l.number)
	}
}

// parseResult reads "Rebels win", "Winner: Spy", "主忠胜" and the like.
func parseResult(text string) scoring.Side {
	text, labelled := cutWord(strings.Trim(text, ornaments), "result:", "winner:", "winners:", "结果:", "胜方:", "胜者:", "获胜:", "赢家:")
	text, won := cutEnding(strings.TrimSuffix(text, "了"), " wins", " win", " won", "获胜", "胜利", "胜", "赢")
	if !labelled && !won {
		return scoring.NoSide
	}
	text, _ = cutWord(strings.TrimSpace(text), "the ", "本局")
	text, _ = cutEnding(text, "'s side", " side", "阵营", "方")
	switch role, _ := parseRoles(text); {
	case role == scoring.Lord, role == scoring.Loyalist, isOneOf(text, "主忠", "主公和忠臣", "lord and loyalists"):
		return scoring.LordSide
	case role == scoring.Rebel:
		return scoring.RebelSide
	case role == scoring.Spy:
		return scoring.SpySide
	}
	return scoring.NoSide
}

// checkResult warns if the log names a winner that its deaths do not give.
func (d *draft) checkResult(g *Game) {
	undecided := g.End.Winner() == scoring.NoSide && slices.Contains(g.Roles, scoring.Unknown)
	if d.result.side != scoring.NoSide && d.result.side != g.End.Winner() && !undecided {
		g.warn(d.result.line.faulty("log.other_result", nil))
	}
}
