package gamelog

import (
	"fmt"
	"strconv"
	"strings"

	"boyi/engine/source"
	"boyi/scoring"
)

// readSetting reports whether a line is a setting, and acts on it.
func (r *Reader) readSetting(l *line, text string) bool {
	d := &r.draft
	name, value := parseSetting(text)
	if name == "" {
		return false
	}
	deal, isDeal := parseDeal(value)
	if !isDeal && isSeat(text) {
		return false // a player is called that
	}
	switch name {
	case "format":
		d.broken = checkVersion(l, value)
	case "rules":
		d.broken = r.nameRules(value)
		if len(d.events) == 0 {
			r.game.Rules = r.rules
		}
	case "roles":
		if !isDeal {
			d.broken = l.faultIn(value, "log.not_deal", nil)
		}
		d.cast.deal, d.dealLine, d.bottom = deal, *l, l.number
	}
	return true
}

func isSeat(text string) bool {
	_, ok := parseSeat(text)
	return ok
}

var settingWords = [...][]string{{"format", "格式"}, {"rules", "规则"}, {"roles", "身份"}}

// parseSetting reads: setting = ("format" | "rules" | "roles") value | value "rules".
// The name is "" if the line is not one.
func parseSetting(text string) (name, value string) {
	for _, words := range settingWords {
		rest, ok := cutWord(text, words...)
		if !ok || isLatinAt(text, 0) && isLatinAt(rest, 0) {
			continue
		}
		value = strings.TrimRight(strings.TrimLeft(rest, " :="), stops)
		isFile := strings.HasSuffix(strings.ToLower(value), ".toml")
		if value == "" || words[0] != "rules" && !isDigit(rune(value[0])) || words[0] == "rules" && !isFile && strings.Contains(value, " ") {
			break // a title such as "Rules of the house"
		}
		return words[0], value
	}
	if value, ok := cutEnding(strings.TrimRight(text, stops), "rules", "规则", "規則"); ok && builtInRules(strings.TrimSpace(value)) != "" {
		return "rules", strings.TrimSpace(value)
	}
	return "", ""
}

func builtInRules(word string) string {
	switch {
	case isWord(word, scoring.HDOJ().Name):
		return scoring.HDOJ().Name
	case isOneOf(word, scoring.Official().Name, "官方"):
		return scoring.Official().Name
	}
	return ""
}

// mentionsRules reports whether text that is no setting seems to choose the rules.
func mentionsRules(text string) bool {
	text = strings.ToLower(text)
	return containsAny(text, "rules", "规则") && containsAny(text, scoring.Official().Name, "官方", scoring.HDOJ().Name, ".toml")
}

func checkVersion(l *line, value string) *source.Error {
	if n, err := strconv.Atoi(value); err != nil || n < 1 || n > version {
		return l.faultIn(value, "log.version", source.Args{"newest": strconv.Itoa(version)})
	}
	return nil
}

// nameRules takes the value of a "rules" line: a built-in set, or a club's file.
func (r *Reader) nameRules(value string) *source.Error {
	switch {
	case builtInRules(value) != "":
		r.rules = builtInRules(value)
	case strings.HasSuffix(strings.ToLower(value), ".toml"):
		r.rules = r.in.spelling(value)
	default:
		return r.in.faultIn(value, "log.not_rules", nil)
	}
	return nil
}

// spelling returns a part of the line's text as it was written, as a file's name needs.
func (l *line) spelling(part string) string {
	start := len([]rune(l.text[:strings.LastIndex(l.text, part)]))
	return string([]rune(l.raw)[start:][:len([]rune(part))])
}

// parseDeal reads the numbers of Lords, Loyalists, Rebels and Spies, as in 1/1/2/1.
func parseDeal(value string) (deal scoring.Counts, ok bool) {
	next := scoring.Lord
	for word := range strings.FieldsFuncSeq(value, func(r rune) bool { return r == '/' || isSeparator(r) }) {
		n, ok := parseNumber(word)
		if !ok || n > scoring.MaxPlayers || next > scoring.Spy {
			return deal, false
		}
		deal[next] = n
		next++
	}
	return deal, next > scoring.Spy
}

func dealText(deal scoring.Counts) string {
	return fmt.Sprintf("%d/%d/%d/%d", deal[scoring.Lord], deal[scoring.Loyalist], deal[scoring.Rebel], deal[scoring.Spy])
}
