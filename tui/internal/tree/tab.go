// Package tree is the game tree tab: the open tree, and the modes that take turns showing it.
package tree

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/engine/notation"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/document"
	"boyi/tui/internal/tree/edit"
	"boyi/tui/internal/tree/lesson"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/play"
	"boyi/tui/internal/tree/quiz"
	"boyi/tui/internal/tree/stage"
	"boyi/tui/internal/tree/watch"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// Modes names the modes, in their order.
var Modes = []string{playMode: "play", watchMode: "watch", quizMode: "quiz", editMode: "edit"}

const (
	playMode = iota
	watchMode
	quizMode
	editMode
)

// Options are the command line's choices for the tab. The zero value is ready to use.
type Options struct {
	Mode       int // an index of Modes
	Starter    engine.Side
	Preference stage.Preference
	Reading    notation.Options // for the files named on the command line
	Paper      *quiz.Paper      // a random round to begin the quiz with
}

// A Tab is a ui.Tab.
type Tab struct {
	desk       *ui.Desk
	options    Options // never changed, so Prepare may read them
	stage      *stage.Stage
	preference stage.Preference
	paper      *quiz.Paper // until the first quiz has begun with it

	// Edit holds the open document. The other modes are made when first needed,
	// and again when the tree has changed.
	edit    *edit.Mode
	subject *narrate.Narrator
	play    *play.Mode
	watch   *watch.Mode
	quiz    *quiz.Mode

	mode     int
	course   *lesson.Course
	inCourse bool

	files  []ui.File  // other files from the command line, without their text
	opened bool       // a file has been opened, so a later one from the command line waits in files
	broken ui.Watcher // on a file that could not be read, until it is mended
	drafts []document.Draft
	offer  *document.Draft // the one that R restores, until it has
}

// New returns the tab, showing a built-in example.
func New(desk *ui.Desk, options Options) *Tab {
	t := &Tab{desk: desk, options: options, stage: stage.New(desk), preference: options.Preference, paper: options.Paper}
	t.open(t.example(firstExample(options.Preference)), options.Mode)
	if t.drafts = document.Drafts(); len(t.drafts) > 0 {
		t.offerDraft(t.drafts[0])
	}
	return t
}

// open puts a document on screen, in a mode.
func (t *Tab) open(d *document.Document, mode int) {
	if t.edit != nil {
		t.current().Pause()
		t.edit.Close()
	}
	_ = t.broken.Follow(t.desk, "", nil) // following nothing cannot fail
	t.edit = edit.New(t.desk, d, t.reenter)
	t.edit.Follow()
	t.mode, t.inCourse = mode, false
	t.reenter()
}

// reenter shows a new tree in the current mode. Edit stands in until a slow mode is ready.
func (t *Tab) reenter() {
	if t.inCourse {
		return // leaving it enters a mode
	}
	wanted := t.mode
	t.mode = editMode
	t.stage.Clear()
	t.enter(wanted)
}

func (t *Tab) enter(mode int) {
	n := t.edit.Narrator
	if t.subject != n {
		if t.watch != nil {
			t.watch.Pause()
		}
		t.subject, t.play, t.watch, t.quiz = n, nil, nil, nil
	}
	arrive := func() {
		if t.inCourse || t.mode != mode {
			t.current().Pause()
		}
		t.mode, t.inCourse = mode, false
		t.stage.Clear()
	}
	algorithm := t.preference.For(n)
	switch {
	case mode == playMode && t.play == nil:
		t.play = play.New(t.desk, n, max(t.options.Starter, engine.Player))
	case mode == watchMode && (t.watch == nil || t.watch.Algorithm() != algorithm):
		t.prepare(func() func() {
			made := watch.New(t.desk, n, &t.preference, algorithm)
			return func() { t.watch = made; arrive() }
		})
		return
	case mode == quizMode && (t.quiz == nil || !t.quiz.IsRandom() && t.quiz.Algorithm() != algorithm):
		t.prepare(func() func() {
			made := quiz.New(t.desk, n, &t.preference, algorithm)
			return func() {
				if t.quiz = made; t.paper != nil {
					made.Start(*t.paper)
				}
				t.paper = nil
				arrive()
			}
		})
		return
	}
	arrive()
}

// prepare makes a mode that searches the tree, and says so if alpha-beta was wanted and cannot be had.
func (t *Tab) prepare(work func() (finish func())) {
	if p := t.preference; p.Given && p.Algorithm.Prunes() {
		t.preference.Try(t.desk, t.subject, p.Algorithm)
	}
	n := t.subject
	t.desk.Work(t.desk.Words.Text("watch.searching"), func(*ui.Progress) func() {
		finish := work()
		return func() {
			if t.subject == n { // a file ahead of it in the queue may have been opened since
				finish()
			}
		}
	})
}

func (t *Tab) current() stage.Mode {
	if t.inCourse {
		return t.course
	}
	switch t.mode {
	case playMode:
		return t.play
	case watchMode:
		return t.watch
	case quizMode:
		return t.quiz
	}
	return t.edit
}

func (t *Tab) toggleCourse() {
	if t.inCourse {
		t.enter(t.mode)
		return
	}
	if t.course == nil {
		course, err := lesson.New(t.desk)
		if err != nil {
			t.desk.Alert(err)
			return
		}
		t.course = course
	}
	t.current().Pause()
	t.inCourse = true
	t.stage.Clear()
}

// shown returns the tree on screen, which in a lesson or a random quiz is not the open one.
func (t *Tab) shown() *narrate.Narrator { return t.current().Show().Scene.Narrator }

// algorithmShown returns the search on screen, or else the one that Watch would show.
func (t *Tab) algorithmShown() search.Algorithm {
	mode := t.current()
	if t.inCourse {
		mode = t.course.Mode()
	}
	if searching, ok := mode.(interface{ Algorithm() search.Algorithm }); ok {
		return searching.Algorithm()
	}
	return t.preference.For(t.shown())
}

// isBorrowed reports whether the tree on screen belongs to a lesson or a random quiz.
func (t *Tab) isBorrowed() bool { return t.inCourse || t.mode == quizMode && t.quiz.IsRandom() }

// Type passes keys to the mode, if it has a use for them.
func (t *Tab) Type(msg tea.KeyMsg) bool {
	typist, ok := t.current().(ui.Typist)
	return ok && typist.Type(msg)
}

// IsTyping reports whether keys go into the tree's text.
func (t *Tab) IsTyping() bool { return t.current() == t.edit && t.edit.IsTyping() }

// Actions returns the mode's keys and the tab's.
func (t *Tab) Actions() []ui.Action {
	if t.IsTyping() {
		return t.edit.Actions()
	}
	borrowed := t.isBorrowed()
	return slices.Concat(
		[]ui.Action{ui.On("R", "tab.restore", func() { t.Leave(func() { t.restore(*t.offer) }) }).When(t.offer != nil)},
		t.stage.Actions(t.current()),
		[]ui.Action{
			ui.On("esc", "lesson.leave", t.toggleCourse).When(t.inCourse),
			ui.On("m", "tab.next_mode", func() { t.enter((t.mode + 1) % len(Modes)) }),
			ui.On("M", "tab.previous_mode", func() { t.enter((t.mode + len(Modes) - 1) % len(Modes)) }).Quiet(),
			ui.On("g", "lesson.open", t.toggleCourse).Quiet(),
			ui.On("x", "tab.export", t.offerToExport),
			ui.On("O", "tab.adopt", t.adopt).When(borrowed).Quiet(),
			t.edit.SaveAction().When(!borrowed).Quiet(),
			t.edit.SaveAsAction().When(!borrowed).Quiet(),
		},
	)
}

// adopt makes a borrowed tree the open one, in Watch.
func (t *Tab) adopt() {
	tree, algorithm := t.shown().Tree, t.algorithmShown()
	t.Leave(func() {
		t.preference = stage.Preference{Algorithm: algorithm, Given: true}
		t.open(document.New(t.desk.Words, "tab.practice", tree), watchMode)
	})
}

// Leave asks about unsaved work, if there is any.
func (t *Tab) Leave(then func()) { t.edit.Leave(then) }

// Title names the open tree and gives its size.
func (t *Tab) Title() string {
	name := t.edit.Title()
	switch {
	case t.inCourse:
		return t.desk.Words.Text("lesson.contents_title")
	case t.isBorrowed():
		return t.desk.Words.Text("tab.practice")
	case t.edit.Unsaved():
		name += " ●"
	}
	return t.desk.Words.Fill("tab.title", say.Args{"name": name, "nodes": say.Count(t.edit.Tree.Len())})
}

// Draw shows the row of modes, and the current one under it.
func (t *Tab) Draw(area canvas.Area) {
	row, body := area.SplitRows(1)
	t.drawModes(row)
	show := t.current().Show()
	if t.current() == t.play && t.play.IsOpening() {
		show.Cards = append(show.Cards, stage.Listing(t.desk.Words.Text("tab.more_title"), t.desk.Words.Text("tab.more")))
	}
	t.stage.Draw(body, show)
}

func (t *Tab) drawModes(row canvas.Area) {
	words, current := t.desk.Words, t.mode
	names := make([]string, len(Modes))
	for i, mode := range Modes {
		names[i] = words.Text("tab.mode_" + mode)
	}
	lessons := canvas.Styled(" g ", theme.Accent|theme.Bold).Add(words.Text("lesson.contents_title"), theme.Warn)
	if t.inCourse {
		current, lessons = -1, canvas.Styled("["+words.Text("lesson.contents_title")+"]", theme.Warn|theme.Bold)
	}
	x := ui.Tabs(row, row.Put(1, 0, "m", theme.Accent|theme.Bold)+1, names, current, theme.Text, t.enter)
	if x+lessons.Width() > row.Width() {
		lessons = canvas.Styled("g", theme.Accent|theme.Bold)
	}
	row.Sub(x, 0, lessons.Width(), 1).OnClick(t.toggleCourse)
	x = row.PutLine(x, 0, lessons) + 2
	if reading := canvas.Styled(t.reading(), theme.Muted); !t.isBorrowed() && x+reading.Width() < row.Width() {
		row.Inset(1, 0).Right(0, reading)
	}
}

// reading says which notation and which game the tree was read as.
func (t *Tab) reading() string {
	words := t.desk.Words
	game := words.Text("tab.game_" + search.Plain(t.edit.Tree).String())
	if t.edit.Notation() == "" {
		return game
	}
	return words.Text("notation.name_"+string(t.edit.Notation())) + " · " + game
}
