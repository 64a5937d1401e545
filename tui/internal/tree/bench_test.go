package tree_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/muesli/termenv"

	"boyi/engine/games"
	"boyi/engine/notation"
	"boyi/tui/internal/testkit/uitest"
	"boyi/tui/internal/tree"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/theme"
)

const million = 1_000_000

func randomTree(shape games.Shape) string {
	shape.Low, shape.High = -20, 20
	tree, _ := games.Random(rand.New(rand.NewPCG(1, 0)), shape)
	var b strings.Builder
	_ = notation.Write(&b, tree, notation.List)
	return b.String()
}

var bigTrees = []struct {
	name string
	text func() string
}{
	{"window", func() string { return randomTree(games.Shape{Nodes: 75, Depth: 10, Branch: 3}) }}, // it just fills 200x50
	{"million", func() string { return randomTree(games.Shape{Nodes: million}) }},
	{"chain", func() string { return strings.Repeat("(a,", million-1) + "(a" + strings.Repeat(")", million) }},
	{"fan", func() string { return "(a" + strings.Repeat(",(b)", million-1) + ")" }},
}

// BenchmarkKeyToFrame times a key and the coloured 200x50 frame that follows it.
func BenchmarkKeyToFrame(b *testing.B) {
	colours := theme.New(termenv.TrueColor, true)
	for _, big := range bigTrees {
		text := big.text()
		for _, c := range []struct {
			name        string
			mode        int
			setup, keys string
		}{
			{"play", 0, "", "right c right u"},
			{"watch", 1, "right down down", "right right right left"},
			{"watch-ends", 1, "", "end home"},
			{"quiz", 2, "", "v enter u"},
			{"edit", 3, "", "down right down up up"},
		} {
			b.Run(big.name+"/"+c.name, func(b *testing.B) {
				u := start(b, tree.Options{Mode: c.mode, Choice: alphaBeta})
				u.Width, u.Height, u.Theme = 200, 50, colours
				u.open(ui.File{Text: text})
				u.Press(c.setup)
				u.Frame()
				keys := strings.Fields(c.keys)
				for i := 0; b.Loop(); i++ {
					u.Send(uitest.Key(keys[i%len(keys)]))
					u.View()
				}
			})
		}
	}
}

func TestEveryModeWorksOnAChainAndAFan(t *testing.T) {
	t.Parallel()
	for _, big := range bigTrees[2:] {
		u := start(t, tree.Options{})
		u.open(ui.File{Text: big.text()})
		u.Press("left c")
		u.says("Why ")
		u.Press("m end left")
		u.Shows(map[string]string{"chain": "step 1,999,998 / 1,999,999", "fan": "step 1,000,000 / 1,000,001"}[big.name])
		u.Press("t m v")
		u.Shows("Skipped")
		u.Press("m down -")
		u.Shows("unsaved")
	}
}
