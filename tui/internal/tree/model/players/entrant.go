package players

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"boyi/tui/internal/say"
	"boyi/tui/internal/system/disk"
	"boyi/tui/internal/system/process"
	"boyi/tui/internal/tree/model/settings"
	"boyi/tui/internal/tree/model/subject"
)

// An Entrant is a player that the user has named on the command line. Nothing else may start a program.
type Entrant struct {
	Player
	Name    string
	Short   string // a name that fits in a sentence: of a program, its file's
	IsTimed bool   // a search whose play depends on the clock
}

// IsProgram reports whether the player is someone's program.
func (e Entrant) IsProgram() bool {
	_, is := e.Player.(Program)
	return is
}

// fileOf returns the name of the script that a command runs, or else of the program itself.
func fileOf(command []string) string {
	script := slices.IndexFunc(command[1:], func(word string) bool { return filepath.Ext(word) != "" && disk.IsFile(word) })
	return filepath.Base(command[script+1])
}

// Parse reads a player for games from a position: "run:COMMAND", or some settings, or none for full strength.
// One that thinks against the clock and names no time of its own gets perMove, if that is not 0.
func Parse(text string, start subject.Ruled, perMove time.Duration) (Entrant, error) {
	if written, isProgram := strings.CutPrefix(strings.TrimSpace(text), "run:"); isProgram {
		command, err := splitCommand(written)
		if err != nil {
			return Entrant{}, err
		}
		program, err := NewProgram(command, perMove)
		return Entrant{Player: program, Name: text, Short: fileOf(command)}, err
	}
	plan, err := planOf(text, start, perMove)
	if words := strings.Fields(text); err != nil && len(words) > 0 && !strings.Contains(text, "=") && (process.Find(words[0]) == nil || disk.IsFile(words[0])) {
		err = say.Fail("program.needs_run", say.Args{"found": words[0], "text": text})
	}
	player := searcher(func(subject.Subject) settings.Plan { return plan })
	return Entrant{Player: player, Name: text, Short: text, IsTimed: plan.Time > 0 && start.SecondsToEnd() > 0}, err
}

// NewProgram fails if there is no such program, which is no reason to lose a game.
func NewProgram(command []string, perMove time.Duration) (Program, error) {
	return Program{command, cmp.Or(perMove, UsualTime)}, process.Find(command[0])
}

func planOf(text string, start subject.Ruled, perMove time.Duration) (settings.Plan, error) {
	c, err := settings.Parse(settings.Split(text)...)
	if err != nil {
		return settings.Plan{}, err
	}
	if i := slices.IndexFunc(settings.Naming, c.IsGiven); i >= 0 {
		return settings.Plan{}, say.Fail("match.not_a_players", say.Args{"setting": settings.Naming[i].Name})
	}
	if c.Values().Static {
		return settings.Plan{}, say.Fail("search.static_player", nil)
	} else if !c.SaysHow() {
		c = c.With(settings.Strength, settings.Plan{Strength: settings.FullStrength})
	}
	plan, err := c.Plan(start)
	if plan.Time > 0 && !c.IsGiven(settings.Time) {
		plan.Time = cmp.Or(perMove, plan.Time)
	}
	switch {
	case err != nil || start.IsEndgame():
	case !c.HasLimit() && !plan.Algorithm.Samples() && !start.Game().IsOwn():
		err = say.Fail("games.needs_limit", nil)
	case plan.Lookahead > 0 && !c.IsGiven(settings.Time):
		plan.Time = 0 // a strength's guard against a long wait would spoil the repeat
	}
	return plan, err
}
