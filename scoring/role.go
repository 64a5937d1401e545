// Package scoring keeps score for the card game 三国杀.
//
// A [Round] is a roster and a list of kills. Playing the kills on a [Table]
// tells who is alive and who has won; a [RuleSet] turns a table into a
// [Score] for each seat; [Standings] add the scores up over many games.
package scoring

// A Role is the card that says what a player fights for.
type Role uint8

// The roles. Unknown is a card that has not been turned up.
const (
	Unknown  Role = iota
	Lord          // 主公, ZG
	Loyalist      // 忠臣, ZC
	Rebel         // 反贼, FZ
	Spy           // 内奸, NJ
)

// Code returns the role as the judge format writes it, or "?".
func (r Role) Code() string {
	return [...]string{"?", "ZG", "ZC", "FZ", "NJ"}[r]
}

// A Camp is a party that can win a game.
type Camp uint8

// The sides. NoCamp stands for the winner of a game that is not decided.
const (
	NoCamp Camp = iota
	LordCamp
	RebelCamp
	SpyCamp
)

// Camp returns the side that the role is on.
func (r Role) Camp() Camp {
	return [...]Camp{NoCamp, LordCamp, LordCamp, RebelCamp, SpyCamp}[r]
}

// Counts holds a number for each role, indexed by [Role].
type Counts [Spy + 1]int

// Count returns how often each role occurs.
func Count(roles []Role) Counts {
	var c Counts
	for _, role := range roles {
		c[role]++
	}
	return c
}

// Total returns the sum of the counts.
func (c Counts) Total() int {
	return c[Unknown] + c[Lord] + c[Loyalist] + c[Rebel] + c[Spy]
}

// Deals returns the sets of role cards that are played with this many players,
// the most usual first. There are none outside 2 to 10 players.
func Deals(players int) []Counts {
	var deals []Counts
	for _, d := range [...][3]int{
		{0, 1, 0}, {0, 1, 1}, {1, 1, 1}, {1, 2, 1}, {1, 3, 1}, {2, 3, 1}, {2, 4, 1}, {3, 4, 1}, {3, 5, 1},
		{0, 2, 1}, {1, 2, 2}, {2, 3, 2}, {3, 4, 2},
	} {
		if deal := (Counts{Lord: 1, Loyalist: d[0], Rebel: d[1], Spy: d[2]}); deal.Total() == players {
			deals = append(deals, deal)
		}
	}
	return deals
}

// Hidden returns the cards of this deal that are not among the known roles.
// It reports false if the roles cannot have come from the deal.
func (c Counts) Hidden(roles []Role) (hidden Counts, ok bool) {
	shown := Count(roles)
	for role := Lord; role <= Spy; role++ {
		hidden[role] = c[role] - shown[role]
		if hidden[role] < 0 {
			return Counts{}, false
		}
	}
	return hidden, hidden.Total() == shown[Unknown]
}

// Deduce returns the role that every unknown seat must have under this deal,
// or Unknown if the hidden cards are not all alike.
func (c Counts) Deduce(roles []Role) Role {
	hidden, ok := c.Hidden(roles)
	for role := Lord; ok && role <= Spy; role++ {
		if hidden[role] > 0 && hidden[role] == hidden.Total() {
			return role
		}
	}
	return Unknown
}
