package kill

import (
	"os"
	"regexp"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/scoring/gamelog"
	"boyi/tui/internal/disk"
	"boyi/tui/internal/say"
)

var bracketed = regexp.MustCompile(`(?s)^[(\[{（].*[)\]}）][;,]?$`)

// Type takes what is pasted while recording as more lines of the game. A whole
// log, a tree in brackets and a file's path are left to be opened.
func (t *Tab) Type(msg tea.KeyMsg) bool {
	if !msg.Paste || t.game == nil || t.standings.shown || !t.recording() {
		return false
	}
	text := strings.TrimSpace(string(msg.Runes))
	entries, err := t.entriesWith(text)
	if err == nil {
		t.revise(withEntries(t.game, entries), t.words.Text("record.pasted"))
		return true
	}
	if _, missing := os.Stat(disk.Typed(text)); missing == nil || bracketed.MatchString(text) || isLog(text) {
		return false
	}
	t.refuse(err)
	return true
}

func (t *Tab) recording() bool {
	return t.question().kind != askNothing || t.justRecorded() || t.writable() && t.inProgress() || t.stopped()
}

func isLog(text string) bool { return gamelog.Parse(text, func(int) bool { return false }).Len() > 0 }

// entriesWith returns the entries that the game would have with some lines after it.
func (t *Tab) entriesWith(lines string) ([]gamelog.Entry, error) {
	alone, err := gamelog.Parse("", nil).Add(t.game, gamelog.English)
	if err != nil {
		return nil, err
	}
	log := gamelog.Parse(alone.Text()+lines, nil)
	if log.Err() != nil {
		return nil, log.Err()
	}
	g, old := log.Game(0), t.game
	follows := len(g.Kills) >= len(old.Kills) && slices.Equal(g.Kills[:len(old.Kills)], old.Kills)
	if log.Len() > 1 || !follows || !slices.Equal(g.Names, old.Names) || slices.Equal(g.Entries, old.Entries) {
		return nil, say.Fail("record.not_a_kill", nil)
	}
	return g.Entries, nil
}
