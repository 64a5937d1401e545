package game

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine"
	"boyi/engine/games"
	"boyi/tui/internal/say"
	"boyi/tui/internal/system/disk"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/ui"
)

const savedFormat = 1

// A savedGame is an unfinished game as it is kept in the data folder. Each has a
// file of its own, so that a game from another position replaces none.
type savedGame struct {
	Format   int      `json:"format"`
	Settings []string `json:"settings"` // which name the game and where it began
	Seats    seating  `json:"seats"`
	Moves    []string `json:"moves"`
}

func savedFolder() string { return filepath.Join(disk.DataFolder(), "games") }

func newSavedPath(g *games.Game) string {
	return filepath.Join(savedFolder(), g.Name+"-"+rand.Text()[:8]+".json")
}

// A savedFile is where a game is kept, and when it was played last.
type savedFile struct {
	path string
	when time.Time
}

// latestSaved returns the file that was played last of each kind of game, by the game's name.
func latestSaved() map[string]savedFile {
	latest := map[string]savedFile{}
	entries, _ := os.ReadDir(savedFolder()) // without the folder there are none
	for _, entry := range entries {
		kind, _, _ := strings.Cut(disk.WithoutExtension(entry.Name()), "-")
		info, err := entry.Info()
		if err == nil && disk.HasExtension(entry.Name(), ".json") && info.ModTime().After(latest[kind].when) {
			latest[kind] = savedFile{filepath.Join(savedFolder(), entry.Name()), info.ModTime()}
		}
	}
	return latest
}

// save keeps the game if there is anything in it to come back to, and otherwise clears it away.
func (m *Play) save() tea.Cmd {
	worthKeeping := !m.Done() && m.HasBegun()
	if m.path == "" || !worthKeeping && !m.onDisk {
		return nil
	}
	m.onDisk = worthKeeping
	path := m.path
	saved := savedGame{Format: savedFormat, Settings: m.choice.Words(), Seats: m.seats, Moves: m.start.Names(m.moves())}
	return ui.Commit(m.words.Text("file.saving"), func() tea.Msg {
		var err error
		if worthKeeping {
			err = saved.write(path)
		} else {
			err = os.Remove(path)
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return ui.Failure(say.InFile(path, err))
		}
		return nil
	})
}

func (s savedGame) write(path string) error {
	data, _ := json.Marshal(s) // strings and a number cannot fail
	return disk.Keep(path, append(data, '\n'))
}

// Unfinished returns the games that have one saved, the latest first.
func Unfinished() []*games.Game {
	latest := latestSaved()
	var unfinished []*games.Game
	for _, g := range games.BuiltIn() {
		if latest[g.Name].path != "" {
			unfinished = append(unfinished, g)
		}
	}
	slices.SortStableFunc(unfinished, func(a, b *games.Game) int { return latest[b.Name].when.Compare(latest[a.Name].when) })
	return unfinished
}

// Open returns the game that some settings name, to be saved as it is played.
// That is the latest unfinished one of its kind, unless the settings or a starter ask
// for another beginning. If that one is broken, a new game comes with the error.
func Open(words *say.Printer, choice settings.Choice, starter engine.Side) (*Play, error) {
	m, err := NewPlay(words, choice)
	if err != nil {
		return nil, err
	}
	m.path = newSavedPath(m.kind())
	if starter == engine.Computer || choice.Word("position") != "" {
		m.seat(starter)
		return m, nil
	}
	saved, err := resume(words, m.kind())
	if saved == nil || m.start.IsMisere() && !saved.start.IsMisere() {
		return m, err
	}
	if len(choice.Words()) > 1 { // more than the game's name, so they say how it is to go on
		for _, name := range []string{"position", "misere"} {
			if word := saved.choice.Word(name); word != "" {
				choice = choice.WithKnown(name, word)
			}
		}
		*saved.choice = choice
	}
	return saved, nil
}

// resume opens the saved game of a kind, or returns nil if there is none.
func resume(words *say.Printer, g *games.Game) (*Play, error) {
	path := latestSaved()[g.Name].path
	if path == "" {
		return nil, nil
	}
	text, err := disk.Read(path)
	if err != nil {
		return nil, say.InFile(path, err)
	}
	m, err := restore(words, text)
	if err == nil {
		m.path, m.onDisk = path, true
		return m, nil
	}
	aside := path + time.Now().Format(".2006-01-02-150405") // or it would be met at every start
	renameErr := os.Rename(path, aside)
	if renameErr == nil {
		path = aside
	}
	return nil, say.InFile(path, err)
}

func restore(words *say.Printer, text string) (*Play, error) {
	var saved savedGame
	err := json.Unmarshal([]byte(text), &saved)
	if err != nil || saved.Format != savedFormat || !slices.Contains(allSeats, saved.Seats) {
		return nil, say.Fail("board.bad_saved_game", nil)
	}
	choice, err := settings.Parse(saved.Settings...)
	if err != nil {
		return nil, err
	}
	m, err := NewPlay(words, choice)
	if err != nil {
		return nil, err
	}
	p := m.start
	for i, name := range saved.Moves {
		move, legal := p.Move(name)
		if !legal {
			return nil, say.Fail("board.bad_saved_move", say.Args{"number": say.Int(i + 1), "move": say.Plain(name)})
		}
		p = p.Play(move)
	}
	m.seats, m.held = saved.Seats, saved.Seats == twoComputers
	m.moveTo(p)
	return m, nil
}
