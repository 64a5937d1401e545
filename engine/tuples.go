package engine

// HasTuples reports whether a tree may be one of payoffs that was read without
// them, as [[(1,2,6),(4,2,3)],[(6,1,2),(7,4,1)]] is: below the root's children,
// its leaves are bare numbers that come in groups of one size.
func (t *Tree) HasTuples() bool {
	if !t.HasValues() || t.HasPayoffs() || t.HasEstimates() || t.Unknowns() > 0 {
		return false
	}
	const mostPlayers = 9
	size := 0
	for n := range Node(t.Len()) {
		if !t.IsLeaf(n) {
			continue
		}
		group := t.Parent(n)
		if t.Depth(n) < 3 || t.Label(n) != "" || t.Declared(group) != Alternate || !isGroup(t, group) || size != 0 && size != t.Degree(group) {
			return false
		}
		size = t.Degree(group)
	}
	return size >= 2 && size <= mostPlayers
}

func isGroup(t *Tree, n Node) bool {
	return !t.IsLeaf(n) && int(t.End(n)-n-1) == t.Degree(n)
}

// FoldTuples turns each group of leaves of a tree that [Tree.HasTuples] into one leaf, with them as its payoffs.
func (s *Solution) FoldTuples() (Edit, error) {
	t, p := s.Tree(), newEditPlan(s)
	p.arrange = func(parent Node, children []Node) []Node {
		if isGroup(t, parent) {
			return nil
		}
		return children
	}
	p.amend = func(n Node, f *nodeFacts) {
		for child := range t.Children(n) {
			if isGroup(t, n) {
				f.payoffs = append(f.payoffs, t.Value(child))
			}
		}
	}
	return p.carryOut()
}
