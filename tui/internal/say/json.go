package say

import (
	"encoding/json"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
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

// JSONNumber returns a value as JSON, in which an infinity must be a string.
func JSONNumber(v float64) json.RawMessage {
	switch {
	case math.IsInf(v, 1):
		return json.RawMessage(`"inf"`)
	case math.IsInf(v, -1):
		return json.RawMessage(`"-inf"`)
	case v == 0:
		return json.RawMessage("0") // never -0
	}
	text, _ := json.Marshal(v) // it is finite
	return text
}

// JSONAverage is JSONNumber with the noise of rounding taken away. A whole number has none.
func JSONAverage(v float64) json.RawMessage {
	if v != math.Trunc(v) {
		v, _ = strconv.ParseFloat(strconv.FormatFloat(v, 'g', 14, 64), 64)
	}
	return JSONNumber(v)
}

// JSONWorth returns a list of the payoffs if there are any, and else the value, with each number as write has it.
func JSONWorth(value float64, payoffs []float64, write func(float64) json.RawMessage) json.RawMessage {
	if payoffs == nil {
		return write(value)
	}
	var list []json.RawMessage
	for _, payoff := range payoffs {
		list = append(list, write(payoff))
	}
	text, _ := json.Marshal(list) // each is valid
	return text
}

// steers reports whether a terminal would obey r rather than show it.
func steers(r rune) bool { return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) }
