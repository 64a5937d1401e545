// Package gamelog reads and writes logs of 三国杀 games.
//
// It reads the judge format of HDOJ 3378, the table log that people type, the
// lines of game clients pasted under a roster, and a sheet with a row for each
// player. A [Reader] takes one game at a time from a stream. A [Log] holds a
// whole text, and changes a game without disturbing the lines around it.
//
// A line of a table log is a directive, a row of the roster or a sentence, and
// all of it must be understood. Whatever is not is a [Doubt]: it keeps its own
// game from counting until [Log.Answer] has settled it, and no other.
//
// To follow a line, read table.go, which tries each reading in turn; token.go and
// vocabulary.go, which cut it into words; sentence.go, the grammar of those words;
// and settle.go, which makes a game of them. Errors are of type [*source.Error].
package gamelog

import (
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"boyi/engine/source"
	"boyi/scoring"
)

// version is the newest format of the table log. Every older one stays readable.
const version = 2

// A Reader reads the games of a log in turn.
type Reader struct {
	// Live says that more input may never come, though it has not ended. The reader
	// then looks no further than it must. Otherwise it reads all of a table log first.
	Live bool

	in      lines
	started bool
	err     error
	games   int    // read so far
	rules   string // as the log last named them

	// In the judge format:
	judge     bool
	at        int // how much of the line's text has been read
	announced int
	judged    cast // the seats, for a kill in words
	game      Account

	// In a table log:
	ahead        []line     // pieces of lines that are still to be read
	waiting      []*Account // read, and not yet given out
	draft        draft
	sheet        *sheet
	known        Players
	aliases      []Alias
	aliased      map[Alias]bool
	linked       int // seats whose aliases the cast knows
	kinships     []Kinship
	previous     []player // of the last game
	previousDeal scoring.Counts
	dateline     string         // the last line that gave a date or a time
	numbered     map[string]int // the line of each game's heading, by all that the game says
	lookedUntil  int            // the last line of the rows that were found to begin no roster
	formatLine   int            // above the first game, or 0
	unnamed      []string       // the rules of the games for which the log names none
}

// NewReader returns a reader of the log in r, which is text as [source.NewReader] gives it.
// It adds to known the players that it meets, and takes those in it for certain.
func NewReader(r io.Reader, known Players) *Reader {
	return newReader(lines{from: r, chunk: make([]byte, 64<<10)}, known)
}

func newReader(in lines, known Players) *Reader {
	return &Reader{in: in, known: known, aliased: map[Alias]bool{}, numbered: map[string]int{}}
}

// Next returns the next game, or [io.EOF] after the last. A game of the judge format
// is valid until the following call. An error ends the reading; if it comes in the
// kills of such a game, the game is returned too, with the kills before the fault.
func (r *Reader) Next() (*Account, error) {
	if !r.started {
		r.started = true
		r.err = r.readOpening()
	}
	if !r.judge {
		return r.nextTableGame()
	} else if r.err != nil {
		return nil, r.err
	}
	r.err = r.readJudgeGame()
	if r.game.End.Players() == 0 {
		return nil, r.err
	}
	r.games++
	return &r.game, r.err
}

// nextTableGame holds a game back while a later one could say whether a name in it is a player's.
func (r *Reader) nextTableGame() (*Account, error) {
	for r.err == nil && (len(r.waiting) == 0 || !r.Live || r.known.Settle(r.waiting[0]).waitsForName()) {
		var g *Account
		g, r.err = r.readTableGame()
		if g != nil {
			r.waiting = append(r.waiting, g)
		}
	}
	if len(r.waiting) == 0 {
		return nil, r.err
	}
	g := r.waiting[0]
	r.waiting = r.waiting[1:]
	return r.known.Settle(g), nil
}

// readOpening looks for the line that shows the format. A title may stand above it.
func (r *Reader) readOpening() error {
	const longestTitle = 20
	for len(r.ahead) <= longestTitle && r.in.next() {
		text := strings.TrimSpace(r.in.text)
		_, isFormat := parseFormat(text)
		_, _, isHeading := cutHeading(text)
		r.judge, r.sheet = opensJudge(text), parseHeader(&r.in.line)
		if r.judge || r.sheet != nil {
			return r.readTitle()
		}
		r.queueLine()
		if t := r.draft.cast.lex(text); isFormat || isHeading || t.has(role) && !strings.HasPrefix(strings.ToLower(text), "rules") || t.tellsOfDeath() {
			return nil
		}
	}
	switch {
	case r.in.failure() != nil:
		return r.in.failure()
	case len(r.ahead) == 0:
		return r.in.fault(0, "log.empty", nil)
	case !slices.ContainsFunc(r.ahead, isDirective):
		return r.ahead[0].faulty("log.no_roster", nil)
	}
	return nil
}

func isDirective(l line) bool {
	text := strings.TrimSpace(l.text)
	_, isRules := parseRules(text)
	_, isRow := parseRow(text)
	return isRules || isRow || isNote(text) || isFileLine(text)
}

// readTitle takes the settings above the judge format or a sheet.
func (r *Reader) readTitle() error {
	for _, l := range r.ahead {
		text := strings.TrimSpace(l.text)
		if !r.readSetting(&l, text) && !r.readDirective(&l, text) && r.sheet != nil && r.draft.cast.lex(text).bearsOnScores() || r.draft.adjustments != nil {
			return l.faulty("log.nonsense", nil)
		} else if r.draft.broken != nil {
			return r.draft.broken
		}
	}
	r.ahead = nil
	if r.judge {
		r.rules = r.rulesInForce()
		return r.readCount()
	} else if fault := r.sheet.check(&r.in.line); fault != nil {
		return fault
	}
	return nil
}

// Pending returns the game of a table log that Next is in the middle of, if the
// lines so far decide it. It is for the Read method of the reader's own input to
// call before it waits, so that a person who is typing is answered at once.
func (r *Reader) Pending() *Account {
	if r.judge || len(r.waiting) > 0 {
		return nil
	}
	if g := r.draft.settle(); g != nil && r.known.Settle(g).End.Winner() != scoring.NoCamp {
		return r.known.Settle(g)
	}
	return nil
}

// Judge reports whether the log is in the judge format. It is known after the first call of Next.
func (r *Reader) Judge() bool { return r.judge }

// Versioned reports whether a "format" line has been read.
func (r *Reader) Versioned() bool { return r.draft.versioned }

// Aliases returns those that have been read so far.
func (r *Reader) Aliases() []Alias { return r.aliases }

// start seats the players. If their roles are against the rules, it returns
// the cause and the seat to point at.
func (g *Account) start() (code string, seat int) {
	err := g.End.Start(g.Roles)
	switch {
	case err == nil:
		return "", 0
	case errors.Is(err, scoring.ErrNoLord):
		return "log.no_lord", 0
	case errors.Is(err, scoring.ErrTwoLords):
		second := slices.Index(g.Roles, scoring.Lord) + 1
		return "log.two_lords", second + slices.Index(g.Roles[second:], scoring.Lord)
	}
	return "log.no_enemy", 0
}

// play adds a kill to a game that is not over. If one of the two players
// cannot take part in it, it returns the cause and that player's seat.
func (g *Account) play(k scoring.Kill) (code string, seat int) {
	err := g.End.Play(k)
	switch {
	case err == nil:
		g.Kills = append(g.Kills, k)
		return "", 0
	case errors.Is(err, scoring.ErrDeadKiller):
		return "log.dead_killer", k.Killer
	case errors.Is(err, scoring.ErrNotDead):
		return "log.not_dead", k.Victim
	}
	return "log.dead_victim", k.Victim
}

func tooManyPlayers() source.Args { return source.Args{"limit": strconv.Itoa(scoring.MaxPlayers)} }
