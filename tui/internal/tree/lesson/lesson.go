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
	"boyi/tui/internal/tree/progress"
	"boyi/tui/internal/tree/quiz"
	"boyi/tui/internal/tree/setting"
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
	words *say.Printer
	store *progress.Store
	pages []page
	at    int
}

// New opens the course at its first page.
func New(words *say.Printer, store *progress.Store) (*Course, error) {
	pages, err := readCourse()
	if err != nil {
		return nil, err
	}
	c := &Course{words: words, store: store, pages: pages}
	return c, c.open(0)
}

func (c *Course) open(at int) error {
	p := c.pages[at]
	read, err := notation.Read(p.Tree, notation.Options{})
	if err != nil {
		return err
	}
	n := narrate.New(c.words, read.Tree)
	preference := &stage.Preference{}
	if p.Prune {
		preference.Choice = setting.Of(search.AlphaBeta)
	}
	c.at = at
	switch p.Mode {
	case "watch":
		c.activity = watch.New(n, preference)
	case "quiz":
		round := quiz.New(n, preference, c.store)
		round.Fixed, c.activity = true, round
	default:
		game := play.New(n, engine.Player)
		game.Verdicts, c.activity = p.Verdicts, game
	}
	return nil
}

// Init starts the page's game, if it is one that the dice begin.
func (c *Course) Init() tea.Cmd {
	if game, ok := c.activity.(*play.Model); ok {
		return game.Init()
	}
	return nil
}

func (c *Course) turnTo(at int) tea.Cmd {
	if at < 0 || at >= len(c.pages) {
		return nil
	}
	err := c.open(at)
	return tea.Batch(ui.Alert(err), c.Init())
}

func (c *Course) wording(at int) wording {
	if c.words.Language == say.Chinese {
		return c.pages[at].Zh
	}
	return c.pages[at].En
}

// Title says where in the course the page is.
func (c *Course) Title() string {
	return c.words.Fill("lesson.place", say.Args{"page": say.Int(c.at + 1), "pages": say.Int(len(c.pages))})
}

// Mode returns the page's mode.
func (c *Course) Mode() stage.Mode { return c.activity }

// passed reports whether the page's task is done: a game, without a mistake.
func (c *Course) passed() bool {
	game, isGame := c.activity.(*play.Model)
	return c.Done() && (!isGame || !game.Erred())
}

// Takes asks the page's mode.
func (c *Course) Takes(msg tea.KeyMsg) bool { return ui.Takes(c.activity, msg) }

// Keys returns the keys of the page's mode, and those that turn pages.
func (c *Course) Keys() ui.KeyMap {
	turn := ui.Pair("[", "]", "lesson.page", func(direction int) tea.Cmd { return c.turnTo(c.at + direction) })
	next := ui.On("enter", "lesson.next", func() tea.Cmd { return c.turnTo(c.at + 1) }).When(c.passed() && c.at < len(c.pages)-1)
	return slices.Concat(ui.KeyMap{next, turn}, c.activity.Keys(), ui.KeyMap{ui.On("G", "lesson.contents", c.offerContents)})
}

func (c *Course) offerContents() tea.Cmd {
	menu := ui.Menu{Title: c.words.Text("lesson.contents_title"), Selected: c.at}
	for at := range c.pages {
		label := canvas.Pad(say.Int(at+1), 4) + c.wording(at).Title
		menu.Items = append(menu.Items, ui.Item{Label: label, Do: func() tea.Cmd { return c.turnTo(at) }})
	}
	return ui.Offer(menu)
}

// View returns the page's mode under its text.
func (c *Course) View() stage.Page {
	words, text := c.words, c.wording(c.at)
	card := stage.NewCard(words.Symbols(text.Title), theme.Warn)
	card.Say(words.Symbols(text.Text), theme.Text)
	switch {
	case !c.Done():
		card.Add(append(canvas.Styled("▶ ", theme.Warn), ui.Keyed(words.Symbols(text.Task), theme.Bold)...))
	case !c.passed():
		card.Add(ui.Keyed(words.Text("lesson.again"), theme.Warn|theme.Bold))
	case c.at == len(c.pages)-1:
		card.Add(ui.Keyed("✓ "+words.Text("lesson.finished"), theme.Good|theme.Bold))
	default:
		card.Add(ui.Keyed("✓ "+words.Text("lesson.done"), theme.Good|theme.Bold))
	}
	view := c.activity.View()
	view.Intro = &card
	return view
}
