package gamelog

import (
	"io"
	"slices"
	"strings"

	"boyi/engine/source"
	"boyi/scoring"
)

// maxTitle is how many lines that say nothing may stand above a log.
const maxTitle = 3

// readOpening reads the titles and the settings, up to a line that shows the format.
func (r *Reader) readOpening() error {
	versioned := false
	for r.in.next() {
		text := strings.TrimSpace(r.in.text)
		if text == "" {
			r.draft.checkComment(&r.in.line)
		}
		if isRule(text) {
			continue
		}
		if !versioned && opensJudge(text) {
			r.judge = true
			return r.readCount()
		}
		setting, value := parseSetting(text)
		alias, isAlias := parseAlias(text)
		var fault *source.Error
		switch {
		case isAlias:
			r.addAlias(alias)
		case opensTable(text), setting == "roles":
			r.held, r.early = true, r.draft.doubts
			return nil
		case setting == "format":
			versioned, fault = true, checkVersion(&r.in.line, value)
		case setting == "rules":
			fault = r.nameRules(value)
		case len(r.titles) == maxTitle:
			fault = r.titles[0].faulty("log.no_roster", nil)
		default:
			r.titles = append(r.titles, r.in.line)
			r.national = r.national || isNationalWar(text)
		}
		if fault != nil {
			return fault
		}
	}
	switch {
	case r.in.failure() != nil:
		return r.in.failure()
	case versioned || r.rules != "" || len(r.aliases) > 0:
		return io.EOF
	case len(r.titles) > 0:
		return r.titles[0].faulty("log.no_roster", nil)
	}
	return r.in.fault(0, "log.empty", nil)
}

func opensTable(text string) bool {
	_, isAdjustment := parseAdjustment(text)
	return parseRow(text).ok && parseResult(text) == scoring.NoSide || isHeading(text) || isAdjustment
}

// checkTitles makes sure that the lines above the first roster are not part of the game.
func (r *Reader) checkTitles() *source.Error {
	d, titles := &r.draft, r.titles
	d.doubts = append(r.early, d.doubts...)
	r.titles, r.early = nil, nil
	if len(d.seats) == 0 {
		return nil
	}
	for _, title := range titles {
		_, text := cutNumbering(trimStops(title.text))
		if d.heading.line.number == 0 {
			fault, read := d.readTitle(&title, text)
			if fault != nil {
				return fault
			} else if read {
				continue
			}
		}
		t := d.cast.lex(text)
		switch {
		case mentionsRules(text):
			d.doubt(title.faulty("log.unread_rules", nil))
		case t.has(name) && (t.hasRole() || t.tellsOfDeath()), parseRuling(text) != scoring.Valid:
			d.doubt(title.faulty("log.title", nil))
		}
	}
	return nil
}

// readTitle deals with a title that no heading keeps apart from the roster, if it
// could belong to the game.
func (d *draft) readTitle(title *line, text string) (fault *source.Error, read bool) {
	words := strings.FieldsFunc(text, isGap)
	_, _, endsLikeSeat := cutRole(text)
	_, isSentence := d.parse(title, text)
	hasRole := slices.ContainsFunc(words, namesRole)
	prose := endsLikeSeat || slices.ContainsFunc(words, func(word string) bool { return isOneOf(word, "of", "the", "vs") })
	touches := title.number+1 == d.seats[0].line.number
	switch side, ruling, slip := parseResult(text), parseRuling(text), d.mistypedRole(text); {
	case side != scoring.NoSide:
		d.notes.result = claim{side, *title}
	case ruling != scoring.Valid:
		d.notes.rule(title, ruling)
	case isSentence && d.cast.lex(text).has(name):
		return title.faulty("log.above_roster", nil), true
	case hasRole && !prose:
		return title.faulty("log.not_roster", nil), true
	case slip != "" && !prose:
		return title.faultIn(slip, "log.not_role", nil), true
	case hasRole, endsLikeSeat, containsAny(text, "主公", "忠臣", "反贼", "内奸"), touches && couldBeSeat(words):
		d.doubt(title.faulty("log.title", nil))
	default:
		return nil, false
	}
	return nil, true
}

// couldBeSeat reports whether words could be a name with no role, or with one that is not known.
func couldBeSeat(words []string) bool {
	return len(words) == 2 || len(words) == 1 && countHan(words[0]) <= 3 && words[0] != "三国杀" && !strings.ContainsFunc(words[0], isDigit)
}

var kingdoms = []string{"魏", "蜀", "吴", "吳", "群", "晋", "野心家", "wei", "shu", "wu", "qun"}

// isNationalWar reports whether a line names 国战, or has a kingdom where a role would be.
func isNationalWar(text string) bool {
	if containsAny(strings.ToLower(text), "国战", "國戰", "hegemony") {
		return true
	}
	words := strings.FieldsFunc(text, isGap)
	for i, word := range words {
		kingdom, _ := cutEnding(word, "国", "势力", "雄")
		inRolesPlace := i > 0 && i == len(words)-1 || containsAny(text, word+":", word+"]", word+")")
		if inRolesPlace && isOneOf(kingdom, kingdoms...) {
			return true
		}
	}
	return false
}
