package gamelog

import (
	"slices"
	"strconv"
	"strings"

	"boyi/engine/source"
	"boyi/scoring"
)

// A name can be any text, so a stray word may take a seat and two names may share
// one. A "roles" line guards against both. A roster without one gets a warning if
// its cards are not a usual set, or if a name looks like two names, a count or a
// remark. A name that a later line uses is beyond doubt.
func (d *draft) doubtRoster(g *Game) {
	if d.cast.deal.Total() > 0 || d.heading.inherited {
		return
	}
	used := make([]bool, len(d.seats))
	for _, e := range d.events {
		used[e.Seat] = true
		if e.Dies && e.Killer >= 0 {
			used[e.Killer] = true
		}
	}
	for at, seat := range d.seats {
		if used[at] {
			continue
		}
		if code := d.doubtName(at); code != "" {
			g.warn(seat.line.faultIn(seat.name, code, nil))
			return // the cards may be unusual for this reason alone
		}
	}
	if len(usualDeals(g.Roles)) == 0 {
		args := source.Args{"players": strconv.Itoa(len(g.Roles)), "deal": dealText(completed(scoring.Count(g.Roles)))}
		g.warn(d.seats[suspect(g.Roles, used)].line.fault(0, "log.unusual_cards", args))
	}
}

// doubtName returns what a seat's name looks like, if that is not a name.
func (d *draft) doubtName(at int) (code string) {
	seat := d.seats[at].seating
	switch {
	case looksLikeCount(seat.name):
		return "log.count_for_name"
	case looksLikeTwo(seat):
		return "log.two_names"
	case seat.role != scoring.Lord && (d.looksLikeRemark(at) || d.standsOut(at)):
		return "log.odd_seat"
	}
	return ""
}

// looksLikeCount knows "2人", "x2" and "the rest".
func looksLikeCount(name string) bool {
	if _, unit, ok := cutNumber(strings.Replace(name, "两", "二", 1)); ok && isOneOf(unit, "人", "个", "个人", "名", "位", "players") {
		return true
	}
	withoutFigures := strings.TrimRight(name, "0123456789 ")
	if _, times := cutEnding(" "+withoutFigures, " x", "×", "*"); times && withoutFigures != name {
		return true
	}
	return isOneOf(name, "其余", "其他", "其他人", "其余人", "剩下的", "others", "the rest", "everyone else")
}

// looksLikeTwo knows "阿强/大刘", "关羽和马超", "小明 刘备" and "Rebels: Bo Cy".
func looksLikeTwo(seat seating) bool {
	name, _, _ := cutTag(seat.name)
	if strings.ContainsAny(name, "/|&+:") || seat.form == leading && strings.Contains(name, " ") {
		return true
	}
	for _, joint := range [...]string{" ", "和", "与", "跟", "主公", "忠臣", "反贼", "内奸"} {
		if left, right, ok := strings.Cut(name, joint); ok && countHan(left) >= 2 && countHan(right) >= 2 {
			return true
		}
	}
	_, later, _ := strings.Cut(name, " ")
	return slices.ContainsFunc(strings.Fields(later), func(word string) bool { return word == strings.ToLower(word) && isRoleSlip(word) })
}

// remarks are what people write beside a name in a roster.
var remarks = []string{
	"迟到", "早退", "请假", "缺席", "替补", "代打", "新人", "新手", "掉线", "托管", "旁观", "观战", "待定", "未到", "没来",
	"late", "absent", "away", "afk", "new", "newbie", "guest", "sub", "tbd",
}

// looksLikeRemark reports whether a name seems to say something: of another player, or with a verb.
func (d *draft) looksLikeRemark(at int) bool {
	seat := d.seats[at]
	name, _, _ := cutTag(seat.name)
	if isOneOf(name, remarks...) || strings.Count(seat.name, "(") != strings.Count(seat.name, ")") {
		return true
	}
	var room [4]token
	for i := range name {
		for _, word := range d.cast.wordsAt(room[:0], name, i) {
			if !splitsWord(name, i) && !splitsWord(name, int(word.to)) && d.saysSomething(word, at, len(name)) {
				return true
			}
		}
		if i > longestRemark {
			break
		}
	}
	// The last seat may be a role turned up, with a slip in the name.
	earlier := cast{players: d.cast.players[:at]}
	if at < len(d.seats)-1 || seat.role == scoring.Unknown || !slices.ContainsFunc(d.seats, func(s seatLine) bool { return s.role == scoring.Unknown }) {
		return false
	}
	meant, ok := d.cast.find(earlier.nearest(name))
	return ok && d.seats[meant].role == scoring.Unknown
}

// longestRemark is how many bytes of a name are searched for other words.
const longestRemark = 60

// saysSomething reports whether a word within a seat's name is an earlier player, or a verb between other words.
func (d *draft) saysSomething(word token, at, length int) bool {
	if word.class == name {
		return !word.loose && int(word.value) < at && int(word.to-word.from) > 1
	}
	return word.class.isVerb() && word.from > 0 && (int(word.to) < length || word.voice != casual)
}

// standsOut reports whether the first or last seat is written as no other is,
// so that it may be a title or a line of play.
func (d *draft) standsOut(at int) bool {
	seat, others := d.seats[at], 0
	wordy := strings.Contains(seat.name, " ") || countHan(seat.name) > 3
	if at > 0 && (at < len(d.seats)-1 || seat.form != leading && !wordy) {
		return false
	}
	for i, other := range d.seats {
		if i == at || other.line.number == seat.line.number && seat.form == leading {
			continue // any words after a role make a list
		}
		if other.form == seat.form && (other.capital || !seat.capital) {
			return false
		}
		others++
	}
	return others > 1
}

// suspect returns the seat most likely to be one too many: the last that no line
// uses, among those whose role has more cards than usual.
func suspect(roles []scoring.Role, used []bool) int {
	var usual scoring.Counts
	if deals := scoring.Deals(len(roles)); len(deals) > 0 {
		usual = deals[0]
	}
	dealt, found := scoring.Count(roles), -1
	for seat, role := range roles {
		if role > scoring.Lord && dealt[role] > usual[role] && (found < 0 || !used[seat] || used[found]) {
			found = seat
		}
	}
	return max(found, 0)
}

// completed takes the cards that are still face down for Rebels, to give a "roles" line an example.
func completed(dealt scoring.Counts) scoring.Counts {
	dealt[scoring.Rebel] += dealt[scoring.Unknown]
	return dealt
}
