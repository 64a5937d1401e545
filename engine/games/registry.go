package games

import (
	"errors"
	"slices"
	"strings"
	"sync"
)

// A Registry is the games that can be asked for by name.
type Registry struct {
	Listed []*Game

	// Open, if set, reads a game from a file. The folder is that of the text which names it, or "" if the user has.
	Open   func(name, folder string) (*Game, error)
	folder string
}

// BuiltIn returns the games of this package.
func BuiltIn() Registry {
	return Registry{Listed: []*Game{&connectFourGame, &othelloGame, &gomokuGame, &ticTacToeGame, &nimGame, &takeGame, &grundyGame}}
}

// With returns the registry with one more game, which replaces any of the same name.
func (r Registry) With(g *Game) Registry {
	r.Listed = append(slices.DeleteFunc(slices.Clone(r.Listed), func(other *Game) bool { return other.Name == g.Name }), g)
	return r
}

// Later returns a game that a registry can list by its description, and makes only once it is named.
func Later(description Game, load func() *Game) *Game {
	description.whole = sync.OnceValue(load)
	return &description
}

// Beside returns the registry for a lesson or a record that lies in a folder.
func (r Registry) Beside(folder string) Registry {
	r.folder = folder
	return r
}

// Names returns those of the listed games.
func (r Registry) Names() (names []string) {
	for _, g := range r.Listed {
		names = append(names, g.Name)
	}
	return names
}

// ErrUnknown is the error for a name that is neither listed nor a game file's.
var ErrUnknown = errors.New("games: unknown name")

// Named returns the game with a name, such as "connect4" or "kalah.star".
func (r Registry) Named(name string) (*Game, error) {
	if i := slices.Index(r.Names(), name); i >= 0 {
		if whole := r.Listed[i].whole; whole != nil {
			return whole(), nil
		}
		return r.Listed[i], nil
	} else if IsFile(name) && r.Open != nil {
		return r.Open(name, r.folder)
	}
	return nil, ErrUnknown
}

// IsFile reports whether a name is that of a game file.
func IsFile(name string) bool { return strings.HasSuffix(strings.ToLower(name), ".star") }
