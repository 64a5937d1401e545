package course

import (
	"math"
	"slices"
	"strings"

	"boyi/engine/search"
	"boyi/tui/internal/say"
)

// Stops say where a clicker stops in a search. The zero value is every step.
type Stops struct {
	Each string // "cuts" or "playouts"
	At   []int  // or else these steps, rising; in a Monte Carlo search, these playouts
}

// The values of [Stops.Each].
const (
	EachCut     = "cuts"
	EachPlayout = "playouts"
)

func (s *Stops) read(value string) (ok bool) {
	if value == EachCut || value == EachPlayout {
		s.Each = value
		return true
	}
	for _, word := range strings.FieldsFunc(value, func(r rune) bool { return strings.ContainsRune(", 、", r) }) {
		var step int
		if !setStep(&step, word) {
			return false
		}
		s.At = append(s.At, step)
	}
	slices.Sort(s.At)
	return s.At != nil
}

func setStep(step *int, value string) bool {
	if value == "end" {
		*step = End
		return true
	}
	return setCount(step, value, 0, math.MaxInt32)
}

// Check returns an error if the stops do not suit a search with so many steps, or playouts.
func (s Stops) Check(a search.Algorithm, last int) error {
	if s.Each == EachCut && !a.Prunes() || s.Each == EachPlayout && a != search.MonteCarlo {
		return say.Fail("lesson.no_such_stops", say.Args{"stops": s.Each})
	}
	for _, step := range s.At {
		if err := (Setup{Step: step}).CheckStep(last); err != nil {
			return err
		}
	}
	return nil
}
