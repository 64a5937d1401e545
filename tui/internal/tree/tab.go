// Package tree is the game tree tab: the open tree, and the modes that take turns showing it.
package tree

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/engine/notation"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/mode/edit"
	"boyi/tui/internal/tree/mode/game"
	"boyi/tui/internal/tree/mode/lesson"
	"boyi/tui/internal/tree/mode/play"
	"boyi/tui/internal/tree/mode/quiz"
	"boyi/tui/internal/tree/mode/quiz/exam"
	"boyi/tui/internal/tree/model/document"
	"boyi/tui/internal/tree/model/progress"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/view/ask"
	"boyi/tui/internal/tree/view/page"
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
	Preference page.Preference
	Reading    notation.Options // for the files named on the command line
	Resume     bool             // begin with the game that was left unfinished, if there is one
	Assignment *quiz.Assignment // a random round to begin the quiz with
}

// A Tab is a ui.Tab.
type Tab struct {
	words      *say.Printer
	options    Options // never changed, so Read may read them
	stage      *page.Layout
	preference page.Preference
	assignment *quiz.Assignment // until the first quiz has begun with it

	// Edit holds the open document. The other modes are made when first needed,
	// and again when the tree has changed.
	edit    *edit.Model
	subject *narrate.Narrator
	play    *play.Model
	watch   *exam.Answered
	quiz    *quiz.Model

	progress *progress.Store
	game     *openGame // nil unless a game by rules is open

	mode     int
	course   *lesson.Model
	inCourse bool
	exercise exercise

	files  []ui.File  // other files from the command line, without their text
	opened bool       // a file has been opened, so a later one from the command line waits in files
	broken ui.Watcher // of a file that could not be read
	drafts []document.Draft
	offer  *document.Draft // the one that R restores, until it has
}

// New returns the tab. Its Init opens a built-in example.
func New(words *say.Printer, options Options) *Tab {
	t := &Tab{words: words, options: options, stage: page.NewLayout(words), preference: options.Preference, assignment: options.Assignment}
	t.progress = progress.New(words)
	t.edit, t.mode = edit.New(t.example(firstExample(options.Preference))), editMode
	return t
}

// Init enters the first mode, and looks for unsaved work.
func (t *Tab) Init() tea.Cmd {
	return ui.InOrder(t.progress.Init(), t.enter(t.options.Mode), t.firstGame(), ui.Briefly(func() tea.Msg { return draftsMsg(document.Drafts()) }))
}

// Update opens trees and modes, and passes on whatever else comes.
func (t *Tab) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		return t.current().Update(msg)
	case openMsg:
		return t.open(msg.document, msg.mode)
	case readMsg:
		return t.admit(msg)
	case lectureMsg:
		return t.present(msg)
	case lesson.CourseMsg:
		return t.showLesson(lesson.Course(t.words, t.progress))
	case typedMsg:
		return t.readHomework(string(msg))
	case refusedMsg:
		return t.askFor(msg.maker, msg.answer, msg.err)
	case draftsMsg:
		t.drafts = msg
		return t.offerDraft(func(document.Draft) bool { return true })
	case restoreMsg:
		return t.restore(msg.draft)
	case adoptMsg:
		return t.adopt()
	case edit.ReloadedMsg:
		return t.reenter()
	case watchMsg:
		t.startWatch(msg.Model)
		return nil
	case gameMsg:
		return t.showGame(msg)
	case gameWatchMsg:
		t.game.watch = msg.Watch
		t.arrive(watchMode)
		return nil
	case game.WatchMsg:
		return t.enter(watchMode)
	case modeMsg:
		return t.enter(int(msg))
	case quizMsg:
		t.startQuiz(msg.Model)
		return nil
	}
	always := ui.InOrder(t.broken.Update(msg), t.progress.Update(msg), t.followLesson(msg), t.stage.Update(msg), t.edit.Update(msg))
	if t.current() == t.edit {
		return always
	}
	return ui.InOrder(always, t.current().Update(msg))
}

// Takes asks the mode.
func (t *Tab) Takes(msg tea.KeyMsg) bool { return ui.Takes(t.current(), msg) }

// Keys returns the mode's keys and the tab's.
func (t *Tab) Keys() ui.KeyMap {
	if ui.IsTyping(t) {
		return t.current().Keys()
	}
	restore := ui.On("R", "tab.restore", func() tea.Cmd { return t.Leave(ui.Send(restoreMsg{*t.offer})) }).When(t.offer != nil)
	borrowed, hasTree := t.isBorrowed(), !t.inCourse || t.course.HasTree()
	return slices.Concat(
		ui.KeyMap{restore.When(!t.inCourse && t.mode != quizMode), restore.Quiet()},
		t.stage.Keys(t.current()),
		ui.KeyMap{
			ui.On("esc", "lesson.leave", t.toggleCourse).When(t.inCourse),
			ui.On("m", "tab.next_mode", func() tea.Cmd { return t.enter(ui.Cycle(t.mode, 1, len(Modes))) }).Pinned(),
			ui.On("M", "tab.previous_mode", func() tea.Cmd { return t.enter(ui.Cycle(t.mode, -1, len(Modes))) }).Quiet(),
			ui.On("g", "lesson.open", t.toggleCourse).Quiet(),
			ui.On("H", "lesson.homework", t.askForHomework).Quiet(),
			ui.On("x", "tab.export", t.offerToExport).When(hasTree),
			ui.On("O", "tab.adopt", func() tea.Cmd { return t.Leave(ui.Send(adoptMsg{})) }).When(borrowed && hasTree).Quiet(),
			t.edit.SaveKey().When(!borrowed && !t.showsGame()).Quiet(),
			t.edit.SaveAsKey().When(!borrowed && !t.showsGame()).Quiet(),
		},
	)
}

// Leave asks about unsaved work, if there is any. The tree comes last, since discarding it cannot be taken back.
func (t *Tab) Leave(then tea.Cmd) tea.Cmd {
	then = t.edit.Leave(then)
	if t.quiz != nil {
		then = t.quiz.Leave(then)
	}
	if t.course != nil {
		then = t.course.Leave(then)
	}
	return then
}

// Header returns the row of modes, with the lessons as one more.
func (t *Tab) Header() ui.Header {
	modes := ui.Tabs{Current: t.mode, Pick: t.pick}
	for _, name := range modeNames {
		modes.Names = append(modes.Names, t.words.Text(name))
	}
	if t.inCourse {
		modes.Current = len(Modes)
	} else if t.current() == t.quiz && t.quiz.IsReplaying() {
		modes.Current = watchMode
	}
	return ui.Header{Modes: modes, Title: t.title(), Presenting: t.stage.Presenting}
}

var modeNames = []string{"tab.mode_play", "tab.mode_watch", "tab.mode_quiz", "tab.mode_edit", "lesson.contents_title"}

func (t *Tab) pick(index int) tea.Cmd {
	if index == len(Modes) {
		return t.toggleCourse()
	}
	return t.enter(index)
}

// title names the open tree and gives its size.
func (t *Tab) title() string {
	name := t.edit.Title()
	switch {
	case t.inCourse:
		return t.course.Title()
	case t.showsGame():
		return t.game.play.Title()
	case t.isBorrowed():
		return t.words.Text("tab.practice")
	case t.edit.Unsaved():
		name += " ●"
	}
	return t.words.Fill("tab.title", say.Args{"name": name, "nodes": say.Count(t.edit.Tree.Len())})
}

// View shows the current mode's page.
func (t *Tab) View(f ui.Frame) string {
	content := t.withBoards(t.current().View())
	if t.current() == t.play && t.play.IsOpening() {
		content.Cards = append(content.Cards, page.Listing(t.words.Text("tab.more_title"), t.words.Text("tab.more")))
	}
	switch {
	case t.isBorrowed() || t.showsGame() || t.stage.Presenting:
	case content.Panel.Corner == nil:
		content.Panel.Corner = t.reading()
	default:
		content.Panel.Aside = t.reading()
	}
	return t.stage.View(f, content)
}

var gameNames = map[search.Algorithm]string{
	search.WinLose: "tab.game_winlose", search.Minimax: "tab.game_minimax", search.Expectimax: "tab.game_expectimax", search.MaxN: "tab.game_maxn",
}

// reading says which notation and which game the tree was read as.
func (t *Tab) reading() canvas.Line {
	words := t.words
	game := words.Text(gameNames[search.Plain(t.edit.Tree)])
	if t.edit.Notation() == "" {
		return canvas.Styled(game, theme.Muted)
	}
	return canvas.Styled(words.Text(ask.NotationName(t.edit.Notation())), theme.Muted).Add(" · "+game, theme.Muted)
}
