package ui

import (
	"slices"
	"strings"

	"boyi/tui/internal/say"
)

// An Action is what some keys do. Keys have Bubble Tea's names, with "space"
// for the space bar; h, j, k and l arrive as arrows.
type Action struct {
	keys    []string
	shown   string // how the keys are written
	message string
	do      func(index int)

	disabled, quiet, pinned bool
}

var keyGlyphs = strings.NewReplacer("left", "←", "right", "→", "pgup", "pgup", "pgdown", "pgdn", "up", "↑", "down", "↓")

// On returns the action of one key. The message names a word or two for the
// footer; the help prefers a message of the same name plus "_help".
func On(key, message string, do func()) Action {
	return Each([]string{key}, keyGlyphs.Replace(key), message, func(int) { do() })
}

// Pair returns the action of two opposite keys, which pass -1 and +1.
func Pair(back, forth, message string, do func(direction int)) Action {
	shown := keyGlyphs.Replace(back + "/" + forth)
	return Each([]string{back, forth}, shown, message, func(i int) { do(2*i - 1) })
}

// Each returns the action of a row of keys, such as the digits, which pass their index.
func Each(keys []string, shown, message string, do func(index int)) Action {
	return Action{keys: keys, shown: shown, message: message, do: do}
}

// When keeps the action from working, and out of the footer, unless ok.
func (a Action) When(ok bool) Action {
	a.disabled = a.disabled || !ok
	return a
}

// Quiet leaves the action out of the footer; the help still lists it.
func (a Action) Quiet() Action {
	a.quiet = true
	return a
}

// Pinned marks an action that works everywhere. The footer saves it a place.
func (a Action) Pinned() Action {
	a.pinned = true
	return a
}

// Before returns the action with prepare run ahead of it.
func (a Action) Before(prepare func()) Action {
	do := a.do
	a.do = func(index int) { prepare(); do(index) }
	return a
}

// Help returns the action's keys and its longer description.
func (a Action) Help(words *say.Printer) (keys, description string) {
	if description = words.Text(a.message + "_help"); description == a.message+"_help" {
		description = words.Text(a.message)
	}
	return words.Symbols(a.shown), description
}

// perform runs the first working action that has the key.
func perform(actions []Action, key string) {
	for _, a := range actions {
		if i := slices.Index(a.keys, key); i >= 0 && !a.disabled {
			a.do(i)
			return
		}
	}
}
