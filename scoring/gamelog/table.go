package gamelog

import (
	"strconv"
	"strings"

	"boyi/engine/source"
	"boyi/scoring"
)

// maxEvents bounds each kind of line in one game, and so its memory.
const maxEvents = 10 * scoring.MaxPlayers

// A draft collects a game of a table log. What its lines mean is settled only
// at the end, since a later one may show that they come from a game client.
type draft struct {
	cast   cast
	parser parser

	heading  heading
	dealLine line
	seats    []seatLine
	linked   int  // seats whose aliases the cast knows
	closed   bool // the roster is complete
	events   []event
	notes    notes
	bottom   int
	round    int
	rewound  *source.Error // the first round that has a lower number than the last

	chatter  chatter
	nonsense *source.Error // the first line not understood; a client's log has many
	broken   *source.Error // the first fault that nothing excuses
	doubts   []*source.Error
}

type seatLine struct {
	seating
	line line
}

// An event is an entry, and how and where it was written.
type event struct {
	Entry
	killerRole scoring.Role
	voice      voice
	loose      bool
	stamp      stamp
	remark     string
	line       line
}

// clear empties the draft and keeps its memory.
func (d *draft) clear() {
	d.cast.clear()
	*d = draft{cast: d.cast, parser: parser{room: d.parser.room}, seats: d.seats[:0], events: d.events[:0]}
}

func (d *draft) doubt(warning *source.Error) {
	if len(d.doubts) < maxEvents {
		d.doubts = append(d.doubts, warning)
	}
}

// parse reads the text of a line, or a part of it, as a sentence about the players.
func (d *draft) parse(l *line, text string) (sentence, bool) {
	d.parser.cast, d.parser.unclear = &d.cast, ""
	d.parser.enumerates = l.raw != l.text && strings.Contains(l.raw, "、")
	return d.parser.parse(text)
}

// words returns a line without its numbering, unless that is a name, and the tokens of what is left.
func (d *draft) words(text string) (string, tokens) {
	if !d.cast.lex(text).starts(name) {
		_, text = cutNumbering(text)
	}
	return text, d.cast.lex(text)
}

// readTableGame reads: game = [heading] {seats} {sentence}, with settings and notes anywhere.
func (r *Reader) readTableGame() error {
	d := &r.draft
	r.rememberRoster()
	d.clear()
	r.game.reset(r.rules)
	for d.broken == nil && r.nextLine() {
		ended := r.readLine(&r.in.line)
		if ended {
			r.held = true
			break
		}
	}
	return r.finishTableGame()
}

func (r *Reader) nextLine() bool {
	held := r.held
	r.held = false
	return held || r.in.next()
}

// readLine takes in a line, unless it begins the next game.
//
// A name can be almost any text, so the readings are tried from the least free
// to the most: a strict sentence, a fixed form, a seat, and a loose sentence.
func (r *Reader) readLine(l *line) (nextGame bool) {
	d, text := &r.draft, strings.Trim(l.text, " ")
	if text == "" {
		d.checkComment(l)
		return false
	}
	if r.in.unfinished && !r.in.inComment || l.before > 0 {
		d.broken = l.fault(0, "log.long_line", source.Args{"limit": strconv.Itoa(maxLine)})
		return false
	}
	if d.heading.sameRoster && len(d.seats) == 0 && r.continuesPrevious(text) {
		r.inheritRoster()
	}
	if r.readPlain(l, text) {
		return false
	}
	r.linkAliases()
	s, isSentence := d.parse(l, text)
	if isSentence && !s.loose {
		d.add(l, s)
		return false
	}
	if h, ok := d.parseHeading(text); ok {
		return d.head(l, h)
	}
	taken := isRule(text) || r.readSetting(l, text) || r.readNote(l, text) || r.readSeats(l, text, s)
	switch {
	case taken:
	case isSentence:
		d.add(l, s)
	default:
		d.reject(l, text, r.titles)
	}
	return false
}

func (r *Reader) finishTableGame() error {
	d, g := &r.draft, &r.game
	if len(d.seats) == 0 && d.nonsense == nil && d.broken == nil {
		if len(d.notes.adjustments) > 0 {
			return d.notes.adjustments[0].line.faulty("log.adjust_alone", nil)
		}
		return r.in.err // a heading with nothing under it is a game not yet begun
	}
	r.linkAliases()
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
	fault := r.draft.settle(g)
	if fault != nil || g.End.Winner() == scoring.NoSide {
		return nil
	}
	return g
}

// add takes in a sentence: an event for each of its subjects.
func (d *draft) add(l *line, s sentence) {
	if s.clientWords {
		d.chatter.listen(l.text)
	}
	if s.asked {
		d.doubt(l.faulty("log.question", nil))
	}
	if s.oddRemark {
		d.doubt(l.faultIn(s.remark, "log.odd_remark", nil))
	}
	for _, who := range s.subjects {
		d.addEvent(event{s.entry(who), s.killer.role, s.verb.voice, s.loose, s.stamp, s.remark, *l})
	}
}

func (d *draft) addEvent(e event) {
	d.closed, d.bottom = true, e.line.number
	if len(d.events) == maxEvents {
		d.broken = e.line.fault(0, "log.too_many_lines", source.Args{"limit": strconv.Itoa(maxEvents)})
		return
	}
	d.cast.note(e.Entry)
	d.events = append(d.events, e)
}

// checkComment warns of a comment that is a numbered line of the game, as "#2 A kills B" is.
func (d *draft) checkComment(l *line) {
	comment, _ := strings.CutPrefix(strings.TrimSpace(fold(l.raw)), "#")
	if comment == "" || !isDigit(rune(comment[0])) {
		return
	}
	if _, isSentence := d.parse(l, comment); isSentence || !d.closed && parseRow(comment).ok {
		d.doubt(l.fault(len(l.text), "log.commented", source.Args{"found": brief("#" + comment)}))
	}
}
