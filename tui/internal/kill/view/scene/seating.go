package scene

import (
	"image"
	"slices"
)

// A seating is a ring of cards, clockwise from the head of the table.
type seating struct {
	cards []image.Rectangle
	felt  image.Rectangle // the room that they surround
}

const (
	cardsAcross = 3
	gaps        = 4 // columns between them, in which an arrow can turn
)

// mostSeats is how many cards fit a height, at one row each.
func mostSeats(height int) int { return 2*cardsAcross + 2*max(height/2-2, 0) }

// arrange seats players in a room, on cards with some lines of text.
func arrange(players int, room image.Point, widest, lines int) seating {
	perSide := 0
	if players > 3 {
		perSide = max((players-2*cardsAcross+1)/2, 1)
	}
	rows := max(perSide, 1) + 2
	card := image.Pt(min(widest, (room.X-gaps)/cardsAcross), cardHeight(room.Y/rows, lines))
	spare := room.Sub(card)
	at := func(x, y int) image.Rectangle { return image.Rectangle{Max: card}.Add(image.Pt(x, y)) }
	row := func(count, y int) (cards []image.Rectangle) {
		for i := range count { // at whole steps if there are three, and between them if fewer
			cards = append(cards, at(spare.X*(2*i+cardsAcross-count)/(2*(cardsAcross-1)), y))
		}
		return cards
	}
	side := func(x int) (cards []image.Rectangle) {
		for i := range perSide {
			cards = append(cards, at(x, (spare.Y*(i+1)+(rows-1)/2)/(rows-1)))
		}
		return cards
	}
	ends := players - 2*perSide
	top, bottom, left := row(ends/2, 0), row(ends-ends/2, spare.Y), side(0)
	slices.Reverse(bottom)
	slices.Reverse(left)
	head := (len(top) - 1) / 2
	return seating{
		cards: slices.Concat(top[head:], side(spare.X), bottom, left, top[:head]),
		felt:  image.Rectangle{Min: image.Pt(card.X+1, card.Y), Max: image.Pt(spare.X-1, spare.Y)},
	}
}

// cardHeight is the text and a rim if that fits, and else leaves a row between cards.
func cardHeight(pitch, lines int) int {
	const rim = 2
	if pitch < 2+rim {
		return max(pitch-1, 1)
	}
	return min(lines+rim, pitch)
}

// seatsInView returns all the seats, or as many as fit with the important ones among them.
func seatsInView(players, most int, important ...int) []int {
	var seats []int
	add := func(seat int) {
		if seat >= 0 && len(seats) < most && !slices.Contains(seats, seat) {
			seats = append(seats, seat)
		}
	}
	for _, seat := range important {
		add(seat)
	}
	for seat := range min(players, most) {
		add(seat)
	}
	slices.Sort(seats)
	return seats
}

// A port is the cell of the felt that is nearest to a card, and the way on from there.
type port struct {
	at, outwards image.Point
	way          []image.Point // from at to the cell beside the card
	heading      image.Point   // from that cell to the card
}

func (s seating) port(card int) port {
	r := s.cards[card]
	middle := r.Min.Add(r.Size().Sub(image.Pt(1, 1)).Div(2))
	p := port{at: nearest(s.felt, middle)}
	p.outwards = towards(p.at, nearest(r, p.at))
	p.way, p.heading = []image.Point{p.at}, p.outwards
	if p.outwards.X != 0 { // a card at a side or a corner is met in the middle of its edge
		p.heading.Y = 0
		p.way = through(p.at, image.Pt(p.at.X, middle.Y), image.Pt(p.at.X+p.heading.X, middle.Y))
	}
	return p
}

func nearest(r image.Rectangle, p image.Point) image.Point {
	return image.Pt(max(min(p.X, r.Max.X-1), r.Min.X), max(min(p.Y, r.Max.Y-1), r.Min.Y))
}

// towards returns one step from a cell to another.
func towards(from, to image.Point) image.Point {
	return nearest(image.Rect(-1, -1, 2, 2), to.Sub(from))
}

// route returns the cells from one card to another, leaving and arriving square to them.
func (s seating) route(from, to port) []image.Point {
	const clearance = 3 // columns between the line and a card at the side
	turn := nearest(s.felt, to.at.Sub(image.Pt(clearance*to.outwards.X, to.outwards.Y)))
	var across []image.Point
	switch fromSide, toSide := from.outwards.Y == 0, to.outwards.Y == 0; {
	case fromSide && toSide:
		across = through(from.at, image.Pt(turn.X, from.at.Y), turn, to.at)
	case fromSide:
		across = through(from.at, image.Pt(to.at.X, from.at.Y), to.at)
	case toSide:
		across = through(from.at, image.Pt(from.at.X, to.at.Y), to.at)
	default:
		across = through(from.at, image.Pt(from.at.X, turn.Y), image.Pt(to.at.X, turn.Y), to.at)
	}
	back := slices.Clone(from.way)
	slices.Reverse(back)
	return slices.Compact(slices.Concat(back, across, to.way))
}

// through returns the cells of the straight lines that join some corners.
func through(corners ...image.Point) []image.Point {
	path := []image.Point{corners[0]}
	for _, corner := range corners {
		for at := path[len(path)-1]; at != corner; path = append(path, at) {
			at = at.Add(towards(at, corner))
		}
	}
	return path
}
