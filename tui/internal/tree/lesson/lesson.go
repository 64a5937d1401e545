// Package lesson is the guided course: pages of text, each above a live mode with something to do.
package lesson

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/pelletier/go-toml/v2"

	"boyi/assets"
	"boyi/engine"
	"boyi/engine/notation"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/play"
	"boyi/tui/internal/tree/quiz"
	"boyi/tui/internal/tree/stage"
	"boyi/tui/internal/tree/watch"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// A page is one entry of assets/lessons/course.toml.
type page struct {
	Tree     string
	Mode     string // play, watch or quiz
	Prune    bool   // use alpha-beta rather than the plain algorithm
	Verdicts bool   // in play, every node is labelled
	En, Zh   wording
}

type wording struct {
	Title string
	Text  string
	Task  string // what to do; keys go in `backquotes`
}

func readCourse() ([]page, error) {
	var course struct{ Page []page }
	data, err := assets.Files.ReadFile("lessons/course.toml")
	if err == nil {
		err = toml.Unmarshal(data, &course)
	}
	return course.Page, err
}

// An activity is a mode that can be finished.
type activity interface {
	stage.Mode
	Done() bool
}

// A Course is a place in the lessons.
type Course struct {
	activity
	desk  *ui.Desk
	pages []page
	at    int
}

// New opens the course at its first page.
func New(desk *ui.Desk) (*Course, error) {
	pages, err := readCourse()
	if err != nil {
		return nil, err
	}
	c := &Course{desk: desk, pages: pages}
	return c, c.open(0)
}

func (c *Course) open(at int) error {
	p := c.pages[at]
	read, err := notation.Read(p.Tree, notation.Options{})
	if err != nil {
		return err
	}
	n := narrate.New(c.desk.Words, read.Tree)
	preference := &stage.Preference{Algorithm: search.AlphaBeta, Given: p.Prune}
	switch c.at = at; p.Mode {
	case "watch":
		c.activity = watch.New(c.desk, n, preference, preference.For(n))
	case "quiz":
		round := quiz.New(c.desk, n, preference, preference.For(n))
		round.Fixed, c.activity = true, round
	default:
		game := play.New(c.desk, n, engine.Player)
		game.Verdicts, c.activity = p.Verdicts, game
	}
	return nil
}

func (c *Course) turnTo(at int) {
	if 0 <= at && at < len(c.pages) {
		c.Pause()
		c.desk.Alert(c.open(at))
	}
}

func (c *Course) wording(at int) wording {
	if c.desk.Words.Language == say.Chinese {
		return c.pages[at].Zh
	}
	return c.pages[at].En
}

// Mode returns the page's mode.
func (c *Course) Mode() stage.Mode { return c.activity }

// passed reports whether the page's task is done: a game, without a mistake.
func (c *Course) passed() bool {
	game, isGame := c.activity.(*play.Mode)
	return c.Done() && (!isGame || !game.Erred())
}

// Type passes keys to the page's mode.
func (c *Course) Type(msg tea.KeyMsg) bool {
	typist, ok := c.activity.(ui.Typist)
	return ok && typist.Type(msg)
}

// Actions returns the keys of the page's mode, and those that turn pages.
func (c *Course) Actions() []ui.Action {
	turn := ui.Pair("[", "]", "lesson.page", func(direction int) { c.turnTo(c.at + direction) })
	next := ui.On("enter", "lesson.next", func() { c.turnTo(c.at + 1) }).When(c.passed() && c.at < len(c.pages)-1)
	return slices.Concat([]ui.Action{next, turn}, c.activity.Actions(), []ui.Action{ui.On("G", "lesson.contents", c.offerContents)})
}

func (c *Course) offerContents() {
	menu := ui.Menu{Title: c.desk.Words.Text("lesson.contents_title"), Selected: c.at}
	for at := range c.pages {
		menu.Items = append(menu.Items, ui.Item{Label: canvas.Pad(say.Int(at+1), 4) + c.wording(at).Title, Do: func() { c.turnTo(at) }})
	}
	c.desk.Offer(menu)
}

// Show returns the page's mode under its text.
func (c *Course) Show() stage.Show {
	words, text := c.desk.Words, c.wording(c.at)
	card := stage.Card{
		Title: words.Symbols(text.Title), Style: theme.Warn,
		Corner: canvas.Styled(words.Fill("lesson.place", say.Args{"page": say.Int(c.at + 1), "pages": say.Int(len(c.pages))}), theme.Muted),
	}
	card.Say(words.Symbols(text.Text), theme.Text)
	card.Add(append(canvas.Styled("▶ ", theme.Warn), ui.Keyed(words.Symbols(text.Task), theme.Bold)...))
	switch {
	case !c.Done():
	case !c.passed():
		card.Foot = ui.Keyed(words.Text("lesson.again"), theme.Warn)
	case c.at == len(c.pages)-1:
		card.Foot = ui.Keyed("✓ "+words.Text("lesson.finished"), theme.Good)
	default:
		card.Foot = ui.Keyed("✓ "+words.Text("lesson.done"), theme.Good)
	}
	show := c.activity.Show()
	show.Intro = &card
	return show
}
