package treeview

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/model/subject"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

var english = &say.Printer{Language: say.English}

var (
	minimax   = search.Settings{Algorithm: search.Minimax}
	alphaBeta = search.Settings{Algorithm: search.AlphaBeta}
)

func looking(levels int) search.Settings {
	return search.Settings{Algorithm: search.AlphaBeta, Lookahead: levels}
}

func deepening(levels int) search.Settings {
	return search.Settings{Algorithm: search.AlphaBeta, Lookahead: levels, Deepen: true, Table: true}
}

func record(t *testing.T, of subject.Subject, how search.Settings) *Search {
	t.Helper()
	plan := settings.Choice{}.Fit(of)
	plan.Settings, plan.Time = how, 0
	s, err := Record(t.Context(), of, plan)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func game(t *testing.T, name, position string) subject.Subject {
	t.Helper()
	g, err := games.BuiltIn().Named(name)
	if err != nil {
		t.Fatalf("no game %s", name)
	}
	p, err := g.Parse(position, false)
	if err != nil {
		t.Fatal(err)
	}
	return subject.OfPosition(english, p)
}

func written(t *testing.T, shape games.Shape) subject.Subject {
	t.Helper()
	tree, err := games.Random(rand.New(rand.NewPCG(1, 0)), shape)
	if err != nil {
		t.Fatal(err)
	}
	return subject.OfTree(narrate.New(english, tree))
}

func searches(t *testing.T) map[string]*Search {
	t.Helper()
	return map[string]*Search{
		"connect4":        record(t, game(t, "connect4", ""), looking(3)),
		"connect4 won":    record(t, game(t, "connect4", "4455"), deepening(4)),
		"connect4 near":   record(t, game(t, "connect4", "445566"), looking(1)),
		"othello":         record(t, game(t, "othello", ""), deepening(4)),
		"gomoku":          record(t, game(t, "gomoku", "h8 h9"), looking(2)),
		"tictactoe":       record(t, game(t, "tictactoe", "5 1"), alphaBeta),
		"nim":             record(t, game(t, "nim", ""), deepening(2)),
		"small nim":       record(t, game(t, "nim", "1,2"), looking(3)),
		"written":         record(t, written(t, games.Shape{Nodes: 900, Depth: 12, Low: -20, High: 20}), alphaBeta),
		"written minimax": record(t, written(t, games.Shape{Nodes: 400, Low: 0, High: 9}), minimax),
	}
}

// A shot is where one frame has put things.
type shot struct {
	tree    *engine.Tree
	focus   engine.Node
	frame   string // all that must be the same at every step
	skipped int
	at      map[engine.Node]image.Point
}

func shoot(t *testing.T, v *View, scene Scene, size image.Point) shot {
	t.Helper()
	if scene.Boards != nil {
		scene.BoardSize = scene.Boards(engine.Root).SmallSize(false)
	}
	page := canvas.New(size.X, size.Y)
	v.Draw(page.Area(), scene)
	l, _, rest := v.lay(page.Area(), &scene)
	s := shot{tree: scene.Tree, focus: scene.Focus, skipped: l.skipped, at: map[engine.Node]image.Point{}}
	s.frame = fmt.Sprint(l.size, l.root.X, l.width, l.height(), l.top(1), l.pitch, rest.Height())
	screen := page.Render(nil)
	rows := strings.Split(screen, "\n")
	l.root.each(func(it *item) {
		if !it.isStub {
			s.at[it.node] = image.Pt(it.X, l.top(it.level))
		}
	})

	missing := 0
	for n := scene.Focus; n != engine.None; n = scene.Tree.Parent(n) {
		at, drawn := s.at[n]
		if !drawn && n != scene.Focus && n != engine.Root {
			missing++
			continue
		}
		y := size.Y - rest.Height() + (rest.Height()-l.height())/2 + at.Y
		if !drawn || !strings.Contains(strings.Join(rows[y:y+l.rows()], ""), scene.MoveLabel(n)) {
			t.Fatalf("%s is not in view:\n%s", scene.MoveLabel(n), screen)
		}
	}
	if missing != l.skipped || missing > 0 && (l.size != chip || !strings.Contains(screen, fmt.Sprintf("%d more move", missing))) {
		t.Fatalf("%d levels are missing at size %d:\n%s", missing, l.size, screen)
	}
	return s
}

func TestNothingJumpsAndThePathStaysInView(t *testing.T) {
	t.Parallel()
	for name, s := range searches(t) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(2, 0))
			for range 6 {
				size := image.Pt(40+random.IntN(110), 9+random.IntN(36))
				var v View
				before, step := shoot(t, &v, s.Scene(0), size), 0
				for range 40 {
					step += []int{1, 1, 1, 1, -1, random.IntN(s.Trace.Len())}[random.IntN(6)]
					step = (step + s.Trace.Len() + 1) % (s.Trace.Len() + 1)
					now := shoot(t, &v, s.Scene(step), size)
					if now.frame != before.frame {
						t.Fatalf("%v, step %d: the frame was %s, and is %s", size, step, before.frame, now.frame)
					}
					if n := slid(before, now); n != engine.None {
						t.Fatalf("%v, step %d: node %d went from %v to %v", size, step, n, before.at[n], now.at[n])
					}
					before = now
				}
			}
		})
	}
}

// slid returns a node that has moved though the focus only went to one that was on screen, or None.
func slid(before, now shot) engine.Node {
	t := now.tree
	if _, seen := before.at[now.focus]; !seen || t != before.tree || now.focus == engine.Root {
		return engine.None
	}
	if t.Parent(now.focus) != t.Parent(before.focus) && now.skipped != before.skipped {
		return engine.None // the path has scrolled
	}
	for n := range t.Children(t.Parent(now.focus)) {
		if now.at[n] != before.at[n] {
			return n
		}
	}
	return engine.None
}

func samples(keys []Key) (all []string) {
	for _, key := range keys {
		all = append(all, strings.Fields(key.Sample)...)
	}
	slices.Sort(all)
	return slices.Compact(all)
}

func TestASearchsLegendIsThatOfAllItsSteps(t *testing.T) {
	t.Parallel()
	for name, s := range searches(t) {
		if s.Trace.Len()*s.Tree.Len() > 200_000 { // too slow to draw whole at every step
			continue
		}
		var drawn []Key
		for step := range s.Trace.Len() + 1 {
			drawn = append(drawn, new(s.Scene(step)).Legend(math.MaxInt)...)
		}
		if got, want := samples(s.Legend()), samples(drawn); !slices.Equal(got, want) {
			t.Errorf("%s: %q, want %q", name, got, want)
		}
	}
}

func TestAFiguresLegendHasJustItsMarks(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		s     *Search
		depth int
		want  string
	}{
		{record(t, written(t, games.Shape{Nodes: 30, High: 9}), minimax), 9, "="},
		{record(t, game(t, "connect4", ""), looking(1)), 1, "≈"},
		{record(t, game(t, "connect4", ""), looking(2)), 1, "≈ ≤ ≥"},
		{record(t, game(t, "connect4", ""), looking(2)), 2, "( ) ≈ ≤ ≥ ✗"},
		{record(t, game(t, "connect4", "445566"), looking(1)), 1, "≈ ▲wins"},
	} {
		if got := strings.Join(samples(new(c.s.Figure(c.s.Trace.Len())).Legend(c.depth)), " "); got != c.want {
			t.Errorf("%s, want %s", got, c.want)
		}
	}
}

func TestNamesAndNotesCannotBeMistaken(t *testing.T) {
	t.Parallel()
	for name, s := range searches(t) {
		for _, scene := range []Scene{s.Scene(s.Trace.Len() / 2), s.Scene(s.Trace.Len()), s.Conclusion()} {
			for n := range engine.Node(scene.Tree.Len()) {
				look := scene.LookAt(n)
				switch {
				case scene.IsOfGame() && strings.Trim(scene.MoveLabel(n), "0123456789,") == "":
					t.Errorf("%s: a move is called %s", name, scene.MoveLabel(n))
				case strings.HasPrefix(look.Note, "≈") && (look.NoteStyle.Colour() == theme.Good || look.Style.Colour() == theme.Good):
					t.Errorf("%s: %s is green", name, look.Note)
				case look.Note == "▲wins" && look.NoteStyle.Colour() != theme.Max, look.Note == "▼wins" && look.NoteStyle.Colour() != theme.Min:
					t.Errorf("%s: %s is not in the winner's colour", name, look.Note)
				}
			}
		}
	}
}

func TestNoTwoMarksLookAlikeInASCII(t *testing.T) {
	t.Parallel()
	var marks []string
	for _, mark := range []Mark{Selected, Legal, Mine, Theirs, Rolled, Skipped, Recalled, Blunder, Missed, Changed} {
		marks = append(marks, canvas.ASCII(mark.Sample()))
	}
	for _, sign := range append([]string{signs[engine.Chance]}, playerSigns...) {
		marks = append(marks, canvas.ASCII(sign))
	}
	slices.Sort(marks)
	if len(slices.Compact(slices.Clone(marks))) < len(marks) {
		t.Errorf("%q", marks)
	}
}
