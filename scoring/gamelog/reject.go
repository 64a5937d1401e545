package gamelog

import (
	"slices"
	"strings"

	"boyi/engine/source"
	"boyi/scoring"
)

// reject deals with a line that has no reading. That is an error, unless the game
// turns out to be a client's, whose chatter is skipped. Even there, a line that is
// clearly meant for the log is an error, and one that names a player beside a
// death or a role gets a warning of its own.
func (d *draft) reject(l *line, text string, titles []line) {
	unclear := d.parser.unclear
	d.bottom = l.number
	d.chatter.listen(text)
	row := parseRow(text)
	text, t := d.words(text)
	stranger, verb := d.findStranger(text, t)
	meant := stranger != "" && verb.voice != casual || isClientDeath(text) && t.has(dies) || d.meansSeat(row, text, t)
	if meant || d.nonsense == nil {
		fault := d.explain(l, rejected{text, t, row.ok, stranger, unclear}, titles)
		if meant {
			d.broken = fault
			return
		}
		d.nonsense = fault
	}
	d.closed = true
	d.chatter.skipped++
	if t.has(name) && (t.tellsOfDeath() || t.hasRole()) || parseRuling(text) != scoring.Valid || isNote(text) {
		d.chatter.suspect(l)
	}
}

// isNote reports whether a line begins as an alias or an adjustment does.
func isNote(text string) bool {
	_, ok := cutKeyword(text, slices.Concat(aliasWords, adjustWords)...)
	return ok
}

// findStranger returns the unknown words that would make the line a sentence if
// they were a player's name, and the verb of that sentence.
func (d *draft) findStranger(text string, t tokens) (stranger string, verb meaning) {
	stranger, verb = d.suppose(text, t)
	if stranger == "" {
		return d.suppose(text, withSmallWordsJoined(t))
	}
	return stranger, verb
}

// withSmallWordsJoined runs unknown text into the small words that touch it, as the name 吕不韦 needs.
func withSmallWordsJoined(t tokens) (joined tokens) {
	small := []class{other, hedge, and, card, using, article}
	for _, word := range t {
		last := len(joined) - 1
		touches := last >= 0 && joined[last].to == word.from && (joined[last].class == other || word.class == other)
		if touches && slices.Contains(small, word.class) && slices.Contains(small, joined[last].class) {
			joined[last] = token{from: joined[last].from, to: word.to}
		} else {
			joined = append(joined, word)
		}
	}
	return joined
}

// suppose takes each unknown token for a name in turn, and then two at once.
func (d *draft) suppose(text string, t tokens) (stranger string, verb meaning) {
	const mostTried = 4
	var unknown []int
	for i, word := range t {
		if words := text[word.from:word.to]; word.class == other && couldBeName(words) && len(unknown) < mostTried {
			unknown = append(unknown, i)
		}
	}
	if len(unknown) == 0 || len(d.seats) == 0 {
		return "", meaning{}
	}
	p := parser{cast: &d.cast, text: text, enumerates: d.parser.enumerates}
	for _, tried := range append(slices.Collect(slices.Chunk(unknown, 1)), unknown[:min(len(unknown), 2)]) {
		supposed := slices.Clone(t)
		for _, i := range tried {
			seat, _ := d.cast.find(d.cast.nearest(p.textOf(t[i : i+1])))
			supposed[i].meaning = meaning{class: name, value: int16(max(seat, 0))}
		}
		if s, ok := p.sentence(supposed); ok && (s.remark == "" || t.has(name)) {
			return p.textOf(t[tried[0] : tried[0]+1]), s.verb
		}
	}
	return "", meaning{}
}

func couldBeName(text string) bool { return strings.Count(text, " ") <= 2 && countHan(text) <= 6 }

// meansSeat reports whether a line that seats nobody is too like a roster's to
// be skipped among a client's chatter, which is about the players.
func (d *draft) meansSeat(row rosterRow, text string, t tokens) bool {
	if len(t) > 3 && t.starts(name) && text[t[1].from] == ':' { // a player is chatting
		return false
	}
	if row.ok && !row.hasGeneral() {
		return slices.ContainsFunc(row.seats, func(s seating) bool {
			_, known := d.cast.find(s.name)
			isName := known || !t.has(name) && couldBeName(s.name) && !strings.ContainsAny(s.name, ",;:[(被把了")
			return isName && (s.form != glued || s.role != scoring.Unknown)
		})
	}
	if len(d.events) > 0 || t.has(name) {
		return false
	}
	words := strings.FieldsFunc(text, isGap)
	return d.mistypedRole(text) != "" || !d.closed && (slices.ContainsFunc(words, namesRole) || len(words) == 2 && !strings.ContainsAny(text, "[:"))
}

// rejected is what is known of a line that has no reading.
type rejected struct {
	text     string // without its numbering
	tokens   tokens
	isRow    bool
	stranger string
	unclear  string
}

// explain says what is wrong with a line.
func (d *draft) explain(l *line, r rejected, titles []line) *source.Error {
	t := r.tokens
	switch {
	case isNote(r.text):
		return l.faulty("log.not_note", nil)
	case len(d.seats) == 0:
		return l.faulty("log.no_roster", nil)
	case r.stranger != "":
		return d.explainStranger(l, r, titles)
	case r.unclear != "":
		return l.faultIn(r.unclear, "log.which_player", nil)
	case t.starts(name) && t[1:].starts(is) && len(t[2:].skip(article)) == 1 && t[len(t)-1].class == other:
		return l.faultIn(r.text[t[len(t)-1].from:], "log.not_role", nil)
	case t.has(name) && (t.has(hedge) || strings.Contains(r.text, "?")) && (t.tellsOfDeath() || t.has(kills) || t.hasRole()):
		return l.faulty("log.hedged", nil)
	case r.isRow && d.closed && !t.tellsOfDeath():
		return l.faulty("log.late_seat", nil)
	case d.closed || t.has(name) || t.tellsOfDeath() || r.isRow:
		return l.faulty("log.nonsense", nil)
	}
	words := strings.FieldsFunc(r.text, isSeparator)
	switch slip := d.mistypedRole(r.text); {
	case slip != "":
		return l.faultIn(slip, "log.not_role", nil)
	case slices.ContainsFunc(words, namesRole):
		return l.faulty("log.not_roster", nil)
	case len(words) == 2:
		return l.faultIn(words[1], "log.not_role", nil)
	}
	return l.faulty("log.nonsense", nil)
}

func (d *draft) explainStranger(l *line, r rejected, titles []line) *source.Error {
	stranger := r.stranger
	for _, title := range titles {
		if words := strings.FieldsFunc(title.text, isSeparator); len(words) == 2 && words[0] == stranger {
			return title.faultIn(words[1], "log.not_role", nil)
		}
	}
	if meant := d.cast.nearest(stranger, r.tokens.firstClause()...); meant != "" {
		return l.faultIn(stranger, "log.misspelt", source.Args{"meant": meant})
	}
	return l.faultIn(stranger, "log.stranger", nil)
}

// mistypedRole returns the word that stands where a roster line has its role, and is nearly one.
func (d *draft) mistypedRole(text string) string {
	text = trimStops(text)
	words := strings.FieldsFunc(text, isGap)
	var places []string
	switch {
	case len(words) > 1 && (len(words) == 2 || strings.Contains(text, ":")):
		places = []string{words[len(words)-1], words[0]}
	case len(words) > 1:
		places = words[len(words)-1:]
	case countHan(text) > 2 && countHan(text) <= 6:
		runes := []rune(text)
		places = []string{string(runes[len(runes)-2:])}
	}
	hasLord := slices.ContainsFunc(d.seats, func(s seatLine) bool { return s.role == scoring.Lord })
	for _, word := range places {
		if !namesRole(word) && (isRoleSlip(word) || !hasLord && nearest(word, []string{"lord", "主公"}) != "") {
			return word
		}
	}
	return ""
}
