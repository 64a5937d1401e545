package say

import (
	"encoding/json"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestJSONEscapesWhatSteersATerminal(t *testing.T) {
	t.Parallel()
	var out strings.Builder
	err := WriteJSON(&out, map[string]string{"\u202e": "曹\x7f\u009b\u2066\x1b𠮷"})
	if want := `{"\u202e":"曹\u007f\u009b\u2066\u001b𠮷"}` + "\n"; out.String() != want || err != nil {
		t.Errorf("got %q (%v), want %q", out.String(), err, want)
	}
}

func TestJSONReadsBackAndPrintsAsItIs(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.String().Draw(t, "text")
		data, _ := JSON(text)
		var back string
		err := json.Unmarshal(data, &back)
		if back != text || err != nil || Plain(string(data)) != string(data) {
			t.Fatalf("%q became %q (%v)", text, data, err)
		}
	})
}
