package game

import (
	"context"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/engine/search"
	"boyi/tui/internal/say"
	"boyi/tui/internal/tree/mode/watch"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/narrate"
	"boyi/tui/internal/tree/view/board"
	"boyi/tui/internal/tree/view/page"
	"boyi/tui/internal/tree/view/treeview"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/canvas"
	"boyi/tui/internal/ui/theme"
)

// A stepper walks through one recording.
type stepper interface {
	page.Mode
	Seek(step int)
	Step() int
	Done() bool
}

// A Watch is a place in a search of one position.
type Watch struct {
	stepper
	words  *say.Printer
	choice *settings.Choice // which Play shares

	insight *insight
	above   []stop // the searches that this one was opened from
	turns   int    // how often the next feature of the estimate has been asked for
	savings *savings
}

// A stop is a search that was left for one of its totals.
type stop struct {
	insight *insight
	stepper stepper
}

// A shownMsg is a search that is to take the place of the one in a Watch, or to go in front of it.
type shownMsg struct {
	watch   *Watch
	insight *insight
	inside  bool
	savings *savings
}

// NewWatch searches the position that some settings name. It may be slow, so call it in a command.
func NewWatch(words *say.Printer, choice settings.Choice) (*Watch, error) {
	start, err := choice.Start()
	if err != nil {
		return nil, err
	}
	return watchAt(context.Background(), words, &choice, start, choice.FitGame(start))
}

// Watcher returns a function that makes a Watch of the search on screen, or
// else of the position on the board. That may be slow, so call it in a command.
func (m *Play) Watcher() func(context.Context) (*Watch, error) {
	shown, at := m.shown(), m.unfinished()
	plan := m.choice.FitGame(at)
	if plan.Algorithm == search.Random { // which has nothing to show
		plan = strongest(at, "100ms")
	}
	return func(ctx context.Context) (*Watch, error) {
		if shown == nil || !shown.hasTree() {
			return watchAt(ctx, m.words, m.choice, at, plan)
		}
		w := &Watch{words: m.words, choice: m.choice}
		w.show(shown)
		return w, nil
	}
}

func watchAt(ctx context.Context, words *say.Printer, choice *settings.Choice, at games.Position, plan settings.Plan) (*Watch, error) {
	found, err := look(ctx, words, at, plan)
	if err != nil {
		return nil, err
	}
	w := &Watch{words: words, choice: choice}
	w.show(found)
	return w, nil
}

// look searches a position, for its tree.
func look(ctx context.Context, words *say.Printer, at games.Position, plan settings.Plan) (*insight, error) {
	found := find(ctx, at, plan, forWatch, nil)
	seen := newInsight(words, found)
	switch {
	case found.err != nil:
		return nil, found.err
	case isOver(at):
		return nil, say.Fail("games.game_over", nil)
	case !seen.hasTree():
		return nil, say.Fail("board.nothing_to_watch", nil)
	}
	return seen, nil
}

func (w *Watch) show(seen *insight) {
	w.insight = seen
	if seen.samples != nil {
		w.stepper = newSampler(seen.samples, seen.plan)
	} else {
		w.stepper = watch.Showing(seen.search)
	}
}

// Update takes in a new search, or the next step of autoplay.
func (w *Watch) Update(msg tea.Msg) tea.Cmd {
	shown, ok := msg.(shownMsg)
	if !ok || shown.watch != w {
		return w.stepper.Update(msg)
	}
	w.Pause()
	if shown.inside {
		w.above = append(w.above, stop{w.insight, w.stepper})
	} else {
		w.above = nil
	}
	w.show(shown.insight)
	w.savings = shown.savings
	if w.savings != nil { // the point of it is the count at the end
		w.Seek(w.insight.Trace.Len())
	}
	return nil
}

// Choice returns the settings.
func (w *Watch) Choice() settings.Choice { return *w.choice }

// from returns the position that is being watched.
func (w *Watch) from() games.Position {
	if len(w.above) > 0 {
		return w.above[0].insight.From
	}
	return w.insight.From
}

// Keys returns the keys.
func (w *Watch) Keys() ui.KeyMap {
	own, traced := w.stepper.Keys(), w.insight.search != nil
	settings := page.SettingsPanel{Words: w.words, Survey: w.survey, Try: w.try, Changed: w.searchAgain, Outcome: w.outcome}
	return slices.Concat(own[:1], ui.KeyMap{
		ui.On("enter", "board.open_total", w.openTotal).When(traced && w.total() != engine.None),
		ui.On("esc", "board.close_total", ui.Just(w.closeTotal)).When(len(w.above) > 0),
		ui.On("b", "board.next_technique", w.nextTechnique).When(traced),
		ui.On("e", "board.next_term", w.nextTerm).When(traced && w.insight.Lookahead > 0),
		settings.Key(),
	}, own[1:])
}

func (w *Watch) survey() func() []page.SettingRow {
	choice, at := *w.choice, w.from()
	return func() []page.SettingRow { return searchRows(w.words, choice, at) }
}

func (w *Watch) try(name, word string) error { return tryAt(w.from(), w.choice, name, word) }

func (w *Watch) searchAgain() tea.Cmd {
	choice, at := *w.choice, w.from()
	return ui.Work(w.words.Text("watch.searching"), func(progress *ui.Progress) tea.Msg {
		seen, err := look(progress.Context(), w.words, at, choice.FitGame(at))
		if err != nil {
			return ui.Refusal(w.words.Cause(err))
		}
		return shownMsg{watch: w, insight: seen}
	})
}

// outcome says what the whole search comes to.
func (w *Watch) outcome() string {
	best := w.words.Fill("board.best_move", say.Args{"move": moveName(w.words, w.insight.From, w.insight.Best)})
	return best + " · " + w.insight.effort()
}

// total returns the node in hand if only the totals of its search were kept, or else None.
func (w *Watch) total() engine.Node {
	if state := w.insight.Trace.At(w.Step()); state.Event == search.Summarize {
		return state.Node
	}
	return engine.None
}

// openTotal searches again below the node in hand, and shows that search.
func (w *Watch) openTotal() tea.Cmd {
	outer, state := w.insight, w.insight.Trace.At(w.Step())
	return ui.Work(w.words.Text("watch.searching"), func(progress *ui.Progress) tea.Msg {
		trace, err := state.Expand(progress.Context(), state.Node)
		if err != nil {
			return ui.Failure(err)
		}
		inner := &insight{finding: outer.finding, words: w.words, search: treeview.Explored(w.words, outer.From, trace, outer.plan)}
		inner.Trace = trace
		return shownMsg{watch: w, insight: inner, inside: true}
	})
}

func (w *Watch) closeTotal() {
	w.Pause()
	last := len(w.above) - 1
	w.insight, w.stepper, w.above = w.above[last].insight, w.above[last].stepper, w.above[:last]
}

// View returns the page.
func (w *Watch) View() page.Content {
	content := w.stepper.View()
	if w.insight.search == nil {
		return content
	}
	state := w.insight.Trace.At(w.Step())
	at := w.insight.From.After(state.Moves(content.Scene.Focus)...)
	content.Board = board.Of(at)
	content.Panel.Title = describeSearch(w.words, w.insight.search.Plan)
	content.Panel.Foot = canvas.Plain(counters(w.words, state))
	if content.Scene.IsWon(state.Estimate(content.Scene.Focus).Value) {
		content.Cards[0].Add(page.Sample(narrate.WonSign, theme.Bold, w.words.Text("board.won_sign")))
	}
	switch {
	case w.savings != nil && w.Done():
		content.Cards = []page.Card{w.savings.card(w.words), content.Cards[0]}
	case state.Event == search.Evaluate:
		content.Cards = []page.Card{w.estimate(at, content.Board), content.Cards[0]}
	case state.Event == search.Summarize:
		content.Cards[0].Add(ui.Keyed(w.words.Text("board.open_offer"), theme.Muted))
	case state.Step == 0 && state.Lookahead() > 0:
		content.Cards = []page.Card{content.Cards[0], w.estimate(at, content.Board)}
	}
	return content
}

// counters says how much work the pass has done by a step.
func counters(words *say.Printer, state search.State) string {
	text := words.Fill("board.entered", say.Args{"entered": say.Count(state.Count(search.Enter))})
	if estimated := state.Count(search.Evaluate); estimated > 0 {
		text += words.Fill("board.estimated", say.Args{"estimated": say.Count(estimated)})
	}
	if hidden := inTotals(state); hidden > 0 {
		text += words.Fill("board.in_totals", say.Args{"positions": say.Count(hidden)})
	}
	if _, cut := state.Leaves(); state.Trace().HasWindows() {
		text += words.Fill("board.cut", say.Args{"cut": say.Count(cut)})
	}
	if recalled := state.Count(search.Recall); recalled > 0 {
		text += words.Fill("board.recalled", say.Args{"recalled": say.Count(recalled)})
	}
	return text
}

// inTotals returns how many of the positions visited by a step are kept only as totals.
func inTotals(state search.State) (positions int) {
	for n := range engine.Node(state.Tree().Len()) {
		if state.Reached(n) == search.Summarize {
			positions += 1 + state.Hidden(n)
		}
	}
	return positions
}
