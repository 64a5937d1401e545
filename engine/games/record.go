package games

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"boyi/engine/source"
)

const recordFormat = 1

// A Record is one game as a file holds it. The text is PGN: tags in brackets, and then the moves.
type Record struct {
	End     Position  // with all its moves as its history
	Players [2]string // the first's name and the second's
	Forfeit Side      // who lost without playing to the end
}

// Winner returns who won, which is nobody in a draw or an unfinished game.
func (r Record) Winner() Side {
	if r.Forfeit != Nobody {
		return r.Forfeit.Other()
	} else if payoff, over := r.End.Payoff(); over {
		return Favoured(payoff)
	}
	return Nobody
}

var (
	results  = [...]string{Nobody: "1/2-1/2", First: "1-0", Second: "0-1"}
	forfeits = [...]string{Nobody: "", First: "first", Second: "second"}
)

// Result returns the first player's points and the second's, as PGN has them, or * if the game is unfinished.
func (r Record) Result() string {
	if r.Forfeit == Nobody && r.End.Moves() != nil {
		return "*"
	}
	return results[r.Winner()]
}

// String returns the text that [Registry.ReadRecords] reads.
func (r Record) String() string {
	var b strings.Builder
	tag := func(name, value string) {
		if value != "" {
			b.WriteString("[" + name + " " + strconv.Quote(value) + "]\n")
		}
	}
	start, moves := r.End.History()
	tag("Boyi", strconv.Itoa(recordFormat))
	tag("Game", start.game.Name)
	if start.IsSetUp() || start.game.Look == Heaps {
		tag("Position", start.Snapshot())
	}
	if start.misere {
		tag("Misere", "on")
	}
	tag("First", r.Players[0])
	tag("Second", r.Players[1])
	tag("Forfeit", forfeits[r.Forfeit])
	tag("Result", r.Result())
	b.WriteString("\n")
	for i, pair := range slices.Collect(slices.Chunk(start.Names(moves), 2)) {
		b.WriteString(strconv.Itoa(i+1) + ". " + strings.Join(pair, " ") + "\n")
	}
	return b.String()
}

var (
	recordOpening = regexp.MustCompile(`^\s*(?:\[\w+\s+".*"\]\s*)*\[(?:Boyi|Game|Event|Black|White|Result)\s+"`)
	// A token is a tag, a comment, a move's number, or a word.
	recordToken = regexp.MustCompile(`\[(\w+)\s+"((?:[^"\\\n]|\\.)*)"\]|\{[^}]*\}|;[^\r\n]*|\d+[.．]+|[^\s\x{a0}\x{3000}{;]+|\{`)
	comment     = regexp.MustCompile(`^(?:\{[^}]*\}|;.*)$`)
	numberToken = regexp.MustCompile(`^\d+[.．]+$`)
	resultToken = regexp.MustCompile(`^(?:\*|[\d/]+[-–][\d/]+)$`)
)

// IsRecord reports whether some text sets out to be a record.
func IsRecord(text string) bool { return recordOpening.MatchString(text[:min(len(text), 4096)]) }

// A writtenRecord is the tags and the words of one game, each with its offset in the text.
type writtenRecord struct {
	tags  map[string]written
	words []written // the moves, their numbers and the result
}

type written struct {
	text   string
	offset int
}

// ReadRecords reads each game of a file. One that names no game is Othello. The error is a [*source.Error].
func (r Registry) ReadRecords(text string) (records []Record, err error) {
	const mostBytes = 16 << 20
	if len(text) > mostBytes {
		return nil, &source.Error{Code: "games.record_too_long", Args: source.Args{"limit": strconv.Itoa(mostBytes >> 20)}}
	}
	for _, w := range splitRecords(text) {
		record, err := w.read(r, text)
		if err != nil {
			return nil, err
		}
		records = append(records, record)
	}
	return records, nil
}

// splitRecords begins another game at a tag that follows moves, or that it has seen already.
func splitRecords(text string) []writtenRecord {
	all := []writtenRecord{{tags: map[string]written{}}}
	for _, at := range recordToken.FindAllStringSubmatchIndex(text, -1) {
		last := &all[len(all)-1]
		if at[2] < 0 {
			if word := text[at[0]:at[1]]; !comment.MatchString(word) {
				last.words = append(last.words, written{word, at[0]})
			}
			continue
		}
		name, value := text[at[2]:at[3]], text[at[4]:at[5]]
		if _, seen := last.tags[name]; seen || last.words != nil {
			all = append(all, writtenRecord{tags: map[string]written{}})
		}
		if unquoted, err := strconv.Unquote(`"` + value + `"`); err == nil {
			value = unquoted
		}
		all[len(all)-1].tags[name] = written{value, at[4]}
	}
	return all
}

func (w writtenRecord) read(among Registry, text string) (Record, error) {
	p, err := w.start(among, text)
	if err != nil {
		return Record{}, err
	}
	p, err = w.replay(p, text)
	if err != nil {
		return Record{}, err
	}
	names := [2]string{cmp.Or(w.tags["First"].text, w.tags["Black"].text), cmp.Or(w.tags["Second"].text, w.tags["White"].text)}
	forfeit := slices.Index(forfeits[:], w.tags["Forfeit"].text)
	if forfeit < 0 {
		return Record{}, w.badTag("Forfeit", text)
	}
	return Record{p, names, Side(forfeit)}, p.Err()
}

// replay makes the moves.
func (w writtenRecord) replay(p Position, text string) (Position, error) {
	count, read, hasResult := 0, 0, false
	for _, word := range w.words {
		own := p.ownMoveAt(text[word.offset:])
		_, over := p.Payoff()
		switch {
		case word.offset < read: // the rest of such a move
			continue
		case own != "":
			read = word.offset + len(own)
		case resultToken.MatchString(word.text):
			hasResult = true
			continue
		case numberToken.MatchString(word.text), over && strings.EqualFold(word.text, pass): // some programs end a game with two
			continue
		}
		count++
		next, fault := p.playWritten(cmp.Or(own, strings.TrimRight(strings.Map(source.Fold, word.text), "?!")))
		if hasResult { // another game, which lacks its tags
			fault = "games.move_after_end"
		}
		if fault != "" {
			args := source.Args{"found": source.Shorten(word.text, 20), "number": strconv.Itoa(count)}
			return p, cmp.Or(p.Err(), error(source.ErrorAt(text, word.offset, fault, args)))
		}
		p = next
	}
	return p, nil
}

// start returns the position that the tags give.
func (w writtenRecord) start(among Registry, text string) (Position, error) {
	format, err := strconv.Atoi(cmp.Or(w.tags["Boyi"].text, "1"))
	misere := w.tags["Misere"].text
	switch {
	case err != nil || format < 1:
		return Position{}, w.badTag("Boyi", text)
	case format > recordFormat:
		return Position{}, &source.Error{Code: "file.newer", Args: source.Args{"format": strconv.Itoa(format)}}
	case misere != "" && misere != "on" && misere != "off":
		return Position{}, w.badTag("Misere", text)
	}
	for _, name := range []string{"FEN", "Variant"} { // either would make it another game than the moves say
		if _, given := w.tags[name]; given {
			return Position{}, w.badTag(name, text)
		}
	}
	g, err := among.Named(cmp.Or(w.tags["Game"].text, othelloGame.Name))
	if errors.Is(err, ErrUnknown) {
		return Position{}, w.badTag("Game", text)
	} else if err != nil {
		return Position{}, w.blame("Game", text, err)
	}
	p, err := g.Parse(w.tags["Position"].text, misere == "on")
	return p, w.blame("Position", text, err)
}

// blame gives an error the place of a tag. It returns nil for nil.
func (w writtenRecord) blame(tag, text string, err error) error {
	if fault, ok := source.InInput(err); ok {
		return source.ErrorAt(text, w.tags[tag].offset, fault.Code, fault.Args)
	}
	return err
}

func (w writtenRecord) badTag(name, text string) error {
	return source.ErrorAt(text, w.tags[name].offset, "games.bad_tag", source.Args{"tag": name, "found": source.Shorten(w.tags[name].text, 20)})
}
