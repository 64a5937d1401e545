package gamelog

import (
	"slices"
	"strings"
	"unicode/utf8"

	"boyi/engine/source"
	"boyi/scoring"
)

// A name can be any text, so a faulty line may pass for a seat, a title or a
// client's chatter. The checks here keep that from happening in silence.

// mentions returns the seats of the players that text names, and the text without them.
func (d *draft) mentions(text string) (seats []int, rest string) {
	var others strings.Builder
	for at := 0; at < len(text); {
		found, size := -1, 0
		for seat := range d.seats {
			name := d.seats[seat].name
			if _, ok := cutWord(text[at:], name); ok && len(name) > size && !splitsWord(text, at) && !splitsWord(text, at+len(name)) {
				found, size = seat, len(name)
			}
		}
		if found >= 0 {
			seats = append(seats, found)
		} else {
			_, size = utf8.DecodeRuneInString(text[at:])
			others.WriteString(text[at : at+size])
		}
		at += size
	}
	return seats, strings.Trim(others.String(), stops)
}

func splitsWord(text string, at int) bool {
	inWord := func(i int) bool { return isLatin(rune(text[i])) || isDigit(rune(text[i])) }
	return at > 0 && at < len(text) && inWord(at-1) && inWord(at)
}

// isWordy reports whether text has several words, or more than so many Chinese characters.
func isWordy(text string, characters int) bool {
	return strings.Contains(text, " ") || countHan(text) > characters
}

func (d *draft) findNear(name string) (int, bool) { return d.find(nearest(name, d.names())) }

// tellsOfPlay reports whether a line that reads as a row is rather a faulty
// sentence, given its closest reading as one.
func (d *draft) tellsOfPlay(row rosterRow, s sentence) bool {
	if s.known > 0 && !s.Dies || slices.ContainsFunc(row.seats, d.isSentence) {
		return true
	}
	if !s.Dies || s.verb.voice == casual || len(d.seats) == 0 {
		return false
	}
	// "Rebel dies" has a role for a name, and 反贼 张脚 阵亡 would seat its verb.
	return namesRole(s.stranger) || slices.ContainsFunc(row.seats, func(seat seating) bool { return seat.name == s.verb.word })
}

// isSentence reports whether a seat is rather a sentence that ends in a role,
// as "Cy kils Bo (rebel)" is and 小明妈妈 反贼 is not.
func (d *draft) isSentence(seat seating) bool {
	if _, known := d.find(seat.name); len(d.seats) == 0 || known && seat.form != phrase {
		return false
	}
	unusual := seat.form != d.seats[0].form
	if unusual && seat.form == phrase {
		return true
	}
	if s := parseSentence(seat.name, d.findNear); s.Dies {
		if s.understood() || s.verb.voice != casual && (s.known > 0 || unusual || strings.Contains(seat.name, " ")) {
			return true
		}
	}
	named, rest := d.mentions(seat.name)
	if len(named) == 0 || rest == "" || !unusual && (seat.role == scoring.Unknown || seat.role == scoring.Lord) {
		return false // a death does not end in ?, and a second Lord is refused anyway
	}
	return len(named) > 1 && !strings.ContainsAny(rest, "的") || strings.ContainsAny(rest, "了被") ||
		unusual && seat.form == tagged && (isWordy(rest, 3) || d.seats[named[0]].role == seat.role)
}

// doubtSeats warns of a first seat that may be a title, and of a last that may
// be a death, unless the role counts or a later line bear it out.
func (d *draft) doubtSeats(g *Game) {
	last := len(d.seats) - 1
	if last < 2 || d.dealLine.number > 0 {
		return
	}
	for _, at := range [...]int{0, last} {
		seat := d.seats[at]
		if seat.role == scoring.Lord || slices.ContainsFunc(d.events, func(e event) bool { return e.Seat == at || e.Dies && e.Killer == at }) {
			continue
		}
		if d.standsOut(at) && (at == 0 || seat.form == leading || isWordy(seat.name, 3)) || at == last && d.echoes(seat.seating) {
			g.warn(seat.line.faultIn(seat.name, "log.odd_seat", nil))
		}
	}
}

// standsOut reports whether no other seat is written as this one is.
func (d *draft) standsOut(at int) bool {
	seat, others := d.seats[at], 0
	for i, other := range d.seats {
		if i == at || other.line.number == seat.line.number && seat.form == leading {
			continue // any words after a role make a list
		}
		if others++; other.form == seat.form && (other.capital || !seat.capital) {
			return false
		}
	}
	return others > 1
}

// echoes reports whether the last seat could be saying something of another player.
func (d *draft) echoes(seat seating) bool {
	earlier := draft{seats: d.seats[:len(d.seats)-1]}
	named, rest := earlier.mentions(seat.name)
	if seat.role == scoring.Unknown {
		return false
	} else if len(named) == 0 { // a reveal with a slip in the name
		meant, ok := d.find(nearest(seat.name, earlier.names()))
		return ok && d.seats[meant].role == scoring.Unknown
	}
	role := d.seats[named[0]].role
	return len(named) > 1 || isWordy(rest, 3) || role == seat.role || role == scoring.Unknown
}

// checkTitles makes sure that the lines above the first roster are not part of the game.
func (r *Reader) checkTitles() *source.Error {
	d, titles := &r.draft, r.titles
	if r.titles = nil; len(d.seats) == 0 || d.heading.number > 0 {
		return nil
	}
	for _, title := range titles {
		_, text := cutNumbering(strings.Trim(title.text, stops))
		words := strings.FieldsFunc(text, isGap)
		_, _, endsLikeSeat := cutRole(text)
		hasRole := slices.ContainsFunc(words, namesRole)
		prose := endsLikeSeat || slices.ContainsFunc(words, func(word string) bool { return isOneOf(word, "of", "the", "vs") })
		touches := title.number+1 == d.seats[0].line.number
		switch side, slip := parseResult(text), d.mistypedRole(text); {
		case side != scoring.NoSide:
			d.result = claim{side, title}
		case d.says(text):
			return title.faulty("log.above_roster", nil)
		case hasRole && !prose:
			return title.faulty("log.not_roster", nil)
		case slip != "" && !prose:
			return title.faultIn(slip, "log.not_role", nil)
		case hasRole, endsLikeSeat, holdsChineseRole(text), touches && couldBeSeat(words):
			r.game.warn(title.faulty("log.title", nil))
		}
	}
	return nil
}

func namesRole(word string) bool {
	role, _ := parseRoles(word)
	return role != scoring.Unknown
}

func holdsChineseRole(text string) bool {
	return slices.ContainsFunc([]string{"主公", "忠臣", "反贼", "内奸"}, func(role string) bool { return strings.Contains(text, role) })
}

// couldBeSeat reports whether words could be a name with no role, or with one that is not known.
func couldBeSeat(words []string) bool {
	return len(words) == 2 || len(words) == 1 && countHan(words[0]) <= 3 && words[0] != "三国杀" && !strings.ContainsFunc(words[0], isDigit)
}

// mistypedRole returns the word that stands where a roster line has its role, and is nearly one.
func (d *draft) mistypedRole(text string) string {
	_, text = cutNumbering(strings.Trim(text, stops))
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

// meansDeath reports whether a line that was not understood is too like a death
// to be skipped among a client's chatter.
func (d *draft) meansDeath(s sentence, text string) bool {
	switch {
	case s.verb == nil || s.verb.voice == casual:
		return false
	case s.verb.shape == suicide || isClientLine(text):
		return true
	case s.verb.voice == typed && s.verb.shape == death && !strings.Contains(s.stranger, ":"):
		return true
	case s.verb.voice == client && !strings.ContainsAny(s.stranger, "[,:") && !strings.HasSuffix(text, "杀"):
		return true
	}
	return s.Dies && (d.isName(s.stranger) && s.verb.voice == typed || s.known > 0 && nearest(s.stranger, d.names()) != "")
}

// meansSeat reports whether a line that seats nobody is too like a roster's to
// be skipped among a client's chatter, which is about the players.
func (d *draft) meansSeat(row rosterRow, text string) bool {
	if row.ok {
		return slices.ContainsFunc(row.seats, func(s seating) bool {
			_, known := d.find(s.name)
			return (known || d.isName(s.name)) && (s.form != glued || s.role != scoring.Unknown)
		})
	}
	if len(d.events) > 0 {
		return false
	}
	if named, _ := d.mentions(text); len(named) > 0 {
		return false
	}
	_, text = cutNumbering(text)
	words := strings.FieldsFunc(text, isGap)
	return d.mistypedRole(text) != "" || !d.closed && (slices.ContainsFunc(words, namesRole) || len(words) == 2 && !strings.ContainsAny(text, "[:"))
}

// isName reports whether a part of a line could have been typed as one name.
func (d *draft) isName(text string) bool {
	if strings.ContainsAny(text, ",;:[(被把了") || strings.Count(text, " ") > 2 || countHan(text) > 6 {
		return false
	}
	named, _ := d.mentions(text)
	return len(named) == 0
}

// explain says what is wrong with a line that was not understood.
func (d *draft) explain(l *line, s sentence, isSeat bool, titles []line) *source.Error {
	switch {
	case len(d.seats) == 0:
		return l.faulty("log.no_roster", nil)
	case isSeat && (s.verb == nil || s.known == 0 && s.verb.voice == casual && s.Dies):
		return l.faulty("log.late_seat", nil)
	case s.stranger != "":
		if fault := d.explainStranger(l, s, titles); fault != nil {
			return fault
		}
	case s.badRole != "" && d.isName(s.badRole):
		return l.faultIn(s.badRole, "log.not_role", nil)
	}
	if named, _ := d.mentions(l.text); !d.closed && len(named) == 0 {
		_, text := cutNumbering(strings.TrimSpace(l.text))
		words := strings.FieldsFunc(text, isSeparator)
		if slip := d.mistypedRole(text); slip != "" {
			return l.faultIn(slip, "log.not_role", nil)
		} else if slices.ContainsFunc(words, namesRole) {
			return l.faulty("log.not_roster", nil)
		} else if len(words) == 2 && s.verb == nil {
			return l.faultIn(words[1], "log.not_role", nil)
		}
	}
	return l.faulty("log.nonsense", nil)
}

// explainStranger returns nil if what was not found is no name at all.
func (d *draft) explainStranger(l *line, s sentence, titles []line) *source.Error {
	for _, title := range titles {
		if words := strings.FieldsFunc(title.text, isSeparator); len(words) == 2 && words[0] == s.stranger {
			return title.faultIn(words[1], "log.not_role", nil)
		}
	}
	if _, adverb := cutEnding(s.stranger, "都", "也", "不"); adverb && !s.Dies || !d.isName(s.stranger) {
		return nil
	}
	if meant := nearest(s.stranger, d.names()); meant != "" {
		return l.faultIn(s.stranger, "log.misspelt", source.Args{"meant": meant})
	}
	if s.known > 0 || s.verb.voice != casual || !s.Dies && s.badRole == "" {
		return l.faultIn(s.stranger, "log.stranger", nil)
	}
	return nil
}
