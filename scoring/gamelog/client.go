package gamelog

import (
	"regexp"
	"strings"
	"sync"

	"boyi/scoring"
)

// A clientLine is one that a game client writes. V is the victim, K the killer and R a role.
type clientLine struct {
	shape string
	says  class // dies, suicides, revives, is, or other for nothing
	proof bool  // no person types it, so the other lines of its game are the client's too
}

var (
	qSanguosha = []clientLine{
		{"V[R]阵亡,伤害来源为 K", dies, true},
		{"V[R]阵亡,无伤害来源", dies, true},
		{"V[R]自杀", suicides, false},
		{"V 复活", revives, false},
	}
	freeKill = []clientLine{
		{"V [R] 阵亡,凶手是 K", dies, true},
		{"V [R] 阵亡,无伤害来源", dies, true},
		{"V [R] died, the killer was K", dies, true},
		{"V [R] died without a killer", dies, true},
		{"V 竟然复活了", revives, false},
	}
	// 无名杀 shows itself by a role next to its death, too.
	noname = []clientLine{
		{"V被K杀害", dies, false},
		{"V阵亡", dies, false},
		{"V的身份是R", is, false},
		{"V的回合开始", other, true},
	}
)

// A clientPattern matches a clientLine. Only a line that has its words is tried.
type clientPattern struct {
	clientLine
	*regexp.Regexp
	words string
}

var clientPatterns = sync.OnceValue(func() (patterns []clientPattern) {
	places := strings.NewReplacer("V", "(?P<V>.+?)", "K", "(?P<K>.+?)", "R", "(?P<R>.+?)", "[", ` *\[`, "]", `\] *`, " ", " +")
	for _, lines := range [...][]clientLine{qSanguosha, freeKill, noname} {
		for _, l := range lines {
			words := strings.FieldsFunc(l.shape, func(r rune) bool { return strings.ContainsRune("VKR[], ", r) })
			patterns = append(patterns, clientPattern{l, regexp.MustCompile("^" + places.Replace(l.shape) + "$"), words[len(words)-1]})
		}
	}
	return patterns
})

// readClientLine reports whether a line is one of a client's about the players, and takes it in.
func (d *draft) readClientLine(l *line, text string) bool {
	for _, pattern := range clientPatterns() {
		if !strings.Contains(text, pattern.words) {
			continue
		}
		at, unnumbered := cutNumbering(text)
		found := pattern.FindStringSubmatch(unnumbered)
		if found == nil {
			continue
		}
		d.client = d.client || pattern.proof
		e, ok := d.clientEntry(pattern, found)
		if ok && pattern.says != other {
			d.addEntry(l, part{item: item{entry: e}, stamp: at, byClient: true})
		}
		if ok {
			return true
		}
	}
	return false
}

func (d *draft) clientEntry(pattern clientPattern, found []string) (e Entry, ok bool) {
	kill := scoring.Kill{Killer: scoring.NoKiller}
	kill.Victim, ok = d.cast.findForClient(found[pattern.SubexpIndex("V")])
	if i := pattern.SubexpIndex("K"); i > 0 && ok {
		kill.Killer, ok = d.cast.findForClient(found[i])
	}
	shown := meaning{class: role}
	if i := pattern.SubexpIndex("R"); i > 0 {
		shown = lexicon.lookUp(found[i])
	}
	switch pattern.says {
	case is:
		return Entry{Seat: kill.Victim, Role: scoring.Role(shown.value)}, ok && shown.class == role && shown.value != 0
	case suicides:
		kill.Killer = kill.Victim
	case revives:
		kill.Kind = scoring.Revival
	}
	return EntryOf(kill, scoring.Role(shown.value)), ok && shown.class == role
}

// findForClient is find for a name as a client writes it: 主将/副将[seat](you).
func (c *cast) findForClient(word string) (seat int, ok bool) {
	word, _ = cutEnding(strings.TrimSpace(word), "(你)", "(you)")
	seat, ok = c.find(word)
	general, tag, _ := cutTag(word)
	if _, isSeat := parseNumber(tag); !ok && (isSeat || tag == "") {
		first, second, _ := strings.Cut(general, "/")
		seat, ok = c.find(first)
		if other, isPlayer := c.find(second); isPlayer && other != seat {
			return 0, false
		}
	}
	if ok {
		c.players[seat].named = true
	}
	return seat, ok
}
