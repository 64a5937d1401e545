// Package dialogue holds the conversation of the game tree exercise: the
// listing, the prompts and the answers. It is what boyi play says, and what
// boyi check expects to hear.
//
// The published program is no model for bad input. It checks neither the tree
// nor the answers: it exits without a word on a starter other than 0 or 1, takes
// anything but y for n, and may print "illegal move." for ever once input ends.
package dialogue

import (
	"strconv"

	"boyi/engine"
	"boyi/engine/notation"
	"boyi/engine/source"
)

// A Kind is one of the things that the program says.
type Kind uint8

// The kinds of line.
const (
	Listed Kind = iota
	AskFirst
	AskMove
	Illegal
	Moved
	Lost
	Won
	AskAgain
)

// A Line is a line of output, with the fact behind it.
type Line struct {
	Kind Kind
	Node engine.Node // the node listed, or where the token is
}

// Play plays the last-move game for as long as the answers ask for more. It
// calls emit with each line of output that follows the listing.
func Play(s *engine.Solution, answers *Input, emit func(Line)) error {
	for {
		emit(Line{Kind: AskFirst})
		computerStarts, err := answers.computerStarts()
		if err != nil {
			return err
		}
		if err := playOnce(s, computerStarts, answers, emit); err != nil {
			return err
		}
		emit(Line{Kind: AskAgain})
		again, err := answers.again()
		if !again {
			return err
		}
	}
}

func playOnce(s *engine.Solution, computersTurn bool, answers *Input, emit func(Line)) error {
	t, at := s.Tree(), engine.Root
	for !t.IsLeaf(at) {
		if computersTurn {
			at, computersTurn = s.Best(at), false
			emit(Line{Kind: Moved, Node: at})
			continue
		}
		emit(Line{Kind: AskMove, Node: at})
		move, err := answers.move(func(name string) engine.Node { return find(t, at, name) })
		switch {
		case err != nil:
			return err
		case move == engine.None:
			emit(Line{Kind: Illegal, Node: at})
		default:
			at, computersTurn = move, true
		}
	}
	if computersTurn { // who would move next has lost
		emit(Line{Kind: Won, Node: at})
	} else {
		emit(Line{Kind: Lost, Node: at})
	}
	return nil
}

// find returns the legal move that a person means by a name, or None.
func find(t *engine.Tree, at engine.Node, name string) engine.Node {
	if move := t.Find(at, name); move != engine.None {
		return move
	}
	name = notation.Narrow(name)
	if move := t.Find(at, name); move != engine.None {
		return move
	}
	normal := source.Normal(name)
	for move := range t.Children(at) {
		if name != "" && source.Normal(t.Label(move)) == normal {
			return move
		}
	}
	if position, err := strconv.Atoi(name); err == nil && t.Find(at, "") != engine.None {
		if move := t.Child(at, position-1); move != engine.None && t.Label(move) == "" {
			return move
		}
	}
	return engine.None
}
