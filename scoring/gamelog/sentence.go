package gamelog

import (
	"slices"
	"strings"

	"boyi/scoring"
)

// After the roster the names are known, so a line of play is its names, one verb,
// perhaps a card or a lead-in, and a remark after punctuation or a space:
//
//	sentence = [numbering] {lead-in} [means] clause [shown] [remark]
//	clause   = person [means] kills people
//	         | person [means] 把 people [means] kills
//	         | people 被 [person] [means] kills
//	         | people killedBy person
//	         | people dies [shown] [cause]
//	         | people (suicides | surrenders | revives)
//	         | people is (role | agent)
//
// Whatever does not fit is not guessed at. The words are in vocabulary.go.

// A sentence is what a line of play says.
type sentence struct {
	verb     meaning // its class is kills, dies, surrenders, revives or is
	killer   person
	subjects []person // the victims, or those whose role is shown; good until the next line
	remark   string
	stamp    stamp

	loose       bool // it takes a liberty that format 1 did not allow
	asked       bool // it has a question mark
	oddRemark   bool // its remark is not known to be harmless
	clientWords bool // it has a word that a client uses
}

// A parser reads one line. Its methods take the tokens that are left, and return
// what they have read and the tokens after it.
type parser struct {
	cast       *cast
	text       string
	enumerates bool     // the line has 、 which its text shows as a comma
	room       []person // memory for lists
	unclear    string   // a word that would have made a sentence, if it fitted just one player
}

func (p *parser) textOf(t tokens) string {
	if len(t) == 0 {
		return ""
	}
	return p.text[t[0].from:t[len(t)-1].to]
}

// parse reads a line, with or without its numbering, since that may be a name.
func (p *parser) parse(text string) (sentence, bool) {
	whole, ok := p.parseWords(text)
	if ok && !whole.loose {
		return whole, true
	}
	at, unnumbered := cutNumbering(text)
	if unnumbered == text {
		return whole, ok
	}
	whole.subjects = slices.Clone(whole.subjects)
	if s, fits := p.parseWords(unnumbered); fits && (!ok || !s.loose) {
		s.stamp = at
		return s, true
	}
	return whole, ok
}

// parseWords takes the longest words first, and other cuts only if it has to.
func (p *parser) parseWords(text string) (best sentence, found bool) {
	p.text = text
	line := p.cast.lex(text)
	if line.starts(other) && !p.cast.beginsWithName(text) {
		return sentence{}, false
	}
	best, found = p.sentence(line)
	if found && !best.loose {
		return best, true
	}
	best.subjects = slices.Clone(best.subjects)
	p.cast.anyCut(text, func(cut tokens) bool {
		s, ok := p.sentence(cut)
		if ok && s.remark == "" && (!s.loose || !found && cut.count(name) >= line.count(name)) {
			best, found = s, true
			best.subjects = slices.Clone(s.subjects)
		}
		return found && !best.loose
	})
	if !found {
		return sentence{}, false
	}
	return best, true
}

func (p *parser) sentence(line tokens) (sentence, bool) {
	t := line.skip(stop, leadIn)
	if t.starts(using) { // "With Duel, A kills B"
		t = t[1:].skip(meansWords...).skip(stop, leadIn)
	}
	s, t, ok := p.clause(t)
	if !ok {
		return s, false
	}
	t = p.shown(s.subjects, t)
	if len(t.skip(stop)) > 0 {
		if !p.isRemark(s, line[len(line)-len(t)-1], t) {
			return s, false
		}
		s.remark, s.oddRemark = p.textOf(t.skip(stop)), !p.isRoutine(t)
	}
	s.loose = s.remark != "" || len(s.subjects) > 1
	for _, word := range line {
		s.loose = s.loose || word.loose
		s.clientWords = s.clientWords || word.voice == client
	}
	return p.checked(s)
}

// checked makes sure that a sentence is about players, and is no question.
func (p *parser) checked(s sentence) (sentence, bool) {
	ok, byRole := s.killer.seat >= scoring.NoKiller, s.killer.byRole
	s.asked = s.killer.asked
	if s.killer.seat == several {
		p.unclear = s.killer.word
	}
	for i := range s.subjects {
		who := &s.subjects[i]
		switch who.seat {
		case theKiller:
			who.seat = s.killer.seat
		case several:
			p.unclear = who.word
		}
		ok, byRole, s.asked = ok && who.seat >= 0, byRole || who.byRole, s.asked || who.asked
	}
	s.loose = s.loose || byRole
	isArrow := s.verb.class == kills && s.verb.voice == casual && !s.verb.bare
	// Format 1 took the ? of "A kills B?" for a role not shown, so that one stands, with a warning.
	isQuestion := s.asked && (s.loose || s.verb.class == dies)
	isSeat := isArrow && byRole // "Ann -> lord"
	isStruckOut := strings.HasPrefix(p.text, "~~")
	return s, ok && !isQuestion && !isSeat && !isStruckOut
}

func (p *parser) clause(t tokens) (s sentence, rest tokens, ok bool) {
	subjects, t, ok := p.people(p.room[:0], t)
	p.room = subjects
	t = skipMeans(t.skip(stop, leadIn))
	if !ok || len(t) == 0 {
		return s, t, false
	}
	s = sentence{verb: t[0].meaning, killer: person{seat: scoring.NoKiller}, subjects: subjects}
	verb, rest := t[0], t[1:].skip(done)
	switch verb.class {
	case kills, disposes:
		s.killer = subjects[0]
		s.subjects, rest, ok = p.people(subjects[:0], rest.skip(stop))
		if ok && verb.class == disposes {
			s.verb, rest, ok = finalVerb(rest)
		}
		ok = ok && len(subjects) == 1
	case suffers:
		s.killer, s.verb, rest, ok = p.agent(t)
	case killedBy:
		s.killer, rest, ok = p.person(rest.skip(stop))
		s.verb.class, rest = kills, skipMeans(rest).skip(hands)
	case dies:
		s.killer, rest = p.cause(p.shown(subjects, rest))
	case suicides:
		s.verb.class, s.killer.seat, ok = dies, subjects[0].seat, len(subjects) == 1
	case surrenders, revives:
	case is:
		rest = p.shown(subjects, t)
		if len(rest) == len(t) {
			s.killer, s.verb, rest, ok = p.agent(t)
		}
	default:
		ok = false
	}
	return s, rest, ok
}

// meansWords may stand between 用 and the verb: a card or a skill can be called anything.
var meansWords = []class{other, card, lightning, article, and, by, done, possessive, opening, closing}

// skipMeans drops: means = ["的"] card | "用" words.
func skipMeans(t tokens) tokens {
	switch {
	case t.starts(using):
		rest := t[1:].skip(meansWords...)
		if rest.first().bare && rest[1:].skip(closing).starts(kills) { // the card 杀
			rest = rest[1:].skip(closing)
		}
		if next := rest.skip(stop, leadIn); next.starts(kills, disposes) {
			return next
		}
	case t.skip(possessive).starts(card):
		return t.skip(possessive, card)
	}
	return t
}

// finalVerb reads the verb that ends a clause with 被 or 把.
func finalVerb(t tokens) (verb meaning, rest tokens, ok bool) {
	t = skipMeans(t.skip(stop, leadIn))
	if !t.starts(kills) {
		return meaning{}, t, false
	}
	return t[0].meaning, t[1:].skip(done), true
}

// agent reads: agent = ["是"] ("被" [person] [means] kills ["的"] | person [means] kills "的").
func (p *parser) agent(t tokens) (killer person, verb meaning, rest tokens, ok bool) {
	t = t.skip(is)
	passive := t.starts(suffers)
	t = t.skip(suffers).skip(stop)
	killer, rest, named := p.person(t)
	if !named {
		killer, rest = person{seat: scoring.NoKiller}, t
	}
	verb, rest, ok = finalVerb(rest)
	if passive {
		verb.voice = client
	}
	if !named {
		return killer, verb, rest, ok && passive && t.starts(kills) // 被南蛮杀死 has a killer, but which?
	}
	return killer, verb, rest.skip(possessive), ok && (passive || rest.starts(possessive))
}

// cause reads: cause = killerIs person | agent | [by] lightning | noKiller, perhaps in brackets.
// If there is none, it reads nothing.
func (p *parser) cause(t tokens) (killer person, rest tokens) {
	inner, nobody := t.skip(stop, opening), person{seat: scoring.NoKiller}
	killer, ok := nobody, true
	switch {
	case inner.starts(killerIs, killedBy):
		killer, rest, ok = p.person(inner[1:].skip(stop))
	case inner.skip(by, opening).starts(lightning, noKiller) && !inner.skip(by, opening)[1:].starts(kills):
		rest = inner.skip(by, opening)[1:]
	default:
		killer, _, rest, ok = p.agent(inner)
	}
	if !ok {
		return nobody, t
	}
	return killer, rest.skip(closing)
}

// shown reads: shown = [name] [is] role, and gives the role to the subjects.
// If there is none, or it is not theirs, it reads nothing.
func (p *parser) shown(subjects []person, t tokens) tokens {
	next := t.skip(stop)
	if next.starts(name) && len(subjects) == 1 && int(next[0].value) == subjects[0].seat {
		next = next[1:]
	}
	next = next.skip(stop, leadIn)
	stated := next.starts(is)
	shown, rest, ok := p.role(next.skip(is, stop, article))
	shown.asked = shown.asked && !stated // "Bo is ?"
	isKiller := rest.starts(kills)       // 乙死了，忠臣杀的
	if !ok || isKiller || slices.ContainsFunc(subjects, func(who person) bool { return !who.agrees(shown) }) {
		return t
	}
	for i, who := range subjects {
		subjects[i] = who.with(shown)
	}
	return rest
}

// entry returns what the sentence says of one of its subjects.
func (s *sentence) entry(who person) Entry {
	kill := scoring.Kill{Killer: s.killer.seat, Victim: who.seat}
	switch s.verb.class {
	case is:
		return Entry{Seat: who.seat, Role: who.role}
	case surrenders:
		kill.Kind = scoring.Surrender
	case revives:
		kill.Kind = scoring.Revival
	}
	return EntryOf(kill, who.role)
}
