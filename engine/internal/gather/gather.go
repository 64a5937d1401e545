// Package gather collects text whose length is not known in advance.
package gather

import "strings"

// A Text is a strings.Builder that does not grow far step by step, which would
// leave several times its size in garbage. Past Modest bytes it takes room for
// Most at once: room that is never touched costs nothing.
type Text struct {
	strings.Builder
	Modest, Most int
}

// Write implements io.Writer. It never fails.
func (t *Text) Write(p []byte) (int, error) {
	switch size := t.Len() + len(p); {
	case size <= t.Cap():
	case size > t.Modest && size <= t.Most:
		t.Grow(t.Most - t.Len())
	default:
		t.Grow(len(p)) // it doubles
	}
	return t.Builder.Write(p)
}
