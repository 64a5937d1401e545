package scene

import (
	"image"
	"slices"
	"testing"
)

func TestCardsNeverTouchAndArrowsCrossNone(t *testing.T) {
	t.Parallel()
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
				for j := range i {
					checkPair(t, s, i, j)
				}
			}
		}
	}
}

func checkPair(t *testing.T, s seating, i, j int) {
	a, b, right := s.cards[i], s.cards[j], image.Pt(1, 0)
	if a.Overlaps(b.Add(right)) || b.Overlaps(a.Add(right)) {
		t.Errorf("cards %d and %d touch in %v", j, i, s.cards)
	}
	for _, at := range slices.Concat(s.route(s.port(i), s.port(j)), s.route(s.port(j), s.port(i))) {
		if slices.ContainsFunc(s.cards, at.In) {
			t.Errorf("an arrow between %d and %d crosses %v in %v", j, i, at, s.cards)
		}
	}
}
