package kill

import (
	"os"
	"path/filepath"
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/scoring/gamelog"
	"boyi/scoring/recorder"
	"boyi/tui/internal/kill/model/logbook"
	"boyi/tui/internal/say"
	"boyi/tui/internal/system/disk"
	"boyi/tui/internal/ui"
	"boyi/tui/internal/ui/theme"
)

// A shelfMsg is what earlier runs have left.
type shelfMsg struct {
	recent             []string
	resume, unfinished bool // as to the first of them
}

func (t *Tab) hasSeason() bool {
	return slices.ContainsFunc(t.recent, func(path string) bool { return filepath.Dir(path) == string(t.shelf) })
}

// lastRecorded returns the log that was written last, or nil, and how long ago
// that was. One that is too long to read in passing is given as empty.
func lastRecorded(shelf logbook.Shelf, options Options) (*file, time.Duration) {
	const quick = 1 << 20
	recent := shelf.Recent()
	if len(recent) == 0 {
		return nil, 0
	}
	info, err := os.Stat(recent[0])
	if err != nil {
		return nil, 0
	}
	var text string
	if info.Size() < quick {
		text, _ = disk.Read(recent[0]) // opening it will show the error
	}
	return newFile(recent[0], gamelog.Parse(text, nil)), options.Now().Sub(info.ModTime())
}

// anEvening is how long after its last entry a log may still be in use.
const anEvening = 12 * time.Hour

// lookOnShelf finds an unfinished game, or an evening that may not be over.
func lookOnShelf(shelf logbook.Shelf, options Options) tea.Cmd {
	return ui.Briefly(func() tea.Msg {
		msg := shelfMsg{recent: shelf.Recent()}
		if !options.OfferResume {
			return msg
		}
		if f, age := lastRecorded(shelf, options); f != nil {
			g := f.lastGame()
			msg.unfinished = g != nil && recorder.Undecided(g)
			msg.resume = msg.unfinished || age < anEvening
		}
		return msg
	})
}

func (t *Tab) offerResume(msg shelfMsg) tea.Cmd {
	t.recent = msg.recent
	if msg.resume && len(t.recent) > 0 {
		t.resume = t.recent[0]
	} else if t.options.OfferResume && t.hasSeason() {
		t.resume = string(t.shelf)
	}
	if !msg.unfinished {
		return nil
	}
	return ui.Notify(t.words.Fill("record.unfinished", say.Args{"name": filepath.Base(t.resume)}))
}

func (t *Tab) viewOffer(f ui.Frame) string {
	if t.resume == "" {
		return ""
	}
	line := ui.Keyed(" "+t.words.Text("record.offer"), theme.Text).Add(filepath.Base(t.resume), theme.Bold)
	if t.resume == string(t.shelf) {
		line = ui.Keyed(" "+t.words.Text("record.offer_season"), theme.Text)
	}
	return f.OnClick(f.Line(line.Pad(f.Width).With(theme.Shade)), func() tea.Cmd { return t.openRecorded(t.resume) })
}
