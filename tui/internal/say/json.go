package say

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"unicode"
)

// JSON is json.Marshal, with output that is safe to print. The standard library
// leaves raw some characters that steer a terminal (U+009B) or reorder a line
// (U+202E). They can stand only inside strings, where an escape means the same.
func JSON[T any](value T) ([]byte, error) {
	data, err := json.Marshal(value)
	if !slices.ContainsFunc(data, func(b byte) bool { return b > '~' }) {
		return data, err
	}
	safe := make([]byte, 0, len(data))
	for _, r := range string(data) {
		if steers(r) {
			safe = fmt.Appendf(safe, `\u%04x`, r)
		} else {
			safe = append(safe, string(r)...)
		}
	}
	return safe, nil
}

// WriteJSON writes what JSON returns, as one line.
func WriteJSON[T any](w io.Writer, value T) error {
	data, err := JSON(value)
	if err != nil {
		return err
	}
	_, err = w.Write(append(data, '\n'))
	return err
}

// steers reports whether a terminal would obey r rather than show it.
func steers(r rune) bool { return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) }
