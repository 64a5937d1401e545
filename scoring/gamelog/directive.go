package gamelog

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"boyi/engine/source"
	"boyi/scoring"
)

// A directive is a line that begins with a word of its own.

// An Alias says that Other is another name of the player called Name.
// If the two are the same, it says only that this is a player.
type Alias struct{ Other, Name string }

// A Kinship says whether a log is a copy of another file in its folder.
type Kinship struct {
	File   string
	IsCopy bool
}

// cutKeyword removes the word that a directive begins with, and the marks after it.
func cutKeyword(text string, words ...string) (rest string, ok bool) {
	rest, ok = cutWord(text, words...)
	return strings.TrimLeft(rest, " :="), ok && rest != "" && !splitsWord(text, len(text)-len(rest))
}

// parseFormat reads: format = "format" number.
func parseFormat(text string) (value string, ok bool) {
	value, ok = cutKeyword(strings.TrimRight(text, stops), "format", "格式")
	_, isNumber := parseNumber(strings.ReplaceAll(value, ".", ""))
	return value, ok && isNumber
}

func checkVersion(l *line, value string) *source.Error {
	if n, err := strconv.Atoi(value); err != nil || n < 1 || n > version {
		return l.faultIn(value, "log.version", source.Args{"newest": strconv.Itoa(version)})
	}
	return nil
}

// parseRules reads: rules = "rules" (word | file) | set "rules". A set that is built in comes back by its own name.
func parseRules(text string) (value string, ok bool) {
	text = strings.TrimRight(text, stops)
	value, ok = cutKeyword(text, "rules", "规则", "規則")
	if !ok {
		value, ok = cutEnding(text, "rules", "规则", "規則")
		value = strings.TrimSpace(value)
		ok = ok && builtInRules(value) != ""
	}
	if name := builtInRules(value); name != "" {
		return name, ok
	}
	return value, ok && (isRulesFile(value) || !strings.Contains(value, " ") && !isRoleWord(value)) // not "Rules of the house"
}

func builtInRules(word string) string {
	word, _ = cutEnding(word, "规则")
	switch {
	case isOneOf(word, scoring.HDOJ().Name, "编程题"):
		return scoring.HDOJ().Name
	case isOneOf(word, scoring.Official().Name, "官方"):
		return scoring.Official().Name
	}
	return ""
}

func isRulesFile(value string) bool { return strings.HasSuffix(strings.ToLower(value), ".toml") }

// parseKinship reads: kinship = ["not a"] "copy of" file.
func parseKinship(text string) (Kinship, bool) {
	if file, ok := cutKeyword(text, "not a copy of", "不是副本"); ok {
		return Kinship{File: file}, strings.Contains(file, ".")
	}
	file, ok := cutKeyword(text, "copy of", "副本")
	return Kinship{file, true}, ok && strings.Contains(file, ".")
}

// parseDeal reads: deal = "roles" lords loyalists rebels spies, as in "roles 1/1/2/1".
func parseDeal(text string) (deal scoring.Counts, ok bool) {
	value, ok := cutKeyword(strings.TrimRight(text, stops), "roles", "身份", "配置")
	if !ok {
		return deal, false
	}
	next := scoring.Lord
	for word := range strings.FieldsFuncSeq(value, isGap) {
		n, isNumber := parseNumber(word)
		if !isNumber || n > scoring.MaxPlayers || next > scoring.Spy {
			return deal, false
		}
		deal[next] = n
		next++
	}
	return deal, next > scoring.Spy && deal.Total() > 0
}

func dealText(deal scoring.Counts) string {
	return fmt.Sprintf("%d/%d/%d/%d", deal[scoring.Lord], deal[scoring.Loyalist], deal[scoring.Rebel], deal[scoring.Spy])
}

var (
	aliasWords  = []string{"alias", "别名", "別名"}
	adjustWords = []string{"adjust", "调整", "調整"}
)

// isNote reports whether a line begins as an alias or an adjustment does.
func isNote(text string) bool {
	_, isAlias := cutKeyword(text, aliasWords...)
	_, isAdjustment := cutKeyword(text, adjustWords...)
	return isAlias || isAdjustment
}

// cutNote is cutKeyword for an alias or an adjustment, in which a name may begin with =.
func cutNote(text string, words []string) (rest string, ok bool) {
	text = strings.TrimRight(text, stops)
	rest, ok = cutWord(text, words...)
	return strings.TrimLeft(rest, " :"), ok && !splitsWord(text, len(text)-len(rest))
}

// parseAlias reads: alias = "alias" name "=" name.
func parseAlias(text string) (Alias, bool) {
	rest, ok := cutNote(text, aliasWords)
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

// maxPoints bounds an adjustment, which keeps the sum over any log far from overflowing.
const maxPoints = 10_000

var (
	// points are the ways to write a number after a name, the surest first: a name may hold figures too.
	points = [...]*regexp.Regexp{pointsAfter(` +([+-] ?\d+)`), pointsAfter(` ?([+加扣减-] ?\d+)`), pointsAfter(` +(\d+)`)}
	signs  = strings.NewReplacer(" ", "", "加", "+", "扣", "-", "减", "-")

	// morePoints matches a reason that holds the rest of the number, or someone else's points.
	morePoints = regexp.MustCompile(`^0\d\d\b|(?:^|[ ,;\p{Han}])[+-]\d`)
)

func pointsAfter(number string) *regexp.Regexp {
	return regexp.MustCompile(`^(.+?)` + number + `(?: ?分|(?i: points?| pts?)\b)?(?:[ ,:;]+(.*)|([(\p{Han}].*))?$`)
}

// parseAdjustment reads: adjustment = "adjust" name points [reason]. Before a reason, which may call them a fine, the points need a sign.
func parseAdjustment(text string) (scoring.Adjustment, bool) {
	rest, ok := cutNote(text, adjustWords)
	if !ok {
		return scoring.Adjustment{}, false
	}
	for _, pattern := range points {
		if parts := pattern.FindStringSubmatch(rest); parts != nil {
			n, _ := strconv.ParseInt(signs.Replace(parts[2]), 10, 30) // too many figures give a number too large
			reason := parts[3] + parts[4]
			if before, inside, _ := cutTag(reason); before == "" {
				reason = inside
			}
			isClear := !morePoints.MatchString(reason) && (reason == "" || !isDigit(rune(parts[2][0])))
			return scoring.Adjustment{Name: Name(trimStops(parts[1])), Points: int(n), Reason: Name(reason)}, isClear
		}
	}
	return scoring.Adjustment{}, false
}

// cutLabel removes the word with which a line announces the roster or the play.
func cutLabel(text string) (rest string, ok bool) {
	label, rest, _ := strings.Cut(strings.Replace(text, "]", ":", strings.Count(text[:min(len(text), 1)], "[")), ":")
	if isOneOf(strings.Trim(label, " ["), "身份", "名单", "阵容", "座位", "过程", "经过", "击杀", "击杀记录", "战况", "对局", "备注", "roles", "roster", "seats", "play", "kills", "deaths", "events", "notes") {
		return strings.TrimLeft(rest, " :"), true
	}
	return text, false
}

// isDetail reports whether a line begins by saying when, where or with whom the evening was.
func isDetail(text string) bool {
	label, _, found := strings.Cut(text, ":")
	return found && isOneOf(strings.TrimSpace(label), "时间", "日期", "地点", "参加", "参与", "人员", "玩家", "人数", "记录", "记录人", "date", "time", "place", "venue", "players", "scorer")
}

// ornaments may stand around a heading.
const ornaments = "-=*~[]()" + stops

// isRule reports whether a line is only drawn, as ----- is.
func isRule(text string) bool {
	return strings.TrimLeft(text, "-=*_~.─━═…|: ") == "" || strings.HasPrefix(text, "```")
}

// cutHeading removes "game 2", "第二局" and the like. The number is 0 if there is none.
func cutHeading(text string) (number int, rest string, ok bool) {
	text = strings.TrimLeft(text, ornaments)
	if isOneOf(strings.Trim(text, ornaments), "下一局", "下一把", "再来一局", "再来一把", "新的一局", "next game", "new game") {
		return 0, "", true
	}
	number, rest, ok = cutOrdinal(text, "局", "盘", "场", "把")
	if !ok {
		rest, ok = cutWord(text, "game", "游戏", "对局", "局")
		if ok && strings.Trim(rest, ornaments) != "" {
			number, rest, ok = cutNumber(strings.TrimLeft(rest, stops))
		}
	}
	return number, strings.TrimLeft(rest, "-=*~])"+stops), ok && !isRoleWord(strings.Trim(rest, ornaments)) // else a player is called that
}

// parseRound reads a line such as "Round 2", which counts either games or the turns of one.
func parseRound(text string) (n int, ok bool) {
	n, rest, ok := cutRound(strings.Trim(text, ornaments))
	return n, ok && rest == ""
}
