package logbook

import (
	"hash/maphash"
	"strings"

	"boyi/scoring/gamelog"
	"boyi/tui/internal/say"
)

// ErrChanged refuses an edit that was meant for a log as it no longer is.
var ErrChanged = say.Fail("record.changed", nil)

// Revert returns the edit that takes a log from after back to before, to the
// letter; so Revert(after, before) does the change again. It keeps only the lines
// that differ, and fails with [ErrChanged] on any log but after.
func Revert(before, after *gamelog.Log) Edit {
	old, changed := before.Text(), after.Text()
	head := commonPrefix(old, changed)
	tail := commonSuffix(old[head:], changed[head:])
	middle := strings.Clone(old[head : len(old)-tail])
	seed := maphash.MakeSeed()
	expected := maphash.String(seed, changed)
	return func(log *gamelog.Log) (*gamelog.Log, error) {
		text := log.Text()
		if maphash.String(seed, text) != expected {
			return nil, ErrChanged
		}
		return gamelog.Parse(text[:head]+middle+text[len(text)-tail:], nil), nil
	}
}

func commonPrefix(a, b string) (n int) {
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return n
}

func commonSuffix(a, b string) (n int) {
	for n < min(len(a), len(b)) && a[len(a)-1-n] == b[len(b)-1-n] {
		n++
	}
	return n
}
