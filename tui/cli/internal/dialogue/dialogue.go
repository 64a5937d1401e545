// Package dialogue holds the conversation of the game tree exercise: the
// listing, the prompts and the answers. It is what boyi play says, and what
// boyi check expects to hear.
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
		first, err := answers.first()
		if err != nil {
			return err
		}
		if err := playOnce(s, first, answers, emit); err != nil {
			return err
		}
		emit(Line{Kind: AskAgain})
		again, err := answers.again()
		if !again {
			return err
		}
	}
}

func playOnce(s *engine.Solution, first engine.Side, answers *Input, emit func(Line)) error {
	game := engine.NewGame(s, first)
	for game.Turn() != engine.Nobody {
		if game.Turn() == engine.Computer {
			game.Move(s.Best(game.At()))
			emit(Line{Kind: Moved, Node: game.At()})
			continue
		}
		emit(Line{Kind: AskMove, Node: game.At()})
		move, err := answers.move(func(name string) engine.Node { return find(s.Tree(), game, name) })
		if err != nil {
			return err
		}
		legal := game.Move(move)
		if !legal {
			emit(Line{Kind: Illegal, Node: game.At()})
		}
	}
	if game.Winner() == engine.Player {
		emit(Line{Kind: Won, Node: game.At()})
	} else {
		emit(Line{Kind: Lost, Node: game.At()})
	}
	return nil
}

// find returns the legal move that a person means by a name, or None.
func find(t *engine.Tree, game *engine.Game, name string) engine.Node {
	if move := game.Find(name); move != engine.None {
		return move
	}
	name = notation.Narrow(name)
	if move := game.Find(name); move != engine.None {
		return move
	}
	normal := source.Normal(name)
	for move := range t.Children(game.At()) {
		if name != "" && source.Normal(t.Label(move)) == normal {
			return move
		}
	}
	if position, err := strconv.Atoi(name); err == nil && game.Find("") != engine.None {
		if move := t.Child(game.At(), position-1); move != engine.None && t.Label(move) == "" {
			return move
		}
	}
	return engine.None
}
