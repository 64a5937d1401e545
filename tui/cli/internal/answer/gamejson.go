package answer

import (
	"bufio"
	"encoding/json"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/engine/search"
	"boyi/tui/internal/say"
)

// A gameReport is the JSON object for a game by rules.
type gameReport struct {
	Position  string           `json:"position"`
	Value     json.RawMessage  `json:"value"`
	Best      *string          `json:"best"`
	Algorithm string           `json:"algorithm"`
	Read      int              `json:"read"`
	Proven    bool             `json:"proven"`
	Visited   int              `json:"visited"`
	Recalled  int              `json:"recalled"`
	Lookahead int              `json:"lookahead,omitzero"`
	Playouts  int              `json:"playouts,omitzero"`
	Line      []string         `json:"line"`
	Moves     []gameMoveReport `json:"moves"`
	Cuts      []cutReport      `json:"cuts,omitzero"`
}

type gameMoveReport struct {
	Move     string          `json:"move"`
	Value    json.RawMessage `json:"value"`
	Bound    string          `json:"bound"`
	Decided  bool            `json:"decided,omitzero"` // among estimates, the value is a win's or a loss's
	Playouts int             `json:"playouts,omitzero"`
}

// WriteJSON writes the answer as one line.
func (g Game) WriteJSON(w *bufio.Writer) {
	r := gameReport{
		Position: g.From.String(), Algorithm: g.Algorithm.String(), Read: g.Read, Proven: g.Proven,
		Visited: g.Visited, Recalled: g.Recalled, Lookahead: g.Lookahead, Playouts: g.Playouts,
		Line: g.From.Names(g.Line), Moves: []gameMoveReport{},
	}
	if score, _ := g.Score(); g.hasValue() {
		r.Value = g.value(score)
	}
	if g.Best != search.NoMove {
		r.Best = new(g.From.Name(g.Best))
	}
	for _, option := range g.Moves {
		score, decided := games.Score(option.Value)
		r.Moves = append(r.Moves, gameMoveReport{g.From.Name(option.Move), g.value(score), bounds[option.Bound], decided, option.Playouts})
	}
	if g.Trace != nil {
		r.Cuts = g.cuts()
	}
	_ = say.WriteJSON(w, r) // it can all be encoded, and Flush reports a failure to write
}

// value gives MaxN its list: what one side gains, the other loses.
func (g Game) value(score float64) json.RawMessage {
	if g.Algorithm != search.MaxN {
		return say.JSONAverage(score)
	}
	return say.JSONWorth(score, []float64{score, -score}, say.JSONNumber)
}

// cuts names a node by its position, since many have the same last move.
func (g Game) cuts() []cutReport {
	end := g.Trace.At(g.Trace.Len())
	return cutReports(end, func(n engine.Node) string { return g.From.After(end.Moves(n)...).String() })
}
