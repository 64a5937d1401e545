// Package gamelog reads and writes logs of 三国杀 games.
//
// It reads the judge format of HDOJ 3378, the table log that people type, and
// the lines of game clients pasted under a roster, and tells them apart by their
// content. A [Reader] takes one game at a time from a stream of any length. A
// [Log] holds a whole text, finds any game in it at once, and changes a game
// without disturbing the lines around it.
//
// To follow a line of a table log, read table.go, which tries each reading of it
// in turn; token.go and vocabulary.go, which cut it into words; sentence.go, the
// grammar of those words; and settle.go, which makes a game of the sentences.
//
// Errors and warnings are of type [*source.Error].
package gamelog

import (
	"errors"
	"io"
	"slices"
	"strconv"

	"boyi/engine/source"
	"boyi/scoring"
)

// version is the newest format of the table log. Every older one stays readable.
const version = 2

// A Game is a game as a log gives it. Its Roles include those that later lines
// reveal or that follow from the counts, and its Kills stop where the game ends.
type Game struct {
	scoring.Game
	End      scoring.Table // after the last kill
	Rules    string        // "hdoj", "official", a .toml file, or "" if the log names none
	Warnings []*source.Error

	// Only in a table log:
	Generals []string       // by seat, or nil if nobody has one
	Deal     scoring.Counts // the role cards in play, if the log says
	Roster   []scoring.Role // the roles as the roster gives them
	Entries  []Entry        // what happened, in order
	Pasted   bool           // it is a client's log, or newest first: not one to write in

	layout layout
}

// General returns the general that the player in a seat plays, or "".
func (g *Game) General(seat int) string {
	if seat >= len(g.Generals) {
		return ""
	}
	return g.Generals[seat]
}

// An Entry is a death, a role turned up, or both; or else a revival.
type Entry struct {
	Seat   int
	Dies   bool         // also by surrender
	Killer int          // if Dies: a seat or [scoring.NoKiller]
	Role   scoring.Role // Unknown if the entry does not say
	Kind   scoring.Kind
}

// EntryOf returns the entry for a kill that turns up a role, which may be Unknown.
func EntryOf(k scoring.Kill, role scoring.Role) Entry {
	switch k.Kind {
	case scoring.Revival:
		return Entry{Seat: k.Victim, Role: role, Kind: k.Kind}
	case scoring.Surrender:
		k.Killer = scoring.NoKiller
	}
	return Entry{Seat: k.Victim, Dies: true, Killer: k.Killer, Role: role, Kind: k.Kind}
}

// Kill returns the entry as a step of the game. It reports false for one that only turns up a role.
func (e Entry) Kill() (scoring.Kill, bool) {
	if !e.Dies {
		e.Killer = scoring.NoKiller
	}
	return scoring.Kill{Killer: e.Killer, Victim: e.Seat, Kind: e.Kind}, e.Dies || e.Kind == scoring.Revival
}

// An Alias says that Other is another name of the player called Name.
type Alias struct{ Other, Name string }

// A Reader reads the games of a log in turn.
type Reader struct {
	// Live says that more input may never come, though it has not ended. The
	// reader then does not look past the last game that the judge format announces.
	Live bool

	in      lines
	at      int  // how much of the line's text has been read
	held    bool // a table log's line is still to be read
	started bool
	err     error

	judge     bool
	announced int // games, in the judge format
	read      int
	rules     string
	titles    []line
	early     []*source.Error // doubts about comments among the titles
	national  bool            // a title says that the log is of 国战
	aliases   []Alias

	previous roster        // of the last game
	recall   func() roster // if not nil, reads that game, which the reader did not
	judged   cast          // the seats of the judge format, for a kill in words

	game  Game
	draft draft
}

// NewReader returns a reader of the log in r, which is text as [source.NewReader] gives it.
func NewReader(r io.Reader) *Reader {
	return &Reader{in: lines{from: r, chunk: make([]byte, 64<<10)}}
}

// Next returns the next game, or [io.EOF] after the last. The game is valid
// until the following call. An error ends the reading; if the fault comes after
// a game's roster, that game is returned too, with the kills before the fault.
func (r *Reader) Next() (*Game, error) {
	if !r.started {
		r.started = true
		r.err = r.diagnosed(r.readOpening())
	}
	if r.err != nil {
		return nil, r.err
	}
	if r.judge {
		r.err = r.readJudgeGame()
	} else {
		r.err = r.diagnosed(r.readTableGame())
	}
	if r.game.End.Players() == 0 {
		return nil, r.err
	}
	r.read++
	return &r.game, r.err
}

// diagnosed names the true cause of a fault in a log of 国战, whose lines fit no roster.
func (r *Reader) diagnosed(err error) error {
	fault, ok := errors.AsType[*source.Error](err)
	if ok && (r.national || isNationalWar(fold(fault.Text)) || isNationalWar(r.draft.heading.remark)) {
		return &source.Error{Line: fault.Line, Column: 1, Text: fault.Text, Code: "log.national_war"}
	}
	return err
}

// Judge reports whether the log is in the judge format. It is known after the
// first call of Next.
func (r *Reader) Judge() bool { return r.judge }

// Aliases returns those that have been read so far.
func (r *Reader) Aliases() []Alias { return r.aliases }

// reset empties the game and keeps its memory.
func (g *Game) reset(rules string) {
	g.Names, g.Roles, g.Kills, g.Warnings, g.Rules = g.Names[:0], g.Roles[:0], g.Kills[:0], nil, rules
	g.Ruling, g.Adjustments = scoring.Valid, nil
	_ = g.End.Start(nil) // fails, and so leaves no players
}

func (g *Game) warn(warning *source.Error) { g.Warnings = append(g.Warnings, warning) }

// start seats the players. If their roles are against the rules, it returns
// the cause and the seat to point at.
func (g *Game) start() (code string, seat int) {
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
func (g *Game) play(k scoring.Kill) (code string, seat int) {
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
