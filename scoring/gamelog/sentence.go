package gamelog

import (
	"cmp"
	"strings"

	"boyi/scoring"
)

// A shape is the order of the words around a verb.
type shape uint8

const (
	active   shape = iota // killer VERB victim
	passive               // victim VERB killer
	enclosed              // victim 被 killer 杀害
	fronted               // killer 把 victim 杀了
	death                 // victim VERB, and perhaps a client's word on the killer
	suicide               // victim VERB
	reveal                // player VERB role
)

// A voice is who would use a verb, which matters among a game client's chatter.
type voice uint8

const (
	typed  voice = iota // a person
	casual              // a person, or a client for something else: 杀 is also a card
	client              // a client, for a death or a role
)

type verb struct {
	word  string
	shape shape
	voice voice
}

// verbs lists each word before the shorter ones that it begins with.
var verbs = [...]verb{
	{"杀死", active, typed}, {"杀害", active, typed}, {"杀掉", active, typed}, {"杀了", active, typed},
	{"击杀", active, typed}, {"干掉", active, typed}, {"殺死", active, typed}, {"擊殺", active, typed}, {"殺害", active, typed},
	{"砍死", active, typed}, {"打死", active, typed}, {"射死", active, typed}, {"劈死", active, typed},
	{"烧死", active, typed}, {"电死", active, typed}, {"弄死", active, typed}, {"斩杀", active, typed},
	{"反杀", active, typed}, {"误杀", active, typed},
	{"杀", active, casual}, {"殺", active, casual},
	{"killed by", passive, typed}, {"was killed by", passive, typed}, {"is killed by", passive, typed},
	{"got killed by", passive, typed}, {"gets killed by", passive, typed}, {"was slain by", passive, typed},
	{"slays", active, typed}, {"slew", active, typed}, {"死于", passive, typed},
	{"kills", active, typed}, {"killed", active, typed}, {"kill", active, typed},
	{"-->", active, casual}, {"->", active, casual}, {"=>", active, casual}, {">", active, casual},
	{"→", active, casual}, {"⇒", active, casual}, {"➜", active, casual}, {"⟶", active, casual},
	{"<--", passive, casual}, {"<-", passive, casual}, {"←", passive, casual},
	{"被", enclosed, client}, {"把", fronted, casual},
	{"阵亡", death, client}, {"陣亡", death, client}, {"died", death, client},
	{"dies", death, typed}, {"is dead", death, typed}, {"was killed", death, typed}, {"is killed", death, typed},
	{"got killed", death, typed}, {"is out", death, typed}, {"挂了", death, typed}, {"出局", death, typed},
	{"死亡", death, typed}, {"死了", death, typed}, {"死", death, casual},
	{"自杀", suicide, client}, {"自殺", suicide, client}, {"suicides", suicide, typed}, {"commits suicide", suicide, typed},
	{"的身份是", reveal, client}, {"是", reveal, casual}, {"is", reveal, casual}, {"was", reveal, casual},
}

// roleShown is the verb of a reveal that has none.
var roleShown = verb{shape: reveal, voice: casual}

var verbsByInitial = func() (index [256][]*verb) {
	for i, v := range verbs {
		index[v.word[0]] = append(index[v.word[0]], &verbs[i])
	}
	return index
}()

// isClientLine reports whether a line has words that no person would type.
func isClientLine(text string) bool {
	for _, mark := range [...]string{"伤害来源", "凶手是", "的身份是", "the killer was", "died without a killer"} {
		if strings.Contains(text, mark) {
			return true
		}
	}
	return false
}

// A sentence is what a line says, as far as that could be made out.
type sentence struct {
	Entry
	verb       *verb // nil if the line has the shape of no sentence
	killerRole scoring.Role
	stamp      stamp

	known    int    // how many of its names were found
	stranger string // a name that was not
	badRole  string // a role that is none
}

func (s *sentence) understood() bool { return s.verb != nil && s.stranger == "" && s.badRole == "" }

// A seatFinder returns the seat of the player with a name.
type seatFinder func(name string) (seat int, ok bool)

// parseSentence reads: sentence = [numbering] name verb [name | role].
// Spaces are optional and a name may contain a verb, so it tries each verb in
// the line until the names around one are known. Failing that, it returns the
// reading that came closest.
func parseSentence(text string, find seatFinder) sentence {
	text = strings.TrimRight(text, stops)
	at, unnumbered := cutNumbering(text)
	s := tryClauses(unnumbered, find)
	if unnumbered != text {
		if whole := tryClauses(text, find); whole.understood() || s.verb == nil {
			return whole // the number is a name
		}
	}
	s.stamp = at
	return s
}

// tryClauses lets the victim's role follow a death: "Cy kills Bo. Bo was a rebel".
func tryClauses(text string, find seatFinder) sentence {
	whole, cut := tryVerbs(text, find), strings.LastIndexAny(text, ",.;")
	if whole.understood() || cut < 0 {
		return whole
	}
	first, tail := tryVerbs(text[:cut], find), strings.Trim(text[cut:], stops)
	second := tryVerbs(tail, find)
	if word, ok := cutWord(tail, "身份是", "身份为", "身份", "是"); ok {
		if role, ok := parseRole(strings.Trim(word, stops)); ok {
			second = sentence{verb: &roleShown, Entry: Entry{Seat: first.Seat, Role: role}}
		}
	}
	switch {
	case !first.Dies || second.verb == nil || second.Dies:
		return whole
	case !first.understood():
		return first
	case !second.understood():
		return second
	case first.Seat != second.Seat || !first.show(second.Role):
		return whole
	}
	return first
}

// show gives the sentence's player a role, unless it has given another.
func (s *sentence) show(role scoring.Role) bool {
	s.Role = cmp.Or(s.Role, role)
	return role == scoring.Unknown || role == s.Role
}

func tryVerbs(text string, find seatFinder) (closest sentence) {
	for at, first := range text {
		if at == 0 || first == ' ' {
			continue
		}
		initial := text[at]
		if isLatin(first) {
			initial |= lowerCase
		}
		for _, v := range verbsByInitial[initial] {
			after, ok := cutWord(text[at:], v.word)
			inWord := isLatin(first) && (isLatinAt(text, at-1) || isLatinAt(after, 0))
			if !ok || inWord && v.shape != active { // Louis is not "Lou is"
				continue
			}
			s := v.read(text[:at], after, find)
			if s.understood() {
				return s
			}
			if s.verb != nil && !inWord && (closest.verb == nil || s.known > closest.known) {
				closest = s
			}
		}
	}
	return closest
}

// read makes a sentence of the text on either side of the verb.
func (v *verb) read(left, right string, find seatFinder) sentence {
	s := sentence{verb: v, Entry: Entry{Dies: v.shape != reveal}}
	left, right = strings.Trim(left, stops), strings.Trim(right, stops)
	right = strings.Trim(strings.TrimPrefix(right, "了"), stops)
	right, shown := v.cutVictimsRole(right)
	victim, killer, fits := left, "", right == ""
	switch v.shape {
	case active:
		victim, killer, fits = right, left, right != ""
		if isSelf(right) {
			victim = left
		}
	case passive:
		killer, _ = cutEnding(right, "之手", "手下", "刀下")
		fits = killer != ""
	case enclosed:
		killer, fits = cutFinalVerb(right)
	case fronted:
		victim, fits = cutFinalVerb(right)
		killer, fits = left, fits && victim != ""
	case death:
		killer, fits = parseCause(right)
	case suicide:
		killer = left
	case reveal:
		fits = right != ""
	}
	if !fits || left == "" {
		return sentence{}
	}
	if _, isPlayer := find(killer); isPlayer || killer != "" && !isLightning(killer) {
		s.Killer, s.killerRole = s.person(killer, find)
	} else if s.Dies {
		s.Killer = scoring.NoKiller
	}
	s.Seat, s.Role = s.person(victim, find)
	if !s.show(shown) {
		return sentence{}
	}
	if v.shape == reveal {
		word, _ := cutWord(right, "the ", "a ")
		if s.Role, fits = parseRole(strings.Trim(word, "[]() ")); !fits {
			s.badRole = word
		}
	}
	return s
}

// cutVictimsRole removes from what follows the verb a role that cannot be the killer's.
func (v *verb) cutVictimsRole(right string) (rest string, role scoring.Role) {
	switch v.shape {
	case death, suicide:
		role, rest = cutLeadingRole(right)
		return rest, role
	case enclosed, fronted, passive:
		if rest, role, ok := cutRole(right); ok && (v.shape != passive || isLightning(rest)) {
			return rest, role
		}
	}
	return right, scoring.Unknown
}

func isSelf(word string) bool {
	return isOneOf(word, "自己", "himself", "herself", "themselves", "themself", "self")
}

// isLightning reports whether a word names the card that kills with no killer.
func isLightning(word string) bool {
	return isOneOf(strings.Trim(word, "[]() "), "闪电", "閃電", "雷", "lightning", "the lightning")
}

// cutFinalVerb returns the name in what follows 被 or 把, if there is one.
func cutFinalVerb(text string) (name string, ok bool) {
	text = strings.TrimSuffix(text, "了")
	if name, ok = strings.CutSuffix(text, "所杀"); ok {
		return strings.Trim(name, stops), true
	}
	for _, v := range verbs {
		if name, ok = strings.CutSuffix(text, v.word); ok && v.shape == active && startsHan(v.word) {
			return strings.Trim(name, stops), true
		}
	}
	return "", false
}

// parseCause returns the killer in what follows "died", if anyone is named.
func parseCause(text string) (killer string, ok bool) {
	if strings.HasPrefix(text, "(") {
		text = strings.TrimSuffix(text[1:], ")")
	}
	if killer, ok = cutWord(text, "伤害来源为", "伤害来源是", "伤害来源", "凶手是", "凶手为", "凶手", "the killer was", "killer:", "killed by"); ok {
		killer = strings.Trim(killer, stops)
		return killer, killer != ""
	}
	cause, _ := cutWord(text, "by ", "from ", "of ", "to ")
	return "", isLightning(cause) || isOneOf(text, "", "无伤害来源", "without a killer")
}

// person reads: person = [role] name {"[" role "]" | "(you)" | "[" seat "]"} [role].
func (s *sentence) person(text string, find seatFinder) (seat int, role scoring.Role) {
	for {
		if seat, ok := find(text); ok {
			s.known++
			return seat, role
		}
		name, tag, _ := cutTag(text)
		_, isSeat := parseNumber(tag)
		if name != "" && (isSeat || tag == "你" || strings.EqualFold(tag, "you")) {
			text = name
		} else if name, stated, ok := cutRole(text); ok && role == scoring.Unknown {
			text, role = name, stated
		} else if stated, name := cutLeadingRole(text); stated != scoring.Unknown && name != "" && role == scoring.Unknown {
			text, role = name, stated
		} else {
			break
		}
	}
	if s.stranger == "" {
		s.stranger = text
	}
	return 0, role
}
