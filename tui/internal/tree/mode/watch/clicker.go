package watch

import (
	"math"
	"slices"

	"boyi/tui/internal/tree/model/course"
)

// SetStops says where a clicker stops, besides the step on screen. It fails if the search has no such places.
func (m *Model) SetStops(stops course.Stops) error {
	m.stops, m.opening = stops, m.Step()
	if s := m.search.Sampling; s != nil {
		return stops.Check(m.search.Plan.Algorithm, s.Result().Playouts)
	}
	return stops.Check(m.search.Plan.Algorithm, m.search.Steps())
}

// Click goes to the next stop, or the one before, and reports whether there was one.
func (m *Model) Click(direction int) bool {
	from, s := m.Step(), m.search
	switch {
	case m.stops.At != nil:
		m.Seek(m.namedStop(direction))
	case m.stops.Each == course.EachPlayout && s.Sampling != nil:
		m.Seek(s.Sampling.Jump(from, direction))
	case m.stops.Each == course.EachCut && s.Trace != nil:
		step, found := s.Trace.NextCut(from, direction)
		if !found {
			step = direction * math.MaxInt
		}
		m.Seek(step)
	default:
		m.Seek(from + direction)
	}
	return m.Step() != from
}

// namedStop returns the nearest in a direction, or the step on screen if there is none.
func (m *Model) namedStop(direction int) int {
	steps := []int{m.opening, m.Step()}
	for _, stop := range m.stops.At {
		if s := m.search.Sampling; s != nil {
			stop = s.Jump(0, min(stop, s.Result().Playouts))
		}
		steps = append(steps, min(stop, m.search.Steps()))
	}
	slices.Sort(steps)
	steps = slices.Compact(steps)
	return steps[min(max(slices.Index(steps, m.Step())+direction, 0), len(steps)-1)]
}
