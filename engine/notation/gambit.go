package notation

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"boyi/engine"
)

// gambit reads an extensive game of perfect information from Gambit's .efg
// format. If two players' payoffs always have the same sum, a leaf's value is
// the first player's. Otherwise it has a payoff for each.
//
//	file    = "EFG 2 R" title "{" {name} "}" [comment] node
//	node    = "p" name player set [name "{" {name} "}"] outcome {node}
//	        | "c" name set [name "{" {name odds} "}"] outcome {node}
//	        | "t" name outcome
//	outcome = number [name "{" {payoff} "}"]
func (p *parser) gambit() {
	p.checkModestSize()
	g := gambitReader{parser: p, outcomes: map[int][]float64{}, sets: map[[2]int][]head{}}
	g.header()
	nodes := g.nodes()
	p.expectEnd()
	g.add(nodes)
}

type gambitReader struct {
	*parser
	at int // where the latest token starts

	players  int
	outcomes map[int][]float64
	sets     map[[2]int][]head // the moves of each information set, by player and number; chance is player 0
}

// A gambitNode is a node as the file lists them, in preorder.
type gambitNode struct {
	head
	player int    // from 1; 0 for chance, and at a leaf
	moves  []head // the names and odds of its children
	depth  int
	totals []float64 // the payoffs of the outcomes from the root to here
}

// token reads a string with its quotes, a brace or a word.
func (g *gambitReader) token() string {
	rest := strings.TrimLeft(g.text[g.pos:], " \t\r\n,")
	g.at = len(g.text) - len(rest)
	if rest == "" {
		return ""
	}
	length := strings.IndexAny(rest, " \t\r\n,{}\"")
	switch {
	case rest[0] == '"':
		length = stringLength(rest)
	case length < 0:
		length = len(rest)
	}
	g.pos = g.at + max(length, 1)
	return g.text[g.at:g.pos]
}

// comes reports whether the next token starts with a character.
func (g *gambitReader) comes(start string) bool {
	return strings.HasPrefix(strings.TrimLeft(g.text[g.pos:], " \t\r\n,"), start)
}

// expect refuses the latest token unless it is as expected.
func (g *gambitReader) expect(ok bool) {
	if !ok {
		g.refuse(g.at, g.text[g.at:])
	}
}

func (g *gambitReader) string() string {
	token := g.token()
	g.expect(len(token) > 1 && token[0] == '"' && strings.HasSuffix(token, `"`))
	return unescape(strings.TrimSuffix(strings.TrimPrefix(token, `"`), `"`))
}

// skipString passes a name or a comment that may be left out.
func (g *gambitReader) skipString() {
	if g.comes(`"`) {
		g.string()
	}
}

func (g *gambitReader) index() int {
	n, err := strconv.Atoi(g.token())
	g.expect(err == nil && n >= 0)
	return n
}

func (g *gambitReader) quantity() float64 {
	token := g.token()
	v, ok := Number(token)
	g.expect(ok && !math.IsInf(v, 0))
	must(checkValue(g.at, token, v))
	return v
}

// braces calls item until the braces that come next are closed.
func (g *gambitReader) braces(item func()) {
	g.expect(g.token() == "{")
	for !g.comes("}") {
		item()
	}
	g.token()
}

func (g *gambitReader) header() {
	g.expect(g.token() == "EFG")
	g.expect(g.token() == "2")
	g.token() // R or D, for the precision of the numbers
	g.comments.add(strings.Join(strings.Fields(g.string()), " "))
	g.remarks.ignored = true // the file names each mover
	g.braces(func() {
		g.string()
		g.players++
	})
	const mostPlayers = 100
	g.expect(0 < g.players && g.players <= mostPlayers)
	g.skipString()
}

func (g *gambitReader) nodes() []gambitNode {
	var nodes []gambitNode
	pending := []gambitNode{{totals: make([]float64, g.players)}}
	for len(pending) > 0 {
		n := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		g.node(&n)
		nodes = append(nodes, n)
		for _, move := range slices.Backward(n.moves) {
			pending = append(pending, gambitNode{head: move, depth: n.depth + 1, totals: n.totals})
		}
		if room := (len(g.text) - g.pos) / len(`t""0`); len(pending) > room {
			g.refuse(len(g.text), "")
		}
	}
	return nodes
}

// node reads the line of n, which so far has only what its parent said of it.
func (g *gambitReader) node(n *gambitNode) {
	sort := g.token()
	g.expect(sort == "p" || sort == "c" || sort == "t")
	n.at, n.form = g.at, exact
	n.label = cmp.Or(n.label, g.string())
	switch sort {
	case "p":
		n.player = g.index()
		g.expect(1 <= n.player && n.player <= g.players)
		g.informationSet(n)
	case "c":
		n.kind = engine.Chance
		g.informationSet(n)
	}
	g.outcome(n)
}

func (g *gambitReader) informationSet(n *gambitNode) {
	set := [2]int{n.player, g.index()}
	known, seen := g.sets[set]
	if seen && n.player != 0 {
		fail(n.at, "notation.imperfect", "")
	}
	g.skipString()
	if g.comes("{") {
		before := known
		known = nil
		g.braces(func() {
			move := head{label: g.string(), hasOdds: n.player == 0}
			if move.hasOdds {
				move.odds = g.quantity()
			}
			known = append(known, move)
		})
		g.expect(!seen || slices.EqualFunc(before, known, func(a, b head) bool { return a.odds == b.odds }))
	}
	g.expect(known != nil)
	g.sets[set], n.moves = known, known
}

// outcome adds to the node's totals the payoffs of its outcome, which may have been given before.
func (g *gambitReader) outcome(n *gambitNode) {
	number := g.index()
	g.skipString()
	if g.comes("{") {
		var payoffs []float64
		g.braces(func() { payoffs = append(payoffs, g.quantity()) })
		if known, seen := g.outcomes[number]; seen && !slices.Equal(known, payoffs) || number == 0 && payoffs != nil {
			fail(n.at, "notation.outcome_twice", strconv.Itoa(number))
		}
		g.outcomes[number] = payoffs
	}
	payoffs := g.outcomes[number]
	g.expect(number == 0 || len(payoffs) == g.players)
	if number != 0 {
		n.totals = slices.Clone(n.totals)
		for player, payoff := range payoffs {
			n.totals[player] += payoff
		}
	}
}

// add hands the nodes to the parser. Only MAX and MIN can be named as the
// mover, so any further players must move in their turn.
func (g *gambitReader) add(nodes []gambitNode) {
	opposed := g.players == 1 || g.players == 2 && haveConstantSum(nodes)
	turns := []int{1} // by depth: the player who is next unless another is named
	for i, n := range nodes {
		for open := len(turns) - 1; open > n.depth; open-- {
			g.close()
		}
		turns = turns[:n.depth+1]
		turn, h := turns[n.depth], &nodes[i].head
		switch {
		case n.moves == nil:
			h.hasValue, h.value = true, n.totals[0]
			if !opposed {
				h.payoffs = n.totals
			}
			g.leaf(h)
		case n.player == 0:
			turns = append(turns, turn)
			g.inner(h)
		case n.player != turn && n.player > 2:
			fail(n.at, "notation.out_of_turn", "")
		default:
			if n.player != turn {
				h.kind = engine.Max + engine.Kind(n.player-1)
			}
			turns = append(turns, n.player%max(g.players, 2)+1)
			g.inner(h)
		}
	}
}

func haveConstantSum(nodes []gambitNode) bool {
	const slack = 1e-9
	last := nodes[len(nodes)-1].totals
	return !slices.ContainsFunc(nodes, func(n gambitNode) bool {
		return n.moves == nil && math.Abs(n.totals[0]+n.totals[1]-last[0]-last[1]) > slack
	})
}
