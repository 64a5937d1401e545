// Package tree is the game tree tab: the open subject, and the modes that take turns showing it.
package tree

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine/games"
	"boyi/engine/notation"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/system/store"
	"boyi/tui/internal/tree/mode"
	"boyi/tui/internal/tree/mode/edit"
	"boyi/tui/internal/tree/mode/lesson"
	"boyi/tui/internal/tree/mode/play"
	"boyi/tui/internal/tree/mode/quiz"
	"boyi/tui/internal/tree/mode/watch"
	"boyi/tui/internal/tree/model/course"
	"boyi/tui/internal/tree/model/document"
	"boyi/tui/internal/tree/model/gamefile"
	"boyi/tui/internal/tree/model/players"
	"boyi/tui/internal/tree/model/progress"
	"boyi/tui/internal/tree/model/review"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/model/subject"
	"boyi/tui/internal/tree/view/ask"
	"boyi/tui/internal/tree/view/page"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// Options are the command line's choices for the tab. The zero value is ready to use.
type Options struct {
	Mode           int // an index of Modes
	ComputerStarts bool
	Choice         settings.Choice
	Opponents      []players.Entrant // who play the game that Choice names, in the computer's place
	Games          games.Registry    // by default the built-in ones and the examples
	Judges         review.Judges     // by default the usual ones
	Reading        notation.Options  // for the files named on the command line
	IsBare         bool              // nothing was asked for, so begin with the game that was left unfinished, or else with a welcome
	Assignment     course.Setup      // the level or the seed of a random round to begin the quiz with
}

// A Tab is a ui.Tab.
type Tab struct {
	mode.Kit
	home    *store.Home
	options Options // never changed, so Read may read them
	layout  *page.Layout
	choice  settings.Choice // for trees, each of which gets what suits it

	// Play holds the open subject, and Edit that as a document: all of a tree, or an
	// excerpt of a game. The other modes are made when first needed, and again after a change.
	play      *play.Model
	edit      *edit.Model
	excerpt   *subject.Excerpt
	excerptOf subject.Subject
	watch     *watch.Model
	quiz      *quiz.Model
	mode      int

	assignment course.Setup    // until the first quiz has begun with it
	paper      *progress.Paper // until the next quiz has

	course   *lesson.Model
	inCourse bool
	exercise exercise

	files  []ui.File // other files from the command line, without their text
	opened bool      // a file has been opened, so a later one from the command line waits in files
	rules  gameFile
	broken ui.Watcher // of a file that could not be read
	drafts []document.Draft
}

// New returns the tab. Its Init opens a built-in example.
func New(words *say.Printer, home *store.Home, options Options) *Tab {
	t := &Tab{home: home, options: options, layout: page.NewLayout(words), choice: options.Choice, assignment: options.Assignment}
	t.Kit = mode.Kit{Words: words, Games: options.Games, Judges: options.Judges, Progress: progress.New(words, home)}
	if t.Games.Listed == nil {
		t.Games = new(gamefile.Library).Registry()
	}
	if t.Judges.Quick == nil {
		t.Judges = review.UsualJudges()
	}
	t.edit, t.mode = edit.New(t.example(firstExample(options.Choice)), home), editMode
	t.seatDocument(options.ComputerStarts || options.IsBare) // whoever starts on the exercise's tree loses, and a first game should be there to win
	t.play.IsFirst = options.IsBare
	return t
}

// Init enters the first mode, and looks for unsaved work.
func (t *Tab) Init() tea.Cmd {
	drafts := ui.Briefly(func() tea.Msg { return draftsMsg(document.Drafts(t.home)) })
	return ui.InOrder(t.Progress.Init(), t.enter(t.options.Mode), t.firstGame(), drafts)
}

// Update opens trees and modes, and passes on whatever else comes.
func (t *Tab) Update(msg tea.Msg) tea.Cmd { return ui.InOrder(t.update(msg), t.fallBack()) }

func (t *Tab) update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		return t.current().Update(msg)
	case openMsg:
		return t.open(msg.document, msg.mode)
	case readMsg:
		return t.admit(msg)
	case lessonMsg:
		return t.present(msg)
	case lesson.CourseMsg:
		return t.showLesson(lesson.Course(t.Kit))
	case typedMsg:
		return t.readHomework(string(msg))
	case refusedMsg:
		return t.askFor(msg.maker, msg.answer, msg.err)
	case draftsMsg:
		t.drafts = msg
		return t.offerDraft(func(document.Draft) bool { return true })
	case edit.ReloadedMsg:
		return t.reenter()
	case recordsMsg:
		return t.openRecords(msg)
	case gameMsg:
		return t.showGame(msg)
	case gameFileMsg:
		return t.openGameFile(msg)
	case editionMsg:
		return t.reload(msg.Game)
	case play.WatchMsg:
		return t.enter(watchMode)
	case modeMsg:
		return t.enter(int(msg))
	case madeMsg:
		return t.start(msg.Mode)
	}
	always := ui.InOrder(t.broken.Update(msg), t.rules.Update(msg), t.Progress.Update(msg), t.followLesson(msg), t.layout.Update(msg), t.edit.Update(msg))
	if t.current() == t.edit {
		return always
	}
	return ui.InOrder(always, t.current().Update(msg))
}

// Takes asks the mode.
func (t *Tab) Takes(msg tea.KeyMsg) bool { return ui.Takes(t.current(), msg) }

// Leave asks about unsaved work, if there is any.
func (t *Tab) Leave(then tea.Cmd) tea.Cmd {
	then = t.edit.Leave(then)
	if t.course != nil {
		then = t.course.Leave(then)
	}
	return then
}

// Header returns the row of modes, with the lessons as one more.
func (t *Tab) Header() ui.Header {
	modes := ui.Tabs{Current: t.mode, Pick: t.pick}
	for _, name := range modeNames {
		modes.Names = append(modes.Names, t.Words.Text(name))
	}
	if t.inCourse {
		modes.Current = len(Modes)
	} else if t.current() == t.quiz && t.quiz.IsReplaying() {
		modes.Current = watchMode
	}
	header := ui.Header{Modes: modes, Title: t.title(), IsWelcome: t.isWelcoming(), Presenting: t.layout.Presenting}
	if t.inCourse {
		header.Place = t.course.Place()
	}
	return header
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
	case t.isBorrowed():
		return t.Words.Text("tab.practice")
	case !t.showsDocument():
		return t.play.Title()
	case t.edit.Unsaved():
		name += " ●"
	}
	return t.Words.Fill("tab.title", say.Args{"name": name, "nodes": say.Count(t.edit.Tree.Len())})
}

// View shows the current mode's page.
func (t *Tab) View(f ui.Frame) string { return t.layout.View(f, t.content()) }

func (t *Tab) content() page.Content {
	content := t.current().View()
	content.AddBoards(t.excerpt)
	switch {
	case t.isInFirstGame() && t.play.Done():
		content.Cards = slices.Insert(content.Cards, 1, page.Listing(t.Words.Text("tab.more_title"), t.Words.Text("tab.more")))
	case t.isInFirstGame(), !t.showsDocument(), t.layout.Presenting:
	case content.Panel.Corner == nil:
		content.Panel.Corner = t.reading()
	default:
		content.Panel.Aside = t.reading()
	}
	return content
}

var gameNames = map[search.Algorithm]string{
	search.WinLose: "tab.game_winlose", search.Minimax: "tab.game_minimax", search.Expectimax: "tab.game_expectimax", search.MaxN: "tab.game_maxn",
}

// reading says which notation and which game the tree was read as.
func (t *Tab) reading() canvas.Line {
	words := t.Words
	game := words.Text(gameNames[search.Plain(t.edit.Tree)])
	if t.edit.Tree.IsMisere() {
		game = words.Text("tab.game_misere")
	} else if found := t.focus().Search; found != nil && found.Selection != nil {
		game = words.Text("tab.game_tallies")
	}
	if t.edit.Notation() == "" {
		return canvas.Styled(game, theme.Muted)
	}
	return canvas.Styled(words.Text(ask.NotationName(t.edit.Notation())), theme.Muted).Add(" · "+game, theme.Muted)
}
