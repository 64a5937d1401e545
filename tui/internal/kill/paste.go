package kill

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/scoring"
	"boyi/scoring/gamelog"
	"boyi/scoring/recorder"
	"boyi/tui/internal/say"
	"boyi/tui/internal/system/disk"
	"boyi/tui/internal/ui"
)

// treeOrFile matches text in brackets, and one line that ends as a file's name does.
var treeOrFile = regexp.MustCompile(`(?s)^[(\[{（].*[)\]}）][;,]?$|^[^\n]*\.[a-zA-Z]{2,4}$`)

// Takes is true of what is pasted while recording, as more lines of the game. A
// whole log, a tree in brackets and a file's path are left to be opened.
func (t *Tab) Takes(msg tea.KeyMsg) bool {
	r := t.replay
	recording := t.mode() == recordingMode ||
		t.mode() == replayMode && (r.justRecorded() || r.access == halted || r.file.isRecording(r.game.Account))
	if !msg.Paste || !recording || r.doubt() != nil {
		return false
	}
	text := strings.TrimSpace(string(msg.Runes))
	_, err := withLines(r.game.Account, text)
	return err == nil || !filepath.IsAbs(disk.Typed(text)) && !treeOrFile.MatchString(text) && !isLog(text)
}

func (t *Tab) paste(text string) tea.Cmd {
	g, err := withLines(t.replay.game.Account, strings.TrimSpace(text))
	if err != nil {
		return t.refuse(err)
	}
	return ui.Send(revision{game: g, notice: t.words.Text("record.pasted")})
}

func isLog(text string) bool {
	log := gamelog.Parse(text, func(int) bool { return false })
	return log.Len() > 0 && (log.Game(0).End.Players() > 0 || strings.Contains(text, "\n") && gamelog.Recognize(text) && len(log.Game(0).Names) > 1)
}

// withLines returns a game as it would be with some lines after it.
func withLines(old *gamelog.Account, lines string) (*gamelog.Account, error) {
	alone, err := gamelog.Parse("", nil).Add(old, gamelog.English)
	if err != nil {
		return nil, err
	}
	log := gamelog.Parse(alone.Text()+lines, nil)
	if log.Err() != nil {
		return nil, log.Err()
	}
	g, changed := log.Game(0), *old
	if g.End.Ruling() == scoring.Doubted {
		return nil, g.Doubts[0].Error
	}
	changed.Entries, changed.Ruling, changed.Adjustments = g.Entries, g.Ruling, g.Adjustments
	follows := len(g.Kills) >= len(old.Kills) && slices.Equal(g.Kills[:len(old.Kills)], old.Kills)
	if log.Len() > 1 || !follows || !slices.Equal(g.Names, old.Names) || recorder.Same(&changed, old) {
		return nil, say.Fail("record.not_a_kill", nil)
	}
	return &changed, nil
}
