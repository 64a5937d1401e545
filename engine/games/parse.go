package games

import (
	"cmp"
	"errors"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"boyi/engine"
	"boyi/engine/source"
)

// pass is the name of the move that a player makes who has no other.
const pass = "pass"

// separators may stand between moves.
const separators = " ,;\t\r\n"

// Parse reads a position: the moves so far, which may be numbered, or a board, or
// heaps. Empty text is the usual start. The error is a [*source.Error].
func (g *Game) Parse(text string, misere bool) (Position, error) {
	if misere && g.Look != Heaps {
		return Position{}, &source.Error{Code: "games.misere_unused"}
	}
	text = cmp.Or(strings.TrimSpace(strings.Map(source.Fold, text)), g.start)
	if g.board != nil && isBoard(text) {
		s, err := g.board.read(text)
		if err != nil {
			return Position{}, err
		}
		return Position{game: g, state: s}, nil
	}
	s, moves, err := g.open(text, misere)
	if err != nil {
		return Position{}, withExample(err, g.start)
	}
	start := Position{game: g, state: s, misere: misere}
	p, err := start.replay(text, len(text)-len(moves))
	if fault, ok := errors.AsType[*source.Error](err); ok && (g.Look == Drops || g.Look == Marks) && g.board != nil {
		start.suggestFromOne(text, fault)
	}
	return p, err
}

// withExample lets an error show a position that is accepted.
func withExample(err error, example string) error {
	if fault, ok := errors.AsType[*source.Error](err); ok {
		fault.Args["example"] = example
	}
	return err
}

// digitOrNumber finds a move of one digit, or the number of a move.
var digitOrNumber = regexp.MustCompile(`[0-9]+\.|[0-9]`)

// suggestFromOne rewords a fault if the moves would be legal had they been counted from 0.
func (p Position) suggestFromOne(text string, fault *source.Error) {
	fromOne := digitOrNumber.ReplaceAllStringFunc(text, func(found string) string {
		if len(found) > 1 {
			return found
		}
		return string(found[0] + 1)
	})
	if _, err := p.replay(fromOne, 0); err == nil {
		fault.Code, fault.Args["moves"] = "games.from_zero", strings.Join(strings.Fields(fromOne), " ")
	}
}

// replay makes the moves that are written in text from an offset on.
func (p Position) replay(text string, offset int) (Position, error) {
	skip := func(from int) int { return len(text) - len(strings.TrimLeft(text[from:], separators)) }
	var numbers numbering
	for count := 1; ; count++ {
		start := skip(offset)
		if start == len(text) || p.Err() != nil {
			return p, p.Err()
		}
		number := p.numberAt(text[start:])
		offset = skip(start + len(number))
		written := cmp.Or(p.ownMoveAt(text[offset:]), p.game.move.FindString(text[offset:]))
		isPass := strings.EqualFold(written, pass)
		impliesPass := !isPass && !p.game.isOwn && p.MustPass()
		if number != "" && (offset == len(text) || p.numberAt(text[offset:]) != "" || !numbers.fits(number, impliesPass)) {
			return Position{}, source.ErrorAt(text, start, "games.bad_move_number", source.Args{"found": source.Shorten(number, 20)})
		}
		next, fault := p.playWritten(written)
		if fault != "" && p.Err() == nil {
			args := source.Args{"found": cmp.Or(written, firstWord(text[offset:])), "number": strconv.Itoa(count)}
			return Position{}, source.ErrorAt(text, offset, fault, args)
		}
		numbers.add(number != "", isPass, impliesPass)
		p, offset = next, offset+len(written)
	}
}

// numberAt returns the move's number that some text begins with, if any.
func (p Position) numberAt(text string) string {
	if p.ownMoveAt(text) != "" {
		return ""
	}
	return moveNumber.FindString(text)
}

// ownMoveAt returns the first word of some text, if that is a legal move in someone's own game. There 1.5, 2,3 or 1-0 may be.
func (p Position) ownMoveAt(text string) string {
	if !p.game.isOwn {
		return ""
	}
	if end := strings.IndexFunc(text, unicode.IsSpace); end >= 0 {
		text = text[:end]
	}
	if _, isMove := p.Move(text); !isMove {
		return ""
	}
	return text
}

// playWritten makes one move, or returns the message that says why it cannot be made.
func (p Position) playWritten(written string) (next Position, fault string) {
	if written == "" {
		return p, p.game.badMove
	}
	if _, over := p.Payoff(); over {
		return p, "games.move_after_end"
	}
	if forced, ok := p.Move(pass); ok && !p.game.isOwn {
		p = p.Play(forced)
		if strings.EqualFold(written, pass) {
			return p, ""
		}
	}
	for _, m := range p.Moves() {
		name := p.Name(m)
		if strings.EqualFold(name, written) || p.game.Look == Marks && name[1:] == written { // the mark may go unsaid
			return p.Play(m), ""
		}
	}
	return p, cmp.Or(p.game.illegal, "games.illegal_move")
}

// firstWord returns as much of some text as could have been meant for one move.
func firstWord(text string) string {
	for i, r := range text {
		if i > 0 && (!unicode.IsLetter(rune(text[0])) || !unicode.IsDigit(r)) {
			return text[:i]
		}
	}
	return text
}

// fromMoves is the open function of a game whose positions are written as moves.
func fromMoves[P any](r engine.Rules[P], start P) func(string, bool) (state, string, error) {
	return func(text string, _ bool) (state, string, error) { return newState(r, start), text, nil }
}
