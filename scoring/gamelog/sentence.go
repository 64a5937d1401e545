package gamelog

import (
	"slices"
	"strings"

	"boyi/scoring"
)

// After the roster the names are known, so all of a line of play can be understood:
//
//	line     = [numbering] {clause | remark}, with punctuation or a space after a clause
//	clause   = {lead-in} (sentence [shown] | result | ruling)
//	sentence = person [means] kills people
//	         | person [means] 把 people [means] kills
//	         | people 被 [person] [means] kills
//	         | people killedBy person
//	         | people dies [shown] [cause]
//	         | people (suicides | surrenders | revives)
//	         | people is (role | agent)
//	result   = role wins | winner role
//
// A line with anything else in it is not read. The words are in vocabulary.go.

// A clause is one thing that a line says.
type clause struct {
	verb     meaning // its class is kills, dies, surrenders, revives, is, wins, ruling or sameRoster
	killer   person
	subjects []person // the victims, or those whose role is shown
	text     string
}

// A parser reads one line. Its methods take the tokens that are left, and return
// what they have read and the tokens after it.
type parser struct {
	cast *cast
	text string
}

func (p *parser) textOf(t tokens) string {
	if len(t) == 0 {
		return ""
	}
	return p.text[t[0].from:t[len(t)-1].to]
}

// parse reads a line. What begins it may be its numbering or a player, but must not make sense as both.
func (c *cast) parse(text string) (clauses []clause, at stamp, ok bool) {
	clauses, ok = c.parseWords(text)
	at, unnumbered := cutNumbering(text)
	if unnumbered == text || ok && c.beginsWithName(text) {
		return clauses, stamp{}, ok
	}
	rest, fits := c.parseWords(unnumbered)
	switch {
	case !fits:
		return clauses, stamp{}, ok
	case ok && len(rest) > 0 && len(clauses[0].subjects) != len(rest[0].subjects): // 2、3被1杀了
		return nil, stamp{}, false
	}
	return rest, at, true
}

// parseWords takes the longest words first, and other cuts only if it has to.
func (c *cast) parseWords(text string) (clauses []clause, ok bool) {
	p, longest := parser{c, text}, c.lex(text)
	if strings.HasPrefix(text, "~~") || longest.starts(other) && !c.beginsWithName(text) { // struck out, or hopeless
		return nil, false
	}
	clauses, ok = p.line(longest)
	if ok {
		return clauses, true
	}
	ok = c.anyCut(text, func(cut tokens) bool {
		var fits bool
		clauses, fits = p.line(cut)
		return fits && len(clauses) == 1
	})
	return clauses, ok
}

func (p *parser) line(t tokens) (clauses []clause, ok bool) {
	for t = p.skipRemarks(t, nil); len(t) > 0; {
		c, rest, ok := p.clause(t)
		if !ok {
			return nil, false
		}
		last := t[len(t)-len(rest)-1]
		c.text = p.text[t[0].from:last.to]
		clauses, t = append(clauses, c), p.skipRemarks(rest, &c)
		// Without a mark, a role could belong to either clause.
		if len(t) > 0 && len(t) == len(rest) && (last.to == t[0].from || t.starts(role)) {
			return nil, false
		}
	}
	return clauses, true
}

// skipRemarks drops: remark = a phrase of the vocabulary | [player] reward | ["with"] card, and the marks between clauses.
func (p *parser) skipRemarks(t tokens, after *clause) tokens {
	hasKiller := after != nil && len(after.subjects) > 0 && after.killer.seat != scoring.NoKiller
	for {
		switch next := t.skip(using, article); {
		case t.starts(stop, opening, closing, leadIn, done, reward, remark, occasion), t.starts(and) && isLatinAt(p.textOf(t), 0):
			t = t[1:]
		case t.starts(name, role) && t[1:].starts(reward):
			t = t[2:]
		case next.starts(card) && (hasKiller || after == nil && len(next) < len(t) && next[1:].starts(stop)): // "With Duel, A kills B"
			t = next[1:]
		default:
			return t
		}
	}
}

func (p *parser) clause(t tokens) (c clause, rest tokens, ok bool) {
	side := t.skip(winner, article)
	switch {
	case t.skip(winner).starts(ruling, sameRoster):
		return clause{verb: t.skip(winner)[0].meaning}, t.skip(winner)[1:], true
	case side.starts(role) && side[0].value != 0 && (t.starts(winner) || side[1:].starts(wins)):
		return clause{verb: meaning{class: wins, value: side[0].value}}, side[1:].skip(wins), true
	}
	c, rest, ok = p.sentence(t)
	if !ok {
		return c, t, false
	}
	for i := range c.subjects {
		if c.subjects[i].seat == theKiller {
			c.subjects[i] = c.killer
		}
		ok = ok && c.subjects[i].seat != scoring.NoKiller
	}
	return c, p.shown(c.subjects, rest), ok && c.killer.seat != theKiller
}

func (p *parser) sentence(t tokens) (c clause, rest tokens, ok bool) {
	subjects, t, ok := p.people(t)
	t = p.skipMeans(t.skip(stop, leadIn))
	if !ok || len(t) == 0 {
		return c, t, false
	}
	c = clause{verb: t[0].meaning, killer: person{seat: scoring.NoKiller}, subjects: subjects}
	verb, rest := t[0], t[1:].skip(done)
	switch verb.class {
	case kills:
		c.killer = subjects[0]
		c.subjects, rest, ok = p.victims(rest.skip(stop))
		ok = ok && len(subjects) == 1
	case disposes:
		c.killer = subjects[0]
		c.subjects, rest, ok = p.people(rest)
		if ok {
			c.verb, rest, ok = p.finalVerb(rest)
		}
		ok = ok && len(subjects) == 1
	case suffers:
		c.killer, c.verb, rest, ok = p.agent(t)
	case killedBy:
		c.killer, rest, ok = p.person(rest.skip(stop))
		c.verb.class, rest = kills, p.skipMeans(rest).skip(hands)
	case dies:
		c.killer, rest = p.cause(p.shown(subjects, rest))
	case suicides:
		c.verb.class, c.killer, ok = dies, subjects[0], len(subjects) == 1
	case surrenders, revives:
	case is:
		rest = p.shown(subjects, t)
		if len(rest) == len(t) {
			c.killer, c.verb, rest, ok = p.agent(t)
		}
	default:
		ok = false
	}
	return c, rest, ok
}

// skipMeans drops: means = ["的"] card | "用" (card | "[" words "]") ["to"].
func (p *parser) skipMeans(t tokens) tokens {
	rest := t.skip(using, article)
	switch {
	case t.skip(possessive).starts(card):
		return t.skip(possessive, card)
	case !t.starts(using):
		return t
	case rest.starts(opening) && p.textOf(rest[:1]) == "[" && rest.has(closing):
		rest = rest[slices.IndexFunc(rest, func(word token) bool { return word.class == closing })+1:]
	case rest.first().casual && rest[1:].starts(kills, disposes): // the card 杀
		rest = rest[1:]
	}
	if next := rest.skip(card, and, by, stop, leadIn); next.starts(kills, disposes) {
		return next
	}
	return t
}

// finalVerb reads the verb that ends a clause with 被 or 把.
func (p *parser) finalVerb(t tokens) (verb meaning, rest tokens, ok bool) {
	t = p.skipMeans(t.skip(stop, leadIn))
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
		verb, rest, ok = p.finalVerb(t)
		return person{seat: scoring.NoKiller}, verb, rest, ok && passive && t.starts(kills) // 被南蛮杀死 has a killer, but which?
	}
	verb, rest, ok = p.finalVerb(rest)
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

// shown reads: shown = [is] role, and gives the role to the subjects. If there is
// none, or it begins the next clause, it reads nothing.
func (p *parser) shown(subjects []person, t tokens) tokens {
	next := t.skip(stop, leadIn)
	shown, rest, ok := roleTag(next.skip(is, stop, article))
	isLast := len(rest) == 0 || rest.starts(stop, opening) || next.starts(is, opening)
	if !ok || !isLast || slices.ContainsFunc(subjects, func(who person) bool { return !who.agrees(shown) }) {
		return t
	}
	for i := range subjects {
		subjects[i].role = max(subjects[i].role, shown)
	}
	return rest
}
