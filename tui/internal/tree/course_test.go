package tree_test

import (
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"boyi/assets"
	"boyi/engine"
	"boyi/engine/problem"
	"boyi/tui/internal/say"
	"boyi/tui/internal/testkit/storetest"
	"boyi/tui/internal/tree"
	"boyi/tui/internal/tree/model/course"
	"boyi/tui/internal/tree/model/gamefile"
	"boyi/tui/internal/tree/model/generate"
)

func coursePages(t *testing.T, language say.Language) []course.Page {
	text, _ := assets.Files.ReadFile("lessons/" + string(language) + ".md")
	course, err := course.Read(string(text), new(gamefile.Library).Registry())
	if err != nil {
		t.Fatal(err, course)
	}
	return course.Pages
}

func TestTheCourseIsTheSameInBothLanguages(t *testing.T) {
	t.Parallel()
	english, chinese := coursePages(t, say.English), coursePages(t, say.Chinese)
	if len(english) != len(chinese) {
		t.Fatalf("%d pages and %d", len(english), len(chinese))
	}
	ids := map[string]bool{"": true}
	for i, en := range english {
		zh := chinese[i]
		if ids[en.ID] || en.ID != zh.ID || (en.Exhibit == nil) != (zh.Exhibit == nil) || en.Exhibit != nil && en.Exhibit.Source != zh.Exhibit.Source {
			t.Errorf("%q and %q differ, or have no id of their own", en.Title, zh.Title)
		}
		ids[en.ID] = true
	}
}

// A student takes the course, and reads every screen.
type student struct {
	*user
	taught      string // the text of the pages so far
	mayOverflow bool   // a game's tree folds, and a random tree's sentences vary in length
}

// terms must be in some page's text before anything else shows them.
var terms = regexp.MustCompile(`α|β|[Hh]eight|Rule 1|strict|estimate|UCB1|高度|规则 1|严格|估价值|置换表`)

func (s *student) press(keys string) {
	s.t.Helper()
	s.Press(keys)
	screen := s.Text()
	isClipped := strings.Contains(screen, "d "+strings.Split(s.Words.Text("view.details"), "\n")[0]) || strings.Contains(screen, "░")
	if isClipped && !s.mayOverflow {
		s.t.Fatalf("the page does not fit:\n%s", screen)
	}
	for _, term := range terms.FindAllString(screen, -1) {
		if !strings.Contains(s.taught, strings.ToLower(term)) {
			s.t.Fatalf("%s has not been taught:\n%s", term, s.Text())
		}
	}
}

// sees reports whether the screen has the first words of a message.
func (s *student) sees(message string) bool {
	opening := []rune(strings.ReplaceAll(s.Words.Text(message), "`", ""))
	return strings.Contains(s.Text(), string(opening[:min(len(opening), 5)]))
}

var shownAnswer = regexp.MustCompile(`(?:Answer: |答案：)([^│]+?) *(?:│|\n)`)

// learn gives up on every question, and returns the answers that it is shown.
func (s *student) learn() (answers []string) {
	for !s.sees("quiz.summary") {
		s.press("v")
		answers = append(answers, shownAnswer.FindStringSubmatch(s.Text())[1])
		s.press("enter")
	}
	return answers
}

func (s *student) answer(answers []string) {
	for _, answer := range answers {
		if !strings.Contains(s.Text(), "◀  [") && !strings.Contains(s.Text(), "]  ▶") {
			s.press(answer)
		}
		for i := 0; i < 4 && !strings.Contains(s.Text(), "▶"+answer+"◀") && strings.Contains(s.Text(), "◀"); i++ {
			s.press("right")
		}
		s.press("enter enter")
	}
}

// fill searches a tree as a textbook does, from the selected node, and writes on the paper as it goes.
func (s *student) fill(t *engine.Tree, n engine.Node, alpha, beta float64) float64 {
	if t.IsLeaf(n) {
		return t.Value(n)
	}
	isMax, best := t.Depth(n)%2 == 0, math.NaN()
	step := "down"
	for child := range t.Children(n) {
		s.press(step)
		step = "right"
		if alpha >= beta {
			s.press(map[bool]string{false: "space", true: "space space"}[isMax])
			break
		}
		if v := s.fill(t, child, alpha, beta); math.IsNaN(best) || v > best == isMax {
			best = v
		}
		if isMax {
			alpha = max(alpha, best)
		} else {
			beta = min(beta, best)
		}
	}
	s.press("up " + s.Words.Number(best))
	return best
}

var shownSeed = regexp.MustCompile(`(?:seed|种子) (\d+)`)

func (s *student) sit(t *engine.Tree) {
	if t == nil {
		width := s.Width
		s.Width = 160 // a wide tree in a small window has no border to carry its seed
		seed, _ := strconv.ParseInt(shownSeed.FindStringSubmatch(s.Text())[1], 10, 64)
		s.Width = width
		t = problem.Exam.Draw(generate.Source(seed)).Tree
	}
	s.press("up up up up")
	s.fill(t, engine.Root, math.Inf(-1), math.Inf(1))
	s.press("s")
}

func (s *student) take(page course.Page) {
	switch e := page.Exhibit; {
	case e == nil:
	case e.Mode == course.Watch:
		for i := 0; i < 30 && !s.sees("lesson.done") && e.Step != course.End; i++ {
			s.press("right")
		}
		s.press("end")
	case e.Choice.Values().Game == "halving":
		hint := func(move string) string { return s.Words.Fill("board.hint", say.Args{"move": move}) }
		for i := 0; i < 8 && !s.sees("game.won"); i++ {
			s.press("i")
			s.Await(hint("less"), hint("half"))
			s.press("enter")
			s.Await(s.Words.Text("game.your_move"), s.Words.Text("game.won"))
		}
	case e.Choice.HasGame():
		for _, cell := range []string{"5", "9", "2", "4"} { // a draw
			s.press(cell)
			s.Await(s.Words.Text("game.your_move"))
		}
		s.press("7")
	case e.Mode == course.Play:
		for i := 0; i < 9 && !s.sees("lesson.passed"); i++ {
			s.press("i enter wait")
		}
	case e.Mode == course.Quiz:
		answers := s.learn()
		if !s.sees("lesson.again_quiz") {
			s.t.Fatalf("passed with no right answer:\n%s", s.Text())
		}
		s.press("u")
		s.answer(answers)
	case e.Mode == course.Exam:
		s.sit(e.Tree)
	}
	if page.Asks() && !s.sees("lesson.passed") {
		s.t.Fatalf("not passed:\n%s", s.Text())
	}
	s.Press("enter")
}

func TestTheWholeCourseCanBeTakenInASmallWindow(t *testing.T) {
	t.Parallel()
	for _, language := range []say.Language{say.English, say.Chinese} {
		s := student{user: start(t, tree.Options{})}
		s.Words.Language, s.Height = language, 23 // the header takes a row
		s.Press("g")
		pages := coursePages(t, language)
		for _, page := range pages[:len(pages)-1] {
			for _, paragraph := range page.Text {
				s.taught += strings.ToLower(paragraph.String())
			}
			s.mayOverflow = page.Exhibit != nil && page.Exhibit.Tree == nil
			s.press("")
			s.Shows(page.Title)
			s.take(page)
		}
		s.Shows(s.Words.Fill("quiz.review_title", say.Args{"topic": s.Words.Text("quiz.topic_wins")}))
	}
}

func (u *user) turnTo(title string) {
	u.Press("g")
	for i := 0; i < 50 && !strings.Contains(u.Text(), "─ "+title); i++ {
		u.Press("]")
	}
	u.Shows(title)
}

func TestAPageIsNotPassedByLosing(t *testing.T) {
	t.Parallel()
	u := start(t, tree.Options{})
	u.turnTo("A game is a tree")
	u.Press("enter wait enter")
	u.Shows("A game is a tree", "There was a better move")
}

func TestTheMockExamIsNotPassedByCorrectingIt(t *testing.T) {
	t.Parallel()
	s := student{user: present(t, "~~~tree level=7 seed=3\n~~~"), taught: "αβ", mayOverflow: true}
	s.Press("s s u")
	s.sit(nil)
	s.Shows("14 of 14", "Not passed yet")
	s.Press("n")
	s.sit(nil)
	s.Shows("✓ Passed.")
}

func TestProgressOutlivesTheProgram(t *testing.T) {
	t.Parallel()
	u := start(t, tree.Options{})
	u.turnTo("Values rise")
	u.Press("end enter 7 enter enter 0 enter")

	s := student{user: u.restart(tree.Options{})}
	s.Press("g")
	s.Shows("Your turn: minimax")
	s.Press("G")
	if !regexp.MustCompile(`• \d+ +Values rise`).MatchString(s.Text()) || strings.Contains(s.Text(), "✓") {
		t.Fatalf("only one page has been finished:\n%s", s.Text())
	}
	s.Press("pgdown pgdown pgdown pgdown enter")
	s.Shows("Review: Values")

	s.learn()
	s.Press("enter")
	seed, _ := strconv.ParseInt(shownSeed.FindStringSubmatch(s.Text())[1], 10, 64)
	drawn := problem.Minimax.Draw(generate.Source(seed)).Tree
	for _, n := range []engine.Node{2, 5, 1, 9} {
		s.Press(s.Words.Number(engine.Solve(drawn).Value(n)) + " enter enter")
	}
	s.Shows("4 of 4 right", "✓ Passed.")
	again := s.restart(tree.Options{})
	again.Press("g")
	again.Shows("No missed question is waiting")
}

func TestAMissAfterAnEmptyReviewIsReviewed(t *testing.T) {
	t.Parallel()
	u := start(t, tree.Options{})
	u.Press("g G pgdown pgdown pgdown pgdown enter")
	u.Shows("No missed question is waiting")
	u.Press("n s s")
	u.Shows("Press r to go on")
	u.Press("r")
	u.Shows("Review: ", "15 to fill in")
	u.Press("G")
	u.Shows("What you missed")
	u.Hides("✓")
}

// withProgress starts in a data folder whose progress file holds some text.
func withProgress(t *testing.T, text string) (u *user, path string) {
	home := storetest.Home(t)
	path = storetest.Put(t, home, "progress.json", text)
	return startIn(t, home, tree.Options{}), path
}

func TestProgressOfFormat1Opens(t *testing.T) {
	t.Parallel()
	sample, _ := os.ReadFile("model/progress/testdata/progress-1.json")
	u, _ := withProgress(t, string(sample))
	u.Press("g")
	u.Shows("Deep cuts")
	u.Press("G")
	u.Shows("✓")
	u.Press("esc m m r")
	u.Shows("Review: α and β")
}

func TestProgressThatCannotBeReadIsLeftAlone(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{`{"format": 2, "page": []}`: "newer boyi", `{"format": 1, "pa`: "damaged"} {
		u, path := withProgress(t, text)
		u.Width = 200
		u.Press("g")
		u.Shows("progress is not being saved", want)
		if now, _ := os.ReadFile(path); string(now) != text {
			t.Errorf("%s became %s", text, now)
		}
	}
}

func TestTwoWindowsBothKeepTheirProgress(t *testing.T) {
	t.Parallel()
	first := start(t, tree.Options{})
	second := first.beside(tree.Options{})
	first.turnTo("Values rise")
	second.turnTo("Deep cuts")
	first.Press("end")
	second.Press("end")
	saved, _ := os.ReadFile(filepath.Join(first.home.Folder, "progress.json"))
	if !regexp.MustCompile(`"passed": \[[^]]*"minimax",\s+"deep"`).Match(saved) {
		t.Errorf("the file holds %s", saved)
	}
}

func TestChaptersAreSpeltInASCII(t *testing.T) {
	t.Parallel()
	u := start(t, tree.Options{})
	u.Words.Language, u.Words.ASCII = say.Chinese, true
	u.Press("g ] ] ] ] ] ] ] ] g")
	u.Shows("alpha-beta 剪枝")
	u.Hides("α")
	if title := u.tab.Header().Title; !strings.Contains(title, "alpha-beta") {
		t.Error(title)
	}
}
