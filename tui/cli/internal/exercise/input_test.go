package exercise

import (
	"testing"

	"boyi/scoring"
)

func TestIsInput(t *testing.T) {
	t.Parallel()
	for _, e := range []Exercise{Tree(), Score(scoring.HDOJ())} {
		for c := range e.Cases(100, 1) {
			if input := c.Input(); !IsInput(input) || IsInput("// mine\n"+input) || IsInput(input+"notes\n") {
				t.Fatalf("misjudged %q, or that with a line more", input)
			}
		}
	}
	for _, text := range []string{"int main() {}\n", "(a,(b))\n", "3\n", "Ann lord\nBo rebel\n"} {
		if IsInput(text) {
			t.Errorf("took %q for a case", text)
		}
	}
}
