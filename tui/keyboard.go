package tui

import (
	"os"
	"regexp"
	"unicode/utf8"
)

// A keyboard is the terminal's input, never cut in the middle of a key. Bubble
// Tea reads 256 bytes at a time, and would take the halves of a mouse report
// for typed letters when a spun wheel sends more than that.
type keyboard struct{ *os.File }

const longestKey = 32 // in bytes

var unfinishedSequence = regexp.MustCompile(`\x1b(\[[0-?]*|O)?$`)

func (k keyboard) Read(p []byte) (int, error) {
	if len(p) <= longestKey {
		return k.File.Read(p)
	}
	room := len(p) - longestKey
	n, err := k.File.Read(p[:room])
	for err == nil && room <= n && n < len(p) && endsMidKey(p[:n]) {
		var more int
		more, err = k.File.Read(p[n : n+1])
		n += more
	}
	return n, err
}

func endsMidKey(input []byte) bool {
	start := len(input) - 1
	for start > 0 && !utf8.RuneStart(input[start]) {
		start--
	}
	return !utf8.FullRune(input[start:]) || unfinishedSequence.Match(input)
}
