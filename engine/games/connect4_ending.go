package games

// With so few empty cells the table and the general search cost more than they save.
const tooFewCells = 12

func (connectFour) Finish(p rack, alpha, beta float64) (value float64, positions int, ok bool) {
	discs := p.discs()
	if 42-discs > tooFewCells || p.playable()&p.moverWins != 0 { // the bounds see such a win
		return 0, 0, false
	}
	low, high := wholeWindow(discs&1, alpha, beta, winWorth(1))
	return forFirst(discs&1, p.finish(discs, low, high, &positions)), positions, true
}

// finish is alpha-beta for a mover who cannot win at once. Its values are the mover's.
func (p rack) finish(discs, alpha, beta int, positions *int) int {
	safe := p.safe()
	if safe == 0 {
		return -winWorth(discs + 2)
	}
	least, most := -winWorth(discs+4), winWorth(discs+3)
	if least >= beta || least == most {
		return least
	} else if most > alpha {
		most = min(most, p.againstFollowUp())
	}
	if most <= alpha {
		return most
	}
	best, beta := least, min(beta, most)
	if safe&(safe-1) == 0 {
		*positions++
		return -p.drop(safe).finish(discs+1, -beta, -alpha, positions)
	}
	var ranks columnRanks
	for left := ranks.fill(p, safe); left > 0 && best < beta; left-- {
		*positions++
		next := p.drop(safe & columnOf(ranks.takeBest()))
		best = max(best, -next.finish(discs+1, -beta, -max(alpha, best), positions))
	}
	return best
}
