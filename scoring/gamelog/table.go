package gamelog

import (
	"strconv"
	"strings"

	"boyi/engine/source"
	"boyi/scoring"
)

// maxEvents bounds the deaths and reveals of one game, and so its memory.
const maxEvents = 10 * scoring.MaxPlayers

// A draft collects a game of a table log. What its lines mean is settled only
// at the end, since a later one may show that they come from a game client.
type draft struct {
	heading  line // number 0 if there is none
	dealLine line
	deal     scoring.Counts
	seats    []seatLine
	byName   map[string]int
	closed   bool // the roster is complete
	events   []event
	bottom   int
	result   claim
	asides   []int // the lines of rounds, results and empty rows
	round    int
	rewound  *source.Error // the first round that has a lower number than the last

	fromClient bool
	nonsense   *source.Error // the first line not understood; a client's log has many
	skipped    int
	broken     *source.Error // the first fault that nothing excuses
}

type seatLine struct {
	seating
	line line
}

// An event is a sentence and its place.
type event struct {
	sentence
	line line
}

// readTableGame reads: game = [heading] {seats} {sentence}, with settings and asides anywhere.
func (r *Reader) readTableGame() error {
	d := &r.draft
	if d.byName == nil {
		d.byName = map[string]int{}
	}
	clear(d.byName)
	*d = draft{seats: d.seats[:0], events: d.events[:0], byName: d.byName}
	r.game.reset(r.rules)
	for d.broken == nil && (r.held || r.in.next()) {
		text := strings.TrimSpace(r.in.text)
		if r.held = false; text == "" || isRule(text) {
			continue
		}
		if remark, ok := d.opensGame(text); ok {
			if r.held = len(d.seats) > 0 || d.nonsense != nil; r.held {
				break
			}
			d.head(&r.in.line, remark)
			continue
		}
		if r.in.unfinished && !r.in.inComment || r.in.before > 0 {
			d.broken = r.in.fault(0, "log.long_line", source.Args{"limit": strconv.Itoa(maxLine)})
		} else if !r.readSetting(text) && !d.readAside(&r.in.line, text) {
			d.read(&r.in.line, text, r.titles)
		}
	}
	return r.finishTableGame()
}

func (r *Reader) finishTableGame() error {
	d, g := &r.draft, &r.game
	if len(d.seats) == 0 && d.nonsense == nil && d.broken == nil {
		return r.in.err // a heading with nothing under it is a game not yet begun
	}
	if err := r.checkTitles(); err != nil {
		return err
	}
	err := d.settle(g)
	if failure := r.in.failure(); failure != nil {
		return failure
	} else if err != nil {
		return err
	}
	if r.in.ended() && !r.held && r.rules != g.Rules {
		g.warn(r.in.fault(0, "log.late_rules", source.Args{"found": r.rules}))
	}
	return nil
}

// Pending returns the game of a table log that Next is in the middle of, if the
// lines so far decide it. It is for the Read method of the reader's own input to
// call before it waits, so that a person who is typing is answered at once.
func (r *Reader) Pending() *Game {
	g := &Game{Rules: r.game.Rules}
	if r.draft.settle(g) != nil || g.End.Winner() == scoring.NoSide {
		return nil
	}
	return g
}

// readSetting reports whether the line is a setting, and acts on it.
func (r *Reader) readSetting(text string) bool {
	d, l := &r.draft, &r.in.line
	name, value := parseSetting(text)
	if name == "" {
		return false
	}
	if _, isSeat := parseSeat(text); isSeat || d.says(text) {
		return false // a player is called that
	}
	switch name {
	case "format":
		d.broken = checkVersion(l, value)
	case "rules":
		if d.broken = r.nameRules(value); len(d.events) == 0 {
			r.game.Rules = r.rules
		}
	case "roles":
		var ok bool
		if d.deal, ok = parseDeal(value); !ok {
			d.broken = l.faultIn(value, "log.not_deal", nil)
		}
		d.dealLine, d.bottom = *l, l.number
	}
	return true
}

func (d *draft) says(text string) bool {
	s := parseSentence(text, d.find)
	return s.understood()
}

// read takes in a line of the roster or of the play.
func (d *draft) read(l *line, text string, titles []line) {
	d.bottom = l.number
	d.fromClient = d.fromClient || isClientLine(text)
	s := parseSentence(text, d.find)
	if s.understood() {
		d.add(l, s)
		return
	}
	row := parseRow(text)
	if row.ok && d.tellsOfPlay(row, s) {
		row = rosterRow{}
	}
	if row.ok && !d.closed {
		d.seatRow(l, row)
		return
	}
	if len(row.seats) == 1 && row.seats[0].role != scoring.Unknown {
		if at, known := d.find(row.seats[0].name); known && d.seats[at].role == scoring.Unknown {
			d.add(l, sentence{Entry: Entry{Seat: at, Role: row.seats[0].role}, verb: &roleShown})
			return
		}
	}
	if d.meansDeath(s, text) || d.meansSeat(row, text) {
		d.broken = d.explain(l, s, row.ok, titles)
	} else if d.skipped++; d.nonsense == nil {
		d.nonsense = d.explain(l, s, row.ok, titles)
	}
	d.closed = true
}

func (d *draft) seatRow(l *line, row rosterRow) {
	if row.unclear != "" {
		d.broken = l.faultIn(row.unclear, "log.unclear_names", nil)
	} else if len(row.seats) == 0 { // "Spy: none"
		d.setAside(l)
	}
	for i := 0; i < len(row.seats) && d.broken == nil; i++ {
		d.seat(l, row.seats[i])
	}
}

func (d *draft) seat(l *line, s seating) {
	key := nameKey(s.name)
	if _, taken := d.byName[key]; taken {
		d.broken = l.faultIn(s.name, "log.same_name", nil)
	} else if len(d.seats) == scoring.MaxPlayers {
		d.broken = l.faultIn(s.name, "log.too_many", tooManyPlayers())
	} else {
		d.byName[key] = len(d.seats)
		d.seats = append(d.seats, seatLine{s, *l})
	}
}

func (d *draft) add(l *line, s sentence) {
	if d.closed = true; len(d.events) == maxEvents {
		d.broken = l.fault(0, "log.too_many_lines", source.Args{"limit": strconv.Itoa(maxEvents)})
		return
	}
	d.events = append(d.events, event{s, *l})
}

// find knows a player with two generals, 主将/副将, by the first of them too.
func (d *draft) find(name string) (int, bool) {
	key := nameKey(name)
	if seat, ok := d.byName[key]; ok || key == "" {
		return seat, ok
	}
	if main, second, double := strings.Cut(key, "/"); double {
		seat, ok := d.byName[main]
		_, another := d.byName[second]
		return seat, ok && !another && !strings.ContainsAny(second, "[(") && !hasDeathVerb(second)
	}
	return 0, false
}

func hasDeathVerb(text string) bool { return strings.ContainsAny(text, "杀被死亡") }

func (d *draft) names() []string {
	names := make([]string, len(d.seats))
	for i, s := range d.seats {
		names[i] = s.name
	}
	return names
}
