package scene

import (
	"image"
	"slices"
	"testing"
)

func TestCardsNeverTouchAndArrowsCrossNone(t *testing.T) {
	for _, room := range []image.Point{{26, 6}, {34, 12}, {36, 9}, {62, 17}, {84, 27}} {
		for players := 2; players <= min(mostSeats(room.Y), 14); players++ {
			s := arrange(players, room, 18, 3)
			if len(s.cards) != players {
				t.Fatalf("%d cards for %d players", len(s.cards), players)
			}
			for i, card := range s.cards {
				if !card.In(image.Rectangle{Max: room}) || card.Overlaps(s.felt) {
					t.Errorf("%d players in %v: card %d is at %v", players, room, i, card)
				}
				for j, other := range s.cards[:i] {
					if card.Overlaps(other.Add(image.Pt(1, 0))) || other.Overlaps(card.Add(image.Pt(1, 0))) {
						t.Errorf("%d players in %v: cards %d and %d touch", players, room, j, i)
					}
					for _, at := range s.route(s.port(i), s.port(j)) {
						if slices.ContainsFunc(s.cards, at.In) {
							t.Errorf("%d players in %v: the arrow from %d to %d passes %v", players, room, i, j, at)
						}
					}
				}
			}
		}
	}
}
