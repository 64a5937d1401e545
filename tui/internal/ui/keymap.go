package ui

import (
	"cmp"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"boyi/engine/source"
	"boyi/tui/internal/say"
)

// A Key is a binding and what it does. The description in its help is the name
// of a message: a word for the footer and, on a second line, more for the help.
type Key struct {
	key.Binding
	do                func(index int) tea.Cmd // of the key that was pressed
	row, pair         bool                    // its keys do different things
	quiet, pinned     bool
	general, unlisted bool
	whyOff            string // a message
}

// A KeyMap drives the keyboard, the footer and the help, so they cannot
// disagree. Of two keys that match, the earlier acts.
type KeyMap []Key

var keyGlyphs = strings.NewReplacer(" ", "space", "left", "←", "right", "→", "pgup", "pgup", "pgdown", "pgdn", "up", "↑", "down", "↓")

// On binds one key, by Bubble Tea's name for it.
func On(name, message string, do func() tea.Cmd) Key {
	k := Each([]string{name}, keyGlyphs.Replace(name), message, func(int) tea.Cmd { return do() })
	k.row = false
	return k
}

// Pair binds two opposite keys, which pass -1 and +1.
func Pair(back, forth, message string, do func(direction int) tea.Cmd) Key {
	k := Each([]string{back, forth}, keyGlyphs.Replace(back+"/"+forth), message, func(i int) tea.Cmd { return do(2*i - 1) })
	k.pair = true
	return k
}

// Each binds a row of keys, such as the arrows, which pass their index.
func Each(names []string, shown, message string, do func(index int) tea.Cmd) Key {
	return Key{Binding: key.NewBinding(key.WithKeys(names...), key.WithHelp(shown, message)), do: do, row: true}
}

// Digits binds the keys from 1 to count, which pass their index.
func Digits(count int, message string, do func(index int) tea.Cmd) Key {
	names := make([]string, count)
	for i := range names {
		names[i] = say.Int(i + 1)
	}
	return Each(names, "1-"+say.Int(count), message, do)
}

// Just fits a change that needs no command to a key, a click or an item.
func Just(change func()) func() tea.Cmd {
	return func() tea.Cmd {
		change()
		return nil
	}
}

// JustBy is Just for a change that takes a direction or an index.
func JustBy(change func(int)) func(int) tea.Cmd {
	return func(n int) tea.Cmd {
		change(n)
		return nil
	}
}

// When disables the key unless ok, where it has another meaning or none.
func (k Key) When(ok bool) Key {
	if !ok {
		k.SetEnabled(false)
		k.whyOff = ""
	}
	return k
}

// Needs is When for a key that someone may well press all the same. The message then says why it is off.
func (k Key) Needs(ok bool, why string) Key {
	if k.Enabled() && !ok {
		k.SetEnabled(false)
		k.whyOff = why
	}
	return k
}

// Or gives a key of [On] another name, which the footer does not show.
func (k Key) Or(name string) Key {
	k.SetKeys(append(k.Keys(), name)...)
	return k
}

// Guard calls ready when the key is pressed, and goes on only if it says so.
func (k Key) Guard(ready func() bool) Key {
	do := k.do
	k.do = func(index int) tea.Cmd {
		if !ready() {
			return nil
		}
		return do(index)
	}
	return k
}

// Quiet leaves the key out of the footer; the help still lists it.
func (k Key) Quiet() Key {
	k.quiet = true
	return k
}

// General marks a key that most screens have. The help gives it a word, below the screen's own.
func (k Key) General() Key {
	k.general = true
	return k
}

// ListedIf leaves the key out of the footer, and out of the help too unless it is of use just now. It works all the same.
func (k Key) ListedIf(isOfUse bool) Key {
	k.quiet, k.unlisted = true, !isOfUse
	return k
}

// Pinned marks a key that works everywhere. The footer saves it a place.
func (k Key) Pinned() Key {
	k.pinned = true
	return k
}

// short returns the binding as the footer words it.
func (k Key) short(words *say.Printer) key.Binding {
	short, _, _ := strings.Cut(words.Text(k.Help().Desc), "\n")
	k.SetHelp(words.Symbols(k.Help().Key), short)
	return k.Binding
}

// full returns the binding as the help words it.
func (k Key) full(words *say.Printer) key.Binding {
	short, long, _ := strings.Cut(words.Text(k.Help().Desc), "\n")
	k.SetHelp(words.Symbols(k.Help().Key), cmp.Or(long, short))
	return k.Binding
}

// Then returns the same keys, each of which calls after when it has acted.
func (m KeyMap) Then(after func() tea.Cmd) KeyMap {
	followed := slices.Clone(m)
	for i, k := range m {
		followed[i].do = func(index int) tea.Cmd { return InOrder(k.do(index), after()) }
	}
	return followed
}

// Leading returns the same keys, of which the footer shows only the first few.
func (m KeyMap) Leading(count int) KeyMap {
	led := slices.Clone(m)
	for i, k := range led {
		if k.Enabled() && !k.quiet {
			led[i].quiet, count = count <= 0, count-1
		}
	}
	return led
}

// working returns the keys that act. Each has one meaning at a time, which is its first.
func (m KeyMap) working() (keys KeyMap) {
	for _, k := range m {
		if k.Enabled() && slices.ContainsFunc(k.Keys(), func(name string) bool { return !keys.Binds(name) }) {
			keys = append(keys, k)
		}
	}
	return keys
}

// An Entry is a key as a manual lists it.
type Entry struct {
	Keys, Does      string
	IsOn, IsGeneral bool
	WhyOff          string
}

// Entries words every key, whether or not it works just now.
func (m KeyMap) Entries(words *say.Printer) (entries []Entry) {
	for _, k := range m {
		help := k.short(words).Help()
		entries = append(entries, Entry{help.Key, help.Desc, k.Enabled(), k.general, words.Text(k.whyOff)})
	}
	return entries
}

// Binds reports whether a key does something just now.
func (m KeyMap) Binds(name string) bool {
	return slices.ContainsFunc(m, func(k Key) bool { return k.Enabled() && slices.Contains(k.Keys(), name) })
}

// Press does what a key is bound to, or says why it is off. A capital that has no meaning of its own is its small letter, so Caps Lock does no harm.
func (m KeyMap) Press(words *say.Printer, msg tea.KeyMsg) tea.Cmd {
	for _, name := range []string{meaning(msg).String(), meaning(Press(strings.ToLower(msg.String()))).String()} {
		why := ""
		for _, k := range m {
			if i := slices.Index(k.Keys(), name); i >= 0 && k.Enabled() {
				return k.do(i)
			} else if i >= 0 {
				why = cmp.Or(why, k.whyOff)
			}
		}
		if why != "" {
			return Refuse(words.Text(why))
		}
	}
	return nil
}

// aliases are keys that mean another: vi's arrows, a line feed, and what a
// Chinese input method sends for / < and >.
var aliases = map[string]tea.KeyMsg{
	"h": {Type: tea.KeyLeft}, "j": {Type: tea.KeyDown}, "k": {Type: tea.KeyUp}, "l": {Type: tea.KeyRight},
	"ctrl+j": {Type: tea.KeyEnter}, "、": Press("/"), "《": Press("<"), "》": Press(">"),
}

// meaning returns the key that one stands for as a command, even if it was typed in full width.
func meaning(msg tea.KeyMsg) tea.KeyMsg {
	if _, ok := aliases[msg.String()]; !ok && len(msg.Runes) == 1 {
		msg.Runes = []rune{source.Fold(msg.Runes[0])}
	}
	if alias, ok := aliases[msg.String()]; ok {
		return alias
	}
	return msg
}

// Press returns the message for typing some text.
func Press(text string) tea.KeyMsg { return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(text)} }
