package gamelog

import (
	"slices"
	"strings"

	"boyi/scoring"
)

// notes are the lines of a game that are neither its roster nor its play.
type notes struct {
	result      claim
	rulings     []rulingLine
	adjustments []adjustmentLine
	asides      []int // the lines of rounds, results and empty rows
}

// A claim is a line that says who won.
type claim struct {
	side scoring.Side
	line line
}

type rulingLine struct {
	ruling scoring.Ruling
	number int
}

type adjustmentLine struct {
	scoring.Adjustment
	line line
}

func (n *notes) setAside(l *line) {
	if len(n.asides) < maxEvents {
		n.asides = append(n.asides, l.number)
	}
}

func (n *notes) rule(l *line, ruling scoring.Ruling) {
	if len(n.rulings) < maxEvents {
		n.rulings = append(n.rulings, rulingLine{ruling, l.number})
	}
}

// readNote reports whether a line is a note, and takes it in.
func (r *Reader) readNote(l *line, text string) bool {
	d := &r.draft
	round, isRound := parseRound(text)
	side := parseResult(text)
	ruling := parseRuling(text)
	alias, isAlias := parseAlias(text)
	adjustment, isAdjustment := parseAdjustment(text)
	switch {
	case isRound:
		if round < d.round && d.rewound == nil {
			d.rewound = l.faulty("log.out_of_order", nil)
		}
		d.round, d.bottom = round, l.number
		d.notes.setAside(l)
	case side != scoring.NoSide && (d.notes.result.side == scoring.NoSide || d.notes.result.side == side):
		d.notes.result = claim{side, *l}
		d.notes.setAside(l)
	case isAdjustment:
		d.adjust(l, adjustment)
	case isAlias:
		r.addAlias(alias)
	case ruling != scoring.Valid && !d.isAboutPlayer(text):
		d.notes.rule(l, ruling)
	case len(d.events) == 0 && d.heading.line.number > 0 && saysSameRoster(strings.Trim(text, ornaments)):
		d.heading.sameRoster = true
		d.notes.setAside(l)
	default:
		return false
	}
	return true
}

// isAboutPlayer reports whether a line that reads as a ruling is rather about someone called Void.
func (d *draft) isAboutPlayer(text string) bool {
	t := d.cast.lex(text)
	return t.starts(name) && len(t) > 1 || !d.closed && parseRow(text).ok
}

func (r *Reader) addAlias(a Alias) {
	if !slices.Contains(r.aliases, a) {
		r.aliases = append(r.aliases, Alias{strings.Clone(a.Other), strings.Clone(a.Name)})
	}
	r.draft.cast.link(a)
}

// cutKeyword removes the word that a note begins with, and the marks after it.
func cutKeyword(text string, words ...string) (rest string, ok bool) {
	rest, ok = cutWord(text, words...)
	return strings.TrimLeft(rest, " :"), ok && !splitsWord(text, len(text)-len(rest))
}

var (
	aliasWords  = []string{"alias", "别名", "別名"}
	adjustWords = []string{"adjust", "调整", "調整"}
)

// parseAlias reads: alias = "alias" name "=" name.
func parseAlias(text string) (Alias, bool) {
	rest, ok := cutKeyword(strings.TrimRight(text, stops), aliasWords...)
	if !ok {
		return Alias{}, false
	}
	other, name, spaced := strings.Cut(rest, " = ") // a name may have its own =
	if !spaced {
		other, name, _ = strings.Cut(rest, "=")
	}
	a := Alias{Name(other), Name(name)}
	return a, a.Other != "" && a.Name != "" && !strings.Contains(name, " = ") && !isRoleWord(a.Name)
}

var rulingWords = [...][]string{
	scoring.Void:  {"void", "voided", "作废", "不计分", "不算", "无效", "作廢", "不計分"},
	scoring.Drawn: {"draw", "drawn", "a draw", "平局", "和局", "打平"},
}

// parseRuling reads a line such as "void", "本局作废" or "draw, out of cards".
func parseRuling(text string) scoring.Ruling {
	text, _ = cutWord(strings.Trim(Name(text), ornaments), "result:", "结果:")
	text, _ = cutWord(strings.TrimSpace(text), "this game is ", "this game ", "game ", "本局", "此局", "这局", "这把")
	for ruling, words := range rulingWords {
		rest, ok := cutWord(text, words...)
		if ok && isReason(strings.TrimPrefix(rest, "了"), startsHan(text)) || isOneOf(text, words...) {
			return scoring.Ruling(ruling)
		}
	}
	return scoring.Valid
}

// isReason reports whether what follows a ruling is set off from it, and is no question.
// In English a space is not enough: "draw two cards" rules nothing.
func isReason(text string, afterChinese bool) bool {
	words := strings.TrimLeft(text, " ")
	setOff := words == "" || strings.ContainsRune(",.;:!([-", rune(words[0])) || afterChinese && words != text
	return setOff && !strings.ContainsAny(text, "?吗")
}

// rulingIn returns the ruling in a heading's remark, if one of its clauses is one.
func rulingIn(remark string) (ruling scoring.Ruling) {
	anyClause(remark, func(clause string) bool {
		ruling = parseRuling(clause)
		return ruling != scoring.Valid
	})
	return ruling
}

func mentionsRuling(text string) bool {
	text = strings.ToLower(text)
	return slices.ContainsFunc(slices.Concat(rulingWords[:]...), func(word string) bool { return strings.Contains(text, word) })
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
	if isOneOf(text, "主忠", "主公和忠臣", "lord and loyalists") {
		return scoring.LordSide
	}
	role, _ := parseRoles(text)
	return role.Side()
}

// checkResult warns if the log names a winner that its deaths do not give.
func (n *notes) checkResult(g *Game) {
	undecided := g.End.Winner() == scoring.NoSide && slices.Contains(g.Roles, scoring.Unknown)
	if n.result.side != scoring.NoSide && n.result.side != g.End.Winner() && !undecided {
		g.warn(n.result.line.faulty("log.other_result", nil))
	}
}
