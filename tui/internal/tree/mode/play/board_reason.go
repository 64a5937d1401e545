package play

import (
	"math"
	"strings"

	"boyi/engine"
	"boyi/engine/eval"
	"boyi/engine/games"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/review"
	"boyi/tui/internal/tree/model/subject"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/view/page"
	"boyi/tui/internal/tree/view/treeview"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// An insight is a finished search, ready to be shown beside the board.
type insight struct {
	*treeview.Search
	words          *say.Printer
	isHint         bool
	isAfterthought bool     // it is of a move that was made under other rules
	moves          int      // how many had been made when it came on screen
	grounds        *grounds // worked out when first shown
}

// grounds are the facts behind a move, which are too slow to find for every frame.
type grounds struct {
	eval.Reason
	gain   eval.Addend   // the one of the terms that the line improves most, if any
	beyond []engine.Move // the moves that win at once where the expected line ends, which the search has not seen
	terms  []eval.Addend // of the estimate where the expected line ends, if that is what the move is worth
}

// line returns the play that the search expects, from the position that it was shown with.
func (s *insight) line() []engine.Move {
	line := s.Thought.Line
	if !s.isHint && len(line) > 0 { // its own move has been made
		line = line[1:]
	}
	return line[:min(len(line), review.LongestLine)]
}

func (s *insight) panel() ui.Panel {
	p := ui.Panel{Title: s.words.Text("board.saw"), Foot: canvas.Styled(narrate.Effort(s.words, s.Thought), theme.Muted)}
	if _, _, proven := s.Thought.Outcome(); proven {
		p.Corner = canvas.Styled(s.words.Text("board.proven"), theme.Good|theme.Bold)
	}
	return p
}

// legend explains the marks of a proof.
func (s *insight) legend() []canvas.Line {
	if winner, _, _ := s.Thought.Outcome(); winner == games.Nobody {
		return nil
	}
	return page.Legend(new(s.Conclusion()).Legend(1))
}

// card says why the move was chosen, and what is expected to come of it.
func (s *insight) card(nameOf func(games.Side) string) page.Card {
	words, t, mover := s.words, s.Thought, subject.Mover(s.Subject)
	if s.grounds == nil {
		s.grounds = &grounds{Reason: t.Reason(), beyond: t.From.After(t.Line...).Wins()}
		if judged, ok := t.Estimate(s.Plan.Eval); ok {
			s.grounds.terms = judged.Terms
			s.grounds.gain, _ = eval.Gain(mover, t.From.After(t.Line...), t.From, s.Plan.Eval)
		}
	}
	args := say.Args{"move": narrate.MoveName(words, t.From, t.Best)}
	card := page.NewCard(words.Fill("board.why", args), treeview.SideStyle(mover))
	if s.isHint {
		card.Title = words.Fill("board.hint", args)
	} else if s.isAfterthought {
		card.Title = words.Fill("board.would_play", args)
	}
	text := s.proof(nameOf)
	if s.grounds.Ground == eval.Estimates && s.grounds.gain.Text != "" {
		text = words.Fill("board.why_gains", say.Args{"depth": say.Int(t.Lookahead), "does": narrate.Gains(words, s.grounds.gain)})
	} else if !narrate.RestsOnProof(t, s.grounds.Reason) {
		text = words.Sentences(narrate.Reason(words, t, s.grounds.Reason, nameOf(mover.Other())), text)
	}
	card.Say(text, theme.Bold)
	if !t.IsBlind() && s.grounds.Ground != eval.WinsNow {
		card.Gap()
		s.expect(&card, nameOf)
	}
	return card
}

// proof says what the search has proven, if anything.
func (s *insight) proof(nameOf func(games.Side) string) string {
	winner, inMoves, proven := s.Thought.Outcome()
	if !proven || s.grounds.Ground == eval.WinsNow {
		return ""
	}
	if winner == games.Nobody {
		return s.words.Text("board.proves_draw")
	}
	args := say.Args{"side": nameOf(winner), "moves": say.Int((inMoves + 1) / 2)}
	if inMoves == 0 {
		return s.words.Fill("board.proves_win", args)
	}
	return s.words.Fill("board.proves_win_in", args)
}

// expect adds the line that the search expects, and how it judges the end of that.
func (s *insight) expect(card *page.Card, nameOf func(games.Side) string) {
	names, gap := s.Thought.From.Names(s.Thought.Line), " "
	if !s.isHint && len(names) > 1 {
		names = names[1:]
	}
	if s.Thought.From.Game().Look == games.Heaps { // whose moves are lists themselves
		gap = s.words.Symbols(" → ")
	}
	if len(names) > review.LongestLine {
		names = append(names[:review.LongestLine], s.words.Symbols("…"))
	}
	args := say.Args{
		"line": strings.Join(names, gap), "side": nameOf(games.First), "value": narrate.Signed(s.words, s.Thought.Value),
		"share": say.Int(int(math.Round(50 + 50*subject.Mover(s.Subject).Sign()*s.Thought.Value))),
	}
	switch _, _, proven := s.Thought.Outcome(); {
	case proven && len(s.Thought.Line) > 1:
		card.Say(s.words.Fill("board.expects", args), theme.Text)
	case proven:
	case s.Sampling != nil:
		card.Say(s.words.Fill("board.expects_share", args), theme.Text)
	case s.grounds.beyond != nil:
		end := s.Thought.From.After(s.Thought.Line...)
		args["side"], args["move"] = nameOf(games.SideOf(end.Turn())), narrate.MoveName(s.words, end, s.grounds.beyond[0])
		card.Say(s.words.Fill("board.expects_blindly", args), theme.Text)
	case len(s.Thought.Line) == 1 && s.Thought.Lookahead > 1: // the dice move next
		card.Say(s.words.Fill("board.expects_mean", args), theme.Text)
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
			parts = append(parts, narrate.TermName(s.words, term)+" "+narrate.Signed(s.words, term.Value))
		}
	}
	return strings.Join(parts, " · ")
}
