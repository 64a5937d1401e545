package game

import (
	"math"
	"strings"

	"boyi/engine"
	"boyi/engine/eval"
	"boyi/engine/games"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/view/page"
	"boyi/tui/internal/ui/theme"
)

// grounds are the facts behind a move, which are too slow to find for every frame.
type grounds struct {
	eval.Reason
	terms []eval.Term // of the estimate where the expected line ends, if that is what the move is worth
}

func groundsOf(found finding) *grounds {
	g := &grounds{Reason: found.Reason()}
	if judged, ok := found.Estimate(found.plan.Eval); ok {
		g.terms = judged.Terms
	}
	return g
}

var reasons = map[eval.Ground]string{
	eval.WinsNow: "board.why_wins_now", eval.OnlyMove: "board.why_only", eval.Guesses: "board.why_guess",
	eval.Blocks: "board.why_blocks", eval.Forks: "board.why_forks", eval.Threatens: "board.why_threatens",
	eval.Samples: "board.why_samples", eval.Estimates: "board.why_estimates",
}

// card says why the move was chosen, and what is expected to come of it.
func (s *insight) card(seats seating) page.Card {
	if s.grounds == nil {
		s.grounds = groundsOf(s.finding)
	}
	words, mover := s.words, moverAt(s.From)
	args := say.Args{
		"move": moveName(words, s.From, s.Best), "threat": nameOf(words, s.From.Game(), s.grounds.Threat),
		"other": seats.name(words, s.From.Game(), opponent(mover)), "depth": say.Int(s.Lookahead), "playouts": say.Count(s.Playouts),
	}
	card := page.NewCard(words.Fill("board.why", args), sideStyles[mover])
	if s.purpose == forHint {
		card.Title = words.Fill("board.hint", args)
	}
	proof := s.proof(seats)
	heaps := s.From.Game().Look == games.Heaps
	switch {
	case s.grounds.Ground == eval.Proves, heaps && proof != "": // heaps have no threats to speak of
		card.Say(proof, theme.Bold)
	case s.grounds.Forced:
		card.Say(words.Sentences(words.Fill("board.why_forced", args), proof), theme.Bold)
	case s.grounds.Ground == eval.Estimates && heaps && s.Value == 0:
		card.Say(words.Fill("board.why_level", args), theme.Bold)
	default:
		card.Say(words.Sentences(words.Fill(reasons[s.grounds.Ground], args), proof), theme.Bold)
	}
	if !s.IsBlind() && s.grounds.Ground != eval.WinsNow {
		card.Gap()
		s.expect(&card, seats)
	}
	return card
}

// proof says what the search has proven, if anything.
func (s *insight) proof(seats seating) string {
	winner, inMoves, proven := s.Outcome()
	if !proven || s.grounds.Ground == eval.WinsNow {
		return ""
	}
	if winner == games.Nobody {
		return s.words.Text("board.proves_draw")
	}
	args := say.Args{"side": seats.name(s.words, s.From.Game(), winner), "moves": say.Int((inMoves + 1) / 2)}
	if inMoves == 0 {
		return s.words.Fill("board.proves_win", args)
	}
	return s.words.Fill("board.proves_win_in", args)
}

// expect adds the line that the search expects, and how it judges the end of that.
func (s *insight) expect(card *page.Card, seats seating) {
	const mostMoves = 10
	names, gap := s.From.Names(s.Line), " "
	if s.From.Game().Look == games.Heaps { // whose moves are lists themselves
		gap = s.words.Symbols(" → ")
	}
	if len(names) > mostMoves {
		names = append(names[:mostMoves], s.words.Symbols("…"))
	}
	args := say.Args{
		"line": strings.Join(names, gap), "side": seats.name(s.words, s.From.Game(), games.First), "value": signed(s.words, s.Value),
		"share": say.Int(int(math.Round(50 + 50*leanFor(moverAt(s.From), s.Value)))),
	}
	switch _, _, proven := s.Outcome(); {
	case proven && len(names) > 1:
		card.Say(s.words.Fill("board.expects", args), theme.Text)
	case proven:
	case s.samples != nil:
		card.Say(s.words.Fill("board.expects_share", args), theme.Text)
	default:
		card.Say(s.words.Fill("board.expects_value", args), theme.Text)
		if sum := s.sum(); sum != "" {
			card.Say(sum, theme.Muted)
		}
	}
}

// sum writes the terms that count for something.
func (s *insight) sum() string {
	var parts []string
	for _, term := range s.grounds.terms {
		if term.Value != 0 {
			parts = append(parts, termName(s.words, term)+" "+signed(s.words, term.Value))
		}
	}
	return strings.Join(parts, " · ")
}

func termName(words *say.Printer, term eval.Term) string {
	if term.Label == "" {
		return term.Text
	}
	return words.Text(term.Label)
}

// signed writes an estimate with its sign, to two decimals.
func signed(words *say.Printer, value float64) string {
	text := words.Number(math.Round(100*value) / 100)
	if value > 0 {
		return "+" + text
	}
	return text
}

// moveName returns a legal move as a sentence has it.
func moveName(words *say.Printer, p games.Position, m engine.Move) string {
	if p.Cell(m) < 0 {
		return words.Text("board.a_pass")
	}
	return nameOf(words, p.Game(), p.Name(m))
}

// nameOf spells out a column or some heaps, which alone would read as a number.
func nameOf(words *say.Printer, g *games.Game, move string) string {
	switch g.Look {
	case games.Drops:
		return words.Fill("board.column", say.Args{"column": move})
	case games.Heaps:
		return words.Fill("board.leaving", say.Args{"heaps": move})
	}
	return move
}
