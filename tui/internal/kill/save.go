package kill

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"time"

	"boyi/scoring/gamelog"
	"boyi/tui/internal/disk"
	"boyi/tui/internal/kill/logbook"
	"boyi/tui/internal/say"
	"boyi/tui/internal/ui"
)

var errChanged = say.Fail("record.changed", nil)

// stillHas reports whether a game is in the log as it was seen on screen.
func stillHas(log *gamelog.Log, index int, seen *gamelog.Game) bool {
	return index < log.Len() && sameGame(log.Game(index), seen)
}

// amend writes a version of the game on screen, and shows its end.
func (t *Tab) amend(v version, then func()) {
	seen, style, m := t.game, t.style(), t.now()
	t.save(t.file, func(log *gamelog.Log) (*gamelog.Log, error) {
		if err := log.Writable(); err != nil {
			return nil, err
		} else if !stillHas(log, v.index, seen) {
			return nil, errChanged
		}
		log, err := log.Amend(v.index, v.game, style)
		if err != nil {
			return nil, cmp.Or(m.conflict(v.game, len(v.game.Entries)), err)
		} else if g := log.Game(v.index); lateKills(g) > lateKills(seen) {
			return nil, m.conflict(g, len(g.Kills))
		}
		return log, nil
	}, func() {
		t.goToEnd(v.index)
		then()
	})
}

// lateKills counts the deaths that the log lists after the game's end.
func lateKills(g *gamelog.Game) int { return len(deathsOf(g)) - len(g.Kills) }

func (t *Tab) style() gamelog.Style {
	if t.words.Language == say.Chinese {
		return gamelog.Chinese
	}
	return gamelog.English
}

// save edits a file. The screen changes only once the edit is on disk, so
// there is never anything to lose.
func (t *Tab) save(f *file, edit logbook.Edit, then func()) {
	t.desk.Commit(t.words.Fill("record.saving", say.Args{"name": f.name}), func() func() {
		refused := false
		log, err := t.shelf.Change(f.path, f.log, func(log *gamelog.Log) (*gamelog.Log, error) {
			log, err := edit(log)
			refused = err != nil
			return log, err
		})
		return func() {
			switch {
			case refused:
				t.refuse(err)
				t.reload()
			case err != nil:
				t.offerRetry(f, err, edit, then)
			default:
				t.front(newFile(f.name, f.path, log))
				then()
			}
		}
	})
}

func (t *Tab) refuse(err error) {
	if errors.Is(err, errChanged) && t.draft() != nil {
		t.interrupt(t.now(), t.draft())
		t.dropDraft()
		return
	}
	t.desk.Refuse(t.words.Fill("record.refused", say.Args{"cause": t.words.Cause(err)}))
}

// saveAs asks for a new file, which takes f's place once it holds the edited log.
func (t *Tab) saveAs(f *file, offered string, edit logbook.Edit, then func()) {
	t.askPath(offered, nil, func(path string) error {
		if _, err := os.Lstat(path); err == nil {
			return say.Fail("record.exists", nil)
		}
		t.save(newFile(filepath.Base(path), path, f.log), edit, func() {
			t.forget(f) // or the standings would count its games twice
			then()
		})
		return nil
	})
}

// readOnly reports whether the game is the user's, and can be changed only in a copy.
func (t *Tab) readOnly() bool {
	return !t.file.example && (t.file.path == "" || t.file.log.Judge() || t.game.Pasted)
}

// offerCopy saves the log as a table log, where the usual questions ask for what it lacks.
func (t *Tab) offerCopy() {
	index, style := t.index, t.style()
	transcribe := func(log *gamelog.Log) (*gamelog.Log, error) { return log.Transcribe(style) }
	t.saveAs(t.file, t.shelf.Unused(time.Now()), transcribe, func() {
		t.goToEnd(index)
		t.desk.Notify(t.words.Fill("record.copied", say.Args{"name": t.file.name}))
	})
}

func (t *Tab) offerRetry(f *file, err error, edit logbook.Edit, then func()) {
	elsewhere := func() { t.saveAs(f, "", edit, then) }
	t.desk.Offer(ui.Menu{
		Title: "✗ " + t.words.Text("record.failed_title"),
		Text:  t.words.Fill("record.failed", say.Args{"name": f.name, "cause": t.words.Cause(err)}),
		Items: []ui.Item{
			{Key: "r", Label: t.words.Text("record.retry"), Do: func() { t.save(f, edit, then) }},
			{Key: "f", Label: t.words.Text("record.elsewhere"), Do: elsewhere},
		},
	})
}

// askPath asks for a file in a folder that exists.
func (t *Tab) askPath(offered string, back func(), use func(path string) error) {
	t.desk.Ask(ui.Prompt{
		Title: t.words.Text("record.file_title"), Hint: t.words.Text("record.file_hint"), Text: offered, Back: back,
		Submit: func(answer string) error {
			path, err := filepath.Abs(disk.Expand(answer))
			if err != nil {
				return err
			}
			if info, err := os.Stat(path); err == nil && info.IsDir() {
				return say.Fail("input.folder", nil)
			}
			if _, err := os.Stat(filepath.Dir(path)); err != nil && filepath.Dir(path) != string(t.shelf) {
				return err
			}
			return use(path)
		},
	})
}
