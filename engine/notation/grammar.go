package notation

// A grammar is one way to write a tree.
type grammar struct {
	notation Notation
	parse    func(*parser) error

	// begins glances at how a text begins, and rules out most grammars at once.
	begins func(scanner, Options) bool

	// wholeLine says that a line is the tree's from its start, with no "tree =" before it.
	wholeLine bool

	// also is the message that names this reading as the rival of an earlier one.
	also string
}

// grammars are those that have to be told apart. Between equal readings, the
// earlier in this table stands.
var grammars = []grammar{
	{notation: Row, parse: (*parser).row, begins: beginsRow},
	{notation: List, parse: (*parser).list, begins: beginsList},
	{notation: SExpr, parse: (*parser).sexpr, begins: beginsSExpr},
	{notation: Textbook, parse: (*parser).textbook, begins: beginsTextbook, also: "notation.also_textbook"},
	{notation: Nested, parse: (*parser).keyed, begins: beginsKeyed, also: "notation.also_json"},
	{notation: Nested, parse: (*parser).nested, begins: beginsNested, also: "notation.also_json"},
	{notation: Tuples, parse: (*parser).tuples, begins: beginsTuples, also: "notation.also_tuples"},
	{notation: Records, parse: (*parser).records, begins: beginsRecords, also: "notation.also_records"},
	{notation: Edges, parse: (*parser).edges, begins: beginsEdges, also: "notation.also_edges"},
	{notation: Mermaid, parse: (*parser).mermaid, begins: beginsMermaid, wholeLine: true, also: "notation.also_mermaid"},
	{notation: Adjacency, parse: (*parser).dictionaries, begins: beginsDictionary, also: "notation.also_adjacency"},
	{notation: Adjacency, parse: (*parser).adjacency, begins: beginsAdjacency, wholeLine: true, also: "notation.also_adjacency"},
	{notation: Outline, parse: (*parser).outline, begins: beginsOutline, wholeLine: true, also: "notation.also_outline"},
}

// signedGrammars are those whose files say what they are, and so have no rivals.
var signedGrammars = []grammar{
	{notation: DOT, parse: (*parser).dot, begins: beginsDOT, wholeLine: true},
	{notation: Mermaid, parse: (*parser).mermaid, begins: beginsFlowchart, wholeLine: true},
	{notation: Gambit, parse: (*parser).gambit, begins: beginsGambit, wholeLine: true},
	{notation: Forest, parse: (*parser).forest, begins: beginsForest, wholeLine: true},
}

// start returns where g would start to read in a frame.
func (g grammar) start(f frame) int {
	if g.wholeLine {
		return f.line
	}
	return f.body
}

// candidates returns the grammars among some that the options allow and the frame could be in.
func candidates(among []grammar, text string, f frame, o Options) []grammar {
	var found []grammar
	for _, g := range among {
		allowed := o.From == "" || o.From == g.notation || o.From == SExpr && g.notation == Nested
		if !allowed || !g.begins(scanner{text: text, pos: g.start(f)}.near(), o) {
			continue
		}
		if g.notation == Row && o.Branch > 0 { // whoever gives a branching means a row
			return []grammar{g}
		}
		found = append(found, g)
	}
	return found
}

// grammarNamed returns a notation's last grammar, which is its most general.
func grammarNamed(n Notation) (named grammar, ok bool) {
	for _, table := range [][]grammar{signedGrammars, grammars} {
		for _, g := range table {
			if g.notation == n {
				named, ok = g, true
			}
		}
	}
	return named, ok
}
